"""Block models, which the built-in look and resource packs both produce, and baking them into textured quads.

A model's lengths are in sixteenths of a block. x runs east, y up and z south. Its parts are named tuples because a
model is a cache key, and tuples are the quickest to build and to hash.
"""

import math
import struct
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

BLOCK = 16
CENTRE = (8.0, 8.0, 8.0)
Colour = tuple[int, int, int]
Area = tuple[float, float, float, float]  # Left, top, right and bottom on a texture.
Vector = tuple[float, float, float]
Point = tuple[float, float]
# The six sides in the order of their axes, the negative side first.
SIDES = ("west", "east", "down", "up", "north", "south")


class Face(NamedTuple):
    side: str
    texture: str
    uv: Area | None = None  # By default, the part of the texture that lies behind the face.
    rotation: int = 0  # Of the texture, in degrees clockwise.
    tint: Colour | None = None


class Tilt(NamedTuple):
    """An element's rotation: degrees about x, then y, then z, anticlockwise as seen from each axis's positive end."""

    x: float = 0
    y: float = 0
    z: float = 0
    origin: Vector = CENTRE
    rescale: bool = False  # Stretch it back to the width that it had before.


class Element(NamedTuple):
    """A box, which may be flat, and those of its faces that are drawn."""

    start: Vector
    end: Vector
    faces: tuple[Face, ...]
    tilt: Tilt | None = None
    shade: bool = True


class Part(NamedTuple):
    """Elements turned together about the block's centre: degrees clockwise about x, then y, then z."""

    elements: tuple[Element, ...]
    x: float = 0
    y: float = 0
    z: float = 0
    uvlock: bool = False  # Textures keep to the world's directions while the shape turns.


Model = tuple[Part, ...]


@dataclass(frozen=True, eq=False)
class Texture:
    """RGBA pixels, tint included, in a square whose side is a power of two. Alpha between 0 and 255 blends."""

    pixels: NDArray[np.uint8]

    @cached_property
    def opaque(self) -> bool:
        return bool(self.pixels[..., 3].min() == 255)


@dataclass(frozen=True)
class Quad:
    """A parallelogram in the block's unit cube; what lies outside the cube is not drawn.

    It is seen only from its front, where `across` runs to the right of `corner` and `down` runs downwards.
    The point `corner + a * across + d * down` shows the texture at `uv + a * uv_across + d * uv_down`, where
    (0, 0) is the texture's top left and (1, 1) its bottom right.
    """

    corner: Vector
    across: Vector
    down: Vector
    uv: Point
    uv_across: Point
    uv_down: Point
    texture: Texture
    shade: bool = True  # Plants and flames are lit evenly, whichever way they face.

    @cached_property
    def packed(self) -> bytes:
        """The 15 coordinates as doubles, in the order above. NumPy reads these far faster than tuples."""
        return struct.pack("15d", *self.corner, *self.across, *self.down, *self.uv, *self.uv_across, *self.uv_down)


TextureSource = Callable[[str, Colour | None], Texture]
Box = tuple[Vector, Vector]
Matrix = tuple[Vector, Vector, Vector]
Angles = tuple[float, float, float]
_Placement = tuple[Vector, Vector, Vector, Point, Point, Point]  # A quad's first six fields.
# How far in front of a face to look for a box that hides it: less than any gap that a model means to leave.
_PROBE = 1e-4
# Comparing each box with each other would take seconds on a mod's finest models, which keep their buried faces.
_MAX_COMPARED = 50


def bake(model: Model, texture_of: TextureSource) -> tuple[Quad, ...]:
    """Return the fewest quads that show a model: buried faces are dropped, and faces in one place are merged."""
    quads: dict[_Placement, Quad] = {}
    for part in model:
        solids = _solids(part.elements, texture_of)
        turn = (part.x, part.y, part.z)
        for start, end, faces, tilt, shade in part.elements:
            buried = _buried_sides(start, end, solids) if solids and not tilt else ()
            for side, name, uv, rotation, tint in faces:
                at = None if side in buried else _place(start, end, tilt, side, uv, rotation, turn, part.uvlock)
                if at is None:
                    continue
                texture = texture_of(name, tint)
                if at in quads:
                    texture = _overlaid(quads[at].texture, texture)
                quads[at] = Quad(*at, texture, shade)
    return tuple(quads.values())


def _solids(elements: tuple[Element, ...], texture_of: TextureSource) -> tuple[Box, ...]:
    """Return the boxes that are closed and opaque, so that they hide what is inside them."""
    if not 1 < len(elements) <= _MAX_COMPARED:
        return ()
    return tuple(
        (element.start, element.end)
        for element in elements
        if len(element.faces) == len(SIDES)
        and not element.tilt
        and all(texture_of(face.texture, face.tint).opaque for face in element.faces)
    )


@cache
def _buried_sides(start: Vector, end: Vector, solids: tuple[Box, ...]) -> frozenset[str]:
    others = [solid for solid in solids if solid != (start, end)]
    return frozenset(side for side in SIDES if any(_covers(other, start, end, side) for other in others))


def _covers(solid: Box, start: Vector, end: Vector, side: str) -> bool:
    low, high = solid
    return all(
        low[axis] <= corner[axis] + out * _PROBE <= high[axis]
        for corner in _corners(start, end, side)[1:]
        for axis, out in enumerate(FRAMES[side].out)
    )


@cache
def _overlaid(under: Texture, over: Texture) -> Texture:
    """Composite two textures, such as a grass block's fringe over its dirt."""
    from PIL import Image

    size = max(under.pixels.shape[:2], over.pixels.shape[:2])
    lower, upper = (Image.fromarray(layer.pixels).resize(size, Image.Resampling.NEAREST) for layer in (under, over))
    return Texture(np.array(Image.alpha_composite(lower, upper)))


class Frame(NamedTuple):
    """The directions of a block's side, as seen from in front of it."""

    out: Vector
    right: Vector
    down: Vector


FRAMES = {
    "west": Frame((-1, 0, 0), (0, 0, 1), (0, -1, 0)),
    "east": Frame((1, 0, 0), (0, 0, -1), (0, -1, 0)),
    "down": Frame((0, -1, 0), (1, 0, 0), (0, 0, -1)),
    "up": Frame((0, 1, 0), (1, 0, 0), (0, 0, 1)),
    "north": Frame((0, 0, -1), (-1, 0, 0), (0, -1, 0)),
    "south": Frame((0, 0, 1), (1, 0, 0), (0, -1, 0)),
}


@cache
def _place(
    start: Vector, end: Vector, tilt: Tilt | None, side: str, uv: Area | None, rotation: int, turn: Angles, uvlock: bool
) -> _Placement | None:
    """Return the geometry of a box's face after its rotations, or None if it has no area."""
    points = _corners(start, end, side)
    if points[0] in points[1:]:
        return None
    if tilt:
        matrix = _rotation(tilt.x, tilt.y, tilt.z, tilt.rescale)
        points = [_rotate_about(tilt.origin, matrix, point) for point in points]
    uvs = _corner_uvs(uv or default_uv(start, end, side), rotation)
    if any(turn):
        matrix = _rotation(-turn[0], -turn[1], -turn[2], False)
        points = [_rotate_about(CENTRE, matrix, point) for point in points]
        if uvlock:
            uvs = _uv_locked(uvs, side, matrix)
    (x, y, z), right, below = points
    (u, v), right_uv, below_uv = uvs
    return (
        (x / BLOCK, y / BLOCK, z / BLOCK),
        ((right[0] - x) / BLOCK, (right[1] - y) / BLOCK, (right[2] - z) / BLOCK),
        ((below[0] - x) / BLOCK, (below[1] - y) / BLOCK, (below[2] - z) / BLOCK),
        (u / BLOCK, v / BLOCK),
        ((right_uv[0] - u) / BLOCK, (right_uv[1] - v) / BLOCK),
        ((below_uv[0] - u) / BLOCK, (below_uv[1] - v) / BLOCK),
    )


def _corners(start: Vector, end: Vector, side: str) -> list[Vector]:
    """Return the top left, top right and bottom left of a box's face."""
    (west, down, north), (east, up, south) = start, end
    return {
        "west": [(west, up, north), (west, up, south), (west, down, north)],
        "east": [(east, up, south), (east, up, north), (east, down, south)],
        "down": [(west, down, south), (east, down, south), (west, down, north)],
        "up": [(west, up, north), (east, up, north), (west, up, south)],
        "north": [(east, up, north), (west, up, north), (east, down, north)],
        "south": [(west, up, south), (east, up, south), (west, down, south)],
    }[side]


def default_uv(start: Vector, end: Vector, side: str) -> Area:
    """Return the part of a whole block's side that a box's face covers."""
    _, top_right, bottom_left = _corners(start, end, side)
    right, top = _project(top_right, FRAMES[side])
    left, bottom = _project(bottom_left, FRAMES[side])
    return left, top, right, bottom


def _corner_uvs(uv: Area, rotation: int) -> list[Point]:
    """Return the texture coordinates of a face's three corners."""
    left, top, right, bottom = uv
    clockwise = [(left, top), (right, top), (right, bottom), (left, bottom)]
    return [clockwise[(corner - rotation // 90) % 4] for corner in (0, 1, 3)]


def _uv_locked(uvs: list[Point], side: str, matrix: Matrix) -> list[Point]:
    """Apply `uvlock`: rotate the coordinates with the block's side, and read them off the side where they land."""
    out, right, down = (_apply(matrix, direction) for direction in FRAMES[side])
    landed = max(FRAMES.values(), key=lambda frame: _dot(frame.out, out))
    half = BLOCK / 2
    return [
        (
            half + (u - half) * _dot(right, landed.right) + (v - half) * _dot(down, landed.right),
            half + (u - half) * _dot(right, landed.down) + (v - half) * _dot(down, landed.down),
        )
        for u, v in uvs
    ]


def _project(point: Vector, frame: Frame) -> Point:
    half = BLOCK / 2
    offset = (point[0] - half, point[1] - half, point[2] - half)
    return half + _dot(offset, frame.right), half + _dot(offset, frame.down)


@cache
def _rotation(x: float, y: float, z: float, rescale: bool) -> Matrix:
    """Return a rotation matrix as its columns."""
    (sin_x, cos_x), (sin_y, cos_y), (sin_z, cos_z) = _sin_cos(x), _sin_cos(y), _sin_cos(z)
    about_x = ((1, 0, 0), (0, cos_x, sin_x), (0, -sin_x, cos_x))
    about_y = ((cos_y, 0, -sin_y), (0, 1, 0), (sin_y, 0, cos_y))
    about_z = ((cos_z, sin_z, 0), (-sin_z, cos_z, 0), (0, 0, 1))

    def column(axis: Vector) -> Vector:
        turned = _apply(about_z, _apply(about_y, axis))
        reach = max(map(abs, turned)) if rescale else 1
        return turned[0] / reach, turned[1] / reach, turned[2] / reach

    return column(about_x[0]), column(about_x[1]), column(about_x[2])


def _sin_cos(degrees: float) -> Point:
    # Rounding makes right angles exact, and every angle the same in every maths library.
    return round(math.sin(math.radians(degrees)), 9), round(math.cos(math.radians(degrees)), 9)


def _rotate_about(origin: Vector, matrix: Matrix, point: Vector) -> Vector:
    x, y, z = _apply(matrix, (point[0] - origin[0], point[1] - origin[1], point[2] - origin[2]))
    return x + origin[0], y + origin[1], z + origin[2]


def _apply(matrix: Matrix, vector: Vector) -> Vector:
    (east, up, south), (x, y, z) = matrix, vector
    return (
        east[0] * x + up[0] * y + south[0] * z,
        east[1] * x + up[1] * y + south[1] * z,
        east[2] * x + up[2] * y + south[2] * z,
    )


def _dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
