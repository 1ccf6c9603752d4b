import shutil
from functools import partial

import numpy as np
import pytest
from PIL import Image

from blockjudge import BlockjudgeError, export, import_ratings, write_build
from blockjudge.exchange.key import read_key
from tests.exchange import kit
from tests.exchange.kit import BLOCKS, PRIVATE, lines, questions_of, scores_of, small_study, votes_of
from tests.studies import make_study, row

TOOLS = {
    "qualtrics": kit.qualtrics,
    "qualtrics-numbers": partial(kit.qualtrics, numbers=True),
    "qualtrics-old": partial(kit.qualtrics, old=True),
    "google-forms": kit.google_forms,
    "wenjuanxing": kit.wenjuanxing,
    "wenjuanxing-numbers": partial(kit.wenjuanxing, numbers=True),
}
SETTINGS = "[survey]\ncomparisons = 6\nscores = 6\n"


class Form:
    """The questionnaire of a study, and made-up respondents who like the build with more blocks."""

    def __init__(self, study):
        self.study, (self.made,) = study, export(study).questionnaires
        self.questions = questions_of(self.made)
        self.key = list(read_key(self.made.key).values())

    def person(self, skipping=None, agreeing=True):
        chosen = [int(not agreeing)]
        for line in self.key[1:]:
            size = BLOCKS[line.agent_a][line.task]
            chosen.append(int(size < BLOCKS[line.agent_b][line.task]) if line.agent_b else size + 1)
        return [None if place == skipping else option for place, option in enumerate(chosen)]


@pytest.fixture
def form(tmp_path):
    return Form(small_study(tmp_path, SETTINGS))


@pytest.mark.parametrize("tool", TOOLS)
def test_a_questionnaire_comes_back_from_each_form_tool_once(form, tool, tmp_path):
    people = [form.person(), form.person(), form.person(skipping=3), form.person(agreeing=False)]
    path = TOOLS[tool](tmp_path / "first", form.questions, people)
    assert import_ratings(form.study, path).raters == 3
    votes, scores = votes_of(form.study), scores_of(form.study)
    assert (len(votes), len(scores)) == (3 * 30 - 1, 3 * 24)
    assert (votes["outcome"] == (votes["blocks_a"] > votes["blocks_b"])).all()
    assert all(one.score == BLOCKS[one.agent][one.task] + 1 for one in scores.itertuples())
    assert import_ratings(form.study, path).added == 0
    longer = TOOLS[tool](tmp_path / "later", form.questions, [*people, form.person()])
    later = import_ratings(form.study, longer, same_people="wenjuanxing" in tool)
    assert (later.new_raters, later.added) == (1, 54)
    kept = b"".join(path.read_bytes() for path in form.study.rglob("*") if path.is_file())
    assert not any(private.encode() in kept for private in PRIVATE)


def test_the_same_responses_saved_another_way_add_nothing(form, tmp_path):
    people = [form.person(skipping=place) for place in (1, 2, 2)]
    import_ratings(form.study, kit.google_forms(tmp_path / "a", form.questions, people))
    for path in (
        kit.google_forms(tmp_path / "b.xlsx", form.questions, people, time="1/2/2026 15:04"),
        kit.google_forms(tmp_path / "c", form.questions, people, encoding="utf-16", delimiter=";"),
    ):
        assert import_ratings(form.study, path).added == 0


def test_somebody_with_another_address_is_a_new_rater_however_alike_they_answer(form, tmp_path):
    for number in range(3):
        path = kit.google_forms(tmp_path / "a", form.questions, [form.person()], first=number)
        imported = import_ratings(form.study, path)
        assert (imported.new_raters, imported.added, imported.known) == (1, 54, 0)


@pytest.mark.parametrize("tool", ["wenjuanxing", "google-forms"])
def test_the_user_is_asked_whether_responses_without_ids_are_the_same_peoples(form, tmp_path, tool):
    import_ratings(form.study, kit.wenjuanxing(tmp_path / "a", form.questions, [form.person()], numbers=True))
    alike = TOOLS[tool](tmp_path / "b", form.questions, [form.person()])
    with pytest.raises(BlockjudgeError, match=r"--group NAME.*--same-people"):
        import_ratings(form.study, alike)
    assert import_ratings(form.study, alike, same_people=True).added == 0
    assert [import_ratings(form.study, alike, group="b").added for _ in range(2)] == [54, 0]


def test_a_chinese_questionnaire_comes_back_in_its_own_words(tmp_path):
    form = Form(small_study(tmp_path, SETTINGS + 'language = "zh"\ncriteria = ["quality"]\n'))
    person = [0, *[3] * 12, *[10] * 6]
    assert "美观" in form.questions[1][0] and form.questions[1][1][3] != "Both bad"
    import_ratings(form.study, kit.wenjuanxing(tmp_path / "a", form.questions, [person]))
    assert votes_of(form.study)["both_bad"].sum() == 12 and scores_of(form.study)["score"].tolist() == [10] * 6


def test_a_questionnaire_has_the_surveys_materials_and_without_criteria_asks_for_no_scores(tmp_path):
    study = small_study(tmp_path, SETTINGS + 'language = "zh"\ncriteria = []\n')
    lines(study / "tasks.csv", "id,instruction,materials", "barn,A barn,dark_oak_log", "hut,A hut,")
    (made,) = export(study).questionnaires
    assert (made.comparisons, made.scores) == (6, 0)
    assert "深色橡木原木" in (made.folder / "index.html").read_text("utf-8")


def test_a_response_that_was_edited_is_no_second_person(form, tmp_path):
    person = form.person()
    import_ratings(form.study, kit.google_forms(tmp_path / "a", form.questions, [person]))
    person[1] = 2
    with pytest.raises(BlockjudgeError, match="row 2: an earlier import has another answer"):
        import_ratings(form.study, kit.google_forms(tmp_path / "b", form.questions, [person]))


def test_option_numbers_are_never_taken_for_scores(form, tmp_path):
    path = kit.wenjuanxing(tmp_path / "a", form.questions, [[min(one, 4) for one in form.person()]], numbers=True)
    with pytest.raises(BlockjudgeError, match="--scale 1 11"):
        import_ratings(form.study, path)
    import_ratings(form.study, path, scale=(1, 11))
    assert scores_of(form.study)["score"].max() == 4


def test_a_vote_stays_with_the_build_that_the_questionnaire_showed(form, tmp_path):
    write_build(row(3), form.study / "builds/big/barn.json")
    assert export(form.study).questionnaires[0].name != form.made.name
    imported = import_ratings(form.study, kit.google_forms(tmp_path / "a", form.questions, [form.person()]))
    assert "changed since: 14" in imported.notes[-1] and len(votes_of(form.study)) == 20
    write_build(row(BLOCKS["big"]["barn"]), form.study / "builds/big/barn.json")
    assert len(votes_of(form.study)) == 30


def test_answers_without_their_key_or_with_an_unknown_choice_are_refused(form, tmp_path):
    path = kit.google_forms(tmp_path / "a", form.questions, [form.person()])
    odd = lines(tmp_path / "odd.csv", path.read_text().replace(",A,", ",Perhaps,", 1))
    with pytest.raises(BlockjudgeError, match="row 2: the answer 'Perhaps' is not known"):
        import_ratings(form.study, odd)
    lines(odd, path.read_text().replace("I agree", "Sure"))
    with pytest.raises(BlockjudgeError, match="row 2: the answer 'Sure' neither gives consent"):
        import_ratings(form.study, odd)
    shutil.rmtree(form.made.key.parent)
    with pytest.raises(BlockjudgeError, match=f"questionnaire {form.made.name}, whose key"):
        import_ratings(form.study, path)


def test_a_questionnaire_is_blind_even_sided_in_the_judges_words_and_apart_from_its_key(tmp_path):
    agents = {f"secret{n}": {f"t{task}": 1 + n + 3 * task for task in range(4)} for n in range(3)}
    study = make_study(tmp_path, agents, "[survey]\ncomparisons = 6\n")
    parts = export(study, questionnaires=2).questionnaires
    sent = b"".join(f"{path}".encode() + path.read_bytes() for path in study.glob("questionnaires/**/*.*"))
    assert b"secret" not in sent and b"How ambitious is the build" in sent
    assert all(part.key.is_relative_to(study / ".blockjudge") for part in parts)
    pairs = [one for part in parts for one in read_key(part.key).values() if one.criterion == "overall"]
    assert len({(one.task, frozenset((one.agent_a, one.agent_b))) for one in pairs}) == len(pairs) == 12
    assert all(3 <= sum(one.agent_a == agent for one in pairs) <= 5 for agent in agents)
    assert export(study, questionnaires=2).questionnaires == parts


def test_the_build_that_the_key_calls_a_is_on_the_left_of_the_picture(tmp_path):
    study = make_study(tmp_path, {"red": {}, "blue": {}}, tasks=["barn", "hut"])
    for colour in ("red", "blue"):
        for task in ("barn", "hut"):
            Image.new("RGB", (40, 30), colour).save(study / "builds" / colour / f"{task}.png")
    (made,) = export(study).questionnaires
    pairs = [line for line in read_key(made.key).values() if line.criterion == "overall"]
    assert {line.agent_a for line in pairs} == {"red", "blue"}
    for line in pairs:
        with Image.open(made.folder / "pictures" / f"{line.question[:-1]}.jpg") as picture:
            assert np.argmax(picture.getpixel((300, 400))) == {"red": 0, "blue": 2}[line.agent_a]


def test_a_form_of_ones_own_is_read_through_a_key_that_is_drafted_for_it(tmp_path, run):
    study, key = small_study(tmp_path), tmp_path / "key.csv"
    answers = lines(
        tmp_path / "own.csv", "Timestamp,Your name,1、Nicer barn? ,11、Rate it", "x,Kim,2,4", "y,Lee,right,"
    )
    assert "--draft-key" in run("import", study, answers).stderr
    run("import", study, answers, "--draft-key", key)
    assert [line.question for line in read_key(key).values()] == ["Your name", "1、Nicer barn?", "11、Rate it"]
    assert run("import", study, answers, "--draft-key", key).exit_code == 2
    header = "question,task,criterion,agent_a,agent_b,answer_a,answer_b"
    lines(key, header, "Your name", "1,barn,,big,mid", "Rate it,hut,quality,wee")
    assert "row 2: the answer '2' is not known" in run("import", study, answers, "--key", key, "--scale", 1, 5).stderr
    lines(key, header, "1,barn,,big,mid,1,2", "Rate it,hut,quality,wee")
    assert run("import", study, answers, "--key", key, "--scale", 1, 5).exit_code == 0
    assert votes_of(study)["outcome"].tolist() == [0, 0] and scores_of(study)["score"].tolist() == [7.5]
    lines(key, header, "Nicer barm?,barn,,big,mid", "Rate it,hut,quality,whee")
    refusal = run("import", study, answers, "--key", key).stderr
    assert "key.csv, row 2: no column is headed" in refusal and "row 3: the study has no agent 'whee'" in refusal


def test_negative_answers_that_the_key_or_the_scale_has_are_not_taken_for_skipped_questions(tmp_path):
    study = small_study(tmp_path)
    answers = lines(tmp_path / "own.csv", "rater,Which,Rate", "p,2,3", "q,-2,-3", "r,-1,-2", "s,-99,-99")
    header = "question,task,criterion,agent_a,agent_b,answer_a,answer_b"
    key = lines(tmp_path / "key.csv", header, "Which,barn,,big,mid,1|2,-1|-2", "Rate,hut,quality,wee")
    imported = import_ratings(study, answers, key=key, scale=(-3, 3))
    assert sorted(votes_of(study)["outcome"]) == [0, 0, 1]
    assert sorted(scores_of(study)["score"]) == pytest.approx([0, 10 / 6, 10])
    assert any("the scale has them: -2, -3." in note for note in imported.notes)


def pairs_asked(study):
    keys = [read_key(made.key).values() for made in export(study, questionnaires=3).questionnaires]
    return [line for key in keys for line in key if line.criterion == "overall"]


def test_a_pair_of_builds_is_asked_once_however_many_agents_have_it(tmp_path):
    builds = {"v": {"hut": 2}, "w": {"hut": 5}, "x": {"hut": 2, "hut.2": 2}, "y": {"hut": 7}}
    asked = [frozenset((line.build_a, line.build_b)) for line in pairs_asked(make_study(tmp_path, builds))]
    assert len(asked) == len(set(asked)) == 3


def test_a_questionnaire_sets_samples_against_each_other_as_a_hosted_judge_meets_them(tmp_path):
    study = make_study(tmp_path, {"x": {"hut": 1, "hut.2": 2}, "y": {"hut": 3, "hut.2": 4}})
    assert sorted((line.sample_a, line.sample_b) for line in pairs_asked(study)) == [("1", "1"), ("2", "2")]


def test_a_score_may_be_in_a_spreadsheets_exponent_notation(tmp_path):
    study = small_study(tmp_path)
    key = lines(tmp_path / "key.csv", "question,task,criterion,agent_a", "Q1,hut,quality,big")
    import_ratings(
        study, lines(tmp_path / "form.csv", "Q1,Q2", "7E+00,x", "1.0E+01,x", '"8,5",x'), key=key, scale=(0, 10)
    )
    assert sorted(scores_of(study)["score"]) == [7, 8.5, 10]
