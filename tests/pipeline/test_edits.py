"""A study's votes and paid judgments through edits to its files. The raters and the judge are scripts."""

import json

import pytest

import blockjudge
from blockjudge import BlockjudgeError, read_build, write_build
from blockjudge.results import load_results
from tests.provider import Provider
from tests.store.freeze import results
from tests.store.kit import frozen_study
from tests.studies import make_study, row, write_bare

TASKS = "barn", "hut", "mill"
VOTES = [f"r{rater},{task},fenced,plain,a" for rater in range(6) for task in TASKS]


@pytest.fixture
def provider():
    with Provider() as provider:
        yield provider


@pytest.fixture
def study(tmp_path, provider):
    blocks = {"fenced": "oak_fence", "plain": "stone"}
    make_study(
        tmp_path, {agent: {task: row(3 + n, block) for n, task in enumerate(TASKS)} for agent, block in blocks.items()}
    )
    for n, task in enumerate(TASKS):
        write_bare(tmp_path / "builds" / "fenced" / f"{task}.json", 3 + n, "oak_fence")
    (tmp_path / "votes.csv").write_text("\n".join(["rater,task,agent_a,agent_b,winner", *VOTES]))
    blockjudge.import_ratings(tmp_path, tmp_path / "votes.csv")
    evaluate(tmp_path, provider)
    return tmp_path


def evaluate(study, provider, **options):
    return blockjudge.evaluate(study, "compatible:judge", base_url=provider.url("compatible"), **options)


def votes(study):
    return len(load_results(study).raters.opinions)


def convert(path, suffix):
    write_build(read_build(path), path.with_suffix(suffix))
    path.unlink()


@pytest.mark.parametrize("suffix", [".schem", ".json"])
def test_a_build_is_the_same_in_every_format(tmp_path, suffix):
    for block in ("oak_fence", "glass_pane", "oak_stairs", "cobblestone_wall", "oak_log", "chest", "oak_leaves"):
        write_build(build := row(3, block), tmp_path / f"build{suffix}")
        assert read_build(tmp_path / f"build{suffix}") == build != row(4, block)
    assert row(3, "oak_stairs[facing=east]") != row(3, "oak_stairs")


def test_converting_builds_to_another_format_loses_no_vote_and_pays_for_nothing(study, provider, run):
    for path in list(study.glob("builds/fenced/*")):
        convert(path, ".schem")
    assert (votes(study), evaluate(study, provider).judged) == (18, 0)


def test_the_builds_of_a_released_study_can_be_converted_too(tmp_path):
    study = frozen_study(tmp_path)
    before = results(study)
    for path in [*study.glob("builds/*/*.schem"), *study.glob("builds/*/*.json")]:
        convert(path, ".json" if path.suffix == ".schem" else ".schem")
    assert results(study) == before


def test_after_an_edit_to_a_task_what_stopped_counting_is_named_and_can_be_carried_over(study, provider, run):
    lines = (f"{task},Build a {task},stone\n" for task in TASKS)
    (study / "tasks.csv").write_text("id,instruction,materials\n" + "".join(lines))
    with pytest.raises(BlockjudgeError, match=r"18 answers by raters.*barn, hut, mill changed.*carry-over"):
        blockjudge.rank(study, people=True)
    assert json.loads(run("carry-over", study, "hut", "--json").stdout) == {"hut": 10}
    assert votes(study) == 6
    assert "8 paid judgments by compatible:judge" in run("rank", study).stderr
    assert blockjudge.carry_over(study) == {"barn": 10, "mill": 10}
    again = evaluate(study, provider)
    assert (votes(study), again.judged, blockjudge.carry_over(study)) == (18, 0, {})
    assert "No longer counted" not in " ".join(again.notes)


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        (
            lambda study: write_build(row(9), study / "builds/plain/hut.json"),
            "6 answers by raters, since builds for hut",
        ),
        (lambda study: make_study(study, {}, tasks=TASKS[:2]), "6 answers by raters, since their task was removed"),
        (
            lambda study: (study / "study.toml").write_text("size = 40\nviews = 1"),
            "12 paid judgments by compatible:judge, since views",
        ),
        (
            lambda study: make_study(study, {}, 'protocol = "paper"', TASKS),
            "12 paid judgments by compatible:judge, since its rubric",
        ),
    ],
    ids=["build", "task", "pictures", "judge"],
)
def test_nothing_stops_counting_in_silence(study, provider, run, edit, said):
    blockjudge.audit(study, "compatible:judge", base_url=provider.url("compatible"), builds=1)
    assert "No longer counted" not in run("rank", study).stderr
    edit(study)
    result = evaluate(study, provider)
    for shown in (
        " ".join(result.notes),
        result.report.read_text(),
        run("rank", study).stderr,
        run("agree", study).stderr,
    ):
        assert f"No longer counted: {said}" in shown


def test_going_back_to_a_tasks_earlier_wording_pays_for_nothing_and_leaves_no_notice(study, provider):
    original = (study / "tasks.csv").read_text()
    (study / "tasks.csv").write_text(original.replace("Build", "Make"))
    blockjudge.carry_over(study)
    (study / "tasks.csv").write_text(original)
    provider.calls.clear()
    evaluate(study, provider)
    blockjudge.carry_over(study)
    assert (provider.calls, votes(study), load_results(study).lapsed) == ([], 18, ())
