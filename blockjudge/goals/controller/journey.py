"""Move the player: along a route to one place, up to a remembered block, or into unexplored land."""

from enum import Enum, auto

import numpy as np

from blockjudge.goals.controller import hands
from blockjudge.goals.controller.atlas import Atlas
from blockjudge.goals.controller.paths.search import NEVER, WALK, Costs, Goal, find_route, step_cost
from blockjudge.goals.world import Action, Observation, actions
from blockjudge.goals.world.land.blocks import AIR, LAVA, UNKNOWN, WATER, Cell
from blockjudge.goals.world.land.sight import in_sight

MAX_PLANS = 12  # After so many surprises a place is not worth reaching.
NEAR = 8  # Further than this, a way that has been seen is preferred to digging.
# Places that one search may try, through what has been seen and through anything.
SEEN_BUDGET, DIGGING_BUDGET = 20_000, 600
LIGHT_DIGGING = 25  # Ticks a block: leaves and earth by hand, or stone with a good pickaxe.
CAREFUL = 8  # The greed of a search that finds nearly the quickest way.


def beside(cell: Cell) -> Goal:
    """Return the goal of standing next to a block, with it from one below the feet to two above the head."""
    return cell[0], cell[2], 1, cell[1] - 3, cell[1] + 1


def at(cell: Cell) -> Goal:
    return cell[0], cell[2], 0, cell[1], cell[1]


def arrived(goal: Goal, feet: Cell) -> bool:
    return abs(feet[0] - goal[0]) + abs(feet[2] - goal[1]) == goal[2] and goal[3] <= feet[1] <= goal[4]


def face(cell: Cell, observation: Observation) -> Action | None:
    """Return the turn towards a block in the next column, or None if it is faced already."""
    east, _, south = hands.offset(cell, observation)
    facing = actions.HEADINGS.index((east, south))
    return None if facing == observation.facing else actions.turn(facing)


class Manner(Enum):
    ERRAND = auto()  # To a place that has been seen, by the quickest way.
    TUNNEL = auto()  # Into the unseen, where any way forward will do.
    STROLL = auto()  # Into the unseen, with only light digging.


class Journey:
    """Plans a route to one place, walks or digs each step, and replans when the terrain is not as assumed."""
    def __init__(self, atlas: Atlas, goal: Goal, manner: Manner = Manner.ERRAND) -> None:
        self.goal, self._atlas, self._manner = goal, atlas, manner
        self._route: list[Cell] = []  # From the end back to where the player is.
        self._plans = 0

    def step(self, observation: Observation) -> Action | None:
        """Return the next action, or None on arrival or if there is no route."""
        feet, costs = observation.position, hands.digging_costs(observation)
        if self._manner is Manner.STROLL:
            costs = np.where(costs > LIGHT_DIGGING, NEVER, costs)
            costs[UNKNOWN] = LIGHT_DIGGING
        if self._route[-2:-1] == [feet]:
            self._route.pop()
        while not arrived(self.goal, feet):
            on_course = len(self._route) > 1 and self._route[-1] == feet
            if on_course and (action := self._advance(self._route[-2], costs, observation)):
                return action
            self._plans += 1
            self._route = self._plan(costs, observation) if self._plans <= MAX_PLANS else []
            if len(self._route) < 2:
                break
        return None

    def _plan(self, costs: Costs, observation: Observation) -> list[Cell]:
        feet = observation.position
        distance = abs(feet[0] - self.goal[0]) + abs(feet[1] - self.goal[3]) + abs(feet[2] - self.goal[1])
        far = distance > NEAR and self._manner is Manner.ERRAND
        if far:
            only_seen = costs.copy()
            only_seen[UNKNOWN] = NEVER
            route = self._search(only_seen, feet, CAREFUL, SEEN_BUDGET)
            if len(route) > 1 and (arrived(self.goal, route[0]) or self._plans == 1):
                return route
        tunnelling = self._manner is Manner.TUNNEL or (far and observation.underground)
        greed = 2 * costs.item(UNKNOWN) + WALK if tunnelling else 2 * CAREFUL
        return self._search(costs, feet, greed, DIGGING_BUDGET)

    def _search(self, costs: Costs, feet: Cell, greed: int, budget: int) -> list[Cell]:
        return list(map(tuple, find_route(self._atlas.known, costs, feet, self.goal, greed, budget).tolist()))

    def _advance(self, to: Cell, costs: Costs, observation: Observation) -> Action | None:
        """Return the next action of one step, or None if what has now been seen rules the step out."""
        x, y, z = feet = observation.position
        if step_cost(self._atlas.known, costs, feet, to) >= NEVER:
            return None
        if turn := face(to, observation):
            return turn
        climbing = to[1] > y
        levels = (y + 1, y + 2) if climbing else range(y + 1, to[1] - 1, -1)
        for cell in [(x, y + 2, z)] * climbing + [(to[0], level, to[2]) for level in levels]:
            if self._atlas[cell] > LAVA:
                return hands.dig(cell, self._atlas[cell], observation) if in_sight(observation.seen, *cell) else None
        floor = to[0], to[1] - 1, to[2]
        if AIR <= self._atlas[floor] <= LAVA and self._atlas[to] != WATER:
            return hands.bridge(floor, observation) if in_sight(observation.seen, *floor) else None
        return actions.JUMP if climbing else actions.MOVE
