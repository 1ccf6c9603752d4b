"""The wordings under which the survey has asked each criterion. Answers to different wordings are kept apart.

A criterion's plain name holds the answers to its latest wording. The others are named like "quality (wording 1)".
"""

from collections.abc import Mapping

import sqlalchemy as sa

from blockjudge.store import schema
from blockjudge.store.database import take_turn
from blockjudge.store.schema import wordings

_IN_SURVEY = schema.judgments.c.method.in_(sa.select(schema.raters.c.name).where(schema.raters.c.source == "survey"))


class Wordings:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine

    def adopt(self, hashes: Mapping[str, str]) -> list[str]:
        """Make these wordings the latest of their criteria. Return the names that earlier answers are given."""
        renamed = []
        with self._engine.begin() as connection:
            take_turn(connection, "wordings")
            for criterion, wording in hashes.items():
                own = wordings.c.criterion == criterion
                known = {row.wording: row for row in connection.execute(wordings.select().where(own))}
                latest = next((row for row in known.values() if row.latest), None)
                if latest and latest.wording != wording:
                    renamed.append(_numbered(criterion, latest.number))
                    _rename(connection, criterion, renamed[-1])
                if wording in known:
                    _rename(connection, _numbered(criterion, known[wording].number), criterion)
                else:
                    row = {"criterion": criterion, "wording": wording, "number": len(known) + 1, "latest": True}
                    connection.execute(wordings.insert(), row)
                connection.execute(wordings.update().where(own).values(latest=wordings.c.wording == wording))
        return renamed

    def superseded(self, hashes: Mapping[str, str]) -> dict[str, str]:
        """Return the name to store answers under, for each of these wordings that another server has replaced."""
        with self._engine.connect() as connection:
            rows = connection.execute(wordings.select().where(~wordings.c.latest)).all()
        return {
            row.criterion: _numbered(row.criterion, row.number)
            for row in rows
            if hashes.get(row.criterion) == row.wording
        }


def _numbered(criterion: str, number: int) -> str:
    return f"{criterion} (wording {number})"


def _rename(connection: sa.Connection, old: str, new: str) -> None:
    for table in (schema.scores, schema.comparisons):
        theirs = table.c.judgment.in_(sa.select(schema.judgments.c.id).where(_IN_SURVEY))
        connection.execute(table.update().where(table.c.criterion == old, theirs).values(criterion=new))
