"""Removing what must not help a build's score: blocks that cannot be seen, and things that are no part of it.

The structural facts and the local judge's pictures are both taken from what is left.
"""

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from blockjudge.builds import roles
from blockjudge.builds.build import Build, Mask
from blockjudge.builds.cells import Y, count, groups
from blockjudge.builds.form import MAX_PICTURE_DEPTH
from blockjudge.builds.site import Site, find_site, without_plants

MIN_HEIGHT = 3  # Anything lower is a yard or a path, and not the main part of a build.
# An outlier stands this far from the rest. It is a pillar, or has at most this share of the main part's blocks.
MIN_GAP, GAP_OF_LENGTH = 6, 1 / 3
MAX_PILLAR_SIDE, OUTLIER_SHARE = 4, 1 / 10
MIN_BILLBOARD_SIDE = 6
MAX_ODDMENT_COUNT = 2  # A kind of block that is used more often than this is one of the build's materials.
MIN_DISPLAYED, DISPLAYED_SHARE = 4, 1 / 4  # A low platform with so many oddments, on this share of it, is a display.


def without_clutter(build: Build) -> tuple[Build, Site]:
    """Return the build without invisible and unknown blocks, outliers, props and oddments, and its site."""
    if not all(map(roles.is_visible, build.palette)):
        build = _without(build, ~build.where(roles.is_visible))
    # What stands beyond a saved lawn goes first, since it would hide that the lawn fills the plot.
    build = _without(build, _columns(_outliers(build.grid != 0)))
    site = _site(build)
    if not build.blocks:
        return build, site
    is_rare, is_furniture = _odd_kinds(build, site)
    oddments = _oddments(build, site.architecture, is_rare, is_furniture)
    rest = site.architecture & ~_columns(oddments)
    clutter = oddments | _outliers(rest) | _props(build, rest, is_rare | is_furniture)
    if not clutter.any():
        return build, site
    build = _without(build, site.architecture & _columns(clutter))
    return build, _site(build)


def _site(build: Build) -> Site:
    return without_plants(build, find_site(build))


def _columns(plan: Mask) -> Mask:
    return plan[:, None, :]


def _without(build: Build, cells: Mask) -> Build:
    return Build(build.grid * ~cells, build.palette, build.format, build.error) if cells.any() else build


def _parts(plan: Mask) -> NDArray[np.integer]:
    """Number the groups of columns that touch."""
    return groups(plan[:, None], diagonal=True)[0][:, 0]


def _outliers(blocks: Mask) -> Mask:
    """Find the columns of pillars and small groups that stand far from the rest."""
    heights = blocks.sum(axis=Y, dtype=np.uint16)
    plan = heights > 0
    if not plan.size or len(boxes := ndimage.find_objects(_parts(plan))) < 2:
        return np.zeros(plan.shape, bool)
    gap = max(MIN_GAP, int(GAP_OF_LENGTH * max(side.stop - side.start for box in boxes for side in box)))
    clusters = _parts(ndimage.maximum_filter(plan, gap)) * plan
    boxes, sizes = ndimage.find_objects(clusters), np.bincount(clusters[plan], heights[plan])[1:]
    is_pillar = np.array([max(plan[box].shape) <= MAX_PILLAR_SIDE for box in boxes])
    is_main = ~is_pillar & [heights[box].max() >= MIN_HEIGHT for box in boxes]
    if not is_main.any():
        return np.zeros(plan.shape, bool)
    return np.asarray(np.r_[False, is_pillar | (sizes <= OUTLIER_SHARE * sizes[is_main].max())][clusters])


def _props(build: Build, blocks: Mask, is_odd: Mask) -> Mask:
    """Find the columns of billboards and displays of furniture that stand free, outside the rest of the build."""
    parts = _parts(np.asarray(blocks.any(axis=Y)))
    inside, props = np.zeros(parts.shape, bool), []
    for number, (x, z) in enumerate(ndimage.find_objects(parts), start=1):
        own = parts[x, z] == number
        cells, (depth, length) = blocks[x, :, z] & _columns(own), sorted(own.shape)
        height = count(np.asarray(cells.any(axis=(0, 2))))
        if height <= MIN_HEIGHT:
            oddments = count(is_odd[build.grid[x, :, z][cells]])
            is_prop = oddments >= max(MIN_DISPLAYED, DISPLAYED_SHARE * count(own))
        else:
            is_prop = depth <= MAX_PICTURE_DEPTH and min(length, height) >= MIN_BILLBOARD_SIDE
        props += [number] * is_prop
        inside[x, z] |= not is_prop and height >= MIN_HEIGHT and depth > MAX_PICTURE_DEPTH
    return np.isin(parts, np.setdiff1d(props, parts[inside])) & inside.any()


def _odd_kinds(build: Build, site: Site) -> tuple[Mask, Mask]:
    """For each entry of the palette, whether it is hardly used, and whether it is furniture."""
    counts = build.counts(site.architecture)
    is_rare = [counts.get(block.full_name, 0) <= MAX_ODDMENT_COUNT for block in build.palette]
    return np.array(is_rare), np.array([bool(roles.furniture(block)) for block in build.palette])


def _oddments(build: Build, blocks: Mask, is_rare: Mask, is_furniture: Mask) -> Mask:
    """Find the columns that hold one block only: furniture, or a kind that is hardly used and is no doorstep."""
    heights = blocks.sum(axis=Y, dtype=np.uint16)
    found = np.zeros(heights.shape, bool)
    if heights.max() > 1:
        x, z = np.nonzero(heights == 1)
        kinds = build.grid[x, blocks[x, :, z].argmax(axis=1), z]
        found[x, z] = is_furniture[kinds] | (is_rare[kinds] & ~ndimage.binary_dilation(heights > 1)[x, z])
    return found
