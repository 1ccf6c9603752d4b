"""Making the world a chunk at a time, as it is needed."""

import numpy as np

from blockjudge.goals.world.land.blocks import CHUNK, UNKNOWN, Grid
from blockjudge.goals.world.land.caves import carve_caves
from blockjudge.goals.world.land.surface import fill_column, ground_height
from blockjudge.goals.world.land.trees import plant_trees
from blockjudge.goals.world.land.veins import lay_veins
from blockjudge.jit import kernel


@kernel
def make_around(blocks: Grid, seed: int, x: int, z: int, radius: int) -> None:
    """Generate each chunk within `radius` of a column, unless it exists already."""
    for west in range((x - radius) // CHUNK * CHUNK, x + radius + 1, CHUNK):
        for north in range((z - radius) // CHUNK * CHUNK, z + radius + 1, CHUNK):
            if blocks[west, 0, north] == UNKNOWN:
                _make_chunk(blocks, seed, west, north)


@kernel
def _make_chunk(blocks: Grid, seed: int, west: int, north: int) -> None:
    heights = np.empty((CHUNK, CHUNK), np.int64)
    for x, z in np.ndindex(CHUNK, CHUNK):
        heights[x, z] = height = ground_height(seed, west + x, north + z)
        fill_column(blocks, seed, west + x, north + z, height)
    carve_caves(blocks, seed, west, north, heights)
    lay_veins(blocks, seed, west, north)
    plant_trees(blocks, seed, west, north)
