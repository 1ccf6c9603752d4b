import json
from functools import partial
from random import Random

import numpy as np
import pytest

from tests.absent import require_extra

require_extra("bc", "torch")
# ruff: noqa: E402
import torch

from blockjudge import read_build, render
from blockjudge.agents.bc import training
from blockjudge.agents.bc.blueprint import MATERIALS, SHAPE, as_build, iou, main_material, placeable
from blockjudge.agents.bc.controller import SHIPPED, assign_materials, load_models, predict_blueprint
from blockjudge.agents.bc.dataset import ALL_FORMS, sample_building
from blockjudge.agents.bc.magnifier import WINDOW, patches_at
from blockjudge.agents.bc.network import folded, unfolded
from blockjudge.agents.bc.pictures import preprocess
from blockjudge.agents.bc.policy import Policy, demonstrate, imitation_loss
from blockjudge.builds.programs import open_world


@pytest.fixture(scope="module", autouse=True)
def one_thread():
    """Threads stall each other where tests run side by side."""
    usual = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(usual)


@pytest.fixture(scope="module")
def shipped():
    return load_models()


@pytest.fixture
def study(tmp_path):
    """Two tasks with one picture, of a held-out tower. The second task has an inventory."""
    (tmp_path / "tasks.csv").write_text("id,instruction,materials\nfree,A tower,\nstinted,A tower,gold_block;glass\n")
    (tmp_path / "pictures").mkdir()
    tower = sample_building(Random(1), "test", [form for form in ALL_FORMS if form.name == "tower"])
    for task in ("free", "stinted"):
        render(tower.build, 256, 1)[0].save(tmp_path / "pictures" / f"{task}.png")
    return tmp_path, tower


def gallows():
    """A post, a beam, a rope that hangs from it, and one block that floats."""
    blueprint = np.zeros(SHAPE, np.uint8)
    blueprint[5, :8, 5] = blueprint[5:10, 7, 5] = blueprint[9, 4:8, 5] = blueprint[20, 3, 20] = 1
    return blueprint


def test_folding_a_blueprint_loses_nothing():
    blueprint = np.random.default_rng(0).integers(9, size=SHAPE, dtype=np.uint8)
    assert (unfolded(folded(blueprint)) == blueprint).all()


def test_the_magnifier_sees_the_pixels_around_each_spot_and_stays_within_the_picture():
    pictures = np.random.default_rng(0).integers(256, size=(2, 128, 128, 3), dtype=np.uint8)
    patches = patches_at(pictures, np.array([[0, 0], [2 * 32 + 5, 1023]]), np.array([[[0]], [[1]]])).numpy()
    top, left = 10 - WINDOW // 2, 23 - WINDOW // 2
    assert (patches[1, 0] == pictures[1, top : top + WINDOW, left : left + WINDOW]).all()
    assert (patches[1, 1] == pictures[1, -WINDOW:, -WINDOW:]).all()


def test_only_doubtful_blocks_are_given_to_the_main_material():
    blocks = torch.tensor([[0.9, 0.1], [0.8, 0.2], [0.55, 0.45], [0.2, 0.8], [0.1, 0.9]])
    assert assign_materials(blocks, main=0).tolist() == [0, 0, 0, 1, 1]
    assert assign_materials(blocks, main=1).tolist() == [0, 0, 1, 1, 1]


def test_the_shipped_weights_are_small():
    assert SHIPPED.stat().st_size <= 10_000_000


def test_the_shipped_network_reads_the_shape_and_material_of_held_out_buildings(shipped):
    subjects = [sample_building(Random(seed), "test") for seed in range(10)]
    pairs = [
        (predict_blueprint(shipped, preprocess(render(each.build, 256, 1)[0])), each.blueprint) for each in subjects
    ]
    assert np.mean([iou(drafted > 0, true > 0) for drafted, true in pairs]) > 0.5
    assert sum(main_material(drafted) == main_material(true) for drafted, true in pairs) >= 6


def test_the_shipped_policy_builds_overhangs_and_stops_at_what_floats(shipped):
    with open_world() as world:
        stats = shipped.policy.act(gallows(), MATERIALS, world)
        assert world.build() == as_build(gallows() * placeable(gallows() > 0))
    assert (stats.steps, stats.placed) == (15, 15)


def test_nothing_rescues_a_policy_that_has_learned_nothing():
    policy = Policy()
    for weight in policy.parameters():
        torch.nn.init.constant_(weight, 0.01)
    with open_world() as world:
        stats = policy.act(gallows(), MATERIALS, world)
    assert (stats.steps, stats.placed) == (16, 0)


def test_the_agent_builds_what_the_picture_shows_from_the_tasks_inventory(run, study, shipped):
    folder, tower = study
    result = run("build", folder, "--agent", "diffusion-bc", "--pictures", folder / "pictures")
    assert result.exit_code == 0, result.stderr
    free, stinted = (read_build(folder / "builds" / "diffusion-bc" / f"{task}.schem") for task in ("free", "stinted"))
    assert free.size == pytest.approx(as_build(tower.blueprint).size, rel=0.25)
    drafted = predict_blueprint(shipped, preprocess(render(tower.build, 256, 1)[0]))
    assert free.blocks == stinted.blocks >= 0.95 * placeable(drafted > 0).sum()
    assert all("gold" in block.name or "glass" in block.name for block in stinted.palette[1:])


@pytest.mark.parametrize("content", [None, b"", b"not weights"])
def test_weights_that_cannot_be_read_are_refused_by_name(run, tmp_path, content):
    if content is not None:
        (tmp_path / "mine.safetensors").write_bytes(content)
    words = "--pictures", tmp_path, "--weights", tmp_path / "mine.safetensors"
    result = run("build", tmp_path, "--agent", "diffusion-bc", *words)
    assert (result.exit_code, "mine.safetensors cannot be read" in result.stderr) == (2, True)


def test_weights_are_refused_for_an_agent_that_would_ignore_them(run, tmp_path):
    assert "takes no weights" in run("build", tmp_path, "--agent", "box", "--weights", SHIPPED).stderr


def test_a_few_steps_lower_every_loss_and_give_weights_that_the_agent_takes(run, study):
    folder, _ = study
    words = "train", "bc", "--out", folder / "run", "--buildings", 2, "--json"
    result = run(*words, "--steps", 12)
    assert result.exit_code == 0, result.stderr
    for first, last in json.loads(result.stdout)["losses"].values():
        assert last < first
    weights = (folder / "run" / "weights.safetensors").read_bytes()
    (exercises,) = (folder / "run").glob("closeups-*/0*.gz")
    exercises.write_bytes(exercises.read_bytes()[:1000])
    assert run(*words, "--steps", 12).stdout == result.stdout
    assert (folder / "run" / "weights.safetensors").read_bytes() == weights
    assert "other settings" in run(*words, "--steps", 13).stderr

    (folder / "tasks.csv").write_text("id,instruction\nfree,A tower\n")
    build = "build", folder, "--agent", "diffusion-bc", "--pictures", folder / "pictures"
    run(*build, "--weights", folder / "run")
    assert (folder / "builds" / "diffusion-bc" / "free.schem").exists()  # So early, it may well be a forfeit.
    assert run(*build).exit_code == 2  # The shipped weights' builds may not join these.


def test_a_run_that_is_stopped_or_damaged_and_resumed_is_the_same_run(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(training, "CHECKPOINT_STEPS", 3)

    def trained(checkpoint, batches):
        torch.manual_seed(0)
        policy, allowed = Policy(), iter(range(batches))
        batch_loss = partial(imitation_loss, policy, [demonstrate(gallows() > 0)])
        losses = training.fit(policy, lambda rng: (next(allowed), batch_loss(rng))[1], 8, 0, tmp_path / checkpoint)
        return losses, torch.nn.utils.parameters_to_vector(policy.parameters()).tolist()

    with pytest.raises(StopIteration):
        trained("stopped.gz", batches=4)
    whole = trained("whole.gz", batches=8)
    assert trained("stopped.gz", batches=5) == whole

    (tmp_path / "stopped.gz").write_bytes((tmp_path / "stopped.gz").read_bytes()[:-100])
    assert trained("stopped.gz", batches=8) == whole
    assert "stopped.gz is damaged" in caplog.text
