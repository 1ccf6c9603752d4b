"""Rendering each kind of view of one build."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

import numpy as np

from blockjudge.builds import Build
from blockjudge.builds.build import Grid, Mask
from blockjudge.builds.site import find_site
from blockjudge.capture import inside
from blockjudge.capture.camera import Points, camera_at, corners, fit_camera, outline
from blockjudge.capture.caster import Camera
from blockjudge.capture.inside import HEAD, LEGS, SHADING, draw_ruler, marker_models
from blockjudge.capture.look import Look
from blockjudge.capture.scene import Blocks, Lighting, Pixels, Scene
from blockjudge.capture.threads import Result, thread_map
from blockjudge.capture.views import FIRST_AZIMUTH, RULER_STEP, Viewpoint

DAYLIGHT = Lighting(sky=0.74)
SECTION_LIGHT = Lighting(sky=0.84, dim_indoors=False)
LAMPLIGHT = Lighting(sky=0.66, lamp=0.6, dim_indoors=False)

# Fields of view, in degrees.
OUTSIDE_FIELD = 50.0
PLAN_FIELD = 16.0  # Nearly flat, with just enough of the walls' sides to show doors and windows.
EYE_FIELD = 85.0

# A tower is seen from low down, against the sky, and a maze from high up. Slenderness is height over length.
SLENDERNESS, ELEVATIONS = (0.1, 0.3, 0.6), (38.0, 21.0, 18.0)
CUTAWAY_AZIMUTHS = {2: 20.0, 0: 70.0}  # By the axis that is cut.
EYE_HEIGHT = 1.62
PLAYER_HEIGHT = 2
EMPTY_PLOT = corners([(0, 0, 0), (7, 7, 7)])


class SceneRenderer:
    def __init__(self, build: Build, look: Look, size: int, threads: int) -> None:
        self._build, self._size, self._threads = build, size, threads
        self._site = find_site(build)
        self._blocks = Blocks(build, look, marker_models())
        self._outline = outline(self._site.architecture) if build.blocks else EMPTY_PLOT
        width, height, length = np.ptp(self._outline, axis=0)
        self._elevation = float(np.interp(height / max(width, length), SLENDERNESS, ELEVATIONS))

    def render(self, viewpoints: Sequence[Viewpoint], encode: Callable[[Pixels], Result]) -> list[Result]:
        """Render the views. Outside views share a scene and run in parallel; the others run one at a time."""
        outside = [view for view in viewpoints if view.azimuth is not None or not self._build.blocks]
        pictures = dict(zip(outside, self._from_outside(outside, encode), strict=True)) if outside else {}
        inner = {"cutaway": self._cutaway, "plan": self._plan, "interior": self._interior}
        return [pictures[view] if view in pictures else encode(inner[view.name]()) for view in viewpoints]

    def turn(self, frames: int) -> Iterator[Pixels]:
        """Yield turntable frames. The camera frames the volume that the build sweeps, so it keeps its distance."""
        low, high = self._outline.min(axis=0), self._outline.max(axis=0)
        middle = (low + high) / 2 * (1, 0, 1)
        heights, radii = self._outline[:, 1], np.hypot(*(self._outline - middle)[:, ::2].T)
        rings = np.array([(radii[heights == y].max(), y, radii[heights == y].max()) for y in np.unique(heights)])
        azimuths = FIRST_AZIMUTH + np.arange(frames) * 360 / frames
        for azimuth in azimuths:
            angles = np.radians(azimuth + np.arange(0, 360, 10))
            circle = np.column_stack([np.sin(angles), np.ones_like(angles), np.cos(angles)])
            yield self._daylit.draw(self._facing(middle + (rings[:, None] * circle).reshape(-1, 3), azimuth))

    def _from_outside(self, viewpoints: Sequence[Viewpoint], encode: Callable[[Pixels], Result]) -> list[Result]:
        scene = self._daylit

        def draw(view: Viewpoint) -> Result:
            return encode(scene.draw(self._facing(self._outline, view.azimuth or FIRST_AZIMUTH), len(viewpoints)))

        return thread_map(draw, viewpoints, self._threads)

    def _facing(self, subject: Points, azimuth: float) -> Camera:
        return fit_camera(subject, azimuth, self._elevation, OUTSIDE_FIELD, self._size)

    def _cutaway(self) -> Pixels:
        cut = inside.choose_cut(self._indoors, self._site)
        room = ((0, 2), (0, 1 + PLAYER_HEIGHT), (0, 2))  # For the figure, if the cut leaves none.
        cells, subject = np.pad(self._blocks.cells, room), np.pad(self._site.architecture, room)
        for grid in (cells, subject):
            grid.swapaxes(0, cut.axis)[cut.at + 1 :, cut.floor :] = 0
        ground = min(self._site.ground, cut.floor)

        # The figure stands just in front of the section, to one side.
        side = self._site.box[2 - cut.axis]
        x, z = (cut.at + 2, (3 * side.start + side.stop) // 4)[:: 1 if cut.axis == 0 else -1]
        y = _surface_height(cells, x, z, ground)
        cells[x, y : y + PLAYER_HEIGHT, z] = self._blocks.extras[LEGS], self._blocks.extras[HEAD]
        subject[x, y : y + PLAYER_HEIGHT, z] = True

        points = outline(subject)
        camera = fit_camera(points, CUTAWAY_AZIMUTHS[cut.axis], self._elevation, OUTSIDE_FIELD, self._size)
        return self._scene(cells, ground, points, SECTION_LIGHT).draw(camera)

    def _plan(self) -> Pixels:
        floor = inside.main_floor(self._standing if self._standing.any() else self._site.architecture)
        top = floor + PLAYER_HEIGHT
        points = np.minimum(self._outline, (math.inf, top, math.inf))
        middle = (points.min(axis=0) + points.max(axis=0)) / 2
        points = np.vstack([points, middle + np.outer((-1, 1), (RULER_STEP / 2, 0, 0))])  # The ruler must fit.
        camera = fit_camera(points, 0, 90, PLAN_FIELD, self._size, fill=0.88)
        cells = self._blocks.cells[:, : top + 1].copy()
        if cells.shape[1] > top:  # As on a drawing, what the section passes through is dark.
            walls = self._build.where(lambda block: block.is_opaque)[:, top - 1] & (cells[:, top] > 0)
            cells[:, top] = walls * self._blocks.extras[SHADING]
        pixels = self._scene(cells, min(self._site.ground, floor), points, SECTION_LIGHT).draw(camera)
        draw_ruler(pixels, 1 / (camera.pixel * (camera.eye[1] - floor)))
        return pixels

    def _interior(self) -> Pixels:
        if not self._standing.any():
            return self._from_beside()
        floor = inside.main_floor(self._standing)
        x, z, azimuth = inside.best_viewpoint(self._standing[:, floor], self._indoors[:, floor + 1])
        camera = camera_at((x + 0.5, floor + EYE_HEIGHT, z + 0.5), azimuth, 0, EYE_FIELD, self._size)
        return self._scene(self._blocks.cells, self._site.ground, self._outline, LAMPLIGHT).draw(camera)

    def _from_beside(self) -> Pixels:
        x, middle, z = fit_camera(self._outline, FIRST_AZIMUTH, 0, EYE_FIELD, self._size, fill=0.72).eye
        y = _surface_height(self._build.grid, math.floor(x), math.floor(z), self._site.ground) + EYE_HEIGHT
        distance = math.dist((x, z), self._outline.mean(axis=0)[::2])
        elevation = math.degrees(math.atan2(y - middle, distance))
        return self._daylit.draw(camera_at((x, y, z), FIRST_AZIMUTH, elevation, EYE_FIELD, self._size))

    def _scene(self, cells: Grid, ground: int, subject: Points, lighting: Lighting) -> Scene:
        return Scene(self._blocks, cells, ground, subject, lighting, self._size, self._threads)

    @cached_property
    def _daylit(self) -> Scene:
        return self._scene(self._blocks.cells, self._site.ground, self._outline, DAYLIGHT)

    @cached_property
    def _indoors(self) -> Mask:
        from blockjudge.builds.rooms import indoors  # Loads SciPy, which outside views do without.

        return indoors(self._build, self._site)

    @cached_property
    def _standing(self) -> Mask:
        return inside.standing_room(self._indoors)


def _surface_height(cells: Grid, x: int, z: int, ground: int) -> int:
    """Return the height of the top of a column, which may lie outside the grid."""
    within = 0 <= x < cells.shape[0] and 0 <= z < cells.shape[2]
    return max(ground, len(np.trim_zeros(cells[x, :, z], "b")) if within else 0)
