"""Choose the pairs to judge next: those whose verdicts most lower the expected number of agents in the wrong order."""

import numpy as np
import pandas as pd

from blockjudge.rating.graph import components
from blockjudge.rating.labels import Floats, Ints, Labels, aligned, number_groups, representatives
from blockjudge.rating.model import BradleyTerry, Tally
from blockjudge.rating.votes import VOTE_COLUMNS, Votes, read_tasks, read_votes
from blockjudge.tables import name_columns

# Virtual ties that each agent starts with, spread over all the others: strengths are then expected within 2 logits.
_PRIOR = 1.0
# The objective's share for the precision of all differences alike, so that agents whose place is clear are still rated.
_EVEN_SHARE = 0.05


def choose_pairs(
    candidates: pd.DataFrame, votes: pd.DataFrame | Votes | None, n: int, *, seed: int = 0
) -> pd.DataFrame:
    """Return the `n` most informative rows of `candidates` (task, agent_a, agent_b), in the order to judge them.

    Pairs that connect the agents come first, and each pair and agent is spread evenly over the tasks. The tasks
    are drawn without regard to any verdict or forfeit, which keeps ratings unbiased. Call again as votes come in.
    """
    if n <= 0 or candidates.empty:
        return candidates.iloc[:0]
    cells, rows = name_columns(candidates, VOTE_COLUMNS), len(candidates)
    offered = [Labels.read(cells[name], rows, blanks=False) for name in ("agent_a", "agent_b")]
    offered.append(read_tasks(cells.get("task"), rows))
    nothing: Floats = np.zeros(0)
    past, outcome, weight, shown = [Labels.blank(0)] * 3, nothing, nothing, nothing > 0
    if votes is not None and len(votes):
        cast = read_votes(votes).on(None)
        past, outcome, weight = [cast.a, cast.b, cast.task], cast.outcome, cast.weights(balance=False)[0]
        shown = ~cast.by_rule
    a, b, past_a, past_b = aligned(*offered[:2], *past[:2])
    task, past_task = aligned(offered[2], past[2])
    posterior = _Posterior(len(a.names), past_a.codes, past_b.codes, outcome, weight)
    remaining = np.array([a.codes, b.codes, task.codes])
    judged = np.array([past_a.codes, past_b.codes, past_task.codes])
    pool = _Candidates(remaining, judged[:, shown], len(a.names), len(task.names), np.random.default_rng(seed))
    chosen = []
    for _ in range(min(n, rows)):
        chosen.append(pool.take(posterior.gains(pool.first, pool.second)))
        posterior.add_vote(a.codes[chosen[-1]], b.codes[chosen[-1]])
    return candidates.iloc[chosen]


class _Posterior:
    """The normal (Laplace) approximation to the posterior of the strengths."""

    def __init__(self, agents: int, a: Ints, b: Ints, outcome: Floats, weight: Floats) -> None:
        first, second = np.triu_indices(agents, 1)
        virtual = np.full(len(first), _PRIOR / agents)
        games, nobody = np.r_[weight, virtual], np.zeros(len(a) + len(first), np.intp)
        wins, no_terms = np.r_[weight * outcome, virtual / 2], np.zeros((len(games), 0))
        model = BradleyTerry.of(
            Tally(np.r_[a, first], np.r_[b, second], wins, games, games, nobody, nobody, no_terms), agents, 0
        )
        strengths = model.finite_fit()
        self.covariance = model.inverse_information(strengths)
        gaps = strengths[:, None] - strengths
        variances = _difference_variances(self.covariance) + np.eye(agents)
        # How fast the chance of a pair being in the wrong order falls with the variance of its gap.
        uncertainty = np.exp(-(gaps**2) / variances / 2) / variances
        np.fill_diagonal(uncertainty, 0)
        uncertainty += _EVEN_SHARE * uncertainty.mean()
        self.objective = np.diag(uncertainty.sum(axis=1)) - uncertainty
        self.information = 1 / (2 * np.cosh(gaps / 2)) ** 2

    def gains(self, first: Ints, second: Ints) -> Floats:
        """Return how much one more vote on each pair would lower the objective."""
        reduction = _difference_variances(self.covariance @ self.objective @ self.covariance)
        gains: Floats = reduction / (1 / self.information + _difference_variances(self.covariance))
        return gains[first, second]

    def add_vote(self, a: int, b: int) -> None:
        """Update the covariance for one more vote on this pair. The update does not depend on who wins."""
        shift = self.covariance[a] - self.covariance[b]
        self.covariance -= np.outer(shift, shift) / (1 / self.information[a, b] + shift[a] - shift[b])


def _difference_variances(covariance: Floats) -> Floats:
    return np.asarray(np.diag(covariance)[:, None] + np.diag(covariance) - 2 * covariance)


def task_strata(task: Ints, member: Ints, tasks: int = 0) -> Floats:
    """Return a label for each task, equal for tasks that have the same set of members (agents, or pairs of agents).

    Balance tasks only within a stratum. Balancing across strata would send two agents to where others forfeit.
    """
    hashes = np.random.default_rng(0).integers(2**32, size=member.max(initial=0) + 1)
    once = representatives(number_groups(task, member))
    return np.asarray(np.bincount(task[once], hashes[member[once]], tasks), float)


class _Candidates:
    """The candidates that are left, and how often each pair and agent has had each task."""

    def __init__(self, remaining: Ints, judged: Ints, agents: int, tasks: int, random: np.random.Generator) -> None:
        """`remaining` and `judged` have three rows: one agent, the other, and the task."""
        a, b, task = remaining
        low, high = np.minimum(a, b), np.maximum(a, b)
        pair = number_groups(low, high)
        self.first, self.second = low[representatives(pair)], high[representatives(pair)]
        self._remaining = np.bincount(pair)
        self._rows = np.split(np.argsort(pair, kind="stable"), np.cumsum(self._remaining)[:-1])
        self._task, self._random = task, random
        self._shown = np.zeros((agents, tasks + 1), np.intp)  # The last column stands for no task.
        self._pair_tasks: dict[tuple[int, int], list[int]] = {}
        self._component = np.arange(agents)
        a, b, task = np.hstack([remaining, judged])
        self._stratum = task_strata(task % (tasks + 1), np.minimum(a, b) * agents + np.maximum(a, b), tasks + 1)
        self.count(*judged)

    def count(self, a: Ints, b: Ints, task: Ints) -> None:
        np.add.at(self._shown, (np.r_[a, b], np.r_[task, task]), 1)
        for low, high, one in zip(np.minimum(a, b).tolist(), np.maximum(a, b).tolist(), task.tolist(), strict=True):
            self._pair_tasks.setdefault((low, high), []).append(one)
        self._component = components(self._component[a], self._component[b], len(self._component))[self._component]

    def take(self, gains: Floats) -> int:
        """Remove and return a row of the pair with the largest gain, on its least used task. Ties are random."""
        joining = self._component[self.first] != self._component[self.second]
        open_pairs = (self._remaining > 0) & joining if (joining & (self._remaining > 0)).any() else self._remaining > 0
        pair = np.argmax(np.where(open_pairs, gains * (1 + 1e-6 * self._random.random(len(gains))), -np.inf))
        a, b, rows = self.first[pair], self.second[pair], self._rows[pair]
        tasks, by_pair = self._task[rows], np.zeros(self._shown.shape[1])
        np.add.at(by_pair, self._pair_tasks.get((a, b), []), 1)
        by_agents, by_all = (self._shown[a] + self._shown[b])[tasks], self._shown.sum(axis=0)[tasks]
        # The stratum is drawn at random, and tasks are balanced only within it.
        noise, strata = self._random.random(len(rows)), self._stratum[tasks]
        other_stratum = strata != strata[np.lexsort([noise, by_pair[tasks]])[0]]
        best = np.lexsort([noise, by_all, by_agents, other_stratum, by_pair[tasks]])[0]
        self._rows[pair] = np.delete(rows, best)
        self._remaining[pair] -= 1
        self.count(self.first[[pair]], self.second[[pair]], tasks[[best]])
        return int(rows[best])
