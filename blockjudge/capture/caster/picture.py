"""The kernels that draw rows of a picture. A pixel depends only on its position, so any split gives one result."""

import numpy as np
from numpy.typing import NDArray

from blockjudge.capture.caster.arrays import COVER, FOLIAGE, Camera, Light, Row, Voxels, get, put, ray_through
from blockjudge.capture.caster.bounds import TILE, DepthBounds, covered_span, depth_range, is_coarse
from blockjudge.capture.caster.shading import MipLevel, add_backdrop, same_light, sample
from blockjudge.capture.caster.trace import (
    MIN_TRANSMITTED,
    MISS,
    NO_SURFACE,
    FacePoint,
    made_opaque,
    shadow_depth,
    trace_ray,
)
from blockjudge.capture.caster.vectors import along, mix, scaled, times
from blockjudge.jit import inline, kernel

# A pixel on an edge is sampled again this far towards each neighbour that shows another surface.
SUBPIXEL = 1 / 3
NEIGHBOURS = ((-1, 0), (1, 0), (0, -1), (0, 1))
TOE, WHITE = 1.2, 290.0  # The slope of the tone curve at black, and the light that it turns to pure white.

Bands = NDArray[np.int64]  # Each is a range of rows: its start and its stop.

SAME_COLOUR = 2.0  # The largest difference in red plus green, of 255, that counts as none.
TEXEL = 1 / 16  # A texel's width in blocks.

# What is stored of each pixel's `FacePoint`, with the depth of its ray's last hit.
FACE_DTYPE = np.dtype(
    [(name, "f8") for name in ("u", "v", "cell_u", "cell_v", "red", "green", "blue", "sharpness", "depth")]
    + [(name, "i8") for name in ("quad", "start", "side")]
)
Faces = NDArray[np.void]
SurfaceIds = NDArray[np.int32]
Rows = tuple[SurfaceIds, SurfaceIds, SurfaceIds]  # The row above, a row, and the row below.


@kernel
def draw_bands(
    voxels: Voxels, light: Light, camera: Camera, bounds: DepthBounds, bands: Bands, pixels: NDArray[np.uint8]
) -> None:
    # Whether a pixel is on an edge depends on its neighbours, so casting runs a row ahead, in a ring of three.
    width = bounds.shape[1] * TILE
    rows, surfaces = np.empty((3, 4, width), np.float32), np.empty((3, width), np.int32)
    faces = np.empty(width, FACE_DTYPE)
    for top, bottom in bands:
        for ahead in range(top - 1, bottom + 1):
            row, seen = rows[ahead % 3], surfaces[ahead % 3]
            row[:], seen[:] = 0, NO_SURFACE
            _cast_row(voxels, light, camera, bounds, min(max(ahead, 0), camera.size - 1), row, seen, faces)
            if ahead > top:
                y = ahead - 1
                around = surfaces[(y - 1) % 3], surfaces[y % 3], seen
                _smooth_edges(voxels, light, camera, bounds, y, rows[y % 3], around)
                add_backdrop(voxels, light, camera, y + 0.5, rows[y % 3])
                _tone_map(rows[y % 3], pixels[y].reshape(-1))


@kernel
def depth_bands(voxels: Voxels, camera: Camera, bounds: DepthBounds, bands: Bands, depths: NDArray[np.float32]) -> None:
    """Fill rows of a depth map, such as the sun's shadow map."""
    for top, bottom in bands:
        for y in range(top, bottom):
            for x in range(camera.size):
                near, far = depth_range(bounds, x, y)
                depths[y, x] = shadow_depth(voxels, ray_through(camera, x + 0.5, y + 0.5), near, far)


@inline
def _smooth_edges(
    voxels: Voxels, light: Light, camera: Camera, bounds: DepthBounds, y: int, row: Row, around: Rows
) -> None:
    start, stop = covered_span(bounds, y)
    for x in range(start, stop):
        edges = _edges(around, x)
        if not edges:
            continue
        near, far = depth_range(bounds, x, y)
        own = around[1][x]
        weight, colour, cover = 2.0, scaled(get(row, x), 2.0), 2.0 * row[COVER, x]
        for side in range(len(NEIGHBOURS)):
            if edges >> side & 1:
                right, down = NEIGHBOURS[side]
                ray = ray_through(camera, x + 0.5 + SUBPIXEL * right, y + 0.5 + SUBPIXEL * down)
                result = trace_ray(voxels, light, ray, near, far, own)
                part, covered = (get(row, x), row[COVER, x]) if result.surface == own else (result.colour, result.cover)
                weight, colour, cover = weight + 1, along(colour, part, 1.0), cover + covered
        put(row, x, scaled(colour, 1 / weight))
        row[COVER, x] = cover / weight


@inline
def _edges(around: Rows, x: int) -> int:
    """Return a bit for each of the NEIGHBOURS that shows another surface."""
    above, row, below = around
    at, left, right = np.uint64(x), np.uint64(max(x - 1, 0)), np.uint64(x + 1)
    here = row[at]
    return (
        int(row[left] != here)
        | int(row[right] != here) << 1
        | int(above[at] != here) << 2
        | int(below[at] != here) << 3
    )


@inline
def _tone_map(row: Row, channels: NDArray[np.uint8]) -> None:
    """Convert a row to bytes. The curve lifts shadows and eases highlights, so obsidian and snow keep their texture."""
    bend = (TOE * WHITE - 255) / WHITE**2
    for x in range(len(channels) // 3):
        for channel in range(3):
            light = min(row[channel, x], np.float32(WHITE))
            channels[3 * x + channel] = np.int32(light * (np.float32(TOE) - np.float32(bend) * light))


@inline
def _cast_row(
    voxels: Voxels,
    light: Light,
    camera: Camera,
    bounds: DepthBounds,
    y: int,
    row: Row,
    surfaces: SurfaceIds,
    faces: Faces,
) -> None:
    """Cast a row coarse to fine, interpolating where possible. `row` and `surfaces` start empty; `faces` is scratch."""
    start, stop = covered_span(bounds, y)
    for first, step, apart in ((0, TILE, 0), (TILE // 2, TILE, TILE // 2), (1, 2, 1)):
        for x in range(start + first, stop + 1, step):
            near, far = depth_range(bounds, x, y)
            if near >= far:
                faces[np.uint64(x)]["quad"], faces[np.uint64(x)]["depth"] = MISS, np.inf
            elif not (apart and _interpolate(voxels, camera, bounds, x, y, apart, row, surfaces, faces)):
                ray = ray_through(camera, x + 0.5, y + 0.5)
                result = trace_ray(voxels, light, ray, near, far, NO_SURFACE)
                put(row, x, result.colour)
                row[COVER, np.uint64(x)], surfaces[np.uint64(x)] = result.cover, result.surface
                if apart != 1:
                    _store_face(faces, x, result.face, result.depth)


@inline
def _interpolate(
    voxels: Voxels,
    camera: Camera,
    bounds: DepthBounds,
    x: int,
    y: int,
    apart: int,
    row: Row,
    surfaces: SurfaceIds,
    faces: Faces,
) -> bool:
    """Fill a pixel from those `apart` to each side, if they show one surface and nothing narrow can lie between."""
    here, left, right = np.uint64(x), np.uint64(x - apart), np.uint64(x + apart)
    depth = faces[left]["depth"]
    if surfaces[left] != surfaces[right] or not is_coarse(bounds, x, y, apart, depth):
        return False
    before, after = _load_face(faces, left), _load_face(faces, right)
    if MISS != before.quad == after.quad and same_light(before.light, after.light):
        u, v, lit = (before.u + after.u) / 2, (before.v + after.v) / 2, mix(before.light, after.light, 0.5)
        face = FacePoint(before.quad, before.level, u, v, before.cell_u, before.cell_v, lit)
        texel, opacity = sample(voxels.models.texels, face.level, u - face.cell_u, v - face.cell_v)
        if 1 - opacity >= MIN_TRANSMITTED[FOLIAGE]:
            return False
        colour, cover = made_opaque(times(texel, lit), opacity), 1.0
    elif surfaces[left] == NO_SURFACE or (2 * apart * camera.pixel * depth < TEXEL and _same_colour(row, left, right)):
        face, colour, cover = before, mix(get(row, x - apart), get(row, x + apart), 0.5), float(row[COVER, left])
    else:
        return False
    put(row, x, colour)
    row[COVER, here], surfaces[here] = cover, surfaces[left]
    if apart != 1:
        _store_face(faces, x, face, depth)
    return True


@inline
def _same_colour(row: Row, left: np.uint64, right: np.uint64) -> bool:
    return bool(abs(row[0, left] - row[0, right]) + abs(row[1, left] - row[1, right]) < SAME_COLOUR)


@inline
def _store_face(faces: Faces, x: int, face: FacePoint, depth: float) -> None:
    stored = faces[np.uint64(x)]
    stored["quad"], stored["depth"] = face.quad, depth
    stored["start"], stored["side"], stored["sharpness"] = face.level
    stored["u"], stored["v"], stored["cell_u"], stored["cell_v"] = face.u, face.v, face.cell_u, face.cell_v
    stored["red"], stored["green"], stored["blue"] = face.light


@inline
def _load_face(faces: Faces, x: np.uint64) -> FacePoint:
    stored = faces[x]
    level = MipLevel(stored["start"], stored["side"], stored["sharpness"])
    light = stored["red"], stored["green"], stored["blue"]
    return FacePoint(stored["quad"], level, stored["u"], stored["v"], stored["cell_u"], stored["cell_v"], light)
