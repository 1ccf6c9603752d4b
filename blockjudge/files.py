"""Atomic writes, JSON records, file locks, and digests of source code for invalidating caches."""

import hashlib
import logging
import os
import re
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from itertools import count
from pathlib import Path
from typing import TypeVar

from blockjudge.records import BlockjudgeError

log = logging.getLogger(__name__)
Record = TypeVar("Record")

WRITABLE = "Make the study writable, or work on a copy of it."
_PARTIAL = re.compile(r"\.[0-9a-f]{32}\.partial")


def write_atomically(path: Path, data: bytes, *, flush: bool = True) -> None:
    """Write atomically: `path` holds its old content or all of the new, whenever the process or the machine dies.

    Without `flush`, which takes milliseconds, a power cut may leave it empty. That suits what is easily made again.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        _remove_partials(path.parent)
        while not _try_write(path, data, flush):
            pass
    except OSError as error:  # It names no file, or one that the user has never heard of.
        raise OSError(error.errno, error.strerror, str(path)) from error


def write_with_backup(path: Path, data: bytes) -> None:
    """Write a file that may be the user's own. If it holds something else, that is first saved as NAME.1.bak, or 2."""
    if path.is_file() and (earlier := path.read_bytes()) != data:
        names = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
        write_atomically(backup := next(name for name in names if not name.exists()), earlier)
        log.warning("%s existed already. That file is kept as %s.", path, backup.name)
    write_atomically(path, data)


def _try_write(path: Path, data: bytes, flush: bool) -> bool:
    """Write through a partial file. Return False if another writer removed it, which each does at most once."""
    partial = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        with partial.open("wb") as file:
            file.write(data)
            if flush:
                file.flush()
                os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            partial.replace(path)
            return True
        return False
    finally:
        partial.unlink(missing_ok=True)


@cache
def _remove_partials(folder: Path) -> None:
    """Remove the partial files that killed runs left, once per folder and process."""
    with suppress(OSError):
        for name in filter(_PARTIAL.fullmatch, names_in(folder)):
            (folder / name).unlink(missing_ok=True)


def read_record(path: Path, kind: type[Record], remedy: str) -> Record | None:
    """Decode one of our JSON files as `kind`, or return None if it does not exist."""
    import msgspec

    try:
        return msgspec.json.decode(path.read_bytes(), type=kind)
    except FileNotFoundError:
        return None
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise BlockjudgeError(f"{path} is damaged. {remedy}") from None


def require_writable(*folders: Path) -> None:
    """Raise unless each folder can be written to or created. Call it before work that would be wasted."""
    for folder in folders:
        nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
        if not os.access(nearest, os.W_OK):
            raise BlockjudgeError(f"{nearest} is read-only. {WRITABLE}")


@contextmanager
def locked(path: Path, waiting: str) -> Iterator[None]:
    """Hold a lock between processes, logging `waiting` if it is taken. A process that dies releases it."""
    from filelock import FileLock, Timeout

    lock = FileLock(path)
    try:
        held = lock.acquire(blocking=False)
    except Timeout:
        log.warning("%s", waiting)
        held = lock.acquire()
    with held:
        yield


def names_in(folder: Path) -> set[str]:
    """Return the names in a folder, or none if it is missing. One listing is quicker than a check for each file."""
    try:
        return set(os.listdir(folder))  # noqa: PTH208
    except FileNotFoundError:
        return set()


def written_in(folder: Path) -> set[str]:
    """Return the names of a folder's complete files: not partial ones, nor those that a power cut has left empty."""
    try:
        with os.scandir(folder) as files:
            return {file.name for file in files if not _PARTIAL.fullmatch(file.name) and file.stat().st_size}
    except FileNotFoundError:
        return set()


@cache
def source_digest(package: Path) -> str:
    """Hash the code, tables and templates in a package's folder."""
    paths = sorted(path for path in package.rglob("*") if path.suffix in (".css", ".html", ".js", ".py", ".tsv"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()
