"""The controller's map: the blocks that it has seen in this episode, and where it has stood."""

import numpy as np
from numpy.typing import NDArray

from blockjudge.goals.world.actions import EYE_HEIGHT, REACH
from blockjudge.goals.world.land.blocks import LAVA, Cell, Grid
from blockjudge.goals.world.land.sight import Seen
from blockjudge.jit import inline, kernel

Kinds = NDArray[np.bool_]  # One flag for each kind of block.
CLIMB = 3  # A block of height is as far as this many along the ground.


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
def nearest(known: Grid, sightings: Seen, wanted: Kinds, feet: Cell) -> int:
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
def within_reach(seen: Seen, wanted: Kinds, feet: Cell) -> int:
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
