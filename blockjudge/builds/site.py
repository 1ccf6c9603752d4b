"""Separating the building from the ground that it stands on, and from stray blocks.

Terrain is recognised by position as well as by block: natural layers that fill the plot from edge to edge, and
the grassy hills on them. The same dirt, sand or stone in the shape of a hut, a pyramid or a castle is architecture.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from blockjudge.builds import roles
from blockjudge.builds.block import Block
from blockjudge.builds.build import Box, Build, Grid, Mask, tight_box

MIN_GROUND_FILL = 0.8  # The share of the plot that a layer of ground fills. The rest may be caves, cellars or ponds.
MAX_STRAY_BLOCKS = 12  # A larger group is part of the build, however far off it is.
MAX_STRAY_SHARE = 0.02
MIN_CELLAR_DEPTH = 4  # Its floor, a player's height, and the floor above.
MIN_STRAY_GAP = 4  # Strays lie at least this far off, and at least a quarter of the building's length.


class TerrainKind(IntEnum):
    """A block's class as terrain. From ROCK on it can be ground, and later classes are rarer in buildings."""

    BUILT = 0
    PLANT = 1
    ROCK = 2
    LOOSE = 3
    WATER = 4
    SOIL = 5


_TERRAIN_BLOCKS = {
    TerrainKind.PLANT: "short_grass tall_grass short_dry_grass tall_dry_grass fern large_fern bush dead_bush snow "
    "firefly_bush leaf_litter moss_carpet lily_pad seagrass tall_seagrass kelp kelp_plant sugar_cane sweet_berry_bush "
    "glow_lichen brown_mushroom red_mushroom dandelion poppy blue_orchid allium azure_bluet red_tulip orange_tulip "
    "white_tulip pink_tulip oxeye_daisy cornflower lily_of_the_valley sunflower lilac rose_bush peony pink_petals "
    "wildflowers",
    TerrainKind.ROCK: "stone deepslate granite diorite andesite tuff calcite dripstone_block bedrock sandstone "
    "red_sandstone netherrack end_stone ice packed_ice lava magma_block infested_stone "
    "green_wool lime_wool green_concrete lime_concrete",  # Agents often lay a lawn of these four.
    TerrainKind.LOOSE: "sand red_sand gravel clay mud snow_block powder_snow soul_sand soul_soil",
    TerrainKind.WATER: "water bubble_column",
    TerrainKind.SOIL: "grass_block dirt coarse_dirt rooted_dirt podzol mycelium moss_block",
}
_TERRAIN_BY_NAME = {name: terrain for terrain, names in _TERRAIN_BLOCKS.items() for name in names.split()}


def _classify(palette: Sequence[Block]) -> NDArray[np.uint8]:
    """Return the `TerrainKind` of each block. Air counts as BUILT."""
    names = ("stone" if block.name.endswith("_ore") else block.name for block in palette)
    return np.array([_TERRAIN_BY_NAME.get(name, TerrainKind.BUILT) for name in names], np.uint8)


@dataclass(frozen=True)
class Site:
    ground: int  # The first layer above ground. The rendered lawn meets the build here.
    architecture: Mask  # The blocks that are the building: no terrain, no strays.
    box: Box  # The bounding box of the architecture. Pictures frame it.


def find_site(build: Build) -> Site:
    architecture = build.grid != 0
    plot = _drop_strays(architecture)
    ground = _drop_terrain(build.grid[plot], _classify(build.palette), architecture[plot]) if build.blocks else 0
    if not ground:
        return Site(plot[1].start + _cellar_depth(build, plot), architecture, plot)
    return Site(plot[1].start + ground, architecture, _drop_strays(architecture))


def without_plants(build: Build, site: Site) -> Site:
    """Return the site without wild plants at ground level. On ground saved with the build, they are terrain already."""
    low = slice(site.ground, site.ground + 2)  # The tallest plants have two halves.
    is_plant = (_classify(build.palette) == TerrainKind.PLANT)[build.grid[:, low]]
    plants = np.logical_and.accumulate(is_plant, axis=1) & site.architecture[:, low]
    if np.count_nonzero(plants) in (0, np.count_nonzero(site.architecture)):
        return site
    architecture = site.architecture.copy()
    architecture[:, low] &= ~plants
    return Site(site.ground, architecture, _drop_strays(architecture))


def _cellar_depth(build: Build, plot: Box) -> int:
    """Return the depth of a cellar that was saved without the earth around it, or 0.

    A cellar is a windowless room wholly under the lowest door's floor, with a way down. A hollow plinth has none.
    """
    grid = build.grid[plot]
    is_door = np.array([roles.is_door(block) for block in build.palette])
    depth = next((y for y in range(grid.shape[1]) if is_door[grid[:, y]].any()), 0) if is_door.any() else 0
    if depth < MIN_CELLAR_DEPTH:
        return 0
    from scipy.ndimage import binary_fill_holes  # Slow to import, and few builds get this far.

    is_windowless = np.array([roles.is_wall(block) and not roles.is_window(block) for block in build.palette])
    covered = binary_fill_holes(grid[:, depth - 1] | grid[:, depth])
    if (grid[:, :depth].any(axis=1) & ~covered).any():
        return 0
    walls = (is_windowless[grid[:, y]] for y in range(1, depth - 1))
    rooms = [binary_fill_holes(layer) & ~layer for layer in walls]
    has_way_down = (rooms[-1] & ~build.where(lambda block: block.is_cube)[plot][:, depth - 1]).any()
    return depth if has_way_down and all(room.any() for room in rooms) else 0


def _drop_strays(blocks: Mask) -> Box:
    """Clear the few blocks that lie far from all the rest, and return the bounding box of what is left."""
    counts = blocks.view(np.uint8)
    while True:
        over_x, over_y = counts.sum(axis=0, dtype=np.uint16), counts.sum(axis=1, dtype=np.uint16)
        x, y, z = map(_main_span, (over_y.sum(axis=1), over_x.sum(axis=1), over_x.sum(axis=0)))
        if over_x[y].sum() == over_y[x, z].sum() == over_x.sum():
            return x, y, z
        kept = blocks[x, y, z].copy()
        blocks[:] = False
        blocks[x, y, z] = kept


def _main_span(counts: NDArray[np.integer]) -> slice:
    """Return the extent of the blocks along one axis, without strays at either end, from each slice's count."""
    at = np.flatnonzero(counts)
    if not at.size:
        return slice(0, 0)
    before = np.cumsum(counts[at])
    few = min(MAX_STRAY_BLOCKS, MAX_STRAY_SHARE * before[-1])
    gaps = np.diff(at) - 1
    may_lead, may_trail = before[:-1] <= few, before[-1] - before[:-1] <= few
    is_far = gaps >= max(MIN_STRAY_GAP, (at[-1] - at[0] - gaps[may_lead | may_trail].sum()) / 4)
    first = at[1:][is_far & may_lead].max(initial=at[0])
    last = at[:-1][is_far & may_trail].min(initial=at[-1])
    return slice(int(first), int(last) + 1)


def _drop_terrain(grid: Grid, terrain: NDArray[np.uint8], blocks: Mask) -> int:
    """Clear the terrain from `blocks` and return the ground level. If none or all of it is terrain, just return 0."""
    ground = _ground_level(grid, terrain, blocks)
    if not ground:
        return 0
    is_built = terrain == TerrainKind.BUILT
    built = blocks.copy()
    for y in range(ground):
        built[:, y] &= is_built.take(grid[:, y])
    if ground < grid.shape[1]:
        _drop_hills(grid[:, ground:], terrain, built[:, ground:])
    if not built.any():
        return 0
    _drop_buried(grid, terrain, built, ground)
    blocks[:] = built
    # Sinking a bunker or an underwater base would hide it: the lawn then meets its floor.
    if np.count_nonzero(built[:, ground - 1 :]) < np.count_nonzero(built[:, : ground - 1]):
        return max(tight_box(built)[1].start, 1)
    return ground


def _drop_buried(grid: Grid, terrain: NDArray[np.uint8], built: Mask, ground: int) -> None:
    """Clear blocks that solid earth separates from the building above, such as mineshafts in a real world."""
    in_use = np.flatnonzero(built.any(axis=(0, 2)))
    untouched = np.setdiff1d(np.arange(in_use[0], ground - 1), in_use)
    earth = (y for y in untouched[::-1] if not _mostly(terrain[grid[:, y]] == TerrainKind.WATER))
    if in_use[-1] >= ground - 1:
        built[:, : next(earth, 0)] = False


def _ground_level(grid: Grid, terrain: NDArray[np.uint8], blocks: Mask) -> int:
    """Return the top of the lowest stack of ground-like layers, or 0 if they are part of the building."""
    plot = np.asarray(blocks.any(axis=1))
    rim = plot & ~_minimum_filter(plot, "constant")
    is_natural = terrain >= TerrainKind.ROCK
    counts = blocks.view(np.uint8).sum(axis=0, dtype=np.uint16).sum(axis=1)
    is_full = counts >= MIN_GROUND_FILL * np.count_nonzero(plot)
    is_half_full = counts >= (np.count_nonzero(plot) + np.count_nonzero(rim)) / 2  # Within its rim: a hut is not.

    def is_earth(layer: Grid) -> bool:
        """Whether the layer is natural at its edge, or has a built edge and is natural inside."""
        return _mostly(is_natural[layer[rim]]) or (_mostly(layer[rim] != 0) and _mostly(is_natural[layer[plot]]))

    bottom = top = int(is_full.argmax())
    for y in range(bottom, len(counts)):
        if not ((is_full[y] or is_half_full[y]) and is_earth(grid[:, y])):
            break
        if is_full[y]:
            top = y + 1
    if top > bottom and _is_landscape(grid, terrain, blocks, rim, bottom, top):
        return top
    # A stone floor may hide all the soil or sand that was saved under it.
    is_loose = terrain >= TerrainKind.LOOSE
    top = next((y for y in range(top - 1, bottom, -1) if _mostly(is_loose[grid[:, y - 1][plot]])), 0)
    return top if top and _is_landscape(grid, terrain, blocks, rim, bottom, top) else 0


def _is_landscape(grid: Grid, terrain: NDArray[np.uint8], blocks: Mask, rim: Mask, bottom: int, top: int) -> bool:
    """Whether these natural layers are the land, and not a stone plinth, a dirt roof or a pyramid's first course."""
    surface = grid[:, top - 1][terrain[grid[:, top - 1]] >= TerrainKind.ROCK]
    commonest = np.bincount(surface).argmax()
    is_loose = terrain[commonest] >= TerrainKind.LOOSE
    is_deep = top > min(grid.shape[0], grid.shape[2]) / 4
    has_turf = (terrain[grid[:, top - 1 : top + 1]] == TerrainKind.SOIL).any()
    if bottom:  # Only foundations and pools reach under a lawn.
        return bool((is_loose or has_turf) and np.count_nonzero(blocks[:, :bottom]) < np.count_nonzero(blocks[:, top:]))
    if top == grid.shape[1]:  # Whatever was built lies flat in it, or under water.
        return bool(not is_deep or terrain[commonest] == TerrainKind.WATER)
    if has_turf or (is_loose and not _mostly(grid[:, top][blocks[:, top]] == commonest)):
        return True
    # Bare rock is a building if it has battlements on its edge or windows in its sides.
    sides = grid[:, : top + 1].swapaxes(1, 2)[rim]
    is_bare = not sides[:, top].any() and (terrain[sides[sides != 0]] != TerrainKind.BUILT).all()
    return bool(is_bare and (is_deep or np.count_nonzero(blocks[:, top]) < surface.size / 2))


def _drop_hills(grid: Grid, terrain: NDArray[np.uint8], built: Mask) -> None:
    """Above the ground level, clear the grassy hills and lakes, and the wild plants that grow on the land."""
    heights = np.zeros(grid[:, 0].shape, np.int16)
    rising = np.ones(heights.shape, bool)
    is_natural = terrain >= TerrainKind.ROCK
    for y in range(grid.shape[1]):
        rising &= is_natural.take(grid[:, y])
        if not rising.any():
            break
        heights += rising
    x, z = np.arange(grid.shape[0])[:, None], np.arange(grid.shape[2])
    heights[terrain[grid[x, heights - 1, z]] < TerrainKind.WATER] = 0
    # A hill is at least three blocks thick, and the wall of a dirt hut is not.
    broad = -_minimum_filter(-_minimum_filter(heights, "edge"), "edge")
    heights = np.where(heights <= broad + (broad > 0), heights, broad)
    for y in range(heights.max()):
        built[:, y] &= heights <= y
    for rise in range(2):  # The tallest plants have two halves.
        above = np.minimum(heights + rise, grid.shape[1] - 1)
        built[x, above, z] &= terrain[grid[x, above, z]] != TerrainKind.PLANT


def _mostly(cells: Mask) -> bool:
    return bool(2 * np.count_nonzero(cells) >= cells.size)


def _minimum_filter(plan: NDArray[Any], beyond: Literal["constant", "edge"]) -> NDArray[Any]:
    """Return the minimum of each 3 × 3 window, padding with zeros ("constant") or the edge values ("edge")."""
    padded = np.pad(plan, 1, beyond)
    rows = np.minimum(np.minimum(padded[:-2], padded[1:-1]), padded[2:])
    return np.asarray(np.minimum(np.minimum(rows[:, :-2], rows[:, 1:-1]), rows[:, 2:]))
