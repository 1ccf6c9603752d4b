"""Rendering each kind of view of one build: where to cut and to stand, and the markers that inside views add."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from blockjudge.builds import Build
from blockjudge.builds.build import Grid, Mask
from blockjudge.builds.site import Site, find_site
from blockjudge.capture.caster.arrays import Camera
from blockjudge.capture.look import Look
from blockjudge.capture.look.model import BLOCK, SIDES, Element, Face, Part, Texture, bake
from blockjudge.capture.models import BakedModel
from blockjudge.capture.scene import Blocks, Lighting, Pixels, Points, Scene, camera_at, corners, fit_camera, outline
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

MIN_AREA_SHARE = 0.8  # A floor or a section with this share of the largest one's area is as good.
CUT_DEPTH = 4  # Blocks into a cut room that count as opened.
MAX_SPOTS = 400  # Standing positions that are tried.
BEARINGS = 24
IN_VIEW = 2  # Bearings on either side of the one faced that the camera also sees.
MAX_SIGHT = 24  # Blocks. A longer view is no better.

RULER_SPAN = 0.9  # The share of the picture's width that the ruler may take.

_COLOURS = {
    "legs": (52, 58, 84, 255),
    "vest": (255, 116, 16, 255),
    "skin": (222, 170, 128, 255),
    "hair": (70, 44, 28, 255),
    "shading": (16, 18, 28, 140),
}
# In sixteenths of a block: 29 high, as a player is 1.8 blocks.
_BOXES = (
    ((4.4, 0, 6), (7.8, 11, 10), "legs"),
    ((8.2, 0, 6), (11.6, 11, 10), "legs"),
    ((4.4, 11, 6), (11.6, 22, 10), "vest"),
    ((1, 14, 6.2), (4.2, 22, 9.8), "vest"),
    ((11.8, 14, 6.2), (15, 22, 9.8), "vest"),
    ((1, 11, 6.2), (4.2, 14, 9.8), "skin"),
    ((11.8, 11, 6.2), (15, 14, 9.8), "skin"),
    ((4.5, 22, 4.5), (11.5, 27, 11.5), "skin"),
    ((4.5, 27, 4.5), (11.5, 29, 11.5), "hair"),
)
LEGS, HEAD, SHADING = range(3)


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
        cut = choose_cut(self._indoors, self._site)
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
        floor = main_floor(self._standing if self._standing.any() else self._site.architecture)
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
        floor = main_floor(self._standing)
        x, z, azimuth = best_viewpoint(self._standing[:, floor], self._indoors[:, floor + 1])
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
        """The indoor cells that have a floor below and headroom above."""
        padded = np.pad(self._indoors, ((0, 0), (1, 1), (0, 0)))
        return self._indoors & padded[:, 2:] & ~padded[:, :-2]


def _surface_height(cells: Grid, x: int, z: int, ground: int) -> int:
    """Return the height of the top of a column, which may lie outside the grid."""
    within = 0 <= x < cells.shape[0] and 0 <= z < cells.shape[2]
    return max(ground, len(np.trim_zeros(cells[x, :, z], "b")) if within else 0)


@dataclass(frozen=True)
class Cut:
    """A cutaway's section: everything beyond `at` along the axis is removed, from layer `floor` up."""

    axis: int
    at: int
    floor: int


def choose_cut(indoors: Mask, site: Site) -> Cut:
    """Return the most central of the vertical sections that expose the most indoor space, or else the most blocks."""
    subject = indoors if indoors.any() else site.architecture
    sections = {axis: _exposed_per_section(subject, axis) for axis in (2, 0)}
    axis = max(sections, key=lambda axis: np.mean(sections[axis][sections[axis] > 0]))
    areas = sections[axis]
    large = np.flatnonzero(areas >= MIN_AREA_SHARE * areas.max())
    at = large[abs(large - np.average(np.arange(len(areas)), weights=areas)).argmin()]
    floor = indoors.any(axis=(0, 2)).argmax() if indoors.any() else site.ground + 1
    return Cut(axis, int(at), int(floor))


def _exposed_per_section(cells: Mask, axis: int) -> NDArray[np.integer]:
    """Count each section's cells and those in line behind them. A cut right in front of a wall shows little."""
    layers = cells.swapaxes(0, axis)
    behind = (layers[max(at - CUT_DEPTH + 1, 0) : at + 1][::-1] for at in range(len(layers)))
    return np.array([np.count_nonzero(np.logical_and.accumulate(some)) for some in behind])


def main_floor(cells: Mask) -> int:
    """Return the lowest of the layers that hold about the most cells."""
    areas = cells.sum(axis=(0, 2))
    return int((areas >= MIN_AREA_SHARE * areas.max()).argmax())


def best_viewpoint(spots: Mask, clear: Mask) -> tuple[int, int, float]:
    """Return the x, z and azimuth with the longest clear lines of sight. Both masks are indexed [x, z]."""
    places = np.argwhere(spots)
    places = places[:: len(places) // MAX_SPOTS + 1]
    azimuths = np.arange(BEARINGS) * 360 / BEARINGS
    headings = -np.column_stack([np.sin(np.radians(azimuths)), np.cos(np.radians(azimuths))])
    steps = np.arange(1, 2 * MAX_SIGHT)[:, None] / 2
    passed = (places[:, None, None] + 0.5 + headings[:, None] * steps + MAX_SIGHT).astype(int)
    seen = np.pad(clear, MAX_SIGHT)[passed[..., 0], passed[..., 1]]
    # The square root prefers a wide view to a long look past a pillar.
    scores = np.sqrt(seen.cumprod(axis=2).sum(axis=2))
    fans = np.sum([np.roll(scores, turn, axis=1) for turn in range(-IN_VIEW, IN_VIEW + 1)], axis=0)
    place, bearing = np.unravel_index(fans.argmax(), fans.shape)
    return int(places[place, 0]), int(places[place, 1]), float(azimuths[bearing])


@cache
def marker_models() -> tuple[BakedModel, ...]:
    """Return the models of LEGS, HEAD and SHADING. A cell draws only what is inside it, so the figure takes two."""
    shading = Element((0, 0, 0), (BLOCK, 0.1, BLOCK), (Face("up", "shading"),))
    return _model(*_figure(0)), _model(*_figure(BLOCK)), _model(shading)


def _figure(drop: int) -> Iterator[Element]:
    for (x1, y1, z1), (x2, y2, z2), colour in _BOXES:
        yield Element((x1, y1 - drop, z1), (x2, y2 - drop, z2), tuple(Face(side, colour) for side in SIDES))


def _model(*elements: Element) -> BakedModel:
    textures = {name: Texture(np.array([[colour]], np.uint8)) for name, colour in _COLOURS.items()}
    return BakedModel(bake((Part(elements),), lambda name, _tint: textures[name]))


def draw_ruler(pixels: NDArray[np.uint8], pixels_per_block: float) -> None:
    """Draw black and white stripes along the bottom edge. Like the other markers, it has no text."""
    size, stripe = len(pixels), RULER_STEP * pixels_per_block
    length = round(max(RULER_SPAN * size // stripe, 1) * stripe)
    left, top, thickness = max((size - length) // 2, 1), round(0.965 * size), max(size // 80, 1)
    pixels[top - 1 : top + thickness + 1, left - 1 : left + length + 1] = 0
    bar = pixels[top : top + thickness, left : left + length]
    bar[:, np.arange(bar.shape[1]) // stripe % 2 == 0] = 255
