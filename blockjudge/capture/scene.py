"""A grid of blocks set on the lawn and under the sun, ready for any number of cameras."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from blockjudge.builds import Block, Build, connect
from blockjudge.builds.build import Grid
from blockjudge.capture import caster
from blockjudge.capture.camera import Points, framing, vector
from blockjudge.capture.caster import Camera, Light, World
from blockjudge.capture.caster.arrays import MARGIN, WHOLE_SKY
from blockjudge.capture.look import Look
from blockjudge.capture.models import BakedModel, holds_water, model_of, pack
from blockjudge.capture.threads import share_rows

Pixels = NDArray[np.uint8]

PAD = MARGIN + 1  # Room for a rim of earth around a build that is sunk into the lawn.
SUN_AZIMUTH, SUN_ELEVATION = -12.0, 52.0
SUN_FIELD = 0.05  # Degrees. The sun is a camera so far off that its rays are parallel.
MAX_SUN_RAYS = 2048  # Along a side.
OPEN = WHOLE_SKY // 8  # A cell that sees the whole sky. Eight of them add up within a byte.
UNDER_A_ROOF = 16
_BAKING = threading.Lock()  # A look fills its caches as it goes, and must not make one texture twice.


@dataclass(frozen=True)
class Lighting:
    sky: float
    lamp: float = 0.0
    dim_indoors: bool = True
    sun: Camera | None = None  # From `sun_over`, for another sun than the usual one.


def sun_over(subject: Points, rays: int, azimuth: float = SUN_AZIMUTH, elevation: float = SUN_ELEVATION) -> Camera:
    return framing(subject, azimuth, elevation, SUN_FIELD, rays, fill=0.98)


class Blocks:
    """A build's cells with the models that they index. `extras` are further models, for a view to place."""

    def __init__(self, build: Build, look: Look, extras: Sequence[BakedModel] = ()) -> None:
        build = connect(build)
        wet = [index for index, block in enumerate(build.palette) if holds_water(block)]
        palette = [*build.palette, *(build.palette[index] for index in wet), Block("dirt")]
        self.cells = _brimming(build, wet) if wet else build.grid
        self.earth = len(palette) - 1
        self.extras = range(len(palette), len(palette) + len(extras))
        with _BAKING:
            models = [model_of(block, look, index >= len(build.palette)) for index, block in enumerate(palette)]
            self.models = pack([*models, *extras], look)
        self.openness = np.array([*map(_openness, palette), *(OPEN for _ in extras)], np.uint8)


class Scene:
    """`cells` indexes the models of `blocks`, and the lawn lies under layer `ground`. `subject` casts shadows."""

    def __init__(
        self, blocks: Blocks, cells: Grid, ground: int, subject: Points, lighting: Lighting, size: int, threads: int
    ) -> None:
        self._models, self._threads = blocks.models, threads
        self._world = _world(blocks, cells, ground, lighting)
        self._exposed = np.empty(
            (caster.exposed_cells(self._world, self._models, np.empty((0, 3), np.uint16)), 3), "u2"
        )
        caster.exposed_cells(self._world, self._models, self._exposed)
        sun = lighting.sun or sun_over(subject, _sun_rays(subject, size))
        self._light = Light(_padded(sun), self.depths(sun), lighting.sky, lighting.lamp)

    def draw(self, camera: Camera, at_once: int = 1) -> Pixels:
        """Pictures that are drawn `at_once` share the threads."""
        camera = _padded(camera)
        reach, pixels = self._reach(camera), np.empty((camera.size, camera.size, 3), np.uint8)
        share_rows(
            lambda bands: caster.draw_bands(self._world, self._models, self._light, camera, reach, bands, pixels),
            camera.size,
            -(-self._threads // at_once),
        )
        return pixels

    def depths(self, camera: Camera) -> NDArray[np.float32]:
        """How far each pixel's ray goes before a block stops it, which is infinite for the lawn and the sky."""
        camera = _padded(camera)
        reach, depths = self._reach(camera), np.empty((camera.size, camera.size), np.float32)
        share_rows(
            lambda bands: caster.sun_bands(self._world, self._models, camera, reach, bands, depths),
            camera.size,
            self._threads,
        )
        return depths

    def _reach(self, camera: Camera) -> NDArray[np.float32]:
        return caster.tile_reach(self._world, self._models, camera, self._exposed)


def _sun_rays(subject: Points, size: int) -> int:
    """Nearly a ray for each pixel of a picture, but several for each block so that no wall lets light through."""
    return int(np.clip(4 * np.ptp(subject, axis=0).max(), 2 / 3 * size, MAX_SUN_RAYS))


def _padded(camera: Camera) -> Camera:
    return camera._replace(eye=vector(np.add(camera.eye, PAD)))


def _brimming(build: Build, wet: list[int]) -> Grid:
    """The grid, where a block with water in it and above it takes the entry that is full to the brim."""
    full = np.zeros(len(build.palette), np.uint16)
    full[wet] = len(build.palette) + np.arange(len(wet))
    brimming, cells = full[build.grid], build.grid.copy()
    np.copyto(cells[:, :-1], brimming[:, :-1], where=(brimming[:, :-1] > 0) & (brimming[:, 1:] > 0))
    return cells


def _openness(block: Block) -> int:
    if block.is_opaque:
        return 0
    return OPEN // 2 if block.name.endswith(("_stairs", "_slab", "leaves")) else OPEN


def _world(blocks: Blocks, grid: Grid, ground: int, lighting: Lighting) -> World:
    cells, lawn = np.pad(grid, PAD), ground + PAD
    dug = np.asarray(cells[:, :lawn].any(axis=1))
    if dug.any():
        inner = cells[MARGIN:-MARGIN, MARGIN:lawn, MARGIN:-MARGIN]
        np.copyto(inner, blocks.earth, where=~dug[MARGIN:-MARGIN, None, MARGIN:-MARGIN])
        inner[:, 0] = blocks.earth
    openness = blocks.openness[cells]
    openness[:, :lawn] *= dug[:, None]
    if lighting.dim_indoors:
        np.minimum(openness, UNDER_A_ROOF, out=openness, where=_well_covered(openness < OPEN))
    return World(cells, _at_corners(openness), float(lawn), dug)


def _well_covered(blocking: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Cells with something over them and over their neighbours: rooms, but not the wall under the eaves."""
    tops = blocking.shape[1] - 1 - blocking[:, ::-1].argmax(axis=1)
    lowest = np.lib.stride_tricks.sliding_window_view(np.pad(tops, 1), (3, 3)).min(axis=(2, 3))
    return np.asarray(np.arange(blocking.shape[1])[:, None] < lowest[:, None, :])


def _at_corners(openness: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """A corner on a flat surface has four open cells of eight around it, and that counts as the whole sky."""
    total = np.pad(openness, 1, mode="edge")
    total = total[1:] + total[:-1]
    total = total[:, 1:] + total[:, :-1]
    total = total[:, :, 1:] + total[:, :, :-1]
    return 2 * np.minimum(total, 4 * OPEN)
