"""What each agent brought to each task: a build, a forfeit, or a file that could not be read."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

import pandas as pd

from blockjudge.builds.formats import program
from blockjudge.builds.source import BuildSource
from blockjudge.capture import Renderer
from blockjudge.capture.cache import RenderCache, Unread
from blockjudge.capture.exhibit import Exhibit
from blockjudge.records import BlockjudgeError, Task
from blockjudge.store import open_store
from blockjudge.study import BuildFile, Study
from blockjudge.study.folder import MAX_SAMPLES
from blockjudge.study.manifest import program_key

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
    program: bool = False  # Whether a program made it.
    botched: str = ""  # Why its file is a forfeit: it is empty, cut off, not a build, or past the limits.
    gap: bool = False  # It is a forfeit since the agent has a later sample of the task, and not this one.

    @property
    def forfeit(self) -> bool:
        return not self.exhibit and not self.problem

    @property
    def name(self) -> str:
        return self.task.id + (f".{self.sample}" if self.sample != 1 else "")

    def __str__(self) -> str:
        return f"{self.agent}/{self.name}"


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
    if draw:  # A mere look changes nothing in builds/.
        study.move_records()
    programs = {agent: study.programs(agent) for agent in study.listing.agents}
    entries = [_entry(file, exhibits[one], programs[file.agent]) for file, one in zip(files, sources, strict=True)]
    entries += _pending(study)
    if study.settings.missing == "forfeit":
        entries += list(_missing(study, entries))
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


def _missing(study: Study, entries: Sequence[Entry]) -> Iterator[Entry]:
    """Yield a forfeit for each task that only others have, and for each gap in an agent's numbering of samples."""
    samples: dict[tuple[str, Task], set[int]] = defaultdict(set)
    for entry in entries:
        samples[entry.agent, entry.task].add(entry.sample)
    for task in {file.task for file in study.listing.files}:
        for agent in study.listing.agents:
            if not (own := samples[agent, task]):
                yield Entry(agent, task)
            last = max((number for number in own if number <= MAX_SAMPLES), default=0)  # A larger one is a label.
            yield from (Entry(agent, task, number, gap=True) for number in range(1, last) if number not in own)


def _entry(file: BuildFile, found: Exhibit | Unread, programs: Mapping[str, str]) -> Entry:
    place = file.agent, file.task, file.sample
    if isinstance(found, Unread):
        return Entry(*place, botched=found.cause) if found.botched else Entry(*place, problem=found.cause)
    recorded = programs.get(program_key(file.task.id, file.sample, found.content))
    is_program = recorded is not None or any(map(program.is_named, file.paths))
    return Entry(*place, None if found.empty else found, error=found.error or recorded or None, program=is_program)


def as_table(entries: Sequence[Entry]) -> pd.DataFrame:
    """Return a table of `ENTRY_COLUMNS`, indexed by each entry's place."""
    rows = [
        (entry.agent, entry.task.id, entry.sample, entry.forfeit, bool(shown), entry.task.key)
        + ((shown.digest, shown.key, shown.blocks) if shown else ("", "", None))
        for entry in entries
        for shown in [entry.exhibit]
    ]
    return pd.DataFrame(rows, columns=list(ENTRY_COLUMNS)).astype(ENTRY_COLUMNS).rename_axis("entry")
