"""The reference agent and its ablations on unseen seeds, and how often the goal table's statistics hold.

    python -m benchmarks.goals agents [STUDY] [--seeds 20]
    python -m benchmarks.goals coverage

The agents learn from empty first. Given a STUDY, the episodes stay there and a stopped run carries on.
"""

import argparse
import os
import tempfile
from pathlib import Path

import numpy as np
from scipy.special import expit

import blockjudge
from blockjudge.goals.agent.memory import AgentMemory
from blockjudge.goals.scoring import layout
from blockjudge.goals.scoring.statistics import Trials, difference_p, mean_over, rate_difference, success_rate
from blockjudge.goals.tasks import TASKS

ROUNDS = 1000
HANDICAP = 0.7  # In log odds: a rival with half the odds of success.
# Tasks, seeds, the log odds of success, the spread of a world's luck, and the share of worlds in which all fails.
CASES = {
    "independent episodes": (7, 5, 0, 0, 0),
    "rare success": (7, 10, -4, 0, 0),
    "rare failure": (10, 20, 4, 0, 0),
    "10 shared worlds": (16, 10, 0, 1.5, 0),
    "30 shared worlds": (16, 30, -2, 1.5, 0),
    "10 shared worlds, 15% hopeless": (10, 10, 3, 0, 0.15),
}


def agents(study: Path, seeds: int) -> None:
    learnt, explored, graph = (study / f"{name}.jsonl" for name in ("learnt", "explored", "graph"))
    AgentMemory(blockjudge.learn_goals(learnt).graph).save(graph)
    blockjudge.learn_goals(explored, lessons=0)
    variants = {
        "full": {"memory": learnt},
        "no graph": {"memory": learnt, "graph": False},
        "no pool": {"memory": graph},
        "no reflection": {"memory": learnt, "reflection": False},
        "exploration only": {"memory": explored},
        "before learning": {"memory": "empty"},
    }
    for name, options in variants.items():
        if problems := blockjudge.run_goals(study, name=name, seeds=seeds, **options).problems:
            raise SystemExit("\n".join(problems))
    scored = blockjudge.report_goals(study)
    rows = sorted(scored.rows, key=lambda row: list(variants).index(row.agent))
    (board,) = layout.format_tables(rows, scored.differences)
    lines = (
        [line.heading, line.measure, *(f"{value} ({span})" if span else value for value, span in line.figures)]
        for line in board.lines
    )
    print_table(["group", "", *board.agents], lines)
    print_table(
        layout.TEST_HEADERS, (test for test in board.tests if "full" in test or {"no graph", "no pool"} <= set(test))
    )
    full = scored.episodes[scored.episodes["agent"] == "full"]
    wins = (full["success"] == "true").groupby(full["task"]).sum().sort_values()
    print(f"Solved on some seed: {(wins > 0).sum()} of {len(TASKS)}. Least often: {wins.head(4).to_dict()} of {seeds}.")
    print(f"{sum(os.times()[:4]):.0f} s of CPU, for {scored.episodes['steps'].sum():,.0f} ticks.")


def coverage() -> None:
    """Made-up agents whose true rates are known. An unpaired rival has 6 times the seeds."""
    random = np.random.default_rng(0)
    headers = [
        "case",
        "SR interval held",
        "false difference, paired",
        "unpaired",
        "its interval held, paired",
        "unpaired",
    ]
    print_table(headers, ([name, *simulate(random, *case)] for name, case in CASES.items()))
    for count in (3, 10, 30, 100):
        means = (mean_over(random.lognormal(-0.18, 0.6, count), np.arange(count)) for _ in range(ROUNDS))
        print(f"AT or AS, {count} log-normal successes: held {np.mean([m.low <= 1 <= m.high for m in means]):.1%}")


def simulate(random, tasks, seeds, odds, spread, hopeless):
    def worlds(count):
        return random.normal(0, spread, count) - 50 * (random.random(count) < hopeless)

    def trials(luck, first_world=0, dice=None):
        dice = random.random((tasks, len(luck))) if dice is None else dice
        success = dice < expit(odds + np.linspace(-1, 1, tasks)[:, None] + luck)
        task, seed = np.indices(success.shape).reshape(2, -1)
        world = seed if spread or hopeless else np.arange(success.size)
        return Trials(np.zeros_like(task), task, first_world + world, success.ravel())

    def once():
        luck, dice = worlds(seeds), random.random((tasks, seeds))
        own, equals = trials(luck, dice=dice), (trials(luck), trials(worlds(6 * seeds), tasks * seeds))
        # An ablation meets the same luck throughout, which is where a paired interval is narrowest.
        weaker = trials(luck - HANDICAP, dice=dice), trials(worlds(6 * seeds) - HANDICAP, tasks * seeds)
        rate, leads = success_rate(own), [rate_difference(own, other) for other in weaker]
        false = (difference_p(own, other) < 0.05 for other in equals)
        return rate.low <= truth <= rate.high, *false, *(lead.low <= truth - lesser <= lead.high for lead in leads)

    truth, lesser = (trials(worlds(100_000) - handicap).success.mean() for handicap in (0, HANDICAP))
    return [f"{share:.1%}" for share in np.mean([once() for _ in range(ROUNDS)], axis=0)]


def print_table(headers, rows):
    for row in (headers, ["---"] * len(headers), *rows):
        print("|", " | ".join(row), "|")
    print()


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("part", choices=["agents", "coverage"])
    parser.add_argument("study", nargs="?", type=Path)
    parser.add_argument("--seeds", type=int, default=20)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        coverage() if given.part == "coverage" else agents(given.study or Path(scratch), given.seeds)
