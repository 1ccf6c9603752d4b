"""What a judge is shown, and what it must do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from blockjudge.capture.exhibit import Exhibit
from blockjudge.records import Annotator, Answer, Failure, JudgmentKey, Task

if TYPE_CHECKING:
    pass


@dataclass(frozen=True)
class Question:
    """Score one exhibit, or compare two in this order."""

    task: Task
    exhibits: tuple[Exhibit, ...]
    repeat: int = 0

    @property
    def subject(self) -> JudgmentKey:
        builds = tuple(exhibit.digest for exhibit in self.exhibits)
        return JudgmentKey(self.task.key, builds, tuple(exhibit.key for exhibit in self.exhibits), self.repeat)


Deliver = Callable[[Question, Answer | Failure], None]


@runtime_checkable
class Judge(Protocol):
    """Making a judge is cheap and needs no key or download: those wait for the first question."""

    @property
    def annotator(self) -> Annotator: ...

    @property
    def about(self) -> str:
        """A sentence or two for the report: what this judge is, and how far it can be trusted."""

    def answer(self, questions: Sequence[Question], deliver: Deliver) -> None:
        """Deliver each result as it arrives, in any order but one at a time. `deliver` commits it.

        A fault that would meet every question, such as a wrong key, raises `BlockjudgeError` instead.
        """
