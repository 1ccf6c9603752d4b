"""Agents: what turns a task into a build. Two baselines, which any real agent should beat, are defined here."""

from blockjudge.agents.architect import Architect
from blockjudge.agents.canvas import DrawingCanvas, MaterialSet, named_blocks
from blockjudge.agents.plans import outline, rectangle
from blockjudge.agents.protocol import Agent, ForfeitError, NotAttemptedError, task_rng
from blockjudge.builds import Build
from blockjudge.records import Task

CLOUD_BLOCKS = (
    *("stone", "cobblestone", "oak_planks", "spruce_log", "bricks", "glass", "sandstone", "gold_block", "obsidian"),
    *("white_wool", "red_wool", "blue_concrete", "lime_concrete", "netherrack", "prismarine", "pumpkin"),
)
CLOUD_DENSITY = 0.12  # Sparse enough that the blocks do not fuse into one lump.


class RandomAgent:
    """Procedural: a cloud of random blocks, whatever the task."""

    def build(self, task: Task, seed: int) -> Build:
        rng, canvas = task_rng(task, seed), DrawingCanvas()
        width, height, depth = (rng.randint(9, 16) for _ in range(3))
        for _ in range(int(width * height * depth * CLOUD_DENSITY)):
            canvas.put(rng.randrange(width), rng.randrange(height), rng.randrange(depth), rng.choice(CLOUD_BLOCKS))
        return canvas.to_build()


class BoxAgent:
    """Procedural: a plain shed of the named materials, with four walls, a flat roof and a door."""

    def build(self, task: Task, seed: int) -> Build:
        rng, canvas = task_rng(task, seed), DrawingCanvas()
        a, b, height = rng.randint(3, 6), rng.randint(2, 5), rng.randint(3, 5)
        walls, *others = named_blocks(task.instruction, task.materials) or ["oak_planks"]
        canvas.lay(outline(rectangle(a, b)), MaterialSet.of(walls).paint, height)
        canvas.up(height).lay(rectangle(a, b), MaterialSet.of(*others or [walls]).paint)
        door = rng.randint(1 - a, a - 1)
        canvas.put(door, 0, b, "oak_door[facing=north,half=lower]")
        canvas.put(door, 1, b, "oak_door[facing=north,half=upper]")
        return canvas.to_build()


# These follow rules and use no model. Reports label them as procedural.
PROCEDURAL: dict[str, Agent] = {"random": RandomAgent(), "box": BoxAgent(), "architect": Architect()}

__all__ = ["PROCEDURAL", "Agent", "ForfeitError", "NotAttemptedError"]
