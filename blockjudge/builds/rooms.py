"""Finding a build's rooms, their doors, windows and lamps, and how much of them a player can reach.

A flood fill finds no room in a house with an open doorway, and agents build many of those. So a cell is indoors
if it has a roof and no level line of sight leads from it to the open air. The beams of daylight that doorways
and unglazed windows throw across a room are then filled back in.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from blockjudge.builds import roles
from blockjudge.builds.build import Box, Build, Mask
from blockjudge.builds.geometry import HORIZONTAL, Y, beside, cast_rays, groups, shifted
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


@dataclass(frozen=True)
class Layout:
    """The features of a build's rooms, as masks over `rooms.box`. Each is computed on first use."""

    build: Build
    site: Site

    @cached_property
    def rooms(self) -> Rooms:
        return find_rooms(self.build, self.site)

    @cached_property
    def shell(self) -> Mask:
        """The cells that bound the rooms: floors, walls, ceilings and the gaps in them."""
        return beside(self.rooms.indoor) & ~self.rooms.indoor

    @cached_property
    def doors(self) -> Mask:
        return self.shell & self.build.where(roles.is_door)[self.rooms.box]

    @cached_property
    def windows(self) -> Mask:
        """The glass and bars of the shell that daylight reaches."""
        glass = self.build.where(roles.is_window)[self.rooms.box]
        clear = glass | ~self.rooms.walls
        daylight = visible_from(self.rooms.sky, clear) | cast_rays(self.rooms.sky, clear, Y, -1, from_edge=True)
        return glass & self.shell & daylight

    @cached_property
    def gaps(self) -> Mask:
        """Doorways and unglazed windows."""
        return self.shell & ~self.rooms.walls

    @cached_property
    def doorways(self) -> Mask:
        """The gaps that reach down to a room's floor and are high enough to walk through."""
        labels, _ = groups(self.gaps)
        return np.isin(labels, labels[self.gaps & self.rooms.standing & beside(self.rooms.floor, HORIZONTAL)])

    @cached_property
    def reached(self) -> Mask:
        """The floor that a player can walk to from outside, or touch where furniture stands on it."""
        if not self.rooms.count:
            return self.rooms.floor
        from blockjudge.builds.walking import reachable  # numba is slow to import.

        feet = reachable(self.build, self.site, self.rooms.box) & self.rooms.indoor
        return self.rooms.floor & (feet | beside(feet))

    @cached_property
    def unroofed(self) -> Mask:
        """The floor that has walls on four sides, higher than a player's eyes, and the sky above."""
        clear = ~self.rooms.walls
        walled = clear & ~visible_from(np.zeros_like(clear), clear)
        floor = self.rooms.standing & self.rooms.sky & shifted(walled, Y, -1)
        floor[:, : max(self.site.box[Y].start, self.site.ground)] = False  # Not the bottom of a pond or a valley.
        return floor

    @cached_property
    def lit(self) -> Mask:
        """The floor that some lamp's light reaches, so that no monster spawns there."""
        if not self.rooms.count:
            return self.rooms.floor
        lamps = np.array([block.light for block in self.build.palette], np.uint8)[self.build.grid[self.rooms.box]]
        clear = ~self.build.where(lambda block: block.is_opaque)[self.rooms.box]
        lit = np.zeros_like(clear)
        for level in range(lamps.max(), 0, -1):  # Light fades by one level a block.
            lit = lit | (beside(lit) & clear) | (lamps == level)
        return self.rooms.floor & lit
