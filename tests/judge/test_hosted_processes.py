"""Real processes, killed and run side by side. Run as a script, this file is such a process."""

import os
import signal
import subprocess
import sys
import threading
from contextlib import ExitStack
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest

from blockjudge.judge.hosted import HostedJudge
from blockjudge.judge.run import run_judges
from blockjudge.store import open_store
from tests.judge.hosted_kit import SPENDING, singles
from tests.provider import scores

QUESTIONS, IN_FLIGHT, PATIENCE = 30, 4, 120


@pytest.fixture
def start(bench):
    singles(bench.folder, QUESTIONS)
    with ExitStack() as processes:

        def start(name, *flags):
            command = [sys.executable, __file__, bench.folder, name, bench.provider.url(name), *flags]
            environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[2])}
            process = processes.enter_context(subprocess.Popen(command, env=environment, stderr=subprocess.PIPE))
            processes.callback(process.kill)
            return process

        yield start


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize(("name", "death"), [("openai", "SIGKILL"), ("anthropic", "SIGKILL"), ("compatible", "SIGINT")])
def test_after_a_kill_only_the_calls_in_flight_are_repeated(bench, start, name, death):
    number, stuck, released = count(), threading.Semaphore(0), threading.Event()

    def decide(call):
        if next(number) >= 11:
            stuck.release()
            released.wait(PATIENCE)
        return scores(call)

    bench.provider.decide = decide
    process = start(name)
    assert all(stuck.acquire(timeout=PATIENCE) for _ in range(IN_FLIGHT))
    process.send_signal(getattr(signal, death))
    process.wait(PATIENCE / 2)  # It does not wait for the calls that hang.
    released.set()
    assert (b"Stopped with 11 judged, for $" in process.stderr.read()) == (death == "SIGINT")

    asked = bench.ask(name, QUESTIONS)
    assert (asked.reused, asked.judged) == (11, QUESTIONS - 11)
    assert len(bench.provider.calls) == QUESTIONS + IN_FLIGHT


@pytest.mark.parametrize("name", ["openai", "anthropic"])
def test_a_kill_between_submitting_a_batch_and_noting_its_id_submits_nothing_twice(bench, start, name):
    def kill_on_submission(method, path):
        if method == "POST" and path.endswith("/batches"):
            process.kill()
            process.wait()

    bench.provider.after = kill_on_submission
    process = start(name, "batch")
    process.wait(PATIENCE)
    assert [batch.remote_id for batch in bench.store.batches(bench.judge(name).annotator.method)] == [None]

    assert bench.ask(name, QUESTIONS, batch=True).judged == QUESTIONS - 1
    assert (bench.provider.submitted, len(bench.provider.calls)) == (1, QUESTIONS)


def test_a_second_process_waits_says_so_and_pays_for_nothing(bench, start):
    second, said = [], []

    def decide(call):
        if not second:  # The first call goes alone, and is held until the other process has met the lock.
            second.append(start("compatible"))
            said.append(second[0].stderr.readline())
        return scores(call)

    bench.provider.decide = decide
    retry_policy = replace(SPENDING.retry_policy, timeout=PATIENCE)
    assert bench.ask("compatible", QUESTIONS, retry_policy=retry_policy).judged == QUESTIONS
    assert second[0].wait(PATIENCE) == 0
    assert b"Another run is asking" in said[0]
    assert len(bench.provider.calls) == QUESTIONS


if __name__ == "__main__":
    folder, name, url, *flags = sys.argv[1:]
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell's background jobs start deaf to it.
    with open_store(Path(folder) / "store.db") as store:
        work = [(HostedJudge(f"{name}:some-model", base_url=url), singles(Path(folder), QUESTIONS))]
        sys.exit(
            bool(run_judges(work, store, replace(SPENDING, concurrency=IN_FLIGHT, batch="batch" in flags)).failures)
        )
