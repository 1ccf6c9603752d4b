"""Tracing one ray through the grid (Amanatides and Woo's traversal), and blending what it hits front to back."""

import math
from typing import Any, NamedTuple

import numpy as np

from blockjudge.capture.caster.arrays import (
    CUTOUT,
    EMPTY,
    FOLIAGE,
    OPAQUE,
    SHAPED,
    Light,
    Ray,
    Voxels,
    factors,
    value_at,
)
from blockjudge.capture.caster.shading import MipLevel, brightness, lawn_depth, level_for, sample
from blockjudge.capture.caster.vectors import ZERO, Vector, along, dot, minus, scaled, times
from blockjudge.jit import inline

MISS = -1
NO_SURFACE = 0
SEAM = 1e-3  # Quads and cells overlap by this much, so that no ray slips between two of them.

# By alpha mode: a ray ends when less than this share gets through. What shows past a leaf is mostly more leaves.
MIN_TRANSMITTED = (0.03, 0.35, 0.1, 0.03)
DEEP_SHADE = 0.6  # The brightness of that last share, relative to the rest.
MIN_SUNLIGHT = 0.2  # Sunlight ends when less than this share gets through: glass and water cast no shadow.
STEP_PAST = 1e-6  # After a clear surface, the ray goes on from this far behind it.


class Hit(NamedTuple):
    quad: int  # Or MISS.
    depth: float
    cell: Vector


@inline
def _first_hit(voxels: Voxels, ray: Ray, start: float, stop: float) -> Hit:
    """Return the nearest quad that faces the ray between two depths, which must both lie within the grid."""
    point = along(ray.origin, ray.direction, start)
    x, y, z = int(point[0]), int(point[1]), int(point[2])
    step_x, cost_x, next_x = _axis_steps(x, ray.origin[0], ray.direction[0])
    step_y, cost_y, next_y = _axis_steps(y, ray.origin[1], ray.direction[1])
    step_z, cost_z, next_z = _axis_steps(z, ray.origin[2], ray.direction[2])
    entered, side, medium = start, MISS, 0
    while entered < stop:
        block = voxels.models.blocks[voxels.cells[np.uint64(x), np.uint64(y), np.uint64(z)]]
        if block["kind"] != EMPTY:
            cell = float(x), float(y), float(z)
            submerged = medium != 0 and medium == block["medium"]
            if block["kind"] == SHAPED:
                leaves = min(next_x, next_y, next_z, stop)
                hit = _nearest_quad(voxels, block, cell, ray, max(start, entered - SEAM), leaves + SEAM, submerged)
                if hit.quad != MISS:
                    return hit
            elif side != MISS and not submerged:
                return Hit(int(block["first"]) + side, entered, cell)
        medium = block["medium"]
        if next_x < next_y and next_x < next_z:
            x, entered, next_x, side = x + step_x, next_x, next_x + cost_x, int(step_x < 0)
        elif next_y < next_z:
            y, entered, next_y, side = y + step_y, next_y, next_y + cost_y, 2 + int(step_y < 0)
        else:
            z, entered, next_z, side = z + step_z, next_z, next_z + cost_z, 4 + int(step_z < 0)
    return Hit(MISS, stop, point)


@inline
def _clip_to_grid(voxels: Voxels, ray: Ray, start: float, stop: float) -> tuple[float, float]:
    """Narrow a range of depths to where the ray is in the grid."""
    start, stop = _clip_axis(voxels.cells.shape[0], ray.origin[0], ray.direction[0], start, stop)
    start, stop = _clip_axis(voxels.cells.shape[1], ray.origin[1], ray.direction[1], start, stop)
    return _clip_axis(voxels.cells.shape[2], ray.origin[2], ray.direction[2], start, stop)


@inline
def _clip_axis(cells: int, origin: float, direction: float, start: float, stop: float) -> tuple[float, float]:
    inverse = _inverse(direction)
    low, high = (SEAM - origin) * inverse, (cells - SEAM - origin) * inverse
    return max(start, min(low, high)), min(stop, max(low, high))


@inline
def _axis_steps(cell: int, origin: float, direction: float) -> tuple[int, float, float]:
    """Return, for one axis, the direction of a step, the depth that a step adds, and the depth of the next step."""
    inverse = _inverse(direction)
    if inverse > 0:
        return 1, inverse, (cell + 1 - origin) * inverse
    return -1, -inverse, (cell - origin) * inverse


@inline
def _inverse(direction: float) -> float:
    """Return 1 / direction, kept finite for a ray along an axis, since infinity times zero is not a number."""
    return 1 / (direction + math.copysign(1e-30, direction))


@inline
def _nearest_quad(
    voxels: Voxels, block: Any, cell: Vector, ray: Ray, start: float, stop: float, submerged: bool
) -> Hit:
    origin = minus(ray.origin, cell)
    nearest = MISS
    octant = np.uint64(4 * (ray.direction[0] < 0) + 2 * (ray.direction[1] < 0) + (ray.direction[2] < 0))
    for place in range(block["facing"][octant]):
        index = voxels.models.order[octant, np.uint64(block["first"] + place)]
        quad = voxels.models.quads[np.uint64(index)]
        approach = -dot(factors(quad["plane"]), ray.direction)
        height = value_at(quad["plane"], origin)
        if start * approach < height < stop * approach:  # Never true from behind, where the approach is negative.
            depth = height / approach
            point = along(origin, ray.direction, depth)
            inside = _in_unit_range(value_at(quad["across"], point)) and _in_unit_range(value_at(quad["down"], point))
            if inside and not (submerged and quad["alpha_mode"] != OPAQUE and depth < start + 3 * SEAM):
                nearest, stop = int(index), depth
    return Hit(nearest, stop, cell)


@inline
def _in_unit_range(share: float) -> bool:
    return abs(share - 0.5) <= 0.5 + SEAM


class FacePoint(NamedTuple):
    """A point on a quad. `u` and `v` continue across blocks: subtract `cell_u` and `cell_v` to sample the texture."""

    quad: int
    level: MipLevel
    u: float
    v: float
    cell_u: float
    cell_v: float
    light: Vector


class RayResult(NamedTuple):
    colour: Vector
    cover: float  # How much of the lawn or sky behind is hidden.
    surface: int  # Differs between two rays that have an edge between them.
    depth: float  # Where the ray ended.
    face: FacePoint  # The first hit, unless that is transparent.


NO_FACE = FacePoint(MISS, MipLevel(0, 0, 0.0), 0.0, 0.0, 0.0, 0.0, ZERO)


@inline
def trace_ray(voxels: Voxels, light: Light, ray: Ray, near: float, far: float, known: int) -> RayResult:
    """Texture, light and blend the surfaces that a ray hits. If the first is the `known` one, return only its id."""
    colour, transmitted, surface, front, hidden = ZERO, 1.0, NO_SURFACE, NO_FACE, False
    if near < far:
        near, far = _clip_to_grid(voxels, ray, near, min(far, lawn_depth(voxels, ray) - 2 * SEAM))
    while near < far:
        hit = _first_hit(voxels, ray, near, far)
        if hit.quad == MISS:
            break
        alpha_mode, is_first = voxels.models.quads[np.uint64(hit.quad)]["alpha_mode"], surface == NO_SURFACE
        if not hidden:  # Behind foliage, neither an edge nor the light is worth working out.
            surface = (surface * 31 + _surface_id(voxels, hit)) & 0x7FFF_FFFF
        if surface == known and alpha_mode <= FOLIAGE:
            break
        face = _face(voxels, ray, hit)
        texel, opacity = sample(voxels.models.texels, face.level, face.u - face.cell_u, face.v - face.cell_v)
        if opacity > 0 or alpha_mode == FOLIAGE:
            deep = alpha_mode == FOLIAGE and front.quad != MISS
            lit = scaled(front.light, DEEP_SHADE) if deep else _lit(voxels, light, ray, hit)
            colour, transmitted = along(colour, times(texel, lit), transmitted), transmitted * (1 - opacity)
            if is_first and alpha_mode <= FOLIAGE:
                front = FacePoint(face.quad, face.level, face.u, face.v, face.cell_u, face.cell_v, lit)
        if transmitted < MIN_TRANSMITTED[alpha_mode]:
            return RayResult(made_opaque(colour, 1 - transmitted), 1.0, surface, hit.depth, front)
        near, hidden = hit.depth + STEP_PAST, hidden or alpha_mode == FOLIAGE
    return RayResult(colour, 1 - transmitted, surface, np.inf, front)


@inline
def made_opaque(colour: Vector, opacity: float) -> Vector:
    """Return a nearly opaque colour as a fully opaque one."""
    return colour if opacity == 1 else scaled(colour, 1 + DEEP_SHADE * (1 - opacity) / opacity)


@inline
def shadow_depth(voxels: Voxels, ray: Ray, near: float, far: float) -> float:
    """Return the depth at which a ray of sunlight is blocked, or infinity."""
    transmitted = 1.0
    if near < far:
        near, far = _clip_to_grid(voxels, ray, near, far)
    while near < far:
        hit = _first_hit(voxels, ray, near, far)
        if hit.quad == MISS:
            break
        if voxels.models.quads[np.uint64(hit.quad)]["alpha_mode"] < CUTOUT:
            return hit.depth
        face = _face(voxels, ray, hit)
        transmitted *= 1 - sample(voxels.models.texels, face.level, face.u - face.cell_u, face.v - face.cell_v)[1]
        if transmitted < MIN_SUNLIGHT:
            return hit.depth
        near = hit.depth + STEP_PAST
    return np.inf


@inline
def _face(voxels: Voxels, ray: Ray, hit: Hit) -> FacePoint:
    """Return the texture coordinates and mip level of a hit, without its light."""
    quad, point = voxels.models.quads[np.uint64(hit.quad)], along(ray.origin, ray.direction, hit.depth)
    slant = 0.3 - dot(factors(quad["plane"]), ray.direction)
    level = level_for(quad, ray.spread * hit.depth * quad["density"] / slant)
    cell_u, cell_v = dot(factors(quad["u"]), hit.cell), dot(factors(quad["v"]), hit.cell)
    return FacePoint(hit.quad, level, value_at(quad["u"], point), value_at(quad["v"], point), cell_u, cell_v, ZERO)


@inline
def _lit(voxels: Voxels, light: Light, ray: Ray, hit: Hit) -> Vector:
    quad = voxels.models.quads[np.uint64(hit.quad)]
    point = along(ray.origin, ray.direction, hit.depth)
    red, green, blue = brightness(voxels, light, point, factors(quad["facing"]), hit.depth)
    return max(red, quad["glow"]), max(green, quad["glow"]), max(blue, quad["glow"])


@inline
def _surface_id(voxels: Voxels, hit: Hit) -> int:
    """Return a hash that is the same for all faces of one texture in one plane, such as a whole wall."""
    quad = voxels.models.quads[np.uint64(hit.quad)]
    offset = dot(factors(quad["plane"]), hit.cell) - quad["plane"][3]
    return int(offset * 64 + 0.5) * 8191 + int(dot(factors(quad["plane"]), (701.0, 263.0, 97.0))) + int(quad["texels"])
