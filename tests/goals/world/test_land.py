import hashlib

import numpy as np
import pytest

from blockjudge.goals.controller.pathfinding import WORLD_VERSION
from blockjudge.goals.world import BLOCKS, VERSION
from blockjudge.goals.world.blocks import BLOCK_IDS
from blockjudge.goals.world.terrain import Terrain


@pytest.fixture(scope="module")
def blocks():
    terrain = Terrain(0)
    terrain.generate(256, 256, 255)
    return terrain.blocks


def test_the_land_is_pinned_to_the_worlds_version(blocks):
    """If the land was meant to change, raise both versions: old recordings no longer play."""
    assert (VERSION, WORLD_VERSION, hashlib.sha256(blocks[128:384].tobytes()).hexdigest()[:16]) == (
        1,
        1,
        "d87fddf3242fb4b9",
    )


def test_chunks_are_the_same_in_whatever_order_they_are_made(blocks):
    terrain = Terrain(0)
    for x, z in np.random.default_rng(0).permutation(np.indices((6, 6)).reshape(2, -1).T * 16 + 64).tolist():
        terrain.generate(x, z, 0)
    assert (terrain.blocks[64:160, :, 64:160] == blocks[64:160, :, 64:160]).all()


@pytest.mark.parametrize(
    ("ore", "in_a_chunk", "highest"),
    [("coal", 143, 127), ("iron", 77, 63), ("gold", 8.2, 31), ("redstone", 25, 15), ("diamond", 3.1, 15)],
)
def test_ores_lie_at_the_games_depths_in_about_its_amounts(blocks, ore, in_a_chunk, highest):
    by_height = (blocks == BLOCK_IDS[f"{ore}_ore"]).sum(axis=(0, 2))
    assert by_height.sum() / 32**2 == pytest.approx(in_a_chunk, rel=0.1)
    assert not by_height[highest + 3 :].any()


def test_the_land_has_every_natural_block_and_caves(blocks):
    absent = {
        name for name, count in zip(BLOCKS, np.bincount(blocks[::2].ravel(), minlength=31), strict=True) if not count
    }
    assert absent == {"unknown", "cobblestone", "oak_planks", "crafting_table", "furnace"}
    assert 0.02 < (blocks[:, 11:50] == BLOCK_IDS["air"]).mean() < 0.08


def test_every_episode_starts_on_dry_ground():
    for seed in range(40):
        terrain = Terrain(seed)
        x, y, z = terrain.spawn()
        assert BLOCKS[terrain[x, y - 1, z]] not in ("air", "water")
        assert BLOCKS[terrain[x, y, z]] == BLOCKS[terrain[x, y + 1, z]] == "air"
