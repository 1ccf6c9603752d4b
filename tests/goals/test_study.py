"""The goal table in a study's export and dashboard."""

import json

import pandas as pd
from playwright.sync_api import expect

import blockjudge
from tests.browser import Server, browser, open_page  # noqa: F401
from tests.goals.kit import episodes
from tests.studies import Counting, make_study

ODD_NAME = "<b>a_1</b> ![x](y)"


def add(study, name, table):
    (study / "goals").mkdir(parents=True, exist_ok=True)
    table.to_csv(study / "goals" / f"{name}.csv", index=False)


def test_a_study_without_builds_exports_a_table_for_each_world_and_the_published_rows(run, tmp_path):
    add(tmp_path, "real", pd.concat([episodes(ODD_NAME, lambda _, seed: seed < 1), episodes("b", lambda *_: False)]))
    add(tmp_path, "ours", episodes("c", lambda *_: True).assign(played_in="embedded"))
    assert run("export", tmp_path).exit_code == 0
    paper = tmp_path / "report" / "paper"
    game, ours, published = (
        (paper / f"tables/goals-{name}.tex").read_text() for name in ("game", "embedded", "published")
    )
    assert r"a\_1" in game and r"Overall & SR & 25.00 & 0.00" in game and r"$\infty$" in game
    assert "not comparable" in ours and "22.26" in published and "22.26" not in game + ours
    assert "tables/goals-game-tests.tex" in (paper / "paper.tex").read_text()
    again = run("goals", "report", paper / "data/goal-episodes.csv", "--json")
    assert json.loads(again.stdout) == json.loads(run("goals", "report", tmp_path, "--json").stdout)


def test_new_episodes_move_the_export_away_and_a_rerun_does_not(run, tmp_path):
    words = "goals", "run", tmp_path, "--tasks", "stick", "--seeds"
    run(*words, 1)
    paper = blockjudge.export(tmp_path).folder
    assert run(*words, 1).exit_code == 0 and paper.exists()
    assert "out of date" in run(*words, 2).stderr and not paper.exists()


def test_the_table_of_differences_explains_its_mark(tmp_path):
    add(tmp_path, "real", pd.concat([episodes(name, lambda *_: True, items=["stick"]) for name in "ab"]))
    blockjudge.export(tmp_path)
    tests = (tmp_path / "report/paper/tables/goals-game-tests.tex").read_text()
    assert "Wood{*}" in tests and "{*}Incomplete" in tests


def test_a_study_with_builds_exports_both_tracks(tmp_path):
    study = make_study(tmp_path / "study", {"big": {"hut": 9, "barn": 8}, "small": {"hut": 2, "barn": 1}})
    blockjudge.evaluate(study, judge=Counting())
    add(study, "real", episodes("a", lambda *_: True))
    names = {path.name for path in blockjudge.export(study, questionnaires=0).files}
    assert {"judge-leaderboard.tex", "goals-game.tex", "goals-published.csv"} <= names


def test_the_dashboard_of_a_study_without_builds_follows_its_episodes(open_page, tmp_path):  # noqa: F811
    (tmp_path / "goals").mkdir()
    with Server("dashboard", tmp_path) as server:
        page = open_page(server.url)
        expect(page.get_by_text("no goal episodes yet")).to_be_visible()
        expect(page.get_by_text("22.26")).to_be_visible()
        add(tmp_path, "ours", episodes(ODD_NAME, lambda _, seed: seed < 3).assign(played_in="embedded"))
        expect(page.get_by_role("columnheader", name=ODD_NAME)).to_be_visible()
        expect(page.get_by_role("heading", name="embedded world, not comparable")).to_be_visible()
        expect(page.get_by_text("75.00")).to_have_count(8)
        (tmp_path / "goals" / "bad.csv").write_text("agent,task,success,steps\na,stick,maybe,1\n")
        expect(page.get_by_text("row 2: success is 'maybe'")).to_be_visible()
        assert "Traceback" not in server.output
