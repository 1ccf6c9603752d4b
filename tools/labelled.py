"""Reads the labelled set in labelled/, and makes its builds again. labelled/README.md describes the files."""

import pickle
import re
from functools import cache, partial
from pathlib import Path

import numpy as np
import pandas as pd
from tqdm import tqdm

from blockjudge import Build, Task, read_build
from blockjudge.agents import PROCEDURAL
from blockjudge.builds.damage import DAMAGES
from blockjudge.builds.facts import measure
from blockjudge.builds.programs import run_program
from blockjudge.builds.site import find_site
from blockjudge.files import write_atomically
from blockjudge.judge.audit_cases import text_wall
from blockjudge.judge.local.model import evidence_of, standard_views
from blockjudge.records import fingerprint
from blockjudge.workers import open_workers
from tools.scenery import screenshot

FOLDER = Path(__file__).parents[1] / "labelled"
SHARED = Path(__file__).parents[2] / "shared" / "data"
BUILD = ["task", "kind", "source"]  # The columns that name one labelled build.
_MARK = re.compile(r"^//// (\S+) (\S+)\n", re.M)
_DAMAGES = {damage.name: damage.apply for damage in DAMAGES}


@cache
def tasks():
    """The tasks by id. Those of the real builds by language models are read from ../shared, where that is present."""
    tables = [pd.read_csv(FOLDER / "tasks.csv")]
    if (real := SHARED / "llm-study" / "tasks.csv").exists():
        tables.append(pd.read_csv(real).assign(category="language models", split="real"))
    return pd.concat(tables).set_index("id")


def task(name):
    return Task(name, tasks().at[name, "instruction"])


def labels(split):
    """A row for each build and round of labels, on the tasks of one split: train, test or real."""
    table = pd.read_csv(FOLDER / "labels.csv", dtype={"source": str}).fillna({"source": ""})
    return table[table["task"].map(tasks()["split"]) == split].reset_index(drop=True)


@cache
def programs():
    """Each program's style and whole code, by its source: the file's number and the task, such as 07/igloo."""
    found = {}
    for path in sorted((FOLDER / "programs").glob("*.js")):
        library, *parts = _MARK.split(path.read_text("utf-8"))
        for name, style, code in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
            found[f"{path.stem}/{name}"] = style, f"{library}{{\n{code}}}\n"
    return found


def make(name, kind, source):
    """The build that a row of the labels is about."""
    if kind in PROCEDURAL:
        return PROCEDURAL[kind].build(task(name), 0)
    if kind == "writing":
        return text_wall(task(name).instruction)
    build = run_program(programs()[source][1]).build if source in programs() else read_build(SHARED / source)
    if kind in _DAMAGES:
        return _DAMAGES[kind](build, 0)
    if kind == "pixel art, lying":
        return Build((art := pixel_art(build)).grid.swapaxes(1, 2)[:, :, ::-1], art.palette)
    return pixel_art(build) if kind == "pixel art" else build


def pixel_art(build):
    """The build as seen from its broader side, in a wall one block thick."""
    site = find_site(build)
    grid = (build.grid * site.architecture)[site.box]
    grid = grid if grid.shape[0] >= grid.shape[2] else grid.swapaxes(0, 2)
    return Build(np.take_along_axis(grid, (grid != 0).argmax(axis=2)[..., None], axis=2), build.palette)


def mean_labels(split):
    """A row for each build, with the mean of its rounds."""
    return labels(split).drop(columns="round").groupby(BUILD, sort=False).mean()


def evidence(builds, see, cache=None):
    """What `see(task, build, seed)` returns for each (task, kind, source). A `cache` folder keeps it for a rerun."""
    with open_workers(processes=True) as workers:
        found = dict(tqdm(workers.map(partial(_seen, see, cache), builds), total=len(builds), disable=None))
    return [found[row] for row in builds]


def _seen(see, cache, row):
    name = fingerprint(see.__name__, row)
    if cache and (path := cache / name).exists():
        return pickle.loads(path.read_bytes())
    seen = see(task(row[0]), make(*row), int(name[:8], 16))
    if cache:
        write_atomically(path, pickle.dumps(seen))
    return seen


def as_blocks(task, build, _):
    return evidence_of(task, standard_views(build), measure(build))


def as_screenshot(task, build, seed):
    return evidence_of(task, [screenshot(build, seed)], None)
