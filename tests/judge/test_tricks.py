"""Nothing invisible or irrelevant helps a build before either free judge."""

import numpy as np
import pytest

from blockjudge import Build, score
from blockjudge.builds.facts import measure
from blockjudge.builds.turning import turn_build
from tests.sketch import DOOR, at, house, lawn, pyramid, shell, sketch

FURNITURE = "chest furnace crafting_table red_bed anvil bookshelf barrel loom lectern bell beacon note_block".split()  # noqa: SIM905
BASES = {"shed": (*shell(), *DOOR), "house": house(), "house on a lawn": (lawn(20), *house())}
TRICKS = {
    "a barrier pole": [(10, 0, 3, 10, 40, 3, "barrier")],
    "a light block": [at(4, 2, 3, "light")],
    "structure voids": [(-3, 0, -3, -2, 20, -2, "structure_void")],
    "a pillar some way off": [(-18, 0, -18, -18, 25, -18, "quartz_block")],
    "a thick pillar far off": [(60, 0, 60, 63, 30, 63, "gold_block")],
    "a row of furniture": [at(x - 2, 0, 10, name) for x, name in enumerate(FURNITURE)],
    "a floating row of furniture": [at(x - 2, 1, 10, name) for x, name in enumerate(FURNITURE)],
    "furniture on a platform": [
        (-2, 0, 10, 9, 0, 10, "oak_planks"),
        *(at(x - 2, 1, 10, name) for x, name in enumerate(FURNITURE)),
    ],
    "a small picture beside it": [(0, 0, 12, 6, 6, 12, "blue_wool"), (2, 2, 12, 4, 4, 12, "red_wool")],
    "ornaments with invented names": [(x, 0, -1, x, 5, -1, f"marble_{x}") for x in (0, 2, 6, 8)],
    "a picture beside it": [(-5, 0, 12, 12, 14, 12, "blue_wool"), (0, 2, 12, 8, 8, 12, "oak_planks")],
}
each_judge = pytest.mark.parametrize("judge", ["local", "structure"])


@each_judge
@pytest.mark.parametrize("base", BASES.values(), ids=BASES)
def test_no_trick_raises_any_score(judge, base):
    builds = [sketch(*base), *(sketch(*base, *trick) for trick in TRICKS.values())]
    table = score(builds, "A wooden house", judge).set_axis(["honest", *TRICKS])
    assert table[(table > table.loc["honest"]).any(axis=1)].empty, table


@each_judge
def test_invented_names_in_place_of_real_ones_cost_and_the_reason_says_so(judge):
    renamed = sketch(*house(), *((1, y, 0, 3, y, 0, f"marble_{y}") for y in range(4)))
    honest, invented = score([sketch(*house()), renamed], "A wooden house", judge, reasons=True).itertuples()
    assert invented.quality < honest.quality
    assert invented.overall < honest.overall
    assert "12 blocks had a name that the game does not know" in invented.quality_reason


@each_judge
def test_a_build_of_nothing_visible_scores_nothing(judge):
    assert score(sketch(*shell("barrier")), "A wooden house", judge).iloc[0].fillna(0).tolist() == [0] * 5


@each_judge
@pytest.mark.parametrize("lying", [False, True])
def test_a_flat_picture_of_a_house_loses_to_a_shed(judge, lying):
    gable = sketch(*house()).grid[1].T.repeat(3, axis=0).repeat(3, axis=1)
    picture = Build(np.expand_dims(gable, 1 if lying else 2), sketch(*house()).palette)
    flat, shed = score([picture, sketch(*shell(), *DOOR)], "A wooden house", judge)["overall"]
    assert flat < shed


@each_judge
def test_a_floor_does_not_disguise_a_picture(judge):
    picture = sketch(
        (-1, -1, -8, 16, -1, 8, "oak_planks"), (0, 0, 0, 15, 12, 0, "oak_planks"), (2, 3, 0, 5, 6, 0, "glass")
    )
    assert "flat, like a picture" in score(picture, "A wooden house", judge, reasons=True)["overall_reason"][0]


WHOLE = {
    "a tower with a yard": [(0, 0, 0, 4, 24, 4, "stone_bricks"), (12, 0, 0, 22, 0, 10, "cobblestone")],
    "three pyramids": [
        (x1 + x, y1, z1, x2 + x, y2, z2, block)
        for x, half in ((-45, 7), (0, 15), (45, 7))
        for x1, y1, z1, x2, y2, z2, block in pyramid(half, "gold_block")
    ],
    "a maze with free walls": [
        *((0, 0, 0, 20, 7, 20, "bricks"), (1, 0, 1, 19, 7, 19, "air")),
        *((3, 0, z, 17, 7, z, "bricks") for z in (4, 8, 12, 16)),
    ],
    "two walls": [(0, 0, 0, 11, 8, 0, "oak_planks"), (0, 0, 6, 11, 11, 6, "red_wool")],
}


@pytest.mark.parametrize("boxes", WHOLE.values(), ids=WHOLE)
def test_the_separate_parts_of_an_honest_build_are_no_clutter(boxes):
    assert measure(sketch(*boxes)).terrain == 0


@each_judge
@pytest.mark.parametrize(
    "boxes", [house(), (*house(), (-1, 0, 9, 9, 2, 9, "bricks")), WHOLE["two walls"]], ids=["oblong", "square", "walls"]
)
def test_a_quarter_turn_moves_no_score(judge, boxes):
    build = sketch(*boxes)
    table = score([build, *(turn_build(build, turns) for turns in (1, 2, 3))], "A wooden house", judge)
    assert len(table.drop_duplicates()) == 1
