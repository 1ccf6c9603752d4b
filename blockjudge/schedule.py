"""Which questions a study puts to its judges."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import pandas as pd

from blockjudge.judge.protocol import Judge, Question
from blockjudge.judge.run import Work, in_batches
from blockjudge.rating import choose_pairs
from blockjudge.records import OVERALL, listing
from blockjudge.results import Entry, as_table, judge_results
from blockjudge.results.pairs import MATCHUP, Pairing, pairing_of
from blockjudge.store import Run, Store

log = logging.getLogger(__name__)

ROUNDS = 10  # With a limit on pairs, the choice is made afresh this often as verdicts come in.


@dataclass(frozen=True)
class Schedule:
    """Every build is scored. A judge that compares also sees the pairs of builds that are due, in both orders."""

    entries: Sequence[Entry]
    judges: Sequence[Judge]
    run: Run
    store: Store

    def whole(self) -> Work:
        """All of it at once. With a limit on pairs, they are those that seem best on what is known now."""
        if not self._limited:
            return self._work(self._pairs)
        begun = self._begun()
        chosen = pd.concat([begun, self._choose(begun, self._limited)])
        if left_out := sorted(_agents(self._pairs) - _agents(chosen)):
            log.warning("--max-pairs %d leaves no pair for %s. Raise it.", self._limited, listing(left_out))
        return self._work(self._pairs_in(chosen))

    def rounds(self) -> Iterable[Work]:
        """With a limit on pairs, the same in parts: each is chosen when the one before has been answered."""
        return self._rounds() if self._limited else ()

    def _rounds(self) -> Iterator[Work]:
        chosen = self._begun()
        yield self._work(self._pairs_in(chosen))
        while len(fresh := self._choose(chosen, -(-self._limited // ROUNDS))):
            yield self._work(self._pairs_in(fresh), scoring=False)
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
        """Two builds that are the same tie without being shown."""
        return self.pairing.pairs.query("due and contested and not identical")

    @cached_property
    def _limited(self) -> int:
        """The limit on pairs, if it leaves any out."""
        most = self.run.max_pairs or 0
        return most if most and most < len(self._pairs[MATCHUP].drop_duplicates()) else 0

    def _work(self, pairs: pd.DataFrame, scoring: bool = True) -> Work:
        singles = [(place,) for place, entry in enumerate(self.entries) if entry.exhibit and scoring]
        orders = [order for a, b in zip(pairs["entry_a"], pairs["entry_b"], strict=True) for order in ((a, b), (b, a))]
        return [
            (
                judge,
                [
                    self._question(places, repeat)
                    for places in (singles + orders if judge.annotator.compares else singles)
                    for repeat in range(self.run.repeats)
                ],
            )
            for judge in self.judges
        ]

    def _question(self, places: Sequence[int], repeat: int) -> Question:
        shown = [self.entries[place] for place in places]
        return Question(shown[0].task, tuple(entry.exhibit for entry in shown if entry.exhibit), repeat)

    def _begun(self) -> pd.DataFrame:
        """The meetings for which something has been paid already. They are finished before any other is begun.

        One that merely shares a pair of builds with another looks begun too, so the limit holds for those with gaps.
        """
        paid = {
            (subject.task, frozenset(subject.shown))
            for judge in self.judges
            for subject in self.store.answered(judge.annotator) | in_batches(self.store, judge.annotator)
        }
        shown = zip(self._pairs["key"], self._pairs["shown_a"], self._pairs["shown_b"], strict=True)
        pairs = self._pairs.assign(paid=[(task, frozenset(pair)) in paid for task, *pair in shown])
        shares = pairs.groupby(MATCHUP)["paid"].mean().sort_values(ascending=False, kind="stable")
        begun = shares[shares > 0].head(max(self._limited, int((shares == 1).sum())))
        return begun.index.to_frame(index=False)

    def _choose(self, chosen: pd.DataFrame, most: int) -> pd.DataFrame:
        left = pd.concat([self._pairs[MATCHUP].drop_duplicates(), chosen]).drop_duplicates(keep=False)
        votes = judge_results(self._table, self.store, self.run).votes
        return choose_pairs(left, votes[votes["criterion"] == OVERALL], min(most, self._limited - len(chosen)))

    def _pairs_in(self, meetings: pd.DataFrame) -> pd.DataFrame:
        return self._pairs.merge(meetings)


def _agents(meetings: pd.DataFrame) -> set[str]:
    return {*meetings["agent_a"], *meetings["agent_b"]}
