import json
import shutil
import signal
import subprocess
import sys
from itertools import count

import pytest

from blockjudge.records import Answer, BlockjudgeError, Failure, Score, StoreAddress
from blockjudge.store import Run, location, open_store
from blockjudge.study import open_study
from tests.postgres import name_store
from tests.store.freeze import larger
from tests.store.kit import FROZEN, JUDGE, ONE, contents, frozen_study
from tests.surveys.kit import finish, surveying


@pytest.fixture
def study(tmp_path):
    return frozen_study(tmp_path)


def address(study):
    return open_study(study).store


def refusal(result):
    assert result.exit_code == 2
    return result.stderr


def test_a_study_moves_there_and_back_whole_and_goes_on_in_each_place(study, database, run):
    settings = "# Mine\n" + (study / "study.toml").read_text()
    (study / "study.toml").write_text(settings)
    file = address(study)
    before = contents(file)
    assert run("move-store", study, database).exit_code == 0
    assert address(study).url == database and contents(address(study)) == contents(file) == before
    with surveying(study) as survey:  # Each of these takes the next number of a sequence.
        survey.store.add_run(Run((JUDGE,)))
        survey.store.add(JUDGE, ONE, Answer((Score("quality", 0.1 + 0.2),)))
        survey.store.add_failure(JUDGE, ONE, Failure("refused"))
        unfinished = next(one for one in survey.store.raters.all() if one.outside_id == "test-script-that-left")
        finish(survey, unfinished, larger)
    after = contents(address(study))
    assert all(len(after[table]) > len(before[table]) for table in ("runs", "judgments", "failures", "assignments"))
    assert run("move-store", study, database).exit_code == 0 and contents(address(study)) == after

    assert run("move-store", study, "sqlite").exit_code == 0
    assert address(study) == file and contents(file) == after
    assert (study / "study.toml").read_text().split() == settings.split()
    (kept,) = file.file.parent.glob("store.until-*.sqlite")
    assert contents(StoreAddress(kept)) == before


def test_no_change_of_the_setting_starts_afresh_or_revives_an_old_copy(study, postgres, database, run):
    assert f"move-store {study} {database}" in refusal(
        run("evaluate", name_store(study, database), "--judge=structure")
    )
    assert run("move-store", study, database).exit_code == 0
    assert f'store = "{database}"' in refusal(run("rank", name_store(study, None)))
    assert f"was put in {database}" in refusal(run("rank", name_store(study, other := postgres.new_database())))
    assert "first bring it into the study" in refusal(run("move-store", study, other))
    app_server = shutil.copytree(name_store(study, database), study.with_name("copy"))
    assert run("move-store", study, "sqlite").exit_code == 0
    assert "has been moved out" in refusal(run("rank", app_server))
    assert "earlier copy" in refusal(run("move-store", study, database))


def test_a_database_that_is_not_empty_is_left_alone(study, tmp_path, postgres, database, run):
    assert run("move-store", first := frozen_study(tmp_path / "first"), database).exit_code == 0
    assert "another study's store" in refusal(run("move-store", study, database))
    assert contents(address(first)) == contents(address(study))
    postgres.sql("CREATE TABLE invoices (amount int)", other := postgres.new_database())
    assert "the table invoices" in refusal(run("move-store", study, other))


def test_a_store_is_not_moved_from_under_a_survey(study, database, run):
    for target in (database, "sqlite"):
        with open_store(address(study)) as store:
            assert "is in use. Stop the study's survey" in refusal(run("move-store", study, target))
            store.add_run(Run((JUDGE,), repeats=len(target)))
        assert run("move-store", study, target).exit_code == 0
        with open_store(address(study)) as store:
            assert store.runs()[0] == Run((JUDGE,), repeats=len(target))


def test_a_survey_that_had_lost_its_connection_cannot_write_to_the_old_store(study, postgres, database, run):
    run("move-store", study, database)
    with open_store(address(study)) as store:
        postgres.cut_connections(database)
        assert run("move-store", study, "sqlite").exit_code == 0
        with pytest.raises(BlockjudgeError, match="has been moved out"):
            store.enrol(JUDGE)


def test_a_copy_that_differs_is_thrown_away(study, database, run, monkeypatch):
    def with_coarse_numbers(target, migrate=location.migrate):
        migrate(target)
        target.exec_driver_sql("ALTER TABLE calls ALTER cost TYPE numeric(9, 2)")

    with monkeypatch.context() as patch:
        patch.setattr(location, "migrate", with_coarse_numbers)
        assert "calls differs" in refusal(run("move-store", study, database))
    assert address(study).url is None and run("move-store", study, database).exit_code == 0


@pytest.mark.parametrize("back", [False, True])
def test_a_move_killed_at_any_step_loses_nothing_and_the_next_finishes_it(tmp_path, postgres, database, run, back):
    command = [sys.executable, "-m", "tests.store.mover"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=FROZEN.parents[2], **pipes) as mover:
        for step in count():
            study, target = frozen_study(tmp_path / str(step)), postgres.emptied(database)
            if back:
                run("move-store", study, target)
                target = "sqlite"
            expected = contents(address(study))
            print(json.dumps([step, str(study), target]), file=mover.stdin, flush=True)
            if (ending := int(mover.stdout.readline())) != -signal.SIGKILL:
                break
            try:  # Meanwhile the study either works, and what it stores is moved too, or says what to do.
                with open_store(address(study)) as store:
                    store.enrol(JUDGE)
                expected["authors"] = sorted([*expected["authors"], vars(JUDGE)], key=lambda row: row["method"])
            except BlockjudgeError as error:
                assert "move-store" in str(error)
            assert run("move-store", study, target).exit_code == 0
            assert (address(study).url or "sqlite", contents(address(study))) == (target, expected)
    assert ending == 0 and step >= 5
