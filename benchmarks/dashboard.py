"""Times each dashboard page in Chromium, on the demo and on a study with 50 agents and 100,000 votes.

    python -m benchmarks.dashboard [--votes N] [--rounds N] [--keep DIR]

A page is opened in a new browser context, and is open once the server has finished it and its pictures are decoded:

    first         by a server that has just started and has read nothing
    after a vote  once a new vote has made the kept results stale
    again         with nothing changed, so that the server has kept its results and charts

The demo is that of `demo --simulated-raters`. Both studies have the same small pictures and the structure judge. All
votes are simulated. There is one for each criterion, so `--votes 500000` is 100,000 pairs answered.
"""

import argparse
import tempfile
import time
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

import numpy as np
import psutil

from benchmarks.studies import add_sheds
from blockjudge import evaluate
from blockjudge.demo import run_demo
from blockjudge.records import CRITERIA, OVERALL, Answer, Comparison
from blockjudge.results import load_results
from blockjudge.store import open_store
from blockjudge.store.raters import Response
from blockjudge.study import built_in_tasks, open_study
from blockjudge.surveys.simulated import PAIRS, simulate_raters
from tests.browser import Server, chromium

AGENTS, TARGET = 50, 3
SETTINGS = "size = 128\nviews = 1\n"
PAGES = {"Leaderboard": "", "Agreement": "agreement", "Builds": "builds", "Judges": "judges", "Raters": "raters"}
OPENINGS = ("first", "after a vote", "again")
MEASURES = ("clock", "all CPU", "server CPU")
REPEATS = count(time.time_ns() // 10**9)  # No two of the votes added here are the same answer.


def make_demo(folder):
    folder.mkdir(parents=True)
    (folder / "study.toml").write_text(SETTINGS)
    run_demo(folder, "structure", simulated_raters=True)


def make_large(folder, votes):
    for agent in range(AGENTS):
        add_sheds(folder, agent, [task.id for task in built_in_tasks()])
    (folder / "study.toml").write_text(SETTINGS)
    evaluate(folder, "structure")
    simulate_raters(open_study(folder), raters=votes // (PAIRS * (len(CRITERIA) + 1)))


def voter(study):
    """A function that adds one more vote to the study."""
    results = load_results(study)
    a, b = results.entries[:2]
    builds, answer = (a.exhibit.digest, b.exhibit.digest), Answer(comparisons=(Comparison(OVERALL, 1.0),))
    print(f"{study.name}: {len(results.study.listing.agents)} agents, {len(results.people.votes):,} votes")

    def vote():
        with open_store(results.study.store) as store:
            store.raters.add_all("simulated", [Response("0-1", a.task.key, builds, answer, next(REPEATS))])

    return vote


def cpu_seconds():
    """Of each process that this one has started: the server, and the browser's."""
    spent = {}
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            spent[process.pid] = sum(process.cpu_times()[:2])
    return spent


def opening(browser, server, path):
    """Seconds on the clock, of CPU in the browser and the server together, and of CPU in the server."""
    with browser.new_context() as visitor:
        page = visitor.new_page()
        page.set_default_timeout(120_000)
        before, start = cpu_seconds(), time.perf_counter()
        page.goto(server.url + path)
        page.wait_for_selector("main h1")
        page.wait_for_selector('[data-test-script-state="notRunning"]')
        page.locator("main img:not([loading])").evaluate_all("all => Promise.all(all.map(image => image.decode()))")
        clock, spent = (
            time.perf_counter() - start,
            {pid: now - before.get(pid, 0) for pid, now in cpu_seconds().items()},
        )
        assert not page.get_by_test_id("stException").count(), server.output
        return clock, sum(spent.values()), spent[server.process.pid]


def openings(browser, study, vote, path):
    with Server("dashboard", study) as server:
        first = opening(browser, server, path)
        vote()
        return first, opening(browser, server, path), opening(browser, server, path)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--votes", type=int, default=100_000)
    parser.add_argument("--rounds", type=int, default=3, help="The median of these is given.")
    parser.add_argument("--keep", type=Path, help="Make the studies here, or use those that are here.")
    options = parser.parse_args()
    with ExitStack() as stack:
        root = options.keep or Path(stack.enter_context(tempfile.TemporaryDirectory()))
        demo, large = root / "demo", root / f"large-{options.votes}"
        if not demo.exists():
            make_demo(demo)
        if not large.exists():
            make_large(large, options.votes)
        studies = [(study, voter(study)) for study in (demo, large)]
        browser, ratios = stack.enter_context(chromium()), []
        print(f"{'seconds: demo, large, ratio':26}", *(f"{measure:>20}" for measure in MEASURES))
        for title, path in PAGES.items():
            rounds = [[openings(browser, *study, path) for study in studies] for _ in range(options.rounds)]
            for name, small, big in zip(OPENINGS, *np.median(rounds, axis=0), strict=True):
                ratios.append(big / small)
                figures = map("{:9.2f}{:6.2f}{:5.1f}".format, small, big, ratios[-1])
                print(f"{title:12}{name:14}", *figures, flush=True)
        worst = ", ".join(map("{} {:.1f}".format, MEASURES, np.max(ratios, axis=0)))
        print(f"The worst ratios: {worst}. The target is {TARGET} on the clock; on a busy machine, trust all CPU.")


if __name__ == "__main__":
    main()
