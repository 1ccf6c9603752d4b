"""Generate the terrain a chunk at a time: surface, caves, ore veins and trees.

Only integers are used, so every machine agrees. Randomness is a hash of position, so chunks can be made in any order.
"""

import numpy as np
from numpy.typing import NDArray

from blockjudge.goals.world import blocks
from blockjudge.goals.world.blocks import BLOCK_IDS, CHUNK, HEIGHT, SEA_LEVEL, Cell, Grid
from blockjudge.jit import inline, kernel

ONE = 1024  # Fixed point: noise runs from -ONE to ONE.
_WORD = 0xFFFFFFFF  # Keeping to 32 bits means that no product overflows.


@inline
def hash_position(seed: int, x: int, y: int, z: int) -> int:
    """Hash a seed and a position to 32 bits."""
    bits = (seed + x * 0x2C1B3C6D + y * 0x297A2D39 + z * 0x45D9F3B5) & _WORD
    bits = ((bits ^ bits >> 16) * 0x7FEB352D) & _WORD
    bits = ((bits ^ bits >> 15) * 0x5BD1E995) & _WORD
    return bits ^ bits >> 16


@inline
def derive_seed(seed: int, salt: int) -> int:
    """Derive a seed for one purpose, or the next of a series of random numbers."""
    return hash_position(seed, salt, 1, seed >> 7)


@inline
def lerp(first: int, second: int, share: int) -> int:
    return first + (second - first) * share // ONE


@inline
def noise(seed: int, x: int, z: int, wavelength: int) -> int:
    return _layer_noise(seed, x, 0, z, wavelength)


@inline
def noise_3d(seed: int, x: int, y: int, z: int, wavelength: int, thickness: int) -> int:
    layer = y // thickness
    below, above = _layer_noise(seed, x, layer, z, wavelength), _layer_noise(seed, x, layer + 1, z, wavelength)
    return lerp(below, above, _smoothstep(y, thickness))


@inline
def _layer_noise(seed: int, x: int, layer: int, z: int, wavelength: int) -> int:
    # The shift keeps the lattices of different noises from lining up.
    x, z = x + (seed & 0xFF), z + (seed >> 8 & 0xFF)
    west, north, eastward = x // wavelength, z // wavelength, _smoothstep(x, wavelength)
    near = lerp(_lattice_value(seed, west, layer, north), _lattice_value(seed, west + 1, layer, north), eastward)
    far = lerp(_lattice_value(seed, west, layer, north + 1), _lattice_value(seed, west + 1, layer, north + 1), eastward)
    return lerp(near, far, _smoothstep(z, wavelength))


@inline
def _lattice_value(seed: int, x: int, y: int, z: int) -> int:
    return (hash_position(seed, x, y, z) & (2 * ONE - 1)) - ONE


@inline
def _smoothstep(position: int, wavelength: int) -> int:
    share = position % wavelength * ONE // wavelength
    return share * share * (3 * ONE - 2 * share) // (ONE * ONE)


@kernel
def generate_around(grid: Grid, seed: int, x: int, z: int, radius: int) -> None:
    """Generate each chunk within `radius` of a column, unless it exists already."""
    for west in range((x - radius) // CHUNK * CHUNK, x + radius + 1, CHUNK):
        for north in range((z - radius) // CHUNK * CHUNK, z + radius + 1, CHUNK):
            if grid[west, 0, north] == blocks.UNKNOWN:
                _generate_chunk(grid, seed, west, north)


@kernel
def _generate_chunk(grid: Grid, seed: int, west: int, north: int) -> None:
    heights = np.empty((CHUNK, CHUNK), np.int64)
    for x, z in np.ndindex(CHUNK, CHUNK):
        heights[x, z] = height = ground_height(seed, west + x, north + z)
        _fill_column(grid, seed, west + x, north + z, height)
    _carve_caves(grid, seed, west, north, heights)
    _place_veins(grid, seed, west, north)
    _plant_trees(grid, seed, west, north)


PLAINS, FOREST, BIRCH_FOREST, TAIGA, DESERT, SHORE, MOUNTAIN = range(7)
TREE_LINE, SNOW_LINE, HIGHEST_PEAK = 84, 92, 104
RIVER_BED = SEA_LEVEL - 4
RIVER_WIDTH = 170  # A river's valley is where its noise is this near to zero.
SOIL = 3
BEDROCK_LAYERS = 5  # As in the game, it thins out from a full layer at 0.


@kernel
def ground_height(seed: int, x: int, z: int) -> int:
    """Return the y of the top block of the ground, before caves are cut."""
    continent = noise(derive_seed(seed, 1), x, z, 128)
    rugged = max(noise(derive_seed(seed, 2), x, z, 128) - ONE // 3, 0)
    hills = noise(derive_seed(seed, 3), x, z, 32) + noise(derive_seed(seed, 4), x, z, 12) // 3
    height = (SEA_LEVEL + 6) * ONE + 8 * continent + 3 * hills + rugged * (40 * ONE + 16 * hills) // ONE
    river = abs(noise(derive_seed(seed, 5), x, z, 160) + hills // 16) + rugged
    if river < RIVER_WIDTH:
        height = lerp(min(height, RIVER_BED * ONE), height, river * ONE // RIVER_WIDTH)
    return min(height // ONE, HIGHEST_PEAK)


@kernel
def _biome_at(seed: int, x: int, z: int, height: int) -> int:
    jitter = noise(derive_seed(seed, 6), x, z, 8)
    if height > TREE_LINE + 3 * jitter // ONE:
        return MOUNTAIN
    if height <= SEA_LEVEL:
        return SHORE
    warmth = noise(derive_seed(seed, 7), x, z, 128) + jitter // 24
    wetness = noise(derive_seed(seed, 8), x, z, 80) + jitter // 24
    if warmth < -400:
        return TAIGA
    if wetness < -100:
        return DESERT if warmth > 300 else PLAINS
    return BIRCH_FOREST if warmth < -100 else FOREST


@inline
def _fill_column(grid: Grid, seed: int, x: int, z: int, height: int) -> None:
    top, soil, subsoil = _layers(_biome_at(seed, x, z, height), height)
    column = grid[x, :, z]
    for y in range(HEIGHT):
        column[y] = blocks.STONE if y < height else blocks.WATER if y <= SEA_LEVEL else blocks.AIR
    for depth in range(1, SOIL + 1):
        column[height - depth], column[height - SOIL - depth] = soil, subsoil
    column[height] = top
    for y in range(BEDROCK_LAYERS):
        if hash_position(seed, x, y, z) % BEDROCK_LAYERS >= y:
            column[y] = blocks.BEDROCK


@inline
def _layers(biome: int, height: int) -> tuple[int, int, int]:
    if biome == MOUNTAIN:
        return blocks.SNOW if height > SNOW_LINE else blocks.STONE, blocks.STONE, blocks.STONE
    if biome == DESERT:
        return blocks.SAND, blocks.SAND, blocks.SANDSTONE
    if biome == SHORE and height < RIVER_BED:
        return blocks.GRAVEL, blocks.DIRT, blocks.STONE
    if biome == SHORE:
        return blocks.SAND, blocks.SAND, blocks.STONE
    return blocks.GRASS, blocks.DIRT, blocks.STONE


LAVA_LEVEL = 10
CAVE_RADIUS = 108  # In units of noise. It hollows out a few per cent of the rock.
CAVE_STEP = 4  # The noise is sampled at every fourth block, and interpolated between.
SEA_FLOOR = 7  # The thickness left uncarved under and beside water.


@kernel
def _carve_caves(grid: Grid, seed: int, west: int, north: int, heights: NDArray[np.int64]) -> None:
    """Cut winding tunnels where two noise fields are both near zero, and flood the lowest with lava."""
    side, levels = CHUNK // CAVE_STEP + 1, heights.max() // CAVE_STEP + 2
    samples = np.empty((side, side, levels, 2), np.int64)
    for x, z, y in np.ndindex(side, side, levels):
        first, second = _cave_noise(seed, west + x * CAVE_STEP, y * CAVE_STEP, north + z * CAVE_STEP)
        samples[x, z, y, 0], samples[x, z, y, 1] = first, second
    for x, z in np.ndindex(CHUNK, CHUNK):
        top = int(heights[x, z]) - (SEA_FLOOR if heights[x, z] <= SEA_LEVEL + 2 else 0)
        _carve_column(grid[west + x, :, north + z], samples, x, z, top)


@inline
def _near_cave(seed: int, x: int, y: int, z: int) -> bool:
    first, second = _cave_noise(seed, x, y, z)
    return first**2 + second**2 < (2 * CAVE_RADIUS) ** 2


@inline
def _cave_noise(seed: int, x: int, y: int, z: int) -> tuple[int, int]:
    return noise_3d(derive_seed(seed, 11), x, y, z, 32, 20), noise_3d(derive_seed(seed, 12), x, y + 7, z, 40, 14)


@inline
def _carve_column(column: Grid, samples: NDArray[np.int64], x: int, z: int, top: int) -> None:
    above = _interpolate(samples, x, z, 0, 0), _interpolate(samples, x, z, 0, 1)
    for level in range(top // CAVE_STEP + 1):
        below, above = above, (_interpolate(samples, x, z, level + 1, 0), _interpolate(samples, x, z, level + 1, 1))
        for y in range(level * CAVE_STEP, min((level + 1) * CAVE_STEP, top + 1)):
            share = y % CAVE_STEP * (ONE // CAVE_STEP)
            hollow = lerp(below[0], above[0], share) ** 2 + lerp(below[1], above[1], share) ** 2 < CAVE_RADIUS**2
            if hollow and column[y] != blocks.BEDROCK:
                column[y] = blocks.LAVA if y <= LAVA_LEVEL else blocks.AIR


@inline
def _interpolate(samples: NDArray[np.int64], x: int, z: int, level: int, field: int) -> int:
    west, north, eastward = x // CAVE_STEP, z // CAVE_STEP, x % CAVE_STEP * (ONE // CAVE_STEP)
    near = lerp(samples[west, north, level, field], samples[west + 1, north, level, field], eastward)
    far = lerp(samples[west, north + 1, level, field], samples[west + 1, north + 1, level, field], eastward)
    return lerp(near, far, z % CAVE_STEP * (ONE // CAVE_STEP))


SUBCELLS = 16  # Veins are placed and measured in sixteenths of a block.
# Each row has the block, veins in a chunk, lowest and highest y, and radius in tenths of a sixteenth. The veins are
# as many and as deep as the game's. Each is two overlapping balls, sized to give a chunk the game's amount of ore.
_VEINS = np.array(
    [
        (BLOCK_IDS["dirt"], 5, 0, 127, 400),
        (BLOCK_IDS["gravel"], 4, 0, 127, 400),
        (BLOCK_IDS["granite"], 10, 0, 79, 400),
        (BLOCK_IDS["diorite"], 10, 0, 79, 400),
        (BLOCK_IDS["andesite"], 10, 0, 79, 400),
        (BLOCK_IDS["coal_ore"], 20, 0, 127, 215),
        (BLOCK_IDS["iron_ore"], 20, 0, 63, 146),
        (BLOCK_IDS["gold_ore"], 2, 0, 31, 146),
        (BLOCK_IDS["redstone_ore"], 8, 0, 15, 139),
        (BLOCK_IDS["diamond_ore"], 1, 0, 15, 139),
        (BLOCK_IDS["lapis_ore"], 1, 6, 25, 139),
    ]
)


@kernel
def _place_veins(grid: Grid, seed: int, west: int, north: int) -> None:
    """Place this chunk's ore veins and rock pockets, and those that reach into it from its neighbours."""
    for kind in range(len(_VEINS)):
        block, veins, lowest, highest, radius = _VEINS[kind]
        for east, south, vein in np.ndindex(3, 3, veins):
            x, z = west + (east - 1) * CHUNK, north + (south - 1) * CHUNK
            place = hash_position(derive_seed(seed, 20 + kind), x, vein, z)
            shape = derive_seed(place, 0)
            y = lowest * SUBCELLS + (place >> 16) % ((highest - lowest + 1) * SUBCELLS)
            middle = x * SUBCELLS + (place & 0xFF), y, z * SUBCELLS + (place >> 8 & 0xFF)
            size = radius * (85 + (shape >> 24) % 31) // 1000
            _fill_ball(grid, west, north, middle, size, block)
            beside = (
                middle[0] + _jitter(shape, size),
                middle[1] + _jitter(shape >> 8, size) // 2,
                middle[2] + _jitter(shape >> 16, size),
            )
            _fill_ball(grid, west, north, beside, size, block)


@inline
def _jitter(bits: int, radius: int) -> int:
    return ((bits & 0xFF) - 128) * radius // 128


@inline
def _fill_ball(grid: Grid, west: int, north: int, middle: Cell, radius: int, block: int) -> None:
    for x in _span(middle[0], radius, west, west + CHUNK):
        for z in _span(middle[2], radius, north, north + CHUNK):
            room = radius**2 - _distance(x, middle[0]) ** 2 - _distance(z, middle[2]) ** 2
            for y in _span(middle[1], radius, 0, HEIGHT):
                if _distance(y, middle[1]) ** 2 < room and blocks.STONE <= grid[x, y, z] <= blocks.ANDESITE:
                    grid[x, y, z] = block


@inline
def _span(middle: int, radius: int, start: int, stop: int) -> range:
    """Return the cells along one axis whose centres are within the radius."""
    rounded = middle + SUBCELLS // 2
    return range(max((rounded - radius) // SUBCELLS, start), min((rounded + radius) // SUBCELLS, stop))


@inline
def _distance(cell: int, middle: int) -> int:
    return cell * SUBCELLS + SUBCELLS // 2 - middle


TREE_PLOT = 4  # A square of this side has at most one tree.
CROWN_RADIUS = 2  # How far leaves reach from the trunk.
# In a thousand plots, by biome. A forest has about eight trees in a chunk, and a plain one in four chunks.
_TREE_DENSITY = (15, 500, 500, 450, 0, 0, 0)
# The reach of each layer of leaves, from the one above the trunk downwards.
_BROAD_LEAVES = (1, 1, 2, 2, -1, -1)
_CONICAL_LEAVES = (0, 1, 0, 1, 2, 1)


@kernel
def _plant_trees(grid: Grid, seed: int, west: int, north: int) -> None:
    """Plant this chunk's trees, and the leaves that overhang it from its neighbours."""
    for plot_x in range(west - TREE_PLOT, west + CHUNK + TREE_PLOT, TREE_PLOT):
        for plot_z in range(north - TREE_PLOT, north + CHUNK + TREE_PLOT, TREE_PLOT):
            bits = hash_position(derive_seed(seed, 40), plot_x, 0, plot_z)
            x, z = plot_x + (bits & 0xF) % (TREE_PLOT - 1), plot_z + (bits >> 4 & 0xF) % (TREE_PLOT - 1)
            y = ground_height(seed, x, z)
            biome = _biome_at(seed, x, z, y)
            if (bits >> 8) % 1000 < _TREE_DENSITY[biome] and not _near_cave(seed, x, y, z):
                _grow_tree(grid, west, north, (x, y, z), _species(biome, bits), derive_seed(bits, 0))


@inline
def _species(biome: int, bits: int) -> int:
    if biome == TAIGA:
        return blocks.SPRUCE_LOG
    return blocks.BIRCH_LOG if biome == BIRCH_FOREST or (biome == FOREST and bits % 5 == 0) else blocks.OAK_LOG


@inline
def _grow_tree(grid: Grid, west: int, north: int, root: Cell, log: int, bits: int) -> None:
    top = root[1] + bits % 3 + (7 if log == blocks.SPRUCE_LOG else 5)
    layers = _CONICAL_LEAVES if log == blocks.SPRUCE_LOG else _BROAD_LEAVES
    for x in range(max(root[0] - CROWN_RADIUS, west), min(root[0] + CROWN_RADIUS + 1, west + CHUNK)):
        for z in range(max(root[2] - CROWN_RADIUS, north), min(root[2] + CROWN_RADIUS + 1, north + CHUNK)):
            across, along = abs(x - root[0]), abs(z - root[2])
            for layer, reach in enumerate(layers):
                y = top + 1 - layer
                corner = across == along == reach > 0
                trimmed = corner and (layer == 0 or log == blocks.SPRUCE_LOG or hash_position(bits, x, y, z) % 2 == 0)
                if max(across, along) <= reach and not trimmed and grid[x, y, z] == blocks.AIR:
                    grid[x, y, z] = log + blocks.OAK_LEAVES - blocks.OAK_LOG
            if across == along == 0:
                for y in range(root[1] + 1, top + 1):
                    grid[x, y, z] = log
