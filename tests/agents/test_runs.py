"""Money, outages and stopped runs: nothing is paid twice, and nothing but the agent's own failure is a forfeit."""

import json
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import blockjudge
from blockjudge import BlockjudgeError
from blockjudge.agents import coders
from blockjudge.llm.faults import RetryPolicy
from tests.agents.kit import TASKS, column, designing, obliging, task_of
from tests.provider import DROP, Refuse, Say
from tests.studies import Counting, row, standing

WAIT = 120  # Seconds, after which a test that would hang fails.
# A test run in the background inherits a SIGINT that is ignored.
COMMAND = "from signal import *; signal(SIGINT, default_int_handler); from blockjudge.cli import main; main()"


def evaluated(site, agent):
    blockjudge.build(site.study, "box")
    evaluation = blockjudge.evaluate(site.study, Counting())
    return standing(evaluation, agent), "\n".join(evaluation.problems)


@pytest.mark.parametrize(
    "trouble",
    [
        Refuse(503),
        Refuse(429),
        Refuse(400, "The context is too long."),
        DROP,
        Say("", "length"),
        Say("<think>The walls could be", "length"),
        Say("Here", "filter"),
    ],
    ids=["outage", "rate limit", "rejection", "dropped", "no room to answer", "still thinking", "filter"],
)
def test_a_providers_failure_is_owed_and_tried_again(site, trouble):
    site.provider.decide = lambda call: trouble if task_of(call) == "mill" and not designing(call) else obliging(call)
    built = site.build("cot", concurrency=1)
    assert list(built.pending) == list(site.pending("cot")) == [("mill", 1)] and not built.forfeits
    site.provider.decide, site.provider.calls = obliging, []
    assert site.build("cot").kept == 2 and len(site.provider.calls) == 1  # The design was kept.
    assert not site.pending("cot") and len(site.blocks("cot")) == 3


def test_what_was_not_attempted_is_left_out_of_the_ratings_until_it_is_built(site):
    site.provider.decide = lambda call: Refuse(400) if task_of(call) == "mill" else obliging(call)
    site.build("cot")
    line, problems = evaluated(site, "cot")
    assert (line.forfeits, line.incomplete, line.built) == (0, True, 2) and "cot/mill. Not attempted" in problems
    site.provider.decide = obliging
    site.build("cot")
    line, problems = evaluated(site, "cot")
    assert (line.incomplete, line.built, problems) == (False, 3, "")


def test_one_cause_is_one_line_that_names_its_tasks(site, run):
    pictures = site.only(*TASKS, "shed").pictures(barn_png="red", shed_png="red")
    site.provider.decide = lambda call: Refuse(400, "No.")
    result = run(*site.words("diffusion-vlm"), "--pictures", pictures, "--samples", 2)
    named = [line.split(": ")[1] for line in result.stderr.splitlines() if line.startswith("Failed")]
    assert named == [
        "diffusion-vlm did not attempt barn, shed, barn.2, shed.2",
        "diffusion-vlm did not attempt hut, mill, hut.2, mill.2",
    ]


def test_a_sample_on_which_an_agent_raises_is_a_forfeit_though_another_was_built(site):
    class Brittle:
        def build(self, task, seed):
            if seed:
                raise ValueError("out of ideas")
            return row(9)

    blockjudge.build(site.only("hut").study, Brittle(), samples=2)
    line, _ = evaluated(site, "Brittle")
    assert (line.forfeits, line.scores["quality"]) == (1, 4.5)


def test_a_task_that_was_added_after_an_agents_run_is_no_forfeit(site):
    site.only("barn").build()
    line, problems = evaluated(site.only("barn", "hut", "mill"), "vanilla")
    assert (line.forfeits, line.incomplete) == (0, True) and "vanilla/hut, vanilla/mill. Not attempted" in problems


def test_a_failure_of_the_sandbox_is_not_the_agents(site, monkeypatch):
    site.only("barn").build()
    with monkeypatch.context() as broken:
        broken.setattr(coders, "run_program", lambda *_: 1 / 0)
        assert not site.only("barn", "hut").build().forfeits and list(site.pending()) == [("hut", 1)]
    assert len(site.build().written) == 1 and len(site.provider.calls) == 2


@pytest.mark.skipif(sys.platform == "win32", reason="it sends POSIX signals")
@pytest.mark.parametrize("stop", ["SIGKILL", "SIGINT"])
def test_a_stopped_run_leaves_no_forfeits_and_repeats_only_the_call_in_flight(site, stop):
    reached, release = threading.Event(), threading.Event()

    def stall(call):
        if task_of(call) == "hut" and not designing(call):
            reached.set()
            release.wait(WAIT)
        return obliging(call)

    site.provider.decide = stall
    words = [*map(str, site.words("cot")), "--concurrency", "1"]
    with subprocess.Popen([sys.executable, "-c", COMMAND, *words]) as process:
        try:
            assert reached.wait(WAIT)
            process.send_signal(getattr(signal, stop))
            process.wait(WAIT / 2)
        finally:
            process.kill()
            release.set()
    line, problems = evaluated(site, "cot")
    assert (line.built, line.forfeits, line.incomplete) == (1, 0, True)
    assert "cot/hut, cot/mill. Not attempted: the run has not finished" in problems
    site.provider.calls = []
    site.build("cot")
    assert sorted(map(task_of, site.provider.calls)) == ["hut", "mill", "mill"] and len(site.blocks("cot")) == 3


def test_two_runs_at_once_pay_once(site):
    with ThreadPoolExecutor(2) as pool:
        runs = [pool.submit(site.build) for _ in range(2)]
    assert sorted(len(run.result().written) for run in runs) == [0, 3] and len(site.provider.calls) == 3


def test_tasks_wait_for_the_model_together(site):
    together = threading.Barrier(3)

    def meet(call):
        if len(site.provider.calls) > 1:  # The first call goes alone.
            together.wait(WAIT)
        return column(1)

    site.only(*TASKS, "shed").provider.decide = meet
    assert (
        len(site.build(retry_policy=RetryPolicy()).written) == 4
    )  # By a short timeout, the first reply may seem slow.


def test_a_wrong_key_stops_at_once(site, run, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "dummy-but-wrong")
    result = run(*site.words(api="openai"), "--yes")
    assert result.exit_code == 2 and "OPENAI_API_KEY" in result.stderr and not site.blocks()


def test_credit_that_runs_out_keeps_what_was_built(site, run):
    site.provider.decide = lambda call: column(1) if task_of(call) == "barn" else Refuse(429, "", "insufficient_quota")
    result = run(*site.words(), "--concurrency", 1)
    assert result.exit_code == 1 and "1 built, 0 there already, 2 not attempted" in result.stdout
    assert len(site.provider.calls) == 2 and all("out of credit" in cause for cause in site.pending().values())


def test_the_cap_is_never_passed_and_a_higher_one_carries_on(site):
    site.provider.decide = lambda call: Say(obliging(call), output_tokens=call.max_tokens)
    capped = site.build("cot", samples=2, max_cost=0.6, max_tokens=10_000)
    assert 0.4 < capped.cost <= 0.6 and not capped.forfeits
    assert capped.pending and all("--max-cost" in cause for cause in capped.pending.values())
    site.build("cot", samples=2, max_cost=5, max_tokens=10_000)
    assert len(site.provider.calls) == 12 and len(site.blocks("cot")) == 6


def test_a_dry_run_needs_no_key_writes_nothing_and_counts_what_is_left(site, run, monkeypatch):
    words = [*site.words("reflect", "openai"), "--price", "1,10", "--dry-run", "--json"]
    with monkeypatch.context() as keyless:
        keyless.delenv("OPENAI_API_KEY")
        estimate = json.loads(run(*words).stdout)
    assert estimate["calls"] == 12 and estimate["price"] > 0 and not (site.study / ".blockjudge").exists()
    site.provider.decide = lambda call: obliging(call) if designing(call) else Refuse(400)
    site.build("reflect", "openai")
    assert json.loads(run(*words).stdout)["calls"] == 9


def test_a_costly_run_needs_consent(site):
    with pytest.raises(BlockjudgeError, match="consent"):
        site.build(price=(100, 1000))
    with pytest.raises(BlockjudgeError, match="declined"):
        site.build(price=(100, 1000), confirm=lambda estimate: False)
    with pytest.raises(BlockjudgeError, match="--price"):
        site.build(price=None, max_cost=1)
    assert not site.provider.calls
    assert site.build(price=(100, 1000), confirm=lambda estimate: estimate.calls == 3).written


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"model": "compatible:another"}, "made with compatible:some-model, not compatible:another"),
        ({"realise": lambda build: build}, "made without --server"),
        ({"repairs": 1}, "version or setting"),
        ({"agent": "cot", "name": "vanilla"}, "cot did not make"),
    ],
)
def test_a_folder_is_never_filled_up_by_another_model_or_setting(site, change, message):
    site.only("barn").build()
    with pytest.raises(BlockjudgeError, match=f"{message}.*--as"):
        site.only(*TASKS).build(**change)
    assert len(site.provider.calls) == 1


def test_a_folder_is_never_filled_up_with_other_prompts(site, monkeypatch):
    site.only("barn").build()
    monkeypatch.setattr(coders, "version_of_prompts", lambda *names: "edited")
    with pytest.raises(BlockjudgeError, match="--as"):
        site.only(*TASKS).build()


def test_kept_replies_serve_neither_another_model_nor_a_reworded_task(site):
    site.only("hut")
    for model, instruction in [("one", "hut"), ("two", "hut"), ("two", "shack"), ("one", "hut")]:
        (site.study / "tasks.csv").write_text(f"id,instruction\nhut,Build a {instruction}\n")
        site.build(model=f"compatible:{model}").written[0].unlink()
    assert len(site.provider.calls) == 3


def test_what_is_realised_is_saved_and_a_failure_there_loses_no_call(site, run):
    threads = set()

    def unreachable(build):
        raise BlockjudgeError("The server has gone.")

    def realise(build):
        threads.add(threading.current_thread())
        return row(build.blocks - 1)

    assert set(site.build(realise=unreachable).pending.values()) == {"The server has gone."}
    site.build(realise=realise)
    assert set(site.blocks().values()) == {2} and len(site.provider.calls) == 3
    assert threads == {threading.current_thread()}
    with pytest.raises(BlockjudgeError, match=r"in a live world.*--as"):
        site.build(samples=2)
    dry = run(*site.words(), "--samples", 2, "--dry-run", "--json", "--server", "127.0.0.1:1")
    assert json.loads(dry.stdout)["calls"] == 3


def test_a_transcript_is_not_shown_for_a_file_that_has_replaced_its_build(site):
    site.only("hut").build()
    assert site.transcript("vanilla", "hut")
    blockjudge.write_build(row(9), site.study / "builds/vanilla/hut.schem")
    assert site.transcript("vanilla", "hut") is None


def test_a_sample_is_never_written_under_another_tasks_name(site):
    with pytest.raises(BlockjudgeError, match=r"would pass for the task hut\.2"):
        blockjudge.build(site.only("hut", "hut.2").study, "box", samples=2)
