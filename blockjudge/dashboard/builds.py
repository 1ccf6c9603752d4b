"""The gallery, and the page of one build."""

from collections.abc import Sequence
from pathlib import Path

import streamlit as st

from blockjudge.agents.transcript import folder_of, read_transcript
from blockjudge.builds import connect
from blockjudge.builds.formats import sponge
from blockjudge.capture import encode
from blockjudge.dashboard.cards import Cards, cards_of
from blockjudge.dashboard.panels import advise, paged, show
from blockjudge.dashboard.snapshot import Snapshot
from blockjudge.records import fingerprint
from blockjudge.results import Entry
from blockjudge.results.entries import renderer_of
from blockjudge.study import Study

BUILDS_A_PAGE = 12
TURN_FRAMES = 24  # Smooth enough to drag, and drawn in a few seconds.
TURNS_KEPT = 8


def page(now: Snapshot) -> None:
    """The address names the open build, so that it can be sent to a colleague."""
    places = {str(entry): place for place, entry in enumerate(now.entries)}
    if (name := st.query_params.get("build")) in places:
        _build(now, places[name])
        return
    if name:
        advise("No such build", f"This study has no build named {name}. These are the ones that it has.")
    _gallery(now)


def _gallery(now: Snapshot) -> None:
    left, right = st.columns(2)
    tasks = {task.id: f"{task.id}: {task.instruction}" for task in now.tasks}
    task = left.selectbox("Task", tasks, None, tasks.__getitem__, "task", placeholder="All tasks", persist_state="page")
    agent = right.selectbox(
        "Agent", now.study.listing.agents, None, key="agent", placeholder="All agents", persist_state="page"
    )
    places = [
        place
        for place, entry in enumerate(now.entries)
        if task in (None, entry.task.id) and agent in (None, entry.agent)
    ]
    if not places:
        advise("Nothing was built", "This agent has no build of this task. Choose another.")
        return
    with paged(len(places), BUILDS_A_PAGE, fingerprint(task, agent)) as part:
        cards = cards_of(now, places[part])
        show("builds.gallery", now=now, cards=cards.values(), on_choice=lambda name: st.query_params.update(build=name))


def _build(now: Snapshot, place: int) -> None:
    cards = cards_of(now, [place])[place]
    entry = cards.entry
    st.button("All builds", icon=":material/arrow_back:", type="tertiary", on_click=st.query_params.clear)
    show("builds.title", entry=entry)
    if cards.pictured:
        _exhibit(now, cards)
    else:
        show("builds.absent", entry=entry)
    _transcript(now, entry)


def _exhibit(now: Snapshot, cards: Cards) -> None:
    entry = cards.entry
    if not entry.exhibit:
        return
    left, right = st.columns([6, 5], gap="medium")
    with left:
        ways = ("Views", "Turn it around") if entry.exhibit.facts else ("Views",)
        with st.container(horizontal=True, horizontal_alignment="distribute", vertical_alignment="center"):
            way = st.segmented_control("Show", ways, default=ways[0], required=True, label_visibility="collapsed")
            _downloads(entry, now.source_of(entry).paths)
        if way == ways[0]:
            show("parts.viewer", exhibit=entry.exhibit, captioned=True)
        else:
            show("builds.turntable", frames=_turn(entry.exhibit.key, entry, now.study))
    with right:
        show("builds.about", now=now, cards=cards)


def _transcript(now: Snapshot, entry: Entry) -> None:
    folder = folder_of(now.study, entry.agent, entry.task, entry.sample)
    filed = now.filed(entry)
    if transcript := read_transcript(folder, filed.paths[0] if filed else None):
        # Only these are served, whatever files the transcript of somebody else's study may name.
        pictures = {path.name: path for path in folder.glob("*.jpg") if not path.is_symlink()}
        show("builds.transcript", transcript=transcript, pictures=pictures)


def _downloads(entry: Entry, files: Sequence[Path]) -> None:
    """The agent's own files, and for any other format a schematic, which the game's tools can paste."""
    with st.popover("Download", icon=":material/download:"):
        for number, file in enumerate(files, 1):
            label = "The agent's file" + (f" {number}" if len(files) > 1 else "")
            st.download_button(label, file.read_bytes, f"{entry.agent}-{file.name}", on_click="ignore", width="stretch")
        if entry.exhibit and entry.exhibit.facts and files[0].suffix.lower() != ".schem":
            name = f"{entry.agent}-{files[0].stem}.schem"
            st.download_button("As a schematic", lambda: _schematic(entry), name, on_click="ignore", width="stretch")


def _schematic(entry: Entry) -> bytes:
    build = entry.exhibit and entry.exhibit.build()
    return sponge.encode(connect(build)) if build else b""


@st.cache_resource(max_entries=TURNS_KEPT, show_spinner="Drawing it from all sides")
def _turn(key: str, _entry: Entry, _study: Study) -> list[bytes]:
    """`key` stands for the build's content and all that decides its pictures."""
    build = _entry.exhibit and _entry.exhibit.build()
    return [encode.jpeg(frame) for frame in renderer_of(_study).turn(build, TURN_FRAMES)] if build else []
