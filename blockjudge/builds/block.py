"""Blocks, their states and old names, and the catalog of what Minecraft 1.21 knows about each."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files

from blockjudge.builds.errors import UnsupportedError
from blockjudge.records import BlockjudgeError, did_you_mean

NAMESPACE = "minecraft:"
# In the order of their data values before 1.13.
COLOURS = (
    *("white", "orange", "magenta", "light_blue", "yellow", "lime", "pink", "gray"),
    *("light_gray", "cyan", "purple", "blue", "brown", "green", "red", "black"),
)
_TEXT = re.compile(r"(?P<name>(?:[a-z0-9_.-]+:)?[a-z0-9_./-]+)(?:\[(?P<states>[^\[\]]*)\])?(?:\{.*\})?", re.S)
_STATE = re.compile(r"""\s*["']?([\w:]+)["']?\s*=\s*["']?([\w.:-]+)["']?\s*""")
# The light level with `lit=true`, by the end of the block's name. Other blocks' levels are in the catalog.
_LIGHT_WHEN_LIT = {
    "furnace": 13,
    "smoker": 13,
    "lamp": 15,
    "bulb": 12,
    "candle": 6,
    "candle_cake": 3,
    "ore": 9,
}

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


@dataclass(frozen=True)
class BlockKind:
    """The properties shared by all blocks of one name."""

    body: str  # The collision shape: "cube", "part" or "none".
    opaque: bool
    light: int
    states: dict[str, tuple[str, ...]]  # Each key's values, the default first.


# A modded or misspelt block is treated as a plain cube.
_UNKNOWN = BlockKind("cube", opaque=True, light=0, states={})


@cache
def catalog() -> dict[str, BlockKind]:
    """Return every block of Minecraft 1.21, by name without the namespace. tools/catalog.py writes the file."""
    kinds = {}
    for row in files(__package__).joinpath("catalog.tsv").read_text("utf-8").splitlines()[1:]:
        name, body, opaque, light, states = row.split("\t")
        pairs = (state.split("=") for state in states.split(",") if state)
        kinds[name] = BlockKind(body, opaque == "1", int(light), {key: tuple(text.split("|")) for key, text in pairs})
    return kinds


@dataclass(frozen=True, order=True)
class Block:
    """A block with the states that were given for it, such as `minecraft:oak_stairs[facing=north]`."""

    name: str  # Without the `minecraft:` namespace; a mod's namespace stays.
    states: tuple[tuple[str, str], ...] = ()

    @classmethod
    def parse(cls, text: str) -> "Block":
        """Parse a block in command syntax. Block entity data in braces, such as a sign's text, is dropped."""
        match = _TEXT.fullmatch(text.strip().lower())
        states = [_STATE.fullmatch(state) for state in (match["states"] or "").split(",") if state] if match else []
        if not match or not all(states):
            raise BlockjudgeError(f"{text[:80]!r} is not a block. Write it like oak_stairs[facing=north].")
        pairs = {state[1]: state[2] for state in states if state}
        return cls(match["name"].removeprefix(NAMESPACE)).with_states(**pairs)

    def __str__(self) -> str:
        states = ",".join(f"{key}={value}" for key, value in self.states)
        return f"{self.full_name}[{states}]" if states else self.full_name

    @property
    def full_name(self) -> str:
        return self.name if ":" in self.name else NAMESPACE + self.name

    @property
    def known(self) -> bool:
        return self.name in catalog()

    @property
    def kind(self) -> BlockKind:
        return catalog().get(self.name, _UNKNOWN)

    @cached_property
    def all_states(self) -> dict[str, str]:
        """Every state that this kind of block has: the given value if it is valid, otherwise the default."""
        given = dict(self.states)
        return {key: given[key] if given.get(key) in values else values[0] for key, values in self.kind.states.items()}

    def state(self, key: str) -> str:
        """Return a state's value, given or default, or "" if this kind of block has no such state."""
        return self.all_states.get(key, "")

    def with_states(self, /, **states: str) -> "Block":
        return Block(self.name, tuple(sorted((dict(self.states) | states).items())))

    @property
    def is_cube(self) -> bool:
        return self.kind.body == "cube" or self.state("type") == "double"

    @property
    def is_opaque(self) -> bool:
        return self.kind.opaque or self.state("type") == "double"

    @property
    def light(self) -> int:
        """The light level that the block emits, from 0 to 15."""
        if self.state("lit") == "false":
            return 0
        if self.state("lit") == "true" and not self.kind.light:
            return next((light for end, light in _LIGHT_WHEN_LIT.items() if self.name.endswith(end)), 0)
        return self.kind.light


def describe_unknown(name: str) -> str:
    remedy = did_you_mean(name, catalog()) or " If it is from a mod, give the mod's jar with --pack."
    return f"The block {name} is unknown, and is drawn as a placeholder.{remedy}"


AIR = Block("air")
AIR_NAMES = frozenset({"air", "cave_air", "void_air", "structure_void"})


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
        raise UnsupportedError(
            "It names its blocks as Minecraft did before 1.13. Load it in a newer game and save it again."
        )
    if block.name == "stone_slab" and data_version < _PLAIN_STONE_SLAB:
        return Block("smooth_stone_slab", block.states)
    return renamed(block)
