"""A* through the remembered map, in which a step may have to be dug or bridged. Costs are in ticks.

An unseen cell is assumed to be whatever the step needs: a floor, or rock that can be dug away.
"""

import heapq

import numpy as np
from numpy.typing import NDArray

from blockjudge.goals.world.actions import HEADINGS
from blockjudge.goals.world.blocks import AIR, LAVA, SIDE, UNKNOWN, WATER, Cell, Grid
from blockjudge.goals.world.terrain import BORDER, BUILD_LIMIT
from blockjudge.jit import inline, kernel

# For each kind of block, the ticks that it takes to get it out of the way. For air, those to lay a floor in it.
Costs = NDArray[np.int64]
Goal = tuple[int, int, int, int, int]  # x, z, the distance to be from them, and the lowest and highest y.

# The world's sizes and block numbers are compiled in, and only an edit to this package compiles it again.
WORLD_VERSION = 1
NEVER = 10**6
WALK, RISE, TURN = 5, 5, 3
SWIM = 12  # More than it takes, because mining from the water is slow.
DROP = 15  # For each block past the first, because there is then no walking back.
UNSEEN_FLOOR = 2  # For an unseen floor.
AFLOAT = 5  # How much slower mining is without a floor.
MAX_DROP = 3  # It does no harm.


@kernel
def find_route(known: Grid, costs: Costs, start: Cell, goal: Goal, greed: int, budget: int) -> NDArray[np.int64]:
    """Return a route as rows of x, y, z, from its end back to the start.

    `greed` is the heuristic's cost per block. If `budget` expansions miss the goal, the route ends nearest to it.
    """
    first = _packed(*start)
    spent, came_from = {first: 0}, {first: first}
    frontier = [(0, 0, first)]
    best, least = first, _distance_left(goal, *start)
    while frontier and budget and least:
        _, so_far, place = heapq.heappop(frontier)
        if so_far > spent[place]:
            continue
        budget -= 1
        (x, y, z), (last_x, _, last_z) = _unpacked(place), _unpacked(came_from[place])
        if _distance_left(goal, x, y, z) < least:
            best, least = place, _distance_left(goal, x, y, z)
        for east, south in HEADINGS:
            if (x + east, z + south) == (last_x, last_z):  # It would dig away the step that it came by.
                continue
            turning = 0 if (x - east, z - south) == (last_x, last_z) else TURN
            for to_y in range(y - MAX_DROP, y + 2):
                to = x + east, to_y, z + south
                total = so_far + turning + step_cost(known, costs, (x, y, z), to)
                if total < NEVER and (_packed(*to) not in spent or total < spent[_packed(*to)]):
                    spent[_packed(*to)], came_from[_packed(*to)] = total, place
                    heapq.heappush(frontier, (total + greed * _distance_left(goal, *to) // 2, total, _packed(*to)))
    route = [_unpacked(best)]
    while best != first:
        best = came_from[best]
        route.append(_unpacked(best))
    return np.array(route)


@kernel
def step_cost(known: Grid, costs: Costs, here: Cell, to: Cell) -> int:
    """Return the ticks for a step into the next column, or NEVER or more if it is impossible or unsafe."""
    x, y, z = to
    rise = y - here[1]
    if not (BORDER <= x < SIDE - BORDER and 0 < y < BUILD_LIMIT and BORDER <= z < SIDE - BORDER):
        return NEVER
    swimming, floor = known[x, y, z] == WATER, known[x, y - 1, z]
    if (swimming and rise > 0) or (rise < -1 and not swimming and floor <= LAVA):
        return NEVER
    work = _clearing_cost(known, costs, here[0], here[1] + 2, here[2]) if rise > 0 else 0
    for level in range(y + swimming, max(y, here[1]) + 2):
        work += _clearing_cost(known, costs, x, level, z)
    if not swimming and AIR <= floor <= LAVA:
        from_own_floor = rise == 0 and known[here] != WATER
        work += costs[AIR] if from_own_floor or supported(known, x, y - 1, z) else NEVER
    moving = WALK + RISE * abs(rise) + DROP * max(-rise - 1, 0) + SWIM * swimming + UNSEEN_FLOOR * (floor == UNKNOWN)
    return int(moving + work * (AFLOAT if known[here] == WATER else 1))


@kernel
def supported(known: Grid, x: int, y: int, z: int) -> bool:
    """Return whether a block could be placed here, against one beside it or beneath."""
    neighbours = known[x, y - 1, z], known[x - 1, y, z], known[x + 1, y, z], known[x, y, z - 1], known[x, y, z + 1]
    return bool(max(neighbours) > LAVA)


@inline
def _clearing_cost(known: Grid, costs: Costs, x: int, y: int, z: int) -> int:
    block = known[x, y, z]
    if block == AIR:
        return 0
    for beside in (known[x, y + 1, z], known[x - 1, y, z], known[x + 1, y, z], known[x, y, z - 1], known[x, y, z + 1]):
        if WATER <= beside <= LAVA:  # It would flow in.
            return NEVER
    return int(costs[block])


@inline
def _distance_left(goal: Goal, x: int, y: int, z: int) -> int:
    """Estimate the distance to the goal in half blocks. A block of height costs a step, and half that in digging."""
    along = abs(abs(x - goal[0]) + abs(z - goal[1]) - goal[2])
    height = max(goal[3] - y, y - goal[4], 0)
    return 2 * max(along, height) + height


@inline
def _packed(x: int, y: int, z: int) -> int:
    return (x * SIDE + y) * SIDE + z


@inline
def _unpacked(place: int) -> Cell:
    return place // SIDE**2, place // SIDE % SIDE, place % SIDE
