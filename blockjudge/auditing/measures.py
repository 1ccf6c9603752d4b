"""From the verdicts on an audit's pairs to rates."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from blockjudge.auditing.plan import AGAIN, SIDES
from blockjudge.judge.audit_cases import BULK, SAME_BUILD, TESTS, AuditCase
from blockjudge.rating.measurement import Observations
from blockjudge.rating.scores import in_reading_order
from blockjudge.records import OVERALL
from blockjudge.results.saved import Rate

# A judge that gives probabilities never gives exactly a half, so an outcome this near to it counts as a tie.
NEAR_TIE = 0.1


def verdicts_on(trials: Sequence[AuditCase], votes: pd.DataFrame) -> pd.DataFrame:
    """A row for each trial that was judged: on its criterion, or overall where the judge said no more.

    `winner` is 1 for the real build, -1 for the other and 0 for a tie. `forward` and `backward` say the same of each
    order, if the judge saw any.
    """
    rows = _joined(trials, votes)
    rows = pd.concat([rows[rows["criterion"] == rows["concerned"]], rows[rows["criterion"] == OVERALL]])
    rows = rows.drop_duplicates("task")
    lead, lean = (rows[column].astype(float) - 0.5 for column in ("outcome", "first"))
    return rows.assign(winner=_winner(lead), forward=_winner(lead + lean), backward=_winner(lead - lean))


def _joined(trials: Sequence[AuditCase], votes: pd.DataFrame) -> pd.DataFrame:
    """`pair` is the same for trials that put the same question, as a triangle's side may repeat a damaged copy's."""
    asked = pd.DataFrame(
        [
            (str(number), trial.test, trial.criterion, trial.task.id, _pair(trial))
            for number, trial in enumerate(trials)
        ],
        columns=["task", "test", "concerned", "study_task", "pair"],
    )
    return asked.merge(votes.reindex(columns=["task", "criterion", "outcome", "first"]), on="task")


def _pair(trial: AuditCase) -> tuple[str, ...]:
    return trial.task.key, *sorted((trial.real.key, trial.other.key))


def _winner(lead: "pd.Series[float]") -> "pd.Series[float]":
    return lead.transform(np.sign) * (lead.abs().round(6) > NEAR_TIE)


def tests(trials: Sequence[AuditCase], verdicts: pd.DataFrame) -> list[Rate]:
    """Right is a clear win for the real build, or for the same build twice, a tie in each order."""
    rates = []
    for test in TESTS:
        rows = verdicts[verdicts["test"] == test]
        tied = rows[["winner", "forward", "backward"]].fillna(0).eq(0).all(axis=1)
        counted = _counted([trial for trial in trials if trial.test == test], rows)
        rates.append(_rate(test, counted, rows, tied if test == SAME_BUILD else rows["winner"] > 0))
    return rates


def _counted(made: Sequence[AuditCase], verdicts: pd.DataFrame) -> str:
    """A test's criterion, and how many of its pairs were not judged on that."""
    if not made:
        return "no such pair"
    exceptions = {
        "by the overall verdict": (verdicts["criterion"] != verdicts["concerned"]).sum(),
        "not judged": len(made) - len(verdicts),
    }
    notes = [f"{count} of {len(made)} {how}" for how, count in exceptions.items() if count]
    return "; ".join([made[0].criterion, *notes])


def position_biases(trials: Sequence[AuditCase], votes: pd.DataFrame) -> list[Rate]:
    """Overall, then on each criterion: a model may lean one way in its first answer and the other way in its last."""
    shown, rates = _joined(trials, votes).dropna(subset="first").drop_duplicates(["pair", "criterion"]), []
    for criterion in (OVERALL, *in_reading_order(tuple(set(shown["criterion"]) - {OVERALL}))):
        rows = shown[shown["criterion"] == criterion]
        name = "position bias" if criterion == OVERALL else f"position bias on {criterion}"
        rates.append(_rate(name, "the build shown first wins; 50% is fair", rows, rows["first"]))
    return rates


def habits(verdicts: pd.DataFrame) -> list[Rate]:
    differing = verdicts[verdicts["first"].notna() & (verdicts["test"] != SAME_BUILD)].drop_duplicates("pair")
    consistent = differing["forward"] == differing["backward"]
    winners = verdicts.pivot_table("winner", "study_task", "test")
    twice, triangles = (
        winners.reindex(columns=sides).dropna().reset_index() for sides in ([SIDES[0], AGAIN], [*SIDES])
    )
    bulked = verdicts[verdicts["test"] == BULK]
    lump_wins = (1 - bulked["winner"]) / 2
    return [
        _rate("order consistency", "the same winner in both orders; 100% is best", differing, consistent),
        _rate(
            "self-consistency", "the same winner when asked again; 100% is best", twice, twice[SIDES[0]] == twice[AGAIN]
        ),
        _rate("cycles", "A beats B beats C beats A; 0% is best", triangles, triangles[[*SIDES]].sum(axis=1).abs() == 3),
        _rate("lean towards size", "wins with a solid lump added; above 50% is a lean", bulked, lump_wins),
    ]


def _rate(name: str, meaning: str, rows: pd.DataFrame, hits: "pd.Series") -> Rate:
    """Pairs from one task are not independent, so the interval treats tasks as the sample."""
    if rows.empty:
        return Rate(name, meaning, 0, None, None, None)
    tasks = pd.factorize(rows["study_task"])[0]
    share = Observations(tasks, item=tasks).share(hits.to_numpy(float), np.ones(len(rows)), "")
    return Rate(name, meaning, len(rows), share.value, share.low, share.high)
