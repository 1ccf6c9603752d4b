"""The action controller, which turns a sub-goal and an observation into the next action."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, Protocol

from blockjudge.goals.controller import navigation
from blockjudge.goals.controller.navigation import Explorer, Seeker
from blockjudge.goals.controller.pathfinding import BlockMap, mask_of, supported
from blockjudge.goals.world import Action, Observation, RefusalReason, actions
from blockjudge.goals.world.blocks import AIR, BLOCK_IDS, LAVA, WATER, Cell
from blockjudge.goals.world.rules import FURNACE, ITEM_IDS, MINING, TABLE
from blockjudge.goals.world.sight import in_sight
from blockjudge.goals.world.terrain import shifted


@dataclass(frozen=True)
class SubGoal:
    """A request to hold `count` of `item` in all, with everything that the controller is told about how.

    SubGoal("mine", "log", 3, sources=("oak_log", "birch_log", "spruce_log"))
    SubGoal("mine", "iron_ore", 3, sources=("iron_ore",), tool="stone_pickaxe", depth=(11, 54))
    SubGoal("craft", "stone_pickaxe", 1, station="crafting_table")
    SubGoal("smelt", "iron_ingot", 3, ingredients=(("iron_ore", 3),), station="furnace", fuel="planks")
    """

    verb: Literal["mine", "craft", "smelt"]
    item: str
    count: int = 1
    sources: tuple[str, ...] = ()  # The blocks to mine.
    tool: str | None = None  # What to mine them with. None is a bare hand.
    depth: tuple[int, int] | None = None  # The lowest and highest y at which to look. None is the surface.
    ingredients: tuple[tuple[str, int], ...] = ()  # The first is what goes into a furnace. Crafting reads none.
    station: str | None = None  # Put down from the inventory, used, and taken up again.
    fuel: str | None = None

    def __str__(self) -> str:
        return f"{self.verb} {self.count} {self.item}"

    def met(self, observation: Observation) -> bool:
        return observation.holds(self.item) >= self.count


class StuckReason(StrEnum):
    NO_TOOL = "no tool"  # The sub-goal's tool is not in the inventory, or has broken.
    NO_DROP = "no drop"  # A source was mined, and did not give the item.
    NO_SOURCE = "no source"  # The sub-goal names no block that exists.
    NO_INGREDIENTS = "no ingredients"
    NO_STATION = "no station"
    NO_FUEL = "no fuel"
    NO_RECIPE = "no recipe"
    NO_WAY = "no way"  # There is nowhere safe to go or to dig.


@dataclass(frozen=True)
class Stuck:
    """The controller cannot go on. Given the same sub-goal again, it tries afresh."""

    reason: StuckReason
    item: str | None = None  # What is missing, where that is known.

    def __str__(self) -> str:
        return f"{self.reason}: {self.item}" if self.item else str(self.reason)


@dataclass(frozen=True)
class Finished:
    """The sub-goal is met, and any station is back in the inventory."""


class Controller(Protocol):
    """Carries out sub-goals for one episode. It must be shown every observation, in order."""

    def act(self, subgoal: SubGoal, observation: Observation) -> Action | Finished | Stuck:
        """Return the next action. After Finished or Stuck no time has passed: call again with the same observation.

        The sub-goal may change at any call. A search that finds nothing goes on for ever, and is never Stuck.
        """


# Where a station may be put, the nearest first.
_NEARBY_AIMS = [aim for aim in actions.AIMS if 0 < abs(aim[0]) + abs(aim[2]) <= 2]
_STATION_OFFSETS = sorted(_NEARBY_AIMS, key=lambda aim: sum(map(abs, aim)))
_STUCK_REASONS: dict[int, tuple[StuckReason, str | None]] = {
    RefusalReason.NO_RECIPE: (StuckReason.NO_RECIPE, None),
    RefusalReason.NO_INGREDIENTS: (StuckReason.NO_INGREDIENTS, None),
    RefusalReason.NO_FUEL: (StuckReason.NO_FUEL, None),
    RefusalReason.NO_TABLE: (StuckReason.NO_STATION, TABLE),
    RefusalReason.NO_FURNACE: (StuckReason.NO_STATION, FURNACE),
}


class ScriptedController:
    """A rule-based controller for one episode. It works from observations alone, and knows no recipe."""

    def __init__(self) -> None:
        self._map = BlockMap()
        self._explorer = Explorer(self._map)
        self._seeker = Seeker(self._map, mask_of(()))
        self._subgoal: SubGoal | None = None
        self._stuck: Stuck | None = None
        self._target: Cell | None = None  # The source at which the last action was aimed.
        self._yield = 0  # How many one crafting makes, once that has been seen.
        self._station: Cell | None = None  # The one that was put down, and is to be taken up again.
        self._turns = 0  # Made in looking for room to put it.

    def act(self, subgoal: SubGoal, observation: Observation) -> Action | Finished | Stuck:
        is_new = self._map.note(observation)
        if subgoal is not self._subgoal and subgoal != self._subgoal:
            self._begin(subgoal)
        elif is_new:
            self._read_outcome(subgoal, observation)
        self._subgoal, self._target = subgoal, None
        answer = self._stuck or self._swim_up(observation) or self._pursue(subgoal, observation)
        if isinstance(answer, Action):
            return answer if subgoal.station else self._pick_up_station(observation) or answer
        # The station comes first, so that a planner finds all that the player owns in the inventory.
        if action := self._pick_up_station(observation):
            self._stuck = answer if isinstance(answer, Stuck) else None
            return action
        self._subgoal = None
        return answer

    def _begin(self, subgoal: SubGoal) -> None:
        sought = subgoal.sources if subgoal.verb == "mine" else (subgoal.station,)
        self._seeker = Seeker(self._map, mask_of(tuple(block for block in sought if block in MINING)))
        self._explorer.interrupt()
        self._stuck, self._yield, self._turns = None, 0, 0

    def _read_outcome(self, subgoal: SubGoal, observation: Observation) -> None:
        """Update the sub-goal's state from the outcome of the last action."""
        outcome = observation.outcome
        if outcome.refusal in _STUCK_REASONS:
            reason, item = _STUCK_REASONS[outcome.refusal]
            self._stuck = Stuck(reason, next(iter(outcome.lacking), item))
        elif self._target and outcome.mined:
            if subgoal.item not in outcome.gained:
                self._stuck = Stuck(StuckReason.NO_DROP, subgoal.item)
            elif outcome.mined.endswith("_ore") and not subgoal.met(observation):
                self._map.guess_vein(self._target, outcome.block)
        elif subgoal.verb == "craft" and not self._yield and not outcome.block:
            self._yield = outcome.gained.get(subgoal.item, 0)

    def _swim_up(self, observation: Observation) -> Action | None:
        x, y, z = observation.position
        return actions.JUMP if self._map[x, y + 1, z] == WATER and self._map[x, y + 2, z] < LAVA else None

    def _pursue(self, subgoal: SubGoal, observation: Observation) -> Action | Finished | Stuck:
        if subgoal.met(observation):
            return Finished()
        if subgoal.verb == "mine":
            return self._mine(subgoal, observation)
        action = self._craft(subgoal, observation) if subgoal.verb == "craft" else _smelt(subgoal, observation)
        if (
            isinstance(action, Stuck)
            or subgoal.station is None
            or navigation.nearest_in_reach(self._seeker.wanted, observation)
        ):
            return action
        return self._pick_up_station(observation) or self._reach_station(subgoal.station, observation)

    def _mine(self, subgoal: SubGoal, observation: Observation) -> Action | Stuck:
        if subgoal.tool and not observation.holds(subgoal.tool):
            return Stuck(StuckReason.NO_TOOL, subgoal.tool)
        if source := navigation.nearest_in_reach(self._seeker.wanted, observation):
            self._target = None if self._station else source
            return navigation.mine_with(source, subgoal.tool, observation)
        if action := self._seeker.step(observation):
            self._explorer.interrupt()
            return action
        if not any(source in MINING for source in subgoal.sources):
            return Stuck(StuckReason.NO_SOURCE, subgoal.item)
        return self._explorer.step(subgoal.depth, observation) or Stuck(StuckReason.NO_WAY)

    def _craft(self, subgoal: SubGoal, observation: Observation) -> Action | Stuck:
        """Craft once to learn the recipe's yield, and then as often as is needed."""
        if subgoal.item not in ITEM_IDS:
            return Stuck(StuckReason.NO_RECIPE, subgoal.item)
        times = -(-_shortfall(subgoal, observation) // self._yield) if self._yield else 1
        return actions.craft(subgoal.item, times)

    def _reach_station(self, station: str, observation: Observation) -> Action | Stuck:
        if station not in (TABLE, FURNACE) or not observation.holds(station):
            return self._seeker.step(observation) or Stuck(StuckReason.NO_STATION, station)
        if observation.held != station:
            return actions.select(station)
        for aim in _STATION_OFFSETS:
            if self._has_room(cell := shifted(observation.position, aim), observation):
                self._station, self._turns = cell, 0
                return actions.place(aim)
        if self._turns < len(actions.HEADINGS):
            self._turns += 1
            return actions.turn((observation.facing + 1) % len(actions.HEADINGS))
        return self._explorer.step(None, observation) or Stuck(StuckReason.NO_WAY)

    def _has_room(self, cell: Cell, observation: Observation) -> bool:
        return self._map[cell] == AIR and supported(self._map.known, *cell) and in_sight(observation.seen, *cell)

    def _pick_up_station(self, observation: Observation) -> Action | None:
        """Mine the station that was put down. A furnace that there is no pickaxe for is left where it is."""
        cell = self._station
        if cell and navigation.offset(cell, observation) in actions.AIM_IDS and in_sight(observation.seen, *cell):
            block = self._map[cell]
            if block == BLOCK_IDS[TABLE] or (
                block == BLOCK_IDS[FURNACE] and navigation.digging_tool(block, observation)
            ):
                return navigation.dig(cell, block, observation)
        self._station = None
        return None


def _smelt(subgoal: SubGoal, observation: Observation) -> Action | Stuck:
    if not subgoal.ingredients or subgoal.ingredients[0][0] not in ITEM_IDS:
        return Stuck(StuckReason.NO_RECIPE, subgoal.item)
    if subgoal.fuel is None or not observation.holds(subgoal.fuel):
        return Stuck(StuckReason.NO_FUEL, subgoal.fuel)
    return actions.smelt(subgoal.ingredients[0][0], subgoal.fuel, _shortfall(subgoal, observation))


def _shortfall(subgoal: SubGoal, observation: Observation) -> int:
    return min(subgoal.count - observation.holds(subgoal.item), actions.STACK_SIZE)
