"""A study as it stands today: its entries, and the stored judgments that still belong to them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from blockjudge.rating import Agreement, Scores, Votes, agree
from blockjudge.records import PEOPLE, SIMULATED, TOP_SCORE, BlockjudgeError, did_you_mean
from blockjudge.results.entries import Entry, as_table, load_entries, open_render_cache
from blockjudge.results.lapsed import describe_lapsed
from blockjudge.results.verdicts import Verdicts, human_results, judge_results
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
    "load_results",
    "open_render_cache",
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
    lapsed: tuple[str, ...] = ()  # Lines on the votes and paid judgments that no longer count.

    @property
    def judge(self) -> Verdicts:
        """The judge's verdicts. It is an error if there are none."""
        if self.judged is None:
            root = self.study.root
            raise BlockjudgeError(f"{root} has not been evaluated yet. Run `blockjudge evaluate {root}` first.")
        return self.judged

    @property
    def raters(self) -> Verdicts:
        """People's verdicts. It is an error if there are none."""
        if self.people is None:
            if lapsed := [line for line in self.lapsed if "by raters" in line]:
                raise BlockjudgeError(f"No rating is about today's builds in {self.study.root}. {' '.join(lapsed)}")
            raise BlockjudgeError(
                f"No person has rated the builds in {self.study.root} yet. `blockjudge survey` collects ratings."
            )
        return self.people

    @property
    def incomplete(self) -> frozenset[str]:
        return self.judged.incomplete if self.judged else frozenset()

    def agreement(self) -> Agreement:
        """Measure the judge's agreement with people."""
        sides = self.judge, self.raters
        judge, people = (Votes.from_table(side.votes) for side in sides)
        judge_scores, human_scores = (Scores.from_table(side.scores, (0, TOP_SCORE)) for side in sides)
        found = agree(people, judge, human_scores=human_scores, judge_scores=judge_scores, balance=True)
        refitted = self.run and any(member.name.startswith("local:") for member in self.run.judges)
        return replace(found, notes=(*found.notes, _CROSS_VALIDATED)) if refitted else found


def load_results(
    study: Study | Path | str, judge: Run | str | None = None, entries: Sequence[Entry] | None = None
) -> Results:
    """Join a study's stored judgments and votes to its builds. Every command and page gets its results here.

    `judge` is a run, a judge's name, or None for the latest evaluation. `entries` spares loading them again.
    """
    study = study if isinstance(study, Study) else open_study(study)
    entries = tuple(load_entries(study, draw=False) if entries is None else entries)
    if not study.store.exists():  # Opening it would make one.
        return Results(study, entries)
    table = as_table(entries)
    with open_store(study.store) as store:
        people = human_results(table, store)
        if not (runs := store.runs()):
            return Results(study, entries, people=people, lapsed=describe_lapsed(table, store, None))
        run = judge if isinstance(judge, Run) else find_run(runs, judge)
        others = tuple(dict.fromkeys(other.name for other in runs if other.name != run.name))
        return Results(
            study,
            entries,
            run,
            judge_results(table, store, run),
            people,
            others,
            describe_lapsed(table, store, run),
        )


def find_run(runs: Sequence[Run], judge: str | None) -> Run:
    """Return the latest run, or the latest by the judge of that name, which may be a member of a panel."""
    members = [Run((member,), run.repeats, run.max_pairs) for run in runs for member in run.judges]
    for run in (*runs, *members):
        if judge in (None, run.name):
            return run
    names = list(dict.fromkeys(run.name for run in (*runs, *members)))
    raise BlockjudgeError(
        f"No judge named {judge} has evaluated this study. These have: {', '.join(names)}."
        + did_you_mean(str(judge), names)
    )
