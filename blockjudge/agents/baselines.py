"""Two baselines that any real agent should beat: random blocks, and a plain box."""

from blockjudge.agents.canvas import DrawingCanvas
from blockjudge.agents.materials import MaterialSet, named_blocks
from blockjudge.agents.plans import outline, rectangle
from blockjudge.agents.protocol import dice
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
        rng, canvas = dice(task, seed), DrawingCanvas()
        width, height, depth = (rng.randint(9, 16) for _ in range(3))
        for _ in range(int(width * height * depth * CLOUD_DENSITY)):
            canvas.put(rng.randrange(width), rng.randrange(height), rng.randrange(depth), rng.choice(CLOUD_BLOCKS))
        return canvas.to_build()


class BoxAgent:
    """Procedural: a plain shed of the named materials, with four walls, a flat roof and a door."""

    def build(self, task: Task, seed: int) -> Build:
        rng, canvas = dice(task, seed), DrawingCanvas()
        a, b, height = rng.randint(3, 6), rng.randint(2, 5), rng.randint(3, 5)
        walls, *others = named_blocks(task.instruction, task.materials) or ["oak_planks"]
        canvas.lay(outline(rectangle(a, b)), MaterialSet.of(walls).paint, height)
        canvas.up(height).lay(rectangle(a, b), MaterialSet.of(*others or [walls]).paint)
        door = rng.randint(1 - a, a - 1)
        canvas.put(door, 0, b, "oak_door[facing=north,half=lower]")
        canvas.put(door, 1, b, "oak_door[facing=north,half=upper]")
        return canvas.to_build()
