"""Veins of ore, and pockets of other rock."""

import numpy as np

from blockjudge.goals.world.land.blocks import ANDESITE, BLOCK_IDS, CHUNK, HEIGHT, STONE, Cell, Grid
from blockjudge.goals.world.land.noise import salted, scramble
from blockjudge.jit import inline, kernel

FINE = 16  # Veins are placed and measured in sixteenths of a block.
# Each row has the block, veins in a chunk, lowest and highest y, and radius in tenths of a sixteenth. The veins are
# as many and as deep as the game's. Each is two overlapping balls, sized to give a chunk the game's amount of ore.
_VEINS = np.array(
    [
        (BLOCK_IDS[block], veins, lowest, highest, radius)
        for block, veins, lowest, highest, radius in (
            ("dirt", 5, 0, 127, 400),
            ("gravel", 4, 0, 127, 400),
            ("granite", 10, 0, 79, 400),
            ("diorite", 10, 0, 79, 400),
            ("andesite", 10, 0, 79, 400),
            ("coal_ore", 20, 0, 127, 215),
            ("iron_ore", 20, 0, 63, 146),
            ("gold_ore", 2, 0, 31, 146),
            ("redstone_ore", 8, 0, 15, 139),
            ("diamond_ore", 1, 0, 15, 139),
            ("lapis_ore", 1, 6, 25, 139),
        )
    ]
)


@kernel
def lay_veins(blocks: Grid, seed: int, west: int, north: int) -> None:
    """Place this chunk's ore veins and rock pockets, and those that reach into it from its neighbours."""
    for kind in range(len(_VEINS)):
        block, veins, lowest, highest, radius = _VEINS[kind]
        for east, south, vein in np.ndindex(3, 3, veins):
            x, z = west + (east - 1) * CHUNK, north + (south - 1) * CHUNK
            place = scramble(salted(seed, 20 + kind), x, vein, z)
            shape = salted(place, 0)
            y = lowest * FINE + (place >> 16) % ((highest - lowest + 1) * FINE)
            middle = x * FINE + (place & 0xFF), y, z * FINE + (place >> 8 & 0xFF)
            size = radius * (85 + (shape >> 24) % 31) // 1000
            _ball(blocks, west, north, middle, size, block)
            beside = (
                middle[0] + _lean(shape, size),
                middle[1] + _lean(shape >> 8, size) // 2,
                middle[2] + _lean(shape >> 16, size),
            )
            _ball(blocks, west, north, beside, size, block)


@inline
def _lean(bits: int, radius: int) -> int:
    return ((bits & 0xFF) - 128) * radius // 128


@inline
def _ball(blocks: Grid, west: int, north: int, middle: Cell, radius: int, block: int) -> None:
    for x in _span(middle[0], radius, west, west + CHUNK):
        for z in _span(middle[2], radius, north, north + CHUNK):
            room = radius**2 - _apart(x, middle[0]) ** 2 - _apart(z, middle[2]) ** 2
            for y in _span(middle[1], radius, 0, HEIGHT):
                if _apart(y, middle[1]) ** 2 < room and STONE <= blocks[x, y, z] <= ANDESITE:
                    blocks[x, y, z] = block


@inline
def _span(middle: int, radius: int, start: int, stop: int) -> range:
    """Return the cells along one axis whose centres are within the radius."""
    return range(max((middle - radius + FINE // 2) // FINE, start), min((middle + radius + FINE // 2) // FINE, stop))


@inline
def _apart(cell: int, middle: int) -> int:
    return cell * FINE + FINE // 2 - middle
