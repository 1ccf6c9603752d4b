"""Threads, processes and a real Dask cluster on loopback."""

import json
import logging
import os
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psutil
import pytest
from distributed import Client

from blockjudge import BlockjudgeError, Build, evaluate, run_goals, workers
from blockjudge.results import load_entries, load_results, open_render_cache
from blockjudge.study import open_study
from blockjudge.workers import open_workers
from tests.browser import PATIENCE, free_port
from tests.studies import Counting, make_study

DASK = (sys.executable, "-m", "dask")
PROGRAM = "box(0, 0, 0, 3, 1 + Math.floor(rng() * 4), 3, 'bricks'); throw new Error('enough')"


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class Cluster:
    def __init__(self, folder):
        self._folder, self.processes, port = folder, [], free_port()
        self.address = f"tcp://127.0.0.1:{port}"
        self.scheduler = self._start("scheduler", "--port", port)

    def add_worker(self):
        return self._start("worker", self.address, "--nthreads", 1, "--no-nanny")

    def _start(self, *words):
        command = [*DASK, *map(str, words), "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
        one_thread = os.environ | {"OMP_NUM_THREADS": "1"}
        self.processes.append(subprocess.Popen(command, cwd=self._folder, env=one_thread, stderr=subprocess.DEVNULL))
        return self.processes[-1]


@contextmanager
def started(folder, size):
    cluster = Cluster(folder)
    try:
        cluster.workers = [cluster.add_worker() for _ in range(size)]
        with Client(cluster.address, timeout=PATIENCE, set_as_default=False) as client:
            client.wait_for_workers(size, timeout=PATIENCE)
        yield cluster
    finally:
        for process in cluster.processes:
            process.kill()
            process.wait()


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with started(tmp_path_factory.mktemp("cluster"), 1) as running:
        yield running


@pytest.fixture(params=["threads", "processes", "cluster"])
def pool(request):
    address = request.getfixturevalue("cluster").address if request.param == "cluster" else None
    with open_workers(address, processes=request.param == "processes") as opened:
        yield opened


def test_each_item_comes_back_with_its_result_and_an_error_as_it_was_raised(pool):
    assert dict(pool.map(lambda number: number**2, range(30))) == {number: number**2 for number in range(30)}
    with pytest.raises(ZeroDivisionError):
        list(pool.map(lambda number: 1 / number, [1, 0]))


def test_only_a_few_items_are_handed_out_at_once():
    numbers = count()
    with open_workers() as pool:
        next(pool.map(abs, numbers))
    assert next(numbers) == pool.width


def test_a_warning_from_other_processes_is_shown_here_once(caplog):
    with open_workers(processes=True) as pool:
        list(pool.map(lambda _: logging.getLogger("blockjudge.capture").warning("an odd block"), range(5)))
    assert caplog.messages == ["an odd block"]


def test_what_other_processes_print_stays_out_of_the_results(capfd):
    with open_workers(processes=True) as pool:
        list(pool.map(lambda word: print(word, flush=True), ["thinking"]))
    assert capfd.readouterr() == ("", "thinking\n")


def test_a_process_that_dies_is_explained():
    with pytest.raises(BlockjudgeError, match="workers were lost"), open_workers(processes=True) as pool:
        list(pool.map(os._exit, [1]))


def test_a_killed_command_leaves_no_process_behind():
    code = """if True:
        import time
        from blockjudge.workers import open_workers
        with open_workers(processes=True) as pool:
            for _ in pool.map(time.sleep, [0.05] * 2000):
                print(flush=True)
    """
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as command:
        command.stdout.readline()
        children = psutil.Process(command.pid).children()
        command.kill()
    assert children
    until(lambda: not any(child.is_running() and child.status() != psutil.STATUS_ZOMBIE for child in children))


def test_no_scheduler_is_a_clear_refusal(run, tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 0.2)
    result = run("evaluate", make_study(tmp_path, {"a": {"hut": 2}}), "--cluster", f"127.0.0.1:{free_port()}")
    assert result.exit_code == 2 and "No Dask scheduler answers" in result.stderr


def test_a_worker_with_other_code_is_refused(cluster, tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "_package_digest", lambda: "another version")
    with pytest.raises(BlockjudgeError, match="another version of blockjudge"):
        evaluate(make_study(tmp_path, {"a": {"hut": 2}}), Counting(), cluster=cluster.address)


def test_a_scheduler_that_dies_is_explained(tmp_path):
    with started(tmp_path, 1) as cluster, pytest.raises(BlockjudgeError, match="workers were lost"):  # noqa: SIM117
        with open_workers(cluster.address) as pool:
            for _ in pool.map(time.sleep, [0.05] * 200):
                cluster.scheduler.kill()


def varied_study(root):
    builds = {agent: {f"hut{task}": 1 + task + place for task in range(3)} for place, agent in enumerate("ab")}
    builds["a"]["hut0"] = Build([[[1, 2]]], ["air", "stone", "some_mod:gadget"])
    make_study(root, builds)
    (root / "builds" / "b" / "hut0.json").unlink()
    (root / "builds" / "b" / "hut0.js").write_text(PROGRAM)
    return root


@contextmanager
def losing_a_worker(cluster):
    """One joins, and is killed as soon as it has work."""
    doomed = cluster.add_worker()

    def kill_at_work():
        with Client(cluster.address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=PATIENCE)
            (address,) = (name for name, pid in client.run(os.getpid).items() if pid == doomed.pid)
            ready.set()
            until(lambda: client.processing()[address])
            doomed.kill()

    ready, killer = threading.Event(), threading.Thread(target=kill_at_work)
    killer.start()
    assert ready.wait(PATIENCE)
    yield
    killer.join()
    assert doomed.wait(PATIENCE) == -9


def test_a_cluster_that_loses_a_worker_gives_the_results_of_a_local_run(run, cluster, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    here, there = varied_study(Path("here")), varied_study(Path("there"))
    with losing_a_worker(cluster):
        spread = run("evaluate", there, "--cluster", cluster.address, "--json")
    local = run("evaluate", here, "--json")

    assert spread.exit_code == local.exit_code == 0
    assert json.loads(spread.stdout)["agents"] == json.loads(local.stdout)["agents"]
    assert spread.stderr.count("some_mod:gadget") == 1
    scores = [load_results(study).judge.scores.sort_values(["entry", "criterion"]).values for study in (here, there)]
    assert scores[0].tolist() == scores[1].tolist()
    pictures = [sorted(path.read_bytes() for path in study.glob("report/views/*/*")) for study in (here, there)]
    assert pictures[0] == pictures[1] != []


def test_a_cluster_that_loses_a_worker_plays_the_goal_episodes_of_a_local_run(cluster, tmp_path):
    options = {"tasks": "bowl,torch,shears", "seeds": 2}
    with losing_a_worker(cluster):
        spread = run_goals(tmp_path / "there", cluster=cluster.address, **options)
    local = run_goals(tmp_path / "here", **options)
    assert spread.played == 6 and spread.table.read_bytes() == local.table.read_bytes()


def test_capture_gives_the_same_files_on_a_cluster(run, cluster, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = sorted(varied_study(Path("study")).glob("builds/*/*"))
    local = run("capture", *files, "--out", "here", "--size", 48)
    spread = run("capture", *files, "--out", "there", "--size", 48, "--cluster", cluster.address)
    pictures = [[Path(line).read_bytes() for line in result.stdout.splitlines()] for result in (local, spread)]
    assert pictures[0] == pictures[1] and len(pictures[0]) == 4 * len(files)
    assert "enough" in local.stderr and "enough" in spread.stderr


def test_a_study_that_the_workers_cannot_see_is_refused(cluster, tmp_path, monkeypatch):
    """Their folder is not ours, so a relative path stands for storage that they do not share."""
    monkeypatch.chdir(tmp_path)
    study = open_study(make_study(Path("mine"), {"a": {"hut": 2}}))
    with pytest.raises(BlockjudgeError, match="storage that all workers share"):
        load_entries(study, open_render_cache(study), cluster.address)
