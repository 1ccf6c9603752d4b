"""The choice of pairs and builds that judges, the survey and questionnaires share."""

import numpy as np

from blockjudge.rating.choice import task_strata
from blockjudge.results import as_table, load_results
from blockjudge.results.pairs import PAIR_COLUMNS, builds_for_raters, pairs_for_raters, pairs_of
from tests.studies import make_study

BUILDS = {"a": {"hut": 1, "mill": 0}, "b": {"hut": 2, "mill": 3}, "c": {"hut": 1}}


def test_the_pairs_table_has_exactly_the_declared_columns(tmp_path):
    pairs = pairs_of(as_table(load_results(make_study(tmp_path, BUILDS)).entries), every_sample=True, max_pairs=100)
    assert set(pairs.columns) == {name.format(side) for name in PAIR_COLUMNS for side in "ab"}


def test_raters_get_no_forfeit_no_identical_pair_and_no_repeat_on_either_side(tmp_path):
    entries = load_results(make_study(tmp_path, BUILDS)).entries
    for keep, agents in (("first", ["a", "b"]), ("last", ["b", "c"])):
        assert pairs_for_raters(entries, keep)[["agent_a", "agent_b"]].values.tolist() == [agents]
    assert [str(entry) for entry in builds_for_raters(entries)] == ["c/hut", "b/hut", "b/mill"]


def test_tasks_share_a_stratum_when_they_have_the_same_members_however_often():
    first, second, third = task_strata(np.array([0, 0, 1, 1, 1, 2]), np.array([0, 1, 1, 0, 0, 1]))
    assert first == second != third
