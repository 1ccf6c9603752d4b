"""Putting a plan's blocks into the world."""

import math

import numpy as np
from tqdm import tqdm

from blockjudge.builds.formats.canvas import Canvas, Span
from blockjudge.capture.live.bot import Bot
from blockjudge.capture.live.differences import agrees
from blockjudge.capture.live.hand import click_in
from blockjudge.capture.live.scanning import survey, tiles
from blockjudge.capture.live.stages import Cells, Stage, cells_of

BATCH_SECONDS = 0.5  # Commands go out in batches, and each is seen to have worked before the next is sent.
MAX_IN_BATCH = 500  # However high the rate, a batch must be done well within the timeout.


def place(bot: Bot, plan: Canvas, by_hand: bool) -> int:
    """Place each block once, and leave the rest to the game. Returns how many needed no command."""
    clicked = 0
    for stage in Stage:
        cells = cells_of(stage, plan)
        if by_hand and len(cells) and stage < Stage.FLUID:
            left = _try_by_hand(bot, plan, cells, stage)
            clicked += len(cells) - len(left)
            cells = left
        _command(bot, plan, cells)
    return clicked


def _try_by_hand(bot: Bot, plan: Canvas, cells: Cells, stage: Stage) -> Cells:
    """Returns the cells that are left for commands. The bot's clumsiness must not count against the agent."""
    bot.settle()
    before = survey(bot, plan.span)
    clicks = click_in(bot, plan, cells, before)
    bot.settle()
    after = survey(bot, plan.span)
    is_new = (before.grid == 0) & (after.grid != 0)
    if clicks and stage == Stage.FIXED and not is_new.any():
        raise bot.fault(
            f"It ignored all {clicks:,} clicks. Check that nothing protects the plot, or leave out --by-hand."
        )
    if (is_slip := is_new & ~agrees(plan, after)).any():
        _command(bot, Canvas(plan.span), np.argwhere(is_slip) + plan.span.low)
        bot.settle()
        after = survey(bot, plan.span)
    return np.asarray(cells[~agrees(plan, after)[tuple((cells - plan.span.low).T)]])


def _command(bot: Bot, plan: Canvas, cells: Cells) -> None:
    """Tile by tile, since a server takes no command for a chunk that is far from every player."""
    spellings = [bot.game.spell(block) for block in plan.palette]
    batch = min(math.ceil(bot.server.rate * BATCH_SECONDS), MAX_IN_BATCH)
    with tqdm(desc="Placing", total=len(cells), unit="block", disable=None, leave=False, delay=1) as progress:
        for tile in tiles(Span.of(cells)):
            within = cells[((cells >= tile.low) & (cells < tile.high)).all(axis=1)]
            bot.load(tile)
            for start in range(0, len(within), batch):
                some = within[start : start + batch]
                indices = plan.grid[tuple((some - plan.span.low).T)]
                bot.set_blocks([(cell, spellings[index]) for cell, index in zip(some.tolist(), indices, strict=True)])
                progress.update(len(some))
