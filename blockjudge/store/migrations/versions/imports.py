"""Imports are recorded, and a study gets a secret that its copies share. All earlier imports become the first."""

import sqlalchemy as sa
from alembic import op

from blockjudge.store.text import Code

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table("secret", sa.Column("id", Code, primary_key=True))
    op.create_table(
        "imports",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("file", Code, nullable=False),
        sa.Column("digest", Code, nullable=False),
        sa.Column("builds", sa.JSON),
        sa.Column("created", sa.DateTime, nullable=False),
    )
    op.create_table(
        "imported",
        sa.Column("judgment", sa.Integer, sa.ForeignKey("judgments.id"), primary_key=True),
        sa.Column("criterion", Code, primary_key=True),
        sa.Column("import_id", sa.Integer, sa.ForeignKey("imports.id"), primary_key=True),
        sa.Column("weight", sa.Double),
    )
    op.execute(
        "INSERT INTO imports (file, digest, created) SELECT '(all imports by an earlier version)', '', created "
        "FROM raters WHERE source = 'import' ORDER BY created LIMIT 1"
    )
    for table in ("scores", "comparisons"):
        op.execute(
            f"INSERT INTO imported (judgment, criterion, import_id) SELECT judgment, criterion, imports.id "
            f"FROM {table} JOIN judgments ON judgments.id = judgment JOIN raters ON name = method "
            "CROSS JOIN imports WHERE source = 'import'"
        )
