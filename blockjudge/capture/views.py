"""The available views, and the label that judges and raters get with each."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from blockjudge.records import BlockjudgeError, did_you_mean

Views = int | str | Sequence[int | str]

MAX_OUTSIDE = 360
FIRST_AZIMUTH = 35.0  # A little off the diagonal, so that the far corner does not hide behind the near one.
RULER_STEP = 5
_COMPASS = ("south", "southeast", "east", "northeast", "north", "northwest", "west", "southwest")
_INSIDE = {
    "cutaway": "Cutaway: the near part is removed to show the inside. "
    "The orange figure is the size of a player, and is not part of the build.",
    "plan": "Floor plan: the main floor from above, cut at head height, with the cut walls shaded. "
    f"Each stripe of the ruler is {RULER_STEP} blocks long.",
    "interior": "Interior: what a player sees indoors by lamplight, or beside the build if it has no room.",
}
ALL: tuple[int | str, ...] = (4, *_INSIDE)


@dataclass(frozen=True)
class Viewpoint:
    name: str
    label: str
    azimuth: float | None = None  # Only views from outside have one.


def viewpoints(views: Views) -> tuple[Viewpoint, ...]:
    """Parse `views`: a number of evenly spaced outside views, a view's name, a list of these, or "all"."""
    items = views.split(",") if isinstance(views, str) else views if isinstance(views, Iterable) else [views]
    found = [viewpoint for item in items for viewpoint in _named(str(item).strip().lower())]
    if not found or len({viewpoint.name for viewpoint in found}) < len(found):
        raise BlockjudgeError(f"The views {views!r} must name at least one view, and none twice. Try 4, or all.")
    return tuple(found)


def _named(name: str) -> Sequence[Viewpoint]:
    if name == "all":
        return viewpoints(ALL)
    if name in _INSIDE:
        return [Viewpoint(name, _INSIDE[name])]
    if name.isdecimal() and 1 <= int(name) <= MAX_OUTSIDE:
        return [_outside(place + 1, FIRST_AZIMUTH + 360 * place / int(name)) for place in range(int(name))]
    raise BlockjudgeError(
        f"There is no view {name!r}. Give a number of outside views (1 to {MAX_OUTSIDE}), {', '.join(_INSIDE)}, "
        f"or all.{did_you_mean(name, _INSIDE)}"
    )


def _outside(number: int, azimuth: float) -> Viewpoint:
    return Viewpoint(f"outside-{number}", f"Outside, from the {_COMPASS[round(azimuth / 45) % 8]}.", azimuth)
