"""Format the results as text in the paper's layout, for the terminal, the dashboard and LaTeX alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from blockjudge.goals.scoring.episodes import EMBEDDED, GAME
from blockjudge.goals.scoring.report import PUBLISHED, AgentRow, Difference, GroupResult
from blockjudge.goals.tasks import in_order
from blockjudge.rating.measurement import Measurement
from blockjudge.records import OVERALL

MISSING, INFINITE, INCOMPLETE = "–", "∞", "*"
TITLES = {
    EMBEDDED: "Episodes in blockjudge's embedded world, not comparable with the real game",
    GAME: "Episodes from the real game",
    PUBLISHED: "Published results from the real game (Optimus-1, arXiv 2408.03615), for reference",
}
TEST_HEADERS = ("group", "ahead", "behind", "by", "95% interval", "paired", "adjusted p", "significant")
_MIN_P = 0.001
_KEY = (
    "SR is the success rate in per cent, as a mean over tasks. AT and AS are the seconds and steps of the average "
    f"success, and {INFINITE} where there was none. Overall is the mean SR of iron, gold, diamond, redstone and armor."
)
INCOMPLETE_LEGEND = f" {INCOMPLETE}Incomplete: not exactly the benchmark's tasks, or some episodes are still to play."


class Figure(NamedTuple):
    value: str
    interval: str = ""


@dataclass(frozen=True)
class GoalTableLine:
    group: str
    measure: str  # SR, AT or AS.
    figures: Sequence[Figure]  # One for each agent.

    @property
    def heading(self) -> str:
        """The group's name, on its first line only."""
        return self.group.capitalize() if self.measure == "SR" else ""


@dataclass(frozen=True)
class GoalTable:
    """The formatted results of the agents of one world."""

    played_in: str
    agents: Sequence[str]
    lines: Sequence[GoalTableLine]
    tests: Sequence[Sequence[str]]  # Under TEST_HEADERS.

    @property
    def title(self) -> str:
        return TITLES[self.played_in]

    @property
    def has_intervals(self) -> bool:
        return self.played_in != PUBLISHED


def format_tables(rows: Sequence[AgentRow], differences: Sequence[Difference]) -> list[GoalTable]:
    by_world = {world: [row for row in rows if row.played_in == world] for world in TITLES}
    return [_format_table(world, own, differences) for world, own in by_world.items() if own]


def legend_for(rows: Sequence[AgentRow]) -> str:
    return _KEY + INCOMPLETE_LEGEND * any(not cell.complete for row in rows for cell in row.cells.values())


def _format_table(world: str, rows: Sequence[AgentRow], differences: Sequence[Difference]) -> GoalTable:
    groups = in_order(group for row in rows for group in row.cells if group != OVERALL)
    keys = [*((group, measure) for group in groups for measure in ("SR", "AT", "AS")), (OVERALL, "SR")]
    lines = [
        GoalTableLine(group, measure, [_format_result(row.cells.get(group), measure) for row in rows])
        for group, measure in keys
    ]
    tests = [_format_test(test) for test in differences if test.played_in == world]
    return GoalTable(world, [row.agent for row in rows], lines, tests)


def _format_test(test: Difference) -> list[str]:
    p = f"< {_MIN_P}" if test.p_adjusted < _MIN_P else f"{test.p_adjusted:.3f}"
    paired, significant = ("yes" if flag else "no" for flag in (test.paired, test.significant))
    group = test.group.capitalize() + INCOMPLETE * (not test.complete)
    interval = f"{test.low:.1f} to {test.high:.1f}"
    return [group, test.better, test.worse, f"{test.difference:.2f}", interval, paired, p, significant]


def _format_result(cell: GroupResult | None, measure: str) -> Figure:
    if cell is None:
        return Figure(MISSING)
    mark = "" if cell.complete else INCOMPLETE
    if measure == "SR":
        return _format_estimate(cell.rate, 2, mark)
    if cell.rate.value == 0:
        return Figure(INFINITE + mark)
    return _format_estimate(cell.seconds, 1, mark) if measure == "AT" else _format_estimate(cell.steps, 0, mark)


def _format_estimate(estimate: Measurement, digits: int, mark: str) -> Figure:
    if estimate.value is None:
        return Figure(MISSING)
    rough = max(digits - 1, 0)
    interval = "" if estimate.low is None else f"{estimate.low:,.{rough}f} to {estimate.high:,.{rough}f}"
    return Figure(f"{estimate.value:,.{digits}f}{mark}", interval)
