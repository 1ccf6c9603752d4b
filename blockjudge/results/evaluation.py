"""What `evaluate` returns."""

import html
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

import pandas as pd

from blockjudge.judge.run import RunStats
from blockjudge.records import listing
from blockjudge.results.entries import Entry
from blockjudge.results.leaderboard import Standing
from blockjudge.study import Study

MAX_NAMED = 40  # For one cause. An outage fails thousands of questions alike.
SCORES = ("task", "agent", "sample", "criterion", "score", "reason", "forfeit", "sampling_weight", "digest")
VOTES = (
    *("task", "agent_a", "agent_b", "sample_a", "sample_b", "criterion", "outcome", "reason", "both_bad", "forfeit"),
    *("sampling_weight", "digest_a", "digest_b", "blocks_a", "blocks_b"),
)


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
        """agent, rating, low, high, rank, and the mean score on each criterion."""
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


def with_tasks(table: pd.DataFrame, columns: Sequence[str], study: Study) -> pd.DataFrame:
    """These columns of a table of votes or scores, with the columns of each row's task, in the tasks' order."""
    rows = [(task.id, task.instruction, ";".join(task.materials)) for task in study.tasks]
    tasks = pd.DataFrame(rows, columns=["task", "instruction", "materials"])
    return tasks[["task"]].merge(table[list(columns)].sort_values(list(columns[1:4]), kind="stable")).merge(tasks)


def name_unusable(study: Study, entries: Sequence[Entry]) -> list[str]:
    """A line for each unusable or misnamed file, and for each cause that kept builds from being attempted."""
    owed: dict[str, list[str]] = defaultdict(list)
    for entry in entries:
        if not entry.attempted:
            owed[entry.problem].append(str(entry))
    unreadable = [entry.problem for entry in entries if entry.problem and entry.attempted]
    strays = [stray.problem for stray in study.listing.strays]
    return unreadable + strays + [f"{listing(names, MAX_NAMED)}. {problem}" for problem, names in owed.items()]


def name_failures(asked: RunStats, entries: Sequence[Entry]) -> list[str]:
    """A line for each cause, naming the builds and pairs that it left unjudged."""
    names = {(entry.task.key, entry.exhibit.key): str(entry) for entry in entries if entry.exhibit}
    by_cause: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for judge, question, cause in asked.failures:
        subject = question.subject
        by_cause[judge, cause][" v ".join(sorted(names[subject.task, shown] for shown in subject.shown))] = None
    return [
        f"{judge} did not judge {listing(list(unjudged), MAX_NAMED)}: {cause}"
        for (judge, cause), unjudged in by_cause.items()
    ]
