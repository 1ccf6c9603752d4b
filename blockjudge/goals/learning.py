"""Grow the agent's memory from empty, by free exploration and then with a teacher who knows the rules."""

from dataclasses import replace
from pathlib import Path

from tqdm import tqdm

from blockjudge.goals.agent.exploration import Experimenter
from blockjudge.goals.agent.memory import AgentMemory, KnowledgeGraph, Way
from blockjudge.goals.agent.player import GraphPlanner, ReferenceAgent
from blockjudge.goals.episode import FIRST_TEST_SEED, play
from blockjudge.goals.tasks import TASKS, GoalTask
from blockjudge.goals.world import rules
from blockjudge.records import BlockjudgeError

EXPLORATIONS, LESSONS = 6, 4
_SEEDS_A_RUN = 10_000
MAX_SEED, MAX_EXPLORATIONS, MAX_LESSONS = FIRST_TEST_SEED // _SEEDS_A_RUN - 1, 1000, 100
_FUEL = "planks"  # The one that needs no search of its own.
_PLACED = ("cobblestone", "oak_planks", rules.TABLE, rules.FURNACE)  # Blocks that are not found in the land.


def learn_goals(
    path: Path | str | None = None, *, explorations: int = EXPLORATIONS, lessons: int = LESSONS, seed: int = 0
) -> AgentMemory:
    """Learn a memory: explore `explorations` worlds, then try each task with the teacher up to `lessons` times.

    No test is ever played in these worlds. The memory is saved at `path`, if one is given.
    """
    for name, value, maximum in (
        ("seed", seed, MAX_SEED),
        ("explorations", explorations, MAX_EXPLORATIONS),
        ("lessons", lessons, MAX_LESSONS),
    ):
        if not 0 <= value <= maximum:
            raise BlockjudgeError(f"{name} is {value}. Give a number from 0 to {maximum:,}.")
    seeds = iter(range(seed * _SEEDS_A_RUN, (seed + 1) * _SEEDS_A_RUN))
    experimenter = Experimenter(AgentMemory())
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


def guided_episode(memory: AgentMemory, task: GoalTask, seed: int) -> AgentMemory:
    """Play a task on the teacher's advice, and return the memory with the advice that worked.

    There is no reflection, so each case shows how an attempt ends if it is left to run.
    """
    advice = [way for way in advice_for(task.item) if memory.graph.ways.get(way.item) != way]
    player = ReferenceAgent(GraphPlanner(replace(memory, graph=memory.graph.adding(advice))), None)
    player.finish(play(lambda _: player, task, seed).last)
    worked = {case.subgoal.item for case in player.cases if case.success}
    return AgentMemory(
        memory.graph.adding(way for way in advice if way.item in worked), memory.pool.adding(player.cases)
    )


def advice_for(item: str) -> list[Way]:
    """Return the teacher's way to an item, and to everything that it needs."""
    way = replace(_look_up(item), lasts=rules.DURABILITY.get(item, 0), taught=True)
    earlier = (step for needed in way.needs({}) for step in advice_for(needed))
    return list(KnowledgeGraph().adding([*earlier, way]).ways.values())


def _look_up(item: str) -> Way:
    """Look up an item in the rules. Preferring mining, then smelting, avoids cycles such as ingots and nuggets."""
    if found := [one for one in rules.MINING.values() if one.drop == item and one.block not in _PLACED]:
        tools = sorted(found[0].tools, key=lambda tool: rules.TIERS.index(tool.partition("_")[0]))
        sources = tuple(one.block for one in found)
        return Way("mine", item, sources=sources, tools=tuple(tools), depth=rules.DEPTHS.get(sources[0]))
    if raw := next((raw for raw, product in rules.SMELTING.items() if product == item), None):
        per_fuel = rules.FUELS[_FUEL] / rules.SMELTING_TICKS
        return Way("smelt", item, 1, ((raw, 1),), rules.FURNACE, _FUEL, per_fuel)
    recipes = [recipe for recipe in rules.RECIPES if recipe.item == item]
    ways = [Way("craft", item, one.count, tuple(sorted(one.ingredients.items())), one.station) for one in recipes]
    return min(ways, key=_count_searches) if ways[1:] else ways[0]


def _count_searches(way: Way) -> int:
    """Count the items that must be found by mining. So a torch is taught from charcoal, and not from coal."""
    return len({step.item for needed in way.needs({}) for step in advice_for(needed) if step.verb == "mine"})
