"""The report's gallery: each agent's builds of each task, with the judge's scores and reasons."""

import re
import shutil
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import pandas as pd

from blockjudge.capture.exhibit import Exhibit, View
from blockjudge.files import names_in, source_digest, write_atomically, written_in
from blockjudge.rating.scores import in_reading_order
from blockjudge.records import OVERALL, Score, Task, fingerprint
from blockjudge.results import Entry, Verdicts

MAX_COMPARISONS = 30  # For one task. They grow with the square of the agents; the store has them all.
MAX_CARDS = 300  # On one page. With more, each task has a page of its own.
_PACKAGE = Path(__file__).parents[1]


@dataclass(frozen=True)
class Card:
    """One entry with the judge's scores and, in the dashboard, people's."""

    entry: Entry
    judge: Sequence[Score]
    people: Sequence[Score] = ()

    @property
    def has_pictures(self) -> bool:
        return bool(self.entry.exhibit and all(view.path.exists() for view in self.entry.exhibit.views))


@dataclass(frozen=True)
class ExplainedComparison:
    """A pair's overall outcome, with the reason given when `a` was shown first."""

    a: Entry
    b: Entry
    outcome: float
    reason: str


@dataclass(frozen=True)
class GalleryRow:
    task: Task
    cards: Sequence[Card]
    comparisons: Sequence[ExplainedComparison]

    def fingerprint(self, *page_context: object) -> str:
        """Hash all that the row shows, and the `page_context` around it."""
        cards = [
            (str(entry), entry.exhibit and entry.exhibit.key, faults, list(map(vars, card.judge)))
            for card in self.cards
            for entry in [card.entry]
            for faults in [(entry.problem, entry.botched, entry.error)]
        ]
        comparisons = [(str(one.a), str(one.b), one.outcome, one.reason) for one in self.comparisons]
        return fingerprint(self.task.id, self.task.key, cards, comparisons, page_context, source_digest(_PACKAGE))


def overall_of(scores: Sequence[Score]) -> float | None:
    """Return the overall score if there is one, or else the mean."""
    own = [score for score in scores if score.criterion == OVERALL]
    return fmean(score.value for score in own or scores) if scores else None


def scores_by_entry(table: pd.DataFrame) -> dict[int, list[Score]]:
    """Return each entry's mean score on each criterion, in reading order. Only a judge's scores have reasons."""
    given = table[~table["forfeit"]]
    given = given.assign(reason=given["reason"].fillna("") if "reason" in given else "")
    means = given.groupby(["entry", "criterion"], as_index=False).agg({"score": "mean", "reason": "first"})
    found: dict[int, dict[str, Score]] = defaultdict(dict)
    for index, criterion, value, reason in means.itertuples(index=False, name=None):
        found[index][criterion] = Score(criterion, value, reason)
    return {index: [scores[name] for name in in_reading_order(tuple(scores))] for index, scores in found.items()}


def gallery_rows(entries: Sequence[Entry], verdicts: Verdicts, order: Sequence[str]) -> list[GalleryRow]:
    """Return a row for each task, with its agents in the given `order`."""
    scores = scores_by_entry(verdicts.scores)
    cards: dict[Task, list[Card]] = defaultdict(list)
    for place, entry in enumerate(entries):
        cards[entry.task].append(Card(entry, scores.get(place, [])))

    comparisons: dict[str, list[ExplainedComparison]] = defaultdict(list)
    votes = verdicts.votes
    explained = votes[(votes["criterion"] == OVERALL) & (votes["reason"].fillna("") != "")]
    listed = explained.groupby("task").head(MAX_COMPARISONS)
    for a, b, outcome, reason in listed[["entry_a", "entry_b", "outcome", "reason"]].itertuples(index=False):
        comparisons[entries[a].task.id].append(ExplainedComparison(entries[a], entries[b], outcome, reason))
    places = {agent: place for place, agent in enumerate(order)}
    return [
        GalleryRow(task, sorted(row, key=lambda card: places[card.entry.agent]), comparisons[task.id])
        for task, row in cards.items()
    ]


def task_pages(rows: Sequence[GalleryRow], *page_context: object) -> dict[str, GalleryRow]:
    """Return the rows by their pages' file names, which change with the content. Empty if all fit on one page."""
    if sum(len(row.cards) for row in rows) <= MAX_CARDS:
        return {}
    return {f"task-{number}-{row.fingerprint(*page_context)[:12]}.html": row for number, row in enumerate(rows, 1)}


def view_url(exhibit: Exhibit, view: View) -> str:
    return f"views/{exhibit.key}/{view.path.name}"


def copy_views(entries: Sequence[Entry], report: Path) -> None:
    """Copy the screenshots into the report, so that its folder can be shared, and remove those of earlier builds."""
    exhibits = {entry.exhibit.key: entry.exhibit for entry in entries if entry.exhibit}
    for exhibit in exhibits.values():
        copied = written_in(report / "views" / exhibit.key)
        for view in exhibit.views:
            if view.path.name not in copied:
                write_atomically(report / view_url(exhibit, view), view.read(), flush=False)
    for name in names_in(report / "views") - exhibits.keys():
        if re.fullmatch("[0-9a-f]{32}", name):
            shutil.rmtree(report / "views" / name, ignore_errors=True)
