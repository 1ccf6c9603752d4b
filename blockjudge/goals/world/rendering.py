"""The player's view, drawn by the renderer that takes the screenshots of builds."""

import math
from functools import cache

import numpy as np
from numpy.typing import NDArray

from blockjudge.builds import Build
from blockjudge.capture.look import open_look
from blockjudge.capture.scene import Blocks, Lighting, Pixels, Scene, camera_at, corners
from blockjudge.capture.scene_renderer import DAYLIGHT
from blockjudge.goals.world.actions import EYE_HEIGHT, HEADINGS
from blockjudge.goals.world.blocks import AIR, BLOCKS, HEIGHT, LAVA, OAK_LOG, SEA_LEVEL, SPRUCE_LEAVES, Cell, Grid
from blockjudge.goals.world.game import GameState
from blockjudge.goals.world.terrain import BORDER

FIELD_OF_VIEW = 96.0  # Degrees.
STAND_BACK = 0.45  # From the middle of the cell, or a wall in front would fill the picture.
DEFAULT_PITCH = 12.0  # Degrees below the horizon, when no block is being worked on.
AIM_SHARE = 0.6  # How far the head turns towards the block that is being worked on.
OUTDOOR_RADIUS, DARK_RADIUS = BORDER, 11
CAVE_LIGHT = Lighting(sky=0.4, lamp=0.85, dim_indoors=False)
_DARKNESS = len(BLOCKS)  # A further block, which closes the far ends of tunnels.


def first_person(game: GameState, size: int, aim: Cell | None = None) -> Pixels:
    """Render the player's view, turned towards the offset `aim`, or else towards the block last worked on."""
    grid, corner = _surroundings(game)
    blocks, under_the_same, on_top = _models()
    cells = on_top[grid]
    np.copyto(cells[:, :-1], under_the_same[grid[:, :-1]], where=grid[:, :-1] == grid[:, 1:])
    # The renderer's endless lawn stands in for the land beyond.
    lawn = max(SEA_LEVEL + 1 - corner[1], 0) if corner[1] + cells.shape[1] > SEA_LEVEL + 1 else 0
    whole = corners([(0, 0, 0)]) * cells.shape
    scene = Scene(blocks, cells, lawn, whole, CAVE_LIGHT if game.underground else DAYLIGHT, size, threads=1)
    east, south = HEADINGS[game.facing]
    eye = np.add(game.feet, (0.5 - STAND_BACK * east, EYE_HEIGHT, 0.5 - STAND_BACK * south)) - corner
    return scene.draw(camera_at(eye, *_camera_angles(game, aim or game.aim), FIELD_OF_VIEW, size))


def _surroundings(game: GameState) -> tuple[Grid, Cell]:
    """Return a box of blocks around the player, and its lowest corner."""
    x, y, z = game.feet
    radius = DARK_RADIUS if game.underground else OUTDOOR_RADIUS
    game.terrain.generate(x, z, radius)
    columns = game.terrain.blocks[x - radius : x + radius, :, z - radius : z + radius]
    bottom = max(min(y, SEA_LEVEL) - DARK_RADIUS, 0)
    top = min(y + DARK_RADIUS, HEIGHT) if game.underground else int((columns > AIR).any(axis=(0, 2)).argmin()) + 1
    grid = columns[:, bottom:top].copy()
    earth = (columns > LAVA) & ((columns < OAK_LOG) | (columns > SPRUCE_LEAVES))
    roofed = np.logical_or.accumulate(earth[:, ::-1], axis=1)[:, ::-1][:, bottom:top]
    shell = np.pad(np.zeros(np.subtract(grid.shape, 2), bool), 1, constant_values=True)
    grid[shell & roofed & (grid == AIR)] = _DARKNESS
    return grid, (x - radius, bottom, z - radius)


def _camera_angles(game: GameState, aim: Cell | None) -> tuple[float, float]:
    """Return the camera's azimuth and elevation."""
    east, south = HEADINGS[game.facing]
    direction = np.array([east, -math.tan(math.radians(DEFAULT_PITCH)), south])
    if aim:
        towards = np.add(aim, (0, 0.5 - EYE_HEIGHT, 0))
        direction += AIM_SHARE * (towards / np.linalg.norm(towards) - direction)
    east, up, south = direction
    return math.degrees(math.atan2(-east, -south)), math.degrees(math.atan2(-up, math.hypot(east, south)))


@cache
def _models() -> tuple[Blocks, NDArray[np.uint16], NDArray[np.uint16]]:
    """Return the renderer's block models, and each block's model index with and without the same block above it.

    The two differ for water, which fills its cell only under more water.
    """
    names = ["air", "air", *BLOCKS[AIR + 1 :], "black_concrete"]
    blocks = Blocks(Build(np.tile(np.arange(len(names))[:, None, None], (1, 2, 1)), names), open_look([]))
    indices = np.pad(blocks.cells[:, :, 0], ((AIR + 1, 0), (0, 0)))
    return blocks, indices[:, 0], indices[:, 1]
