"""Blueprints: a material for each cell of a fixed plot, with the building in the middle and its front to the south."""

import hashlib
import math
from collections.abc import Sequence
from functools import cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from blockjudge.builds import Block, Build
from blockjudge.builds.build import Grid, Mask, tight_box
from blockjudge.builds.site import find_site
from blockjudge.capture.look import open_look

_DYES = "white light_gray gray black brown red orange yellow lime green cyan light_blue blue purple magenta pink"
_FAMILIES = {
    "planks": "oak_planks spruce_planks birch_planks jungle_planks acacia_planks dark_oak_planks",
    "logs": "oak_log spruce_log birch_log dark_oak_log stripped_oak_log stripped_spruce_log oak_leaves",
    "stones": "cobblestone stone polished_andesite polished_diorite deepslate_tiles blackstone obsidian",
    "bricks": "bricks stone_bricks mossy_stone_bricks nether_bricks prismarine_bricks dark_prismarine purpur_block",
    "earths": "sandstone red_sandstone quartz_block terracotta white_terracotta dirt",
    "concrete": " ".join(f"{dye}_concrete" for dye in _DYES.split()),
    "wool": " ".join(f"{dye}_wool" for dye in _DYES.split()),
    "ice": "packed_ice blue_ice snow_block",
    "glass": "glass light_blue_stained_glass blue_stained_glass red_stained_glass yellow_stained_glass",
    "metals": "iron_block gold_block diamond_block copper_block oxidized_copper",
}
FAMILIES = {family: tuple(names.split()) for family, names in _FAMILIES.items()}
# A blueprint's cells index this. A weights file records it, and is rejected if it differs.
MATERIALS = ("air", *(name for names in FAMILIES.values() for name in names), "sea_lantern", "magma_block")

_CUT_SHAPES = ("_stairs", "_slab", "_wall", "_pane")
# Where name and colour would mislead.
_SUBSTITUTES = {
    "basalt": "blackstone",
    "calcite": "quartz_block",
    "glass_pane": "glass",
    "grass_block": "dirt",
    "mossy_cobblestone": "cobblestone",
    "shroomlight": "magma_block",
    "tuff": "cobblestone",
}
Blueprint = NDArray[np.uint8]  # [x, y, z]: an index into MATERIALS.
Split = Literal["training", "validation", "test"]

REACH = 23  # From the middle column to each side. A castle fits, block for block.
SHAPE = (2 * REACH + 1, 48, 2 * REACH + 1)
_BUCKETS = 20  # Shapes are hashed into these. All but three are for training.
_HELD_OUT: dict[int, Split] = {0: "test", 1: "test", 2: "validation"}


@cache
def material_of(block: Block) -> int:
    """Return a block's index in `MATERIALS`. Stairs, slabs, walls and panes become full blocks; doors and such, air."""
    if not (block.is_cube or block.is_opaque or block.name.endswith(_CUT_SHAPES)):
        return 0
    return MATERIALS.index(most_similar(_SUBSTITUTES.get(block.name, block.name), MATERIALS[1:]))


def most_similar(name: str, choices: Sequence[str]) -> str:
    """Return the choice that shares the most words with the name. The nearest colour breaks ties."""

    def distance(choice: str) -> tuple[int, float]:
        return -len(_words(name) & _words(choice)), float(np.linalg.norm(_colour(name) - _colour(choice)))

    return name if name in choices else min(choices, key=distance)


def _words(name: str) -> set[str]:
    """Return the words of a block's name, except those for its finish or shade."""
    return {word.removesuffix("s") for word in name.split("_")} - {"block", "polished", "stripped", "dark", "light"}


@cache
def _colour(name: str) -> NDArray[np.float64]:
    """Return the mean RGBA of a block's faces."""
    means = [quad.texture.pixels.mean(axis=(0, 1)) for quad in open_look().quads(Block(name))]
    return np.asarray(np.mean(means or [np.zeros(4)], axis=0))


def to_materials(grid: Grid, palette: Sequence[Block]) -> Blueprint:
    return np.array([material_of(block) for block in palette], np.uint8)[grid]


def blueprint_of(build: Build) -> Blueprint:
    """Convert a build's blocks above the ground, without terrain. One too large is scaled to 1:2, 1:3 and so on."""
    site = find_site(build)
    cells = (to_materials(build.grid, build.palette) * site.architecture)[:, site.ground :]
    cells = cells[tight_box(cells.astype(bool))]
    scale = max(math.ceil(side / room) for side, room in zip(cells.shape, SHAPE, strict=True))
    if scale > 1:
        cells = _downscale(cells, scale)
    blueprint = np.zeros(SHAPE, np.uint8)
    width, height, length = cells.shape
    x, z = REACH - width // 2, REACH - length // 2
    blueprint[x : x + width, :height, z : z + length] = cells
    return blueprint


def _downscale(cells: Blueprint, scale: int) -> Blueprint:
    """Shrink by max pooling, so that thin walls stay whole."""
    padded = np.pad(cells, [(0, -side % scale) for side in cells.shape])
    groups = padded.reshape([count for side in padded.shape for count in (side // scale, scale)])
    return np.asarray(groups.max(axis=(1, 3, 5)))


def as_build(blueprint: Blueprint) -> Build:
    return Build(blueprint, MATERIALS)


def split_of(blueprint: Blueprint) -> Split:
    """Assign a split by a hash of the shape, so that a held-out one stays so in other materials or mirrored."""
    filled = blueprint.astype(bool)
    shape = min(np.packbits(filled).tobytes(), np.packbits(filled[::-1]).tobytes())
    return _HELD_OUT.get(int.from_bytes(hashlib.sha256(shape).digest()) % _BUCKETS, "training")


def placeable(filled: Mask) -> Mask:
    """Return the cells that are joined to the ground by their faces."""
    pieces, _ = ndimage.label(filled)
    return np.isin(pieces, pieces[:, 0]) & filled


def iou(first: Mask, second: Mask) -> float:
    """Return the intersection over union of two sets of cells."""
    return int(np.count_nonzero(first & second)) / max(int(np.count_nonzero(first | second)), 1)


def main_material(blueprint: Blueprint) -> str:
    """Return the material with the most blocks."""
    return MATERIALS[np.bincount(blueprint[blueprint > 0], minlength=1).argmax()]
