"""Helpers for the inside views: where to cut and where to stand, and the figure, ruler and shading that are added."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from blockjudge.builds.build import Mask
from blockjudge.builds.site import Site
from blockjudge.capture.look.bake import bake
from blockjudge.capture.look.model import BLOCK, SIDES, Element, Face, Part, Texture
from blockjudge.capture.models import BakedModel
from blockjudge.capture.views import RULER_STEP

MIN_AREA_SHARE = 0.8  # A floor or a section with this share of the largest one's area is as good.
CUT_DEPTH = 4  # Blocks into a cut room that count as opened.
MAX_SPOTS = 400  # Standing positions that are tried.
BEARINGS = 24
IN_VIEW = 2  # Bearings on either side of the one faced that the camera also sees.
MAX_SIGHT = 24  # Blocks. A longer view is no better.

RULER_SPAN = 0.9  # The share of the picture's width that the ruler may take.

_COLOURS = {
    "legs": (52, 58, 84, 255),
    "vest": (255, 116, 16, 255),
    "skin": (222, 170, 128, 255),
    "hair": (70, 44, 28, 255),
    "shading": (16, 18, 28, 140),
}
# In sixteenths of a block: 29 high, as a player is 1.8 blocks.
_BOXES = (
    ((4.4, 0, 6), (7.8, 11, 10), "legs"),
    ((8.2, 0, 6), (11.6, 11, 10), "legs"),
    ((4.4, 11, 6), (11.6, 22, 10), "vest"),
    ((1, 14, 6.2), (4.2, 22, 9.8), "vest"),
    ((11.8, 14, 6.2), (15, 22, 9.8), "vest"),
    ((1, 11, 6.2), (4.2, 14, 9.8), "skin"),
    ((11.8, 11, 6.2), (15, 14, 9.8), "skin"),
    ((4.5, 22, 4.5), (11.5, 27, 11.5), "skin"),
    ((4.5, 27, 4.5), (11.5, 29, 11.5), "hair"),
)
LEGS, HEAD, SHADING = range(3)


@dataclass(frozen=True)
class Cut:
    """A cutaway's section: everything beyond `at` along the axis is removed, from layer `floor` up."""

    axis: int
    at: int
    floor: int


def choose_cut(indoors: Mask, site: Site) -> Cut:
    """Return the most central of the vertical sections that expose the most indoor space, or else the most blocks."""
    subject = indoors if indoors.any() else site.architecture
    sections = {axis: _exposed_per_section(subject, axis) for axis in (2, 0)}
    axis = max(sections, key=lambda axis: np.mean(sections[axis][sections[axis] > 0]))
    areas = sections[axis]
    large = np.flatnonzero(areas >= MIN_AREA_SHARE * areas.max())
    at = large[abs(large - np.average(np.arange(len(areas)), weights=areas)).argmin()]
    floor = indoors.any(axis=(0, 2)).argmax() if indoors.any() else site.ground + 1
    return Cut(axis, int(at), int(floor))


def _exposed_per_section(cells: Mask, axis: int) -> NDArray[np.integer]:
    """Count each section's cells and those in line behind them. A cut right in front of a wall shows little."""
    layers = cells.swapaxes(0, axis)
    behind = (layers[max(at - CUT_DEPTH + 1, 0) : at + 1][::-1] for at in range(len(layers)))
    return np.array([np.count_nonzero(np.logical_and.accumulate(some)) for some in behind])


def standing_room(indoors: Mask) -> Mask:
    """Return the indoor cells that have a floor below and headroom above."""
    padded = np.pad(indoors, ((0, 0), (1, 1), (0, 0)))
    return indoors & padded[:, 2:] & ~padded[:, :-2]


def main_floor(cells: Mask) -> int:
    """Return the lowest of the layers that hold about the most cells."""
    areas = cells.sum(axis=(0, 2))
    return int((areas >= MIN_AREA_SHARE * areas.max()).argmax())


def best_viewpoint(spots: Mask, clear: Mask) -> tuple[int, int, float]:
    """Return the x, z and azimuth with the longest clear lines of sight. Both masks are indexed [x, z]."""
    places = np.argwhere(spots)
    places = places[:: len(places) // MAX_SPOTS + 1]
    azimuths = np.arange(BEARINGS) * 360 / BEARINGS
    headings = -np.column_stack([np.sin(np.radians(azimuths)), np.cos(np.radians(azimuths))])
    steps = np.arange(1, 2 * MAX_SIGHT)[:, None] / 2
    passed = (places[:, None, None] + 0.5 + headings[:, None] * steps + MAX_SIGHT).astype(int)
    seen = np.pad(clear, MAX_SIGHT)[passed[..., 0], passed[..., 1]]
    # The square root prefers a wide view to a long look past a pillar.
    scores = np.sqrt(seen.cumprod(axis=2).sum(axis=2))
    fans = np.sum([np.roll(scores, turn, axis=1) for turn in range(-IN_VIEW, IN_VIEW + 1)], axis=0)
    place, bearing = np.unravel_index(fans.argmax(), fans.shape)
    return int(places[place, 0]), int(places[place, 1]), float(azimuths[bearing])


@cache
def marker_models() -> tuple[BakedModel, ...]:
    """Return the models of LEGS, HEAD and SHADING. A cell draws only what is inside it, so the figure takes two."""
    shading = Element((0, 0, 0), (BLOCK, 0.1, BLOCK), (Face("up", "shading"),))
    return _model(*_figure(0)), _model(*_figure(BLOCK)), _model(shading)


def _figure(drop: int) -> Iterator[Element]:
    for (x1, y1, z1), (x2, y2, z2), colour in _BOXES:
        yield Element((x1, y1 - drop, z1), (x2, y2 - drop, z2), tuple(Face(side, colour) for side in SIDES))


def _model(*elements: Element) -> BakedModel:
    textures = {name: Texture(np.array([[colour]], np.uint8)) for name, colour in _COLOURS.items()}
    return BakedModel(bake((Part(elements),), lambda name, _tint: textures[name]))


def draw_ruler(pixels: NDArray[np.uint8], pixels_per_block: float) -> None:
    """Draw black and white stripes along the bottom edge. Like the other markers, it has no text."""
    size, stripe = len(pixels), RULER_STEP * pixels_per_block
    length = round(max(RULER_SPAN * size // stripe, 1) * stripe)
    left, top, thickness = max((size - length) // 2, 1), round(0.965 * size), max(size // 80, 1)
    pixels[top - 1 : top + thickness + 1, left - 1 : left + length + 1] = 0
    bar = pixels[top : top + thickness, left : left + length]
    bar[:, np.arange(bar.shape[1]) // stripe % 2 == 0] = 255
