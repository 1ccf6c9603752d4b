"""A user's own judge: any object with `score(task, exhibit)`, and `compare(task, a, b)` if it likes."""

import inspect
from collections.abc import Mapping, Sequence
from numbers import Real
from typing import Any

from blockjudge.judge.protocol import Deliver, Judge, JudgeConfig, Question
from blockjudge.llm import ModelClient
from blockjudge.plugins import describe_fault, version_of
from blockjudge.records import (
    NOT_CRITERIA,
    OUTCOMES,
    OVERALL,
    TOP_SCORE,
    Annotator,
    Answer,
    Comparison,
    Failure,
    Score,
    fingerprint,
)


class CustomJudge(Judge):
    """Adapts a user's object to the protocol."""

    config = JudgeConfig("custom")

    def __init__(self, judge: Any, name: str) -> None:
        self._judge = judge
        compares = callable(getattr(judge, "compare", None))
        self.annotator = Annotator(name, fingerprint(name, version_of(judge), compares), compares)
        self.about = inspect.cleandoc(type(judge).__doc__ or "A judge of the study's own.").split("\n\n")[0]

    def answer(self, questions: Sequence[Question], deliver: Deliver, client: ModelClient) -> None:
        for question in questions:
            deliver(question.key, self._ask(question))

    def _ask(self, question: Question) -> Answer | Failure:
        try:
            if len(question.exhibits) == 1:
                said = _by_criterion(self._judge.score(question.task, *question.exhibits))
                return Answer(scores=tuple(_score(*each) for each in said))
            said = _by_criterion(self._judge.compare(question.task, *question.exhibits))
            return Answer(comparisons=tuple(_comparison(*each) for each in said))
        except Exception as error:  # The user's code can raise anything, and that is never a score.
            return Failure(describe_fault(error))


def _by_criterion(said: object) -> list[tuple[str, object, str]]:
    """List each criterion with its verdict and reason. A bare verdict is the overall one, and None is no verdict."""
    verdicts = said if isinstance(said, Mapping) else {OVERALL: said}
    reasoned = {
        str(name).strip().lower(): verdict if isinstance(verdict, tuple) else (verdict, "")
        for name, verdict in verdicts.items()
    }
    if taken := reasoned.keys() & NOT_CRITERIA:
        raise ValueError(f"its criterion {min(taken)!r} is named like a column of the leaderboard. Rename it")
    found = [(name, verdict, str(reason)) for name, (verdict, reason) in reasoned.items() if verdict is not None]
    if not found:
        raise ValueError("it gave no verdict")
    return found


def _score(criterion: str, value: object, reason: str) -> Score:
    if not isinstance(value, Real) or not 0 <= float(value) <= TOP_SCORE:
        raise ValueError(f"its score for {criterion} is {value!r}, not a number from 0 to 10")
    return Score(criterion, float(value), reason)


def _comparison(criterion: str, winner: object, reason: str) -> Comparison:
    label = str(winner).lower()
    outcome = OUTCOMES.get(label, winner)
    if not isinstance(outcome, Real) or not 0 <= float(outcome) <= 1:
        raise ValueError(f"its verdict on {criterion} is {winner!r}, not {', '.join(OUTCOMES)} or a chance of 0 to 1")
    return Comparison(criterion, float(outcome), reason, both_bad=label == "both_bad")
