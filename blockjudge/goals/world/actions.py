"""The player's actions. An `Action` is six integers, and the functions here build one."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from blockjudge.goals.world.rules import NOTHING, item_id
from blockjudge.records import BlockjudgeError

REACH = 4.5  # From the eye to the middle of a block.
EYE_HEIGHT = 1.62
STACK_SIZE = 64
# The step along x and z for each way of facing: north, east, south and west.
HEADINGS = ((0, -1), (1, 0), (0, 1), (-1, 0))
# Every block within reach, as an offset from the block that the feet are in.
AIMS = tuple(
    (x, y, z)
    for x in range(-4, 5)
    for y in range(-4, 7)
    for z in range(-4, 5)
    if x**2 + (y + 0.5 - EYE_HEIGHT) ** 2 + z**2 <= REACH**2
)
AIM_IDS: dict[tuple[int, ...], int] = {offset: index for index, offset in enumerate(AIMS)}


class ActionType(IntEnum):
    WAIT = 0
    MOVE = 1
    TURN = 2
    JUMP = 3
    MINE = 4
    PLACE = 5
    SELECT = 6
    CRAFT = 7
    SMELT = 8


class Action(NamedTuple):
    """One action. Each verb reads only the fields that it needs, and any point of the action space is valid."""

    verb: int
    facing: int = 0
    aim: int = 0  # An index into AIMS.
    item: int = 0
    fuel: int = 0
    count: int = 1  # type: ignore[assignment]  # It hides tuple.count.


WAIT = Action(ActionType.WAIT)  # For one second.
MOVE = Action(ActionType.MOVE)  # One block forward, and down if there is no floor.
JUMP = Action(ActionType.JUMP)  # Onto the block in front. Under water, straight up.


def turn(facing: int) -> Action:
    return Action(ActionType.TURN, facing=facing)


def mine(offset: Iterable[int]) -> Action:
    """Break a block that is in sight and within reach, with what is in the hand."""
    return Action(ActionType.MINE, aim=_aim(offset))


def place(offset: Iterable[int]) -> Action:
    """Put down the block that is in the hand, against another. At (0, 0, 0), jump and put it underfoot."""
    return Action(ActionType.PLACE, aim=_aim(offset))


def select(item: str | None) -> Action:
    """Take an item in hand, or with None empty it."""
    return Action(ActionType.SELECT, item=item_id(item or NOTHING))


def craft(item: str, times: int = 1) -> Action:
    """Make an item by the first recipe that the inventory allows. A table, if needed, must be in sight and reach."""
    return Action(ActionType.CRAFT, item=item_id(item), count=times)


def smelt(item: str, fuel: str, count: int = 1) -> Action:
    """Put `count` of `item` into a furnace that is in sight and reach, and wait for them all."""
    return Action(ActionType.SMELT, item=item_id(item), fuel=item_id(fuel), count=count)


def _aim(offset: Iterable[int]) -> int:
    """Return the index of an offset in AIMS. The offset may be an array, such as a row of `seen` less the position."""
    if (cell := tuple(offset)) not in AIM_IDS:
        raise BlockjudgeError(f"The offset {offset} is out of reach. Aim within {REACH} blocks of the eye.")
    return AIM_IDS[cell]
