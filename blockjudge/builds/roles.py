"""Predicates for a block's role in a building: wall, window, door, furniture or trim."""

from blockjudge.builds.block import Block

_WALL_SHAPES = ("_stairs", "_slab", "_wall", "_fence", "_pane", "_bars", "door", "_gate", "dirt_path", "farmland")
_TRIM = (*_WALL_SHAPES, "_chain", "_rod", "_banner", "_sign", "_carpet", "_button", "lantern", "torch")
_FURNITURE = (
    *("_bed", "chest", "barrel", "_table", "furnace", "smoker", "shelf", "lectern", "loom", "anvil", "cauldron"),
    *("brewing_stand", "stonecutter", "grindstone", "composter", "jukebox", "_pot", "cake", "shulker_box"),
)
_INVISIBLE = ("barrier", "light", "moving_piston")


def is_visible(block: Block) -> bool:
    """Whether a player would see the block in the game, where an invented name places nothing."""
    return block.known and block.name not in _INVISIBLE


def is_wall(block: Block) -> bool:
    """Whether the block encloses a room. Beds, torches, ladders and the like do not."""
    return block.is_cube or block.is_opaque or block.name.endswith(_WALL_SHAPES)


def is_window(block: Block) -> bool:
    return "glass" in block.name or block.name.endswith(("_bars", "_fence", "_grate"))


def is_door(block: Block) -> bool:
    return block.name.endswith(("_door", "_gate"))


def is_switch(block: Block) -> bool:
    """Whether the block can open an iron door."""
    return block.name.endswith(("_button", "_pressure_plate", "lever"))


def is_climbable(block: Block) -> bool:
    return block.name.endswith(("ladder", "vine", "vines", "vines_plant", "scaffolding", "water", "bubble_column"))


def furniture(block: Block) -> str:
    """Return the block's kind of furniture, ignoring colour and wood, or "" if it is not furniture."""
    name = "_pot" if block.name.startswith("potted_") else block.name
    return next((end.strip("_").replace("_", " ") for end in _FURNITURE if name.endswith(end)), "")


def is_trim(block: Block) -> bool:
    """Whether the block is a decoration smaller than a full cube."""
    return not block.is_cube and block.name.endswith(_TRIM)
