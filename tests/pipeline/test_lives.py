"""Random lives of a study, played against a small model of the rules that knows nothing of the store.

Every build is a row of fences whose length no other has, so the length names it. The raters and the judge are scripts.
"""

import shutil
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from itertools import combinations, count
from random import Random

import pandas as pd
import pytest

import blockjudge
from blockjudge import read_build, write_build
from blockjudge.results import load_results
from tests.studies import make_study, write_bare
from tests.surveys.kit import finish, surveying

TASKS = "barn", "hut", "mill"
SETTINGS = "[survey]\ncomparisons = 3\nscores = 0\nchecks = 0\ncriteria = []\n"
BOTCHED = 0  # In place of a length.
STEPS = 22


def merit(length):
    return length * 7 % 11 if length else -1


class Judge:
    """Scores by `merit`, and is interrupted once it has given so many scores."""

    name, version = "merit", "1"

    def __init__(self, patience=-1):
        self.left = patience

    def score(self, task, exhibit):
        if (left := self.left) == 0:
            raise KeyboardInterrupt
        self.left = left - 1
        return merit(exhibit.blocks)


class Study:
    """A study's folder, beside what the rules say that it holds."""

    def __init__(self, root):
        root.mkdir()
        self.root = make_study(root, {}, SETTINGS, TASKS)
        self.wording = 0
        self.builds = {}  # The length of each agent's build of each task.
        self.votes = set()  # (who, the length of the winner, that of the loser), whether or not they still count.

    def owners(self):
        return {length: (agent, task) for agent, own in self.builds.items() for task, length in own.items() if length}

    def counted(self):
        return {vote for vote in self.votes if set(vote[1:]) <= self.owners().keys()}

    def contests(self):
        return [(a, b) for a, b in combinations(self.owners().items(), 2) if a[1][1] == b[1][1]]

    def file(self, agent, task):
        return next((self.root / "builds" / agent).glob(f"{task}.*"), None)

    def put(self, agent, task, length):
        if old := self.file(agent, task):
            old.unlink()
        (path := self.root / "builds" / agent / f"{task}.json").parent.mkdir(parents=True, exist_ok=True)
        write_bare(path, length, "oak_fence") if length else path.write_text("I'm sorry, I cannot build that.")
        self.builds.setdefault(agent, {})[task] = length

    def check_people(self):
        people = load_results(self.root).people
        cast = people.opinions if people else pd.DataFrame(columns=["blocks_a", "blocks_b", "outcome", "rater"])
        found = Counter((a, b) if won else (b, a) for a, b, won in cast[["blocks_a", "blocks_b", "outcome"]].to_numpy())
        assert found == Counter(vote[1:] for vote in self.counted())
        assert cast["rater"].nunique() == len({who for who, *_ in self.counted()})

    def check_ratings(self):
        rows = [
            (task, a, b, (1 + (first > second) - (first < second)) / 2)
            for a, b in combinations(self.builds, 2)
            for task in TASKS
            for first, second in [[merit(self.builds[one][task]) for one in (a, b)]]
        ]
        expected = blockjudge.rank(pd.DataFrame(rows, columns=["task", "agent_a", "agent_b", "outcome"]), balance=True)
        found = blockjudge.evaluate(self.root, Judge()).leaderboard
        ratings = (board.set_index("agent")["rating"].to_dict() for board in (found, expected))
        assert next(ratings) == pytest.approx(next(ratings), abs=0.01)


class Life:
    """Each public method is one thing that can happen to a study."""

    def __init__(self, folder, seed):
        self.folder, self.random, self.numbers = folder, Random(seed), count(2)
        self.studies, self.imports = [Study(folder / "study")], []
        for _ in range(3):
            self.add(self.studies[0])

    def _place(self, study):
        return self.random.choice(sorted(study.owners().values()))

    def add(self, study):
        agent = f"agent-{next(self.numbers)}"
        for task in TASKS:
            study.put(agent, task, next(self.numbers))

    def rename(self, study):
        old, new = self._place(study)[0], f"{self.random.choice('az')}-{next(self.numbers)}"
        (study.root / "builds" / old).rename(study.root / "builds" / new)
        study.builds[new] = study.builds.pop(old)

    def convert(self, study):
        path = study.file(*self._place(study))
        write_build(read_build(path), path.with_suffix(".schem" if path.suffix == ".json" else ".json"))
        path.unlink()

    def rebuild(self, study):
        study.put(*self._place(study), next(self.numbers))

    def botch(self, study):
        if all(all(own.values()) for own in study.builds.values()):
            study.put(*self._place(study), BOTCHED)

    def reword(self, study):
        study.wording = next(self.numbers)
        lines = (f"{task},Build {task} number {study.wording}\n" for task in TASKS)
        (study.root / "tasks.csv").write_text("id,instruction\n" + "".join(lines))
        blockjudge.carry_over(study.root)

    def crash(self, study):
        with suppress(KeyboardInterrupt):
            blockjudge.evaluate(study.root, Judge(self.random.randrange(3)))

    def evaluate(self, study):
        study.check_ratings()

    def copy(self, study):
        self.studies.append(copy := deepcopy(study))
        copy.root = shutil.copytree(study.root, self.folder / f"copy-{next(self.numbers)}")

    def vote(self, study):
        who = next(self.numbers)

        def choose(question):
            lengths = [exhibit.blocks for exhibit in question.exhibits]
            side = self.random.randrange(2)
            study.votes.add((who, lengths[side], lengths[1 - side]))
            return "ab"[side]

        with surveying(study.root, who) as survey:
            finish(survey, choose=choose)

    def import_(self, study):
        who = next(self.numbers)
        pairs = [self.random.sample(pair, 2) for pair in self.random.sample(study.contests(), 3)]
        rows = [(f"person-{who}", task, a, b, "a") for (_, (a, task)), (_, (b, _)) in pairs]
        file = self.folder / f"{who}.csv"
        pd.DataFrame(rows, columns=["rater", "task", "agent_a", "agent_b", "winner"]).to_csv(file, index=False)
        blockjudge.import_ratings(study.root, file)
        study.votes |= {(who, winner, loser) for (winner, _), (loser, _) in pairs}
        self.imports.append((study, file))

    def import_again(self, _):
        if self.imports:
            study, file = self.random.choice(self.imports)
            with suppress(blockjudge.BlockjudgeError):  # It may name an agent that has since been renamed.
                blockjudge.import_ratings(study.root, file)
            study.check_people()

    def merge(self, study):
        """Votes pass only between copies whose tasks are worded alike, and only on builds that both have."""
        source = self.random.choice([one for one in self.studies if one.wording == study.wording])
        if shared := {vote for vote in source.counted() if set(vote[1:]) <= study.owners().keys()}:
            blockjudge.export(source.root, questionnaires=0)
            blockjudge.import_ratings(study.root, source.root / "report/paper/data/people-votes.csv")
            study.votes |= shared


EVENTS = [*(name for name in vars(Life) if not name.startswith("_")), "vote", "import_", "merge"]


@pytest.mark.parametrize("seed", range(6))
def test_no_vote_is_lost_or_doubled_and_no_rating_differs(tmp_path, seed):
    life = Life(tmp_path, seed)
    for event in ["vote", "copy", *life.random.choices(EVENTS, k=STEPS)]:
        print(event, (study := life.random.choice(life.studies)).root.name)
        getattr(life, event)(study)
        study.check_people()
    for study in life.studies:
        study.check_ratings()
