"""Raters that are a seeded rule, to show what a study looks like once people have rated it.

The rule never sees a picture, an instruction or a judge's verdict. It counts a build's structural facts and adds noise,
so its agreement with a judge is evidence of nothing.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, groupby
from random import Random

from blockjudge.builds.facts import Facts
from blockjudge.judge.audit_cases import OTHER_TASK
from blockjudge.records import CRITERIA, OVERALL, TIE, TOP_SCORE, Answer, BlockjudgeError, Comparison, Score
from blockjudge.results import Entry, load_entries
from blockjudge.store import open_store
from blockjudge.store.raters import Check, Response
from blockjudge.study import Study

RATERS = 12
PAIRS, BUILDS, CHECKS = 20, 8, 3  # For each rater.
TIE_WITHIN = 0.6  # Points.
BAD_BELOW = 2.0  # Two builds that tie under this are both bad.
CHARM = 1.6  # The spread, in points, of a liking for each build that all raters share and no judge can know.
LARGE = 5000  # Blocks, and
INTRICATE = 300  # motifs: what the rule gives full marks for.


@dataclass(frozen=True)
class Temper:
    noise: float  # The spread of its scores, in points.
    seconds: float
    passes: float  # The chance, for each check.


CAREFUL, CARELESS = Temper(1.3, 12, 0.97), Temper(8, 2, 0.4)
CARELESS_EVERY = 6  # So that the raters' page has somebody to exclude.


def simulate_raters(study: Study, raters: int = RATERS, seed: int = 0) -> None:
    """The same builds and seed give the same answers, so a second call adds nothing."""
    entries = [one for one in load_entries(study, draw=False) if one.exhibit and one.exhibit.facts]
    pairs = [
        (a, b)
        for _, rivals in groupby(entries, lambda entry: entry.task)
        for a, b in combinations(rivals, 2)
        if a.agent != b.agent
    ]
    responses: list[Response] = []
    checks: list[Check] = []
    for number in range(1, raters + 1):
        rater = _Rater(f"{seed}-{number}", CAREFUL if number % CARELESS_EVERY else CARELESS)
        responses += rater.respond(pairs, entries)
        checks += rater.checks()
    with open_store(study.store) as store:
        if not all(rater.simulated for rater in store.raters.all()):
            raise BlockjudgeError(f"{study.root} has real raters, so it takes no simulated ones. Use a new folder.")
        store.raters.add_all("simulated", responses, checks)


class _Rater:
    def __init__(self, name: str, temper: Temper) -> None:
        self._name, self._temper, self._chance = name, temper, Random(name)

    def respond(self, pairs: Sequence[tuple[Entry, Entry]], entries: Sequence[Entry]) -> Iterator[Response]:
        for pair in self._chance.sample(pairs, min(PAIRS, len(pairs))):
            shown = self._chance.sample(pair, 2)
            left, right = map(self._impression, shown)
            comparisons = tuple(_compare(criterion, left[criterion], right[criterion]) for criterion in left)
            yield self._response(shown, Answer(comparisons=comparisons))
        for entry in self._chance.sample(entries, min(BUILDS, len(entries))):
            felt = self._impression(entry)
            scores = tuple(Score(name, float(min(max(round(felt[name]), 0), TOP_SCORE))) for name in CRITERIA)
            yield self._response([entry], Answer(scores))

    def checks(self) -> Iterator[Check]:
        for place in range(CHECKS):
            yield Check(self._name, place, OTHER_TASK, self._chance.random() < self._temper.passes, self._seconds())

    def _impression(self, entry: Entry) -> dict[str, float]:
        assert entry.exhibit and entry.exhibit.facts
        mood = Random(entry.exhibit.digest).gauss(0, CHARM) + self._chance.gauss(0, self._temper.noise)
        felt = {
            criterion: TOP_SCORE * share + mood + self._chance.gauss(0, self._temper.noise)
            for criterion, share in zip(CRITERIA, _merits(entry.exhibit.facts), strict=True)
        }
        return felt | {OVERALL: sum(felt.values()) / len(felt)}

    def _response(self, shown: Sequence[Entry], answer: Answer) -> Response:
        builds = tuple(entry.exhibit.digest for entry in shown if entry.exhibit)
        return Response(self._name, shown[0].task.key, builds, answer, seconds=self._seconds())

    def _seconds(self) -> float:
        return round(self._temper.seconds * self._chance.lognormvariate(0, 0.4), 1)


def _merits(facts: Facts) -> tuple[float, float, float, float]:
    """A share for each criterion."""
    size, intricacy = min(math.log1p(facts.blocks) / math.log(LARGE), 1), min(facts.motifs / INTRICATE, 1)
    return (
        (facts.regularity + facts.relief) / 2,
        (size + intricacy) / 2,
        (facts.symmetry + intricacy) / 2,
        (facts.reachable + facts.lit + bool(facts.windows)) / 3,
    )


def _compare(criterion: str, left: float, right: float) -> Comparison:
    if abs(left - right) < TIE_WITHIN:
        return Comparison(criterion, TIE, both_bad=max(left, right) < BAD_BELOW)
    return Comparison(criterion, float(left > right))
