"""`blockjudge logs`, and the `mock:` model."""

import json

import pytest

import blockjudge
from tests.agents.kit import obliging
from tests.provider import Provider, Refuse
from tests.studies import make_study


def logged(run, study, *options):
    return json.loads(run("logs", study, *options, "--json").stdout)


def test_the_calls_of_agents_and_judges_are_logged_with_request_reply_tokens_and_cost(tmp_path, run):
    study = make_study(tmp_path, {}, tasks=["hut"])
    with Provider() as provider:
        options = {"base_url": provider.url("compatible"), "price": (1, 10)}
        judging, provider.decide = provider.decide, obliging
        built = blockjudge.build(study, "cot", model="compatible:builder", **options)
        provider.decide = lambda call: Refuse(400)
        blockjudge.evaluate(study, "compatible:judge", **options)
        provider.decide = judging
        evaluation = blockjudge.evaluate(study, "compatible:judge", **options)
    design, program, rejected, score = calls = logged(run, study)
    assert [call["title"] for call in calls] == ["cot: hut, Design", "cot: hut, Program", *["judge: hut, score"] * 2]
    assert design["reply"] in program["request"] and "[picture, 48 × 48]" in score["request"]
    assert (design["cost"] + program["cost"], score["cost"]) == pytest.approx((built.cost, evaluation.cost))
    assert score["cost"] == pytest.approx((score["input_tokens"] + 10 * score["output_tokens"]) / 1e6)
    assert rejected["reply"] is None and "400" in rejected["problem"]
    assert logged(run, study, "--match", "BUILDER", "--last", 1) == [program]
    assert "compatible:judge" in run("logs", study).stdout
    assert design["request"] in run("logs", study, "--full").stdout


def test_a_study_with_no_calls_has_an_empty_log_and_is_left_untouched(tmp_path, run):
    assert logged(run, tmp_path) == [] and not any(tmp_path.iterdir())
    assert run("logs", tmp_path / "missing").exit_code == 2


def test_the_mock_runs_the_whole_pipeline_with_no_server_and_is_labelled_everywhere(tmp_path, run):
    study = make_study(tmp_path, {}, tasks=["barn", "hut"])
    blockjudge.build(study, "reflect", model="mock:")
    blockjudge.build(study, "diffusion-vlm", "renamed", model="mock:", image_model="mock:")
    result = blockjudge.evaluate(study, "mock:", max_cost=0)
    assert {(line.agent, line.built) for line in result.agents} == {("reflect", 2), ("renamed", 2)}
    assert (result.judge, result.failed, result.cost) == ("mock:", 0, 0)
    assert "A mock" in result.about[0] and "A mock made the builds of reflect, renamed." in " ".join(result.notes)
    assert "A mock made the builds" in result.report.read_text()
    assert run("export", study).exit_code == 0
    assert "The judge was a mock" in " ".join((study / "report" / "paper" / "methods.tex").read_text().split())
    played = blockjudge.run_goals(study, tasks="stick", seeds=1, model="mock:")
    assert (played.table.name, played.played) == ("reference-mock.csv", 1)
    assert "A mock played" in run("goals", "report", study).output
    assert "A mock made the builds of renamed" in run("rank", study).stderr
    assert {call["model"] for call in logged(run, study)} == {"mock:"}
