"""A vision model behind an API as a judge: the GPT-4V method of Creative Agents (arXiv 2312.02519)."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Literal, Self, get_args

import numpy as np
from PIL import Image

from blockjudge.capture import encode
from blockjudge.capture.exhibit import Exhibit, View
from blockjudge.judge.protocol import (
    FIRST_WEIGHTS,
    Deliver,
    Judge,
    JudgeConfig,
    Question,
    decode_key,
    encode_key,
    method_with_weights,
)
from blockjudge.judge.replies import read_reply, reply_schema
from blockjudge.judge.rubric import Rubric
from blockjudge.llm import (
    MAX_TOKENS,
    Call,
    Forecast,
    Model,
    ModelClient,
    Picture,
    Reply,
    Request,
    Turn,
    likely_usage,
    parse_model,
)
from blockjudge.records import Annotator, Answer, BlockjudgeError, Failure, Task, fingerprint

__all__ = ["HostedJudge", "Rubric"]

TOKENS_PER_VERDICT = 70  # A reason of a sentence or two, with the JSON around it.
# A model whose first scores, or first comparisons, are all useless is not paid for a thousand more. The two are
# counted apart, since a comparison takes more pictures and more reasoning, and may be cut off where a score is not.
MAX_USELESS = 20
KINDS = {False: "score", True: "comparison"}  # By whether the question compares two builds.

_MOCK = "A mock, for trying the pipeline: its verdicts are random, and no model saw the builds."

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


class HostedJudge(Judge):
    """Asks a vision model. `max_tokens` is not in its hash: a cut-off reply is a failure, not another answer."""

    model: Model

    def __init__(
        self,
        spec: str,
        *,
        base_url: str | None = None,
        rubric: Rubric | None = None,
        protocol: JudgingProtocol = "views",
        max_tokens: int = MAX_TOKENS,
        weights: str | None = None,
    ) -> None:
        if protocol not in get_args(JudgingProtocol):
            raise BlockjudgeError(
                f"There is no protocol {protocol!r}. Choose {' or '.join(get_args(JudgingProtocol))}."
            )
        if max_tokens < 1:
            raise BlockjudgeError(f"max_tokens is {max_tokens}. Give a number above 0, such as {MAX_TOKENS}.")
        self.model = parse_model(spec, base_url)
        self.rubric, self.protocol, self.max_tokens = rubric or Rubric(), protocol, max_tokens
        self._prompts = {comparing: self.rubric.prompt(comparing) for comparing in (False, True)}
        self._schemas = {
            comparing: reply_schema(self.rubric.names(comparing), comparing) for comparing in (False, True)
        }
        self.weights = weights  # The user's name for those of a server of their own.
        self._method = fingerprint(self.model.identity, self._prompts, self._schemas, protocol, WORDS)
        method = method_with_weights(self._method, weights or FIRST_WEIGHTS)
        self.annotator = Annotator(self.model.spec, method, compares=True)
        own_rubric = self.rubric != Rubric()
        self.config = JudgeConfig("hosted", self.model.name, protocol, own_rubric, tuple(self._prompts.values()))
        shown = "one screenshot of each build, side by side" if protocol == "paper" else "every view of each build"
        followed = "the study's own rubric" if own_rubric else "the built-in rubric"
        self.about = (
            _MOCK
            if self.model.is_mock
            else (
                f"The vision model {self.model.name} saw {shown}, with no names, and followed {followed}. "
                "Such a judge can be biased or miss things: the audit command tests it on pairs whose answer is known."
            )
        )
        self._answered: Counter[bool] = Counter()  # In this run, by kind.
        self._useless: Counter[bool] = Counter()

    def with_weights(self, name: str) -> Self:
        judge = copy(self)
        judge.annotator = replace(self.annotator, method=method_with_weights(self._method, name))
        return judge

    def forecast(self, questions: Sequence[Question]) -> Forecast:
        for question, call in zip(questions, self._calls(questions), strict=True):
            verdicts = len(self.rubric.names(question.compares))
            yield self.model, likely_usage(call.request, TOKENS_PER_VERDICT * verdicts)

    def start(self, deliver: Deliver, client: ModelClient) -> None:
        self._answered, self._useless = Counter(), Counter()
        client.collect_batches(self.model, self.annotator.method, partial(self._deliver, deliver, client))

    def answer(self, questions: Sequence[Question], deliver: Deliver, client: ModelClient) -> None:
        for view in {view for question in questions for exhibit in question.exhibits for view in exhibit.views}:
            view.require_whole()  # Now, and not with calls in flight.
        owner, land = self.annotator.method, partial(self._deliver, deliver, client)
        if not client.spending.batches(self.model):
            client.generate_all(self.model, owner, self._calls(questions), land)
            return
        tried = {question for kind in KINDS for question in self._try_out(questions, kind, deliver, client)}
        client.submit_batches(self.model, owner, self._calls(one for one in questions if one not in tried), land)

    def _try_out(
        self, questions: Sequence[Question], comparing: bool, deliver: Deliver, client: ModelClient
    ) -> Iterator[Question]:
        """Ask directly until an answer comes, and yield what was asked. This shows if a batch would be wasted."""
        alike, answered = [one for one in questions if one.compares == comparing], self._answered[comparing]
        for question in alike[:MAX_USELESS]:
            land = partial(self._deliver, deliver, client)
            client.generate_all(self.model, self.annotator.method, self._calls([question]), land)
            yield question
            if self._answered[comparing] > answered or client.stopped_for(self.model):
                return
        if len(alike) > MAX_USELESS:
            client.stop(
                self.model, f"the first {MAX_USELESS} {KINDS[comparing]}s all failed, so no batch was submitted"
            )

    def _calls(self, questions: Iterable[Question]) -> Iterator[Call]:
        """Make the calls. What all share comes first and what one task's share next, for providers' caches."""
        builder = PromptBuilder(self.protocol)
        for question in questions:
            comparing, turns = question.compares, (builder.turn(question),)
            request = Request(self._prompts[comparing], turns, self._schemas[comparing], True, self.max_tokens)
            title, usable = f"judge: {question.task.id}, {KINDS[comparing]}", partial(self._is_usable, comparing)
            yield Call(self.model, request, self.annotator.method, encode_key(question.key), title, usable)

    def _is_usable(self, comparing: bool, reply: Reply) -> bool:
        return isinstance(read_reply(reply, self.rubric.names(comparing), comparing), Answer)

    def _deliver(self, deliver: Deliver, client: ModelClient, call_key: str, reply: Reply | Failure) -> None:
        key = decode_key(call_key)
        comparing = len(key.builds) == 2
        result = reply if isinstance(reply, Failure) else read_reply(reply, self.rubric.names(comparing), comparing)
        deliver(key, result)
        if isinstance(result, Answer):
            self._answered[comparing] += 1
        elif isinstance(reply, Reply):
            self._useless[comparing] += 1
            if self._useless[comparing] == MAX_USELESS and not self._answered[comparing]:
                client.stop(self.model, f"the first {MAX_USELESS} {KINDS[comparing]}s were all useless: {result.cause}")


class PromptBuilder:
    """Writes a question's message: the instruction, then each view after its label.

    It keeps one task's pictures, so that each is encoded once and memory stays flat.
    """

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
