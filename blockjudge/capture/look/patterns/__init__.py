"""The built-in textures: a pattern of our own for each family of surfaces, in the surface's measured colours.

A texture is named for its surface (`oak_planks`), or is a pattern in another surface's colours (`plain@lantern`).
A pattern's function name seeds its noise, so renaming the function changes the texture.
"""

import numpy as np
from numpy.typing import NDArray

from blockjudge.capture.look.colours import surfaces, swatch

# Importing a family registers its patterns.
from blockjudge.capture.look.patterns import building, fittings, natural  # noqa: F401
from blockjudge.capture.look.patterns.tile import Tile, X, Y, pattern

_MAGENTA, _BLACK = (248, 0, 248, 255), (0, 0, 0, 255)


def draw(texture: str) -> NDArray[np.uint8]:
    """Return the texture's RGBA pixels, or the chequered placeholder if there is no such surface."""
    family, _, surface = texture.rpartition("@")
    if surface not in surfaces():
        return np.where(((X < 8) == (Y < 8))[..., None], _MAGENTA, _BLACK).astype(np.uint8)
    painter = pattern[family or surface]
    tile = Tile(surface, swatch(surface), seed=painter.__name__)
    painter(tile)
    return tile.pixels()
