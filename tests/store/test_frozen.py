"""A study as the first format left it. If a test here fails, users' studies would lose judgments or change results:
add a migration, or keep the old digest. Never make the study again."""

import json
import shutil

import pytest

import blockjudge
from blockjudge import evaluate
from blockjudge.store import sqlite
from tests.provider import KEYS, Provider
from tests.store.freeze import JUDGE, results, stored
from tests.store.kit import FROZEN, frozen_study

MOVED = {"model": "version"} | {name: name for name in ("reply", "input_tokens", "output_tokens", "cost")}


def assert_holds(actual, expected):
    """A later version may add keys and columns, and differ in a number's last digits."""
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert_holds(actual[key], value)
    elif isinstance(expected, list):
        for pair in zip(actual, expected, strict=True):
            assert_holds(*pair)
    else:
        assert actual == (pytest.approx(expected, rel=1e-6) if isinstance(expected, float) else expected)


@pytest.fixture
def study(tmp_path, store_url, run):
    study = frozen_study(tmp_path)
    if store_url:
        assert run("move-store", study, store_url).exit_code == 0
    return study


def test_every_row_of_every_table_is_there(study):
    expected = json.loads((FROZEN / "tables.json").read_bytes())
    assert all(expected.values())
    # Format 2 keeps what was paid for in a table of its own.
    paid = [
        {new: row.pop(old) for old, new in MOVED.items()} for row in (*expected["judgments"], *expected["failures"])
    ]
    assert {row.pop("call") for row in expected["failures"]} == {None}
    assert_holds(stored(study), expected | {"calls": [call for call in paid if call["reply"] is not None]})


def test_the_leaderboards_and_the_agreement_are_the_same(study):
    assert_holds(results(study), json.loads((FROZEN / "results.json").read_bytes()))


def test_nothing_is_paid_for_or_imported_again(study, run, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEYS["OPENAI_API_KEY"])
    with Provider() as provider:
        evaluation = evaluate(study, JUDGE, base_url=provider.url("openai"), price=(1, 10), max_cost=10)
    assert (provider.calls, evaluation.judged, evaluation.failed) == ([], 0, 0)
    imported = json.loads(run("import", study, study / "votes.csv", "--json").stdout)
    assert (imported["added"], imported["known"]) == (0, 2)


def test_a_read_only_study_opens_without_being_changed(tmp_path, monkeypatch):
    study = frozen_study(tmp_path)
    file = study / ".blockjudge" / "store.sqlite"
    before = file.read_bytes()
    monkeypatch.setattr(sqlite, "_writable", lambda file: False)  # Permissions do not bind root.
    assert_holds(results(study), json.loads((FROZEN / "results.json").read_bytes()))
    with pytest.raises(blockjudge.BlockjudgeError, match="writable"):
        blockjudge.import_ratings(study, study / "votes.csv")
    assert file.read_bytes() == before


def test_the_agents_and_the_goal_agents_paid_replies_are_logged_and_not_bought_again(tmp_path, store_url, run):
    """Format 1 kept them in files. A script answered for the model."""
    frozen = FROZEN.with_name("format-1-agents") / "study"
    study = shutil.copytree(frozen, tmp_path / "study")
    if store_url:
        assert run("move-store", study, store_url).exit_code == 0
    logged = json.loads(run("logs", study, "--json").stdout)
    assert (len(logged), sum(call["cost"] for call in logged)) == (15, pytest.approx(0.065858))
    shutil.rmtree(study / "builds")
    table = study / "goals" / "seer.csv"
    table.write_bytes(b"".join(table.read_bytes().splitlines(keepends=True)[:2]))
    with Provider() as provider:
        model = {"model": "compatible:scripted", "base_url": provider.url("compatible")}
        blockjudge.build(study, "cot", **model)
        blockjudge.build(study, "diffusion-vlm", image_model="compatible:scripted-painter", **model)
        resumed = blockjudge.run_goals(study, name="seer", tasks=["stick", "shears"], seeds=1, **model)
    assert (resumed.played, resumed.reused, len(json.loads(run("logs", study, "--json").stdout))) == (1, 1, 15)
    assert table.read_bytes() == (frozen / "goals" / "seer.csv").read_bytes()
    for path in frozen.glob("builds/*/*"):
        assert blockjudge.read_build(study / path.relative_to(frozen)) == blockjudge.read_build(path)
    assert blockjudge.run_goals(study, tasks="stick", seeds=1).reused == 1
