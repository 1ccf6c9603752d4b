"""Run JavaScript building programs in a sandbox, or act on their simulated world from Python."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from blockjudge.builds.block import AIR, AIR_NAMES, Block, catalog
from blockjudge.builds.build import Build, Grid, Mask, tight_box
from blockjudge.builds.programs.prelude import DEFAULT_LIMITS, Limits, inventory, world_script
from blockjudge.builds.programs.protocol import CHUNK, Ending, Operation, Slot
from blockjudge.builds.programs.reply import WATCHED_FOR_EACH, program_lines, wrap
from blockjudge.builds.programs.sandbox import START_SECONDS, Sandbox, borrow_sandbox
from blockjudge.records import BlockjudgeError, did_you_mean

__all__ = ["DEFAULT_LIMITS", "Limits", "ProgramResult", "SimulatedWorld", "inventory", "open_world", "run_program"]

FORMAT = "program"
MAX_QUOTE = 160  # Characters of the line that failed.

_ID_MASK = 2**14 - 1  # As in js/world.js.
_EARTH = ("dirt", "grass_block")  # As in js/survival.js.
_UNKNOWN_BLOCK = re.compile(r'There is no block named "(.*)"\.$')
_TOO_LARGE = ("RangeError: Array buffer allocation failed", "RangeError: Invalid string length")
_V8_ERROR = re.compile(r"[^\n]*?:(?P<line>\d+): (?P<message>[^\n]{0,300})")

MAX_SLOWDOWN = 20  # Seconds on the wall clock for each second of CPU time, before we give up on a child.


@dataclass(frozen=True)
class ProgramResult:
    """The result of running a program."""

    build: Build  # What stands in the world afterwards, even if the program failed.
    error: str | None  # Why it ended early, with the line if that is known.
    stopped: bool  # By the sandbox, as at a limit, and not by an error of its own.
    output: str  # The start of its chat and console.
    placed: int  # The build's blocks, less the ground's.
    refused: int  # How many placements had no effect.
    reasons: tuple[str, ...]  # The first few of those, one for each cause and block.


class ExitStatus(NamedTuple):
    """How the child saw a program end."""

    ending: str
    rejection: str  # V8's message, if it could not run the text.
    at_milestone: bool  # The cells are the copy made at the last milestone.
    child_exits: bool


class Note(NamedTuple):
    kind: str  # "block", "output", "refusal" or "error".
    line: int  # 0 if it is not known.
    text: str


class WorldSnapshot:
    """A copy of a world's buffers, as the child sends them."""

    def __init__(self, status: bytes, notes: bytes, bounds: bytes, corners: bytes, cells: bytes) -> None:
        self.status: list[int] = np.frombuffer(status, np.int32).tolist()
        self._notes = [Note(*json.loads(line)) for line in notes.decode("utf-16-le").split("\n")[:-1]]
        self._first, self._last = np.frombuffer(bounds, np.int32).reshape(2, 3)
        self._corners = np.frombuffer(corners, np.int32).reshape(-1, 3)
        self._chunks = np.frombuffer(cells, np.uint16).reshape(-1, CHUNK, CHUNK, CHUNK)

    def notes(self, kind: str) -> list[Note]:
        """Return the notes of one kind, without lone surrogates, which a program can print but UTF-8 cannot store."""
        notes = (note for note in self._notes if note.kind == kind)
        return [note._replace(text=note.text.encode(errors="replace").decode()) for note in notes]

    @cached_property
    def placed(self) -> Mask:
        return np.array([block.name not in AIR_NAMES for block in self._palette])[self._grid]

    def build(self, error: str | None = None) -> Build:
        """Return the build, with the ground if a block is sunk into it. Otherwise a path would lift the house."""
        depth = -int(self._first[1])
        if not (self.status[Slot.GROUND] and depth > 0 and self.placed[:, :depth].any()):
            return Build(self._grid, self._palette, FORMAT, error)
        box = tight_box(self.placed)
        grid = np.pad(self._grid[box], ((1, 1), (0, 0), (1, 1)))  # A rim shows that it is land, and no plinth.
        depth, dirt = depth - box[1].start, len(self._palette)
        for layers, earth in ((grid[:, : depth - 1], dirt), (grid[:, depth - 1 : depth], dirt + 1)):
            layers[layers == 0] = earth  # A cell that was dug holds cave air.
        return Build(grid, [*self._palette, *_EARTH], FORMAT, error)

    @cached_property
    def _palette(self) -> list[Block]:
        return [AIR, *(Block.parse(note.text) for note in self.notes("block"))]

    @cached_property
    def _grid(self) -> Grid:
        size = np.maximum(self._last + 1 - self._first, 0)
        grid = np.zeros(size, np.uint16)
        starts = self._corners - self._first
        low, high = np.clip(starts, 0, size), np.clip(starts + CHUNK, 0, size)
        boxes = np.hstack([low, high, low - starts, high - starts]).tolist()
        # Chunk 0 only stands for those that were never made.
        for chunk, (x1, y1, z1, x2, y2, z2, i1, j1, k1, i2, j2, k2) in zip(self._chunks[1:], boxes[1:], strict=True):
            grid[x1:x2, y1:y2, z1:z2] = chunk[i1:i2, j1:j2, k1:k2]
        grid &= _ID_MASK
        return grid


def _read_v8_error(text: str) -> Note:
    """Parse the first line of mini-racer's message, which is the only place that gives a syntax error's line."""
    match = _V8_ERROR.match(text)
    return Note("error", int(match["line"]), match["message"]) if match else Note("error", 0, text[:MAX_QUOTE])


def _with_suggestion(message: str) -> str:
    unknown = _UNKNOWN_BLOCK.search(message)
    return message.removeprefix("Error: ") + (did_you_mean(unknown[1], catalog()) if unknown else "")


def _error(status: ExitStatus, world: WorldSnapshot, lines: Sequence[str], limits: Limits) -> str | None:
    if status.ending == Ending.REJECTED:
        note = _read_v8_error(status.rejection)
        if note.line > len(lines):
            last = max((number for number, line in enumerate(lines, start=1) if line.strip()), default=0)
            note = Note("error", last, "SyntaxError: The program is cut off, or its brackets do not match")
        return _with_line(note, lines)
    if status.ending == Ending.FINISHED:
        if not world.notes("error"):
            return None
        note = world.notes("error")[0]
        if note.text in _TOO_LARGE:  # V8 itself turns down the very largest requests.
            note = note._replace(text=f"{note.text}. The memory limit is {limits.megabytes:,} MB.")
        return _with_line(note, lines)
    if status.ending == Ending.TIME:
        cause = f"The program passed the time limit of {limits.seconds:g} s. Does a loop never end?"
    else:
        cause = f"The program passed the memory limit of {limits.megabytes:,} MB. Does an array grow without end?"
    if status.at_milestone:
        return f"{cause} It was still building, so its first {world.status[Slot.SAVED_CHANGES]:,} placements are kept."
    return cause


def _with_line(note: Note, lines: Sequence[str]) -> str:
    message = _with_suggestion(" ".join(note.text.split()).replace(WATCHED_FOR_EACH, "forEach"))
    message += "" if message.endswith((".", "?", "!")) else "."
    if not 0 < note.line <= len(lines):
        return message
    quote = lines[note.line - 1].strip().encode(errors="replace").decode()
    return f"Line {note.line}: {message} The line is: {quote[:MAX_QUOTE]}{'...' * (len(quote) > MAX_QUOTE)}"


def run_program(
    code: str, materials: Sequence[str] = (), seed: int = 0, limits: Limits = DEFAULT_LIMITS, *, survival: bool = False
) -> ProgramResult:
    """Run a building program in a world of its own. `materials` are its task's: see `inventory`.

    With `survival`, it may not use the command dialects, which need neither inventory nor support.
    Whatever the program does wrong is in the outcome. A `BlockjudgeError` means that the sandbox itself failed.
    """
    lines = program_lines(code)
    script = world_script(materials, limits, int(seed), survival)
    request = script, wrap(lines), json.dumps([limits.seconds, limits.megabytes])
    with borrow_sandbox() as sandbox, sandbox.deadline(START_SECONDS + MAX_SLOWDOWN * limits.seconds):
        reply, *buffers = sandbox.call(Operation.RUN, *request)
        status = ExitStatus(*json.loads(reply))
        if status.child_exits:
            sandbox.close()
    world = WorldSnapshot(*buffers)
    error = _error(status, world, lines, limits)
    return ProgramResult(
        build=world.build(error),
        error=error,
        stopped=status.ending in (Ending.TIME, Ending.MEMORY) or bool(world.status[Slot.HALTED]),
        output="".join(note.text for note in world.notes("output")),
        placed=int(np.count_nonzero(world.placed)),
        refused=world.status[Slot.REFUSED],
        reasons=tuple(f"Line {note.line}: {note.text}" if note.line else note.text for note in world.notes("refusal")),
    )


class SimulatedWorld:
    """The world of `placeItem`, with its rule and its inventory. The ground is below y = 0. It is for one thread."""

    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox: Sandbox | None = sandbox

    def place(self, blocks: Iterable[tuple[int, int, int, Block | str]]) -> list[bool]:
        """Try each `(x, y, z, name)` in turn, and say which were placed. A name that the game lacks is an error."""
        rows = [(float(x), float(y), float(z), str(name)) for x, y, z, name in blocks]
        placed, error = self._call(Operation.PLACE, json.dumps(rows))
        if error:
            raise BlockjudgeError(_with_suggestion(_read_v8_error(error.decode()).text))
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
