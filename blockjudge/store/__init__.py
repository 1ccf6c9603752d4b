"""All SQL. A judgment is committed as it arrives, and is deleted only by undoing its import."""

from blockjudge.store.assignments import Assignment, Consent
from blockjudge.store.calls import LoggedCall, Spent
from blockjudge.store.imports import Import, Meanings
from blockjudge.store.location import move_store, open_store
from blockjudge.store.raters import PSEUDONYM, AddSummary, Check, Rater, Response
from blockjudge.store.store import Batch, Run, Store

__all__ = [
    "PSEUDONYM",
    "AddSummary",
    "Assignment",
    "Batch",
    "Check",
    "Consent",
    "Import",
    "LoggedCall",
    "Meanings",
    "Rater",
    "Response",
    "Run",
    "Spent",
    "Store",
    "move_store",
    "open_store",
]
