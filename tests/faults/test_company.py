"""A study that is moved, or that two commands use at once."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from blockjudge import evaluate
from blockjudge.builds.source import BuildSource
from blockjudge.capture import Renderer
from blockjudge.results import load_results
from tests.browser import PATIENCE
from tests.faults.kit import differences, outcome, scripted, tiny_study
from tests.postgres import name_store
from tests.provider import Provider


def test_a_study_that_is_zipped_and_renamed_draws_and_pays_for_nothing(original, tmp_path, do, provider, monkeypatch):
    shutil.unpack_archive(shutil.make_archive(tmp_path / "sent", "zip", original), moved := tmp_path / "über 50% #1?")
    provider.calls.clear()
    monkeypatch.delattr(Renderer, "render")
    assert do("build, model", moved).exit_code == do("import", moved).exit_code == 0
    for name in ("evaluate", "audit, hosted", "evaluate, hosted"):
        assert "\n0 judged" in do(name, moved).stderr
    assert not provider.calls and do("export", moved).exit_code == 0
    shutil.rmtree(moved / "outdated")  # The export went there when another judge was used.
    assert differences(outcome(moved), outcome(original)) == ["report/index.html"]  # Its title is the folder's name.


def test_no_file_of_a_study_holds_its_path(original):
    files = [path for path in original.rglob("*") if path.is_file()]
    assert files and not [path for path in files if original.parent.name.encode() in path.read_bytes()]


def test_other_commands_work_while_evaluate_waits_for_a_model(tmp_path, do, database):
    study, asked, answer = tiny_study(tmp_path / "study"), Event(), Event()

    def slowly(call):
        asked.set()
        answer.wait(PATIENCE)
        return scripted(call)

    with Provider(slowly) as provider, ThreadPoolExecutor() as pool:
        options = {"base_url": provider.url("compatible"), "price": (1, 10), "confirm": lambda _: True}
        first = pool.submit(evaluate, study, "compatible:scripted", **options)
        try:
            assert asked.wait(PATIENCE)
            assert [do(name, study).exit_code for name in ("import", "evaluate", "build")] == [0] * 3
            assert "is in use" in do("move-store", study, database).stderr
        finally:
            answer.set()
        assert first.result().judged == len(provider.calls) and not first.result().problems
    page = (study / "report" / "index.html").read_text()
    assert "compatible:scripted" in page and "people" in page.lower()


@pytest.mark.parametrize("option", [(), ("--dry-run",)])
def test_an_audit_refuses_a_wrong_store_before_it_draws(tmp_path, run, database, option):
    study = name_store(tiny_study(tmp_path / "study"), f"{database}_misspelt")
    assert "createdb" in run("audit", study, "--judge=structure", *option).stderr
    assert not (study / ".blockjudge" / "views").exists()


def test_a_study_that_has_lost_its_deed_is_not_sent_back_to_an_old_copy(study, do, run, database):
    assert do("move-store", study, database).exit_code == run("rank", study).exit_code == 0
    (study / ".blockjudge" / "store.deed").unlink()
    refusal = run("rank", study).stderr
    assert "lost its store.deed" in refusal and "take the setting out" not in refusal


def test_a_file_that_changes_as_it_is_read_is_not_taken_for_what_it_was(tmp_path, monkeypatch):
    study, read = tiny_study(tmp_path / "study"), BuildSource.read
    path, other = study / "builds/a/hut.json", study / "builds/b/mill.json"
    first = path.read_bytes()
    (study / ".blockjudge").mkdir()  # Or nothing would be remembered.

    def overwritten(original):
        if path in original.paths:
            shutil.copy(other, path)
        return read(original)

    with monkeypatch.context() as patch:
        patch.setattr(BuildSource, "read", overwritten)
        problems = [entry.problem for entry in load_results(study).entries if entry.problem]
    assert len(problems) == 1 and f"{path} changed" in problems[0]
    path.write_bytes(first)
    assert [entry.exhibit.blocks for entry in load_results(study).entries if str(entry) == "a/hut"] == [5]


def test_ctrl_c_does_not_pass_for_a_run_that_is_done(tmp_path, do, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Renderer, "render", interrupt)
    assert do("capture", tiny_study(tmp_path / "study")).exit_code == 130
