"""Mindcraft's blueprints: JSON with layers of block names, from the bottom up, each layer indexed [z][x]."""

import re
from typing import Any

import msgspec
import numpy as np

from blockjudge.builds.block import AIR, Block
from blockjudge.builds.build import Build
from blockjudge.builds.errors import UnsupportedError
from blockjudge.builds.formats.canvas import BlockCanvas, Coordinate, WorldBox
from blockjudge.builds.formats.source import Source, convert
from blockjudge.records import BlockjudgeError

SUFFIXES = (".json",)

# A blueprint may leave the wood or the colour to the bot, which takes oak and white unless it carries another.
_ANY_WOOD = ("log", "planks", "sign", "fence_gate", "door", "fence", "slab", "stairs", "button", "pressure_plate")
_GENERIC = {name: f"oak_{name}" for name in (*_ANY_WOOD, "trapdoor")} | {"bed": "white_bed"}
_LAYERS_OF_NAMES = re.compile(r'"blocks"\s*:\s*\[\s*\[\s*\[', re.I)
_SHAPE = "A layer is a list of rows, and a row is a list of block names."

Layer = list[list[str | None]]


class _Level(msgspec.Struct):
    coordinates: tuple[Coordinate, Coordinate, Coordinate]
    placement: Layer


class _Blueprint(msgspec.Struct):
    levels: list[_Level]


class _Layers(msgspec.Struct):
    blocks: list[Layer]


def recognises(source: Source) -> bool:
    # Searching the text first spares a million-block list the slow way of parsing.
    if not source.is_json or not (_LAYERS_OF_NAMES.search(source.text) or '"placement"' in source.text):
        return False
    return isinstance(source.document, dict) and bool(_is_layered(source.document) or _blueprints(source.document))


def read(source: Source) -> Build:
    if _is_layered(source.document):
        layers = convert(source.document, _Layers, _SHAPE).blocks
        levels = [_Level((0, y, 0), layer) for y, layer in enumerate(layers)]
    else:
        blueprints = _blueprints(source.document)
        if len(blueprints) > 1:
            raise UnsupportedError(f"It holds the blueprints of {len(blueprints)} tasks. Save each to its own file.")
        levels = convert(blueprints[0], _Blueprint, _SHAPE).levels
    rows = [
        (WorldBox.at((x, y, z + south), (len(row), 1, 1)), row)
        for (x, y, z), layer in ((level.coordinates, level.placement) for level in levels)
        for south, row in enumerate(layer)
        if row
    ]
    canvas = BlockCanvas(WorldBox.of([span.corners for span, _ in rows]))
    indices: dict[str | None, int] = {}
    for span, row in rows:
        for name in set(row).difference(indices):
            indices[name] = canvas.index(_block(name, span))
        cells = np.array([indices[name] for name in row], np.uint16).reshape(span.size)
        np.copyto(canvas.cells(span), cells, where=cells != 0)
    return canvas.build("mindcraft json")


def _is_layered(document: dict[str, Any]) -> bool:
    match document.get("blocks"):
        case [[list(), *_], *_]:
            return True
    return False


def _blueprints(document: dict[str, Any]) -> list[dict[str, Any]]:
    """Find the blueprints in a document, which may be one blueprint, a task that has one, or tasks by name."""
    tasks = [task for task in (document, *document.values()) if isinstance(task, dict)]
    found = [task.get("blueprint", task) for task in tasks]
    return list({id(one): one for one in found if isinstance(one, dict) and "levels" in one}.values())


def _block(name: str | None, row: WorldBox) -> Block:
    """Parse a blueprint's block name. An empty name, which marks a cell that does not matter, is air."""
    if not name:
        return AIR
    try:
        block = Block.parse(name)
    except BlockjudgeError as error:
        raise BlockjudgeError(f"The row at y = {row.low[1]}, z = {row.low[2]}: {error}") from None
    return Block(_GENERIC.get(block.name, block.name), block.states)
