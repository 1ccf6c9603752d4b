import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from scipy import ndimage

from blockjudge.goals.world import actions, frame
from blockjudge.goals.world.blocks import AIR, BLOCK_IDS, STONE, WATER
from blockjudge.goals.world.game import GameState
from tests.survival import Player, furnish, hollow

DIAMOND = BLOCK_IDS["diamond_ore"]


def test_turning_all_unseen_stone_to_diamond_changes_no_observation_of_a_whole_episode():
    player = Player("iron_ingot", 24_000, 1)
    assert player.play()
    plain, rich, told = GameState(1, 24_000), GameState(1, 24_000), []
    rich.terrain.generate(256, 256, 160)
    hidden = rich.terrain.blocks == STONE
    for action in (actions.WAIT, *player.env.recording().actions):
        plain.play(action)
        told.append((action, plain.observe()))
        hidden[tuple(plain.seen[:, :3].T)] = False
    rich.terrain.blocks[hidden] = DIAMOND
    assert hidden.sum() > 10**6
    for action, observation in told:
        rich.play(action)
        assert data_equivalence(rich.observe(), observation, exact=True)


@pytest.mark.parametrize("seed", range(4))
def test_all_that_is_seen_is_there_and_lies_open_to_the_air(seed):
    game = GameState(seed, 10)
    x, y, z, blocks = game.seen.T
    assert (game.terrain.blocks[x, y, z] == blocks).all()
    assert len(np.unique(game.seen, axis=0)) == len(game.seen)
    around = game.terrain.blocks[x.min() - 1 : x.max() + 2, :, z.min() - 1 : z.max() + 2]
    assert ndimage.binary_dilation(np.isin(around, (AIR, WATER)))[x - x.min() + 1, y, z - z.min() + 1].all()


def test_ore_is_seen_in_front_but_not_behind_the_player_or_behind_a_wall():
    game = GameState(0, 100)
    hollow(game)
    wall = {(x, y, -3): "dirt" for x in range(-6, 7) for y in range(4)}
    ores = {(0, 1, -2): "coal_ore", (0, 1, 2): "iron_ore", (0, 1, -5): "gold_ore"}
    assert {"coal_ore", "iron_ore", "gold_ore"} & furnish(game, wall | ores).visible.keys() == {"coal_ore"}
    game.play(actions.turn(2))
    assert {"coal_ore", "iron_ore", "gold_ore"} & game.observe().visible.keys() == {"iron_ore"}


def test_sight_is_short_in_the_dark():
    game = GameState(0, 100)
    hollow(game, radius=20)
    assert "diamond_ore" not in furnish(game, {(0, 1, -12): "diamond_ore"}).visible
    assert "diamond_ore" in furnish(game, {(0, level, 0): "air" for level in range(98)}).visible


def test_frames_of_two_caves_are_more_alike_than_those_of_a_cave_and_a_field():
    games = GameState(0, 10), GameState(1, 10), GameState(2, 10)
    hollow(games[0])
    hollow(games[1], radius=2, y=35)
    cave, other, field = (frame(game.observe()) for game in games)
    assert cave @ cave == pytest.approx(1)
    assert cave @ other > 0.9 > 0.5 > cave @ field
