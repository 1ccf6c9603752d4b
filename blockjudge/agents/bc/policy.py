"""The cloned policy, the expert that it imitates, and the imitation loss.

Cells are numbered layer by layer within the plot and a margin round it, so that a neighbour is at a fixed offset.
"""

import heapq
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from blockjudge.agents.bc.blueprint import SHAPE, Blueprint
from blockjudge.agents.bc.network import collate, mlp
from blockjudge.builds.build import Mask
from blockjudge.builds.programs import SimulatedWorld

Cells = NDArray[np.intp]

_PADDED = (SHAPE[1] + 2, SHAPE[0] + 2, SHAPE[2] + 2)
ROW, LAYER = _PADDED[2], _PADDED[1] * _PADDED[2]
CELLS = _PADDED[0] * LAYER
CELL_INDEX: Cells = np.arange(CELLS).reshape(_PADDED)[1:-1, 1:-1, 1:-1].swapaxes(0, 1)  # Of the plot's [x, y, z].
NEIGHBOURHOOD: Cells = np.array([y + x + z for y in (-LAYER, 0, LAYER) for x in (-ROW, 0, ROW) for z in (-1, 0, 1)])
FEATURES = 3 * len(NEIGHBOURHOOD) + 1
NO_CELL = -1  # The last placement, before the first.
_FACES = (1, ROW, -1, -ROW, LAYER, -LAYER)
_BESIDE = (1, ROW, -1, -ROW, ROW + 1, ROW - 1, -ROW - 1, -ROW + 1)

HIDDEN = 64
POLICY_BATCH = 24  # Steps of demonstrations.
NEGATIVES = 32  # Cells of each kind that the expert's choice is compared with.


def flat_mask(filled: Mask) -> Mask:
    cells = np.zeros(CELLS, bool)
    cells[CELL_INDEX[filled]] = True
    return cells


def position(cell: int) -> tuple[int, int, int]:
    return cell % LAYER // ROW - 1, cell // LAYER - 1, cell % ROW - 1


def bare_ground() -> Mask:
    return np.arange(CELLS) < LAYER


def observe(cells: Cells, wanted: Mask, standing: Mask, last: int) -> NDArray[np.float32]:
    """Return each cell's features: its height, and which of the 27 around are wanted, standing and last placed."""
    around = cells[:, None] + NEIGHBOURHOOD
    heights = cells[:, None] / CELLS
    return np.hstack([wanted[around], standing[around], around == last, 4 * heights], dtype=np.float32)


@dataclass(frozen=True)
class Demonstration:
    cells: Cells  # All of the blueprint: those that were placed, in order, and then those that could not be.
    placed: int
    jumps: Cells  # The steps at which the expert left the course that it was following.


def demonstrate(filled: Mask) -> Demonstration:
    """Order the blocks as the expert does: along a course, then to the lowest block that has support."""
    waiting = set(CELL_INDEX[filled].tolist())
    lowest = sorted(cell for cell in waiting if cell < 2 * LAYER)
    supported, order, jumps, cell = set(lowest), list[int](), [], NO_CELL
    while supported:
        cell = next((cell + step for step in _BESIDE if cell + step in supported), NO_CELL)
        if cell == NO_CELL:
            jumps.append(len(order))
        while cell not in supported:
            cell = heapq.heappop(lowest)
        order.append(cell)
        waiting.remove(cell)
        supported.remove(cell)
        for neighbour in waiting.intersection(cell + step for step in _FACES) - supported:
            supported.add(neighbour)
            heapq.heappush(lowest, neighbour)
    return Demonstration(np.array([*order, *sorted(waiting)], np.intp), len(order), np.array(jumps, np.intp))


def damaged(filled: Mask, rng: np.random.Generator) -> Mask:
    """Add holes and stray blocks, as predicted blueprints have. They teach overhangs, and when to stop."""
    kept = filled & (rng.random(SHAPE) > rng.choice((0, 0.05, 0.2, 0.4)))
    gap = rng.integers(4, 2 * SHAPE[1])  # A missing layer, unless it lies above the building.
    kept[:, gap : gap + 1] = False
    return np.asarray(kept | (rng.random(SHAPE) < rng.choice((0, 0.001, 0.01))))


@dataclass(frozen=True)
class PlacementStats:
    steps: int
    placed: int


class Policy(nn.Sequential):
    """Scores every cell of the plot and takes the best, or stops if none scores above zero.

    It has no list of legal moves: it learns from the expert which cells are supported and in the blueprint.
    """

    def __init__(self) -> None:
        super().__init__(*mlp(FEATURES, HIDDEN, HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, 1))

    @torch.inference_mode()
    def act(self, blueprint: Blueprint, blocks: Sequence[str], world: SimulatedWorld) -> PlacementStats:
        """Build with `blocks[material]`. There is one step for each block of the blueprint, and a mistake costs one."""
        wanted, standing, last = flat_mask(blueprint > 0), bare_ground(), NO_CELL
        is_on_plot = flat_mask(np.ones(blueprint.shape, bool))
        scores = np.full(CELLS, -np.inf, np.float32)

        def rescore(cells: Cells) -> None:
            cells = cells[is_on_plot[cells]]
            scores[cells] = self(torch.from_numpy(observe(cells, wanted, standing, last)))[:, 0].numpy()

        rescore(CELL_INDEX.ravel())
        steps, placed, allowed = 0, 0, np.count_nonzero(blueprint)
        while steps < allowed and scores[cell := int(scores.argmax())] > 0:
            steps += 1
            if wanted[cell] and all(world.place([(*position(cell), blocks[blueprint[position(cell)]])])):
                # Only the cells beside this placement and the one before see anything new.
                changed = np.add.outer([cell, cell if last == NO_CELL else last], NEIGHBOURHOOD).ravel()
                standing[cell], last, placed = True, cell, placed + 1
                rescore(changed)
        return PlacementStats(steps, placed)


def imitation_loss(policy: Policy, demonstrations: Sequence[Demonstration], rng: np.random.Generator) -> Tensor:
    """Return the cross-entropy of the expert's choice, among stopping and a sample of the plot's cells."""
    device = next(policy.parameters()).device
    numbers = rng.integers(len(demonstrations), size=POLICY_BATCH)
    features, target = collate([_sample_step(demonstrations[number], rng) for number in numbers], device)
    choices = functional.pad(policy(features)[..., 0], (0, 1)).log_softmax(1)
    return -choices.masked_fill(~target, -torch.inf).logsumexp(1).mean()


def _sample_step(demo: Demonstration, rng: np.random.Generator) -> tuple[np.ndarray, ...]:
    """Sample a step, and return the features of some cells with a mask of the expert's choice (the last is to stop).

    Most steps only follow a wall, so jumps and the end are oversampled.
    """
    jumps = rng.choice(demo.jumps), rng.choice(demo.jumps)
    step = rng.choice(np.array([demo.placed, *jumps, rng.integers(demo.placed)]))
    wanted, standing = np.zeros_like(bare_ground()), bare_ground()
    wanted[demo.cells], standing[demo.cells[:step]] = True, True
    last = demo.cells[step - 1] if step else NO_CELL
    ahead = demo.cells[min(step, len(demo.cells) - 1) :]
    cells = np.concatenate(
        [
            ahead[:1],
            rng.choice(ahead, NEGATIVES),
            (last if step else ahead[0]) + NEIGHBOURHOOD,
            rng.choice(demo.cells, NEGATIVES),
            rng.choice(demo.cells, NEGATIVES) + rng.choice(NEIGHBOURHOOD, NEGATIVES),
            rng.integers(LAYER, 2 * LAYER, 2),
            rng.integers(len(wanted), size=2),
        ]
    ).clip(CELL_INDEX[0, 0, 0], CELL_INDEX[-1, -1, -1])
    stops = step == demo.placed
    return observe(cells, wanted, standing, last), np.append((cells == ahead[0]) & ~stops, stops)
