"""A study as it stands today: its entries, and the stored judgments that still belong to them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from blockjudge.rating import Agreement, agree
from blockjudge.records import PEOPLE, SIMULATED, TOP_SCORE, BlockjudgeError, did_you_mean
from blockjudge.results.entries import Entry, as_table, load_entries, open_render_cache
from blockjudge.results.people import human_results
from blockjudge.results.verdicts import Verdicts, judge_results
from blockjudge.store import Run, open_store
from blockjudge.study import Study, open_study

__all__ = [
    "PEOPLE",
    "SIMULATED",
    "Entry",
    "Results",
    "Verdicts",
    "as_table",
    "human_results",
    "judge_results",
    "load_entries",
    "open_render_cache",
    "read_results",
]

_CROSS_VALIDATED = "The figures are cross-validated: the weights that score a task never saw its votes."


@dataclass(frozen=True)
class Results:
    study: Study
    entries: tuple[Entry, ...]  # Their pictures may not have been drawn yet.
    run: Run | None = None  # None before the first evaluation,
    judged: Verdicts | None = None  # and so is this.
    people: Verdicts | None = None  # Named PEOPLE, or SIMULATED.
    others: tuple[str, ...] = ()  # The names of the other judges that have evaluated the study.

    @property
    def judge(self) -> Verdicts:
        """For what cannot do without a judge."""
        if self.judged is None:
            root = self.study.root
            raise BlockjudgeError(f"{root} has not been evaluated yet. Run `blockjudge evaluate {root}` first.")
        return self.judged

    @property
    def raters(self) -> Verdicts:
        """For what cannot do without people."""
        if self.people is None:
            raise BlockjudgeError(
                f"No person has rated the builds in {self.study.root} yet. `blockjudge survey` collects ratings."
            )
        return self.people

    @property
    def incomplete(self) -> frozenset[str]:
        return self.judged.incomplete if self.judged else frozenset()

    def agreement(self) -> Agreement:
        """Of the judge with people."""
        judge, people, scale = self.judge, self.raters, (0, TOP_SCORE)
        scores: dict[str, Any] = {"human_scores": people.scores, "judge_scores": judge.scores}
        found = agree(people.votes, judge.votes, human_scale=scale, judge_scale=scale, balance=True, **scores)
        refitted = self.run and any(member.name.startswith("local:") for member in self.run.judges)
        return replace(found, notes=(*found.notes, _CROSS_VALIDATED)) if refitted else found


def read_results(study: Path | str, judge: str | None = None) -> Results:
    """The verdicts of the judge of that name, or of the latest evaluation, and of people. No judge is asked."""
    opened = open_study(study)
    entries = tuple(load_entries(opened, open_render_cache(opened, draw=False)))
    if not opened.store.exists():
        return Results(opened, entries)
    table = as_table(entries)
    with open_store(opened.store) as store:
        people = human_results(table, store)
        if not (runs := store.runs()):
            return Results(opened, entries, people=people)
        run = _latest(runs, judge)
        others = tuple(dict.fromkeys(other.name for other in runs if other.name != run.name))
        return Results(opened, entries, run, judge_results(table, store, run), people, others)


def _latest(runs: Sequence[Run], judge: str | None) -> Run:
    """A member of a panel can be named too."""
    members = [Run((member,), run.repeats, run.max_pairs) for run in runs for member in run.judges]
    for run in (*runs, *members):
        if judge in (None, run.name):
            return run
    names = list(dict.fromkeys(run.name for run in (*runs, *members)))
    raise BlockjudgeError(
        f"No judge named {judge} has evaluated this study. These have: {', '.join(names)}."
        + did_you_mean(str(judge), names)
    )
