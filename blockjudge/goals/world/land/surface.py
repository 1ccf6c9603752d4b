"""The lie of the land: its height, its biomes, and the layers of each column."""

from blockjudge.goals.world.land.blocks import (
    AIR,
    BEDROCK,
    DIRT,
    GRASS,
    GRAVEL,
    HEIGHT,
    SAND,
    SANDSTONE,
    SEA_LEVEL,
    SNOW,
    STONE,
    WATER,
    Grid,
)
from blockjudge.goals.world.land.noise import ONE, blend, noise, salted, scramble
from blockjudge.jit import inline, kernel

PLAINS, FOREST, BIRCH_FOREST, TAIGA, DESERT, SHORE, MOUNTAIN = range(7)
TREE_LINE, SNOW_LINE, HIGHEST_PEAK = 84, 92, 104
RIVER_BED = SEA_LEVEL - 4
RIVER_WIDTH = 170  # The band of a noise about zero that is a river's valley.
SOIL = 3
BEDROCK_LAYERS = 5  # As in the game, it thins out from a full layer at 0.


@kernel
def ground_height(seed: int, x: int, z: int) -> int:
    """Return the y of the top block of the ground, before caves are cut."""
    continent = noise(salted(seed, 1), x, z, 128)
    rugged = max(noise(salted(seed, 2), x, z, 128) - ONE // 3, 0)
    hills = noise(salted(seed, 3), x, z, 32) + noise(salted(seed, 4), x, z, 12) // 3
    height = (SEA_LEVEL + 6) * ONE + 8 * continent + 3 * hills + rugged * (40 * ONE + 16 * hills) // ONE
    river = abs(noise(salted(seed, 5), x, z, 160) + hills // 16) + rugged
    if river < RIVER_WIDTH:
        height = blend(min(height, RIVER_BED * ONE), height, river * ONE // RIVER_WIDTH)
    return min(height // ONE, HIGHEST_PEAK)


@kernel
def biome_at(seed: int, x: int, z: int, height: int) -> int:
    fray = noise(salted(seed, 6), x, z, 8)
    if height > TREE_LINE + 3 * fray // ONE:
        return MOUNTAIN
    if height <= SEA_LEVEL:
        return SHORE
    warmth = noise(salted(seed, 7), x, z, 128) + fray // 24
    wetness = noise(salted(seed, 8), x, z, 80) + fray // 24
    if warmth < -400:
        return TAIGA
    if wetness < -100:
        return DESERT if warmth > 300 else PLAINS
    return BIRCH_FOREST if warmth < -100 else FOREST


@inline
def fill_column(blocks: Grid, seed: int, x: int, z: int, height: int) -> None:
    top, soil, subsoil = _layers(biome_at(seed, x, z, height), height)
    column = blocks[x, :, z]
    for y in range(HEIGHT):
        column[y] = STONE if y < height else WATER if y <= SEA_LEVEL else AIR
    for depth in range(1, SOIL + 1):
        column[height - depth], column[height - SOIL - depth] = soil, subsoil
    column[height] = top
    for y in range(BEDROCK_LAYERS):
        if scramble(seed, x, y, z) % BEDROCK_LAYERS >= y:
            column[y] = BEDROCK


@inline
def _layers(biome: int, height: int) -> tuple[int, int, int]:
    if biome == MOUNTAIN:
        return SNOW if height > SNOW_LINE else STONE, STONE, STONE
    if biome == DESERT:
        return SAND, SAND, SANDSTONE
    if biome == SHORE:
        return (GRAVEL, DIRT, STONE) if height < RIVER_BED else (SAND, SAND, STONE)
    return GRASS, DIRT, STONE
