"""A grid of blocks for procedural agents to draw on, and the sets of materials that they draw with.

A part is drawn once, around the origin and facing south (+z). A moved or turned canvas puts it in its place.
"""

import hashlib
import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from blockjudge.agents.plans import EMPTY, Plan, edges
from blockjudge.builds import Block, Build, catalog
from blockjudge.builds.block import NAMESPACE
from blockjudge.builds.materials import named_materials
from blockjudge.builds.turning import turn_block

# A block as commands spell it, or several to be mixed at random. Repeat one to have more of it.
Paint = str | tuple[str, ...]

# Three kinds of air, all plain air in the finished build, tell later parts what a cell is for.
OUTDOORS = "air"
INDOORS = "cave_air"
PASSAGE = "void_air"  # Kept clear for walking.

REACH = 32  # From the centre to each side.
SHAPE = (2 * REACH + 1, 64, 2 * REACH + 1)

_Cells = tuple[NDArray[np.intp] | slice, slice, NDArray[np.intp] | slice]
_Number = TypeVar("_Number", int, NDArray[np.intp])


@dataclass(frozen=True, eq=False)
class DrawingCanvas:
    """A view of a shared grid, with its own origin and rotation. Blocks are turned with it."""

    grid: NDArray[np.uint16] = field(default_factory=lambda: np.zeros(SHAPE, np.uint16))
    blocks: list[str] = field(default_factory=lambda: [OUTDOORS])
    origin: tuple[int, int, int] = (REACH, 0, REACH)
    turns: int = 0

    def at(self, x: int, y: int, z: int) -> "DrawingCanvas":
        return DrawingCanvas(self.grid, self.blocks, self._place(x, y, z), self.turns)

    def up(self, y: int) -> "DrawingCanvas":
        return self.at(0, y, 0)

    def turned(self, turns: int) -> "DrawingCanvas":
        """Return the view whose south is `turning.HEADINGS[turns]` of this one."""
        return replace(self, turns=(self.turns + turns) % 4)

    def sides(self) -> list["DrawingCanvas"]:
        return [self.turned(turns) for turns in range(4)]

    def get(self, x: int, y: int, z: int) -> str:
        return self.blocks[int(self.grid[self._place(x, y, z)])]

    def is_empty(self, x0: int, y0: int, z0: int, x1: int, y1: int, z1: int, air: str = OUTDOORS) -> bool:
        """Return whether the box holds nothing but this kind of air."""
        return bool((self.grid[self._box(x0, y0, z0, x1, y1, z1)] == self._index(air)).all())

    def put(self, x: int, y: int, z: int, paint: Paint, over: str | None = None) -> None:
        """Set a cell: with `over`, only if it holds that block. The same goes for `fill` and `lay`."""
        place = self._place(x, y, z)
        if over is None or self.blocks[self.grid[place]] == over:
            self.grid[place] = self._index(paint if isinstance(paint, str) else paint[_noise()[place] % len(paint)])

    def fill(self, x0: int, y0: int, z0: int, x1: int, y1: int, z1: int, paint: Paint, over: str | None = None) -> None:
        """Fill the box between two opposite corners, both included."""
        self._paint(self._box(x0, y0, z0, x1, y1, z1), paint, over)

    def lay(self, plan: Plan, paint: Paint, layers: int = 1, over: str | None = None) -> None:
        """Fill a plan, from the origin's level up."""
        if plan:
            east, south = np.array(list(zip(*plan, strict=True)))
            east, south = _turn(east, south, self.turns)
            x, y, z = self.origin
            self._paint((x + east, slice(y, y + layers), z + south), paint, over)

    def rim(self, plan: Plan, paint: Paint, over: str | None = None, skip: Plan = EMPTY) -> None:
        """Line a plan's outline with a block. Give it as it stands on the south edge: it is turned for the others."""
        for turns, edge in enumerate(edges(plan)):
            self.lay(edge - skip, _turn_block(paint, turns) if isinstance(paint, str) else paint, over=over)

    def footprint(self) -> Plan:
        """Return the occupied cells at the origin's level, ignoring this view's rotation."""
        x, y, z = self.origin
        return frozenset((east - x, south - z) for east, south in np.argwhere(self.grid[:, y]).tolist())

    @property
    def palette(self) -> list[Block]:
        return [_parse(block) for block in self.blocks]

    def to_build(self) -> Build:
        return Build(self.grid, self.palette)

    def _place(self, x: int, y: int, z: int) -> tuple[int, int, int]:
        east, south = _turn(x, z, self.turns)
        return self.origin[0] + east, self.origin[1] + y, self.origin[2] + south

    def _box(self, x0: int, y0: int, z0: int, x1: int, y1: int, z1: int) -> _Cells:
        ends = zip(self._place(x0, y0, z0), self._place(x1, y1, z1), strict=True)
        x, y, z = (slice(max(min(pair), 0), max(max(pair) + 1, 0)) for pair in ends)
        return x, y, z

    def _paint(self, cells: _Cells, paint: Paint, over: str | None) -> None:
        new: int | NDArray[np.integer]
        if isinstance(paint, str):
            new = self._index(paint)
        else:
            new = np.array([self._index(block) for block in paint])[_noise()[cells] % len(paint)]
        old = self.grid[cells]
        self.grid[cells] = new if over is None else np.where(old == self._index(over), new, old)

    def _index(self, block: str) -> int:
        turned = _turn_block(block, self.turns)
        if turned not in self.blocks:
            self.blocks.append(turned)
        return self.blocks.index(turned)


def _turn(x: _Number, z: _Number, turns: int) -> tuple[_Number, _Number]:
    for _ in range(turns):
        x, z = z, -x
    return x, z


@cache
def _turn_block(text: str, turns: int) -> str:
    if "[" not in text:
        return text
    return str(turn_block(Block.parse(text), turns)).removeprefix(NAMESPACE)


@cache
def _noise() -> NDArray[np.uint8]:
    """Return a fixed random byte for each cell. A hash gives the same bytes under every version of NumPy."""
    return np.frombuffer(hashlib.shake_128(b"grain").digest(math.prod(SHAPE)), np.uint8).reshape(SHAPE)


_parse = cache(Block.parse)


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
