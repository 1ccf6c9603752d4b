"""One study's survey: each rater's next question, and what becomes of their answers. Progress lives in the store."""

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
from blockjudge.rating import choose_pairs
from blockjudge.records import OUTCOMES, OVERALL, TOP_SCORE, Answer, BlockjudgeError, Comparison, Score, Task
from blockjudge.results import PEOPLE, as_table, human_results, load_entries, open_render_cache
from blockjudge.results.evaluation import name_unusable
from blockjudge.store import Assignment, Check, Rater, Response, Store
from blockjudge.store.database import now
from blockjudge.study import Study, open_study
from blockjudge.surveys import items
from blockjudge.surveys.deck import Deck
from blockjudge.surveys.wording import builds_to_score, criteria_of

log = logging.getLogger(__name__)

Kind = Literal["pair", "check", "single"]
ABANDONED = timedelta(minutes=10)  # An item left unanswered this long goes to others. A late answer still counts.
FAVOURED = 50  # The informative pairs that are chosen at each refresh.


@dataclass(frozen=True)
class Turn:
    """A rater's open question, after `done` of `total`."""

    ticket: str
    task: Task
    exhibits: tuple[Exhibit, ...]  # In the order to show them.
    done: int
    total: int


class Survey:
    """Any number of threads may share one, and any number of processes one store."""

    def __init__(self, study: Study, store: Store, seed: int | None = None) -> None:
        self.study, self.store, self.settings = study, store, study.settings.survey
        self.criteria = tuple(criterion.name for criterion in criteria_of(study.settings))
        self._to_score = builds_to_score(study.settings)
        self._random = np.random.default_rng(seed)
        self._dealing = threading.Lock()
        self._decks: dict[Kind, Deck] = {}
        self._counted = 0  # The last assignment that the decks know of.
        self._entries = pd.DataFrame()
        self._files: object = None
        self.refresh()
        if not self.plan():
            raise BlockjudgeError(
                f"There is nothing to ask about {study.root}. A comparison needs two agents' builds of one task, and "
                "a score needs a build and a criterion. Check the builds, and [survey] in study.toml."
            )

    def refresh(self) -> None:
        """Catch up with changed builds, exclusions, abandoned assignments and the votes so far."""
        study = replace(open_study(self.study.root), settings=self.study.settings)
        stamps = [(path, path.stat().st_mtime_ns) for filed in study.listing.files for path in filed.paths]
        decks = self._decks if (study.tasks, stamps) == self._files else self._stock(study)
        favoured = self._informative(decks["pair"])
        with self._dealing:
            loads = self.store.assignments.loads(now() - ABANDONED)
            for deck in decks.values():
                deck.recount(loads.by_item)
            decks["pair"].favour(favoured)
            self._decks, self._counted, self._files = decks, loads.through, (study.tasks, stamps)

    def plan(self, history: Sequence[Assignment] = ()) -> list[Kind]:
        """The kinds of question that are still to be given after these: comparisons and checks, then scores."""
        settings, seen = self.settings, [given.item for given in history]
        had = Counter(_kind(given) for given in history if given.answered)

        def left(kind: Kind, quota: int) -> list[Kind]:
            return [kind] * min(quota - had[kind], self._decks[kind].unseen(seen))

        pairs = left("pair", settings.comparisons)
        checks = left("check", settings.checks) if pairs or had["pair"] else []
        return pairs + checks + left("single", self._to_score)

    def turn(self, rater: Rater) -> Turn | None:
        """The same question until it is answered. None when the rater has finished."""
        while True:
            history = self.store.assignments.of(rater)
            done = sum(given.answered for given in history)
            last = history[-1] if history else None
            if last and not last.answered and (item := self._decks[_kind(last)].get(last.item)):
                return _turn(last, item, done, done + len(self.plan(history[:-1])))
            with self.store.assignments.dealing(), self._dealing:
                if not (plan := self.plan(history)):
                    return None
                self._catch_up()
                item = self._decks[self._next_kind(plan, first=not history)].deal(
                    [given.item for given in history], self.settings.overlap, self.settings.informative
                )
                assignment = self._assignment(rater, len(history), item)
                if self.store.assignments.give(assignment):
                    return _turn(assignment, item, done, done + len(plan))

    def answer(self, rater: Rater, ticket: str, values: Mapping[str, str | int], seconds: float) -> None:
        """An answer that is a second one, or does not fit its question, is passed over."""
        given = next((given for given in self.store.assignments.of(rater) if given.ticket == ticket), None)
        if given is None or (answer := self._read(given, values)) is None:
            return
        outcome: Response | Check = Response(rater.name, given.task, given.builds, answer, seconds=seconds)
        if given.test:
            outcome = Check(rater.name, given.place, given.test, _passed(given, answer), seconds)
        self.store.assignments.settle(ticket, outcome)

    def asked(self, builds: int) -> tuple[str, ...]:
        """The criteria of a question about one build or two."""
        return (*self.criteria, OVERALL) if builds == 2 else self.criteria

    def _read(self, given: Assignment, values: Mapping[str, str | int]) -> Answer | None:
        allowed = OUTCOMES if given.build_b else range(int(TOP_SCORE) + 1)
        if values.keys() != set(self.asked(len(given.builds))) or any(one not in allowed for one in values.values()):
            return None
        if not given.build_b:
            return Answer(scores=tuple(Score(name, float(value)) for name, value in values.items()))
        votes = (Comparison(name, OUTCOMES[str(one)], both_bad=one == "both_bad") for name, one in values.items())
        return Answer(comparisons=tuple(votes))

    def _catch_up(self) -> None:
        """With what this server and all others have dealt."""
        loads = self.store.assignments.loads_after(self._counted)
        for deck in self._decks.values():
            deck.count(loads.by_item)
        self._counted = loads.through

    def _next_kind(self, plan: Sequence[Kind], first: bool) -> Kind:
        """Checks fall at random among the comparisons, but never first, while the rater is finding their way."""
        comparing = len(plan) - plan.count("single")
        return plan[0 if first or not comparing else int(self._random.integers(comparing))]

    def _assignment(self, rater: Rater, place: int, item: items.Item) -> Assignment:
        builds = [exhibit.digest for exhibit in item.exhibits]
        intact = builds[0] if item.test else ""
        self._random.shuffle(builds)
        first, second = (*builds, "")[:2]
        ticket = secrets.token_hex(16)
        return Assignment(ticket, rater.name, place, item.key, item.task.key, first, second, item.test, intact)

    def _stock(self, study: Study) -> dict[Kind, Deck]:
        render_cache = open_render_cache(study)
        entries = load_entries(study)
        for problem in name_unusable(study, entries):
            log.warning("Left out of the survey: %s", problem)
        self._entries = as_table(entries)
        pairs = items.pairs(entries)
        checks = items.checks(entries, render_cache, self.settings.checks if pairs and self.settings.comparisons else 0)
        if pairs and self.settings.comparisons and len(checks) < self.settings.checks:
            log.warning("Only %d attention checks could be made: they need tidy builds, given as blocks.", len(checks))
        stock: dict[Kind, list[items.Item]] = {"pair": pairs, "check": checks, "single": items.singles(entries)}
        return {kind: Deck(each, self._random) for kind, each in stock.items()}

    def _informative(self, pairs: Deck) -> list[int]:
        people = human_results(self._entries, self.store) if self.settings.informative else None
        if people is None or people.name != PEOPLE:
            return []
        rivals = pairs.meetings().drop_duplicates(["agent_a", "agent_b"])
        offered = rivals.loc[rivals.index.repeat(FAVOURED)]  # Unlike a judge, people can be asked about a pair again.
        return list(choose_pairs(offered, people.votes[people.votes["criterion"] == OVERALL], FAVOURED).index)


def _kind(given: Assignment) -> Kind:
    return "check" if given.test else "pair" if given.build_b else "single"


def _turn(given: Assignment, item: items.Item, done: int, total: int) -> Turn:
    exhibits = {exhibit.digest: exhibit for exhibit in item.exhibits}
    return Turn(given.ticket, item.task, tuple(exhibits[build] for build in given.builds), done, max(total, done + 1))


def _passed(given: Assignment, answer: Answer) -> bool:
    """The intact build wins overall or on the criterion that was spoilt, and the damaged one wins neither."""
    telling = [vote.outcome for vote in answer.comparisons if vote.criterion in (OVERALL, items.PLAIN[given.test])]
    intact = OUTCOMES["a" if given.build_a == given.intact else "b"]
    return intact in telling and 1 - intact not in telling
