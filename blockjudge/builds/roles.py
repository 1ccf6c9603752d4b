"""What a block does in a building."""

from blockjudge.builds.block import Block

_WALL_SHAPES = ("_stairs", "_slab", "_wall", "_fence", "_pane", "_bars", "door", "_gate", "dirt_path", "farmland")
_TRIM = (*_WALL_SHAPES, "_chain", "_rod", "_banner", "_sign", "_carpet", "_button", "lantern", "torch")
_FURNITURE = (
    *("_bed", "chest", "barrel", "_table", "furnace", "smoker", "shelf", "lectern", "loom", "anvil", "cauldron"),
    *("brewing_stand", "stonecutter", "grindstone", "composter", "jukebox", "_pot", "cake", "shulker_box"),
)
_INVISIBLE = ("barrier", "light", "moving_piston")


def is_visible(block: Block) -> bool:
    """A player would see it in the game. An invented name places nothing there."""
    return block.known and block.name not in _INVISIBLE


def is_wall(block: Block) -> bool:
    """Closes a room off. Beds, torches, ladders and the like only stand in one."""
    return block.is_cube or block.is_opaque or block.name.endswith(_WALL_SHAPES)


def is_window(block: Block) -> bool:
    return "glass" in block.name or block.name.endswith(("_bars", "_fence", "_grate"))


def is_door(block: Block) -> bool:
    return block.name.endswith(("_door", "_gate"))


def is_switch(block: Block) -> bool:
    """Can open an iron door."""
    return block.name.endswith(("_button", "_pressure_plate", "lever"))


def is_climbable(block: Block) -> bool:
    return block.name.endswith(("ladder", "vine", "vines", "vines_plant", "scaffolding", "water", "bubble_column"))


def furniture(block: Block) -> str:
    """The kind of furniture that it is, whatever its colour or wood, or "" if it is none."""
    name = "_pot" if block.name.startswith("potted_") else block.name
    return next((end.strip("_").replace("_", " ") for end in _FURNITURE if name.endswith(end)), "")


def is_trim(block: Block) -> bool:
    """Smaller than a full block, and placed for the look of it."""
    return not block.is_cube and block.name.endswith(_TRIM)
