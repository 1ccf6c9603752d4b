"""Estimate the errors of ratings (by the model, the jackknife or the bootstrap), and test their differences."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import sparse, special

from blockjudge.rating.graph import bridges
from blockjudge.rating.labels import BLANK, Floats, Ints, number_groups, number_values
from blockjudge.rating.measurement import (
    ALPHA,
    NEGLIGIBLE,
    Variance,
    cluster_sums,
    crossed_clusters,
    degrees_of_freedom,
    has_several,
    two_way,
)
from blockjudge.rating.model import BradleyTerry

# Refits go in batches of about this many numbers: enough for a quick matrix product, and little memory.
_BATCH = 2_000_000
# Past this many clusters times cells, one cluster moves the fit so little that the first Newton step is the refit.
_MAX_REFITTED = 20_000_000
# A refit is done when its last step was this share of its whole move. What then remains is far smaller again.
_SETTLED = 0.03
_CHEAP_STEPS = 6
_PRECISION = 1e-3
_MANY_KINDS = 1000  # With fewer, a loop over the rounds costs more than it saves.
_SHORT = 4  # Standard deviations. One round in 30,000 overshoots even so, and is drawn wholly one by one.

POWER = 0.8
# From here on (73% of votes won) the logit scale bends enough to mislead a test by standard errors.
_LOPSIDED_LOGITS = 1.0
# Each lopsided pair that is not clear already costs a fit. Boards with more agents than this go without.
_MAX_RETESTED_AGENTS = 20
_CLEAR_P = 1e-4


@dataclass(frozen=True)
class ClusterCovariance:
    """The covariance of the parameters over tasks, or over raters."""

    covariance: Floats
    freedom: Floats  # For each parameter.
    bridges: tuple[int, ...] = ()  # The clusters that alone connect some agents.


@dataclass(frozen=True)
class Errors:
    """The variances of some estimates, by the model (independent votes) and by resampling. The larger one is used."""

    by_model: Floats
    resampled: Variance

    def margin(self, alpha: float = ALPHA) -> Floats:
        return np.maximum(special.ndtri(1 - alpha / 2) * np.sqrt(self.by_model), self.resampled.margin(alpha))

    @property
    def deviation(self) -> Floats:
        return np.sqrt(np.maximum(self.by_model, self.resampled.value))

    def p_values(self, estimates: Floats) -> Floats:
        """Return two-sided p-values against 0. One is below `alpha` exactly when its estimate is beyond the margin."""
        below = -np.abs(estimates)
        by_model = special.ndtr(below / np.sqrt(self.by_model))
        resampled = special.stdtr(self.resampled.freedom, below / np.sqrt(self.resampled.value))
        return np.asarray(2 * np.maximum(by_model, resampled))


@dataclass(frozen=True)
class Uncertainty:
    inverse: Floats  # The inverse information.
    by_model: Floats
    task: ClusterCovariance | None = None
    rater: ClusterCovariance | None = None
    overlap: Floats | None = None

    @classmethod
    def of_model(cls, model: BradleyTerry, fitted: Floats) -> "Uncertainty":
        inverse, chances = model.inverse_information(fitted), model.chances(fitted)
        noise = (model.per_cell(model.tally.noise) + model.virtual) * chances * (1 - chances)
        return cls(inverse, inverse @ model.curvature(noise) @ inverse)

    @classmethod
    def by_jackknife(cls, model: BradleyTerry, fitted: Floats, *, linear: bool = False) -> "Uncertainty":
        """Run the jackknife over tasks and over raters, wherever there are several."""
        own, tally = cls.of_model(model, fitted), model.tally

        def over(cluster: Ints) -> ClusterCovariance | None:
            if not has_several(cluster):
                return None
            links = bridges(model, cluster)  # These votes are never left out.
            linking, rest = tuple(np.unique(cluster[links]).tolist()), np.where(links, BLANK, cluster)
            if not has_several(rest):
                return ClusterCovariance(np.zeros_like(own.inverse), np.full(len(fitted), np.inf), linking)
            clusters = Resampler(model, fitted, own.inverse, rest)
            covariance = clusters.linear_covariance() if linear else clusters.jackknife_covariance()
            return ClusterCovariance(covariance, clusters.freedom(), linking)

        task, rater, overlap = over(tally.task), over(tally.rater), None
        if task and rater:
            overlap = Resampler(
                model, fitted, own.inverse, crossed_clusters(tally.task, tally.rater)
            ).linear_covariance()
        return replace(own, task=task, rater=rater, overlap=overlap)

    def of_parameters(self) -> Errors:
        return self._errors(np.diagonal, lambda freedom: freedom)

    def of_differences(self, first: Ints, second: Ints) -> Errors:
        return self._errors(
            lambda covariance: covariance[first, first] + covariance[second, second] - 2 * covariance[first, second],
            lambda freedom: np.minimum(freedom[first], freedom[second]),
        )

    def _errors(self, variance_of: Callable[[Floats], Floats], freedom_of: Callable[[Floats], Floats]) -> Errors:
        def positive(covariance: Floats) -> Floats:
            return np.maximum(variance_of(covariance), NEGLIGIBLE)

        by_model = positive(self.by_model)
        parts = [Variance(positive(one.covariance), freedom_of(one.freedom)) for one in (self.task, self.rater) if one]
        if self.overlap is not None:
            return Errors(by_model, two_way(parts[0], parts[1], positive(self.overlap)))
        return Errors(by_model, parts[0] if parts else Variance(by_model, np.full_like(by_model, np.inf)))


@dataclass(frozen=True)
class Resampler:
    """Refits a model with its clusters of votes counted more or less often than they occurred."""

    model: BradleyTerry
    fitted: Floats
    inverse: Floats  # The inverse information at `fitted`.
    cluster: Ints  # Of each row of the tally.

    def _sums(self, values: Floats) -> sparse.csr_array:
        return cluster_sums(self.cluster, self.model.cell, values, len(self.model.virtual))

    @cached_property
    def games(self) -> sparse.csr_array:
        return self._sums(self.model.tally.games)

    @cached_property
    def present(self) -> Ints:
        return np.flatnonzero(np.bincount(self.cluster + 1, minlength=1)[1:])

    @cached_property
    def gradients(self) -> sparse.csr_array:
        """Return each cluster's gradient of the log likelihood."""
        tally, chances = self.model.tally, self.model.chances(self.fitted)
        residuals = self._sums(tally.wins - tally.games * chances[self.model.cell])
        return sparse.csr_array(residuals @ self.model.design)

    def freedom(self) -> Floats:
        """Return each parameter's degrees of freedom."""
        involved = self.games @ abs(self.model.design.copy())  # abs would merge the original's entries.
        return degrees_of_freedom(involved.data, involved.indices, involved.shape[1])

    def linear_covariance(self) -> Floats:
        """Return the cluster sandwich estimator, which is the jackknife to first order."""
        count, total = len(self.present), self.gradients.sum(axis=0)
        scatter = (self.gradients.T @ self.gradients).toarray() - np.outer(total, total) / count
        return np.asarray(self.inverse @ scatter @ self.inverse * count / max(count - 1, 1))

    def jackknife_covariance(self) -> Floats:
        count = len(self.present)
        if count * max(len(self.model.virtual), count) > _MAX_REFITTED:
            return self.linear_covariance()
        numbers = np.arange(self.games.shape[0])[:, None]
        refits = [
            self.refit(-1.0 * (numbers == self.present[batch])) for batch in _batches(count, max(self.games.shape))
        ]
        return np.cov(np.hstack(refits)) * (count - 1) ** 2 / count

    def bootstrap(self, sizes: Ints, rounds: int, seed: int) -> Floats:
        """Return a column of parameters for each round. Cluster k stands for `sizes[k]` equal ones, drawn apart."""
        random = np.random.default_rng(seed)
        draws = (redraw(sizes, len(batch), random).T for batch in _batches(rounds, max(self.games.shape)))
        return np.hstack([self.refit(np.ascontiguousarray(drawn) / sizes[:, None] - 1) for drawn in draws])

    @cached_property
    def _games_by_cell(self) -> "NDArray[np.float32] | sparse.csc_array":
        """Return the games by cell and cluster: dense if a tenth is filled, as products are then ten times as fast."""
        (clusters, cells), games = self.games.shape, self.games.T.astype(np.float32)
        return np.asarray(games.toarray()) if games.nnz * 10 > clusters * cells else sparse.csc_array(games)

    @cached_property
    def _expected_points(self) -> sparse.csc_array:
        """Return the matrix that maps the games in each cell to the points that the full fit expects of them."""
        return sparse.csc_array(self.model.transposed @ sparse.diags_array(self.model.chances(self.fitted)))

    def refit(self, changes: Floats) -> Floats:
        """Return the parameters when each cluster counts 1 + `changes` times; a column for each column of those.

        Steps with the full fit's curvature are cheap and mostly suffice; the rest get Newton's method. A refit
        that is infinite, as can happen without the prior, keeps its first step.
        """
        model, start = self.model, self.fitted[:, None]
        games = self._games_by_cell @ changes.astype(np.float32) + model.games[:, None]
        pull = self.gradients.T @ changes
        points = pull + self._expected_points @ games
        first = start + self.inverse @ pull
        refits: Floats = first.copy()
        moving = np.arange(changes.shape[1])
        for _ in range(_CHEAP_STEPS):
            expected = model.chances(refits[:, moving])
            expected *= games
            step = self.inverse @ (points[:, moving] - model.transposed @ expected)
            refits[:, moving] += step
            unsettled = np.abs(step).max(axis=0) > _SETTLED * np.abs(refits[:, moving] - start).max(axis=0) + 1e-9
            if not unsettled.any():
                return refits
            moving, games = moving[unsettled], games[:, unsettled]
        for some in _batches(len(moving), self.inverse.size):
            rounds = moving[some]
            exact, finite = model.solve(points[:, rounds], games[:, some], np.tile(start, len(some)), _PRECISION)
            refits[:, rounds] = np.where(finite, exact, first[:, rounds])
        return refits


def redraw(sizes: Ints, rounds: int, random: np.random.Generator) -> Ints:
    """Resample with replacement, and return the count of each kind, a row for each round.

    Poisson counts are multinomial given their sum, and over twice as fast. So with many kinds they are drawn to fall
    a little short, and the rest are drawn one by one.
    """
    total = int(sizes.sum())
    if len(sizes) < max(short := _SHORT * total**0.5, _MANY_KINDS):
        return random.multinomial(total, sizes / total, rounds)
    counts, ends = random.poisson(sizes * (1 - short / total), (rounds, len(sizes))), np.cumsum(sizes)
    for row in counts:
        if row.sum() > total:
            row[:] = 0
        np.add.at(row, np.searchsorted(ends, np.sort(random.integers(total, size=total - row.sum())), "right"), 1)
    return counts


def _batches(count: int, numbers_each: int) -> Iterator[Ints]:
    size = max(_BATCH // numbers_each, 1)
    return (np.arange(start, min(start + size, count)) for start in range(0, count, size))


def kinds_of_vote(model: BradleyTerry) -> tuple[Ints, Ints]:
    """Group equal votes, and return each vote's group and the groups' sizes. Drawing groups is far quicker."""
    tally = model.tally
    kind = number_groups(model.cell, number_values(tally.wins), number_values(tally.games))
    return kind, np.bincount(kind)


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

    def limited_by(self, other: "Differences", places: Ints) -> "Differences":
        """Give each pair the weaker of its two tests. `places` has the number in `other` of each of our agents."""
        size = max(other.better.max(), other.worse.max()) + 1
        rows = np.zeros((size, size), np.intp)
        rows[other.better, other.worse] = rows[other.worse, other.better] = np.arange(len(other.gap))
        row = rows[places[self.better], places[self.worse]]
        same_way = other.better[row] == places[self.better]
        return replace(
            self,
            low=np.minimum(self.low, np.where(same_way, other.low[row], -other.high[row])),
            high=np.maximum(self.high, np.where(same_way, other.high[row], -other.low[row])),
            p=np.maximum(self.p, np.where(same_way, other.p[row], 1)),
            p_adjusted=np.maximum(self.p_adjusted, np.where(same_way, other.p_adjusted[row], 1)),
            z_score=np.minimum(self.z_score, np.where(same_way, other.z_score[row], 0)),
        )

    def unsettled(self) -> "Differences":
        """Return the pairs with none significant, and no forecast."""
        ones = np.ones_like(self.p)
        return replace(self, low=np.minimum(self.low, 0), p=ones, p_adjusted=ones, z_score=np.zeros_like(ones))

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
    lopsided = (gap > _LOPSIDED_LOGITS) & (p > _CLEAR_P) & (model.agents <= _MAX_RETESTED_AGENTS)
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
