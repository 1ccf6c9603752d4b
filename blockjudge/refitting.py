"""`train judge`: the local judge, refitted to the votes and scores of a study's raters."""

import logging
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd
from tqdm import tqdm

from blockjudge.files import require_writable
from blockjudge.judge.local import observe_all
from blockjudge.judge.local.corrections import Ratings, fit_correction, split
from blockjudge.judge.local.model import (
    OUTPUTS,
    Array,
    Evidence,
    Weights,
    ceilings,
    correction_inputs,
    shipped_weights,
    task_number,
)
from blockjudge.judge.protocol import Question
from blockjudge.records import OVERALL, TIE, BlockjudgeError, Failure, Task, plural
from blockjudge.results import Entry, Verdicts, load_entries, load_results

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Refit:
    """How the judge does before and after refitting, with each task scored by weights that were fitted without it.

    `criteria` has a row for each: the `votes` that name a winner, and the share of them that the judge agrees with
    (`agreement_before`, `agreement_after`); the `scores`, and its mean distance from them (`error_before` and so on).
    """

    file: Path
    raters: str  # "people" or "simulated raters".
    tasks: int
    criteria: pd.DataFrame


@dataclass(frozen=True, eq=False)
class _RatedBuild:
    """A build that has been rated, as the judge sees it."""

    task: Task
    features: Array
    ceilings: Array


def train_judge(study: Path | str, out: Path | str) -> Refit:
    """Refit the local judge to a study's raters, starting from the shipped weights, and write it to `out`."""
    if (out := Path(out).expanduser()).is_dir():
        raise BlockjudgeError(f"{out} is a folder. Name a file, such as {out / 'judge.safetensors'}.")
    results, before = load_results(study), shipped_weights()
    votes, scores = _ratings_of(results.raters)
    used = sorted({*votes["a"], *votes["b"], *scores["build"]})
    tasks = sorted({task_number(results.entries[entry].task) for entry in used})
    if len(tasks) < 2:
        raise BlockjudgeError(
            f"{results.study.root} has ratings on {plural(len(tasks), 'task')}. A judge is checked on tasks that it "
            "was not fitted to, so collect ratings on at least two."
        )
    require_writable(out.parent)
    entries = load_entries(results.study)  # Screenshots must be in the cache.
    builds = _observe([entries[entry] for entry in used], before)
    numbers = np.array([task_number(build.task) for build in builds])
    votes = votes.assign(a=np.searchsorted(used, votes["a"]), b=np.searchsorted(used, votes["b"]))
    scores = scores.assign(build=np.searchsorted(used, scores["build"]))
    ratings = _by_output(
        builds, before, votes.assign(task=numbers[votes["a"]]), scores.assign(task=numbers[scores["build"]])
    )
    folds = split(tasks)
    after = replace(
        before,
        corrections=np.array(
            [[fit_correction(each, some) for each in ratings] for some in (tasks, *(fitted for fitted, _ in folds))]
        ),
        folds=np.array([(task, fold) for fold, (_, held_out) in enumerate(folds, start=1) for task in held_out]),
    )
    after.save(out)
    return Refit(out, results.raters.name, len(tasks), _report(builds, ratings, before, after))


def _ratings_of(people: Verdicts) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Return the distinct votes and scores with their counts. The mean stands for a missing overall score."""
    votes = people.opinions.rename(columns={"entry_a": "a", "entry_b": "b"})[["criterion", "a", "b", "outcome"]]
    given = people.scores[~people.scores["forfeit"]].drop_duplicates(["judgment", "criterion"])
    means = given.groupby(["judgment", "entry"], as_index=False).agg({"score": "mean"}).assign(criterion=OVERALL)
    given = pd.concat([given, means]).drop_duplicates(["judgment", "criterion"]).rename(columns={"entry": "build"})
    if others := sorted({*votes["criterion"], *given["criterion"]} - set(OUTPUTS)):
        log.warning("The local judge does not score %s, so those ratings are not used.", ", ".join(others))
    return votes.value_counts().reset_index(), given[["criterion", "build", "score"]].value_counts().reset_index()


def _observe(entries: list[Entry], weights: Weights) -> list[_RatedBuild]:
    questions = [Question(entry.task, (entry.exhibit,)) for entry in entries if entry.exhibit]
    distinct = list(dict.fromkeys(questions))
    found = dict(tqdm(observe_all(distinct), "Embedding", len(distinct), unit="build", disable=None, delay=0.5))

    def rated(entry: Entry, evidence: Evidence | Failure) -> _RatedBuild:
        if isinstance(evidence, Failure):
            raise BlockjudgeError(f"{entry}: {evidence.cause}")
        features = weights.features(evidence)
        return _RatedBuild(entry.task, features, ceilings(evidence, weights.recognition(features)))

    return [rated(entry, found[question]) for entry, question in zip(entries, questions, strict=True)]


def _by_output(builds: list[_RatedBuild], weights: Weights, votes: pd.DataFrame, scores: pd.DataFrame) -> list[Ratings]:
    """Return the ratings on each output, of the builds for which the judge scores it."""
    estimates = np.array([weights.estimates(build.features) for build in builds])
    inputs = np.array([correction_inputs(build.features, each) for build, each in zip(builds, estimates, strict=True)])
    ratings = []
    for place, name in enumerate(OUTPUTS):
        tops = np.array([build.ceilings[place] for build in builds])
        scored, tops = np.isfinite(tops), np.nan_to_num(tops)
        own_votes = votes[votes["criterion"].eq(name) & scored[votes["a"]] & scored[votes["b"]]]
        own_scores = scores[scores["criterion"].eq(name) & scored[scores["build"]]]
        ratings.append(Ratings(tops * estimates[:, place], tops[:, None] * inputs[:, place], own_votes, own_scores))
    return ratings


def _report(builds: list[_RatedBuild], ratings: list[Ratings], before: Weights, after: Weights) -> pd.DataFrame:
    judged = {
        when: np.array([weights.scores(build.task, build.features) * build.ceilings for build in builds]).round(2)
        for when, weights in (("before", before), ("after", after))
    }
    rows = {}
    for place, (name, each) in enumerate(zip(OUTPUTS, ratings, strict=True)):
        votes, scores = each.votes[each.votes["outcome"] != TIE], each.scores
        row = {"votes": votes["count"].sum(), "scores": scores["count"].sum()}
        for when, table in judged.items():
            outcomes = (1 + np.sign(table[votes["a"], place] - table[votes["b"], place])) / 2
            row[f"agreement_{when}"] = 1 - _mean_distance(outcomes, votes, "outcome")
            row[f"error_{when}"] = _mean_distance(table[scores["build"], place], scores, "score")
        rows[name] = row
    report = pd.DataFrame.from_dict(rows, orient="index").rename_axis("criterion").query("votes + scores > 0")
    return report[["votes", "agreement_before", "agreement_after", "scores", "error_before", "error_after"]]


def _mean_distance(judged: Array, given: pd.DataFrame, column: str) -> float:
    return float(np.average(abs(judged - given[column]), weights=given["count"])) if len(given) else np.nan
