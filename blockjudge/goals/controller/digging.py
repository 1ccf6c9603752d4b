"""Choose tools, mine and place blocks, and estimate what digging costs."""

from functools import cache

import numpy as np

from blockjudge.goals.controller.pathfinding import NEVER, Costs
from blockjudge.goals.world import BLOCKS, Action, Observation, actions
from blockjudge.goals.world.blocks import AIR, STONE, UNKNOWN, Cell
from blockjudge.goals.world.game import PAUSE_TICKS
from blockjudge.goals.world.rules import DURABILITY, ITEM_IDS, MINING

_DIGGING_TOOLS = [tool for tool in DURABILITY if not tool.endswith("_sword")]
_FILLERS = ("dirt", "granite", "diorite", "andesite", "cobblestone")  # To bridge with, the least useful first.
BRIDGING = 25  # Ticks. More than it takes, so that a short way round is preferred to spending blocks.
_DIGGING_IDS = np.array([ITEM_IDS[tool] for tool in _DIGGING_TOOLS])


def offset(cell: Cell, observation: Observation) -> Cell:
    x, y, z = observation.position
    return cell[0] - x, cell[1] - y, cell[2] - z


def mine_with(cell: Cell, tool: str | None, observation: Observation) -> Action:
    return actions.mine(offset(cell, observation)) if observation.held == tool else actions.select(tool)


def dig(cell: Cell, block: int, observation: Observation) -> Action:
    """Mine a block that is in the way, with the tool that `digging_tool` chooses."""
    return mine_with(cell, digging_tool(block, observation), observation)


def digging_tool(block: int, observation: Observation) -> str | None:
    return _choose_tool(block, observation.counts[_DIGGING_IDS].tobytes())


def digging_costs(observation: Observation) -> Costs:
    return _costs(observation.counts[_DIGGING_IDS].tobytes(), _filler(observation) is not None)


def bridge(cell: Cell, observation: Observation) -> Action:
    item = _filler(observation)
    return actions.place(offset(cell, observation)) if observation.held == item else actions.select(item)


def _filler(observation: Observation) -> str | None:
    return next(filter(observation.holds, _FILLERS), None)


@cache
def _choose_tool(block: int, counts: bytes) -> str | None:
    """Choose the slowest tool that beats a bare hand, to spare the good ones. Ore gets the fastest."""
    speeds = MINING[BLOCKS[block]].speeds
    held = [tool for tool, count in zip(_DIGGING_TOOLS, np.frombuffer(counts, np.int32), strict=True) if count]
    pick = max if BLOCKS[block].endswith("_ore") else min
    return pick((tool for tool in held if tool in speeds), key=speeds.__getitem__, default=None)


@cache
def _costs(counts: bytes, can_bridge: bool) -> Costs:
    costs = np.full(len(BLOCKS), NEVER)
    for block, name in enumerate(BLOCKS):
        if name in MINING:
            costs[block] = MINING[name].ticks(_choose_tool(block, counts)) + PAUSE_TICKS
    costs[UNKNOWN], costs[AIR] = costs[STONE], BRIDGING if can_bridge else NEVER
    return costs
