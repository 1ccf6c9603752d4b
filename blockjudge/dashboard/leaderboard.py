"""The leaderboard pages: the judge's ratings beside people's, and the goal track's results."""

import shlex
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import streamlit as st

from blockjudge.dashboard.panels import advise, show
from blockjudge.dashboard.watcher import Snapshot, cached, svg_of
from blockjudge.goals.scoring import GoalReport, layout, published_rows, report_study_goals
from blockjudge.records import BlockjudgeError
from blockjudge.report import charts
from blockjudge.report.rankings import Ranking, count_compared, rank_by
from blockjudge.report.style import COLOURS
from blockjudge.study import Study

MAX_AGENTS_SHOWN = 12  # What fits on a screen. A switch shows the rest.
DEFAULT_ON_RADAR = 5  # More outlines than this hide each other.


def page(snapshot: Snapshot) -> None:
    if not snapshot.judged:
        snapshot.advise_evaluating("No judge has rated these builds yet")
    if not (rankings := _rankings(snapshot)):
        return
    for ranking in rankings:
        if ranking.leaderboard.problems:
            remedy = snapshot.command("survey") if ranking.people else snapshot.judge_command("evaluate")
            advise(f"No single ranking by {ranking.by}", " ".join(ranking.leaderboard.problems), remedy)
    if len(snapshot.study.listing.agents) == 1:
        adding = snapshot.command("build", "--agent", "architect"), snapshot.judge_command("evaluate")
        advise("A ranking needs a second agent", "Add your own builds, or a procedural agent's.", *adding)
    order = tuple(line.agent for line in next((one for one in rankings if one.rated), rankings[0]).leaderboard.agents)
    shown = _ratings(snapshot, rankings, order)
    if any(ranking.rated for ranking in rankings):
        _versus(rankings, order)
    _details(snapshot, rankings, order, shown)


def _ratings(snapshot: Snapshot, rankings: Sequence[Ranking], order: tuple[str, ...]) -> tuple[str, ...]:
    """Show the ratings, and return the agents that the reader has chosen to see."""
    with st.container(horizontal=True, vertical_alignment="bottom"):
        show("parts.heading", key="ratings", title="Ratings")
        whole = len(order) <= MAX_AGENTS_SHOWN or st.toggle(f"Show all {len(order)} agents", key="all-agents")
    shown = order if whole else order[:MAX_AGENTS_SHOWN]
    show("leaderboard.ratings", rankings=rankings, agents=shown, chart=_ratings_chart(snapshot, shown))
    if not snapshot.people:
        snapshot.advise_surveying("People have not rated these builds yet")
    return shown


def _versus(rankings: Sequence[Ranking], order: Sequence[str]) -> None:
    show("parts.heading", key="versus", title="Is one agent better than another?")
    left, right = st.columns(2)
    # In a fixed order, so that the reader's choice does not move when the ranking does.
    first, second = st.session_state.setdefault("first-pair", order[:2])
    agents = sorted(order)
    a = left.selectbox("Agent A", agents, agents.index(first) if first in agents else 0)
    b = right.selectbox("Agent B", agents, agents.index(second) if second in agents else 1)
    show("leaderboard.versus", rankings=rankings, a=a, b=b)


def _details(snapshot: Snapshot, rankings: Sequence[Ranking], order: tuple[str, ...], shown: Sequence[str]) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        show("parts.heading", key="details", title="Scores, and wins head to head")
        index = 0
        if len(rankings) > 1:
            names = ("Judge", "Simulated raters" if snapshot.simulated else "People")
            index = st.segmented_control(
                "By", (0, 1), default=0, required=True, format_func=names.__getitem__, label_visibility="collapsed"
            )
    ranking, outlined = rankings[index], order
    if len(order) > len(COLOURS):
        first = st.session_state.setdefault("first-on-radar", order[:DEFAULT_ON_RADAR])
        default = [agent for agent in first if agent in order]
        outlined = tuple(st.multiselect("On the radar", sorted(order), default, max_selections=len(COLOURS)))
    radar, matrix = _radar(snapshot, ranking, outlined), _matrix(snapshot, ranking, order)
    wide = len(order) > MAX_AGENTS_SHOWN
    show("leaderboard.details", ranking=ranking, agents=shown, radar=radar, matrix=matrix, wide=wide)


@cached
def _rankings(snapshot: Snapshot) -> list[Ranking]:
    people = snapshot.people
    if people and not count_compared(people):  # Forfeits alone would make a ranking, but not one of people's.
        people = replace(people, votes=people.votes[:0])
    return [rank_by(snapshot, side, people=side is people) for side in (snapshot.judged, people) if side]


@cached
def _ratings_chart(snapshot: Snapshot, agents: tuple[str, ...]) -> str:
    lines = {ranking.by: [ranking.standing(agent) for agent in agents] for ranking in _rankings(snapshot)}
    return svg_of(charts.side_by_side_chart(lines if snapshot.judged else {"": []} | lines))


@cached
def _radar(_snapshot: Snapshot, ranking: Ranking, agents: tuple[str, ...]) -> str:
    return svg_of(charts.radar_chart([ranking.standing(agent) for agent in agents])) if agents else ""


@cached
def _matrix(_snapshot: Snapshot, ranking: Ranking, agents: tuple[str, ...]) -> str:
    return svg_of(charts.head_to_head_chart(ranking.verdicts, agents))


def goals_page(study: Study, version: int) -> None:
    """Show success rate, time and steps, with the published results for reference. It needs no builds."""
    show("goals.heading", name=study.root.resolve().name)
    scored = None
    try:
        scored = _cached_report(study.goals, version)
    except (BlockjudgeError, OSError) as error:
        advise("The episodes cannot be read", f"{error}\nThis page tries again when they change.")
    else:
        if not scored:
            text = f"Put tables of episodes, or Optimus-1's log folders, in {study.goals}. Or play the embedded world."
            command = shlex.join(["blockjudge", "goals", "run", str(study.root)])
            advise("This study has no goal episodes yet", text, command)
    rows = [*(scored.rows if scored else ()), *published_rows()]
    show(
        "goals.boards",
        boards=layout.format_tables(rows, scored.differences if scored else ()),
        test_headers=layout.TEST_HEADERS,
        legend=layout.legend_for(rows),
        notes=scored.notes if scored else (),
    )


@lru_cache(maxsize=1)
def _cached_report(folder: Path, _version: int) -> GoalReport | None:
    return report_study_goals(folder)
