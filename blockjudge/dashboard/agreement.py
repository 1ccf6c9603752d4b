"""The agreement page: the judge against people, beside people against each other."""

import numpy as np
import pandas as pd
import streamlit as st

from blockjudge.dashboard.builds import cards_of
from blockjudge.dashboard.panels import advise, paged, show
from blockjudge.dashboard.watcher import Snapshot, cached, svg_of
from blockjudge.rating import POOLED
from blockjudge.rating.scores import in_reading_order
from blockjudge.records import BlockjudgeError, fingerprint
from blockjudge.report import charts
from blockjudge.report.statistics import name_raters
from blockjudge.results import Verdicts
from blockjudge.results.pairs import drop_repeats

DISPUTES_PER_PAGE = 3
_BUILDS = ["task", "digest_a", "digest_b"]
_agreement = cached(Snapshot.agreement)


def page(snapshot: Snapshot) -> None:
    if not snapshot.judged:
        snapshot.advise_evaluating("Agreement needs a judge")
    if not snapshot.people:
        snapshot.advise_surveying("Agreement needs people's ratings")
    if not snapshot.judged or not snapshot.people:
        return
    try:
        agreement = _agreement(snapshot)
    except BlockjudgeError as error:
        obstacle = name_raters(snapshot.people.name, str(error))
        advise("Nothing to compare yet", obstacle, snapshot.judge_command("evaluate"), snapshot.command("survey"))
        return
    on_pairs = agreement.votes or agreement.implied
    criteria = in_reading_order(tuple(on_pairs | agreement.scores))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        title = "Does the judge agree with " + ("the simulated raters?" if snapshot.simulated else "people?")
        show("parts.heading", key="agreement", title=title)
        criterion = st.selectbox("Criterion", criteria[::-1], width=220, label_visibility="collapsed")
    svgs = _charts(snapshot, criterion)
    show("agreement.figures", people=snapshot.people.name, agreement=agreement, criterion=criterion, charts=svgs)
    if criterion == POOLED:
        advise("The worst disagreements are listed by criterion", "Choose one at the top of this page.")
    elif criterion in agreement.votes:
        _show_pairs(snapshot, criterion)
    elif criterion in agreement.scores:
        _show_builds(snapshot, criterion)


def _show_pairs(snapshot: Snapshot, criterion: str) -> None:
    pairs = _cached_pairs(snapshot, criterion)
    show("agreement.heading", count=len(pairs), noun="pair", criterion=criterion)
    with paged(len(pairs), DISPUTES_PER_PAGE, fingerprint(criterion)) as part:
        shown = pairs.iloc[part]
        cards = cards_of(snapshot, [*shown["entry_a"], *shown["entry_b"]])
        show("agreement.pairs", snapshot=snapshot, pairs=shown.to_dict("records"), cards=cards, criterion=criterion)


def _show_builds(snapshot: Snapshot, criterion: str) -> None:
    indices = _disputed_builds(snapshot, criterion)
    show("agreement.heading", count=len(indices), noun="build", criterion=criterion)
    with paged(len(indices), DISPUTES_PER_PAGE, fingerprint(criterion)) as part:
        show("agreement.builds", snapshot=snapshot, cards=cards_of(snapshot, indices[part]).values())


@cached
def _charts(snapshot: Snapshot, criterion: str) -> tuple[str, str, str]:
    """Return the SVGs of agreement by criterion, the confusion matrix and the score scatter."""
    judge, people, agreement = snapshot.judge, snapshot.raters, _agreement(snapshot)
    on_pairs = agreement.votes or agreement.implied
    confusion = charts.confusion_chart(on_pairs[criterion], judge.name, people.name) if criterion in on_pairs else None
    by_criterion = charts.agreement_chart(on_pairs, judge.name, people.name)
    return svg_of(by_criterion), svg_of(confusion), svg_of(charts.score_scatter(judge, people, criterion))


@cached
def _cached_pairs(snapshot: Snapshot, criterion: str) -> pd.DataFrame:
    return disputed_pairs(snapshot.judge, snapshot.raters, criterion)


@cached
def _disputed_builds(snapshot: Snapshot, criterion: str) -> list[int]:
    """Return the indices of the entries whose two scores differ, the furthest apart first."""
    scores = charts.paired_scores(snapshot.judge, snapshot.raters, criterion)
    gaps = (scores["judge"] - scores["people"]).abs().round(9).sort_values(ascending=False, kind="stable")
    return list(gaps.index[gaps > 0])


def disputed_pairs(judge: Verdicts, people: Verdicts, criterion: str) -> pd.DataFrame:
    """Return the pairs on which the judge's verdict is not that of people's mean, the widest gap first.

    The columns are entry_a, entry_b, the judge's outcome and reason, and people's votes: for_a, ties and for_b. The
    sides are the judge's, since its reason speaks of the first and the second build.
    """
    verdicts, votes = (side[side["criterion"] == criterion] for side in (judge.opinions, people.opinions))
    swapped = votes.assign(digest_a=votes["digest_b"], digest_b=votes["digest_a"], outcome=1 - votes["outcome"])
    votes = pd.concat([votes, swapped], ignore_index=True)
    counted = votes[_BUILDS].assign(
        for_a=votes["outcome"] > 0.5, ties=votes["outcome"] == 0.5, for_b=votes["outcome"] < 0.5
    )
    pairs = verdicts[[*_BUILDS, "entry_a", "entry_b", "outcome", "reason"]]
    pairs = pairs.merge(counted.groupby(_BUILDS, as_index=False).sum())
    pairs = drop_repeats(pairs, _BUILDS, "first").copy()
    lead, verdict = pairs["for_a"] - pairs["for_b"], (pairs["outcome"] - 0.5).transform(np.sign)
    count = pairs["for_a"] + pairs["ties"] + pairs["for_b"]
    # The 1 puts many people against the judge before one person against it.
    pairs["gap"] = (lead - count * (2 * pairs["outcome"] - 1)).abs() / (count + 1)
    return pairs[verdict.ne(np.sign(lead))].sort_values("gap", ascending=False, kind="stable")
