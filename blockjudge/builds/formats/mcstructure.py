"""Bedrock Edition's structure files (.mcstructure)."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from blockjudge.builds.block import AIR, Block
from blockjudge.builds.build import Build
from blockjudge.builds.connections import connect
from blockjudge.builds.formats.canvas import BlockCanvas, WorldBox
from blockjudge.builds.formats.checks import check_indices, damaged, volume
from blockjudge.builds.formats.nbt import Compound, integers
from blockjudge.builds.formats.source import Source
from blockjudge.builds.legacy.bedrock import from_bedrock
from blockjudge.builds.legacy.numeric import potted, with_entity

SUFFIXES = (".mcstructure",)


def recognises(source: Source) -> bool:
    return "structure" in source.tags and "size" in source.tags


def read(source: Source) -> Build:
    size = source.tags.integers("size", 3).tolist()
    structure = source.tags.child("structure")
    palettes = structure.child("palette")
    default = palettes.child("default") if palettes else Compound(block_palette=[])
    palette = [AIR, *(_door_half(_block(entry)) for entry in default.children("block_palette"))]
    layers = [_layer(layer, size, len(palette)) for layer in structure.get_as("block_indices", list)]
    if len(layers) not in (1, 2):
        raise damaged(f"it has {len(layers)} layers of blocks instead of two")
    canvas = BlockCanvas(WorldBox.at((0, 0, 0), size))
    canvas.paste(canvas.span, layers[0], palette)
    # The second layer holds the water that shares a cell with a block.
    is_wet = np.array([block.name == "water" for block in palette])[layers[-1]]
    canvas.grid[is_wet] = canvas.indices(map(_waterlogged, palette))[layers[0][is_wet]]
    entities = default.get_as("block_position_data", Compound, Compound())
    for cell in entities:
        if not cell.isdecimal() or len(cell) > 10 or int(cell) >= volume(size):
            raise damaged("it has a block entity outside its own size")
        entity = entities.child(cell).get_as("block_entity_data", Compound, Compound())
        canvas.change([int(side) for side in np.unravel_index(int(cell), size)], partial(_with_entity, entity=entity))
    return connect(canvas.build("mcstructure"))


def _block(entry: Compound) -> Block:
    states = entry.child("states")
    return from_bedrock(
        entry.get_as("name", str), {key: states[key] for key in states if isinstance(states[key], int | str)}
    )


def _door_half(block: Block) -> Block:
    """Drop a door's stale states. Only the lower half has the true facing and `open`, and only the upper the hinge."""
    stale = {"lower": ("hinge",), "upper": ("facing", "open")}[block.state("half")] if block.state("hinge") else ()
    return Block(block.name, tuple(state for state in block.states if state[0] not in stale))


def _layer(indices: object, size: list[int], entries: int) -> NDArray[np.integer]:
    """Return a layer's palette indices, plus one so that -1 (a cell left out) becomes air. z runs fastest."""
    cells = integers(indices, "block_indices", volume(size)) + 1
    check_indices(cells, entries)
    return cells.reshape(size)


def _waterlogged(block: Block) -> Block:
    return block.with_states(waterlogged="true") if "waterlogged" in block.kind.states else block


def _with_entity(block: Block, entity: Compound) -> Block:
    if block.name == "flower_pot" and "PlantBlock" in entity:
        return potted(_block(entity.child("PlantBlock")))
    return with_entity(block, entity)
