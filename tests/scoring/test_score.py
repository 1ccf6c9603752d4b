import json
import math

import pytest

from blockjudge import BlockjudgeError, Task, compare, evaluate, render, score, write_build
from blockjudge.records import CRITERIA
from tests.provider import KEYS, Provider, always_first
from tests.sketch import DOOR, house, shell, sketch
from tests.studies import Comparing, Counting, make_study, row

HOUSE, SHED, HOME = sketch(*house()), sketch(*shell(), *DOOR), "A wooden house"
COLUMNS = [*CRITERIA, "overall"]


class Picky:
    def score(self, task, exhibit):
        return {"size": 10 / (exhibit.blocks - 1)}


@pytest.fixture
def provider(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEYS["OPENAI_API_KEY"])
    with Provider(always_first) as provider:
        yield provider


@pytest.mark.parametrize("judge", ["local", "structure"])
def test_a_build_scores_as_it_does_in_a_study(tmp_path, judge):
    study = make_study(tmp_path, {"good": {"house": HOUSE}, "plain": {"house": SHED}})
    stored = evaluate(study, judge).scores.pivot(index="agent", columns="criterion", values="score")
    alone = score([HOUSE, study / "builds/plain/house.json"], "Build a house", judge)
    assert list(alone) == COLUMNS
    assert alone.dropna(axis=1).to_dict("list") == stored.to_dict("list")
    assert compare(HOUSE, SHED, "Build a house", judge)["overall"] == 1


def test_one_build_or_instruction_serves_all_of_the_other():
    tasks = [HOME, Task("red", "A red house")]
    assert score(HOUSE, tasks, "structure").equals(score([HOUSE, HOUSE], tasks, "structure"))
    assert score(iter([HOUSE, SHED]), HOME, "structure").equals(score((HOUSE, SHED), [HOME, HOME], "structure"))
    assert list(score([], HOME)) == COLUMNS


@pytest.mark.parametrize(
    ("builds", "instructions", "message"),
    [
        ([HOUSE] * 3, [HOME] * 2, "3 builds and 2 instructions"),
        (HOUSE, " ", "no instruction"),
        (HOUSE, None, "no instruction"),
        (7, HOME, "not a int"),
        ("nowhere.schem", HOME, "nowhere.schem"),
    ],
)
def test_bad_input_is_named(builds, instructions, message):
    with pytest.raises(BlockjudgeError, match=message):
        score(builds, instructions, "structure")


def test_an_empty_build_forfeits_and_a_failure_is_no_score(caplog):
    table = score([row(0), row(1), row(3)], "A row", Picky())
    assert list(table) == ["size", "overall"]
    assert table["overall"].tolist() == pytest.approx([0, math.nan, 5], nan_ok=True)
    assert "row 1: ZeroDivisionError" in caplog.text
    with pytest.raises(BlockjudgeError, match="ZeroDivisionError"):
        score(row(1), "A row", Picky())


@pytest.mark.parametrize("judge", [Counting(), Comparing()])
@pytest.mark.parametrize(("a", "b", "outcome"), [(3, 2, 1), (2, 3, 0), (2, 2, 0.5), (0, 1, 0), (1, 0, 1), (0, 0, 0.5)])
def test_a_comparison_follows_the_rules_of_a_study(judge, a, b, outcome):
    assert compare(row(a), row(b), "A row", judge)["overall"] == outcome


def test_a_hosted_judge_sees_every_view_and_both_orders(provider):
    options = {"judge": "openai:some-model", "base_url": provider.url("openai"), "price": (1, 10)}
    assert score(row(2), "A row", **options).iloc[0].tolist() == [7] * 5
    assert compare(row(2), row(3), "A row", **options) == dict.fromkeys(COLUMNS, 0.5)
    assert [len(call.pictures) for call in provider.calls] == [7, 14, 14]


@pytest.mark.parametrize(("money", "message"), [({}, "consent"), ({"max_cost": 0.01}, "cap")])
def test_a_hosted_judge_is_not_paid_without_consent_or_past_the_cap(provider, money, message):
    with pytest.raises(BlockjudgeError, match=message):
        score(row(2), "A row", "openai:some-model", base_url=provider.url("openai"), price=(1e3, 1e4), **money)
    assert provider.calls == []


def test_a_folder_of_screenshots_is_one_build(tmp_path):
    for number, picture in enumerate(render(HOUSE, 256, 2)):
        picture.save(tmp_path / f"{number}.png")
    assert score(tmp_path, HOME).iloc[0].isna().tolist() == [False, False, False, True, False]


def test_the_command_gives_scores_and_reasons(tmp_path, run):
    write_build(HOUSE, tmp_path / "house.schem")
    words = "score", tmp_path / "house.schem", HOME, "--judge", "structure"
    result = json.loads(run(*words, "--json").stdout)
    assert result["scores"] == score(HOUSE, HOME, "structure").iloc[0].to_dict()
    assert result["reasons"]["functionality"] in " ".join(run(*words).stdout.split())
    assert run("score", tmp_path / "none.schem", HOME).exit_code == 2
