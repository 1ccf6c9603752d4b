"""Opening the database that holds a study's store, and no other."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa

from blockjudge.records import BlockjudgeError, StoreAddress
from blockjudge.store import postgres, schema, sqlite
from blockjudge.store.database import is_current, migrate
from blockjudge.store.marker import StoreMarker, read_marker
from blockjudge.store.moving import claim_database
from blockjudge.store.store import Store

if TYPE_CHECKING:
    import psycopg

log = logging.getLogger(__name__)


@contextmanager
def open_store(address: StoreAddress | Path) -> Iterator[Store]:
    """Open a store, making it or migrating it if need be. A path is a SQLite file."""
    address = address if isinstance(address, StoreAddress) else StoreAddress(address)
    if not address.url:
        _require_no_deed(address)
        with sqlite.opened(address.file, partial(_require_no_deed, address)) as engine:
            yield Store(engine, partial(sqlite.locked, address.file))
        return
    deed = read_marker(address.deed) or claim_database(address, address.url)
    with postgres.opened(address.url, partial(_require_tenancy, address, deed)) as engine:
        with engine.connect() as connection:
            if not is_current(connection, address):
                migrate(connection, address.file.parent)
                connection.commit()
            _note_folder(connection, address)
        yield Store(engine, partial(postgres.locked, engine))


def _require_no_deed(address: StoreAddress) -> None:
    if deed := read_marker(address.deed):
        raise BlockjudgeError(
            f'This study\'s judgments and votes are in PostgreSQL, not in the study. Put store = "{deed.url}" at the '
            f"top of study.toml. `blockjudge move-store {address.study} sqlite` then brings them into the study."
        )


def _require_tenancy(address: StoreAddress, deed: StoreMarker, connection: "psycopg.Connection[Any]") -> None:
    has_tables = connection.execute("SELECT 1 WHERE to_regclass('tenancy') IS NOT NULL").fetchone()
    tenancy = has_tables and connection.execute("SELECT vacated FROM tenancy WHERE deed = %s", [deed.id]).fetchone()
    if not tenancy:
        raise BlockjudgeError(
            f"{address} does not hold this study's store, which was put in {deed.url}. Name that database in "
            f"study.toml, or restore a dump of it into this one. To do without all that was stored since it was "
            f"put there, delete {address.deed}."
        )
    if tenancy[0]:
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
