"""Quarter turns of blocks and builds about the vertical axis. One turn takes south to east."""

from functools import cache

import numpy as np

from blockjudge.builds.block import Block
from blockjudge.builds.build import Build
from blockjudge.builds.connections import complete

HEADINGS = ("south", "east", "north", "west")  # Where south points after 0, 1, 2 and 3 quarter turns.
ROTATIONS = 16  # Of a sign or a banner, clockwise from south.


def turn_build(build: Build, turns: int) -> Build:
    """Rotate a build. Every state is made explicit first, so that default directions rotate too."""
    return turn_completed(complete(build), turns)


def turn_completed(build: Build, turns: int) -> Build:
    """Turn a build whose states are complete already."""
    palette = [turn_block(block, turns) for block in build.palette]
    return Build(np.rot90(build.grid, turns, axes=(2, 0)), palette, build.format, build.error)


@cache
def turn_block(block: Block, turns: int) -> Block:
    """Rotate a block's given states: its facing, axis, rotation, connections and rail shape."""
    words = {heading: HEADINGS[(place + turns) % 4] for place, heading in enumerate(HEADINGS)}
    if turns % 2:
        words |= {"x": "z", "z": "x"}

    def turn_value(key: str, value: str) -> str:
        if key == "rotation" and value.isdecimal():
            return str((int(value) - turns * ROTATIONS // 4) % ROTATIONS)
        wanted = {words.get(word, word) for word in value.split("_")}
        return next((choice for choice in block.kind.states.get(key, ()) if set(choice.split("_")) == wanted), value)

    return Block(block.name).with_states(**{words.get(key, key): turn_value(key, value) for key, value in block.states})
