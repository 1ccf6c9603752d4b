"""Measures how often the free judges agree with a strong vision model, on builds that they were not fitted to.

    python -m benchmarks.judge [CACHE]

The labels are in labelled/. A pair is two builds for one instruction, and counts if both rounds of labels put the same
build higher. A judge's tie counts as half. Intervals are 95%, from resampling instructions. CACHE keeps the embeddings.
"""

import sys
import tempfile
from itertools import combinations
from pathlib import Path

import numpy as np
import pandas as pd

import blockjudge
from blockjudge.builds.turning import turn_build
from blockjudge.judge.local import judge
from blockjudge.judge.local.model import OUTPUTS, evidence_of, shipped_weights
from blockjudge.judge.structure import structural_scores
from tests.vanilla import vanilla_pack
from tools import labelled
from tools.scenery import screenshot

RECOGNISABLE, WRONG = 5, 1  # Mean labels of correctness: this or more, and this or less.
TURNED = 60  # The builds that are judged facing all four ways.


def judged(builds, folder):
    """Each judge's scores, with a row for each build."""
    pack = vanilla_pack(folder)

    def with_game_textures(task, build, seed):
        """The judge was fitted to our own textures alone."""
        return evidence_of(task, [screenshot(build, seed + shot, [pack]) for shot in range(2)], None)

    tasks, weights = [labelled.task(name) for name, *_ in builds], shipped_weights()
    blocks, shots = (labelled.evidence(list(builds), see, folder) for see in (labelled.as_blocks, with_game_textures))
    answers = {
        "local": [judge(weights, *each).scores for each in zip(tasks, blocks, strict=True)],
        "local, two screenshots": [judge(weights, *each).scores for each in zip(tasks, shots, strict=True)],
        "structure": [structural_scores(task, one.facts) for task, one in zip(tasks, blocks, strict=True)],
    }
    tables = {
        name: pd.DataFrame([{one.criterion: one.value for one in row} for row in rows], builds, OUTPUTS)
        for name, rows in answers.items()
    }
    return tables | {
        "more blocks wins": pd.DataFrame([[one.facts.blocks] * len(OUTPUTS) for one in blocks], builds, OUTPUTS)
    }


def signs(scores):
    """For each pair of builds of one task, 1 if the first scores higher, -1 if lower and 0 for a tie."""
    groups = scores.groupby("task", sort=False).indices.values()
    a, b = np.array([pair for rows in groups for pair in combinations(rows, 2)]).T
    return pd.Series(np.sign(scores.to_numpy()[a] - scores.to_numpy()[b]), scores.index.get_level_values("task")[a])


def share(hits):
    """The mean of a series that is indexed by task, with its interval and count."""
    tasks = hits.dropna().groupby(level=0).agg(["sum", "size"]).to_numpy()
    if not len(tasks):
        return "-"
    draws = np.random.default_rng(0).choice(tasks, (2000, len(tasks))).sum(axis=1)
    low, high = 100 * np.quantile(draws[:, 0] / draws[:, 1], (0.025, 0.975))
    return f"{hits.mean():.1%} ({low:.0f}-{high:.0f}) of {hits.count()}"


def agreement(rounds, scores):
    first, second = map(signs, rounds)
    return share(((1 + signs(scores) * first) / 2).where((first == second) & (first != 0)))


def wrong_subject_loses(correctness, overall):
    side = signs(
        (correctness >= RECOGNISABLE).astype(float).where((correctness >= RECOGNISABLE) | (correctness <= WRONG))
    )
    return share((signs(overall) == side).astype(float).where(side.abs() == 1))


def show(title, labels, tables):
    rounds = [labels[labels["round"] == number].set_index(labelled.BUILD) for number in (1, 2)]
    builds = rounds[0].index
    rows = {
        judge: {name: agreement([each[name] for each in rounds], table.loc[builds, name]) for name in OUTPUTS}
        | {
            "wrong subject loses": wrong_subject_loses(
                sum(each["correctness"] for each in rounds) / 2, table.loc[builds, "overall"]
            )
        }
        for judge, table in tables.items()
    }
    both = {name: signs(rounds[0][name]) * signs(rounds[1][name]) for name in OUTPUTS}
    rows["the two rounds, where neither ties"] = {
        name: share(((1 + each) / 2).where(each != 0)) for name, each in both.items()
    }
    print(f"\n{title}: {len(builds)} builds\n{pd.DataFrame(rows).T.fillna('').to_string()}", flush=True)


def turns(builds):
    moves = [
        np.ptp(
            blockjudge.score([turn_build(labelled.make(*row), n) for n in range(4)], labelled.task(row[0])).fillna(0),
            axis=0,
        ).max()
        for row in builds
    ]
    print(f"\nQuarter turns of {len(builds)} builds moved a score by at most {max(moves):.2f}.")


def best_of_n(labels):
    """The model-written programs go through `reward` as completions. Every choice of N among them counts alike."""
    programs = labels.query("kind == 'program'").groupby(["task", "source"], as_index=False)["overall"].mean()
    prompts = [labelled.task(name).instruction for name in programs["task"]]
    programs["reward"] = blockjudge.reward(prompts, [labelled.programs()[source][1] for source in programs["source"]])
    print("\nN  label of the build with the best reward  best label")
    for n in range(1, 6):
        picks = [
            np.mean(
                [
                    (max(some, key=lambda one: one.reward).overall, max(one.overall for one in some))
                    for some in combinations(own.itertuples(), n)
                ],
                axis=0,
            )
            for _, own in programs.groupby("task")
        ]
        print(n, *(f"{mean:20.2f}" for mean in np.mean(picks, axis=0)))


def main(folder):
    test, real = labelled.labels("test"), labelled.labels("real")
    tables = judged(pd.concat([test, real]).set_index(labelled.BUILD).index.unique(), folder)
    show("Held-out instructions", test, tables)
    show("Their programs alone", test.query("kind == 'program'"), tables)
    show("Real builds", real, tables)
    show(
        "Real builds: llm-study with the architect added",
        real[real["kind"].isin(["language model", "architect"])],
        tables,
    )
    show("Real builds: by people", real.query("kind == 'person'"), tables)
    turns(tables["local"].sample(TURNED, random_state=0).index)
    best_of_n(test)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1] if sys.argv[1:] else scratch))
