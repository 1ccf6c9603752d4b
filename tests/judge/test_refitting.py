"""`train judge`. The raters here are rules: they test the fitting, and say nothing about people."""

import json
from itertools import combinations

import numpy as np
import pandas as pd
import pytest

import blockjudge
from blockjudge import BlockjudgeError
from blockjudge.judge.local.corrections import Ratings, fit_correction
from blockjudge.records import Answer, Comparison, Score
from blockjudge.results import load_results
from blockjudge.store import open_store
from blockjudge.store.raters import Response
from tests.sketch import DOOR, house, shell, sketch
from tests.studies import make_study

TASKS = "house", "cottage", "cabin", "home"
AGENTS = {"fancy": lambda wood: house(wood), "plain": lambda wood: (*shell(wood), *DOOR)}
WOODS = "oak_planks", "birch_planks", "spruce_planks", "jungle_planks"


def rated_study(root, winners):
    """Six raters prefer each task's winner, and score its quality 8 and the other's 3."""
    builds = {
        agent: {task: sketch(*make(wood)) for task, wood in zip(TASKS, WOODS, strict=True)}
        for agent, make in AGENTS.items()
    }
    results, responses = load_results(make_study(root, builds)), []
    for task, winner in winners.items():
        best, other = sorted(
            (one for one in results.entries if one.task.id == task), key=lambda one: one.agent != winner
        )
        answers = {
            (best, other): Answer(comparisons=(Comparison("overall", 1.0),)),
            (best,): Answer((Score("quality", 8.0),)),
            (other,): Answer((Score("quality", 3.0),)),
        }
        responses += [
            Response(f"rater-{rater}", best.task.key, tuple(one.exhibit.digest for one in shown), answer)
            for rater in range(6)
            for shown, answer in answers.items()
        ]
    with open_store(results.study.store) as store:
        store.raters.add_all("simulated", responses, [])
    return root


def test_the_judge_learns_a_taste_that_holds_across_tasks_and_agree_gives_the_cross_validated_figure(tmp_path, run):
    study, file = rated_study(tmp_path / "study", dict.fromkeys(TASKS, "plain")), tmp_path / "mine.safetensors"
    report = json.loads(run("train", "judge", study, "--out", file, "--json").stdout)
    overall, quality = report["criteria"]["overall"], report["criteria"]["quality"]
    assert (report["tasks"], report["raters"], overall["votes"], quality["scores"]) == (4, "simulated raters", 24, 48)
    assert overall["agreement_before"] == 0 < 0.7 < overall["agreement_after"]
    assert quality["error_after"] < quality["error_before"] / 2
    assert (
        blockjudge.compare(sketch(*shell(), *DOOR), sketch(*house()), "A wooden house", f"local:{file}")["overall"] == 1
    )

    (study / "study.toml").write_text('judge = "local:../mine.safetensors"\nsize = 48\nviews = 1\n')
    blockjudge.approve(study)
    assert blockjudge.evaluate(study).agents[0].agent == "plain"
    agreement = blockjudge.agree(study)
    assert agreement.headline()["agreement"].value == overall["agreement_after"]
    assert any("cross-validated" in note for note in agreement.notes)


def test_a_tasks_own_votes_never_move_its_scores(tmp_path):
    scores = []
    for winner in AGENTS:
        study, file = (
            rated_study(tmp_path / winner, dict.fromkeys(TASKS, "plain") | {"home": winner}),
            tmp_path / f"{winner}.bin",
        )
        blockjudge.train_judge(study, file)
        scores.append(
            blockjudge.score(sketch(*house()), ["build a  HOME", "Build a cabin"], f"local:{file}")["quality"]
        )
    assert scores[0][0] == scores[1][0]
    assert scores[0][1] != scores[1][1]


@pytest.mark.parametrize(("winners", "message"), [({}, "No person has rated"), ({"home": "plain"}, "at least two")])
def test_too_few_ratings_are_refused(tmp_path, winners, message):
    with pytest.raises(BlockjudgeError, match=message):
        blockjudge.train_judge(rated_study(tmp_path, winners), tmp_path / "judge")
    assert not (tmp_path / "judge").exists()


@pytest.mark.parametrize(("content", "message"), [(None, "There is no file"), (b"cut", "does not hold the weights")])
def test_a_file_that_holds_no_judge_is_named_with_the_command_that_makes_one(tmp_path, content, message):
    if content:
        (tmp_path / "judge").write_bytes(content)
    with pytest.raises(BlockjudgeError, match=f"{message}.*train judge"):
        blockjudge.score(sketch(*house()), "A house", f"local:{tmp_path / 'judge'}")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("size", [0, 1.5])
def test_a_known_correction_is_recovered_from_noisy_votes_and_none_is_made_up(seed, size):
    rng = np.random.default_rng(seed)
    base, slopes, truth = rng.uniform(2, 8, 200), rng.normal(size=(200, 8)) / 3, size * rng.normal(size=8)
    pairs = [(task, a, b) for task in range(40) for a, b in combinations(range(5 * task, 5 * task + 5), 2)]
    votes, felt = pd.DataFrame(pairs, columns=["task", "a", "b"]).assign(count=1), base + slopes @ truth
    votes["outcome"] = (felt[votes["a"]] - felt[votes["b"]] > rng.logistic(size=len(votes))).astype(float)
    scores = pd.DataFrame(np.zeros((0, 4), int), columns=["task", "build", "score", "count"])
    found = fit_correction(Ratings(base, slopes, votes, scores), list(range(40)))
    assert np.std(slopes @ (found - truth)) < 0.5
