"""A study is a folder: its settings, its tasks, and which file is which agent's build of which task."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path

import msgspec

from blockjudge.files import read_record, write_atomically
from blockjudge.records import BlockjudgeError, StoreAddress, Task
from blockjudge.study.folder import BuildFile, Listing, built_in_tasks, is_file_name, list_builds, read_tasks
from blockjudge.study.settings import Settings, read_settings

__all__ = ["BuildFile", "Origin", "Pending", "Settings", "Study", "built_in_tasks", "is_file_name", "open_study"]

LAYOUT = """A study is a folder like this:

  my-study/
    builds/<agent>/<task>.schem   a build in any format, or a screenshot
    tasks.csv                     optional: id,instruction. Without it, the tasks are the 20 of `blockjudge tasks`
    study.toml                    optional settings

`blockjudge demo` makes one to look at."""

PROGRESS_FILE = "pending.json"
Pending = Mapping[tuple[str, int], str]  # Why there is no build yet, by a task's id and the sample.


@dataclass(frozen=True)
class Origin:
    """What made the builds in an agent's folder."""

    agent: str
    procedural: bool = False  # It follows rules, and is no model.
    model: str = ""  # The SPEC of its language model.
    method: str = ""  # The hash of its components: models, prompts and settings.
    live: bool = False  # Its builds were placed in a live world and scanned.
    image_model: str = field(default="", compare=False)  # For display only: `method` covers it.

    @property
    def is_mock(self) -> bool:
        return any(spec.startswith("mock:") for spec in (self.model, self.image_model))


@dataclass(frozen=True)
class Progress:
    """What an agent's latest `blockjudge build` has not attempted. Without it, each would pass for a forfeit."""

    tasks: Sequence[str]  # The ids of all the study's tasks at that time.
    owed: Sequence[tuple[str, int, str]]  # A task, a sample and the cause.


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
        own = [progress for name, progress in runs if name == agent]
        unbuilt = {(id, sample): cause for progress in own for id, sample, cause in progress.owed}
        if own and self.settings.missing == "forfeit":
            added = {file.task.id for file in listing.files}.difference(own[-1].tasks)
            unbuilt |= {(id, 1): "the task was added after the agent's last run" for id in added}
        if not unbuilt:
            return {}
        built = {(file.task.id, file.sample) for file in listing.files if file.agent == agent}
        ids = {task.id for task in self.tasks}
        return {place: cause for place, cause in unbuilt.items() if place[0] in ids and place not in built}

    def save_pending(self, agent: str, pending: Pending) -> None:
        unbuilt = [(*place, cause.encode(errors="replace").decode()) for place, cause in pending.items()]
        progress = Progress([task.id for task in self.tasks], unbuilt)
        write_atomically(self.records(agent) / PROGRESS_FILE, msgspec.json.encode(progress))

    @cached_property
    def _snapshot(self) -> tuple[Listing, list[tuple[str, Progress]]]:
        """List the builds, and read progress before and after, to notice a run that starts or ends meanwhile."""
        before = _read_progress(self.private / "agents")
        return list_builds(self.builds, self.tasks), before + _read_progress(self.private / "agents")

    def records(self, agent: str) -> Path:
        """Return the folder of all that `blockjudge build` keeps about an agent."""
        return self.private / "agents" / agent

    def origin(self, agent: str) -> Origin | None:
        """Read what made an agent's builds, if `blockjudge build` did."""
        remedy = "Restore it from a copy. If you delete it, the builds count as ones that you put there yourself."
        return read_record(self._origin_file(agent), Origin, remedy)

    def save_origin(self, agent: str, origin: Origin) -> None:
        write_atomically(self._origin_file(agent), json.dumps(asdict(origin)).encode())

    def _origin_file(self, agent: str) -> Path:
        return self.records(agent) / "origin.json"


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


def _read_progress(agents: Path) -> list[tuple[str, Progress]]:
    remedy = "Delete it, and run `blockjudge build` again."
    records = ((path.parent.name, read_record(path, Progress, remedy)) for path in agents.glob(f"*/{PROGRESS_FILE}"))
    return [(agent, progress) for agent, progress in records if progress]
