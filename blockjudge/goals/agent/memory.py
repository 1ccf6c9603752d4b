"""The agent's long-term memory: a knowledge graph of what each item needs, an experience pool, and their file."""

import hashlib
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Literal

import msgspec
import numpy as np

from blockjudge.files import write_atomically
from blockjudge.goals.controller import SubGoal
from blockjudge.goals.world import FRAME_SIZE, Observation, frame
from blockjudge.records import BlockjudgeError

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
    """The hierarchical directed knowledge graph: each item points to those that it needs."""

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


FRAME_TICKS = 100  # Between the frames of an attempt.
MAX_FRAMES = 4
MIN_FRAME_DISTANCE = 0.25  # A frame closer than this to a kept one adds nothing.
MAX_MINE_CASES, MAX_CRAFT_CASES = 40, 2  # Latest cases kept for an item. Searches vary more than crafting.
CASE_FRAME_SIZE = FRAME_SIZE + 2
# The duration and the wear at which those two features saturate.
_LONG_TICKS, _WORN_BLOCKS = 12_000, 250
_LEVELS = 255  # Each feature is quantised to a byte.
_NAMED_BLOCKS = 3
BUILT_IN = Path(__file__).with_name("memory.jsonl")  # What `blockjudge goals learn` writes with its defaults.


@dataclass(frozen=True)
class ExperienceCase:
    """The summary of one finished attempt at a sub-goal."""

    subgoal: SubGoal
    success: bool
    text: str
    frames: tuple[bytes, ...]
    blocks: int  # Broken on the way.
    gained: int


@dataclass
class SubGoalAttempt:
    """A sub-goal under way, which is summarised as a case when it ends."""

    subgoal: SubGoal
    start: Observation
    blocks: int = 0
    frames: list[bytes] = field(default_factory=list)

    def watch(self, observation: Observation) -> None:
        self.blocks += bool(observation.outcome.block)
        if observation.tick - self.start.tick >= FRAME_TICKS * len(self.frames):
            self.frames.append(self.moment(observation))

    def moment(self, observation: Observation) -> bytes:
        """Encode the scene, the attempt's duration and its tool's wear as one frame."""
        tool = self.subgoal.tool
        worn = 1 - observation.uses_left(tool) / _WORN_BLOCKS if tool else 0
        elapsed = min((observation.tick - self.start.tick) / _LONG_TICKS, 1)
        return bytes((np.r_[frame(observation), elapsed, worn].clip(0, 1) * _LEVELS).round().astype(np.uint8))

    def ended(self, observation: Observation, failure: str | None) -> ExperienceCase:
        gained = max(observation.holds(self.subgoal.item) - self.start.holds(self.subgoal.item), 0)
        result, ticks = f"failed ({failure})" if failure else "done", observation.tick - self.start.tick
        text = f"{self.subgoal}: {result} after {ticks} ticks and {self.blocks} blocks, {describe(observation)}"
        frames = _diverse_frames([self.moment(observation), *self.frames])
        return ExperienceCase(self.subgoal, not failure, text, frames, self.blocks, gained)


@dataclass(frozen=True)
class ExperiencePool:
    """The abstracted multimodal experience pool: how earlier attempts at each sub-goal went."""

    cases: tuple[ExperienceCase, ...] = ()

    @cached_property
    def _by_item(self) -> dict[str, list[ExperienceCase]]:
        found = defaultdict(list)
        for case in self.cases:
            found[case.subgoal.item].append(case)
        return dict(found)

    def adding(self, cases: Iterable[ExperienceCase]) -> "ExperiencePool":
        kept: list[ExperienceCase] = []
        for group in ExperiencePool((*self.cases, *cases))._by_item.values():
            limit = MAX_MINE_CASES if group[-1].subgoal.verb == "mine" else MAX_CRAFT_CASES
            kept += group[-limit:]
        return ExperiencePool(tuple(kept))

    def nearest(self, item: str, moment: bytes, count: int) -> list[ExperienceCase]:
        """Return the `count` attempts at this item that have the frames nearest to the given one."""
        cases = self._by_item.get(item, ())
        return sorted(cases, key=lambda case: _distances(case.frames, moment).min())[:count]

    def last_success(self, item: str) -> SubGoal | None:
        return next((case.subgoal for case in reversed(self._by_item.get(item, ())) if case.success), None)

    def blocks_per_item(self, search: SubGoal) -> float:
        """Return the mean number of blocks broken per item found at this depth, including failed searches."""
        cases = [case for case in self._by_item.get(search.item, ()) if case.subgoal.depth == search.depth]
        return sum(case.blocks for case in cases) / max(sum(case.gained for case in cases), 1)


def describe(observation: Observation) -> str:
    visible = observation.visible
    commonest = sorted(visible, key=lambda block: -visible[block])[:_NAMED_BLOCKS]
    where = "underground" if observation.underground else "outdoors"
    return f"{where} at y={observation.position[1]} among {', '.join(commonest) or 'nothing'}"


def _diverse_frames(frames: Sequence[bytes]) -> tuple[bytes, ...]:
    """Choose diverse frames by farthest-point sampling, starting from the first."""
    kept, gaps = [frames[0]], _distances(frames, frames[0])
    while len(kept) < MAX_FRAMES and gaps.max() > MIN_FRAME_DISTANCE:
        kept.append(frames[int(gaps.argmax())])
        gaps = np.minimum(gaps, _distances(frames, kept[-1]))
    return tuple(kept)


def _distances(frames: Sequence[bytes], moment: bytes) -> np.ndarray:
    """Return Euclidean distances, in integers up to the root so that every machine finds the same neighbours."""
    rows = np.frombuffer(b"".join(frames), np.uint8).reshape(len(frames), -1).astype(int)
    return np.asarray(np.sqrt(((rows - np.frombuffer(moment, np.uint8)) ** 2).sum(axis=1)) / _LEVELS)


@dataclass(frozen=True)
class _MemoryLine:
    way: Way | None = None
    case: ExperienceCase | None = None


@dataclass(frozen=True)
class AgentMemory:
    """The knowledge graph and the experience pool. Its file is JSON Lines, with a line for each way and case."""

    graph: KnowledgeGraph = field(default_factory=KnowledgeGraph)
    pool: ExperiencePool = field(default_factory=ExperiencePool)

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self._encoded()).hexdigest()

    def save(self, path: Path | str) -> None:
        write_atomically(Path(path), self._encoded())

    @classmethod
    def load(cls, path: Path | str = BUILT_IN) -> "AgentMemory":
        remedy = "`blockjudge goals learn` writes one."
        try:
            lines = msgspec.json.Decoder(_MemoryLine).decode_lines(Path(path).read_bytes())
            graph = KnowledgeGraph().adding(line.way for line in lines if line.way)
            TopologicalSorter({item: way.needs({}) for item, way in graph.ways.items()}).prepare()
        except (OSError, msgspec.DecodeError, CycleError, ZeroDivisionError) as error:
            raise BlockjudgeError(f"{path} cannot be read as an agent's memory: {error}. {remedy}") from error
        cases = tuple(line.case for line in lines if line.case)
        if _MemoryLine() in lines or any(set(map(len, case.frames)) != {CASE_FRAME_SIZE} for case in cases):
            raise BlockjudgeError(f"{path} is not a memory of this version of the world. {remedy}")
        return cls(graph, ExperiencePool(cases))

    def _encoded(self) -> bytes:
        ways = ({"way": way} for way in self.graph.ways.values())
        return msgspec.json.Encoder().encode_lines([*ways, *({"case": case} for case in self.pool.cases)])
