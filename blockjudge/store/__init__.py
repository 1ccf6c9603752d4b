"""All SQL. A judgment is committed as it arrives, and is never changed or deleted."""

from blockjudge.store.assignments import Assignment, Consent
from blockjudge.store.calls import LoggedCall, Spent
from blockjudge.store.location import move_store, open_store
from blockjudge.store.raters import AddSummary, Check, Rater, Response
from blockjudge.store.store import Batch, Run, Store

__all__ = [
    "AddSummary",
    "Assignment",
    "Batch",
    "Check",
    "Consent",
    "LoggedCall",
    "Rater",
    "Response",
    "Run",
    "Spent",
    "Store",
    "move_store",
    "open_store",
]
