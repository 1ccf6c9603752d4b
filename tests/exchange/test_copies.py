"""Copies of a study that exchange votes, and imports that are repeated, listed and undone."""

import json
import shutil

import pytest

import blockjudge
from blockjudge import BlockjudgeError, evaluate, export, import_ratings, list_imports, undo_import
from blockjudge.store import open_store
from blockjudge.study import open_study
from tests.exchange.kit import lines, small_study, votes_of
from tests.store.kit import frozen_study
from tests.studies import Counting, make_study
from tests.surveys.kit import arrive, finish, larger, surveying

PAIRS = [f"{pair},{task}" for task in ("barn", "hut") for pair in ("big,mid", "mid,wee", "big,wee")]


@pytest.fixture
def study(tmp_path):
    return small_study(tmp_path)


def vote(study, rater, pairs, winner="a", **options):
    rows = (f"{pair},{winner},{rater}" for pair in pairs)
    return import_ratings(study, lines(study.parent / "votes.csv", "a,b,task,winner,rater", *rows), **options)


def raw_votes(study):
    return export(study, questionnaires=0).folder / "data/people-votes.csv"


def cast(study):
    return sorted(votes_of(study)[["rater", "task", "digest_a", "digest_b", "outcome"]].to_numpy().tolist())


def exchange(one, other):
    import_ratings(other, raw_votes(one))
    import_ratings(one, raw_votes(other))
    assert cast(one) == cast(other)
    return len(cast(one)), votes_of(one)["rater"].nunique()


def test_copies_exchange_their_votes_however_often(study, tmp_path):
    copy = shutil.copytree(study, tmp_path / "copy")
    vote(study, "ann", PAIRS)
    vote(copy, "bob", PAIRS)
    assert [exchange(study, copy) for _ in range(2)] == [(12, 2)] * 2


def test_a_rater_from_before_the_copy_brings_their_new_votes_even_from_a_renamed_agent(study, tmp_path):
    vote(study, "ann", PAIRS[:2])
    copy = shutil.copytree(study, tmp_path / "copy")
    vote(copy, "ann", PAIRS[2:])
    vote(study, "ann", PAIRS[2:3], "b")
    (copy / "builds/big").rename(copy / "builds/large")
    assert exchange(study, copy) == (7, 1)


def test_a_table_that_both_copies_imported_counts_once(study, tmp_path):
    evaluate(study, Counting())
    copy = shutil.copytree(study, tmp_path / "copy")
    for rater, pairs in ("ann", PAIRS[:3]), ("", PAIRS[3:]):
        vote(study, rater, pairs)
        vote(copy, rater, pairs)
    vote(study, "bob", PAIRS, "b")
    assert exchange(study, copy) == (12, 3) and vote(copy, "bob", PAIRS, "b").added == 0


def test_a_surveys_rater_goes_on_after_their_answers_from_a_copy_came_in(study, tmp_path):
    with surveying(study) as survey:
        link = arrive(survey, id="platform-77")[1]
    copy = shutil.copytree(study, tmp_path / "copy")
    for one in (copy, study):
        with surveying(one) as survey:
            finish(survey, survey.store.assignments.rater(link), larger)
        imported = import_ratings(study, raw_votes(copy))
    assert imported.added == 0 and undo_import(study, 1) == len(votes_of(copy)) == len(votes_of(study))


def test_an_import_is_listed_and_undone_but_for_what_another_holds(study, run):
    vote(study, "ann", PAIRS[:3])
    vote(study, "ann", PAIRS[2:])
    listed = json.loads(run("imports", study, "--json").stdout)
    assert [(one["number"], one["file"], one["answers"]) for one in listed] == [
        (1, "votes.csv", 3),
        (2, "votes.csv", 4),
    ]
    assert "2 answers removed" in run("imports", study, "--undo", 1).stderr and len(votes_of(study)) == 4
    assert "no import 1" in run("imports", study, "--undo", 1).stderr
    assert undo_import(study, 2) == 4 and not len(votes_of(study))
    assert vote(study, "ann", PAIRS, "b").new_raters == 1


def test_the_imports_of_format_1_are_undone_as_one(tmp_path, store_url, run):
    study = frozen_study(tmp_path)
    if store_url:
        assert run("move-store", study, store_url).exit_code == 0
    before, (earlier,) = len(votes_of(study)), list_imports(study)
    assert undo_import(study, earlier.number) == 2 and len(votes_of(study)) == before - 2
    assert import_ratings(study, study / "votes.csv").added == 2


@pytest.mark.parametrize("rater", ["ann", ""])
def test_a_row_on_a_build_that_was_empty_is_not_given_to_its_successor(tmp_path, rater):
    study = make_study(tmp_path / "study", {"x": {"hut": 0}, "y": {"hut": 2}, "z": {"hut": 3}})
    assert vote(study, rater, ["x,y,hut", "y,z,hut"]).added == 1
    make_study(study, {"x": {"hut": 5}, "y": {"hut": 6}})
    assert vote(study, rater, ["x,y,hut", "y,z,hut"]).added == 0


def test_a_table_that_repeats_part_of_an_import_after_a_rebuild_is_asked_about(study):
    vote(study, "ann", PAIRS[3:5])
    make_study(study, {"big": {"barn": 3, "hut": 8}})
    with pytest.raises(BlockjudgeError, match="changed since import 1"):
        vote(study, "ann", [PAIRS[0], PAIRS[3]])


def test_a_table_is_known_again_after_its_votes_were_carried_over(study):
    vote(study, "ann", PAIRS)
    for wording in ("A red barn", "A big red barn"):
        lines(study / "tasks.csv", "id,instruction", f"barn,{wording}", "hut,Build a hut")
        assert vote(study, "ann", PAIRS).added == 0
        blockjudge.carry_over(study)
        assert (vote(study, "ann", PAIRS).added, len(votes_of(study))) == (0, 6)


def test_sampling_weights_count_as_in_the_table_and_travel_to_a_copy(study, tmp_path):
    copy = shutil.copytree(study, tmp_path / "copy")
    rows = (f"{pair},{'ab'[n > 2]},ann,{9 if n > 2 else 3}" for n, pair in enumerate(PAIRS))
    import_ratings(study, lines(tmp_path / "v.csv", "a,b,task,winner,rater,sampling_weight", *rows))
    exchange(study, copy)
    for one in (study, copy):
        assert dict(votes_of(one)[["task", "sampling_weight"]].to_numpy()) == {"barn": 0.5, "hut": 1.5}


def test_no_id_or_reason_for_exclusion_is_in_anything_to_share(study):
    with surveying(study) as survey:
        for name in ("platform-77", "platform-78"):
            finish(survey, survey.store.assignments.rater(arrive(survey, id=name)[1]), larger)
    vote(study, "platform-79", PAIRS)
    with open_store(open_study(study).store) as store:
        store.raters.exclude(store.raters.all()[0].name, "Mallory cheated")
    evaluate(study, Counting())
    export(study)
    shared = b"".join(
        path.read_bytes() for name in ("report", "questionnaires") for path in study.glob(f"{name}/**/*.*")
    )
    assert b"We excluded 1 further rater" in shared and b"platform-7" not in shared and b"Mallory" not in shared
