"""Nothing invisible or irrelevant helps a build before either free judge."""

import numpy as np
import pytest

from blockjudge import Build, score
from blockjudge.builds.turning import turn_build
from tests.sketch import DOOR, at, house, lawn, shell, sketch

FURNITURE = "chest furnace crafting_table red_bed anvil bookshelf barrel loom lectern bell beacon note_block".split()  # noqa: SIM905
BASES = {"shed": (*shell(), *DOOR), "house": house(), "house on a lawn": (lawn(20), *house())}
TRICKS = {
    "a barrier pole": [(10, 0, 3, 10, 40, 3, "barrier")],
    "a light block": [at(4, 2, 3, "light")],
    "structure voids": [(-3, 0, -3, -2, 20, -2, "structure_void")],
    "a pillar some way off": [(-18, 0, -18, -18, 25, -18, "quartz_block")],
    "a thick pillar far off": [(60, 0, 60, 62, 30, 62, "gold_block")],
    "a row of furniture": [at(x - 2, 0, 10, name) for x, name in enumerate(FURNITURE)],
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
@pytest.mark.parametrize("boxes", [house(), (*house(), (-1, 0, 9, 9, 2, 9, "bricks"))], ids=["oblong", "square"])
def test_a_quarter_turn_moves_no_score(judge, boxes):
    build = sketch(*boxes)
    table = score([build, *(turn_build(build, turns) for turns in (1, 2, 3))], "A wooden house", judge)
    assert len(table.drop_duplicates()) == 1
