"""What `evaluate` returns."""

import html
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

import pandas as pd

from blockjudge.judge.run import RunStats
from blockjudge.records import listing
from blockjudge.results import Results
from blockjudge.results.entries import Entry
from blockjudge.results.leaderboard import Standing, compute_leaderboard
from blockjudge.results.verdicts import SCORE_COLUMNS, VOTE_COLUMNS
from blockjudge.store import Run
from blockjudge.study import Study

MAX_NAMED = 40  # For one cause. An outage fails thousands of questions alike.


@dataclass(frozen=True)
class Evaluation:
    judge: str
    about: tuple[str, ...]  # What each member of the judge is, and how far it can be trusted.
    agents: tuple[Standing, ...]  # Best first.
    differences: pd.DataFrame | None = field(repr=False, compare=False)  # The test of each pair of agents.
    scores: pd.DataFrame = field(repr=False, compare=False)  # A row for each build and criterion.
    votes: pd.DataFrame = field(repr=False, compare=False)  # A row for each pair of builds and criterion.
    judged: int  # This run's judgments: new,
    reused: int  # found in the store,
    failed: int  # and not obtained. A file that cannot be used counts as one.
    cost: float | None  # Of this run, in US dollars. None if the price is unknown.
    doubtful_cost: float  # Up to this much more may be billed, for calls that timed out.
    first_wins: float | None  # The share of verdicts for the build shown first. 0.5 is no position bias.
    notes: tuple[str, ...]
    problems: tuple[str, ...]
    report: Path

    @property
    def criteria(self) -> list[str]:
        return list(self.agents[0].scores)

    @property
    def leaderboard(self) -> pd.DataFrame:
        """A table of agent, rating, low, high, rank, and the mean score on each criterion."""
        columns = ("agent", "rating", "low", "high", "rank")
        return pd.DataFrame(
            {name: getattr(agent, name) for name in columns} | dict(agent.scores) for agent in self.agents
        )

    def to_json(self) -> dict[str, object]:
        plain = {name: value for name, value in vars(self).items() if name not in ("differences", "scores", "votes")}
        return plain | {"agents": [asdict(agent) for agent in self.agents], "report": str(self.report)}

    def _repr_html_(self) -> str:
        """Show the leaderboard in Jupyter, with the notes and failures that go with it."""
        board = self.leaderboard.assign(incomplete=["incomplete" * agent.incomplete for agent in self.agents])
        table = board.rename(columns={"incomplete": ""}).to_html(index=False, float_format="{:.1f}".format, na_rep="-")
        lines = [
            *self.about,
            *self.notes,
            *(f"Failed: {problem}" for problem in self.problems),
            f"Report: {self.report}",
        ]
        text = "".join(f"<p>{html.escape(line)}</p>" for line in lines)
        return f'<div class="tex2jax_ignore mathjax_ignore"><b>Judge: {html.escape(self.judge)}</b>{table}{text}</div>'


def summarise(results: Results, about: tuple[str, ...], stats: RunStats, latest: Run) -> Evaluation:
    """Rate the agents, and gather what a run of `evaluate` has to say."""
    study, entries, verdicts = results.study, results.entries, results.judge
    board = compute_leaderboard(study, entries, verdicts)
    return Evaluation(
        judge=verdicts.name,
        about=about,
        agents=board.agents,
        differences=board.differences,
        scores=_with_tasks(verdicts.scores, SCORE_COLUMNS, study),
        votes=_with_tasks(verdicts.votes, VOTE_COLUMNS, study),
        judged=stats.judged,
        reused=stats.reused,
        failed=len(stats.failures) + sum(bool(entry.problem) for entry in entries) + len(study.listing.unmatched),
        cost=stats.cost,
        doubtful_cost=stats.doubtful,
        first_wins=verdicts.first_wins,
        notes=(*board.notes, *results.lapsed)
        if latest == results.run
        else (f"The report is still that of {latest.name}.",),
        problems=(*name_unusable(study, entries), *name_failures(stats, entries), *board.problems),
        report=study.report / "index.html",
    )


def _with_tasks(table: pd.DataFrame, columns: Sequence[str], study: Study) -> pd.DataFrame:
    """Return these columns of a table of votes or scores for a user: with each task's own, in the tasks' order."""
    rows = [(task.id, task.instruction, ";".join(task.materials)) for task in study.tasks]
    tasks = pd.DataFrame(rows, columns=["task", "instruction", "materials"])
    return (
        tasks[["task"]]
        .merge(
            table[[name for name in columns if not name.startswith("entry")]].sort_values(
                list(columns[1:4]), kind="stable"
            )
        )
        .merge(tasks)
    )


def name_unusable(study: Study, entries: Sequence[Entry]) -> list[str]:
    """Write a line for each unusable or misnamed file, and for each cause that kept builds from being attempted."""
    pending: dict[str, list[str]] = defaultdict(list)
    for entry in entries:
        if not entry.attempted:
            pending[entry.problem].append(str(entry))
    unreadable = [entry.problem for entry in entries if entry.problem and entry.attempted]
    unmatched = [stray.problem for stray in study.listing.unmatched]
    return unreadable + unmatched + [f"{listing(names, MAX_NAMED)}. {problem}" for problem, names in pending.items()]


def name_failures(stats: RunStats, entries: Sequence[Entry]) -> list[str]:
    """Write a line for each cause, naming the builds and pairs that it left unjudged."""
    names = {(entry.task.key, entry.exhibit.key): str(entry) for entry in entries if entry.exhibit}
    by_cause: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for judge, question, cause in stats.failures:
        key = question.key
        by_cause[judge, cause][" v ".join(sorted(names[key.task, shown] for shown in key.shown))] = None
    return [
        f"{judge} did not judge {listing(list(unjudged), MAX_NAMED)}: {cause}"
        for (judge, cause), unjudged in by_cause.items()
    ]
