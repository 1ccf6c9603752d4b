"""Is one agent better than another? The test for every pair, and what it would take to settle the open ones."""

from dataclasses import dataclass

import numpy as np
from scipy import special

from blockjudge.rating.labels import Floats, Ints
from blockjudge.rating.model import BradleyTerry
from blockjudge.rating.sampling import ALPHA, NEGLIGIBLE
from blockjudge.rating.uncertainty import Errors, Uncertainty

POWER = 0.8
# From here on (73% of votes won) the logit scale bends enough to mislead a test by standard errors.
_LOPSIDED_LOGITS = 1.0
# Each lopsided pair that is not clear already costs a fit. Boards with more agents than this go without.
_MAX_RETESTED_AGENTS = 20
_CLEAR = 1e-4


@dataclass(frozen=True)
class Differences:
    """An entry for each pair of agents, in logits. `better` is the one with the higher rating."""

    better: Ints
    worse: Ints
    gap: Floats
    low: Floats
    high: Floats
    p: Floats
    p_adjusted: Floats
    signal: Floats  # The gap in standard errors.
    clusters: Floats  # How many tasks, or raters if it is they who are scarce, the standard error rests on.

    def ranks(self, agents: int) -> Ints:
        return 1 + np.bincount(self.worse[self.p_adjusted < ALPHA], minlength=agents)

    def needed(self, count: Floats) -> Floats:
        """How many more than `count` tasks or votes would show each gap four times in five, if it is as estimated."""
        settled = self.p_adjusted < ALPHA
        critical = special.ndtri(1 - ALPHA * min(int(settled.sum()) + 1, len(settled)) / len(settled) / 2)
        with np.errstate(divide="ignore"):
            growth = ((critical + special.ndtri(POWER)) / self.signal) ** 2
        # Some more clusters allow for t in place of z (Guenther, 1981), and they come whole.
        more = np.maximum(growth - 1 + critical**2 / 2 / self.clusters, 1 / self.clusters)
        return np.where(settled, 0, np.maximum(np.ceil((count * more).round(6)), 1))


@dataclass(frozen=True)
class _ScoreTest:
    """One Newton step from the fit that has two agents equal. Each array has one entry."""

    step: Floats
    errors: Errors

    @property
    def gap(self) -> Floats:
        """Less half a vote, Yates's correction: five wins in five are no proof, as the exact sign test agrees."""
        return np.maximum(self.step - self.errors.by_model / 2, 0)


def best_first(strengths: Floats) -> Ints:
    """Agents with equal records stay in the order of their names, whatever the last bit of their strengths."""
    return np.argsort(-strengths.round(9), kind="stable")


def compare_pairs(model: BradleyTerry, fitted: Floats, shrinkage: Floats, uncertainty: Uncertainty) -> Differences:
    """`shrinkage` is how far the prior has held each parameter back."""
    order = best_first(fitted[: model.agents])
    better, worse = (order[places] for places in np.triu_indices(model.agents, 1))
    gap, held = np.maximum(fitted[better] - fitted[worse], 0), shrinkage[better] - shrinkage[worse]
    errors = uncertainty.of_differences(better, worse)
    p, signal = errors.p_values(gap), gap / errors.deviation
    open_question = errors.by_model > NEGLIGIBLE  # The gap between two anchors is given.
    lopsided = (gap > _LOPSIDED_LOGITS) & (p > _CLEAR) & (model.agents <= _MAX_RETESTED_AGENTS)
    clustered = bool(uncertainty.task or uncertainty.rater)
    retests = {
        pair: test
        for pair in np.flatnonzero(lopsided)
        if (test := _score_test(model, better[pair], worse[pair], clustered))
    }
    for pair, test in retests.items():
        p[pair], signal[pair] = test.errors.p_values(test.gap).item(), (test.step / test.errors.deviation).item()
    adjusted = p.copy()
    adjusted[open_question] = _adjust(p[open_question])
    # At this level an interval leaves out 0 exactly where the pair is significant (Benjamini and Yekutieli, 2005).
    alpha = ALPHA * max(int((adjusted[open_question] < ALPHA).sum()), 1) / int(open_question.sum())
    margin = errors.margin(alpha)
    low, high = gap - margin, gap + margin + np.maximum(held, 0)
    for pair, test in retests.items():
        low[pair] = min((test.gap - test.errors.margin(alpha)).item(), gap[pair])
    return Differences(better, worse, gap, low, high, p, adjusted, signal, errors.resampled.freedom + 1)


def _score_test(model: BradleyTerry, better: int, worse: int, clustered: bool) -> _ScoreTest | None:
    """Rao's test.

    Standard errors at the fit itself grow faster than a lopsided gap does (Hauck and Donner, 1977): by them,
    winning 19 tasks of 20 would prove nothing.
    """
    equal = model.with_equal(better, worse).fit()
    if equal is None:
        return None
    uncertainty = (
        Uncertainty.by_jackknife(model, equal, linear=True) if clustered else Uncertainty.of_model(model, equal)
    )
    step = uncertainty.inverse @ (model.transposed @ (model.wins - model.games * model.chances(equal)))
    first, second = np.array([better]), np.array([worse])
    return _ScoreTest(step[first] - step[second], uncertainty.of_differences(first, second))


def _adjust(p: Floats) -> Floats:
    """Benjamini and Hochberg (1995): of the pairs called different, at most 5% are expected to be false.

    `scipy.stats` has it too, but takes longer to load than a leaderboard does to fit.
    """
    descending = np.argsort(-p)
    adjusted = np.empty_like(p)
    adjusted[descending] = np.minimum.accumulate(p[descending] * len(p) / np.arange(len(p), 0, -1))
    return adjusted
