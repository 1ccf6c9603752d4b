"""Builders, which run a plain agent or an imaginator with a controller, and the names by which a user chooses one."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from threading import Lock
from typing import Any, Protocol, TypeVar, get_args

from PIL import Image

from blockjudge.agents import PROCEDURAL
from blockjudge.agents.attempt import Attempt
from blockjudge.agents.coders import Coder, Reviser
from blockjudge.agents.components import AgentOptions, BuildController, Imaginator
from blockjudge.agents.imaginators import Designer, ImageApi, NoGoalImaginator, PictureFolder, picture_imaginator
from blockjudge.agents.protocol import Agent, ForfeitError, Goal, Kind, NotAttemptedError
from blockjudge.builds import Build
from blockjudge.builds.source import opaque
from blockjudge.extras import require
from blockjudge.llm import Model, Usage
from blockjudge.llm.model import SPECS
from blockjudge.plugins import describe_exception, load_plugin, version_of
from blockjudge.records import BlockjudgeError, Task, did_you_mean, fingerprint
from blockjudge.study import Origin

_Result = TypeVar("_Result")
_TYPES: dict[Kind, type] = {"none": type(None), "text": str, "picture": Image.Image}
_WORDS: dict[Kind, str] = {"none": "no goal", "text": "text", "picture": "a picture"}


class CrashError(Exception):
    """A user's code raised. A task that gets no file is a forfeit, unless a later run builds it."""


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
        """Make one attempt, or raise to say why there is no build."""


@dataclass
class PlainAgent(Builder):
    """A procedural agent, or a user's object with `build(task, seed)`."""

    agent: Agent
    origin: Origin

    def build(self, attempt: Attempt) -> Build:
        name, ours = self.origin.agent, self.origin.procedural
        return _guarded(lambda: self.agent.build(attempt.task, attempt.seed), Build, name, ours)


@dataclass(frozen=True)
class Component:
    """An imaginator or a controller, with the model that it asks."""

    part: Any
    name: str
    ours: bool
    model: Model | None = None
    _lock: Lock = field(default_factory=Lock)

    def run(self, attempt: Attempt, work: Callable[[], object], wanted: type[_Result]) -> _Result:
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
        return self.controller.run(attempt, lambda: self.controller.part.control(attempt.task, goal, attempt), Build)

    def _imagine(self, attempt: Attempt) -> Goal:
        def imagine() -> object:
            if self.caches_goal and attempt.client.stopped:
                raise NotAttemptedError(attempt.client.stopped)
            return self.imaginator.part.imagine(attempt.task, attempt)

        goal: Goal = self.imaginator.run(attempt, imagine, _TYPES[self.imaginator.part.gives])
        return opaque(goal) if isinstance(goal, Image.Image) else goal


def _guarded(work: Callable[[], object], wanted: type[_Result], name: str, ours: bool) -> _Result:
    """Run an agent's code. A failure of ours is never a score, so only a user's exception counts against the agent."""
    try:
        if not isinstance(result := work(), wanted):
            raise TypeError(f"{name} returned {type(result).__name__}, not a {wanted.__name__}")
    except (NotAttemptedError, ForfeitError):
        raise
    except Exception as error:
        if not ours:
            raise CrashError(describe_exception(error)) from error
        raise NotAttemptedError(
            str(error) if isinstance(error, BlockjudgeError) else describe_exception(error)
        ) from error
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


def _bc_controller(options: AgentOptions) -> BuildController:
    require("torch", extra="bc")
    from blockjudge.agents.bc.controller import BCController  # Late, so that other agents do not need PyTorch.

    return BCController(options.weights)


IMAGINATORS: dict[str, Callable[[AgentOptions], Imaginator]] = {
    "none": lambda _: NoGoalImaginator(),
    "questions": lambda options: Designer(options.max_tokens),
    "picture": picture_imaginator,
}
CONTROLLERS: dict[str, Callable[[AgentOptions], BuildController]] = {
    "code": lambda options: Coder(options, takes=("none", "text")),
    "vision": lambda options: Coder(options, takes=("picture",)),
    "reflect": Reviser,
    "bc": _bc_controller,
}
# Each agent's imaginator and controller.
AGENTS = {
    "vanilla": ("none", "code"),
    "cot": ("questions", "code"),
    "diffusion-vlm": ("picture", "vision"),
    "diffusion-bc": ("picture", "bc"),
    "reflect": ("questions", "reflect"),
}


def open_builder(agent: object, imaginator: object, controller: object, options: AgentOptions) -> Builder:
    """Find the agent that the user means. An imaginator or a controller that is given replaces the agent's own."""
    name = agent.strip().lower() if isinstance(agent, str) else ""
    if agent is not None and name not in AGENTS:
        plain = _plain(agent, name)
        if imaginator is not None or controller is not None:
            raise BlockjudgeError(f"{plain.origin.agent} has no halves to replace. These have: {', '.join(AGENTS)}.")
        _refuse_idle_options(plain, (), options)
        return plain
    own = AGENTS.get(name, ("picture" if options.pictures or options.image_model else "none", None))
    if (controller := own[1] if controller is None else controller) is None:
        raise BlockjudgeError(f"Give --agent or --controller. The agents are {', '.join([*AGENTS, *PROCEDURAL])}.")
    first = _find(own[0] if imaginator is None else imaginator, "imaginator", "imagine", IMAGINATORS, options)
    second = _find(controller, "controller", "control", CONTROLLERS, options)
    check_fit(first, second)
    both = first, second = _with_model(first, options), _with_model(second, options)
    names = first.name, second.name
    origin = Origin(
        next((name for name, each in AGENTS.items() if each == names), "+".join(names)),
        model=options.served(options.model).spec if options.model else "",
        method=fingerprint([(version_of(each.part), each.model and each.model.identity) for each in both]),
        image_model=options.image_model_name,
    )
    is_quick = first.model or isinstance(first.part, PictureFolder) or first.part.gives == "none"
    builder = TwoPartAgent(first, second, origin, caches_goal=not is_quick)
    _refuse_idle_options(builder, names, options)
    return builder


def _find(
    given: object, role: str, method: str, named: Mapping[str, Callable[[AgentOptions], object]], options: AgentOptions
) -> Component:
    if not isinstance(given, str) or ":" in given:
        part, name = load_plugin(given, method)
        return Component(part, name, ours=type(part).__module__.startswith("blockjudge."))
    if (name := given.strip().lower()) not in named:
        raise _unknown(role, given, list(named))
    return Component(named[name](options), name, ours=True)


def _with_model(component: Component, options: AgentOptions) -> Component:
    """Give a component the model that it asks, if it asks one: its own, or else the run's."""
    if not hasattr(component.part, "forecast"):
        return component
    if isinstance(component.part, ImageApi):
        return replace(component, model=component.part.own_model)
    if not options.model:
        raise BlockjudgeError(f"This agent needs a language model. Give --model {SPECS}.")
    return replace(component, model=options.served(options.model))


def _plain(given: object, name: str) -> PlainAgent:
    if name in PROCEDURAL:
        return PlainAgent(PROCEDURAL[name], Origin(name, procedural=True))
    if isinstance(given, str) and ":" not in given:
        raise _unknown("agent", given, [*AGENTS, *PROCEDURAL])
    agent, name = load_plugin(given, "build")
    return PlainAgent(agent, Origin(name))


def _unknown(role: str, given: str, names: list[str]) -> BlockjudgeError:
    return BlockjudgeError(
        f"There is no {role} {given!r}. Choose {', '.join(names)}, or module:object for your own."
        + did_you_mean(given.lower(), names)
    )


def _refuse_idle_options(builder: Builder, components: tuple[str, ...], options: AgentOptions) -> None:
    """Refuse options that the agent would not use: builds must not pass for the work of a model that had no part."""
    name = builder.origin.agent
    if options.model and all(model.draws for model in builder.models):
        raise BlockjudgeError(f"{name} asks no language model. Leave out --model, or choose another agent.")
    if options.weights and "bc" not in components:
        raise BlockjudgeError(f"{name} takes no weights. Leave out --weights, or choose diffusion-bc.")
    if (options.pictures or options.image_model or options.lora) and "picture" not in components:
        raise BlockjudgeError(
            f"{name} takes no pictures from these options. Choose diffusion-vlm, or --imaginator picture."
        )
