"""Scan a box of a live world, and compare it with a plan. A chunk that did not load is an error, never air."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache

import numpy as np
from tqdm import tqdm

from blockjudge.builds import Block, Build, connect
from blockjudge.builds.build import Mask
from blockjudge.builds.formats.canvas import CHUNK, BlockCanvas, WorldBox
from blockjudge.builds.formats.numeric import paste_codes
from blockjudge.capture.live.bot import Bot
from blockjudge.records import BlockjudgeError

log = logging.getLogger(__name__)

TILE_CHUNKS = 3  # Along a side. From the middle one, a bot sees them all at the smallest view distance.
WORLD_BORDER = 29_999_984  # Blocks from the origin.
MAX_NAMED = 3  # Kinds of block, in each part of a description.


def scan(bot: Bot, box: Sequence[int]) -> Build:
    """Return what stands in a box: x1, y1, z1, x2, y2, z2 in world coordinates, ends included."""
    game, asked = bot.game, WorldBox.from_box(box)
    (x1, y1, z1), (x2, y2, z2) = asked.low, asked.high
    if y2 <= game.floor or y1 >= game.ceiling:
        raise BlockjudgeError(
            f"The box is outside the world, whose heights are {game.floor} to {game.ceiling - 1}. "
            "Give x1,y1,z1,x2,y2,z2, with y up."
        )
    span = WorldBox((x1, max(y1, game.floor), z1), (x2, min(y2, game.ceiling), z2))
    build = read_canvas(bot, span).build("live world")
    if not build.blocks:
        log.warning("The box holds only air. Give world coordinates, as the F3 screen shows them.")
    return connect(build) if game.has_legacy_ids else build


def read_canvas(bot: Bot, span: WorldBox) -> BlockCanvas:
    """Read a box, a chunk at a time, into a canvas in world coordinates."""
    if max(map(abs, span.low + span.high)) > WORLD_BORDER:
        raise BlockjudgeError(f"The world ends {WORLD_BORDER:,} blocks from its origin. Check the coordinates.")
    canvas, block = BlockCanvas(span), cache(bot.game.block)
    for tile in tqdm(list(tiles(span)), "Scanning", unit="tile", disable=None, leave=False, delay=1):
        bot.load(tile)
        for piece in tiles(tile, chunks=1):
            ids = bot.read(piece)
            if bot.game.has_legacy_ids:
                paste_codes(canvas, piece, ids.copy(), {})
            else:
                is_used = np.bincount(ids.ravel()) > 0
                indices = np.zeros(is_used.size, np.uint16)
                indices[is_used] = canvas.indices(map(block, np.flatnonzero(is_used).tolist()))
                canvas.cells(piece)[...] = indices[ids]
    return canvas


def tiles(span: WorldBox, chunks: int = TILE_CHUNKS) -> Iterator[WorldBox]:
    """Cut a box along chunk borders into upright pieces, `chunks` chunks a side."""
    (x1, y1, z1), (x2, y2, z2) = span.low, span.high
    side = chunks * CHUNK
    for x in range(x1 // CHUNK * CHUNK, x2, side):
        for z in range(z1 // CHUNK * CHUNK, z2, side):
            yield WorldBox((max(x, x1), y1, max(z, z1)), (min(x + side, x2), y2, min(z + side, z2)))


def matches_plan(plan: BlockCanvas, world: BlockCanvas) -> Mask:
    """Mark the cells that hold the planned block, in every state that the plan gives and the server knows."""
    return _pairwise(plan, world, _is_as_planned)


def describe_differences(plan: BlockCanvas, world: BlockCanvas) -> str:
    """Describe how the world differs from the plan, or return "" if it does not."""
    is_same_kind = _pairwise(plan, world, lambda planned, found: planned.name == found.name)
    parts = (
        _tally("missing", plan, ~is_same_kind),
        _tally("unplanned", world, ~is_same_kind),
        _tally("in other states", plan, is_same_kind & ~matches_plan(plan, world)),
    )
    return "; ".join(filter(None, parts))


def _is_as_planned(planned: Block, found: Block) -> bool:
    states = dict(found.states)
    given = [key for key, value in planned.states if planned.state(key) == value]
    return planned.name == found.name and all(states[key] == planned.state(key) for key in given if key in states)


def _pairwise(plan: BlockCanvas, world: BlockCanvas, test: Callable[[Block, Block], bool]) -> Mask:
    """Test each cell's planned and found block, once for each distinct pair. Air that is still air passes."""
    passes, is_used = np.ones(plan.grid.shape, bool), (plan.grid | world.grid) != 0
    codes = plan.grid[is_used].astype(np.int64) * len(world.palette) + world.grid[is_used]
    pairs, places = np.unique(codes, return_inverse=True)
    indices = zip(*np.divmod(pairs, len(world.palette)), strict=True)
    passes[is_used] = np.array([test(plan.palette[one], world.palette[other]) for one, other in indices], bool)[places]
    return passes


def _tally(label: str, canvas: BlockCanvas, within: Mask) -> str:
    counts = Counter(canvas.palette[index].name for index in canvas.grid[within].tolist() if index)
    names = [f"{count:,} {name}" for name, count in counts.most_common(MAX_NAMED)]
    more = ", ..." if len(counts) > MAX_NAMED else ""
    return f"{counts.total():,} {label} ({', '.join(names)}{more})" if counts else ""
