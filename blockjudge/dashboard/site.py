"""The frame around every page: the password form, the menu, the study's heading, and polling for changes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import streamlit as st

from blockjudge.dashboard import agreement, annotators, builds, leaderboard
from blockjudge.dashboard.panels import advise, show
from blockjudge.dashboard.watcher import Snapshot, StudyWatcher, Version
from blockjudge.records import BlockjudgeError
from blockjudge.serving import PasswordAuth

WATCH_SECONDS = 3
PAGES = {
    "Leaderboard": leaderboard.page,
    "Agreement": agreement.page,
    "Builds": builds.page,
    "Judges": annotators.judges_page,
    "Raters": annotators.raters_page,
}
_FRAME = Path(__file__).parent / "templates" / "frame.css"


def render(watcher: StudyWatcher, auth: PasswordAuth) -> None:
    """Render the dashboard. Streamlit calls this for each visit and each click."""
    st.set_page_config("blockjudge", layout="wide")
    st.html(_FRAME)
    renderers = {title: partial(_page, watcher, page) for title, page in PAGES.items()}
    renderers["Goals"] = partial(_goals_page, watcher)
    pages = [st.Page(page, title=title, url_path=title.lower()) for title, page in renderers.items()]
    # Streamlit's first page has no address but the root, so /leaderboard needs a page of its own.
    home = "Goals" if watcher.folder.only_goals else "Leaderboard"
    chosen = st.navigation([st.Page(renderers[home], title=home, url_path="home"), *pages], position="hidden")
    if not _admitted(auth):
        return
    with st.container(horizontal=True, gap=None, key="menu"):
        for page in pages:
            with st.container(width="content", key="here" if page.title == chosen.title else None):
                st.page_link(page)
    chosen.run()


def _admitted(auth: PasswordAuth) -> bool:
    if not auth.required or st.session_state.get("admitted"):
        return True
    st.space("xlarge")
    with st.container(horizontal_alignment="center"), st.form("password", clear_on_submit=True, width=420):
        show("parts.heading", title="blockjudge", aside="Ask whoever started this dashboard for its password.")
        guess = st.text_input("Password", type="password", autocomplete="current-password")
        if st.form_submit_button("Open the dashboard", type="primary"):
            if auth.admits(guess):
                st.session_state["admitted"] = True
                st.rerun()
            st.error("That is not the password.")
    return False


def _page(watcher: StudyWatcher, page: Callable[[Snapshot], None]) -> None:
    version = watcher.version()
    with st.container(key="watch"):
        _watch(watcher.version, version)
    try:
        page(_heading(watcher, version))
    except (BlockjudgeError, OSError) as error:
        if watcher.folder.builds.is_dir():
            advise("The study cannot be read", f"{error}\nThis page tries again when the study changes.")
        else:
            starting = "blockjudge demo --simulated-raters", "streamlit run dashboard.py -- demo-study"
            root = watcher.folder.root
            text = f"A study has a file builds/<agent>/<task>.schem for each build, and {root} has none."
            advise("There is no study here yet", f"{text} Add yours, or make the demo to look at.", *starting)


def _goals_page(watcher: StudyWatcher) -> None:
    version = watcher.goals_version()
    with st.container(key="watch"):
        _watch(watcher.goals_version, version)
    leaderboard.goals_page(watcher.folder, version)


def _heading(watcher: StudyWatcher, version: Version) -> Snapshot:
    snapshot = watcher.snapshot(version, st.session_state.get("judge"))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        show("parts.header", snapshot=snapshot)
        if snapshot.run and snapshot.others:
            st.session_state["judge-shown"] = snapshot.run.name
            names = sorted([snapshot.run.name, *snapshot.others])
            st.selectbox("Judge", names, key="judge-shown", on_change=_keep_judge, width=260)
    if snapshot.simulated or snapshot.incomplete or snapshot.lapsed:
        show("parts.warnings", snapshot=snapshot)
    return snapshot


def _keep_judge() -> None:
    """Remember the reader's choice of judge. Until they choose, pages follow the latest evaluation."""
    st.session_state["judge"] = st.session_state["judge-shown"]


@st.fragment(run_every=WATCH_SECONDS)
def _watch(version: Callable[[], object], shown: object) -> None:
    if version() != shown:
        st.rerun()
