from blockjudge.results import load_results
from tests.surveys.kit import finish, rows_study, surveying

SETTINGS = 'comparisons = 3\nscores = 1\ncriteria = ["charm"]\n[criteria]\ncharm = "{}"\n'


def counts(study):
    people = load_results(study).raters
    return people.opinions["criterion"].value_counts().to_dict(), people.scores["criterion"].value_counts().to_dict()


def test_answers_to_a_reworded_criterion_are_kept_apart_even_from_a_server_that_still_runs(tmp_path, store_url, run):
    study = rows_study(tmp_path, SETTINGS.format("Is it pretty?"))
    with surveying(study) as first:
        finish(first)
        with surveying(rows_study(tmp_path, SETTINGS.format("Is it frightening?"))) as second:
            finish(second)
        first.refresh()
        finish(first)
    assert counts(study) == ({"overall": 9, "charm (wording 1)": 6, "charm": 3}, {"charm (wording 1)": 2, "charm": 1})
    rows_study(tmp_path, SETTINGS.format("Is it pretty?"))
    if store_url:
        assert run("move-store", study, store_url).exit_code == 0
    with surveying(study):
        assert counts(study) == (
            {"overall": 9, "charm": 6, "charm (wording 2)": 3},
            {"charm": 2, "charm (wording 2)": 1},
        )
