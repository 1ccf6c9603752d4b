"""Sampling error where observations come in clusters: tasks, and raters across them."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse, special

from blockjudge.rating.labels import BLANK, Floats, Ints, number_groups

ALPHA = 0.05
Z = float(special.ndtri(1 - ALPHA / 2))
# A variance below this is rounding error.
NEGLIGIBLE = 1e-20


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
