"""The gallery, and the page of one build."""

from collections.abc import Sequence
from pathlib import Path

import streamlit as st

from blockjudge.agents.attempt import folder_of, read_transcript
from blockjudge.builds import connect
from blockjudge.builds.formats import sponge
from blockjudge.capture import encode
from blockjudge.capture.exhibit import Exhibit
from blockjudge.dashboard.panels import advise, paged, show
from blockjudge.dashboard.watcher import Snapshot
from blockjudge.records import fingerprint
from blockjudge.report.gallery import Card, scores_by_entry
from blockjudge.results import Entry, open_render_cache
from blockjudge.results.entries import renderer_of
from blockjudge.study import Study

BUILDS_PER_PAGE = 12
TURN_FRAMES = 24  # Smooth enough to drag, and drawn in a few seconds.
CACHED_TURNTABLES = 8


def cards_of(snapshot: Snapshot, indices: Sequence[int]) -> dict[int, Card]:
    """Return these entries with their scores, by index. Builds that no evaluation has drawn yet are drawn now."""
    judged, rated = (
        scores_by_entry(side.scores[side.scores["entry"].isin(indices)]) if side else {}
        for side in (snapshot.judged, snapshot.people)
    )
    cards = {index: Card(snapshot.entries[index], judged.get(index, ()), rated.get(index, ())) for index in indices}
    if undrawn := [card.entry for card in cards.values() if card.entry.exhibit and not card.has_pictures]:
        with st.spinner("Drawing new builds"):
            open_render_cache(snapshot.study).load([snapshot.source_of(entry) for entry in undrawn])
    return cards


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
        cards = cards_of(snapshot, indices[part]).values()
        show("builds.gallery", snapshot=snapshot, cards=cards, on_choice=lambda key: st.query_params.update(build=key))


def _build(snapshot: Snapshot, index: int) -> None:
    card = cards_of(snapshot, [index])[index]
    entry = card.entry
    st.button("All builds", icon=":material/arrow_back:", type="tertiary", on_click=st.query_params.clear)
    show("builds.title", entry=entry)
    if entry.exhibit and card.has_pictures:
        _viewer(snapshot, card, entry.exhibit)
    else:
        show("builds.absent", entry=entry)
    _transcript(snapshot, entry)


def _viewer(snapshot: Snapshot, card: Card, exhibit: Exhibit) -> None:
    left, right = st.columns([6, 5], gap="medium")
    with left:
        modes = ("Views", "Turn it around") if exhibit.facts else ("Views",)
        with st.container(horizontal=True, horizontal_alignment="distribute", vertical_alignment="center"):
            mode = st.segmented_control("Show", modes, default=modes[0], required=True, label_visibility="collapsed")
            _downloads(card.entry.agent, exhibit, snapshot.source_of(card.entry).paths)
        if mode == modes[0]:
            show("parts.viewer", exhibit=exhibit, captioned=True)
        else:
            show("builds.turntable", frames=_turntable(exhibit.key, exhibit, snapshot.study))
    with right:
        show("builds.about", snapshot=snapshot, card=card)


def _transcript(snapshot: Snapshot, entry: Entry) -> None:
    folder = folder_of(snapshot.study.records(entry.agent), entry.task, entry.sample)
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
