"""Caves: winding tunnels where two noises are both near zero, flooded with lava at the bottom."""

import numpy as np
from numpy.typing import NDArray

from blockjudge.goals.world.land.blocks import AIR, BEDROCK, CHUNK, LAVA, SEA_LEVEL, Grid
from blockjudge.goals.world.land.noise import ONE, blend, salted, solid_noise
from blockjudge.jit import inline, kernel

LAVA_LEVEL = 10
BORE = 108  # In units of noise. It hollows out a few per cent of the rock.
SPACING = 4  # The noises are worked out at every fourth block, and blended between.
SEA_FLOOR = 7  # The thickness left whole under and beside water.


@kernel
def carve_caves(blocks: Grid, seed: int, west: int, north: int, heights: NDArray[np.int64]) -> None:
    """Cut winding tunnels where two noise fields are both near zero, and flood the lowest with lava."""
    knots = np.empty((CHUNK // SPACING + 1, CHUNK // SPACING + 1, heights.max() // SPACING + 2, 2), np.int64)
    for x, z, y in np.ndindex(knots.shape[:3]):
        knots[x, z, y, 0], knots[x, z, y, 1] = _fields(seed, west + x * SPACING, y * SPACING, north + z * SPACING)
    for x, z in np.ndindex(CHUNK, CHUNK):
        top = int(heights[x, z]) - (SEA_FLOOR if heights[x, z] <= SEA_LEVEL + 2 else 0)
        _carve_column(blocks[west + x, :, north + z], knots, x, z, top)


@inline
def near_cave(seed: int, x: int, y: int, z: int) -> bool:
    first, second = _fields(seed, x, y, z)
    return first**2 + second**2 < (2 * BORE) ** 2


@inline
def _fields(seed: int, x: int, y: int, z: int) -> tuple[int, int]:
    return solid_noise(salted(seed, 11), x, y, z, 32, 20), solid_noise(salted(seed, 12), x, y + 7, z, 40, 14)


@inline
def _carve_column(column: Grid, knots: NDArray[np.int64], x: int, z: int, top: int) -> None:
    above = _between(knots, x, z, 0, 0), _between(knots, x, z, 0, 1)
    for level in range(top // SPACING + 1):
        below, above = above, (_between(knots, x, z, level + 1, 0), _between(knots, x, z, level + 1, 1))
        for y in range(level * SPACING, min((level + 1) * SPACING, top + 1)):
            share = y % SPACING * (ONE // SPACING)
            hollow = blend(below[0], above[0], share) ** 2 + blend(below[1], above[1], share) ** 2 < BORE**2
            if hollow and column[y] != BEDROCK:
                column[y] = LAVA if y <= LAVA_LEVEL else AIR


@inline
def _between(knots: NDArray[np.int64], x: int, z: int, level: int, field: int) -> int:
    west, north, eastward = x // SPACING, z // SPACING, x % SPACING * (ONE // SPACING)
    near = blend(knots[west, north, level, field], knots[west + 1, north, level, field], eastward)
    far = blend(knots[west, north + 1, level, field], knots[west + 1, north + 1, level, field], eastward)
    return blend(near, far, z % SPACING * (ONE // SPACING))
