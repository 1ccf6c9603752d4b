import json

import pytest

import blockjudge
from blockjudge import BlockjudgeError
from blockjudge.results import load_results
from blockjudge.study import open_study
from blockjudge.surveys.simulated import simulate_raters
from tests.dashboard.kit import rate
from tests.studies import SMALL_PICTURES, Counting, make_study

BUILDS = {"big": {"hut": 9, "barn": 8}, "small": {"hut": 2, "barn": 1}}


def answers(study, **options):
    simulate_raters(open_study(study), **options)
    people = load_results(study).people
    votes = people.votes[["task", "agent_a", "criterion", "outcome"]]
    return sorted(votes.itertuples(index=False)), sorted(people.scores["score"])


def test_the_demo_marks_its_raters_as_simulated_and_a_second_demo_adds_none(run, tmp_path):
    (tmp_path / "tasks.csv").write_text("id,instruction\nhut,A small brick hut\ntower,A slim stone tower\n")
    (tmp_path / "study.toml").write_text(SMALL_PICTURES)
    agreements = []
    for _ in range(2):
        assert "simulated" in run("demo", tmp_path, "--judge", "structure", "--simulated-raters").stderr
        agreements.append(json.loads(run("agree", tmp_path, "--json").stdout))
    assert agreements[0]["pairs"] == agreements[1]["pairs"] > 0
    assert "simulated" in agreements[0]["notes"][-1]
    assert "simulated raters" in run("rank", tmp_path, "--people").stderr


def test_no_command_and_no_report_calls_them_people(run, tmp_path):
    study = make_study(tmp_path, BUILDS)
    # The judge scores no volcano's functionality, and a note counts the votes that are left over.
    (study / "tasks.csv").write_text("id,instruction\nhut,Build a hut\nbarn,Shape a volcano\n")
    simulate_raters(open_study(study))
    report = blockjudge.evaluate(study, "structure").report.read_text()
    assert "of simulated raters&#39;" in report and "people&#39;s" not in report
    data = blockjudge.export(study, questionnaires=0).folder / "data"
    tables = "--human", data / "simulated-votes.csv", "--judge", data / "judge-votes.csv"
    for words in (("agree", study), ("agree", *tables)):
        shown, printed = run(*words).stdout, json.loads(run(*words, "--json").stdout)
        assert "simulated raters with each other" in shown and "people" not in shown
        assert printed["raters"] == "simulated raters" and "people" not in " ".join(printed["notes"][:-1])
    for option in ("--people", "--calibrated"):
        printed = json.loads(run("rank", study, option, "--json").stdout)
        assert printed["by"] == "simulated raters" and "are simulated" in printed["notes"][-1]
        assert "people" not in " ".join(printed["notes"][:-1]).lower()


def test_their_answers_follow_the_seed_and_no_judge(tmp_path):
    plain, judged, other = (make_study(tmp_path / name, BUILDS) for name in ("plain", "judged", "other"))
    blockjudge.evaluate(judged, Counting())
    assert answers(plain) == answers(judged) != answers(other, seed=1)


def test_they_are_never_added_to_real_raters(tmp_path):
    rate(make_study(tmp_path, BUILDS), [("ann", "hut", "big", "small", "a")])
    with pytest.raises(BlockjudgeError, match="has real raters"):
        simulate_raters(open_study(tmp_path))
