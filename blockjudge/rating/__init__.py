"""Ratings and agreement: pure functions on DataFrames. docs/methods.md states each method."""

from blockjudge.rating.agreement import POOLED, TABLE_COLUMNS, Agreement, agree
from blockjudge.rating.choice import choose_pairs
from blockjudge.rating.elo import sequential_elo
from blockjudge.rating.graph import DisconnectedError
from blockjudge.rating.leaderboard import FittedRatings, RateOptions, rank, rate
from blockjudge.rating.measurement import Measurement
from blockjudge.rating.reliability import Reliability, among_raters
from blockjudge.rating.score_agreement import ScoreAgreement
from blockjudge.rating.scores import ROBUSTNESS, Scores, summarise_scores
from blockjudge.rating.vote_agreement import VoteAgreement
from blockjudge.rating.votes import VOTE_COLUMNS, Votes

__all__ = [
    "POOLED",
    "ROBUSTNESS",
    "TABLE_COLUMNS",
    "VOTE_COLUMNS",
    "Agreement",
    "DisconnectedError",
    "FittedRatings",
    "Measurement",
    "RateOptions",
    "Reliability",
    "ScoreAgreement",
    "Scores",
    "VoteAgreement",
    "Votes",
    "agree",
    "among_raters",
    "choose_pairs",
    "rank",
    "rate",
    "sequential_elo",
    "summarise_scores",
]
