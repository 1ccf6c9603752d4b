"""Ray casting: the player sees the cells that straight rays from the eye cross, up to the first opaque one.

The eye is always at the same place in its cell, so the rays are computed once, and merged into a prefix tree. An
opaque block cuts off its whole branch, so a look down a tunnel visits few nodes.
"""

from functools import cache
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from blockjudge.goals.world.blocks import HEIGHT, LAVA, OAK_LOG, SPRUCE_LEAVES, UNKNOWN, WATER, Cell, Grid
from blockjudge.goals.world.generation import generate_around
from blockjudge.jit import inline, kernel

RANGE = 24
DARK_RANGE = 8
RISE = 10  # How far sight goes up and down.
EYE = (0.5, 0.62, 0.5)  # Within the cell of the head.
HALF_FIELD = (4, 3)  # The tangent of half the field of view, which is 106 degrees wide.
# The columns of the tree, whose nodes are in depth-first order. CELL numbers the cells, which many nodes share.
RIGHT, UP, FORWARD, NEXT_BRANCH, CELL, DISTANCE_SQUARED = range(6)
MAX_CELLS = (2 * RANGE + 1) * (2 * RISE + 1) * (RANGE + 1)

Flags = NDArray[np.bool_]
Tree = NDArray[np.int32]
Seen = NDArray[np.int16]


@cache
def ray_tree() -> Tree:
    """Return the prefix tree of all rays, with a row for each node."""
    nodes: list[list[int]] = []
    _add_nodes(nodes, sorted(_trace_ray(end) for end in _ray_ends()), 0)
    table = np.array(nodes)
    _, cells = np.unique(table[:, :3], axis=0, return_inverse=True)
    return np.column_stack([table, cells, (table[:, :3] ** 2).sum(axis=1)]).astype(np.int32)


def _add_nodes(nodes: list[list[int]], rays: list[list[Cell]], depth: int) -> None:
    for cell, branch in groupby((ray for ray in rays if len(ray) > depth), key=lambda ray: ray[depth]):
        nodes.append(node := [*cell, 0])
        _add_nodes(nodes, list(branch), depth + 1)
        node[NEXT_BRANCH] = len(nodes)


def _ray_ends() -> list[list[int]]:
    """Return the cells on the rim, top and bottom of the visible wedge."""
    ends = np.mgrid[-RANGE : RANGE + 1, -RISE : RISE + 1, : RANGE + 1].reshape(3, -1)
    right, up, forward = ends
    distance = right**2 + forward**2
    within = (distance <= RANGE**2) & (abs(right) * HALF_FIELD[1] <= forward * HALF_FIELD[0])
    outermost: list[list[int]] = ends.T[within & ((distance > (RANGE - 1) ** 2) | (abs(up) == RISE))].tolist()
    return outermost


def _trace_ray(end: list[int]) -> list[Cell]:
    """Trace a ray from the eye to a cell's centre. Each step crosses one face, so none slips between two blocks."""
    crossings = sorted(
        ((face + (steps > 0) - eye) / (steps + 0.5 - eye), axis, 1 if steps > 0 else -1)
        for axis, (steps, eye) in enumerate(zip(end, EYE, strict=True))
        for face in range(0, steps, 1 if steps > 0 else -1)
    )
    cell, cells = [0, 0, 0], [(0, 0, 0)]
    for _, axis, step in crossings:
        cell[axis] += step
        cells.append((cell[0], cell[1], cell[2]))
    return cells


@kernel
def look(blocks: Grid, seed: int, tree: Tree, x: int, y: int, z: int, east: int, south: int) -> tuple[Seen, bool]:
    """Return the cells seen from a head at x, y, z that faces (east, south), and whether it is underground."""
    dark = _roofed(blocks, x, y, z)
    farthest = DARK_RANGE**2 if dark else RANGE**2 + RISE**2
    seen, listed = np.empty((MAX_CELLS, 4), np.int16), np.zeros(MAX_CELLS, np.bool_)
    while True:
        count = _walk(blocks, tree, (x, y, z), east, south, farthest, seen, listed)
        if count:
            return seen[:count].copy(), dark
        generate_around(blocks, seed, x + seen[0, 0], z + seen[0, 2], 0)
        listed[:] = False


@inline
def _walk(blocks: Grid, tree: Tree, head: Cell, east: int, south: int, farthest: int, seen: Seen, listed: Flags) -> int:
    """Fill `seen` and return its length. At a missing chunk, return 0 with that cell's offset in the first row."""
    count = next_node = 0
    while next_node < len(tree):
        node = tree[np.uint64(next_node)]
        if node[DISTANCE_SQUARED] > farthest:
            next_node = node[NEXT_BRANCH]
            continue
        x = np.uint64(head[0] + node[FORWARD] * east - node[RIGHT] * south)
        y = np.uint64(head[1] + node[UP])
        z = np.uint64(head[2] + node[FORWARD] * south + node[RIGHT] * east)
        block, cell, row = blocks[x, y, z], np.uint64(node[CELL]), np.uint64(count)
        if block == UNKNOWN:
            seen[0, 0], seen[0, 2] = np.int64(x) - head[0], np.int64(z) - head[2]
            return 0
        # Writing the row whether or not it is new saves a branch that cannot be predicted.
        seen[row, 0], seen[row, 1], seen[row, 2], seen[row, 3] = x, y, z, block
        count += not listed[cell]
        listed[cell] = True
        next_node = node[NEXT_BRANCH] if block > WATER else next_node + 1
    return count


@inline
def _roofed(blocks: Grid, x: int, y: int, z: int) -> bool:
    for above in range(y + 1, HEIGHT):
        block = blocks[x, above, z]
        if block > LAVA and not OAK_LOG <= block <= SPRUCE_LEAVES:
            return True
    return False


@kernel
def in_sight(seen: Seen, x: int, y: int, z: int) -> bool:
    for row in range(len(seen)):  # noqa: SIM110 (numba has no generator expressions)
        if seen[row, 0] == x and seen[row, 1] == y and seen[row, 2] == z:
            return True
    return False
