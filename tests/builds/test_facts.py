import json
from dataclasses import asdict, replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from pydantic import TypeAdapter

from blockjudge import read_build
from blockjudge.builds import Build
from blockjudge.builds.facts import Facts, measure
from blockjudge.builds.rooms import indoors
from blockjudge.builds.site import find_site
from tests.sketch import DOOR, at, house, lawn, shell, sketch

TWO_STOREYS = *shell(height=8), (1, 3, 1, 7, 3, 5, "oak_planks"), *DOOR


def facts(*boxes):
    return measure(sketch(*boxes))


def test_a_house_has_its_room_door_windows_light_and_bed():
    found = facts(*house())
    assert (found.rooms, found.floor_area, found.doors, found.windows) == (1, 35, 1, 4)
    assert (found.reachable, found.lit, found.roof_cover, found.furniture) == (1, 1, 1, ("bed",))
    assert (found.doorways, found.unglazed_windows, found.floating_parts) == (0, 0, 0)
    assert found.symmetry == 1


def test_terrain_changes_no_other_fact():
    on_slab = facts(lawn(20, "stone", 12), lawn(20), (-9, -9, -9, 9, -5, 9, "air"), *house())
    assert on_slab.terrain == 41 * 41 * 12 - 19 * 19 * 5
    assert replace(on_slab, terrain=0) == facts(*house())


@pytest.mark.parametrize(("land", "floor"), [("grass_block", "stone"), ("dirt", "snow_block"), ("sand", "sandstone")])
def test_land_that_was_saved_only_under_a_natural_floor_is_terrain(land, floor):
    hut = (0, -1, 0, 8, -1, 6, floor), *shell(floor), *DOOR
    assert facts((0, -2, 0, 8, -2, 6, land), *hut) == replace(facts(*hut), terrain=63)


def test_wild_plants_count_the_same_with_and_without_a_saved_lawn():
    garden = at(-4, 0, 3, "poppy"), (12, 0, 2, 12, 1, 2, "lilac"), (0, 0, -3, 8, 0, -2, "snow")
    assert facts(*house(), *garden) == replace(facts(*house()), terrain=21)
    assert facts(lawn(20), *house(), *garden) == replace(facts(*house()), terrain=21 + 41 * 41)


@pytest.mark.parametrize("land", [[], [lawn(5)]])
def test_a_flower_bed_with_no_building_keeps_its_flowers(land):
    assert facts(*land, (0, 0, 0, 3, 0, 3, "poppy")).materials["minecraft:poppy"] == 16


@pytest.mark.parametrize("turns", range(4))
@pytest.mark.parametrize("side", [1, -1], ids=["turned", "mirrored"])
def test_no_fact_depends_on_which_way_a_hall_with_wide_openings_faces(turns, side):
    room = (0, 0, 0, 12, 2, 13, "bricks"), (1, 0, 1, 11, 1, 12, "air"), (9, 0, 12, 9, 2, 12, "bricks")
    hall = sketch(*room, (0, 0, 7, 0, 1, 11, "air"), (4, 0, 0, 10, 1, 0, "air"))
    turned = Build(np.rot90(hall.grid[::side], turns, (0, 2)), hall.palette)
    assert replace(measure(turned), size=hall.size) == measure(hall)


def test_open_doorways_and_unglazed_windows_still_make_a_room():
    found = facts(*shell(), (3, 0, 0, 5, 2, 0, "air"), (0, 1, 2, 8, 1, 3, "air"))
    assert (found.rooms, found.floor_area, found.reachable) == (1, 35, 1)
    assert (found.doors, found.doorways, found.windows, found.unglazed_windows) == (0, 1, 0, 2)


@pytest.mark.parametrize(
    "boxes",
    [
        [(0, 0, 0, 9, 9, 9, "stone")],
        [(0, 4, 0, 8, 4, 8, "bricks"), *((x, 0, z, x, 3, z, "bricks") for x in (0, 8) for z in (0, 8))],
        [*shell(), (1, 3, 1, 7, 3, 5, "air")],
        [*shell(), (1, 1, 1, 7, 2, 5, "bricks")],
        [*shell(), (1, 0, 1, 7, 2, 5, "water")],
    ],
    ids=["solid", "canopy", "roofless", "crawl space", "tank"],
)
def test_these_have_no_room(boxes):
    assert facts(*boxes).rooms == 0


def test_a_partition_with_a_door_makes_two_rooms():
    found = facts(*shell(), (1, 0, 3, 7, 2, 3, "bricks"), (4, 0, 3, 4, 1, 3, "oak_door"), *DOOR)
    assert (found.rooms, found.doors, found.reachable) == (2, 2, 1)


@pytest.mark.parametrize(
    ("opening", "enterable"),
    [
        ([], False),
        ([at(4, 0, 0, "air")], False),
        ([(4, 0, 0, 4, 1, 0, "air")], True),
        ([(4, 1, 0, 4, 2, 0, "air")], True),
        ([(4, 2, 0, 4, 3, 0, "air")], False),
        ([(4, 2, 0, 4, 3, 0, "air"), at(4, 0, -1, "oak_stairs")], True),
        ([(4, 0, 0, 4, 3, 0, "air"), at(4, 0, 0, "oak_fence")], False),
        ([(4, 0, 0, 4, 1, 0, "air"), at(4, 0, 0, "oak_fence_gate")], True),
        ([(4, 0, 0, 4, 1, 0, "air"), at(4, 0, 0, "oak_slab")], False),
        ([(4, 0, 0, 4, 1, 0, "air"), at(4, 0, 0, "red_carpet")], True),
        ([at(4, 0, 0, "oak_slab"), at(4, 1, 0, "air"), at(4, 2, 0, "oak_slab[type=top]")], True),
        ([(4, 0, 0, 4, 1, 0, "iron_door")], False),
        ([(4, 0, 0, 4, 1, 0, "iron_door"), at(3, 1, -1, "stone_button")], True),
        ([*DOOR, (4, 0, 1, 4, 1, 1, "bricks")], False),
    ],
)
def test_a_player_is_two_blocks_tall_and_jumps_one(opening, enterable):
    assert facts(*shell(height=6), *opening).enterable == enterable


@pytest.mark.parametrize(
    ("way_up", "everywhere"),
    [
        ([], False),
        ([at(1, 3, 5, "air")], False),
        ([(1, 0, 5, 1, 3, 5, "ladder")], True),
        ([(1, 0, 5, 1, 2, 5, "ladder"), at(1, 3, 5, "oak_trapdoor")], True),
        ([(2, 3, 5, 5, 3, 5, "air"), *(at(2 + y, y, 5, "oak_stairs") for y in range(4))], True),
    ],
)
def test_the_upper_storey_needs_stairs_or_a_ladder(way_up, everywhere):
    assert facts(*TWO_STOREYS, *way_up).reachable == pytest.approx(1 if everywhere else 0.5, abs=0.05)


def test_light_fades_and_stops_at_a_floor():
    assert facts(*TWO_STOREYS, at(4, 0, 3, "torch")).lit == 0.5
    assert facts((0, 0, 0, 41, 2, 2, "bricks"), (1, 0, 1, 40, 1, 1, "air"), at(1, 0, 1, "torch")).lit == 14 / 40


def test_a_roofless_upper_storey_halves_the_roof_cover():
    assert facts(*TWO_STOREYS, (1, 7, 1, 7, 7, 5, "air")).roof_cover == 0.5


def test_glass_is_a_window_only_between_a_room_and_daylight():
    assert facts(*shell(), at(4, 1, 3, "glass"), at(4, 4, 3, "glass")).windows == 0


def test_only_parts_that_touch_nothing_are_floating():
    found = facts(*shell(), (2, 6, 2, 3, 6, 3, "bricks"), at(9, 4, 7, "bricks"), (11, 0, 0, 11, 2, 0, "bricks"))
    assert (found.floating_parts, found.floating_blocks) == (1, 4)


def test_hidden_blocks_are_not_among_the_materials():
    found = facts((0, 0, 0, 4, 4, 4, "bricks"), (1, 1, 1, 3, 3, 3, "gold_block"))
    assert (found.blocks, found.materials) == (125, {"minecraft:bricks": 98})


def test_indoor_air_is_the_room_without_its_furniture():
    build = sketch(lawn(12), *house())
    assert indoors(build, find_site(build)).sum() == 35 * 4 - 2


@given(arrays(np.uint8, st.tuples(*[st.integers(1, 7)] * 3), elements=st.integers(0, 6)), st.integers(1, 3))
def test_facts_survive_json_and_do_not_depend_on_the_compass(grid, turns):
    palette = ["air", "air", "bricks", "glass", "oak_door", "torch", "oak_slab"]
    found = measure(Build(grid, palette))
    assert TypeAdapter(Facts).validate_json(json.dumps(asdict(found))) == found
    assert all(text for _, text in found.describe())
    assert replace(measure(Build(np.rot90(grid, turns, (0, 2)), palette)), size=found.size) == found


def test_an_empty_build_has_nothing():
    build = Build(np.zeros((2, 2, 2), int), ["air"])
    assert measure(build) == Facts()
    assert indoors(build, find_site(build)).size == 0


def test_a_players_house_can_be_walked_through(shared):
    found = measure(read_build(shared / "builds/smallhouse1.schem"))
    assert found.reachable > 0.9
    assert found.windows > 10
    assert "bed" in found.furniture
