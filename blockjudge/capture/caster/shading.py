"""The colour of a point: texture sampling, lighting, and the lawn and sky behind the blocks."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from blockjudge.capture.caster.arrays import (
    COVER,
    WHOLE_SKY,
    Camera,
    Light,
    Ray,
    Row,
    Voxels,
    ray_through,
    to_camera_space,
)
from blockjudge.capture.caster.bounds import TILE
from blockjudge.capture.caster.vectors import ZERO, Vector, along, dot, lerp, mix, saturate, scaled, times
from blockjudge.jit import inline

MAX_TEXELS_PER_PIXEL = 1.35  # Beyond this, the next coarser level is read.
_LANES = np.uint64(0x00FF_00FF_00FF_00FF)  # A texel as four 16-bit lanes, which one multiplication blends.

SKY_COLOUR = (0.95, 0.99, 1.08)
SUN_COLOUR = (0.46, 0.42, 0.33)
LAMP_COLOUR = (1.0, 0.88, 0.68)
LAMP_REACH = 7.0  # Blocks from the eye at which the lamp is half as bright.
DARKEST_CORNER = 0.3  # The share of the sky's light that reaches a point which sees none of it.
SAME_LIGHT = 0.04  # A smaller difference in brightness is interpolated.
SHADOW_LIFT = 1.4  # Texels by which a point is lifted off its surface, which would otherwise shade itself.

UP = (0.0, 1.0, 0.0)
HAZE = (196.0, 220.0, 280.0)  # Before the tone curve, under which white is brighter than 255.
ZENITH = (108.0, 160.0, 285.0)
CLOUD = (285.0, 285.0, 290.0)
HAZE_SLOPE = 0.085  # The lawn is hazy where it is seen at a slope gentler than this.
CLOUDS_PER_HEIGHT = 4.0  # Cloud squares in a distance as long as the clouds are high.
CLOUD_COVER = 0.3


class MipLevel(NamedTuple):
    """One mip level of a texture."""

    start: int
    side: int
    sharpness: float  # Pixels per texel, or 1 if there are fewer.


@inline
def level_for(quad: Any, footprint: float) -> MipLevel:
    """Return the mip level for a pixel that is `footprint` textures wide, so that distant textures do not shimmer."""
    side = quad["side"]
    while side > 1 and side * footprint > MAX_TEXELS_PER_PIXEL:
        side >>= 1
    return MipLevel(quad["texels"] + side * side // 3, side, max(1 / (side * footprint), 1.0))


@inline
def sample(texels: NDArray[np.uint32], level: MipLevel, u: float, v: float) -> tuple[Vector, float]:
    """Return the premultiplied colour (0 to 255) and the opacity (0 to 1) at a texture coordinate."""
    left, right, rightwards = _neighbours(u, level)
    top, bottom, downwards = _neighbours(v, level)
    top, bottom = level.start + top * level.side, level.start + bottom * level.side
    above = _blend(_texel(texels, top + left), _texel(texels, top + right), rightwards)
    below = _blend(_texel(texels, bottom + left), _texel(texels, bottom + right), rightwards)
    lanes = _blend(above, below, downwards)
    return (_lane(lanes, 0), _lane(lanes, 2), _lane(lanes, 1)), _lane(lanes, 3) / 255


@inline
def _neighbours(coordinate: float, level: MipLevel) -> tuple[int, int, np.uint64]:
    """Return the two texels around a coordinate, and the second's weight out of 256. The blend is one pixel wide."""
    position = coordinate * level.side - 0.5
    first = np.floor(position)
    weight = saturate((position - first - 0.5) * level.sharpness + 0.5)
    return int(first) & (level.side - 1), (int(first) + 1) & (level.side - 1), np.uint64(int(weight * 256))


@inline
def _texel(texels: NDArray[np.uint32], index: int) -> np.uint64:
    """Unpack a texel into four lanes: red, blue, green and alpha."""
    packed = np.uint64(texels[np.uint64(index)])
    return (packed | packed << np.uint64(24)) & _LANES


@inline
def _blend(first: np.uint64, second: np.uint64, weight: np.uint64) -> np.uint64:
    return (first * (np.uint64(256) - weight) + second * weight) >> np.uint64(8) & _LANES


@inline
def _lane(lanes: np.uint64, lane: int) -> float:
    return float(np.int64(lanes >> np.uint64(16 * lane)) & 0xFF)


@inline
def brightness(voxels: Voxels, light: Light, point: Vector, normal: Vector, depth: float) -> Vector:
    """Return the light at a point: the sky's less ambient occlusion, the sun's less shadow, and the lamp's."""
    # As in the game, tops are brightest, then north and south sides, then east and west, then undersides.
    tilt = 0.74 * normal[0] ** 2 + 0.92 * normal[2] ** 2 + (0.88 + 0.12 * normal[1]) * normal[1] ** 2
    diffuse = tilt * lerp(DARKEST_CORNER, 1.0, _openness(voxels, point))
    total = scaled(SKY_COLOUR, light.sky * diffuse)
    if light.lamp:
        total = along(total, LAMP_COLOUR, light.lamp * diffuse * LAMP_REACH / (LAMP_REACH + depth))
    sunward = -dot(normal, light.sun.forward)
    if sunward > 0:
        total = along(total, SUN_COLOUR, sunward * _sunlit(light, point, normal))
    return total


@inline
def same_light(first: Vector, second: Vector) -> bool:
    """Return whether two points are lit so alike that no shadow's edge lies between them."""
    return abs(first[0] - second[0]) < SAME_LIGHT


@inline
def _openness(voxels: Voxels, point: Vector) -> float:
    """Return the share of the sky that a point sees, interpolated between the eight corners of its cell."""
    width, height, length = voxels.cells.shape
    if not (0 <= point[0] < width and 0 <= point[2] < length and 0 <= point[1] < height):
        return 1.0
    x, y, z = int(point[0]), int(point[1]), int(point[2])
    south = point[2] - z
    west = lerp(_along_z(voxels, x, y, z, south), _along_z(voxels, x, y + 1, z, south), point[1] - y)
    east = lerp(_along_z(voxels, x + 1, y, z, south), _along_z(voxels, x + 1, y + 1, z, south), point[1] - y)
    return lerp(west, east, point[0] - x) / WHOLE_SKY


@inline
def _along_z(voxels: Voxels, x: int, y: int, z: int, share: float) -> float:
    north = voxels.openness[np.uint64(x), np.uint64(y), np.uint64(z)]
    south = voxels.openness[np.uint64(x), np.uint64(y), np.uint64(z + 1)]
    return lerp(float(north), float(south), share)


@inline
def _sunlit(light: Light, point: Vector, normal: Vector) -> float:
    """Return the share of the four nearest shadow map texels that light the point, which softens a shadow's edge."""
    sun = light.sun
    right, down, depth = to_camera_space(sun, point)
    texel = depth * sun.pixel
    x = right / texel + SHADOW_LIFT * dot(normal, sun.right) + (sun.size - 1) / 2
    y = down / texel - SHADOW_LIFT * dot(normal, sun.up) + (sun.size - 1) / 2
    if not (0 <= x < sun.size - 1 and 0 <= y < sun.size - 1):
        return 1.0
    depth += (SHADOW_LIFT * dot(normal, sun.forward) - 0.5) * texel
    column, row = int(x), int(y)
    above = lerp(_is_lit(light, row, column, depth), _is_lit(light, row, column + 1, depth), x - column)
    below = lerp(_is_lit(light, row + 1, column, depth), _is_lit(light, row + 1, column + 1, depth), x - column)
    return lerp(above, below, y - row)


@inline
def _is_lit(light: Light, row: int, column: int, depth: float) -> float:
    return 1.0 if light.depths[np.uint64(row), np.uint64(column)] > depth else 0.0


@inline
def lawn_depth(voxels: Voxels, ray: Ray) -> float:
    """Return the depth at which a ray hits the lawn, or infinity."""
    depth = (voxels.ground - ray.origin[1]) / ray.direction[1]
    if not 0 < depth < math.inf:
        return math.inf
    x, _, z = along(ray.origin, ray.direction, depth)
    width, length = voxels.holes.shape
    return math.inf if 0 <= x < width and 0 <= z < length and voxels.holes[np.uint64(x), np.uint64(z)] else depth


@inline
def add_backdrop(voxels: Voxels, light: Light, camera: Camera, y: float, row: Row) -> None:
    """Put lawn or sky behind the blocks in a row. Cameras never roll, so a row meets the lawn at one depth."""
    first = ray_through(camera, 0.5, y)
    depth = (voxels.ground - camera.eye[1]) / first.direction[1]
    if 0 < depth < math.inf:
        _add_lawn(voxels, light, camera, first, depth, row)
        return
    for x in range(camera.size):
        direction = along(first.direction, camera.right, x * camera.pixel)
        _add_behind(row, x, _sky(direction, first.direction[1], camera.pixel))


@inline
def _add_lawn(voxels: Voxels, light: Light, camera: Camera, first: Ray, depth: float, row: Row) -> None:
    """Add the lawn to a row. Its light is interpolated across each tile, except at the edge of a shadow."""
    slope = abs(first.direction[1])
    level = level_for(voxels.models.quads[voxels.models.lawn], camera.pixel * depth / (0.2 + slope))
    haze = saturate(1 - slope / HAZE_SLOPE) ** 2
    start = camera.eye[0] + first.direction[0] * depth, voxels.ground, camera.eye[2] + first.direction[2] * depth
    step = camera.right[0] * camera.pixel * depth, 0.0, camera.right[2] * camera.pixel * depth
    known, right = -1, ZERO
    for tile in range(0, camera.size, TILE):
        if _fully_covered(row, tile):
            continue
        left = right if known == tile else brightness(voxels, light, along(start, step, tile), UP, depth)
        known = tile + TILE
        right = brightness(voxels, light, along(start, step, known), UP, depth)
        for x in range(tile, known):
            point = along(start, step, x)
            if same_light(left, right):
                lit = mix(left, right, (x - tile) / TILE)
            else:
                lit = brightness(voxels, light, point, UP, depth)
            colour = times(sample(voxels.models.texels, level, point[0], point[2])[0], lit)
            _add_behind(row, x, mix(colour, HAZE, haze) if haze else colour)


@inline
def _fully_covered(row: Row, tile: int) -> bool:
    cover = 0.0
    for x in range(TILE):
        cover += row[COVER, np.uint64(tile + x)]
    return cover == TILE


@inline
def _add_behind(row: Row, x: int, colour: Vector) -> None:
    for channel in range(3):
        row[channel, np.uint64(x)] += np.float32(colour[channel]) * (np.float32(1) - row[COVER, np.uint64(x)])


@inline
def _sky(direction: Vector, slope: float, spread: float) -> Vector:
    colour = mix(HAZE, ZENITH, saturate(slope / (0.14 + 0.6 * abs(slope))))
    clearness = saturate((slope - 0.05) * 7)
    if clearness == 0:
        return colour
    scale = CLOUDS_PER_HEIGHT / slope
    cover = _cloud(direction[0] * scale, direction[2] * scale, slope / (scale * spread))
    return mix(colour, CLOUD, 0.65 * clearness * cover)


@inline
def _cloud(x: float, z: float, pixels: float) -> float:
    """Return the cover of flat, square clouds as in the game. A square is `pixels` deep, and its edge one pixel."""
    west, north = math.floor(x), math.floor(z)
    east_share = saturate((x - west - 0.5) * pixels + 0.5)
    south_share = saturate((z - north - 0.5) * pixels + 0.5)
    near = _cloudy(west, north) * (1 - east_share) + _cloudy(west + 1, north) * east_share
    far = _cloudy(west, north + 1) * (1 - east_share) + _cloudy(west + 1, north + 1) * east_share
    return near * (1 - south_share) + far * south_share


@inline
def _cloudy(x: int, z: int) -> float:
    """Return 1 for a cloudy square. Coarse noise makes banks of cloud, and fine noise frays them."""
    return 1.0 if _noise(x >> 2, z >> 1) + 0.25 * _noise(x, z) < 0.125 + CLOUD_COVER else 0.0


@inline
def _noise(x: int, z: int) -> float:
    mixed = (x * 374761393 + z * 668265263) & 0xFFFFFFFF
    return (((mixed ^ mixed >> 13) * 1274126177) >> 16 & 0xFFFF) / 0xFFFF
