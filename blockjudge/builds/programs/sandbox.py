"""A pool of child processes that run V8. Their own failures are told apart from a program's."""

import atexit
import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any, cast
from weakref import WeakSet

from blockjudge.builds.programs.protocol import receive, send
from blockjudge.records import BlockjudgeError

START_SECONDS = 120  # Of the wall clock. A start takes a fraction of one, unless the disk is a cluster's.
MAX_IDLE = 8  # Each holds about 70 MB.
# What Python needs in order to start. Keys and other secrets stay behind.
_INHERITED = ("PYTHON", "LD_", "DYLD_", "PATH", "HOME", "APPDATA", "SYSTEMROOT")
_FIXED_ENVIRONMENT = {"TZ": "UTC", "LC_ALL": "C", "PYTHONSAFEPATH": ""}


class Sandbox:
    """One child process, and the pipes to it."""

    def __init__(self) -> None:
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        inherited = {name: value for name, value in os.environ.items() if name.upper().startswith(_INHERITED)}
        try:
            self._process = subprocess.Popen(
                [sys.executable, str(Path(__file__).with_name("child.py"))],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._log,
                env=inherited | _FIXED_ENVIRONMENT,
            )
        except OSError as error:
            self._log.close()
            raise BlockjudgeError(
                f"The sandbox for programs could not start: {error}. Check the installation."
            ) from error
        self._requests, self._replies = cast(IO[bytes], self._process.stdin), cast(IO[bytes], self._process.stdout)
        _all.add(self)
        with self.deadline(START_SECONDS), self._closing_on_error():
            receive(self._replies)

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def call(self, *request: str) -> list[bytes]:
        if self._log.closed:
            raise BlockjudgeError("The sandbox for programs has stopped, and its world is lost. Open another.")
        with self._closing_on_error():
            send(self._requests, *request)
            return receive(self._replies)

    @contextmanager
    def deadline(self, seconds: float) -> Iterator[None]:
        """Kill a child that is frozen or starved. No program can wait, so that is never a program's fault."""
        timer = threading.Timer(min(seconds, threading.TIMEOUT_MAX), self._process.kill)
        timer.daemon = True
        timer.start()
        try:
            yield
        except BlockjudgeError:
            if timer.finished.wait(0.1):
                raise BlockjudgeError(
                    f"The sandbox for programs gave no answer in {seconds:,.0f} s. Try again on a less busy machine."
                ) from None
            raise
        finally:
            timer.cancel()

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self.close_pipes()
        self._log.close()

    def close_pipes(self) -> None:
        """Close our ends of the pipes, without flushing them or waiting for their locks."""
        for pipe in (self._requests, self._replies):
            cast(Any, pipe).raw.close()

    @contextmanager
    def _closing_on_error(self) -> Iterator[None]:
        try:
            yield
        except (EOFError, OSError) as error:
            failure = self._failure()
            self.close()
            raise failure from error
        except BaseException:
            self.close()  # After Ctrl+C, the answer to this request would pass for the next one's.
            raise

    def _failure(self) -> BlockjudgeError:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(1)
        self._log.seek(0)
        *_, last_line = ["it left no message", *self._log.read().decode(errors="replace").strip().splitlines()]
        return BlockjudgeError(
            f"The sandbox for programs stopped with code {self._process.returncode} ({last_line[:300]}). This is not "
            "the program's fault. Check that the machine has memory to spare and that mini-racer works, and try again."
        )


_all: WeakSet[Sandbox] = WeakSet()
_idle: list[Sandbox] = []  # Threads share it by `pop` and `append`, which are atomic.


@contextmanager
def borrow_sandbox() -> Iterator[Sandbox]:
    """Lend a child to this thread alone. It returns to the pool if it is still alive afterwards."""
    sandbox = _take_idle() or Sandbox()
    try:
        yield sandbox
    finally:
        if sandbox.is_alive and len(_idle) < MAX_IDLE:
            _idle.append(sandbox)
        else:
            sandbox.close()


def _take_idle() -> Sandbox | None:
    with suppress(IndexError):
        while not (sandbox := _idle.pop()).is_alive:
            sandbox.close()
        return sandbox
    return None


@atexit.register
def _close_idle() -> None:
    while sandbox := _take_idle():
        sandbox.close()


def _detach_after_fork() -> None:
    """Drop the parent's children, which a fork must neither talk to nor keep alive by holding their pipes open."""
    for sandbox in list(_all):
        sandbox.close_pipes()
    _idle.clear()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_detach_after_fork)
