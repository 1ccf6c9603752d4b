"""The controller of `diffusion-bc`."""

import hashlib
from pathlib import Path
from typing import TYPE_CHECKING

from PIL.Image import Image

from blockjudge.agents.bc.blueprint import MATERIALS, most_similar
from blockjudge.agents.bc.models import SHIPPED, load_models, predict_blueprint
from blockjudge.agents.bc.pictures import preprocess
from blockjudge.agents.protocol import Goal, Kind
from blockjudge.builds import Block, Build
from blockjudge.builds.programs import inventory, open_world
from blockjudge.records import Task

if TYPE_CHECKING:
    from blockjudge.agents.attempt import Attempt

VERSION = "bc-2"  # Increase this when a change makes the same weights give another build.


class BCController:
    """Predicts a blueprint from the picture, and has the policy build it. It never reads the instruction."""

    takes: tuple[Kind, ...] = ("picture",)

    def __init__(self, weights: Path | str | None = None) -> None:
        path = Path(weights or SHIPPED).expanduser()
        path = path / SHIPPED.name if path.is_dir() else path
        self._models = load_models(path)
        self.version = f"{VERSION} {hashlib.sha256(path.read_bytes()).hexdigest()}"

    def control(self, task: Task, goal: Goal, attempt: "Attempt") -> Build:
        assert isinstance(goal, Image)
        blueprint = predict_blueprint(self._models, preprocess(goal))
        with open_world(task.materials) as world:
            stats = self._models.policy.act(blueprint, _blocks_for(task), world)
            attempt.note(
                "Building",
                f"The blueprint has {(blueprint > 0).sum():,} blocks. "
                f"The policy placed {stats.placed:,} in {stats.steps:,} steps.",
            )
            return world.build()


def _blocks_for(task: Task) -> list[str]:
    """Map each material to the most similar block in the task's inventory, preferring full blocks."""
    allowed = inventory(task.materials) or MATERIALS
    choices = [name for name in allowed if Block(name).is_cube] or allowed
    return [most_similar(material, choices) for material in MATERIALS]
