"""The named agents and halves, and finding those that the user means."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from blockjudge.agents import PROCEDURAL
from blockjudge.agents.attempt import Attempt
from blockjudge.agents.bc import cloned_controller
from blockjudge.agents.coders import Coder, Reviser
from blockjudge.agents.imaginators import Designer, Unimaginative
from blockjudge.agents.options import Options
from blockjudge.agents.pairing import Half, Pair, check_fit
from blockjudge.agents.pictures import picture_imaginator
from blockjudge.agents.protocol import Agent, Controller, Goal, Imaginator
from blockjudge.builds import Build
from blockjudge.llm import Spending
from blockjudge.plugins import plug_in, version_of
from blockjudge.records import BlockjudgeError, Task, did_you_mean, fingerprint
from blockjudge.study import Origin

IMAGINATORS: dict[str, Callable[[Options], Imaginator]] = {
    "none": lambda _: Unimaginative(),
    "questions": lambda options: Designer(options.max_tokens),
    "picture": picture_imaginator,
}
CONTROLLERS: dict[str, Callable[[Options], Controller]] = {
    "code": lambda options: Coder(options, takes=("none", "text")),
    "vision": lambda options: Coder(options, takes=("picture",)),
    "reflect": Reviser,
    "bc": lambda options: cloned_controller(options.weights),
}
# Each agent's imaginator and controller.
AGENTS = {
    "vanilla": ("none", "code"),
    "cot": ("questions", "code"),
    "diffusion-vlm": ("picture", "vision"),
    "diffusion-bc": ("picture", "bc"),
    "reflect": ("questions", "reflect"),
}


def pair_up(agent: object, imaginator: object, controller: object, options: Options, spending: Spending) -> Pair:
    """A half that is given takes the place of the agent's own."""
    name = agent.strip().lower() if isinstance(agent, str) else ""
    if agent is None or name in AGENTS:
        own = AGENTS.get(name, ("picture" if options.pictures or options.image_model else "none", None))
        halves = (own[0] if imaginator is None else imaginator), (own[1] if controller is None else controller)
        pair = _of_halves(*halves, options, spending)
    else:
        pair = _whole(agent, name)
        if imaginator is not None or controller is not None:
            raise BlockjudgeError(f"{pair.origin.agent} has no halves to replace. These have: {', '.join(AGENTS)}.")
    _refuse_idle_options(pair, options)
    return pair


def _of_halves(imaginator: object, controller: object, options: Options, spending: Spending) -> Pair:
    if controller is None:
        raise BlockjudgeError(f"Give --agent or --controller. The agents are {', '.join([*AGENTS, *PROCEDURAL])}.")
    first = _find(imaginator, "imaginator", "imagine", IMAGINATORS, options)
    second = _find(controller, "controller", "control", CONTROLLERS, options)
    check_fit(first, second)
    name = next((name for name, own in AGENTS.items() if own == (first.name, second.name)), None)
    halves = first, second = _connected(first, options, spending), _connected(second, options, spending)
    method = fingerprint([(version_of(half.part), half.pricing and half.pricing.model.identity) for half in halves])
    model = options.served(options.model).spec if options.model else ""
    name = name or f"{first.name}+{second.name}"
    return Pair(first, second, Origin(name, model=model, method=method, image_model=options.image_model_name))


def _find(
    given: object, role: str, method: str, named: Mapping[str, Callable[[Options], object]], options: Options
) -> Half:
    if not isinstance(given, str) or ":" in given:
        part, name = plug_in(given, method)
        return Half(part, name, ours=type(part).__module__.startswith("blockjudge."))
    if (name := given.strip().lower()) not in named:
        raise _unknown(role, given, list(named))
    return Half(named[name](options), name, ours=True)


def _connected(half: Half, options: Options, spending: Spending) -> Half:
    """With the model that it asks, if it asks one: its own, or else the run's."""
    if not hasattr(half.part, "forecast"):
        return half
    if hasattr(half.part, "pricing"):
        return replace(half, pricing=half.part.pricing)
    if not options.model:
        raise BlockjudgeError(
            "This agent needs a language model. Give --model openai:MODEL, anthropic:MODEL or compatible:MODEL."
        )
    return replace(half, pricing=spending.pricing(options.served(options.model)))


@dataclass(frozen=True)
class _Whole:
    """An agent with no halves is a controller that needs no goal."""

    agent: Agent

    def control(self, task: Task, goal: Goal, attempt: Attempt) -> Build:
        return self.agent.build(task, attempt.seed)


def _whole(given: object, name: str) -> Pair:
    if name in PROCEDURAL:
        agent = PROCEDURAL[name]
    elif isinstance(given, str) and ":" not in given:
        raise _unknown("agent", given, [*AGENTS, *PROCEDURAL])
    else:
        agent, name = plug_in(given, "build")
    ours = isinstance(given, str) and name in PROCEDURAL
    return Pair(Half(Unimaginative(), "none", True), Half(_Whole(agent), name, ours), Origin(name, procedural=ours))


def _unknown(role: str, given: str, names: list[str]) -> BlockjudgeError:
    return BlockjudgeError(
        f"There is no {role} {given!r}. Choose {', '.join(names)}, or module:object for your own."
        + did_you_mean(given.lower(), names)
    )


def _refuse_idle_options(pair: Pair, options: Options) -> None:
    """Builds must not pass for the work of a model, or of pictures, that had no part in them."""
    if options.model and all(pricing.model.draws for pricing in pair.pricings):
        raise BlockjudgeError(
            f"{pair.origin.agent} asks no language model. Leave out --model, or choose another agent."
        )
    if options.weights and pair.controller.name != "bc":
        raise BlockjudgeError(f"{pair.origin.agent} takes no weights. Leave out --weights, or choose diffusion-bc.")
    if (options.pictures or options.image_model or options.lora) and pair.imaginator.name != "picture":
        raise BlockjudgeError(
            f"{pair.origin.agent} takes no pictures from these options. Choose diffusion-vlm, or --imaginator picture."
        )
