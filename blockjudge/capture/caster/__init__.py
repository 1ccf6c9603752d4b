"""The ray caster: numba kernels over flat arrays. It knows nothing of blocks, looks or views."""

from blockjudge.capture.caster.arrays import Camera, Light, Voxels
from blockjudge.capture.caster.bounds import exposed_cells, tile_bounds
from blockjudge.capture.caster.picture import depth_bands, draw_bands

__all__ = ["Camera", "Light", "Voxels", "depth_bands", "draw_bands", "exposed_cells", "tile_bounds"]
