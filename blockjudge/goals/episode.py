"""Play one episode with any agent, and choose the seeds of test worlds."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from blockjudge.goals.tasks import TASKS, GoalTask
from blockjudge.goals.world import Action, Observation, Recording, SurvivalEnv

FIRST_TEST_SEED = 1_000_000  # Learning stays below it.
_SEEDS_A_ROUND = 100
RenderView = Callable[[], NDArray[np.uint8]]  # Draws the player's view.


class GoalAgent(Protocol):
    """An agent for goal tasks. If it has a `subgoal` attribute, that captions the recording."""

    def act(self, goal: str, observation: Observation) -> Action | None:
        """Return the next action, or None to give up."""


@dataclass(frozen=True)
class Rollout:
    success: bool
    last: Observation
    recording: Recording


def episode_seed(task: GoalTask, round_: int) -> int:
    """Return the seed of a test world. It differs by task, so episodes are independent, and not by agent."""
    return FIRST_TEST_SEED + _SEEDS_A_ROUND * round_ + list(TASKS).index(task.item)


def play(start: Callable[[RenderView], GoalAgent], task: GoalTask, seed: int) -> Rollout:
    """Play one episode with the agent that `start` makes."""
    env = SurvivalEnv(task.item, task.max_steps)
    observation, info = env.reset(seed=seed)
    agent = start(lambda: env.render())  # Not the method itself, whose `aim` would turn the head for free.
    captions, shown, over = {}, None, False
    while not over and (action := agent.act(task.item, observation)) is not None:
        if (subgoal := getattr(agent, "subgoal", None)) != shown:
            captions[info["steps"]], shown = str(subgoal or ""), subgoal
        observation, _, terminated, truncated, info = env.step(action)
        over = terminated or truncated
    return Rollout(info["success"], observation, env.recording(captions))
