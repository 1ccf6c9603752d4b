"""The leaderboard page: the judge's ratings beside people's."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import streamlit as st

from blockjudge.dashboard.panels import advise, show
from blockjudge.dashboard.snapshot import Snapshot, drawn, remembered
from blockjudge.report import charts
from blockjudge.report.colours import COLOURS
from blockjudge.report.people import compared
from blockjudge.results import Verdicts
from blockjudge.results.leaderboard import Leaderboard, Standing, compute_leaderboard

FIRST_AGENTS = 12  # What fits on a screen. A switch shows the rest.
FIRST_ON_RADAR = 5  # More outlines than this hide each other.


@dataclass(frozen=True, eq=False)
class Board:
    verdicts: Verdicts
    people: bool
    standings: Leaderboard

    @property
    def name(self) -> str:
        return self.verdicts.name

    @property
    def rated(self) -> bool:
        return self.standings.differences is not None

    def line(self, agent: str) -> Standing:
        return next(line for line in self.standings.agents if line.agent == agent)

    def difference(self, a: str, b: str) -> dict[Any, Any] | None:
        """The test of these two agents, as `rank --pairs` gives it."""
        if (pairs := self.standings.differences) is None:
            return None
        return next(iter(pairs[pairs["better"].isin([a, b]) & pairs["worse"].isin([a, b])].to_dict("records")), None)


def page(now: Snapshot) -> None:
    if not now.judged:
        now.advise_evaluating("No judge has rated these builds yet")
    if not (boards := _boards(now)):
        return
    for board in boards:
        if board.standings.problems:
            remedy = now.command("survey") if board.people else now.judging("evaluate")
            advise(f"No single ranking by {board.name}", " ".join(board.standings.problems), remedy)
    if len(now.study.listing.agents) == 1:
        adding = now.command("build", "--agent", "architect"), now.judging("evaluate")
        advise("A ranking needs a second agent", "Add your own builds, or a procedural agent's.", *adding)
    order = tuple(line.agent for line in next((one for one in boards if one.rated), boards[0]).standings.agents)
    shown = _ratings(now, boards, order)
    if any(board.rated for board in boards):
        _versus(boards, order)
    _details(now, boards, order, shown)


def _ratings(now: Snapshot, boards: Sequence[Board], order: tuple[str, ...]) -> tuple[str, ...]:
    """Returns the agents that the reader has chosen to see."""
    with st.container(horizontal=True, vertical_alignment="bottom"):
        show("parts.heading", key="ratings", title="Ratings")
        whole = len(order) <= FIRST_AGENTS or st.toggle(f"Show all {len(order)} agents", key="all-agents")
    shown = order if whole else order[:FIRST_AGENTS]
    show("leaderboard.ratings", boards=boards, agents=shown, chart=_ratings_chart(now, shown))
    if not now.people:
        now.advise_surveying("People have not rated these builds yet")
    return shown


def _versus(boards: Sequence[Board], order: Sequence[str]) -> None:
    show("parts.heading", key="versus", title="Is one agent better than another?")
    left, right = st.columns(2)
    # In a fixed order, so that the reader's choice does not move when the ranking does.
    first, second = st.session_state.setdefault("first-pair", order[:2])
    agents = sorted(order)
    a = left.selectbox("Agent A", agents, agents.index(first) if first in agents else 0)
    b = right.selectbox("Agent B", agents, agents.index(second) if second in agents else 1)
    show("leaderboard.versus", boards=boards, a=a, b=b)


def _details(now: Snapshot, boards: Sequence[Board], order: tuple[str, ...], shown: Sequence[str]) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        show("parts.heading", key="details", title="Scores, and wins head to head")
        place = 0
        if len(boards) > 1:
            names = ("Judge", "Simulated raters" if now.simulated else "People")
            place = st.segmented_control(
                "By", (0, 1), default=0, required=True, format_func=names.__getitem__, label_visibility="collapsed"
            )
    board, outlined = boards[place], order
    if len(order) > len(COLOURS):
        first = st.session_state.setdefault("first-on-radar", order[:FIRST_ON_RADAR])
        default = [agent for agent in first if agent in order]
        outlined = tuple(st.multiselect("On the radar", sorted(order), default, max_selections=len(COLOURS)))
    show(
        "leaderboard.details",
        board=board,
        scored=not board.verdicts.scores["forfeit"].all(),
        agents=shown,
        radar=_radar(now, board, outlined),
        matrix=_matrix(now, board, order),
        wide=len(order) > FIRST_AGENTS,
    )


@remembered
def _boards(now: Snapshot) -> list[Board]:
    people = now.people
    if people and not compared(people):  # Forfeits alone would make a ranking, but not one of people's.
        people = replace(people, votes=people.votes[:0])
    return [
        Board(side, side is people, compute_leaderboard(now.study, now.entries, side))
        for side in (now.judged, people)
        if side
    ]


@remembered
def _ratings_chart(now: Snapshot, agents: tuple[str, ...]) -> str:
    lines = {board.name: [board.line(agent) for agent in agents] for board in _boards(now)}
    return drawn(charts.side_by_side_chart(lines if now.judged else {"": []} | lines))


@remembered
def _radar(_now: Snapshot, board: Board, agents: tuple[str, ...]) -> str:
    return drawn(charts.radar_chart([board.line(agent) for agent in agents])) if agents else ""


@remembered
def _matrix(_now: Snapshot, board: Board, agents: tuple[str, ...]) -> str:
    return drawn(charts.head_to_head_chart(board.verdicts, agents))
