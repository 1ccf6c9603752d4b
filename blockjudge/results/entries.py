"""What each agent brought to each task: a build, a forfeit, or a file that could not be read."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

import pandas as pd

from blockjudge.builds.source import BuildSource
from blockjudge.capture import Renderer
from blockjudge.capture.cache import RenderCache
from blockjudge.capture.exhibit import Exhibit
from blockjudge.records import BlockjudgeError, Task
from blockjudge.store import open_store
from blockjudge.study import BuildFile, Study

ENTRY_COLUMNS = {
    "agent": str,
    "task": str,
    "sample": int,
    "forfeit": bool,
    "built": bool,  # With neither, its file could not be used.
    "key": str,
    "build": str,
    "shown": str,  # What the store knows it by: the task's key, its digest, its exhibit's key.
    "blocks": float,  # NaN for screenshots.
}


@dataclass(frozen=True)
class Entry:
    """One agent's sample for one task. With neither an exhibit nor a problem, it is a forfeit."""

    agent: str
    task: Task
    sample: int = 1
    exhibit: Exhibit | None = None
    problem: str = ""
    error: str | None = None  # With which its program ended. What it had placed is judged.
    attempted: bool = True  # If not, there is no file for its problem to name.

    @property
    def forfeit(self) -> bool:
        return not self.exhibit and not self.problem

    def __str__(self) -> str:
        return f"{self.agent}/{self.task.id}" + (f".{self.sample}" if self.sample != 1 else "")


def renderer_of(study: Study) -> Renderer:
    return Renderer(study.settings.size, study.settings.views, study.settings.packs)


def open_render_cache(study: Study, draw: bool = True) -> RenderCache:
    renderer = renderer_of(study)
    if not study.store.exists():
        return RenderCache(study.private, renderer, draw)
    with open_store(study.store) as store:
        return RenderCache(study.private, renderer, draw, store.earlier_digests())


def source_of(study: Study, file: BuildFile) -> BuildSource:
    return BuildSource(file.paths, file.task.materials, study.settings.programs)


def load_entries(study: Study, draw: bool = True, cluster: str | None = None) -> list[Entry]:
    """Return every entry, by task, then agent, then sample. Builds that are new or changed are read, and drawn."""
    files = study.listing.files
    sources = [source_of(study, file) for file in files]
    render_cache = open_render_cache(study, draw)
    exhibits = render_cache.load(sources, cluster)
    _link_earlier_digests(study, [one for one in exhibits.values() if isinstance(one, Exhibit)], render_cache.earlier)
    entries = [_entry(file, exhibits[source]) for file, source in zip(files, sources, strict=True)]
    entries += _pending(study)
    if study.settings.missing == "forfeit":
        filed = {(entry.agent, entry.task) for entry in entries}
        attempted = {file.task for file in files}
        entries += [
            Entry(agent, task) for agent in study.listing.agents for task in attempted if (agent, task) not in filed
        ]
    place = {task: place for place, task in enumerate(study.tasks)}
    return sorted(entries, key=lambda entry: (place[entry.task], entry.agent, entry.sample))


def _link_earlier_digests(study: Study, exhibits: Sequence[Exhibit], known: Mapping[str, str]) -> None:
    """Record which builds the digests of format 1 stand for, so that their votes outlive a change of file format."""
    if links := {one.digest: one.content for one in exhibits if one.digest in known and one.content not in known}:
        with suppress(BlockjudgeError), open_store(study.store) as store:  # A read-only study does without.
            store.link_digests(links)


def _pending(study: Study) -> list[Entry]:
    """List the builds that an outage, a cost cap or a stopped run kept an agent from attempting."""
    tasks = {task.id: task for task in study.tasks}
    remedy = "Run `blockjudge build` again."
    return [
        Entry(agent, tasks[id], sample, problem=f"Not attempted: {cause.rstrip('.')}. {remedy}", attempted=False)
        for agent in study.listing.agents
        for (id, sample), cause in study.pending(agent).items()
    ]


def _entry(file: BuildFile, found: Exhibit | str) -> Entry:
    if isinstance(found, str):
        return Entry(file.agent, file.task, file.sample, problem=found)
    return Entry(file.agent, file.task, file.sample, None if found.empty else found, error=found.error)


def as_table(entries: Sequence[Entry]) -> pd.DataFrame:
    """Return a table of `ENTRY_COLUMNS`, indexed by each entry's place."""
    rows = [
        (entry.agent, entry.task.id, entry.sample, entry.forfeit, bool(shown), entry.task.key)
        + ((shown.digest, shown.key, shown.blocks) if shown else ("", "", None))
        for entry in entries
        for shown in [entry.exhibit]
    ]
    return pd.DataFrame(rows, columns=list(ENTRY_COLUMNS)).astype(ENTRY_COLUMNS).rename_axis("entry")
