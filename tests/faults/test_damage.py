"""Files that a power cut, or a copy that was broken off, has left empty or cut short."""

import json

import pytest

from blockjudge.store import open_store
from tests.faults.kit import files_of


def damage(study, pattern, share):
    paths = sorted(study.glob(pattern))
    assert paths
    for path in paths:
        path.write_bytes(path.read_bytes()[: int(share * path.stat().st_size)])
    return paths


@pytest.mark.parametrize(
    ("pattern", "share", "command", "remedy"),
    [
        ("../builds/*/.manifest", 0, "evaluate", "Restore it"),
        ("../builds/*/.manifest", 0.5, "build, model", "Restore it"),
        ("judges/*", 0, "export", "blockjudge evaluate"),
        ("store.sqlite", 0, "evaluate, hosted", "Restore it"),
        ("store.sqlite", 0.5, "evaluate, hosted", "restore it"),
    ],
)
def test_a_damaged_record_is_named_with_its_remedy(study, do, provider, pattern, share, command, remedy):
    paths = [path.resolve() for path in damage(study / ".blockjudge", pattern, share)]
    result = do(command, study)
    assert result.exit_code == 2 and remedy in result.stderr and any(str(path) in result.stderr for path in paths)
    assert not provider.calls


def test_what_a_power_cut_may_empty_is_made_again_for_nothing(study, do, provider):
    leaderboard, before = do("evaluate, hosted", study).stdout, files_of(study)
    for pattern in (".blockjudge/views/*/*", ".blockjudge/summaries/*", "report/views/*/*", "report/index.html"):
        damage(study, pattern, 0)
    assert do("audit, hosted", study).exit_code == 0 and do("evaluate, hosted", study).stdout == leaderboard
    assert files_of(study) == before and not provider.calls


def test_no_model_is_shown_half_a_picture(study, do, provider):
    (study / "tasks.csv").write_text("id,instruction\nbarn,A barn\nhut,A hut\nmill,A mill\n")
    damage(study, f".blockjudge/views/{max(study.glob('report/views/*')).name}/*", 0.9)
    result = do("evaluate, hosted", study)
    assert result.exit_code == 2 and "all is drawn again" in result.stderr and not provider.calls


def test_a_damaged_audit_is_left_out_until_it_is_run_again(study, do, provider):
    before = files_of(study / ".blockjudge" / "audits")
    damage(study, ".blockjudge/audits/*", 0.5)
    result = do("evaluate, hosted", study)
    assert result.exit_code == 0 and "`blockjudge audit` again" in result.stderr
    assert do("audit, hosted", study).exit_code == 0
    assert files_of(study / ".blockjudge" / "audits") == before and not provider.calls


def test_an_agents_damaged_transcript_is_made_again_from_the_logged_replies(study, do):
    before = files_of(study / "builds")
    transcript = study / ".blockjudge/agents/cot/attempts/hut.1/transcript.json"
    goal = json.loads(transcript.read_text())["goal"]
    (study / "builds/cot/hut.schem").unlink()
    damage(transcript.parent, "*", 0)
    assert 0 in (do("build, model", study).exit_code for _ in range(3))
    assert files_of(study / "builds") == before and json.loads(transcript.read_text())["goal"] == goal


def test_an_emptied_build_is_a_forfeit_and_is_named(study, run):
    damage(study, "builds/cot/hut.schem", 0)
    result = run("evaluate", study, "--judge=structure", "--json")
    (cot,) = (agent for agent in json.loads(result.stdout)["agents"] if agent["agent"] == "cot")
    assert result.exit_code == 0 and not cot["incomplete"] and list(cot["botched"]) == ["hut"]


def test_a_store_that_was_deleted_without_its_log_starts_afresh(study, do):
    file = study / ".blockjudge" / "store.sqlite"
    with open_store(file) as store:
        store.add_run(store.runs()[0])
        log = file.with_suffix(".sqlite-wal").read_bytes()
    file.unlink()
    file.with_suffix(".sqlite-wal").write_bytes(log)
    assert " 0 reused" in do("evaluate", study).stderr
