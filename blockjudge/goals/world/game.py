"""One episode's player and inventory, and what each action does to them."""

import math
from collections.abc import Callable

import numpy as np

from blockjudge.goals.world import rules
from blockjudge.goals.world.actions import AIM_IDS, AIMS, HEADINGS, Action, ActionType
from blockjudge.goals.world.blocks import BLOCK_IDS, BLOCKS, LAVA, WATER, Cell
from blockjudge.goals.world.observation import FULL_BREATH, FULL_HEALTH, ActionOutcome, Observation, RefusalReason
from blockjudge.goals.world.rules import ITEM_IDS, ITEMS, CraftingRecipe
from blockjudge.goals.world.sight import in_sight
from blockjudge.goals.world.terrain import BUILD_LIMIT, SIDES, Terrain, shifted, within_border

_RECIPES_OF = {item: [recipe for recipe in rules.RECIPES if recipe.item == item] for item in ITEMS}

# The game's times, in ticks.
WALK_TICKS, SWIM_TICKS, JUMP_TICKS = 5, 9, 10
PLACE_TICKS = 4
PAUSE_TICKS = 5  # After a block breaks, before the next can be started.
FALL_TICKS = 5  # For one block. It grows with the square root of the height.
# The game sets no time for these, so they are a quick player's.
QUARTER_TURN_TICKS = 3
CRAFT_TICKS = 20

SAFE_FALL = 3  # Each further block takes one point of health.
LAVA_DAMAGE, LAVA_TICKS = 4, 10
DROWNING_DAMAGE, DROWNING_TICKS = 2, 20
BREATH_A_TICK = 4
MINING_PENALTY = 5  # Mining is this many times slower under water, and again without a floor.
UP, DOWN, UNDERFOOT = (0, 1, 0), (0, -1, 0), (0, 0, 0)
PLACED_AS = {item: BLOCK_IDS[item] for item in ITEMS if item in BLOCK_IDS} | {
    "log": BLOCK_IDS["oak_log"],
    "planks": BLOCK_IDS["oak_planks"],
}


class RefusedError(Exception):
    """Ends an action before it has changed anything."""

    def __init__(self, refusal: RefusalReason, short_of: int = 0, needed: int = 0) -> None:
        self.refusal, self.short_of, self.needed = refusal, short_of, needed


class Inventory:
    def __init__(self) -> None:
        self.counts = np.zeros(len(ITEMS), np.int32)
        self.wear = np.zeros(len(ITEMS), np.int32)
        self.hand = 0

    def __getitem__(self, item: str) -> int:
        return self.counts.item(ITEM_IDS[item])

    @property
    def held(self) -> str | None:
        return ITEMS[self.hand] if self.hand else None

    def add(self, item: str, count: int) -> None:
        self.counts[ITEM_IDS[item]] += count
        if not self.counts.item(self.hand):
            self.hand = 0

    def wear_tool(self) -> None:
        """Wear the held tool by one block. A sword wears twice as fast."""
        tool = self.held
        if tool in rules.DURABILITY:
            self.wear[self.hand] += 2 if tool.endswith("_sword") else 1
            if self.wear[self.hand] >= rules.DURABILITY[tool]:
                self.wear[self.hand] = 0
                self.add(tool, -1)

    def recipe_for(self, item: str, times: int) -> CraftingRecipe:
        """Return the first recipe whose ingredients are all held, or refuse the action."""
        if not (recipes := _RECIPES_OF[item]):
            raise RefusedError(RefusalReason.NO_RECIPE)
        shortages = [self._shortages(recipe, times) for recipe in recipes]
        if all(shortages):
            raise RefusedError(RefusalReason.NO_INGREDIENTS, *min(shortages, key=len)[0])
        return recipes[shortages.index([])]

    def _shortages(self, recipe: CraftingRecipe, times: int) -> list[tuple[int, int]]:
        needed = {item: each * times for item, each in recipe.ingredients.items()}
        return [(ITEM_IDS[item], count) for item, count in needed.items() if self[item] < count]


class GameState:
    """The state of one episode. Each action is checked, spends its time, and only then changes anything."""

    def __init__(self, seed: int, max_ticks: int) -> None:
        self.seed, self.max_ticks, self.tick = seed, max_ticks, 0
        self.terrain, self.inventory = Terrain(seed), Inventory()
        self.feet, self.facing = self.terrain.spawn(), self.terrain.seed % len(HEADINGS)
        self.health, self.breath = FULL_HEALTH, FULL_BREATH
        self.aim: Cell | None = None  # The offset of the block last worked on, which the picture looks at.
        self._mined = 0
        self._outcome = ActionOutcome(self.inventory.counts.copy())
        self.look()

    @property
    def head(self) -> Cell:
        return shifted(self.feet, UP)

    def look(self) -> None:
        self.seen, self.underground = self.terrain.look(self.head, HEADINGS[self.facing])

    def observe(self) -> Observation:
        body = self.feet, self.facing, int(self.underground), self.health, self.breath
        carried = self.inventory.counts.copy(), self.inventory.wear.copy(), self.inventory.hand
        return Observation(self.seen.copy(), *body, *carried, self.tick, self._outcome)

    def play(self, action: Action) -> None:
        before, start, self._mined = self.inventory.counts.copy(), self.tick, 0
        try:
            _HANDLERS[action.verb](self, action)
        except RefusedError as refused:
            self._pass_time(int(self.tick == start))
            self._outcome = ActionOutcome(before - before, refused.refusal, 0, refused.short_of, refused.needed)
        else:
            self._outcome = ActionOutcome(self.inventory.counts - before, RefusalReason.NONE, self._mined)

    def _wait(self, _: Action) -> None:
        self._spend(rules.TICKS_A_SECOND)

    def _turn(self, action: Action) -> None:
        quarters = min((action.facing - self.facing) % 4, (self.facing - action.facing) % 4)
        self._spend(max(quarters * QUARTER_TURN_TICKS, 1))
        if quarters:
            self.facing, self.aim = action.facing, None
            self.look()

    def _move(self, _: Action) -> None:
        self._move_to(self._ahead(), WALK_TICKS if self.terrain[self.feet] not in (WATER, LAVA) else SWIM_TICKS)

    def _jump(self, _: Action) -> None:
        if self.terrain[self.head] in (WATER, LAVA):
            self._move_to(self.head, SWIM_TICKS)
        elif self.terrain.solid(self._ahead()) and not self.terrain.solid(shifted(self.head, UP)):
            self._move_to(shifted(self._ahead(), UP), JUMP_TICKS)
        else:
            raise RefusedError(RefusalReason.BLOCKED)

    def _mine(self, action: Action) -> None:
        cell = self._visible_target(action)
        block, tool = self.terrain[cell], self.inventory.held
        mining = rules.MINING.get(BLOCKS[block])
        if mining is None:
            raise RefusedError(RefusalReason.UNBREAKABLE)
        penalties = (self.terrain[self.head] == WATER) + (not self.terrain.solid(shifted(self.feet, DOWN)))
        self._spend(mining.ticks(tool, MINING_PENALTY**penalties) + PAUSE_TICKS)
        if mining.drop and mining.drops_with(tool):
            fewest, most = mining.counts
            self.inventory.add(mining.drop, fewest + (self.terrain.seed + sum(cell)) % (most - fewest + 1))
        self.inventory.wear_tool()
        self.terrain.remove(cell, self.head)
        self._mined, self.aim = block, AIMS[action.aim]
        self._land()

    def _place(self, action: Action) -> None:
        item = self.inventory.held
        if item not in PLACED_AS:
            raise RefusedError(RefusalReason.NOT_HELD)
        cell, underfoot = self._visible_target(action), AIMS[action.aim] == UNDERFOOT
        supported = any(self.terrain.solid(shifted(cell, side)) for side in SIDES)
        if self.terrain.solid(cell) or cell == self.head or not supported or cell[1] >= BUILD_LIMIT:
            raise RefusedError(RefusalReason.BLOCKED)
        if underfoot and self.terrain.solid(shifted(self.head, UP)):
            raise RefusedError(RefusalReason.BLOCKED)
        self._spend(JUMP_TICKS if underfoot else PLACE_TICKS)
        self.feet, self.aim = self.head if underfoot else self.feet, AIMS[action.aim]
        self.terrain.put(cell, PLACED_AS[item], self.head)
        self.inventory.add(item, -1)
        self._land()

    def _select(self, action: Action) -> None:
        if action.item and not self.inventory[ITEMS[action.item]]:
            raise RefusedError(RefusalReason.NOT_HELD)
        self._spend(1)
        self.inventory.hand = action.item

    def _craft(self, action: Action) -> None:
        recipe = self.inventory.recipe_for(ITEMS[action.item], action.count)
        if recipe.station and not self._beside(recipe.station):
            raise RefusedError(RefusalReason.NO_TABLE)
        self._spend(CRAFT_TICKS)
        for item, each in recipe.ingredients.items():
            self.inventory.add(item, -each * action.count)
        self.inventory.add(recipe.item, recipe.count * action.count)

    def _smelt(self, action: Action) -> None:
        item, fuel, count = ITEMS[action.item], ITEMS[action.fuel], action.count
        if item not in rules.SMELTING:
            raise RefusedError(RefusalReason.NO_RECIPE)
        if self.inventory[item] < count:
            raise RefusedError(RefusalReason.NO_INGREDIENTS, action.item, count)
        if not self._beside(rules.FURNACE):
            raise RefusedError(RefusalReason.NO_FURNACE)
        if fuel not in rules.FUELS:
            raise RefusedError(RefusalReason.NO_FUEL)
        burnt = rules.fuel_needed(fuel, count)
        if self.inventory[fuel] < (needed := burnt + count * (fuel == item)):
            raise RefusedError(RefusalReason.NO_FUEL, action.fuel, needed)
        self._spend(CRAFT_TICKS + count * rules.SMELTING_TICKS)
        self.inventory.add(item, -count)
        self.inventory.add(fuel, -burnt)
        self.inventory.add(rules.SMELTING[item], count)

    def _ahead(self) -> Cell:
        east, south = HEADINGS[self.facing]
        return shifted(self.feet, (east, 0, south))

    def _visible_target(self, action: Action) -> Cell:
        cell = shifted(self.feet, AIMS[action.aim])
        if not in_sight(self.seen, *cell):
            raise RefusedError(RefusalReason.OUT_OF_SIGHT)
        return cell

    def _beside(self, station: str) -> bool:
        offsets = self.seen[self.seen[:, 3] == BLOCK_IDS[station], :3] - self.feet
        return any(tuple(offset) in AIM_IDS for offset in offsets.tolist())

    def _move_to(self, feet: Cell, ticks: int) -> None:
        if self.terrain.solid(feet) or self.terrain.solid(shifted(feet, UP)) or not within_border(feet[0], feet[2]):
            raise RefusedError(RefusalReason.BLOCKED)
        self._spend(ticks)
        self.feet, self.aim = feet, None
        self._land()

    def _land(self) -> None:
        """Fall until the feet are on a block or in a fluid, and update what is seen."""
        x, start, z = self.feet
        y = start
        while self.terrain[x, y, z] not in (WATER, LAVA) and not self.terrain.solid((x, y - 1, z)):
            y -= 1
        if y < start:
            self._pass_time(round(FALL_TICKS * math.sqrt(start - y)))
            self.feet = x, y, z
            if self.terrain[self.feet] != WATER:
                self.health = max(self.health - max(start - y - SAFE_FALL, 0), 0)
        self.look()

    def _spend(self, ticks: int) -> None:
        finish = self.tick + ticks
        self._pass_time(ticks)
        if self.tick < finish or not self.health:
            raise RefusedError(RefusalReason.NO_TIME)

    def _pass_time(self, ticks: int) -> None:
        """Advance the clock, at most to the end of the episode, with any damage from drowning or lava."""
        finish = min(self.tick + ticks, self.max_ticks)
        submerged = self.terrain[self.head] == WATER
        burning = LAVA in (self.terrain[self.feet], self.terrain[self.head])
        if not submerged:
            self.breath = min(self.breath + BREATH_A_TICK * ticks, FULL_BREATH)
        if not submerged and not burning:
            self.tick = finish
        while self.tick < finish and self.health:
            self.tick += 1
            drowning = submerged and not self.breath and self.tick % DROWNING_TICKS == 0
            damage = DROWNING_DAMAGE * drowning + LAVA_DAMAGE * (burning and self.tick % LAVA_TICKS == 0)
            self.health, self.breath = max(self.health - damage, 0), max(self.breath - submerged, 0)


_HANDLERS: dict[int, Callable[[GameState, Action], None]] = {
    ActionType.WAIT: GameState._wait,
    ActionType.MOVE: GameState._move,
    ActionType.TURN: GameState._turn,
    ActionType.JUMP: GameState._jump,
    ActionType.MINE: GameState._mine,
    ActionType.PLACE: GameState._place,
    ActionType.SELECT: GameState._select,
    ActionType.CRAFT: GameState._craft,
    ActionType.SMELT: GameState._smelt,
}
