"""The controller's map of the blocks that it has seen, and A* through it. A step may have to be dug or bridged.

Costs are in ticks. An unseen cell is assumed to be whatever the step needs: a floor, or rock that can be dug away.
"""

import heapq
from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from blockjudge.goals.world import BLOCKS, Observation
from blockjudge.goals.world.actions import EYE_HEIGHT, HEADINGS, REACH
from blockjudge.goals.world.blocks import AIR, LAVA, SIDE, UNKNOWN, WATER, Cell, Grid, blank_grid
from blockjudge.goals.world.sight import Seen
from blockjudge.goals.world.terrain import BORDER, BUILD_LIMIT, SIDES, shifted
from blockjudge.jit import inline, kernel

BlockMask = NDArray[np.bool_]  # One flag for each kind of block.
CLIMB = 3  # A block of height is as far as this many along the ground.
MAX_SIGHTINGS = 2**18  # Past this, the oldest are forgotten.


@kernel
def remember(known: Grid, sightings: Seen, count: int, seen: Seen) -> int:
    """Write `seen` into the map, append new solid blocks to the `count` sightings, and return the new count."""
    for row in range(len(seen)):
        x, y, z, block = np.uint64(seen[row, 0]), np.uint64(seen[row, 1]), np.uint64(seen[row, 2]), seen[row, 3]
        if known[x, y, z] != block:
            known[x, y, z] = block
            if block > LAVA:
                for column in range(4):
                    sightings[count % len(sightings), column] = seen[row, column]
                count += 1
    return count


@kernel
def nearest(known: Grid, sightings: Seen, wanted: BlockMask, feet: Cell) -> int:
    """Return the row of the nearest sighting of a wanted block that is still there, or -1."""
    best, least = -1, 2**30
    for row in range(len(sightings)):
        x, y, z, block = sightings[row, 0], sightings[row, 1], sightings[row, 2], sightings[row, 3]
        if wanted[block] and known[x, y, z] == block:
            distance = abs(x - feet[0]) + CLIMB * abs(y - feet[1]) + abs(z - feet[2])
            if distance < least:
                best, least = row, distance
    return best


@kernel
def within_reach(seen: Seen, wanted: BlockMask, feet: Cell) -> int:
    """Return the row of the nearest wanted block in sight and reach, or -1. The player's own floor is skipped."""
    best, least = -1, REACH**2
    for row in range(len(seen)):
        if wanted[seen[row, 3]]:
            east, up, south = seen[row, 0] - feet[0], seen[row, 1] - feet[1], seen[row, 2] - feet[2]
            if (east or south or up > 0) and _from_eye(east, up, south) < least:
                best, least = row, _from_eye(east, up, south)
    return best


@inline
def _from_eye(east: int, up: int, south: int) -> float:
    """Return the squared distance from the eye, summed in integers so that ties are the same on every machine."""
    return (10000 * (east**2 + south**2) + (100 * up + 50 - round(100 * EYE_HEIGHT)) ** 2) / 10000


@cache
def mask_of(names: Iterable[str]) -> BlockMask:
    return np.array([name in names for name in BLOCKS])


class BlockMap:
    def __init__(self) -> None:
        self.known = blank_grid()
        self.trail: list[Cell] = []  # Each place stood in, in order.
        self.last_outdoors: Cell | None = None
        self._sightings = np.empty((MAX_SIGHTINGS, 4), np.int16)
        self._count = self._searched = 0
        self._last: Observation | None = None

    def __getitem__(self, cell: Cell) -> int:
        return self.known.item(cell)

    def note(self, observation: Observation) -> bool:
        """Add an observation to the map. Return False if it is the same one as last time."""
        if observation is self._last:
            return False
        self._last = observation
        self._count = remember(self.known, self._sightings, self._count, observation.seen)
        if self.trail[-1:] != [observation.position]:
            self.trail.append(observation.position)
        if not observation.underground:
            self.last_outdoors = observation.position
        return True

    def guess_vein(self, cell: Cell, ore: int) -> None:
        """Mark each unseen neighbour of a mined ore as more of it until it is seen, because ore lies in veins."""
        unseen = [(*other, ore) for side in SIDES if self[other := shifted(cell, side)] == UNKNOWN]
        self._count = remember(self.known, self._sightings, self._count, np.array(unseen, np.int16).reshape(-1, 4))

    def nearest(self, wanted: BlockMask, feet: Cell) -> Cell | None:
        self._searched = self._count
        row = nearest(self.known, self._sightings[: self._count], wanted, feet)
        return None if row < 0 else tuple(self._sightings[row, :3].tolist())

    def has_new_sighting(self, wanted: BlockMask, feet: Cell) -> bool:
        """Return whether a wanted block has come into sight since the last call to this or to `nearest`."""
        start, self._searched = self._searched, self._count
        if self._count > MAX_SIGHTINGS:
            start = 0
        return start < self._count and nearest(self.known, self._sightings[start : self._count], wanted, feet) >= 0

    def give_up_on(self, cell: Cell) -> None:
        sightings = self._sightings[: self._count]
        sightings[(sightings[:, :3] == cell).all(axis=1), 3] = UNKNOWN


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
