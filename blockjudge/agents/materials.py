"""Building materials: those that a task names, and the stairs, slab and post that go with a block."""

from collections.abc import Sequence
from dataclasses import dataclass

from blockjudge.agents.canvas import Paint
from blockjudge.builds import Block, catalog
from blockjudge.builds.materials import named_materials


def named_blocks(instruction: str, listed: Sequence[str] = ()) -> list[str]:
    """Return a full block for each material that a task names, in order."""
    cubes = (
        next((block for block in material.blocks if catalog()[block].body == "cube"), None)
        for material in named_materials(instruction, listed)
    )
    return list(dict.fromkeys(filter(None, cubes)))


@dataclass(frozen=True)
class MaterialSet:
    """A full block with its stairs, slab and post. Where the game has no such shape, the full block is used."""

    paint: Paint
    prefix: str  # Of the names of its stairs and slab, or "" if it has none.

    @classmethod
    def of(cls, *blocks: str) -> "MaterialSet":
        """Make a set from one block or a mixture. The first block decides the stairs, slab and post."""
        prefixes = (blocks[0].removesuffix(end) for end in ("", "s", "_planks", "_block"))
        prefix = next((prefix for prefix in prefixes if f"{prefix}_stairs" in catalog()), "")
        persistent = tuple(f"{block}[persistent=true]" if block.endswith("leaves") else block for block in blocks)
        return cls(persistent if len(persistent) > 1 else persistent[0], prefix)

    @property
    def name(self) -> str:
        """The name of its first block, without states."""
        return Block.parse(self.paint if isinstance(self.paint, str) else self.paint[0]).name

    def stairs(self, rising: str = "north") -> Paint:
        return f"{self.prefix}_stairs[facing={rising}]" if self.prefix else self.paint

    def corbel(self, against: str = "north") -> Paint:
        """Return upside-down stairs."""
        return f"{self.prefix}_stairs[facing={against},half=top]" if self.prefix else self.paint

    def slab(self, half: str = "bottom") -> Paint:
        return f"{self.prefix}_slab[type={half}]" if self.prefix else self.paint

    def on_side(self, axis: str = "x") -> Paint:
        """Return the block laid on its side, if it is a log or a pillar."""
        turns = isinstance(self.paint, str) and self.paint in catalog() and "axis" in catalog()[self.paint].states
        return f"{self.paint}[axis={axis}]" if turns else self.paint

    @property
    def post(self) -> str:
        """The material's wall or fence, or else one of a similar colour."""
        plain = self.prefix.removeprefix("smooth_").removeprefix("polished_").removesuffix("_mosaic")
        like = "prismarine" if "prismarine" in plain else "diorite" if "quartz" in plain else "stone_brick"
        names = (f"{prefix}_{shape}" for prefix in (self.prefix, plain, like) for shape in ("wall", "fence"))
        return next(name for name in names if name in catalog())
