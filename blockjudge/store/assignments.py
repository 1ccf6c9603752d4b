"""Store who has joined the survey and what each rater was asked, and accept each answer exactly once.

The database decides every race, so that any number of tabs and servers can share it.
"""

import threading
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, fields
from datetime import datetime

import sqlalchemy as sa

from blockjudge.records import fingerprint
from blockjudge.store import schema
from blockjudge.store.database import insert_new, now, take_turn
from blockjudge.store.raters import RATER_COLUMNS, Check, Rater, Response, add_raters, add_response


@dataclass(frozen=True)
class Consent:
    version: str
    wording: str  # In the language that the rater read it in.


@dataclass(frozen=True)
class Assignment:
    ticket: str  # A random id, and the only one that the page sees.
    rater: str
    place: int
    item: str  # Identifies the task and its builds, regardless of their order.
    task: str
    build_a: str
    build_b: str  # Empty for a build to be scored.
    test: str  # For an attention check, its kind.
    intact: str  # For an attention check, the better build.
    answered: bool = False
    created: datetime = field(default_factory=now)

    @property
    def builds(self) -> tuple[str, ...]:
        return (self.build_a, self.build_b) if self.build_b else (self.build_a,)


@dataclass(frozen=True)
class AssignmentCounts:
    """How many raters have had each item."""

    by_item: Mapping[str, int]
    through: int  # The last assignment that was counted.


_TABLE, _RATERS = schema.assignments, schema.raters
# Built once, since every vote runs them.
_BY_LINK = sa.select(*RATER_COLUMNS).where(_RATERS.c.link == sa.bindparam("link"))
_OF_RATER = (
    sa.select(*_TABLE.c[tuple(column.name for column in fields(Assignment))])
    .where(_TABLE.c.rater == sa.bindparam("rater"))
    .order_by(_TABLE.c.place)
)
_GIVEN_AFTER = sa.select(_TABLE.c.number, _TABLE.c.item).where(_TABLE.c.number > sa.bindparam("after"))
_CLAIM = _TABLE.update().where(_TABLE.c.ticket == sa.bindparam("claimed"), ~_TABLE.c.answered).values(answered=True)
_PLACES_TAKEN = sa.select(sa.func.count()).where(_RATERS.c.source == "survey", _RATERS.c.excluded.is_(None))


class Assignments:
    """The survey's queries. Links are stored hashed, so a copy of the study cannot be used to answer as a rater."""

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._lock = threading.RLock()
        self._open: sa.Connection | None = None

    @contextmanager
    def together(self) -> Iterator[sa.Connection]:
        """Share one transaction, and so one disk sync, among the calls inside.

        Threads queue on a lock here, since SQLite would have them sleep and retry.
        """
        with self._lock:
            if self._open:
                yield self._open
                return
            try:
                with self._engine.begin() as self._open:
                    yield self._open
            finally:
                self._open = None

    def rater(self, link: str) -> Rater | None:
        with self.together() as connection:
            row = connection.execute(_BY_LINK, {"link": fingerprint(link)}).first()
        return Rater(*row) if row else None

    def has_joined(self, outside_id: str) -> bool:
        query = sa.select(_RATERS.c.name).where(_RATERS.c.source == "survey", _RATERS.c.outside_id == outside_id)
        with self._engine.connect() as connection:
            return connection.scalar(query) is not None

    def places_taken(self) -> int:
        """Count the survey's raters, except those who are excluded."""
        with self._engine.connect() as connection:
            return connection.execute(_PLACES_TAKEN).scalar_one()

    def join(self, link: str, outside_id: str | None, consent: Consent, most: int | None) -> None:
        """Add a rater, unless the link or the outside id already has one, or `most` places are taken."""
        rater = Rater.new("survey", outside_id)
        same = _RATERS.c.link == fingerprint(link)
        if outside_id:
            same |= (_RATERS.c.source == "survey") & (_RATERS.c.outside_id == outside_id)
        with self.together() as connection:
            take_turn(connection, "joining")
            full = most is not None and connection.execute(_PLACES_TAKEN).scalar_one() >= most
            if not full and not connection.scalar(sa.select(_RATERS.c.name).where(same)):
                add_raters(connection, [rater], fingerprint(link))
                _record_consent(connection, rater, consent)

    def renew_consent(self, rater: Rater, consent: Consent) -> None:
        with self._engine.begin() as connection:
            _record_consent(connection, rater, consent)

    def of(self, rater: Rater) -> list[Assignment]:
        """Return a rater's assignments, in the order given."""
        with self.together() as connection:
            return [Assignment(*row) for row in connection.execute(_OF_RATER, {"rater": rater.name})]

    @contextmanager
    def dealing(self) -> Iterator[None]:
        """Block other servers from assigning, so that the counts from `loads_after` stay true."""
        with self.together() as connection:
            take_turn(connection, "dealing")
            yield

    def give(self, assignment: Assignment) -> bool:
        """Store an assignment. Return False if another tab or server has just filled that place."""
        with self.together() as connection:
            return insert_new(connection, _TABLE, vars(assignment)) is not None

    def settle(self, ticket: str, outcome: Response | Check) -> None:
        """Store the first answer to an assignment, and ignore any later one."""
        with self.together() as connection:
            if not connection.execute(_CLAIM, {"claimed": ticket}).rowcount:
                return
            if isinstance(outcome, Check):
                connection.execute(schema.checks.insert(), vars(outcome))
            else:
                add_response(connection, outcome)

    def loads(self, since: datetime) -> AssignmentCounts:
        """Count each item's assignments that are answered or were given `since`, except those of excluded raters."""
        counts = _RATERS.c.excluded.is_(None) & (_TABLE.c.answered | (_TABLE.c.created >= since))
        query = sa.select(_TABLE.c.item, sa.func.count().filter(counts), sa.func.max(_TABLE.c.number)).join(_RATERS)
        with self._engine.connect() as connection:
            rows = connection.execute(query.group_by(_TABLE.c.item)).all()
        return AssignmentCounts({item: load for item, load, _ in rows}, max((last for *_, last in rows), default=0))

    def loads_after(self, counted: int) -> AssignmentCounts:
        """Count each item's assignments, by any server, after the one numbered `counted`."""
        with self.together() as connection:
            rows = connection.execute(_GIVEN_AFTER, {"after": counted}).all()
        return AssignmentCounts(Counter(item for _, item in rows), max((number for number, _ in rows), default=counted))


def _record_consent(connection: sa.Connection, rater: Rater, consent: Consent) -> None:
    connection.execute(_RATERS.update().where(_RATERS.c.name == rater.name), {"consent": consent.version})
    insert_new(connection, schema.consents, {"rater": rater.name, **vars(consent), "created": now()})
