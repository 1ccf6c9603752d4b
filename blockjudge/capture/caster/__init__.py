"""The ray caster: numba kernels over flat arrays. It knows nothing of blocks, looks or views."""
