"""One table of model calls. It takes in the replies that judgments, failures and the agents' folders held."""

import json
from base64 import b64decode
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import context, op

from blockjudge.store.text import Code, Key, Prose

revision = "2"
down_revision = "1"

Row = dict[str, Any]


def upgrade() -> None:
    calls = op.create_table(
        "calls",
        sa.Column("id", sa.Integer, primary_key=True),
        *(sa.Column(name, Key, nullable=False) for name in ("owner", "key")),
        *(sa.Column(name, Prose, nullable=False) for name in ("title", "model")),
        *(sa.Column(name, Prose) for name in ("request", "reply", "problem", "version", "logprobs")),
        *(sa.Column(name, sa.BigInteger) for name in ("input_tokens", "output_tokens")),
        sa.Column("cost", sa.Double),
        sa.Column("picture", sa.LargeBinary),
        sa.Column("batch_call", Code, unique=True),
        sa.Column("created", sa.DateTime, nullable=False),
    )
    op.create_index("calls_by_key", "calls", ["owner", "key"])
    folder = context.config.attributes["folder"]
    for row in (*_of_judges(), *(_in_files(folder) if folder else ())):
        op.get_bind().execute(calls.insert(), row)
    for column in ("reply", "model", "input_tokens", "output_tokens", "cost"):
        op.drop_column("judgments", column)
        op.drop_column("failures", column)
    with op.batch_alter_table("failures") as failures:  # SQLite cannot drop a unique column in place.
        failures.drop_column("call")


def _of_judges() -> Iterator[Row]:
    for table in ("judgments", "failures"):
        query = f"SELECT t.*, name FROM {table} t JOIN authors USING (method) WHERE reply IS NOT NULL ORDER BY id"
        for row in op.get_bind().execute(sa.text(query).columns(created=sa.DateTime)).mappings():
            builds, shown = (
                [row[f"{name}_{side}"] for side in "ab" if row[f"build_{side}"]] for name in ("build", "shown")
            )
            yield {
                **{name: row[name] for name in ("reply", "input_tokens", "output_tokens", "cost", "created")},
                "owner": row["method"],
                "key": json.dumps([row["task"], builds, shown, row["repeat"]]),
                "title": f"judge: {'comparison' if row['build_b'] else 'score'}",
                "model": row["name"],
                "version": row["model"],
                "problem": row.get("cause"),
                "batch_call": row.get("call"),
            }


def _in_files(folder: Path) -> Iterator[Row]:
    """The files are left where they are. One that is damaged was of no use before either."""
    for path in sorted([*folder.glob("agents/*/attempts/*/kept-*/*"), *folder.glob("goals/*/replies/*/*")]):
        kind, name, _, *place, file = path.relative_to(folder).parts
        with suppress(ValueError, KeyError):
            saved = json.loads(path.read_bytes())
            usage = saved.get("usage") or {}
            yield {
                "owner": f"{kind}/{name}",
                "key": "/".join([*place, file.partition(".")[0]]),
                "title": f"{name}: {place[0]}",
                "model": saved["model"],
                "version": saved["model"],
                "request": "\n\n".join(saved.get("asked", ())) or None,
                "reply": saved["text" if kind == "agents" else "reply"],
                "problem": saved["flaw"] or (None if path.suffix == ".json" else "it could not be used"),
                "input_tokens": usage.get("input", saved.get("input_tokens")),
                "output_tokens": usage.get("output", saved.get("output_tokens")),
                "cost": saved["cost"],
                "picture": b64decode(saved.get("picture") or "") or None,
                "created": datetime.fromtimestamp(path.stat().st_mtime, UTC).replace(tzinfo=None),
            }
