import pytest

from blockjudge import evaluate
from tests.dashboard.kit import rate
from tests.studies import Counting, make_study

BUILDS = {"big": {"hut": 9, "barn": 8, "mill": 7}, "wee": {"hut": 2, "barn": 1, "mill": 3}}


@pytest.mark.parametrize("command", [["rank"], ["rank", "--people"], ["agree"]])
def test_a_studys_figures_come_with_the_files_that_they_lack(tmp_path, run, command):
    study = make_study(tmp_path, BUILDS)
    (study / "builds/wee/barn.json").rename(study / "builds/wee/barm.json")
    (study / "builds/wee/mill.json").write_text("version https://git-lfs")
    evaluate(study, Counting())
    rate(study, [("ann", "hut", "big", "wee", "a")])
    said = run(*command, study).stderr
    assert "barm.json matches no task" in said and "mill.json" in said


@pytest.mark.parametrize("missing", ["forfeit", "skip"])
def test_the_report_says_when_a_misnamed_file_costs_its_agent_the_task(tmp_path, missing):
    study = make_study(tmp_path, BUILDS, f'missing = "{missing}"')
    (study / "builds/wee/barn.json").rename(study / "builds/wee/barm.json")
    page = evaluate(study, Counting()).report.read_text("utf-8")
    assert ("misnamed is forfeited" in page) == (missing == "forfeit")


def test_a_judge_with_no_verdict_is_named_as_the_reason_that_people_go_unassisted(tmp_path, run):
    class Broken:
        def score(self, task, exhibit):
            raise RuntimeError("no reply")

    evaluate(study := make_study(tmp_path, BUILDS | {"idle": {"hut": 0}}), Broken())
    rate(study, [("ann", "hut", "big", "wee", "a")])
    assert "no comparisons by Broken" in run("rank", study, "--calibrated").stderr
