"""All SQL. A judgment is committed as it arrives, and is never changed or deleted."""

from blockjudge.store.assignments import Assignment, Consent
from blockjudge.store.calls import LoggedCall, Spent
from blockjudge.store.moving import MoveSummary, move_store
from blockjudge.store.opening import open_store
from blockjudge.store.raters import AddSummary, Check, Rater, Response, Source
from blockjudge.store.store import Batch, Run, Store

__all__ = [
    "AddSummary",
    "Assignment",
    "Batch",
    "Check",
    "Consent",
    "LoggedCall",
    "MoveSummary",
    "Rater",
    "Response",
    "Run",
    "Source",
    "Spent",
    "Store",
    "move_store",
    "open_store",
]
