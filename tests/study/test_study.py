import pytest
from hypothesis import given
from hypothesis import strategies as st

from blockjudge import BlockjudgeError, Task, evaluate, write_build
from blockjudge.study import built_in_tasks, open_study
from tests.studies import Counting, make_study, row, standing

HUT = Task("hut", "A small hut, with a door", ("oak_planks", "glass"))


def with_files(root, names, tasks=("house",)):
    (root / "tasks.csv").write_text("id,instruction\n" + "".join(f"{task},Build it\n" for task in tasks))
    for name in names:
        (root / "builds" / name).parent.mkdir(parents=True, exist_ok=True)
        (root / "builds" / name).touch()
    return open_study(root).listing


def found(listing):
    return {(file.agent, file.task.id, file.sample): [path.name for path in file.paths] for file in listing.files}


def tasks_in(root, name, text, encoding="utf-8"):
    (root / name).write_bytes(text.encode(encoding))
    return open_study(root, need_builds=False).tasks


def test_litter_is_ignored_and_letter_case_is_forgiven(tmp_path):
    litter = [".DS_Store", "__MACOSX/a/house.schem", "a/.DS_Store", "a/._house.schem", "a/Thumbs.db", "a/README.md"]
    listing = with_files(tmp_path, [*litter, "a/House.SCHEM", "a/house.log", "a/Big_Barn.json"], ["house", "big-barn"])
    assert found(listing) == {("a", "house", 1): ["House.SCHEM"], ("a", "big-barn", 1): ["Big_Barn.json"]}
    assert (listing.agents, listing.unmatched) == (("a",), ())


def test_a_dot_in_a_tasks_id_is_not_taken_for_a_sample(tmp_path):
    listing = with_files(
        tmp_path, ["a/1.2.schem", "a/1.2.3.schem", "a/1.3.schem", "a/v1.0/x.png"], ["1", "1.2", "v1.0"]
    )
    assert set(found(listing)) == {("a", "1.2", 1), ("a", "1.2", 3), ("a", "1", 3), ("a", "v1.0", 1)}


def test_a_folder_of_screenshots_is_one_build_and_blocks_are_preferred_to_pictures(tmp_path):
    names = ["a/house/view10.png", "a/house/view2.JPG", "a/house/notes.txt", "b/house.png", "b/house.schem"]
    assert list(found(with_files(tmp_path, names)).values()) == [["view2.JPG", "view10.png"], ["house.schem"]]


def test_a_stray_file_is_named_with_the_nearest_task(tmp_path):
    listing = with_files(tmp_path, ["a/hosue.schem", "a/tower.schem", "tower.schem"], ["house", "tower"])
    loose, misspelt = (stray.problem for stray in listing.unmatched)
    assert "belongs to no agent" in loose and "hosue.schem" in misspelt and "nearest is house" in misspelt


def test_a_gzipped_build_is_found(tmp_path):
    listing = with_files(tmp_path, ["a/house.json.gz", "a/house.2.json.GZ", "a/house.log.gz", "a/hosue.json.gz"])
    assert found(listing) == {("a", "house", 1): ["house.json.gz"], ("a", "house", 2): ["house.2.json.GZ"]}
    assert len(listing.unmatched) == 1


def test_builds_in_a_deeper_folder_are_named_and_do_not_forfeit_in_silence(tmp_path):
    (stray,) = with_files(tmp_path, ["a/run-1/output/house.schem", "a/logs/old/run.log", "b/house.schem"]).unmatched
    assert "run-1" in stray.problem


def test_accents_that_are_stored_apart_from_their_letters_give_the_same_task(tmp_path):
    whole, apart = (tasks_in(tmp_path, "tasks.txt", f"A caf{e}teria", "utf-8-sig") for e in ("\u00e9", "e\u0301"))
    assert whole == apart


def test_a_forfeit_beside_a_stray_file_is_marked_incomplete(tmp_path):
    study = make_study(tmp_path, {"a": {"barn": 1, "hutt": 9}, "b": {"barn": 2, "hut": 2}}, tasks=["barn", "hut"])
    result = evaluate(study, Counting())
    assert (result.failed, standing(result, "a").incomplete) == (1, True)


def test_a_file_in_an_unknown_format_is_unreadable_and_no_forfeit(tmp_path):
    study = make_study(tmp_path, {"a": {}, "b": {"hut": 2}})
    (study / "builds/a/hut.obj").write_text("v 0 0 0")
    result = evaluate(study, Counting())
    assert "hut.obj" in result.problems[0] and standing(result, "a").forfeits == 0


@pytest.mark.parametrize(("blocks", "problems"), [(2, 0), (3, 1)])
def test_two_files_for_one_build_must_hold_the_same_blocks(tmp_path, blocks, problems):
    study = make_study(tmp_path, {"a": {"hut": 2, "barn": 1}})
    write_build(row(blocks), study / "builds/a/hut.schem")
    assert len(evaluate(study, Counting()).problems) == problems


def test_files_that_all_match_no_task_get_the_layout_and_the_nearest_task(tmp_path):
    with pytest.raises(BlockjudgeError, match=r"(?s)nearest is house.*tasks\.csv"):
        with_files(tmp_path, ["a/my-house.schem"])


def test_the_default_tasks_are_the_papers_twenty(tmp_path, shared):
    published = (shared / "facts" / "creative_tasks.csv").read_text().splitlines()[1:]
    assert open_study(tmp_path, need_builds=False).tasks == built_in_tasks()
    assert [";".join(task.materials) for task in built_in_tasks()] == [line.split(",")[2] for line in published]


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        ("tasks.csv", 'id,instruction,materials\nhut,"A small hut, with a door",oak_planks;glass\n', "utf-8"),
        (
            "Tasks.CSV",
            "ID;Prompt;Materials\r\n\r\nhut;A small hut, with a door;oak_planks, glass\r\n;;\r\n",
            "utf-8-sig",
        ),
        (
            "tasks.tsv",
            "My tasks\nid\tinstruction\tmaterials\nhut\tA small  hut, with a door \toak_planks;glass",
            "utf-16",
        ),
    ],
)
def test_tasks_are_read_as_people_save_them(tmp_path, name, text, encoding):
    assert tasks_in(tmp_path, name, text, encoding) == (HUT,)


@given(st.permutations(["A red barn", "A tall tower, with a door!", "", "  ", "Une église"]))
def test_the_ids_of_a_plain_list_do_not_depend_on_its_order(tmp_path_factory, lines):
    tasks = tasks_in(tmp_path_factory.mktemp("study"), "tasks.txt", "\n".join(lines))
    assert {task.id for task in tasks} == {"a-red-barn", "a-tall-tower-with-a-door", "une-église"}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("hut,One\nHUT,Two", "row 3: the id HUT is that of row 2"),
        ("hut,", "row 2: a task needs both"),
        ("../hut,One", "cannot be a file's name"),
        ("hut,A hut, with a door", "row 2: there are 3 cells"),
        ("", "lists no tasks"),
    ],
)
def test_a_faulty_task_is_named_by_its_row(tmp_path, rows, message):
    with pytest.raises(BlockjudgeError, match=message):
        tasks_in(tmp_path, "tasks.csv", f"id,instruction\n{rows}\n")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('mising = "skip"', "Did you mean missing"),
        ('missing = "ignore"', "'forfeit' or 'skip'"),
        ("missing = skip", "not TOML"),
        ('source = "x"', "no setting 'source'"),
        ('[criteria]\nflair = "Has it flair?"\nmissing = "skip"', "above \\[criteria\\]"),
    ],
)
def test_a_faulty_setting_is_refused_with_its_remedy(tmp_path, text, message):
    with pytest.raises(BlockjudgeError, match=message):
        tasks_in(tmp_path, "study.toml", text)


def test_settings_are_read_as_windows_saves_them_and_paths_count_from_the_study(tmp_path):
    (tmp_path / "study.toml").write_text('missing = "Skip"\r\npacks = "look.zip"\r\n', "utf-8-sig", newline="")
    settings = open_study(tmp_path, need_builds=False).settings
    assert (settings.missing, settings.packs) == ("skip", (tmp_path / "look.zip",))


@pytest.mark.parametrize("instruction", ["Goë Nânâ-Goçbätä", "A 🏠", "Ein Häuschen", "一座塔"])
def test_utf8_is_never_taken_for_another_encoding(tmp_path, instruction):
    assert tasks_in(tmp_path, "tasks.csv", f"id,instruction\nhut,{instruction}\n")[0].instruction == instruction
