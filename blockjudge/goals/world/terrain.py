"""The blocks of one world, and how they fall and flow when one is removed or placed."""

import itertools

import numpy as np

from blockjudge.goals.world.blocks import AIR, GRAVEL, HEIGHT, LAVA, SAND, SEA_LEVEL, SIDE, WATER, Cell, blank_grid
from blockjudge.goals.world.generation import generate_around, ground_height
from blockjudge.goals.world.sight import RISE, Seen, look, ray_tree

BORDER = 48  # The player keeps this far from the edge of the grid, so that no ray or picture leaves it.
BUILD_LIMIT = HEIGHT - RISE - 3
NEARBY = 6  # All blocks that an action can touch are this near.
SIDES = ((1, 0, 0), (-1, 0, 0), (0, 0, 1), (0, 0, -1), (0, 1, 0), (0, -1, 0))
SPAWN_SPACING = 3


def shifted(cell: Cell, offset: Cell) -> Cell:
    return cell[0] + offset[0], cell[1] + offset[1], cell[2] + offset[2]


def within_border(x: int, z: int) -> bool:
    return BORDER <= x < SIDE - BORDER and BORDER <= z < SIDE - BORDER


class Terrain:
    def __init__(self, seed: int) -> None:
        self.seed = int(np.random.SeedSequence(seed).generate_state(1)[0])
        self.blocks = blank_grid()

    def __getitem__(self, cell: Cell) -> int:
        return self.blocks.item(cell)

    def solid(self, cell: Cell) -> bool:
        return self.blocks.item(cell) > LAVA

    def generate(self, x: int, z: int, radius: int) -> None:
        generate_around(self.blocks, self.seed, x, z, radius)

    def look(self, head: Cell, heading: tuple[int, int]) -> tuple[Seen, bool]:
        self.generate(head[0], head[2], NEARBY)
        return look(self.blocks, self.seed, ray_tree(), *head, *heading)

    def spawn(self) -> Cell:
        """Return the cell nearest the centre that is on dry ground and has room to stand."""
        for ring in range(0, SIDE // 2 - BORDER, SPAWN_SPACING):
            for x, z in itertools.product((SIDE // 2 - ring, SIDE // 2, SIDE // 2 + ring), repeat=2):
                y = ground_height(self.seed, x, z)
                if y >= SEA_LEVEL:
                    self.generate(x, z, 0)
                    if self.solid((x, y, z)) and self[x, y + 1, z] == self[x, y + 2, z] == AIR:
                        return x, y + 1, z
        raise AssertionError("Lakes are far smaller than the world.")

    def remove(self, cell: Cell, head: Cell) -> None:
        """Remove a block. Sand and gravel fall into the gap, then adjacent water or lava fills it and pours down."""
        x, y, z = cell
        self.blocks[cell] = AIR
        while (loose := self[x, y + 1, z]) in (SAND, GRAVEL):
            y += 1
            self.blocks[x, y, z] = AIR
            self.put((x, y, z), loose, head)
        beside = [self[shifted((x, y, z), side)] for side in SIDES[:-1]]
        if fluid := LAVA if LAVA in beside else WATER if WATER in beside else None:
            while self[x, y, z] == AIR:
                self.blocks[x, y, z] = fluid
                y -= 1

    def put(self, cell: Cell, block: int, head: Cell) -> None:
        """Place a block. Sand and gravel fall until they rest on a block, or on the player's head."""
        x, y, z = cell
        while block in (SAND, GRAVEL) and not self.solid((x, y - 1, z)) and (x, y - 1, z) != head:
            y -= 1
        self.blocks[x, y, z] = block
