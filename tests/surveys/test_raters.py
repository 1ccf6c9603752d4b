from dataclasses import replace

import pytest

from blockjudge import BlockjudgeError, Task
from blockjudge.records import Answer, Comparison
from blockjudge.results import load_results
from blockjudge.store import AddSummary, Check, Response, open_store
from blockjudge.study import open_study
from blockjudge.surveys.quality import rater_quality
from tests.studies import make_study, row


@pytest.fixture
def study(tmp_path):
    return make_study(tmp_path, {"a": {"hut": 1}, "b": {"hut": 2}})


@pytest.fixture
def store(study):
    with open_store(open_study(study).store) as store:
        yield store


def vote(rater, outcome, order=(1, 2), criterion="overall", seconds=None):
    builds, answer = (
        tuple(row(length).digest for length in order),
        Answer(comparisons=(Comparison(criterion, outcome),)),
    )
    return Response(rater, Task("hut", "Build a hut").key, builds, answer, seconds=seconds)


def test_answers_that_are_there_already_are_recognised(store):
    first = [vote("p", 1), vote("q", 0)]
    assert store.raters.add_all("import", first, dry_run=True) == AddSummary(2, 2, 0, ())
    assert store.raters.all() == []
    store.raters.add_all("import", first, [Check("p", 0, "holes", True)])
    again = [vote("p", 1), vote("q", 1), vote("p", 0, criterion="quality")]
    assert store.raters.add_all("import", again, [Check("p", 0, "holes", True)]) == AddSummary(0, 1, 1, (1,))
    assert (sorted(store.raters.comparisons()["outcome"]), len(store.raters.checks())) == ([0, 0, 1], 1)


def test_a_fault_halfway_leaves_nothing(store):
    with pytest.raises(Exception, match="NOT NULL"):
        store.raters.add_all("import", [vote("p", 1), replace(vote("q", 1), task=None)])
    assert store.raters.all() == [] and store.raters.answers().empty


def test_exclusion_needs_a_reason_deletes_nothing_and_can_be_undone(study, store):
    store.raters.add_all("import", [vote("p@example.org", 1), vote("q", 0)])
    name = next(rater.name for rater in store.raters.all() if rater.outside_id == "q")
    for wrong in ((name, " "), ("nobody", "bot")):
        with pytest.raises(BlockjudgeError):
            store.raters.exclude(*wrong)
    store.raters.exclude(name, "bot")
    assert load_results(study).people.votes["outcome"].tolist() == [1]
    store.raters.readmit(name)
    votes = load_results(study).people.votes
    assert len(votes) == 2 and "example" not in votes.to_csv() + rater_quality(store).to_csv()


def test_simulated_raters_are_named_so_and_never_mix_with_real_ones(study, store):
    store.raters.add_all("simulated", [vote("p", 0)])
    assert load_results(study).people.name == "simulated raters"
    store.raters.add_all("import", [vote("p", 1)])
    people = load_results(study).people
    assert (people.name, people.votes["outcome"].tolist()) == ("people", [1])
    assert rater_quality(store)["source"].tolist() == ["import"]


def test_a_raters_agreement_is_with_the_counted_others_whichever_side_they_saw(store):
    assert rater_quality(store).empty
    votes = [vote("p", 1, seconds=3), vote("q", 0, order=(2, 1)), vote("r", 0), vote("s", 0)]
    store.raters.add_all("import", votes)
    names = {rater.outside_id: rater.name for rater in store.raters.all()}
    store.raters.exclude(names["s"], "bot")
    quality = rater_quality(store).set_index("rater").loc[[names[one] for one in "pqrs"]]
    assert quality["agreement"].tolist() == pytest.approx([1 / 2, 1 / 2, 0, 1 / 3])
    assert quality["seconds"].dropna().tolist() == [3]


def test_people_can_be_ranked_before_any_evaluation(study, store, run):
    store.raters.add_all("import", [vote("p", 1)])
    assert run("rank", study, "--people").exit_code == 0
    assert "not been evaluated" in run("agree", study).stderr
