"""Place builds on a row of plots in a live world, stage by stage, with commands or by clicking as a player does."""

import heapq
import logging
import math
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from blockjudge.builds import AIR, Build, connect
from blockjudge.builds.block import Block
from blockjudge.builds.connections.editor import OPPOSITE
from blockjudge.builds.formats.canvas import BlockCanvas, WorldBox
from blockjudge.builds.roles import is_wall
from blockjudge.capture.live.bot import LAVA_STILL_SECONDS, STILL_SECONDS, Bot
from blockjudge.capture.live.bridge import ServerError
from blockjudge.capture.live.scanning import describe_differences, matches_plan, read_canvas, tiles
from blockjudge.files import locked, write_atomically
from blockjudge.records import BlockjudgeError

log = logging.getLogger(__name__)

MARGIN = 8  # Blocks on each side of a build. Water that spills runs seven, and so stays on its own plot.
MAX_BLOCKS = 1_000_000  # Forty minutes of commands.

BATCH_SECONDS = 0.5  # Commands go out in batches, and each is seen to have worked before the next is sent.
MAX_IN_BATCH = 500  # However high the rate, a batch must be done well within the timeout.
CLICK_SECONDS = 0.05  # One a tick, which is all that a player's game can send.

Cell = tuple[int, ...]
Cells = NDArray[np.int64]  # Rows of x, y and z in the world.

_STEPS = {
    "down": (0, -1, 0),
    "north": (0, 0, -1),
    "east": (1, 0, 0),
    "south": (0, 0, 1),
    "west": (-1, 0, 0),
    "up": (0, 1, 0),
}
_YAWS = {"south": 0, "west": 90, "north": 180, "east": -90}
_ALONG = {"x": ("west", "east"), "y": ("down", "up"), "z": ("north", "south")}
_FACING_AWAY = ("_stairs", "_door", "_bed", "_gate", "campfire", "observer")  # Most others face their placer.
_ON_A_WALL = ("ladder", "trapdoor", "tripwire_hook", "wall_torch", "wall_sign", "wall_banner")
_FALLING = ("sand", "gravel", "_concrete_powder", "anvil", "dragon_egg", "scaffolding")
_HANGING = ("_hanging_sign", "hanging_roots", "hanging_moss", "spore_blossom", "cave_vines", "weeping_vines")
_HANGING_STATES = {("hanging", "true"), ("face", "ceiling"), ("attachment", "ceiling"), ("vertical_direction", "down")}
_FLUIDS = ("water", "lava", "bubble_column")
_WATERSIDE = ("coral", "kelp", "seagrass", "sea_pickle", "sugar_cane", "lily_pad", "frogspawn")


@dataclass(frozen=True)
class Plot:
    """A used plot, as the plots file records it."""

    start: tuple[int, ...]  # Of its row.
    box: tuple[int, ...]  # As --box takes it.
    build: str | None = None  # The digest of what stood there, once it has been scanned.
    differences: str = ""


class Plots:
    """Plots run east from `start`, the lowest north-west cell of the first. `path` records them for later runs."""

    def __init__(self, bot: Bot, start: Sequence[int], path: Path, by_hand: bool = False) -> None:
        self._bot, self._start, self._path, self._by_hand = bot, tuple(start), path, by_hand
        self._failure: ServerError | None = None
        # Whatever can be known to be wrong is refused now, before a model is paid for a build.
        if bot.game.has_legacy_ids:
            raise bot.error(f"It runs {bot.game.version}, which can be captured. Building needs 1.13 or newer.")
        corner = self._next_span(self._load(), (1, 1, 1))
        bot.fly(corner.high)
        self._check_vacant(corner)

    def realise(self, build: Build) -> Build:
        """Place a build on the next plot, and return what stands there afterwards."""
        if self._failure:  # Each further build would wait as long for the same failure.
            raise self._failure
        self._check_possible(build)
        try:
            with locked(self._path.with_suffix(".lock"), "Another run is using this study's plots. Waiting for it."):
                return self._use_next_plot(build)
        except ServerError as error:
            self._failure = error
            raise

    def _use_next_plot(self, build: Build) -> Build:
        taken = self._load()
        span = self._next_span(taken, build.size)
        self._check_vacant(span)
        plot = Plot(self._start, span.corners[0] + span.corners[1])
        self._save([*taken, plot])  # A plot that is left half built is not offered again.
        standing, differences = self._place_and_scan(connect(build), span)
        self._save([*taken, replace(plot, build=standing.digest, differences=differences)])
        return standing

    def _place_and_scan(self, build: Build, span: WorldBox) -> tuple[Build, str]:
        bot, plan, known = self._bot, BlockCanvas(span), BlockCanvas(span)
        x, y, z = span.low
        site = WorldBox.at((x + MARGIN, y, z + MARGIN), build.size)
        plan.paste(site, build.grid, build.palette)
        known.paste(site, build.grid, [block if block.known else AIR for block in build.palette])
        bot.watch(span)
        clicked = place(bot, known, self._by_hand)
        bot.settle(LAVA_STILL_SECONDS if "minecraft:lava" in build.counts() else STILL_SECONDS)
        world = read_canvas(bot, span)
        standing, differences = world.build("live world"), describe_differences(plan, world)
        log.log(
            logging.WARNING if differences else logging.INFO,
            "The plot at %s has %s blocks%s: %s.",
            _format_cell(span.low),
            f"{standing.blocks:,}",
            f", {clicked:,} of them placed by hand" if self._by_hand else "",
            differences or "all as planned",
        )
        return standing, differences

    def _check_possible(self, build: Build) -> None:
        game = self._bot.game
        if lacking := sorted({block.name for block in build.palette if block.known and not game.has(block)}):
            raise BlockjudgeError(f"Minecraft {game.version} has no {', '.join(lacking)}. Use a newer server.")
        if self._start[1] + build.size[1] > game.ceiling:
            raise BlockjudgeError(
                f"The build is {build.size[1]} blocks high, and the world ends at y={game.ceiling - 1}. "
                "Give --at on lower ground."
            )
        if build.blocks > MAX_BLOCKS:
            raise BlockjudgeError(f"The build has {build.blocks:,} blocks, and a bot places {MAX_BLOCKS:,} at most.")

    def _check_vacant(self, span: WorldBox) -> None:
        """Raise unless the plot is air on firm ground, or the world's blocks and holes would pass for the agent's."""
        game, (x, y, z) = self._bot.game, span.low
        if not game.floor < y < game.ceiling:
            raise self._bot.error(f"A plot can start at heights from {game.floor + 1} to {game.ceiling - 1}, not {y}.")
        found = read_canvas(self._bot, WorldBox((x, y - 1, z), span.high))
        is_wrong = found.grid != 0
        is_wrong[:, 0] = ~np.array([block.is_cube for block in found.palette])[found.grid[:, 0]]
        if is_wrong.any():
            cell = np.unravel_index(is_wrong.argmax(), is_wrong.shape)
            raise self._bot.error(
                f"The plot from {_format_cell(span.low)} to {_format_cell(span.corners[1])} "
                f"{'is not empty' if cell[1] else 'has no firm ground'}: there is "
                f"{found.palette[found.grid[cell]].name} at {_format_cell(np.add(cell, found.span.low).tolist())}. "
                "Nothing was placed. Give --at just above flat, open ground, as in a superflat world."
            )

    def _next_span(self, taken: list[Plot], size: Sequence[int]) -> WorldBox:
        x, y, z = self._start
        x = max([x, *(plot.box[3] + 1 for plot in taken if plot.start == self._start)])
        width, height, length = size
        height = min(height + 1, self._bot.game.ceiling - y)  # A door that is placed by hand brings its upper half.
        return WorldBox.at((x, y, z), (width + 2 * MARGIN, height, length + 2 * MARGIN))

    def _load(self) -> list[Plot]:
        try:
            return msgspec.json.decode(self._path.read_bytes(), type=list[Plot]) if self._path.exists() else []
        except msgspec.DecodeError as error:
            raise BlockjudgeError(f"{self._path} is damaged: {error}. Delete it, and give a new --at.") from error

    def _save(self, plots: list[Plot]) -> None:
        write_atomically(self._path, msgspec.json.encode(plots))


def _format_cell(cell: Sequence[int]) -> str:
    return ",".join(map(str, cell))


class Stage(IntEnum):
    """The order of placing, in which no block falls, pops off or dries out for want of a later one."""

    FIXED = 1  # Stays up by itself.
    RESTING = 2  # Needs the block below or beside it: sand, doors, torches, plants.
    HANGING = 3  # Needs the block above it.
    FLUID = 4  # Needs all that holds it in.
    WATERSIDE = 5


def stage_of(block: Block) -> Stage:
    name = block.name
    if name in _FLUIDS:
        return Stage.FLUID
    if any(word in name for word in _WATERSIDE) and not name.startswith(("dead_", "dried_")):
        return Stage.WATERSIDE
    if name == "vine" or name.removesuffix("_plant").endswith(_HANGING) or _HANGING_STATES & block.all_states.items():
        return Stage.HANGING
    is_falling = name.endswith(_FALLING) and name != "soul_sand"
    return Stage.FIXED if is_wall(block) and not is_falling and not name.endswith("_door") else Stage.RESTING


def cells_of(stage: Stage, plan: BlockCanvas) -> Cells:
    """Return the plan's cells of one stage, layer by layer from the side that holds them up."""
    is_due = np.array([False, *(stage_of(block) == stage for block in plan.palette[1:])])[plan.grid]
    y, x, z = np.nonzero(is_due.transpose(1, 0, 2))
    is_cube = np.array([block.is_cube for block in plan.palette])[plan.grid[x, y, z]]
    order = np.lexsort((~is_cube, -y if stage == Stage.HANGING else y))  # A torch may hang on the sand beside it.
    return np.asarray(np.column_stack((x, y, z))[order] + plan.span.low)


def place(bot: Bot, plan: BlockCanvas, by_hand: bool) -> int:
    """Place each block once, and leave the rest to the game. Returns how many needed no command."""
    clicked = 0
    for stage in Stage:
        cells = cells_of(stage, plan)
        if by_hand and len(cells) and stage < Stage.FLUID:
            left = _place_by_hand(bot, plan, cells, stage)
            clicked += len(cells) - len(left)
            cells = left
        _place_by_command(bot, plan, cells)
    return clicked


def _place_by_hand(bot: Bot, plan: BlockCanvas, cells: Cells, stage: Stage) -> Cells:
    """Click the cells in, undo any misplacement, and return those left for commands. Misses are not the agent's."""
    bot.settle()
    before = read_canvas(bot, plan.span)
    clicks, steps = 0, _click_order(bot, plan, cells, before)
    for cell, block, side in tqdm(steps, "Clicking", len(cells), unit="block", disable=None, leave=False, delay=1):
        due = time.monotonic() + CLICK_SECONDS
        _click(bot, cell, block, side)
        clicks += 1
        time.sleep(max(0, due - time.monotonic()))
    bot.settle()
    after = read_canvas(bot, plan.span)
    is_new = (before.grid == 0) & (after.grid != 0)
    if clicks and stage == Stage.FIXED and not is_new.any():
        raise bot.error(
            f"It ignored all {clicks:,} clicks. Check that nothing protects the plot, or leave out --by-hand."
        )
    if (is_misplaced := is_new & ~matches_plan(plan, after)).any():
        _place_by_command(bot, BlockCanvas(plan.span), np.argwhere(is_misplaced) + plan.span.low)
        bot.settle()
        after = read_canvas(bot, plan.span)
    return np.asarray(cells[~matches_plan(plan, after)[tuple((cells - plan.span.low).T)]])


def _place_by_command(bot: Bot, plan: BlockCanvas, cells: Cells) -> None:
    """Place the cells with /setblock, tile by tile, since a server ignores chunks far from every player."""
    spellings = [bot.game.spell(block) for block in plan.palette]
    batch = min(math.ceil(bot.server.rate * BATCH_SECONDS), MAX_IN_BATCH)
    with tqdm(desc="Placing", total=len(cells), unit="block", disable=None, leave=False, delay=1) as progress:
        for tile in tiles(WorldBox.of(cells)):
            within = cells[((cells >= tile.low) & (cells < tile.high)).all(axis=1)]
            bot.load(tile)
            for start in range(0, len(within), batch):
                some = within[start : start + batch]
                indices = plan.grid[tuple((some - plan.span.low).T)]
                bot.set_blocks([(cell, spellings[index]) for cell, index in zip(some.tolist(), indices, strict=True)])
                progress.update(len(some))


def _click_order(bot: Bot, plan: BlockCanvas, cells: Cells, world: BlockCanvas) -> Iterator[tuple[Cell, Block, str]]:
    """Yield each cell that comes to have a neighbour, nearly in order, with its block and the side to click."""
    is_firm = np.array([is_wall(block) for block in world.palette])[world.grid]
    firm = set(map(tuple, (np.argwhere(is_firm) + world.span.low).tolist()))
    blocks = [plan.palette[index] for index in plan.grid[tuple((cells - plan.span.low).T)]]
    places = {tuple(cell): place for place, cell in enumerate(cells.tolist())}
    queue = [(place, cell) for cell, place in places.items()]
    while queue:
        place, cell = heapq.heappop(queue)
        block, ground = blocks[place], plan.span.low[1] - 1
        side = next((s for s in _sides(block) if _beside(cell, s) in firm or _beside(cell, s)[1] == ground), None)
        if cell not in places or not side or _is_second_half(block) or not bot.game.item(block):
            continue
        del places[cell]
        yield cell, block, side
        if is_wall(block):
            firm.add(cell)
            for neighbour in places.keys() & {_beside(cell, side) for side in _STEPS}:
                heapq.heappush(queue, (places[neighbour], neighbour))


def _sides(block: Block) -> tuple[str, ...]:
    """Return the sides on which a click gives the block its planned states."""
    if block.state("axis") in _ALONG:
        return _ALONG[block.state("axis")]
    if block.name.endswith(_ON_A_WALL) or block.state("face") == "wall":
        return (OPPOSITE[block.state("facing")],)
    if stage_of(block) == Stage.HANGING:
        return ("up",)
    if stage_of(block) == Stage.RESTING:
        return ("down",)
    wrong = {"top": "down", "bottom": "up"}.get(_half(block))
    return tuple(side for side in _STEPS if side != wrong)


def _click(bot: Bot, cell: Cell, block: Block, side: str) -> None:
    """Click one block in, hovering above the cell and a step back: within reach, and out of the block's way."""
    facing = block.state("facing") if block.state("facing") in _YAWS else "north"
    gaze = facing if block.name.endswith(_FACING_AWAY) else OPPOSITE[facing]
    x, y, z = _beside(cell, OPPOSITE[gaze])
    bot.fly((x + 0.5, y + 2, z + 0.5), "creative")
    face = east, up, south = _STEPS[OPPOSITE[side]]
    height = (1 + up) / 2 if up else 0.75 if _half(block) == "top" else 0.25
    cursor = (1 + east) / 2, height, (1 + south) / 2
    bot.click(bot.game.item(block) or "", _beside(cell, side), face, cursor, _YAWS[gaze])


def _beside(cell: Cell, side: str) -> Cell:
    return tuple(start + step for start, step in zip(cell, _STEPS[side], strict=True))


def _half(block: Block) -> str:
    return block.state("half") or block.state("type")


def _is_second_half(block: Block) -> bool:
    return block.state("half") == "upper" or block.state("part") == "head"
