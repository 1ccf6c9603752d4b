"""Reading and writing build files.

A format is one module here, named in `_MARKED`. structure.py is a short example. It has:

- `SUFFIXES`, the file endings by which a study finds its files;
- `recognises(source)`, which is called on files of every kind and says whether one is in this format;
- `read(source)`, which returns the `Build`, or raises `BlockjudgeError` without the file's name. In a study that
  is a forfeit, so a version or feature that is not read raises `UnsupportedError`;
- if it can be written too, `encode(build)`, which returns the bytes of a file with the first of its endings.
"""

import logging
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from types import ModuleType

from blockjudge.builds.block import Block
from blockjudge.builds.build import Build
from blockjudge.builds.connections import connect
from blockjudge.builds.errors import BotchedError, UnsupportedError, refuse_foreign
from blockjudge.builds.formats import anvil, program
from blockjudge.builds.formats.canvas import WorldBox
from blockjudge.builds.formats.source import Source
from blockjudge.builds.programs import DEFAULT_LIMITS, Limits, run_program
from blockjudge.builds.programs.reply import without_thoughts
from blockjudge.files import write_atomically
from blockjudge.records import BlockjudgeError

READERS_VERSION = 1  # Raise it if any file or program would now be read as other blocks: studies cache their digests.
log = logging.getLogger(__name__)

_SCREENSHOT = "It is a screenshot, and holds no blocks. A study can judge it, but this needs a build file."
_SCREENSHOT_MAGIC = ((0, b"\x89PNG"), (0, b"\xff\xd8\xff"), (8, b"WEBP"))  # Offsets and bytes.


def _modules(*names: str) -> list[ModuleType]:
    return [import_module(f"{__name__}.{name}") for name in names]


# The first that recognises a file reads it. These look for a signature in the content, as a new format should.
_MARKED = _modules("mcedit", "sponge", "litematic", "structure", "mcstructure", "numpy_grid")
# These go by a file's name or its general shape, so they come after the check for pictures and archives.
_UNMARKED = _modules("anvil", "program", "mindcraft", "mcfunction", "block_list")
_FORMATS = (*_MARKED, *_UNMARKED)
_ENCODERS = {format.SUFFIXES[0]: format.encode for format in _FORMATS if hasattr(format, "encode")}
BUILD_SUFFIXES: frozenset[str] = frozenset(suffix for format in _FORMATS for suffix in format.SUFFIXES)
_JSON_START = re.compile(r'[\[{][\s\[{]*+["\d-]')


def read_build(
    path: str | os.PathLike[str],
    box: Sequence[int] | None = None,
    *,
    materials: Sequence[str] = (),
    limits: Limits = DEFAULT_LIMITS,
) -> Build:
    """Read a build in any format, recognised by its content.

    A world's folder or a region file takes a `box`: x1, y1, z1, x2, y2, z2 in world coordinates, ends included.
    A program (.js) is run within `limits`, with its task's `materials`. If it fails, the build's `error` says why.
    """
    try:
        return _read(Source(Path(path), None if box is None else WorldBox.from_box(box), materials, limits))
    except UnsupportedError as error:
        raise UnsupportedError(f"{path}: {error}") from None
    except BlockjudgeError as error:
        raise BotchedError.of(path, str(error)) from None
    except MemoryError:
        raise BlockjudgeError(f"{path}: There was not enough memory to read it. Free some, and try again.") from None
    except OSError as error:
        raise BlockjudgeError(f"{path}: {error.strerror}. Check the path and its permissions.") from error


def read_completion(text: str, *, materials: Sequence[str] = (), limits: Limits = DEFAULT_LIMITS) -> Build:
    """Read the build in a model's raw reply: a program or, if that places nothing, JSON. With neither, it is empty."""
    build = run_program(text, materials, limits=limits).build
    if build.blocks:
        return build
    # Try the last fenced part first, and take the JSON in it from its first bracket to its last.
    for part in reversed(without_thoughts(text).split("```")):
        if start := _JSON_START.search(part):
            document = part[start.start() : max(map(part.rfind, "]}")) + 1]
            with suppress(BlockjudgeError):
                return _read(Source(Path("completion.json"), content=document.encode(errors="replace")))
            break
    return build


def write_build(build: Build, path: str | os.PathLike[str]) -> None:
    """Write a .schem or a .json file, with the connections filled in. The same build gives the same bytes."""
    write_atomically(Path(path), encode_build(build, path))


def encode_build(build: Build, path: str | os.PathLike[str]) -> bytes:
    """Return the bytes that `write_build` would write to this path."""
    suffix = Path(path).suffix.lower()
    try:
        if suffix not in _ENCODERS:
            raise BlockjudgeError(f"The name must end in {' or '.join(_ENCODERS)}, which chooses the format.")
        data: bytes = _ENCODERS[suffix](connect(build))
    except BlockjudgeError as error:
        raise BlockjudgeError(f"{path}: {error}") from None
    if suffix == ".schem" and (unknown := [str(block) for block in build.palette if not _is_in_the_game(block)]):
        log.warning("%s: The game lacks %s, so it may paste as air (%d in all).", path, unknown[0], len(unknown))
    return data


def _read(source: Source) -> Build:
    if source.path.is_dir():
        return anvil.read_world(source)
    if not source.data and not program.recognises(source):  # A model that wrote no code has built nothing.
        raise BlockjudgeError("The file is empty: it has no bytes. Save or copy it again.")
    format = _format_of(source)
    if source.box and format is not anvil:
        raise BlockjudgeError("A box is cut only from a saved world or a region file. Leave it out.")
    try:
        build: Build = format.read(source)
    except BlockjudgeError as error:
        # A program's own faults raise nothing, so this is the sandbox's. A .gltf only looks like a list of blocks.
        if format is program or (format in _UNMARKED and source.suffix not in BUILD_SUFFIXES):
            raise UnsupportedError(str(error)) from None
        raise
    return build


def _format_of(source: Source) -> ModuleType:
    for format in _MARKED:
        if format.recognises(source):
            return format
    if any(source.data.startswith(magic, offset) for offset, magic in _SCREENSHOT_MAGIC):
        raise UnsupportedError(_SCREENSHOT)
    refuse_foreign(source.data)
    for format in _UNMARKED:
        if format.recognises(source):
            return format
    # Sound NBT, or an ending that is none of ours, is some other tool's format.
    kind = UnsupportedError if source.tags or source.suffix not in BUILD_SUFFIXES else BlockjudgeError
    raise kind(
        f"It is damaged, or in no format that holds a build. These are read: {', '.join(sorted(BUILD_SUFFIXES))}."
    )


def _is_in_the_game(block: Block) -> bool:
    return block.known and set(block.states) <= block.all_states.items()
