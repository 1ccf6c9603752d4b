"""The scripted controller: what to do for each kind of sub-goal."""

from blockjudge.goals.controller import digging
from blockjudge.goals.controller.block_map import BlockMap, mask_of
from blockjudge.goals.controller.navigation import Explorer, Seeker, nearest_in_reach
from blockjudge.goals.controller.pathfinding import supported
from blockjudge.goals.controller.protocol import Finished, Stuck, StuckReason, SubGoal
from blockjudge.goals.world import Action, Observation, RefusalReason, actions
from blockjudge.goals.world.blocks import AIR, BLOCK_IDS, LAVA, WATER, Cell
from blockjudge.goals.world.rules import FURNACE, ITEM_IDS, MINING, TABLE
from blockjudge.goals.world.sight import in_sight
from blockjudge.goals.world.terrain import shifted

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
        if isinstance(action, Stuck) or subgoal.station is None or nearest_in_reach(self._seeker.wanted, observation):
            return action
        return self._pick_up_station(observation) or self._reach_station(subgoal.station, observation)

    def _mine(self, subgoal: SubGoal, observation: Observation) -> Action | Stuck:
        if subgoal.tool and not observation.holds(subgoal.tool):
            return Stuck(StuckReason.NO_TOOL, subgoal.tool)
        if source := nearest_in_reach(self._seeker.wanted, observation):
            self._target = None if self._station else source
            return digging.mine_with(source, subgoal.tool, observation)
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
        if cell and digging.offset(cell, observation) in actions.AIM_IDS and in_sight(observation.seen, *cell):
            block = self._map[cell]
            if block == BLOCK_IDS[TABLE] or (block == BLOCK_IDS[FURNACE] and digging.digging_tool(block, observation)):
                return digging.dig(cell, block, observation)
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
