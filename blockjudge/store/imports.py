"""Record each import with the answers that it holds, so that it can be listed and undone."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING

import sqlalchemy as sa

from blockjudge.records import BlockjudgeError
from blockjudge.store import schema
from blockjudge.store.database import as_frame, now, take_turn
from blockjudge.store.raters import Rater, Response, add_new_responses, add_raters, insert_rows, records_of

if TYPE_CHECKING:
    import pandas as pd

SECRET_BYTES = 16
_HELD, _IMPORTS, _JUDGMENTS, _RATERS = schema.imported, schema.imports, schema.judgments, schema.raters
# What each entry's name stood for: its task's key and its build's digest, which is empty for a forfeit.
Meanings = Mapping[str, tuple[str, str]]


@dataclass(frozen=True)
class Import:
    number: int
    file: str
    digest: str  # Of the file's bytes and its group.
    builds: Meanings | None  # None for the imports of format 1, which are listed as one.
    created: datetime
    raters: int
    answers: int


class Imports:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine

    def secret(self, *, dry_run: bool = False) -> str:
        """Return the random text that salts raters' ids, drawing it at first use. Later copies of a study share it."""
        with self._engine.connect() as connection:
            if not dry_run:
                take_turn(connection, "drawing the secret")
            stored: str | None = connection.scalar(schema.secret.select())
            secret = stored or secrets.token_hex(SECRET_BYTES)
            if not stored and not dry_run:
                connection.execute(schema.secret.insert(), {"id": secret})
                connection.commit()
        return secret

    def all(self) -> list[Import]:
        """Return the imports, the earliest first."""
        counts = sa.select(_HELD.c.import_id, sa.func.count(_JUDGMENTS.c.method.distinct()), sa.func.count())
        counts = counts.join_from(_HELD, _JUDGMENTS).group_by(_HELD.c.import_id)
        with self._engine.connect() as connection:
            sizes = {number: (raters, answers) for number, raters, answers in connection.execute(counts)}
            rows = connection.execute(_IMPORTS.select().order_by(_IMPORTS.c.id)).all()
        return [
            Import(number, file, digest, builds, created, *sizes.get(number, (0, 0)))
            for number, file, digest, builds, created in rows
        ]

    def held(self) -> "pd.DataFrame":
        """Return which imports hold each answer: judgment, criterion, import_id."""
        with self._engine.connect() as connection:
            return as_frame(connection, sa.select(*_HELD.c["judgment", "criterion", "import_id"]))

    def weights(self) -> "pd.DataFrame":
        """Return the sampling weights that tables gave, the latest for each answer: judgment, criterion, weight."""
        query = sa.select(*_HELD.c["judgment", "criterion", "weight"]).where(_HELD.c.weight.is_not(None))
        with self._engine.connect() as connection:
            weights = as_frame(connection, query.order_by(_HELD.c.import_id))
        return weights.drop_duplicates(["judgment", "criterion"], keep="last")

    def add(
        self,
        file: str,
        digest: str,
        builds: Meanings,
        raters: Sequence[Rater],
        responses: Sequence[Response],
        known: Mapping[tuple[int, str], float | None],
    ) -> int:
        """Store an import with its new raters and responses, in one transaction, and return its number.

        `known` has the weight, by judgment and criterion, of the table's answers that another import brought.
        """
        row = {"file": file, "digest": digest, "builds": builds, "created": now()}
        with self._engine.begin() as connection:
            take_turn(connection, "adding raters")
            number: int = connection.execute(_IMPORTS.insert().returning(_IMPORTS.c.id), row).scalar_one()
            add_raters(connection, raters)
            judgments, _ = add_new_responses(connection, [(one.rater, one) for one in responses])
            held = dict(known) | {
                (judgment, record.criterion): response.weight
                for judgment, response in zip(judgments, responses, strict=True)
                for record in records_of(response.answer)
            }
            columns = _HELD.c.keys()
            rows = [dict(zip(columns, (*answer, number, weight), strict=True)) for answer, weight in held.items()]
            insert_rows(connection, _HELD.insert(), rows)
        return number

    def undo(self, number: int) -> int:
        """Delete an import and the answers that no other holds, and count those. An exclusion is remembered."""
        with self._engine.begin() as connection:
            take_turn(connection, "adding raters")
            if number not in connection.scalars(sa.select(_IMPORTS.c.id)).all():
                raise BlockjudgeError(f"This study has no import {number}. `blockjudge imports STUDY` lists them.")
            deleted = 0
            for table in (schema.scores, schema.comparisons):
                held = sa.exists().where(_HELD.c.judgment == table.c.judgment, _HELD.c.criterion == table.c.criterion)
                only = held.where(_HELD.c.import_id == number), ~held.where(_HELD.c.import_id != number)
                deleted += connection.execute(table.delete().where(*only)).rowcount
            ours = _HELD.c.import_id == number
            touched = set(connection.scalars(sa.select(_HELD.c.judgment).where(ours)))
            connection.execute(_HELD.delete().where(ours))
            connection.execute(_IMPORTS.delete().where(_IMPORTS.c.id == number))
            _delete_emptied(connection, touched)
        return deleted


def _delete_emptied(connection: sa.Connection, judgments: set[int]) -> None:
    """Delete those of the judgments that have no answer left, and the imported raters who then have nothing."""
    answered = sa.union(sa.select(schema.scores.c.judgment), sa.select(schema.comparisons.c.judgment))
    if emptied := [{"empty": one} for one in judgments.difference(connection.scalars(answered))]:
        connection.execute(_JUDGMENTS.delete().where(_JUDGMENTS.c.id == sa.bindparam("empty")), emptied)
    active = sa.union(sa.select(_JUDGMENTS.c.method), sa.select(schema.checks.c.rater))
    idle = _RATERS.c.source == "import", _RATERS.c.excluded.is_(None), _RATERS.c.name.not_in(active)
    for name in connection.scalars(_RATERS.delete().where(*idle).returning(_RATERS.c.name)).all():
        connection.execute(schema.authors.delete().where(schema.authors.c.method == name))
