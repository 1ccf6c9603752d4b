"""Turn a study's builds and pairs into the questions for its judges."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import pandas as pd

from blockjudge.judge.protocol import Judge, Question
from blockjudge.judge.run import Work, in_batches
from blockjudge.rating import Votes, choose_pairs
from blockjudge.records import OVERALL, listing
from blockjudge.results import Entry, as_table, judge_results
from blockjudge.results.pairs import MATCHUP, Pairing, pairing_of
from blockjudge.store import Run, Store

log = logging.getLogger(__name__)

ROUNDS = 10  # With a limit on pairs, they are chosen in this many rounds as verdicts come in.


@dataclass(frozen=True)
class Schedule:
    """A run's questions: a score for every build and, for a judge that compares, each due pair in both orders."""

    entries: Sequence[Entry]
    judges: Sequence[Judge]
    run: Run
    store: Store

    def all_questions(self) -> Work:
        """Return all the questions. With a limit on pairs, choose the most informative by the votes so far."""
        if not self._limit:
            return self._work(self._pairs)
        started = self._started()
        chosen = pd.concat([started, self._choose(started, self._limit)])
        if left_out := sorted(_agents(self._pairs) - _agents(chosen)):
            log.warning("--max-pairs %d leaves no pair for %s. Raise it.", self._limit, listing(left_out))
        return self._work(self._pairs.merge(chosen))

    def rounds(self) -> Iterable[Work]:
        """With a limit on pairs, return the questions in rounds, each chosen once the one before is answered."""
        return self._rounds() if self._limit else ()

    def _rounds(self) -> Iterator[Work]:
        chosen = self._started()
        yield self._work(self._pairs.merge(chosen))
        while len(fresh := self._choose(chosen, -(-self._limit // ROUNDS))):
            yield self._work(self._pairs.merge(fresh), scoring=False)
            chosen = pd.concat([chosen, fresh])

    @cached_property
    def _table(self) -> pd.DataFrame:
        return as_table(self.entries)

    @cached_property
    def pairing(self) -> Pairing:
        compares = any(judge.annotator.compares for judge in self.judges)
        return pairing_of(self._table if compares else self._table.iloc[:0], self.run)

    @cached_property
    def _pairs(self) -> pd.DataFrame:
        return self.pairing.pairs.query("due and showable")

    @cached_property
    def _limit(self) -> int:
        """The limit on matchups, or 0 if it leaves none out."""
        limit = self.run.max_pairs or 0
        return limit if limit and limit < len(self._pairs[MATCHUP].drop_duplicates()) else 0

    def _work(self, pairs: pd.DataFrame, scoring: bool = True) -> Work:
        singles = [(row,) for row, entry in enumerate(self.entries) if entry.exhibit and scoring]
        orders = [order for a, b in zip(pairs["entry_a"], pairs["entry_b"], strict=True) for order in ((a, b), (b, a))]
        return [
            (judge, list(self._questions(singles + orders if judge.annotator.compares else singles)))
            for judge in self.judges
        ]

    def _questions(self, shown: Iterable[Sequence[int]]) -> Iterator[Question]:
        for rows in shown:
            exhibits = tuple(exhibit for row in rows if (exhibit := self.entries[row].exhibit))
            yield from (Question(self.entries[rows[0]].task, exhibits, repeat) for repeat in range(self.run.repeats))

    def _started(self) -> pd.DataFrame:
        """Return the matchups that are partly or wholly paid for. They are finished before any other is started.

        One that only shares a pair of builds with another looks started too, so the limit applies to the partly paid.
        """
        paid = {
            (key.task, frozenset(key.shown))
            for judge in self.judges
            for key in self.store.answered(judge.annotator) | in_batches(self.store, judge.annotator)
        }
        shown = zip(self._pairs["key"], self._pairs["shown_a"], self._pairs["shown_b"], strict=True)
        pairs = self._pairs.assign(paid=[(task, frozenset(pair)) in paid for task, *pair in shown])
        shares = pairs.groupby(MATCHUP)["paid"].mean().sort_values(ascending=False, kind="stable")
        started = shares[shares > 0].head(max(self._limit, int((shares == 1).sum())))
        return started.index.to_frame(index=False)

    def _choose(self, chosen: pd.DataFrame, count: int) -> pd.DataFrame:
        left = pd.concat([self._pairs[MATCHUP].drop_duplicates(), chosen]).drop_duplicates(keep=False)
        votes = judge_results(self._table, self.store, self.run).votes
        return choose_pairs(
            left, Votes.from_table(votes[votes["criterion"] == OVERALL]), min(count, self._limit - len(chosen))
        )


def _agents(matchups: pd.DataFrame) -> set[str]:
    return {*matchups["agent_a"], *matchups["agent_b"]}
