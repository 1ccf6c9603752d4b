"""Measure each rater's progress, and how carefully they answered."""

import numpy as np
import pandas as pd

from blockjudge.records import OVERALL, TIE
from blockjudge.results.verdicts import in_play
from blockjudge.store import Store

_COUNTS = ["comparisons", "scores", "checks", "checks_passed", "shared"]


def rater_quality(store: Store) -> pd.DataFrame:
    """Return a row for each rater, excluded ones too, the earliest first. Real raters replace simulated ones.

    rater, source, joined, consent, excluded (the reason, or empty);
    comparisons and scores (pairs and builds answered), checks, checks_passed, seconds (the median for an answer);
    shared (pairs that a counted rater also compared), agreement (with those raters' overall verdicts, from 0 to 1).
    """
    columns = ["rater", "source", "joined", "consent", "excluded"]
    people = in_play(store.raters.all())
    rows = [(one.name, one.source, one.created, one.consent or "", one.excluded or "") for one in people]
    raters = pd.DataFrame(rows, columns=columns).astype({"rater": str, "excluded": str}).set_index("rater")
    answers, checks = store.raters.answers(), store.raters.checks().groupby("rater")["passed"]
    answers = answers[answers["rater"].isin(raters.index)]
    compared = (answers["build_b"] != "").groupby(answers["rater"])
    votes = answers.merge(store.raters.comparisons(OVERALL))
    agreeing = _agreement(votes, votes["rater"].isin(raters.index[raters["excluded"] == ""])).groupby(votes["rater"])
    measures = {
        "comparisons": compared.sum(),
        "scores": compared.size() - compared.sum(),
        "checks": checks.size(),
        "checks_passed": checks.sum(),
        "seconds": answers.groupby("rater")["seconds"].median(),
        "shared": agreeing.count(),
        "agreement": agreeing.mean(),
    }
    table = raters.join(pd.DataFrame(measures))
    table[_COUNTS] = table[_COUNTS].fillna(0).astype(int)
    return table.rename_axis("rater").reset_index()


def _agreement(votes: pd.DataFrame, counted: "pd.Series[bool]") -> "pd.Series[float]":
    """Return each vote's share of agreeing votes on its pair by other counted raters. NaN if there are none."""
    swapped = votes["build_a"] > votes["build_b"]
    low, high = votes["build_a"].mask(swapped, votes["build_b"]), votes["build_b"].mask(swapped, votes["build_a"])
    item = votes.groupby([votes["task"], low, high]).ngroup()
    label = np.sign(votes["outcome"] - TIE) * np.where(swapped, -1, 1)

    def by_others(*keys: "pd.Series") -> "pd.Series[float]":
        own = counted.groupby([*keys, votes["rater"]]).transform("sum")
        return counted.groupby(list(keys)).transform("sum") - own

    others = by_others(item)
    return (by_others(item, label) / others.where(others > 0)).astype(float)
