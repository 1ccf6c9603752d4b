"""Read tables of scores, and summarise each agent's mean scores and robustness."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np
import pandas as pd

from blockjudge.rating.labels import (
    BLANK,
    Floats,
    Ints,
    Labels,
    Mask,
    TypedTable,
    aligned,
    group_means,
    nested_shares,
    number_groups,
    representatives,
    typed_column,
)
from blockjudge.rating.measurement import ALPHA, Measurement, Observations
from blockjudge.rating.votes import CRITERION, FORFEIT, RATER, TASK, parse_cells, read_criteria, read_raters
from blockjudge.records import CRITERIA, OVERALL, TOP_SCORE, BlockjudgeError
from blockjudge.tables import Column, locate, name_columns

ROBUSTNESS = "robustness"
_WORST_SHARE = 0.25
# Jeffreys' prior: half a task at either end stands for the failures and successes that have not happened yet.
_UNSEEN = 0.5
# The ends of the interval are then good to about a twentieth of a standard error.
_DRAWS = 4000
# More tasks than this are merged with their neighbours in score, which spares memory and moves nothing that shows.
_MAX_WEIGHTED = 400
SCORE_COLUMNS = (
    Column("agent", ("model", "system", "agent_name", "model_name")),
    Column("score", ("rating", "value", "grade")),
    replace(TASK, required=True),
    RATER,
    CRITERION,
    FORFEIT,
    *(Column(name, required=False) for name in ("sample", "digest", "scale_min", "scale_max", "sampling_weight")),
)


@dataclass(frozen=True)
class Scores:
    """A table of scores as arrays, a row for each score."""

    agent: Labels
    task: Labels
    sample: Labels
    digest: Labels
    rater: Labels
    criterion: Labels
    value: Floats
    forfeit: Mask
    scaled: Mask  # Whether the value is known to be on the scale of 0 to 10.
    sampling_weight: Floats

    @classmethod
    def from_table(cls, table: TypedTable, scale: tuple[float, float] | None = None) -> "Scores":
        """Take a table that has our own column names and types, such as a study's. See `read_scores` for any other.

        Rows without a score are left out. Given a `scale` or a scale_max column, scores are put on 0 to 10.
        """
        value, rows = np.asarray(table["score"], float), len(table["score"])
        ends = [typed_column(table, end, rows, np.nan) for end in ("scale_min", "scale_max")]
        low, high = (np.full(rows, end) for end in scale) if scale else (np.nan_to_num(ends[0]), ends[1])
        scaled, forfeit = ~np.isnan(high), typed_column(table, "forfeit", rows, False)
        if (faulty := (value < low) & scaled | (value > high) | (high <= low)).any():
            row = faulty.argmax()
            raise BlockjudgeError(
                f"{locate(table['agent'], faulty)}: the score {value[row]:g} is not on a scale from {low[row]:g} up to "
                f"{high[row]:g}. Correct the score or the scale."
            )
        return cls(
            agent=Labels.read(table["agent"], rows, blanks=False),
            task=Labels.read(table["task"], rows, blanks=False),
            sample=Labels.read(table.get("sample"), rows),
            digest=Labels.read(table.get("digest"), rows),
            rater=read_raters(table.get("rater"), forfeit),
            criterion=read_criteria(table.get("criterion"), rows),
            value=np.where(scaled, (value - low) * (TOP_SCORE / (high - low)), value),
            forfeit=forfeit,
            scaled=scaled,
            sampling_weight=typed_column(table, "sampling_weight", rows, 1.0),
        )[~np.isnan(value)]

    def __len__(self) -> int:
        return len(self.value)

    def __getitem__(self, rows: Mask | Ints) -> "Scores":
        return Scores(**{field.name: getattr(self, field.name)[rows] for field in fields(self)})

    def averaged(self, *keys: Labels) -> "Scores":
        """Return the mean score for each build and each combination of the `keys`."""
        groups = number_groups(*(column.codes for column in (self.agent, self.task, self.sample, *keys)))
        return replace(self[representatives(groups)], value=group_means(groups, self.value))

    def builds(self) -> Ints:
        """Number the builds of each task. Agents or samples may share one, and with it a named rater's score."""
        unknown = (self.digest.codes == BLANK) | (self.rater.codes == BLANK)
        names = (np.where(unknown, column.codes, BLANK) for column in (self.agent, self.sample))
        return number_groups(self.task.codes, *names, np.where(unknown, BLANK, self.digest.codes))

    def shares(self) -> Floats:
        """Return each row's weight: 1 for an agent's task, split evenly among samples, then raters, then repeats."""
        task = number_groups(self.agent.codes, self.task.codes)
        build = number_groups(task, self.sample.codes)
        return nested_shares(task, build, number_groups(build, self.rater.codes))

    def with_overall(self, criteria: Sequence[str] | None = None) -> "Scores":
        """Add each overall score that a rater left out, as their mean of the `criteria` (by default, of all)."""
        parts = self.averaged(self.rater, self.criterion)
        opinion = number_groups(parts.agent.codes, parts.task.codes, parts.sample.codes, parts.rater.codes)
        lacking = (np.bincount(opinion, parts.criterion.equals(OVERALL)) == 0)[opinion]
        parts = parts[lacking & (parts.criterion.among(criteria or parts.criterion.names).codes != BLANK)]
        means = parts.averaged(parts.rater)
        means = replace(means, criterion=Labels(np.zeros(len(means), np.intp), (OVERALL,)))
        columns = (_stacked(getattr(self, field.name), getattr(means, field.name)) for field in fields(self))
        return Scores(*columns) if len(means) else self


def _stacked(first: Any, second: Any) -> Any:
    if not isinstance(first, Labels):
        return np.r_[first, second]
    first, second = aligned(first, second)
    return Labels(np.r_[first.codes, second.codes], first.names)


def read_scores(
    table: pd.DataFrame | Scores, columns: Mapping[str, str] | None = None, scale: tuple[float, float] | None = None
) -> Scores:
    """Parse a user's table. `columns` gives its own header for any column whose spelling is not known."""
    if isinstance(table, pd.DataFrame):
        cells = name_columns(table, SCORE_COLUMNS, columns)
        return Scores.from_table(cells | parse_cells(cells, "score", "scale_min", "scale_max"), scale)
    if scale:
        raise BlockjudgeError("These scores have been read already. Give their scale to Scores.from_table.")
    return table


def in_reading_order(criteria: tuple[str, ...]) -> list[str]:
    """Sort criteria: the paper's, then any others, then the overall one."""
    return sorted(criteria, key=lambda name: (name == OVERALL, (*CRITERIA, name).index(name), name))


def summarise_scores(scores: pd.DataFrame | Scores, *, columns: Mapping[str, str] | None = None) -> pd.DataFrame:
    """Return agent, criterion, mean, low and high: each criterion, then "overall" and "robustness".

    Tasks weigh the same. An undefined figure has no row, and an undefined interval is NaN.
    """
    given = read_scores(scores, columns).with_overall()
    on_our_scale = ((given.value >= 0) & (given.value <= TOP_SCORE)).all()
    limits = (0.0, TOP_SCORE) if on_our_scale else (-np.inf, np.inf)
    rows = []
    for agent in given.agent.names:
        own = given[given.agent.equals(agent)]
        found = {name: _mean(own[own.criterion.equals(name)], limits) for name in in_reading_order(own.criterion.names)}
        found[ROBUSTNESS] = _robustness(own[own.criterion.equals(OVERALL)])
        rows += [(agent, name, one.value, one.low, one.high) for name, one in found.items() if one.value is not None]
    types = {"agent": str, "criterion": str, "mean": float, "low": float, "high": float}
    return pd.DataFrame(rows, columns=list(types)).astype(types)


def _mean(scores: Scores, limits: tuple[float, float]) -> Measurement:
    observed = Observations(scores.task.codes, scores.rater.codes, item=scores.task.codes)
    return observed.mean(scores.value, scores.shares() * scores.sampling_weight, limits)


def _robustness(scores: Scores) -> Measurement:
    """Estimate robustness by a Bayesian bootstrap (Rubin, 1981): the jackknife fails on a worst quarter of forfeits."""
    if len(scores.task.names) < 2 or scores.value.min() < 0:
        return Measurement.undefined("it needs two tasks, and scores of 0 or more")
    share = scores.shares() * scores.sampling_weight
    weight = np.bincount(scores.task.codes, share)
    by_task = np.bincount(scores.task.codes, share * scores.value) / weight
    order = np.argsort(by_task)
    by_task, weight = by_task[order], weight[order] / weight.max()
    value = float(_worst_to_mean(by_task, weight / weight.sum()))
    if not by_task.any():
        return Measurement(value, reason="every task scored 0")
    group = number_groups(np.arange(len(by_task)) * _MAX_WEIGHTED // len(by_task))
    weights = np.random.default_rng(0).dirichlet(np.r_[_UNSEEN, np.bincount(group, weight), _UNSEEN], _DRAWS)
    draws = _worst_to_mean(np.r_[0, group_means(group, by_task), by_task[-1]], weights)
    low, high = np.quantile(draws, [ALPHA / 2, 1 - ALPHA / 2]).tolist()
    return Measurement(value, min(low, value), max(high, value))


def _worst_to_mean(ascending: Floats, weights: Floats) -> Floats:
    """Return robustness for each row of `weights`, which sum to 1. The worst quarter's border score counts in part."""
    worst = np.diff(np.minimum(weights.cumsum(axis=-1), _WORST_SHARE), prepend=0) @ ascending / _WORST_SHARE
    mean = weights @ ascending
    return np.asarray(np.minimum(TOP_SCORE * worst / np.where(mean > 0, mean, np.inf), TOP_SCORE))
