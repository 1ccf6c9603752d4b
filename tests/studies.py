"""Small studies, and judges whose verdicts a test can foresee."""

import json

import numpy as np

from blockjudge import Build, write_build
from blockjudge.records import CRITERIA

SMALL_PICTURES = "size = 48\nviews = 1\n"


def row(blocks, material="stone"):
    """A row of so many blocks. With none, it is an empty build."""
    return Build(np.ones((blocks, 1, 1), int), ["air", material])


def make_study(root, builds, settings="", tasks=None):
    """`builds` is {agent: {file's stem: a Build, or the length of a row}}. Tasks are named by the stems."""
    for agent, files in builds.items():
        (root / "builds" / agent).mkdir(parents=True, exist_ok=True)
        for name, build in files.items():
            write_build(row(build) if isinstance(build, int) else build, root / "builds" / agent / f"{name}.json")
    ids = tasks or sorted({name.partition(".")[0] for files in builds.values() for name in files})
    (root / "tasks.csv").write_text("id,instruction\n" + "".join(f"{task},Build a {task}\n" for task in ids))
    (root / "study.toml").write_text(SMALL_PICTURES + settings)
    return root


def standing(evaluation, agent):
    return next(line for line in evaluation.agents if line.agent == agent)


class Counting:
    """Scores a build by its number of blocks."""

    def score(self, task, exhibit):
        return dict.fromkeys(CRITERIA, min(exhibit.blocks, 10))


class Comparing(Counting):
    """Prefers the build with more blocks."""

    def compare(self, task, a, b):
        return "tie" if a.blocks == b.blocks else "a" if a.blocks > b.blocks else "b"


def write_bare(path, blocks, material):
    """A row in JSON with no states, as a model writes it. `write_build` would complete them."""
    path.write_text(json.dumps({"blocks": [{"x": x, "y": 0, "z": 0, "type": material} for x in range(blocks)]}))
