"""What a player perceives. Fields are numbers, as Gymnasium wants them, and properties give the names."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blockjudge.goals.world.blocks import AIR, BLOCKS, HEIGHT, Cell
from blockjudge.goals.world.rules import DURABILITY, ITEM_IDS, ITEMS

FULL_HEALTH = 20
FULL_BREATH = 300  # Ticks.
FRAME_SIZE = len(BLOCKS) + 4

Counts = NDArray[np.int32]  # One number for each of ITEMS.


class RefusalReason(IntEnum):
    """Why an action did nothing."""

    NONE = 0
    BLOCKED = 1  # There is no room to move, or to put the block.
    OUT_OF_SIGHT = 2
    UNBREAKABLE = 3
    NOT_HELD = 4  # The item to select is not in the inventory, or the hand holds no block.
    NO_RECIPE = 5  # The item cannot be crafted, or smelted, at all.
    NO_INGREDIENTS = 6
    NO_TABLE = 7
    NO_FURNACE = 8
    NO_FUEL = 9
    NO_TIME = 10  # The episode ended first, by the clock or by death.


class ActionOutcome(NamedTuple):
    """What the last action did. A block mined with too poor a tool is `mined`, with nothing `gained`."""

    change: Counts
    refusal: int = RefusalReason.NONE
    block: int = 0  # The block that was mined, if any.
    short_of: int = 0  # With NO_INGREDIENTS or NO_FUEL, one item of which there was too little.
    needed: int = 0  # How many of that the whole action takes.

    @property
    def gained(self) -> dict[str, int]:
        return _named(self.change)

    @property
    def consumed(self) -> dict[str, int]:
        """The items that were used up: ingredients, fuel, a placed block, or a tool that broke."""
        return _named(-self.change)

    @property
    def mined(self) -> str | None:
        return BLOCKS[self.block] if self.block else None

    @property
    def lacking(self) -> dict[str, int]:
        return {ITEMS[self.short_of]: self.needed} if self.short_of else {}


class Observation(NamedTuple):
    """All that an agent is told. Nothing in it depends on a block that the player cannot see."""

    seen: NDArray[np.int16]  # A row of x, y, z and an index into BLOCKS for each cell in sight, air included.
    position: Cell  # The block that the feet are in, as the game's debug screen shows it.
    facing: int  # An index into HEADINGS.
    underground: int  # 1 under a roof of earth, where it is dark and sight is short.
    health: int
    breath: int
    counts: Counts
    wear: Counts  # The uses taken from the tool of each kind that is in use.
    hand: int  # An index into ITEMS.
    tick: int
    outcome: ActionOutcome

    @property
    def inventory(self) -> dict[str, int]:
        return _named(self.counts)

    @property
    def held(self) -> str | None:
        return ITEMS[self.hand] if self.hand else None

    @property
    def visible(self) -> dict[str, int]:
        """The number of blocks of each kind in sight, without air."""
        return {BLOCKS[block]: count for block, count in enumerate(_block_counts(self).tolist()) if count}

    def holds(self, item: str) -> int:
        """Return how many of an item are in the inventory. It is faster than `inventory`."""
        return self.counts.item(ITEM_IDS[item]) if item in ITEM_IDS else 0

    def uses_left(self, tool: str) -> int:
        """Return how many more blocks all held tools of this kind can break, or 0 if the item does not wear."""
        return self.holds(tool) * DURABILITY[tool] - self.wear.item(ITEM_IDS[tool]) if tool in DURABILITY else 0


def frame(observation: Observation) -> NDArray[np.float32]:
    """Embed the scene as a unit vector of FRAME_SIZE numbers, without rendering. Dot products measure similarity.

    The features are the mix of blocks in sight, depth, darkness, lost health and lost breath.
    """
    tally = _block_counts(observation)
    scene = np.sqrt(tally / max(tally.sum(), 1))
    body = (
        1 - observation.position[1] / HEIGHT,
        observation.underground / 2,
        1 - observation.health / FULL_HEALTH,
        1 - observation.breath / FULL_BREATH,
    )
    features = np.concatenate([scene, body])
    return np.asarray(features / np.linalg.norm(features), np.float32)


def _block_counts(observation: Observation) -> NDArray[np.intp]:
    tally = np.bincount(observation.seen[:, 3], minlength=len(BLOCKS))
    tally[AIR] = 0
    return tally


def _named(counts: Counts) -> dict[str, int]:
    return {ITEMS[item]: counts.item(item) for item in np.flatnonzero(counts > 0).tolist()}
