"""Writing and reading judgments."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING, Any, Literal

import sqlalchemy as sa

from blockjudge.records import Annotator, Answer, BlockjudgeError, Failure, JudgmentKey
from blockjudge.store import schema
from blockjudge.store.assignments import Assignments
from blockjudge.store.calls import Calls, Spent
from blockjudge.store.database import as_frame, insert_new, now
from blockjudge.store.imports import Imports
from blockjudge.store.raters import Raters, add_records, records_of
from blockjudge.store.wordings import Wordings

if TYPE_CHECKING:
    import pandas as pd

_KEY_COLUMNS = ("task", "build_a", "build_b", "shown_a", "shown_b", "repeat")
_IS_VALUED = schema.judgments.c.method.in_(sa.union(sa.select(schema.raters.c.name), sa.select(schema.calls.c.owner)))

# Takes a lock's name, and what to say while waiting for it. Gives a test of whether the lock is still held.
Locker = Callable[[str, str], AbstractContextManager[Callable[[], bool]]]


@dataclass(frozen=True)
class Run:
    """The settings of an evaluation, with its one judge or the members of its panel."""

    judges: tuple[Annotator, ...]
    repeats: int = 1
    max_pairs: int | None = None  # Pairs beyond this number were left unjudged on purpose.

    @property
    def name(self) -> str:
        return " + ".join(judge.name for judge in self.judges)


@dataclass(frozen=True)
class Batch:
    id: str
    owner: str
    keys: tuple[str, ...]  # What each request is for, in the owner's terms.
    reserved: float  # The most that it can cost.
    remote_id: str | None = None  # The provider's, once it is known.
    state: Literal["open", "lost", "collected"] = "open"
    created: datetime = field(default_factory=now)


class Store:
    """A study's judgments, calls, raters and runs. Each write is committed before it returns."""

    def __init__(self, engine: sa.Engine, locked: Locker) -> None:
        self._engine, self._locked = engine, locked
        self._is_held: dict[str, Callable[[], bool]] = {}
        self.calls = Calls(engine)
        self.raters = Raters(engine)
        self.imports = Imports(engine)
        self.assignments = Assignments(engine)
        self.wordings = Wordings(engine)

    @contextmanager
    def asking(self, annotators: Sequence[Annotator]) -> Iterator[None]:
        """Lock out other runs, on any machine, that would ask these judges. A process that dies frees its locks."""
        with ExitStack() as held:
            for annotator in sorted(set(annotators), key=lambda one: one.method):  # One order, so no deadlock.
                waiting = f"Another run is asking {annotator.name} about this study. Waiting to reuse its answers."
                self._is_held[annotator.method] = held.enter_context(self._locked(annotator.method, waiting))
                held.callback(self._is_held.pop, annotator.method)
            yield

    @contextmanager
    def importing(self) -> Iterator[None]:
        """Lock out other imports, so that what is found to be new is still new when it is added."""
        with self._locked("import", "Another import into this study is running. Waiting for it."):
            yield

    def require_writable(self) -> None:
        with self._engine.connect() as connection:
            connection.execute(schema.runs.delete().where(sa.false()))

    def enrol(self, annotator: Annotator) -> None:
        """Register a judge, before its first answer."""
        with self._engine.begin() as connection:
            insert_new(connection, schema.authors, vars(annotator))

    def add(self, annotator: Annotator, key: JudgmentKey, answer: Answer) -> None:
        """Store an answer. If the question has one already, that one stands."""
        with self._engine.begin() as connection:
            if judgment := insert_new(connection, schema.judgments, _row(annotator, key)):
                add_records(connection, [(judgment, record) for record in records_of(answer)])
        self._require_lock(annotator.method)

    def add_failure(self, annotator: Annotator, key: JudgmentKey, failure: Failure) -> None:
        """Record why a question got no answer."""
        with self._engine.begin() as connection:
            connection.execute(schema.failures.insert(), {**_row(annotator, key), "cause": failure.cause})
        self._require_lock(annotator.method)

    def answered(self, annotator: Annotator) -> set[JudgmentKey]:
        table = schema.judgments
        with self._engine.connect() as connection:
            rows = connection.execute(sa.select(*table.c[_KEY_COLUMNS]).where(table.c.method == annotator.method))
            return {_key(*row) for row in rows}

    def failures(self, annotator: Annotator) -> dict[JudgmentKey, str]:
        """Return the latest cause of failure for each question that was tried and still has no answer."""
        table = schema.failures
        query = (
            sa.select(table.c.cause, *table.c[_KEY_COLUMNS])
            .where(table.c.method == annotator.method)
            .order_by(table.c.id)
        )
        with self._engine.connect() as connection:
            causes = {_key(*key): cause for cause, *key in connection.execute(query)}
        answered = self.answered(annotator) if causes else set()
        return {key: cause for key, cause in causes.items() if key not in answered}

    def spent(self, annotators: Sequence[Annotator]) -> Spent:
        """Total these judges' calls, over all runs."""
        return self.calls.spent([annotator.method for annotator in annotators])

    def scores(self, annotators: Sequence[Annotator]) -> "pd.DataFrame":
        """Return a row for each score: method, the key's columns, criterion, value, reason."""
        return self._records(schema.scores, annotators)

    def comparisons(self, annotators: Sequence[Annotator]) -> "pd.DataFrame":
        """Return a row for each comparison: method, the key's columns, criterion, outcome, reason, both_bad."""
        return self._records(schema.comparisons, annotators)

    def annotators(self) -> list[Annotator]:
        query = schema.authors.select().order_by(*schema.authors.c["name", "method"])
        with self._engine.connect() as connection:
            return [Annotator(**row) for row in connection.execute(query).mappings()]

    def add_run(self, run: Run) -> None:
        """Enrol the run's judges, and make it the latest."""
        self.imports.secret()  # Drawn early, so that copies of the study share it.
        for judge in run.judges:
            self.enrol(judge)
        row = {"created": now(), "methods": [judge.method for judge in run.judges], "repeats": run.repeats}
        row["max_pairs"] = run.max_pairs
        with self._engine.begin() as connection:
            connection.execute(schema.runs.insert(), row)

    def runs(self) -> list[Run]:
        """Return the runs, latest first."""
        with self._engine.connect() as connection:
            rows = connection.execute(schema.runs.select().order_by(schema.runs.c.id.desc())).all()
        annotators = {annotator.method: annotator for annotator in self.annotators()}
        return [Run(tuple(annotators[method] for method in row.methods), row.repeats, row.max_pairs) for row in rows]

    def earlier_digests(self) -> dict[str, str]:
        """Map each digest that format 1 stored, and today's digest of the same build if it is known, to the former."""
        table = schema.earlier_digests
        with self._engine.connect() as connection:
            rows = connection.execute(table.select().order_by(table.c.earlier)).all()
        return {digest: earlier for earlier, digest in rows if digest} | {earlier: earlier for earlier, _ in rows}

    def link_digests(self, links: Mapping[str, str]) -> None:
        """Record today's digest for each of these earlier ones."""
        update = schema.earlier_digests.update().where(schema.earlier_digests.c.earlier == sa.bindparam("old"))
        with self._engine.begin() as connection:
            connection.execute(update, [{"old": earlier, "digest": digest} for earlier, digest in links.items()])

    def valued_judgments(self) -> "pd.DataFrame":
        """Return what cannot be had again for free: the judgments of raters who count, and of paid judges.

        The columns are method, name, kind and those of a `JudgmentKey`.
        """
        asked = schema.authors.c["method", "name", "kind"], schema.judgments.c[_KEY_COLUMNS]
        query = sa.select(*asked[0], *asked[1]).join_from(schema.judgments, schema.authors).where(_IS_VALUED)
        excluded = sa.select(schema.raters.c.name).where(schema.raters.c.excluded.is_not(None))
        with self._engine.connect() as connection:
            return as_frame(connection, query.where(schema.judgments.c.method.not_in(excluded)))

    def carry_over(self, earlier: str, task: str) -> int:
        """Give a task's votes and paid judgments its new key, and count them. One that was given again stays behind."""
        judgments, again = schema.judgments, schema.judgments.alias()
        same = (again.c[name] == judgments.c[name] for name in ("method", "shown_a", "shown_b", "repeat"))
        movable = judgments.c.task == earlier, _IS_VALUED, ~sa.exists().where(again.c.task == task, *same)
        with self._engine.begin() as connection:
            return connection.execute(judgments.update().where(*movable), {"task": task}).rowcount

    def batches(self, owner: str) -> list[Batch]:
        """Return an owner's batches, oldest first."""
        table = schema.batches
        query = table.select().where(table.c.owner == owner).order_by(*table.c["created", "id"])
        with self._engine.connect() as connection:
            rows = connection.execute(query).mappings()
            return [Batch(**{**row, "keys": tuple(row["keys"])}) for row in rows]

    def keep_batch(self, batch: Batch) -> None:
        """Insert or update a batch."""
        if batch.remote_id is None:  # It is about to be sent. One that has been must be kept, whatever has happened.
            self._require_lock(batch.owner)
        with self._engine.begin() as connection:
            connection.execute(schema.batches.delete().where(schema.batches.c.id == batch.id))
            connection.execute(schema.batches.insert(), vars(batch))

    def forget_batch(self, name: str) -> None:
        with self._engine.begin() as connection:
            connection.execute(schema.batches.delete().where(schema.batches.c.id == name))

    def _require_lock(self, method: str) -> None:
        if method in self._is_held and not self._is_held[method]():
            raise BlockjudgeError(
                "The connection to the store was lost for a while, so another run may be asking the same questions. "
                "What was stored is safe: run this again to go on."
            )

    def _records(self, table: sa.Table, annotators: Sequence[Annotator]) -> "pd.DataFrame":
        """Read scores or comparisons with their keys. A judgment's long key is read once, not for each criterion."""
        judgments = schema.judgments
        theirs = judgments.c.method.in_([annotator.method for annotator in annotators])
        asked = sa.select(judgments.c.id.label("judgment"), *judgments.c["method", *_KEY_COLUMNS]).where(theirs)
        with self._engine.connect() as connection:
            keys = as_frame(connection, asked)
            said = as_frame(connection, table.select().join(judgments).where(theirs))
        records = keys.merge(said).sort_values(["judgment", "criterion"], ignore_index=True)
        return records.drop(columns="judgment")


def _row(annotator: Annotator, key: JudgmentKey) -> dict[str, Any]:
    builds, shown = (*key.builds, "")[:2], (*key.shown, "")[:2]
    return {
        "method": annotator.method,
        **dict(zip(_KEY_COLUMNS, (key.task, *builds, *shown, key.repeat), strict=True)),
        "created": now(),
    }


def _key(task: str, build_a: str, build_b: str, shown_a: str, shown_b: str, repeat: int) -> JudgmentKey:
    count = 2 if build_b else 1
    return JudgmentKey(task, (build_a, build_b)[:count], (shown_a, shown_b)[:count], repeat)
