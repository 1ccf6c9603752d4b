"""Sponge schematics (.schem), versions 1 to 3: what WorldEdit saves."""

import zlib

import numpy as np
from numpy.typing import NDArray

from blockjudge.builds.block import AIR, DATA_VERSION, Block, upgraded
from blockjudge.builds.build import Build
from blockjudge.builds.errors import UnsupportedError
from blockjudge.builds.formats import nbt
from blockjudge.builds.formats.canvas import damaged, from_layers, volume
from blockjudge.builds.formats.source import Source

SUFFIXES = (".schem",)

_SIDES = ("Width", "Height", "Length")
_MORE = 0x80  # A varint's byte holds seven bits, lowest first, and this flag if another byte follows.
_MAX_VARINT_BYTES = 3
_GZIP = 16 + zlib.MAX_WBITS


def recognises(source: Source) -> bool:
    root = _root(source)
    return "BlockData" in root or ("Width" in root and ("Version" in root or "Palette" in root))


def read(source: Source) -> Build:
    root = _root(source)
    version = root.get_as("Version", int, 1)
    if version not in (1, 2, 3):
        raise UnsupportedError(f"It is a Sponge schematic of version {version}. Save it as version 2 or 3.")
    format = f"sponge v{version}"
    size = schematic_size(root)
    count = volume(size)
    if version == 3 and not root.keys() & {"Blocks", "BlockData"}:  # It may hold only entities or biomes.
        return Build(np.zeros((0, 0, 0), bool), [AIR], format)
    blocks, key = (root.child("Blocks"), "Data") if version == 3 else (root, "BlockData")
    numbers = _from_varints(blocks.integers(key).astype(np.uint8), count)
    palette = _palette(blocks.child("Palette"), numbers, root.get_as("DataVersion", int, DATA_VERSION))
    return Build(from_layers(numbers, size), palette, format)


def schematic_size(root: nbt.Compound) -> list[int]:
    """Return the width, height and length, which are unsigned numbers stored in signed tags."""
    return [side + 2**16 if side < 0 else side for side in (root.get_as(name, int) for name in _SIDES)]


def encode(build: Build) -> bytes:
    """Encode as version 2: WorldEdit before 7.3 and older Litematica refuse version 3, and later releases read both."""
    grid = build.grid if build.blocks else np.zeros((1, 1, 1), np.uint16)
    root = {
        "Version": np.int32(2),
        "DataVersion": np.int32(DATA_VERSION),
        **{name: np.int16(side) for name, side in zip(_SIDES, grid.shape, strict=True)},
        "Offset": np.zeros(3, np.int32),
        "Metadata": {f"WEOffset{axis}": np.int32(0) for axis in "XYZ"},  # Optional, but some readers insist.
        "PaletteMax": np.int32(len(build.palette)),
        "Palette": {str(block): np.int32(number) for number, block in enumerate(build.palette)},
        "BlockData": _to_varints(grid.transpose(1, 2, 0).ravel()),
    }
    return zlib.compress(nbt.dump("Schematic", root), wbits=_GZIP)  # This header holds no time.


def _root(source: Source) -> nbt.Compound:
    return source.tags.get_as("Schematic", nbt.Compound, source.tags)


def _palette(names: nbt.Compound, numbers: NDArray[np.integer], data_version: int) -> list[Block]:
    """Return the blocks in order of their numbers. A number may be skipped if no cell uses it."""
    blocks = {names.get_as(name, int): upgraded(Block.parse(name), data_version) for name in names}
    if len(blocks) < len(names):
        raise damaged("its palette gives one number to two blocks")
    entries = range(int(numbers.max(initial=0)) + 1)
    skipped = [number for number in entries if number not in blocks]
    if skipped and np.isin(numbers, skipped).any():
        raise damaged("it uses a block that its palette lacks")
    return [blocks.get(number, AIR) for number in entries]


def _from_varints(data: NDArray[np.uint8], count: int) -> NDArray[np.integer]:
    is_last = data < _MORE
    if np.count_nonzero(is_last) != count or not is_last[-1:].all():
        raise damaged(f"its block data does not hold the {count:,} cells that its size calls for")
    if data.size == count:
        return data
    # Start from each number's last byte, its highest, and take in the bytes before it.
    numbers = data[is_last].astype(np.uint32)
    unfinished = np.ones(count, bool)
    for back in range(1, _MAX_VARINT_BYTES + 1):
        earlier = np.concatenate([np.zeros(back, np.uint8), data])[: data.size][is_last]
        unfinished &= earlier >= _MORE
        if not unfinished.any():
            return numbers
        np.left_shift(numbers, 7, out=numbers, where=unfinished)
        numbers |= (earlier & ~np.uint8(_MORE)) * unfinished
    raise damaged("it uses a block that its palette lacks")


def _to_varints(numbers: NDArray[np.uint16]) -> NDArray[np.uint8]:
    width = max(1, -(-int(numbers.max()).bit_length() // 7))
    data = np.empty((numbers.size, width), np.uint8)
    needed = np.ones(data.shape, bool)
    for place in range(width):
        rest = numbers >> 7 * place
        data[:, place] = np.where(rest >= _MORE, rest | _MORE, rest)
        needed[:, place] = (rest > 0) | (place == 0)
    return data[needed]
