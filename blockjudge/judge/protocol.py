"""What a judge is asked, and the one protocol that every judge follows."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol, runtime_checkable

from blockjudge.capture.exhibit import Exhibit
from blockjudge.llm import Forecast, Model, ModelClient
from blockjudge.records import Annotator, Answer, Failure, JudgmentKey, Task, fingerprint

Deliver = Callable[[JudgmentKey, Answer | Failure], None]

FIRST_WEIGHTS = "1"  # They leave a method as it was in format 1, which knew of no weights.


@dataclass(frozen=True)
class Question:
    """Score one exhibit, or compare two in this order."""

    task: Task
    exhibits: tuple[Exhibit, ...]
    repeat: int = 0

    @property
    def compares(self) -> bool:
        return len(self.exhibits) == 2

    @property
    def key(self) -> JudgmentKey:
        builds = tuple(exhibit.digest for exhibit in self.exhibits)
        return JudgmentKey(self.task.key, builds, tuple(exhibit.key for exhibit in self.exhibits), self.repeat)


@dataclass(frozen=True)
class JudgeConfig:
    """How a judge is set up. It is saved with the study, for the methods paragraph."""

    kind: Literal["local", "structure", "hosted", "custom"]
    model: str = ""
    protocol: str = ""
    own_rubric: bool = False
    prompts: tuple[str, ...] = ()  # For scoring and for comparing.
    fitted_to: Literal["labels", "votes", ""] = ""  # Of a local judge. That of 0.1.0 was not fitted.


@runtime_checkable
class Judge(Protocol):
    """Scores builds, and perhaps compares them. Making one needs no key or download: those wait for a question."""

    annotator: Annotator
    config: JudgeConfig
    about: str  # A sentence or two for the report: what this judge is, and how far it can be trusted.
    model: Model | None = None  # The model that it pays for, if any.
    needs_views: bool = True  # Whether it looks at the study's pictures of a build that has blocks.
    needs_blocks: bool = False  # Whether it fails on screenshots.

    def forecast(self, questions: Sequence[Question]) -> Forecast:
        """Return the calls that it would make for these questions."""
        return ()

    def start(self, deliver: Deliver, client: ModelClient) -> None:
        """Begin a run, and deliver any answers that an earlier run paid for and did not wait for."""
        return

    def answer(self, questions: Sequence[Question], deliver: Deliver, client: ModelClient) -> None:
        """Deliver each result as it arrives, in any order but one at a time.

        A fault that would meet every question, such as a wrong key, raises `BlockjudgeError` instead.
        """


def method_with_weights(method: str, weights: str) -> str:
    return method if weights == FIRST_WEIGHTS else fingerprint(method, weights)


def encode_key(key: JudgmentKey) -> str:
    """Write a judgment's key as that of a model call. Calls and batches are stored with it, so it must not change."""
    return json.dumps([key.task, key.builds, key.shown, key.repeat])


def decode_key(text: str) -> JudgmentKey:
    task, builds, shown, repeat = json.loads(text)
    return JudgmentKey(task, tuple(builds), tuple(shown), repeat)
