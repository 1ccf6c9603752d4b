"""The `Build`: a grid of palette indices, in one canonical form whatever file it came from."""

import hashlib
import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

from blockjudge.builds.block import AIR, AIR_NAMES, Block, renamed
from blockjudge.records import BlockjudgeError

MAX_SIDE = 4096
MAX_VOLUME = 512 * 256 * 512
MAX_PAINTED = 4 * MAX_VOLUME  # Cells covered by all pieces, overlaps too: this bounds the time that a file can take.
MAX_PALETTE = 2**15  # The game has about 30,000 block states.

Grid = NDArray[np.uint16]
Mask = NDArray[np.bool_]
Box = tuple[slice, slice, slice]


def check_size(size: Sequence[int]) -> None:
    """Raise if a box of this size is past the limits. Readers call this before they allocate."""
    if max(size) > MAX_SIDE or math.prod(map(int, size)) > MAX_VOLUME:
        raise BlockjudgeError(
            f"The build spans {' × '.join(f'{side:,}' for side in size)} blocks, past the limit of {MAX_SIDE:,} "
            f"a side and {MAX_VOLUME:,} in all. Remove stray blocks, or cut out the part to be judged."
        )


def tight_box(cells: Grid | Mask) -> Box:
    """Return the bounding box of the non-zero cells."""
    columns = np.asarray(cells.any(axis=1))
    spans = columns.any(axis=1), cells.any(axis=(0, 2)), columns.any(axis=0)
    x, y, z = (slice(int(at[0]), int(at[-1]) + 1) if at.size else slice(0, 0) for at in map(np.flatnonzero, spans))
    return x, y, z


class Build:
    """Blocks in a box: `palette[grid[x, y, z]]`, with y up, x east and z south.

    `Build(array, ["air", "stone", "oak_stairs[facing=north]"])` takes any integer or boolean array. The grid
    is cut to the blocks, old names become today's and the palette is sorted with air first, so that equal builds
    have equal digests. `error` says why the program that made it ended early, and is no part of the digest.
    """

    def __init__(
        self, grid: ArrayLike, palette: Sequence[Block | str], format: str = "array", error: str | None = None
    ) -> None:
        cells = _validate_grid(np.asarray(grid), len(palette))
        blocks = [renamed(Block.parse(block) if isinstance(block, str) else block) for block in palette]
        used = np.flatnonzero(_bincount(cells, len(blocks)))
        kept = sorted({blocks[index] for index in used if blocks[index].name not in AIR_NAMES})
        if len(kept) >= MAX_PALETTE:
            raise BlockjudgeError(f"The build has {len(kept):,} different blocks; the limit is {MAX_PALETTE - 1:,}.")
        indices = {block: index for index, block in enumerate(kept, start=1)}
        cells = np.array([indices.get(block, 0) for block in blocks], np.uint16)[cells]
        self.grid: Grid = np.ascontiguousarray(cells[tight_box(cells)])
        self.grid.flags.writeable = False
        self.palette: tuple[Block, ...] = (AIR, *kept)
        self.format = format
        self.error = error

    def __repr__(self) -> str:
        return f"<Build of {self.blocks:,} blocks, {' × '.join(map(str, self.size))}>"

    def _repr_html_(self) -> str:
        """Show a picture of the build in Jupyter."""
        from blockjudge.capture import notebook_html  # Against the layering, since Jupyter needs a method here.

        return notebook_html(self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Build) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def __getitem__(self, position: tuple[int, int, int]) -> Block:
        return self.palette[int(self.grid[position])]

    @property
    def size(self) -> tuple[int, int, int]:
        x, y, z = self.grid.shape
        return x, y, z

    @cached_property
    def blocks(self) -> int:
        return int(np.count_nonzero(self.grid))

    @cached_property
    def digest(self) -> str:
        """A hash of the blocks, with states completed as the game would. It is the same in any format or position."""
        from blockjudge.builds.connections import complete  # That module imports this one.

        return complete(self).digest_as_given

    @cached_property
    def digest_as_given(self) -> str:
        """A hash of the blocks with only the states that were given. Stores of format 1 know builds by it."""
        content = hashlib.sha256(repr((self.size, [str(block) for block in self.palette])).encode())
        content.update(self.grid.astype("<u2", copy=False).reshape(-1).data)
        return content.hexdigest()[:32]

    def counts(self, within: Mask | None = None) -> dict[str, int]:
        """Count the blocks other than air by full name, the commonest first."""
        tally = _bincount(self.grid if within is None else self.grid[within], len(self.palette))
        counts: Counter[str] = Counter()
        for block, count in zip(self.palette[1:], tally[1:].tolist(), strict=True):
            counts[block.full_name] += count
        return dict((+counts).most_common())

    def where(self, test: Callable[[Block], bool]) -> Mask:
        """Return a mask of the cells whose block passes the test, which is run once for each palette entry."""
        return np.array([test(block) for block in self.palette], bool)[self.grid]


def _validate_grid(cells: NDArray[np.generic], entries: int) -> NDArray[np.integer]:
    if cells.ndim != 3 or cells.dtype.kind not in "biu":
        raise BlockjudgeError(
            f"A build needs a 3-D array of integers, indexed [x, y, z]; this is {cells.ndim}-D {cells.dtype}."
        )
    check_size(cells.shape)
    indices = cells.view(np.uint8 if cells.dtype == bool else cells.dtype)
    if indices.size and not 0 <= indices.min() <= indices.max() < entries:
        raise BlockjudgeError(
            f"The grid holds {indices.min()} to {indices.max()}, but the palette has {entries} entries. "
            "Give a block for every number in the grid."
        )
    return indices


def _bincount(cells: NDArray[np.integer], entries: int) -> NDArray[np.int64]:
    """Run `np.bincount` in pieces, since it copies its input at eight bytes a cell."""
    pieces: Iterable[NDArray[np.integer]] = np.array_split(cells, cells.size // 2**22 + 1)
    counts = [np.bincount(piece.ravel("K").astype(np.intp), minlength=entries) for piece in pieces]
    return np.asarray(np.sum(counts, axis=0), np.int64)
