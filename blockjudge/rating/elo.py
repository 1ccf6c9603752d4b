"""Sequential Elo (Elo, 1978), as Creative Agents reports it. Unlike Bradley-Terry it depends on the votes' order."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from blockjudge.rating.differences import best_first
from blockjudge.rating.leaderboard import MEAN_RATING, POINTS_PER_LOGIT
from blockjudge.rating.votes import Votes, between_agents, read_votes
from blockjudge.records import BlockjudgeError


def sequential_elo(
    votes: pd.DataFrame | Votes,
    *,
    k: float = 32,
    shuffles: int = 0,
    seed: int = 0,
    criterion: str | None = None,
    columns: Mapping[str, str] | None = None,
    balance: bool = False,
) -> pd.DataFrame:
    """Return agent and elo, best first. All start at 1000. Votes count in order, or averaged over `shuffles`."""
    from blockjudge.rating.elo_kernel import GAME, LANES, play  # numba is slow to load.

    if not 0 < k < np.inf or shuffles < 0:
        raise BlockjudgeError("K must be above 0, and the number of shuffles 0 or more.")
    cast = between_agents(read_votes(votes, columns).on(criterion))[0].in_name_order()
    games = np.empty(len(cast), GAME)
    games["a"], games["b"], games["outcome"] = cast.a.codes, cast.b.codes, cast.outcome
    games["weight"] = cast.weights(balance)[0]
    agents, step = len(cast.agents), k / POINTS_PER_LOGIT
    if shuffles:
        # Sorted first, so that the rows' order changes nothing.
        games = games[np.lexsort([games[field] for field in ("a", "b", "weight", "outcome")])]
        random, lanes = np.random.default_rng(seed), [min(LANES, shuffles - done) for done in range(0, shuffles, LANES)]
        finals = [play(games.take(random.permutation(len(games))), agents, step, count) for count in lanes]
    else:
        finals = [play(games, agents, step, 1)]
    strengths = np.vstack(finals).mean(axis=0)
    best = best_first(strengths)
    return pd.DataFrame(
        {"agent": np.array(cast.agents, object)[best], "elo": MEAN_RATING + POINTS_PER_LOGIT * strengths[best]}
    )
