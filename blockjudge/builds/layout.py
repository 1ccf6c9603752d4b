"""The rooms as a player meets them: their doors, windows and lamps, and how much of them can be reached."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from blockjudge.builds import roles
from blockjudge.builds.build import Build, Mask
from blockjudge.builds.cells import HORIZONTAL, Y, beside, cast_rays, groups, shifted
from blockjudge.builds.rooms import Rooms, find_rooms, visible_from
from blockjudge.builds.site import Site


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
