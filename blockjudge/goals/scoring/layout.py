"""Format the results as text in the paper's layout, for the terminal, the dashboard and LaTeX alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from blockjudge.goals.scoring.episodes import EMBEDDED, GAME
from blockjudge.goals.scoring.report import PUBLISHED, AgentRow, Cell, Difference
from blockjudge.goals.tasks import in_order
from blockjudge.rating.measurement import Measurement
from blockjudge.records import OVERALL

NONE, NEVER, PART = "–", "∞", "*"
TITLES = {
    EMBEDDED: "Episodes in blockjudge's embedded world, not comparable with the real game",
    GAME: "Episodes from the real game",
    PUBLISHED: "Published results from the real game (Optimus-1, arXiv 2408.03615), for reference",
}
TEST_HEADERS = ("group", "ahead", "behind", "by", "95% interval", "paired", "adjusted p", "significant")
_SMALLEST_P = 0.001
_KEY = (
    "SR is the success rate in per cent, as a mean over tasks. AT and AS are the seconds and steps of the average "
    f"success, and {NEVER} where there was none. Overall is the mean SR of iron, gold, diamond, redstone and armor."
)
PART_KEY = f" {PART}Incomplete: not exactly the benchmark's tasks, or some episodes are still to play."


class Figure(NamedTuple):
    value: str
    interval: str = ""


@dataclass(frozen=True)
class Line:
    group: str
    measure: str  # SR, AT or AS.
    figures: Sequence[Figure]  # One for each agent.

    @property
    def heading(self) -> str:
        """The group's name, on its first line only."""
        return self.group.capitalize() if self.measure == "SR" else ""


@dataclass(frozen=True)
class Board:
    """The formatted results of the agents of one world."""

    played_in: str
    agents: Sequence[str]
    lines: Sequence[Line]
    tests: Sequence[Sequence[str]]  # Under TEST_HEADERS.

    @property
    def title(self) -> str:
        return TITLES[self.played_in]

    @property
    def has_intervals(self) -> bool:
        return self.played_in != PUBLISHED


def boards_of(rows: Sequence[AgentRow], differences: Sequence[Difference]) -> list[Board]:
    by_world = {world: [row for row in rows if row.played_in == world] for world in TITLES}
    return [_board(world, own, differences) for world, own in by_world.items() if own]


def key_to(rows: Sequence[AgentRow]) -> str:
    return _KEY + PART_KEY * any(not cell.complete for row in rows for cell in row.cells.values())


def _board(world: str, rows: Sequence[AgentRow], differences: Sequence[Difference]) -> Board:
    groups = in_order(group for row in rows for group in row.cells if group != OVERALL)
    places = [*((group, measure) for group in groups for measure in ("SR", "AT", "AS")), (OVERALL, "SR")]
    lines = [
        Line(group, measure, [_figure(row.cells.get(group), measure) for row in rows]) for group, measure in places
    ]
    tests = [_test(one) for one in differences if one.played_in == world]
    return Board(world, [row.agent for row in rows], lines, tests)


def _test(one: Difference) -> list[str]:
    p = f"< {_SMALLEST_P}" if one.p_adjusted < _SMALLEST_P else f"{one.p_adjusted:.3f}"
    paired, significant = ("yes" if flag else "no" for flag in (one.paired, one.significant))
    group = one.group.capitalize() + PART * (not one.complete)
    return [
        group,
        one.better,
        one.worse,
        f"{one.difference:.2f}",
        f"{one.low:.1f} to {one.high:.1f}",
        paired,
        p,
        significant,
    ]


def _figure(cell: Cell | None, measure: str) -> Figure:
    if cell is None:
        return Figure(NONE)
    mark = "" if cell.complete else PART
    if measure == "SR":
        return _shown(cell.rate, 2, mark)
    if cell.rate.value == 0:
        return Figure(NEVER + mark)
    return _shown(cell.seconds, 1, mark) if measure == "AT" else _shown(cell.steps, 0, mark)


def _shown(estimate: Measurement, digits: int, mark: str) -> Figure:
    if estimate.value is None:
        return Figure(NONE)
    rough = max(digits - 1, 0)
    interval = "" if estimate.low is None else f"{estimate.low:,.{rough}f} to {estimate.high:,.{rough}f}"
    return Figure(f"{estimate.value:,.{digits}f}{mark}", interval)
