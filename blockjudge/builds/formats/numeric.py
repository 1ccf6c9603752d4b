"""Converting blocks and grids from before 1.13: a numeric id, four bits of data and perhaps a block entity.

Each row of numeric.tsv spells the block of an id, or of a range of ids. In it:

- `{12:a|b|c}` picks by the data bits in the mask 12, counted from the mask's lowest bit. Past the end it picks the
  first, as the game falls back to its default.
- `{15}` is the number in those bits, and `{id:a|b}` picks by the place in the range of ids.
- `$name` stands for one of the pieces below.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache, partial
from importlib.resources import files
from string import Template

import numpy as np
from numpy.typing import NDArray

from blockjudge.builds.block import AIR, COLOURS, Block
from blockjudge.builds.connections.editor import FACES, SIDES
from blockjudge.builds.formats.canvas import BlockCanvas, WorldBox
from blockjudge.builds.formats.nbt import Compound

_FLAG = "false|true"
_ANY_WAY = "facing={7:down|up|north|south|west|east}"
_TURNED = "facing={3:south|west|north|east}"
_POWERED = "powered={8:false|true}"
_OPEN = "open={4:false|true}"
_FROM_WALL = "facing={7:north|east|west|south|north}"
_PIECES = {
    "flag": _FLAG,
    "any_way": _ANY_WAY,
    "turned": _TURNED,
    "powered": _POWERED,
    "on_wall": "facing={7:north|north|north|south|west|east}",
    "axis": "axis={12:y|x|z}",
    "colours": "|".join(COLOURS),
    "woods": "oak|spruce|birch|jungle|acacia|dark_oak",
    "flowers": "poppy|blue_orchid|allium|azure_bluet|red_tulip|orange_tulip|white_tulip|pink_tulip|oxeye_daisy",
    "stone_bricks": "stone_bricks|mossy_stone_bricks|cracked_stone_bricks|chiseled_stone_bricks",
    "stone_slabs": "smooth_stone|sandstone|petrified_oak|cobblestone|brick|stone_brick|nether_brick|quartz",
    "tracks": "north_south|east_west|ascending_east|ascending_west|ascending_north|ascending_south",
    "trunk": "{12:log[axis=y]|log[axis=x]|log[axis=z]|wood[axis=y]}",
    "slab": "slab[type={8:bottom|top}]",
    "stairs": "stairs[facing={3:east|west|south|north},half={4:bottom|top}]",
    "gate": f"fence_gate[{_TURNED},{_OPEN},{_POWERED}]",
    "trapdoor": f"trapdoor[facing={{3:north|south|west|east}},{_OPEN},half={{8:bottom|top}}]",
    "button": f"button[face={{7:ceiling|wall|wall|wall|wall|floor}},{_FROM_WALL},{_POWERED}]",
    "torch": "{7:torch|wall_torch|wall_torch|wall_torch|wall_torch}" + f"[{_FROM_WALL}]",
    "command_block": f"command_block[{_ANY_WAY},conditional={{8:{_FLAG}}}]",
    # Each half holds half of the door's states.
    "door": "door[{8:half=lower,facing={3:east|south|west|north},open={4:false|true}"
    "|half=upper,hinge={1:left|right},powered={2:false|true}}]",
}
_CHOICE = re.compile(r"\{(\d+|id)(?::([^{}]*))?\}")
_SEAMLESS_SLABS = {(43, 8): "smooth_stone", (43, 9): "smooth_sandstone", (43, 15): "smooth_quartz"}
_MUSHROOM_IDS = (99, 100)
_HEADS = (
    *("skeleton_skull", "wither_skeleton_skull", "zombie_head", "player_head", "creeper_head", "dragon_head"),
    "piglin_head",
)
# The numeric ids of what an old flower pot names by its item.
_POT_ITEMS = {
    "sapling": 6,
    "tallgrass": 31,
    "deadbush": 32,
    "yellow_flower": 37,
    "red_flower": 38,
    "brown_mushroom": 39,
    "red_mushroom": 40,
    "cactus": 81,
}

_DATA_BITS = 4
_TALL_PLANT_ID = 175


def from_numeric(block_id: int, data: int = 0) -> Block:
    """Convert a numeric id and its data. An id that the game never had, such as a mod's, becomes `numeric:ID`."""
    if (block_id, data) in _SEAMLESS_SLABS:
        return Block(_SEAMLESS_SLABS[block_id, data])
    if block_id not in _rules():
        return Block(f"numeric:{block_id}")
    text, place = _rules()[block_id]
    while "{" in text:  # The innermost choices come first.
        text = _CHOICE.sub(lambda choice: _pick(choice, data, place), text)
    name, _, states = text.partition("[")
    block = Block.parse(f"{name}[{states.replace('][', ',').rstrip(']')}]")
    return mushroom_block(block.name, data) if block_id in _MUSHROOM_IDS else with_valid_states(block)


def with_valid_states(block: Block) -> Block:
    """Drop the states and values that the block's kind does not have."""
    return Block(block.name, tuple(state for state in block.states if state[1] in block.kind.states.get(state[0], ())))


def mushroom_block(name: str, data: int) -> Block:
    """Decode a mushroom block: 1 to 9 are a cap's parts by rows from the north-west, 14 all cap, 10 and 15 stems."""
    skin: tuple[str, ...] = ()
    if 1 <= data <= 9:
        row, column = divmod(data - 1, 3)
        skin = ("up", ("north", "", "south")[row], ("west", "", "east")[column])
    elif data in (10, 14, 15):
        skin = SIDES if data == 10 else FACES
    states = {face: str(face in skin).lower() for face in FACES}
    return Block("mushroom_stem" if data in (10, 15) else name).with_states(**states)


def _pick(choice: re.Match[str], data: int, place: int) -> str:
    if choice[1] != "id":
        mask = int(choice[1])
        place = (data & mask) // (mask & -mask)
    if choice[2] is None:
        return str(place)
    options = choice[2].split("|")
    return options[place if place < len(options) else 0]


@cache
def _rules() -> dict[int, tuple[str, int]]:
    """Load numeric.tsv as each id's rule and its position in the rule's range of ids."""
    rules = {}
    for row in files(__package__).joinpath("numeric.tsv").read_text("utf-8").splitlines()[1:]:
        ids, rule = row.split("\t")
        first, _, last = ids.partition("-")
        for place, block_id in enumerate(range(int(first), int(last or first) + 1)):
            rules[block_id] = Template(rule).substitute(_PIECES), place
    return rules


def with_entity(block: Block, entity: Mapping[str, object]) -> Block:
    """Apply the colour, head or potted plant that old Java files and Bedrock's keep in a block entity, if any."""
    if block.name.endswith("_bed"):
        return _with_name(block, _name_at(COLOURS, entity.get("color")), "bed")
    if block.name.endswith("_banner"):  # Banners count their colours as dyes did: backwards.
        return _with_name(block, _name_at(COLOURS[::-1], entity.get("Base")), block.name.removeprefix("white_"))
    if block.name.endswith(("_skull", "_head")) and block.name != "piston_head":
        return _head(block, entity)
    if block.name == "flower_pot":
        item, data = entity.get("Item"), entity.get("Data")
        plant = _POT_ITEMS.get(item.removeprefix("minecraft:")) if isinstance(item, str) else item
        if isinstance(plant, int) and isinstance(data, int):
            return potted(from_numeric(plant, data))
    return block


def potted(plant: Block) -> Block:
    pots = Block(f"potted_{plant.name}"), Block(f"potted_{plant.name}_bush"), Block("flower_pot")
    return next(pot for pot in pots if pot.known)


def _head(block: Block, entity: Mapping[str, object]) -> Block:
    if head := _name_at(_HEADS, entity.get("SkullType")):
        owner, _, noun = head.rpartition("_")
        block = _with_name(block, owner, f"wall_{noun}" if "_wall_" in block.name else noun)
    degrees = entity.get("Rotation")
    turns = round(degrees / 22.5) % 16 if isinstance(degrees, float) and abs(degrees) <= 360 else entity.get("Rot")
    return with_valid_states(block.with_states(rotation=str(turns))) if isinstance(turns, int) else block


def _name_at(names: tuple[str, ...], number: object) -> str:
    return names[number] if isinstance(number, int) and 0 <= number < len(names) else ""


def _with_name(block: Block, prefix: str, noun: str) -> Block:
    return Block(f"{prefix}_{noun}", block.states) if prefix else block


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
