"""Generate the terrain a chunk at a time: surface, caves, ore veins and trees.

Only integers are used, so every machine agrees. Randomness is a hash of position, so chunks can be made in any order.
"""

from blockjudge.jit import inline

ONE = 1024  # Fixed point: noise runs from -ONE to ONE.
_WORD = 0xFFFFFFFF  # Keeping to 32 bits means that no product overflows.


@inline
def scramble(seed: int, x: int, y: int, z: int) -> int:
    """Hash a seed and a position to 32 bits."""
    bits = (seed + x * 0x2C1B3C6D + y * 0x297A2D39 + z * 0x45D9F3B5) & _WORD
    bits = ((bits ^ bits >> 16) * 0x7FEB352D) & _WORD
    bits = ((bits ^ bits >> 15) * 0x5BD1E995) & _WORD
    return bits ^ bits >> 16


@inline
def salted(seed: int, salt: int) -> int:
    """Derive a seed for one purpose, or the next of a series of random numbers."""
    return scramble(seed, salt, 1, seed >> 7)


@inline
def blend(first: int, second: int, share: int) -> int:
    return first + (second - first) * share // ONE


@inline
def noise(seed: int, x: int, z: int, wavelength: int) -> int:
    return _sheet(seed, x, 0, z, wavelength)


@inline
def solid_noise(seed: int, x: int, y: int, z: int, wavelength: int, thickness: int) -> int:
    layer = y // thickness
    below, above = _sheet(seed, x, layer, z, wavelength), _sheet(seed, x, layer + 1, z, wavelength)
    return blend(below, above, _eased(y, thickness))


@inline
def _sheet(seed: int, x: int, layer: int, z: int, wavelength: int) -> int:
    # The shift keeps the lattices of different noises from lining up.
    x, z = x + (seed & 0xFF), z + (seed >> 8 & 0xFF)
    west, north, eastward = x // wavelength, z // wavelength, _eased(x, wavelength)
    near = blend(_knot(seed, west, layer, north), _knot(seed, west + 1, layer, north), eastward)
    far = blend(_knot(seed, west, layer, north + 1), _knot(seed, west + 1, layer, north + 1), eastward)
    return blend(near, far, _eased(z, wavelength))


@inline
def _knot(seed: int, x: int, y: int, z: int) -> int:
    return (scramble(seed, x, y, z) & (2 * ONE - 1)) - ONE


@inline
def _eased(position: int, wavelength: int) -> int:
    share = position % wavelength * ONE // wavelength
    return share * share * (3 * ONE - 2 * share) // (ONE * ONE)
