"""The schematics (.schematic) of MCEdit, Schematica and WorldEdit up to Minecraft 1.12, which hold numeric ids."""

import re

import numpy as np
from numpy.typing import NDArray

from blockjudge.builds.block import Block
from blockjudge.builds.build import Build
from blockjudge.builds.connections import connect
from blockjudge.builds.errors import UnsupportedError
from blockjudge.builds.formats.canvas import BlockCanvas, WorldBox, damaged, from_layers, volume
from blockjudge.builds.formats.nbt import Compound
from blockjudge.builds.formats.numeric import apply_entities, block_codes, nibbles, paste_codes
from blockjudge.builds.formats.source import Source
from blockjudge.builds.formats.sponge import schematic_size

SUFFIXES = (".schematic",)


def recognises(source: Source) -> bool:
    return isinstance(source.tags.get("Blocks"), np.ndarray)


def read(source: Source) -> Build:
    root = source.tags
    if (edition := root.get_as("Materials", str, "Alpha")) != "Alpha":
        raise UnsupportedError(
            f"Its ids are those of {edition[:20]!r}, not Java Edition's. Save it as a .schem or .mcstructure file."
        )
    size = schematic_size(root)
    count = volume(size)
    codes = block_codes(root.integers("Blocks", count), root.integers("Data", count), _add_blocks(root, count))
    canvas = BlockCanvas(WorldBox.at((0, 0, 0), size))
    paste_codes(canvas, canvas.span, from_layers(codes, size), _modded_ids(root))
    apply_entities(canvas, root.children("TileEntities", required=False))
    return connect(canvas.build("mcedit schematic"))


def _add_blocks(root: Compound, count: int) -> NDArray[np.uint8] | None:
    """Return the high bits of ids past 255. WorldEdit fills each byte's low half first; other tools fill the high."""
    if "AddBlocks" not in root:
        return None
    extra = nibbles(root.integers("AddBlocks"), low_first="WEOriginX" in root or "WEOffsetX" in root)
    if extra.size < count:
        raise damaged("its 'AddBlocks' tag is too short")
    return extra[:count]


def _modded_ids(root: Compound) -> dict[int, Block]:
    mapping = root.get_as("SchematicaMapping", Compound, Compound())
    blocks = {mapping.get_as(name, int): name for name in mapping if ":" in name and not name.startswith("minecraft:")}
    return {number: Block.parse(re.sub(r"[^\w:.-]", "_", name, flags=re.ASCII)) for number, name in blocks.items()}
