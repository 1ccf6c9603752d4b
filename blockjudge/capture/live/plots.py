"""A row of plots in a live world, each of which takes one build."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec
import numpy as np

from blockjudge.builds import AIR, Build, connect
from blockjudge.builds.formats.canvas import BlockCanvas, WorldBox
from blockjudge.capture.live.bot import LAVA_STILL_SECONDS, STILL_SECONDS, Bot
from blockjudge.capture.live.placing import place
from blockjudge.capture.live.scanning import describe_differences, read_canvas
from blockjudge.capture.live.server import ServerError
from blockjudge.files import locked, write_whole
from blockjudge.records import BlockjudgeError

log = logging.getLogger(__name__)

MARGIN = 8  # Blocks on each side of a build. Water that spills runs seven, and so stays on its own plot.
MAX_BLOCKS = 1_000_000  # Forty minutes of commands.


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
        write_whole(self._path, msgspec.json.encode(plots))


def _format_cell(cell: Sequence[int]) -> str:
    return ",".join(map(str, cell))
