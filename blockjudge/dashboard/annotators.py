"""The pages about the annotators: judges and raters."""

from collections import defaultdict

import pandas as pd
import streamlit as st

from blockjudge.dashboard.panels import advise, paged, show
from blockjudge.dashboard.watcher import Snapshot, cached
from blockjudge.judge.specs import FREE
from blockjudge.records import BlockjudgeError
from blockjudge.report.exported import withdraw_outdated_paper
from blockjudge.results.evaluation import name_unusable
from blockjudge.results.pairs import builds_for_raters, pairs_for_raters
from blockjudge.results.saved import kept_findings
from blockjudge.store import Run, Spent, open_store
from blockjudge.surveys.quality import rater_quality
from blockjudge.surveys.wording import builds_to_score

RATERS_PER_PAGE = 20
MAX_REASON_LENGTH = 200
# Each order is a column, and whether it is ascending.
_ORDERS = {
    "Newest first": ("joined", False),
    "Most checks failed first": ("checks_failed", False),
    "Quickest first": ("seconds", True),
    "Least agreement first": ("agreement", True),
    "Excluded first": ("counted", True),
}


def judges_page(snapshot: Snapshot) -> None:
    """Show what each judge has cost, what it failed to judge, and its audit."""
    if snapshot.run:
        _audit(snapshot, snapshot.run)
    else:
        snapshot.advise_evaluating("No judge has evaluated this study yet")
    unusable = name_unusable(snapshot.study, snapshot.entries)
    unjudged, spent = (_unjudged(snapshot), _spent(snapshot)) if snapshot.study.store.exists() else ({}, {})
    if snapshot.run or unusable or unjudged:
        show("judges.failures", snapshot=snapshot, unusable=unusable, unjudged=unjudged)
    if spent:
        show("judges.cost", spent=spent)


def _audit(snapshot: Snapshot, run: Run) -> None:
    if findings := kept_findings(snapshot.study, run):
        show("judges.audit", findings=findings)
    else:
        show("parts.heading", title="Can the judge be believed?")
        text = "An audit tests it on pairs whose answer is known, made from this study's builds."
        advise("This judge has not been audited", text, snapshot.judge_command("audit"))
    if free := {judge.name: FREE[judge.name]().about for judge in run.judges if judge.name in FREE}:
        show("judges.about", judges=free)


@cached
def _unjudged(snapshot: Snapshot) -> dict[str, list[str]]:
    """Return, by cause, the current builds and pairs that the chosen judge gave no answer on."""
    names = {(entry.task.key, entry.exhibit.key): str(entry) for entry in snapshot.entries if entry.exhibit}
    unjudged: dict[str, set[str]] = defaultdict(set)
    with open_store(snapshot.study.store) as store:
        for judge in snapshot.run.judges if snapshot.run else ():
            for question, cause in store.failures(judge).items():
                builds = [names.get((question.task, shown), "") for shown in question.shown]
                if all(builds):  # The others were of builds that are gone, or of an audit.
                    unjudged[f"{judge.name}: {cause}"].add(" v ".join(sorted(builds)))
    return {cause: sorted(builds) for cause, builds in unjudged.items()}


@cached
def _spent(snapshot: Snapshot) -> dict[str, Spent]:
    """Return every judge's spending by its name, over all its versions and audits."""
    with open_store(snapshot.study.store) as store:
        judges = [annotator for annotator in store.annotators() if annotator.kind == "judge"]
        names = dict.fromkeys(judge.name for judge in judges)
        return {name: store.spent([judge for judge in judges if judge.name == name]) for name in names}


def raters_page(snapshot: Snapshot) -> None:
    """Show each rater's progress and quality, and offer to exclude them."""
    raters = _quality(snapshot)
    if raters.empty:
        snapshot.advise_surveying("Nobody has joined the survey yet")
        return
    show("raters.totals", raters=raters)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        show("parts.heading", title="Raters")
        column, ascending = _ORDERS[st.selectbox("Order", _ORDERS, width=250, label_visibility="collapsed")]
    with paged(len(raters), RATERS_PER_PAGE, "raters") as part:
        shown = raters.sort_values(column, ascending=ascending, kind="stable").iloc[part]
        quota = _quota(snapshot) if shown["source"].eq("survey").any() else 0
        show("raters.listing", raters=shown.to_dict("records"), quota=quota, on_choice=_choose)
    if len(chosen := raters[raters["rater"] == st.session_state.get("rater")]):
        _exclusion_dialog(snapshot, chosen.iloc[0])


def _choose(name: str | None = None) -> None:
    st.session_state["rater"] = name


@st.dialog("Count this rater's answers?", on_dismiss=_choose)
def _exclusion_dialog(snapshot: Snapshot, rater: "pd.Series") -> None:
    show("raters.standing", rater=rater.to_dict())
    with st.form("standing", border=False):
        reason = "" if rater["excluded"] else st.text_input("Reason", max_chars=MAX_REASON_LENGTH)
        if not st.form_submit_button("Count them again" if rater["excluded"] else "Exclude", type="primary"):
            return
    try:
        with open_store(snapshot.study.store) as store:
            if rater["excluded"]:
                store.raters.readmit(rater["rater"])
            else:
                store.raters.exclude(rater["rater"], reason)
    except BlockjudgeError as error:
        advise("Nothing was changed", str(error))
        return
    withdraw_outdated_paper(snapshot.study)
    _choose(None)
    st.rerun()


@cached
def _quality(snapshot: Snapshot) -> pd.DataFrame:
    if not snapshot.study.store.exists():
        return pd.DataFrame()
    with open_store(snapshot.study.store) as store:
        raters = rater_quality(store)
        raters["outside_id"] = raters["rater"].map({one.name: one.outside_id or "" for one in store.raters.all()})
    return raters.assign(checks_failed=raters["checks"] - raters["checks_passed"], counted=raters["excluded"] == "")


@cached
def _quota(snapshot: Snapshot) -> int:
    """Return how many answers finish the survey, checks apart. A small study has fewer than the settings ask for."""
    pairs, builds = len(pairs_for_raters(snapshot.entries, "first")), len(builds_for_raters(snapshot.entries))
    settings = snapshot.study.settings
    return min(settings.survey.comparisons, pairs) + min(builds_to_score(settings), builds)
