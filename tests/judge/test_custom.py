import json
from dataclasses import dataclass

from blockjudge import audit, evaluate
from tests.studies import Comparing, Counting, make_study, standing

CELL = """
class Fixed:
    mark = {mark}

    def score(self, task, exhibit):
        return self.mark + self._bonus()

    def _bonus(self):
        return {bonus}
"""


def in_a_notebook(mark, bonus):
    names = {}
    exec(compile(CELL.format(mark=mark, bonus=bonus), "<cell>", "exec"), names)
    return names["Fixed"]()


@dataclass(frozen=True, slots=True)
class Slotted:
    mark: int

    def score(self, task, exhibit):
        return self.mark


def scored(study, judge):
    result = evaluate(study, judge)
    return standing(result, "a").scores["overall"], result.judged


def test_a_judge_is_asked_again_when_a_class_attribute_or_a_helper_changes(tmp_path):
    study = make_study(tmp_path, {"a": {"hut": 2}})
    judges = [in_a_notebook(*edit) for edit in [(1, 0), (1, 0), (2, 0), (2, 5)]]
    assert [scored(study, judge) for judge in judges] == [(1, 1), (1, 0), (2, 1), (7, 1)]


def test_a_judge_with_slots_is_asked_again_when_a_setting_changes(tmp_path):
    study = make_study(tmp_path, {"a": {"hut": 2}})
    assert [scored(study, Slotted(mark)) for mark in (3, 3, 4)] == [(3, 1), (3, 0), (4, 1)]


def test_a_judge_that_learns_to_compare_is_another_judge_whatever_its_version(tmp_path):
    study, judges = make_study(tmp_path, {"a": {"hut": 11}, "b": {"hut": 12}}), (Counting(), Comparing())
    for judge in judges:
        judge.name, judge.version = "mine", 1
    _, later = (evaluate(study, judge) for judge in judges)
    assert not any("report is still" in note for note in later.notes)


def test_a_criterion_may_be_left_unscored_with_a_reason(tmp_path):
    class Reticent:
        def score(self, task, exhibit):
            return {"quality": (4, "Plain."), "functionality": (None, "It needs no rooms.")}

    result = evaluate(make_study(tmp_path, {"a": {"hut": 2}}), Reticent())
    assert (result.failed, standing(result, "a").scores) == (0, {"quality": 4, "overall": 4})


def test_an_audit_gives_a_judge_the_studys_own_task(tmp_path):
    seen = set()

    class ByTask:
        def score(self, task, exhibit):
            seen.add(task.id)
            return 9

    audit(make_study(tmp_path, {"a": {"hut": 2}}), ByTask())
    assert seen == {"hut"}


def test_a_criterion_cannot_take_the_place_of_the_rating(tmp_path):
    result = evaluate(make_study(tmp_path, {"a": {"hut": 2}}), Slotted({"Rating": 7}))
    assert result.failed == 1 and "'rating' is named like a column" in result.problems[0]


class Talkative:
    def score(self, task, exhibit):
        print("looking at", task.id)
        return 5


def test_what_a_judge_prints_stays_out_of_the_json(run, tmp_path):
    result = run("evaluate", make_study(tmp_path, {"a": {"hut": 2}}), "--judge", f"{__name__}:Talkative", "--json")
    assert json.loads(result.stdout)["judged"] == 1 and "looking at hut" in result.stderr
