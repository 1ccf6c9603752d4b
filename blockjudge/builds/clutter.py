"""Removing what must not help a build's score: blocks that cannot be seen, and things that are no part of it.

The structural facts and the local judge's pictures are both taken from what is left.
"""

import numpy as np
from scipy import ndimage

from blockjudge.builds import roles
from blockjudge.builds.build import Build, Mask
from blockjudge.builds.cells import Y, count, groups
from blockjudge.builds.form import MAX_PICTURE_DEPTH, MIN_PICTURE_SIDE
from blockjudge.builds.site import Site, survey_site, weeded

# An outlier stands this far from the rest, and covers at most this share of the ground that the main group covers.
MIN_GAP, GAP_OF_LENGTH = 6, 1 / 3
OUTLIER_SHARE = 1 / 4
POST_AREA = 9  # Beside however small a build, a pillar of 3 × 3 is an outlier.
MAX_ODDMENT_COUNT = 2  # A kind of block that is used more often than this is one of the build's materials.


def without_clutter(build: Build) -> tuple[Build, Site]:
    """Return the build without invisible and unknown blocks, outliers, billboards and oddments, and its site."""
    if not all(map(roles.is_visible, build.palette)):
        build = _without(build, ~build.where(roles.is_visible))
    # What stands beyond a saved lawn goes first, since it would hide that the lawn fills the plot.
    build = _without(build, _columns(_outliers(np.asarray(build.grid.any(axis=Y)))))
    site = _site(build)
    if not build.blocks:
        return build, site
    oddments = _oddments(build, site)
    plan = np.asarray(site.architecture.any(axis=Y)) & ~oddments
    clutter = oddments | _outliers(plan) | _billboards(plan, site.architecture)
    if not clutter.any():
        return build, site
    build = _without(build, site.architecture & _columns(clutter))
    return build, _site(build)


def _site(build: Build) -> Site:
    return weeded(build, survey_site(build))


def _columns(plan: Mask) -> Mask:
    return plan[:, None, :]


def _without(build: Build, cells: Mask) -> Build:
    return Build(build.grid * ~cells, build.palette, build.format, build.error) if cells.any() else build


def _outliers(plan: Mask) -> Mask:
    """The columns of small groups that stand far from the main one, such as a distant pillar."""
    parts, number = groups(plan[:, None], diagonal=True)
    if number < 2:
        return np.zeros_like(plan)
    main = ndimage.find_objects(parts)[np.bincount(parts[parts > 0]).argmax() - 1]
    gap = max(MIN_GAP, int(GAP_OF_LENGTH * max(side.stop - side.start for side in main)))
    clusters = groups(ndimage.maximum_filter(plan, gap)[:, None], diagonal=True)[0][:, 0] * plan
    areas = np.bincount(clusters[plan])
    is_small = (areas <= max(POST_AREA, OUTLIER_SHARE * areas.max())) & (areas < areas.max())
    return np.asarray(is_small[clusters] & plan)


def _billboards(plan: Mask, blocks: Mask) -> Mask:
    """The columns of tall, thin walls that stand free beside the main part, as a picture in blocks does."""
    parts = groups(plan[:, None], diagonal=True)[0][:, 0]
    main = np.bincount(parts[plan]).argmax()
    found = np.zeros_like(plan)
    for number, (x, z) in enumerate(ndimage.find_objects(parts), start=1):
        depth, length = sorted((x.stop - x.start, z.stop - z.start))
        if number != main and depth <= MAX_PICTURE_DEPTH and length >= MIN_PICTURE_SIDE:
            found[x, z] = count(np.asarray(blocks[x, :, z].any(axis=(0, 2)))) >= MIN_PICTURE_SIDE
    return found


def _oddments(build: Build, site: Site) -> Mask:
    """The columns that hold one block, on the ground: furniture, or a kind that is hardly used and is no doorstep."""
    y = np.clip(site.ground, site.box[Y].start, site.box[Y].stop - 1)  # A floor may be sunk in the ground.
    heights = site.architecture.sum(axis=Y, dtype=np.uint16)
    alone = site.architecture[:, y] & (heights == 1)
    if not alone.any() or heights.max() == 1:
        return np.zeros(alone.shape, bool)
    counts = build.counts(site.architecture)
    is_rare = np.array([counts.get(block.full_name, 0) <= MAX_ODDMENT_COUNT for block in build.palette])
    is_furniture = np.array([bool(roles.furniture(block)) for block in build.palette])
    layer = build.grid[:, y]
    return np.asarray(alone & (is_furniture[layer] | (is_rare[layer] & ~ndimage.binary_dilation(heights > 1))))
