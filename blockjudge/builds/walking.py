"""Finding where a player can walk from outside without breaking a block. Heights are in half blocks."""

import numpy as np
from numpy.typing import NDArray

from blockjudge.builds import roles
from blockjudge.builds.block import Block
from blockjudge.builds.build import Box, Build, Mask
from blockjudge.builds.site import Site
from blockjudge.jit import inline, kernel

PLAYER_HEIGHT = 4
JUMP = 2

# What fills half a cell. A player passes through a HOLD but does not fall through it: ladders, water, hatches.
FREE, HOLD, SOLID = 0, 1, 2
_LOW = ("_bed", "campfire", "stonecutter", "daylight_detector", "_pot", "cake", "lantern", "candle", "_head", "_skull")
_FLAT = ("_carpet", "snow", "lily_pad", "repeater", "comparator")
_TALL = ("_fence", "_wall")  # One and a half blocks high: too high to jump.


def reachable(build: Build, site: Site, box: Box) -> Mask:
    """Return the cells of the box that a player's feet can reach. The box must start at layer 0."""
    grid = build.grid[box]
    has_switch = any(map(roles.is_switch, build.palette))
    halves = np.array([_collision(block, has_switch) for block in build.palette], np.uint8)
    width, height, depth = grid.shape

    # The world has a strip of lawn all round, and room to jump on the roof.
    world = np.zeros((width + 2, 2 * height + PLAYER_HEIGHT + JUMP + 1, depth + 2), np.uint8)
    for half in range(3):
        layers = world[1:-1, half : 2 * height + half : 2, 1:-1]
        np.maximum(layers, halves[:, half][grid], out=layers)
    is_lawn = np.pad(~grid[:, : site.ground].any(axis=1), 1, constant_values=True)
    world[:, : 2 * site.ground] |= SOLID * is_lawn[:, None].astype(np.uint8)

    # The player drops from the sky on the land around the building, however high that lies.
    starts = ~np.pad(site.architecture[box].any(axis=1), 1)
    starts[2:-2, 2:-2] = False
    feet = _search(world, starts)[1:-1, :, 1:-1]
    reached: Mask = feet[:, : 2 * height : 2].copy()
    reached[:, 1:] |= feet[:, 1 : 2 * height - 1 : 2]  # On a slab, one is in the cell above it.
    return reached


def _collision(block: Block, has_switch: bool) -> tuple[int, int, int]:
    """Return FREE, HOLD or SOLID for the lower and upper halves of the block's cell, and for the half above."""
    opens = has_switch or not block.name.startswith("iron_") or block.state("open") == "true"
    if roles.is_door(block) and opens:
        return FREE, FREE, FREE
    if roles.is_climbable(block) or (block.name.endswith("_trapdoor") and opens):
        return HOLD, HOLD, FREE
    if block.kind.body == "none" or block.name.endswith(_FLAT):
        return FREE, FREE, FREE
    if block.state("type") == "top":
        return FREE, SOLID, FREE
    if block.state("type") == "bottom" or (block.name.endswith(_LOW) and not block.is_cube):
        return SOLID, FREE, FREE
    return SOLID, SOLID, SOLID if block.name.endswith(_TALL) else FREE


@kernel
def _search(world: NDArray[np.uint8], starts: Mask) -> Mask:
    """Return every position that the player can reach and stand or climb at, by depth-first search."""
    width, height, depth = world.shape
    seen = np.zeros(world.shape, np.bool_)
    stack = np.empty(world.size, np.int32)
    size = 0
    for x, z in np.argwhere(starts):
        size = _drop(world, seen, stack, size, x, height - PLAYER_HEIGHT, z)
    while size:
        size -= 1
        x, rest = divmod(stack[size], height * depth)
        y, z = divmod(rest, depth)
        size = _drop(world, seen, stack, size, x, y - 1, z)
        for rise in range(JUMP + 1):
            if not _fits(world, x, y + rise, z):
                break
            size = _drop(world, seen, stack, size, x, y + rise, z)
            for east, south in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                if 0 <= x + east < width and 0 <= z + south < depth:
                    size = _drop(world, seen, stack, size, x + east, y + rise, z + south)
    return seen


@inline
def _drop(world: NDArray[np.uint8], seen: Mask, stack: NDArray[np.int32], size: int, x: int, y: int, z: int) -> int:
    """Let the player fall from here if there is room, push the landing cell if it is new, and return the stack size."""
    if not _fits(world, x, y, z):
        return size
    while y > 0 and world[x, y - 1, z] == FREE and world[x, y, z] == FREE:
        y -= 1
    if seen[x, y, z]:
        return size
    seen[x, y, z] = True
    stack[size] = (x * world.shape[1] + y) * world.shape[2] + z
    return size + 1


@inline
def _fits(world: NDArray[np.uint8], x: int, y: int, z: int) -> bool:
    if not 0 <= y <= world.shape[1] - PLAYER_HEIGHT:
        return False
    for above in range(PLAYER_HEIGHT):  # noqa: SIM110 (numba cannot compile a generator)
        if world[x, y + above, z] >= SOLID:
            return False
    return True
