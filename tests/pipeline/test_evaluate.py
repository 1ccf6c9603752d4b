import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import blockjudge
from blockjudge import evaluate
from blockjudge.results import load_results
from tests.provider import KEYS, Provider, Refuse, always_first
from tests.studies import SMALL_PICTURES, Comparing, Counting, make_study, standing

COMMAND = Path(sys.executable).with_name("blockjudge")
TWO_AGENTS = {"a": {"barn": 8, "hut": 7}, "b": {"barn": 2, "hut": 3}}
DYING_JUDGE = """
import os, signal

class Judge:
    _answers = 0

    def score(self, task, exhibit):
        self._answers += 1
        if self._answers == int(os.environ["DIE_AT"]):
            os.kill(os.getpid(), signal.SIGKILL)
        return {"quality": exhibit.blocks}
"""


@pytest.fixture
def keys(monkeypatch):
    for name, key in KEYS.items():
        monkeypatch.setenv(name, key)


def test_the_demo_ranks_architect_above_box_above_random_and_a_rerun_judges_nothing(run, tmp_path):
    (tmp_path / "study.toml").write_text(SMALL_PICTURES)
    first, second = (json.loads(run("demo", tmp_path, "--judge", "structure", "--json").stdout) for _ in range(2))
    ranking = [(agent["agent"], agent["rank"], agent["procedural"]) for agent in first["agents"]]
    assert ranking == [("architect", 1, True), ("box", 2, True), ("random", 3, True)]
    assert [(each["judged"], each["reused"], each["failed"]) for each in (first, second)] == [(60, 0, 0), (0, 60, 0)]
    assert first["agents"] == second["agents"] and Path(first["report"]).is_file()


def test_without_the_model_evaluate_names_the_remedy_and_the_demo_goes_on(tmp_path):
    study = make_study(tmp_path / "study", TWO_AGENTS)
    demo = make_study(tmp_path, {}, tasks=["house"])
    offline = {"HF_HUB_OFFLINE": "1", "HF_HOME": str(tmp_path / "no-models"), "HOME": str(Path.home())}
    refused = subprocess.run([COMMAND, "evaluate", study], env=offline, capture_output=True, text=True)
    assert refused.returncode == 2 and "--judge structure" in refused.stderr
    done = subprocess.run([COMMAND, "demo", demo, "--json"], env=offline, capture_output=True, text=True)
    assert (done.returncode, json.loads(done.stdout)["judge"]) == (0, "structure")
    assert "goes on with the structure judge" in done.stderr


def test_the_demo_leaves_a_users_study_alone(run, tmp_path):
    result = run("demo", make_study(tmp_path, TWO_AGENTS))
    assert result.exit_code == 2 and not (tmp_path / "builds" / "architect").exists()


def test_a_new_agent_costs_only_its_own_builds_and_pairs(tmp_path):
    study = make_study(tmp_path, TWO_AGENTS)
    assert evaluate(study, Comparing()).judged == 4 + 2 * 2
    result = evaluate(make_study(tmp_path, {"c": {"barn": 5, "hut": 5}}), Comparing())
    assert (result.judged, result.reused) == (2 + 2 * 2 * 2, 8)


def test_identical_builds_tie_without_being_compared(tmp_path):
    result = evaluate(make_study(tmp_path, {"a": {"hut": 4}, "b": {"hut": 4}}), Comparing())
    assert (result.judged, [agent.rating for agent in result.agents]) == (1, pytest.approx([1000, 1000]))


def test_a_run_that_is_killed_resumes_to_the_same_result(tmp_path):
    (tmp_path / "dying.py").write_text(DYING_JUDGE)
    make_study(tmp_path / "whole", TWO_AGENTS)
    make_study(tmp_path / "killed", TWO_AGENTS)

    def evaluated(study, die_at):
        command = [COMMAND, "evaluate", study, "--judge", "dying:Judge", "--json"]
        environment = {"DIE_AT": die_at, "HOME": str(Path.home())}
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True)

    assert evaluated("killed", "3").returncode == -9
    whole, resumed = (json.loads(evaluated(study, "0").stdout) for study in ("whole", "killed"))
    assert (resumed["judged"], resumed["reused"], resumed["agents"]) == (2, 2, whole["agents"])


def test_a_study_can_be_moved(tmp_path):
    evaluate(make_study(tmp_path / "here", TWO_AGENTS), Counting())
    shutil.move(tmp_path / "here", tmp_path / "there")
    assert evaluate(tmp_path / "there", Counting).judged == 0


def test_a_corrupt_file_is_named_while_the_others_are_judged(run, tmp_path):
    study = make_study(tmp_path, TWO_AGENTS)
    (study / "builds/b/hut.json").rename(study / "builds/b/hut.schem").write_bytes(b"PK\x03\x04 a zip archive")
    result = run("evaluate", study, "--judge", "structure", "--json")
    assert result.exit_code == 1 and "hut.schem" in result.stderr
    assert [json.loads(result.stdout)[count] for count in ("judged", "failed")] == [3, 1]


@pytest.mark.parametrize("folder", ["missing", "."])
def test_a_folder_that_is_no_study_gets_the_expected_layout(run, tmp_path, folder):
    result = run("evaluate", tmp_path / folder)
    assert result.exit_code == 2 and "builds/<agent>/<task>.schem" in result.stderr
    assert not list(tmp_path.iterdir())


def test_a_single_agent_gets_its_scores_and_the_way_to_a_ranking(run, tmp_path):
    study = make_study(tmp_path, {"mine": {"house": 5}})
    alone = run("evaluate", study, "--judge", "structure", "--json")
    (line,) = json.loads(alone.stdout)["agents"]
    assert alone.exit_code == 0 and line["rating"] is None and line["scores"]["complexity"] is not None
    assert f"blockjudge build {study} --agent architect" in alone.stderr

    assert run("build", study, "--agent", "architect").exit_code == 0
    assert "architect (procedural)" in run("evaluate", study, "--judge", "structure").stdout.splitlines()[3]


def test_screenshots_alone_are_scored_on_all_but_functionality_by_the_default_judge(tmp_path):
    study = make_study(tmp_path, {"pictures": {}, "blocks": {"hut": 3}})
    Image.new("RGB", (320, 180), "brown").save(study / "builds/pictures/Hut.PNG")
    result = evaluate(study)
    scored = {name for name, score in standing(result, "pictures").scores.items() if score is not None}
    assert (result.judge, result.failed, scored) == ("local", 0, {"correctness", "complexity", "quality", "overall"})
    assert standing(result, "pictures").rating is not None


@pytest.mark.parametrize("provider", ["openai", "anthropic", "compatible"])
def test_a_hosted_judge_sees_every_labelled_view_in_both_orders(run, tmp_path, keys, provider):
    study = make_study(tmp_path, {"a": {"hut": 5}, "b": {"hut": 2}})
    (study / "study.toml").write_text('size = 48\n[criteria]\noriginality = "Is it unlike others?"\n')
    with Provider() as server:
        options = ("--judge", f"{provider}:some-model", "--base-url", server.url(provider), "--price", "1,2", "--json")
        quoted = json.loads(run("evaluate", study, *options, "--dry-run").stdout)
        assert (quoted["calls"], server.calls) == (4, [])
        result = json.loads(run("evaluate", study, *options).stdout)
    first, second = ([picture.tobytes() for picture in call.pictures] for call in server.calls if call.comparing)
    assert len(first) == 14 and first == second[7:] + second[:7]
    assert all("Floor plan" in call.text for call in server.calls)
    assert result["cost"] > 0 and result["first_wins"] == 1 and result["agents"][0]["scores"]["originality"] == 7


def test_a_wrong_key_stops_the_run_and_the_last_judge_stays_the_studys(run, tmp_path, keys):
    study = make_study(tmp_path, TWO_AGENTS)
    evaluate(study, Counting())
    with Provider(lambda call: Refuse(401, "Incorrect API key", "invalid_api_key")) as server:
        result = run("evaluate", study, "--judge", "openai:some-model", "--base-url", server.url("openai"), "--yes")
    assert result.exit_code == 2 and "OPENAI_API_KEY" in result.stderr
    assert json.loads(run("rank", study, "--json").stdout)["agents"][0]["agent"] == "a"


def test_the_address_in_a_studys_settings_never_gets_a_providers_key(tmp_path, keys, monkeypatch):
    with Provider() as meant, Provider() as other:
        monkeypatch.setenv("OPENAI_BASE_URL", meant.url("openai"))
        study = make_study(tmp_path, {"a": {"hut": 5}}, f'base_url = "{other.url("compatible")}"')
        blockjudge.approve(study)
        evaluate(study, ["openai:some-model", "compatible:another"], price=(1, 1))
    assert [call.provider for call in (*meant.calls, *other.calls)] == ["openai", "compatible"]


def test_max_pairs_limits_the_comparisons_and_a_higher_limit_adds_to_them(tmp_path):
    tasks = ["barn", "hut", "mill", "tower"]
    study = make_study(tmp_path, {f"agent{size}": dict.fromkeys(tasks, size) for size in range(1, 6)})
    first, again, more = (evaluate(study, Comparing(), max_pairs=most) for most in (12, 12, 15))
    assert [run.judged for run in (first, again, more)] == [20 + 2 * 12, 0, 2 * 3]
    assert all(agent.rating is not None and not agent.incomplete for agent in first.agents)
    assert again.agents == first.agents


def test_one_cap_and_one_consent_cover_all_rounds_of_max_pairs(tmp_path, keys):
    study = make_study(tmp_path, {f"agent{size}": {"barn": size, "hut": size} for size in range(1, 5)})
    asked = []
    with Provider(always_first) as server:
        options = {"base_url": server.url("compatible"), "max_pairs": 10, "price": (100, 100), "max_tokens": 200}
        capped = evaluate(study, "compatible:capped", max_cost=3, **options)
        agreed = evaluate(study, "compatible:agreed", confirm=lambda estimate: not asked.append(estimate), **options)
    assert capped.cost <= 3 and capped.failed and agreed.cost > 3
    assert [estimate.calls for estimate in asked] == [agreed.judged] == [8 + 2 * 10]


def test_rounds_of_max_pairs_ask_and_count_a_shared_pair_once(tmp_path):
    sizes = {"a": 1, "twin of a": 1, "b": 2, "twin of b": 2}
    study = make_study(tmp_path, {agent: {"barn": size, "hut": size} for agent, size in sizes.items()})
    with Provider(lambda call: "No idea." if call.comparing else always_first(call)) as server:
        failing = evaluate(study, "compatible:m", base_url=server.url("compatible"), max_pairs=7)
    assert (len(server.calls), failing.judged, failing.failed) == (8, 4, 4)
    fresh = evaluate(study, Comparing(), max_pairs=7)
    assert (fresh.judged, fresh.reused) == (8, 0)


def test_useless_replies_end_a_run_across_rounds_of_max_pairs(tmp_path):
    study = make_study(tmp_path, {f"agent{size}": {"barn": size, "hut": size} for size in range(1, 8)})
    with Provider(lambda call: "No idea." if call.comparing else always_first(call)) as server:
        evaluate(study, "compatible:m", base_url=server.url("compatible"), max_pairs=40, concurrency=1)
    assert sum(call.comparing for call in server.calls) == 20


def test_a_cap_remembers_dear_pictures_across_rounds_of_max_pairs(tmp_path):
    study = make_study(tmp_path, {f"agent{size}": {"barn": size} for size in range(1, 5)})
    with Provider() as server:
        server.picture_tokens = 100_000
        options = {"base_url": server.url("compatible"), "price": (1, 1), "max_tokens": 200}
        assert 0.4 < evaluate(study, "compatible:m", max_pairs=5, max_cost=0.55, **options).cost <= 0.55


def test_a_newcomer_that_max_pairs_leaves_no_pair_is_named(tmp_path, caplog):
    evaluate(make_study(tmp_path, TWO_AGENTS), Comparing(), max_pairs=2)
    assert "--max-pairs" not in caplog.text
    evaluate(make_study(tmp_path, {"new": {"barn": 5, "hut": 5}}), Comparing(), max_pairs=2)
    assert "--max-pairs 2 leaves no pair for new" in caplog.text


def test_forfeits_are_thinned_like_the_pairs_that_max_pairs_leaves_out(tmp_path):
    tasks = [f"task{number}" for number in range(20)]
    study = make_study(tmp_path, {"a": dict.fromkeys(tasks[:15], 5), "b": dict.fromkeys(tasks, 2)})
    assert evaluate(study, Comparing(), max_pairs=3).agents[0].agent == "a"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--judge", "structur"], "Did you mean structure?"),
        (["--judge", "opnai:model"], "Did you mean openai?"),
        (["--judge", "json:JSONDecoder"], "has no method score()"),
        (["--judge", "structure", "--repeats", "0"], "repeats cannot be 0"),
        (["--protocol", "paper"], "Name one with --judge"),
        (["--price", "3"], "give 2 numbers"),
    ],
)
def test_a_bad_option_is_refused_before_any_work(run, tmp_path, words, message):
    result = run("evaluate", make_study(tmp_path, TWO_AGENTS), *words)
    assert result.exit_code == 2 and message in result.stderr and not (tmp_path / ".blockjudge").exists()


def test_help_loads_nothing_heavy():
    code = "import sys, blockjudge.cli; print(sorted({'numpy', 'pandas', 'rich', 'sqlalchemy'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"


def test_max_pairs_goes_where_the_order_is_in_doubt(tmp_path):
    tasks = [f"task{number}" for number in range(16)]
    builds = {"far ahead": dict.fromkeys(tasks, 10), "far behind": dict.fromkeys(tasks, 1)}
    builds |= {f"close{turn}": {task: 4 + (place + turn) % 2 for place, task in enumerate(tasks)} for turn in (0, 1)}
    evaluate(make_study(tmp_path, builds), Comparing(), max_pairs=48)
    meetings = load_results(tmp_path).judge.votes.value_counts(["agent_a", "agent_b"])
    assert meetings.sum() == 48 and meetings["close0", "close1"] > 2 * meetings.get(("far ahead", "far behind"), 0)


def test_a_judge_that_gives_no_answer_does_not_replace_the_report(tmp_path):
    class Broken:
        def score(self, task, exhibit):
            raise RuntimeError("no reply")

    page = evaluate(make_study(tmp_path, TWO_AGENTS), Counting()).report.read_text()
    result = evaluate(tmp_path, Broken())
    assert (result.failed, result.report.read_text(), load_results(tmp_path).judge.name) == (4, page, "Counting")
