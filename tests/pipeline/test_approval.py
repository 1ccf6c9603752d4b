"""A study uses nothing outside its folder until the user approves it."""

import shutil

import pytest

from blockjudge import BlockjudgeError, approve, evaluate
from tests.provider import KEYS, Provider
from tests.studies import make_study


def study_with(tmp_path, settings=""):
    (tmp_path / "outside.txt").write_text("Private words.")
    return make_study(tmp_path / "study", {"a": {"hut": 2}}, settings)


def test_no_file_or_key_is_sent_until_the_user_approves(tmp_path, monkeypatch, run):
    monkeypatch.setenv("COMPATIBLE_API_KEY", KEYS["COMPATIBLE_API_KEY"])
    with Provider() as server:
        requests = []
        server.before = lambda *request: requests.append(request)
        address = f'judge = "compatible:m"\nbase_url = "{server.url("compatible")}"\n'
        for settings, said in [
            ("", "send COMPATIBLE_API_KEY to http://127"),
            ('rubric = "../outside.txt"', "outside.txt"),
        ]:
            study = study_with(tmp_path, address + settings)
            refused = run("evaluate", study, "--yes")
            assert refused.exit_code == 2 and said in refused.stderr and "blockjudge approve" in refused.stderr
        assert not requests
        before = set(study.rglob("*"))
        assert "outside.txt" in run("approve", study).stderr and set(study.rglob("*")) == before
        assert evaluate(study).judged == 1 and "Private words." in server.calls[0].system

        with pytest.raises(BlockjudgeError, match="approval"):
            evaluate(shutil.copytree(study, tmp_path / "copy"))
        study_with(tmp_path, address.replace("/v1", "/v2"))
        with pytest.raises(BlockjudgeError, match="/v2"):
            evaluate(study)


@pytest.mark.parametrize(
    "settings", ['packs = "../pack.zip"', 'judge = "local:../mine.safetensors"', 'judge = "tests.studies:Counting"']
)
def test_settings_that_lead_outside_need_approval(tmp_path, settings):
    with pytest.raises(BlockjudgeError, match="needs your approval"):
        evaluate(study_with(tmp_path, settings))


@pytest.mark.parametrize("link", ["rubric.txt", "pack/assets/stone.png", "tasks.txt", "study.toml", "builds/b/hut.png"])
def test_a_link_out_of_the_study_needs_approval(tmp_path, link):
    study = study_with(tmp_path, 'rubric = "rubric.txt"\npacks = "pack"')
    (study / link).parent.mkdir(parents=True, exist_ok=True)
    (study / link).unlink(missing_ok=True)
    (study / link).symlink_to(tmp_path / "outside.txt")
    with pytest.raises(BlockjudgeError, match=r"approval to:\n  read .*outside.txt"):
        evaluate(study, "structure")


def test_an_approval_can_be_taken_back(tmp_path):
    study = study_with(tmp_path, 'judge = "tests.studies:Counting"')
    assert approve(study) == ["run the Python code tests.studies:Counting"] and evaluate(study).judged == 1
    approve(study, revoke=True)
    with pytest.raises(BlockjudgeError, match="approval"):
        evaluate(study)


def test_what_the_user_gives_and_what_stays_inside_need_no_approval(tmp_path):
    with Provider() as server:
        study = study_with(tmp_path, f'judge = "some:code"\nbase_url = "{server.url("compatible")}"')
        (study / "builds" / "b").symlink_to(study / "builds" / "a")
        (tmp_path / "link").symlink_to(study)
        assert evaluate(tmp_path / "link", "compatible:m", rubric=tmp_path / "outside.txt").judged == 1
