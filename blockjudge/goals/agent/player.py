"""How the agent plays: a planner lists sub-goals, a controller carries them out, and a reflector reviews them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Protocol

from blockjudge.goals.agent.memory import AgentMemory, ExperienceCase, ExperiencePool, SubGoalAttempt, Way
from blockjudge.goals.controller import Controller, Finished, ScriptedController, Stuck, StuckReason, SubGoal
from blockjudge.goals.world import Action, Observation

TOOL_MARGIN = 2.5  # Make tools for a search this many times the average. They cost less than a climb for wood.
MAX_SPARES = 12  # More could not be worn out in the longest task.
MAX_TRIAL_DEPTH = 30  # Sub-goals that wait on each other. More than this means a cycle.
REFLECTION_TICKS = 1200  # A minute, as in Optimus-1's code.
NEIGHBOURS = 5
MAX_PLANS_AT_ONCE = 40  # With no action between them. More means a loop, and the agent gives up.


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


class ReflectionVerdict(StrEnum):
    CONTINUE = "continue"
    COMPLETE = "complete"
    REPLAN = "replan"


class Reflector(Protocol):
    def reflect(self, attempt: SubGoalAttempt, observation: Observation) -> ReflectionVerdict: ...


def similar_cases(pool: ExperiencePool, attempt: SubGoalAttempt, observation: Observation) -> list[ExperienceCase]:
    return pool.nearest(attempt.subgoal.item, attempt.moment(observation), NEIGHBOURS)


@dataclass(frozen=True)
class CaseReflector:
    """Asks for another plan when most of the nearest cases failed."""

    pool: ExperiencePool

    def reflect(self, attempt: SubGoalAttempt, observation: Observation) -> ReflectionVerdict:
        if attempt.subgoal.met(observation):
            return ReflectionVerdict.COMPLETE
        cases = similar_cases(self.pool, attempt, observation)
        mostly_failed = 2 * sum(case.success for case in cases) < len(cases)
        return ReflectionVerdict.REPLAN if mostly_failed else ReflectionVerdict.CONTINUE


class ReferenceAgent:
    """The reference agent for one episode. Even with no reflector, it replans when the controller is stuck."""

    def __init__(self, planner: Planner, reflector: Reflector | None, controller: Controller | None = None) -> None:
        self._planner, self._reflector, self._controller = planner, reflector, controller or ScriptedController()
        self.cases: list[ExperienceCase] = []  # Of this episode. Only learning keeps them.
        self._plan: list[SubGoal] = []
        self._attempt: SubGoalAttempt | None = None
        self._setback: Setback | None = None
        self._lacking: dict[str, int] = {}
        self._reflected = 0

    @property
    def subgoal(self) -> SubGoal | None:
        return self._attempt.subgoal if self._attempt else None

    def act(self, goal: str, observation: Observation) -> Action | None:
        """Return the next action, or None to give up."""
        if observation.outcome.short_of:
            self._lacking = observation.outcome.lacking
        if self._attempt:
            self._attempt.watch(observation)
            self._reflect(self._attempt, observation)
        for _ in range(MAX_PLANS_AT_ONCE):
            if not self._plan:
                self._plan = self._planner.plan(goal, observation, self._setback)
                self._setback, self._lacking = None, {}
                if not self._plan:
                    break
            if action := self._follow_plan(observation):
                return action
        return None

    def finish(self, observation: Observation) -> None:
        """Record the attempt that was under way when the episode ended."""
        if self._attempt:
            failure = "time ran out" if observation.health else "died"
            self._end_attempt(observation, None if self._attempt.subgoal.met(observation) else failure)

    def _follow_plan(self, observation: Observation) -> Action | None:
        """Return the plan's next action, or None once the plan is done or dropped."""
        while self._plan:
            self._attempt = self._attempt or SubGoalAttempt(self._plan[0], observation)
            answer = self._controller.act(self._attempt.subgoal, observation)
            if isinstance(answer, Finished):
                self._complete(observation)
            elif isinstance(answer, Stuck):
                self._drop_plan(observation, answer)
            else:
                return answer
        return None

    def _reflect(self, attempt: SubGoalAttempt, observation: Observation) -> None:
        if self._reflector and observation.tick - self._reflected >= REFLECTION_TICKS:
            self._reflected = observation.tick
            verdict = self._reflector.reflect(attempt, observation)
            if verdict is ReflectionVerdict.COMPLETE:
                self._complete(observation)
            elif verdict is ReflectionVerdict.REPLAN:
                self._drop_plan(observation, None)

    def _complete(self, observation: Observation) -> None:
        self._end_attempt(observation, None)
        self._plan.pop(0)

    def _drop_plan(self, observation: Observation, stuck: Stuck | None) -> None:
        self._end_attempt(observation, str(stuck or "planned again"))
        self._setback, self._plan = Setback(self._plan, stuck, self._lacking), []

    def _end_attempt(self, observation: Observation, failure: str | None) -> None:
        if self._attempt and observation.tick > self._attempt.start.tick:
            self.cases.append(self._attempt.ended(observation, failure))
        self._attempt = None
