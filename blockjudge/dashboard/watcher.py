"""Reading the study again when it changes, and only then."""

import os
import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from blockjudge.dashboard.snapshot import Snapshot
from blockjudge.records import BlockjudgeError, StoreAddress
from blockjudge.results import as_table, human_results, judge_results, load_entries, open_render_cache
from blockjudge.store import Run, open_store
from blockjudge.store.changes import Watch
from blockjudge.study import Settings, Study, open_study
from blockjudge.study.settings import read_settings

DEEPEST = 3  # builds/<agent>/<task>/<screenshot>
DEEPEST_LOG = 4  # goals/<agent>/plan/success/<task>.json


@dataclass(frozen=True)
class Version:
    files: int
    store: object


class StudyWatcher:
    """Of one study. It serves all visitors."""

    def __init__(self, root: Path) -> None:
        self.folder = Study(root.expanduser(), Settings(), ())  # Only its paths are used.
        self._watch, self._lock = Watch(), threading.Lock()
        self._version: Version | None = None
        self._runs: list[Run] = []
        self._by_judge: dict[Run | None, Snapshot] = {}
        self._builds: tuple[object, Snapshot] | None = None

    def version(self) -> Version:
        """Changes with anything that a page could show. It takes milliseconds."""
        study = self.folder
        setup = (one for one in _statuses(study.root, 1) if Path(one[0]).stem.lower() in ("study", "tasks"))
        folders = (study.builds, study.private / "audits", study.private / "agents")
        files = (one for folder in folders for one in _statuses(folder, DEEPEST))
        return Version(hash((*setup, *files)), self._watch.version(self._store))

    def goals_version(self) -> int:
        return hash(tuple(_statuses(self.folder.goals, DEEPEST_LOG)))

    def snapshot(self, version: Version, judge: str | None) -> Snapshot:
        """With the judge of that name, or else the latest.

        `version` is taken before the study is read, so that a change meanwhile leads to another reading.
        """
        with self._lock:
            if version != self._version:
                self._runs, self._by_judge, self._version = self._read_runs(), {}, version
            run = next((run for run in self._runs if run.name == judge), next(iter(self._runs), None))
            if run not in self._by_judge:
                self._by_judge[run] = self._with_verdicts(self._read_builds(version), run)
            return self._by_judge[run]

    @property
    def _store(self) -> StoreAddress:
        """The setting may change while the dashboard runs."""
        try:
            return replace(self.folder, settings=read_settings(self.folder.root)).store
        except (BlockjudgeError, OSError):  # Reading the study says what is wrong with it.
            return self.folder.store

    def _read_runs(self) -> list[Run]:
        address = replace(self.folder, settings=read_settings(self.folder.root)).store
        if not address.exists():  # Opening it would make one.
            return []
        with open_store(address) as store:
            return store.runs()

    def _read_builds(self, version: Version) -> Snapshot:
        """A vote leaves them as they are. An evaluation may have come after a change to a resource pack."""
        state = version.files, len(self._runs)
        if not self._builds or self._builds[0] != state:
            study = open_study(self.folder.root)
            self._builds = state, Snapshot(study, tuple(load_entries(study, open_render_cache(study, draw=False))))
        return self._builds[1]

    def _with_verdicts(self, builds: Snapshot, run: Run | None) -> Snapshot:
        if not builds.study.store.exists():
            return builds
        table = as_table(builds.entries)
        others = tuple({other.name for other in self._runs if run and other.name != run.name})
        with open_store(builds.study.store) as store:
            judge = judge_results(table, store, run) if run else None
            return Snapshot(builds.study, builds.entries, run, judge, human_results(table, store), others)


def _statuses(folder: Path | str, depth: int) -> Iterator[tuple[str, int, int, int]]:
    with suppress(OSError), os.scandir(folder) as contents:
        for path in contents:
            with suppress(OSError):  # A link to nothing, or a file that has just gone.
                status = path.stat()
                yield path.path, status.st_size, status.st_mtime_ns, status.st_ctime_ns
                if depth > 1 and path.is_dir():
                    yield from _statuses(path.path, depth - 1)
