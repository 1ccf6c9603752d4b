"""Two kinds of builder: a plain agent, and an imaginator with a controller (Creative Agents, arXiv 2312.02519).

An imaginator or a controller may also have:

- `prepare()`, called once before anything is paid, to load weights or to raise `BlockjudgeError`;
- `version`, which stands for all that decides its results. Without it, its code and public attributes do;
- `forecast(task)`, the `Usage` of each call that it expects to make through `attempt.ask`. One that has this is run
  on many threads at once. Any other is given one task at a time.
"""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from threading import Lock
from typing import Any, Protocol, get_args

from PIL import Image

from blockjudge.agents.attempt import Attempt
from blockjudge.agents.protocol import Agent, ForfeitError, Goal, Kind, NotAttemptedError
from blockjudge.builds import Build
from blockjudge.builds.source import opaque
from blockjudge.llm import Model, Usage
from blockjudge.plugins import describe_fault
from blockjudge.records import BlockjudgeError, Task
from blockjudge.study import Origin

_TYPES: dict[Kind, type] = {"none": type(None), "text": str, "picture": Image.Image}
_WORDS: dict[Kind, str] = {"none": "no goal", "text": "text", "picture": "a picture"}


class CrashError(Exception):
    """A user's code raised. A task that gets no file is a forfeit, unless a later run builds it."""


class Imaginator(Protocol):
    @property
    def gives(self) -> Kind: ...

    def imagine(self, task: Task, attempt: Attempt) -> Goal:
        """A detailed goal for a vague instruction. `attempt.seed` is 0 for the first sample."""
        ...


class Controller(Protocol):
    @property
    def takes(self) -> tuple[Kind, ...]: ...

    def control(self, task: Task, goal: Goal, attempt: Attempt) -> Build:
        """The goal is of a kind that it takes."""
        ...


class Builder(Protocol):
    """What `blockjudge build` runs. The defaults suit one that asks no model."""

    origin: Origin
    models: Sequence[Model] = ()

    def prepare(self) -> None:
        """Load what it needs, before anything is paid."""
        return

    def forecast(self, task: Task) -> list[tuple[Model, Usage]]:
        """List the calls that one attempt will probably make, in order."""
        return []

    def build(self, attempt: Attempt) -> Build:
        raise NotImplementedError


@dataclass
class PlainAgent(Builder):
    """A procedural agent, or a user's object with `build(task, seed)`."""

    agent: Agent
    origin: Origin

    def build(self, attempt: Attempt) -> Build:
        name, ours = self.origin.agent, self.origin.procedural
        built: Build = _guarded(lambda: self.agent.build(attempt.task, attempt.seed), Build, name, ours)
        return built


@dataclass(frozen=True)
class Component:
    """An imaginator or a controller, with the model that it asks."""

    part: Any
    name: str
    ours: bool
    model: Model | None = None
    _lock: Lock = field(default_factory=Lock)

    def run(self, attempt: Attempt, work: Callable[[], object], wanted: type) -> Any:
        attempt.model = self.model
        with nullcontext() if self.model else self._lock:
            attempt.check_running()
            return _guarded(work, wanted, self.name, self.ours)


@dataclass
class TwoPartAgent(Builder):
    """An imaginator makes a goal of the instruction, and a controller builds it."""

    imaginator: Component
    controller: Component
    origin: Origin
    caches_goal: bool  # For a goal that may take minutes to make, and is neither a model's reply nor a file.

    def __post_init__(self) -> None:
        # The controller's comes first, so that a tight cap finishes builds before it starts others.
        self.models = list(dict.fromkeys(each.model for each in (self.controller, self.imaginator) if each.model))

    def prepare(self) -> None:
        for each in (self.imaginator, self.controller):
            getattr(each.part, "prepare", lambda: None)()

    def forecast(self, task: Task) -> list[tuple[Model, Usage]]:
        both = self.imaginator, self.controller
        return [(each.model, usage) for each in both if each.model for usage in each.part.forecast(task)]

    def build(self, attempt: Attempt) -> Build:
        goal = attempt.once(lambda: self._imagine(attempt)) if self.caches_goal else self._imagine(attempt)
        attempt.note_goal(goal)
        built: Build = self.controller.run(
            attempt, lambda: self.controller.part.control(attempt.task, goal, attempt), Build
        )
        return built

    def _imagine(self, attempt: Attempt) -> Goal:
        def imagine() -> object:
            if self.caches_goal and attempt.client.stopped:
                raise NotAttemptedError(attempt.client.stopped)
            return self.imaginator.part.imagine(attempt.task, attempt)

        goal: Goal = self.imaginator.run(attempt, imagine, _TYPES[self.imaginator.part.gives])
        return opaque(goal) if isinstance(goal, Image.Image) else goal


def _guarded(work: Callable[[], object], wanted: type, name: str, ours: bool) -> Any:
    """Run an agent's code. A failure of ours is never a score, so only a user's exception counts against the agent."""
    try:
        if not isinstance(result := work(), wanted):
            raise TypeError(f"{name} returned {type(result).__name__}, not a {wanted.__name__}")
    except (NotAttemptedError, ForfeitError):
        raise
    except Exception as error:
        if not ours:
            raise CrashError(describe_fault(error)) from error
        raise NotAttemptedError(str(error) if isinstance(error, BlockjudgeError) else describe_fault(error)) from error
    return result


def check_fit(imaginator: Component, controller: Component) -> None:
    gives: Any = getattr(imaginator.part, "gives", None)
    takes = getattr(controller.part, "takes", None)
    takes = (takes,) if isinstance(takes, str) else tuple(takes or ())
    kinds = get_args(Kind)
    if gives not in kinds:
        raise BlockjudgeError(f"{imaginator.name} must say what it gives. Set its `gives` to one of {kinds}.")
    if not takes or any(kind not in kinds for kind in takes):
        raise BlockjudgeError(f"{controller.name} must say what it takes. Set its `takes` to some of {kinds}.")
    if gives not in takes:
        raise BlockjudgeError(
            f"The imaginator {imaginator.name} gives {_WORDS[gives]}, but the controller {controller.name} takes "
            f"{' or '.join(_WORDS[kind] for kind in takes)}. Choose another with --imaginator or --controller."
        )
