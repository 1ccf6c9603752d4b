"""Find the one database that holds a study's store, and open it, watch it, or move the store to another.

While it is PostgreSQL, store.deed holds an id that is also in the database. Without that file it is SQLite. So a
changed setting never starts a study afresh or revives an old copy, and no study uses another's database.
"""

import json
import logging
import secrets
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa
from tqdm import tqdm

from blockjudge.files import read_record, write_atomically
from blockjudge.records import BlockjudgeError, StoreAddress
from blockjudge.store import postgres, schema, sqlite
from blockjudge.store.database import is_current, migrate, now
from blockjudge.store.store import Store

log = logging.getLogger(__name__)

if TYPE_CHECKING:
    import psycopg

BATCH_ROWS = 5_000
_WAITING = "Another command is setting up or moving this study's store. Waiting for it."
TABLES = [table for table in schema.metadata.sorted_tables if table is not schema.tenancy]


@dataclass(frozen=True)
class StoreMarker:
    """The contents of store.deed."""

    url: str  # Only for messages: the database may be restored elsewhere, or reached by another name.
    id: str


def read_marker(path: Path) -> StoreMarker | None:
    return read_record(path, StoreMarker, "Restore it from a copy, or see docs/postgresql.md.")


@contextmanager
def open_store(address: StoreAddress | Path) -> Iterator[Store]:
    """Open a store, making it or migrating it if need be. A path is a SQLite file."""
    address = address if isinstance(address, StoreAddress) else StoreAddress(address)
    if not address.url:
        _require_no_marker(address)
        with sqlite.opened(address.file, partial(_require_no_marker, address)) as engine:
            yield Store(engine, partial(sqlite.locked, address.file))
        return
    marker = read_marker(address.deed) or _claim_database(address, address.url)
    with postgres.opened(address.url, partial(_require_owner, address, marker)) as engine:
        with engine.connect() as connection:
            if not is_current(connection, address):
                migrate(connection, address.file.parent)
                connection.commit()
            _note_folder(connection, address)
        yield Store(engine, partial(postgres.locked, engine))


def _require_no_marker(address: StoreAddress) -> None:
    if marker := read_marker(address.deed):
        raise BlockjudgeError(
            f'This study\'s judgments and votes are in PostgreSQL, not in the study. Put store = "{marker.url}" at the '
            f"top of study.toml. `blockjudge move-store {address.study} sqlite` then brings them into the study."
        )


def _require_owner(address: StoreAddress, marker: StoreMarker, connection: "psycopg.Connection[Any]") -> None:
    has_tables = connection.execute("SELECT 1 WHERE to_regclass('tenancy') IS NOT NULL").fetchone()
    owner = has_tables and connection.execute("SELECT vacated FROM tenancy WHERE deed = %s", [marker.id]).fetchone()
    if not owner:
        raise BlockjudgeError(
            f"{address} does not hold this study's store, which was put in {marker.url}. Name that database in "
            f"study.toml, or restore a dump of it into this one. To do without all that was stored since it was "
            f"put there, delete {address.deed}."
        )
    if owner[0]:
        raise BlockjudgeError(
            f"This study's store has been moved out of {address}. To finish the move here, run "
            f"`blockjudge move-store {address.study} sqlite`."
        )


def _note_folder(connection: sa.Connection, address: StoreAddress) -> None:
    """Warn if the store was last used from another folder: a copy shares it, which suits only another app server."""
    here, last = str(address.study.resolve()), connection.scalar(sa.select(schema.tenancy.c.folder))
    if last == here:
        return
    if last:
        log.warning(
            "%s was last used from %s. If this study is a copy of that one, the two share their raters, judgments "
            "and latest run.",
            *(address, last),
        )
    with suppress(BlockjudgeError):  # A role that may only read.
        connection.execute(schema.tenancy.update(), {"folder": here})
        connection.commit()


@dataclass(frozen=True)
class MoveSummary:
    rows: dict[str, int]  # By table. Empty if the store was there already.
    kept: tuple[Path | str, ...] = ()  # The earlier copies, which are no longer used.


def move_store(address: StoreAddress, url: str | None) -> MoveSummary:
    """Move the store to the database at `url`, or with None to the study's file. The caller updates the setting.

    Both databases are locked meanwhile. The copy is made and verified in one transaction, and takes effect only when
    store.deed is created or deleted, which is atomic. So a move can be killed at any moment, and run again.
    """
    with sqlite.locked(address.file, "moving", _WAITING):
        return _into_postgres(address, url) if url else _into_sqlite(address)


def _claim_database(address: StoreAddress, url: str) -> StoreMarker:
    """Claim an empty database for a study that has stored nothing yet."""
    with sqlite.locked(address.file, "moving", _WAITING):
        while not (marker := read_marker(address.deed)):
            _into_postgres(address, url, only_empty=True)
        return marker


def _into_postgres(address: StoreAddress, url: str, *, only_empty: bool = False) -> MoveSummary:
    if marker := read_marker(address.deed):
        with postgres.alone(url) as target:
            if (owner := _read_owner(target, url)) and owner.deed == marker.id and not owner.vacated:
                return MoveSummary({})
        raise BlockjudgeError(
            f"This study's store is in {marker.url}. To take it to another database, first bring it into the study "
            f"with `blockjudge move-store {address.study} sqlite`."
        )
    with sqlite.alone(address.file) as source, postgres.alone(url) as target:
        owner = _read_owner(target, url)
        occupied = owner and not owner.vacated  # Then store.deed may be lost, and the file an old copy.
        if only_empty and not occupied and any(_count(source, table) for table in TABLES):
            raise BlockjudgeError(
                f"study.toml names the store {url}, but this study's judgments and votes are in {address.file}. "
                f"Move them with `blockjudge move-store {address.study} {url}`, or take the setting out."
            )
        # The id is written as a draft first, so that a retry recognises the copy of an interrupted move as its own.
        draft = address.deed.with_suffix(".draft")
        marker = StoreMarker(url, earlier.id if (earlier := read_marker(draft)) else secrets.token_hex(16))
        _require_empty(target, url, marker)
        write_atomically(draft, json.dumps(asdict(marker)).encode())
        migrate(target)
        rows = _copy(source, target)
        target.execute(schema.tenancy.insert(), {"deed": marker.id, "vacated": False})
        _reset_sequences_and_analyse(target)
        target.commit()
        draft.replace(address.deed)
    return MoveSummary(rows, (address.file,))


def _into_sqlite(address: StoreAddress) -> MoveSummary:
    if not (marker := read_marker(address.deed)):
        if address.url and not address.file.exists():
            raise BlockjudgeError(f"This study has stored nothing in {address}: it has no {address.deed}.")
        return MoveSummary({})
    if not address.url:
        raise BlockjudgeError(f'Say where the store is now: put store = "{marker.url}" at the top of study.toml.')
    with postgres.alone(address.url) as source, sqlite.alone(address.file) as target:
        if not (owner := _read_owner(source, address.url)) or owner.deed != marker.id:
            raise BlockjudgeError(f"{address} does not hold this study's store. Name {marker.url} in study.toml.")
        if not is_current(source, address):
            migrate(source, address.file.parent)
        kept = _back_up(target, address.file)
        rows = _copy(source, target)
        target.commit()
        source.execute(schema.tenancy.update(), {"vacated": True})  # For app servers with a copy of store.deed.
        source.commit()
        address.deed.unlink()
    return MoveSummary(rows, (address.url, *kept))


def _read_owner(connection: sa.Connection, url: str) -> Any:
    is_current(connection, url)
    return sa.inspect(connection).has_table("tenancy") and connection.execute(schema.tenancy.select()).first()


def _require_empty(target: sa.Connection, url: str, marker: StoreMarker) -> None:
    owner = _read_owner(target, url)
    if owner and owner.deed == marker.id and not owner.folder:
        return
    if tables := sa.inspect(target).get_table_names():
        holds = f"the table {min(tables)}"
        if owner:
            holds = "an earlier copy of a store" if owner.vacated else "another study's store"
            holds += f", last used from {owner.folder}" if owner.folder else ""
        raise BlockjudgeError(
            f"{url} is not empty: it holds {holds}. Each study needs a database of its own: make one with `createdb`. "
            "To use one study from several machines, share or copy its whole folder, .blockjudge/ included. "
            "If this study has lost its store.deed, docs/postgresql.md says how to write that again."
        )


def _back_up(target: sa.Connection, file: Path) -> list[Path]:
    """Copy the SQLite file aside if it still has rows from before the last move, and return the copy's path."""
    if not any(_count(target, table) for table in TABLES):
        return []
    backup, partial = file.with_suffix(f".until-{now():%Y%m%d-%H%M%S-%f}.sqlite"), file.with_suffix(".partial")
    partial.unlink(missing_ok=True)
    target.execute(sa.text("VACUUM INTO :file"), {"file": str(partial.resolve())})
    return [partial.replace(backup)]


def _copy(source: sa.Connection, target: sa.Connection) -> dict[str, int]:
    """Replace the target's rows with the source's, verify them, and return their counts by table."""
    for table in reversed(schema.metadata.sorted_tables):
        target.execute(table.delete())
    counts = {table.name: _count(source, table) for table in TABLES}
    with tqdm(desc="Moving and verifying", total=2 * sum(counts.values()), unit="row", disable=None, delay=1) as bar:
        for table in TABLES:
            for rows in _batches(source, table):
                target.execute(table.insert(), [row._asdict() for row in rows])
                bar.update(len(rows))
            for rows, copies in zip_longest(_batches(source, table), _batches(target, table)):
                if rows != copies:
                    raise BlockjudgeError(f"The copy of the table {table.name} differs. The store stays where it was.")
                bar.update(len(rows))
    return counts


def _batches(connection: sa.Connection, table: sa.Table) -> Iterator[Sequence[sa.Row[Any]]]:
    query = table.select().order_by(*table.primary_key).execution_options(yield_per=BATCH_ROWS)
    with connection.execute(query) as result:
        yield from result.partitions()


def _count(connection: sa.Connection, table: sa.Table) -> int:
    return connection.execute(sa.select(sa.func.count()).select_from(table)).scalar_one()


def _reset_sequences_and_analyse(target: sa.Connection) -> None:
    """Update id sequences, which PostgreSQL does not do for copied ids, and statistics, which it does late."""
    for table in TABLES:
        if (column := table.autoincrement_column) is not None:
            sequence = sa.func.pg_get_serial_sequence(table.name, column.name)
            target.execute(sa.select(sa.func.setval(sequence, sa.func.max(column))))
        if _count(target, table):
            target.exec_driver_sql(f"ANALYZE {table.name}")


class CommitWatcher:
    """Watch a store for commits. It is thread-safe."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._address: StoreAddress | None = None
        self._commits: postgres.CommitListener | sqlite.CommitPoller | None = None

    def version(self, address: StoreAddress) -> object:
        """Return a value that changes whenever anything is committed, or the store is replaced."""
        with self._lock:
            if not self._commits or address != self._address:
                self.close()
                self._commits = (
                    postgres.CommitListener(address.url) if address.url else sqlite.CommitPoller(address.file)
                )
                self._address = address
            return address, self._commits.version()

    def close(self) -> None:
        if self._commits:
            self._commits.close()
