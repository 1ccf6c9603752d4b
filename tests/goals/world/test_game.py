import pytest

from blockjudge.goals.world import BLOCKS, RefusalReason, actions
from blockjudge.goals.world.game import PAUSE_TICKS, GameState
from blockjudge.goals.world.terrain import BORDER, shifted
from tests.survival import furnish, hollow

AHEAD, FLOOR_AHEAD = (0, 0, -1), (0, -1, -1)


@pytest.fixture
def game():
    game = GameState(0, 100_000)
    hollow(game)
    return game


def do(game, *steps):
    """The observation after the last action, and the ticks which that took."""
    for action in steps:
        start = game.tick
        game.play(action)
    return game.observe(), game.tick - start


def block_at(game, offset):
    return BLOCKS[game.terrain[shifted(game.feet, offset)]]


@pytest.mark.parametrize(
    ("block", "tool", "seconds", "drop"),
    [
        ("oak_log", None, 3, "log"),
        ("birch_log", "wooden_axe", 1.5, "log"),
        ("dirt", "wooden_pickaxe", 0.75, "dirt"),
        ("stone", None, 7.5, None),
        ("stone", "wooden_pickaxe", 1.15, "cobblestone"),
        ("stone", "diamond_pickaxe", 0.3, "cobblestone"),
        ("iron_ore", "wooden_pickaxe", 7.5, None),
        ("iron_ore", "stone_pickaxe", 1.15, "iron_ore"),
        ("diamond_ore", "golden_pickaxe", 1.25, None),
        ("diamond_ore", "iron_pickaxe", 0.75, "diamond"),
    ],
)
def test_mining_takes_the_games_time_and_needs_the_games_tool(game, block, tool, seconds, drop):
    furnish(game, {AHEAD: block}, **({tool: 1} if tool else {}))
    seen, ticks = do(game, actions.select(tool), actions.mine(AHEAD))
    assert ticks == round(20 * seconds) + PAUSE_TICKS
    assert (seen.outcome.mined, seen.outcome.gained) == (block, {drop: 1} if drop else {})


def test_a_wooden_pickaxe_breaks_on_its_59th_block(game):
    furnish(game, wooden_pickaxe=1)
    do(game, actions.select("wooden_pickaxe"))
    for used in range(59):
        assert furnish(game, {AHEAD: "stone"}).uses_left("wooden_pickaxe") == 59 - used
        seen, _ = do(game, actions.mine(AHEAD))
    assert (seen.outcome.consumed, seen.held, seen.inventory) == ({"wooden_pickaxe": 1}, None, {"cobblestone": 59})


@pytest.mark.parametrize("offset", [(0, 0, 1), (0, -2, -1)], ids=["behind", "buried"])
def test_a_block_out_of_sight_cannot_be_mined(game, offset):
    furnish(game, {offset: "dirt"})
    seen, ticks = do(game, actions.mine(offset))
    assert (seen.outcome.refusal, ticks, block_at(game, offset)) == (RefusalReason.OUT_OF_SIGHT, 1, "dirt")


def test_an_offset_may_be_worked_out_from_what_is_seen(game):
    before = furnish(game, {AHEAD: "dirt"})
    (offset,) = before.seen[before.seen[:, 3] == BLOCKS.index("dirt"), :3] - before.position
    after, _ = do(game, actions.mine(offset))
    assert (after.inventory, after.uses_left("dirt")) == ({"dirt": 1}, 0)


def test_bedrock_cannot_be_mined(game):
    furnish(game, {AHEAD: "bedrock"})
    assert do(game, actions.mine(AHEAD))[0].outcome.refusal == RefusalReason.UNBREAKABLE


def test_a_large_recipe_needs_a_table_put_down_within_reach(game):
    furnish(game, {(0, 0, -6): "crafting_table"}, planks=3, stick=2, crafting_table=1)
    assert do(game, actions.craft("wooden_pickaxe"))[0].outcome.refusal == RefusalReason.NO_TABLE
    seen, _ = do(game, actions.select("crafting_table"), actions.place(AHEAD), actions.craft("wooden_pickaxe"))
    assert (seen.outcome.consumed, seen.inventory) == ({"planks": 3, "stick": 2}, {"wooden_pickaxe": 1})


def test_a_refused_crafting_names_one_missing_ingredient_and_takes_nothing(game):
    furnish(game, coal=2, stick=1)
    seen, _ = do(game, actions.craft("torch", 2))
    assert (seen.outcome.refusal, seen.outcome.lacking) == (RefusalReason.NO_INGREDIENTS, {"stick": 2})
    assert seen.inventory == {"coal": 2, "stick": 1}
    assert do(game, actions.craft("log"))[0].outcome.refusal == RefusalReason.NO_RECIPE


@pytest.mark.parametrize(
    ("fuel", "count", "burnt"), [("coal", 8, 1), ("coal", 9, 2), ("planks", 3, 2), ("stick", 1, 2)]
)
def test_smelting_takes_ten_seconds_an_item_and_burns_whole_fuel(game, fuel, count, burnt):
    furnish(game, {AHEAD: "furnace"}, iron_ore=count, **{fuel: 5})
    seen, ticks = do(game, actions.smelt("iron_ore", fuel, count))
    assert (seen.outcome.consumed, seen.outcome.gained) == ({"iron_ore": count, fuel: burnt}, {"iron_ingot": count})
    assert ticks // 200 == count


def test_one_log_cannot_be_both_fuel_and_charcoal(game):
    furnish(game, {AHEAD: "furnace"}, log=1)
    assert do(game, actions.smelt("log", "log"))[0].outcome.refusal == RefusalReason.NO_FUEL


def test_an_action_that_outlasts_the_episode_gives_nothing():
    game = GameState(0, 100)
    hollow(game)
    furnish(game, {AHEAD: "furnace"}, iron_ore=1, coal=1)
    seen, _ = do(game, actions.smelt("iron_ore", "coal"))
    assert (seen.tick, seen.outcome.refusal, seen.holds("iron_ingot")) == (100, RefusalReason.NO_TIME, 0)


def test_a_step_is_jumped_onto_and_not_walked_through(game):
    start = furnish(game, {AHEAD: "dirt"}).position
    assert do(game, actions.MOVE)[0].outcome.refusal == RefusalReason.BLOCKED
    assert do(game, actions.JUMP)[0].position == shifted(start, (0, 1, -1))


def test_a_block_put_underfoot_raises_the_player(game):
    start = furnish(game, dirt=1).position
    seen, _ = do(game, actions.select("dirt"), actions.place((0, 0, 0)))
    assert (seen.position, block_at(game, (0, -1, 0))) == (shifted(start, (0, 1, 0)), "dirt")


@pytest.mark.parametrize(
    ("depth", "bottom", "health"), [(3, "air", 20), (10, "air", 13), (23, "air", 0), (23, "water", 20)]
)
def test_a_fall_hurts_by_its_height_past_three_blocks(game, depth, bottom, health):
    furnish(game, {(0, -level, -1): "air" for level in range(1, depth)} | {(0, -depth, -1): bottom})
    assert do(game, actions.MOVE)[0].health == health


def test_lava_kills_within_three_seconds(game):
    furnish(game, {FLOOR_AHEAD: "lava"})
    seen, _ = do(game, actions.MOVE, actions.WAIT, actions.WAIT, actions.WAIT)
    assert seen.health == 0


def test_a_player_under_water_holds_out_for_15_seconds_and_drowns_in_10_more(game):
    furnish(game, {(0, 0, 0): "water", (0, 1, 0): "water"})
    assert do(game, *[actions.WAIT] * 15)[0].health == 20
    assert do(game, *[actions.WAIT] * 10)[0].health == 0


def test_lava_pours_into_a_hole_dug_beside_it(game):
    furnish(game, {(0, 1, -1): "dirt", (0, 1, -2): "lava"})
    do(game, actions.mine((0, 1, -1)))
    assert block_at(game, (0, 1, -1)) == block_at(game, AHEAD) == "lava"


def test_gravel_falls_into_a_hole_dug_under_it(game):
    furnish(game, {AHEAD: "dirt", (0, 1, -1): "gravel"})
    do(game, actions.mine(AHEAD))
    assert (block_at(game, AHEAD), block_at(game, (0, 1, -1))) == ("gravel", "air")


def test_the_border_of_the_world_stops_the_player(game):
    game.feet = 200, 30, BORDER
    hollow(game)
    assert do(game, actions.MOVE)[0].outcome.refusal == RefusalReason.BLOCKED
