import pandas as pd
import pytest

from blockjudge import BlockjudgeError, Build, agree, evaluate, rank
from tests.studies import Counting, make_study, row, standing
from tests.surveys.kit import finish, rows_study, surveying

BUILDS = {"<b>ash": {"hut": 3, "mill": 4, "pier": 1}, "birch": {"hut": 2, "pier": 5}}


class Decided:
    def score(self, task, exhibit):
        return {"quality": 10, "overall": 1}


def test_an_evaluation_has_each_tasks_scores_and_votes(tmp_path):
    evaluation = evaluate(make_study(tmp_path, BUILDS), Counting())
    scores = evaluation.scores.query("criterion == 'quality' and agent == 'birch'")
    assert scores[["task", "instruction", "score", "forfeit"]].to_numpy().tolist() == [
        ["hut", "Build a hut", 2, False],
        ["mill", "Build a mill", 0, True],
        ["pier", "Build a pier", 5, False],
    ]
    assert evaluation.votes.query("criterion == 'overall'")["outcome"].tolist() == [1, 1, 0]
    assert "scores" not in evaluation.to_json()


def test_rank_takes_a_table_its_file_or_the_study(tmp_path):
    evaluation = evaluate(make_study(tmp_path, BUILDS), Counting())
    evaluation.votes.to_csv(tmp_path / "votes.csv", index=False)
    expected = evaluation.leaderboard[["agent", "rating", "low", "high", "rank"]]
    for board in rank(evaluation.votes, balance=True), rank(tmp_path / "votes.csv", balance=True), rank(str(tmp_path)):
        pd.testing.assert_frame_equal(board[list(expected)], expected, check_dtype=False)
    with pytest.raises(BlockjudgeError, match="There is no file"):
        rank(tmp_path / "none.csv")


def test_agree_takes_files_or_a_study(tmp_path):
    study = rows_study(tmp_path, "comparisons = 6\nscores = 0\n", tasks=("barn", "hut", "mill"))
    evaluate(study, Counting()).votes.to_csv(tmp_path / "votes.csv", index=False)
    with surveying(study) as survey:
        finish(survey)
    assert agree(study).pairs == agree(study, "Counting").pairs == 6
    assert agree(study).headline()["agreement"].value == 1
    assert rank(study, people=True)["agent"].tolist() == rank(study)["agent"].tolist()
    assert agree(tmp_path / "votes.csv", str(tmp_path / "votes.csv")).pairs == 9
    with pytest.raises(BlockjudgeError, match="judge's table"):
        agree(tmp_path / "votes.csv")


def test_a_panels_overall_score_counts_the_member_that_gives_none(tmp_path):
    evaluation = evaluate(make_study(tmp_path, {"ash": {"hut": 3}}), [Counting(), Decided()])
    assert standing(evaluation, "ash").scores["overall"] == 2


def test_builds_and_evaluations_show_in_jupyter_and_their_text_stays_text(tmp_path):
    page = evaluate(make_study(tmp_path, BUILDS), Counting())._repr_html_()
    assert "&lt;b&gt;ash" in page
    assert "<b>ash" not in page
    page = Build(row(2).grid, row(2).palette, error="<script>")._repr_html_()
    assert page.count("data:image/jpeg;base64,") == 2
    assert "2 blocks, 2 × 1 × 1. &lt;script&gt;" in page
    assert "0 blocks" in row(0)._repr_html_()
