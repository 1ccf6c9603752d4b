"""Choosing where to cut a build open, and where to stand in it, so that most of its rooms show."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from blockjudge.builds.build import Mask
from blockjudge.builds.site import Site

NEARLY_AS_LARGE = 0.8  # A floor or a section with this share of the largest one's area is as good.
DEPTH_SEEN = 4  # Blocks into a cut room that count as opened.
MAX_SPOTS = 400  # Places to stand that are tried.
BEARINGS = 24
IN_VIEW = 2  # Bearings on either side of the one faced that the camera also sees.
SIGHT = 24  # Blocks. A longer view is no better.


@dataclass(frozen=True)
class Cut:
    """All that lies beyond `at` along the axis is removed, from layer `floor` up."""

    axis: int
    at: int
    floor: int


def cut_through(indoors: Mask, site: Site) -> Cut:
    """The upright section that opens most room, or else most of the build; of such sections, the most central."""
    subject = indoors if indoors.any() else site.architecture
    sections = {axis: _opened(subject, axis) for axis in (2, 0)}
    axis = max(sections, key=lambda axis: np.mean(sections[axis][sections[axis] > 0]))
    areas = sections[axis]
    large = np.flatnonzero(areas >= NEARLY_AS_LARGE * areas.max())
    at = large[abs(large - np.average(np.arange(len(areas)), weights=areas)).argmin()]
    floor = indoors.any(axis=(0, 2)).argmax() if indoors.any() else site.ground + 1
    return Cut(axis, int(at), int(floor))


def _opened(cells: Mask, axis: int) -> NDArray[np.integer]:
    """For each section, its cells and those in line behind them. A cut right in front of a wall shows little."""
    layers = cells.swapaxes(0, axis)
    behind = (layers[max(at - DEPTH_SEEN + 1, 0) : at + 1][::-1] for at in range(len(layers)))
    return np.array([np.count_nonzero(np.logical_and.accumulate(some)) for some in behind])


def standing_room(indoors: Mask) -> Mask:
    """Indoor cells with a floor below and room for a head above."""
    padded = np.pad(indoors, ((0, 0), (1, 1), (0, 0)))
    return indoors & padded[:, 2:] & ~padded[:, :-2]


def main_floor(cells: Mask) -> int:
    """The lowest of the layers that hold about the most cells."""
    areas = cells.sum(axis=(0, 2))
    return int((areas >= NEARLY_AS_LARGE * areas.max()).argmax())


def best_outlook(spots: Mask, clear: Mask) -> tuple[int, int, float]:
    """On a map [x, z]: the spot, and the azimuth to look from, with the longest clear lines of sight."""
    places = np.argwhere(spots)
    places = places[:: len(places) // MAX_SPOTS + 1]
    azimuths = np.arange(BEARINGS) * 360 / BEARINGS
    headings = -np.column_stack([np.sin(np.radians(azimuths)), np.cos(np.radians(azimuths))])
    steps = np.arange(1, 2 * SIGHT)[:, None] / 2
    passed = (places[:, None, None] + 0.5 + headings[:, None] * steps + SIGHT).astype(int)
    seen = np.pad(clear, SIGHT)[passed[..., 0], passed[..., 1]]
    # The square root prefers a wide view to a long look past a pillar.
    worth = np.sqrt(seen.cumprod(axis=2).sum(axis=2))
    fans = np.sum([np.roll(worth, turn, axis=1) for turn in range(-IN_VIEW, IN_VIEW + 1)], axis=0)
    place, bearing = np.unravel_index(fans.argmax(), fans.shape)
    return int(places[place, 0]), int(places[place, 1]), float(azimuths[bearing])
