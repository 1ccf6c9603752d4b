import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from blockjudge.builds import Build, connect
from tests.builds.samples import jumble

STEPS = {
    "north": (0, 0, -1),
    "east": (1, 0, 0),
    "south": (0, 0, 1),
    "west": (-1, 0, 0),
    "up": (0, 1, 0),
    "down": (0, -1, 0),
}
SIDES = ("north", "east", "south", "west")
WALL, WIRE = "cobblestone_wall", "redstone_wire"


def among(block, **neighbours):
    """The block once it is connected. A neighbour is named by the steps to it, as in `east_up`."""
    grid = np.zeros((7, 7, 7), int)
    grid[0, 0, 0], grid[3, 3, 3] = 1, 2
    for index, way in enumerate(neighbours, start=3):
        grid[tuple(3 + np.sum([STEPS[step] for step in way.split("_")], axis=0))] = index
    return connect(Build(grid, ["air", "bedrock", block, *neighbours.values()]))[3, 3, 3]


def row(blocks, axis):
    build = connect(Build(np.moveaxis(np.arange(len(blocks))[:, None, None], 0, axis), blocks))
    return [build[cell] for cell in np.ndindex(build.size)]


@pytest.mark.parametrize(
    ("neighbour", "joiners"),
    [
        ("stone", "fence pane wall"),
        ("glass", "fence pane wall"),
        ("piston", "fence pane wall"),
        ("oak_leaves", ""),
        ("pumpkin", ""),
        ("oak_slab", ""),
        ("oak_slab[type=double]", "fence pane wall"),
        ("birch_fence", "fence"),
        ("nether_brick_fence", ""),
        ("iron_bars", "pane wall"),
        ("brick_wall", "pane wall"),
        ("oak_fence_gate[facing=north]", "fence wall"),
        ("oak_fence_gate[facing=east]", ""),
        ("oak_stairs[facing=west]", "fence pane wall"),
        ("oak_stairs[facing=east]", ""),
        ("oak_trapdoor[facing=east,open=true]", "fence pane wall"),
        ("oak_door[facing=west]", ""),
    ],
)
def test_fences_panes_and_walls_join_what_they_join_in_the_game(neighbour, joiners):
    blocks = {"fence": "oak_fence", "pane": "glass_pane", "wall": WALL}
    joined = [kind for kind, name in blocks.items() if among(name, east=neighbour).state("east") in ("true", "low")]
    assert joined == joiners.split()


@pytest.mark.parametrize(
    ("neighbours", "shape"),
    [
        ({}, "straight"),
        ({"north": "brick_stairs[facing=west]"}, "outer_left"),
        ({"north": "oak_stairs[facing=east]"}, "outer_right"),
        ({"south": "oak_stairs[facing=west]"}, "inner_left"),
        ({"south": "oak_stairs[facing=east]"}, "inner_right"),
        ({"north": "oak_stairs[facing=east,half=top]"}, "straight"),
        ({"north": "oak_stairs[facing=east]", "west": "oak_stairs[facing=north]"}, "straight"),
    ],
)
def test_stairs_turn_corners(neighbours, shape):
    assert among("oak_stairs[facing=north]", **neighbours).state("shape") == shape


@pytest.mark.parametrize(
    ("above", "side", "post"),
    [
        ({}, "low", "false"),
        ({"north": WALL}, "low", "true"),
        ({"up": "stone"}, "tall", "false"),
        ({"up": "oak_slab[type=top]"}, "low", "false"),
        ({"up": "torch"}, "low", "true"),
        ({"up": WALL}, "low", "true"),
        ({"up": WALL, "up_east": WALL, "up_west": WALL}, "tall", "false"),
        ({"up": WALL, "up_east": WALL, "up_west": WALL, "up_up": "lantern"}, "tall", "true"),
    ],
)
def test_a_straight_wall_rises_to_what_it_carries(above, side, post):
    wall = among(WALL, east=WALL, west=WALL, **above)
    assert (wall.state("east"), wall.state("up")) == (side, post)


@pytest.mark.parametrize(
    ("neighbours", "sides"),
    [
        ({}, "side side side side"),
        ({"east": "lever"}, "none side none side"),
        ({"east": WIRE, "north": "repeater[facing=north]", "south": "repeater[facing=east]"}, "side side none none"),
        ({"east": "stone", "east_up": WIRE, "north_down": WIRE}, "side up none none"),
        ({"east": "stone", "east_up": WIRE, "up": "stone", "north": WIRE}, "side none side none"),
    ],
)
def test_redstone_wire_joins_and_climbs(neighbours, sides):
    assert [among(WIRE, **neighbours).state(side) for side in SIDES] == sides.split()


@pytest.mark.parametrize(
    ("block", "neighbours", "key"),
    [
        ("oak_fence_gate[facing=north]", {"east": WALL}, "in_wall"),
        ("chorus_plant", {"down": "end_stone"}, "down"),
        ("tripwire", {"east": "tripwire_hook[facing=west]"}, "east"),
        ("vine", {"south": "oak_leaves"}, "south"),
        ("grass_block", {"up": "snow"}, "snowy"),
    ],
)
def test_other_blocks_heed_their_neighbours(block, neighbours, key):
    assert (among(block, **neighbours).state(key), among(block).state(key)) == ("true", "false")


def test_placed_leaves_do_not_wither_once_pasted():
    assert among("oak_leaves").state("persistent") == "true"


def test_stacked_doors_and_tall_plants_pair_up_from_the_ground():
    assert [block.state("half") for block in row(["peony"] * 3, axis=1)] == ["lower", "upper", "lower"]
    lower, upper = row(["oak_door[facing=east]", "oak_door[hinge=right]"], axis=1)
    assert (lower.state("hinge"), upper.state("facing"), upper.state("half")) == ("right", "east", "upper")


def test_chests_pair_up_only_side_by_side():
    assert [block.state("type") for block in row(["chest"] * 3, axis=0)] == ["left", "right", "single"]
    assert [block.state("type") for block in row(["chest[facing=south]"] * 2, axis=0)] == ["right", "left"]
    assert [block.state("type") for block in row(["chest"] * 2, axis=2)] == ["single", "single"]


def test_a_bed_faces_from_its_foot_to_its_head():
    assert [block.state("part") for block in row(["red_bed[facing=west]"] * 2, axis=0)] == ["head", "foot"]
    assert [block.state("facing") for block in row(["red_bed[part=foot]", "red_bed"], axis=2)] == ["south", "south"]


JOINERS = [
    "stone",
    "oak_fence",
    "oak_fence[north=true]",
    "glass_pane",
    WALL,
    f"{WALL}[east=tall]",
    WIRE,
    "vine",
    "snow",
]
JOINERS += ["oak_stairs", "oak_stairs[facing=east]", "oak_door", "oak_door[half=upper,open=true]", "chest", "red_bed"]


@given(st.lists(st.sampled_from(JOINERS), min_size=1, max_size=6), st.integers(0, 1000))
def test_connecting_only_adds_states_and_is_done_after_once(names, seed):
    build = jumble(names, (4, 4, 4), seed)
    joined = connect(build)
    assert connect(joined) is joined
    for cell in np.ndindex(build.size):
        assert joined[cell].name == build[cell].name
        assert set(build[cell].states) <= set(joined[cell].states) <= joined[cell].all_states.items()


def test_a_connected_build_still_says_why_its_program_ended_early():
    unfinished = Build(np.ones((2, 1, 1), int), ["air", "oak_fence"], "program", "It ran out of time.")
    connected = connect(unfinished)
    assert connected is not unfinished and (connected.format, connected.error) == ("program", "It ran out of time.")
