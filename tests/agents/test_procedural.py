import csv
import subprocess
import sys
from importlib.resources import files

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import ndimage

from blockjudge.agents import PROCEDURAL
from blockjudge.agents.architect import FORMS, choose_form
from blockjudge.agents.architect.design import parse_brief
from blockjudge.builds.facts import measure
from blockjudge.builds.materials import named_materials
from blockjudge.builds.site import find_site
from blockjudge.builds.walking import reachable
from blockjudge.records import Task

ROWS = list(csv.DictReader(files("blockjudge").joinpath("suite.csv").read_text("utf-8").splitlines()))
SUITE = [Task(row["id"], row["instruction"], tuple(row["materials"].split(";"))) for row in ROWS]
each_task = pytest.mark.parametrize("task", SUITE, ids=lambda task: task.id)

SUBJECTS = ["house", "airliner", "pyramid house", *(form.nouns.split("|")[0] for form in FORMS)]
instructions = st.builds(
    "Build a {} {} {} with {}.".format,
    st.sampled_from(["", "tiny", "large", "huge", "tall slim", "round", "one-storey", "99-storey", "huge 7-storey"]),
    st.sampled_from(["", "oak", "glass", "gold and iron", "leaf", "obsidian", "colourful", "sand", "glowstone"]),
    st.sampled_from(SUBJECTS),
    st.sampled_from(["care", "towers", "a dome", "spikes", "a pool and trees", "battlements", "no windows", "spires"]),
)


def design(instruction, seed=0):
    return PROCEDURAL["architect"].build(Task("task", instruction), seed)


def number_of(build, *parts):
    return sum(times for name, times in build.counts().items() if any(part in name for part in parts))


def half_doors(build, half):
    return build.where(lambda block: block.name.endswith("_door") and block.state("half") == half)


def assert_is_valid(build):
    for block in build.palette:
        assert block.known, block
        assert all(value in block.kind.states.get(key, ()) for key, value in block.states), block
    assert np.array_equal(np.roll(half_doors(build, "lower"), 1, axis=1), half_doors(build, "upper"))


def assert_is_sound(build):
    assert_is_valid(build)
    assert max(build.size) <= 50

    parts, count = ndimage.label(build.grid != 0)
    assert set(range(1, count + 1)) <= set(parts[:, 0].flat), "a part is not joined to the ground by its faces"

    feet = reachable(build, find_site(build), np.s_[:, :, :])
    fittings = build.where(lambda block: block.name.endswith(("ladder", "_bed", "crafting_table", "barrel", "shelf")))
    assert not ((fittings | half_doors(build, "lower")) & ~ndimage.binary_dilation(feet, iterations=2)).any()

    facts = measure(build)
    assert facts.doors and facts.furniture
    assert facts.reachable > 0.8  # The rest is ledges and the tops of furniture.
    assert facts.lit > 0.9


def test_the_suite_asks_for_the_papers_materials_in_its_order(shared):
    paper = csv.DictReader((shared / "facts" / "creative_tasks.csv").read_text("utf-8").splitlines())
    assert [row["materials"] for row in ROWS] == [row["materials"] for row in paper]
    assert len({task.id for task in SUITE}) == len({task.key for task in SUITE}) == 20


@each_task
def test_the_architects_buildings_stand_and_can_be_lived_in(task):
    for seed in range(3):
        build = PROCEDURAL["architect"].build(task, seed)
        assert_is_sound(build)
        assert find_site(build).ground == 0  # The world has its own lawn.


@settings(max_examples=80)
@given(instructions, st.integers(0, 1000))
def test_any_form_size_and_feature_combine_into_a_sound_building(instruction, seed):
    assert_is_sound(design(instruction, seed))


@settings(max_examples=10)
@given(st.text())
def test_any_text_at_all_gets_a_building(instruction):
    assert measure(design(instruction)).enterable


@each_task
@pytest.mark.parametrize("agent", ["architect", "box"])
def test_every_named_material_is_used(agent, task):
    used = {block.name for block in PROCEDURAL[agent].build(task, 0).palette}
    for material in named_materials(task.instruction):
        assert used & set(material.blocks), material.name


@pytest.mark.parametrize("agent", PROCEDURAL)
def test_a_seed_gives_the_same_build_in_another_process(agent, monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "123")
    script = (
        "from blockjudge.agents import PROCEDURAL; from blockjudge.records import Task\n"
        f"for task in reversed({SUITE!r}): print(PROCEDURAL[{agent!r}].build(task, 7).digest)"
    )
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert printed.split()[::-1] == [PROCEDURAL[agent].build(task, 7).digest for task in SUITE]


@each_task
def test_other_seeds_give_other_designs_and_not_just_other_flowers(task):
    above_the_garden = {PROCEDURAL["architect"].build(task, seed).grid[:, 10:].astype(bool).sum() for seed in range(4)}
    assert len(above_the_garden) > 1


def test_a_tasks_id_changes_nothing():
    architect = PROCEDURAL["architect"]
    assert architect.build(Task("castle", "A hut."), 0) == architect.build(Task("tower", "A hut."), 0)


@pytest.mark.parametrize(
    ("instruction", "form"),
    [
        ("A castle with towers", "castle"),
        ("A castle tower", "tower"),
        ("A house with a tower", "house"),
        ("A cabin next to a volcano", "cottage"),
        ("A home shaped like a pyramid", "pyramid"),
        ("A pyramid-shaped house", "pyramid"),
        ("A MODERN house", "modern"),
        ("A grand building", "hall"),
        ("A grand house", "house"),
        ("A brick warehouse", "plain"),
        ("A Japanese temple", "pagoda"),
        ("A Greek temple", "hall"),
        ("With stone, build a fort", "fortress"),
        ("A house, not a castle", "house"),
        ("A comfortable place for dinner", "house"),
    ],
)
def test_the_subject_decides_the_form(instruction, form):
    assert choose_form(parse_brief(instruction)).draw.__name__ == form


@pytest.mark.parametrize(
    ("plain", "wish", "blocks"),
    [
        ("A fortress", " with spikes", "dripstone"),
        ("A cottage", " in a forest", "leaves"),
        ("A house", " with a pool", "water"),
        ("A wool house", " of many colours", "cyan_wool"),
        ("A cottage", " that is thatched", "hay"),
        ("A house", " with a blue roof", "blue_concrete"),
        ("A dome", " on the sea floor", "coral"),
    ],
)
def test_a_wish_adds_what_it_names(plain, wish, blocks):
    assert number_of(design(plain + wish), blocks) > number_of(design(plain), blocks)


def test_a_refusal_removes_what_it_names():
    assert number_of(design("A house"), "campfire") and number_of(design("A house"), "glass")
    assert not number_of(design("A house without windows or a chimney"), "campfire", "glass")


@pytest.mark.parametrize("subject", ["house", "castle", "pyramid", "volcano", "tower", "pagoda", "dome"])
def test_a_huge_one_is_bigger_than_a_small_one(subject):
    assert design(f"A huge {subject}").blocks > 1.3 * design(f"A small {subject}").blocks


def test_storeys_are_counted():
    assert design("A six-storey tower").size[1] >= design("A 2-story tower").size[1] + 12


def test_a_named_roof_is_not_taken_for_the_walls():
    build = design("Under a copper roof, a house of bricks")
    copper, bricks = (np.argwhere(build.where(lambda b, name=name: name in b.name)) for name in ("copper", "bricks"))
    assert copper[:, 1].mean() > bricks[:, 1].mean() + 3


def test_many_colours_do_not_replace_a_named_material():
    build = design("A colourful house of sandstone")
    assert number_of(build, "sandstone") > number_of(build, "concrete") > 0


@each_task
def test_the_box_is_one_bare_room_with_a_door(task):
    build = PROCEDURAL["box"].build(task, 0)
    facts = measure(build)
    assert_is_valid(build)
    assert (facts.rooms, facts.doors, facts.reachable, facts.furniture) == (1, 1, 1, ())


def test_the_random_agent_makes_a_cloud():
    build = PROCEDURAL["random"].build(SUITE[0], 0)
    assert_is_valid(build)
    assert measure(build).rooms == 0
    assert measure(build).floating_parts > 0
