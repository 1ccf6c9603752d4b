"""The survey's items (pairs to compare, builds to score and attention checks), and the sampling of a rater's next one.

Votes may decide which agents are compared, but neither votes nor a third agent's forfeits decide on which task. Every
matchup weighs the same in a rating, so ratings stay unbiased, calibrated ones too, and need no sampling weights.
"""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from PIL import Image
from tqdm import tqdm

from blockjudge.builds.damage import DAMAGES, knock_holes, remove_roof
from blockjudge.capture.cache import RenderCache
from blockjudge.capture.exhibit import Exhibit
from blockjudge.judge.audit_cases import audit_cases
from blockjudge.judge.structure import structural_scores
from blockjudge.rating import Votes, choose_pairs
from blockjudge.rating.choice import task_strata
from blockjudge.records import Task, fingerprint
from blockjudge.results import Entry
from blockjudge.results.pairs import MATCHUP, builds_for_raters, pairs_for_raters

# Damage that is seen at a glance, with the criterion that it lowers. The audit's other pairs take a close
# look or are a matter of taste, and an honest rater must not fail.
OBVIOUS_DAMAGE = {damage.name: damage.criterion for damage in DAMAGES if damage.apply in (knock_holes, remove_roof)}
# It must also change this share of the first view, seen as small as on a phone, by this many levels of colour.
# A lost roof changes 20% or more. Holes in an ornate build change 5% or less, and are easily missed.
MIN_CHANGED, GLANCE_PIXELS, NOTICED_LEVELS = 0.1, 96, 32
MIN_QUALITY = 4  # The lowest structural score for quality at which damage shows: holes in a heap do not.
MIN_CHECKS = 4  # To draw from, so that raters cannot pass on which pair to watch for.
MAX_CHECK_BUILDS = 16  # Builds to make checks from. Each takes a second or two to damage and draw.
INFORMATIVE_PAIRS = 50  # How many are chosen at each refresh.

Indices = NDArray[np.intp]


@dataclass(frozen=True)
class Item:
    task: Task
    exhibits: tuple[Exhibit, ...]
    agents: tuple[str, ...]  # Never shown to raters. Sampling is balanced over them.
    test: str = ""  # A check's kind. Its first exhibit is the intact one.

    @cached_property
    def key(self) -> str:
        return fingerprint(self.task.key, sorted(exhibit.digest for exhibit in self.exhibits))


def singles(entries: Sequence[Entry]) -> list[Item]:
    return [_item(entry) for entry in builds_for_raters(entries)]


def pairs(entries: Sequence[Entry]) -> list[Item]:
    """Return the pairs that a hosted judge compares, so that each vote has a verdict to agree with."""
    table = pairs_for_raters(entries, "last")
    return [_item(entries[a], entries[b]) for a, b in zip(table["entry_a"], table["entry_b"], strict=True)]


def _item(*entries: Entry) -> Item:
    exhibits = tuple(entry.exhibit for entry in entries if entry.exhibit)
    return Item(entries[0].task, exhibits, tuple(entry.agent for entry in entries))


def checks(entries: Sequence[Entry], render_cache: RenderCache, per_rater: int) -> list[Item]:
    """Make enough attention checks to give a rater `per_rater`, by damaging the best build of each task."""
    best: dict[Task, Item] = {}
    built = [_item(entry) for entry in entries if entry.exhibit]
    for item in sorted(built, key=lambda item: (-_quality(item), item.key)):
        if _quality(item) >= MIN_QUALITY:
            best.setdefault(item.task, item)
    made = (
        Item(item.task, (case.real, case.other), item.agents, case.test)
        for item in islice(best.values(), MAX_CHECK_BUILDS)
        for case in islice(audit_cases(item.task, item.exhibits[0], None, render_cache), len(OBVIOUS_DAMAGE))
        if case.test in OBVIOUS_DAMAGE and _changed_share(case.real, case.other) >= MIN_CHANGED
    )
    wanted = max(per_rater, MIN_CHECKS) if per_rater else 0
    return list(tqdm(islice(made, wanted), "Making checks", wanted, unit="pair", disable=None, delay=0.5))


def _changed_share(*exhibits: Exhibit) -> float:
    """Return the share of the first view that differs noticeably between two exhibits."""
    size = GLANCE_PIXELS, GLANCE_PIXELS
    before, after = (np.asarray(one.views[0].image().resize(size, Image.Resampling.BOX), int) for one in exhibits)
    return float((np.abs(before - after).max(axis=2) > NOTICED_LEVELS).mean())


def _quality(item: Item) -> float:
    facts = item.exhibits[0].facts
    scores = structural_scores(item.task, facts) if facts else ()
    return next((score.value for score in scores if score.criterion == "quality"), 0)


class ItemSampler:
    """Samples items of one kind for raters, balanced by how often each has been assigned."""

    def __init__(self, items: Iterable[Item], rng: np.random.Generator) -> None:
        self.by_key = {item.key: item for item in items}
        self._items = list(self.by_key.values())
        self._index = {key: index for index, key in enumerate(self.by_key)}
        self._agents = _numbered([item.agents for item in self._items])
        self._task = _numbered([item.task for item in self._items])
        self._matchup = _numbered([(item.task, item.agents) for item in self._items])
        task = np.repeat(self._task, [len(item.agents) for item in self._items])
        agent = _numbered([agent for item in self._items for agent in item.agents])
        self._stratum = task_strata(task, agent)[self._task]
        self._rng = rng
        self.assigned = np.zeros(len(self._items), np.intp)  # For each item, the raters who have had it.
        self.favoured: list[int] = []  # Pairs of agents, as `most_informative` returns them.

    def unseen(self, seen: Iterable[str]) -> int:
        return len(self._items) - sum(key in self._index for key in seen)

    def count(self, assigned: Mapping[str, int]) -> None:
        """Add to the assignment counts, by item key. Keys of other samplers' items are ignored."""
        for key, count in assigned.items():
            if key in self._index:
                self.assigned[self._index[key]] += count

    def most_informative(self, votes: Votes) -> list[int]:
        """Return the numbers of the pairs of agents that most need votes, on any task."""
        matchups = pd.DataFrame([(item.task.id, *item.agents) for item in self._items], columns=MATCHUP)
        rivals = matchups.drop_duplicates(["agent_a", "agent_b"])
        offered = rivals.loc[rivals.index.repeat(INFORMATIVE_PAIRS)]  # Unlike a judge, people can be asked again.
        return [self._agents[index] for index in choose_pairs(offered, votes, INFORMATIVE_PAIRS).index]

    def sample(self, seen: Iterable[str], overlap: float, informative: float) -> Item:
        """Return an item whose key is not in `seen`: on the task that this rater has had least, then the least used."""
        own = np.array([self._index[key] for key in seen if key in self._index], np.intp)
        left = np.delete(np.arange(len(self._items)), own)
        if self.favoured and self._rng.random() < informative:
            left = _prefer(left, self._agents[left] == self._rng.choice(self.favoured))
        if self._rng.random() < overlap:
            left = _prefer(left, self.assigned[left] > 0)
        by_matchup = np.bincount(self._matchup, self.assigned)[self._matchup]
        # The stratum is drawn at random, and tasks are balanced only within it.
        in_stratum = self._stratum == self._stratum[self._draw(_least(left, by_matchup))]
        left = left[in_stratum[left]]
        for counts in (
            np.bincount(self._task[own], minlength=len(self._items))[self._task],
            by_matchup,
            self.assigned,
            np.bincount(self._agents, self.assigned * in_stratum)[self._agents],
            np.bincount(self._task, self.assigned)[self._task],
        ):
            left = _least(left, counts)
        return self._items[self._draw(left)]

    def _draw(self, indices: Indices) -> int:
        """Draw one at random. Each matchup is equally likely, however many samples it has."""
        matchups = self._matchup[indices]
        return int(self._rng.choice(indices[matchups == self._rng.choice(np.unique(matchups))]))


def _numbered(labels: Sequence[Hashable]) -> Indices:
    return pd.factorize(np.fromiter(labels, object))[0]


def _least(indices: Indices, counts: NDArray[np.number]) -> Indices:
    return _prefer(indices, counts[indices] == counts[indices].min())


def _prefer(indices: Indices, wanted: NDArray[np.bool_]) -> Indices:
    return indices[wanted] if wanted.any() else indices
