"""A vision model as the planner and the reflector. It is shown the player's view, and what the memories hold."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from blockjudge.goals.agent.memory import AgentMemory, SubGoalAttempt, describe
from blockjudge.goals.agent.player import GraphPlanner, ReflectionVerdict, Setback, similar_cases
from blockjudge.goals.controller import SubGoal
from blockjudge.goals.world import BLOCKS, Observation
from blockjudge.goals.world.blocks import HEIGHT
from blockjudge.goals.world.rules import ITEMS
from blockjudge.judge.replies import BadReplyError, json_objects
from blockjudge.llm import Picture, Request, Turn
from blockjudge.records import did_you_mean

MAX_TRIES = 3  # To get a valid answer. The model is told each time what was wrong.
MAX_PLANS = 20  # In one episode, which bounds its cost.
MAX_SUBGOALS = 100
_MAX_ERROR_LENGTH = 500  # Characters of a validation error that go back to the model.
_TEMPLATES = files(__package__).joinpath("templates")
_PLANNING_TEMPLATE = _TEMPLATES.joinpath("planner.txt").read_text("utf-8")
PLANNING = _PLANNING_TEMPLATE.format(blocks=", ".join(BLOCKS[1:]), items=", ".join(ITEMS[1:]))
REFLECTING = _TEMPLATES.joinpath("reflector.txt").read_text("utf-8")


# The names and docstrings of the subclasses are sent to the model, in the schema and in validation errors.
class _Answer(BaseModel):
    """Providers enforce a schema only if it requires every field, though a reply need not."""

    model_config = ConfigDict(
        json_schema_serialization_defaults_required=True, json_schema_extra={"additionalProperties": False}
    )


class _Step(_Answer):
    verb: Literal["mine", "craft", "smelt"]
    item: str
    count: int
    sources: list[str] | None = None
    tool: str | None = None
    depth: list[int] | None = None
    station: Literal["crafting_table", "furnace"] | None = None
    raw: str | None = None
    fuel: str | None = None

    @model_validator(mode="after")
    def _check_names_and_ranges(self) -> Self:
        items = [self.item, *filter(None, (self.tool, self.raw, self.fuel))]
        for names, known in ((items, ITEMS[1:]), (self.sources or (), BLOCKS[1:])):
            if unknown := [name for name in names if name not in known]:
                raise ValueError(f"there is no {unknown[0]!r}.{did_you_mean(unknown[0], known)}")
        valid_depth = not self.depth or (len(self.depth) == 2 and 0 < self.depth[0] <= self.depth[1] < HEIGHT)
        if self.count < 1 or not valid_depth:
            raise ValueError(f"count must be 1 or more, and depth two rising heights between 0 and {HEIGHT}")
        return self

    @classmethod
    def of(cls, subgoal: SubGoal) -> Self:
        raw = subgoal.ingredients[0][0] if subgoal.verb == "smelt" and subgoal.ingredients else None
        return cls.model_validate(vars(subgoal) | {"raw": raw})

    def subgoal(self) -> SubGoal:
        place = tuple(self.sources or ()), self.tool, (self.depth[0], self.depth[1]) if self.depth else None
        ingredients = ((self.raw, 1),) if self.raw else ()
        return SubGoal(self.verb, self.item, self.count, *place, ingredients, self.station, self.fuel)


class _Plan(_Answer):
    reason: str = ""
    subgoals: list[_Step]


class _Reflection(_Answer):
    reason: str = ""
    verdict: Literal["continue", "complete", "replan"]


AnswerType = TypeVar("AnswerType", _Plan, _Reflection)


@dataclass
class VisionModel:
    """A model as planner and reflector for one episode. `ask` returns a reply's text, or raises."""

    memory: AgentMemory
    ask: Callable[[Request], str]
    look: Callable[[], Picture]
    plans: int = 0

    def plan(self, goal: str, observation: Observation, setback: Setback | None) -> list[SubGoal]:
        self.plans += 1
        if self.plans > MAX_PLANS:
            return []
        lines = [f"Goal: {goal}", _describe_state(observation), *self._describe_memory(goal, observation)]
        if setback:
            cause = f"the controller was stuck ({setback.stuck})" if setback.stuck else "reflection asked for another"
            lines.append(f"The last plan was dropped at '{setback.rest[0]}': {cause}.")
            lines += [f"The game said that it takes {count} {item}." for item, count in setback.lacking.items()]
        answer = self._ask_for(PLANNING, lines, _Plan)
        return [step.subgoal() for step in answer.subgoals[:MAX_SUBGOALS]] if answer else []

    def reflect(self, attempt: SubGoalAttempt, observation: Observation) -> ReflectionVerdict:
        cases = [f"- {case.text}" for case in similar_cases(self.memory.pool, attempt, observation)]
        progress = f"Sub-goal: {attempt.subgoal}, begun {observation.tick - attempt.start.tick} ticks ago"
        lines = [progress, _describe_state(observation), "Similar attempts:", *(cases or ["none"])]
        answer = self._ask_for(REFLECTING, lines, _Reflection)
        return ReflectionVerdict(answer.verdict) if answer else ReflectionVerdict.CONTINUE

    def _describe_memory(self, goal: str, observation: Observation) -> list[str]:
        if not self.memory.graph.knows(goal):
            return ["The memory holds no way to this goal."]
        lines = [_Step.of(step).model_dump_json() for step in GraphPlanner(self.memory).plan(goal, observation)]
        return ["The way that the memory holds, in working order:", *lines]

    def _ask_for(self, system: str, lines: Sequence[str], answer_type: type[AnswerType]) -> AnswerType | None:
        turns = [Turn("user", ("\n".join(lines), self.look()))]
        schema = _without_defaults(answer_type.model_json_schema(mode="serialization"))
        for _ in range(MAX_TRIES):
            text = self.ask(Request(system, tuple(turns), schema))
            try:
                objects = list(json_objects(text.rpartition("</think>")[2]))
                return answer_type.model_validate(objects[-1] if objects else None)
            except (ValidationError, BadReplyError) as error:
                feedback = f"That cannot be used: {str(error)[:_MAX_ERROR_LENGTH]}\nAnswer again with one JSON object."
                turns += [Turn("assistant", (text,)), Turn("user", (feedback,))]
        return None


def _without_defaults(schema: dict[str, object]) -> dict[str, object]:
    """Remove the defaults from a JSON schema, because OpenAI's strict mode rejects them."""
    kept = ((key, value) for key, value in schema.items() if key != "default")
    return {key: _without_defaults(value) if isinstance(value, dict) else value for key, value in kept}


def _describe_state(observation: Observation) -> str:
    inventory = ", ".join(f"{count} {item}" for item, count in observation.inventory.items()) or "empty"
    scene = describe(observation)
    return f"Tick {observation.tick}, health {observation.health} of 20, {scene}. Inventory: {inventory}."
