"""Correct people's leaderboard with a judge's verdicts: PPI++ (Angelopoulos, Duchi and Zrnic, 2023), pair by pair.

The judge's mean verdict on the builds that people saw, less its mean on all of that pair's builds, estimates their
sampling error. Its expectation is 0 however biased the judge is, and however often each pair of agents was shown.
"""

from dataclasses import replace

import numpy as np

from blockjudge.rating.labels import BLANK, Floats, Mask, group_means, number_groups, representatives
from blockjudge.rating.model import PRIOR, BradleyTerry, Tally
from blockjudge.rating.votes import Join, Votes, join_votes
from blockjudge.records import BlockjudgeError


def calibrate(tally: Tally, human: Votes, judge: Votes, balance: bool) -> tuple[Tally, str]:
    """Return people's `tally` less its estimated sampling error, and a note on what that gained."""
    if judge.by_rule.all():
        raise BlockjudgeError("The judge has compared no two builds, so it cannot assist. Rank people's votes alone.")
    turn = np.where(human.swapped, -1, 1)
    human, judge = human.in_name_order(), _one_verdict_each(judge.in_name_order(), human)
    # A sample that a rule decides keeps its part of the task's weight, as it does in people's votes.
    share, judge = judge.weights(balance)[0][~judge.by_rule], judge[~judge.by_rule]
    join, pairs = join_votes(human, judge), Join.on((human.a, judge.a), (human.b, judge.b))
    share = share / np.bincount(pairs.judge, share)[pairs.judge]
    pair_mean = np.bincount(pairs.judge, share * judge.outcome)[pairs.judge]
    error = np.where(human.by_rule, np.nan, join.judged(judge.outcome - pair_mean))
    seen = ~np.isnan(error)
    if not seen.any():
        raise BlockjudgeError(
            "The judge has no verdict on any pair that people saw. Check the tasks' and agents' names."
        )
    error = turn * np.nan_to_num(error)
    factor, explained = _tune(tally, len(human.agents), error, ~human.by_rule)
    unseen = 1 - len(np.unique(join.human[seen])) / np.isin(pairs.judge, pairs.human[seen]).sum()
    saving = explained * unseen
    corrected = replace(tally, wins=tally.wins - factor * tally.games * error, noise=tally.noise * (1 - saving))

    if BradleyTerry.of(corrected, len(human.agents), PRIOR).fit() is None:
        return tally, "These are people's votes alone: they are too few and too one-sided for the judge to help."

    # The judge's verdicts add up to nothing within a pair. They are there so that leaving out a task changes its mean.
    pair_weight = np.bincount(pairs.human, tally.games * seen, pairs.judge.max() + 1)
    weight = pair_weight[pairs.judge] * share
    used = weight > 0
    verdicts = judge[used]
    note = (
        f"People's votes, assisted by {len(verdicts):,} of the judge's verdicts (PPI++, weight {factor:.2f}), "
        f"which removed about {saving:z.0%} of the votes' noise."
    )
    return _with_rows(corrected, human, verdicts, (factor * weight * (judge.outcome - pair_mean))[used]), note


def _one_verdict_each(judge: Votes, human: Votes) -> Votes:
    """Average the judge's repeated verdicts on each pair of builds."""
    items = number_groups(join_votes(human.in_name_order(), judge).judge, judge.by_rule)
    return replace(judge[representatives(items)], outcome=group_means(items, judge.outcome))


def _tune(tally: Tally, agents: int, error: Floats, cast: Mask) -> tuple[float, float]:
    """Return the judge's weight that leaves the least variance, and the share of the variance that it explains."""
    model = BradleyTerry.of(tally, agents, PRIOR)
    fitted = model.finite_fit()
    residual = model.tally.wins - model.tally.games * model.chances(fitted)[model.cell]
    predicted = np.where(tally.a > tally.b, -1, 1) * tally.games * error
    # One virtual vote on which the judge is no help keeps a few chance agreements from earning it full weight.
    virtual = np.mean(tally.games**2, where=cast) / 4
    shared, spread = float(residual @ predicted), float(predicted @ predicted + virtual)
    factor = min(max(shared / spread, 0.0), 1.0)
    return factor, factor * (2 * shared - factor * spread) / float(residual @ residual + virtual)


def _with_rows(tally: Tally, human: Votes, verdicts: Votes, wins: Floats) -> Tally:
    """Append the judge's verdicts to the tally as rows of no weight. People's tasks keep their numbers."""
    tasks = [*human.task.names, *sorted(set(verdicts.task.names) - set(human.task.names))]
    nothing = np.zeros(len(wins))
    return Tally(
        a=np.r_[tally.a, verdicts.a.among(human.agents).codes],
        b=np.r_[tally.b, verdicts.b.among(human.agents).codes],
        wins=np.r_[tally.wins, wins],
        games=np.r_[tally.games, nothing],
        noise=np.r_[tally.noise, nothing],
        task=np.r_[tally.task, verdicts.task.among(tasks).codes],
        rater=np.r_[tally.rater, np.full(len(wins), BLANK)],
        terms=np.r_[tally.terms, np.zeros((len(wins), tally.terms.shape[1]))],
    )
