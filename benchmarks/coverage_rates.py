"""How often the 95% intervals hold the truth, and how often equal agents are called different.

python -m benchmarks.coverage_rates effects|plain|ring|tests|scores|agreement [STUDIES]
"""

import sys
from collections.abc import Callable
from dataclasses import replace

import numpy as np
import pandas as pd

from benchmarks.simulation import World, held
from blockjudge import rating
from blockjudge.results.pairs import pairs_of

TASKS = (5, 10, 20, 100)
AuditCase = Callable[[int, np.random.Generator], float]  # From a number of tasks, to one study's share of successes.


def ratings(world: World, **options: object) -> AuditCase:
    truth = world.truth()
    return lambda tasks, random: held(rating.rate(world.study(tasks, random), **options).intervals(), truth)


def effects() -> dict[str, AuditCase]:
    tasks = World(task_effect=0.7, votes=10)
    people = World(task_effect=0.7, rater_effect=0.4, raters=20, votes=5)
    return {
        "Task effects, 10 votes": ratings(tasks),
        "Task and rater effects, 5 votes, 20 raters": ratings(people),
        "The same, balanced as in a study": ratings(people, balance=True),
        "Task and rater effects, 5 votes, 5 raters": ratings(replace(people, raters=5)),
        "Task effects, 1 vote": ratings(replace(tasks, votes=1)),
    }


def plain() -> dict[str, AuditCase]:
    return {
        "No effects, 1 vote": ratings(World()),
        "No effects, 10 votes": ratings(World(votes=10)),
        "2 agents 3 logits apart, task effects, 1 vote": ratings(World((1.5, -1.5), task_effect=0.7)),
        "4 agents in steps of 3 logits, 1 vote": ratings(World((4.5, 1.5, -1.5, -4.5))),
        "10 agents over 8 logits, 1 vote": ratings(World(tuple(np.linspace(4, -4, 10)))),
    }


def ring() -> dict[str, AuditCase]:
    def reweighted(agents: int) -> AuditCase:
        world = World(tuple(np.linspace(1.7, -1.7, agents)), task_effect=0.7)
        truth = world.truth()

        def trial(tasks: int, random: np.random.Generator) -> float:
            task, agent = np.indices((tasks, agents)).reshape(2, -1)
            builds = random.integers(2**62, size=len(task)).astype(str)
            entries = pd.DataFrame({"task": task, "agent": agent, "key": "", "build": builds, "shown": builds})
            met = pairs_of(entries.assign(built=True, forfeit=False).rename_axis("entry"), False, max_pairs=1)
            votes = world.vote(*met[["task", "agent_a", "agent_b"]].to_numpy().T, random)
            return held(rating.rate(votes, balance=True).intervals(), truth)

        return trial

    return {f"{agents} agents, 4 opponents on each task": reweighted(agents) for agents in (20, 50)}


def tests() -> dict[str, AuditCase]:
    def false_alarm(world: World) -> AuditCase:
        return lambda tasks, random: float(rating.rank(world.study(tasks, random))["rank"].max() > 1)

    def gaps(world: World) -> AuditCase:
        truth = world.truth()

        def trial(tasks: int, random: np.random.Generator) -> float:
            pairs = rating.rate(world.study(tasks, random)).differences()
            true = truth[pairs["better"]].to_numpy() - truth[pairs["worse"]].to_numpy()
            return float(((pairs["low"] <= true) & (true <= pairs["high"])).mean())

        return trial

    return {
        "Difference held: task effects, 10 votes": gaps(World(task_effect=0.7, votes=10)),
        "Difference held: 2 agents 3 logits apart, 1 vote": gaps(World((1.5, -1.5), task_effect=0.7)),
        "False alarm: 2 equal agents, 1 vote": false_alarm(World((0, 0), task_effect=0.7)),
        "False alarm: 4 equal agents, 10 votes": false_alarm(World((0,) * 4, task_effect=0.7, votes=10)),
    }


def scores() -> dict[str, AuditCase]:
    def draw(tasks: int, random: np.random.Generator, forfeits: float) -> np.ndarray:
        return 10 * random.beta(4, 3, tasks) * (random.random(tasks) >= forfeits)

    def summary(criterion: str, raters: int = 1, forfeits: float = 0) -> AuditCase:
        many = np.sort(draw(4_000_000, np.random.default_rng(0), forfeits))
        truth = many.mean() if criterion == "overall" else 10 * many[: len(many) // 4].mean() / many.mean()

        def trial(tasks: int, random: np.random.Generator) -> float:
            task, rater = np.indices((tasks, raters)).reshape(2, -1)
            score = draw(tasks, random, forfeits)[task]
            if raters > 1:
                score += random.normal(0, 0.7, raters)[rater] + random.normal(0, 1, len(task))
            found = rating.summarise_scores(pd.DataFrame({"agent": "x", "task": task, "rater": rater, "score": score}))
            row = found.set_index("criterion").loc[criterion]
            return float(row["low"] <= truth <= row["high"])

        return trial

    return {
        "Mean score": summary("overall"),
        "Mean score, 8 raters of differing harshness": summary("overall", raters=8),
        "Robustness": summary("robustness"),
        "Robustness, one task in ten forfeited": summary("robustness", forfeits=0.1),
        "Robustness, one task in five forfeited": summary("robustness", forfeits=0.2),
    }


def agreement() -> dict[str, AuditCase]:
    world = World((0, 0, 0), votes=5, raters=20)

    def figure(name: str, truth: float) -> AuditCase:
        def trial(tasks: int, random: np.random.Generator) -> float:
            people = world.study(tasks, random)
            judge = people.drop_duplicates(["task", "agent_a", "agent_b"]).drop(columns="rater")
            # Three people in four side with the judge, on average over tasks and raters that differ in this.
            accord = 0.75 + random.uniform(-0.15, 0.15, tasks)[people["task"]]
            accord += random.uniform(-0.1, 0.1, world.raters)[people["rater"]]
            verdict = judge["outcome"].to_numpy().repeat(world.votes)
            people["outcome"] = np.where(random.random(len(people)) < accord, verdict, 1 - verdict)
            found = rating.agree(people, judge).headline()[name]
            return float(found.low is not None and found.low <= truth <= found.high)

        return trial

    return {"Share agreeing": figure("agreement", 0.75), "Cohen's kappa": figure("kappa", 0.5)}


def main(section: str = "effects", studies: str = "1000") -> None:
    sections = {one.__name__: one for one in (effects, plain, ring, tests, scores, agreement)}
    print("| case | " + " | ".join(f"{tasks} tasks" for tasks in TASKS) + " |")
    for name, trial in sections[section]().items():
        random = np.random.default_rng(0)
        shares = (np.mean([trial(tasks, random) for _ in range(int(studies))]) for tasks in TASKS)
        print(f"| {name} | " + " | ".join(f"{share:.1%}" for share in shares) + " |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
