from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import numpy as np
import pytest

from blockjudge import BlockjudgeError, evaluate, write_build
from blockjudge.results import load_results
from blockjudge.surveys import items
from blockjudge.surveys import survey as survey_module
from blockjudge.surveys.quality import rater_quality
from tests.postgres import name_store
from tests.studies import Counting, make_study, row
from tests.surveys.kit import answer, finish, houses_study, larger, new_rater, rows_study, surveying


def item(turn):
    return turn.task.id, frozenset(exhibit.blocks for exhibit in turn.exhibits)


def overall(study):
    return load_results(study).people.votes.query("criterion == 'overall' and not forfeit")


def test_a_rater_sees_no_pair_twice_and_no_forfeit(tmp_path):
    builds = {"a": {"hut": 1, "mill": 0}, "b": {"hut": 2, "mill": 3}, "c": {"hut": 4}, "d": {"hut": 4, "mill": 5}}
    with surveying(make_study(tmp_path, builds, "[survey]\ncomparisons = 99\nscores = 0\nchecks = 0")) as survey:
        turns = finish(survey)
    expected = [("hut", {1, 2}), ("hut", {1, 4}), ("hut", {2, 4}), ("mill", {3, 5})]
    assert Counter(map(item, turns)) == {(task, frozenset(sizes)): 1 for task, sizes in expected}
    assert [(turn.done, turn.total) for turn in turns] == [(done, 4) for done in range(4)]


def test_identical_builds_tie_unasked_and_are_no_agreement(tmp_path):
    same = {"hut": 4, "mill": 5, "barn": 6}
    study = make_study(tmp_path, {"first": same | {"fort": 2}, "second": same | {"fort": 7}}, "[survey]\nchecks = 0")
    evaluate(study, Counting())
    with surveying(study) as survey:
        turns = finish(survey)
    assert [turn.task.id for turn in turns if len(item(turn)[1]) == 2] == ["fort"]
    assert overall(study).groupby("task")["outcome"].agg(lambda each: set(each) == {0.5}).sum() == 3
    found = load_results(study).agreement()
    assert found.pairs == found.votes["overall"].pairs == 1


def test_pairs_tasks_and_sides_are_balanced_and_votes_reach_the_right_agent(tmp_path):
    with surveying(rows_study(tmp_path, "comparisons = 4\nscores = 1\noverlap = 0")) as survey:
        for _ in range(24):
            assert len({turn.task for turn in finish(survey)[:4]}) == 4
    votes = overall(tmp_path)
    assert set(Counter(zip(votes["task"], votes["blocks_a"] + votes["blocks_b"], strict=True)).values()) == {8}
    assert 0.35 < votes["outcome"].mean() < 0.65
    assert ((votes["blocks_a"] > votes["blocks_b"]) == votes["outcome"]).all()
    assert set(load_results(tmp_path).people.scores.groupby(["agent", "task"])["rater"].nunique()) == {2}


def test_a_third_agents_forfeits_do_not_steer_where_two_others_meet(tmp_path):
    tasks = [f"t{number:02}" for number in range(40)]
    builds = {"a": dict.fromkeys(tasks, 1), "b": dict.fromkeys(tasks, 2), "c": dict.fromkeys(tasks[:20], 3)}
    study, met = make_study(tmp_path, builds), Counter()
    pairs = items.pairs(load_results(study).entries)
    for seed in range(40):
        sampler, seen = items.ItemSampler(pairs, np.random.default_rng(seed)), []
        for _ in range(30):
            seen.append((drawn := sampler.sample(seen, overlap=0, informative=0)).key)
            sampler.count({drawn.key: 1})
            met[drawn.task.id in builds["c"]] += drawn.agents == ("a", "b")
    assert met[True] / met.total() == pytest.approx(0.5, abs=0.06)


def test_raters_overlap_even_where_there_are_far_more_pairs_than_votes(tmp_path):
    with surveying(rows_study(tmp_path, "comparisons = 5\nscores = 0", agents="abcdefghij")) as survey:
        counts = Counter(item(turn) for _ in range(12) for turn in finish(survey))
    assert 10 <= sum(count > 1 for count in counts.values()) <= 25


def test_informative_pairs_are_favoured_yet_every_pair_is_asked_and_no_task_is(tmp_path):
    def near_tie_at_the_top(turn):
        sizes = [exhibit.blocks for exhibit in turn.exhibits]
        return "tie" if min(sizes) > 4 else larger(turn)

    with surveying(rows_study(tmp_path, "comparisons = 2\nscores = 0\ncriteria = []\ninformative = 0.8")) as survey:
        for count in range(48):
            finish(survey, choose=near_tie_at_the_top)
            if count % 12 == 5:
                survey.refresh()
    votes = overall(tmp_path)
    close = votes[(votes["agent_a"] != "zebra") & (votes["agent_b"] != "zebra")]
    assert len(close) > 0.4 * len(votes)  # Spread evenly, it would be a third.
    assert close["task"].value_counts().std() < 2
    assert len({frozenset(pair) for pair in zip(votes["agent_a"], votes["agent_b"], strict=True)}) == 3


def test_an_abandoned_pair_goes_to_another_rater_and_a_late_answer_still_counts(tmp_path, monkeypatch):
    with surveying(rows_study(tmp_path, "comparisons = 1\nscores = 0\noverlap = 0")) as survey:
        absent = new_rater(survey)
        held = survey.next_question(absent)
        survey.refresh()
        assert item(held) not in {item(finish(survey)[0]) for _ in range(11)}
        monkeypatch.setattr(survey_module, "ABANDONED_AFTER", timedelta(0))
        survey.refresh()
        assert item(finish(survey)[0]) == item(held)
        answer(survey, absent, held)
    assert len(overall(tmp_path)) == 13


def test_two_servers_racing_for_one_rater_neither_lose_nor_double_a_vote(tmp_path, store_url):
    study = name_store(rows_study(tmp_path, "comparisons = 10\nscores = 0"), store_url)
    with surveying(study, seed=1) as one, surveying(study, seed=2) as other, ThreadPoolExecutor(6) as pool:
        rater = new_rater(one)
        tabs = list(pool.map(lambda survey: finish(survey, rater), [one, other] * 3))
    assert len({turn.ticket for turns in tabs for turn in turns}) == len(overall(study)) == 10


def test_a_vote_stays_with_the_build_that_was_seen_when_it_changes_meanwhile(tmp_path):
    study = make_study(tmp_path, {"a": {"hut": 8}, "b": {"hut": 4}}, "[survey]\nscores = 0\nchecks = 0")
    with surveying(study) as survey:
        rater = new_rater(survey)
        before = survey.next_question(rater)
        write_build(row(2), study / "builds/a/hut.json")
        survey.refresh()
        answer(survey, rater, before)
        assert load_results(study).people is None
        assert item(survey.next_question(rater)) == ("hut", {2, 4})
    write_build(row(8), study / "builds/a/hut.json")
    (vote,) = overall(study).itertuples()
    assert (vote.agent_a if vote.outcome else vote.agent_b) == "a"


def test_checks_tell_care_from_carelessness_and_never_count_as_votes(tmp_path):
    with surveying(houses_study(tmp_path, "comparisons = 3\nscores = 0\nchecks = 2")) as survey:
        for choose in ("intact", "other", "tie", "both_bad"):
            rater = new_rater(survey)

            def verdict(turn, rater=rater, choose=choose):
                given = survey.store.assignments.of(rater)[-1]
                assert not (given.test and given.place == 0)
                sides = "ab" if given.intact == turn.exhibits[0].digest else "ba"
                return {"intact": sides[0], "other": sides[1]}.get(choose, choose)

            finish(survey, rater, verdict)
        quality = rater_quality(survey.store)
    assert quality[["comparisons", "checks", "checks_passed"]].values.tolist() == [[3, 2, 2], *[[3, 2, 0]] * 3]
    assert len(overall(tmp_path)) == 12


def test_noise_and_scraps_make_no_checks(tmp_path, caplog):
    with surveying(make_study(tmp_path, {"a": {"hut": 8}, "b": {"hut": 4}})) as survey:
        assert "check" not in survey.plan()
    assert "attention checks" in caplog.text


@pytest.mark.parametrize("values", [{}, {"overall": "c"}, {"overall": 1}, {"overall": "a", "quality": "a"}])
def test_an_answer_that_does_not_fit_its_question_is_not_kept(tmp_path, values):
    with surveying(rows_study(tmp_path, "criteria = []", agents="ab", tasks=["hut"])) as survey:
        rater, other = new_rater(survey), new_rater(survey)
        turn = survey.next_question(rater)
        survey.answer(rater, turn.ticket, values, 1)
        survey.answer(other, turn.ticket, {"overall": "a"}, 1)
        assert survey.next_question(rater) == turn and survey.store.raters.answers().empty


def test_a_study_with_nothing_to_ask_is_refused(tmp_path):
    with pytest.raises(BlockjudgeError, match="nothing to ask"), surveying(rows_study(tmp_path, "scores = 0", "a")):
        pass


def test_a_misnamed_file_is_named_before_anybody_rates_without_it(tmp_path, caplog):
    study = make_study(tmp_path, {"big": {"hut": 9}, "wee": {"hutt": 2}}, tasks=["hut"])
    with surveying(study):
        assert "Left out of the survey" in caplog.text and "hutt.json matches no task" in caplog.text
