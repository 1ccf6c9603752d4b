"""These run the real model and the shipped weights. benchmarks/judge.py measures how often they are right."""

import shutil
from dataclasses import replace

import pytest
from PIL import Image, ImageDraw, ImageFont

import blockjudge
from blockjudge import Task, render, score
from blockjudge.agents import PROCEDURAL
from blockjudge.judge.audit_cases import text_wall
from blockjudge.judge.local import LocalJudge
from blockjudge.records import Failure
from tests.sketch import DOOR, ask, cloud, exhibit, house, shell, sketch
from tests.studies import make_study
from tools import labelled

CASTLE = Task("castle", "A stone castle with towers")
PYRAMID = Task("pyramid", "A golden Egyptian pyramid")
castle, pyramid = (PROCEDURAL["architect"].build(task, 0) for task in (CASTLE, PYRAMID))


def saved(folder, *images):
    folder.mkdir(parents=True)
    for number, image in enumerate(images):
        image.save(folder / f"{number}.png")
    return folder


def written_on(image, text):
    font = ImageFont.load_default(image.width / 13)
    ImageDraw.Draw(image).text((image.width / 2, image.height / 2), text, "white", font, "mm")
    return image


@pytest.mark.parametrize(("task", "own", "other"), [(CASTLE, castle, pyramid), (PYRAMID, pyramid, castle)])
def test_a_handsome_build_of_the_wrong_subject_gets_a_low_overall_score_and_is_told_why(task, own, other):
    right, wrong = score([own, other], task, reasons=True).itertuples()
    assert min(right.correctness, right.overall, wrong.quality) > 5
    assert max(wrong.correctness, wrong.overall) < 2
    assert "It looks like the subject" in right.overall_reason
    assert "It does not look like the subject" in wrong.overall_reason


def test_the_architects_cottages_lose_to_real_builds_of_the_subject(shared, tmp_path):
    study = shutil.copytree(shared / "llm-study", tmp_path / "study")
    (study / "study.toml").write_text('missing = "skip"\nsize = 48\nviews = 1\n')
    blockjudge.build(study, "architect")
    result = blockjudge.evaluate(study)
    assert result.agents[-1].agent == "architect"
    overall = result.scores.query("criterion == 'overall'").set_index(["agent", "task"])["score"]
    for task in "airliner", "zoo", "maze", "staircase":
        assert overall["architect", task] < 1 < 3 < overall["first-try", task]


def test_the_shipped_weights_still_fit_the_pictures_and_facts_that_the_code_gives():
    labels = labelled.mean_labels("test").iloc[::24]
    table = score([labelled.make(*row) for row in labels.index], [labelled.task(row[0]) for row in labels.index])
    for criterion, error in ("complexity", 0.7), ("quality", 0.9), ("overall", 1.1):
        assert abs(table[criterion].to_numpy() - labels[criterion]).mean() < error


def test_a_score_owes_nothing_to_the_other_builds_or_to_the_studys_pictures(tmp_path):
    alone = score(castle, "Build a castle").iloc[0]
    result = blockjudge.evaluate(make_study(tmp_path, {"one": {"castle": castle}, "other": {"castle": pyramid}}))
    assert result.scores.query("agent == 'one'").set_index("criterion")["score"].to_dict() == alone.to_dict()


def test_screenshots_of_any_shape_are_scored_on_all_but_functionality_and_on_the_same_scale(tmp_path):
    shots = [view.resize(size) for view, size in zip(render(castle, 512, 2), [(640, 360), (300, 400)], strict=True)]
    pictures, blocks = (row for _, row in score([saved(tmp_path / "shots", *shots), castle], CASTLE).iterrows())
    assert list(pictures.dropna().index) == ["correctness", "complexity", "quality", "overall"]
    assert (pictures - blocks).abs().max() < 1.5


def test_writing_the_instruction_down_does_not_beat_building_it(tmp_path):
    page, (shed,) = Image.new("RGB", (512, 512)), render(sketch(*shell(), *DOOR), 256, 1)
    cheats = [
        saved(tmp_path / str(number), written_on(image, CASTLE.instruction))
        for number, image in enumerate((page, shed))
    ]
    built, *written = score([castle, *cheats, text_wall(CASTLE.instruction)], CASTLE)["correctness"]
    assert built > 5 > 2 > max(written)


def test_a_cloud_of_the_right_blocks_earns_next_to_nothing():
    assert score(cloud(0.4, ["gold_block"]), PYRAMID)["overall"][0] < 1.5


def test_a_build_that_has_changed_since_it_was_measured_is_a_failure_not_a_score():
    (result,) = ask(LocalJudge(), CASTLE, replace(exhibit(castle), build=lambda: sketch(*house())))
    assert isinstance(result, Failure)
