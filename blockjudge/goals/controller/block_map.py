"""The controller's map: the blocks that it has seen in this episode, and where it has stood."""

from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from blockjudge.goals.world import BLOCKS, Observation
from blockjudge.goals.world.actions import EYE_HEIGHT, REACH
from blockjudge.goals.world.blocks import LAVA, UNKNOWN, Cell, Grid, blank_grid
from blockjudge.goals.world.sight import Seen
from blockjudge.goals.world.terrain import SIDES, shifted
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
