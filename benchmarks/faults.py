"""Kill each long command at random moments, run it again, and compare the end with an undisturbed run's.

    python -m benchmarks.faults [--kills 4] [--seed 0] [--only build ...] [--small-disk FOLDER]

A moment is a random time between two of a command's own steps: opening a file to write, renaming one, or an SQL
statement. So the command is at work, however slow the machine. Kills are kill -9 to the command alone and Ctrl-C to its
process group, in turn. With --small-disk, such as a tmpfs of 200 MB, that disk is filled at the moment instead.

It needs Linux or macOS, and starts a PostgreSQL server and a scripted provider of its own, on loopback.
"""

import argparse
import multiprocessing
import os
import random
import re
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle, pairwise
from pathlib import Path

import psutil
import sqlalchemy as sa

from blockjudge.cli import INTERRUPTED, main
from blockjudge.store import Store
from tests.faults.kit import (
    COMMANDS,
    IN_FLIGHT,
    differences,
    files_of,
    outcome,
    rows_of,
    scripted,
    tiny_study,
    words_of,
)
from tests.postgres import running_postgres
from tests.provider import KEYS, Provider

BEFORE = {  # What has been run on the study already.
    "audit": ["evaluate"],
    "import": ["evaluate"],
    "export": ["evaluate", "import"],
    "move-store": ["evaluate", "import"],
    "move-store, back": ["evaluate", "import"],
}
# Each run is forked from a process that has imported these, which spares it seconds.
PRELOADED = ["__main__", "alembic.command", "openai", "psycopg", "torch", "blockjudge.report.charts"]
PRELOADED += [f"blockjudge.{name}" for name in ("auditing", "demo", "exchange.exporters", "exchange.importers")]
PRELOADED += ["blockjudge.goals.run"]
# These tell how far a run has come, so a kill may leave them as they are neither before nor after it.
PROGRESS = re.compile(r".*(pending\.json|transcript\.json|goals/reference\.csv|\.partial)")
STEP, ANSWER = b"s", b"a"
PATIENCE = 300  # Seconds, for any process to end.
LARGEST_DISK = 2**28  # Bytes. A larger one may be the machine's own.
PROCESSES = multiprocessing.get_context("forkserver")


def report_steps(words, log, pipe):
    """Run the command, as a terminal would, and send a byte at each of its steps."""
    os.setsid()
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with log.open("w") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())

    def on_event(event, arguments):
        if event in ("open", "os.rename") and str(arguments[0]).endswith(".partial"):
            os.write(pipe.fileno(), STEP)

    def add_and_tell(*arguments, add=Store.add):
        add(*arguments)
        os.write(pipe.fileno(), ANSWER)

    sys.addaudithook(on_event)
    sa.event.listen(sa.Engine, "before_cursor_execute", lambda *_: os.write(pipe.fileno(), STEP))
    Store.add = add_and_tell
    main(words)


class Run:
    def __init__(self, words, log):
        self._heard, told = PROCESSES.Pipe(duplex=False)
        self.process, self.log = PROCESSES.Process(target=report_steps, args=(words, log, told)), log
        self.process.start()
        told.close()
        self.times, self.answers = [], 0

    def follow(self, steps=None):
        """Until it has made so many steps, or has ended."""
        while len(self.times) != steps and self._heard.poll(PATIENCE) and (byte := os.read(self._heard.fileno(), 1)):
            self.times += [time.monotonic()] * (byte == STEP)
            self.answers += byte == ANSWER

    def finish(self):
        """The exit code, or None if it hung."""
        self.follow()
        self.process.join(PATIENCE)
        code = self.process.exitcode
        self.process.kill()
        return code

    def family(self):
        with suppress(psutil.NoSuchProcess):
            return psutil.Process(self.process.pid).children(recursive=True)
        return []


@dataclass(frozen=True)
class Fault:
    name: str
    exit_codes: tuple[int, ...]  # Of a command that it has hit.

    def strike(self, pid, filler):
        if self is FULL_DISK:
            with suppress(OSError), filler.open("wb", buffering=0) as file:
                for _ in range(LARGEST_DISK // 2**20):
                    file.write(bytes(2**20))
            return
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL) if self is KILL else os.killpg(pid, signal.SIGINT)


KILL, CTRL_C, FULL_DISK = Fault("kill -9", (-9,)), Fault("Ctrl-C", (INTERRUPTED,)), Fault("full disk", (1, 2))


class AuditCase:
    """One command. Its undisturbed run is the measure of the others."""

    def __init__(self, name, folder, log, provider, postgres):
        self.name, self.study, self.log = name, folder / "study", log
        self.provider, self.postgres = provider, postgres
        self.prepared = self._prepare()
        self.start = self._set_up()
        run = self._complete(name)
        self.gaps = [later - earlier for earlier, later in pairwise(run.times)]
        self.end, self.calls = outcome(self.study), len(provider.calls)

    def disturb(self, fault, chance):
        """What went wrong, or None if the command was done before the fault could touch it."""
        self._set_up()
        step, filler, run = chance.randrange(len(self.gaps)), self.study.parent / "filler", self._run(self.name)
        run.follow(step + 1)
        time.sleep(chance.uniform(0, self.gaps[step]))
        family = run.family()
        fault.strike(run.process.pid, filler)
        code, said = run.finish(), self.log.read_text()
        filler.unlink(missing_ok=True)
        if code == 0 and "Traceback" not in said:
            return None
        wrong = [f"exit code {code}: {said}"] * (code not in fault.exit_codes or "Traceback" in said)
        wrong += [f"no word of the disk: {said}"] * (fault is FULL_DISK and not re.search("space|room", said))
        wrong += [f"process {process.pid} was left" for process in _survivors(family)]
        return wrong + self._half_written() + self._carry_on(run.answers)

    def _half_written(self):
        return [
            f"{name} is neither the old file nor the new"
            for name, digest in files_of(self.study).items()
            if digest not in (self.start.get(name), self.end.get(name)) and not PROGRESS.fullmatch(name)
        ]

    def _carry_on(self, answers):
        committed = rows_of(_copy(self.study, self.log.with_name("copy")))  # Or we would repair it for the rerun.
        if self._run(self.name).finish() != 0:
            return [f"the rerun failed: {self.log.read_text()}"]
        now, again = rows_of(self.study), len(self.provider.calls) - self.calls
        return [
            *(["an answer that was stored is gone"] * (len(committed.get("judgments", ())) < answers)),
            *(f"{table} lost a row" for table, rows in committed.items() if any(row not in now[table] for row in rows)),
            *([f"{again} calls were paid for twice"] * (again > IN_FLIGHT)),
            *(f"{name} differs" for name in differences(outcome(self.study), self.end)),
        ]

    def _prepare(self):
        shutil.rmtree(self.study, ignore_errors=True)
        tiny_study(self.study)
        if self.name == "demo":
            shutil.rmtree(self.study / "builds")
        for name in BEFORE.get(self.name, ()):
            self._complete(name)
        return _copy(self.study, self.log.with_name("prepared"))

    def _set_up(self):
        _copy(self.prepared, self.study)
        self.postgres.emptied(self.postgres.database)
        if self.name == "move-store, back":
            self._complete("move-store")
        self.provider.calls.clear()
        return files_of(self.study)

    def _complete(self, name):
        run = self._run(name)
        assert run.finish() == 0, self.log.read_text()
        return run

    def _run(self, name):
        return Run(words_of(name, self.study, self.provider, self.postgres.database), self.log)


def _copy(study, target):
    shutil.rmtree(target, ignore_errors=True)
    return shutil.copytree(study, target)


def _survivors(family):
    """Ended here, since they are this benchmark's own."""
    deadline = time.monotonic() + PATIENCE / 10
    while (alive := list(filter(_is_alive, family))) and time.monotonic() < deadline:
        time.sleep(0.1)
    for process in alive:
        process.kill()
    return alive


def _is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def try_out(trial, faults, count, chance):
    hits, wrong, turns = Counter(), [], cycle(faults)
    fault = next(turns)
    for _ in range(4 * count):
        if hits.total() < count and (found := trial.disturb(fault, chance)) is not None:
            hits[fault.name] += 1
            wrong += [f"{fault.name}: {each}" for each in found]
            fault = next(turns)
    counts = ", ".join(f"{number} × {name}" for name, number in hits.items()) or "never hit"
    print(f"{trial.name:18}{counts:28}{len(wrong)} wrong")
    print(*(f"    {line}\n" for line in wrong), sep="", end="", flush=True)
    return hits.total(), len(wrong)


def benchmark():
    parser = argparse.ArgumentParser()
    parser.add_argument("--kills", type=int, default=4, help="For each command.")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", nargs="+", choices=COMMANDS, default=list(COMMANDS))
    parser.add_argument("--small-disk", type=Path)
    options = parser.parse_args()
    if options.small_disk and shutil.disk_usage(options.small_disk).total > LARGEST_DISK:
        parser.error(f"--small-disk gets filled, so it must be a disk of at most {LARGEST_DISK // 2**20} MB.")
    os.environ["PYTHONWARNINGS"] = "ignore:resource_tracker"  # It tells of tidying up after each kill.
    os.environ |= KEYS | {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    PROCESSES.set_forkserver_preload(PRELOADED)
    faults, results = [FULL_DISK] if options.small_disk else [KILL, CTRL_C], []
    with (
        tempfile.TemporaryDirectory(dir=options.small_disk) as folder,
        tempfile.TemporaryDirectory() as notes,
        running_postgres("fsync = off\n") as postgres,
        Provider(scripted) as provider,
    ):
        for name in options.only:
            trial = AuditCase(name, Path(folder), Path(notes) / "log", provider, postgres)
            results.append(try_out(trial, faults, options.kills, random.Random(f"{options.seed} {name}")))
    hits, wrong = map(sum, zip(*results, strict=True))
    print(f"{hits} faults in all, and {wrong} things wrong after them.")
    sys.exit(bool(wrong))


if __name__ == "__main__":
    benchmark()
