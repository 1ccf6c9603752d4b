"""Disks that are full or read-only. A limit on the size of a file stands in for a full one."""

import json
import os
import resource
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from blockjudge.files import write_atomically
from tests.faults.kit import differences, files_of, outcome, tiny_study, words_of

ROOT = Path(__file__).parents[2]
EACH_COMMAND = """
import json, sys
from click.testing import CliRunner
from blockjudge.cli import main
results = (CliRunner().invoke(main, words, catch_exceptions=False) for words in json.loads(sys.argv[1]))
print(json.dumps([(result.exit_code, result.stdout, result.stderr) for result in results]))
"""
KERNEL = """
import resource
from pathlib import Path
from blockjudge.jit import kernel

def twice(number):
    return 2 * number

def afresh():
    compiled = kernel(twice)
    print(compiled(21), compiled.stats.cache_hits.total())

resource.setrlimit(resource.RLIMIT_FSIZE, (2000, -1))
afresh()
resource.setrlimit(resource.RLIMIT_FSIZE, (-1, -1))
for pattern, share in (("none", 1), ("*.nbi", 0), ("*.nbc", 0.5), ("none", 1)):
    for path in Path("cache").rglob(pattern):
        path.write_bytes(path.read_bytes()[: int(share * path.stat().st_size)])
    afresh()
"""


@contextmanager
def room_for(size):
    """Python 3.11 would cut a module's bytecode short, keep it, and fail at each later import, in any process."""
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "dont_write_bytecode", True)
        patch.setenv("PYTHONDONTWRITEBYTECODE", "1")
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, usual)


@pytest.mark.usefixtures("original")  # By which all is compiled.
@pytest.mark.parametrize(
    ("command", "size"),
    [
        ("evaluate", 100),
        ("evaluate, hosted", 400_000),
        ("build", 500),
        ("build, model", 500),
        ("capture", 500),
        ("import", 150_000),
    ],
)
def test_a_full_disk_is_named_and_the_rerun_ends_as_an_undisturbed_run_does(tmp_path, do, command, size):
    calm, study = (tiny_study(tmp_path / name / "study") for name in ("calm", "full"))
    do(command, calm)
    with room_for(size):
        result = do(command, study)
    assert result.exit_code and ("room" in result.stderr or "File too large" in result.stderr)
    assert not list(study.rglob("*.partial"))
    assert do(command, study).exit_code == 0
    assert differences(outcome(study), outcome(calm)) in ([], ["report/index.html"])  # It says how many were reused.


def test_a_move_that_met_a_full_disk_can_be_run_again_in_the_same_process(study, do, database):
    with room_for(100):
        refusal = do("move-store", study, database)
    assert do("move-store", study, database).exit_code == 0 and "the disk has room" in refusal.stderr


def test_an_export_that_breaks_off_leaves_no_stale_table_among_the_new(study, do):
    paper = study / "report" / "paper"
    (paper / ".exported.json").unlink()
    for path in paper.rglob("*.*"):
        path.write_text("stale")
    shutil.rmtree(paper / "figures")
    (paper / "figures").write_text("in the way")
    assert do("export", study).exit_code == 2
    assert (left := [path.read_text() for path in paper.rglob("*.*")]) and "stale" not in left


def test_compiled_code_that_cannot_be_kept_or_read_is_compiled_again(tmp_path):
    (tmp_path / "kernels.py").write_text(KERNEL)
    environment = os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache"), "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-B", "kernels.py"]  # As in `room_for`.
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.stdout.splitlines() == ["42 0"] * 4 + ["42 1"], done.stderr
    assert "XDG_CACHE_HOME" in done.stderr


def test_a_write_sweeps_away_what_killed_runs_left_and_nothing_else(tmp_path):
    for name in (f".{'0' * 32}.partial", ".mine.partial"):
        (tmp_path / name).write_text("half")
    write_atomically(tmp_path / "new", b"whole")
    assert files_of(tmp_path).keys() == {"new", ".mine.partial"}


def test_a_write_that_another_sweeps_away_starts_again(tmp_path, monkeypatch):
    def sweep_once(_file):
        monkeypatch.undo()
        next(tmp_path.glob(".*.partial")).unlink()

    monkeypatch.setattr(os, "fsync", sweep_once)
    write_atomically(tmp_path / "new", b"whole")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"whole"]


def test_a_read_only_study_is_read_and_nothing_is_paid_for_on_it(study, provider, run, tmp_path):
    (study / "builds/cot/hut.schem").unlink()
    shutil.rmtree(study / ".blockjudge/agents/cot/attempts")
    shutil.copytree(study / "builds/a", study / "builds/new")
    partly = shutil.copytree(study, tmp_path / "partly")
    (partly / "tasks.csv").write_text("id,instruction\nbarn,A barn\nhut,A hut\nmill,A mill\n")
    reading = [["rank", str(study), "--json"], ["agree", str(study), "--json"]]
    reading += [[*words_of("evaluate, hosted", study, provider), "--dry-run"]]
    expected = [run(*words).stdout for words in reading]
    names = ("evaluate, hosted", "audit, hosted", "build, model", "capture", "import", "export", "goals run")
    writing = [*(words_of(name, study, provider) for name in names), words_of("evaluate, hosted", partly, provider)]
    for path in (study, *study.rglob("*"), partly / "report"):
        path.chmod(0o555)
    as_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []  # Root may write anywhere.
    command = [*as_user, sys.executable, "-c", EACH_COMMAND, json.dumps(reading + writing)]
    results = json.loads(subprocess.check_output(command, cwd=ROOT))
    assert [stdout for _, stdout, _ in results[: len(reading)]] == expected and all(expected)
    for code, _, said in results[len(reading) :]:
        assert code == 2 and "work on a copy" in said and ".partial" not in said
    assert not provider.calls
