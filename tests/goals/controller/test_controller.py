import csv
from importlib.resources import files

import pytest

from blockjudge.goals.controller import Finished, Stuck, StuckReason, SubGoal
from tests.survival import Player, furnish, hollow

TASKS = list(csv.reader(files("blockjudge.goals").joinpath("tasks.csv").read_text().splitlines()))[1:]
LOGS = ("oak_log", "birch_log", "spruce_log")


def in_a_room(blocks=(), radius=6, height=4, **items):
    player = Player(None, 20_000, 0)
    hollow(player.env._game, radius, height)
    player.observation = furnish(player.env._game, blocks, **items)
    return player


def mine(ore, count=1, tool="iron_pickaxe", item=None, depth=(30, 30)):
    return SubGoal("mine", item or ore, count, sources=(ore,), tool=tool, depth=depth)


@pytest.mark.parametrize(("item", "ticks"), [(item, int(ticks)) for _, item, ticks in TASKS])
def test_every_task_is_solved_within_its_limit_with_no_action_refused(item, ticks):
    player = next(player for seed in (3, 6, 8) if (player := Player(item, ticks, seed)).play())
    assert player.refusals == []


@pytest.mark.parametrize(
    ("subgoal", "items", "stuck"),
    [
        (mine("iron_ore"), {}, Stuck(StuckReason.NO_TOOL, "iron_pickaxe")),
        (mine("iron_ore", tool="wooden_pickaxe"), {"wooden_pickaxe": 1}, Stuck(StuckReason.NO_DROP, "iron_ore")),
        (mine("iron_ore", tool=None), {"iron_pickaxe": 1}, Stuck(StuckReason.NO_DROP, "iron_ore")),
        (mine("mithril", tool=None), {}, Stuck(StuckReason.NO_SOURCE, "mithril")),
        (SubGoal("craft", "stick"), {"log": 5}, Stuck(StuckReason.NO_INGREDIENTS, "planks")),
        (SubGoal("craft", "mithril"), {}, Stuck(StuckReason.NO_RECIPE, "mithril")),
        (
            SubGoal("craft", "chest"),
            {"planks": 8, "crafting_table": 1},
            Stuck(StuckReason.NO_STATION, "crafting_table"),
        ),
        (
            SubGoal("craft", "chest", station="crafting_table"),
            {"planks": 12},
            Stuck(StuckReason.NO_STATION, "crafting_table"),
        ),
        (
            SubGoal("smelt", "glass", 2, ingredients=(("sand", 2),), station="furnace", fuel="stick"),
            {"sand": 2, "stick": 1, "furnace": 1},
            Stuck(StuckReason.NO_FUEL, "stick"),
        ),
    ],
)
def test_it_is_stuck_where_the_plan_falls_short_and_mends_nothing_itself(subgoal, items, stuck):
    assert in_a_room({(0, 0, -2): "iron_ore"}, **items).follow(subgoal) == stuck


def test_it_is_stuck_when_its_tool_breaks_though_it_could_make_another():
    player = in_a_room(wooden_pickaxe=1, planks=9, stick=9, crafting_table=1)
    subgoal = mine("stone", 100, "wooden_pickaxe", "cobblestone")
    assert player.follow(subgoal) == Stuck(StuckReason.NO_TOOL, "wooden_pickaxe")
    assert player.observation.holds("cobblestone") == 59


@pytest.mark.parametrize(("planks", "answer"), [(16, Finished()), (9, Stuck(StuckReason.NO_INGREDIENTS, "planks"))])
def test_it_takes_its_table_back_before_it_answers(planks, answer):
    player = in_a_room(radius=1, height=2, planks=planks, crafting_table=1)
    assert player.follow(SubGoal("craft", "chest", 2, station="crafting_table")) == answer
    assert player.observation.holds("crafting_table") == 1


def test_it_crafts_no_more_than_is_asked_for():
    player = in_a_room(log=10)
    player.follow(SubGoal("craft", "planks", 13))
    assert player.observation.inventory == {"log": 6, "planks": 16}


def test_it_goes_back_for_ore_that_it_saw_earlier():
    player = in_a_room({(0, 0, -6): "gold_ore", (0, 0, 6): "dirt"}, iron_pickaxe=1)
    player.follow(mine("dirt", tool=None))
    start = player.observation.tick
    assert player.follow(mine("gold_ore")) == Finished()
    assert player.observation.tick - start < 150


def test_it_follows_a_vein_round_a_corner():
    vein = dict.fromkeys([(0, 1, -2), (0, 1, -3), (1, 1, -3), (1, 2, -3), (2, 2, -3)], "gold_ore")
    player = in_a_room(vein, radius=1, height=2, iron_pickaxe=1)
    player.follow(mine("gold_ore", 5))
    assert player.observation.tick < 600


def test_it_crosses_a_lake_of_lava_unharmed():
    lake = {(x, -1, z): "lava" for x in range(-6, 7) for z in range(-6, 0)}
    player = in_a_room(lake | {(0, 1, -7): "gold_ore"}, iron_pickaxe=1, dirt=10)
    assert player.follow(mine("gold_ore")) == Finished()
    assert player.observation.health == 20
    assert player.observation.holds("dirt") < 10


def test_it_swims_up_for_air():
    player = in_a_room({(0, level, 0): "water" for level in range(3)}, iron_pickaxe=1)
    player.follow(mine("stone", item="cobblestone"))
    assert (player.observation.health, player.observation.breath) == (20, 300)


def test_it_climbs_back_to_the_surface_for_wood_without_a_pickaxe():
    player = Player(None, 36_000, 3)
    player.get("redstone", 1)
    game = player.env._game
    for tool in ("wooden_pickaxe", "stone_pickaxe", "iron_pickaxe", "log"):
        game.inventory.add(tool, -game.inventory[tool])
    player.observation = deep = game.observe()
    assert player.follow(SubGoal("mine", "log", 1, sources=LOGS)) == Finished()
    assert deep.position[1] < 16
    assert player.observation.tick - deep.tick < 2500


def test_walled_in_by_bedrock_it_says_that_there_is_no_way():
    box = {(x, y, z): "bedrock" for x in (-1, 0, 1) for y in range(-1, 3) for z in (-1, 0, 1) if x or z or y in (-1, 2)}
    assert in_a_room(box, iron_pickaxe=1).follow(mine("gold_ore")) == Stuck(StuckReason.NO_WAY)
