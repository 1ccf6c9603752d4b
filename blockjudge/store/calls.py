"""The log of model calls. It is also the cache of their replies, so that none is paid for twice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime

import sqlalchemy as sa

from blockjudge.store.database import insert_new, now
from blockjudge.store.schema import calls

_COST_DECIMALS = 9  # The databases add in different orders, which shows in the last digits.


@dataclass(frozen=True)
class LoggedCall:
    """One request and what came of it."""

    owner: str  # A judge's configuration hash, agents/NAME or goals/NAME.
    key: str  # What the owner finds the reply by.
    title: str  # Who asked what, for a reader.
    model: str  # Its SPEC.
    request: str | None = None  # As text. None if it was sent by an earlier run's batch, or before calls were logged.
    reply: str | None = None  # None if none came.
    problem: str | None = None  # Why there is no reply, or why it is flawed.
    version: str | None = None  # The model that answered, as its provider names it.
    input_tokens: int | None = None
    output_tokens: int | None = None
    cost: float | None = None  # In US dollars.
    logprobs: str | None = None  # As JSON.
    picture: bytes | None = None
    batch_call: str | None = None  # Names a batch's result, which a crash can bring twice. It is logged once.
    created: datetime = field(default_factory=now)


@dataclass(frozen=True)
class Spent:
    """The totals of all replies that were paid for, those that could not be used included."""

    calls: int
    input_tokens: int
    output_tokens: int
    cost: float | None  # In US dollars, of the calls whose price is known. None if no call's is.
    models: tuple[str, ...]  # The versions that answered, as their providers name them.


_CALLS = sa.select(*(column for column in calls.c if column is not calls.c.id))
_REPLIED = calls.c.reply.is_not(None)
_REPLIES = _CALLS.where(_REPLIED, calls.c.owner == sa.bindparam("owner"), calls.c.key == sa.bindparam("key"))
_NEWEST_REPLIES = _REPLIES.order_by(calls.c.id.desc())  # Built once, since every call runs it.


class Calls:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine

    def add(self, call: LoggedCall) -> None:
        with self._engine.begin() as connection:
            insert_new(connection, calls, vars(call))

    def replies(self, owner: str, key: str) -> list[LoggedCall]:
        """Return the calls with this key that got a reply, newest first."""
        with self._engine.connect() as connection:
            rows = connection.execute(_NEWEST_REPLIES, {"owner": owner, "key": key})
            return [LoggedCall(**row) for row in rows.mappings()]

    def count_answered(self, owner: str, prefix: str) -> int:
        """Count the keys that start with the prefix and have a reply with no flaw."""
        theirs = calls.c.owner == owner, calls.c.key.startswith(prefix, autoescape=True)
        query = sa.select(sa.func.count(calls.c.key.distinct())).where(*theirs, _REPLIED, calls.c.problem.is_(None))
        with self._engine.connect() as connection:
            return connection.execute(query).scalar_one()

    def all(self) -> Iterator[LoggedCall]:
        """Yield every call, oldest first."""
        query = _CALLS.order_by(calls.c.created, calls.c.id).execution_options(yield_per=100)
        with self._engine.connect() as connection:
            yield from (LoggedCall(**row) for row in connection.execute(query).mappings())

    def spent(self, owners: Sequence[str]) -> Spent:
        paid = calls.c.owner.in_(owners), _REPLIED
        totals = sa.select(sa.func.count(), *map(sa.func.sum, calls.c["input_tokens", "output_tokens", "cost"]))
        with self._engine.connect() as connection:
            count, input_tokens, output_tokens, cost = connection.execute(totals.where(*paid)).one()
            versions = sorted(connection.scalars(sa.select(calls.c.version).where(*paid).distinct()))
        cost = cost and round(cost, _COST_DECIMALS)
        return Spent(count, int(input_tokens or 0), int(output_tokens or 0), cost, tuple(versions))
