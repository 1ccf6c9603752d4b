"""The blocks of the survival world, and its geometry. A grid holds indices into `BLOCKS`, by [x, y, z]."""

import numpy as np
from numpy.typing import NDArray

Cell = tuple[int, int, int]
Grid = NDArray[np.uint8]

SIDE, HEIGHT = 512, 128
CHUNK = 16
SEA_LEVEL = 62

BLOCKS = (
    *("unknown", "air", "water", "lava", "bedrock", "stone", "granite", "diorite", "andesite"),
    *("dirt", "grass_block", "sand", "sandstone", "gravel", "snow_block"),
    *("oak_log", "birch_log", "spruce_log", "oak_leaves", "birch_leaves", "spruce_leaves"),
    *("coal_ore", "iron_ore", "gold_ore", "redstone_ore", "lapis_ore", "diamond_ore"),
    *("cobblestone", "oak_planks", "crafting_table", "furnace"),
)
BLOCK_IDS = {name: index for index, name in enumerate(BLOCKS)}
# In this order, all that comes after LAVA is solid, and all after WATER hides what is behind it.
UNKNOWN, AIR, WATER, LAVA, BEDROCK, STONE, GRANITE, DIORITE, ANDESITE = range(9)
DIRT, GRASS, SAND, SANDSTONE, GRAVEL, SNOW = range(9, 15)
OAK_LOG, BIRCH_LOG, SPRUCE_LOG, OAK_LEAVES, BIRCH_LEAVES, SPRUCE_LEAVES = range(15, 21)


def blank_grid() -> Grid:
    """Return a world-sized grid of UNKNOWN. Memory is used only where it is written, and columns are contiguous."""
    return np.zeros((SIDE, SIDE, HEIGHT), np.uint8).transpose(0, 2, 1)
