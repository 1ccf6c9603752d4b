"""Configure an agent and play one episode with it. Workers import this module, so it does not import pandas."""

import copy
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from blockjudge.goals.agent.memory import AgentMemory, KnowledgeGraph
from blockjudge.goals.agent.player import REFLECTION_TICKS, CaseReflector, ReferenceAgent, planner_for
from blockjudge.goals.agent.vision import VisionModel
from blockjudge.goals.tasks import TASKS, GoalTask
from blockjudge.goals.world import VERSION, Action, Observation, Recording, SurvivalEnv
from blockjudge.llm import MAX_TOKENS, Call, Model, ModelClient, Picture, Request, Usage
from blockjudge.plugins import describe_exception, load_plugin, version_of
from blockjudge.records import BlockjudgeError, Failure, fingerprint

FIRST_TEST_SEED = 1_000_000  # Learning stays below it.
_SEEDS_A_ROUND = 100
REFERENCE, EMPTY = "reference", "empty"  # The built-in agent's name, and the memory from before any learning.
# Change it with any change to how the reference agent plays, or to its prompts. Runs that it began then cannot resume.
AGENT_VERSION = "d7ec26715a"
_SHORT = 10  # Characters of a fingerprint that go into the table.
# A guess at an episode's calls: so many plans, and reflections for this share of the time that it is allowed.
_PLANS, _SHARE_PLAYED = 2, 0.4
_PLANNING, _REFLECTING = Usage(2400, 700), Usage(700, 50)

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

    @property
    def failure(self) -> str:
        """How a failed episode ended."""
        if not self.last.health:
            return "died"
        return "time ran out" if self.last.tick >= self.recording.max_ticks else "gave up"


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


class NoReplyError(Exception):
    """An outage, a cost cap or a reply that was cut off. The episode is not played, and is no failure."""


@dataclass(frozen=True)
class EpisodeSpec:
    task: GoalTask
    seed: int

    def __str__(self) -> str:
        return f"{self.task.item}.{self.seed}"


Result = Rollout | str  # Or why the episode was not played.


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

    def play(self, client: ModelClient | None, episode: EpisodeSpec) -> Result:
        start = partial(self._reference, client) if self.own is None else partial(_own_agent, self.own)
        try:
            return play(partial(start, episode), episode.task, episode.seed)
        except NoReplyError as error:
            return str(error)
        except (Exception, SystemExit) as error:  # A user's agent can raise anything.
            return describe_exception(error)

    def _reference(self, client: ModelClient | None, episode: EpisodeSpec, look: RenderView) -> GoalAgent:
        if client and self.model:
            model = VisionModel(self.memory, self._conversation(self.model, client, episode), partial(_picture, look))
            return ReferenceAgent(model, model if self.reflection else None)
        reflector = CaseReflector(self.memory.pool) if self.reflection else None
        return ReferenceAgent(planner_for(episode.task.item, self.memory), reflector)

    def _conversation(self, model: Model, client: ModelClient, episode: EpisodeSpec) -> Callable[[Request], str]:
        """Return the function by which an episode asks its model. A resumed episode replays its cached replies."""
        if client.stopped:
            raise NoReplyError(client.stopped)
        numbers, owner = count(), f"goals/{self.name}"

        def ask(request: Request) -> str:
            number, asked = next(numbers), [turn.text for turn in request.turns]
            key = f"{episode}/{number:03}-{fingerprint('@'.join(model.identity), request.system, asked)}"
            request, title = replace(request, max_tokens=self.max_tokens), f"{self.name}: {episode}, call {number + 1}"
            call = Call(model, request, owner, key, title, lambda one: not one.flaw)
            reply = client.generate(call, first=number > 0)
            if isinstance(reply, Failure) or reply.flaw:
                raise NoReplyError(reply.cause if isinstance(reply, Failure) else reply.flaw)
            return reply.text

        return ask


def agent_config(
    agent: object, memory: Path | str | None, graph: bool, reflection: bool, model: Model | None
) -> AgentConfig:
    if agent not in (None, REFERENCE):
        if memory or model or not (graph and reflection):
            raise BlockjudgeError("--memory, --model, --no-graph and --no-reflection are for the reference agent only.")
        found, name = load_plugin(agent, "act")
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


def _picture(look: RenderView) -> Picture:
    from blockjudge.capture.encode import jpeg  # Loads the renderer.

    pixels = look()
    return Picture((pixels.shape[1], pixels.shape[0]), lambda: jpeg(pixels))


def _own_agent(given: object, episode: EpisodeSpec, look: RenderView) -> GoalAgent:
    """Start a user's agent afresh: nothing may carry over from this worker's earlier episodes."""
    random.seed(episode.seed)
    np.random.seed(episode.seed)
    agent: GoalAgent = load_plugin(given, "act")[0]
    if not (reset := getattr(agent, "reset", None)):
        return copy.deepcopy(agent)
    reset(episode.seed, look)
    return agent
