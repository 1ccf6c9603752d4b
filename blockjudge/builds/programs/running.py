"""Act on the simulated world, by running a program or from Python."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from blockjudge.builds.block import Block
from blockjudge.builds.build import Build
from blockjudge.builds.programs.limits import DEFAULT_LIMITS, Limits
from blockjudge.builds.programs.outcome import (
    ExitStatus,
    ProgramResult,
    WorldSnapshot,
    read_outcome,
    read_v8_error,
    with_suggestion,
)
from blockjudge.builds.programs.prelude import world_script
from blockjudge.builds.programs.protocol import Operation
from blockjudge.builds.programs.reply import program_lines
from blockjudge.builds.programs.sandbox import START_SECONDS, Sandbox, borrow_sandbox
from blockjudge.builds.programs.script import wrap
from blockjudge.records import BlockjudgeError

MAX_SLOWDOWN = 20  # Seconds on the wall clock for each second of CPU time, before we give up on a child.


def run_program(
    code: str, materials: Sequence[str] = (), seed: int = 0, limits: Limits = DEFAULT_LIMITS, *, survival: bool = False
) -> ProgramResult:
    """Run a building program in a world of its own. `materials` are its task's: see `inventory`.

    With `survival`, it may not use the command dialects, which need neither inventory nor support.
    Whatever the program does wrong is in the outcome. A `BlockjudgeError` means that the sandbox itself failed.
    """
    lines = program_lines(code)
    world = world_script(materials, limits, int(seed), survival)
    request = world, wrap(lines), json.dumps([limits.seconds, limits.megabytes])
    with borrow_sandbox() as sandbox, sandbox.deadline(START_SECONDS + MAX_SLOWDOWN * limits.seconds):
        reply, *buffers = sandbox.call(Operation.RUN, *request)
        status = ExitStatus(*json.loads(reply))
        if status.child_exits:
            sandbox.close()
    return read_outcome(status, WorldSnapshot(*buffers), lines, limits)


class SimulatedWorld:
    """The world of `placeItem`, with its rule and its inventory. The ground is below y = 0. It is for one thread."""

    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox: Sandbox | None = sandbox

    def place(self, blocks: Iterable[tuple[int, int, int, Block | str]]) -> list[bool]:
        """Try each `(x, y, z, name)` in turn, and say which were placed. A name that the game lacks is an error."""
        rows = [(float(x), float(y), float(z), str(name)) for x, y, z, name in blocks]
        placed, error = self._call(Operation.PLACE, json.dumps(rows))
        if error:
            raise BlockjudgeError(with_suggestion(read_v8_error(error.decode()).text))
        return [mark == "1" for mark in placed.decode()]

    def build(self) -> Build:
        """Return what stands so far."""
        return WorldSnapshot(*self._call(Operation.DESCRIBE)).build()

    def _call(self, *request: str) -> list[bytes]:
        if self._sandbox is None:
            raise BlockjudgeError("The world is closed. Use it inside its `with` block.")
        return self._sandbox.call(*request)


@contextmanager
def open_world(materials: Sequence[str] = ()) -> Iterator[SimulatedWorld]:
    """Open an empty world for Python to build in, under the same rule as a program's `placeItem`."""
    with borrow_sandbox() as sandbox:
        sandbox.call(Operation.OPEN, world_script(materials, DEFAULT_LIMITS, seed=None))
        world = SimulatedWorld(sandbox)
        try:
            yield world
        finally:
            world._sandbox = None
            if sandbox.is_alive:
                sandbox.call(Operation.CLOSE)
