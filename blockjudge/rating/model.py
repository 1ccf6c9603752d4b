"""The Bradley-Terry model (Bradley and Terry, 1952), fitted by Newton's method. Strengths are in logits."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy import sparse

from blockjudge.rating.labels import Floats, Ints, Mask, number_groups, number_values, representatives

# Virtual ties for each pair that met.
PRIOR = 0.5
# Far finer than anyone reads a rating: a millionth of a point.
_PRECISION = 1e-8
# A finite fit takes a dozen steps or so. An infinite one moves on by about a logit a step.
_MAX_STEPS = 50
_INFINITE_LOGITS = 60.0
# Keeps the equations solvable where resampling has left an agent without votes.
_JITTER = 1e-12


@dataclass(frozen=True)
class Tally:
    """Weighted results, a row for each vote. `terms` has a column for each effect besides the agents' strengths."""

    a: Ints
    b: Ints
    wins: Floats
    games: Floats
    noise: Floats  # The variance of `wins`, as a multiple of one vote's.
    task: Ints
    rater: Ints
    terms: Floats


@dataclass(frozen=True)
class BradleyTerry:
    """The model, with equivalent votes summed into cells. Its parameters are the strengths, then the effects.

    They are free to move wherever `constraints @ parameters == targets` still holds.
    """

    tally: Tally  # With the lower-numbered agent as `a`.
    cell: Ints  # Of each row of the tally.
    design: sparse.csr_array  # Turns parameters into each cell's log odds.
    virtual: Floats  # The prior's ties in each cell.
    constraints: Floats
    targets: Floats
    agents: int

    @classmethod
    def of(cls, tally: Tally, agents: int, prior: float, anchors: dict[int, float] | None = None) -> "BradleyTerry":
        """Build the model, with `prior` virtual ties for each pair that met. With no `anchors`, strengths sum to 0."""
        tally = _lower_first(tally)
        pair = number_groups(tally.a, tally.b)
        met, effects = representatives(pair), tally.terms.shape[1]
        first, second, terms = tally.a[met], tally.b[met], np.zeros((len(met), effects))
        cell, virtual = pair, np.full(len(met), prior)
        if effects:  # The votes need cells of their own, and each effect gets a virtual tie to keep it finite.
            kind = number_groups(pair, *map(number_values, tally.terms.T))
            rows, nobody = representatives(kind), np.zeros(effects, np.intp)
            first, second = np.r_[first, nobody, tally.a[rows]], np.r_[second, nobody, tally.b[rows]]
            terms = np.r_[terms, np.eye(effects), tally.terms[rows]]
            cell, virtual = kind + len(met) + effects, np.r_[virtual, np.full(effects, prior), np.zeros(len(rows))]
        identity = np.eye(agents, agents + effects)
        constraints = identity[list(anchors)] if anchors else identity.sum(axis=0, keepdims=True)
        targets = np.array(list(anchors.values()) if anchors else [0.0])
        return cls(tally, cell, _design(first, second, terms, agents), virtual, constraints, targets, agents)

    def with_equal(self, first: int, second: int) -> "BradleyTerry":
        """Return the model constrained so that these two agents are equally strong."""
        difference = np.zeros(self.design.shape[1])
        difference[[first, second]] = 1, -1
        return replace(self, constraints=np.vstack([self.constraints, difference]), targets=np.r_[self.targets, 0])

    def per_cell(self, values: Floats) -> Floats:
        return np.asarray(np.bincount(self.cell, values, len(self.virtual)), float)

    @cached_property
    def wins(self) -> Floats:
        return self.per_cell(self.tally.wins) + self.virtual / 2

    @cached_property
    def games(self) -> Floats:
        return self.per_cell(self.tally.games) + self.virtual

    @cached_property
    def directions(self) -> Floats:
        """Return a basis of the constraints' null space: the directions in which the parameters may move."""
        return np.linalg.qr(self.constraints.T, mode="complete").Q[:, len(self.constraints) :]

    @cached_property
    def transposed(self) -> sparse.csc_array:
        return self.design.T

    @cached_property
    def _products(self) -> sparse.csc_array:
        """Return the matrix that maps cell weights to the flattened weighted sum of the design's outer products."""
        cells, size = self.design.shape
        places, values = self.design.indices.reshape(cells, -1), self.design.data.reshape(cells, -1)
        rows, products = places[:, :, None] * size + places[:, None, :], values[:, :, None] * values[:, None, :]
        starts = np.arange(cells + 1) * places.shape[1] ** 2
        return sparse.csc_array((products.ravel(), rows.ravel(), starts), shape=(size * size, cells))

    def curvature(self, weights: Floats) -> Floats:
        """Return the information matrix for these cell weights; one for each column if there are several."""
        size = self.design.shape[1]
        return np.asarray(self._products @ weights).T.reshape(*weights.shape[1:], size, size)

    def chances(self, parameters: Floats) -> Floats:
        """Return the probability that each cell's first agent wins. In place, this is thrice as fast as `expit`."""
        odds_against: Floats = self.design @ -parameters
        with np.errstate(over="ignore"):
            np.exp(odds_against, out=odds_against)
        odds_against += 1
        return np.reciprocal(odds_against, out=odds_against)

    def inverse_information(self, parameters: Floats) -> Floats:
        chances, free = self.chances(parameters), self.directions
        information = free.T @ self.curvature(self.games * chances * (1 - chances)) @ free
        return free @ np.linalg.inv(information + _JITTER * np.eye(len(information))) @ free.T

    def fit(self) -> Floats | None:
        """Return the maximum-likelihood parameters, or None if they are infinite."""
        start = np.linalg.lstsq(self.constraints, self.targets)[0]
        if len(self.targets) > 1 or self.targets[0]:  # Agents that are free start among the anchors.
            free = np.flatnonzero(~self.constraints[:, : self.agents].any(axis=0))
            start[free] = self.targets.mean()
        fitted, finite = self.solve((self.transposed @ self.wins)[:, None], self.games[:, None], start[:, None])
        return fitted[:, 0] if finite[0] else None

    def finite_fit(self) -> Floats:
        """Fit a model that has a prior, and so cannot be infinite."""
        fitted = self.fit()
        assert fitted is not None, "virtual ties keep every strength finite"
        return fitted

    def solve(self, points: Floats, games: Floats, start: Floats, precision: float = _PRECISION) -> tuple[Floats, Mask]:
        """Run many fits at once, a column each, and say which are finite. `points` is `design.T @ wins`."""
        parameters, free = start.copy(), self.directions
        finite, moving = np.zeros(start.shape[1], bool), np.arange(start.shape[1])
        for _ in range(_MAX_STEPS):
            chances = self.chances(parameters[:, moving])
            expected = games[:, moving] * chances
            gradient = free.T @ (points[:, moving] - self.transposed @ expected)
            information = free.T @ self.curvature(expected * (1 - chances)) @ free + _JITTER * np.eye(free.shape[1])
            step = free @ np.linalg.solve(information, gradient.T[:, :, None])[:, :, 0].T
            # Shortened thus, a step is sure to gain likelihood (Bach, 2010), so no line search is needed.
            reach = np.abs(self.design @ step).max(axis=0) + _JITTER
            parameters[:, moving] += step * (np.log1p(reach) / reach)
            finite[moving] = reach < precision
            in_range = np.abs(self.design @ parameters[:, moving]).max(axis=0) < _INFINITE_LOGITS
            if not (moving := moving[(reach >= precision) & in_range]).size:
                break
        return parameters, finite


def _lower_first(tally: Tally) -> Tally:
    swapped = tally.a > tally.b
    return replace(
        tally,
        a=np.minimum(tally.a, tally.b),
        b=np.maximum(tally.a, tally.b),
        wins=np.where(swapped, tally.games - tally.wins, tally.wins),
        terms=np.where(swapped[:, None], -tally.terms, tally.terms),
    )


def _design(first: Ints, second: Ints, terms: Floats, agents: int) -> sparse.csr_array:
    """Build the design matrix. Every row stores as many entries, zeros included, which `_products` relies on."""
    cells, effects = terms.shape
    sign = (first != second).astype(float)
    places = np.column_stack([first, second, np.broadcast_to(agents + np.arange(effects), terms.shape)])
    values = np.column_stack([sign, -sign, terms])
    starts = np.arange(cells + 1) * (2 + effects)
    return sparse.csr_array((values.ravel(), places.ravel(), starts), shape=(cells, agents + effects))
