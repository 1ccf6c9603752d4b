import json
import subprocess
import sys
from random import Random

import numpy as np
import pytest

from tests.absent import require_extra

require_extra("bc", "torch")
# ruff: noqa: E402
from PIL import Image

from blockjudge import Build
from blockjudge.agents.bc.blueprint import (
    MATERIALS,
    SHAPE,
    as_build,
    blueprint_of,
    iou,
    main_material,
    material_of,
    placeable,
    split_of,
)
from blockjudge.agents.bc.dataset import BuildingSource, load_examples, sample_building
from blockjudge.agents.bc.pictures import SIZE, preprocess
from blockjudge.agents.bc.policy import damaged, demonstrate, position
from blockjudge.builds import Block, catalog, write_build
from blockjudge.builds.programs import open_world


def shed(side, block="bricks"):
    grid = np.ones((side, side // 2, side), int)
    grid[1:-1, :-1, 1:-1] = 0
    return Build(grid, ["air", block])


def test_every_material_is_a_full_block_that_stands_for_itself():
    for number, name in enumerate(MATERIALS[1:], start=1):
        assert catalog()[name].body == "cube"
        assert material_of(Block(name)) == number


@pytest.mark.parametrize(
    ("block", "material"),
    [
        ("dark_oak_stairs[facing=east]", "dark_oak_planks"),
        ("oak_slab", "oak_planks"),
        ("stone_brick_wall", "stone_bricks"),
        ("smooth_quartz", "quartz_block"),
        ("glass_pane", "glass"),
        ("oak_door", "air"),
        ("poppy", "air"),
        ("water", "air"),
    ],
)
def test_a_block_is_drafted_as_its_material(block, material):
    assert MATERIALS[material_of(Block.parse(block))] == material


def test_a_build_that_fits_is_drafted_block_for_block_without_its_lawn():
    grid = np.pad(shed(10).grid, ((8, 8), (1, 0), (3, 20)))
    grid[:, 0] = 2
    assert as_build(blueprint_of(Build(grid, ["air", "bricks", "grass_block"]))) == shed(10)


def test_a_build_too_large_for_the_plot_is_drafted_to_scale_with_whole_walls():
    assert as_build(blueprint_of(shed(60))) == shed(30)


def test_iou_counts_cells_in_both_over_cells_in_either():
    assert iou(np.array([1, 1, 1, 0, 0], bool), np.array([0, 1, 1, 1, 0], bool)) == 0.5


def test_a_held_out_shape_stays_held_out_in_other_materials_and_mirrored():
    for seed in range(3):
        blueprint = sample_building(Random(seed), "test").blueprint
        assert {split_of(each) for each in (blueprint, blueprint[::-1], (blueprint > 0) * np.uint8(7))} == {"test"}
        assert split_of(BuildingSource(0).building(seed)[0].blueprint) == "training"


def test_examples_depend_on_their_seed_and_number_alone():
    first, second = BuildingSource(5).examples(range(2))
    assert BuildingSource(5).examples(range(1, 2)) == [second]
    assert BuildingSource(6).examples(range(1)) != [first]
    assert len(set(first.pictures)) == 4
    assert first.pixels(0).shape == (SIZE, SIZE, 3)


@pytest.mark.parametrize(
    "spoil",
    [lambda data: data[:5000], lambda data: data[:5000] + bytes(99) + data[5099:], lambda data: bytes(len(data))],
    ids=["cut short", "a hole in a picture", "zeroed"],
)
def test_a_damaged_shard_is_named_and_made_again(tmp_path, caplog, spoil):
    examples = load_examples(tmp_path, BuildingSource(0), range(1))
    (shard,) = tmp_path.iterdir()
    whole = shard.read_bytes()
    shard.write_bytes(spoil(whole))
    assert load_examples(tmp_path, BuildingSource(0), range(1)) == examples
    assert f"{shard} is damaged" in caplog.text
    assert shard.read_bytes() == whole


@pytest.mark.parametrize("seed", range(4))
def test_the_world_accepts_every_move_of_the_expert_who_leaves_only_what_floats(seed):
    filled = damaged(blueprint_of(shed(12)) > 0, np.random.default_rng(seed))
    shown = demonstrate(filled)
    with open_world() as world:
        accepted = world.place((*position(cell), "stone") for cell in shown.cells)
    assert accepted == [True] * placeable(filled).sum() + [False] * (filled & ~placeable(filled)).sum()


@pytest.mark.parametrize("size", [(1, 1), (1920, 1080), (300, 900), (3000, 2)])
def test_a_picture_of_any_shape_is_seen_as_a_square(size):
    assert (preprocess(Image.new("RGB", size, (9, 99, 199))) == np.full((SIZE, SIZE, 3), (9, 99, 199))).all()


def test_a_users_builds_take_their_share_in_turn(tmp_path):
    files = [tmp_path / "a.schem", tmp_path / "b.schem"]
    write_build(shed(8, "gold_block"), files[0])
    write_build(shed(8, "red_wool"), files[1])
    subjects = [BuildingSource(0, files, 0.5).building(number)[0] for number in range(6)]
    assert [main_material(each.blueprint) for each in subjects if each.form == "own"] == [
        *("gold_block", "red_wool", "gold_block")
    ]
    assert {each.blueprint.shape for each in subjects} == {SHAPE}


def test_the_image_folder_has_a_caption_for_each_picture(run, tmp_path):
    write_build(shed(8), tmp_path / "own" / "brick_shed.schem")
    (tmp_path / "own" / "._brick_shed.schem").write_bytes(b"litter")
    result = run("train", "bc", "--image-folder", tmp_path / "out", "--buildings", 2, "--builds", tmp_path / "own")
    assert result.exit_code == 0, result.stderr
    rows = [json.loads(line) for line in (tmp_path / "out" / "metadata.jsonl").read_text().splitlines()]
    assert rows[0]["text"] == "brick shed, built in Minecraft"
    assert " of " in rows[1]["text"]
    assert [Image.open(tmp_path / "out" / row["file_name"]).size for row in rows] == [(512, 512)] * 2


def test_a_folder_with_nothing_to_learn_from_is_refused_by_name(run, tmp_path):
    words = "train", "bc", "--image-folder", tmp_path / "out", "--builds", tmp_path
    assert "holds no builds" in run(*words).stderr
    write_build(Build([[[1]]], ["air", "poppy"]), tmp_path / "flower.schem")
    result = run(*words)
    assert (result.exit_code, "flower.schem: There is no building" in result.stderr) == (2, True)


def test_commands_and_other_agents_do_not_import_pytorch():
    script = (
        "import sys, blockjudge.cli, blockjudge.agents.run, blockjudge.agents.bc.dataset; exit('torch' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_without_pytorch_the_install_command_is_given(run, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    for words in (("train", "bc"), ("build", tmp_path, "--agent", "diffusion-bc", "--pictures", tmp_path)):
        result = run(*words)
        assert (result.exit_code, '-m pip install "torch>=' in result.stderr) == (2, True)
