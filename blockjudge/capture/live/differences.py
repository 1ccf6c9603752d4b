"""How what stands differs from what was planned."""

from collections import Counter
from collections.abc import Callable

import numpy as np

from blockjudge.builds.block import Block
from blockjudge.builds.build import Mask
from blockjudge.builds.formats.canvas import Canvas

MAX_NAMED = 3  # Kinds of block, in each part of a description.


def agrees(plan: Canvas, world: Canvas) -> Mask:
    """The cells that hold the planned block, in every state that the plan gives and the server knows."""
    return _pairwise(plan, world, _is_as_planned)


def describe(plan: Canvas, world: Canvas) -> str:
    """The differences in words, or "" if there are none."""
    is_same_kind = _pairwise(plan, world, lambda planned, found: planned.name == found.name)
    parts = (
        _tally("missing", plan, ~is_same_kind),
        _tally("unplanned", world, ~is_same_kind),
        _tally("in other states", plan, is_same_kind & ~agrees(plan, world)),
    )
    return "; ".join(filter(None, parts))


def _is_as_planned(planned: Block, found: Block) -> bool:
    states = dict(found.states)
    given = [key for key, value in planned.states if planned.state(key) == value]
    return planned.name == found.name and all(states[key] == planned.state(key) for key in given if key in states)


def _pairwise(plan: Canvas, world: Canvas, test: Callable[[Block, Block], bool]) -> Mask:
    """The test of each cell's planned and found block, run once for each pair. Air that is still air passes."""
    passes, is_used = np.ones(plan.grid.shape, bool), (plan.grid | world.grid) != 0
    codes = plan.grid[is_used].astype(np.int64) * len(world.palette) + world.grid[is_used]
    pairs, places = np.unique(codes, return_inverse=True)
    indices = zip(*np.divmod(pairs, len(world.palette)), strict=True)
    passes[is_used] = np.array([test(plan.palette[one], world.palette[other]) for one, other in indices], bool)[places]
    return passes


def _tally(label: str, canvas: Canvas, within: Mask) -> str:
    counts = Counter(canvas.palette[index].name for index in canvas.grid[within].tolist() if index)
    names = [f"{count:,} {name}" for name, count in counts.most_common(MAX_NAMED)]
    more = ", ..." if len(counts) > MAX_NAMED else ""
    return f"{counts.total():,} {label} ({', '.join(names)}{more})" if counts else ""
