"""JSON that lists boxes, lines and blocks: our own format, and MineBench's, which has the same shape.

Agents and people spell it in many ways. Those that are unambiguous are normalised, and the rest are refused.
"""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import starmap
from operator import attrgetter
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from blockjudge.builds.block import AIR_NAMES, MINEBENCH_NAMES, Block
from blockjudge.builds.build import Build
from blockjudge.builds.errors import UnsupportedError
from blockjudge.builds.formats.canvas import BlockCanvas, Coordinate, WorldBox, check_palette
from blockjudge.builds.formats.source import MAX_JSON_MARKS, MAX_PLAIN_JSON_MARKS, Source, convert
from blockjudge.records import BlockjudgeError

SUFFIXES = (".json",)

MAX_LINE_CELLS = 4_000_000  # Each costs about 100 bytes while the lines are drawn.
MAX_WRITTEN_ENTRIES = 2_000_000  # More might make a file too large to be read back.
EXAMPLE = '{"blocks": [{"x": 0, "y": 0, "z": 0, "type": "stone"}]}'
LISTS = ("boxes", "lines", "blocks")  # In the order in which they apply.

_TYPE_KEYS = ("type", "block", "block_type", "blocktype", "block_name", "material", "name", "id")
_STATE_KEYS = ("states", "state", "properties", "blockstates", "block_states")
_POSITION_KEYS = ("pos", "position")
_COMMENT_KEYS = frozenset({"comment", "_comment", "description", "label", "name", "id", "note", "nbt"})
_COMMAND = re.compile(r"/?(setblock|fill) [-~\d]")


class _Entry(msgspec.Struct, forbid_unknown_fields=True, gc=False):
    """The base of all entries. An unknown key, such as `"hollow": true`, is refused: ignoring it changes the build."""


class _Point(_Entry):
    x: Coordinate
    y: Coordinate
    z: Coordinate


class _BlockEntry(_Point):
    type: str


class _BoxEntry(_Entry):
    x1: Coordinate
    y1: Coordinate
    z1: Coordinate
    x2: Coordinate
    y2: Coordinate
    z2: Coordinate
    type: str


class _LineEntry(_Entry):
    start: _Point = msgspec.field(name="from")
    end: _Point = msgspec.field(name="to")
    type: str


class _BlockList(msgspec.Struct):
    version: Any = None
    boxes: tuple[_BoxEntry, ...] = ()
    lines: tuple[_LineEntry, ...] = ()
    blocks: tuple[_BlockEntry, ...] = ()


class _RawLists(msgspec.Struct):
    boxes: msgspec.Raw = msgspec.field(default_factory=msgspec.Raw)
    lines: msgspec.Raw = msgspec.field(default_factory=msgspec.Raw)
    blocks: msgspec.Raw = msgspec.field(default_factory=msgspec.Raw)


def recognises(source: Source) -> bool:
    return source.is_json or source.path.suffix.lower() in SUFFIXES


def read(source: Source) -> Build:
    parsed = _parse(source)
    is_minebench = parsed.version == "1.0"
    blocks = _blocks_by_type(parsed, MINEBENCH_NAMES if is_minebench else {})
    numbers = {text: number for number, text in enumerate(blocks)}
    is_solid = np.array([block.name not in AIR_NAMES for block in blocks.values()], bool)

    def types(entries: Sequence[Any]) -> NDArray[np.intp]:
        return np.fromiter(map(numbers.__getitem__, map(attrgetter("type"), entries)), np.intp, len(entries))

    corners = _columns(parsed.boxes, "x1", "y1", "z1", "x2", "y2", "z2").reshape(-1, 2, 3)
    line_cells, lengths = _draw_lines(parsed.lines)
    cells = np.concatenate([line_cells, _columns(parsed.blocks, "x", "y", "z")])
    cell_types = np.concatenate([types(parsed.lines).repeat(lengths), types(parsed.blocks)])
    box_types = types(parsed.boxes)

    # Air does not count towards the size: agents clear far more than they build on.
    solid = np.concatenate([corners[is_solid[box_types]].reshape(-1, 3), cells[is_solid[cell_types]]])
    canvas = BlockCanvas(WorldBox.of(solid))
    indices = canvas.indices(blocks.values())
    for box, index in zip(canvas.boxes(corners), indices[box_types].tolist(), strict=True):
        canvas.grid[box] = index
    canvas.scatter(cells, indices[cell_types])
    return canvas.build("minebench json" if is_minebench else "json")


def encode(build: Build) -> bytes:
    """Encode as JSON with one entry a line. A run of one block from north to south becomes a box."""
    edges = np.pad(build.grid, ((0, 0), (0, 0), (1, 1)))
    solid = build.grid != 0
    first, last = solid & (build.grid != edges[..., :-2]), solid & (build.grid != edges[..., 2:])
    if np.count_nonzero(first) > MAX_WRITTEN_ENTRIES:
        raise BlockjudgeError(f"As JSON it would pass the limit of {MAX_WRITTEN_ENTRIES:,} entries. Write a .schem.")
    names = [json.dumps(str(block)) for block in build.palette]
    runs = np.column_stack([*first.nonzero(), last.nonzero()[2], build.grid[first]]).tolist()
    boxes = ",".join(
        f'\n{{"x1": {x}, "y1": {y}, "z1": {z}, "x2": {x}, "y2": {y}, "z2": {end}, "type": {names[index]}}}'
        for x, y, z, end, index in runs
        if end > z
    )
    blocks = ",".join(
        f'\n{{"x": {x}, "y": {y}, "z": {z}, "type": {names[index]}}}' for x, y, z, end, index in runs if end == z
    )
    return f'{{"boxes": [{boxes}\n], "blocks": [{blocks}\n]}}\n'.encode()


def _parse(source: Source) -> _BlockList:
    source.check_json_size(MAX_PLAIN_JSON_MARKS)
    with suppress(msgspec.DecodeError, RecursionError):
        if parsed := _parse_strict(source.text):
            return parsed
    return convert(_normalise(source.document), _BlockList, f"Write entries as in {EXAMPLE}.")


def _parse_strict(text: str) -> _BlockList | None:
    """Decode JSON that needs no normalising straight into entries, which is ten times faster. Otherwise return None."""
    if text.lstrip().startswith("["):
        return _BlockList(blocks=msgspec.json.decode(text, type=tuple[_BlockEntry, ...], strict=False))
    if len(text) > MAX_JSON_MARKS:  # What lies outside the lists becomes Python's objects, so it must be small.
        lists = msgspec.structs.astuple(msgspec.json.decode(text, type=_RawLists))
        if len(text.encode()) - sum(map(len, lists)) > MAX_JSON_MARKS:
            return None
    members = msgspec.json.decode(text, type=dict[str, msgspec.Raw])
    extras = {key: msgspec.json.decode(value) for key, value in members.items() if key not in LISTS}
    is_repeated = any(text.count(f'"{key}"') > 1 for key in LISTS)  # A decoder would keep only the last.
    is_respelt = any(key.strip().lower() in (*LISTS, "version") for key in extras.keys() - {"version"})
    if is_repeated or is_respelt or len(extras) == len(members) or any(starmap(_places_blocks, extras.items())):
        return None
    return msgspec.json.decode(text, type=_BlockList, strict=False)


def _blocks_by_type(parsed: _BlockList, aliases: dict[str, str]) -> dict[str, Block]:
    blocks = {}
    for key in LISTS:
        types = list(map(attrgetter("type"), getattr(parsed, key)))
        for text in dict.fromkeys(types):
            try:
                block = _parse_type(text)
            except BlockjudgeError as error:
                raise BlockjudgeError(f"{key}[{types.index(text)}]: {error}") from None
            blocks[text] = block if block.states else Block(aliases.get(block.name, block.name))
            check_palette(len(blocks))
    return blocks


def _columns(entries: Sequence[Any], *fields: str) -> NDArray[np.int64]:
    return np.column_stack([np.fromiter(map(attrgetter(field), entries), np.int64, len(entries)) for field in fields])


def _draw_lines(lines: Sequence[_LineEntry]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Return the cells of all lines, one for each step along a line's longest axis, and each line's length."""
    starts = _columns(lines, "start.x", "start.y", "start.z")
    strides = _columns(lines, "end.x", "end.y", "end.z") - starts
    lengths = np.abs(strides).max(axis=1) + 1
    if lengths.sum() > MAX_LINE_CELLS:
        raise BlockjudgeError(f"Its lines cover more than the limit of {MAX_LINE_CELLS:,} cells. Use boxes.")
    line = np.arange(len(lines)).repeat(lengths)
    step = np.arange(line.size) - (lengths.cumsum() - lengths)[line]
    progress = step / np.maximum(lengths - 1, 1)[line]
    # Halves round up, as they do in MineBench's JavaScript.
    return np.floor(starts[line] + strides[line] * progress[:, None] + 0.5).astype(np.int64), lengths


def _normalise(document: Any) -> dict[str, Any]:
    """Rewrite a document with lower-case keys in the strict form. Invalid entries are left for the caller to refuse."""
    if isinstance(document, list):
        if document and all(isinstance(entry, str) for entry in document):
            raise BlockjudgeError("It is a list of names, not a build. Keep a palette with its grid in a .npz file.")
        is_boxes = bool(document) and isinstance(document[0], dict) and "x1" in document[0]
        document = {"boxes" if is_boxes else "blocks": document}
    members = document if isinstance(document, dict) else {}
    for key, value in members.items():
        if key not in LISTS and _places_blocks(key, value):
            raise UnsupportedError(
                f"The key {key[:40]!r} seems to place blocks, but only boxes, lines and blocks are read. "
                f"Move its entries to those, as in {EXAMPLE}."
            )
    lists = {key: members[key] for key in LISTS if members.get(key) is not None}
    if not lists:
        raise BlockjudgeError(f"It is JSON, but has no list of blocks or boxes. A build looks like {EXAMPLE}.")
    clean = {
        key: list(map(_normalise_entry, value)) if isinstance(value, list) else value for key, value in lists.items()
    }
    return clean | {"version": members.get("version")}


def _parse_type(text: str) -> Block:
    """Parse an entry's type, reading `Oak Planks` as `oak_planks`."""
    return Block.parse(re.sub(r"(?<=[a-zA-Z]) (?=[a-zA-Z])", "_", text))


def _places_blocks(key: str, value: Any) -> bool:
    """Whether ignoring this top-level key might lose blocks. Ignoring a title, size or bill of materials does not."""
    pending: list[Any] = [{key: value}]
    while pending:
        item = pending.pop()
        if _is_placement(item):
            return True
        pending += [member for member in _members(item) if isinstance(member, list | dict)]
    return False


def _is_placement(item: Any) -> bool:
    members = _members(item)
    inner = [one for member in members for one in _members(member)]
    if any(isinstance(member, str) and _COMMAND.match(member) for member in members):
        return True  # ["fill 0 0 0 4 0 4 stone"]
    if any(map(_known_block, members)) and sum(isinstance(one, int | float) for one in members + inner) >= 2:
        return True  # {"center": [0, 0, 0], "radius": 3, "type": "glass"}
    if isinstance(item, dict):
        return any(_known_block(key) and isinstance(item[key], list) for key in item)  # {"stone": [[0, 0, 0]]}
    # [{"x": 0, "y": 0, "z": 0}] or [["stone", "air"]]
    return any(
        bool(member.keys() & {"x", "x1"}) if isinstance(member, dict) else all(map(_known_block, member))
        for member in members
        if member and isinstance(member, list | dict)
    )


def _members(item: Any) -> list[Any]:
    return list(item.values()) if isinstance(item, dict) else item if isinstance(item, list) else []


def _known_block(value: Any) -> Block | None:
    return _parse_known(value) if isinstance(value, str) else None


@lru_cache(maxsize=4096)
def _parse_known(text: str) -> Block | None:
    with suppress(BlockjudgeError):
        if (block := _parse_type(text)).known:
            return block
    return None


def _normalise_entry(entry: Any) -> Any:
    if isinstance(entry, list) and len(entry) == 4:
        return dict(zip(("x", "y", "z", "type"), entry, strict=True))
    if not isinstance(entry, dict):
        return entry
    if key := next((key for key in _TYPE_KEYS if key in entry), None):
        entry["type"] = entry.pop(key)
    for key in entry.keys() & _POSITION_KEYS:
        if isinstance(point := _normalise_point(entry[key]), dict) and point.keys().isdisjoint(entry):
            del entry[key]
            entry |= point
    for key in entry.keys() & {"from", "to"}:
        entry[key] = _normalise_point(entry[key])
    if isinstance(entry.get("type"), str) and (states := _pop_states(entry)):
        entry["type"] += f"[{','.join(f'{key}={value}' for key, value in states.items())}]"
    return {key: value for key, value in entry.items() if key not in _COMMENT_KEYS}


def _pop_states(entry: dict[str, Any]) -> dict[str, Any]:
    """Remove and return the states given in an object of their own, or beside the type as in `"facing": "north"`."""
    block = _known_block(entry["type"])
    states = {key: entry.pop(key) for key in (block.kind.states if block else ()) if key in entry and key != "type"}
    for key in _STATE_KEYS:
        if key in entry and isinstance(entry[key], dict | None):
            states |= entry.pop(key) or {}
    return states


def _normalise_point(point: Any) -> Any:
    return dict(zip("xyz", point, strict=True)) if isinstance(point, list) and len(point) == 3 else point
