"""Operations on 3-D boolean masks, and the measures of shape that tell design from bulk and from noise."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from blockjudge.builds.build import Grid, Mask

X, Y, Z = AXES = (0, 1, 2)
HORIZONTAL = (X, Z)

MIN_PICTURE_SIDE, MAX_PICTURE_DEPTH = 8, 2  # Of pixel art, in blocks.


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


def surface(blocks: Mask) -> Mask:
    return blocks & beside(~blocks, fill=True)


def floating(blocks: Mask, grounded: Mask) -> tuple[int, int]:
    """The parts, and their blocks, that touch neither the ground nor the largest part, not even by a corner."""
    labels, parts = groups(blocks, diagonal=True)
    sizes = np.bincount(labels[blocks], minlength=parts + 1)
    largest_grounded = sizes[labels[grounded]].max(initial=0)
    sizes[labels[grounded]] = 0
    if sizes.max() > largest_grounded:
        sizes[sizes.argmax()] = 0  # An airship floats on purpose.
    return int(np.count_nonzero(sizes)), int(sizes.sum())


def symmetry(blocks: Mask) -> float:
    """The share of the surface that the best upright mirror, along x or z, maps on to itself.

    The mirror may stand anywhere, so that a porch or a garden on one side does not hide a symmetric house.
    """
    skin = surface(blocks)
    best = 0.0
    for axis in HORIZONTAL:
        rows = np.moveaxis(skin, axis, -1).reshape(-1, skin.shape[axis])
        rows = rows[rows.any(axis=1)].astype(np.float32)
        # Entry [i, j] counts the rows with a block at both i and j, and a mirror fixes i + j.
        together = rows.T @ rows
        at = np.arange(len(together))
        best = max(best, np.bincount(np.add.outer(at, at).ravel(), together.ravel()).max())
    return share(best, count(skin))


def straightness(blocks: Mask) -> float:
    """The share of bare faces that lie in a straight run of three or more. Noise has 0.3 at most."""
    faces = straight = 0
    for axis in AXES:
        for step in (1, -1):
            bare = blocks & ~shifted(blocks, axis, step)
            in_run = np.zeros_like(bare)
            for along in set(AXES) - {axis}:
                middles = bare & shifted(bare, along, 1) & shifted(bare, along, -1)
                in_run |= middles | beside(middles, [along])
            faces += count(bare)
            straight += count(in_run)
    return share(straight, faces)


def relief(blocks: Mask) -> float:
    """The share of its two side views that is sky above the outline. A box has none."""
    top_down = np.flip(blocks.swapaxes(0, 1), axis=0)
    sides = [np.logical_or.accumulate(top_down.any(axis=across)) for across in (1, 2)]
    return share(sum(count(~side) for side in sides), sum(side.size for side in sides))


def flatness(blocks: Mask) -> float:
    """The share of the blocks that could be a picture: all if they are one layer, else those in one thin wall.

    A floor does not disguise a picture that stands on it.
    """
    if sorted(blocks.shape)[1] < MIN_PICTURE_SIDE:
        return 0.0
    if blocks.shape[Y] == 1:
        return 1.0
    above = blocks[:, 1:] if blocks.shape[Y] > MIN_PICTURE_SIDE else blocks
    walls = [
        np.convolve(above.sum(axis=(Y, along)), np.ones(MAX_PICTURE_DEPTH)).max()
        for along in (X, Z)
        if count(np.asarray(above.any(axis=(Y, X + Z - along)))) >= MIN_PICTURE_SIDE
    ]
    return share(max(walls, default=0), count(above))


def local_shapes(blocks: Mask) -> NDArray[np.intp]:
    """How often each local shape occurs, the commonest first.

    A local shape is the 3 × 3 × 3 cells round a surface block, however it is turned or mirrored. A design repeats
    many shapes, a cube repeats few, and damage and noise make shapes that occur once.
    """
    cells = np.pad(blocks, 1).astype(np.uint16)
    rows = cells[:-2] | cells[1:-1] << 1 | cells[2:] << 2
    plans = rows[:, :, :-2] | rows[:, :, 1:-1] << 3 | rows[:, :, 2:] << 6
    skin = surface(blocks)
    below, level, above = plans[:, :-2][skin], plans[:, 1:-1][skin], plans[:, 2:][skin]
    shapes = np.full(len(level), 2**27, np.uint32)
    for turned in _plan_symmetries():
        np.minimum(shapes, turned[below] | turned[level] << 9 | turned[above] << 18, out=shapes)
    return np.sort(np.unique_counts(shapes).counts)[::-1]


def _plan_symmetries() -> list[NDArray[np.uint32]]:
    """For each way to turn or mirror a 3 × 3 plan, what becomes of each plan, as nine bits."""
    bits = np.arange(2**9)[:, None] >> np.arange(9) & 1
    places = np.arange(9).reshape(3, 3)
    orders = (np.rot90(side, turns).ravel() for side in (places, places.T) for turns in range(4))
    return [(bits @ (1 << order)).astype(np.uint32) for order in orders]


def mixing(materials: Grid) -> tuple[float, float]:
    """How often two touching blocks differ, and how often they would if shuffled. Zero marks a cell to leave out."""
    pairs = unlike = 0
    times = np.zeros(materials.max() + 1)
    for axis in AXES:
        layers = materials.swapaxes(0, axis)
        touching = (layers[:-1] != 0) & (layers[1:] != 0)
        first, second = layers[:-1][touching], layers[1:][touching]
        pairs += len(first)
        unlike += count(first != second)
        times += np.bincount(first, minlength=len(times)) + np.bincount(second, minlength=len(times))
    return share(unlike, pairs), share((2 * pairs) ** 2 - float(times @ times), (2 * pairs) ** 2)
