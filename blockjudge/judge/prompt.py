"""What a hosted judge is shown of a question: the instruction, then each view after its label."""

import json
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Literal

import numpy as np
from PIL import Image

from blockjudge.capture import encode
from blockjudge.capture.exhibit import Exhibit, View
from blockjudge.judge.protocol import Question
from blockjudge.llm import Picture, Turn
from blockjudge.records import Task

JudgingProtocol = Literal["views", "paper"]

# All that is said around the pictures. It is part of a judge's method, like the rubric.
WORDS = {
    "task": "The instruction, as JSON:\n{task}\n",
    "single": "The build",
    "first": "Build A",
    "second": "Build B",
    "view": "{build}, picture {number} of {count}: {label}",
    "pair": "Build A is on the left and Build B is on the right.",
    "end": "Give your verdict now, as the JSON object that was described.",
}
GUTTER = 16  # White pixels between two screenshots that stand side by side.


class PromptBuilder:
    """Makes a question's message. It keeps one task's pictures, so that each is encoded once and memory stays flat."""

    def __init__(self, protocol: JudgingProtocol) -> None:
        self._protocol = protocol
        self._task: Task | None = None
        self._pictures: dict[Path, Picture] = {}

    def turn(self, question: Question) -> Turn:
        if question.task != self._task:
            self._task, self._pictures = question.task, {}
        return Turn("user", (_instruction(question.task), *self._builds(question.exhibits), WORDS["end"]))

    def _builds(self, exhibits: tuple[Exhibit, ...]) -> list[str | Picture]:
        if self._protocol == "paper" and len(exhibits) == 2:
            return [WORDS["pair"], _side_by_side(*(self._picture(screenshot_of(exhibit)) for exhibit in exhibits))]
        names = [WORDS["single"]] if len(exhibits) == 1 else [WORDS["first"], WORDS["second"]]
        parts: list[str | Picture] = []
        for name, exhibit in zip(names, exhibits, strict=True):
            views = (screenshot_of(exhibit),) if self._protocol == "paper" else exhibit.views
            for number, view in enumerate(views, 1):
                parts.append(WORDS["view"].format(build=name, number=number, count=len(views), label=view.label))
                parts.append(self._picture(view))
        return parts

    def _picture(self, view: View) -> Picture:
        if view.path not in self._pictures:
            self._pictures[view.path] = Picture(view.size or _size_of(view), view.read)
        return self._pictures[view.path]


def _size_of(view: View) -> tuple[int, int]:
    view.require_whole()
    with Image.open(view.path) as image:
        return image.size


def _instruction(task: Task) -> str:
    """Quote the instruction as JSON, so that no line of it can pass for one of ours."""
    asked = {"instruction": task.instruction, **({"materials": task.materials} if task.materials else {})}
    return WORDS["task"].format(task=json.dumps(asked, ensure_ascii=False))


def screenshot_of(exhibit: Exhibit) -> View:
    return next((view for view in exhibit.views if view.outside), exhibit.views[0])


def _side_by_side(left: Picture, right: Picture) -> Picture:
    """Join two pictures at the height of the lower, so that neither looks the grander."""
    height = min(left.size[1], right.size[1])
    widths = [max(1, round(width * height / own_height)) for width, own_height in (left.size, right.size)]
    size = (sum(widths) + GUTTER, height)
    return Picture(size, partial(_compose, size, [(left, 0, widths[0]), (right, widths[0] + GUTTER, widths[1])]))


def _compose(size: tuple[int, int], layout: list[tuple[Picture, int, int]]) -> bytes:
    canvas = Image.new("RGB", size, "white")
    for picture, left, width in layout:
        with Image.open(BytesIO(picture.read())) as image:
            canvas.paste(image.resize((width, size[1]), Image.Resampling.LANCZOS), (left, 0))
    return encode.jpeg(np.asarray(canvas))
