"""Inferring the block states that depend on neighbours, where a file leaves them out."""

from blockjudge.builds.build import Build
from blockjudge.builds.connections import joints, pairs
from blockjudge.builds.connections.editor import StateEditor

# In order: a fence needs the shape of the stairs and doors beside it, and a wall that of the fence above it.
_RULES = (
    pairs.halves,
    pairs.door_states,
    pairs.beds,
    pairs.chests,
    joints.stair_corners,
    joints.fences,
    joints.panes,
    joints.gates,
    joints.wall_sides,
    joints.wall_posts,
    joints.redstone,
    joints.tripwire,
    joints.chorus,
    joints.vines,
    joints.snow,
    joints.leaves,
)


def connect(build: Build) -> Build:
    """Return the build with its blocks joined as the game joins them, or the same object if no state was missing.

    No state that is given changes, and no block is added, moved or renamed.
    """
    editor = StateEditor(build)
    for rule in _RULES:
        rule(editor)
    return editor.build()
