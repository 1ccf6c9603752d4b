"""A few records to store, and looking at a store's tables directly."""

import shutil
from pathlib import Path

from blockjudge.records import Annotator, JudgmentKey
from blockjudge.store import LoggedCall, postgres, sqlite
from blockjudge.store.location import TABLES

JUDGE = Annotator("judge", "method", compares=True)
ONE = JudgmentKey("task", ("a",), ("shown-a",))
PAIR = JudgmentKey("task", ("a", "b"), ("shown-a", "shown-b"), repeat=1)
CALL = LoggedCall(JUDGE.method, "key", "A test", "a:model", "Asked", "{}", None, "model-1", 100, 10, 0.25)
FROZEN = Path(__file__).with_name("format-1")


def alone(address):
    return postgres.alone(address.url) if address.url else sqlite.alone(address.file)


def contents(address):
    """Each table's rows."""
    with alone(address) as connection:
        return {
            table.name: [row._asdict() for row in connection.execute(table.select().order_by(*table.primary_key))]
            for table in TABLES
        }


def frozen_study(folder):
    """A copy of it."""
    return shutil.copytree(FROZEN / "study", folder / "study")
