"""Cameras, and the lit grid of blocks that they draw.

An azimuth is where a camera stands, in degrees from south towards east.
"""

import math
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import ArrayLike, NDArray

from blockjudge.builds import Block, Build, connect
from blockjudge.builds.build import Grid, Mask
from blockjudge.capture.caster.arrays import MARGIN, WHOLE_SKY, Camera, Light, Voxels
from blockjudge.capture.caster.bounds import exposed_cells, tile_bounds
from blockjudge.capture.caster.picture import depth_bands, draw_bands
from blockjudge.capture.caster.vectors import Vector
from blockjudge.capture.look import Look
from blockjudge.capture.models import BakedModel, holds_water, model_of, pack
from blockjudge.capture.threads import thread_map

Points = NDArray[np.float64]
FILL = 0.92  # The share of the picture's width or height that the subject takes up.
_CORNERS = np.indices((2, 2, 2)).reshape(3, -1).T

Pixels = NDArray[np.uint8]

PAD = MARGIN + 1  # Room for a rim of earth around a build that is sunk into the lawn.
SUN_AZIMUTH, SUN_ELEVATION = -12.0, 52.0
SUN_FIELD = 0.05  # Degrees. The sun is a camera so far off that its rays are parallel.
MAX_SUN_RAYS = 2048  # Along a side of the shadow map.
BAND = 32  # Rows. Threads take bands in turn, so each gets a similar share of the build and of the sky.
OPEN = WHOLE_SKY // 8  # The openness of a cell that sees the whole sky. Eight of them add up within a byte.
UNDER_A_ROOF = 16
_BAKING = threading.Lock()  # A look fills its caches as it goes, and must not make one texture twice.


def camera_at(eye: ArrayLike, azimuth: float, elevation: float, field: float, size: int) -> Camera:
    """Return a camera at `eye` that looks down by `elevation` degrees, with a field of view of `field` degrees."""
    around, above = math.radians(azimuth), math.radians(elevation)
    forward = -np.array([math.sin(around) * math.cos(above), math.sin(above), math.cos(around) * math.cos(above)])
    right = np.array([math.cos(around), 0, -math.sin(around)])
    pixel = 2 * math.tan(math.radians(field) / 2) / size
    return Camera(vector(eye), vector(forward), vector(right), vector(np.cross(right, forward)), pixel, size)


def fit_camera(points: Points, azimuth: float, elevation: float, field: float, size: int, fill: float = FILL) -> Camera:
    """Return the nearest camera that shows every point, with the points centred."""
    camera = camera_at((0, 0, 0), azimuth, elevation, field, size)
    axes = np.array([camera.right, camera.up, camera.forward])
    seen = np.einsum("ax,px->ap", axes, points)
    sideways, depth = seen[:2], seen[2]
    slope = fill * math.tan(math.radians(field) / 2)
    # A point is in view if it lies within four sloping planes, so each plane rests on its outermost point.
    high, low = (sideways - slope * depth).max(axis=1), (sideways + slope * depth).min(axis=1)
    back = ((high - low) / (2 * slope)).max()
    # The planes meet sooner one way than the other. The slack is shared evenly as the eye sees it.
    middle = (high + low) / 2
    for _ in range(4):
        slopes = (sideways - middle[:, None]) / (depth + back)
        middle += (slopes.max(axis=1) + slopes.min(axis=1)) / 2 * (depth.min() + back)
    return camera._replace(eye=vector(np.array([*middle, -back]) @ axes))


def outline(cells: Mask) -> Points:
    """Return points with the same convex hull as the cells: the corners of each row's first and last cell."""
    x, y = np.nonzero(cells.any(axis=2))
    first, last = cells.argmax(axis=2)[x, y], cells.shape[2] - 1 - cells[:, :, ::-1].argmax(axis=2)[x, y]
    return corners(np.concatenate([np.column_stack([x, y, first]), np.column_stack([x, y, last])]))


def corners(cells: ArrayLike) -> Points:
    return np.asarray(np.reshape(cells, (-1, 1, 3)) + _CORNERS, np.float64).reshape(-1, 3)


def vector(values: ArrayLike) -> Vector:
    x, y, z = np.asarray(values, np.float64).tolist()
    return x, y, z


@dataclass(frozen=True)
class Lighting:
    sky: float
    lamp: float = 0.0
    dim_indoors: bool = True
    sun: Camera | None = None  # From `sun_camera`, to replace the default sun.


def sun_camera(subject: Points, rays: int, azimuth: float = SUN_AZIMUTH, elevation: float = SUN_ELEVATION) -> Camera:
    return fit_camera(subject, azimuth, elevation, SUN_FIELD, rays, fill=0.98)


class Blocks:
    """A build's cells and the packed models that they index. `extras` are further models, for a view to place."""

    def __init__(self, build: Build, look: Look, extras: Sequence[BakedModel] = ()) -> None:
        build = connect(build)
        wet = [index for index, block in enumerate(build.palette) if holds_water(block)]
        palette = [*build.palette, *(build.palette[index] for index in wet), Block("dirt")]
        self.cells = _fill_submerged(build, wet) if wet else build.grid
        self.earth = len(palette) - 1
        self.extras = range(len(palette), len(palette) + len(extras))
        with _BAKING:
            models = [model_of(block, look, index >= len(build.palette)) for index, block in enumerate(palette)]
            self.models = pack([*models, *extras], look)
        self.openness = np.array([*map(_openness, palette), *(OPEN for _ in extras)], np.uint8)


class Scene:
    """A lit grid of `cells` that index `blocks`. The lawn is under layer `ground`, and `subject` casts shadows."""

    def __init__(
        self, blocks: Blocks, cells: Grid, ground: int, subject: Points, lighting: Lighting, size: int, threads: int
    ) -> None:
        self._threads = threads
        self._voxels = _voxels(blocks, cells, ground, lighting)
        count = exposed_cells(self._voxels, np.empty((0, 3), np.uint16))
        self._exposed = np.empty((count, 3), np.uint16)
        exposed_cells(self._voxels, self._exposed)
        sun = lighting.sun or sun_camera(subject, _sun_rays(subject, size))
        self._light = Light(_padded(sun), self.depths(sun), lighting.sky, lighting.lamp)

    def draw(self, camera: Camera, concurrent: int = 1) -> Pixels:
        """Return the camera's RGB picture. The threads are shared among `concurrent` pictures."""
        pixels = np.empty((camera.size, camera.size, 3), np.uint8)
        threads = -(-self._threads // concurrent)
        self._cast(partial(draw_bands, self._voxels, self._light), camera, pixels, threads)
        return pixels

    def depths(self, camera: Camera) -> NDArray[np.float32]:
        """Return the camera's depth map, which is infinite for the lawn and the sky."""
        depths = np.empty((camera.size, camera.size), np.float32)
        self._cast(partial(depth_bands, self._voxels), camera, depths, self._threads)
        return depths

    def _cast(self, kernel: Callable[..., None], camera: Camera, out: NDArray[np.generic], threads: int) -> None:
        """Fill `out` with a kernel. Each thread gets all its bands of rows in one call, since a call starts slowly."""
        camera = _padded(camera)
        bounds = tile_bounds(self._voxels, camera, self._exposed)
        tops = np.arange(0, camera.size, BAND if threads > 1 else camera.size)
        bands = np.column_stack([tops, [*tops[1:], camera.size]])
        shares = [bands[thread::threads].copy() for thread in range(min(threads, len(bands)))]
        thread_map(lambda share: kernel(camera, bounds, share, out), shares, threads)


def _sun_rays(subject: Points, size: int) -> int:
    """Return the shadow map's size: nearly a ray per pixel, but several per block so that no wall leaks light."""
    return int(np.clip(4 * np.ptp(subject, axis=0).max(), 2 / 3 * size, MAX_SUN_RAYS))


def _padded(camera: Camera) -> Camera:
    return camera._replace(eye=vector(np.add(camera.eye, PAD)))


def _fill_submerged(build: Build, wet: list[int]) -> Grid:
    """Return the grid with each wet block that has water above it replaced by its completely filled variant."""
    full = np.zeros(len(build.palette), np.uint16)
    full[wet] = len(build.palette) + np.arange(len(wet))
    filled, cells = full[build.grid], build.grid.copy()
    np.copyto(cells[:, :-1], filled[:, :-1], where=(filled[:, :-1] > 0) & (filled[:, 1:] > 0))
    return cells


def _openness(block: Block) -> int:
    if block.is_opaque:
        return 0
    return OPEN // 2 if block.name.endswith(("_stairs", "_slab", "leaves")) else OPEN


def _voxels(blocks: Blocks, grid: Grid, ground: int, lighting: Lighting) -> Voxels:
    cells, lawn = np.pad(grid, PAD), ground + PAD
    holes = np.asarray(cells[:, :lawn].any(axis=1))
    if holes.any():
        inner = cells[MARGIN:-MARGIN, MARGIN:lawn, MARGIN:-MARGIN]
        np.copyto(inner, blocks.earth, where=~holes[MARGIN:-MARGIN, None, MARGIN:-MARGIN])
        inner[:, 0] = blocks.earth
    openness = blocks.openness[cells]
    openness[:, :lawn] *= holes[:, None]
    if lighting.dim_indoors:
        np.minimum(openness, UNDER_A_ROOF, out=openness, where=_under_roof(openness < OPEN))
    return Voxels(cells, blocks.models, _at_corners(openness), float(lawn), holes)


def _under_roof(blocking: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Return the cells that are covered along with their neighbours: rooms, but not the wall under the eaves."""
    tops = blocking.shape[1] - 1 - blocking[:, ::-1].argmax(axis=1)
    lowest = np.lib.stride_tricks.sliding_window_view(np.pad(tops, 1), (3, 3)).min(axis=(2, 3))
    return np.asarray(np.arange(blocking.shape[1])[:, None] < lowest[:, None, :])


def _at_corners(openness: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Sum the cells' openness at each corner. Four open cells of eight, as on a flat surface, count as fully open."""
    total = np.pad(openness, 1, mode="edge")
    total = total[1:] + total[:-1]
    total = total[:, 1:] + total[:, :-1]
    total = total[:, :, 1:] + total[:, :, :-1]
    return 2 * np.minimum(total, 4 * OPEN)
