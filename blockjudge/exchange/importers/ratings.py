"""What all importers share: imported ratings, the log of errors, score scales, and the lookup of names."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import isfinite
from pathlib import Path

from blockjudge.judge.rubric import Rubric
from blockjudge.records import OVERALL, TOP_SCORE, BlockjudgeError, Comparison, Score, Task, did_you_mean, listing
from blockjudge.results import Entry
from blockjudge.study import Study
from blockjudge.study.folder import plain_name
from blockjudge.tables import Column

MAX_ERRORS = 25  # Distinct errors in one message. Any more usually share one cause.
_DECIMALS = 9  # Rounding makes equal scores compare equal, however they were rescaled.
FORFEITS = "answers on empty or missing builds, which always forfeit"
IDENTICAL_BUILDS = "votes on two identical builds, which always tie"
OTHER_BUILDS = "answers on other builds, or other wordings of a task, than this study has"
EMAIL = Column("email", ("email_address", "username", "电子邮件地址", "用户名"), required=False)
SAME_AGENT = "votes that set an agent against itself"


@dataclass(frozen=True)
class ShownBuilds:
    """A task's key, and the digests of one build or of two in the order that they were shown."""

    task: str
    builds: tuple[str, ...]
    names: tuple[str, ...] = field(default=(), compare=False)  # The entries' names, if the table gave names.


@dataclass(frozen=True)
class ImportedRating:
    """One vote or score, and the row of the table that it came from."""

    row: int
    shown: ShownBuilds
    record: Score | Comparison
    weight: float | None = None


@dataclass(frozen=True)
class Respondent:
    """One person's answers. `label` is their id in the table, if any, and is stored only as a hash."""

    label: str
    answers: tuple[ImportedRating, ...]
    exported: bool = False  # The label is the pseudonym that a study gave them, and that they keep.


@dataclass
class ImportLog:
    """The notes and errors from reading one file. Errors are collected, so that one attempt reports them all."""

    path: Path
    pinned: bool = False  # The file identifies builds by digest and not by name, as generated questionnaires do.
    exported: bool = False  # The file is a study's raw data.
    notes: list[str] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)  # Counts by reason.
    errors: dict[str, dict[int, None]] = field(default_factory=lambda: defaultdict(dict))

    def add_error(self, row: int, message: str) -> None:
        self.errors[message][row] = None

    def skipped_notes(self) -> list[str]:
        return [f"Left out: {reason} ({number:,})." for reason, number in self.skipped.items() if number]

    @contextmanager
    def catching(self, row: int) -> Iterator[None]:
        try:
            yield
        except BlockjudgeError as error:
            self.add_error(row, str(error))

    def raise_errors(self, *others: str) -> None:
        """Raise one error that lists all errors, if there are any. `others` are messages that name their own rows."""
        lines = [*others]
        for message, rows in list(self.errors.items())[:MAX_ERRORS]:
            lines.append(f"{self.path}, row{'s' * (len(rows) > 1)} {listing(list(map(str, rows)))}: {message}")
        if len(self.errors) > MAX_ERRORS:
            lines.append(f"There are {len(self.errors) - MAX_ERRORS:,} more errors.")
        if lines:
            raise BlockjudgeError("\n  ".join(["Nothing was imported.", *lines]))


@dataclass(frozen=True)
class Scale:
    """The range of a table's scores. It is never guessed: 4 out of 5 looks just like 4 out of 10."""

    low: float
    high: float

    def __post_init__(self) -> None:
        if not (isfinite(self.high - self.low) and self.low < self.high):
            raise BlockjudgeError(f"A scale cannot run from {self}. Give its lowest score, then its highest.")

    def __str__(self) -> str:
        return f"{self.low:g} to {self.high:g}"

    def contains(self, values: Collection[float]) -> bool:
        return all(self.low <= value <= self.high for value in values)

    def rescale(self, value: float) -> float:
        if not self.contains([value]):
            raise BlockjudgeError(
                f"the score {value:g} is not on the scale of {self}. Correct it, or give --scale LOW HIGH."
            )
        return round((value - self.low) * TOP_SCORE / (self.high - self.low), _DECIMALS)


STUDY_SCALE = Scale(0, TOP_SCORE)


def default_scale(log: "ImportLog", values: Collection[float]) -> Scale:
    """Return the scale of 0 to 10. Raise if the scores suggest another, and say so if they do not rule one out."""
    if values and (Scale(0, 5).contains(values) or (Scale(1, 10).contains(values) and min(values) == 1)):
        raise BlockjudgeError(
            f"{log.path}: all scores lie between {min(values):g} and {max(values):g}, so their scale is not clear. "
            "Give its ends, such as --scale 1 5, --scale 1 10 or --scale 0 10."
        )
    if values and Scale(1, 10).contains(values):
        log.notes.append(
            "The scores were read as 0 to 10. If they are 1 to 10, undo this import and give --scale 1 10."
        )
    return STUDY_SCALE


class NameResolver:
    """Look up a table's agents, tasks and criteria in the study, ignoring case where that is unambiguous."""

    def __init__(self, study: Study, entries: Sequence[Entry]) -> None:
        self._tasks = {task.id: task for task in study.tasks}
        self._agents = _Vocabulary("agent", study.listing.agents)
        self._task_ids = _Vocabulary("task", self._tasks, [(task.instruction, task.id) for task in study.tasks])
        self.criteria = Rubric(study.settings.rubric, study.settings.criteria).names(comparing=True)
        self._criteria = _Vocabulary("criterion", self.criteria)
        self._entries: dict[tuple[str, str], dict[str, Entry]] = defaultdict(dict)
        self._digests: dict[tuple[str, str], str] = {}  # A build that format 1 knew has two.
        for entry in entries:
            if shown := entry.exhibit:
                self._digests |= {(entry.task.key, digest): shown.digest for digest in (shown.content, shown.digest)}
            self._entries[entry.agent, entry.task.id][str(entry.sample)] = entry

    def criterion(self, word: str) -> str:
        return self._criteria[word] if word else OVERALL

    def builds(self, task: str, sides: Sequence[tuple[str, str]]) -> ShownBuilds | str:
        """Return the builds of one or two (agent, sample) pairs, or the reason why an answer on them cannot count."""
        entries = [self._entry(self._agents[agent], self._task(task), sample) for agent, sample in sides]
        if len({entry.agent for entry in entries}) < len(entries):
            return SAME_AGENT
        builds = tuple(entry.exhibit.digest for entry in entries if entry.exhibit)
        if len(builds) < len(entries):
            return FORFEITS
        if len(set(builds)) < len(builds):
            return IDENTICAL_BUILDS
        return ShownBuilds(entries[0].task.key, builds, tuple(map(str, entries)))

    def pinned(self, task: str, key: str, digests: Sequence[str]) -> ShownBuilds | str:
        """Return the builds with these digests, whatever their agents are called, or the reason why there are none."""
        key = key or self._task(task).key
        builds = tuple(self._digests.get((key, digest), "") for digest in digests)
        return ShownBuilds(key, builds) if all(builds) else OTHER_BUILDS

    def has_any(self, digests: Iterable[str]) -> bool:
        return not {digest for _, digest in self._digests}.isdisjoint(digests)

    def _task(self, word: str) -> Task:
        if word:
            return self._tasks[self._task_ids[word]]
        if len(self._tasks) > 1:
            raise BlockjudgeError("no task is named. Give its id in a column named task, or use --column task=HEADER.")
        return next(iter(self._tasks.values()))

    def _entry(self, agent: str, task: Task, sample: str) -> Entry:
        samples = self._entries.get((agent, task.id))
        if not samples:
            raise BlockjudgeError(f"{agent} has no build of {task.id}. Add the build that was rated to the study.")
        only = next(iter(samples)) if len(samples) == 1 else ""
        if not (entry := samples.get(sample.removesuffix(".0") or only)):
            raise BlockjudgeError(
                f"the samples of {agent}/{task.id} are {listing(list(samples))}. Say which of them was rated, in a "
                "column named sample (for votes, sample_a and sample_b)."
            )
        if entry.problem:
            raise BlockjudgeError(f"that build cannot be used. {entry.problem}")
        return entry


class _Vocabulary:
    def __init__(self, kind: str, names: Iterable[str], synonyms: Iterable[tuple[str, str]] = ()) -> None:
        self._kind, self._names = kind, dict.fromkeys(names)
        self._meanings: dict[str, set[str]] = defaultdict(set)
        for word, name in (*((name, name) for name in self._names), *synonyms):
            self._meanings[plain_name(word)].add(name)

    def __getitem__(self, word: str) -> str:
        if word in self._names:
            return word
        if len(meanings := self._meanings.get(plain_name(word), set())) == 1:
            return next(iter(meanings))
        hint = did_you_mean(word, self._names) or f" It has {listing(list(self._names))}."
        raise BlockjudgeError(f"the study has no {self._kind} {word!r:.80}.{hint}")
