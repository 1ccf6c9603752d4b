"""Builds get digests that do not depend on a file's format. Those that are in use keep standing for their builds."""

import json

import sqlalchemy as sa
from alembic import op

from blockjudge.store.text import Code

revision = "3"
down_revision = "2"


def upgrade() -> None:
    table = op.create_table("earlier_digests", sa.Column("earlier", Code, primary_key=True), sa.Column("digest", Code))
    connection, batches = op.get_bind(), sa.table("batches", sa.column("keys", sa.JSON))
    stored = " UNION ".join(
        f"SELECT build_{side} FROM {name}" for name in ("judgments", "assignments") for side in "ab"
    )
    used = {*connection.scalars(sa.text(stored))} - {""}
    used |= {digest for keys in connection.scalars(batches.select()) for key in keys for digest in json.loads(key)[1]}
    op.bulk_insert(table, [{"earlier": digest} for digest in sorted(used)])
