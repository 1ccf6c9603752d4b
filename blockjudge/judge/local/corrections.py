"""Fitting a correction of one of the local judge's outputs to people's votes and scores.

Votes follow a Bradley-Terry model on the difference of two scores, and people's scores have Gaussian noise. A Gaussian
prior keeps the correction near zero, and its spread is chosen by cross-validation.
"""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy.optimize import minimize, minimize_scalar
from scipy.special import expit

from blockjudge.judge.local.model import Array

FOLDS = 5
SPREADS = (2.0, 8.0, 32.0)  # Of the prior. The first lets scores move by about a point.
SCORE_NOISE = 1.5  # In points.
VOTE_NOISE = (0.5, 4.0)  # The bounds of the gap, in points, that wins 73% of votes.


@dataclass(frozen=True, eq=False)
class Ratings:
    """People's ratings on one criterion. With a correction, the judge's scores are `base + slopes @ correction`."""

    base: Array  # This and `slopes` have a row for each build.
    slopes: Array
    votes: pd.DataFrame  # task, a, b, outcome, count. `a` and `b` are rows of builds.
    scores: pd.DataFrame  # task, build, score, count.
    vote_noise: float = 1

    def among(self, tasks: list[int]) -> "Ratings":
        votes, scores = (table[table["task"].isin(tasks)] for table in (self.votes, self.scores))
        return replace(self, votes=votes, scores=scores)

    def loss(self, correction: Array) -> tuple[float, Array]:
        """Return the negative log likelihood of the ratings, and its gradient."""
        judged = self.base + self.slopes @ correction
        a, b, outcomes, votes = (self.votes[name].to_numpy() for name in ("a", "b", "outcome", "count"))
        builds, given, scores = (self.scores[name].to_numpy() for name in ("build", "score", "count"))
        gaps, errors = (judged[a] - judged[b]) / self.vote_noise, (judged[builds] - given) / SCORE_NOISE
        pulls = votes * (expit(gaps) - outcomes) / self.vote_noise
        by_build = np.bincount(np.r_[a, b, builds], np.r_[pulls, -pulls, scores * errors / SCORE_NOISE], len(judged))
        loss = votes @ (np.logaddexp(0, gaps) - outcomes * gaps) + scores @ errors**2 / 2
        return float(loss), by_build @ self.slopes


def split(tasks: list[int]) -> list[tuple[list[int], list[int]]]:
    """For each fold, the tasks to fit to and those held out."""
    folds = [tasks[start::FOLDS] for start in range(min(FOLDS, len(tasks)))]
    return [(sorted(set(tasks) - set(fold)), fold) for fold in folds]


def fit_correction(ratings: Ratings, tasks: list[int]) -> Array:
    """Fit to the ratings of these tasks alone. The correction is zero if none predicts held-out tasks better."""
    ratings, zero = ratings.among(tasks), np.zeros(ratings.slopes.shape[1])
    noise = minimize_scalar(lambda noise: replace(ratings, vote_noise=noise).loss(zero)[0], bounds=VOTE_NOISE).x
    ratings = replace(ratings, vote_noise=noise)
    folds = [(ratings.among(fitted), ratings.among(held_out)) for fitted, held_out in split(tasks)]
    best = min((0.0, *SPREADS), key=lambda spread: sum(test.loss(_fit(train, spread))[0] for train, test in folds))
    return _fit(ratings, best)


def _fit(ratings: Ratings, spread: float) -> Array:
    def posterior(standard: Array) -> tuple[float, Array]:
        loss, gradient = ratings.loss(spread * standard)
        return loss + float(standard @ standard) / 2, spread * gradient + standard

    return np.asarray(spread * minimize(posterior, np.zeros(ratings.slopes.shape[1]), method="L-BFGS-B", jac=True).x)
