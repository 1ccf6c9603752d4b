import os
import socket
import subprocess
import sys

import pytest

from blockjudge.records import Answer, BlockjudgeError, Score, StoreAddress
from blockjudge.store import Batch, open_store
from blockjudge.store.location import CommitWatcher
from blockjudge.study import open_study
from tests.browser import BLOCKJUDGE, free_port
from tests.postgres import ROLE, name_store
from tests.store.kit import FROZEN, JUDGE, ONE, PAIR, alone, contents, frozen_study
from tests.studies import make_study

ANSWER = Answer((Score("quality", 3),))
FILL_THE_DISK = """
import resource, sys
from dataclasses import replace
from pathlib import Path
from blockjudge.records import *
from blockjudge.store import open_store
from tests.store.kit import *
with open_store(Path(sys.argv[1])) as store:
    store.enrol(JUDGE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, 500_000))
    try:
        for repeat in range(1000):
            store.add(JUDGE, replace(ONE, repeat=repeat), Answer((Score("a", 1), Score("b", 2, "long " * 2000))))
    except BlockjudgeError as error:
        print(repeat, error)
"""


@pytest.fixture
def address(tmp_path, database):
    return StoreAddress(tmp_path / "store.sqlite", database)


@pytest.fixture
def study(tmp_path):
    return make_study(tmp_path / "study", {"a": {"hut": 1}, "b": {"hut": 2}})


@pytest.mark.parametrize("revision", ["999", "2b"])
def test_a_store_from_a_newer_version_is_refused_and_left_as_it_is(tmp_path, store_url, revision):
    with open_store(address := StoreAddress(tmp_path / "store.sqlite", store_url)) as store:
        store.enrol(JUDGE)
    before = contents(address)
    with alone(address) as connection:
        connection.exec_driver_sql(f"UPDATE alembic_version SET version_num = '{revision}'")
        connection.commit()
    with pytest.raises(BlockjudgeError, match="Upgrade blockjudge"), open_store(address):
        pass
    assert not store_url or contents(address) == before


def test_a_damaged_store_is_named(tmp_path):
    (tmp_path / "store.db").write_bytes(b"not a database" * 100)
    with pytest.raises(BlockjudgeError, match=r"store\.db cannot be used.*damaged"), open_store(tmp_path / "store.db"):
        pass


def test_a_full_disk_keeps_each_answer_whole_or_not_at_all(tmp_path):
    command = [sys.executable, "-B", "-c", FILL_THE_DISK, tmp_path / "store.db"]  # No bytecode is cut short.
    count, message = subprocess.check_output(command, cwd=FROZEN.parents[2], text=True).split(" ", 1)
    assert "the disk has room" in message
    with open_store(tmp_path / "store.db") as store:
        assert 2 * len(store.answered(JUDGE)) == len(store.scores([JUDGE])) == 2 * int(count) > 0
        store.add(JUDGE, PAIR, ANSWER)


def test_a_read_only_study_is_read_and_refuses_to_be_written(tmp_path, run):
    study = frozen_study(tmp_path)
    leaderboard = run("rank", study, "--json").stdout
    for path in (study, *study.rglob("*")):
        path.chmod(0o555)
    as_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []  # Root may write anywhere.
    ranked, *refused = (
        subprocess.run([*as_user, *BLOCKJUDGE, command, study, option], capture_output=True, text=True, timeout=180)
        for command, option in (
            ("rank", "--json"),
            ("import", study / "votes.csv"),
            ("survey", f"--port={free_port()}"),
        )
    )
    assert ranked.stdout == leaderboard
    assert all(result.returncode == 2 and "Make the study writable" in result.stderr for result in refused)


def test_a_read_only_database_is_read_and_refuses_to_be_written(address, postgres):
    with open_store(address) as store:
        store.enrol(JUDGE)
    postgres.sql(f"ALTER DATABASE {address.url.rpartition('/')[2]} SET default_transaction_read_only = on")
    with open_store(address) as store:
        assert store.annotators() == [JUDGE]
        with pytest.raises(BlockjudgeError, match=r"read-only.*a server that takes writes"):
            store.require_writable()


def test_a_crash_of_the_server_is_named_and_loses_nothing_and_work_goes_on_after_it(address, postgres):
    watch = CommitWatcher()
    with open_store(address) as store:
        store.enrol(JUDGE)
        store.add(JUDGE, ONE, ANSWER)
        versions = [watch.version(address)]
        postgres.stop()
        try:
            with pytest.raises(BlockjudgeError, match="Check that the server is up"):
                store.add(JUDGE, PAIR, ANSWER)
            versions.append(watch.version(address))
        finally:
            postgres.start()
        store.add(JUDGE, PAIR, ANSWER)
        assert store.answered(JUDGE) == {ONE, PAIR}
        assert len({*versions, watch.version(address)}) == 3
    watch.close()


def test_a_run_that_has_lost_its_lock_keeps_the_answer_in_hand_and_pays_for_no_more(address, postgres):
    with open_store(address) as store, store.asking([JUDGE]):
        store.enrol(JUDGE)
        postgres.cut_connections(address.url)
        with pytest.raises(BlockjudgeError, match="another run may be asking"):
            store.add(JUDGE, ONE, ANSWER)
        with pytest.raises(BlockjudgeError, match="another run may be asking"):
            store.keep_batch(Batch("unsent", JUDGE.method, (), 1))
        store.keep_batch(sent := Batch("sent", JUDGE.method, (), 1, "theirs"))
        assert (store.answered(JUDGE), store.batches(JUDGE.method)) == ({ONE}, [sent])


def test_each_fault_in_connecting_has_its_remedy(study, postgres, database, run, monkeypatch):
    def refusal(url):
        result = run("rank", name_store(study, url))
        assert result.exit_code == 2 and os.environ["PGPASSWORD"] not in result.output
        return result.stderr

    assert "createdb`" in refusal(f"{database}_misspelt")
    assert "--encoding UTF8" in refusal(postgres.new_database("ENCODING LATIN1"))
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        url = f"postgresql://{ROLE}@127.0.0.1:{silent.getsockname()[1]}/study"
        assert "Check that the server is up" in refusal(url)
        silent.listen()
        with monkeypatch.context() as patch:
            patch.setenv("PGCONNECT_TIMEOUT", "2")
            assert "timeout" in refusal(url)
    monkeypatch.setenv("PGPASSWORD", "not the password")
    assert "its password in PGPASSWORD" in refusal(database)
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "the postgres extra" in refusal(database)


def test_a_server_elsewhere_is_used_only_if_the_environment_names_it_too(study, database, run, monkeypatch):
    name_store(study, database.replace("127.0.0.1", "127.1"))  # The same server, by a name that is not known as local.
    assert "export PGHOST=127.1" in run("evaluate", study, "--judge=structure").stderr
    monkeypatch.setenv("PGHOST", "127.1")
    assert run("evaluate", study, "--judge=structure").exit_code == 0


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://me:hunter2@localhost/study",
        "postgresql://me:hun/ter2@hunter2@localhost/study",
        "postgresql://localhost/study?password=hunter2",
        "postgresql://localhost/study?sslmode=require&passfile=/hunter2",
        "postgresql:///study?host=/run,hunter2",
        "postgresql://localhost/study?hostaddr=hunter2",
        "host=localhost password=hunter2",
        "mysql://hunter2/study",
    ],
)
def test_a_password_or_a_second_host_in_the_setting_is_refused_and_not_repeated(study, url):
    with pytest.raises(BlockjudgeError, match="PGPASSWORD") as refusal:
        open_study(name_store(study, url))
    assert "hunter2" not in str(refusal.value) and refusal.value.__suppress_context__


@pytest.mark.parametrize("scheme", ["postgres", "postgresql+psycopg2"])
@pytest.mark.parametrize("rest", ["me@db.lab.example:5432/a_study?sslmode=verify-full", "/a?host=/run/pg", "[::1]/a"])
def test_the_usual_ways_to_write_an_address_are_read(study, scheme, rest):
    assert open_study(name_store(study, f"{scheme}://{rest}")).store.url == f"postgresql://{rest}"
