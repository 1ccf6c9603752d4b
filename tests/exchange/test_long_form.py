import json
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from blockjudge import BlockjudgeError, evaluate, export, import_ratings, undo_import, write_build
from blockjudge.results import load_results
from blockjudge.store import open_store
from tests.exchange.kit import BLOCKS, lines, scores_of, small_study, votes_of, write
from tests.studies import Counting, make_study, row

HEADER = "agent_a,agent_b,winner,task,rater"
VOTES = ["big,mid,a,barn,007", "wee,mid,mid,hut,007", "wee,mid,mid,hut,007", "big,wee,both_bad,hut,kim@example.org"]


@pytest.fixture
def study(tmp_path):
    return small_study(tmp_path)


@pytest.fixture
def table(tmp_path):
    return lambda *text: lines(tmp_path / "table.csv", *text)


def test_votes_arrive_as_they_were_cast_and_no_label_is_kept(study, table, run):
    result = json.loads(run("import", study, table(HEADER, *VOTES), "--json").stdout)
    assert (result["added"], result["raters"]) == (4, 2)
    cast = votes_of(study)[["agent_a", "agent_b", "task", "outcome", "both_bad"]].to_numpy().tolist()
    wanted = [
        ["big", "mid", "barn", 1, False],
        ["big", "wee", "hut", 0.5, True],
        *[["wee", "mid", "hut", 0, False]] * 2,
    ]
    assert sorted(cast) == wanted
    assert not any(b"kim@" in path.read_bytes() for path in study.rglob("*") if path.is_file())


def test_two_studies_keep_different_hashes_of_one_raters_id(tmp_path, table):
    kept = []
    for name in ("one", "other"):
        import_ratings(study := small_study(tmp_path / name), table(HEADER, VOTES[-1]))
        with open_store(study / ".blockjudge/store.sqlite") as store:
            kept += [rater.outside_id[-32:] for rater in store.raters.all()]
    assert len(set(kept)) == 2


def test_a_dry_run_previews_and_writes_nothing(study, table, run):
    shown = run("import", study, table(HEADER, *VOTES), "--dry-run").stdout
    assert "mid/hut wins" in shown and "It would add: 4" in shown
    assert not (study / ".blockjudge").exists()


def test_every_faulty_row_is_named_and_nothing_is_stored(study, table, run):
    rows = [
        "big,mid,a,barn,x,",
        "bigg,mid,a,barn,x,",
        "big,mid,a,bran,x,",
        "big,mid,a,hut,x,qualty",
        "big,mid,?,hut,x,",
    ]
    result = run("import", study, table(f"{HEADER},criterion", *rows))
    assert result.exit_code == 2 and not len(votes_of(study))
    for words in ("row 3: the study has no agent 'bigg'. Did you mean big?", "mean barn?", "mean quality?", "row 6"):
        assert words in result.stderr


def test_the_same_rows_saved_another_way_add_nothing_and_a_longer_table_only_its_new_rows(study, table, tmp_path):
    import_ratings(study, table(HEADER, *VOTES))
    resaved = [line.replace("007", "7").replace("kim", "Kim").replace(",a,", ",left,").split(",") for line in VOTES]
    workbook = write(tmp_path / "again.xlsx", [["Model A", "Model B", "Vote", "Prompt", "Worker"], *resaved[::-1]])
    assert import_ratings(study, workbook).added == 0
    later = import_ratings(study, table(HEADER, *VOTES, VOTES[1], "big,mid,tie,Build a hut,lee"))
    assert (later.added, later.known, later.new_raters, len(votes_of(study))) == (2, 4, 1, 6)


def test_a_changed_answer_is_refused_unless_it_is_another_groups(study, table):
    import_ratings(study, table(HEADER, VOTES[0]))
    with pytest.raises(BlockjudgeError, match=r"row 3: an earlier import has another answer"):
        import_ratings(study, table(HEADER, VOTES[1], "big,mid,b,barn,007"))
    assert len(votes_of(study)) == 1
    assert import_ratings(study, table(HEADER, "big,mid,b,barn,007"), group="second").new_raters == 1


def test_tables_without_raters_are_told_apart_by_the_user(study, table):
    header, first = "a,b,winner,task", ["big,mid,a,barn", "big,wee,a,hut"]
    assert [import_ratings(study, table(header, *first)).added for _ in range(2)] == [2, 0]
    assert import_ratings(study, table(header, *first, "mid,wee,a,hut"), same_people=True).added == 1
    other = table(header, "big,mid,b,barn", "big,wee,a,hut")
    for same_people in (False, True):
        with pytest.raises(BlockjudgeError, match="--group NAME"):
            import_ratings(study, other, same_people=same_people)
    assert import_ratings(study, other, group="other").new_raters == 1


def test_rows_that_come_again_with_their_raters_named_are_not_counted_twice(study, table):
    rows = [f"big,mid,{'ab'[n % 3 == 0]},barn,p{n % 4}" for n in range(24)]
    path = table("a,b,winner,task,who", *rows)
    first = import_ratings(study, path)
    with pytest.raises(BlockjudgeError, match="Undo the earlier import"):
        import_ratings(study, path, columns={"rater": "who"})
    undo_import(study, first.number)
    assert import_ratings(study, path, columns={"rater": "who"}).new_raters == 4 and len(votes_of(study)) == 24


def test_a_table_imported_again_after_a_build_changed_stays_with_the_old_build(study, table):
    import_ratings(study, table(HEADER, VOTES[0]))
    write_build(row(3), study / "builds/big/barn.json")
    later = import_ratings(study, table(HEADER, VOTES[0], "big,mid,b,barn,lee"))
    assert (later.known, later.added, len(votes_of(study))) == (1, 1, 0) and "changed since: 1" in later.notes[0]
    write_build(row(BLOCKS["big"]["barn"]), study / "builds/big/barn.json")
    assert len(votes_of(study)) == 2


@pytest.mark.parametrize(
    ("scores", "cause"),
    [((1, 5), "scale is not clear"), ((1, 10), "scale is not clear"), ((9, 80), "row 3: the score 80")],
)
def test_scores_on_another_scale_need_that_scale(study, table, scores, cause):
    path = table("agent,task,criterion,score", f"big,hut,Quality,{scores[0]}", f"mid,hut,quality,{scores[1]}")
    with pytest.raises(BlockjudgeError, match=cause):
        import_ratings(study, path)
    import_ratings(study, path, scale=scores)
    assert dict(scores_of(study)[["agent", "score"]].to_numpy()) == {"big": 0, "mid": 10}


def test_scores_that_do_not_rule_out_1_to_10_are_not_read_in_silence(study, table):
    notes = import_ratings(study, table("agent,task,score", "big,hut,9", "mid,hut,3")).notes
    assert any("--scale 1 10" in note for note in notes)


def test_scores_may_have_a_column_for_each_criterion(study, table):
    import_ratings(study, table("model;task;Correctness;Quality", "big;hut;9;7,5", "wee;hut;;1"), scale=(0, 10))
    scores = scores_of(study)[["agent", "criterion", "score"]].to_numpy().tolist()
    assert sorted(scores) == [["big", "correctness", 9], ["big", "quality", 7.5], ["wee", "quality", 1]]


def test_a_sample_is_never_guessed_and_a_forfeit_takes_no_vote(tmp_path, table):
    study = make_study(tmp_path / "s", {"x": {"hut": 2, "hut.2": 3}, "y": {"hut": 4}, "z": {"hut": 0}})
    with pytest.raises(BlockjudgeError, match="samples of x/hut are 1, 2"):
        import_ratings(study, table("a,b,winner", "x,y,a"))
    imported = import_ratings(study, table("a,b,winner,sample_a", "x,y,a,2", "z,y,a,"))
    assert votes_of(study)["sample_a"].tolist() == [2] and "forfeit" in imported.notes[-1]


def test_the_report_shows_people_once_they_have_rated(study, table):
    assert 'id="people"' not in evaluate(study, Counting()).report.read_text()
    import_ratings(study, table(HEADER, *VOTES))
    page = evaluate(study, Counting()).report.read_text()
    assert "Do people agree?" in page and "2 raters gave 4 votes" in page and "<td>66.7%<small>" in page
    assert not any(rater in page for rater in load_results(study).people.votes["rater"])


def test_an_import_waits_for_another_and_says_so(study, table, caplog):
    with ThreadPoolExecutor() as pool, open_store(load_results(study).study.store) as store, store.importing():
        second = pool.submit(import_ratings, study, table(HEADER, *VOTES))
        while "Another import into this study is running" not in caplog.text:
            assert not wait([second], 0.02).done
    assert second.result().added == 4


def test_the_preview_names_every_agent_that_has_the_build(tmp_path, table):
    study = make_study(tmp_path / "study", {"big": {"hut": 9}, "copy": {"hut": 9}, "wee": {"hut": 1}})
    (line,) = import_ratings(study, table(HEADER, "big,wee,b,hut,ann"), dry_run=True).preview
    assert (line.builds, line.answer) == ("big/hut = copy/hut v wee/hut", "wee/hut wins")


def cast(study):
    votes = votes_of(study)
    opinions = votes.dropna(subset="rater") if len(votes) else None
    return [] if opinions is None else sorted(opinions[["agent_a", "agent_b", "blocks_a"]].to_numpy().tolist())


def rebuild(study, **blocks):
    make_study(study, {agent: {"hut": size} for agent, size in blocks.items()})


@pytest.mark.parametrize("rater", ["kim", ""])
@pytest.mark.parametrize(
    ("before", "after", "left"),
    [
        ({"x": 2, "y": 2}, {"x": 9}, [["y", "z", 2]] * 2),
        ({"x": 2, "y": 2}, {"x": 9, "y": 8}, []),
        ({"x": 2, "y": 3}, {"x": 9, "kept": 2}, [["kept", "z", 2], ["y", "z", 3]]),
        ({"x": 2, "y": 3}, {"x": 3, "y": 9}, [["x", "z", 3]]),
    ],
    ids=["one-of-two", "both", "old-one-kept", "checkpoints-move-up"],
)
def test_a_table_is_known_again_when_a_build_has_had_several_names(tmp_path, table, rater, before, after, left):
    rebuild(study := tmp_path / "study", z=5, **before)
    path = table(HEADER, f"x,z,b,hut,{rater}", f"y,z,b,hut,{rater}")
    import_ratings(study, path)
    rebuild(study, **after)
    assert (import_ratings(study, path).added, cast(study)) == (0, left)


def test_new_rows_stay_with_their_own_agent_after_another_has_copied_its_build(tmp_path, table):
    rebuild(study := tmp_path / "study", x=3, y=2, z=5)
    import_ratings(study, table(HEADER, "x,z,b,hut,kim"))
    rebuild(study, x=2)
    import_ratings(study, table(HEADER, "x,z,b,hut,kim", "y,z,b,hut,lee"))
    assert cast(study) == [["x", "z", 2], ["y", "z", 2]]


def test_a_vote_on_builds_that_were_identical_stays_out_once_they_differ(tmp_path, table):
    rebuild(study := tmp_path / "study", x=2, y=2, z=5)
    path = table(HEADER, "x,z,b,hut,kim", "x,y,a,hut,kim")
    import_ratings(study, path)
    rebuild(study, x=9)
    again = import_ratings(study, path)
    assert (again.added, again.known) == (0, 1) and "identical builds" in again.notes[-1]


def test_agents_that_once_shared_a_build_keep_their_own_answers(tmp_path, table):
    rebuild(study := tmp_path / "study", w=1, x=2, y=2, z=5)
    import_ratings(study, table(HEADER, "w,z,b,hut,lee"))
    rebuild(study, x=3, y=4)
    import_ratings(study, table(HEADER, "x,z,b,hut,kim"))
    import_ratings(study, table(HEADER, "y,z,b,hut,kim", "x,z,b,hut,kim"))
    assert cast(study) == [["w", "z", 1], ["x", "z", 3], ["y", "z", 4]]


def test_another_studys_raw_data_bring_each_answer_once_and_only_to_the_build_that_was_seen(tmp_path, table):
    rebuild(first := tmp_path / "first", w=1, x=2, y=2, z=5)
    import_ratings(first, table(HEADER, "x,z,b,hut,kim", "x,z,b,hut,kim", "w,z,b,hut,kim"))
    import_ratings(first, table("agent,task,criterion,score,rater", "x,hut,quality,9,kim", "w,hut,quality,0,kim"))
    data = export(first, questionnaires=0).folder / "data"
    rebuild(second := tmp_path / "second", w=7, x=2, y=2, z=5)
    for name, answers in ("votes", 2), ("scores", 1):
        imported = import_ratings(second, data / f"people-{name}.csv")
        assert imported.added == answers and any("other builds" in note for note in imported.notes)
    assert cast(second) == [["x", "z", 2]] * 2 + [["y", "z", 2]] * 2


def test_an_address_that_came_in_a_group_is_known_in_a_later_table_of_everybody(study, table):
    ann, bob = "big,mid,b,barn,ann@example.org", "big,mid,b,barn,bob@example.org"
    import_ratings(study, table(HEADER, bob), group="second")
    again = import_ratings(study, table(HEADER, ann, bob))
    assert (again.added, again.known, again.new_raters) == (1, 1, 1)
