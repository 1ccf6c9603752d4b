import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

from benchmarks.simulation import POINTS_PER_LOGIT, World, held
from blockjudge import BlockjudgeError, rating
from blockjudge.rating import uncertainty

PEOPLE = World(task_effect=0.7, rater_effect=0.4, raters=12, votes=4)
NUMBERS = ["rating", "low", "high", "rank"]


def study(world=PEOPLE, tasks=8, seed=0):
    return world.study(tasks, np.random.default_rng(seed))


def board(votes, **options):
    return rating.rank(votes, **options).set_index("agent").sort_index()


def width(table):
    return table["high"] - table["low"]


def test_the_prior_is_half_a_tie_and_400_points_are_odds_of_ten(record):
    found = board(record(("x", "y", 10, 0)))
    assert found["rating"].mean() == approx(1000)
    assert found.loc["x", "rating"] - found.loc["y", "rating"] == approx(400 * np.log10(10.25 / 0.25))


def test_an_unbeaten_agent_is_first_and_finite_with_a_wide_interval(record):
    found = rating.rank(record(("A", "B", 3, 0), ("A", "C", 3, 0), ("B", "C", 1, 1)))
    assert found["agent"][0] == "A"
    assert np.isfinite(found[NUMBERS]).all(axis=None)
    assert width(found)[0] > 500


def test_without_the_prior_an_unbeaten_agent_is_refused(record):
    with pytest.raises(BlockjudgeError, match="Leave the prior on"):
        rating.rank(record(("A", "B", 3, 0), ("B", "C", 1, 1)), prior=0)


def test_groups_that_never_met_are_named(record):
    with pytest.raises(rating.DisconnectedError, match=r"\(A, D\), \(B, C\)") as caught:
        rating.rank(record(("A", "D", 2, 1), ("B", "C", 2, 1)))
    assert caught.value.groups == [["A", "D"], ["B", "C"]]


def test_a_long_chain_converges_and_is_not_crushed(record):
    chain = record(*((f"n{place:02}", f"n{place + 1:02}", 8, 2) for place in range(19)))
    assert np.ptp(board(chain, prior=0)["rating"]) == approx(4576, abs=0.5)
    assert np.ptp(board(chain)["rating"]) == approx(19 * 400 * np.log10(8.25 / 2.25))


def test_the_interval_is_the_jackknife_over_tasks_with_a_t_quantile():
    votes = study(World(task_effect=1.0, votes=20), tasks=6)
    without = np.array([board(votes[votes["task"] != task], prior=0)["rating"] for task in range(6)])
    margin = stats.t.ppf(0.975, 5) * np.sqrt(5 * without.var(axis=0))
    assert width(board(votes, prior=0)).to_numpy() / 2 == approx(margin, rel=0.01)


@pytest.mark.parametrize("interval", ["jackknife", "task-bootstrap"])
def test_identical_tasks_give_the_models_interval_and_never_a_point(record, interval):
    votes = pd.concat([record(("x", "y", 2, 1)).assign(task=task) for task in range(5)])
    assert width(board(votes, interval=interval)).to_numpy() == approx(width(board(votes, interval="model")))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda votes: votes.drop(columns="task"), "name no tasks"),
        (lambda votes: votes.assign(task="one"), "single task"),
    ],
)
def test_without_several_tasks_the_models_interval_is_used_and_said(record, change, cause):
    votes = change(record(("x", "y", 6, 3)))
    pd.testing.assert_frame_equal(board(votes), board(votes, interval="model"))
    assert cause in rating.rank(votes).attrs["notes"][0]


def test_a_task_that_alone_connects_an_agent_is_named_and_spoils_no_other_interval(record):
    votes = study(World(task_effect=1.0, votes=20))
    ratings = rating.rate(
        pd.concat([votes, pd.DataFrame({"agent_a": "new", "agent_b": "agent000", "task": 3, "outcome": [1, 1, 0]})])
    )
    assert "single task (3)" in ratings.notes[0]
    old, new = (one.differences().set_index(["better", "worse"]) for one in (rating.rate(votes), ratings))
    # By the unadjusted tests, since a longer list of pairs widens every adjusted interval.
    assert stats.norm.isf(new["p"][old.index] / 2) == approx(stats.norm.isf(old["p"] / 2), rel=0.1)


def test_raters_who_differ_widen_the_interval():
    votes = study(World(rater_effect=1.0, raters=6, votes=20), tasks=20)
    assert width(board(votes)).mean() > 3 * width(board(votes.drop(columns="rater"))).mean()


@pytest.mark.parametrize("tasks", [5, 30])
def test_intervals_hold_the_true_rating_with_task_and_rater_effects(tasks):
    random, truth = np.random.default_rng(0), PEOPLE.truth()
    assert 0.92 < np.mean([held(rating.rank(PEOPLE.study(tasks, random)), truth) for _ in range(100)]) < 0.98


def test_very_many_tasks_get_the_same_interval_as_the_task_bootstrap():
    votes = study(World((0.5, 0, -0.5), task_effect=2.0, votes=3), tasks=5000)
    assert width(board(votes)).to_numpy() == approx(
        width(board(votes, interval="task-bootstrap", rounds=500)), rel=0.12
    )


def test_in_a_study_repeats_samples_and_raters_add_no_weight():
    votes = study(World(task_effect=0.7)).assign(rater="r", sample_a=1, sample_b=1)
    some = votes[votes["task"] < 2]
    pd.testing.assert_frame_equal(board(pd.concat([votes, some, some]), balance=True), board(votes))
    for more in (some.assign(rater="s"), some.assign(sample_a=2)):
        assert board(pd.concat([votes, more]), balance=True)["rating"].to_numpy() == approx(board(votes)["rating"])


def test_a_forfeited_sample_weighs_as_much_as_one_that_many_rated():
    rated = pd.DataFrame({"sample_a": 1, "outcome": 1.0, "rater": list("pqrstuvw"), "forfeit": False})
    forfeit = pd.DataFrame({"sample_a": [2], "outcome": 0.0, "forfeit": True})
    votes = pd.concat([rated, forfeit]).assign(agent_a="x", agent_b="y", task="hut", sample_b=1)
    assert board(votes, balance=True)["rating"].tolist() == approx([1000, 1000])


@settings(max_examples=25)
@given(st.integers(0, 10_000), st.booleans())
def test_row_order_sides_and_names_change_nothing(seed, balance):
    votes, random = study(tasks=4, seed=seed), np.random.default_rng(seed)
    names = dict(zip(PEOPLE.agents, random.permutation(["NA", "007", "a", "É"]), strict=True))
    turned = votes.rename(columns={"agent_a": "agent_b", "agent_b": "agent_a"}).assign(outcome=1 - votes["outcome"])
    turn = random.random(len(votes)) < 0.5
    other = pd.concat([votes[~turn], turned[turn]]).sample(frac=1, random_state=seed).replace(names)
    other = other.assign(task=-other["task"], rater=other["rater"].map("r{}".format))
    expected = board(votes, balance=balance).rename(index=names).sort_index()
    assert board(other, balance=balance).to_numpy() == approx(expected.to_numpy(), abs=1e-3)


@pytest.mark.parametrize(
    ("wins", "losses", "significant"),
    [(20, 0, True), (19, 1, True), (10, 0, True), (5, 0, False), (6, 0, True), (13, 7, False)],
)
def test_a_lopsided_record_is_as_significant_as_a_sign_test_finds_it(record, wins, losses, significant):
    ratings = rating.rate(record(("x", "y", wins, losses)))
    pair = ratings.differences().iloc[0]
    assert (
        pair["significant"] == (pair["low"] > 0) == significant == (stats.binomtest(wins, wins + losses).pvalue < 0.05)
    )
    assert ratings.leaderboard()["rank"].tolist() == [1, 1 + significant]


def test_rank_counts_the_agents_that_are_significantly_better_after_adjustment():
    ratings = rating.rate(study(World((1.5, 1.4, 0, -0.3, -1.5), votes=3), tasks=20))
    pairs, found = ratings.differences(), ratings.leaderboard()
    assert pairs["p_adjusted"].to_numpy() == approx(stats.false_discovery_control(pairs["p"]))
    assert found["rank"].tolist() == [
        1 + (pairs["significant"] & (pairs["worse"] == agent)).sum() for agent in found["agent"]
    ]
    assert 1 < found["rank"].nunique() < 5


def test_the_forecast_of_more_tasks_has_80_per_cent_power(record):
    tasks = 20 + rating.rate(record(("x", "y", 13, 7))).differences()["more_tasks"][0]
    least = next(
        wins for wins in range(tasks // 2, tasks) if rating.rank(record(("x", "y", wins, tasks - wins)))["rank"][1] == 2
    )
    assert stats.binom.sf(least - 1, tasks, 0.65) == approx(0.83, abs=0.08)
    assert rating.rate(record(("x", "y", 5, 5))).differences()["more_tasks"].isna().all()


@settings(max_examples=25)
@given(seed=st.integers(0, 10_000), tasks=st.integers(3, 25), interval=st.sampled_from(["jackknife", "model"]))
def test_a_difference_leaves_out_0_exactly_where_it_is_significant(seed, tasks, interval):
    pairs = rating.rate(study(World((1.5, 0.7, 0.3, 0, -1)), tasks, seed), interval=interval).differences()
    assert (pairs["low"] > 0).tolist() == pairs["significant"].tolist()


def test_a_difference_that_only_the_adjustment_leaves_open_has_an_interval_that_holds_0(record):
    votes = record(("x", "y", 27, 13), ("y", "z", 20, 20), ("z", "w", 20, 20))
    pair = rating.rate(votes).differences().set_index(["better", "worse"]).loc["x", "y"]
    assert pair["p"] < 0.05 < pair["p_adjusted"]
    assert pair["low"] < 0


def test_where_two_raters_are_the_limit_the_forecast_is_at_least_one_more_raters_work(record):
    ratings = rating.rate(
        pd.concat([record(("x", "y", 55, 5)).assign(rater="p"), record(("x", "y", 48, 12)).assign(rater="q")])
    )
    assert ratings.differences().loc[0, ["more_tasks", "more_votes"]].tolist() >= [20, 40]
    assert "More raters would narrow them" in ratings.notes[0]


def test_more_tasks_and_more_votes_are_one_forecast(record):
    pair = rating.rate(pd.concat([record(("x", "y", 7, 3))] * 10)).differences().iloc[0]
    assert pair["more_votes"] == approx(10 * pair["more_tasks"], abs=9)


def test_the_size_control_sees_through_a_liking_for_bulk():
    random = np.random.default_rng(0)
    sizes = 2 ** random.normal([[11], [9]], 1, (2, 3000))
    won = random.random(3000) < 1 / (1 + np.exp(-0.5 * np.log2(sizes[0] / sizes[1])))
    votes = pd.DataFrame(
        {"agent_a": "big", "agent_b": "small", "outcome": won, "blocks_a": sizes[0], "blocks_b": sizes[1]}
    )
    assert rating.rank(votes)["rank"].tolist() == [1, 2]
    controlled = rating.rank(votes, size=True)
    assert controlled["rank"].tolist() == [1, 1]
    assert controlled.attrs["effects"]["size"]["points"] == approx(0.5 * POINTS_PER_LOGIT, rel=0.15)


def test_a_side_that_never_varies_cannot_be_controlled_for(record):
    with pytest.raises(BlockjudgeError, match="cannot tell the effect of position"):
        rating.rank(record(("x", "y", 6, 3)), position=True)


def test_anchors_stay_put_and_join_groups_that_never_met(record):
    votes = record(("new", "old", 30, 10), ("newer", "older", 10, 10))
    found = board(votes, prior=0, anchors={"old": 2400, "older": 900, "absent": 1})
    assert found["rating"].tolist() == approx([2400 + 400 * np.log10(3), 900, 2400, 900])
    assert width(found)["old"] == approx(0, abs=1e-6)


def test_the_overall_verdict_is_the_default_criterion(record):
    votes = pd.concat(
        [record(("x", "y", 5, 1)).assign(criterion="Overall"), record(("x", "y", 1, 5)).assign(criterion="quality")]
    )
    assert [rating.rank(votes, criterion=name)["agent"][0] for name in (None, "Quality")] == ["x", "y"]
    with pytest.raises(BlockjudgeError, match="Did you mean quality"):
        rating.rank(votes, criterion="qualty")


def test_a_bootstrap_depends_on_its_seed_and_not_on_the_order_of_rows():
    votes = study()
    first, again, other = (
        board(table, interval="vote-bootstrap", seed=seed, rounds=50)
        for table, seed in ((votes, 1), (votes[::-1], 1), (votes, 2))
    )
    pd.testing.assert_frame_equal(first, again)
    assert not first.equals(other)


def test_shuffled_elo_is_the_mean_over_random_orders():
    votes = study(World(), tasks=5)
    orders = [rating.sequential_elo(votes.sample(frac=1, random_state=seed)) for seed in range(100)]
    found = rating.sequential_elo(votes, shuffles=1000)
    assert found.set_index("agent")["elo"].to_dict() == approx(
        pd.concat(orders).groupby("agent")["elo"].mean().to_dict(), abs=5
    )
    pd.testing.assert_frame_equal(found, rating.sequential_elo(votes[::-1], shuffles=1000))


@pytest.mark.parametrize("interval", ["task-bootstrap", "vote-bootstrap"])
def test_a_bootstrap_does_not_pin_down_an_agent_that_never_won(record, interval):
    votes = record(("x", "y", 2, 1), ("x", "z", 3, 0), ("y", "z", 3, 0))
    assert width(board(votes, interval=interval))["z"] >= width(board(votes, interval="model"))["z"] - 1e-6


def test_thinned_forfeits_count_by_their_weight_in_the_forecast(record):
    cast = record(("x", "y", 8, 2)).assign(forfeit=False, sampling_weight=1.0)
    slight = pd.DataFrame({"task": range(10, 110)}).assign(agent_a="x", agent_b="y", forfeit=True, sampling_weight=1e-4)
    alone, beside = (
        rating.rate(votes, interval="model").differences().loc[0, ["more_tasks", "more_votes"]].tolist()
        for votes in (cast, pd.concat([cast, slight.assign(winner="left")]))
    )
    assert beside == approx(alone, abs=1)


@pytest.mark.parametrize("short", [0, 4])
def test_a_bootstrap_of_many_kinds_of_vote_draws_them_as_a_multinomial(monkeypatch, short):
    monkeypatch.setattr(uncertainty, "_SHORT", short)  # At 0, half of the rounds overshoot.
    sizes = np.tile([1, 2, 9], 400)
    counts = uncertainty.redraw(sizes, 1000, np.random.default_rng(0))
    assert set(counts.sum(axis=1)) == {sizes.sum()}
    by_size = counts.reshape(-1, 3)
    assert [*by_size.mean(axis=0), *by_size.var(axis=0)] == pytest.approx([1, 2, 9] * 2, rel=0.01)
    assert counts[:, :600].sum(axis=1).var() == pytest.approx(sizes.sum() / 4, rel=0.15)
