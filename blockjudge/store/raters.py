"""Store raters and their answers. Excluding a rater deletes nothing."""

import re
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from datetime import datetime
from typing import TYPE_CHECKING, Any, Literal

import sqlalchemy as sa

from blockjudge.records import Annotator, Answer, BlockjudgeError, Comparison, Score, did_you_mean, fingerprint
from blockjudge.store import schema
from blockjudge.store.database import as_frame, now, take_turn
from blockjudge.store.text import as_key

if TYPE_CHECKING:
    import pandas as pd

Source = Literal["survey", "import", "simulated"]
PSEUDONYM_BYTES = 5  # Among 10,000 raters, the chance that two draw the same is 1 in 20,000.
PSEUDONYM = re.compile(f"rater-[0-9a-f]{{{2 * PSEUDONYM_BYTES}}}")

_JUDGMENTS = schema.judgments
_ADD_JUDGMENTS = _JUDGMENTS.insert().returning(_JUDGMENTS.c.id, sort_by_parameter_order=True)
_BY_PEOPLE = _JUDGMENTS.c.method.in_(sa.select(schema.raters.c.name))
_ADD_RECORDS = {Score: schema.scores.insert(), Comparison: schema.comparisons.insert()}
_Question = tuple[str, str, str, str, int]  # The rater, the task, the two builds and the repeat.


@dataclass(frozen=True)
class Rater:
    name: str  # A pseudonym: the only name that tables and exports show.
    source: Source
    outside_id: str | None = field(default=None, repr=False)  # From a platform or a table. Never exported.
    consent: str | None = None  # The version of the wording last agreed to in the survey.
    excluded: str | None = None  # The reason. Never exported.
    created: datetime = field(default_factory=now)

    @classmethod
    def new(cls, source: Source, outside_id: str | None) -> "Rater":
        prefix = "simulated" if source == "simulated" else "rater"
        return cls(f"{prefix}-{secrets.token_hex(PSEUDONYM_BYTES)}", source, outside_id)

    @classmethod
    def derived(cls, outside_id: str) -> "Rater":
        """Make an imported rater whose pseudonym follows from their id, which must be a salted hash."""
        return cls(f"rater-{fingerprint(outside_id)[: 2 * PSEUDONYM_BYTES]}", "import", outside_id)

    @property
    def simulated(self) -> bool:
        return self.source == "simulated"


RATER_COLUMNS = schema.raters.c[tuple(column.name for column in fields(Rater))]


@dataclass(frozen=True)
class Response:
    """A person's answer about one build, or about two in the order that they were shown."""

    rater: str  # For `add_all`, the outside id.
    task: str  # Its key.
    builds: tuple[str, ...]  # Their digests.
    answer: Answer
    repeat: int = 0  # Tells apart one rater's answers to the same question.
    seconds: float | None = None
    weight: float | None = None  # The sampling weight that an imported table gave it.


@dataclass(frozen=True)
class Check:
    rater: str  # For `add_all`, the outside id.
    place: int  # Tells apart one rater's checks.
    test: str
    passed: bool
    seconds: float | None = None


@dataclass(frozen=True)
class AddSummary:
    """What `add_all` stored. Verdicts are counted one for each criterion."""

    raters: int  # New ones.
    new: int
    known: int  # There already, and the same.
    conflicts: tuple[int, ...]  # The indices of responses that contradict a stored verdict, which is kept.


class Raters:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine

    def all(self) -> list[Rater]:
        """Return all raters, the earliest first."""
        query = sa.select(*RATER_COLUMNS).order_by(schema.raters.c.created, schema.raters.c.name)
        with self._engine.connect() as connection:
            return [Rater(*row) for row in connection.execute(query)]

    def exclude(self, name: str, reason: str) -> None:
        """Leave this rater's answers out of every result."""
        if not reason.strip():
            raise BlockjudgeError(f"Give a reason for excluding {name}. A paper has to state it.")
        self._set_excluded(name, reason.strip())

    def readmit(self, name: str) -> None:
        self._set_excluded(name, None)

    def add_all(
        self, source: Source, responses: Sequence[Response], checks: Sequence[Check] = (), *, dry_run: bool = False
    ) -> AddSummary:
        """Store what is new, in one transaction. An outside id means the same rater in every call."""
        with self._engine.connect() as connection:
            take_turn(connection, "adding raters")
            known = sa.select(*schema.raters.c["outside_id", "name"]).where(schema.raters.c.source == source)
            stored = {key: name for key, name in connection.execute(known)}  # noqa: C416
            outside_ids = dict.fromkeys(
                [*(response.rater for response in responses), *(check.rater for check in checks)]
            )
            fresh = [Rater.new(source, key) for key in map(as_key, outside_ids) if key not in stored]
            add_raters(connection, fresh)
            stored |= {rater.outside_id: rater.name for rater in fresh}
            names = {outside_id: stored[as_key(outside_id)] for outside_id in outside_ids}
            _, added = add_new_responses(connection, [(names[response.rater], response) for response in responses])
            taken = set(map(tuple, connection.execute(sa.select(*schema.checks.c["rater", "place"]))))
            new_checks = [check for check in checks if (names[check.rater], check.place) not in taken]
            insert_rows(
                connection, schema.checks.insert(), [vars(one) | {"rater": names[one.rater]} for one in new_checks]
            )
            if not dry_run:
                connection.commit()
        return AddSummary(len(fresh), *added)

    def answers(self) -> "pd.DataFrame":
        """Return a row for each answer: judgment, rater, task, build_a, build_b (may be empty), repeat, seconds."""
        asked = _JUDGMENTS.c["task", "build_a", "build_b", "repeat", "seconds"]
        query = sa.select(_JUDGMENTS.c.id.label("judgment"), _JUDGMENTS.c.method.label("rater"), *asked)
        return self._frame(query.where(_BY_PEOPLE).order_by(_JUDGMENTS.c.id))

    def comparisons(self, criterion: str | None = None) -> "pd.DataFrame":
        """Return people's votes, to merge with `answers`: judgment, criterion, outcome, both_bad."""
        table = schema.comparisons
        query = _select_records(table, "outcome", "both_bad")
        return self._frame(query.where(table.c.criterion == criterion) if criterion else query)

    def scores(self) -> "pd.DataFrame":
        """Return people's scores, to merge with `answers`: judgment, criterion, value."""
        return self._frame(_select_records(schema.scores, "value"))

    def checks(self) -> "pd.DataFrame":
        """Return the attention checks, with the fields of `Check` as columns."""
        return self._frame(schema.checks.select().order_by(*schema.checks.primary_key))

    def _frame(self, query: "sa.Select[*tuple[Any, ...]]") -> "pd.DataFrame":
        with self._engine.connect() as connection:
            return as_frame(connection, query)

    def _set_excluded(self, name: str, reason: str | None) -> None:
        with self._engine.begin() as connection:
            found = connection.execute(schema.raters.update().where(schema.raters.c.name == name), {"excluded": reason})
        if not found.rowcount:
            names = [rater.name for rater in self.all()]
            raise BlockjudgeError(f"This study has no rater named {name}.{did_you_mean(name, names)}")


def add_raters(connection: sa.Connection, raters: Sequence[Rater], link: str | None = None) -> None:
    annotators = [vars(Annotator(rater.name, rater.name, compares=True, kind="rater")) for rater in raters]
    insert_rows(connection, schema.authors.insert(), annotators)
    insert_rows(connection, schema.raters.insert(), [vars(rater) | {"link": link} for rater in raters])


def add_response(connection: sa.Connection, response: Response) -> None:
    """Store one response, whose `rater` is a pseudonym."""
    judgment = connection.execute(
        _ADD_JUDGMENTS, _judgment_row(_question(response.rater, response), response)
    ).scalar_one()
    add_records(connection, [(judgment, record) for record in records_of(response.answer)])


def add_new_responses(
    connection: sa.Connection, responses: Sequence[tuple[str, Response]]
) -> tuple[list[int], tuple[int, int, tuple[int, ...]]]:
    """Store the new verdicts. Return each response's judgment, and the counts for `AddSummary`.

    An answered question can still gain criteria.
    """
    asked = sa.select(_JUDGMENTS.c.id, *_JUDGMENTS.c["method", "task", "build_a", "build_b", "repeat"]).where(
        _BY_PEOPLE
    )
    ids = {tuple(question): judgment for judgment, *question in connection.execute(asked)}
    stored = {
        (judgment, criterion): kind(criterion, *rest)
        for kind, table in ((Score, schema.scores), (Comparison, schema.comparisons))
        for judgment, criterion, *rest in connection.execute(table.select().join(_JUDGMENTS).where(_BY_PEOPLE))
    }
    questions = [_question(name, response) for name, response in responses]
    fresh = {
        one: _judgment_row(one, response)
        for one, (_, response) in zip(questions, responses, strict=True)
        if one not in ids
    }
    if fresh:
        ids |= zip(fresh, connection.scalars(_ADD_JUDGMENTS, list(fresh.values())), strict=True)
    new, known, conflicts = [], 0, []
    for place, (question, (_, response)) in enumerate(zip(questions, responses, strict=True)):
        for record in records_of(response.answer):
            key = ids[question], record.criterion
            if key not in stored:
                stored[key] = record
                new.append((ids[question], record))
            elif stored[key] == record:
                known += 1
            else:
                conflicts.append(place)
    add_records(connection, new)
    return [ids[one] for one in questions], (len(new), known, tuple(dict.fromkeys(conflicts)))


def _question(name: str, response: Response) -> _Question:
    first, second = (*response.builds, "")[:2]
    return name, response.task, first, second, response.repeat


def _judgment_row(question: _Question, response: Response) -> dict[str, Any]:
    row = dict(zip(("method", "task", "build_a", "build_b", "repeat"), question, strict=True))
    return row | {"shown_a": row["build_a"], "shown_b": row["build_b"], "created": now(), "seconds": response.seconds}


def records_of(answer: Answer) -> tuple[Score | Comparison, ...]:
    return (*answer.scores, *answer.comparisons)


def add_records(connection: sa.Connection, records: Iterable[tuple[int, Score | Comparison]]) -> None:
    rows: dict[type, list[dict[str, Any]]] = {Score: [], Comparison: []}
    for judgment, record in records:
        rows[type(record)].append({"judgment": judgment, **vars(record)})
    for kind, insert in _ADD_RECORDS.items():
        insert_rows(connection, insert, rows[kind])


def insert_rows(connection: sa.Connection, insert: sa.Insert, rows: list[dict[str, Any]]) -> None:
    if rows:  # With none, SQLAlchemy would insert one row of defaults.
        connection.execute(insert, rows)


def _select_records(table: sa.Table, *columns: str) -> "sa.Select[*tuple[Any, ...]]":
    query = sa.select(*table.c["judgment", "criterion", *columns]).join(_JUDGMENTS)
    return query.where(_BY_PEOPLE).order_by(*table.primary_key)
