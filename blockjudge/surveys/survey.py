"""Assign each rater's next question and record their answers. All progress is kept in the store."""

import logging
import secrets
import threading
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Literal

import numpy as np
import pandas as pd

from blockjudge.capture.exhibit import Exhibit
from blockjudge.rating import Votes
from blockjudge.records import (
    OUTCOMES,
    OVERALL,
    TOP_SCORE,
    Answer,
    BlockjudgeError,
    Comparison,
    Score,
    Task,
    fingerprint,
)
from blockjudge.results import PEOPLE, as_table, human_results, load_entries, open_render_cache
from blockjudge.results.evaluation import name_unusable
from blockjudge.store import Assignment, Check, Rater, Response, Store
from blockjudge.store.database import now
from blockjudge.study import Study, open_study
from blockjudge.surveys import items
from blockjudge.surveys.items import OBVIOUS_DAMAGE, Item, ItemSampler
from blockjudge.surveys.wording import builds_to_score, criteria_of

log = logging.getLogger(__name__)

Kind = Literal["pair", "check", "single"]
ABANDONED_AFTER = timedelta(minutes=10)  # An item left unanswered this long goes to others. A late answer still counts.


@dataclass(frozen=True)
class OpenQuestion:
    """A rater's open question, after `done` of `total`."""

    ticket: str
    task: Task
    exhibits: tuple[Exhibit, ...]  # In the order to show them.
    done: int
    total: int


class Survey:
    """One study's survey. Many threads may share it, and many processes may share its store."""

    def __init__(self, study: Study, store: Store, seed: int | None = None) -> None:
        self.study, self.store, self.settings = study, store, study.settings.survey
        self._wordings = {one.name: fingerprint(one.question, one.anchors) for one in criteria_of(study.settings)}
        self.criteria = tuple(self._wordings)
        for name in store.wordings.adopt(self._wordings):
            log.warning('A criterion has been reworded. The earlier answers are kept apart, as "%s".', name)
        self._to_score = builds_to_score(study.settings)
        self._rng = np.random.default_rng(seed)
        self._lock = threading.Lock()
        self._samplers: dict[Kind, ItemSampler] = {}
        self._counted = 0  # The last assignment that the samplers have counted.
        self._entries = pd.DataFrame()
        self._files: object = None
        self.refresh()
        if not self.plan():
            raise BlockjudgeError(
                f"There is nothing to ask about {study.root}. A comparison needs two agents' builds of one task, and "
                "a score needs a build and a criterion. Check the builds, and [survey] in study.toml."
            )

    def refresh(self) -> None:
        """Take in changed builds, exclusions, abandoned assignments and the votes so far."""
        study = replace(open_study(self.study.root), settings=self.study.settings)
        stamps = [(path, path.stat().st_mtime_ns) for filed in study.listing.files for path in filed.paths]
        samplers = self._samplers if (study.tasks, stamps) == self._files else self._load_items(study)
        self._stored_as = self.store.wordings.superseded(self._wordings)
        favoured = self._informative(samplers["pair"])
        with self._lock:
            loads = self.store.assignments.loads(now() - ABANDONED_AFTER)
            for sampler in samplers.values():
                sampler.assigned[:] = 0
                sampler.count(loads.by_item)
            samplers["pair"].favoured = favoured
            self._samplers, self._counted, self._files = samplers, loads.through, (study.tasks, stamps)

    def plan(self, history: Sequence[Assignment] = ()) -> list[Kind]:
        """Return the kinds of the questions that remain after `history`: comparisons and checks, then scores."""
        seen = [given.item for given in history]
        answered = Counter(_kind(given) for given in history if given.answered)

        def left(kind: Kind, quota: int) -> list[Kind]:
            return [kind] * min(quota - answered[kind], self._samplers[kind].unseen(seen))

        pairs = left("pair", self.settings.comparisons)
        checks = left("check", self.settings.checks) if pairs or answered["pair"] else []
        return pairs + checks + left("single", self._to_score)

    def next_question(self, rater: Rater) -> OpenQuestion | None:
        """Return the rater's open question, or assign a new one. None when the rater has finished."""
        while True:
            history = self.store.assignments.of(rater)
            done = sum(given.answered for given in history)
            last = history[-1] if history else None
            if last and not last.answered and (item := self._samplers[_kind(last)].by_key.get(last.item)):
                return _question(last, item, done, done + len(self.plan(history[:-1])))
            with self.store.assignments.dealing(), self._lock:
                if not (plan := self.plan(history)):
                    return None
                self._update_counts()
                item = self._samplers[self._next_kind(plan, first=not history)].sample(
                    [given.item for given in history], self.settings.overlap, self.settings.informative
                )
                assignment = self._assignment(rater, len(history), item)
                if self.store.assignments.give(assignment):
                    return _question(assignment, item, done, done + len(plan))

    def answer(self, rater: Rater, ticket: str, values: Mapping[str, str | int], seconds: float) -> None:
        """Record an answer. A second answer, or one that does not fit its question, is ignored."""
        given = next((given for given in self.store.assignments.of(rater) if given.ticket == ticket), None)
        if given is None or (answer := self._parse(given, values)) is None:
            return
        outcome: Response | Check = Response(rater.name, given.task, given.builds, answer, seconds=seconds)
        if given.test:
            outcome = Check(rater.name, given.place, given.test, _passed(given, answer), seconds)
        self.store.assignments.settle(ticket, outcome)

    def criteria_for(self, builds: int) -> tuple[str, ...]:
        """Return the criteria of a question about one build or two."""
        return (*self.criteria, OVERALL) if builds == 2 else self.criteria

    def _parse(self, given: Assignment, values: Mapping[str, str | int]) -> Answer | None:
        allowed = OUTCOMES if given.build_b else range(int(TOP_SCORE) + 1)
        criteria = set(self.criteria_for(len(given.builds)))
        if values.keys() != criteria or any(one not in allowed for one in values.values()):
            return None
        values = {self._stored_as.get(name, name): value for name, value in values.items()}
        if not given.build_b:
            return Answer(scores=tuple(Score(name, float(value)) for name, value in values.items()))
        votes = (Comparison(name, OUTCOMES[str(one)], both_bad=one == "both_bad") for name, one in values.items())
        return Answer(comparisons=tuple(votes))

    def _update_counts(self) -> None:
        """Bring the assignment counts up to date, including those of other servers."""
        loads = self.store.assignments.loads_after(self._counted)
        for sampler in self._samplers.values():
            sampler.count(loads.by_item)
        self._counted = loads.through

    def _next_kind(self, plan: Sequence[Kind], first: bool) -> Kind:
        """Pick the next kind. Checks fall at random among the comparisons, but never first, while the page is new."""
        comparing = len(plan) - plan.count("single")
        return plan[0 if first or not comparing else int(self._rng.integers(comparing))]

    def _assignment(self, rater: Rater, place: int, item: Item) -> Assignment:
        builds = [exhibit.digest for exhibit in item.exhibits]
        intact = builds[0] if item.test else ""
        self._rng.shuffle(builds)
        first, second = (*builds, "")[:2]
        ticket = secrets.token_hex(16)
        return Assignment(ticket, rater.name, place, item.key, item.task.key, first, second, item.test, intact)

    def _load_items(self, study: Study) -> dict[Kind, ItemSampler]:
        render_cache = open_render_cache(study)
        entries = load_entries(study)
        for problem in name_unusable(study, entries):
            log.warning("Left out of the survey: %s", problem)
        self._entries = as_table(entries)
        pairs = items.pairs(entries)
        checks = items.checks(entries, render_cache, self.settings.checks if pairs and self.settings.comparisons else 0)
        if pairs and self.settings.comparisons and len(checks) < self.settings.checks:
            log.warning("Only %d attention checks could be made: they need tidy builds, given as blocks.", len(checks))
        by_kind: dict[Kind, list[Item]] = {"pair": pairs, "check": checks, "single": items.singles(entries)}
        return {kind: ItemSampler(each, self._rng) for kind, each in by_kind.items()}

    def _informative(self, pairs: ItemSampler) -> list[int]:
        people = human_results(self._entries, self.store) if self.settings.informative else None
        if people is None or people.name != PEOPLE:
            return []
        return pairs.most_informative(Votes.from_table(people.votes[people.votes["criterion"] == OVERALL]))


def _kind(given: Assignment) -> Kind:
    return "check" if given.test else "pair" if given.build_b else "single"


def _question(given: Assignment, item: Item, done: int, total: int) -> OpenQuestion:
    exhibits = {exhibit.digest: exhibit for exhibit in item.exhibits}
    shown = tuple(exhibits[build] for build in given.builds)
    return OpenQuestion(given.ticket, item.task, shown, done, max(total, done + 1))


def _passed(given: Assignment, answer: Answer) -> bool:
    """Return whether the intact build wins overall or on the damaged criterion, and the damaged one wins neither."""
    outcomes = [vote.outcome for vote in answer.comparisons if vote.criterion in (OVERALL, OBVIOUS_DAMAGE[given.test])]
    intact = OUTCOMES["a" if given.build_a == given.intact else "b"]
    return intact in outcomes and 1 - intact not in outcomes
