"""Correlations: of scores, with intervals on Fisher's scale, and of two leaderboards, with a bootstrap over tasks."""

from collections.abc import Callable

import numpy as np

from blockjudge.rating.graph import DisconnectedError, require_connected
from blockjudge.rating.labels import Floats, Ints, Labels, aligned, number_values
from blockjudge.rating.measurement import (
    ALPHA,
    TOO_FEW_TASKS,
    Measurement,
    Observations,
    Variance,
    cluster_sums,
    indicators,
    value_of,
    with_interval,
)
from blockjudge.rating.model import PRIOR, BradleyTerry
from blockjudge.rating.scores import Scores
from blockjudge.rating.uncertainty import Resampler
from blockjudge.rating.votes import Votes

# The intervals of rank correlations come from a grid with this many steps a side; it holds 0 to 10 in halves exactly.
_GRID = 21
# A perfect correlation is infinite on Fisher's scale.
_ALMOST_ONE = 1 - 1e-9
_ROUNDS = 400
_ROUNDS_AT_ONCE = 20

# From how often each task is drawn, a column a round, to the agents' values in each round.
AgentValues = Callable[[Floats], Floats]


def pearson(x: Floats, y: Floats, observed: Observations) -> Measurement:
    def correlation(sums: Floats) -> Floats:
        mean_x, mean_y, xx, yy, xy = sums[1:] / sums[0]
        return np.asarray((xy - mean_x * mean_y) / np.sqrt((xx - mean_x**2) * (yy - mean_y**2)))

    if reason := _why_undefined(x, y):
        return Measurement.undefined(reason)
    x, y = x - x.mean(), y - y.mean()
    features = np.column_stack([np.ones(len(x)), x, y, x * x, y * y, x * y])
    return _on_fishers_scale(value_of(correlation, features), observed.variance(correlation, features))


def rank_correlations(x: Floats, y: Floats, observed: Observations) -> tuple[Measurement, Measurement]:
    """Return Spearman's rho and Kendall's tau-b."""
    from scipy import stats  # Slow to load.

    if reason := _why_undefined(x, y):
        return Measurement.undefined(reason), Measurement.undefined(reason)
    grid = indicators(_steps(x) * _GRID + _steps(y), _GRID**2)
    rho, tau = float(stats.spearmanr(x, y).statistic), float(stats.kendalltau(x, y).statistic)
    return (
        _on_fishers_scale(rho, observed.variance(_grid_spearman, grid)),
        _on_fishers_scale(tau, observed.variance(_grid_kendall, grid)),
    )


def order_correlations(x: Floats, y: Floats) -> Floats:
    """Return rho and tau for many short lists at once, a column each. NaN where one is all ties."""
    signs_x, signs_y = (np.sign(one[:, None] - one).astype(np.int8) for one in (x, y))
    ranks_x, ranks_y = signs_x.sum(axis=1), signs_y.sum(axis=1)  # Twice the midranks, less their mean.

    def cosine(first: Ints, second: Ints) -> Floats:
        axes = tuple(range(first.ndim - 1))
        norms = (first * first).sum(axes).astype(float) * (second * second).sum(axes)
        return np.asarray((first * second).sum(axes) / np.sqrt(norms))

    with np.errstate(invalid="ignore"):
        return np.array([cosine(ranks_x, ranks_y), cosine(signs_x, signs_y)])


def _why_undefined(x: Floats, y: Floats) -> str:
    if len(x) < 3:  # Any two points lie on a line.
        return "a correlation needs three builds"
    return "" if np.ptp(x) and np.ptp(y) else "one side gave the same value to everything"


def _on_fishers_scale(value: float, variance: Variance) -> Measurement:
    if abs(value) > _ALMOST_ONE:
        return Measurement(float(np.sign(value)), reason="a perfect correlation leaves no measure of its error")
    stretched = Variance(variance.value / (1 - value**2) ** 2, variance.freedom)
    found = with_interval(float(np.arctanh(value)), stretched, (-np.inf, np.inf))
    if found.low is None or found.high is None:
        return Measurement(value, reason=found.reason)
    return Measurement(value, float(np.tanh(found.low)), float(np.tanh(found.high)))


def _steps(values: Floats) -> Ints:
    level = number_values(values)
    if level.max() < _GRID:
        return level
    counts = np.bincount(level)
    return np.asarray((np.cumsum(counts) - counts / 2) * _GRID / len(level), np.intp)[level]


def _grid_spearman(sums: Floats) -> Floats:
    counts = sums.reshape(_GRID, _GRID, -1)
    rows, columns = counts.sum(axis=1), counts.sum(axis=0)
    x, y = (np.cumsum(margin, axis=0) - margin / 2 - margin.sum(axis=0) / 2 for margin in (rows, columns))
    spread = (rows * x**2).sum(axis=0) * (columns * y**2).sum(axis=0)
    return np.asarray(np.einsum("ijk,ik,jk->k", counts, x, y) / np.sqrt(spread))


def _grid_kendall(sums: Floats) -> Floats:
    counts = sums.reshape(_GRID, _GRID, -1)
    signs = np.sign(np.arange(_GRID)[:, None] - np.arange(_GRID))
    surplus = np.einsum("ijk,ia,jb,abk->k", counts, signs, signs, counts, optimize=True)
    untied = [sums.sum(axis=0) ** 2 - (counts.sum(axis=axis) ** 2).sum(axis=0) for axis in (0, 1)]
    return np.asarray(surplus / np.sqrt(untied[0] * untied[1]))


def compare_ratings(human: Votes, judge: Votes, balance: bool) -> tuple[Measurement, Measurement]:
    """Return rho and tau between the ratings fitted to each side's votes.

    The prior is used only to keep a fit finite: it pulls harder on the side with fewer votes, and can change the order.
    """
    agents, tasks = sorted(set(human.agents) & set(judge.agents)), aligned(human.task, judge.task)
    try:
        boards = [
            _resampled_ratings(votes, task, agents, balance) for votes, task in zip((human, judge), tasks, strict=True)
        ]
    except DisconnectedError:
        return (Measurement.undefined("some agents never met, so there is no one leaderboard"),) * 2
    return _compare(boards[0], boards[1], len(agents), len(tasks[0].names))


def compare_means(human: Scores, judge: Scores) -> tuple[Measurement, Measurement]:
    """Return rho and tau between the agents' mean scores."""
    agents, tasks = sorted(set(human.agent.names) & set(judge.agent.names)), aligned(human.task, judge.task)
    return _compare(
        _resampled_means(human, tasks[0], agents),
        _resampled_means(judge, tasks[1], agents),
        len(agents),
        len(tasks[0].names),
    )


def _resampled_ratings(votes: Votes, task: Labels, agents: list[str], balance: bool) -> AgentValues:
    tally = votes.tally(balance)
    model = BradleyTerry.of(tally, len(votes.agents), prior=0)
    require_connected(model, votes)
    if (found := model.fit()) is None:
        model = BradleyTerry.of(tally, len(votes.agents), PRIOR)
    fitted = model.finite_fit() if found is None else found
    clusters = Resampler(model, fitted, model.inverse_information(fitted), task.codes)
    wanted, pulls = [votes.agents.index(agent) for agent in agents], clusters.gradients
    # One Newton step from the full fit is as good as a refit for the purpose of an order.
    return lambda drawn: (fitted[:, None] + clusters.inverse @ (pulls.T @ (drawn[: pulls.shape[0]] - 1)))[wanted]


def _resampled_means(scores: Scores, task: Labels, agents: list[str]) -> AgentValues:
    share, agent = scores.shares(), scores.agent.among(agents).codes
    totals, weights = (cluster_sums(agent, task.codes, one, len(task.names)) for one in (share * scores.value, share))
    return lambda drawn: (totals @ drawn) / (weights @ drawn)


def _compare(human: AgentValues, judge: AgentValues, agents: int, tasks: int) -> tuple[Measurement, Measurement]:
    def correlations(drawn: Floats) -> Floats:
        with np.errstate(invalid="ignore"):
            values = np.array([human(drawn), judge(drawn)]).round(7)  # Agents with equal records tie.
        return order_correlations(*values[:, :, ~np.isnan(values).any(axis=(0, 1))])

    if agents < 2:
        return (Measurement.undefined("it needs two agents on both leaderboards"),) * 2
    found = correlations(np.ones((max(tasks, 1), 1)))[:, 0]
    if np.isnan(found).any():
        return (Measurement.undefined("one side rates all agents the same"),) * 2
    if tasks < 2:
        return Measurement(float(found[0]), reason=TOO_FEW_TASKS), Measurement(float(found[1]), reason=TOO_FEW_TASKS)
    random, even = np.random.default_rng(0), np.full(tasks, 1 / tasks)
    batches = range(0, _ROUNDS, _ROUNDS_AT_ONCE)
    rounds = np.hstack(
        [found[:, None], *(correlations(random.multinomial(tasks, even, _ROUNDS_AT_ONCE).T * 1.0) for _ in batches)]
    )
    return _percentile_interval(rounds[0]), _percentile_interval(rounds[1])


def _percentile_interval(rounds: Floats) -> Measurement:
    """Return round 0, the sample itself, with an interval. Resampling adds noise, so the rest tend to lie below it."""
    value, ends = float(rounds[0]), np.nanquantile(rounds, [ALPHA / 2, 1 - ALPHA / 2])
    low, high = min(float(ends[0]), value), max(float(ends[1]), value)
    if low == high:
        return Measurement(
            value, reason="other draws of these tasks give the same orders, which leaves no measure of error"
        )
    return Measurement(value, low, high)
