"""The checks that all readers share, for damaged files and for files past the limits."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from blockjudge.builds.build import MAX_PAINTED, MAX_PALETTE, check_size
from blockjudge.records import BlockjudgeError

MAX_BYTES = 256 * 2**20  # On disk and inflated. The largest build allowed fits as a .schem with room to spare.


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
