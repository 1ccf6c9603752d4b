"""The agent that plays in a run, and one episode of its play."""

import copy
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from pathlib import Path

import numpy as np

from blockjudge.goals.agent import AgentMemory, CaseReflector, ReferenceAgent, planner_for
from blockjudge.goals.agent.graph import KnowledgeGraph
from blockjudge.goals.agent.reflector import REFLECTION_TICKS
from blockjudge.goals.agent.vision import VisionModel
from blockjudge.goals.episode import GoalAgent, RenderView, play
from blockjudge.goals.tasks import GoalTask
from blockjudge.goals.world import VERSION, Recording
from blockjudge.llm import MAX_TOKENS, Call, Model, ModelClient, Picture, Request, Usage
from blockjudge.plugins import describe_fault, plug_in, version_of
from blockjudge.records import BlockjudgeError, Failure, fingerprint

REFERENCE, EMPTY = "reference", "empty"  # The built-in agent's name, and the memory from before any learning.
# Change it with any change to how the reference agent plays, or to its prompts. Runs that it began then cannot resume.
AGENT_VERSION = "d7ec26715a"
_SHORT = 10  # Characters of a fingerprint that go into the table.
# A guess at an episode's calls: so many plans, and reflections for this share of the time that it is allowed.
_PLANS, _SHARE_PLAYED = 2, 0.4
_PLANNING, _REFLECTING = Usage(2400, 700), Usage(700, 50)


class NoReplyError(Exception):
    """An outage, a cost cap or a reply that was cut off. The episode is not played, and is no failure."""


@dataclass(frozen=True)
class EpisodeSpec:
    task: GoalTask
    seed: int

    def __str__(self) -> str:
        return f"{self.task.item}.{self.seed}"


@dataclass(frozen=True)
class EpisodeResult:
    success: bool
    ticks: int
    ending: str
    recording: Recording


Result = EpisodeResult | str  # Or why the episode was not played.


@dataclass(frozen=True)
class AgentConfig:
    name: str
    setup: str  # All that decides its episodes.
    own: object = None  # A user's agent, as it was given.
    memory: AgentMemory = field(default_factory=AgentMemory)
    reflection: bool = True
    model: Model | None = None
    max_tokens: int = MAX_TOKENS

    def forecast(self, episodes: Sequence[EpisodeSpec]) -> list[tuple[Model, Usage]]:
        reflections = sum(int(_SHARE_PLAYED * each.task.max_steps / REFLECTION_TICKS) for each in episodes)
        usages = [_PLANNING] * _PLANS * len(episodes) + [_REFLECTING] * reflections
        return [(self.model, usage) for usage in usages if self.model]


def agent_config(
    agent: object, memory: Path | str | None, graph: bool, reflection: bool, model: Model | None
) -> AgentConfig:
    if agent not in (None, REFERENCE):
        if memory or model or not (graph and reflection):
            raise BlockjudgeError("--memory, --model, --no-graph and --no-reflection are for the reference agent only.")
        found, name = plug_in(agent, "act")
        setup = f"world={VERSION} agent={name} code={fingerprint(version_of(found))[:_SHORT]}"
        return AgentConfig(name.rpartition(":")[2], setup, agent)
    held = AgentMemory() if memory == EMPTY else AgentMemory.load(memory) if memory else AgentMemory.load()
    settings = {
        "world": VERSION,
        "agent": REFERENCE,
        "code": AGENT_VERSION,
        "memory": held.digest[:_SHORT],
        "graph": "on" if graph else "off",
        "reflection": "on" if reflection else "off",
        "model": "@".join(model.identity) if model else "none",
    }
    remarks = (
        REFERENCE,
        model and (model.name or model.provider).replace("/", "-").replace(":", "-"),
        memory and Path(memory).stem,
        not graph and "no-graph",
        not reflection and "no-reflection",
    )
    return AgentConfig(
        "-".join(remark for remark in remarks if remark),
        " ".join(f"{key}={value}" for key, value in settings.items()),
        memory=held if graph else replace(held, graph=KnowledgeGraph()),
        reflection=reflection,
        model=model,
    )


def play_episode(config: AgentConfig, client: ModelClient | None, episode: EpisodeSpec) -> Result:
    start = partial(_reference, config, client) if config.own is None else partial(_own_agent, config.own)
    try:
        played = play(partial(start, episode), episode.task, episode.seed)
    except NoReplyError as error:
        return str(error)
    except (Exception, SystemExit) as error:  # A user's agent can raise anything.
        return describe_fault(error)
    last = played.last
    failure = "died" if not last.health else "time ran out" if last.tick >= episode.task.max_steps else "gave up"
    return EpisodeResult(played.success, last.tick, "" if played.success else failure, played.recording)


def _reference(config: AgentConfig, client: ModelClient | None, episode: EpisodeSpec, look: RenderView) -> GoalAgent:
    memory = config.memory
    if client and config.model:
        model = VisionModel(memory, _conversation(config, config.model, client, episode), partial(_picture, look))
        return ReferenceAgent(model, model if config.reflection else None)
    return ReferenceAgent(
        planner_for(episode.task.item, memory), CaseReflector(memory.pool) if config.reflection else None
    )


def _conversation(
    config: AgentConfig, model: Model, client: ModelClient, episode: EpisodeSpec
) -> Callable[[Request], str]:
    """Make an episode's way to ask its model. It is resumed by playing it again, with cached replies for its calls."""
    if client.stopped:
        raise NoReplyError(client.stopped)
    numbers, owner = count(), f"goals/{config.name}"

    def ask(request: Request) -> str:
        number, asked = next(numbers), [turn.text for turn in request.turns]
        key = f"{episode}/{number:03}-{fingerprint('@'.join(model.identity), request.system, asked)}"
        request, title = replace(request, max_tokens=config.max_tokens), f"{config.name}: {episode}, call {number + 1}"
        reply = client.generate(Call(model, request, owner, key, title, lambda one: not one.flaw), first=number > 0)
        if isinstance(reply, Failure) or reply.flaw:
            raise NoReplyError(reply.cause if isinstance(reply, Failure) else reply.flaw)
        return reply.text

    return ask


def _picture(look: RenderView) -> Picture:
    from blockjudge.capture.encode import jpeg  # Loads the renderer.

    pixels = look()
    return Picture((pixels.shape[1], pixels.shape[0]), lambda: jpeg(pixels))


def _own_agent(given: object, episode: EpisodeSpec, look: RenderView) -> GoalAgent:
    """Start a user's agent afresh: nothing may carry over from this worker's earlier episodes."""
    random.seed(episode.seed)
    np.random.seed(episode.seed)
    agent: GoalAgent = plug_in(given, "act")[0]
    if not (reset := getattr(agent, "reset", None)):
        return copy.deepcopy(agent)
    reset(episode.seed, look)
    return agent
