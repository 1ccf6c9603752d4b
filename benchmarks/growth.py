"""Times every command, Python call and page that reads a study, as the study grows.

    python -m benchmarks.growth [--sizes 3x20,10x60,50x200] [--keep DIR]

A size is agents by tasks. The builds are small sheds, the pictures 128 pixels and the judge `structure`, so that what
grows with the study is not hidden behind drawing and SigLIP. The raters are simulated, one for every 20 builds.
Each cell is seconds on the clock, and for a command or call its peak memory in MB. A call's time is without imports.
"""

import argparse
import csv
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path

from benchmarks.dashboard import PAGES, opening
from benchmarks.studies import add_sheds
from tests.browser import BLOCKJUDGE, Server, chromium

SETTINGS = 'size = 128\njudge = "structure"\n'
HOSTED = ("--judge", "compatible:any", "--base-url", "http://127.0.0.1:9")  # A dry run calls nobody.
CALL = """
import sys, time
from blockjudge import audit, evaluate, export
from blockjudge.results import load_results
from blockjudge.study import open_study
from blockjudge.surveys.simulated import simulate_raters
study, start = sys.argv[1], time.perf_counter()
{}
print(time.perf_counter() - start)
"""


def measured(*words):
    """Seconds, megabytes and output."""
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        start = time.perf_counter()
        process = subprocess.Popen(list(map(str, words)), stdout=output, stderr=errors)
        _, process.returncode, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        output.seek(0), errors.seek(0)
        assert not process.returncode, errors.read()
        return seconds, usage.ru_maxrss / 1024, output.read()


def command(*words):
    return measured(*BLOCKJUDGE, *words)[:2]


def call(code, study):
    _, megabytes, output = measured(sys.executable, "-c", CALL.format(code), study)
    return float(output), megabytes


def make(study, agents, tasks):
    ids = [f"shed-{task}" for task in range(tasks)]
    for agent in range(agents):
        add_sheds(study, agent, ids)
    rows = "".join(f"{task},Build a stone shed with number {task}\n" for task in ids)
    (study / "tasks.csv").write_text("id,instruction\n" + rows)
    (study / "study.toml").write_text(SETTINGS)
    return ids


def votes_table(study, agents, tasks):
    """A vote for each build, as if from a form."""
    with (path := study / "votes.csv").open("w", newline="") as file:
        names = [f"agent-{agent + 1:02}" for agent in range(agents)]
        rows = [
            (a, names[i - 1], "ab"[n % 2], task, n % 7) for n, task in enumerate(tasks) for i, a in enumerate(names)
        ]
        csv.writer(file).writerows([("agent_a", "agent_b", "winner", "task", "rater"), *rows])
    return path


def steps(study, agents, tasks, browser):
    ids = make(study, agents, tasks)
    yield "evaluate", command("evaluate", study)
    yield "evaluate, nothing to do", command("evaluate", study)
    yield "evaluate(), nothing to do", call("evaluate(study)", study)
    yield "evaluate --dry-run, hosted", command("evaluate", study, "--dry-run", *HOSTED)
    yield "audit", command("audit", study, "--builds", 3)
    yield "build --agent box", command("build", study, "--agent", "box")
    yield "evaluate, one more agent", command("evaluate", study)
    call(f"simulate_raters(open_study(study), raters={agents * tasks // 20})", study)
    yield "rank", command("rank", study)
    yield "agree", command("agree", study)
    yield "load_results().agreement()", call("load_results(study).agreement()", study)
    yield "evaluate, with raters", command("evaluate", study)
    yield "export", command("export", study)
    with Server("dashboard", study) as server:
        for title, path in PAGES.items():
            yield f"dashboard: {title}", opening(browser, server, path)[:1]
    yield "import", command("import", study, votes_table(study, agents, ids))
    start = time.perf_counter()
    with Server("survey", study) as server, browser.new_context() as rater:
        yield "survey: start", (time.perf_counter() - start,)
        page = rater.new_page()
        start = time.perf_counter()
        page.goto(server.url)
        page.wait_for_selector("#survey h1")
        yield "survey: first page", (time.perf_counter() - start,)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sizes", default="3x20,10x60,50x200")
    parser.add_argument("--keep", type=Path, help="Make the studies in this new folder, and leave them there.")
    options = parser.parse_args()
    table, sizes = defaultdict(list), options.sizes.split(",")
    with ExitStack() as stack:
        root = options.keep or Path(stack.enter_context(tempfile.TemporaryDirectory()))
        browser = stack.enter_context(chromium())
        for size in sizes:
            for name, (seconds, *megabytes) in steps(root / size, *map(int, size.split("x")), browser):
                table[name].append(f"{seconds:.1f}" + "".join(f" ({peak:,.0f})" for peak in megabytes))
                print(size, name, table[name][-1], file=sys.stderr)
    for name, cells in {"": sizes, **table}.items():
        print(f"{name:30}", *(f"{cell:>14}" for cell in cells))


if __name__ == "__main__":
    main()
