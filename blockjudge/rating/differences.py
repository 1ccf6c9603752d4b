"""Test the difference between every two agents, and forecast the data needed to settle the open ones."""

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
    """The test of each pair of agents, in logits. `better` is the one with the higher rating."""

    better: Ints
    worse: Ints
    gap: Floats
    low: Floats
    high: Floats
    p: Floats
    p_adjusted: Floats
    z_score: Floats  # The gap in standard errors.
    clusters: Floats  # How many tasks, or raters if it is they who are scarce, the standard error rests on.

    def ranks(self, agents: int) -> Ints:
        return 1 + np.bincount(self.worse[self.p_adjusted < ALPHA], minlength=agents)

    def needed(self, count: Floats) -> Floats:
        """Return how many more than `count` tasks or votes would detect each estimated gap with 80% power."""
        settled = self.p_adjusted < ALPHA
        critical = special.ndtri(1 - ALPHA * min(int(settled.sum()) + 1, len(settled)) / len(settled) / 2)
        with np.errstate(divide="ignore"):
            growth = ((critical + special.ndtri(POWER)) / self.z_score) ** 2
        # Some more clusters allow for t in place of z (Guenther, 1981), and they come whole.
        more = np.maximum(growth - 1 + critical**2 / 2 / self.clusters, 1 / self.clusters)
        return np.where(settled, 0, np.maximum(np.ceil((count * more).round(6)), 1))


def best_first(strengths: Floats) -> Ints:
    """Return the agents' order. Those with equal records stay in name order, whatever their strengths' last bit."""
    return np.argsort(-strengths.round(9), kind="stable")


def compare_pairs(model: BradleyTerry, fitted: Floats, shrinkage: Floats, uncertainty: Uncertainty) -> Differences:
    """Test every pair of agents. `shrinkage` is how far the prior has held each parameter back."""
    from scipy.stats import false_discovery_control  # Slow to load, and only tests of pairs need it.

    order = best_first(fitted[: model.agents])
    better, worse = (order[places] for places in np.triu_indices(model.agents, 1))
    gap, held = np.maximum(fitted[better] - fitted[worse], 0), shrinkage[better] - shrinkage[worse]
    errors = uncertainty.of_differences(better, worse)
    p, z_score = errors.p_values(gap), gap / errors.deviation
    testable = errors.by_model > NEGLIGIBLE  # The gap between two anchors is given.
    lopsided = (gap > _LOPSIDED_LOGITS) & (p > _CLEAR) & (model.agents <= _MAX_RETESTED_AGENTS)
    clustered = bool(uncertainty.task or uncertainty.rater)
    retests = {}
    for pair in np.flatnonzero(lopsided):
        if test := _score_test(model, better[pair], worse[pair], clustered):
            step, own = test
            # Yates's correction of half a vote: five wins in five are no proof, as the exact sign test agrees.
            corrected = np.maximum(step - own.by_model / 2, 0)
            p[pair], z_score[pair] = own.p_values(corrected).item(), (step / own.deviation).item()
            retests[pair] = corrected, own
    adjusted = p.copy()
    adjusted[testable] = false_discovery_control(p[testable])  # Benjamini and Hochberg (1995).
    # At this level an interval leaves out 0 exactly where the pair is significant (Benjamini and Yekutieli, 2005).
    alpha = ALPHA * max(int((adjusted[testable] < ALPHA).sum()), 1) / int(testable.sum())
    margin = errors.margin(alpha)
    low, high = gap - margin, gap + margin + np.maximum(held, 0)
    for pair, (corrected, own) in retests.items():
        low[pair] = min((corrected - own.margin(alpha)).item(), gap[pair])
    return Differences(better, worse, gap, low, high, p, adjusted, z_score, errors.resampled.freedom + 1)


def _score_test(model: BradleyTerry, better: int, worse: int, clustered: bool) -> tuple[Floats, Errors] | None:
    """Run Rao's score test: return the gap after one Newton step from the fit with the two equal, and its errors.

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
    return step[first] - step[second], uncertainty.of_differences(first, second)
