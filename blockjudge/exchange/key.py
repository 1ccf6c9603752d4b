"""Read and write keys: tables that say which builds and criterion each question of a form is about."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, fields
from pathlib import Path

import pandas as pd

from blockjudge.study import Study
from blockjudge.tables import Column, as_csv, read_table

# No vowels, so that a questionnaire's name never spells a word.
NAME_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
NAME_LENGTH = 4
# The questionnaire's name, the item's number and a letter for the criterion: BJKTRW07C. Form tools rewrite
# punctuation and spaces in a header, and add to both its ends, but they leave letters and digits alone.
CODE = re.compile(rf"(BJ[{NAME_LETTERS}]{{{NAME_LENGTH}}})\d{{2,4}}[A-Z]", re.IGNORECASE | re.ASCII)
CONSENT = "consent"  # In place of a criterion. `answer_a` agrees and `answer_b` declines.
SEPARATOR = "|"  # Between the spellings of one answer.


@dataclass(frozen=True)
class KeyRow:
    """One question: a comparison if it has a second agent, and otherwise a score."""

    question: str
    task: str = ""
    criterion: str = ""
    agent_a: str = ""
    agent_b: str = ""
    sample_a: str = ""
    sample_b: str = ""
    answer_a: str = ""
    answer_b: str = ""
    answer_tie: str = ""
    answer_both_bad: str = ""
    # Generated keys pin the task and builds by digest, so later changes to the study do not affect them.
    task_key: str = ""
    build_a: str = ""
    build_b: str = ""


PINNED_COLUMNS = ("task_key", "build_a", "build_b")
_ALIASES = {
    "question": ("column", "header", "code"),
    "agent_a": ("agent", "left", "model_a", "model"),
    "agent_b": ("right", "model_b"),
    "sample_a": ("sample",),
}
_COLUMNS = [
    Column(field.name, _ALIASES.get(field.name, ()), required=field.name in ("question", "agent_a"))
    for field in fields(KeyRow)
]


def key_path(study: Study, name: str) -> Path:
    """Return the path of a questionnaire's key, outside the folders that get sent to people."""
    return study.private / "keys" / f"{name.upper()}.csv"


def read_key(path: Path) -> dict[int, KeyRow]:
    """Return a key's rows by row number."""
    table = read_table(path, _COLUMNS)
    return {
        row: KeyRow(**{str(name): cell for name, cell in cells.items()})
        for row, cells in zip(table.index, table.to_dict("records"), strict=True)
    }


def encode_key(lines: Iterable[KeyRow], pinned: bool) -> bytes:
    table = pd.DataFrame(map(vars, lines), columns=[column.name for column in _COLUMNS])
    return as_csv(table if pinned else table.drop(columns=list(PINNED_COLUMNS)))
