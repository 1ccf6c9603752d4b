"""Java Edition's old names for blocks, and what they are called today."""

from blockjudge.builds.block import Block
from blockjudge.records import BlockjudgeError

# Data versions, which the game writes into its files to mark their format.
DATA_VERSION = 4671  # 1.21.11, whose names the catalog holds.
FLATTENING = 1451  # 1.13 gave every block a name of its own in place of a number.
_PLAIN_STONE_SLAB = 1802  # 1.14 gave the name `stone_slab` to a new block.

RENAMED = {
    "chain": "iron_chain",
    "grass": "short_grass",
    "grass_path": "dirt_path",
    "sign": "oak_sign",
    "wall_sign": "oak_wall_sign",
}
# MineBench's aliases: names that the game lacks, or gives to another block.
MINEBENCH_NAMES = {
    "snow": "snow_block",
    "grass": "grass_block",
    "ice_block": "ice",
    "glowstone_block": "glowstone",
    "iron": "iron_block",
    "gold": "gold_block",
    **dict.fromkeys(("log", "wood_log"), "oak_log"),
    **dict.fromkeys(("planks", "oak_plank", "wood_planks"), "oak_planks"),
    **dict.fromkeys(("stonebrick", "stone_brick"), "stone_bricks"),
}
_WALL_SIDES = {"true": "low", "false": "none"}  # Until 1.16 a wall's side had one height.


def renamed(block: Block) -> Block:
    """Update a block whose name or states the game no longer has. Any other block is returned unchanged."""
    states = dict(block.states)
    if block.name == "grass" and "snowy" in states:
        return Block("grass_block", block.states)
    if block.name in RENAMED:
        return Block(RENAMED[block.name], block.states)
    if block.name == "cauldron" and "level" in states:
        return Block("cauldron") if states["level"] == "0" else Block("water_cauldron", block.states)
    if block.name.endswith("_wall") and block.known:
        sides = states.keys() & {"north", "east", "south", "west"}
        return block.with_states(**{side: _WALL_SIDES.get(states[side], states[side]) for side in sides})
    return block


def upgraded(block: Block, data_version: int) -> Block:
    """Update a block from a file of this data version. Some names have changed their meaning since."""
    if data_version < FLATTENING:
        raise BlockjudgeError(
            "It names its blocks as Minecraft did before 1.13. Load it in a newer game and save it again."
        )
    if block.name == "stone_slab" and data_version < _PLAIN_STONE_SLAB:
        return Block("smooth_stone_slab", block.states)
    return renamed(block)
