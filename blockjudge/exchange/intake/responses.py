"""What every kind of table is read into, and the faults that are found on the way."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from blockjudge.records import BlockjudgeError, Comparison, Score, listing

MAX_FAULTS = 25  # Kinds of fault in one message. More than these mostly have one cause.


@dataclass(frozen=True)
class Seen:
    """A task's key, and the digests of one build or of two in the order that they were shown."""

    task: str
    builds: tuple[str, ...]
    names: tuple[str, ...] = field(default=(), compare=False)  # Of their entries, if a table knew them by name.


@dataclass(frozen=True)
class Said:
    """One answer, in one row of a table."""

    row: int
    seen: Seen
    record: Score | Comparison


@dataclass(frozen=True)
class Respondent:
    """All that one person said. `label` is what the table calls them, if anything. It is never stored."""

    label: str
    answers: tuple[Said, ...]


@dataclass
class Reading:
    """The reading of one file. Its faults are gathered, so that one attempt names them all."""

    path: Path
    pinned: bool = False  # It knows builds by their content, as our questionnaire does, and not by name.
    notes: list[str] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)  # How many of each kind were passed over.
    faults: dict[str, dict[int, None]] = field(default_factory=lambda: defaultdict(dict))

    def fault(self, row: int, message: str) -> None:
        self.faults[message][row] = None

    def passed_over(self) -> list[str]:
        return [f"Left out: {reason} ({number:,})." for reason, number in self.left_out.items() if number]

    @contextmanager
    def at(self, row: int) -> Iterator[None]:
        try:
            yield
        except BlockjudgeError as error:
            self.fault(row, str(error))

    def check(self, *others: str) -> None:
        """Refuse the file if anything is wrong with it. The `others` are messages that name their own rows."""
        lines = [*others]
        for message, rows in list(self.faults.items())[:MAX_FAULTS]:
            lines.append(f"{self.path}, row{'s' * (len(rows) > 1)} {listing(list(map(str, rows)))}: {message}")
        if len(self.faults) > MAX_FAULTS:
            lines.append(f"There are {len(self.faults) - MAX_FAULTS:,} more faults.")
        if lines:
            raise BlockjudgeError("\n  ".join(["Nothing was imported.", *lines]))
