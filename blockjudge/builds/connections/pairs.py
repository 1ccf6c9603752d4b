"""The game's rules for blocks that come in two parts: doors, tall plants, beds and double chests."""

from functools import partial

import numpy as np

from blockjudge.builds.block import Block
from blockjudge.builds.connections.editor import CLOCKWISE, SIDES, BlockTest, StateEditor

_SHARED_BY_HALVES = ("facing", "hinge", "open", "powered")


def halves(editor: StateEditor) -> None:
    """Pair two stacked doors or tall plants as a lower and an upper half."""
    for name in _names(editor, lambda block: _is_tall(block) and not _given(block, "half")):
        _pair_up(editor, name, "up", {"half": "lower"}, {"half": "upper"})
        _fill_default(editor, name, "half")


def door_states(editor: StateEditor) -> None:
    """Copy missing states between a door's halves. Old files keep facing in the lower half and hinge in the upper."""
    doors = [block for block in editor.palette if _is_door(block)]
    keys = [key for key in _SHARED_BY_HALVES if len({bool(_given(door, key)) for door in doors}) == 2]
    for key in keys:
        cells = editor.find(_is_door, lacking=[key])
        is_upper = editor.matches(cells, _is_upper)
        others = cells + np.where(is_upper, editor.step["down"], editor.step["up"]).astype(np.int32)
        is_whole = editor.matches(others, _is_door) & (editor.matches(others, _is_upper) != is_upper)
        for value in doors[0].kind.states[key]:
            is_given = editor.matches(others, lambda block, key, value: _given(block, key) == value, key, value)
            editor.fill_all(cells[is_whole & is_given], **{key: value})


def beds(editor: StateEditor) -> None:
    """Pair two beds in a row as a foot and a head. A bed faces from its foot to its head."""
    for name in _names(
        editor, lambda block: _is_bed(block) and not (_given(block, "part") and _given(block, "facing"))
    ):
        for facing in SIDES:
            _pair_up(editor, name, facing, {"part": "foot", "facing": facing}, {"part": "head", "facing": facing})


def chests(editor: StateEditor) -> None:
    """Pair two chests that stand side by side and face the same way as one double chest."""
    for name in _names(editor, lambda block: _is_chest(block) and not _given(block, "type")):
        _fill_default(editor, name, "facing")
        for facing in SIDES:
            left, right = {"type": "left", "facing": facing}, {"type": "right", "facing": facing}
            _pair_up(editor, name, CLOCKWISE[facing], left, right)
        _fill_default(editor, name, "type")


def _pair_up(editor: StateEditor, name: str, direction: str, first: dict[str, str], second: dict[str, str]) -> None:
    """Set the `first` states on cells and the `second` on their neighbours in this direction, where both fit.

    No cell is in two pairs.
    """
    step = editor.step[direction]
    cells = editor.find(partial(_fits, name=name, states=first))
    cells = cells[editor.matches(cells + step, partial(_fits, name=name, states=second))]
    # In a row of candidates each overlaps the next, so every other one is taken.
    stride = abs(step)
    cells = cells[np.argsort(cells % stride, kind="stable")]
    order = np.arange(cells.size)
    row_start = np.maximum.accumulate(np.where(np.diff(cells, prepend=-stride - 1) != stride, order, 0))
    cells = cells[(order - row_start) % 2 == 0]
    editor.fill_all(cells, **first)
    editor.fill_all(cells + step, **second)


def _fill_default(editor: StateEditor, name: str, key: str) -> None:
    editor.fill_all(editor.find(lambda block: block.name == name, lacking=[key]), **{key: Block(name).state(key)})


def _fits(block: Block, name: str, states: dict[str, str]) -> bool:
    return block.name == name and all(_given(block, key) in ("", value) for key, value in states.items())


def _names(editor: StateEditor, test: BlockTest) -> list[str]:
    return sorted({block.name for block in editor.palette if test(block)})


def _given(block: Block, key: str) -> str:
    return dict(block.states).get(key, "")


def _is_tall(block: Block) -> bool:
    return "upper" in block.kind.states.get("half", ())


def _is_upper(block: Block) -> bool:
    return block.state("half") == "upper"


def _is_door(block: Block) -> bool:
    return "hinge" in block.kind.states


def _is_bed(block: Block) -> bool:
    return "part" in block.kind.states


def _is_chest(block: Block) -> bool:
    return "single" in block.kind.states.get("type", ())
