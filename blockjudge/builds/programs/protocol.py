"""The messages between sandbox.py and child.py. The child loads this file alone, so it imports no other."""

import struct
from enum import IntEnum, StrEnum
from typing import IO

CHUNK = 16  # Cells along each side, as in js/world.js.

_LENGTH = struct.Struct("<I")


class Slot(IntEnum):
    """The indices of a world's status array."""

    ENDED = 0
    NOTED = 1  # Characters of notes.
    REFUSED = 2
    CHANGES = 3  # Placements that changed a cell.
    CHUNKS = 4
    SAVED_CHANGES = 5  # These two are as they were at the last milestone, when the cells were copied.
    SAVED_CHUNKS = 6
    GROUND = 7  # 1 under survival's rule, whose world has ground.
    HALTED = 8  # 1 if the world stopped the program.


class Operation(StrEnum):
    RUN = "run"  # Make a world, run a program in it, and describe it.
    OPEN = "open"  # Make a world, and accept the next three operations.
    PLACE = "place"
    DESCRIBE = "describe"
    CLOSE = "close"


class Ending(StrEnum):
    FINISHED = "finished"  # The world's notes hold its error, if any.
    REJECTED = "rejected"  # V8 could not run the text.
    TIME = "time"
    MEMORY = "memory"


def send(pipe: IO[bytes], *parts: bytes | memoryview | str) -> None:
    """Write a message, which is a list of byte strings. It is not a pickle, since the child runs untrusted code."""
    pipe.write(_LENGTH.pack(len(parts)))
    for part in parts:
        data = part.encode(errors="replace") if isinstance(part, str) else part
        pipe.write(_LENGTH.pack(len(data)))
        pipe.write(data)
    pipe.flush()


def receive(pipe: IO[bytes]) -> list[bytes]:
    """Read a message. Raises EOFError if the other side has gone."""
    return [_read(pipe, _read_length(pipe)) for _ in range(_read_length(pipe))]


def _read_length(pipe: IO[bytes]) -> int:
    return int(_LENGTH.unpack(_read(pipe, _LENGTH.size))[0])


def _read(pipe: IO[bytes], size: int) -> bytes:
    data = pipe.read(size)
    if len(data) < size:
        raise EOFError
    return data
