"""Teacher guidance. The teacher knows the world's rules; the agent keeps only the advice that it has seen work."""

from dataclasses import replace

from blockjudge.goals.agent import GraphPlanner, Memory, Player
from blockjudge.goals.agent.graph import Graph, Way
from blockjudge.goals.episode import play
from blockjudge.goals.tasks import GoalTask
from blockjudge.goals.world import rules

_FUEL = "planks"  # The one that needs no search of its own.
_PLACED = ("cobblestone", "oak_planks", rules.TABLE, rules.FURNACE)  # Blocks that are not found in the land.


def guided_episode(memory: Memory, task: GoalTask, seed: int) -> Memory:
    """Play a task on the teacher's advice, and return the memory with the advice that worked.

    There is no reflection, so each case shows how an attempt ends if it is left to run.
    """
    advice = [way for way in lesson(task.item) if memory.graph.ways.get(way.item) != way]
    player = Player(GraphPlanner(replace(memory, graph=memory.graph.adding(advice))), None)
    player.finish(play(lambda _: player, task, seed).last)
    worked = {case.subgoal.item for case in player.cases if case.success}
    return Memory(memory.graph.adding(way for way in advice if way.item in worked), memory.pool.adding(player.cases))


def lesson(item: str) -> list[Way]:
    """Return the teacher's way to an item, and to everything that it needs."""
    way = replace(_way(item), lasts=rules.DURABILITY.get(item, 0), taught=True)
    earlier = (step for needed in way.needs({}) for step in lesson(needed))
    return list(Graph().adding([*earlier, way]).ways.values())


def _way(item: str) -> Way:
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
    return min(ways, key=_searches) if ways[1:] else ways[0]


def _searches(way: Way) -> int:
    """Count the items that must be found by mining. So a torch is taught from charcoal, and not from coal."""
    return len({step.item for needed in way.needs({}) for step in lesson(needed) if step.verb == "mine"})
