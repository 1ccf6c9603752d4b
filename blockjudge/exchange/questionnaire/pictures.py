"""One picture for each item, since a form tool takes one picture a question."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageFont, ImageOps

from blockjudge.capture import encode
from blockjudge.capture.exhibit import Exhibit

WIDTH = 1500  # Form tools show about half of this, so it stays sharp on a dense screen.
GUTTER, GAP = 36, 6  # Between the two builds, and between two views.
TITLE_HEIGHT = 72
MAX_COLUMNS = 5  # Beside a single build's first view, two rows hold the other six.
INK, PAPER = "#1f2933", "white"


def picture_of(exhibits: Sequence[Exhibit]) -> bytes:
    """Two builds stand side by side under their letters, each with its first view large and the rest below it."""
    if len(exhibits) == 1:
        return encode.jpeg(
            np.asarray(_views(exhibits[0], WIDTH, columns=min(2 + len(exhibits[0].views) // 2, MAX_COLUMNS)))
        )
    width = (WIDTH - GUTTER) // 2
    panels = [_views(exhibit, width, columns=2) for exhibit in exhibits]
    page = Image.new("RGB", (WIDTH, TITLE_HEIGHT + max(panel.height for panel in panels)), PAPER)
    pen, font = ImageDraw.Draw(page), ImageFont.load_default(TITLE_HEIGHT * 0.7)
    for letter, panel, left in zip("AB", panels, (0, width + GUTTER), strict=True):
        pen.rectangle((left, 0, left + width - 1, TITLE_HEIGHT), INK)
        pen.text((left + width / 2, TITLE_HEIGHT / 2), letter, PAPER, font, anchor="mm")
        page.paste(panel, (left, TITLE_HEIGHT))
    return encode.jpeg(np.asarray(page))


def _views(exhibit: Exhibit, width: int, columns: int) -> Image.Image:
    """A grid in which the first view fills two cells each way."""
    step = (width + GAP) // columns
    cells = (divmod(place, columns) for place in range(len(exhibit.views) + 3))
    places = [(0, 0, 2), *((row, column, 1) for row, column in cells if row > 1 or column > 1)]
    grid = Image.new("RGB", (width, max(row + span for row, _, span in places) * step - GAP), PAPER)
    for view, (row, column, span) in zip(exhibit.views, places, strict=False):
        side = span * step - GAP
        grid.paste(ImageOps.pad(view.image(), (side, side), color=PAPER), (column * step, row * step))
    return grid
