"""Sampling error for observations clustered by task and rater, and jackknife intervals for functions of column sums."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import sparse, special

from blockjudge.rating.labels import BLANK, Floats, Ints, number_groups

ALPHA = 0.05
Z = float(special.ndtri(1 - ALPHA / 2))
# A variance below this is rounding error.
NEGLIGIBLE = 1e-20

Statistic = Callable[[Floats], Floats]  # From the sums, down the first axis, to the value; for many samples at once.
# Clusters are merged at random beyond this many sums, which costs the interval nothing that matters.
_MAX_SUMS = 1_000_000
_ANY = (-np.inf, np.inf)
TOO_FEW_TASKS = "too few tasks for an interval"


@dataclass(frozen=True)
class Variance:
    """The variance of one estimate or an array of them, with its degrees of freedom."""

    value: Floats
    freedom: Floats

    def margin(self, alpha: float = ALPHA) -> Floats:
        """Return half the width of the confidence interval at level 1 - `alpha`."""
        return np.asarray(special.stdtrit(self.freedom, 1 - alpha / 2) * np.sqrt(self.value))


def two_way(task: Variance, rater: Variance, overlap: Floats) -> Variance:
    """Combine the variances of crossed tasks and raters (Cameron, Gelbach and Miller, 2011; Satterthwaite, 1946).

    Each of the two includes the `overlap`, the noise of a rater on a task. The larger counts in full and the
    smaller by what it has beyond that, so the sum never falls below either.
    """
    by_task = task.value >= rater.value
    larger = np.maximum(task.value, rater.value)
    excess = np.maximum(np.minimum(task.value, rater.value) - overlap, 0)
    total = np.maximum(larger + excess, NEGLIGIBLE)
    share = excess / total
    freedoms = np.where(by_task, task.freedom, rater.freedom), np.where(by_task, rater.freedom, task.freedom)
    return Variance(total, 1 / np.maximum((1 - share) ** 2 / freedoms[0] + share**2 / freedoms[1], NEGLIGIBLE))


def crossed_clusters(task: Ints, rater: Ints) -> Ints:
    """Return a cluster number for each rater on each task."""
    return np.where(rater == BLANK, BLANK, number_groups(task, rater))


def has_several(cluster: Ints) -> bool:
    known = cluster[cluster != BLANK]
    return bool(known.size and known.min() < known.max())


def cluster_sums(cluster: Ints, column: Ints, values: Floats, columns: int) -> sparse.csr_array:
    """Sum the values by cluster (the rows) and column. Values with no cluster are left out."""
    if cluster.min() == BLANK:
        known = cluster != BLANK
        cluster, column, values = cluster[known], column[known], values[known]
    clusters = cluster.max(initial=0) + 1
    if clusters * columns > 4 * len(values):
        return sparse.csr_array((values, (cluster, column)), shape=(clusters, columns))
    sums = np.bincount(cluster * columns + column, values, clusters * columns)  # Quicker than the sort above.
    places = np.flatnonzero(sums != 0)
    starts = np.searchsorted(places, np.arange(clusters + 1) * columns)
    return sparse.csr_array((sums[places], places % columns, starts), shape=(clusters, columns))


def degrees_of_freedom(sizes: Floats, estimate: Ints, estimates: int) -> Floats:
    """Return each estimate's degrees of freedom, from the sizes of its clusters (Bell and McCaffrey, 2002).

    With equal clusters it is their number less one, and it falls as a few of them dominate.
    """

    def total(values: Floats) -> Floats:
        return np.asarray(np.bincount(estimate, values, estimates), float)

    share = sizes / np.maximum(total(sizes), NEGLIGIBLE)[estimate]
    leverage = share**2 / np.maximum(1 - share, 1e-6)
    spread = total(share**2) + total(leverage) ** 2 - total(leverage**2)
    return np.where(spread > 0, np.maximum(1 / np.maximum(spread, NEGLIGIBLE), 1), np.inf)


@dataclass(frozen=True)
class Measurement:
    """A value and its 95% interval. Where either does not exist it is None, and `reason` says why."""

    value: float | None
    low: float | None = None
    high: float | None = None
    reason: str | None = None

    @classmethod
    def undefined(cls, reason: str) -> "Measurement":
        return cls(None, reason=reason)


@dataclass(frozen=True)
class Observations:
    """The task and rater of each observation. With fewer than two tasks, each `item` is a task of its own."""

    task: Ints
    rater: Ints | None = None
    item: Ints | None = None

    def variance(self, statistic: Statistic, features: "Floats | sparse.csr_array") -> Variance:
        """Return the variance of the statistic, or NaN if unknown. `features` has a row for each observation."""
        items = np.arange(len(self.task)) if self.item is None else self.item
        task = self.task if has_several(self.task) else items
        by_task = _jackknife(statistic, features, task)
        if self.rater is None or not has_several(self.rater):
            return by_task
        by_rater = _jackknife(statistic, features, self.rater)
        if np.isnan(by_rater.value):
            return by_task
        return two_way(by_task, by_rater, _jackknife(statistic, features, crossed_clusters(task, self.rater)).value)

    def estimate(
        self,
        statistic: Statistic,
        features: "Floats | sparse.csr_array",
        undefined: str,
        limits: tuple[float, float] = _ANY,
    ) -> Measurement:
        """Return the statistic with its interval. `undefined` is the reason to give if it does not exist."""
        value = value_of(statistic, features)
        if not np.isfinite(value):
            return Measurement.undefined(undefined)
        return with_interval(value, self.variance(statistic, features), limits)

    def mean(self, values: Floats, weights: Floats | None = None, limits: tuple[float, float] = _ANY) -> Measurement:
        weights = np.ones(len(values)) if weights is None else weights
        return self.estimate(_ratio, np.column_stack([weights * values, weights]), "there are no values", limits)

    def share(self, hits: Floats, trials: Floats, undefined: str) -> Measurement:
        """Return a proportion with Wilson's interval on the effective number of trials (Korn and Graubard, 1998)."""
        if not trials.sum():
            return Measurement.undefined(undefined)
        share = min(float(hits.sum() / trials.sum()), 1.0)
        margin = float(self.variance(_ratio, np.column_stack([hits, trials])).margin())
        count = float(trials.sum())
        if 0 < share < 1 and margin**2 > NEGLIGIBLE:
            count = min(count, share * (1 - share) * (Z / margin) ** 2)
        elif self.item is not None:
            count = min(count, len(np.unique(self.item[trials > 0])))
        centre, reach = count * share + Z**2 / 2, Z * (count * share * (1 - share) + Z**2 / 4) ** 0.5
        low, high = (centre - reach) / (count + Z**2), (centre + reach) / (count + Z**2)
        return Measurement(share, max(min(low, share), 0.0), min(max(high, share), 1.0))


def value_of(statistic: Statistic, features: "Floats | sparse.csr_array") -> float:
    with np.errstate(all="ignore"):
        return float(statistic(np.asarray(features.sum(axis=0), float)[:, None])[0])


def with_interval(value: float, variance: Variance, limits: tuple[float, float]) -> Measurement:
    if not np.isfinite(variance.value):
        return Measurement(value, reason=TOO_FEW_TASKS)
    if variance.value <= NEGLIGIBLE:
        return Measurement(value, reason="every task gave the same result, which leaves no measure of its error")
    margin = float(variance.margin())
    return Measurement(value, min(max(value - margin, limits[0]), value), max(min(value + margin, limits[1]), value))


def indicators(codes: Ints, columns: int) -> sparse.csr_array:
    """One-hot encode the codes, so that column sums count them."""
    return sparse.csr_array((np.ones(len(codes)), codes, np.arange(len(codes) + 1)), shape=(len(codes), columns))


def _ratio(sums: Floats) -> Floats:
    return np.asarray(sums[0] / sums[1])


def _jackknife(statistic: Statistic, features: "Floats | sparse.csr_array", cluster: Ints) -> Variance:
    if not has_several(cluster):
        return Variance(np.array(np.nan), np.array(1.0))
    rows = np.flatnonzero(cluster != BLANK)
    group = number_groups(cluster[rows])
    if group.max() >= (most := max(_MAX_SUMS // features.shape[1], 20)):
        group = np.random.default_rng(0).permutation(group.max() + 1)[group] % most
    sizes = np.bincount(group).astype(float)
    sums = sparse.csr_array((np.ones(len(rows)), (group, rows)), shape=(len(sizes), len(cluster))) @ features
    rest = np.asarray(features.sum(axis=0)) - (sums.toarray() if isinstance(sums, sparse.csr_array) else sums)
    with np.errstate(all="ignore"):
        variance = np.var(statistic(rest.T)) * (len(sizes) - 1)
    return Variance(np.array(variance), degrees_of_freedom(sizes, np.zeros(len(sizes), np.intp), 1)[0])
