"""What every page has: the password, the menu, the study's heading, and the watch for changes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import streamlit as st

from blockjudge.dashboard import agreement, builds, goals, judges, leaderboard, raters
from blockjudge.dashboard.access import Door
from blockjudge.dashboard.panels import advise, show
from blockjudge.dashboard.snapshot import Snapshot
from blockjudge.dashboard.watcher import StudyWatcher, Version
from blockjudge.records import BlockjudgeError

WATCH_SECONDS = 3
PAGES = {
    "Leaderboard": leaderboard.page,
    "Agreement": agreement.page,
    "Builds": builds.page,
    "Judges": judges.page,
    "Raters": raters.page,
}
HOME = "Leaderboard"
_FRAME = Path(__file__).parent / "templates" / "frame.css"


def site_of(study: Path, door: Door) -> Callable[[], None]:
    """The function that Streamlit runs for each visit and each click."""
    follower = StudyWatcher(study)

    def site() -> None:
        st.set_page_config("blockjudge", layout="wide")
        st.html(_FRAME)
        pages = {
            title: st.Page(partial(_page, follower, page), title=title, url_path=title.lower())
            for title, page in PAGES.items()
        }
        pages["Goals"] = st.Page(partial(_goals_page, follower), title="Goals", url_path="goals")
        # Streamlit's first page has no address but the root, so /leaderboard needs a page of its own.
        home = st.Page(partial(_page, follower, PAGES[HOME]), title=HOME, url_path="home")
        if follower.folder.only_goals:
            home = st.Page(partial(_goals_page, follower), title="Goals", url_path="home")
        chosen = st.navigation([home, *pages.values()], position="hidden")
        if not _admitted(door):
            return
        with st.container(horizontal=True, gap=None, key="menu"):
            for title, page in pages.items():
                with st.container(width="content", key="here" if title == chosen.title else None):
                    st.page_link(page)
        chosen.run()

    return site


def _admitted(door: Door) -> bool:
    if not door.locked or st.session_state.get("admitted"):
        return True
    st.space("xlarge")
    with st.container(horizontal_alignment="center"), st.form("door", clear_on_submit=True, width=420):
        show("parts.heading", title="blockjudge", aside="Ask whoever started this dashboard for its password.")
        guess = st.text_input("Password", type="password", autocomplete="current-password")
        if st.form_submit_button("Open the dashboard", type="primary"):
            if door.admits(guess):
                st.session_state["admitted"] = True
                st.rerun()
            st.error("That is not the password.")
    return False


def _page(follower: StudyWatcher, page: Callable[[Snapshot], None]) -> None:
    version = follower.version()
    with st.container(key="watch"):
        _watch(follower.version, version)
    try:
        page(_heading(follower, version))
    except (BlockjudgeError, OSError) as error:
        if follower.folder.builds.is_dir():
            advise("The study cannot be read", f"{error}\nThis page tries again when the study changes.")
        else:
            starting = "blockjudge demo --simulated-raters", "streamlit run dashboard.py -- demo-study"
            root = follower.folder.root
            text = f"A study has a file builds/<agent>/<task>.schem for each build, and {root} has none."
            advise("There is no study here yet", f"{text} Add yours, or make the demo to look at.", *starting)


def _goals_page(follower: StudyWatcher) -> None:
    version = follower.goals_version()
    with st.container(key="watch"):
        _watch(follower.goals_version, version)
    goals.page(follower.folder, version)


def _heading(follower: StudyWatcher, version: Version) -> Snapshot:
    now = follower.snapshot(version, st.session_state.get("judge"))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        show("parts.header", now=now)
        if now.run and now.others:
            st.session_state["judge-shown"] = now.run.name
            st.selectbox(
                "Judge", sorted([now.run.name, *now.others]), key="judge-shown", on_change=_keep_judge, width=260
            )
    if now.simulated or now.incomplete:
        show("parts.warnings", now=now)
    return now


def _keep_judge() -> None:
    """Until the reader chooses a judge, pages follow the latest evaluation."""
    st.session_state["judge"] = st.session_state["judge-shown"]


@st.fragment(run_every=WATCH_SECONDS)
def _watch(version: Callable[[], object], shown: object) -> None:
    if version() != shown:
        st.rerun()
