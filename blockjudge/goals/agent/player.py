"""One episode of the agent: plan, carry out each sub-goal, and reflect."""

from blockjudge.goals.agent.memory import ExperienceCase, SubGoalAttempt
from blockjudge.goals.agent.planner import Planner, Setback
from blockjudge.goals.agent.reflector import REFLECTION_TICKS, ReflectionVerdict, Reflector
from blockjudge.goals.controller import Controller, Finished, ScriptedController, Stuck, SubGoal
from blockjudge.goals.world import Action, Observation

MAX_PLANS_AT_ONCE = 40  # With no action between them. More means a loop, and the agent gives up.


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
