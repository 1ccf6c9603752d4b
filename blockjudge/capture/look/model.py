"""Block models, which the built-in look and resource packs both produce, and the quads that they are baked into.

A model's lengths are in sixteenths of a block. x runs east, y up and z south. Its parts are named tuples because a
model is a cache key, and tuples are the quickest to build and to hash.
"""

import struct
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

BLOCK = 16
CENTRE = (8.0, 8.0, 8.0)
Colour = tuple[int, int, int]
Area = tuple[float, float, float, float]  # Left, top, right and bottom on a texture.
Vector = tuple[float, float, float]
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
    texture: Texture
    uv: tuple[float, float]
    uv_across: tuple[float, float]
    uv_down: tuple[float, float]
    shade: bool = True  # Plants and flames are lit evenly, whichever way they face.

    @cached_property
    def packed(self) -> bytes:
        """The 15 coordinates as doubles, in the order above. NumPy reads these far faster than tuples."""
        return struct.pack("15d", *self.corner, *self.across, *self.down, *self.uv, *self.uv_across, *self.uv_down)
