"""The sandbox's child process. It gives each program a new V8 isolate, and enforces the limits from outside V8.

It is run as a script, beside protocol.py, since importing the package would double the time that it takes to start.
"""

import asyncio
import json
import os
import signal
import sys
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, cast

import psutil
from py_mini_racer import JSEvalException, MiniRacer, init_mini_racer, mini_racer

if TYPE_CHECKING:
    from blockjudge.builds.programs.protocol import CHUNK, Ending, Operation, Slot, receive, send
else:
    from protocol import CHUNK, Ending, Operation, Slot, receive, send

V8_FLAGS = (
    "--single-threaded",  # With no helper threads, CPU time is the program's own.
    "--max-old-space-size=3800",  # V8 would go by the machine's memory.
    "--no-incremental-marking",  # These two collect garbage soon, so that little of it counts against the limit.
    "--heap-growing-percent=50",
)
MIN_PAUSE, MAX_PAUSE = 0.0003, 0.005  # Seconds between checks. In the longest, memory can grow by some 20 MB.
UNWIND_SECONDS = 0.05  # Seconds of CPU time for a program that has ended to return. A new process costs more.
LATE_SHARE = 0.5  # A program that changed the world after using this share of a limit was still building.
MEGABYTE = 2**20
MAX_RETAINED = 100 * MEGABYTE  # V8 keeps memory that it has used. Past this, a new process is the cheaper one.


class LiveBuffers:
    """A world's buffers inside V8. Reading them takes no call into V8, which may be busy for ever."""

    def __init__(self, engine: MiniRacer, script: str) -> None:
        self._buffers = cast(Mapping[str, memoryview], engine.eval(script))  # This handle keeps them from being freed.
        self._views = dict(self._buffers)
        self.status = self._views["status"].cast("i")

    def describe(self, at_milestone: bool = False) -> list[memoryview]:
        """Return the status, notes, bounds, chunks' corners and cells."""
        views, chunks = self._views, self.status[Slot.SAVED_CHUNKS if at_milestone else Slot.CHUNKS]
        cells = views["cells"][len(views["cells"]) // 2 :] if at_milestone else views["cells"]
        notes = views["notes"][: 2 * self.status[Slot.NOTED]]
        return [
            views["status"],
            notes,
            views["bounds"],
            views["corners"][: 12 * chunks],
            cells[: 2 * CHUNK**3 * chunks],
        ]


class SandboxWorker:
    def __init__(self) -> None:
        self._requests = sys.stdin.buffer
        self._replies = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)  # Whatever V8 prints must not pass for a reply.
        self._parent = os.getppid()
        self._process = psutil.Process()
        init_mini_racer(flags=V8_FLAGS)
        MiniRacer().close()
        self._baseline_memory = self._resident()
        self._has_crashed = False
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to deal with.
        # Asked for an impossible array, V8 traps. With a handler its thread only spins, and the world can be saved.
        for trap in signal.Signals:
            if trap.name in ("SIGTRAP", "SIGILL"):
                signal.signal(trap, lambda *_: setattr(self, "_has_crashed", True))

    def serve(self) -> None:
        send(self._replies)
        while True:
            operation, *parts = (part.decode() for part in receive(self._requests))
            if operation == Operation.RUN:
                self._run(parts[0], parts[1], *json.loads(parts[2]))
            else:
                asyncio.run(self._serve_world(*parts))

    async def _serve_world(self, script: str) -> None:
        """Serve a world to Python. It is async, which saves mini-racer two thread switches a call."""
        with mini_racer() as engine:
            buffers = LiveBuffers(engine, script)
            send(self._replies)
            while (request := receive(self._requests))[0].decode() != Operation.CLOSE:
                if request[0].decode() == Operation.DESCRIBE:
                    send(self._replies, *buffers.describe())
                    continue
                try:
                    send(self._replies, str(engine.eval(f"place({request[1].decode()})")), "")
                except JSEvalException as error:
                    send(self._replies, "", str(error))
        send(self._replies)

    def _run(self, script: str, program: str, seconds: float, megabytes: float) -> None:
        engine = MiniRacer()
        buffers = LiveBuffers(engine, script)
        rejections: list[str] = []

        def start() -> None:
            try:
                engine.eval(program)
            except JSEvalException as error:
                rejections.append(str(error))

        thread = threading.Thread(target=start, daemon=True)
        ending, was_changing = self._watch(thread, buffers, rejections, seconds, megabytes * MEGABYTE)
        buffers.status[Slot.ENDED] = 1
        must_exit = ending in (Ending.TIME, Ending.MEMORY) or not self._becomes_idle(engine)
        must_exit |= self._resident() - self._baseline_memory > MAX_RETAINED
        status = json.dumps([ending, "".join(rejections), was_changing, must_exit])
        send(self._replies, status, *buffers.describe(was_changing))
        if must_exit:
            os._exit(0)
        thread.join()
        engine.close()

    def _watch(
        self, thread: threading.Thread, buffers: LiveBuffers, rejections: list[str], seconds: float, size: float
    ) -> tuple[Ending, bool]:
        """Run the program. Return how it ends, and whether a limit cut it off while it was still building."""
        started, resident = time.process_time(), self._resident()
        changes, used, was_changing, pause = 0, 0.0, False, MIN_PAUSE
        thread.start()
        while True:
            time.sleep(pause)
            pause = min(1.1 * pause, MAX_PAUSE)
            if rejections or buffers.status[Slot.ENDED]:
                return Ending.REJECTED if rejections else Ending.FINISHED, False
            if os.getppid() != self._parent:
                raise EOFError
            was_changing |= used > LATE_SHARE and buffers.status[Slot.CHANGES] != changes
            shares = {
                Ending.TIME: (time.process_time() - started) / seconds,
                Ending.MEMORY: (self._resident() - resident) / size,
            }
            changes, used = buffers.status[Slot.CHANGES], max(shares.values())
            if self._has_crashed or used > 1:
                return Ending.TIME if shares[Ending.TIME] > 1 else Ending.MEMORY, was_changing

    def _becomes_idle(self, engine: MiniRacer) -> bool:
        """Whether V8 stops soon. An ended program runs on if it catches a limit's error or has a second loop."""
        probe = threading.Thread(target=engine.eval, args=("0",), daemon=True)
        deadline = time.process_time() + UNWIND_SECONDS
        probe.start()
        while probe.is_alive() and time.process_time() < deadline:
            probe.join(MAX_PAUSE)
        return not probe.is_alive()

    def _resident(self) -> int:
        return self._process.memory_info().rss


if __name__ == "__main__":
    with suppress(EOFError, BrokenPipeError):
        SandboxWorker().serve()
    os._exit(0)  # The parent has gone, and V8 may be in a loop that would never let Python shut down.
