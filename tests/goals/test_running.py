import json
import subprocess
import sys
import textwrap
import time
from functools import partial

import pandas as pd
import pytest
from PIL import Image

import blockjudge
from blockjudge import workers
from blockjudge.goals.agent.memory import BUILT_IN
from blockjudge.goals.episode import episode_seed
from blockjudge.goals.tasks import TASKS
from blockjudge.goals.world import actions
from tests.browser import BLOCKJUDGE, PATIENCE
from tests.llm.wire import Refuse, Say
from tests.provider import KEYS, PROVIDERS, QUICK, Provider

OWN = """
    import pathlib, random, time
    from blockjudge.goals.world import actions

    class Dawdler:
        waits = 0

        def act(self, goal, observation):
            while goal == "bowl" and pathlib.Path("hold").exists():
                time.sleep(0.05)
            if goal == "bowl" and pathlib.Path("break").exists():
                raise RuntimeError("out of memory")
            self.waits += 1
            if goal == "stick" and pathlib.Path("hold").exists() and self.waits == 1:
                time.sleep(1.1)  # The table is saved once a second.
            return actions.WAIT if self.waits < 3 or random.random() < 0.9 else None

    dawdler = Dawdler()
"""


def table(study, name="reference"):
    return pd.read_csv(study / "goals" / f"{name}.csv", dtype=str, keep_default_na=False)


@pytest.fixture
def threads(monkeypatch):
    """Plays on so many threads, since a process costs more to start than these episodes do to play."""
    monkeypatch.setattr("blockjudge.goals.run.open_workers", lambda *_, **__: workers.open_workers())
    return lambda count: monkeypatch.setattr(workers, "cores", lambda: count)


def test_a_run_is_labelled_carries_on_refuses_other_settings_and_can_be_watched(run, tmp_path, threads):
    threads(1)
    memory = BUILT_IN.read_bytes()
    first = json.loads(run("goals", "run", tmp_path, "--tasks", "stick,furnace", "--seeds", 1, "--json").stdout)
    assert (first["played"], first["agents"][0]["played_in"], first["agents"][0]["groups"]["stone"]["sr"]) == (
        2,
        "embedded",
        100,
    )
    more = blockjudge.run_goals(tmp_path, tasks="stick,furnace", seeds=2)
    assert (more.played, more.reused) == (2, 2)
    rows = table(tmp_path)
    assert rows["seed"].nunique() == 4 and set(rows["played_in"]) == {"embedded"}
    assert (rows["seconds"].astype(float) == rows["steps"].astype(int) / 20).all()
    assert BUILT_IN.read_bytes() == memory

    for option, cause in (
        ("--no-graph", "graph=off"),
        ("--no-reflection", "reflection=off"),
        ("--memory=empty", "memory="),
    ):
        mixed = run("goals", "run", tmp_path, option, "--as", "reference")
        assert mixed.exit_code == 2 and cause in mixed.stderr
    assert table(tmp_path).equals(rows)

    watched = run("goals", "watch", tmp_path, "Craft a furnace", "--frames", 5, "--size", 64)
    assert Image.open(watched.stdout.strip()).n_frames == 5
    assert "no such episode of bowl" in run("goals", "watch", tmp_path, "bowl").stderr


def test_episodes_played_at_once_in_one_process_do_not_disturb_each_other(tmp_path, threads):
    def written(count):
        threads(count)
        return blockjudge.run_goals(
            tmp_path / str(count), tasks=["bowl", "torch", "shears"], seeds=2
        ).table.read_bytes()

    assert written(1) == written(3)


def test_your_own_agent_is_played_even_if_it_is_an_empty_container_and_sees_only_ahead(tmp_path, threads):
    class Replay(list):
        def reset(self, seed, look):
            look((0, 1, 3))

        def act(self, goal, observation):
            return None

    threads(1)
    (problem,) = blockjudge.run_goals(tmp_path, Replay(), tasks="stick", seeds=1).problems
    assert "TypeError" in problem and "takes 0 positional arguments" in problem


def test_your_own_agent_survives_a_kill_and_a_crash_with_the_same_episodes(run, tmp_path, monkeypatch, threads):
    threads(1)  # But for the command that is killed, which has its processes.
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "dawdling.py").write_text(textwrap.dedent(OWN))

    def command(study):
        return ["goals", "run", study, "--agent", "dawdling:dawdler", "--tasks", "stick,bowl", "--seeds", "2"]

    def finish(study):
        return run(*command(study))

    (tmp_path / "hold").touch()
    with subprocess.Popen([*BLOCKJUDGE, *command("killed")]) as process:
        deadline = time.monotonic() + 2 * PATIENCE
        path = tmp_path / "killed/goals/dawdler.csv"
        while time.monotonic() < deadline and not (path.exists() and "gave up" in path.read_text()):
            time.sleep(0.1)
        process.kill()
    scored = blockjudge.report_goals(path)
    assert "episodes still to play" in scored.notes[0] and scored.rows[0].cells["wood"].tasks == 1

    (tmp_path / "hold").rename(tmp_path / "break")
    crashed = finish("killed")
    assert crashed.exit_code == 1 and "RuntimeError: out of memory (dawdling.py, line" in crashed.stderr
    assert list(table(tmp_path / "killed", "dawdler")["success"]) == ["false", "false", "pending", "pending"]

    (tmp_path / "break").unlink()
    assert "2 played, 2 there already" in finish("killed").stderr
    assert finish("whole").exit_code == 0
    assert path.read_bytes() == (tmp_path / "whole/goals/dawdler.csv").read_bytes()


@pytest.mark.parametrize(
    ("fault", "cause"), [(partial(sys.exit, 0), "SystemExit: 0"), (partial(actions.craft, "oak_planks"), "planks?")]
)
def test_an_agents_fault_is_traced_to_its_own_file_even_if_it_exits(tmp_path, threads, fault, cause):
    class Faulty:
        def act(self, goal, observation):
            return fault()

    threads(1)
    (problem,) = blockjudge.run_goals(tmp_path, Faulty(), tasks="stick", seeds=1).problems
    assert f"{cause} (test_running.py, line" in problem


def test_a_slow_episode_that_quick_ones_overtook_stays_owed_through_a_smaller_run(tmp_path, threads):
    threads(1)
    path = blockjudge.run_goals(tmp_path, tasks="stick,furnace", seeds=3).table
    stopped = table(tmp_path)
    stopped.loc[[0, 2, 3, 4, 5], ["success", "steps", "seconds"]] = "pending", "", ""
    stopped.to_csv(path, index=False)
    blockjudge.run_goals(tmp_path, tasks="bowl", seeds=1)
    assert table(tmp_path)[["task", "success"]].to_numpy().tolist() == [
        ["stick", "pending"],
        ["stick", "true"],
        ["bowl", "true"],
    ]


def test_a_pending_episode_is_no_failure_and_leaves_its_group_incomplete():
    rows = [("a", item, "true", 9) for item in TASKS] + [
        ("a", "hopper", "pending", None),
        ("b", "bowl", "pending", None),
    ]
    (row,) = blockjudge.report_goals(pd.DataFrame(rows, columns=["agent", "task", "success", "steps"])).rows
    assert [group for group, cell in row.cells.items() if not cell.complete] == ["iron", "overall"]
    assert row.cells["iron"].rate.value == 100


def test_a_table_from_elsewhere_is_not_overwritten(run, tmp_path):
    (tmp_path / "goals").mkdir()
    (tmp_path / "goals/reference.csv").write_text("agent,task,success,steps\nreference,stick,1,9\n")
    assert "was not written by `goals run`" in run("goals", "run", tmp_path).stderr
    assert "cannot be the name" in run("goals", "run", tmp_path, "--as", "../x").stderr


def obedient(call):
    """Plans what the memory holds, and never interrupts."""
    if '"verdict"' in call.system:
        return '{"reason": "Scripted.", "verdict": "continue"}'
    steps = [line for line in call.text.splitlines() if line.startswith("{")]
    return f'Here it is:\n```json\n{{"reason": "Scripted.", "subgoals": [{",".join(steps)}]}}\n```'


@pytest.fixture
def provider(monkeypatch):
    for variable, key in KEYS.items():
        monkeypatch.setenv(variable, key)
    with Provider(obedient) as provider:
        yield provider


def with_model(provider, study, tasks="stick", api="compatible", **options):
    options = {"seeds": 1, "price": (1, 10), "retry_policy": QUICK} | options
    return blockjudge.run_goals(
        study, name="m", tasks=tasks, model=f"{api}:seer", base_url=provider.url(api), **options
    )


@pytest.mark.parametrize("api", PROVIDERS)
def test_a_model_plans_from_the_view_and_the_subgraph_and_reflects_on_similar_cases(provider, tmp_path, api):
    done = with_model(provider, tmp_path, "shears", api)
    assert list(table(tmp_path, "m")["success"]) == ["true"] and done.cost > 0
    planning, reflecting = provider.calls[0], next(call for call in provider.calls if '"verdict"' in call.system)
    assert "Goal: shears" in planning.text and '"item":"iron_ore"' in planning.text
    assert reflecting.text.count(" ticks and ") >= 2
    assert planning.pictures[0].tobytes() != reflecting.pictures[0].tobytes()


def test_a_bad_plan_is_sent_back_and_then_is_the_agents_failure(provider, tmp_path):
    provider.decide = lambda call: '{"subgoals": [{"verb": "mine", "item": "logs", "count": 1}]}'
    assert not with_model(provider, tmp_path).problems
    assert len(provider.calls) == 3 and "Did you mean log?" in json.dumps(provider.calls[1].body)
    assert table(tmp_path, "m")[["success", "ending"]].to_numpy().tolist() == [["false", "gave up"]]


@pytest.mark.parametrize("trouble", [Refuse(503), Say("{", ending="length")], ids=["outage", "cut off"])
def test_a_missing_reply_is_no_failure_and_nothing_is_paid_for_twice(provider, tmp_path, trouble):
    provider.decide = lambda call: trouble if '"verdict"' in call.system else obedient(call)
    done = with_model(provider, tmp_path, "shears")
    assert done.pending == 1 and f"shears.{episode_seed(TASKS['shears'], 0)} could not be played" in done.problems[0]
    assert list(table(tmp_path, "m")["success"]) == ["pending"]
    provider.decide, provider.calls = obedient, []
    assert with_model(provider, tmp_path, "shears").played == 1
    assert '"verdict"' in provider.calls[0].system


def test_a_costly_run_needs_consent_and_a_cap_is_kept(provider, tmp_path):
    estimate = with_model(provider, tmp_path, (), dry_run=True).estimate
    assert estimate.price > 1 and not any(tmp_path.iterdir())
    with pytest.raises(blockjudge.BlockjudgeError, match="needs your consent"):
        with_model(provider, tmp_path, ())
    assert not provider.calls and not (tmp_path / "goals").exists()
    done = with_model(provider, tmp_path, "wood", max_cost=0.02, max_tokens=500, concurrency=2)
    assert 0 < done.cost <= 0.02 and done.played and done.pending
    assert "false" not in set(table(tmp_path, "m")["success"])


def test_a_wrong_key_stops_the_run_with_the_remedy(provider, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "dummy-wrong")
    with pytest.raises(blockjudge.BlockjudgeError, match="OPENAI_API_KEY"):
        with_model(provider, tmp_path, api="openai")
