"""Bedrock Edition's structure files (.mcstructure), 1.13 to 1.21, whose names and states both differ from Java's."""

import re
from collections.abc import Iterator, Mapping
from functools import partial

import numpy as np
from numpy.typing import NDArray

from blockjudge.builds.block import AIR, NAMESPACE, Block
from blockjudge.builds.build import Build
from blockjudge.builds.connections import connect
from blockjudge.builds.connections.editor import OPPOSITE
from blockjudge.builds.formats.canvas import BlockCanvas, WorldBox, check_indices, damaged, volume
from blockjudge.builds.formats.nbt import Compound, integers
from blockjudge.builds.formats.numeric import from_numeric, mushroom_block, potted, with_entity, with_valid_states
from blockjudge.builds.formats.source import Source

SUFFIXES = (".mcstructure",)

_SIX_FACINGS = ("down", "up", "north", "south", "west", "east")
_FOUR_FACINGS = ("south", "west", "north", "east")
_STAIR_FACINGS = ("east", "west", "south", "north")
_FLAG = ("false", "true")
_AS_IS: tuple[str, ...] = ()

Values = tuple[str, ...] | dict[str, str]  # Java's values, by Bedrock's number or word. Unlisted ones are kept.

# Bedrock's state, and the Java states that it may stand for. A block keeps those that its kind has.
_STATES: dict[str, dict[str, Values]] = {
    "age_bit": {"stage": _AS_IS},
    "attached_bit": {"attached": _FLAG},
    "attachment": {
        "attachment": {"standing": "floor", "hanging": "ceiling", "side": "single_wall", "multiple": "double_wall"},
        "face": {"standing": "floor", "hanging": "ceiling", "side": "wall", "multiple": "wall"},
    },
    "bamboo_leaf_size": {"leaves": {"no_leaves": "none", "small_leaves": "small", "large_leaves": "large"}},
    "bamboo_stalk_thickness": {"age": {"thin": "0", "thick": "1"}},
    "big_dripleaf_tilt": {"tilt": {"partial_tilt": "partial", "full_tilt": "full"}},
    "bite_counter": {"bites": _AS_IS},
    "block_face": {"facing": _AS_IS},
    "block_light_level": {"level": _AS_IS},
    "button_pressed_bit": {"powered": _FLAG},
    "candles": {"candles": tuple("1234")},
    "cardinal_direction": {"facing": _AS_IS},
    "cluster_count": {"pickles": tuple("1234")},
    "composter_fill_level": {"level": _AS_IS},
    "coral_direction": {"facing": ("west", "east", "north", "south")},
    "direction": {"facing": _FOUR_FACINGS},
    "door_hinge_bit": {"hinge": ("left", "right")},
    "dripstone_thickness": {"thickness": {"merge": "tip_merge"}},
    "end_portal_eye_bit": {"eye": _FLAG},
    "extinguished": {"lit": _FLAG[::-1]},
    "facing_direction": {"facing": _SIX_FACINGS, "face": ("ceiling", "floor", *["wall"] * 4)},
    "fill_level": {"level": tuple("1111223")},
    "ground_sign_direction": {"rotation": _AS_IS},
    "growth": {"age": _AS_IS, "flower_amount": tuple("12344444"), "segment_amount": tuple("12344444")},
    "hanging": {"hanging": _FLAG, "vertical_direction": ("up", "down")},
    "head_piece_bit": {"part": ("foot", "head")},
    "height": {"layers": tuple("12345678")},
    "in_wall_bit": {"in_wall": _FLAG},
    "liquid_depth": {"level": _AS_IS},
    "moisturized_amount": {"moisture": _AS_IS},
    "open_bit": {"open": _FLAG},
    "output_lit_bit": {"powered": _FLAG},
    "output_subtract_bit": {"mode": ("compare", "subtract")},
    "persistent_bit": {"persistent": _FLAG},
    "pillar_axis": {"axis": _AS_IS},
    "portal_axis": {"axis": _AS_IS},
    "powered_bit": {"powered": _FLAG},
    "propagule_stage": {"age": _AS_IS},
    "rail_data_bit": {"powered": _FLAG},
    "redstone_signal": {"power": _AS_IS, "powered": ("false", *["true"] * 15)},
    "repeater_delay": {"delay": tuple("1234")},
    "respawn_anchor_charge": {"charges": _AS_IS},
    "sea_grass_type": {"half": {"double_bot": "lower", "double_top": "upper"}},
    "top_slot_bit": {"type": ("bottom", "top")},
    "torch_facing_direction": {"facing": OPPOSITE},
    "turtle_egg_count": {"eggs": {"one_egg": "1", "two_egg": "2", "three_egg": "3", "four_egg": "4"}},
    "upper_block_bit": {"half": ("lower", "upper")},
    "upside_down_bit": {"half": ("bottom", "top")},
    "vertical_half": {"type": _AS_IS},
    "wall_post_bit": {"up": _FLAG},
    "weirdo_direction": {"facing": _STAIR_FACINGS},
    **{f"wall_connection_type_{side}": {side: {"short": "low"}} for side in _FOUR_FACINGS},
    **{f"pale_moss_carpet_side_{side}": {side: {"short": "low"}} for side in _FOUR_FACINGS},
    **{key: {key: _FLAG} for key in ("lit", "tip", "bloom", "ominous")},
}
# Blocks that read a state in their own way, by the end of their Java name.
_EXCEPTIONS: dict[tuple[str, ...], dict[str, dict[str, Values]]] = {
    ("_door",): {
        "direction": {"facing": ("east", "south", "west", "north")},
        "cardinal_direction": {"facing": dict(zip(_FOUR_FACINGS, ("east", "south", "west", "north"), strict=True))},
    },
    ("small_dripleaf",): {
        "cardinal_direction": {"facing": dict(zip(_FOUR_FACINGS, ("west", "north", "east", "south"), strict=True))}
    },
    ("_trapdoor",): {"direction": {"facing": _STAIR_FACINGS}},
    ("bell", "decorated_pot"): {"direction": {"facing": ("north", "east", "south", "west")}},
    ("piston", "piston_head", "end_rod"): {
        "facing_direction": {"facing": ("down", "up", "south", "north", "east", "west")}
    },
    ("beetroots",): {"growth": {"age": tuple("00012223")}},
    ("torchflower_crop",): {"growth": {"age": tuple("00001111")}},
    ("pitcher_crop",): {"growth": {"age": tuple("01223344")}},
    ("sweet_berry_bush",): {"growth": {"age": tuple("01233333")}},
}
# States that hold several flags, lowest bit first.
_BITS = {
    "vine_direction_bits": _FOUR_FACINGS,
    "multi_face_direction_bits": ("down", "up", *_FOUR_FACINGS),
    "books_stored": tuple(f"slot_{slot}_occupied" for slot in range(6)),
}
# States that Bedrock spells in the name.
_IN_THE_NAME = {
    r"double_.*slab": ("type", "double"),
    r"^lit_": ("lit", "true"),
    r"^unlit_": ("lit", "false"),
    r"^powered_": ("powered", "true"),
    r"^sticky_": ("type", "sticky"),
    r"_inverted$": ("inverted", "true"),
    r"_with_berries$": ("berries", "true"),
}
# These kept the data values that both editions once shared.
_RAIL_ID, _LEVER_ID = 66, 69
_LEVER_DIRECTIONS = (
    "down_east_west",
    "east",
    "west",
    "south",
    "north",
    "up_north_south",
    "up_east_west",
    "down_north_south",
)
# Until 1.21 many blocks shared a name and differed in a state. This maps that state to a template of the Java name.
_VARIANTS = {
    "color": "{value}_{name}",
    "wood_type": "{value}_{name}",
    "sapling_type": "{value}_sapling",
    "old_log_type": "{value}_log",
    "new_log_type": "{value}_log",
    "old_leaf_type": "{value}_leaves",
    "new_leaf_type": "{value}_leaves",
    "stone_type": "{value}",
    "dirt_type": "{value}_dirt",
    "sand_type": "{value}_sand",
    "sponge_type": "{value}_sponge",
    "sand_stone_type": "{value}_{name}",
    "chisel_type": "{value}_{name}",
    "stone_brick_type": "{value}_stone_bricks",
    "monster_egg_stone_type": "infested_{value}",
    "prismarine_block_type": "{value}_prismarine",
    "wall_block_type": "{value}_wall",
    "damage": "{value}_anvil",
    "flower_type": "{value}",
    "double_plant_type": "double_{value}",
    "tall_grass_type": "single_{value}",
    **dict.fromkeys(("stone_slab_type", "stone_slab_type_2", "stone_slab_type_3", "stone_slab_type_4"), "{value}_slab"),
}
# Whole names that the two editions spell differently, or give to different blocks.
_NAMES = {
    "azalea_leaves_flowered": "flowering_azalea_leaves",
    "bed": "red_bed",
    "beetroot": "beetroots",
    "brick_block": "bricks",
    "bricks_prismarine": "prismarine_bricks",
    "cave_vines_body_with_berries": "cave_vines_plant",
    "cave_vines_head_with_berries": "cave_vines",
    "chain": "iron_chain",
    "chiseled_purpur_block": "purpur_block",
    "daylight_detector_inverted": "daylight_detector",
    "deadbush": "dead_bush",
    "dirt_with_roots": "rooted_dirt",
    "double_fern": "large_fern",
    "double_grass": "tall_grass",
    "double_paeonia": "peony",
    "double_rose": "rose_bush",
    "double_sunflower": "sunflower",
    "double_syringa": "lilac",
    "end_bricks": "end_stone_bricks",
    "fence_gate": "oak_fence_gate",
    "frog_spawn": "frogspawn",
    "golden_rail": "powered_rail",
    "grass": "grass_block",
    "grass_path": "dirt_path",
    "hardened_clay": "terracotta",
    "houstonia": "azure_bluet",
    "invisible_bedrock": "barrier",
    "lit_pumpkin": "jack_o_lantern",
    "magma": "magma_block",
    "melon_block": "melon",
    "mob_spawner": "spawner",
    "moving_block": "moving_piston",
    "nether_brick": "nether_bricks",
    "noteblock": "note_block",
    "orchid": "blue_orchid",
    "oxeye": "oxeye_daisy",
    "portal": "nether_portal",
    "prismarine_bricks_stairs": "prismarine_brick_stairs",
    "prismarine_dark_slab": "dark_prismarine_slab",
    "prismarine_rough_slab": "prismarine_slab",
    "quartz_ore": "nether_quartz_ore",
    "red_nether_brick": "red_nether_bricks",
    "reeds": "sugar_cane",
    "single_fern": "fern",
    "skull": "skeleton_skull",
    "slightly_damaged_anvil": "chipped_anvil",
    "slime": "slime_block",
    "small_dripleaf_block": "small_dripleaf",
    "smooth_purpur_block": "purpur_block",
    "smooth_quartz_block": "smooth_quartz",
    "smooth_stone_bricks": "stone_bricks",
    "snow": "snow_block",
    "snow_layer": "snow",
    "standing_banner": "white_banner",
    "standing_sign": "oak_sign",
    "stone_stairs": "cobblestone_stairs",
    "stonecutter_block": "stonecutter",
    "trapdoor": "oak_trapdoor",
    "trip_wire": "tripwire",
    "underwater_tnt": "tnt",
    "very_damaged_anvil": "damaged_anvil",
    "wall_banner": "white_wall_banner",
    "wall_sign": "oak_wall_sign",
    "waterlily": "lily_pad",
    "waxed_copper": "waxed_copper_block",
    "web": "cobweb",
    "wood_slab": "petrified_oak_slab",
    "yellow_flower": "dandelion",
}
# Differences in a part of a name, applied in turn.
_RESPELLINGS = (
    (r"^(default|normal|dry|undamaged|undyed|flowing|lit|unlit|unpowered)_|^powered_(?!rail)", ""),
    (r"(^|_)double_(?=.*slab)", r"\1"),
    (r"_(standing|wooden)_", "_"),
    (r"^wooden_", "oak_"),
    (r"^darkoak_", "dark_oak_"),
    (r"^silver_", "light_gray_"),
    (r"^heiroglyphs_", "chiseled_"),
    (r"^end_brick_", "end_stone_brick_"),
    (r"_stained_hardened_clay$", "_terracotta"),
    (r"^(\w+)_smooth$", r"polished_\1"),
    (r"^lines_(\w+)_block$", r"\1_pillar"),
    (r"^tulip_(\w+)$", r"\1_tulip"),
    (r"^single_\w+$", "short_grass"),
    (r"^(infested_\w*brick)$", r"\1s"),
    (r"^light_block(_\d+)?$", "light"),
    (r"^(sticky_)?piston_arm_collision$", "piston_head"),
)
_CORALS = {"blue": "tube", "pink": "brain", "purple": "bubble", "red": "fire", "yellow": "horn"}
_WALL_CORALS = {
    "coral_fan_hang": ("tube", "brain"),
    "coral_fan_hang2": ("bubble", "fire"),
    "coral_fan_hang3": ("horn",) * 2,
}
_HEADS = re.compile(r"(\w+)_(skull|head)")


def recognises(source: Source) -> bool:
    return "structure" in source.tags and "size" in source.tags


def read(source: Source) -> Build:
    size = source.tags.integers("size", 3).tolist()
    structure = source.tags.child("structure")
    palettes = structure.child("palette")
    default = palettes.child("default") if palettes else Compound(block_palette=[])
    palette = [AIR, *(_door_half(_block(entry)) for entry in default.children("block_palette"))]
    layers = [_layer(layer, size, len(palette)) for layer in structure.get_as("block_indices", list)]
    if len(layers) not in (1, 2):
        raise damaged(f"it has {len(layers)} layers of blocks instead of two")
    canvas = BlockCanvas(WorldBox.at((0, 0, 0), size))
    canvas.paste(canvas.span, layers[0], palette)
    # The second layer holds the water that shares a cell with a block.
    is_wet = np.array([block.name == "water" for block in palette])[layers[-1]]
    canvas.grid[is_wet] = canvas.indices(map(_waterlogged, palette))[layers[0][is_wet]]
    entities = default.get_as("block_position_data", Compound, Compound())
    for cell in entities:
        if not cell.isdecimal() or len(cell) > 10 or int(cell) >= volume(size):
            raise damaged("it has a block entity outside its own size")
        entity = entities.child(cell).get_as("block_entity_data", Compound, Compound())
        canvas.change([int(side) for side in np.unravel_index(int(cell), size)], partial(_with_entity, entity=entity))
    return connect(canvas.build("mcstructure"))


def _block(entry: Compound) -> Block:
    states = entry.child("states")
    return from_bedrock(
        entry.get_as("name", str), {key: states[key] for key in states if isinstance(states[key], int | str)}
    )


def _door_half(block: Block) -> Block:
    """Drop a door's stale states. Only the lower half has the true facing and `open`, and only the upper the hinge."""
    stale = {"lower": ("hinge",), "upper": ("facing", "open")}[block.state("half")] if block.state("hinge") else ()
    return Block(block.name, tuple(state for state in block.states if state[0] not in stale))


def _layer(indices: object, size: list[int], entries: int) -> NDArray[np.integer]:
    """Return a layer's palette indices, plus one so that -1 (a cell left out) becomes air. z runs fastest."""
    cells = integers(indices, "block_indices", volume(size)) + 1
    check_indices(cells, entries)
    return cells.reshape(size)


def _waterlogged(block: Block) -> Block:
    return block.with_states(waterlogged="true") if "waterlogged" in block.kind.states else block


def _with_entity(block: Block, entity: Compound) -> Block:
    if block.name == "flower_pot" and "PlantBlock" in entity:
        return potted(_block(entity.child("PlantBlock")))
    return with_entity(block, entity)


def from_bedrock(name: str, states: Mapping[str, object]) -> Block:
    """Convert a Bedrock block. States that Java lacks are dropped, and those Bedrock lacks are left to `connect`."""
    name = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name.removeprefix(NAMESPACE))  # A few were in camel case.
    name = Block.parse(name).name
    given = {key.removeprefix(NAMESPACE): str(value) for key, value in states.items()}
    block = Block(_java_name(name, given))
    if given.get("huge_mushroom_bits", "").isdecimal():
        return mushroom_block(block.name, int(given["huge_mushroom_bits"]))
    rules = _STATES | next((rules for endings, rules in _EXCEPTIONS.items() if block.name.endswith(endings)), {})
    pairs = [pair for key, value in given.items() for pair in _translate(key, value, rules)]
    pairs += [pair for pattern, pair in _IN_THE_NAME.items() if re.search(pattern, name)]
    if name.startswith("light_block_"):
        pairs.append(("level", name.removeprefix("light_block_")))
    if block.name == "lever":
        pairs.append(("powered", _FLAG[given.get("open_bit") == "1"]))
    return with_valid_states(block.with_states(**dict(pairs)))


def _translate(key: str, value: str, rules: Mapping[str, Mapping[str, Values]]) -> Iterator[tuple[str, str]]:
    if key in _BITS and value.isdecimal():
        yield from ((flag, _FLAG[int(value) >> bit & 1]) for bit, flag in enumerate(_BITS[key]))
    elif key == "rail_direction" and value.isdecimal():
        yield from from_numeric(_RAIL_ID, int(value)).states
    elif key == "lever_direction" and value in _LEVER_DIRECTIONS:
        yield from from_numeric(_LEVER_ID, _LEVER_DIRECTIONS.index(value)).states
    else:
        for java_key, values in rules.get(key, {key: _AS_IS}).items():
            table = values if isinstance(values, dict) else {str(number): word for number, word in enumerate(values)}
            yield java_key, table.get(value, value)


def _java_name(name: str, states: Mapping[str, str]) -> str:
    """Return the Java name of a Bedrock block, or its own name if Java has no match."""
    java = _with_variant(name, states)
    if java in _NAMES:
        java = _NAMES[java]
    else:
        for pattern, replacement in _RESPELLINGS:
            java = re.sub(pattern, replacement, java)
    java = _by_placement(java, states)
    return java if Block(java).known else name


def _with_variant(name: str, states: Mapping[str, str]) -> str:
    dead = "dead_" * (states.get("dead_bit") == "1" or name == "coral_fan_dead")
    if name in _WALL_CORALS:
        return f"{dead}{_WALL_CORALS[name][states.get('coral_hang_type_bit') == '1']}_coral_wall_fan"
    if "coral_color" in states:
        return f"{dead}{_CORALS.get(states['coral_color'])}_{name.removesuffix('_dead')}"
    key = next((key for key in states if key in _VARIANTS), None)
    if key and name != "bamboo_sapling":
        name = _VARIANTS[key].format(value=states[key], name=name)
    return f"stripped_{name}" if states.get("stripped_bit") == "1" and not name.startswith("stripped") else name


def _by_placement(name: str, states: Mapping[str, str]) -> str:
    """Apply Java's separate names for a block on a wall, a plant's stem and a full cauldron."""
    has_side = states.get("facing_direction", "0") not in ("0", "1")
    if states.get("torch_facing_direction", "top") not in ("top", "unknown"):
        return name.replace("torch", "wall_torch")
    if name.endswith("_hanging_sign") and states.get("hanging") == "0":
        return name.replace("hanging", "wall_hanging")
    if name != "piston_head" and has_side and _HEADS.fullmatch(name):
        return _HEADS.sub(r"\1_wall_\2", name)
    if name in ("melon_stem", "pumpkin_stem") and has_side:
        return f"attached_{name}"
    if name == "cauldron" and states.get("fill_level", "0") != "0":
        return f"{states.get('cauldron_liquid', 'water')}_cauldron"
    if states.get("big_dripleaf_head") == "0":
        return "big_dripleaf_stem"
    return "tall_seagrass" if states.get("sea_grass_type", "default") != "default" else name
