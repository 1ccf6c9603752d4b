"""Database helpers that work alike on SQLite and PostgreSQL."""

import threading
from collections.abc import Callable
from datetime import UTC, datetime
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa

from blockjudge.records import BlockjudgeError, fingerprint

if TYPE_CHECKING:
    import pandas as pd

REVISION = "5"  # The newest migration. Knowing it here spares most runs the import of Alembic.
BUSY_SECONDS = 60  # How long a writer waits for another process's commit.
LEAVING_SECONDS = 2  # How long a move waits for others to let go, as a process that has just ended soon does.
_ALEMBIC_LOCK = threading.Lock()  # Its `context` and `op` are global, so a process migrates one store at a time.
# A machine that dies holding the lock cannot release it, so the server does after a timeout.
_TAKE_TURN = sa.text(
    f"SELECT set_config('idle_in_transaction_session_timeout', '{BUSY_SECONDS}s', true), pg_advisory_xact_lock(:lock)"
)


def now() -> datetime:
    """Return the time in UTC."""
    return datetime.now(UTC).replace(tzinfo=None)


def as_frame(connection: sa.Connection, query: "sa.Select[*tuple[Any, ...]]") -> "pd.DataFrame":
    """Read a query of text, numbers and flags. The driver's own rows are read, which is twice as quick."""
    import pandas as pd

    types = {column.name: column.type.python_type for column in query.selected_columns}
    with connection.execute(query) as result:
        return pd.DataFrame.from_records(result.cursor.fetchall(), columns=list(types)).astype(types)


def insert_new(connection: sa.Connection, table: sa.Table, row: dict[str, Any]) -> Any:
    """Insert a row and return its key, or None on a clash, which unlike an error spoils no transaction."""
    return connection.scalar(_insert_new(connection.dialect.name, table), row)


def take_turn(connection: sa.Connection, job: str) -> None:
    """Lock out other transactions that do this job, on any machine, until this one ends."""
    if connection.dialect.name == "postgresql":
        connection.execute(_TAKE_TURN, {"lock": lock_number(job)})
    elif not connection.connection.in_transaction:  # SQLite has one writer at a time, whatever the job.
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def lock_number(name: str) -> int:
    """Hash a lock's name to the signed 64-bit number that PostgreSQL needs."""
    return int(fingerprint("blockjudge", name)[:15], 16)


def explain_faults(engine: sa.Engine, explain: Callable[[Exception], BlockjudgeError]) -> None:
    """Have each of the driver's errors raised as one that gives the cause and the remedy."""

    @sa.event.listens_for(engine, "handle_error")
    def translate(context: sa.engine.ExceptionContext) -> BlockjudgeError | None:
        fault = context.original_exception
        if isinstance(fault, engine.dialect.loaded_dbapi.Error) and not context.is_pre_ping:
            return explain(fault)
        return None


def in_use(name: object) -> BlockjudgeError:
    return BlockjudgeError(
        f"The store {name} is in use. Stop the study's survey, dashboard and other commands on every machine, and "
        "run this again."
    )


def is_current(connection: sa.Connection, name: object) -> bool:
    """Return whether the schema is up to date. Raise if it is a later version's."""
    if not sa.inspect(connection).has_table("alembic_version"):
        return False
    revision: str = connection.scalar(sa.text("SELECT version_num FROM alembic_version")) or "0"
    if not revision.isdecimal() or int(revision) > int(REVISION):
        raise BlockjudgeError(f"The store {name} was written by a newer blockjudge. Upgrade blockjudge to open it.")
    return revision == REVISION


def migrate(connection: sa.Connection, folder: Path | None = None) -> None:
    """Make the tables, or bring them up to date. Nothing is kept until the caller commits.

    `folder` is the study's .blockjudge/, where an earlier format kept some of what the store now holds.
    """
    take_turn(connection, "migrating")  # First, so that a thread which waits for its store holds up no other's.
    with _ALEMBIC_LOCK:
        from alembic import command
        from alembic.config import Config

        config = Config(attributes={"connection": connection, "folder": folder})
        config.set_main_option("script_location", "blockjudge.store:migrations")
        command.upgrade(config, "head")


@cache
def _insert_new(dialect: str, table: sa.Table) -> sa.Insert:
    """Build the statement once: SQLAlchemy would work out its cache key again for every row."""
    insert: sa.Insert = import_module(f"sqlalchemy.dialects.{dialect}").insert(table).on_conflict_do_nothing()
    return insert.returning(*table.primary_key)
