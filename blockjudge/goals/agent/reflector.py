"""The experience-driven reflector, which periodically reviews the current sub-goal and decides how to go on."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from blockjudge.goals.agent.memory import ExperienceCase, ExperiencePool, SubGoalAttempt
from blockjudge.goals.world import Observation

REFLECTION_TICKS = 1200  # A minute, as in Optimus-1's code.
NEIGHBOURS = 5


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
