"""What each agent brought to each task: a build, a forfeit, or a file that could not be read."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import pandas as pd
from tqdm import tqdm

from blockjudge.builds.source import BuildSource, UnreadableError
from blockjudge.capture import Renderer
from blockjudge.capture.cache import RenderCache, Summary
from blockjudge.capture.exhibit import Exhibit
from blockjudge.capture.threads import workers_for
from blockjudge.records import BlockjudgeError, Task
from blockjudge.study import BuildFile, Study


@dataclass(frozen=True)
class Entry:
    """With neither an exhibit nor a problem, it is a forfeit."""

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
    return RenderCache(study.private, renderer_of(study), draw)


def source_of(study: Study, filed: BuildFile) -> BuildSource:
    return BuildSource(filed.paths, filed.task.materials, study.settings.programs)


def load_entries(study: Study, render_cache: RenderCache, cluster: str | None = None) -> list[Entry]:
    """Every entry, by task, then agent, then sample. Builds that are new or changed are read and drawn."""
    files = study.listing.files
    originals = [source_of(study, filed) for filed in files]
    summaries = _summaries(originals, render_cache, cluster)
    entries = [_enter(filed, one, summaries[one], render_cache) for filed, one in zip(files, originals, strict=True)]
    entries += _pending(study)
    if study.settings.missing == "forfeit":
        filed = {(entry.agent, entry.task) for entry in entries}
        attempted = {file.task for file in files}
        entries += [
            Entry(agent, task) for agent in study.listing.agents for task in attempted if (agent, task) not in filed
        ]
    place = {task: place for place, task in enumerate(study.tasks)}
    return sorted(entries, key=lambda entry: (place[entry.task], entry.agent, entry.sample))


def _pending(study: Study) -> list[Entry]:
    """Builds that an outage, a cost cap or a stopped run kept an agent from attempting are no forfeits."""
    tasks = {task.id: task for task in study.tasks}
    remedy = "Run `blockjudge build` again."
    return [
        Entry(agent, tasks[id], sample, problem=f"Not attempted: {cause.rstrip('.')}. {remedy}", attempted=False)
        for agent in study.listing.agents
        for (id, sample), cause in study.pending(agent).items()
    ]


def _summaries(
    originals: Sequence[BuildSource], render_cache: RenderCache, cluster: str | None
) -> dict[BuildSource, Summary | str]:
    """For each, its summary or why it has none."""
    found: dict[BuildSource, Summary | str] = {
        one: summary for one in originals if (summary := render_cache.recall(one))
    }
    if new := [one for one in originals if one not in found]:
        with workers_for(len(new), cluster) as workers:
            prepared = workers.map(partial(_prepare, render_cache), new)
            found.update(tqdm(prepared, "Capturing", len(new), unit="build", disable=None, delay=0.5))
    return found


def _prepare(render_cache: RenderCache, original: BuildSource) -> Summary | str:
    if not (study := render_cache.folder.parent).is_dir():
        raise BlockjudgeError(f"A worker cannot see {study}. Put the study on storage that all workers share.")
    try:
        return render_cache.prepare(original)
    except UnreadableError as error:
        return str(error)


def _enter(filed: BuildFile, original: BuildSource, summary: Summary | str, render_cache: RenderCache) -> Entry:
    if isinstance(summary, str):
        return Entry(filed.agent, filed.task, filed.sample, problem=summary)
    exhibit = render_cache.exhibit(summary, original.build)
    return Entry(filed.agent, filed.task, filed.sample, None if exhibit.empty else exhibit, error=summary.error)


def as_table(entries: Sequence[Entry]) -> pd.DataFrame:
    """A row for each entry, indexed by its place. `key`, `build` and `shown` are what the store knows it by."""
    types = {"agent": str, "task": str, "sample": int, "forfeit": bool, "built": bool}
    types |= {"key": str, "build": str, "shown": str, "blocks": float}
    rows = [
        (entry.agent, entry.task.id, entry.sample, entry.forfeit, bool(shown), entry.task.key)
        + ((shown.digest, shown.key, shown.blocks) if shown else ("", "", None))
        for entry in entries
        for shown in [entry.exhibit]
    ]
    return pd.DataFrame(rows, columns=list(types)).astype(types).rename_axis("entry")
