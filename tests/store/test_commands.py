"""The commands on PostgreSQL."""

import json
import shutil
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from blockjudge import evaluate
from blockjudge.dashboard.watcher import StudyWatcher
from blockjudge.store import open_store
from blockjudge.study import open_study
from tests.postgres import name_store
from tests.provider import KEYS, QUICK, Provider, always_first
from tests.store.kit import frozen_study
from tests.studies import make_study
from tests.surveys.kit import house

BUILDS = {"a": {"hut": 1, "mill": 3}, "b": {"hut": 2, "mill": 4}}
QUESTIONS = 8  # Four builds, and two pairs in both orders.


@pytest.fixture
def study(tmp_path, database):
    return name_store(make_study(tmp_path / "study", BUILDS), database)


@pytest.fixture
def provider(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEYS["OPENAI_API_KEY"])
    with Provider() as provider:
        yield provider


def hosted(study, provider, **options):
    money = {"price": (1, 10), "max_cost": 10, "retry_policy": QUICK}
    return evaluate(study, "openai:scripted", base_url=provider.url("openai"), **money, **options)


def test_two_runs_from_folders_that_share_no_file_pay_once(study, provider, caplog):
    evaluate(study, "structure")
    copy = shutil.copytree(study, study.with_name("other-machine"))
    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(lambda root: hosted(root, provider), [study, copy]))
    assert sorted(run.judged for run in runs) == [0, QUESTIONS] and len(provider.calls) == QUESTIONS
    assert "the two share their raters" in caplog.text


def test_a_batch_is_left_and_collected_later(study, provider):
    provider.holding = True
    left = hosted(study, provider, batch=True, wait=False).failed
    provider.holding = False
    assert hosted(study, provider, batch=True).judged == left > 0
    assert (provider.submitted, len(provider.calls)) == (1, QUESTIONS)


def test_a_lost_connection_stops_the_run_and_no_answer_is_paid_for_twice(study, postgres, database, provider):
    def cut_at_the_third(call):
        if len(provider.calls) == 3:
            while postgres.sql("SELECT count(*) FROM judgments", database) < [(2,)]:
                time.sleep(0.02)
            postgres.cut_connections(database)
        return always_first(call)

    provider.decide = cut_at_the_third
    assert "run this again" in hosted(study, provider, concurrency=1).problems[0]
    again = hosted(study, provider)
    assert again.reused >= 2 and again.reused + again.judged == QUESTIONS and len(provider.calls) <= QUESTIONS + 1


def test_a_second_study_is_kept_out_of_the_database(study, tmp_path, database, run):
    evaluate(study, "structure")
    result = run("evaluate", name_store(make_study(tmp_path / "second", BUILDS), database), "--judge=structure")
    assert result.exit_code == 2 and f"another study's store, last used from {study.resolve()}" in result.stderr


def test_the_export_is_the_same_from_either_database_and_no_file_has_the_password(tmp_path, postgres, database, run):
    studies = [frozen_study(tmp_path / name) for name in ("file", "server")]
    run("move-store", studies[1], database)
    postgres.sql("UPDATE scores SET value = value WHERE judgment % 2 = 0", database)  # Now the rows lie out of order.
    tables = []
    for study in studies:
        assert run("export", study, "--questionnaires=0").exit_code == 0
        texts = (path for path in (study / "report").rglob("*") if path.suffix in (".csv", ".tex", ".jsonl"))
        tables.append({path.relative_to(study): path.read_bytes() for path in texts})
    assert tables[0] == tables[1] and len(tables[0]) > 3
    assert not any(postgres.password.encode() in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())


def test_the_dashboard_follows_an_evaluation_an_import_and_an_exclusion(study, run):
    follower = StudyWatcher(study)
    assert follower.snapshot(follower.version(), None).run is None
    evaluate(study, "structure")
    assert follower.snapshot(version := follower.version(), None).run.name == "structure"
    assert follower.version() == version
    (votes := study / "votes.csv").write_text("rater,task,agent_a,agent_b,winner\ntest,hut,a,b,b\n")
    assert run("import", study, votes).exit_code == 0
    assert len(follower.snapshot(follower.version(), None).people.votes) == 1
    with open_store(open_study(study).store) as store:
        store.raters.exclude(store.raters.all()[0].name, "a test")
    assert follower.snapshot(follower.version(), None).people is None


def test_an_audit_finds_the_same_on_either_database(tmp_path, database, run):
    findings = []
    for name, url in (("file", None), ("server", database)):
        study = name_store(make_study(tmp_path / name, {"a": {"hut": house(9)}, "b": {"hut": house(11)}}), url)
        findings.append(json.loads(run("audit", study, "--judge=structure", "--json").stdout.replace(str(study), "")))
    assert findings[0] == findings[1] and findings[0]["judged"] > 0
