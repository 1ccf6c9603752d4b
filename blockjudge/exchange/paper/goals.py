"""The goal track's part of a paper: a table for each world, the tests of differences, and the method."""

from collections.abc import Iterator
from dataclasses import asdict

import pandas as pd

from blockjudge.exchange.paper.sheets import MAX_LINES, Sheet
from blockjudge.goals.scoring import EMBEDDED, GoalReport, layout, published_rows, table_of

_METHOD = (
    "Goal tasks follow the benchmark of Optimus-1 (arXiv 2408.03615). A group's success rate is the mean over its "
    "tasks, and time and steps are means over successful episodes. The tasks are treated as fixed and worlds as the "
    "sample, so episodes that share a seed count as one draw. Intervals of success rates are Clopper-Pearson intervals "
    "carried over to weighted worlds, and those of time and steps come from a jackknife over worlds. Differences are "
    "tested by a score test, paired where agents share seeds, with Benjamini-Hochberg adjustment, and their intervals "
    "are Newcombe's, not adjusted."
)
_EMBEDDED = (
    " Episodes marked as embedded were played in blockjudge's simplified survival world, not in Minecraft, and are not "
    "comparable with results from the game."
)


def goal_methods(scored: GoalReport) -> str:
    return _METHOD + _EMBEDDED * any(row.played_in == EMBEDDED for row in scored.rows)


def goal_sheets(scored: GoalReport) -> Iterator[Sheet]:
    rows = [*scored.rows, *published_rows()]
    for board in layout.boards_of(rows, scored.differences):
        own = [row for row in rows if row.played_in == board.played_in]
        yield Sheet(
            f"goals-{board.played_in}",
            table_of(own),
            f"{board.title}. {layout.key_to(own)}" + " Under each SR is its 95% interval." * board.has_intervals,
            ["Group", "", *board.agents],
            [[line.heading, line.measure, *(one.value for one in line.figures)] for line in board.lines],
            [["", "", *(one.interval * (line.measure == "SR") for one in line.figures)] for line in board.lines],
            text_columns=2,
        )
        if tests := [one for one in scored.differences if one.played_in == board.played_in]:
            yield Sheet(
                f"goals-{board.played_in}-tests",
                pd.DataFrame(map(asdict, tests)),
                f"{board.title}: differences in success rate, in points. P-values are adjusted over all "
                f"{len(board.tests)} tests (Benjamini-Hochberg), and intervals are not."
                + f" The first {MAX_LINES} are shown." * (len(board.tests) > MAX_LINES)
                + layout.PART_KEY * any(not one.complete for one in tests),
                [header.capitalize() for header in layout.TEST_HEADERS],
                board.tests[:MAX_LINES],
                text_columns=3,
            )
