"""Saved Java worlds and their region files (.mca), of any version since 1.2."""

import logging
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from blockjudge.builds.block import FLATTENING
from blockjudge.builds.build import Build, check_size
from blockjudge.builds.connections import connect
from blockjudge.builds.errors import UnsupportedError
from blockjudge.builds.formats import nbt
from blockjudge.builds.formats.canvas import CHUNK, BlockCanvas, Column, WorldBox, check_bytes, damaged, from_layers
from blockjudge.builds.formats.numeric import apply_entities, block_codes, nibbles, paste_codes
from blockjudge.builds.formats.source import Source, inflate
from blockjudge.records import BlockjudgeError

log = logging.getLogger(__name__)

SUFFIXES = (".mca",)

MAX_CHUNKS_WITHOUT_BOX = 256  # A quarter of a region. More is a landscape, so a box must locate the build.
MAX_CHUNK_BYTES = 16 * 2**20  # Inflated. An ordinary chunk has a fiftieth of this.

_SECTOR = 4096
_HEADER = 2 * _SECTOR  # Where each chunk is, then when it was saved.
_CHUNKS_A_SIDE = 32
_SECTION = (CHUNK, CHUNK, CHUNK)
_SECTION_CELLS = math.prod(_SECTION)
_MIN_BITS = 4
_PADDED_WORDS = 2529  # Since 1.16, no index straddles two words.
_GZIP, _ZLIB, _PLAIN = 1, 2, 3
# Where a world keeps its overworld, from 26.1 and before it; or the folder of regions itself.
_REGION_FOLDERS = ("dimensions/minecraft/overworld/region", "region", ".")
_ASK_FOR_BOX = "Give the box to cut out: `blockjudge convert WORLD build.schem --box X1,Y1,Z1,X2,Y2,Z2`."


@dataclass(frozen=True)
class _Chunk:
    x: int
    z: int
    data_version: int
    tags: nbt.Compound

    def sections(self) -> Iterator[tuple[WorldBox, nbt.Compound]]:
        """Yield the sections that hold blocks. Others hold only light or, since 1.18, only air."""
        for section in self.tags.children("sections" if "sections" in self.tags else "Sections", required=False):
            if _has_blocks(section):
                yield WorldBox.at((CHUNK * self.x, CHUNK * section.get_as("Y", int), CHUNK * self.z), _SECTION), section


def recognises(source: Source) -> bool:
    """Recognise a region, which has no magic number, by its first chunk's length and compression type."""
    if len(source.data) < _HEADER:
        return False
    starts = _chunk_starts(source.data)
    if not starts:
        return source.path.suffix.lower() in SUFFIXES
    first = min(starts.values())
    return first >= _HEADER and source.data[first : first + 1] == b"\0" and source.data[first + 4 : first + 5] != b"\0"


def read(source: Source) -> Build:
    starts = _chunk_starts(source.data)
    if source.box:
        return _cut(source.path, source.box, _chunks_in_box(source.data, _columns(source.box)))
    if len(starts) > MAX_CHUNKS_WITHOUT_BOX:
        raise UnsupportedError(f"It has {len(starts)} chunks; the limit is {MAX_CHUNKS_WITHOUT_BOX}. {_ASK_FOR_BOX}")
    chunks = list(_chunks(source.data, starts))
    canvas = BlockCanvas(WorldBox.of([span.corners for chunk in chunks for span, _ in chunk.sections()]))
    return _finish(canvas, [_paste(canvas, chunk) for chunk in chunks])


def read_world(source: Source) -> Build:
    folder = next((source.path / name for name in _REGION_FOLDERS if any((source.path / name).glob("r.*.mca"))), None)
    if folder is None:
        raise UnsupportedError(
            "It is a folder, but not a saved Java world: it has no region/r.X.Z.mca files. Give a build's file."
        )
    if source.box is None:
        raise UnsupportedError(f"It is a whole world. {_ASK_FOR_BOX}")
    return _cut(source.path, source.box, _world_chunks(folder, _columns(source.box)))


def _columns(box: WorldBox) -> set[Column]:
    check_size(box.size)
    return set(box.columns())


def _world_chunks(folder: Path, columns: set[Column]) -> Iterator[_Chunk]:
    regions: dict[str, set[Column]] = {}
    for x, z in columns:
        regions.setdefault(f"r.{x // _CHUNKS_A_SIDE}.{z // _CHUNKS_A_SIDE}.mca", set()).add((x, z))
    for name, within in sorted(regions.items()):
        try:
            if (folder / name).exists() and (data := Source(folder / name).data):  # The game leaves empty ones.
                yield from _chunks_in_box(data, within)
        except BlockjudgeError as error:
            raise type(error)(f"{name}: {error}") from None


def _chunks_in_box(region: bytes, columns: set[Column]) -> Iterator[_Chunk]:
    slots = {_slot(x, z) for x, z in columns}
    chunks = _chunks(region, {slot: start for slot, start in _chunk_starts(region).items() if slot in slots})
    return (chunk for chunk in chunks if (chunk.x, chunk.z) in columns)


def _cut(path: Path, box: WorldBox, chunks: Iterable[_Chunk]) -> Build:
    canvas = BlockCanvas(box)
    versions = [_paste(canvas, chunk) for chunk in chunks]  # One chunk at a time is in memory.
    if not versions:
        raise BlockjudgeError("No saved chunk lies in the box. Give world coordinates, as the F3 screen shows them.")
    if missing := len(_columns(box)) - len(versions):
        log.warning("%s: %d chunks of the box were never saved here, and are taken as air.", path, missing)
    return _finish(canvas, versions)


def _slot(x: int, z: int) -> int:
    return x % _CHUNKS_A_SIDE + z % _CHUNKS_A_SIDE * _CHUNKS_A_SIDE


def _chunk_starts(region: bytes) -> dict[int, int]:
    """Return the byte offset of each saved chunk, by its slot in the header."""
    if len(region) < _HEADER:
        raise damaged("it is shorter than a region's header")
    entries = np.frombuffer(region, ">u4", _CHUNKS_A_SIDE**2).tolist()
    return {slot: (entry >> 8) * _SECTOR for slot, entry in enumerate(entries) if entry}


def _chunks(region: bytes, starts: dict[int, int]) -> Iterator[_Chunk]:
    """Parse the chunks at these offsets. They share one file's limits, which a thousand chunks would multiply."""
    budget, inflated = nbt.TagBudget(), 0
    for slot, start in starts.items():
        data = _chunk_data(region, start)
        inflated += len(data)
        check_bytes(inflated)
        yield _chunk(nbt.load(data, budget=budget), slot)


def _chunk_data(region: bytes, start: int) -> bytes:
    length = int.from_bytes(region[start : start + 4])
    if start < _HEADER or not 0 < length <= len(region) - start - 4:
        raise damaged("a chunk lies outside the file")
    compression, data = region[start + 4], region[start + 5 : start + 4 + length]
    if compression not in (_GZIP, _ZLIB, _PLAIN):
        raise UnsupportedError(
            "A chunk is compressed with LZ4, kept in a file of its own, or damaged. Save the build with WorldEdit."
        )
    return data if compression == _PLAIN else inflate(data, MAX_CHUNK_BYTES)


def _chunk(root: nbt.Compound, slot: int) -> _Chunk:
    tags = root.get_as("Level", nbt.Compound, root)  # Until 1.18 everything was one level down.
    if "Position" in tags or "Blocks" in tags:
        raise UnsupportedError("It holds entities, or is older than 1.2. Use a file of the world's `region` folder.")
    chunk = _Chunk(tags.get_as("xPos", int), tags.get_as("zPos", int), root.get_as("DataVersion", int, 0), tags)
    if _slot(chunk.x, chunk.z) != slot:
        raise damaged("a chunk's position does not match its slot in the header")
    return chunk


def _has_blocks(section: nbt.Compound) -> bool:
    if "block_states" not in section:
        return "Palette" in section or "Blocks" in section
    names = [entry.get_as("Name", str) for entry in section.child("block_states").children("palette")]
    return names != ["minecraft:air"]


def _paste(canvas: BlockCanvas, chunk: _Chunk) -> int:
    """Paste a chunk and return its data version. A world that was played for years has chunks of several versions."""
    if chunk.data_version < FLATTENING:
        _paste_numbered(canvas, list(chunk.sections()))
        apply_entities(canvas, chunk.tags.children("TileEntities", required=False))
    else:
        for span, section in chunk.sections():
            if canvas.grid[span.within(canvas.span)].size:
                _paste_named(canvas, span, section, chunk.data_version)
    return chunk.data_version


def _finish(canvas: BlockCanvas, data_versions: list[int]) -> Build:
    build = canvas.build("anvil region")
    return connect(build) if min(data_versions, default=FLATTENING) < FLATTENING else build


def _paste_named(canvas: BlockCanvas, span: WorldBox, section: nbt.Compound, data_version: int) -> None:
    states = section.get_as("block_states", nbt.Compound, section)
    palette_key, data_key = ("Palette", "BlockStates") if states is section else ("palette", "data")
    palette = nbt.read_palette(states.children(palette_key), data_version)
    cells = np.zeros(_SECTION_CELLS, np.uint16)
    if len(palette) != 1:
        bits = nbt.bits_for(palette, _MIN_BITS)
        cells = nbt.unpack(states.integers(data_key), bits, _SECTION_CELLS, padded=data_version >= _PADDED_WORDS)
    canvas.paste(span, from_layers(cells, _SECTION), palette)


def _paste_numbered(canvas: BlockCanvas, sections: list[tuple[WorldBox, nbt.Compound]]) -> None:
    """Paste a pre-1.13 chunk as one column, since a tall plant may span two sections."""
    column = WorldBox.of([span.corners for span, _ in sections])
    check_size(column.size)
    codes = np.zeros(column.size, np.uint16)
    for span, section in sections:
        data = nibbles(section.integers("Data", _SECTION_CELLS // 2))
        extra = nibbles(section.integers("Add", _SECTION_CELLS // 2)) if "Add" in section else None
        cells = block_codes(section.integers("Blocks", _SECTION_CELLS), data, extra)
        codes[span.within(column)] = from_layers(cells, _SECTION)
    paste_codes(canvas, column, codes, {})
