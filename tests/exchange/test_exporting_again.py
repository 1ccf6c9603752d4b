"""An export keeps what the user has edited, and none stays in place once the results have changed."""

import json
import shutil

import pytest

from blockjudge import evaluate, export, import_ratings, write_build
from tests.exchange.kit import lines, small_study
from tests.studies import Comparing, Counting, row


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    study = small_study(tmp_path_factory.mktemp("exported"))
    evaluate(study, Counting())
    vote(study, "big,mid,a,hut")
    export(study)
    return study


@pytest.fixture
def study(exported, tmp_path):
    return shutil.copytree(exported, tmp_path / "study")


def vote(study, line):
    import_ratings(study, lines(study.parent / "votes.csv", "a,b,winner,task,rater", f"{line},ann"))


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("[!.]*") if path.is_file()}


def test_every_edit_stays_in_place_while_the_results_are_the_same(study):
    folders = study / "report/paper", study / "questionnaires"
    for path in [folder / name for folder in folders for name in contents(folder)]:
        path.write_bytes(path.read_bytes() + b"% mine")
    edited = list(map(contents, folders))
    evaluate(study, Counting())
    export(study)
    assert list(map(contents, folders)) == edited and not (study / "outdated").exists()


def test_an_edited_file_that_is_out_of_date_is_moved_and_named_each_time(study, caplog):
    methods = study / "report/paper/methods.tex"
    for number, task in enumerate(("hut", "barn"), 1):
        methods.write_text(f"Draft {number}")
        write_build(row(0), study / f"builds/wee/{task}.json")
        export(study, questionnaires=0)
        assert "Bradley-Terry" in methods.read_text()
        assert "methods.tex" in caplog.text and str(study / f"outdated/{number}") in caplog.text
    assert contents(study / "outdated") == {f"{n}/report/paper/methods.tex": b"Draft %d" % n for n in (1, 2)}


def test_an_edited_questionnaire_is_kept_when_its_wording_changes(study):
    (form,) = study.glob("questionnaires/*/qualtrics.txt")
    form.write_text("With my address for the pictures")
    with (study / "study.toml").open("a") as settings:
        settings.write('[survey]\nconsent = "Newly approved words"\n')
    export(study)
    assert "Newly approved words" in form.read_text()
    assert list(contents(study / "outdated").values()) == [b"With my address for the pictures"]


@pytest.mark.parametrize(
    ("change", "judge"),
    [
        (lambda study: write_build(row(10), study / "builds/wee/hut.json"), Counting()),
        (lambda study: (study / "builds/wee").rename(study / "builds/tiny"), Counting()),
        (lambda study: shutil.rmtree(study / ".blockjudge"), Counting()),
        (lambda study: None, Comparing()),
    ],
    ids=["a build", "a name", "the votes", "the judge"],
)
def test_evaluating_after_a_change_moves_the_export_away_whole(study, change, judge, caplog):
    before = contents(study / "report/paper")
    lines(study / "report/paper/tables/mine.tex", "%")
    change(study)
    evaluate(study, judge)
    assert list(contents(study / "report/paper")) == ["tables/mine.tex"]
    assert contents(study / "outdated/1/report/paper") == before and "blockjudge export" in caplog.text


def test_importing_votes_leaves_only_the_raw_data_for_another_copy_to_import(study):
    vote(study, "wee,big,a,barn")
    left = contents(study / "report/paper")
    assert "data/people-votes.csv" in left and all(name.startswith("data/") for name in left)
    evaluate(study, Counting())
    assert not (study / "report/paper").exists()


def test_the_export_of_a_named_judge_stays_until_that_judges_results_change(study):
    name = evaluate(study, Counting()).judge
    before = contents(export(study, name, questionnaires=0).folder)
    assert evaluate(study, Comparing()).judge != name
    assert contents(study / "report/paper") == before
    write_build(row(10), study / "builds/wee/hut.json")
    evaluate(study, Comparing())
    assert not (study / "report/paper").exists()


@pytest.mark.parametrize("evaluated", [True, False])
def test_no_table_outlives_its_votes(study, evaluated):
    shutil.rmtree(study / ".blockjudge")
    if evaluated:
        evaluate(study, Counting())
    export(study, questionnaires=0)
    left = contents(study / "report/paper")
    assert bool(left) == evaluated and not [name for name in left if "people" in name or "raters" in name]


def test_an_export_by_the_released_version_loses_no_edit_and_leaves_no_stale_table(study):
    paper = study / "report/paper"
    (paper / ".exported.json").unlink()
    (study / ".blockjudge/exported.json").write_text(json.dumps(list(contents(paper))))
    for name in ("methods.tex", "tables/simulated-scores.tex", "tables/mine.tex"):
        (paper / name).write_text("Mine")
    export(study, questionnaires=0)
    assert set(contents(study / "outdated/1/report/paper")) == {"methods.tex", "tables/simulated-scores.tex"}
    assert (paper / "tables/mine.tex").exists() and not list(paper.rglob("simulated-*"))
