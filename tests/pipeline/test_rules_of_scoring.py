import math
import shutil

import pytest
from PIL import Image, PngImagePlugin

from blockjudge import Task, evaluate, rank, write_build
from blockjudge.records import CRITERIA, Answer, Comparison, Score
from blockjudge.results import load_results
from blockjudge.results.leaderboard import compute_leaderboard
from blockjudge.store import Response, open_store
from tests.studies import Comparing, Counting, make_study, row, standing

TASKS = ("barn", "hut", "mill", "tower")


def each_task(*lengths):
    return dict(zip(TASKS, lengths, strict=False))


def gap(wins, losses):
    """Between two agents, in points, with the prior's half a virtual tie."""
    return 400 * math.log10((wins + 0.25) / (losses + 0.25))


def lead(evaluation, first="a", second="b"):
    return standing(evaluation, first).rating - standing(evaluation, second).rating


def outcomes(verdicts, criterion="overall"):
    votes = verdicts.votes.query("criterion == @criterion")
    return dict(zip(votes["task"], votes["outcome"], strict=True))


def rate_as_a_person(study, task, first, second, outcome):
    key, digests = Task(task, f"Build a {task}").key, (first.digest, second.digest)
    vote = Response("someone", key, digests, Answer(comparisons=(Comparison("overall", outcome),)))
    score = Response("someone", key, digests[:1], Answer(scores=(Score("quality", 6),)))
    with open_store(study / ".blockjudge" / "store.sqlite") as store:
        store.raters.add_all("import", [vote, score])


def test_the_rating_is_bradley_terry_with_half_a_virtual_tie_and_a_mean_of_1000(tmp_path):
    result = evaluate(make_study(tmp_path, {"a": each_task(5, 5, 5, 1), "b": each_task(2, 2, 2, 2)}), Counting())
    assert lead(result) == pytest.approx(gap(3, 1))
    assert sum(agent.rating for agent in result.agents) == pytest.approx(2000)


def test_an_unbeaten_agent_is_finite_and_its_interval_is_not_a_point(tmp_path):
    result = evaluate(make_study(tmp_path, {"a": each_task(5, 5, 5, 5), "b": each_task(2, 2, 2, 2)}), Counting())
    best = result.agents[0]
    assert lead(result) == pytest.approx(gap(4, 0))
    assert best.low < best.rating - 100 < best.rating + 100 < best.high < math.inf


def test_a_rank_is_one_plus_the_agents_that_are_significantly_better(tmp_path):
    tasks = [f"task{number}" for number in range(12)]
    builds = {
        "a": {task: 8 + number % 2 for number, task in enumerate(tasks)},
        "b": {task: 9 - number % 2 for number, task in enumerate(tasks)},
        "c": dict.fromkeys(tasks, 1),
    }
    assert [agent.rank for agent in evaluate(make_study(tmp_path, builds), Counting()).agents] == [1, 1, 3]


def test_a_single_task_gets_the_models_interval_and_says_so(tmp_path):
    result = evaluate(make_study(tmp_path, {"a": {"hut": 5}, "b": {"hut": 2}}), Counting())
    assert "single task" in " ".join(result.notes)
    assert result.agents[0].low < result.agents[0].high


def test_robustness_is_ten_times_the_worst_quarter_over_the_mean_and_zero_where_that_is_zero(tmp_path):
    result = evaluate(make_study(tmp_path, {"a": each_task(2, 6, 8, 8), "b": each_task(0, 0, 0, 0)}), Counting())
    assert standing(result, "a").scores["robustness"] == pytest.approx(10 * 2 / 6)
    assert standing(result, "b").scores["robustness"] == 0


def test_without_an_overall_verdict_the_mean_of_the_criteria_scored_on_both_builds_decides(tmp_path):
    class Partial:
        def score(self, task, exhibit):
            return {"correctness": 6, "quality": 0} if exhibit.blocks == 1 else {"correctness": 5, "quality": None}

    study = make_study(tmp_path, {"a": {"hut": 1}, "b": {"hut": 2}})
    result = evaluate(study, Partial())
    assert lead(result) > 0
    assert standing(result, "b").scores["quality"] is None
    assert outcomes(load_results(study).judge, "quality") == {}


def test_comparisons_that_lack_an_overall_verdict_fall_back_on_the_scores(tmp_path):
    class QualityOnly(Counting):
        def compare(self, task, a, b):
            return {"quality": "a" if a.blocks < b.blocks else "b"}

    study = make_study(tmp_path, {"a": {"hut": 5}, "b": {"hut": 2}})
    evaluate(study, QualityOnly())
    verdicts = load_results(study).judge
    assert (outcomes(verdicts), outcomes(verdicts, "quality")) == ({"hut": 1}, {"hut": 0})


def test_both_orders_are_averaged_so_always_picking_the_first_gives_ties(tmp_path):
    class First(Counting):
        def compare(self, task, a, b):
            return "a"

    result = evaluate(make_study(tmp_path, {"a": each_task(5, 5), "b": each_task(2, 2)}), First())
    assert (lead(result), result.first_wins) == (pytest.approx(0), 1)


def test_a_pair_counts_only_once_both_orders_are_there(tmp_path):
    class OneWay(Comparing):
        def compare(self, task, a, b):
            if task.id == "hut" and a.blocks < b.blocks:
                raise RuntimeError("no reply")
            return super().compare(task, a, b)

    study = make_study(tmp_path, {"a": each_task(5, 5), "b": each_task(2, 2)})
    result = evaluate(study, OneWay())
    assert outcomes(load_results(study).judge) == {"barn": 1}
    assert (result.failed, [agent.incomplete for agent in result.agents]) == (1, [True, True])
    assert "a/hut v b/hut: RuntimeError: no reply" in result.problems[0]


def test_both_bad_is_a_tie_and_is_counted_on_its_own(tmp_path):
    class Gloomy(Counting):
        def compare(self, task, a, b):
            return "both_bad"

    result = evaluate(make_study(tmp_path, {"a": each_task(5, 5), "b": each_task(2, 2)}), Gloomy())
    assert (lead(result), [agent.both_bad for agent in result.agents]) == (pytest.approx(0), [2, 2])


@pytest.mark.parametrize("judge", [Counting, Comparing])
def test_more_samples_and_repeats_do_not_make_a_task_heavier(tmp_path, judge):
    many = {"barn": 5, "barn.2": 6, "barn.3": 7, "hut": 1}
    result = evaluate(make_study(tmp_path, {"a": many, "b": {"barn": 2, "barn.2": 3, "hut": 2}}), judge(), repeats=2)
    assert lead(result) == pytest.approx(0, abs=1e-6)
    assert standing(result, "a").scores["quality"] == pytest.approx((6 + 1) / 2)


@pytest.mark.parametrize("judge", [Counting, Comparing])
def test_an_empty_or_missing_build_scores_zero_and_loses_and_two_forfeits_tie(tmp_path, judge):
    study = make_study(tmp_path, {"a": each_task(8, 0, 0), "b": each_task(1, 1, 0, 1)}, tasks=[*TASKS, "untried"])
    result = evaluate(study, judge())
    assert outcomes(load_results(study).judge) == {"barn": 1, "hut": 0, "mill": 0.5, "tower": 0}
    assert lead(result) == pytest.approx(gap(1.5, 2.5))
    line = standing(result, "a")
    assert (line.scores["quality"], line.coverage, line.forfeits) == (2, "1 of 5 built", 3)
    assert not result.problems and not line.incomplete


def test_missing_skip_leaves_out_missing_files_but_not_empty_builds(tmp_path):
    study = make_study(tmp_path, {"a": each_task(8, 0), "b": each_task(1, 1, 1)}, 'missing = "skip"')
    assert "over different tasks" in evaluate(study, Counting()).notes[-1]
    assert outcomes(load_results(study).judge) == {"barn": 1, "hut": 0}


def test_an_unreadable_file_is_named_left_out_and_tried_again(tmp_path):
    study = make_study(tmp_path, {"a": each_task(8, 8), "b": each_task(1, 1)})
    (study / "builds/a/hut.json").write_text("version https://git-lfs")
    result = evaluate(study, Counting())
    assert result.failed == 1 and "hut.json" in result.problems[0]
    assert outcomes(load_results(study).judge) == {"barn": 1}
    assert standing(result, "a").scores["quality"] == 8 and standing(result, "a").incomplete

    write_build(row(7), study / "builds/a/hut.json")
    result = evaluate(study, Counting())
    assert (result.judged, result.failed, standing(result, "a").incomplete) == (1, 0, False)


@pytest.mark.parametrize("reply", [{"quality": 90}, {"quality": "nine"}, {"quality": math.nan}, {}, None])
def test_a_judges_bad_reply_is_never_a_score(tmp_path, reply):
    class Faulty(Counting):
        def score(self, task, exhibit):
            return reply if task.id == "hut" else super().score(task, exhibit)

    study = make_study(tmp_path, {"a": each_task(8, 2)})
    result, again = evaluate(study, Faulty()), evaluate(study, Faulty())
    assert (result.agents[0].scores["quality"], result.agents[0].incomplete) == (8, True)
    assert (again.reused, again.failed) == (1, 1)


@pytest.mark.parametrize(
    ("change", "judged"),
    [
        (lambda study: write_build(row(3), study / "builds/a/hut.json"), 1),
        (lambda study: (study / "tasks.csv").write_text("id,instruction\nbarn,Build a barn\nhut,A grand hut\n"), 2),
        (lambda study: (study / "study.toml").write_text("size = 48\nviews = 2\n"), 4),
        (lambda study: (study / "builds/a").rename(study / "builds/renamed"), 0),
        (lambda study: write_build(row(8), study / "builds/a/hut.schem") or (study / "builds/a/hut.json").unlink(), 0),
        (lambda study: shutil.rmtree(study / ".blockjudge/views"), 0),
    ],
    ids=["build", "instruction", "views", "agent's name", "format", "lost pictures"],
)
def test_a_judgment_belongs_to_the_exact_build_instruction_and_views(tmp_path, change, judged):
    study = make_study(tmp_path, {"a": each_task(8, 8), "b": each_task(1, 1)})
    evaluate(study, Counting())
    change(study)
    result = evaluate(study, Counting())
    assert (result.judged, result.reused) == (judged, 4 - judged)


def test_a_judgment_that_no_longer_counts_is_kept(tmp_path):
    study = make_study(tmp_path, {"a": {"hut": 8}, "b": {"hut": 4}})
    evaluate(study, Counting())
    write_build(row(2), study / "builds/a/hut.json")
    assert lead(evaluate(study, Counting())) < 0
    write_build(row(8), study / "builds/a/hut.json")
    result = evaluate(study, Counting())
    assert lead(result) > 0 and result.judged == 0


def test_a_judge_with_other_settings_is_asked_again(tmp_path):
    class Fixed:
        def __init__(self, value):
            self.value = value

        def score(self, task, exhibit):
            return {"quality": self.value}

    study = make_study(tmp_path, {"a": {"hut": 1}})
    runs = [evaluate(study, Fixed(value)) for value in (3, 4, 3)]
    assert [(run.judged, run.agents[0].scores["quality"]) for run in runs] == [(1, 3), (1, 4), (0, 3)]


def test_a_human_vote_stays_with_the_build_that_the_person_saw(tmp_path):
    study = make_study(tmp_path, {"a": {"hut": 8}, "b": {"hut": 4}})
    evaluate(study, Counting())
    rate_as_a_person(study, "hut", row(4), row(8), outcome=1)
    (study / "study.toml").write_text("size = 64\nviews = 2\n")
    (vote,) = load_results(study).people.votes.itertuples()
    assert (vote.agent_a, vote.agent_b, vote.outcome) == ("b", "a", 1)

    write_build(row(9), study / "builds/a/hut.json")
    assert load_results(study).people.votes.empty


def test_forfeits_count_on_the_peoples_leaderboard_too(tmp_path):
    study = make_study(tmp_path, {"a": each_task(8), "b": each_task(4, 4)})
    evaluate(study, Counting())
    rate_as_a_person(study, "barn", row(8), row(4), outcome=1)
    people = load_results(study).people
    assert outcomes(people) == {"barn": 1, "hut": 0}
    assert people.votes.set_index("task")["forfeit"].to_dict() == {"barn": False, "hut": True}
    assert people.scores.set_index("task")["score"].to_dict() == {"barn": 6, "hut": 0}


def test_no_judge_sees_an_agents_name_a_file_name_or_metadata(tmp_path):
    seen = []

    class Spy:
        def score(self, task, exhibit):
            seen.append(repr((task, exhibit)).encode() + b"".join(view.path.read_bytes() for view in exhibit.views))
            return dict.fromkeys(CRITERIA, 5)

    study = make_study(tmp_path, {"Wunderkind": {"barn": 3}}, tasks=["barn", "hut"])
    metadata = PngImagePlugin.PngInfo()
    metadata.add_text("Annotator", "Wunderkind")
    (study / "builds/Wunderkind/hut").mkdir()
    Image.new("RGB", (60, 40), "red").save(study / "builds/Wunderkind/hut/telltale.png", pnginfo=metadata)
    evaluate(study, Spy())
    assert len(seen) == 2 and not any(b"Wunderkind" in each or b"telltale" in each for each in seen)


def test_a_panel_is_the_mean_of_its_members_and_reuses_their_answers(tmp_path):
    class Contrary:
        def score(self, task, exhibit):
            return dict.fromkeys(CRITERIA, (10 - exhibit.blocks, "Less is more."))

    study = make_study(tmp_path, {"a": each_task(8, 8), "b": each_task(4, 4)})
    alone, panel = evaluate(study, Comparing()), evaluate(study, [Comparing(), Contrary()])
    assert (panel.judge, panel.judged, panel.reused) == ("Comparing + Contrary", 4, alone.judged)
    assert (lead(panel), standing(panel, "a").scores["quality"]) == (pytest.approx(0), 5)
    assert outcomes(load_results(study, "Contrary").judge) == {"barn": 0, "hut": 0}


def test_agents_that_never_met_are_not_put_in_one_ranking(tmp_path):
    builds = {"a": {"barn": 2}, "b": {"barn": 1}, "c": {"hut": 2}, "d": {"hut": 1}}
    result = evaluate(make_study(tmp_path, builds, 'missing = "skip"'), Counting())
    assert "(a, b)" in result.problems[0] and {agent.rating for agent in result.agents} == {None}


def test_wins_over_an_agent_that_built_nothing_do_not_join_agents_that_never_met(tmp_path):
    builds = {"a": {"barn": 2}, "b": {"barn": 1}, "c": {"hut": 2}, "d": {"hut": 1}, "idle": {"barn": 0, "hut": 0}}
    result = evaluate(make_study(tmp_path, builds, 'missing = "skip"'), Counting())
    assert "(a, b)" in result.problems[0] and {agent.rating for agent in result.agents} == {None}


def test_an_agent_whose_only_build_is_anothers_twin_still_joins_them_to_the_rest(tmp_path):
    builds = {"a": {"barn": 2}, "twin": {"barn": 2, "hut": 0}, "c": {"hut": 2}}
    assert not evaluate(make_study(tmp_path, builds, 'missing = "skip"'), Counting()).problems


def test_forfeited_samples_do_not_inherit_the_weight_of_pairs_that_nobody_rated(tmp_path):
    study = make_study(tmp_path, {"a": {"hut": 8, "hut.2": 0}, "b": {"hut": 4, "hut.2": 3}})
    evaluate(study, Counting())
    rate_as_a_person(study, "hut", row(8), row(4), outcome=1)
    board = rank(load_results(study).people.votes, balance=True)
    assert list(board["rating"]) == pytest.approx([1000, 1000])


def by_people(study):
    results = load_results(study)
    return compute_leaderboard(results.study, results.entries, results.people)


@pytest.mark.parametrize(("ruled", "expected"), [(0, gap(1, 1)), (4, gap(1.5, 0.5))], ids=["forfeits", "identical"])
def test_what_a_rule_decides_is_thinned_as_the_contests_were(tmp_path, ruled, expected):
    builds = {"a": {f"t{task}": ruled if task % 2 else 8 for task in range(8)}, "b": {f"t{n}": 4 for n in range(8)}}
    study = make_study(tmp_path, builds)
    rate_as_a_person(study, "t0", row(8), row(4), outcome=1)
    assert lead(by_people(study)) == pytest.approx(expected)


def test_forfeits_alone_give_an_agent_no_rating_or_score_from_people(tmp_path):
    study = make_study(tmp_path, {"a": each_task(8, 8), "b": each_task(4, 4), "unseen": each_task(9, 0)})
    rate_as_a_person(study, "barn", row(8), row(4), outcome=1)
    unseen = standing(by_people(study), "unseen")
    assert (unseen.rating, unseen.scores["quality"]) == (None, None)


def test_forfeits_do_not_swamp_the_few_builds_that_people_scored(tmp_path):
    builds = {"a": {f"t{task}": 8 if task < 7 else 0 for task in range(8)}, "b": {"t0": 4}}
    study = make_study(tmp_path, builds)
    rate_as_a_person(study, "t0", row(8), row(4), outcome=1)
    scores = standing(by_people(study), "a").scores
    assert (scores["quality"], scores["robustness"]) == pytest.approx((6 * 7 / 8, 10 * 3 / (6 * 7 / 8)))


def test_identical_builds_tie_only_on_the_criteria_that_the_judge_compares_on(tmp_path):
    study = make_study(tmp_path, {"a": each_task(8, 4, 0), "b": each_task(4, 4, 4)})
    evaluate(study, Comparing())
    verdicts = load_results(study).judge
    assert outcomes(verdicts) == {"barn": 1, "hut": 0.5, "mill": 0}
    assert outcomes(verdicts, "quality") == {}


def test_a_vote_or_score_counts_once_however_many_agents_and_samples_have_the_build(tmp_path):
    twice = {"barn": 8, "barn.2": 8, "hut": 2}
    study = make_study(tmp_path, {"a": twice, "b": each_task(4, 4), "copy": each_task(8, 3)})
    evaluate(study, Counting())
    rate_as_a_person(study, "barn", row(8), row(4), outcome=1)
    rate_as_a_person(study, "hut", row(2), row(4), outcome=1)
    results = load_results(study)
    found = results.agreement()
    assert len(results.people.opinions) == found.pairs == found.scores["quality"].builds == 2
    assert found.votes["overall"].confusion == [[1, 0, 1], [0, 0, 0], [0, 0, 0]]
    assert found.headline()["human_alpha"].value is None and not found.notes
    assert standing(by_people(study), "copy").rating > standing(by_people(study), "b").rating


def test_a_rerun_pays_for_nothing_past_the_limit_on_pairs_where_agents_share_a_sample(tmp_path):
    builds = {agent: {"hut": 1 + place // 2, "hut.2": 3 + place} for place, agent in enumerate("abcd")}
    study = make_study(tmp_path, builds)
    first, again = (evaluate(study, Comparing(), max_pairs=3) for _ in range(2))
    assert (again.judged, again.agents) == (0, first.agents)


def test_wins_over_an_agent_that_built_nothing_are_no_rating_for_one_that_nobody_saw(tmp_path):
    builds = {"a": each_task(8, 8), "b": each_task(4, 4), "unseen": each_task(9, 9), "idle": each_task(0, 0)}
    study = make_study(tmp_path, builds)
    rate_as_a_person(study, "barn", row(8), row(4), outcome=1)
    found = by_people(study)
    assert [line.agent for line in found.agents if line.rating is not None] == ["a", "b", "idle"]
    assert standing(found, "idle").scores["quality"] == 0


def test_twins_that_nobody_saw_do_not_split_peoples_leaderboard(tmp_path):
    study = make_study(tmp_path, {"a": {"barn": 8}, "b": {"barn": 4}, "twin": {"barn": 2}, "copy": {"barn": 2}})
    rate_as_a_person(study, "barn", row(8), row(4), outcome=1)
    assert lead(by_people(study)) == pytest.approx(gap(1, 0))


def test_a_forfeited_sample_gives_its_task_no_more_weight_in_agreement(tmp_path):
    study = make_study(tmp_path, {"a": {"hut": 8, "hut.2": 0, "barn": 2}, "b": {"hut": 4, "hut.2": 3, "barn": 5}})
    evaluate(study, Counting())
    rate_as_a_person(study, "hut", row(8), row(4), outcome=1)
    rate_as_a_person(study, "barn", row(2), row(5), outcome=0)
    found = load_results(study).agreement()
    assert not found.notes and found.headline()["kendall"].reason == "one side rates all agents the same"
