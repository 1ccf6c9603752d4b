"""Reading the study again when it changes, and only then."""

import os
import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from blockjudge.dashboard.snapshot import Snapshot
from blockjudge.records import BlockjudgeError, StoreAddress
from blockjudge.results import Entry, load_entries, load_results
from blockjudge.store import Run, open_store
from blockjudge.store.location import CommitWatcher
from blockjudge.study import Settings, Study, open_study
from blockjudge.study.settings import read_settings

DEEPEST = 3  # builds/<agent>/<task>/<screenshot>
DEEPEST_LOG = 4  # goals/<agent>/plan/success/<task>.json


@dataclass(frozen=True)
class Version:
    files: int
    store: object


class StudyWatcher:
    """Watches a study for changes, and caches its results for all visitors."""

    def __init__(self, root: Path) -> None:
        self.folder = Study(root.expanduser(), Settings(), ())  # Only its paths are used.
        self._watch, self._lock = CommitWatcher(), threading.Lock()
        self._version: Version | None = None
        self._runs: list[Run] = []
        self._by_judge: dict[Run | None, Snapshot] = {}
        self._builds: dict[object, tuple[Study, list[Entry]]] = {}

    def version(self) -> Version:
        """Return a value that changes with anything that a page could show. It takes milliseconds."""
        study = self.folder
        setup = (one for one in _statuses(study.root, 1) if Path(one[0]).stem.lower() in ("study", "tasks"))
        folders = (study.builds, study.private / "audits", study.private / "agents")
        files = (one for folder in folders for one in _statuses(folder, DEEPEST))
        return Version(hash((*setup, *files)), self._watch.version(self._store))

    def goals_version(self) -> int:
        return hash(tuple(_statuses(self.folder.goals, DEEPEST_LOG)))

    def snapshot(self, version: Version, judge: str | None) -> Snapshot:
        """Return the results of the judge of that name, or else of the latest.

        `version` is taken before the study is read, so that a change meanwhile leads to another reading.
        """
        with self._lock:
            if version != self._version:
                self._runs, self._by_judge, self._version = self._read_runs(), {}, version
            run = next((run for run in self._runs if run.name == judge), next(iter(self._runs), None))
            if run not in self._by_judge:
                study, entries = self._load_builds(version)
                self._by_judge[run] = Snapshot(**vars(load_results(study, run, entries)))
            return self._by_judge[run]

    @property
    def _store(self) -> StoreAddress:
        """The store's address, which may change while the dashboard runs."""
        try:
            return replace(self.folder, settings=read_settings(self.folder.root)).store
        except (BlockjudgeError, OSError):  # Reading the study says what is wrong with it.
            return self.folder.store

    def _read_runs(self) -> list[Run]:
        if not (address := self._store).exists():  # Opening it would make one.
            return []
        with open_store(address) as store:
            return store.runs()

    def _load_builds(self, version: Version) -> tuple[Study, list[Entry]]:
        """Load the builds again after a change to a file, or an evaluation, which may follow a new resource pack."""
        if (state := (version.files, len(self._runs))) not in self._builds:
            study = open_study(self.folder.root)
            self._builds = {state: (study, load_entries(study, draw=False))}
        return self._builds[state]


def _statuses(folder: Path | str, depth: int) -> Iterator[tuple[str, int, int, int]]:
    with suppress(OSError), os.scandir(folder) as contents:
        for path in contents:
            with suppress(OSError):  # A link to nothing, or a file that has just gone.
                status = path.stat()
                yield path.path, status.st_size, status.st_mtime_ns, status.st_ctime_ns
                if depth > 1 and path.is_dir():
                    yield from _statuses(path.path, depth - 1)
