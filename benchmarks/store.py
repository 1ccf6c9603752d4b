"""The store's writes, bulk reads and moves on both databases, at two sizes ten times apart.

    python -m benchmarks.store [--answers 100000]

It starts a PostgreSQL server of its own. Seconds are this process's CPU time, and in brackets the wall time.
"""

import argparse
import tempfile
import time
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pandas  # noqa: F401  Its import is no part of a read.

from blockjudge.records import CRITERIA, Annotator, Answer, Comparison, JudgmentKey, Score, StoreAddress, fingerprint
from blockjudge.store import Response, move_store, open_store
from tests.postgres import running_postgres

JUDGE = Annotator("scripted", fingerprint("scripted"))
REASON = "A sentence of about the length that a judge gives as its reason for one verdict."
SCORED = Answer(tuple(Score(name, 5.5, REASON) for name in CRITERIA))
COMPARED = Answer(comparisons=tuple(Comparison(name, 1.0, REASON) for name in CRITERIA))
TASKS, SINGLY = 200, 500


@contextmanager
def timed(name):
    cpu, wall = time.process_time(), time.perf_counter()
    yield
    print(f"  {name:<28}{time.process_time() - cpu:8.3f} s ({time.perf_counter() - wall:.3f})", flush=True)


def work(address, answers):
    """The answers are imported under one name, which is then read as a judge's."""
    keys = [(fingerprint(number % TASKS), fingerprint(number), fingerprint(-number)) for number in range(answers)]
    with open_store(address) as store:
        with timed("import"):
            store.raters.add_all("simulated", [Response("one", task, (a, b), COMPARED) for task, a, b in keys])
        store.enrol(JUDGE)
        with timed(f"add {SINGLY}, one commit each"), store.asking([JUDGE]):
            for task, build, shown in keys[:SINGLY]:
                store.add(JUDGE, JudgmentKey(task, (build,), (shown,)), SCORED)
    with timed("open"), open_store(address):
        pass
    with open_store(address) as store:
        (annotator,) = set(store.annotators()) - {JUDGE}
        with timed("what has been answered"):
            store.answered(annotator)
        with timed("a judge's verdicts"):
            store.comparisons([annotator])
        with timed("spent, failures and runs"):
            store.spent([annotator]), store.failures(annotator), store.runs()
        with timed("people's votes"):
            store.raters.answers(), store.raters.comparisons()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--answers", type=int, default=100_000)
    most = parser.parse_args().answers
    with running_postgres() as server, tempfile.TemporaryDirectory() as folder:
        for answers in (most // 10, most):
            file = StoreAddress(Path(folder, f"file-{answers}", "store.sqlite"))
            database = StoreAddress(Path(folder, f"server-{answers}", "store.sqlite"), server.new_database())
            for name, address in (("SQLite", file), ("PostgreSQL", database)):
                print(f"{name}, {answers:,} answers of {len(CRITERIA)} verdicts")
                work(address, answers)
            with timed("move here from SQLite"):
                move_store(file, url := server.new_database())
            with timed("move back"):
                move_store(replace(file, url=url), None)


if __name__ == "__main__":
    main()
