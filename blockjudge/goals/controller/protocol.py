"""What a planner asks of a controller, and what a controller answers."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, Protocol

from blockjudge.goals.world import Action, Observation


@dataclass(frozen=True)
class SubGoal:
    """A request to hold `count` of `item` in all, with everything that the controller is told about how.

    SubGoal("mine", "log", 3, sources=("oak_log", "birch_log", "spruce_log"))
    SubGoal("mine", "iron_ore", 3, sources=("iron_ore",), tool="stone_pickaxe", depth=(11, 54))
    SubGoal("craft", "stone_pickaxe", 1, station="crafting_table")
    SubGoal("smelt", "iron_ingot", 3, ingredients=(("iron_ore", 3),), station="furnace", fuel="planks")
    """

    verb: Literal["mine", "craft", "smelt"]
    item: str
    count: int = 1
    sources: tuple[str, ...] = ()  # The blocks to mine.
    tool: str | None = None  # What to mine them with. None is a bare hand.
    depth: tuple[int, int] | None = None  # The lowest and highest y at which to look. None is the surface.
    ingredients: tuple[tuple[str, int], ...] = ()  # The first is what goes into a furnace. Crafting reads none.
    station: str | None = None  # Put down from the inventory, used, and taken up again.
    fuel: str | None = None

    def __str__(self) -> str:
        return f"{self.verb} {self.count} {self.item}"

    def met(self, observation: Observation) -> bool:
        return observation.holds(self.item) >= self.count


class StuckReason(StrEnum):
    NO_TOOL = "no tool"  # The sub-goal's tool is not in the inventory, or has broken.
    NO_DROP = "no drop"  # A source was mined, and did not give the item.
    NO_SOURCE = "no source"  # The sub-goal names no block that exists.
    NO_INGREDIENTS = "no ingredients"
    NO_STATION = "no station"
    NO_FUEL = "no fuel"
    NO_RECIPE = "no recipe"
    NO_WAY = "no way"  # There is nowhere safe to go or to dig.


@dataclass(frozen=True)
class Stuck:
    """The controller cannot go on. Given the same sub-goal again, it tries afresh."""

    reason: StuckReason
    item: str | None = None  # What is missing, where that is known.

    def __str__(self) -> str:
        return f"{self.reason}: {self.item}" if self.item else str(self.reason)


@dataclass(frozen=True)
class Finished:
    """The sub-goal is met, and any station is back in the inventory."""


class Controller(Protocol):
    """Carries out sub-goals for one episode. It must be shown every observation, in order."""

    def act(self, subgoal: SubGoal, observation: Observation) -> Action | Finished | Stuck:
        """Return the next action. After Finished or Stuck no time has passed: call again with the same observation.

        The sub-goal may change at any call. A search that finds nothing goes on for ever, and is never Stuck.
        """
