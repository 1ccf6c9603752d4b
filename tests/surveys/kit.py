"""A small study to ask about, and raters who answer without a browser."""

import secrets
from contextlib import contextmanager

import numpy as np

from blockjudge import Build
from blockjudge.store import open_store
from blockjudge.study import open_study
from blockjudge.surveys.survey import Survey
from blockjudge.surveys.visits import VisitHandler
from tests.studies import make_study

AGENTS = ("zebra", "yak", "walrus")
TASKS = ("barn", "hut", "mill", "tower")


def house(side, walls="oak_planks"):
    """Tidy enough for damage to show."""
    grid = np.zeros((side, 5 + side // 2, side), int)
    grid[:, :5] = 1
    grid[1:-1, 1:5, 1:-1] = 0
    for step in range(side // 2):
        grid[step : side - step, 5 + step] = 2
    grid[:: side - 1, :5, :: side - 1] = 3
    grid[side // 2, 1:3, 0] = 0
    grid[:: side - 1, 2:4, 2:-2] = 4
    return Build(grid, ["air", walls, "bricks", "oak_log", "glass"])


def rows_study(root, survey, agents=AGENTS, tasks=TASKS):
    """No two builds are alike, and a later agent's are the longer."""
    builds = {agent: {task: 1 + a * len(tasks) + t for t, task in enumerate(tasks)} for a, agent in enumerate(agents)}
    return make_study(root, builds, f"[survey]\nchecks = 0\n{survey}")


def houses_study(root, survey):
    walls = dict(zip(TASKS, ("oak_planks", "sandstone", "quartz_block", "prismarine"), strict=True))
    builds = {agent: {task: house(9 + 2 * a, walls[task]) for task in TASKS} for a, agent in enumerate(AGENTS)}
    return make_study(root, builds, f"[survey]\n{survey}")


@contextmanager
def surveying(root, seed=0):
    study = open_study(root)
    with open_store(study.store) as store:
        yield Survey(study, store, seed)


def arrive(survey, **query):
    """A visitor who agrees: their next screen, and their link."""
    handler = VisitHandler(survey)
    agreed = {"link": secrets.token_hex(16), "version": handler.wording.consent_version, "language": "en"}
    return handler.visit(query, agreed)


def new_rater(survey):
    return survey.store.assignments.rater(arrive(survey)[1])


def larger(turn):
    """Prefers more blocks, and gives any single build a 7."""
    sizes = [exhibit.blocks for exhibit in turn.exhibits]
    return 7 if len(sizes) == 1 else "a" if sizes[0] > sizes[1] else "b"


def answer(survey, rater, turn, choose=larger):
    survey.answer(rater, turn.ticket, dict.fromkeys(survey.criteria_for(len(turn.exhibits)), choose(turn)), 4.0)


def finish(survey, rater=None, choose=larger):
    """The turns that a rater, by default a new one, goes through."""
    rater, turns = rater or new_rater(survey), []
    while turn := survey.next_question(rater):
        answer(survey, rater, turn, choose)
        turns.append(turn)
    return turns
