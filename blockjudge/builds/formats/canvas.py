"""Assembling a build from pieces in world coordinates, with the checks for damaged and oversized files."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Annotated

import msgspec
import numpy as np
from numpy.typing import ArrayLike, NDArray

from blockjudge.builds.block import AIR, AIR_NAMES, Block
from blockjudge.builds.build import MAX_PAINTED, MAX_PALETTE, Box, Build, Grid, check_size
from blockjudge.records import BlockjudgeError

MAX_BYTES = 256 * 2**20  # On disk and inflated. The largest build allowed fits as a .schem with room to spare.

MAX_COORDINATE = 2**31 - 1
CHUNK = 16  # Blocks along the side of a world's chunk.

Column = tuple[int, int]  # A chunk's x and z, counted in chunks.
Coordinate = Annotated[int, msgspec.Meta(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]


def damaged(how: str) -> BlockjudgeError:
    return BlockjudgeError(f"The file is damaged or cut off: {how}. Save or copy it again.")


def check_bytes(count: int, limit: int = MAX_BYTES) -> None:
    if count > limit:
        raise BlockjudgeError(
            f"It holds more than the limit of {limit // 2**20} MiB once inflated. Cut out the part to be judged."
        )


def check_painted(cells: int) -> None:
    if cells > MAX_PAINTED:
        raise BlockjudgeError(
            f"Its boxes cover more than the limit of {MAX_PAINTED:,} cells, overlaps counted. Use fewer of them."
        )


def check_palette(entries: int) -> None:
    if entries > MAX_PALETTE:
        raise BlockjudgeError(f"It has more than the limit of {MAX_PALETTE - 1:,} different blocks. Use fewer.")


def check_indices(cells: NDArray[np.integer], entries: int) -> None:
    if cells.size and not 0 <= cells.min() <= cells.max() < entries:
        raise damaged("it uses a block that its palette lacks")


def volume(size: Sequence[int]) -> int:
    """Check the size that a file claims against the limits, and return its number of cells."""
    if min(size) < 0:
        raise damaged("it claims a negative size")
    check_size(size)
    return math.prod(size)


@dataclass(frozen=True, slots=True)
class WorldBox:
    """A box in world coordinates: `low` is its first cell, and `high` is one past its last."""

    low: tuple[int, ...]
    high: tuple[int, ...]

    @classmethod
    def between(cls, corner: Sequence[int], opposite: Sequence[int]) -> "WorldBox":
        """Return the box that includes both corners, which may come in any order."""
        return cls(tuple(map(min, corner, opposite)), tuple([side + 1 for side in map(max, corner, opposite)]))

    @classmethod
    def from_box(cls, box: Sequence[int]) -> "WorldBox":
        """Parse a box as a user gives it: x1, y1, z1, x2, y2, z2, ends included."""
        if len(box) != 6 or any(side % 1 for side in box):
            raise BlockjudgeError("A box is six whole numbers: x1, y1, z1, x2, y2, z2.")
        sides = [int(side) for side in box]
        return cls.between(sides[:3], sides[3:])

    @classmethod
    def at(cls, low: Sequence[int], size: Sequence[int]) -> "WorldBox":
        return cls(tuple(low), tuple([start + side for start, side in zip(low, size, strict=True)]))

    @classmethod
    def of(cls, positions: ArrayLike) -> "WorldBox":
        """Return the bounding box of positions, given as rows of x, y and z."""
        axes = np.asarray(positions, np.int64).reshape(-1, 3).T
        if not axes.size:
            return cls((0, 0, 0), (0, 0, 0))
        return cls(tuple(int(axis.min()) for axis in axes), tuple(int(axis.max()) + 1 for axis in axes))

    @property
    def corners(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The first and the last cell."""
        return self.low, tuple([side - 1 for side in self.high])

    @property
    def size(self) -> tuple[int, ...]:
        return tuple([high - low for low, high in zip(self.low, self.high, strict=True)])

    def columns(self) -> list[Column]:
        """Return the chunks that the box touches."""
        (x1, _, z1), (x2, _, z2) = self.corners
        return list(product(range(x1 // CHUNK, x2 // CHUNK + 1), range(z1 // CHUNK, z2 // CHUNK + 1)))

    def within(self, outer: "WorldBox") -> tuple[slice, ...]:
        """Return the slices that this box occupies in a grid that covers `outer`."""
        sides = zip(self.low, self.high, outer.low, strict=True)
        return tuple([slice(max(low - start, 0), max(high - start, 0)) for low, high, start in sides])


class BlockCanvas:
    """A grid of blocks in world coordinates, which starts as air. Anything placed outside it is ignored."""

    def __init__(self, span: WorldBox) -> None:
        volume(span.size)
        self.span = span
        self.grid: Grid = np.zeros(span.size, np.uint16)
        self.palette = [AIR]
        self._indices = {AIR: 0}
        self._painted = 0

    def index(self, block: Block) -> int:
        """Return the block's palette index, adding it if it is new. Every kind of air is 0."""
        if block.name in AIR_NAMES:
            return 0
        if block not in self._indices:
            self._indices[block] = len(self.palette)
            self.palette.append(block)
            check_palette(len(self.palette))
        return self._indices[block]

    def indices(self, blocks: Iterable[Block]) -> Grid:
        return np.array([self.index(block) for block in blocks], np.uint16)

    def cells(self, span: WorldBox) -> Grid:
        """Return a writable view of the cells in this box, and count them towards the limit on painted cells."""
        cells = self.grid[span.within(self.span)]
        self._painted += cells.size
        check_painted(self._painted)
        return cells

    def boxes(self, corners: NDArray[np.int64]) -> Iterator[Box]:
        """Return the grid slices of many boxes, each given by two opposite corners."""
        low = np.clip(corners.min(axis=1) - self.span.low, 0, self.span.size)
        high = np.clip(corners.max(axis=1) + 1 - self.span.low, 0, self.span.size)
        check_painted(int((high - low).prod(axis=1).sum()))
        sides = zip(low.T.tolist(), high.T.tolist(), strict=True)
        x, y, z = (map(slice, starts, stops) for starts, stops in sides)
        return zip(x, y, z, strict=True)

    def paste(self, span: WorldBox, cells: NDArray[np.integer], palette: Sequence[Block]) -> None:
        """Copy a grid that fills `span` onto the canvas. Its air does not overwrite what is there."""
        check_indices(cells, len(palette))
        piece = self.indices(palette)[cells[self.span.within(span)]]
        np.copyto(self.cells(span), piece, where=piece != 0)

    def scatter(self, positions: NDArray[np.integer], indices: Grid) -> None:
        """Set single cells, given as rows of x, y and z. Of two at one position, the later wins."""
        local = positions - self.span.low
        inside = ((local >= 0) & (local < self.span.size)).all(axis=1)
        x, y, z = local[inside].T
        _, height, length = self.span.size
        self.grid.put((x * height + y) * length + z, indices[inside])

    def change(self, position: Sequence[int], change: Callable[[Block], Block]) -> None:
        cell = self.cells(WorldBox.at(position, (1, 1, 1)))
        if cell.size:
            cell[...] = self.index(change(self.palette[cell.item()]))

    def build(self, format: str) -> Build:
        return Build(self.grid, self.palette, format)


def from_layers(cells: NDArray[np.integer], size: Sequence[int]) -> NDArray[np.integer]:
    """Reshape cells in the game's order (x fastest, then z, then y) to a grid indexed [x, y, z]."""
    width, height, length = size
    return cells.reshape(height, length, width).transpose(2, 0, 1)
