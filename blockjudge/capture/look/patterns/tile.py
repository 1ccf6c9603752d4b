"""The 16×16 tile that patterns draw on, and the drawing helpers that they share."""

from collections.abc import Callable
from functools import cache
from hashlib import shake_128
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from blockjudge.builds.build import Mask
from blockjudge.capture.look.colours import Swatch
from blockjudge.capture.look.model import Colour
from blockjudge.capture.look.registry import NameRegistry

Field = NDArray[np.float64]

SIZE = 16
Y, X = np.indices((SIZE, SIZE))
EVERYWHERE = X >= 0
OFF_X, OFF_Y = abs(X - 7.5), abs(Y - 7.5)  # From the middle.
RADIUS = np.sqrt(OFF_X**2 + OFF_Y**2)
RING = (7.5 - np.maximum(OFF_X, OFF_Y)).astype(int)  # 0 at the border, 7 in the middle.
LIT = np.where(X + Y < SIZE - 1, 1.0, -1.0)  # Light comes from the top left.
_BEFORE, _AFTER = np.arange(SIZE) - 1, (np.arange(SIZE) + 1) % SIZE
# How much brighter one step of shade is where ink is used, since the measured contrast is then mostly the ink's.
_STEP = 0.09


class Tile:
    """A texture being drawn. A pattern sets what is lighter or darker, what is a hole, and what is inked in a colour.

    The swatch then gives the colour and the contrast, so that one pattern serves a whole family.
    """

    def __init__(self, surface: str, swatch: Swatch, seed: str) -> None:
        self.surface, self.swatch = surface, swatch
        self.shade: Field = np.zeros((SIZE, SIZE))
        self.alpha = np.full((SIZE, SIZE), swatch.opacity)
        self._inks: Field | None = None
        self._seed, self._draws = seed, 0

    def noise(self, width: int = 1, height: int = 1) -> Field:
        """Return new noise from -1 to 1, in staggered runs of this size."""
        self._draws += 1
        return _noise(f"{self._seed} {self._draws}", width, height)

    def clouds(self) -> Field:
        """Return soft patches of noise, mostly from -1 to 1, that tile seamlessly."""
        return _neighbourhood(self.noise()) / 3

    def flatten(self) -> None:
        """Take out broad patches of light and dark, which over a wide wall or lawn would show as a grid."""
        self.shade -= _neighbourhood(_neighbourhood(_neighbourhood(self.shade))) / 9**3

    def cells(self, across: int, down: int) -> tuple[Field, Field]:
        """Return a Voronoi pattern of stones: each pixel's distance from the nearest gap, and its light."""
        self._draws += 1
        return _cells(f"{self._seed} {self._draws}", across, down)

    def add(self, where: Mask, shade: float) -> None:
        self.shade += where * shade

    def bevel(self, ring: int = 0, depth: float = 1.5) -> None:
        """Raise what lies within a ring; a negative depth sinks it."""
        self.shade += (ring == RING) * LIT * depth

    def ink(self, where: Mask, colour: Colour | None = None) -> None:
        """Paint in a colour, by default the surface's accent."""
        if self._inks is None:
            self._inks = np.full((SIZE, SIZE, 3), self.swatch.base, float)
        self._inks[where] = colour or self.swatch.accent

    def ink_accent(self, priority: Field) -> None:
        """Paint as much of the accent as the surface has, in the pixels of highest priority."""
        mean, base, accent = map(np.array, (self.swatch.mean, self.swatch.base, self.swatch.accent))
        share = abs(mean - base).sum() / max(abs(accent - base).sum(), 1)
        ranked = np.sort(priority[self.alpha > 0])
        self.ink(priority >= ranked[-max(round(min(share, 1) * len(ranked)), 1)])

    def cut(self, where: Mask) -> None:
        self.alpha[where] = 0

    def keep(self, where: Mask) -> None:
        self.cut(~where)

    def pixels(self) -> NDArray[np.uint8]:
        # Half steps give the few flat tones of pixel art, and sums that are exact on every platform.
        shade = np.rint(self.shade * 2) / 2
        seen = self.alpha > 0
        shown = shade[seen]
        mean = shown.sum() / shown.size
        shade -= mean
        if self._inks is None:
            spread = max((shown * shown).sum() / shown.size - mean * mean, 1e-6) ** 0.5
            colours = self.swatch.mean + (shade / spread)[..., None] * self.swatch.contrast
        else:
            colours = np.rint(self._inks * (1 + _STEP * shade)[..., None]).clip(0, 255)
            # A solid surface must have the measured mean. On a flower, true petals and leaves matter more.
            if shown.size == shade.size:
                colours += self.swatch.mean - colours.sum(axis=(0, 1)) / shade.size
        pixels = np.empty((SIZE, SIZE, 4), np.uint8)
        pixels[..., :3] = np.minimum(np.maximum(colours + 0.5, 0), 255)
        pixels[..., 3] = self.alpha
        return pixels


pattern: NameRegistry[Callable[[Tile], None]] = NameRegistry()


def rect(left: int, top: int, right: int, bottom: int) -> Mask:
    """Return the mask of a rectangle. The right and bottom ends are not included."""
    mask = np.zeros((SIZE, SIZE), bool)
    mask[top:bottom, left:right] = True
    return mask


def disc(x: float, y: float, radius: float) -> Mask:
    return np.asarray((X - x) ** 2 + (Y - y) ** 2 <= radius**2)


def stroke(*points: tuple[float, float]) -> Mask:
    """Return the mask of a line one pixel wide through the (x, y) points."""
    mask = np.zeros((SIZE, SIZE), bool)
    for (x, y), (to_x, to_y) in pairwise(points):
        steps = max(round(abs(to_x - x)), round(abs(to_y - y)), 1)
        for step in range(steps + 1):
            mask[int(y + (to_y - y) * step / steps + 0.5), int(x + (to_x - x) * step / steps + 0.5)] = True
    return mask


def mirrored(mask: Mask) -> Mask:
    return mask | mask[:, ::-1]


def below(mask: Mask) -> Mask:
    """Return the pixels just under a shape, where its shadow falls."""
    return mask[_BEFORE] & ~mask


def _neighbourhood(field: Field) -> Field:
    """Return each pixel's sum with the eight around it."""
    field = field + field[_BEFORE] + field[_AFTER]
    return field + field[:, _BEFORE] + field[:, _AFTER]


@cache
def _noise(seed: str, width: int, height: int) -> Field:
    # A hash gives the same stream for ever, which NumPy's generators do not promise.
    stream = np.frombuffer(shake_128(seed.encode()).digest(SIZE * SIZE + SIZE), np.uint8)
    values, stagger = stream[SIZE:].reshape(SIZE, SIZE) / 128 - 1, stream[:SIZE].astype(int)
    if width >= height:
        return np.asarray(values[Y // height, (X + stagger[Y // height]) % SIZE // width])
    return np.asarray(values[(Y + stagger[X // width]) % SIZE // height, X // width])


@cache
def _cells(seed: str, across: int, down: int) -> tuple[Field, Field]:
    rows, columns = np.indices((down, across))
    jitter_x, jitter_y, tone = (_noise(f"{seed} {use}", 1, 1)[:down, :across] for use in "xyt")
    centres_x = ((columns + rows % 2 / 2 + 0.3 * jitter_x) * SIZE / across).reshape(-1, 1, 1)
    centres_y = ((rows + columns % 2 / 3 + 0.3 * jitter_y) * SIZE / down).reshape(-1, 1, 1)
    east, south = (X - centres_x + SIZE / 2) % SIZE - SIZE / 2, (Y - centres_y + SIZE / 2) % SIZE - SIZE / 2
    distances = np.sqrt(east**2 + south**2)
    nearest, second = np.sort(distances, axis=0)[:2]
    owner = distances.argmin(axis=0)
    return second - nearest, 0.6 * tone.ravel()[owner] - (east / 6 + south / 3)[owner, Y, X]
