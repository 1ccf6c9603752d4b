"""People's answers, joined to today's builds. A verdict stays with the builds seen, however they are drawn."""

from collections.abc import Sequence

import pandas as pd

from blockjudge.records import PEOPLE, SIMULATED
from blockjudge.results.pairs import MAX_RATED_PAIRS, pairs_of
from blockjudge.results.verdicts import (
    RATER_COLUMNS,
    SCORE_COLUMNS,
    VOTE_COLUMNS,
    Verdicts,
    of_entries,
    score_table,
    vote_table,
)
from blockjudge.store import Rater, Store


def in_play(raters: Sequence[Rater]) -> list[Rater]:
    """Return the real raters, even if they are excluded, or else the simulated ones."""
    return [rater for rater in raters if not rater.simulated] or list(raters)


def human_results(entries: pd.DataFrame, store: Store) -> Verdicts | None:
    """Join the answers of raters who are not excluded to the entries. Return None if none is about any of them."""
    counted = [rater for rater in in_play(store.raters.all()) if not rater.excluded]
    if not counted:
        return None
    answers = store.raters.answers()
    answers = answers[answers["rater"].isin([rater.name for rater in counted])]
    pairs = pairs_of(entries, every_sample=True, max_pairs=MAX_RATED_PAIRS, also=_compared(answers, entries))
    scores = of_entries(answers[answers["build_b"] == ""], entries, "build")[["entry", "judgment", "rater"]]
    scores = scores.merge(store.raters.scores())
    votes = _of_pairs(answers, pairs.query("showable"))
    votes = votes.merge(store.raters.comparisons())
    if scores.empty and votes.empty:
        return None
    name = SIMULATED if counted[0].simulated else PEOPLE
    votes = _as_shown(vote_table(votes, pairs)).reindex(columns=[*VOTE_COLUMNS, *RATER_COLUMNS])
    return Verdicts.of(name, votes, score_table(scores, entries).reindex(columns=[*SCORE_COLUMNS, *RATER_COLUMNS]))


def _compared(answers: pd.DataFrame, entries: pd.DataFrame) -> pd.DataFrame:
    """List the two entries of each pair that somebody has seen."""
    today = entries.loc[entries["built"], ["task", "key", "build"]].reset_index()
    seen = answers[["task", "build_a", "build_b"]].drop_duplicates().rename(columns={"task": "key"})
    for side in "ab":
        seen = seen.merge(today.rename(columns={"entry": f"entry_{side}", "build": f"build_{side}"}))
    return seen[["entry_a", "entry_b"]]


def _of_pairs(answers: pd.DataFrame, pairs: pd.DataFrame) -> pd.DataFrame:
    """Find the pair that each answer is about, and whether it was shown turned round."""
    forward = pairs[["key", "build_a", "build_b"]].rename(columns={"key": "task"}).reset_index().assign(turned=False)
    backward = forward.assign(build_a=forward["build_b"], build_b=forward["build_a"], turned=True)
    return answers.merge(pd.concat([forward, backward]))[["pair", "turned", "judgment", "rater"]]


def _as_shown(votes: pd.DataFrame) -> pd.DataFrame:
    """Make `a` the build that the person saw first, so that a lean to one side can be measured."""
    turned = votes.pop("turned").eq(True)
    sided = [column for column in votes.columns if column.endswith(("_a", "_b"))]
    other = {column: column[:-1] + {"a": "b", "b": "a"}[column[-1]] for column in sided}
    return votes.assign(**{column: votes[column].mask(turned, votes[other[column]]) for column in sided})
