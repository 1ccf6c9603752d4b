"""The kernels' inputs. Lengths are in blocks, and a depth is a distance along the camera's axis."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blockjudge.capture.caster.vectors import Vector, along, dot, minus
from blockjudge.jit import inline

MARGIN = 1  # Empty cells around the grid, so that every block has neighbours.
WHOLE_SKY = 248

# A block's kind. The six quads of a cube are in the order of their sides, so a ray needs no search.
EMPTY, SHAPED, CLEAR_CUBE, SOLID_CUBE = range(4)

# A texture's alpha mode. Foliage has a few holes, and a cutout, such as glass or a flower, has many.
OPAQUE, FOLIAGE, CUTOUT, TRANSLUCENT = range(4)

BLOCK_DTYPE = np.dtype(
    [
        ("kind", "i4"),
        ("medium", "i4"),  # Faces between blocks of one medium, such as water, are not drawn. 0 is none.
        ("first", "i8"),  # Where its quads start.
        ("facing", "i8", 8),  # How many of them can face a ray of each octant.
        ("detail", "f8"),  # How wide its narrowest upright part is, such as a post.
    ],
    align=True,
)

# Each row of four is a linear function of a point in the block's own unit cube: three factors and a constant.
QUAD_DTYPE = np.dtype(
    [
        ("plane", "f8", 4),  # Height above the quad; the factors are its normal.
        ("across", "f8", 4),  # These two are between 0 and 1 within the quad.
        ("down", "f8", 4),
        ("u", "f8", 4),  # Texture coordinates.
        ("v", "f8", 4),
        ("facing", "f8", 3),  # The normal that it is lit by.
        ("density", "f8"),  # Texture repeats per block.
        ("glow", "f8"),  # Its minimum brightness.
        ("texels", "i8"),  # Where its texture starts.
        ("side", "i8"),  # Texels along the side of the texture's finest level.
        ("alpha_mode", "i8"),
    ],
    align=True,
)

Row = NDArray[np.float32]  # One row of a picture: [channel, x].
COVER = 3  # The channel after red, green and blue: how much of the lawn or sky the blocks hide.


class ModelArrays(NamedTuple):
    blocks: NDArray[np.void]  # A BLOCK_DTYPE record for each entry of the palette.
    quads: NDArray[np.void]
    order: NDArray[np.int64]  # [octant]: each block's quads again, with those first that can face such a ray.
    texels: NDArray[np.uint32]  # RGBA, premultiplied. Each texture is all its mip levels, from 1 × 1 up.
    lawn: int  # The quad that the endless lawn is tiled with.


class Voxels(NamedTuple):
    cells: NDArray[np.uint16]  # Indices into `models.blocks`.
    models: ModelArrays
    openness: NDArray[np.uint8]  # Ambient occlusion: the sky that each cell corner sees, from 0 to WHOLE_SKY.
    ground: float  # The height of the lawn.
    holes: NDArray[np.bool_]  # The columns where the build brings its own ground, and the lawn has a hole.


class Camera(NamedTuple):
    eye: Vector
    forward: Vector
    right: Vector
    up: Vector
    pixel: float  # The width of a pixel at depth 1.
    size: int


class Light(NamedTuple):
    sun: Camera
    depths: NDArray[np.float32]  # The shadow map: a depth for each pixel of the sun's camera.
    sky: float  # The brightness of a surface in the shade.
    lamp: float  # The brightness of a lamp at the eye.


class Ray(NamedTuple):
    origin: Vector
    direction: Vector  # One unit long in depth.
    spread: float  # The width of the ray's footprint at depth 1.


@inline
def ray_through(camera: Camera, x: float, y: float) -> Ray:
    """Return the ray through a point of the picture, given in pixels from its top left corner."""
    middle = camera.size / 2
    row = along(camera.forward, camera.up, (middle - y) * camera.pixel)
    return Ray(camera.eye, along(row, camera.right, (x - middle) * camera.pixel), camera.pixel)


@inline
def to_camera_space(camera: Camera, point: Vector) -> Vector:
    """Return a point's distances to the right of the eye, below it, and in depth."""
    offset = minus(point, camera.eye)
    return dot(offset, camera.right), -dot(offset, camera.up), dot(offset, camera.forward)


@inline
def factors(row: NDArray[np.float64]) -> Vector:
    return row[0], row[1], row[2]


@inline
def value_at(row: NDArray[np.float64], point: Vector) -> float:
    return dot(factors(row), point) + float(row[3])


@inline
def get(colours: Row, x: int) -> Vector:
    return float(colours[0, np.uint64(x)]), float(colours[1, np.uint64(x)]), float(colours[2, np.uint64(x)])


@inline
def put(colours: Row, x: int, colour: Vector) -> None:
    colours[0, np.uint64(x)], colours[1, np.uint64(x)], colours[2, np.uint64(x)] = colour
