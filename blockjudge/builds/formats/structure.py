"""Java Edition's structure files (.nbt): a palette and a list of positions."""

import numpy as np

from blockjudge.builds.block import DATA_VERSION
from blockjudge.builds.build import Build
from blockjudge.builds.formats.canvas import BlockCanvas, WorldBox, check_indices, damaged
from blockjudge.builds.formats.nbt import Compound, read_palette
from blockjudge.builds.formats.source import Source

SUFFIXES = (".nbt",)


def recognises(source: Source) -> bool:
    return "blocks" in source.tags and "size" in source.tags


def read(source: Source) -> Build:
    root = source.tags
    # A shipwreck has several palettes, of which the game picks any. We take the first.
    palettes = root.get_as("palettes", list, [])
    entries = (Compound(palette=palettes[0]) if palettes else root).children("palette")
    palette = read_palette(entries, root.get_as("DataVersion", int, DATA_VERSION))
    blocks = root.children("blocks")
    positions = np.array([block.integers("pos", 3) for block in blocks], np.int64).reshape(-1, 3)
    numbers = np.array([block.get_as("state", int) for block in blocks], np.int64)
    check_indices(numbers, len(palette))
    if ((positions < 0) | (positions >= root.integers("size", 3))).any():
        raise damaged("it has a block outside its own size")
    canvas = BlockCanvas(WorldBox.of(positions))
    canvas.scatter(positions, canvas.indices(palette)[numbers])
    return canvas.build("structure nbt")
