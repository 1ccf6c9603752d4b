"""What the controller has seen in this episode, and where it has stood."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from blockjudge.goals.controller.paths.recall import Kinds, nearest, remember
from blockjudge.goals.world import BLOCKS, Observation
from blockjudge.goals.world.land.blocks import UNKNOWN, Cell, blank_grid
from blockjudge.goals.world.terrain import SIDES, shifted

MAX_SIGHTINGS = 2**18  # Past this, the oldest are forgotten.


@cache
def kinds(names: Iterable[str]) -> Kinds:
    return np.array([name in names for name in BLOCKS])


class Atlas:
    def __init__(self) -> None:
        self.known = blank_grid()
        self.trail: list[Cell] = []  # Each place stood in, in order.
        self.last_outdoors: Cell | None = None
        self._sightings = np.empty((MAX_SIGHTINGS, 4), np.int16)
        self._count = self._searched = 0
        self._last: Observation | None = None

    def __getitem__(self, cell: Cell) -> int:
        return self.known.item(cell)

    def note(self, observation: Observation) -> bool:
        """Add an observation to the map. Return False if it is the same one as last time."""
        if observation is self._last:
            return False
        self._last = observation
        self._count = remember(self.known, self._sightings, self._count, observation.seen)
        if self.trail[-1:] != [observation.position]:
            self.trail.append(observation.position)
        if not observation.underground:
            self.last_outdoors = observation.position
        return True

    def suspect_beside(self, cell: Cell, ore: int) -> None:
        """Mark each unseen neighbour of a mined ore as more of it until it is seen, because ore lies in veins."""
        unseen = [(*other, ore) for side in SIDES if self[other := shifted(cell, side)] == UNKNOWN]
        self._count = remember(self.known, self._sightings, self._count, np.array(unseen, np.int16).reshape(-1, 4))

    def nearest(self, wanted: Kinds, feet: Cell) -> Cell | None:
        self._searched = self._count
        row = nearest(self.known, self._sightings[: self._count], wanted, feet)
        return None if row < 0 else tuple(self._sightings[row, :3].tolist())

    def has_news_of(self, wanted: Kinds, feet: Cell) -> bool:
        """Return whether a wanted block has come into sight since the last call to this or to `nearest`."""
        start, self._searched = self._searched, self._count
        if self._count > MAX_SIGHTINGS:
            start = 0
        return start < self._count and nearest(self.known, self._sightings[start : self._count], wanted, feet) >= 0

    def give_up_on(self, cell: Cell) -> None:
        sightings = self._sightings[: self._count]
        sightings[(sightings[:, :3] == cell).all(axis=1), 3] = UNKNOWN
