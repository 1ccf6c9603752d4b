"""The goals page: success rate, time and steps, with the published results for reference. It needs no builds."""

import shlex
from functools import lru_cache
from pathlib import Path

from blockjudge.dashboard.panels import advise, show
from blockjudge.goals.scoring import GoalReport, layout, published_rows, report_study_goals
from blockjudge.records import BlockjudgeError
from blockjudge.study import Study


def page(study: Study, version: int) -> None:
    show("goals.heading", name=study.root.resolve().name)
    scored = None
    try:
        scored = _cached_report(study.goals, version)
    except (BlockjudgeError, OSError) as error:
        advise("The episodes cannot be read", f"{error}\nThis page tries again when they change.")
    else:
        if not scored:
            text = f"Put tables of episodes, or Optimus-1's log folders, in {study.goals}. Or play the embedded world."
            command = shlex.join(["blockjudge", "goals", "run", str(study.root)])
            advise("This study has no goal episodes yet", text, command)
    rows = [*(scored.rows if scored else ()), *published_rows()]
    show(
        "goals.boards",
        boards=layout.format_tables(rows, scored.differences if scored else ()),
        test_headers=layout.TEST_HEADERS,
        legend=layout.legend_for(rows),
        notes=scored.notes if scored else (),
    )


@lru_cache(maxsize=1)
def _cached_report(folder: Path, _version: int) -> GoalReport | None:
    return report_study_goals(folder)
