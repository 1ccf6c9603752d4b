import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from blockjudge import read_build
from blockjudge.builds import Build
from blockjudge.builds.build import tight_box
from blockjudge.builds.facts import measure
from blockjudge.builds.site import find_site
from tests.sketch import at, house, lawn, pyramid, shell, sketch

SLAB = lawn(20, "stone", 30), lawn(20, "dirt", 3), lawn(20)
HILL = [(-19 + y, y, -19 + y, -8 - y, y, -8 - y, "grass_block") for y in range(5)]
FLOWERS = at(-15, 0, 3, "poppy"), (17, 0, 17, 17, 1, 17, "tall_grass")


def architecture(build):
    return Build(build.grid * find_site(build).architecture, build.palette)


@pytest.mark.parametrize(
    ("surroundings", "ground"),
    [
        ([], 0),
        ([lawn(60)], 1),
        ([lawn(40, "green_wool")], 1),
        ([lawn(30, "stone")], 1),
        ([lawn(30, "stone", 40)], 40),
        (SLAB, 30),
        ([*SLAB, (-9, -20, -9, 0, -15, 0, "air"), at(3, -9, 3, "iron_ore")], 30),
        ([*SLAB, (-20, -25, -9, 20, -24, 9, "oak_planks")], 30),
        ([lawn(20), *HILL, *FLOWERS], 1),
        ([at(200, 0, 3, "stone")], 0),
        ([at(-60, 80, 90, "stone"), at(70, 3, -90, "torch")], 0),
        ([at(4, -50, 3, "stone")], 50),
        ([lawn(60), at(55, 0, 55, "cobblestone")], 1),
        ([lawn(20), at(0, -40, 300, "stone")], 40),
    ],
)
def test_a_house_is_framed_alone_whatever_lies_around_it(surroundings, ground):
    build = sketch(*surroundings, *house())
    site = find_site(build)
    assert architecture(build) == sketch(*house())
    assert (site.ground, site.box) == (ground, tight_box(site.architecture))


@pytest.mark.parametrize("land", [[], [lawn(14)], [lawn(11, "sand", 2)], SLAB], ids=["bare", "lawn", "sand", "slab"])
@pytest.mark.parametrize(
    "building",
    [shell("dirt"), shell("grass_block"), shell("stone", 9), pyramid(10, "sandstone"), pyramid(10, "packed_ice")],
    ids=["dirt hut", "turf hut", "stone keep", "sandstone pyramid", "ice volcano"],
)
def test_a_building_of_natural_blocks_is_architecture(land, building):
    assert architecture(sketch(*land, *building)) == sketch(*building)


@pytest.mark.parametrize("feature", [at(0, 20, 0, "stone"), at(0, 9, 4, "glass")], ids=["battlement", "window"])
def test_a_solid_stone_tower_is_not_taken_for_a_slab_under_its_flag(feature):
    tower = sketch((0, 0, 0, 9, 19, 9, "stone"), (4, 20, 4, 4, 23, 4, "oak_fence"), feature)
    assert architecture(tower) == tower


def test_the_separate_objects_of_a_scene_are_all_architecture():
    animals = (-30, 0, -30, -28, 1, -27, "white_wool"), (30, 0, 30, 32, 5, 31, "yellow_wool")
    assert architecture(sketch(lawn(40), *house(), *animals)) == sketch(*house(), *animals)


def test_a_court_that_is_flush_with_the_lawn_is_architecture():
    court = (-10, -1, -5, 10, -1, 5, "oak_planks"), (-10, 0, 0, -10, 3, 0, "iron_bars")
    assert architecture(sketch(lawn(20, depth=3), *court)) == sketch(*court)


def test_a_bridge_stands_in_its_water():
    bridge = (-20, 3, -1, 20, 3, 1, "bricks"), (0, -4, 0, 0, 2, 0, "bricks")
    build = sketch(lawn(20, "water", 4), *bridge)
    assert (architecture(build), find_site(build).ground) == (sketch(*bridge), 4)


def test_an_underwater_base_is_not_sunk_out_of_sight():
    build = sketch(lawn(12, "sand", 2), (-12, 0, -12, 12, 14, 12, "water"), *house())
    assert (architecture(build), find_site(build).ground) == (sketch(*house()), 2)


def test_what_lies_under_the_bed_of_a_lake_is_not_framed_with_the_house_on_it():
    land = lawn(20, "stone", 30), lawn(20, "water", 5), (-5, -26, -5, 0, -22, 0, "amethyst_block")
    assert architecture(sketch(*land, *house())) == sketch(*house())


CELLAR = (0, -4, 0, 8, -1, 6, "cobblestone"), (1, -3, 1, 7, -2, 5, "air")
LADDER = 1, -3, 1, 1, -1, 1, "ladder"


def test_a_cellar_saved_without_its_earth_is_underground():
    build = sketch(*CELLAR, LADDER, *house())
    assert (find_site(build).ground, measure(build).reachable) == (4, 1)


@pytest.mark.parametrize(
    "parts",
    [
        [],
        [LADDER, at(4, -2, 0, "glass")],
        [LADDER, (4, -3, 6, 4, -2, 6, "air")],
        [LADDER, (4, -4, -3, 4, -4, -1, "bricks")],
    ],
    ids=["hollow plinth", "window", "doorway", "path"],
)
def test_a_ground_floor_or_a_plinth_is_no_cellar(parts):
    assert find_site(sketch(*CELLAR, *parts, *house())).ground == 0


def test_a_real_blueprint_with_a_cellar_can_be_entered(shared):
    assert measure(read_build(shared / "agent-formats/mindcraft/large_house.json")).reachable > 0.5


@pytest.mark.parametrize("land", [[lawn(9)], SLAB, [lawn(20), *HILL, *FLOWERS]])
def test_a_build_that_is_only_terrain_is_framed_whole(land):
    build = sketch(*land)
    assert (architecture(build), find_site(build).ground) == (build, 0)


@given(arrays(np.uint8, st.tuples(*[st.integers(1, 7)] * 3), elements=st.integers(0, 5)))
def test_any_build_has_some_architecture_in_a_tight_box(grid):
    build = Build(grid, ["air", "grass_block", "stone", "water", "poppy", "bricks"])
    site = find_site(build)
    assert site.architecture.any() == bool(build.blocks)
    assert build.grid[site.architecture].all()
    assert site.box == tight_box(site.architecture)


def test_an_empty_build_has_an_empty_site():
    site = find_site(Build(np.zeros((2, 2, 2), int), ["air"]))
    assert (site.ground, site.architecture.size) == (0, 0)


@pytest.mark.parametrize(
    ("task", "kept", "dropped"),
    [("pyramids", "sandstone", "sand"), ("orchard", "oak_leaves", "stone"), ("bridge", "red_concrete", "water")],
)
def test_models_builds_lose_their_terrain(shared, task, kept, dropped):
    build = read_build(shared / f"llm-study/builds/first-try/{task}.schem")
    counts = architecture(build).counts()
    assert counts[f"minecraft:{kept}"] > 1000
    assert counts.get(f"minecraft:{dropped}", 0) < build.counts()[f"minecraft:{dropped}"] / 20


def test_framing_a_picture_waits_for_no_heavy_import():
    code = "import sys, blockjudge.builds.site; sys.exit('scipy' in sys.modules or 'numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
