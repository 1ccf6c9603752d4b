"""The records that every package shares, the criteria, and the one error that a user can fix."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import Literal

# The criteria of Creative Agents (arXiv 2312.02519).
CRITERIA = ("correctness", "complexity", "quality", "functionality")
OVERALL = "overall"
# The leaderboard's other columns, whose names no criterion may take.
NOT_CRITERIA = ("agent", "rating", "low", "high", "rank", "robustness")
TOP_SCORE = 10.0
TIE = 0.5
OUTCOMES = {"a": 1.0, "b": 0.0, "tie": TIE, "both_bad": TIE}  # Of a comparison, by the name of its winner.
PEOPLE, SIMULATED = "people", "simulated raters"  # What a study's raters are called, together.


class BlockjudgeError(Exception):
    """Something that the user can put right. The message gives the cause and the remedy."""


def fingerprint(*parts: object) -> str:
    """Hash these values to a short name that is the same in every process and on every machine."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:32]


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """Return a question that suggests the nearest choice, if one is near, to end a message about an unknown name."""
    nearest = get_close_matches(word, list(choices), n=1)
    return f" Did you mean {nearest[0]}?" if nearest else ""


def listing(names: Sequence[str], most: int = 8) -> str:
    """Join the first few names for a message, and count the rest."""
    rest = len(names) - most
    return ", ".join(names[:most]) + (f" and {rest:,} more" if rest > 0 else "")


def plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


@dataclass(frozen=True)
class Task:
    id: str
    instruction: str
    materials: tuple[str, ...] = ()

    @cached_property
    def key(self) -> str:
        """The hash of what is asked for. Renaming a task keeps its judgments; rewording it does not."""
        return fingerprint(self.instruction, self.materials)


@dataclass(frozen=True)
class Score:
    """One build on one criterion, from 0 to 10."""

    criterion: str
    value: float
    reason: str = ""


@dataclass(frozen=True)
class Comparison:
    """Two builds on one criterion. The outcome is 1 if the first is better, 0 if the second, 0.5 for a tie."""

    criterion: str
    outcome: float
    reason: str = ""
    both_bad: bool = False


@dataclass(frozen=True)
class Answer:
    """What was said about one build (scores) or one ordered pair (comparisons)."""

    scores: tuple[Score, ...] = ()
    comparisons: tuple[Comparison, ...] = ()


@dataclass(frozen=True)
class Failure:
    """Why there is no answer. Never a score: the question is asked again on the next run."""

    cause: str


@dataclass(frozen=True)
class Annotator:
    """A judge or a rater.

    `method` is the hash of all that decides a judge's answers: model, prompt, criteria, protocol. An annotator
    that `compares` is shown pairs; for any other, comparisons follow from its scores.
    """

    name: str
    method: str
    compares: bool = False
    kind: Literal["judge", "rater"] = "judge"


@dataclass(frozen=True)
class JudgmentKey:
    """What a judgment is about, by content: no agent or file is named."""

    task: str
    builds: tuple[str, ...]
    shown: tuple[str, ...]  # For each build, the fingerprint of its pictures.
    repeat: int = 0


@dataclass(frozen=True)
class StoreAddress:
    """Where a study keeps its judgments: in its SQLite file, unless a PostgreSQL database is named."""

    file: Path
    url: str | None = None  # It holds no password.

    @property
    def deed(self) -> Path:
        """The file that ties the study to its PostgreSQL database, while it has one."""
        return self.file.with_suffix(".deed")

    @property
    def study(self) -> Path:
        return self.file.parent.parent

    def exists(self) -> bool:
        """Whether there may be anything to read."""
        return bool(self.url) or self.file.exists() or self.deed.exists()

    def __str__(self) -> str:
        return self.url or str(self.file)
