"""Refitting the model to reweighted clusters of votes: the jackknife and the bootstrap."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from blockjudge.rating.labels import Floats, Ints, number_groups, number_values
from blockjudge.rating.model import BradleyTerry
from blockjudge.rating.sampling import cluster_sums, degrees_of_freedom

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


@dataclass(frozen=True)
class Clusters:
    """A fitted model's votes in clusters, to be counted more or less often than they occurred."""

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
        """How each cluster pulls on each parameter."""
        tally, chances = self.model.tally, self.model.chances(self.fitted)
        surprises = self._sums(tally.wins - tally.games * chances[self.model.cell])
        return sparse.csr_array(surprises @ self.model.design)

    def freedom(self) -> Floats:
        """For each parameter."""
        involved = self.games @ abs(self.model.design.copy())  # abs would merge the original's entries.
        return degrees_of_freedom(involved.data, involved.indices, involved.shape[1])

    def linear_covariance(self) -> Floats:
        """The jackknife to first order: the cluster sandwich."""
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
        """A column of parameters for each round. Cluster k stands for `sizes[k]` equal ones, drawn separately."""
        random = np.random.default_rng(seed)
        draws = (redraw(sizes, len(batch), random).T for batch in _batches(rounds, max(self.games.shape)))
        return np.hstack([self.refit(np.ascontiguousarray(drawn) / sizes[:, None] - 1) for drawn in draws])

    @cached_property
    def _games_by_cell(self) -> "NDArray[np.float32] | sparse.csc_array":
        """Dense where most clusters have most cells, since a dense product is then ten times as fast."""
        (clusters, cells), games = self.games.shape, self.games.T.astype(np.float32)
        return np.asarray(games.toarray()) if games.nnz * 10 > clusters * cells else sparse.csc_array(games)

    @cached_property
    def _expected_points(self) -> sparse.csc_array:
        """Turns the games in each cell into the points that the full fit expects of them."""
        return sparse.csc_array(self.model.transposed @ sparse.diags_array(self.model.chances(self.fitted)))

    def refit(self, changes: Floats) -> Floats:
        """The parameters when each cluster counts 1 + `changes` times; a column for each column of those.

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
    """A row for each round: how many of each kind come up when all are drawn again, with replacement.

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
    """Equal votes as one cluster, and how many each holds. Drawing counts of kinds is far quicker than of votes."""
    tally = model.tally
    kind = number_groups(model.cell, number_values(tally.wins), number_values(tally.games))
    return kind, np.bincount(kind)
