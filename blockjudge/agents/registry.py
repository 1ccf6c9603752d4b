"""The named agents, imaginators and controllers, and finding those that the user means."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from blockjudge.agents import PROCEDURAL
from blockjudge.agents.bc import cloned_controller
from blockjudge.agents.coders import Coder, Reviser
from blockjudge.agents.components import Builder, Component, Controller, Imaginator, PlainAgent, TwoPartAgent, check_fit
from blockjudge.agents.imaginators import Designer, ImageApi, PictureFolder, Unimaginative, picture_imaginator
from blockjudge.agents.options import AgentOptions
from blockjudge.llm.model import SPECS
from blockjudge.plugins import plug_in, version_of
from blockjudge.records import BlockjudgeError, did_you_mean, fingerprint
from blockjudge.study import Origin

IMAGINATORS: dict[str, Callable[[AgentOptions], Imaginator]] = {
    "none": lambda _: Unimaginative(),
    "questions": lambda options: Designer(options.max_tokens),
    "picture": picture_imaginator,
}
CONTROLLERS: dict[str, Callable[[AgentOptions], Controller]] = {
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
        part, name = plug_in(given, method)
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
    agent, name = plug_in(given, "build")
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
