"""Inter-rater reliability, where any rater may have rated any of the items."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from scipy import sparse

from blockjudge.rating.labels import (
    BLANK,
    Floats,
    Ints,
    Labels,
    group_means,
    number_groups,
    number_values,
    representatives,
)
from blockjudge.rating.measurement import Measurement, Observations, cluster_sums
from blockjudge.tables import Column, name_columns, read_numbers

NO_OVERLAP = "no item was rated by two people"
ONE_ITEM = "only one item was rated by two people"
NO_VARIATION = "all ratings are the same"
_LIMITS = (-1.0, 1.0)
# Ratings with more distinct values than this are no categories, and the ratio metric needs every pair of them.
_MAX_VALUES = 1000


@dataclass(frozen=True)
class Reliability:
    """Krippendorff's alpha by level of measurement, Fleiss' kappa, and Shrout and Fleiss' six ICCs.

    ICC 1 has other raters for each item, 2 counts a rater's harshness against agreement, and 3 does not.
    The forms with k are those of an item's mean rating.
    """

    alpha_nominal: Measurement
    alpha_ordinal: Measurement
    alpha_interval: Measurement
    alpha_ratio: Measurement
    fleiss: Measurement
    icc_1: Measurement
    icc_2: Measurement
    icc_3: Measurement
    icc_1k: Measurement
    icc_2k: Measurement
    icc_3k: Measurement


def among_raters(ratings: pd.DataFrame) -> Reliability:
    """Measure reliability from a row a rating: item, value (a number, or a numeric category), [rater, task]."""
    columns = (Column("item"), Column("value"), Column("rater", required=False), Column("task", required=False))
    cells = name_columns(ratings, columns)
    values = read_numbers(cells["value"])
    item, rater, task = (
        Labels.read(cells.get(name), len(values), blanks=name != "item") for name in ("item", "rater", "task")
    )
    given = ~np.isnan(values)
    return RatedItems.of(item.codes[given], rater.codes[given], task.codes[given], values[given]).reliability()


def opinions(item: Ints, rater: Ints) -> Ints:
    """Number each rater on each item, so that repeated votes are one opinion. Unnamed raters are all different."""
    return number_groups(item, rater, np.where(rater == BLANK, np.arange(len(item)), BLANK))


@dataclass(frozen=True)
class RatedItems:
    """The ratings of items that have several raters, with a row for each rater and item."""

    item: Ints
    rater: Ints
    task: Ints
    value: Floats

    @classmethod
    def of(cls, item: Ints, rater: Ints, task: Ints, value: Floats) -> "RatedItems":
        opinion = opinions(item, rater)
        rows, means = representatives(opinion), group_means(opinion, value)
        shared = np.bincount(item[rows])[item[rows]] > 1
        rows = rows[shared]
        return cls(number_groups(item[rows]), rater[rows], task[rows], means[shared])

    @cached_property
    def sizes(self) -> Floats:
        return np.bincount(self.item).astype(float)

    @cached_property
    def items(self) -> Observations:
        return Observations(self.task[representatives(self.item)])

    @property
    def why_undefined(self) -> str | None:
        """Say why chance agreement is unknown, if it is. On one item, alpha is always 0 and a correlation -1."""
        return {0: NO_OVERLAP, 1: ONE_ITEM}.get(len(self.sizes))

    def reliability(self) -> Reliability:
        if self.why_undefined or not np.ptp(self.value):
            return Reliability(*[Measurement.undefined(self.why_undefined or NO_VARIATION)] * 11)
        level = number_values(self.value)
        nominal = fleiss = ratio = Measurement.undefined(f"the ratings have more than {_MAX_VALUES:,} distinct values")
        if level.max() < _MAX_VALUES:
            counts = cluster_sums(self.item, level, np.ones(len(level)), int(level.max()) + 1)
            nominal, fleiss = self.nominal(self.agreeing(counts), counts, np.zeros(len(self.sizes)))
            ratio = self._alpha_ratio(counts)
        tallies = np.bincount(level)
        midranks = (np.cumsum(tallies) - tallies / 2)[level]  # The ordinal metric is the distance between these.
        alphas = nominal, self._alpha_interval(midranks), self._alpha_interval(self.value), ratio
        return Reliability(*alphas, fleiss, *(self._icc(form, mean) for mean in (False, True) for form in (1, 2, 3)))

    def agreeing(self, counts: sparse.csr_array) -> Floats:
        """Return, for each item, the share of its pairs of raters that chose the same category."""
        return np.asarray((counts.power(2).sum(axis=1) - self.sizes) / (self.sizes * (self.sizes - 1)))

    def nominal(self, agreeing: Floats, counts: sparse.csr_array, opposed: Floats) -> tuple[Measurement, Measurement]:
        """Return Krippendorff's alpha and Fleiss' kappa, from each item's share of agreeing pairs and category counts.

        `opposed` is the share of an item's pairs of raters that saw it from opposite sides. They agree by chance
        when one chooses the first category and the other the last.
        """
        if self.why_undefined:
            return Measurement.undefined(self.why_undefined), Measurement.undefined(self.why_undefined)

        def by_chance(sums: Floats) -> Floats:
            opposite, shares = sums[4] / sums[0], sums[5:] / sums[0]
            return np.asarray((1 - opposite) * (shares**2).sum(axis=0) + opposite * (shares * shares[::-1]).sum(axis=0))

        def alpha(sums: Floats) -> Floats:
            return np.asarray(1 - (sums[0] - 1) / sums[0] * (1 - sums[1] / sums[0]) / (1 - by_chance(sums)))

        def fleiss(sums: Floats) -> Floats:
            return np.asarray(1 - (1 - sums[3] / sums[2]) / (1 - by_chance(sums)))

        totals = np.column_stack(
            [self.sizes, self.sizes * agreeing, np.ones(len(agreeing)), agreeing, self.sizes * opposed]
        )
        features = sparse.hstack([sparse.csr_array(totals), counts], format="csr")
        return (
            self.items.estimate(alpha, features, NO_VARIATION, _LIMITS),
            self.items.estimate(fleiss, features, NO_VARIATION, _LIMITS),
        )

    def _moments(self, values: Floats) -> tuple[Floats, Floats]:
        """Return each item's sum and sum of squares, about the grand mean so that large values lose no precision."""
        centred = values - values.mean()
        return np.bincount(self.item, centred).astype(float), np.bincount(self.item, centred**2).astype(float)

    def _alpha_interval(self, values: Floats) -> Measurement:
        def alpha(sums: Floats) -> Floats:
            count, total, squares, within = sums
            return np.asarray(1 - (count - 1) * within / (count * squares - total**2))

        total, squares = self._moments(values)
        within = (self.sizes * squares - total**2) / (self.sizes - 1)
        return self.items.estimate(alpha, np.column_stack([self.sizes, total, squares, within]), NO_VARIATION, _LIMITS)

    def _alpha_ratio(self, counts: sparse.csr_array) -> Measurement:
        levels = np.unique(self.value)
        if levels[0] < 0:
            return Measurement.undefined("it needs ratings of 0 or more")
        sums = levels[:, None] + levels
        distances = ((levels[:, None] - levels) / np.where(sums > 0, sums, 1)) ** 2
        together = (counts.T @ sparse.diags_array(1 / (self.sizes - 1)) @ counts).toarray()
        totals = counts.sum(axis=0)
        alpha = 1 - (totals.sum() - 1) * (together * distances).sum() / (totals @ distances @ totals)
        return Measurement(float(alpha), reason="no interval is computed at this level")

    def _icc(self, form: int, of_mean: bool) -> Measurement:
        """Return an ICC by Henderson's first method (1953), which is the usual ANOVA on a full table."""
        if form > 1 and (self.rater.min() == BLANK or np.bincount(self.rater).max() < 2):
            return Measurement.undefined("it needs named raters who rated several items")

        def icc(sums: Floats) -> Floats:
            items, others = _one_way(sums) if form == 1 else _two_way(sums, harshness_counts=form == 2)
            denominator = items + others / (sums[1] / sums[0] if of_mean else 1)
            return np.where(denominator > 0, items / denominator, np.nan)

        features = self._item_features if form == 1 else self._rater_features
        return self.items.estimate(icc, features, "these ratings cannot tell items from raters", (-np.inf, 1.0))

    @cached_property
    def _item_features(self) -> Floats:
        total, squares = self._moments(self.value)
        return np.column_stack([np.ones(len(total)), self.sizes, self.sizes**2, total, squares, total**2 / self.sizes])

    @cached_property
    def _rater_features(self) -> sparse.csr_array:
        """Return the items' features, followed by each rater's count and then each rater's sum."""
        rater = number_groups(self.rater)
        parts = [
            cluster_sums(self.item, rater, one, int(rater.max()) + 1)
            for one in (np.ones(len(rater)), self.value - self.value.mean())
        ]
        return sparse.hstack([sparse.csr_array(self._item_features), *parts], format="csr")


def _one_way(sums: Floats) -> tuple[Floats, Floats]:
    """Return the variance between items, and the residual variance."""
    items, count, squared_sizes, total, squares, by_item = sums[:6]
    within = (squares - by_item) / (count - items)
    return (by_item - total**2 / count - (items - 1) * within) / (count - squared_sizes / count), within


def _two_way(sums: Floats, harshness_counts: bool) -> tuple[Floats, Floats]:
    """Return the variance between items, and the residual variance with or without that between raters."""
    items, count, squared_sizes, total, squares, by_item = sums[:6]
    loads, totals = np.split(sums[6:], 2)
    raters, by_rater = (loads > 0).sum(axis=0), (totals**2 / np.maximum(loads, 1)).sum(axis=0)
    # Ratings of one item differ by rater and noise; ratings by one rater, by item and noise.
    same_item, same_rater = (squares - by_item) / (count - items), (squares - by_rater) / (count - raters)
    item_pairs, rater_pairs = count - squared_sizes / count, count - (loads**2).sum(axis=0) / count
    noise = (item_pairs * same_rater + rater_pairs * same_item - (squares - total**2 / count)) / (
        item_pairs + rater_pairs - count + 1
    )
    return same_rater - noise, same_item if harshness_counts else noise
