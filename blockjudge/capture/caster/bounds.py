"""Empty-space skipping: for each small tile of a picture, the depths between which its rays can hit a block.

Rays start just in front of the first block in their tile, and tiles of lawn and sky cast none at all.
"""

import numpy as np
from numpy.typing import NDArray

from blockjudge.capture.caster.arrays import EMPTY, MARGIN, SOLID_CUBE, Camera, Voxels, to_camera_space
from blockjudge.capture.caster.vectors import Vector
from blockjudge.jit import inline, kernel

TILE = 4  # Pixels along a tile's side.
NEAR_PLANE = 0.01  # Nothing closer to the eye is drawn.
SLACK = 0.01  # So that rounding never starts a ray inside the block that it should hit.


# For each tile [row, column]: its nearest and its farthest depth, and the nearest depths at which it may hold
# something narrower than two pixels, and than four.
DepthBounds = NDArray[np.float32]
NEAR, FAR, UNDER_TWO, UNDER_FOUR = range(4)


@kernel
def exposed_cells(voxels: Voxels, found: NDArray[np.uint16]) -> int:
    """Count the cells that a ray could hit, and list as many as `found` has rows for."""
    count = 0
    width, height, length = voxels.cells.shape
    for x in range(MARGIN, width - MARGIN):
        for y in range(MARGIN, height - MARGIN):
            for z in range(MARGIN, length - MARGIN):
                if _kind(voxels, x, y, z) != EMPTY and not _buried(voxels, x, y, z):
                    if count < len(found):
                        found[count, 0], found[count, 1], found[count, 2] = x, y, z
                    count += 1
    return count


def tile_bounds(voxels: Voxels, camera: Camera, cells: NDArray[np.uint16]) -> DepthBounds:
    tiles = -(-camera.size // TILE)
    bounds = np.full((tiles, tiles + 1, 4), np.inf, np.float32)  # A ray is cast at the far end of the last tile.
    _cover_tiles(voxels, camera, cells, bounds)
    bounds[..., FAR] *= -1  # It was negated, so that it could be found as a minimum like the others.
    return bounds


@inline
def depth_range(bounds: DepthBounds, x: int, y: int) -> tuple[float, float]:
    return _bound(bounds, x, y, NEAR), _bound(bounds, x, y, FAR)


@inline
def covered_span(bounds: DepthBounds, y: int) -> tuple[int, int]:
    """Return the start and stop of the pixels in a row that may show a block."""
    start, stop = 0, (bounds.shape[1] - 1) * TILE
    while start < stop and _bound(bounds, start, y, FAR) < 0:
        start += TILE
    while start < stop and _bound(bounds, stop - 1, y, FAR) < 0:
        stop -= TILE
    return start, stop


@inline
def is_coarse(bounds: DepthBounds, x: int, y: int, apart: int, depth: float) -> bool:
    """Return whether nothing up to this depth can slip between rays that are `apart` pixels to each side of `x`."""
    return depth <= _bound(bounds, x, y, UNDER_TWO if apart == 1 else UNDER_FOUR)


@kernel
def _cover_tiles(voxels: Voxels, camera: Camera, cells: NDArray[np.uint16], bounds: DepthBounds) -> None:
    half_width, half_height, half_depth = (_radius(camera.right), _radius(camera.up), _radius(camera.forward))
    for index in range(len(cells)):
        x, y, z = cells[index, 0], cells[index, 1], cells[index, 2]
        right, down, depth = to_camera_space(camera, (x + 0.5, y + 0.5, z + 0.5))
        near, far = max(depth - half_depth, NEAR_PLANE), depth + half_depth
        if near >= far:
            continue
        pixels = voxels.models.blocks[voxels.cells[x, y, z]]["detail"] / (camera.pixel * far)
        limits = near, -far, near if pixels < 2 else np.inf, near if pixels < 4 else np.inf
        top, bottom = _tiles(camera, down, half_height, near, far)
        first, last = _tiles(camera, right, half_width, near, far)
        for row in range(top, bottom):
            for column in range(first, last):
                for bound in range(len(limits)):
                    bounds[row, column, bound] = min(bounds[row, column, bound], np.float32(limits[bound]))


@inline
def _bound(bounds: DepthBounds, x: int, y: int, bound: int) -> float:
    return float(bounds[np.uint64(y) // np.uint64(TILE), np.uint64(x) // np.uint64(TILE), bound])


@inline
def _kind(voxels: Voxels, x: int, y: int, z: int) -> int:
    return int(voxels.models.blocks[voxels.cells[x, y, z]]["kind"])


@inline
def _buried(voxels: Voxels, x: int, y: int, z: int) -> bool:
    return (
        _kind(voxels, x, y + 1, z) == SOLID_CUBE
        and _kind(voxels, x, y - 1, z) == SOLID_CUBE
        and _kind(voxels, x + 1, y, z) == SOLID_CUBE
        and _kind(voxels, x - 1, y, z) == SOLID_CUBE
        and _kind(voxels, x, y, z + 1) == SOLID_CUBE
        and _kind(voxels, x, y, z - 1) == SOLID_CUBE
    )


@inline
def _radius(axis: Vector) -> float:
    """Return half of a cell's extent along an axis."""
    return (abs(axis[0]) + abs(axis[1]) + abs(axis[2])) / 2 + SLACK


@inline
def _tiles(camera: Camera, middle: float, half: float, near: float, far: float) -> tuple[np.uint64, np.uint64]:
    """Return the range of tiles that a box covers along one edge of the picture."""
    low = min((middle - half) / near, (middle - half) / far) / camera.pixel + camera.size / 2
    high = max((middle + half) / near, (middle + half) / far) / camera.pixel + camera.size / 2
    if high < 0 or low >= camera.size:
        return np.uint64(0), np.uint64(0)
    return np.uint64(max(low, 0.0) / TILE), np.uint64(min(high, camera.size - 1.0) / TILE + 1)
