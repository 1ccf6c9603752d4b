"""The rules of Minecraft 1.16.5 as plain data. tools/survival.py writes rules.json from minecraft-data.

All kinds of wood are the two items `log` and `planks`.
"""

import math
from dataclasses import dataclass
from importlib.resources import files

import msgspec

from blockjudge.records import BlockjudgeError, did_you_mean

TICKS_A_SECOND = 20
SMELTING_TICKS = 200
TABLE, FURNACE = "crafting_table", "furnace"


@dataclass(frozen=True)
class CraftingRecipe:
    """One crafting makes `count` of `item`."""

    item: str
    count: int
    ingredients: dict[str, int]
    station: str | None  # TABLE, or None if it fits the player's own grid.


@dataclass(frozen=True)
class MiningRule:
    """The time, tools and drops of breaking one kind of block."""

    block: str
    hardness: float
    drop: str | None
    counts: tuple[int, int]  # The fewest and most that drop.
    tools: tuple[str, ...]  # Without one of these nothing drops. If there are none, a bare hand will do.
    speeds: dict[str, float]  # The tools that are faster than a hand, and by how much.

    def drops_with(self, tool: str | None) -> bool:
        return not self.tools or tool in self.tools

    def ticks(self, tool: str | None, penalty: int = 1) -> int:
        """Return the game's breaking time."""
        effort = self.hardness * (30 if self.drops_with(tool) else 100) * penalty
        return math.ceil(round(effort / self.speeds.get(tool or "", 1), 6))


@dataclass(frozen=True)
class _RulesFile:
    recipes: tuple[CraftingRecipe, ...]
    mining: tuple[MiningRule, ...]
    durability: dict[str, int]


_GENERATED = msgspec.json.decode(files(__package__).joinpath("rules.json").read_bytes(), type=_RulesFile)

# The most basic come first. Some items have several, and some form cycles, as ingots and nuggets do.
RECIPES = _GENERATED.recipes
# By block. It includes those that only a player puts down: cobblestone, planks, tables and furnaces.
MINING = {mining.block: mining for mining in _GENERATED.mining}
# How many blocks each tool breaks before it breaks itself.
DURABILITY = _GENERATED.durability
# The materials of tools from the cheapest up, so that the first which is in `MiningRule.tools` is the one to make.
TIERS = ("wooden", "stone", "iron", "diamond", "golden")

# What a furnace turns each item into.
SMELTING = {
    "iron_ore": "iron_ingot",
    "gold_ore": "gold_ingot",
    "log": "charcoal",
    "cobblestone": "stone",
    "stone": "smooth_stone",
    "sand": "glass",
    "sandstone": "smooth_sandstone",
}
# The ticks for which each fuel burns.
FUELS = {"coal": 1600, "charcoal": 1600, "coal_block": 16000, "log": 300, "planks": 300, "stick": 100}

# The blocks that are found underground, with the lowest and highest y at which a miner would stand to look for them.
# Caves are full of lava below 11. All other natural blocks lie on the surface.
DEPTHS = {
    **dict.fromkeys(("stone", "granite", "diorite", "andesite", "gravel", "coal_ore", "iron_ore"), (11, 54)),
    "gold_ore": (11, 28),
    "lapis_ore": (13, 17),
    "redstone_ore": (11, 12),
    "diamond_ore": (11, 12),
}

NOTHING = "nothing"  # The item of an empty hand.
_OBTAINABLE = {recipe.item for recipe in RECIPES} | {mining.drop for mining in MINING.values() if mining.drop}
ITEMS = (NOTHING, *sorted(_OBTAINABLE | set(SMELTING.values())))
ITEM_IDS = {name: index for index, name in enumerate(ITEMS)}


def item_id(item: str) -> int:
    if item not in ITEM_IDS:
        raise BlockjudgeError(f"The survival world has no item {item!r}.{did_you_mean(item, ITEMS)}")
    return ITEM_IDS[item]


def fuel_needed(fuel: str, count: int) -> int:
    """Return how many pieces of a fuel it takes to smelt `count` items."""
    return math.ceil(count * SMELTING_TICKS / FUELS[fuel])
