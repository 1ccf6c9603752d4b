"""Small builds whose facts are known, for the tests of facts, damage and the free judges."""

import numpy as np

from blockjudge.builds import Build
from blockjudge.builds.facts import measure
from blockjudge.capture.exhibit import Exhibit
from blockjudge.judge.protocol import Question
from blockjudge.llm import ModelClient, Spending

DOOR = (4, 0, 0, 4, 0, 0, "oak_door[half=lower]"), (4, 1, 0, 4, 1, 0, "oak_door[half=upper]")


def sketch(*boxes):
    """A build of boxes `(x1, y1, z1, x2, y2, z2, block)`, ends included, each drawn over those before."""
    corners = np.array([box[:6] for box in boxes]).reshape(-1, 2, 3)
    corners -= corners.min(axis=(0, 1))
    grid = np.zeros(corners.max(axis=(0, 1)) + 1, np.uint16)
    for number, (low, high) in enumerate(corners, start=1):
        grid[tuple(map(slice, low, high + 1))] = number
    return Build(grid, ["air", *(box[6] for box in boxes)])


def at(x, y, z, block):
    return x, y, z, x, y, z, block


def shell(block="oak_planks", height=4):
    """Walls and a flat roof round 7 × 5 of bare ground."""
    return (0, 0, 0, 8, height - 1, 6, block), (1, 0, 1, 7, height - 2, 5, "air")


def pyramid(half, block):
    return [(-half + y, y, -half + y, half - y, y, half - y, block) for y in range(half + 1)]


def lawn(reach, block="grass_block", depth=1):
    return -reach, -depth, -reach, reach, -1, reach, block


def house(walls="oak_planks"):
    """With corner posts, a gabled roof, a door, four windows, a lamp and a bed."""
    roof = [
        (-1, 4 + rise, z, 9, 4 + rise, z, f"spruce_stairs[facing={facing}]")
        for rise in range(4)
        for z, facing in ((rise - 1, "south"), (7 - rise, "north"))
    ]
    return (
        *shell(walls, height=5),
        *((x, 0, z, x, 4, z, "spruce_log") for x in (0, 8) for z in (0, 6)),
        *((0, 4 + rise, rise, 8, 4 + rise, 6 - rise, walls) for rise in range(1, 4)),
        *roof,
        *((x, 1, z, x, 2, z, "glass_pane") for x in (2, 6) for z in (0, 6)),
        *DOOR,
        at(1, 0, 5, "red_bed"),
        at(7, 0, 5, "lantern"),
    )


def cloud(density, blocks, side=14, seed=0):
    rng = np.random.default_rng(seed)
    shape = (side,) * 3
    return Build((rng.random(shape) < density) * rng.integers(1, len(blocks) + 1, shape), ["air", *blocks])


def exhibit(build, views=()):
    """Without a build, it is only screenshots."""
    digest = build.digest if build else "screenshots"
    return Exhibit(
        digest,
        digest,
        tuple(views),
        measure(build) if build else None,
        lambda: build,
        as_given=build.digest_as_given if build else "",
    )


def ask(judge, task, *exhibits):
    """What the judge delivers for each exhibit."""
    questions, results = [Question(task, (one,), place) for place, one in enumerate(exhibits)], {}
    judge.answer(questions, results.__setitem__, ModelClient((), Spending()))
    return [results[question.key] for question in questions]


def values(answer):
    return {score.criterion: score.value for score in answer.scores}
