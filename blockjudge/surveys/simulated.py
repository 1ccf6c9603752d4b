"""Simulate raters with a seeded rule, to show what a study looks like once people have rated it.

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
SHARED_NOISE = 1.6  # In points: the spread of a liking for each build that all raters share and no judge can know.
FULL_BLOCKS, FULL_MOTIFS = 5000, 300  # What the rule gives full marks for.


@dataclass(frozen=True)
class RaterProfile:
    noise: float  # The spread of its scores, in points.
    seconds: float  # The median time for an answer.
    passes: float  # The probability of passing each check.


CAREFUL, CARELESS = RaterProfile(1.3, 12, 0.97), RaterProfile(8, 2, 0.4)
CARELESS_EVERY = 6  # So that the raters' page has somebody to exclude.


def simulate_raters(study: Study, raters: int = RATERS, seed: int = 0) -> None:
    """Add simulated raters' answers to a study. They depend only on builds and seed, so a second call adds nothing."""
    loaded = load_entries(study, draw=False)
    entries = [entry for entry in loaded if entry.exhibit and entry.exhibit.facts]
    pairs = [
        (a, b)
        for _, rivals in groupby(entries, lambda entry: entry.task)
        for a, b in combinations(rivals, 2)
        if a.agent != b.agent
    ]
    responses: list[Response] = []
    checks: list[Check] = []
    for number in range(1, raters + 1):
        rater = _SimulatedRater(f"{seed}-{number}", CAREFUL if number % CARELESS_EVERY else CARELESS)
        responses += rater.respond(pairs, entries)
        checks += rater.checks()
    with open_store(study.store) as store:
        if not all(rater.simulated for rater in store.raters.all()):
            raise BlockjudgeError(f"{study.root} has real raters, so simulated ones cannot be added. Use a new folder.")
        store.raters.add_all("simulated", responses, checks)


class _SimulatedRater:
    def __init__(self, name: str, profile: RaterProfile) -> None:
        self._name, self._profile, self._rng = name, profile, Random(name)

    def respond(self, pairs: Sequence[tuple[Entry, Entry]], entries: Sequence[Entry]) -> Iterator[Response]:
        for pair in self._rng.sample(pairs, min(PAIRS, len(pairs))):
            shown = self._rng.sample(pair, 2)
            left, right = map(self._noisy_scores, shown)
            comparisons = tuple(_compare(criterion, left[criterion], right[criterion]) for criterion in left)
            yield self._response(shown, Answer(comparisons=comparisons))
        for entry in self._rng.sample(entries, min(BUILDS, len(entries))):
            noisy = self._noisy_scores(entry)
            scores = tuple(Score(name, float(min(max(round(noisy[name]), 0), TOP_SCORE))) for name in CRITERIA)
            yield self._response([entry], Answer(scores))

    def checks(self) -> Iterator[Check]:
        for place in range(CHECKS):
            yield Check(self._name, place, OTHER_TASK, self._rng.random() < self._profile.passes, self._seconds())

    def _noisy_scores(self, entry: Entry) -> dict[str, float]:
        assert entry.exhibit and entry.exhibit.facts
        offset = Random(entry.exhibit.digest).gauss(0, SHARED_NOISE) + self._rng.gauss(0, self._profile.noise)
        noisy = {
            criterion: TOP_SCORE * share + offset + self._rng.gauss(0, self._profile.noise)
            for criterion, share in zip(CRITERIA, _base_scores(entry.exhibit.facts), strict=True)
        }
        return noisy | {OVERALL: sum(noisy.values()) / len(noisy)}

    def _response(self, shown: Sequence[Entry], answer: Answer) -> Response:
        builds = tuple(entry.exhibit.digest for entry in shown if entry.exhibit)
        return Response(self._name, shown[0].task.key, builds, answer, seconds=self._seconds())

    def _seconds(self) -> float:
        return round(self._profile.seconds * self._rng.lognormvariate(0, 0.4), 1)


def _base_scores(facts: Facts) -> tuple[float, float, float, float]:
    """Return the noiseless score on each criterion, from 0 to 1."""
    size, intricacy = min(math.log1p(facts.blocks) / math.log(FULL_BLOCKS), 1), min(facts.motifs / FULL_MOTIFS, 1)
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
