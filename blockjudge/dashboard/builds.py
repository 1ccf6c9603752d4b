"""The gallery, and the page of one build."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import streamlit as st

from blockjudge.agents.attempt import folder_of, read_transcript
from blockjudge.builds import connect
from blockjudge.builds.formats import sponge
from blockjudge.capture import encode
from blockjudge.capture.exhibit import Exhibit
from blockjudge.dashboard.panels import advise, paged, show
from blockjudge.dashboard.snapshot import Snapshot
from blockjudge.rating.scores import in_reading_order
from blockjudge.records import Score, fingerprint
from blockjudge.report.gallery import Card
from blockjudge.results import Entry, Verdicts, open_render_cache
from blockjudge.results.entries import renderer_of
from blockjudge.study import Study

BUILDS_PER_PAGE = 12
TURN_FRAMES = 24  # Smooth enough to drag, and drawn in a few seconds.
CACHED_TURNTABLES = 8


@dataclass(frozen=True)
class ScoredEntry:
    """One entry with the judge's and people's scores."""

    entry: Entry
    judge: Card
    people: Card
    has_pictures: bool


def scored_entries(snapshot: Snapshot, indices: Sequence[int]) -> dict[int, ScoredEntry]:
    """Return these entries with their scores, by index. Builds that no evaluation has drawn yet are drawn now."""
    entries = {index: snapshot.entries[index] for index in indices}
    if undrawn := [entry for entry in entries.values() if entry.exhibit and not _has_pictures(entry)]:
        with st.spinner("Drawing new builds"):
            open_render_cache(snapshot.study).load([snapshot.source_of(entry) for entry in undrawn])
    judged, rated = (_scores(side, indices) for side in (snapshot.judged, snapshot.people))
    return {
        index: ScoredEntry(one, Card(one, judged.get(index, ())), Card(one, rated.get(index, ())), _has_pictures(one))
        for index, one in entries.items()
    }


def _has_pictures(entry: Entry) -> bool:
    return bool(entry.exhibit and all(view.path.exists() for view in entry.exhibit.views))


def _scores(side: Verdicts | None, indices: Sequence[int]) -> dict[int, list[Score]]:
    """Return each entry's mean score on each criterion. Only a judge's scores have reasons."""
    if side is None:
        return {}
    given = side.scores[side.scores["entry"].isin(indices) & ~side.scores["forfeit"]]
    given = given.assign(reason=given["reason"].fillna("") if "reason" in given else "")
    means = given.groupby(["entry", "criterion"], as_index=False).agg({"score": "mean", "reason": "first"})
    found: dict[int, dict[str, Score]] = {}
    for index, *score in means.itertuples(index=False, name=None):
        found.setdefault(index, {})[score[0]] = Score(*score)
    return {index: [scores[name] for name in in_reading_order(tuple(scores))] for index, scores in found.items()}


def page(snapshot: Snapshot) -> None:
    """Show the gallery, or the build that the address names, so that a link to it can be shared."""
    indices = {str(entry): index for index, entry in enumerate(snapshot.entries)}
    if (name := st.query_params.get("build")) in indices:
        _build(snapshot, indices[name])
        return
    if name:
        advise("No such build", f"This study has no build named {name}. These are the ones that it has.")
    _gallery(snapshot)


def _gallery(snapshot: Snapshot) -> None:
    left, right = st.columns(2)
    tasks = {task.id: f"{task.id}: {task.instruction}" for task in snapshot.tasks}
    task = left.selectbox("Task", tasks, None, tasks.__getitem__, "task", placeholder="All tasks", persist_state="page")
    agents = snapshot.study.listing.agents
    agent = right.selectbox("Agent", agents, None, key="agent", placeholder="All agents", persist_state="page")
    indices = [
        index
        for index, entry in enumerate(snapshot.entries)
        if task in (None, entry.task.id) and agent in (None, entry.agent)
    ]
    if not indices:
        advise("Nothing was built", "This agent has no build of this task. Choose another.")
        return
    with paged(len(indices), BUILDS_PER_PAGE, fingerprint(task, agent)) as part:
        cards = scored_entries(snapshot, indices[part]).values()
        show("builds.gallery", snapshot=snapshot, cards=cards, on_choice=lambda key: st.query_params.update(build=key))


def _build(snapshot: Snapshot, index: int) -> None:
    cards = scored_entries(snapshot, [index])[index]
    entry = cards.entry
    st.button("All builds", icon=":material/arrow_back:", type="tertiary", on_click=st.query_params.clear)
    show("builds.title", entry=entry)
    if entry.exhibit and cards.has_pictures:
        _viewer(snapshot, cards, entry.exhibit)
    else:
        show("builds.absent", entry=entry)
    _transcript(snapshot, entry)


def _viewer(snapshot: Snapshot, cards: ScoredEntry, exhibit: Exhibit) -> None:
    left, right = st.columns([6, 5], gap="medium")
    with left:
        modes = ("Views", "Turn it around") if exhibit.facts else ("Views",)
        with st.container(horizontal=True, horizontal_alignment="distribute", vertical_alignment="center"):
            mode = st.segmented_control("Show", modes, default=modes[0], required=True, label_visibility="collapsed")
            _downloads(cards.entry.agent, exhibit, snapshot.source_of(cards.entry).paths)
        if mode == modes[0]:
            show("parts.viewer", exhibit=exhibit, captioned=True)
        else:
            show("builds.turntable", frames=_turntable(exhibit.key, exhibit, snapshot.study))
    with right:
        show("builds.about", snapshot=snapshot, cards=cards)


def _transcript(snapshot: Snapshot, entry: Entry) -> None:
    folder = folder_of(snapshot.study, entry.agent, entry.task, entry.sample)
    file = snapshot.build_file(entry)
    if transcript := read_transcript(folder, file.paths[0] if file else None):
        # Only these are served, whatever files the transcript of somebody else's study may name.
        pictures = {path.name: path for path in folder.glob("*.jpg") if not path.is_symlink()}
        show("builds.transcript", transcript=transcript, pictures=pictures)


def _downloads(agent: str, exhibit: Exhibit, files: Sequence[Path]) -> None:
    """Offer the agent's own files and, unless they are one, a schematic, which the game's tools can paste."""
    with st.popover("Download", icon=":material/download:"):
        for number, file in enumerate(files, 1):
            label = "The agent's file" + (f" {number}" if len(files) > 1 else "")
            st.download_button(label, file.read_bytes, f"{agent}-{file.name}", on_click="ignore", width="stretch")
        if exhibit.facts and files[0].suffix.lower() != ".schem":
            name = f"{agent}-{files[0].stem}.schem"
            st.download_button("As a schematic", lambda: _schematic(exhibit), name, on_click="ignore", width="stretch")


def _schematic(exhibit: Exhibit) -> bytes:
    build = exhibit.build()
    return sponge.encode(connect(build)) if build else b""


@st.cache_resource(max_entries=CACHED_TURNTABLES, show_spinner="Drawing it from all sides")
def _turntable(key: str, _exhibit: Exhibit, _study: Study) -> list[bytes]:
    """Render a turntable's frames. Streamlit caches them by `key`, which covers the build and the render settings."""
    build = _exhibit.build()
    return [encode.jpeg(frame) for frame in renderer_of(_study).turn(build, TURN_FRAMES)] if build else []
