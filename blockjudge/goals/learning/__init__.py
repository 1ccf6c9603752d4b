"""Grow the agent's memory from empty, by free exploration and then with a teacher who knows the rules."""

from pathlib import Path

from tqdm import tqdm

from blockjudge.goals.agent import Memory
from blockjudge.goals.episode import FIRST_TEST_SEED
from blockjudge.goals.learning.exploration import Experimenter
from blockjudge.goals.learning.teacher import guided_episode
from blockjudge.goals.tasks import TASKS
from blockjudge.records import BlockjudgeError

EXPLORATIONS, LESSONS = 6, 4
_SEEDS_A_RUN = 10_000
MAX_SEED, MAX_EXPLORATIONS, MAX_LESSONS = FIRST_TEST_SEED // _SEEDS_A_RUN - 1, 1000, 100


def learn_goals(
    path: Path | str | None = None, *, explorations: int = EXPLORATIONS, lessons: int = LESSONS, seed: int = 0
) -> Memory:
    """Learn a memory: explore `explorations` worlds, then try each task with the teacher up to `lessons` times.

    No test is ever played in these worlds. The memory is saved at `path`, if one is given.
    """
    for name, value, most in (
        ("seed", seed, MAX_SEED),
        ("explorations", explorations, MAX_EXPLORATIONS),
        ("lessons", lessons, MAX_LESSONS),
    ):
        if not 0 <= value <= most:
            raise BlockjudgeError(f"{name} is {value}. Give a number from 0 to {most:,}.")
    seeds = iter(range(seed * _SEEDS_A_RUN, (seed + 1) * _SEEDS_A_RUN))
    experimenter = Experimenter(Memory())
    for _ in tqdm(range(explorations), "Exploring", unit="world", disable=None):
        experimenter.explore(next(seeds))
    memory = experimenter.memory
    for task in tqdm(TASKS.values() if lessons else (), "Learning from the teacher", unit="task", disable=None):
        for _ in range(lessons):
            memory = guided_episode(memory, task, next(seeds))
            if memory.graph.knows(task.item):
                break
    if path:
        memory.save(path)
    return memory
