"""The experience-driven reflector, which periodically reviews the current sub-goal and decides how to go on."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from blockjudge.goals.agent.experience import Case, Pool, SubGoalAttempt
from blockjudge.goals.world import Observation

REFLECTION_TICKS = 1200  # A minute, as in Optimus-1's code.
NEIGHBOURS = 5


class Verdict(StrEnum):
    CONTINUE = "continue"
    COMPLETE = "complete"
    REPLAN = "replan"


class Reflector(Protocol):
    def reflect(self, attempt: SubGoalAttempt, observation: Observation) -> Verdict: ...


def similar_cases(pool: Pool, attempt: SubGoalAttempt, observation: Observation) -> list[Case]:
    return pool.nearest(attempt.subgoal.item, attempt.moment(observation), NEIGHBOURS)


@dataclass(frozen=True)
class CaseReflector:
    """Asks for another plan when most of the nearest cases failed."""

    pool: Pool

    def reflect(self, attempt: SubGoalAttempt, observation: Observation) -> Verdict:
        if attempt.subgoal.met(observation):
            return Verdict.COMPLETE
        cases = similar_cases(self.pool, attempt, observation)
        return Verdict.REPLAN if 2 * sum(case.success for case in cases) < len(cases) else Verdict.CONTINUE
