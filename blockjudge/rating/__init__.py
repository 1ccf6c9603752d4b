"""Ratings and agreement: pure functions on DataFrames. docs/methods.md states each method."""

from blockjudge.rating.agreement import POOLED, TABLE_COLUMNS, Agreement, agree
from blockjudge.rating.agreement_stats import VoteAgreement
from blockjudge.rating.choice import choose_pairs
from blockjudge.rating.graph import DisconnectedError
from blockjudge.rating.leaderboard import RateOptions, rank, rate, sequential_elo
from blockjudge.rating.measurement import Measurement
from blockjudge.rating.reliability import among_raters
from blockjudge.rating.scores import Scores, summarise_scores
from blockjudge.rating.votes import VOTE_COLUMNS, Votes

__all__ = [
    "POOLED",
    "TABLE_COLUMNS",
    "VOTE_COLUMNS",
    "Agreement",
    "DisconnectedError",
    "Measurement",
    "RateOptions",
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
