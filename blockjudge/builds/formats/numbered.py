"""Grids of numeric ids, as schematics and worlds had them before 1.13."""

from collections.abc import Iterable, Mapping
from functools import partial

import numpy as np
from numpy.typing import NDArray

from blockjudge.builds.block import AIR, Block
from blockjudge.builds.formats.canvas import BlockCanvas, WorldBox
from blockjudge.builds.formats.nbt import Compound
from blockjudge.builds.legacy.numeric import from_numeric, with_entity

_DATA_BITS = 4
_TALL_PLANT_ID = 175


def nibbles(data: NDArray[np.integer], low_first: bool = True) -> NDArray[np.uint8]:
    """Split each byte into two 4-bit numbers."""
    packed = data.astype(np.uint8)
    halves = packed & 15, packed >> 4
    return np.column_stack(halves if low_first else halves[::-1]).astype(np.uint8, copy=False).reshape(-1)


def block_codes(
    ids: NDArray[np.integer], data: NDArray[np.integer], extra: NDArray[np.uint8] | None
) -> NDArray[np.uint16]:
    """Pack each cell into one code: the four `extra` bits of a mod's id, the id's byte and the four bits of data."""
    codes = ids.astype(np.uint8).astype(np.uint16)
    if extra is not None:
        codes |= extra.astype(np.uint16) << 8
    codes <<= _DATA_BITS
    codes |= data.astype(np.uint8) & 15
    return codes


def paste_codes(canvas: BlockCanvas, span: WorldBox, codes: NDArray[np.integer], modded: Mapping[int, Block]) -> None:
    """Paste a grid of `block_codes`, indexed [x, y, z]. `modded` gives the blocks for ids that mods assigned."""
    # The top of a tall plant does not say which plant it is.
    is_plant = codes >> _DATA_BITS == _TALL_PLANT_ID
    is_top = is_plant[:, 1:] & is_plant[:, :-1] & (codes[:, 1:] & 8 != 0) & (codes[:, :-1] & 8 == 0)
    codes[:, 1:][is_top] = codes[:, :-1][is_top] | 8
    used = np.zeros(int(codes.max(initial=0)) + 1, bool)
    used[codes] = True
    used_codes = np.flatnonzero(used).tolist()
    palette = [modded.get(code >> _DATA_BITS) or from_numeric(*divmod(code, 2**_DATA_BITS)) for code in used_codes]
    canvas.paste(span, (used.cumsum() - 1).astype(np.uint16)[codes], palette or [AIR])


def apply_entities(canvas: BlockCanvas, entities: Iterable[Compound]) -> None:
    for entity in entities:
        position = [side for axis in "xyz" if isinstance(side := entity.get(axis), int)]
        if len(position) == 3:
            canvas.change(position, partial(with_entity, entity=entity))
