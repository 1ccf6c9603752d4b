"""Read a study again when it changes, and cache what the pages compute from each snapshot of it."""

import os
import shlex
import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, wraps
from pathlib import Path
from typing import Any, TypeVar, TypeVarTuple, cast

from markupsafe import Markup
from matplotlib.figure import Figure

from blockjudge.builds.source import BuildSource
from blockjudge.dashboard.panels import advise
from blockjudge.records import BlockjudgeError, StoreAddress, Task
from blockjudge.report import charts
from blockjudge.report.rankings import raters_of
from blockjudge.results import SIMULATED, Entry, Results, load_entries, load_results
from blockjudge.results.entries import source_of
from blockjudge.store import Run, open_store
from blockjudge.store.location import CommitWatcher
from blockjudge.study import BuildFile, Settings, Study, open_study
from blockjudge.study.settings import read_settings

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

MAX_BUILD_DEPTH = 3  # builds/<agent>/<task>/<screenshot>
MAX_LOG_DEPTH = 4  # goals/<agent>/plan/success/<task>.json


@dataclass(frozen=True)
class Snapshot(Results):
    cache: dict[Hashable, Any] = field(default_factory=dict)

    @property
    def simulated(self) -> bool:
        return bool(self.people and self.people.name == SIMULATED)

    @cached_property
    def tasks(self) -> list[Task]:
        return list(dict.fromkeys(entry.task for entry in self.entries))

    @cached_property
    def raters_counted(self) -> int:
        return len(raters_of(self.people)) if self.people else 0

    def build_file(self, entry: Entry) -> BuildFile | None:
        wanted = entry.agent, entry.task, entry.sample
        return next((file for file in self.study.listing.files if (file.agent, file.task, file.sample) == wanted), None)

    def source_of(self, entry: Entry) -> BuildSource:
        file = self.build_file(entry)
        assert file, "Only an entry with an exhibit has a source."
        return source_of(self.study, file)

    def command(self, verb: str, *options: str) -> str:
        """Return a command line for this study, to be copied into a terminal."""
        return shlex.join(["blockjudge", verb, str(self.study.root), *options])

    def judge_command(self, verb: str) -> str:
        """Return a command line with the judge that is shown, since it may not be the study's default."""
        specs = [word for judge in self.run.judges for word in ("--judge", judge.name)] if self.run else []
        return self.command(verb, *specs)

    def advise_evaluating(self, title: str) -> None:
        text = "Evaluate the study, and this page fills in when that is done."
        advise(title, text, self.command("evaluate"))

    def advise_surveying(self, title: str) -> None:
        text = "Start the survey and send its link, or import ratings from elsewhere. Votes show here as they arrive."
        advise(title, text, self.command("survey"), self.command("import", "TABLE"))


def cached(compute: Callable[[Snapshot, *Arguments], Result]) -> Callable[[Snapshot, *Arguments], Result]:
    """Cache a function's results in the snapshot that is its first argument, so that they cannot go stale."""

    @wraps(compute)
    def lookup(snapshot: Snapshot, *arguments: *Arguments) -> Result:
        if (key := (compute, arguments)) not in snapshot.cache:
            snapshot.cache[key] = compute(snapshot, *arguments)
        return cast(Result, snapshot.cache[key])

    return lookup


def svg_of(figure: Figure | None) -> Markup:
    return Markup(charts.as_svg(figure) if figure else "")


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
        files = (one for folder in folders for one in _statuses(folder, MAX_BUILD_DEPTH))
        return Version(hash((*setup, *files)), self._watch.version(self._store))

    def goals_version(self) -> int:
        return hash(tuple(_statuses(self.folder.goals, MAX_LOG_DEPTH)))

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
