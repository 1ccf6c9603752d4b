"""Detect that a store has changed, without reading it."""

import threading

from blockjudge.records import StoreAddress
from blockjudge.store import postgres, sqlite


class CommitWatcher:
    """Watch a store for commits. It is thread-safe."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._address: StoreAddress | None = None
        self._commits: postgres.CommitListener | sqlite.Commits | None = None

    def version(self, address: StoreAddress) -> object:
        """Return a value that changes whenever anything is committed, or the store is replaced."""
        with self._lock:
            if not self._commits or address != self._address:
                self.close()
                self._commits = postgres.CommitListener(address.url) if address.url else sqlite.Commits(address.file)
                self._address = address
            return address, self._commits.version()

    def close(self) -> None:
        if self._commits:
            self._commits.close()
