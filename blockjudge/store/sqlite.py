"""A store in a SQLite file, which the processes of one machine can share."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext
from functools import partial
from pathlib import Path

import sqlalchemy as sa
from filelock import FileLock

from blockjudge import files
from blockjudge.records import BlockjudgeError, fingerprint
from blockjudge.store.database import BUSY_SECONDS, LEAVING_SECONDS, explain_faults, in_use, is_current, migrate

_REMEDIES = {
    sqlite3.SQLITE_BUSY: "Another program holds it. Close that, and run this again.",
    sqlite3.SQLITE_READONLY: files.WRITABLE,
    sqlite3.SQLITE_CORRUPT: "The file is damaged: restore it from a copy.",
    sqlite3.SQLITE_NOTADB: "The file is damaged: restore it from a copy.",
}
_DISK = "Check that the disk has room and the study is writable, and run this again. What was stored is safe."


@contextmanager
def opened(file: Path, admit: Callable[[], None]) -> Iterator[sa.Engine]:
    """Open the file. `admit` may refuse each new connection. While one is open, the store cannot be moved."""
    engine = _engine(file, BUSY_SECONDS)
    sa.event.listen(engine, "connect", lambda *_: admit())
    try:
        with engine.connect() as connection:
            is_stuck = not _writable(file) and not is_current(connection, file)
            if not is_stuck:
                _make_current(connection, file)
        with _migrated_copy(engine, file) if is_stuck else nullcontext(engine) as current:
            yield current
    except sqlite3.Error as fault:  # From rows that were read past SQLAlchemy.
        raise _explain(file, fault) from fault
    finally:
        engine.dispose()


@contextmanager
def _migrated_copy(engine: sa.Engine, file: Path) -> Iterator[sa.Engine]:
    """Read a read-only store of an earlier format through a copy in memory, which refuses writes too."""
    with closing(sqlite3.connect(":memory:", check_same_thread=False)) as memory:
        with engine.connect() as source:
            source.connection.backup(memory)
        copy = sa.create_engine("sqlite://", creator=lambda: memory, poolclass=sa.StaticPool)
        explain_faults(copy, partial(_explain, file))
        with copy.connect() as connection:
            _make_current(connection, file)
        memory.execute("PRAGMA query_only = ON")
        yield copy


@contextmanager
def alone(file: Path) -> Iterator[sa.Connection]:
    """Open an exclusive connection to the file."""
    engine = _engine(file, LEAVING_SECONDS)
    try:
        with engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA locking_mode = EXCLUSIVE")
            try:
                connection.connection.executescript("BEGIN EXCLUSIVE; COMMIT")
            except sqlite3.Error as fault:
                raise in_use(file) if _code(fault) == sqlite3.SQLITE_BUSY else _explain(file, fault) from fault
            _make_current(connection, file)
            yield connection
    finally:
        engine.dispose()


@contextmanager
def locked(file: Path, name: str, waiting: str) -> Iterator[Callable[[], bool]]:
    """Take a named lock, and yield a test of whether it is still held. Only the end of the process loses it."""
    with files.locked(_lock_file(file, fingerprint(name)), waiting):
        yield lambda: True


class CommitPoller:
    """Watches for others' commits by SQLite's own count. The files' dates would change before a commit is visible."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._identity: tuple[int, int] | None = None
        self._connection: sqlite3.Connection | None = None

    def version(self) -> object:
        try:
            status = self._file.stat()
            if not self._connection or self._identity != (status.st_ino, status.st_ctime_ns):
                self.close()
                address = f"{self._file.resolve().as_uri()}?mode=ro"
                self._connection = sqlite3.connect(address, uri=True, check_same_thread=False)
                self._identity = status.st_ino, status.st_ctime_ns
            return self._identity, self._connection.execute("PRAGMA data_version").fetchone()
        except (OSError, sqlite3.Error) as fault:  # Whoever reads the store says what is wrong with it.
            return str(fault)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None


def _engine(file: Path, timeout: float) -> sa.Engine:
    engine = sa.create_engine("sqlite://", creator=partial(_connect, file, timeout), poolclass=sa.QueuePool)
    explain_faults(engine, partial(_explain, file))
    return engine


def _connect(file: Path, timeout: float) -> sqlite3.Connection:
    connect = partial(sqlite3.connect, uri=True, timeout=timeout, check_same_thread=False)
    address = file.resolve().as_uri()
    if file.exists() and not file.stat().st_size:  # SQLite would start afresh, and all would be paid for again.
        raise BlockjudgeError(f"The store {file} is empty. Restore it from a copy, or delete it to start afresh.")
    if file.exists() and not _writable(file):
        # Even a reader makes files beside the store, unless a writer has, or it is told that there is no writer.
        return connect(f"{address}?{'mode=ro' if Path(f'{file}-wal').exists() else 'immutable=1'}")
    with ExitStack() as on_failure:  # One that stayed open in a traceback would bar `alone`.
        # Two that start a log at once do not wait for each other: one fails.
        with FileLock(_lock_file(file, "opening")):
            if not file.exists():
                _create(file)
            connection = on_failure.enter_context(closing(connect(address)))
            connection.execute("PRAGMA journal_mode = WAL")  # Readers and the writer do not wait for each other.
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA schema_version").fetchone()  # From its first read on, a connection bars `alone`.
        on_failure.pop_all()
    return connection


def _create(file: Path) -> None:
    """Create the file in one step, so that no store of ours is ever an empty file."""
    Path(f"{file}-wal").unlink(missing_ok=True)  # The log of a store that was deleted is not this one's.
    with closing(sqlite3.connect(":memory:")) as blank:
        blank.execute("PRAGMA user_version = 0")  # Any write makes the first page.
        files.write_atomically(file, blank.serialize())


def _make_current(connection: sa.Connection, file: Path) -> None:
    if not is_current(connection, file):
        migrate(connection, file.parent)
    connection.commit()


def _lock_file(file: Path, name: str) -> Path:
    file.parent.mkdir(parents=True, exist_ok=True)
    if not _writable(file):
        raise BlockjudgeError(f"The store {file} is read-only. {files.WRITABLE}")
    return file.with_suffix(f".{name}.lock")


def _writable(file: Path) -> bool:
    return all(os.access(path, os.W_OK) for path in (file.parent, file) if path.exists())


def _code(fault: Exception) -> int:
    """Return SQLite's primary error code, which is the low byte."""
    return getattr(fault, "sqlite_errorcode", 0) & 0xFF


def _explain(file: Path, fault: Exception) -> BlockjudgeError:
    return BlockjudgeError(f"The store {file} cannot be used: {fault}. {_REMEDIES.get(_code(fault), _DISK)}")
