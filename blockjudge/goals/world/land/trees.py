"""Oaks, birches and spruces."""

from blockjudge.goals.world.land.blocks import AIR, BIRCH_LOG, CHUNK, OAK_LEAVES, OAK_LOG, SPRUCE_LOG, Cell, Grid
from blockjudge.goals.world.land.caves import near_cave
from blockjudge.goals.world.land.noise import salted, scramble
from blockjudge.goals.world.land.surface import BIRCH_FOREST, FOREST, TAIGA, biome_at, ground_height
from blockjudge.jit import inline, kernel

PLOT = 4  # A square of this side has at most one tree.
CROWN = 2  # How far leaves reach from the trunk.
# In a thousand plots, by biome. A forest has about eight trees in a chunk, and a plain one in four chunks.
_TREES = (15, 500, 500, 450, 0, 0, 0)
# The reach of each layer of leaves, from the one above the trunk downwards.
_BROAD = (1, 1, 2, 2, -1, -1)
_CONICAL = (0, 1, 0, 1, 2, 1)


@kernel
def plant_trees(blocks: Grid, seed: int, west: int, north: int) -> None:
    """Plant this chunk's trees, and the leaves that overhang it from its neighbours."""
    for plot_x in range(west - PLOT, west + CHUNK + PLOT, PLOT):
        for plot_z in range(north - PLOT, north + CHUNK + PLOT, PLOT):
            bits = scramble(salted(seed, 40), plot_x, 0, plot_z)
            x, z = plot_x + (bits & 0xF) % (PLOT - 1), plot_z + (bits >> 4 & 0xF) % (PLOT - 1)
            y = ground_height(seed, x, z)
            biome = biome_at(seed, x, z, y)
            if (bits >> 8) % 1000 < _TREES[biome] and not near_cave(seed, x, y, z):
                _grow(blocks, west, north, (x, y, z), _species(biome, bits), salted(bits, 0))


@inline
def _species(biome: int, bits: int) -> int:
    if biome == TAIGA:
        return SPRUCE_LOG
    return BIRCH_LOG if biome == BIRCH_FOREST or (biome == FOREST and bits % 5 == 0) else OAK_LOG


@inline
def _grow(blocks: Grid, west: int, north: int, root: Cell, log: int, bits: int) -> None:
    top = root[1] + bits % 3 + (7 if log == SPRUCE_LOG else 5)
    layers = _CONICAL if log == SPRUCE_LOG else _BROAD
    for x in range(max(root[0] - CROWN, west), min(root[0] + CROWN + 1, west + CHUNK)):
        for z in range(max(root[2] - CROWN, north), min(root[2] + CROWN + 1, north + CHUNK)):
            across, along = abs(x - root[0]), abs(z - root[2])
            for layer, reach in enumerate(layers):
                y = top + 1 - layer
                corner = across == along == reach > 0
                trimmed = corner and (layer == 0 or log == SPRUCE_LOG or scramble(bits, x, y, z) % 2 == 0)
                if max(across, along) <= reach and not trimmed and blocks[x, y, z] == AIR:
                    blocks[x, y, z] = log + OAK_LEAVES - OAK_LOG
            if across == along == 0:
                for y in range(root[1] + 1, top + 1):
                    blocks[x, y, z] = log
