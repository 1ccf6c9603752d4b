"""The hierarchical directed knowledge graph: each item points to those that it needs."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from graphlib import TopologicalSorter
from typing import Literal

from blockjudge.goals.controller import SubGoal

Inventory = Mapping[str, int]


@dataclass(frozen=True)
class Way:
    """How to get `count` of an item."""

    verb: Literal["mine", "craft", "smelt"]
    item: str
    count: int = 1
    ingredients: tuple[tuple[str, int], ...] = ()
    station: str | None = None
    fuel: str | None = None
    per_fuel: float = 1.0  # How many one piece of the fuel smelts.
    sources: tuple[str, ...] = ()
    tools: tuple[str, ...] = ()  # Any will do, and the first is the one to make. With none, a hand does.
    depth: tuple[int, int] | None = None
    lasts: int = 0  # If the item is a tool, the blocks that it breaks.
    taught: bool = field(default=False, compare=False)  # By the teacher, and not found by exploring.

    def tool(self, inventory: Inventory) -> str | None:
        return next((tool for tool in self.tools if inventory.get(tool)), next(iter(self.tools), None))

    def consumes(self, wanted: int) -> Counter[str]:
        times = math.ceil(wanted / self.count)
        materials = Counter({item: each * times for item, each in self.ingredients})
        return materials + Counter({self.fuel: math.ceil(times / self.per_fuel)} if self.fuel else {})

    def equipment(self, inventory: Inventory) -> list[str]:
        """Return the station and tool that this needs and the inventory lacks."""
        return [item for item in (self.station, self.tool(inventory)) if item and not inventory.get(item)]

    def needs(self, inventory: Inventory) -> list[str]:
        return [*self.consumes(1), *self.equipment(inventory)]

    def subgoal(self, count: int, inventory: Inventory) -> SubGoal:
        place = self.sources, self.tool(inventory), self.depth
        return SubGoal(self.verb, self.item, count, *place, self.ingredients, self.station, self.fuel)


@dataclass(frozen=True)
class KnowledgeGraph:
    ways: Mapping[str, Way] = field(default_factory=dict)  # One for each item.

    def adding(self, ways: Iterable[Way]) -> "KnowledgeGraph":
        return KnowledgeGraph({**self.ways, **{way.item: way for way in ways}})

    def knows(self, item: str) -> bool:
        """Return whether the graph has every step to the item from an empty inventory."""
        return item in self.ways and all(map(self.knows, self.ways[item].needs({})))

    def subgraph(self, wanted: Inventory, inventory: Inventory) -> list[SubGoal]:
        """Return the sub-goals still needed, in working order. Each item is obtained once, for all its uses."""
        order = self.working_order(wanted, inventory)
        consumed, equipment = Counter(wanted), set[str]()
        steps = []
        for way in reversed(order):
            count = max(consumed[way.item], way.item in equipment)
            if (short := count - inventory.get(way.item, 0)) > 0:
                steps.append(way.subgoal(int(count), inventory))
                consumed += way.consumes(short)
                equipment.update(way.equipment(inventory))
        return steps[::-1]

    def working_order(self, items: Iterable[str], inventory: Inventory) -> list[Way]:
        """Sort the ways to these items topologically, with crafting before searches, and shallow searches first."""
        needs, waiting = dict[str, list[str]](), list(items)
        while waiting:
            if (item := waiting.pop()) not in needs:
                needs[item] = self.ways[item].needs(inventory)
                waiting += needs[item]
        sorter, ready, order = TopologicalSorter(needs), list[Way](), []
        sorter.prepare()
        while ready := sorted([*ready, *(self.ways[item] for item in sorter.get_ready())], key=_priority):
            order.append(ready.pop(0))
            sorter.done(order[-1].item)
        return order


def _priority(way: Way) -> tuple[bool, float, str]:
    return way.verb == "mine", -way.depth[1] if way.depth else -math.inf, way.item
