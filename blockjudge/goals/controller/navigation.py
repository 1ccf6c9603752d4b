"""Move the player, digging and bridging as needed: to one place, up to a remembered block, or into new land."""

from collections import Counter
from enum import Enum, auto
from functools import cache

import numpy as np

from blockjudge.goals.controller import pathfinding
from blockjudge.goals.controller.pathfinding import NEVER, WALK, BlockMap, BlockMask, Costs, Goal
from blockjudge.goals.world import BLOCKS, Action, Observation, actions
from blockjudge.goals.world.actions import HEADINGS
from blockjudge.goals.world.blocks import AIR, BEDROCK, HEIGHT, LAVA, STONE, UNKNOWN, WATER, Cell
from blockjudge.goals.world.game import PAUSE_TICKS
from blockjudge.goals.world.rules import DURABILITY, ITEM_IDS, MINING
from blockjudge.goals.world.sight import in_sight
from blockjudge.goals.world.terrain import within_border

_DIGGING_TOOLS = [tool for tool in DURABILITY if not tool.endswith("_sword")]
_FILLERS = ("dirt", "granite", "diorite", "andesite", "cobblestone")  # To bridge with, the least useful first.
BRIDGING = 25  # Ticks. More than it takes, so that a short way round is preferred to spending blocks.
_DIGGING_IDS = np.array([ITEM_IDS[tool] for tool in _DIGGING_TOOLS])


def offset(cell: Cell, observation: Observation) -> Cell:
    x, y, z = observation.position
    return cell[0] - x, cell[1] - y, cell[2] - z


def mine_with(cell: Cell, tool: str | None, observation: Observation) -> Action:
    return actions.mine(offset(cell, observation)) if observation.held == tool else actions.select(tool)


def dig(cell: Cell, block: int, observation: Observation) -> Action:
    """Mine a block that is in the way, with the tool that `digging_tool` chooses."""
    return mine_with(cell, digging_tool(block, observation), observation)


def digging_tool(block: int, observation: Observation) -> str | None:
    return _choose_tool(block, observation.counts[_DIGGING_IDS].tobytes())


def digging_costs(observation: Observation) -> Costs:
    return _costs(observation.counts[_DIGGING_IDS].tobytes(), _filler(observation) is not None)


def bridge(cell: Cell, observation: Observation) -> Action:
    item = _filler(observation)
    return actions.place(offset(cell, observation)) if observation.held == item else actions.select(item)


def _filler(observation: Observation) -> str | None:
    return next(filter(observation.holds, _FILLERS), None)


@cache
def _choose_tool(block: int, counts: bytes) -> str | None:
    """Choose the slowest tool that beats a bare hand, to spare the good ones. Ore gets the fastest."""
    speeds = MINING[BLOCKS[block]].speeds
    held = [tool for tool, count in zip(_DIGGING_TOOLS, np.frombuffer(counts, np.int32), strict=True) if count]
    pick = max if BLOCKS[block].endswith("_ore") else min
    return pick((tool for tool in held if tool in speeds), key=speeds.__getitem__, default=None)


@cache
def _costs(counts: bytes, can_bridge: bool) -> Costs:
    costs = np.full(len(BLOCKS), NEVER)
    for block, name in enumerate(BLOCKS):
        if name in MINING:
            costs[block] = MINING[name].ticks(_choose_tool(block, counts)) + PAUSE_TICKS
    costs[UNKNOWN], costs[AIR] = costs[STONE], BRIDGING if can_bridge else NEVER
    return costs


MAX_REPLANS = 12  # After this many routes have failed, the destination is abandoned.
NEAR = 8  # Further than this, a route through seen cells is preferred to digging.
# Cells that one search may expand: through seen cells only, and through any.
SEEN_BUDGET, DIGGING_BUDGET = 20_000, 600
LIGHT_DIGGING = 25  # Ticks a block: leaves and earth by hand, or stone with a good pickaxe.
LOW_GREED = 8  # The greed of a search that finds nearly the quickest route.
MAX_TARGETS_TRIED = 8  # For one action. There may be thousands, all out of reach.

Depth = tuple[int, int] | None

LEG = 8  # The heading is chosen again after this many blocks.
DEPTH_TOLERANCE = 4  # Further than this from the right depth, it goes back to where it last was at that depth.
# The stretch ahead that shows whether a heading is unexplored. Outdoors it lies just beyond the range of sight.
TUNNEL_AHEAD, OUTDOORS_AHEAD = (2, 10), (26, 34)
STRAIGHT_BONUS = 0.2  # On the scale on which a wholly unseen heading scores 1.
MAX_TUNNEL_RANGE = 40  # Tunnels bend back at this distance from the stairs, so that the way home stays short.
RANGE_PENALTY = 0.3
REGION = 4  # Legs that end in one cube of this side count as the same leg, tried again.
CLIMB_OUT = 3  # On each leg, where it wants the surface and is in a cave or a pit.
MAX_LEGS_TRIED = 12  # For one action.


def beside(cell: Cell) -> Goal:
    """Return the goal of standing next to a block, with it from one below the feet to two above the head."""
    return cell[0], cell[2], 1, cell[1] - 3, cell[1] + 1


def at(cell: Cell) -> Goal:
    return cell[0], cell[2], 0, cell[1], cell[1]


def arrived(goal: Goal, feet: Cell) -> bool:
    return abs(feet[0] - goal[0]) + abs(feet[2] - goal[1]) == goal[2] and goal[3] <= feet[1] <= goal[4]


def face(cell: Cell, observation: Observation) -> Action | None:
    """Return the turn towards a block in the next column, or None if it is faced already."""
    east, _, south = offset(cell, observation)
    facing = HEADINGS.index((east, south))
    return None if facing == observation.facing else actions.turn(facing)


class TravelMode(Enum):
    DIRECT = auto()  # To a place that has been seen, by the quickest way.
    TUNNEL = auto()  # Into the unseen, where any way forward will do.
    SURFACE = auto()  # Into the unseen, with only light digging.


class Navigator:
    """Plans a route to one place, walks or digs each step, and replans when the terrain is not as assumed."""

    def __init__(self, block_map: BlockMap, goal: Goal, mode: TravelMode = TravelMode.DIRECT) -> None:
        self.goal, self._map, self._mode = goal, block_map, mode
        self._route: list[Cell] = []  # From the end back to where the player is.
        self._plans = 0

    def step(self, observation: Observation) -> Action | None:
        """Return the next action, or None on arrival or if there is no route."""
        feet, costs = observation.position, digging_costs(observation)
        if self._mode is TravelMode.SURFACE:
            costs = np.where(costs > LIGHT_DIGGING, NEVER, costs)
            costs[UNKNOWN] = LIGHT_DIGGING
        if self._route[-2:-1] == [feet]:
            self._route.pop()
        while not arrived(self.goal, feet):
            on_course = len(self._route) > 1 and self._route[-1] == feet
            if on_course and (action := self._advance(self._route[-2], costs, observation)):
                return action
            self._plans += 1
            self._route = self._plan(costs, observation) if self._plans <= MAX_REPLANS else []
            if len(self._route) < 2:
                break
        return None

    def _plan(self, costs: Costs, observation: Observation) -> list[Cell]:
        feet = observation.position
        distance = abs(feet[0] - self.goal[0]) + abs(feet[1] - self.goal[3]) + abs(feet[2] - self.goal[1])
        far = distance > NEAR and self._mode is TravelMode.DIRECT
        if far:
            only_seen = costs.copy()
            only_seen[UNKNOWN] = NEVER
            route = self._search(only_seen, feet, LOW_GREED, SEEN_BUDGET)
            if len(route) > 1 and (arrived(self.goal, route[0]) or self._plans == 1):
                return route
        tunnelling = self._mode is TravelMode.TUNNEL or (far and observation.underground)
        greed = 2 * costs.item(UNKNOWN) + WALK if tunnelling else 2 * LOW_GREED
        return self._search(costs, feet, greed, DIGGING_BUDGET)

    def _search(self, costs: Costs, feet: Cell, greed: int, budget: int) -> list[Cell]:
        return list(map(tuple, pathfinding.find_route(self._map.known, costs, feet, self.goal, greed, budget).tolist()))

    def _advance(self, to: Cell, costs: Costs, observation: Observation) -> Action | None:
        """Return the next action of one step, or None if what has now been seen rules the step out."""
        x, y, z = feet = observation.position
        if pathfinding.step_cost(self._map.known, costs, feet, to) >= NEVER:
            return None
        if turn := face(to, observation):
            return turn
        climbing = to[1] > y
        levels = (y + 1, y + 2) if climbing else range(y + 1, to[1] - 1, -1)
        for cell in [(x, y + 2, z)] * climbing + [(to[0], level, to[2]) for level in levels]:
            if self._map[cell] > LAVA:
                return dig(cell, self._map[cell], observation) if in_sight(observation.seen, *cell) else None
        floor = to[0], to[1] - 1, to[2]
        if AIR <= self._map[floor] <= LAVA and self._map[to] != WATER:
            return bridge(floor, observation) if in_sight(observation.seen, *floor) else None
        return actions.JUMP if climbing else actions.MOVE


def nearest_in_reach(wanted: BlockMask, observation: Observation) -> Cell | None:
    row = pathfinding.within_reach(observation.seen, wanted, observation.position)
    return None if row < 0 else tuple(observation.seen[row, :3].tolist())


class Seeker:
    """Approaches the nearest remembered block of the wanted kinds, until one is in sight and within reach."""

    def __init__(self, block_map: BlockMap, wanted: BlockMask) -> None:
        self._map, self.wanted = block_map, wanted
        self._target: Cell | None = None
        self._navigator: Navigator | None = None
        self._searched = False

    def step(self, observation: Observation) -> Action | None:
        """Return the next action, or None if no wanted block is remembered or reachable."""
        gone = self._target and not self.wanted[self._map[self._target]]
        if gone or not self._searched or self._map.has_new_sighting(self.wanted, observation.position):
            self._choose(observation)
        for _ in range(MAX_TARGETS_TRIED):
            if not self._target or not self._navigator:
                break
            if action := self._navigator.step(observation) or self._uncover(self._target, observation):
                return action
            self._map.give_up_on(self._target)
            self._choose(observation)
        return None

    def _choose(self, observation: Observation) -> None:
        target = self._map.nearest(self.wanted, observation.position)
        if target and target != self._target:
            self._navigator = Navigator(self._map, beside(target))
        self._target, self._searched = target, True

    def _uncover(self, target: Cell, observation: Observation) -> Action | None:
        """Face the target from beside it, and dig away what hides it."""
        if not arrived(beside(target), observation.position):
            return None
        head = observation.position[1] + 1
        way = 1 if target[1] > head else -1
        column = [(target[0], level, target[2]) for level in range(head, target[1], way)]
        cover = next((cell for cell in column if self._map[cell] > BEDROCK), None)
        if turn := face(target, observation):
            return turn
        if cover and in_sight(observation.seen, *cover):
            return dig(cover, self._map[cover], observation)
        return None


class Explorer:
    """Searches for blocks that have not been seen: over the surface, or down stairs and along tunnels."""

    def __init__(self, block_map: BlockMap) -> None:
        self._map = block_map
        self._navigator: Navigator | None = None
        self._tries: Counter[Cell] = Counter()
        self._heading: int | None = None
        self._failed_returns: set[Cell] = set()
        self._returning: Cell | None = None

    def interrupt(self) -> None:
        self._navigator = self._returning = None

    def step(self, depth: Depth, observation: Observation) -> Action | None:
        """Return the next action, or None if no direction is open."""
        for _ in range(MAX_LEGS_TRIED):
            if self._navigator and (action := self._navigator.step(observation)):
                return action
            if self._returning and self._returning != observation.position:
                self._failed_returns.add(self._returning)
            self._returning = back = self._return_point(depth, observation)
            self._navigator = Navigator(self._map, at(back)) if back else self._next_leg(depth, observation)
        return None

    def _return_point(self, depth: Depth, observation: Observation) -> Cell | None:
        """Return where the player last stood at this depth, if that is now far above or below."""
        y = observation.position[1]
        if depth is None:
            place = self._map.last_outdoors
        elif depth[0] - DEPTH_TOLERANCE <= y <= depth[1] + DEPTH_TOLERANCE:
            return None
        else:
            place = next((place for place in reversed(self._map.trail) if depth[0] <= place[1] <= depth[1]), None)
        return place if place and abs(place[1] - y) > DEPTH_TOLERANCE and place not in self._failed_returns else None

    def _next_leg(self, depth: Depth, observation: Observation) -> Navigator:
        x, y, z = observation.position
        level = _clamped(_clamped(y, *depth), y - LEG, y + LEG) if depth else y
        ends = [(x + east * LEG, level, z + south * LEG) for east, south in HEADINGS]
        if self._heading is None:
            self._heading = observation.facing
        scores = [self._score_heading(heading, end, depth, observation) for heading, end in enumerate(ends)]
        self._heading = scores.index(max(scores))
        end = ends[self._heading]
        self._tries[_region(end)] += 1
        if depth and self._map[x, y, z] != WATER:  # No stairs can be dug in a lake.
            return Navigator(self._map, at(end), TravelMode.TUNNEL)
        hemmed_in = self._tries[_region(end)] > 1
        lowest = y + CLIMB_OUT if hemmed_in or observation.underground else 0
        mode = TravelMode.TUNNEL if hemmed_in else TravelMode.SURFACE
        return Navigator(self._map, (end[0], end[2], 0, lowest, HEIGHT), mode)

    def _score_heading(self, heading: int, end: Cell, depth: Depth, observation: Observation) -> float:
        if not within_border(end[0], end[2]):
            return -np.inf
        score = self._unseen(heading, depth, observation) + STRAIGHT_BONUS * (heading == self._heading)
        if depth and (stairs := self._map.last_outdoors):
            now, then = (max(abs(x - stairs[0]), abs(z - stairs[2])) for x, _, z in (observation.position, end))
            score -= RANGE_PENALTY * (then > max(now, MAX_TUNNEL_RANGE))
        return score - self._tries[_region(end)]

    def _unseen(self, heading: int, depth: Depth, observation: Observation) -> float:
        """Return the unseen share of a strip ahead, five blocks wide and at head height."""
        x, y, z = observation.position
        near, far = TUNNEL_AHEAD if depth else OUTDOORS_AHEAD
        (west, east), (north, south) = (
            sorted((start + step * near, start + step * far)) if step else (start - 2, start + 2)
            for start, step in zip((x, z), HEADINGS[heading], strict=True)
        )
        strip = self._map.known[west : east + 1, y + 1, north : south + 1]
        return float(1 - np.count_nonzero(strip) / strip.size)


def _clamped(value: int, low: int, high: int) -> int:
    return min(max(value, low), high)


def _region(cell: Cell) -> Cell:
    return cell[0] // REGION, cell[1] // REGION, cell[2] // REGION
