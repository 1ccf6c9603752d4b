"""Who plays, and one episode of theirs in a worker."""

import copy
import random
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import numpy as np

from blockjudge.goals.agent import CaseReflector, Memory, Player, planner_for
from blockjudge.goals.agent.graph import Graph
from blockjudge.goals.agent.vision import VisionModel
from blockjudge.goals.episode import Agent, Look, play
from blockjudge.goals.running.hosted import Hosted, Line, NoReplyError, picture_from
from blockjudge.goals.tasks import GoalTask
from blockjudge.goals.world import VERSION, Recording
from blockjudge.plugins import describe_fault, plug_in, version_of
from blockjudge.records import BlockjudgeError, fingerprint

REFERENCE, EMPTY = "reference", "empty"  # The built-in agent's name, and the memory from before any learning.
# Change it with any change to how the reference agent plays, or to its prompts. Runs that it began then cannot resume.
AGENT_VERSION = "d7ec26715a"
_SHORT = 10  # Characters of a fingerprint that go into the table.


@dataclass(frozen=True)
class Fixture:
    task: GoalTask
    seed: int

    def __str__(self) -> str:
        return f"{self.task.item}.{self.seed}"


@dataclass(frozen=True)
class Ended:
    success: bool
    ticks: int
    ending: str
    recording: Recording


Result = Ended | str  # Or why the episode was not played.


@dataclass(frozen=True)
class Contender:
    name: str  # Unless the user gives another.
    setup: str  # All that decides its episodes.
    own: object = None  # A user's agent, as it was given.
    memory: Memory = field(default_factory=Memory)
    reflection: bool = True
    hosted: Hosted | None = None


def contender_for(
    agent: object, memory: Path | str | None, graph: bool, reflection: bool, hosted: Hosted | None
) -> Contender:
    if agent not in (None, REFERENCE):
        if memory or hosted or not (graph and reflection):
            raise BlockjudgeError("--memory, --model, --no-graph and --no-reflection are for the reference agent only.")
        found, name = plug_in(agent, "act")
        setup = f"world={VERSION} agent={name} code={fingerprint(version_of(found))[:_SHORT]}"
        return Contender(name.rpartition(":")[2], setup, agent)
    held = Memory() if memory == EMPTY else Memory.load(memory) if memory else Memory.load()
    settings = {
        "world": VERSION,
        "agent": REFERENCE,
        "code": AGENT_VERSION,
        "memory": held.digest[:_SHORT],
        "graph": "on" if graph else "off",
        "reflection": "on" if reflection else "off",
        "model": hosted.label if hosted else "none",
    }
    remarks = (
        REFERENCE,
        hosted and hosted.pricing.model.name.replace("/", "-").replace(":", "-"),
        memory and Path(memory).stem,
        not graph and "no-graph",
        not reflection and "no-reflection",
    )
    return Contender(
        "-".join(remark for remark in remarks if remark),
        " ".join(f"{key}={value}" for key, value in settings.items()),
        memory=held if graph else replace(held, graph=Graph()),
        reflection=reflection,
        hosted=hosted,
    )


def play_fixture(contender: Contender, line: Line | None, fixture: Fixture) -> Result:
    start = partial(_reference, contender, line) if contender.own is None else partial(_own_agent, contender.own)
    try:
        played = play(partial(start, fixture), fixture.task, fixture.seed)
    except NoReplyError as error:
        return str(error)
    except (Exception, SystemExit) as error:  # A user's agent can raise anything.
        return describe_fault(error)
    last = played.last
    failure = "died" if not last.health else "time ran out" if last.tick >= fixture.task.max_steps else "gave up"
    return Ended(played.success, last.tick, "" if played.success else failure, played.recording)


def _reference(contender: Contender, line: Line | None, fixture: Fixture, look: Look) -> Agent:
    memory = contender.memory
    if line:
        model = VisionModel(memory, line.conversation(str(fixture)), partial(picture_from, look))
        return Player(model, model if contender.reflection else None)
    return Player(planner_for(fixture.task.item, memory), CaseReflector(memory.pool) if contender.reflection else None)


def _own_agent(given: object, fixture: Fixture, look: Look) -> Agent:
    """Nothing may carry over from the episodes that this worker happened to play before."""
    random.seed(fixture.seed)
    np.random.seed(fixture.seed)
    agent: Agent = plug_in(given, "act")[0]
    if not (reset := getattr(agent, "reset", None)):
        return copy.deepcopy(agent)
    reset(fixture.seed, look)
    return agent
