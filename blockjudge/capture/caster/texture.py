"""Reading a texture: crisp texels up close, and mip levels in the distance so that nothing shimmers."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from blockjudge.capture.caster.vectors import Vector, saturate
from blockjudge.jit import inline

MAX_TEXELS_A_PIXEL = 1.35  # Beyond this, the next coarser level is read.
_LANES = np.uint64(0x00FF_00FF_00FF_00FF)  # A texel as four 16-bit lanes, which one multiplication blends.


class Level(NamedTuple):
    """One mip level of a texture."""

    start: int
    side: int
    sharpness: float  # Pixels to a texel, or 1 if there are fewer.


@inline
def level_for(quad: Any, footprint: float) -> Level:
    """The level to read for a pixel that is `footprint` textures wide."""
    side = quad["side"]
    while side > 1 and side * footprint > MAX_TEXELS_A_PIXEL:
        side >>= 1
    return Level(quad["texels"] + side * side // 3, side, max(1 / (side * footprint), 1.0))


@inline
def sample(texels: NDArray[np.uint32], level: Level, u: float, v: float) -> tuple[Vector, float]:
    """The premultiplied colour, of 255, and the opacity, of 1."""
    left, right, rightwards = _neighbours(u, level)
    top, bottom, downwards = _neighbours(v, level)
    top, bottom = level.start + top * level.side, level.start + bottom * level.side
    above = _blend(_texel(texels, top + left), _texel(texels, top + right), rightwards)
    below = _blend(_texel(texels, bottom + left), _texel(texels, bottom + right), rightwards)
    lanes = _blend(above, below, downwards)
    return (_lane(lanes, 0), _lane(lanes, 2), _lane(lanes, 1)), _lane(lanes, 3) / 255


@inline
def _neighbours(coordinate: float, level: Level) -> tuple[int, int, np.uint64]:
    """The two texels around a coordinate, and the second's weight of 256. The blend is one pixel wide."""
    position = coordinate * level.side - 0.5
    first = np.floor(position)
    weight = saturate((position - first - 0.5) * level.sharpness + 0.5)
    return int(first) & (level.side - 1), (int(first) + 1) & (level.side - 1), np.uint64(int(weight * 256))


@inline
def _texel(texels: NDArray[np.uint32], index: int) -> np.uint64:
    """Red, blue, green and alpha, a lane each."""
    packed = np.uint64(texels[np.uint64(index)])
    return (packed | packed << np.uint64(24)) & _LANES


@inline
def _blend(first: np.uint64, second: np.uint64, weight: np.uint64) -> np.uint64:
    return (first * (np.uint64(256) - weight) + second * weight) >> np.uint64(8) & _LANES


@inline
def _lane(lanes: np.uint64, lane: int) -> float:
    return float(np.int64(lanes >> np.uint64(16 * lane)) & 0xFF)
