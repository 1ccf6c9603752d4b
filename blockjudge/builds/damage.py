"""Damaging a build in ways that any judge should notice, to make pairs whose answer is known.

Each damage is a function of a build and a seed. It returns None where the build's geometry leaves the answer
in doubt: a statue has no roof to lose, and nobody is worse off if a sealed hollow is filled in.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from blockjudge.builds import geometry, roles
from blockjudge.builds.build import Build, Grid, Mask
from blockjudge.builds.geometry import HORIZONTAL, Y, beside, count, groups, share, shifted
from blockjudge.builds.rooms import Layout, visible_from
from blockjudge.builds.site import find_site

MIN_SURFACE = 50  # A smaller surface is destroyed by holes, not damaged.
HOLE_SHARE = 0.15  # The share of the surface that holes take.
HOLE_SIZE = 0.045  # A hole's radius grows with the root of the surface, so that it shows in a picture of the whole.
MIN_SCRAMBLED_SHARE = 0.1  # The least share of the surface that a shuffle must be expected to change.
EAVES = 2  # How far a roof reaches past the floor that it covers.
HEADROOM = 2
MAX_WALL_THICKNESS = 3  # A door or a pane may sit this far out from its room.


@dataclass(frozen=True)
class Damage:
    name: str
    criterion: str  # The one on which the intact build is the better.
    apply: Callable[[Build, int], Build | None]


def knock_holes(build: Build, seed: int) -> Build | None:
    """Cut ragged holes in the exterior."""
    architecture = find_site(build).architecture
    outdoors = visible_from(np.zeros_like(architecture), ~architecture)
    outside = architecture & (beside(outdoors, HORIZONTAL, fill=True) | shifted(outdoors, Y, -1, fill=True))
    targets = np.argwhere(outside)
    if len(targets) < MIN_SURFACE:
        return None
    rng = np.random.default_rng(seed)
    radius = max(1.5, HOLE_SIZE * np.sqrt(len(targets)))
    reach = int(radius + 1)
    distance = np.linalg.norm(np.indices((2 * reach + 1,) * 3) - reach, axis=0)
    holes, outside = np.pad(np.zeros_like(outside), reach), np.pad(outside, reach)
    lost = 0
    for target in rng.permutation(targets):
        around = tuple(slice(at, at + len(distance)) for at in target)
        hole = distance < radius + rng.uniform(-0.75, 0.75, distance.shape)
        lost += count(hole & outside[around] & ~holes[around])
        holes[around] |= hole
        if lost >= HOLE_SHARE * len(targets):
            break
    return _replace(build, architecture & holes[(slice(reach, -reach),) * 3], 0)


def scramble_materials(build: Build, seed: int) -> Build | None:
    """Shuffle the full blocks of the surface among themselves. The shape stays as it is."""
    surface = geometry.surface(find_site(build).architecture)
    cubes = surface & build.where(lambda block: block.is_cube)
    unchanged = sum(share(times**2, count(cubes)) for times in build.counts(cubes).values())
    if count(surface) < MIN_SURFACE or count(cubes) - unchanged < MIN_SCRAMBLED_SHARE * count(surface):
        return None
    return _replace(build, cubes, np.random.default_rng(seed).permutation(build.grid[cubes]))


def remove_roof(build: Build, seed: int) -> Build | None:
    """Open the highest storey in use to the sky."""
    if not (layout := _usable_layout(build)):
        return None
    floor = layout.reached if layout.reached.any() else layout.rooms.floor
    layers = np.arange(floor.shape[Y])[:, None]
    top_floor = np.where(floor, layers, -1).max(axis=Y, keepdims=True)
    # Under the eaves and on the walls, the cut is at the level of the floor nearby.
    nearby = ndimage.maximum_filter(top_floor, 2 * (EAVES + 1) + 1)
    over_floor = (top_floor >= 0) & (layers >= top_floor + HEADROOM)
    over_walls = (nearby >= 0) & (layers > nearby + HEADROOM)
    roof = _in_grid(layout, over_floor | over_walls) & layout.site.architecture
    # Chimneys and pinnacles come down with it: all that was attached, and now reaches no floor.
    parts, _ = groups(layout.site.architecture & ~roof, diagonal=True)
    cut_loose = np.setdiff1d(parts[_dilate(roof, 1)], parts[_in_grid(layout, layers <= nearby)])
    return _replace(build, roof | (np.isin(parts, cut_loose) & layout.site.architecture), 0)


def wall_up(build: Build, seed: int) -> Build | None:
    """Replace the doors, windows and gaps with the walls' commonest block."""
    if not (layout := _usable_layout(build)):
        return None
    fittings = build.where(lambda block: roles.is_door(block) or roles.is_window(block))[layout.rooms.box]
    in_walls = _dilate(layout.shell, MAX_WALL_THICKNESS - 1) & ~layout.rooms.indoor
    return _fill_solid(layout, layout.gaps | (fittings & in_walls))


def fill_interior(build: Build, seed: int) -> Build | None:
    """Make the rooms solid."""
    if not (layout := _usable_layout(build)):
        return None
    return _fill_solid(layout, layout.rooms.indoor)


def _usable_layout(build: Build) -> Layout | None:
    """Return the layout if the rooms have a door or a player can walk into most of them, otherwise None."""
    if not build.blocks:
        return None
    layout = Layout(build, find_site(build))
    return layout if layout.doors.any() or count(layout.reached) > count(layout.rooms.floor) / 2 else None


def _fill_solid(layout: Layout, cells: Mask) -> Build | None:
    build = layout.build
    walls = _in_grid(layout, layout.shell & ~layout.windows) & layout.site.architecture
    materials = build.grid[walls & build.where(lambda block: block.is_cube)]
    return _replace(build, _in_grid(layout, cells), int(np.bincount(materials).argmax())) if materials.size else None


def _dilate(cells: Mask, steps: int) -> Mask:
    return np.asarray(ndimage.maximum_filter(cells, 2 * steps + 1))


def _in_grid(layout: Layout, cells: Mask) -> Mask:
    whole = np.zeros(layout.build.size, bool)
    whole[layout.rooms.box] = cells
    return whole


def _replace(build: Build, cells: Mask, blocks: Grid | int) -> Build | None:
    grid = build.grid.copy()
    grid[cells] = blocks
    return None if np.array_equal(grid, build.grid) else Build(grid, build.palette)


DAMAGES = (
    Damage("holes knocked in", "quality", knock_holes),
    Damage("roof removed", "functionality", remove_roof),
    Damage("materials scrambled", "quality", scramble_materials),
    Damage("door and windows walled up", "functionality", wall_up),
    Damage("interior filled", "functionality", fill_interior),
)
