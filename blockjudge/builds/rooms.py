"""Finding the indoor air of a build.

A flood fill finds no room in a house with an open doorway, and agents build many of those. So a cell is indoors
if it has a roof and no level line of sight leads from it to the open air. The beams of daylight that doorways
and unglazed windows throw across a room are then filled back in.
"""

from dataclasses import dataclass

import numpy as np

from blockjudge.builds import roles
from blockjudge.builds.build import Box, Build, Mask
from blockjudge.builds.cells import HORIZONTAL, Y, cast_rays, groups, shifted
from blockjudge.builds.site import Site

MIN_FLOOR_CELLS = 4  # Anything with fewer places to stand is a cupboard or a flaw.
MAX_DOORWAY_WIDTH = 5


@dataclass(frozen=True)
class Rooms:
    """A build's rooms, as masks over `box`: the architecture, a one-block margin and everything below."""

    box: Box
    count: int
    walls: Mask
    sky: Mask  # The clear cells with nothing overhead.
    indoor: Mask  # The rooms' cells, with whatever stands in them.
    standing: Mask  # Every cell, indoors or out, with a floor under it and room for a head.

    @property
    def floor(self) -> Mask:
        return self.indoor & self.standing


def indoors(build: Build, site: Site) -> Mask:
    """Return a mask of the build's indoor air."""
    rooms = find_rooms(build, site)
    air = np.zeros(build.size, bool)
    air[rooms.box] = rooms.indoor & (build.grid[rooms.box] == 0)
    return air


def find_rooms(build: Build, site: Site) -> Rooms:
    x, y, z = site.box
    box = slice(max(x.start - 1, 0), x.stop + 1), slice(0, y.stop), slice(max(z.start - 1, 0), z.stop + 1)
    walls = build.where(roles.is_wall)[box]
    clear = ~walls
    sky = cast_rays(np.zeros_like(clear), clear, Y, -1, from_edge=True)
    standing = clear & shifted(walls, Y, 1, fill=True) & shifted(clear, Y, -1, fill=True)

    covered = clear & ~sky & ~build.where(lambda block: block.name == "water")[box]
    covered[:, : y.start] = False  # A cave under the building is none of its rooms.
    sheltered = covered & ~visible_from(sky, clear)
    indoor = cast_rays(_fill_strips(sheltered, covered), covered, Y, 1)

    labels, found = groups(indoor)
    is_room = np.bincount(labels[sheltered & standing], minlength=found + 1) >= MIN_FLOOR_CELLS
    return Rooms(box, int(is_room.sum()), walls, sky, is_room[labels], standing)


def visible_from(sources: Mask, clear: Mask) -> Mask:
    """Return the cells in a line of sight, along x or z, from one of the sources or from beyond the edge."""
    seen = np.zeros_like(clear)
    for axis in HORIZONTAL:
        seen |= cast_rays(sources, clear, axis, 1, from_edge=True) | cast_rays(sources, clear, axis, -1, from_edge=True)
    return seen


def _fill_strips(sheltered: Mask, covered: Mask) -> Mask:
    """Add the narrow strips that have shelter on both sides. A second pass adds the cells where two strips cross.

    Both orders of the axes are tried, so that the result does not depend on which way the building faces.
    """
    filled = np.zeros_like(sheltered)
    for axes in (HORIZONTAL, HORIZONTAL[::-1]):
        cells = sheltered
        for axis in (*axes, *axes):
            cells = _extend(cells, covered, axis, 1) & _extend(cells, covered, axis, -1)
        filled |= cells
    return filled


def _extend(cells: Mask, clear: Mask, axis: int, step: int) -> Mask:
    for _ in range(MAX_DOORWAY_WIDTH):
        cells = cells | (shifted(cells, axis, step) & clear)
    return cells
