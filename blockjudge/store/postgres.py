"""A store in a PostgreSQL database, which any number of machines can share. libpq handles the password."""

import logging
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa

from blockjudge import extras
from blockjudge.records import BlockjudgeError
from blockjudge.serving import is_loopback
from blockjudge.store.database import LEAVING_SECONDS, explain_faults, in_use, lock_number

if TYPE_CHECKING:
    import psycopg

log = logging.getLogger(__name__)

CONNECT_SECONDS = 5
# Both ends drop a silent connection after a minute, so that a dead machine frees its locks and blocks nobody.
_KEEPALIVES = {"keepalives_idle": 30, "keepalives_interval": 10, "keepalives_count": 3}
_TCP_TIMEOUT_MILLISECONDS = 60_000
_SESSION = {
    **{f"tcp_{name}": seconds for name, seconds in _KEEPALIVES.items()},
    "extra_float_digits": 3,  # Floats come back exactly, whatever the server's own setting.
    "default_transaction_isolation": "read committed",  # After waiting for a lock, see what was committed meanwhile.
}
_USE_LOCK = lock_number("in use")  # Every connection shares this lock, and a move needs it exclusively.
_CHANNEL = "blockjudge"

_CONNECTION_REMEDY = "Check that the server is up, and run this again. What was stored is safe."
_RIGHTS_REMEDY = "Use a role that owns the database, on a server that takes writes."
# Keyed by SQLSTATE, or by words of the message for errors in connecting, which have none.
_REMEDIES = {
    "53100": "Make room on the server's disk, and run this again. What was stored is safe.",
    "25006": _RIGHTS_REMEDY,
    "42501": _RIGHTS_REMEDY,
    "3F000": _RIGHTS_REMEDY,
    "password": "Check the role, and its password in PGPASSWORD or ~/.pgpass.",
    'role "': "Name a role that exists, like postgresql://ROLE@HOST/DATABASE.",
    "does not exist": "Check its name, or make it with `createdb`.",
}


@contextmanager
def opened(url: str, admit: Callable[["psycopg.Connection[Any]"], None]) -> Iterator[sa.Engine]:
    """Yield an engine. `admit` may refuse each new connection. While one is open, the store cannot be moved."""

    def share(connection: "psycopg.Connection[Any]") -> None:
        connection.execute("SELECT pg_advisory_lock_shared(%s)", [_USE_LOCK])
        admit(connection)

    with _engine(url, share) as engine:
        yield engine


@contextmanager
def alone(url: str) -> Iterator[sa.Connection]:
    """Yield an exclusive connection: until it closes, blockjudge cannot open another to the database."""

    def exclude(connection: "psycopg.Connection[Any]") -> None:
        try:
            connection.execute(f"SET LOCAL lock_timeout = '{LEAVING_SECONDS}s'; SELECT pg_advisory_lock({_USE_LOCK})")
        except _driver().errors.LockNotAvailable:
            raise in_use(url) from None

    with _engine(url, exclude) as engine, engine.connect() as connection:
        yield connection


@contextmanager
def locked(engine: sa.Engine, name: str, waiting: str) -> Iterator[Callable[[], bool]]:
    """Hold an advisory lock on a connection of its own, and yield a function that tests whether it is still held."""
    with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        connection.detach()  # So that closing it frees the lock, and no number of locks empties the pool.
        if not connection.scalar(sa.select(sa.func.pg_try_advisory_lock(lock_number(name)))):
            log.warning("%s", waiting)
            connection.execute(sa.select(sa.func.pg_advisory_lock(lock_number(name))))

        def is_held() -> bool:
            try:
                connection.exec_driver_sql("SELECT")
            except (BlockjudgeError, sa.exc.PendingRollbackError):
                return False
            return True

        yield is_held


class CommitListener:
    """Count the store's commits, each of which sends a NOTIFY."""

    def __init__(self, url: str) -> None:
        self._url, self._notifications = url, 0
        self._connection: psycopg.Connection[Any] | None = None

    def version(self) -> object:
        try:
            if not self._connection:
                self._connection = _connect(self._url)
                self._connection.autocommit = True
                self._connection.add_notify_handler(self._count_notification)
                self._count_notification()  # Anything may have happened while nobody listened.
            self._connection.execute(f"LISTEN {_CHANNEL}")  # What has been sent since arrives with the reply.
        except BlockjudgeError as error:  # The next read of the store reports it.
            return str(error)
        except _driver().Error as error:
            self.close()
            return str(error)
        return self._notifications

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _count_notification(self, _notice: object = None) -> None:
        self._notifications += 1


def _driver() -> Any:
    return extras.require("psycopg", extra="postgres")


@contextmanager
def _engine(url: str, prepare: Callable[["psycopg.Connection[Any]"], None]) -> Iterator[sa.Engine]:
    def connect() -> "psycopg.Connection[Any]":
        connection = _connect(url)
        try:
            prepare(connection)
        except BaseException:
            connection.close()
            raise
        return connection

    _driver()
    engine = sa.create_engine("postgresql+psycopg://", creator=connect, pool_pre_ping=True)
    explain_faults(engine, partial(_explain, url))
    # SQLAlchemy expects a new connection to be in no transaction.
    sa.event.listen(engine, "connect", lambda connection, _: connection.commit(), insert=True)
    sa.event.listen(engine, "commit", lambda connection: connection.exec_driver_sql(f"NOTIFY {_CHANNEL}"))
    try:
        yield engine
    finally:
        engine.dispose()


def _connect(url: str) -> "psycopg.Connection[Any]":
    _require_trusted(url)
    connection: psycopg.Connection[Any] = _driver().connect(
        url,
        connect_timeout=os.environ.get("PGCONNECT_TIMEOUT", CONNECT_SECONDS),
        tcp_user_timeout=_TCP_TIMEOUT_MILLISECONDS,
        client_encoding="UTF8",
        fallback_application_name="blockjudge",
        **_KEEPALIVES,
    )
    if (encoding := connection.info.parameter_status("server_encoding")) not in ("UTF8", "SQL_ASCII"):
        connection.close()
        raise BlockjudgeError(
            f"The store {url} is in {encoding}, which cannot hold all text. Make the database with "
            "`createdb --encoding UTF8 --locale C --template template0`."
        )
    connection.execute("; ".join(f"SET {name} = '{value}'" for name, value in _SESSION.items()))
    connection.commit()
    return connection


def _require_trusted(url: str) -> None:
    """Refuse a remote host other than PGHOST: libpq sends PGPASSWORD to any, and study.toml may be a stranger's."""
    host = _driver().conninfo.conninfo_to_dict(url).get("host", "")
    on_this_machine = not host or host.startswith("/") or is_loopback(host)
    if not on_this_machine and host.lower() != os.environ.get("PGHOST", "").lower():
        raise BlockjudgeError(
            f"The store {url} is on another machine, which would be sent your password and the study's results. "
            f"If you trust it, name it in the environment too: export PGHOST={host}"
        )


def _explain(url: str, error: Exception) -> BlockjudgeError:
    message, state = str(error).partition("\n")[0].rstrip("."), getattr(error, "sqlstate", None)
    remedy = next((remedy for sign, remedy in _REMEDIES.items() if sign in (state or message)), _CONNECTION_REMEDY)
    return BlockjudgeError(f"The store {url} cannot be used: {' '.join(message.split())}. {remedy}")
