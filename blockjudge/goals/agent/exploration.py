"""Free exploration: mine each new kind of block, try to craft each item, and record what happens.

The experimenter knows the names in the action space and nothing of the rules. It does not try smelting.
"""

import random
from collections import defaultdict
from collections.abc import Generator
from dataclasses import dataclass, replace
from statistics import mean

from blockjudge.goals.agent.memory import AgentMemory, SubGoalAttempt, Way
from blockjudge.goals.controller import Finished, ScriptedController, Stuck, SubGoal
from blockjudge.goals.world import Action, ActionType, Observation, RefusalReason, SurvivalEnv, actions
from blockjudge.goals.world.rules import ITEMS, NOTHING, TABLE

EXPLORING_TICKS = 12_000
SUBGOAL_TIMEOUT_TICKS = 1200  # For one sub-goal.
MAX_TRIALS = 6  # Of one recipe at a time. Each shows one more ingredient.
Steps = Generator[Action, None, bool]  # The actions of an experiment, and then whether it worked.


@dataclass(frozen=True)
class _Find:
    block: str
    tool: str | None
    height: int
    underground: int


class Experimenter:
    """Plays all the exploration episodes, and remembers across them what it has tried."""

    def __init__(self, memory: AgentMemory) -> None:
        self.memory = memory
        self._mined: set[tuple[str, str | None]] = set()  # Each block with each tool.
        self._finds: dict[str, list[_Find]] = defaultdict(list)
        self._hints: dict[str, dict[str, int]] = defaultdict(dict)  # What the game said that each recipe lacked.
        self._untried = list(ITEMS[1:])

    def explore(self, seed: int) -> None:
        env = SurvivalEnv(None, EXPLORING_TICKS)
        self._observation, _ = env.reset(seed=seed)
        self._controller, self._seen = ScriptedController(), dict.fromkeys(self._observation.visible)
        random.Random(seed).shuffle(self._untried)
        for action in self._experiments():
            before, (self._observation, _, terminated, truncated, _) = self._observation, env.step(action)
            self._learn_from(action, before)
            if terminated or truncated:
                return

    def _experiments(self) -> Generator[Action, None, None]:
        """Run rounds of experiments until one finds nothing new."""
        before = None
        while before != (known := (len(self.memory.graph.ways), len(self._mined))):
            before = known
            yield from self._mine_new_blocks()
            for item in list(self._untried):
                if item not in self.memory.graph.ways and (yield from self._try_recipe(item)):
                    yield from self._mine_new_blocks()

    def _mine_new_blocks(self) -> Generator[Action, None, None]:
        """Mine each kind of block with a bare hand, and then with each known tool, until something drops."""
        tools = [way.item for way in self.memory.graph.ways.values() if way.lasts]
        for block in list(self._seen):
            for tool in (None, *tools):
                known = any(block in way.sources for way in self.memory.graph.ways.values())
                untried = not known and (block, tool) not in self._mined
                if untried and (yield from self._obtain({tool: 1} if tool else {})):
                    self._mined.add((block, tool))
                    yield from self._pursue(SubGoal("mine", NOTHING, sources=(block,), tool=tool))

    def _try_recipe(self, item: str) -> Steps:
        hints = self._hints[item]
        for _ in range(MAX_TRIALS):
            if item in self.memory.graph.ways or not (yield from self._obtain(hints)):
                break
            yield actions.craft(item)
            outcome = self._observation.outcome
            if outcome.refusal == RefusalReason.NO_RECIPE:
                self._untried.remove(item)
                break
            if outcome.refusal == RefusalReason.NO_TABLE and (yield from self._obtain(hints | {TABLE: 1})):
                yield from self._pursue(SubGoal("craft", item, self._observation.holds(item) + 1, station=TABLE))
            hints |= outcome.lacking
        return item in self.memory.graph.ways

    def _obtain(self, wanted: dict[str, int]) -> Steps:
        graph = self.memory.graph
        if not all(map(graph.knows, wanted)):
            return False
        for subgoal in graph.subgraph(wanted, self._observation.inventory):
            if not (yield from self._pursue(subgoal)):
                return False
        return True

    def _pursue(self, subgoal: SubGoal) -> Steps:
        attempt = SubGoalAttempt(subgoal, self._observation)
        failure: str | None = "took too long"
        while self._observation.tick - attempt.start.tick < SUBGOAL_TIMEOUT_TICKS:
            answer = self._controller.act(subgoal, self._observation)
            if isinstance(answer, Finished | Stuck):
                failure = str(answer) if isinstance(answer, Stuck) else None
                break
            yield answer
            attempt.watch(self._observation)
        if subgoal.item != NOTHING and self._observation.tick > attempt.start.tick:
            case = attempt.ended(self._observation, failure)
            self.memory = replace(self.memory, pool=self.memory.pool.adding([case]))
        return not failure

    def _learn_from(self, action: Action, before: Observation) -> None:
        self._seen |= dict.fromkeys(self._observation.visible)
        outcome, ways = self._observation.outcome, self.memory.graph.ways
        for item, count in outcome.gained.items():
            if action.verb == ActionType.CRAFT and item not in ways:
                ingredients = tuple(sorted((name, n // action.count) for name, n in outcome.consumed.items()))
                way = Way("craft", item, count // action.count, ingredients, TABLE if TABLE in before.visible else None)
                self._learn(replace(way, lasts=self._observation.uses_left(item) // self._observation.holds(item)))
            elif outcome.mined and (item not in ways or item in self._finds):
                tool = before.held if before.held and before.uses_left(before.held) else None
                self._finds[item].append(_Find(outcome.mined, tool, before.position[1], before.underground))
                self._learn(_way_to_mine(item, self._finds[item]))

    def _learn(self, way: Way) -> None:
        self.memory = replace(self.memory, graph=self.memory.graph.adding([way]))


def _way_to_mine(item: str, finds: list[_Find]) -> Way:
    """Infer how to mine an item. The first tool that worked is the one to make: it cannot be made of the item."""
    tools = dict.fromkeys(find.tool for find in finds)
    heights = [find.height for find in finds if find.underground]
    return Way(
        "mine",
        item,
        sources=tuple(dict.fromkeys(find.block for find in finds)),
        tools=() if None in tools else tuple(filter(None, tools)),
        depth=(min(heights), max(heights)) if mean(find.underground for find in finds) >= 0.5 else None,
    )
