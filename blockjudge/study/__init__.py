"""A study is a folder: its settings, its tasks, and which file is which agent's build of which task."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, count
from pathlib import Path

from blockjudge.records import BlockjudgeError, StoreAddress, Task
from blockjudge.study.folder import (
    BuildFile,
    Listing,
    built_in_tasks,
    folders_in,
    is_file_name,
    list_builds,
    read_tasks,
)
from blockjudge.study.manifest import MANIFEST_FILE, Manifest, Origin, read_manifest, write_manifest
from blockjudge.study.settings import Settings, read_settings

__all__ = ["BuildFile", "Origin", "Pending", "Settings", "Study", "built_in_tasks", "is_file_name", "open_study"]

LAYOUT = """A study is a folder like this:

  my-study/
    builds/<agent>/<task>.schem   a build in any format, or a screenshot
    tasks.csv                     optional: id,instruction. Without it, the tasks are the 20 of `blockjudge tasks`
    study.toml                    optional settings

`blockjudge demo` makes one to look at."""

Pending = Mapping[tuple[str, int], str]  # Why there is no build yet, by a task's id and the sample.


@dataclass(frozen=True)
class Study:
    root: Path
    settings: Settings
    tasks: tuple[Task, ...]

    @property
    def builds(self) -> Path:
        return self.root / "builds"

    @property
    def goals(self) -> Path:
        """The folder of the goal track's episodes: tables, and Optimus-1's log folders."""
        return self.root / "goals"

    @property
    def only_goals(self) -> bool:
        return self.goals.is_dir() and not self.builds.is_dir()

    @property
    def private(self) -> Path:
        """The folder of blockjudge's own files: the store, caches and records."""
        return self.root / ".blockjudge"

    @property
    def store(self) -> StoreAddress:
        return StoreAddress(self.private / "store.sqlite", self.settings.store)

    @property
    def report(self) -> Path:
        return self.root / "report"

    @property
    def listing(self) -> Listing:
        return self._snapshot[0]

    def pending(self, agent: str) -> Pending:
        """Return the builds that `blockjudge build` did not attempt, through no fault of the agent."""
        listing, runs = self._snapshot
        own = [manifest for name, manifest in runs if name == agent]
        unbuilt = {(id, sample): cause for manifest in own for id, sample, cause in manifest.owed}
        if own and own[-1].tasks is not None and self.settings.missing == "forfeit":
            added = {file.task.id for file in listing.files}.difference(own[-1].tasks)
            unbuilt |= {(id, 1): "the task was added after the agent's last run" for id in added}
        if not unbuilt:
            return {}
        built = {(file.task.id, file.sample) for file in listing.files if file.agent == agent}
        ids = {task.id for task in self.tasks}
        return {place: cause for place, cause in unbuilt.items() if place[0] in ids and place not in built}

    def save_progress(self, agent: str, pending: Pending, programs: Mapping[str, str]) -> None:
        """Record what an agent has not attempted, which would pass for forfeits, and how its new programs ended."""
        owed = [(*place, cause.encode(errors="replace").decode()) for place, cause in pending.items()]
        manifest, tasks = self._manifest(agent), [task.id for task in self.tasks]
        self._save(agent, replace(manifest, tasks=tasks, owed=owed, programs={**manifest.programs, **programs}))

    @cached_property
    def _snapshot(self) -> tuple[Listing, list[tuple[str, Manifest]]]:
        """List the builds, and read manifests before and after, to notice a run that starts or ends meanwhile."""
        before = self._manifests()
        return list_builds(self.builds, self.tasks), before + self._manifests()

    def records(self, agent: str) -> Path:
        """Return the folder of an agent's transcripts. Its name is the agent's id, which a renaming leaves as it is."""
        return self._records / self._manifest(agent).id

    def origin(self, agent: str) -> Origin | None:
        """Read what made an agent's builds, if `blockjudge build` did."""
        manifest = read_manifest(self.builds / agent, self._records)
        return manifest.origin if manifest else None

    def mock_agents(self) -> list[str]:
        """List the agents whose builds the mock model made."""
        return [agent for agent in self.listing.agents if (origin := self.origin(agent)) and origin.is_mock]

    def programs(self, agent: str) -> Mapping[str, str]:
        """Return `Manifest.programs`."""
        return dict(self._snapshot[1]).get(agent, Manifest()).programs

    def save_origin(self, agent: str, origin: Origin) -> None:
        self._save(agent, replace(self._manifest(agent), origin=origin))

    def move_records(self) -> None:
        """Move format 1's records into the agents' folders. A study that is read-only keeps them where they are."""
        for agent, manifest in self._manifests():
            if not (self.builds / agent / MANIFEST_FILE).exists():
                with suppress(OSError):
                    self._save(agent, manifest)

    @property
    def _records(self) -> Path:
        return self.private / "agents"

    def _manifest(self, agent: str) -> Manifest:
        """Read an agent's manifest, or begin one. Its id is its name, unless an agent that was renamed has that."""
        if manifest := read_manifest(self.builds / agent, self._records):
            return manifest
        taken = {other.id.casefold() for name, other in self._manifests() if name != agent}
        ids = chain([agent], (f"{agent[:40]}.{number}" for number in count(2)))
        return Manifest(next(id for id in ids if id.casefold() not in taken))

    def _manifests(self) -> list[tuple[str, Manifest]]:
        found = ((folder.name, read_manifest(folder, self._records)) for folder in folders_in(self.builds))
        return [(agent, manifest) for agent, manifest in found if manifest]

    def _save(self, agent: str, manifest: Manifest) -> None:
        write_manifest(self.builds / agent, self._records, manifest)


def open_study(root: Path | str, *, need_builds: bool = True, options: Mapping[str, object] | None = None) -> Study:
    """Read the tasks and the settings, which `options` override. Nothing is written."""
    root = Path(root).expanduser()
    if need_builds and not (root / "builds").is_dir():
        fault = "has no builds folder" if root.is_dir() else "is not a folder"
        raise BlockjudgeError(f"{root} {fault}, so it is not a study. {LAYOUT}")
    study = Study(root, read_settings(root).changed("The options", **options or {}), read_tasks(root))
    if need_builds and not study.listing.files:
        unmatched = "".join(f"\n  {file.problem}" for file in study.listing.unmatched[:5])
        raise BlockjudgeError(f"{study.builds} holds no build of any of the study's tasks.{unmatched}\n{LAYOUT}")
    return study
