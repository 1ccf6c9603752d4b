"""One episode's terrain, inventory and player, and what each action does to them."""

import math
from collections.abc import Callable

from blockjudge.goals.world.actions import AIM_IDS, AIMS, HEADINGS, Action, Verb
from blockjudge.goals.world.inventory import Inventory, RefusedError
from blockjudge.goals.world.land.blocks import BLOCK_IDS, BLOCKS, LAVA, WATER, Cell
from blockjudge.goals.world.land.sight import in_sight
from blockjudge.goals.world.observation import FULL_BREATH, FULL_HEALTH, Observation, Outcome, Refusal
from blockjudge.goals.world.rules import (
    FUELS,
    FURNACE,
    ITEMS,
    MINING,
    SMELTING,
    SMELTING_TICKS,
    TICKS_A_SECOND,
    fuel_needed,
)
from blockjudge.goals.world.terrain import BUILD_LIMIT, SIDES, Terrain, shifted, within_border

# The game's times, in ticks.
WALK_TICKS, SWIM_TICKS, JUMP_TICKS = 5, 9, 10
PLACE_TICKS = 4
PAUSE_TICKS = 5  # After a block breaks, before the next can be begun.
FALL_TICKS = 5  # For one block. It grows with the square root of the height.
# The game sets no time for these, so they are a quick player's.
QUARTER_TURN_TICKS = 3
CRAFT_TICKS = 20

SAFE_FALL = 3  # Each further block takes one point of health.
LAVA_HARM, LAVA_TICKS = 4, 10
DROWNING_HARM, DROWNING_TICKS = 2, 20
BREATH_A_TICK = 4
HINDRANCE = 5  # Mining is this much slower under water, and again while afloat.
UP, DOWN, UNDERFOOT = (0, 1, 0), (0, -1, 0), (0, 0, 0)
PLACED_AS = {item: BLOCK_IDS[item] for item in ITEMS if item in BLOCK_IDS} | {
    "log": BLOCK_IDS["oak_log"],
    "planks": BLOCK_IDS["oak_planks"],
}


class Game:
    """The state of one episode. Each action is checked, spends its time, and only then changes anything."""

    def __init__(self, seed: int, max_ticks: int) -> None:
        self.seed, self.max_ticks, self.tick = seed, max_ticks, 0
        self.terrain, self.inventory = Terrain(seed), Inventory()
        self.feet, self.facing = self.terrain.spawn(), self.terrain.seed % len(HEADINGS)
        self.health, self.breath = FULL_HEALTH, FULL_BREATH
        self.aim: Cell | None = None  # The offset of the block last worked on, which the picture looks at.
        self._mined = 0
        self._outcome = Outcome(self.inventory.counts.copy())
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
            _RULES[action.verb](self, action)
        except RefusedError as refused:
            self._live(int(self.tick == start))
            self._outcome = Outcome(before - before, refused.refusal, 0, refused.short_of, refused.needed)
        else:
            self._outcome = Outcome(self.inventory.counts - before, Refusal.NONE, self._mined)

    def _wait(self, _: Action) -> None:
        self._spend(TICKS_A_SECOND)

    def _turn(self, action: Action) -> None:
        quarters = min((action.facing - self.facing) % 4, (self.facing - action.facing) % 4)
        self._spend(max(quarters * QUARTER_TURN_TICKS, 1))
        if quarters:
            self.facing, self.aim = action.facing, None
            self.look()

    def _move(self, _: Action) -> None:
        self._go(self._ahead(), WALK_TICKS if self.terrain[self.feet] not in (WATER, LAVA) else SWIM_TICKS)

    def _jump(self, _: Action) -> None:
        if self.terrain[self.head] in (WATER, LAVA):
            self._go(self.head, SWIM_TICKS)
        elif self.terrain.solid(self._ahead()) and not self.terrain.solid(shifted(self.head, UP)):
            self._go(shifted(self._ahead(), UP), JUMP_TICKS)
        else:
            raise RefusedError(Refusal.BLOCKED)

    def _mine(self, action: Action) -> None:
        cell = self._sighted(action)
        block, tool = self.terrain[cell], self.inventory.held
        mining = MINING.get(BLOCKS[block])
        if mining is None:
            raise RefusedError(Refusal.UNBREAKABLE)
        hindrances = (self.terrain[self.head] == WATER) + (not self.terrain.solid(shifted(self.feet, DOWN)))
        self._spend(mining.ticks(tool, HINDRANCE**hindrances) + PAUSE_TICKS)
        if mining.drop and mining.yields_to(tool):
            fewest, most = mining.counts
            self.inventory.add(mining.drop, fewest + (self.terrain.seed + sum(cell)) % (most - fewest + 1))
        self.inventory.wear_tool()
        self.terrain.remove(cell, self.head)
        self._mined, self.aim = block, AIMS[action.aim]
        self._land()

    def _place(self, action: Action) -> None:
        item = self.inventory.held
        if item not in PLACED_AS:
            raise RefusedError(Refusal.NOT_HELD)
        cell, underfoot = self._sighted(action), AIMS[action.aim] == UNDERFOOT
        supported = any(self.terrain.solid(shifted(cell, side)) for side in SIDES)
        if self.terrain.solid(cell) or cell == self.head or not supported or cell[1] >= BUILD_LIMIT:
            raise RefusedError(Refusal.BLOCKED)
        if underfoot and self.terrain.solid(shifted(self.head, UP)):
            raise RefusedError(Refusal.BLOCKED)
        self._spend(JUMP_TICKS if underfoot else PLACE_TICKS)
        self.feet, self.aim = self.head if underfoot else self.feet, AIMS[action.aim]
        self.terrain.put(cell, PLACED_AS[item], self.head)
        self.inventory.add(item, -1)
        self._land()

    def _select(self, action: Action) -> None:
        if action.item and not self.inventory[ITEMS[action.item]]:
            raise RefusedError(Refusal.NOT_HELD)
        self._spend(1)
        self.inventory.hand = action.item

    def _craft(self, action: Action) -> None:
        recipe = self.inventory.recipe_for(ITEMS[action.item], action.count)
        if recipe.station and not self._beside(recipe.station):
            raise RefusedError(Refusal.NO_TABLE)
        self._spend(CRAFT_TICKS)
        for item, each in recipe.ingredients.items():
            self.inventory.add(item, -each * action.count)
        self.inventory.add(recipe.item, recipe.count * action.count)

    def _smelt(self, action: Action) -> None:
        item, fuel, count = ITEMS[action.item], ITEMS[action.fuel], action.count
        if item not in SMELTING:
            raise RefusedError(Refusal.NO_RECIPE)
        if self.inventory[item] < count:
            raise RefusedError(Refusal.NO_INGREDIENTS, action.item, count)
        if not self._beside(FURNACE):
            raise RefusedError(Refusal.NO_FURNACE)
        if fuel not in FUELS:
            raise RefusedError(Refusal.NO_FUEL)
        burnt = fuel_needed(fuel, count)
        if self.inventory[fuel] < (needed := burnt + count * (fuel == item)):
            raise RefusedError(Refusal.NO_FUEL, action.fuel, needed)
        self._spend(CRAFT_TICKS + count * SMELTING_TICKS)
        self.inventory.add(item, -count)
        self.inventory.add(fuel, -burnt)
        self.inventory.add(SMELTING[item], count)

    def _ahead(self) -> Cell:
        east, south = HEADINGS[self.facing]
        return shifted(self.feet, (east, 0, south))

    def _sighted(self, action: Action) -> Cell:
        cell = shifted(self.feet, AIMS[action.aim])
        if not in_sight(self.seen, *cell):
            raise RefusedError(Refusal.OUT_OF_SIGHT)
        return cell

    def _beside(self, station: str) -> bool:
        offsets = self.seen[self.seen[:, 3] == BLOCK_IDS[station], :3] - self.feet
        return any(tuple(offset) in AIM_IDS for offset in offsets.tolist())

    def _go(self, feet: Cell, ticks: int) -> None:
        if self.terrain.solid(feet) or self.terrain.solid(shifted(feet, UP)) or not within_border(feet[0], feet[2]):
            raise RefusedError(Refusal.BLOCKED)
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
            self._live(round(FALL_TICKS * math.sqrt(start - y)))
            self.feet = x, y, z
            if self.terrain[self.feet] != WATER:
                self.health = max(self.health - max(start - y - SAFE_FALL, 0), 0)
        self.look()

    def _spend(self, ticks: int) -> None:
        finish = self.tick + ticks
        self._live(ticks)
        if self.tick < finish or not self.health:
            raise RefusedError(Refusal.NO_TIME)

    def _live(self, ticks: int) -> None:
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
            harm = DROWNING_HARM * drowning + LAVA_HARM * (burning and self.tick % LAVA_TICKS == 0)
            self.health, self.breath = max(self.health - harm, 0), max(self.breath - submerged, 0)


_RULES: dict[int, Callable[[Game, Action], None]] = {
    Verb.WAIT: Game._wait,
    Verb.MOVE: Game._move,
    Verb.TURN: Game._turn,
    Verb.JUMP: Game._jump,
    Verb.MINE: Game._mine,
    Verb.PLACE: Game._place,
    Verb.SELECT: Game._select,
    Verb.CRAFT: Game._craft,
    Verb.SMELT: Game._smelt,
}
