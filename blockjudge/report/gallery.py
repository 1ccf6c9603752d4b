"""The report's gallery: for each task, each agent's builds with what the judge said of them."""

import re
import shutil
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from blockjudge.capture.exhibit import Exhibit, View
from blockjudge.files import names_in, source_digest, write_whole, written_in
from blockjudge.rating.scores import in_reading_order
from blockjudge.records import OVERALL, Score, Task, fingerprint
from blockjudge.results import Entry, Verdicts

MAX_DUELS = 30  # For one task. They grow with the square of the agents; the store has them all.
MAX_CARDS = 300  # On one page. With more, each task has a page of its own.
_PACKAGE = Path(__file__).parents[1]


@dataclass(frozen=True)
class Card:
    entry: Entry
    scores: Sequence[Score]

    @property
    def overall(self) -> float | None:
        own = [score for score in self.scores if score.criterion == OVERALL]
        return fmean(score.value for score in own or self.scores) if self.scores else None


@dataclass(frozen=True)
class Duel:
    """A pair's overall outcome, with the reason given when `a` was shown first."""

    a: Entry
    b: Entry
    outcome: float
    reason: str


@dataclass(frozen=True)
class Row:
    task: Task
    cards: Sequence[Card]
    duels: Sequence[Duel]

    def fingerprint(self, *around: object) -> str:
        """Of all that the row shows, and of what stands `around` it on a page."""
        cards = [
            (str(entry), entry.exhibit and entry.exhibit.key, entry.problem, entry.error, list(map(vars, card.scores)))
            for card in self.cards
            for entry in [card.entry]
        ]
        duels = [(str(duel.a), str(duel.b), duel.outcome, duel.reason) for duel in self.duels]
        return fingerprint(self.task.id, self.task.key, cards, duels, around, source_digest(_PACKAGE))


def rows_of(entries: Sequence[Entry], verdicts: Verdicts, order: Sequence[str]) -> list[Row]:
    """Agents stand in the given `order` in every row."""
    scores: dict[int, dict[str, Score]] = defaultdict(dict)
    given = verdicts.scores[~verdicts.scores["forfeit"]]
    for entry, *score in given[["entry", "criterion", "score", "reason"]].itertuples(index=False, name=None):
        scores[entry][score[0]] = Score(*score)
    cards: dict[Task, list[Card]] = defaultdict(list)
    for place, entry in enumerate(entries):
        cards[entry.task].append(Card(entry, [scores[place][name] for name in in_reading_order(tuple(scores[place]))]))

    duels: dict[str, list[Duel]] = defaultdict(list)
    votes = verdicts.votes
    explained = (
        votes[(votes["criterion"] == OVERALL) & (votes["reason"].fillna("") != "")].groupby("task").head(MAX_DUELS)
    )
    for a, b, outcome, reason in explained[["entry_a", "entry_b", "outcome", "reason"]].itertuples(index=False):
        duels[entries[a].task.id].append(Duel(entries[a], entries[b], outcome, reason))
    places = {agent: place for place, agent in enumerate(order)}
    return [
        Row(task, sorted(row, key=lambda card: places[card.entry.agent]), duels[task.id]) for task, row in cards.items()
    ]


def pages_of(rows: Sequence[Row], *around: object) -> dict[str, Row]:
    """By their files' names, which change with their content. There are none if all fit on the report's first page."""
    if sum(len(row.cards) for row in rows) <= MAX_CARDS:
        return {}
    return {f"task-{number}-{row.fingerprint(*around)[:12]}.html": row for number, row in enumerate(rows, 1)}


def address(exhibit: Exhibit, view: View) -> str:
    return f"views/{exhibit.key}/{view.path.name}"


def copy_views(entries: Sequence[Entry], report: Path) -> None:
    """The report has its own copies, so that its folder can be sent on. Those of earlier builds are removed."""
    exhibits = {entry.exhibit.key: entry.exhibit for entry in entries if entry.exhibit}
    for exhibit in exhibits.values():
        copied = written_in(report / "views" / exhibit.key)
        for view in exhibit.views:
            if view.path.name not in copied:
                write_whole(report / address(exhibit, view), view.read(), flush=False)
    for name in names_in(report / "views") - exhibits.keys():
        if re.fullmatch("[0-9a-f]{32}", name):
            shutil.rmtree(report / "views" / name, ignore_errors=True)
