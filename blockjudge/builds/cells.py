"""Operations on 3-D boolean masks: shifts, neighbours, rays and connected components."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from blockjudge.builds.build import Mask

X, Y, Z = AXES = (0, 1, 2)
HORIZONTAL = (X, Z)


def shifted(cells: Mask, axis: int, step: int, fill: bool = False) -> Mask:
    """Shift a mask along an axis. The cells left behind are set to `fill`."""
    result = np.full_like(cells, fill)
    source, target = (slice(-step), slice(step, None)) if step > 0 else (slice(-step, None), slice(step))
    result.swapaxes(0, axis)[target] = cells.swapaxes(0, axis)[source]
    return result


def beside(cells: Mask, axes: Iterable[int] = AXES, fill: bool = False) -> Mask:
    """Return the cells that share a face with one of these. Cells beyond the edge count as `fill`."""
    result = np.zeros_like(cells)
    for axis in axes:
        result |= shifted(cells, axis, 1, fill) | shifted(cells, axis, -1, fill)
    return result


def cast_rays(sources: Mask, clear: Mask, axis: int, step: int, from_edge: bool = False) -> Mask:
    """Return the clear cells reached by rays cast one way along an axis, from the sources or from the edge."""
    result = sources & clear
    layers, clear_layers = result.swapaxes(0, axis)[::step], clear.swapaxes(0, axis)[::step]
    rays: Mask | bool = from_edge
    for layer, is_clear in zip(layers, clear_layers, strict=True):
        layer |= rays & is_clear
        rays = layer
    return result


def groups(cells: Mask, diagonal: bool = False) -> tuple[NDArray[np.integer], int]:
    """Label the connected components from 1, and return the labels and their number."""
    labels, count = ndimage.label(cells, np.ones((3, 3, 3), bool) if diagonal else None)
    return labels, int(count)


def count(cells: Mask) -> int:
    return int(np.count_nonzero(cells))


def share(part: float, whole: float) -> float:
    """Return `part / whole`, rounded so that it is the same on every machine, or 0 if `whole` is 0."""
    return round(float(part / whole), 4) if whole else 0.0
