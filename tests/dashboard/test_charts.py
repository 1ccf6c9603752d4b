import numpy as np
import pytest

import blockjudge
from blockjudge.dashboard.agreement import disputed_pairs
from blockjudge.report import charts
from blockjudge.report.charts import paired_scores, win_shares
from blockjudge.results import load_results
from tests.dashboard.kit import rate
from tests.studies import Counting, make_study

AGENTS = ["big", "small", "absent"]


@pytest.fixture
def results(tmp_path):
    builds = {"big": {"hut": 9, "barn": 8, "mill": 3}, "small": {"hut": 2, "barn": 1, "mill": 4}, "absent": {"hut": 5}}
    blockjudge.evaluate(make_study(tmp_path, builds), Counting())
    votes = [(rater, "hut", "small", "big", "a") for rater in "abc"]
    votes += [
        ("a", "barn", "big", "small", "b"),
        ("a", "mill", "big", "small", "tie"),
        ("a", "hut", "absent", "big", "b"),
    ]
    rate(tmp_path, votes, [("a", "hut", "big", 2), ("b", "hut", "big", 5), ("a", "mill", "small", 6)])
    return load_results(tmp_path)


def test_head_to_head_weighs_each_task_alike_and_counts_ties_as_half_and_forfeits_as_losses(results):
    assert win_shares(results.judge, AGENTS)[0, 1:] == pytest.approx([2 / 3, 1])
    shares = win_shares(results.people, AGENTS)
    assert (shares[0, 1], shares[1, 0]) == pytest.approx((1 / 6, 5 / 6))
    assert np.isnan(shares.diagonal()).all()


def test_the_scatter_has_a_dot_for_each_build_with_the_scores_that_both_gave(results):
    both = paired_scores(results.judge, results.people, "overall")
    dots = {str(results.entries[place]): (judge, people) for place, judge, people in both.itertuples()}
    assert dots == {"big/hut": (9, 3.5), "small/mill": (4, 6)}
    assert charts.score_scatter(results.judge, results.people, "complexity") is None


def test_the_worst_disagreement_is_many_people_against_the_judge_on_whichever_side_they_saw_it(results):
    pairs = disputed_pairs(results.judge, results.people, "overall")
    assert [(str(results.entries[one.entry_a]), one.for_a, one.ties, one.for_b) for one in pairs.itertuples()] == [
        ("big/hut", 0, 0, 3),
        ("big/barn", 0, 0, 1),
        ("big/mill", 0, 1, 0),
    ]


@pytest.mark.parametrize("form", ["svg", "pdf"])
def test_the_same_chart_is_saved_as_the_same_bytes(results, form):
    first, second = (charts.as_file(charts.head_to_head_chart(results.judge, AGENTS), form) for _ in range(2))
    assert first == second and form.encode() in first[:200].lower()


def test_a_build_that_two_agents_have_is_one_dot_and_one_disagreement(tmp_path):
    blockjudge.evaluate(make_study(tmp_path, {"a": {"hut": 9}, "b": {"hut": 2}, "c": {"hut": 9}}), Counting())
    votes = [("ann", "hut", "a", "b", "b"), ("bo", "hut", "b", "a", "a")]
    rate(tmp_path, votes, [("ann", "hut", "c", 4), ("ann", "hut", "b", 1)])
    results = load_results(tmp_path)
    assert paired_scores(results.judge, results.people, "overall").to_numpy().tolist() == [[9, 4], [2, 1]]
    (pair,) = disputed_pairs(results.judge, results.people, "overall").itertuples()
    assert (pair.for_a, pair.ties, pair.for_b) == (0, 0, 2)
