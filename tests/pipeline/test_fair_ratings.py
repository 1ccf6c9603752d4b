"""What may move a rating, or make a difference significant. The raters and judges are scripts."""

import json
import unicodedata

import pandas as pd
import pytest

import blockjudge
from blockjudge import BlockjudgeError, evaluate
from blockjudge.report.charts import win_shares
from blockjudge.results import load_results
from tests.provider import Provider, scores, winner
from tests.studies import Comparing, Counting, make_study, standing

TASKS = [f"t{number}" for number in range(20)]


def vote(study, rows):
    (study / "votes.csv").write_text("\n".join(["rater,task,agent_a,agent_b,winner", *rows]))
    blockjudge.import_ratings(study, study / "votes.csv")


def test_forfeits_between_agents_that_never_both_built_a_task_are_weighted_down_like_the_rest(tmp_path):
    tasks = [f"t{number}" for number in range(100)]
    builds = {"hi": dict.fromkeys(tasks[:50], 4), "lo": dict.fromkeys(tasks[50:], 1)}
    study = make_study(tmp_path, builds | {"c": dict.fromkeys(tasks, 2), "d": dict.fromkeys(tasks, 3)})
    rows = [f"{task},c,d,tie" for task in tasks[::10]]
    rows += [f"{task},hi,{other},a" for task in tasks[:50:10] for other in "cd"]
    rows += [f"{task},lo,{other},b" for task in tasks[50::10] for other in "cd"]
    vote(study, [f"ann,{row}" for row in rows])
    ratings = blockjudge.rank(study, people=True).set_index("agent")["rating"]
    assert ratings["hi"] - ratings["lo"] == pytest.approx(210, abs=15)
    assert set(load_results(study).raters.votes.query("forfeit")["sampling_weight"].round(9)) == {0.1}


def test_a_criterion_that_does_not_apply_to_a_task_leaves_a_fully_judged_study_its_full_weights(tmp_path):
    class Rooms:
        def score(self, task, exhibit):
            return {"quality": exhibit.blocks, "functionality": exhibit.blocks if task.id == "hut" else None}

    builds = {"a": {"hut": 5, "pier": 6, "wall": 7, "barn": 4}, "b": {"hut": 2, "pier": 3, "wall": 1, "barn": 4}}
    evaluate(study := make_study(tmp_path, builds), Rooms())
    verdicts = load_results(study).judge
    assert set(verdicts.votes["sampling_weight"]) == {1} and not verdicts.reweighted


def with_left_out(root, left_out):
    """`a` wins every task but for the last few, where its files are in a format that is not read."""
    make_study(root, {"a": dict.fromkeys(TASKS[:-left_out], 5), "b": dict.fromkeys(TASKS, 2)})
    for task in TASKS[-left_out:]:
        (root / "builds" / "a" / f"{task}.glb").write_bytes(b"glTF\x02\x00\x00\x00" + bytes(64))
    return root


@pytest.mark.parametrize(("left_out", "significant"), [(1, True), (8, False), (12, False)])
def test_a_difference_is_significant_only_if_it_is_so_with_left_out_builds_as_losses(
    tmp_path, run, left_out, significant
):
    result = evaluate(study := with_left_out(tmp_path, left_out), Counting())
    vote(study, [f"ann,{task},a,b,a" for task in TASKS[:-left_out]])
    assert standing(result, "a").forfeits == 0 and standing(result, "a").rating > 1250
    ranks = [1, 1 + significant]
    assert [line.rank for line in result.agents] == list(blockjudge.rank(study)["rank"]) == ranks
    assert any("as losses" in note for note in result.notes) != significant
    assert ("Not settled" in result.report.read_text()) != significant
    for options in ([], ["--people"], ["--calibrated"]):
        printed = json.loads(run("rank", study, "--pairs", "--json", *options).stdout)
        (pair,) = printed["differences"]
        assert pair["significant"] == (pair["p_adjusted"] < 0.05) == (pair["low"] > 0) == significant
        assert [line["rank"] for line in printed["agents"]] == ranks


def test_a_paper_has_the_same_tests_and_says_how_left_out_builds_were_counted(tmp_path):
    evaluate(study := with_left_out(tmp_path, 8), Counting())
    blockjudge.export(study)
    (tests,) = study.glob("report/paper/tables/*-pair-tests.csv")
    assert not pd.read_csv(tests)["significant"].any()
    assert "left-out builds as losses" in " ".join((study / "report/paper/methods.tex").read_text().split())


def test_left_out_builds_and_a_judge_that_only_fails_give_no_rating(tmp_path):
    class Broken:
        def score(self, task, exhibit):
            return None

    assert {line.rating for line in evaluate(with_left_out(tmp_path, 18), Broken()).agents} == {None}


def test_left_out_builds_as_losses_never_make_a_difference_significant(tmp_path):
    study = with_left_out(tmp_path, 18)
    assert [line.rank for line in evaluate(study, Counting()).agents] == [1, 1]


def by_size(call):
    if not call.comparing:
        return scores(call, 5)
    first, second = (len(picture.tobytes("jpeg", "RGB")) for picture in call.pictures)
    return winner(call, "A" if first > second else "B")


@pytest.fixture
def hosted(tmp_path):
    make_study(tmp_path, {agent: {"barn": 2 + n, "hut": 9 - n} for n, agent in enumerate("abc")})
    with Provider(by_size) as provider:
        yield lambda job, **more: job(tmp_path, "compatible:m", base_url=provider.url("compatible"), **more)


def test_an_audit_adds_no_pair_to_a_rating_that_was_limited(tmp_path, hosted):
    before, board = hosted(evaluate, max_pairs=3), blockjudge.rank(tmp_path)
    assert hosted(blockjudge.audit, builds=2).stats.reused == 6
    pd.testing.assert_frame_equal(blockjudge.rank(tmp_path), board)
    after = hosted(evaluate, max_pairs=3)
    assert (after.agents, after.judged, load_results(tmp_path).lapsed) == (before.agents, 0, ())
    assert hosted(blockjudge.audit, builds=2).stats.judged == 0


def test_an_audit_does_not_rate_an_agent_that_was_never_evaluated(tmp_path):
    evaluate(make_study(tmp_path, {"a": {"hut": 5}, "b": {"hut": 2}}), Counting())
    make_study(tmp_path, {"new": {"hut": 8}})
    blockjudge.audit(tmp_path, Counting())
    assert list(blockjudge.rank(tmp_path)["agent"]) == ["a", "b"]


def test_an_audit_that_was_stored_under_the_builds_own_keys_is_not_bought_again(hosted, monkeypatch):
    with monkeypatch.context() as released:
        released.setattr("blockjudge.auditing.set_apart", lambda exhibit: exhibit)
        first = hosted(blockjudge.audit, builds=2)
    again = hosted(blockjudge.audit, builds=2)
    assert (again.stats.judged, again.findings) == (0, first.findings)


@pytest.mark.parametrize("name", [unicodedata.normalize("NFD", "café"), "my\N{NO-BREAK SPACE}agent"])
def test_an_agent_is_rated_under_its_folders_own_spelling(tmp_path, run, name):
    study = make_study(tmp_path, {name: {"hut": 5, "barn": 5}, "b": {"hut": 2, "barn": 2}})
    result = evaluate(study, Comparing())
    assert [(line.agent, line.built, line.scores["quality"]) for line in result.agents] == [(name, 2, 5), ("b", 2, 2)]
    assert result.agents[0].rating > 1000 and list(result.differences["better"]) == [name]
    assert win_shares(load_results(study).judge, [name, "b"])[0, 1] == 1
    assert run("rank", study, "--versus", name).exit_code == 0


def test_two_folders_whose_names_look_the_same_are_not_rated_as_one_agent(tmp_path):
    study = make_study(tmp_path, {"my agent": {"hut": 5}, "my\N{NO-BREAK SPACE}agent": {"hut": 2}, "b": {"hut": 3}})
    with pytest.raises(BlockjudgeError, match="Rename one"):
        evaluate(study, Counting())
