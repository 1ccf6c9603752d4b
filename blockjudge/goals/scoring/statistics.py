"""Success rates, their intervals, and the interval and test of a difference.

The tasks are fixed, so what is sampled is worlds. Episodes with one seed share their luck and count as one draw.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import special

from blockjudge.rating.labels import Floats, Ints, Mask, nested_shares, number_groups
from blockjudge.rating.measurement import ALPHA, NEGLIGIBLE, Measurement, Observations

# Agents that agreed in every world so far may yet differ. With so many worlds more, in which they are unrelated, the
# interval of such a pair is no narrower than Clopper and Pearson's for 0 of n.
_UNRELATED_WORLDS = 2
_MIN_WORLDS = 3  # For the interval of a mean. From two, it can run from a millisecond to years.


class RateEstimate(NamedTuple):
    """A proportion, or a difference of two, with its 95% confidence interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Trials:
    """An agent's episodes in one group or several."""

    group: Ints
    task: Ints
    world: Ints  # An episode without a seed has a world to itself.
    success: Mask

    @property
    def weights(self) -> Floats:
        """Each episode's weight. Groups weigh the same, and so do a group's tasks, however often each was played."""
        shares = nested_shares(number_groups(self.group), number_groups(self.task))
        return np.asarray(shares / shares.sum())


def success_rate(trials: Trials) -> RateEstimate:
    """Return the success rate with a Clopper-Pearson interval, generalised to weighted worlds.

    Their lower limit is a quantile of a beta distribution, after one more trial that failed. Here it is one more world
    in which every task failed, and the beta has the mean and variance of the worlds.
    """
    weights, world = trials.weights, number_groups(trials.world)
    weight = np.bincount(world, weights).astype(float)
    rate = np.bincount(world, weights * trials.success) / weight
    value = 1.0 if trials.success.all() else float(weights @ trials.success)
    return RateEstimate(value, _lower_limit(rate, weight), 1 - _lower_limit(1 - rate, weight))


def _lower_limit(rate: Floats, weight: Floats) -> float:
    rate, weight = np.r_[rate, 0], np.r_[weight, weight.max()] / (1 + weight.max())
    if (mean := weight @ rate) ** 2 < NEGLIGIBLE:
        return 0.0
    trials = mean * (1 - mean) / np.sum((weight * (rate - mean)) ** 2)
    return float(special.betaincinv(trials * mean, trials * (1 - mean), ALPHA / 2))


def mean_over(values: Floats, world: Ints) -> Measurement:
    """Return the mean with a jackknife interval: on the log scale, and widened by one extreme, for the long tail."""
    if not len(values) or np.isnan(values).any():
        return Measurement(None)
    mean, features = float(values.mean()), np.column_stack([values, np.ones(len(values))])
    variance = Observations(world, item=world).variance(lambda sums: np.log(sums[0] / sums[1]), features)
    if len(np.unique(world)) < _MIN_WORLDS or not variance.value > NEGLIGIBLE:
        return Measurement(mean)
    factor = float(np.exp(variance.margin()))
    least, most = (float(np.r_[values, extreme].mean()) for extreme in (values.min(), values.max()))
    return Measurement(mean, least / factor, most * factor)


def rate_difference(first: Trials, second: Trials) -> RateEstimate:
    """Return the first rate minus the second, with Newcombe's interval (1998) for correlated rates."""
    one, other, correlation = success_rate(first), success_rate(second), _correlation(first, second)

    def margin(own: float, theirs: float) -> float:
        return float(np.sqrt(own**2 + theirs**2 - 2 * correlation * own * theirs))

    lead = one.value - other.value
    down = margin(one.value - one.low, other.high - other.value)
    up = margin(one.high - one.value, other.value - other.low)
    return RateEstimate(lead, max(lead - down, -1), min(lead + up, 1))


def _correlation(first: Trials, second: Trials) -> float:
    """Estimate the correlation of the two rates from their residuals in shared worlds."""
    worlds = np.union1d(first.world, second.world)
    residuals, spreads = [], []
    for trials in (first, second):
        world, weights = np.searchsorted(worlds, trials.world), trials.weights
        residuals.append(np.bincount(world, weights * (trials.success - weights @ trials.success), len(worlds)))
        spreads.append(np.sum(residuals[-1] ** 2) + _UNRELATED_WORLDS * np.bincount(world, weights).max() ** 2)
    return float(residuals[0] @ residuals[1] / np.sqrt(np.prod(spreads)))


def difference_p(first: Trials, second: Trials) -> float:
    """Return the p-value of a two-sided score test of equal success rates, for agents that played the same tasks.

    With one episode of each agent in each world it is McNemar's test, and without seeds it is a test of two proportions
    within tasks, both with the correction for continuity.
    """
    task, world = number_groups(np.r_[first.task, second.task]), number_groups(np.r_[first.world, second.world])
    success, signed = np.r_[first.success, second.success], np.r_[first.weights, -second.weights]
    count = np.bincount(task)[task]
    pooled = np.bincount(task, success)[task] / count
    lead = np.bincount(world, signed * (success - pooled))  # The first agent's, world by world.
    shared = np.bincount(world, signed > 0) * np.bincount(world, signed < 0) > 0
    lone = np.bincount(world) == 1
    # The pooled rate was fitted to these same episodes, which shrinks what it leaves over, unless it cancels in a pair.
    widening = count / (count - 1)
    widened = np.bincount(world, signed * (success - pooled) * np.sqrt(widening))
    variance = (
        np.sum(lead[shared] ** 2)
        + np.sum(lone[world] * signed**2 * pooled * (1 - pooled) * widening)
        + _unpaired_variance(widened[~shared & ~lone], np.bincount(world, signed)[~shared & ~lone])
    )
    if variance < NEGLIGIBLE:
        return 1.0
    gap = max(abs(lead.sum()) - (first.weights.mean() + second.weights.mean()) / 2, 0)
    # However large their leads, k worlds all favour the same agent once in 2^(k-1) times.
    least = 2.0 ** (1 - int(np.sum(lead**2 > NEGLIGIBLE)))
    return float(min(max(2 * special.ndtr(-gap / np.sqrt(variance)), least), 1))


def _unpaired_variance(lead: Floats, weight: Floats) -> float:
    """An agent with few worlds may have met no bad one, so its worlds vary at least as much as all of them do."""
    return float(max(np.sum(lead**2), np.mean((lead / weight) ** 2) * np.sum(weight**2))) if len(lead) else 0.0
