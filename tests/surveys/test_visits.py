from concurrent.futures import ThreadPoolExecutor

import pytest

from blockjudge import BlockjudgeError
from blockjudge.capture.views import viewpoints
from blockjudge.judge.rubric import Rubric
from blockjudge.study import Settings, built_in_tasks, open_study
from blockjudge.surveys.visits import VisitHandler
from blockjudge.surveys.wording import Wording
from tests.surveys.kit import arrive, finish, rows_study, surveying


def small(root, settings):
    return surveying(rows_study(root, settings, agents="ab", tasks=["hut"]))


def test_nothing_is_recorded_or_shown_before_consent(tmp_path):
    with small(tmp_path, "") as survey:
        stale = {"link": "0" * 32, "version": "earlier", "language": "en"}
        for said in (None, stale, {"link": "1"}, "junk", {"ticket": "", "values": {}, "seconds": 1}):
            screen, link = VisitHandler(survey).visit({}, said)
            assert (screen["kind"], link) == ("consent", None)
        assert survey.store.raters.all() == []


def test_changed_consent_is_asked_for_again_and_progress_is_kept(tmp_path):
    with small(tmp_path, 'consent = "First."') as survey:
        before, link = arrive(survey)
    with small(tmp_path, 'consent = "Second."') as survey:
        screen, _ = VisitHandler(survey).visit({"r": link})
        assert (screen["kind"], screen["text"]["en"]) == ("consent", "Second.")
        assert arrive(survey, r=link) == (before, link)
        assert [rater.consent for rater in survey.store.raters.all()] == [screen["version"]]


def test_a_platforms_id_lets_one_visitor_in_and_gives_a_stranger_nothing(tmp_path):
    with small(tmp_path, 'id_parameter = "PROLIFIC_PID"\ncompletion_code = "PAYME"') as survey:
        _, link = arrive(survey, PROLIFIC_PID="5f3a")
        finish(survey, survey.store.assignments.rater(link))
        screen, stolen = arrive(survey, PROLIFIC_PID="5f3a")
        assert (screen["about"], stolen) == ("taken", None) and "PAYME" not in str(screen)
        for query in ({}, {"PROLIFIC_PID": "{{%PROLIFIC_PID%}}"}, {"PROLIFIC_PID": "x" * 200}):
            assert arrive(survey, **query)[0]["about"] == "no_id"
        (rater,) = survey.store.raters.all()
        for guess in ("5f3a", rater.name, "0" * 32):
            assert arrive(survey, r=guess)[0]["about"] == "unknown"
    assert link.encode() not in b"".join(path.read_bytes() for path in (tmp_path / ".blockjudge").glob("store.sqlite*"))


def test_an_excluded_rater_still_gets_the_completion_code(tmp_path):
    with small(tmp_path, 'completion_code = "PAYME"') as survey:
        screen, link = arrive(survey)
        assert "PAYME" not in str(screen)
        rater = survey.store.assignments.rater(link)
        survey.store.raters.exclude(rater.name, "too quick")
        finish(survey, rater)
        assert VisitHandler(survey).visit({"r": link})[0]["code"] == "PAYME"


def test_the_access_code_keeps_strangers_out(tmp_path):
    with small(tmp_path, "access_code = 12345678") as survey:
        assert [arrive(survey, code=code)[0]["kind"] for code in ("", "密码", " 12345678")] == [
            "code",
            "code",
            "question",
        ]
        assert len(survey.store.raters.all()) == 1


def test_the_cap_holds_in_a_rush_and_an_exclusion_frees_a_place(tmp_path):
    with small(tmp_path, "max_raters = 3") as survey, ThreadPoolExecutor(8) as pool:
        screens = [screen.get("about") for screen, _ in pool.map(lambda _: arrive(survey), range(8))]
        assert (screens.count("full"), len(survey.store.raters.all())) == (5, 3)
        survey.store.raters.exclude(survey.store.raters.all()[0].name, "left")
        assert arrive(survey)[0]["kind"] == "question"


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("comparisions = 3", "Did you mean comparisons"),
        ("access_code = 'short'", r"under \[survey\]: access_code"),
        ("completion_url = 'javascript:alert(1)'", "completion_url cannot be"),
        ("informative = 1", "informative cannot be"),
        ("criteria = ['qualty']", "Did you mean quality"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, setting, message):
    with pytest.raises(BlockjudgeError, match=message), small(tmp_path, setting):
        pass


def test_raters_get_the_judges_wording_and_all_of_it_has_a_translation():
    wording, rubric = Wording(Settings()), Rubric()
    words, prompt = wording.for_page()["words"], rubric.prompt(comparing=True)
    assert words["how_judge"]["en"] in prompt and words["overall_question"]["en"][1:] in prompt
    texts = [text for one in rubric.criteria for text in (one.question, *dict(one.anchors).values())]
    texts += [view.label for view in viewpoints("8,cutaway,plan,interior")]
    texts += [task.instruction for task in built_in_tasks()]
    assert [text for text in texts if wording.both(text)["zh"] == text] == []
    assert all(both.keys() == {"en", "zh"} for both in words.values())


def test_a_reworded_criterion_is_never_shown_in_its_old_translation(tmp_path):
    study = rows_study(
        tmp_path, "[survey.chinese]\nhut = '建一座小屋'\n[criteria]\nquality = 'Is it neat?'", "a", ["hut"]
    )
    opened = open_study(study)
    wording = Wording(opened.settings)
    assert wording.for_page()["criteria"][2]["question"] == {"en": "Is it neat?", "zh": "Is it neat?"}
    assert wording.instruction(opened.tasks[0]) == {"en": "Build a hut", "zh": "建一座小屋"}
