"""The wordings of the survey's criteria."""

import sqlalchemy as sa
from alembic import op

from blockjudge.store.text import Code, Key

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.create_table(
        "wordings",
        sa.Column("criterion", Key, primary_key=True),
        sa.Column("wording", Code, primary_key=True),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("latest", sa.Boolean, nullable=False),
    )
