"""Planners, which turn a goal and the current observation into a list of sub-goals."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from blockjudge.goals.agent.graph import Way
from blockjudge.goals.agent.memory import AgentMemory, ExperiencePool
from blockjudge.goals.controller import Stuck, StuckReason, SubGoal
from blockjudge.goals.world import Observation

TOOL_MARGIN = 2.5  # Make tools for a search this many times the average. They cost less than a climb for wood.
MAX_SPARES = 12  # More could not be worn out in the longest task.
MAX_TRIAL_DEPTH = 30  # Sub-goals that wait on each other. More than this means a cycle.


@dataclass(frozen=True)
class Setback:
    """Why a plan was dropped."""

    rest: Sequence[SubGoal]  # The first was under way.
    stuck: Stuck | None  # None if the reflector asked for another plan.
    lacking: Mapping[str, int]  # What the game said was short, with how many it takes.


class Planner(Protocol):
    def plan(self, goal: str, observation: Observation, setback: Setback | None) -> list[SubGoal]:
        """Return the sub-goals to follow, or none to give up."""


def planner_for(goal: str, memory: AgentMemory) -> Planner:
    return GraphPlanner(memory) if memory.graph.knows(goal) else TrialPlanner(memory.pool)


@dataclass(frozen=True)
class GraphPlanner:
    """Plans from the knowledge graph, with as many spare tools as the experience pool says will be needed."""

    memory: AgentMemory

    def plan(self, goal: str, observation: Observation, setback: Setback | None = None) -> list[SubGoal]:
        graph, pool, inventory = self.memory.graph, self.memory.pool, observation.inventory
        without_spares = graph.subgraph({goal: 1}, inventory)
        if tool := self._digging_tool(goal):
            searches = [step for step in without_spares if step.verb == "mine"]
            blocks = sum(pool.blocks_per_item(step) * (step.count - observation.holds(step.item)) for step in searches)
            held = inventory.get(tool.item, 0)
            short = TOOL_MARGIN * blocks - observation.uses_left(tool.item)
            for spares in range(min(math.ceil(short / tool.lasts), MAX_SPARES), 0, -1):
                with_spares = graph.subgraph({goal: 1, tool.item: held + spares}, inventory)
                # Spares are not worth an extra search.
                if sum(step.verb == "mine" for step in with_spares) == len(searches):
                    return with_spares
        return without_spares

    def _digging_tool(self, goal: str) -> Way | None:
        """Return the most durable tool on the way to the goal that needs no smelting."""
        graph = self.memory.graph
        tools = [
            tool
            for tool in graph.working_order([goal], {})
            if tool.lasts and tool.item != goal
            if all(way.verb != "smelt" for way in graph.working_order([tool.item], {}))
        ]
        return max(tools, key=lambda tool: tool.lasts, default=None)


@dataclass(frozen=True)
class TrialPlanner:
    """Plans by trial for a goal that the graph lacks: try it, and first get whatever the game says is missing.

    An item is obtained as in the pool's last success with it, or else by trying to craft it.
    """

    pool: ExperiencePool

    def plan(self, goal: str, observation: Observation, setback: Setback | None) -> list[SubGoal]:
        if setback is None:
            return [self._attempt(goal, 1)]
        stuck, (current, *later) = setback.stuck, setback.rest
        if stuck is None or stuck.reason in (StuckReason.NO_WAY, StuckReason.NO_DROP):
            return [current, *later]
        missing = next(iter(setback.lacking), stuck.item)
        if missing in (None, current.item) or len(later) >= MAX_TRIAL_DEPTH:
            return []
        if stuck.reason is StuckReason.NO_STATION:
            current = replace(current, station=missing)
        return [self._attempt(str(missing), setback.lacking.get(str(missing), 1)), current, *later]

    def _attempt(self, item: str, count: int) -> SubGoal:
        return replace(self.pool.last_success(item) or SubGoal("craft", item), count=count)
