"""The agent's long-term memory: the experience pool, and the file that stores it with the knowledge graph."""

import hashlib
from dataclasses import dataclass, field
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import msgspec

from blockjudge.files import write_whole
from blockjudge.goals.agent.experience import MOMENT_SIZE, Case, Pool
from blockjudge.goals.agent.graph import Graph, Way
from blockjudge.records import BlockjudgeError

BUILT_IN = Path(__file__).with_name("memory.jsonl")  # What `blockjudge goals learn` writes with its defaults.


@dataclass(frozen=True)
class _Line:
    way: Way | None = None
    case: Case | None = None


@dataclass(frozen=True)
class Memory:
    """The knowledge graph and the experience pool. Its file is JSON Lines, with a line for each way and case."""
    graph: Graph = field(default_factory=Graph)
    pool: Pool = field(default_factory=Pool)

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self._encoded()).hexdigest()

    def save(self, path: Path | str) -> None:
        write_whole(Path(path), self._encoded())

    @classmethod
    def load(cls, path: Path | str = BUILT_IN) -> "Memory":
        remedy = "`blockjudge goals learn` writes one."
        try:
            lines = msgspec.json.Decoder(_Line).decode_lines(Path(path).read_bytes())
            graph = Graph().adding(line.way for line in lines if line.way)
            TopologicalSorter({item: way.needs({}) for item, way in graph.ways.items()}).prepare()
        except (OSError, msgspec.DecodeError, CycleError, ZeroDivisionError) as error:
            raise BlockjudgeError(f"{path} cannot be read as an agent's memory: {error}. {remedy}") from error
        cases = tuple(line.case for line in lines if line.case)
        if _Line() in lines or any(set(map(len, case.frames)) != {MOMENT_SIZE} for case in cases):
            raise BlockjudgeError(f"{path} is not a memory of this version of the world. {remedy}")
        return cls(graph, Pool(cases))

    def _encoded(self) -> bytes:
        ways = ({"way": way} for way in self.graph.ways.values())
        return msgspec.json.Encoder().encode_lines([*ways, *({"case": case} for case in self.pool.cases)])
