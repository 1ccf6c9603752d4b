import json

import pandas as pd
import pytest
from pytest import approx

from blockjudge import BlockjudgeError, evaluate, rating
from blockjudge.records import Answer, Comparison, Score
from blockjudge.results import as_table, load_entries, load_results
from blockjudge.store import Response, open_store
from blockjudge.study import open_study
from tests.studies import Counting, make_study

VOTES = """Results of the pilot
Model A;Model B;Winner;Question no;Worker
007;NA;Model A;1;p
NA;1e3;left;1;q
007;1e3;007;2;p
NA;007;tie;2;q
1e3;NA;A;3;p
007;1e3;a;3;q
"""
COLUMN = ("--column", "task=Question no")


@pytest.fixture
def table(tmp_path):
    (tmp_path / "votes.csv").write_text(VOTES, "utf-16")
    return tmp_path / "votes.csv"


@pytest.fixture
def printed(run):
    def as_json(*words):
        result = run(*words, "--json")
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)

    return as_json


def test_rank_keeps_names_as_typed_and_prints_the_documented_keys(printed, table):
    agents = printed("rank", table, *COLUMN)["agents"]
    assert [agent["agent"] for agent in agents] == ["007", "NA", "1e3"]
    assert list(agents[0]) == ["agent", "rating", "low", "high", "rank"]


def test_rank_shows_sequential_elo_and_one_agents_tests_beside_the_ratings(run, printed, table):
    words = ("rank", table, *COLUMN, "--elo", 32, "--versus", "007", "--position")
    found = printed(*words)
    assert sum(agent["elo"] for agent in found["agents"]) == approx(3000)
    assert [pair["better"] for pair in found["differences"]] == ["007", "007"]
    assert all(text in run(*words).stdout for text in ("sequential Elo", "more tasks", "Being shown first"))


def test_rank_takes_anchors_and_one_raters_votes(printed, table):
    anchors = table.with_name("published.csv")
    anchors.write_text("model,elo\nNA,1500\n")
    found = printed("rank", table, "--anchors", anchors, "--judge", "p")["agents"]
    assert (found[-1]["agent"], found[-1]["rating"]) == ("NA", approx(1500))


@pytest.mark.parametrize(
    ("change", "message"),
    [(("tie", "dunno"), "votes.csv, row 6: the winner 'dunno'"), (("Winner", "Best"), "--column winner=HEADER")],
)
def test_a_faulty_table_exits_with_2_and_the_remedy(run, table, change, message):
    table.write_text(VOTES.replace(*change))
    result = run("rank", table)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_agree_needs_no_options_for_llmfao(run, printed, shared):
    words = ("agree", "--human", shared / "votes/llmfao_human.csv", "--judge", shared / "votes/llmfao_gpt4.csv")
    expected = {"pairs": 8931, "agreement": 0.415, "agreement_without_ties": 0.662, "kappa": 0.156}
    expected |= {"human_alpha": 0.291, "kendall": 0.537, "spearman": 0.731}
    found = printed(*words)
    assert {key: found[key] for key in expected} == approx(expected, abs=1e-3)
    assert "people with each other" in run(*words).stdout


def test_a_judges_table_assists_a_table_of_peoples_votes(printed, table):
    judge = table.with_name("judge.csv")
    pd.read_csv(table, sep=";", header=1, encoding="utf-16", dtype=str, keep_default_na=False).iloc[:, :4].to_csv(judge)
    assert "PPI++" in printed("rank", table, "--assisted-by", judge, *COLUMN, "--column", "rater=Worker")["notes"][0]


@pytest.fixture
def study(tmp_path, printed):
    """Two agents' walls on three tasks, of which `low` forfeits the last, and what `evaluate` made of them."""
    (tmp_path / "tasks.csv").write_text("id,instruction\nhut,A hut\nwall,A wall\nfort,A fort\n")
    (tmp_path / "study.toml").write_text("size = 64\nviews = 1\n")
    for agent, heights in {"high": {"hut": 5, "wall": 6, "fort": 7}, "low": {"hut": 1, "wall": 2}}.items():
        (tmp_path / "builds" / agent).mkdir(parents=True)
        for task, height in heights.items():
            box = {"x1": 0, "y1": 0, "z1": 0, "x2": 6, "y2": height, "z2": 0, "type": "bricks"}
            (tmp_path / "builds" / agent / f"{task}.json").write_text(json.dumps({"boxes": [box]}))
    return tmp_path, printed("evaluate", tmp_path, "--judge", "structure")


def rate_as_people(folder):
    """Two raters, on opposite sides, both prefer `low`."""
    opened = open_study(folder)
    entries = as_table(load_entries(opened, draw=False)).query("built and task != 'fort'")
    with open_store(opened.store) as store:
        for name, ascending in (("p", True), ("q", False)):
            for key, pair in entries.sort_values("agent", ascending=ascending).groupby("key"):
                vote = Comparison("overall", float(pair["agent"].iloc[0] == "low"))
                store.raters.add_all("import", [Response(name, key, tuple(pair["build"]), Answer(comparisons=(vote,)))])
                for one in pair.itertuples():
                    score = Score("quality", 8.0 if one.agent == "low" else 2.0)
                    store.raters.add_all("import", [Response(name, key, (one.build,), Answer(scores=(score,)))])


def test_rank_gives_a_studys_own_leaderboard(run, printed, study):
    folder, evaluated = study
    ranked = printed("rank", folder)["agents"]
    assert ranked == [{key: agent[key] for key in ranked[0]} for agent in evaluated["agents"]]
    assert printed("rank", folder, "--judge", "structure", "--criterion", "Complexity")["agents"][0]["agent"] == "high"
    for words in (("agree", folder), ("rank", folder, "--people")):
        assert "No person has rated" in run(*words).stderr


def test_forfeits_count_on_peoples_leaderboard_and_not_in_agreement(run, printed, study):
    folder, _ = study
    rate_as_people(folder)
    for flag in ("--people", "--calibrated"):
        low, high = printed("rank", folder, flag)["agents"]
        assert (low["agent"], 10 ** ((low["rating"] - high["rating"]) / 400)) == ("low", approx(2.25 / 1.25))
    found = printed("agree", folder)
    assert (found["pairs"], found["votes"]["overall"]["human_agreement"]["value"]) == (4, 1)
    assert found["scores"]["quality"]["builds"] == 4
    assert "Order implied by scores" in run("agree", folder).stdout


def test_a_studys_forfeits_are_played_in_their_turn_and_not_last(printed, tmp_path):
    tasks = [f"t{number:02}" for number in range(20)]
    builds = {"even": dict.fromkeys(tasks, 4), "fitful": dict(zip(tasks, [8, 0] * 10, strict=True))}
    evaluate(make_study(tmp_path, builds), Counting())
    assert [agent["elo"] for agent in printed("rank", tmp_path, "--elo", 32)["agents"]] == approx([1000] * 2, abs=10)


def test_a_studys_typed_tables_give_the_same_figures_as_its_frames(study):
    folder, _ = study
    rate_as_people(folder)
    results, scale = load_results(folder), (0, 10)
    people, judge = results.raters, results.judge
    votes = [rating.Votes.from_table(side.votes) for side in (people, judge)]
    scores = [rating.Scores.from_table(side.scores, scale) for side in (people, judge)]
    assert rating.rank(votes[0], assisted_by=votes[1]).equals(rating.rank(people.votes, assisted_by=judge.votes))
    assert rating.summarise_scores(scores[1]).equals(rating.summarise_scores(judge.scores))
    typed = rating.agree(*votes, human_scores=scores[0], judge_scores=scores[1])
    frames = {"human_scores": people.scores, "judge_scores": judge.scores, "human_scale": scale, "judge_scale": scale}
    assert typed == rating.agree(people.votes, judge.votes, **frames)
    assert not rating.Votes.from_table(people.votes[:0]) and not rating.Scores.from_table(people.scores[:0])
    with pytest.raises(BlockjudgeError, match="Give their scale to"):
        rating.agree(*scores, human_scale=scale)
