"""Where to look for a block that has not been seen: over the land, or down stairs and along tunnels."""

from collections import Counter

import numpy as np

from blockjudge.goals.controller.atlas import Atlas
from blockjudge.goals.controller.journey import Journey, Manner, at
from blockjudge.goals.world import Action, Observation
from blockjudge.goals.world.actions import HEADINGS
from blockjudge.goals.world.land.blocks import HEIGHT, WATER, Cell
from blockjudge.goals.world.terrain import within_border

Depth = tuple[int, int] | None

LEG = 8  # The way is chosen afresh after so many blocks.
OFF_LEVEL = 4  # Further than this from the right depth, it goes back to where it last was at that depth.
# The stretch ahead that shows whether a way is new. Outdoors it lies just beyond the range of sight.
TUNNEL_AHEAD, OUTDOORS_AHEAD = (2, 10), (26, 34)
STRAIGHT_ON = 0.2  # A bonus, on the scale on which a wholly unseen way scores 1.
LEASH = 40  # Tunnels bend back at this distance from the stairs, so that the way home stays short.
STRAYING = 0.3  # The penalty for going further.
DISTRICT = 4  # Legs that end in one cube of this side count as the same leg, tried again.
CLIMB_OUT = 3  # On each leg, where it wants the surface and is in a cave or a pit.
MAX_LEGS_TRIED = 12  # For one action.


class Explorer:
    """Searches for blocks that have not been seen: over the surface, or down stairs and along tunnels."""
    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._journey: Journey | None = None
        self._tries: Counter[Cell] = Counter()
        self._heading: int | None = None
        self._failed_returns: set[Cell] = set()
        self._returning: Cell | None = None

    def interrupt(self) -> None:
        self._journey = self._returning = None

    def step(self, depth: Depth, observation: Observation) -> Action | None:
        """Return the next action, or None if no direction is open."""
        for _ in range(MAX_LEGS_TRIED):
            if self._journey and (action := self._journey.step(observation)):
                return action
            if self._returning and self._returning != observation.position:
                self._failed_returns.add(self._returning)
            self._returning = back = self._way_back(depth, observation)
            self._journey = Journey(self._atlas, at(back)) if back else self._next_leg(depth, observation)
        return None

    def _way_back(self, depth: Depth, observation: Observation) -> Cell | None:
        """Return where the player last stood at this depth, if that is now far above or below."""
        y = observation.position[1]
        if depth is None:
            place = self._atlas.last_outdoors
        elif depth[0] - OFF_LEVEL <= y <= depth[1] + OFF_LEVEL:
            return None
        else:
            place = next((place for place in reversed(self._atlas.trail) if depth[0] <= place[1] <= depth[1]), None)
        return place if place and abs(place[1] - y) > OFF_LEVEL and place not in self._failed_returns else None

    def _next_leg(self, depth: Depth, observation: Observation) -> Journey:
        x, y, z = observation.position
        level = _clamped(_clamped(y, *depth), y - LEG, y + LEG) if depth else y
        ends = [(x + east * LEG, level, z + south * LEG) for east, south in HEADINGS]
        if self._heading is None:
            self._heading = observation.facing
        self._heading = max(range(len(ends)), key=lambda way: self._promise(way, ends[way], depth, observation))
        end = ends[self._heading]
        self._tries[_district(end)] += 1
        if depth and self._atlas[x, y, z] != WATER:  # No stairs can be dug in a lake.
            return Journey(self._atlas, at(end), Manner.TUNNEL)
        hemmed_in = self._tries[_district(end)] > 1
        lowest = y + CLIMB_OUT if hemmed_in or observation.underground else 0
        return Journey(self._atlas, (end[0], end[2], 0, lowest, HEIGHT), Manner.TUNNEL if hemmed_in else Manner.STROLL)

    def _promise(self, way: int, end: Cell, depth: Depth, observation: Observation) -> float:
        if not within_border(end[0], end[2]):
            return -np.inf
        promise = self._unseen(way, depth, observation) + STRAIGHT_ON * (way == self._heading)
        if depth and (stairs := self._atlas.last_outdoors):
            now, then = (max(abs(x - stairs[0]), abs(z - stairs[2])) for x, _, z in (observation.position, end))
            promise -= STRAYING * (then > max(now, LEASH))
        return promise - self._tries[_district(end)]

    def _unseen(self, way: int, depth: Depth, observation: Observation) -> float:
        """Return the unseen share of a strip ahead, five blocks wide and at head height."""
        x, y, z = observation.position
        near, far = TUNNEL_AHEAD if depth else OUTDOORS_AHEAD
        (west, east), (north, south) = (
            sorted((start + step * near, start + step * far)) if step else (start - 2, start + 2)
            for start, step in zip((x, z), HEADINGS[way], strict=True)
        )
        strip = self._atlas.known[west : east + 1, y + 1, north : south + 1]
        return float(1 - np.count_nonzero(strip) / strip.size)


def _clamped(value: int, least: int, most: int) -> int:
    return min(max(value, least), most)


def _district(cell: Cell) -> Cell:
    return cell[0] // DISTRICT, cell[1] // DISTRICT, cell[2] // DISTRICT
