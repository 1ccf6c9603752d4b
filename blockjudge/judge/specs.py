"""Open the judge that a SPEC names, such as `local` or `openai:MODEL`, or adapt a user's own."""

import inspect
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from numbers import Real
from pathlib import Path
from typing import Any, Protocol, Self

from blockjudge.capture.exhibit import Exhibit
from blockjudge.judge.held import held_weights
from blockjudge.judge.hosted import HostedJudge
from blockjudge.judge.local import LocalJudge
from blockjudge.judge.protocol import FIRST_WEIGHTS, Deliver, Judge, JudgeConfig, Question, method_with_weights
from blockjudge.judge.rubric import Rubric
from blockjudge.judge.structure import StructureJudge
from blockjudge.llm import MAX_TOKENS, ModelClient
from blockjudge.llm.model import PROVIDERS, SPECS, provider_of
from blockjudge.plugins import describe_exception, load_plugin, version_of
from blockjudge.records import (
    NOT_CRITERIA,
    OUTCOMES,
    OVERALL,
    TOP_SCORE,
    Annotator,
    Answer,
    BlockjudgeError,
    Comparison,
    Failure,
    Score,
    Task,
    did_you_mean,
    fingerprint,
)
from blockjudge.study import Settings
from blockjudge.study.approvals import reads_outside


class Scorer(Protocol):
    """A user's own judge. docs/extending.md says what it returns, and what else it may have."""

    def score(self, task: Task, exhibit: Exhibit, /) -> object: ...


JudgeSpec = str | Scorer | type[Scorer] | Judge
FREE: dict[str, Callable[[], Judge]] = {"local": LocalJudge, "structure": StructureJudge}


def open_judges(
    specs: Sequence[JudgeSpec], settings: Settings, base_url: str | None = None, cluster: str | None = None
) -> tuple[Judge, ...]:
    """Open one judge, or a panel's members.

    A key must not reach a server that was not meant for it. So the address in study.toml, which may have come with
    somebody else's study, serves `compatible:` alone, and so does `base_url` in a panel that has such a member.
    """
    compatible = [spec for spec in specs if provider_of(spec) == "compatible"]
    addresses = [
        base_url or settings.base_url if spec in compatible else None if compatible else base_url for spec in specs
    ]
    judges = [_open(spec, settings, address, cluster) for spec, address in zip(specs, addresses, strict=True)]
    if not judges:
        raise BlockjudgeError("The list of judges is empty. Name one, such as local.")
    if not any(judge.model for judge in judges) and (settings.protocol != "views" or base_url):
        raise BlockjudgeError(
            "A protocol and a base URL are for openai:, anthropic: and compatible: judges. Name one with --judge."
        )
    return tuple(judges)


def needs_of_judges(root: Path, specs: Sequence[str]) -> Iterator[str]:
    """Yield what the user must approve, if it is a study.toml that names these judges."""
    for spec in specs:
        kind, _, rest = spec.strip().partition(":")
        if kind.lower() == "local" and rest:
            yield from reads_outside(root, [Path(rest)])
        elif ":" in spec and provider_of(spec) not in PROVIDERS:
            yield f"run the Python code {spec}"


def needs_of_address(settings: Settings) -> list[str]:
    """Return what the user must approve before the address in a study.toml gets their key."""
    address = (settings.base_url or "").strip().rstrip("/")
    is_users_own = address == os.environ.get("COMPATIBLE_BASE_URL", "").strip().rstrip("/")
    return [f"send COMPATIBLE_API_KEY to {address}"] if address and not is_users_own else []


def _open(spec: JudgeSpec, settings: Settings, base_url: str | None, cluster: str | None) -> Judge:
    if isinstance(spec, Judge):
        return spec
    if not isinstance(spec, str):
        return CustomJudge(*load_plugin(spec, "score"))
    kind, colon, file = spec.strip().partition(":")
    if kind.lower() == "local" and (file or not colon):
        return LocalJudge(cluster, file)
    if spec.strip().lower() == "structure":
        return StructureJudge()
    if provider_of(spec) in PROVIDERS:
        rubric = Rubric(settings.rubric, settings.criteria)
        return HostedJudge(
            spec,
            base_url=base_url,
            rubric=rubric,
            protocol=settings.protocol,
            max_tokens=settings.max_tokens or MAX_TOKENS,
        )
    hint = did_you_mean(provider_of(spec).lower(), [*FREE, *PROVIDERS])
    if ":" not in spec:
        known = ", ".join([*FREE, "local:FILE", SPECS])
        raise BlockjudgeError(f"There is no judge {spec!r}. Choose {known}, or module:object for your own.{hint}")
    try:
        return CustomJudge(*load_plugin(spec, "score"))
    except BlockjudgeError as error:
        raise BlockjudgeError(f"{error}{hint}") from error


class CustomJudge(Judge):
    """Adapts a user's object with `score(task, exhibit)`, and optionally `compare(task, a, b)`."""

    config = JudgeConfig("custom")

    def __init__(self, judge: Any, name: str) -> None:
        self._judge = judge
        compares = callable(getattr(judge, "compare", None))
        self.code, self.weights = fingerprint(name, version_of(judge), compares), FIRST_WEIGHTS
        self.annotator = Annotator(name, self.code, compares)
        self.about = inspect.cleandoc(type(judge).__doc__ or "A judge of the study's own.").split("\n\n")[0]

    @cached_property
    def held(self) -> dict[str, str]:
        """The hashes of its weights before the run."""
        return self.held_now()

    def held_now(self) -> dict[str, str]:
        """Hash its weights, unless it has a `version`, which alone says when it has changed."""
        return held_weights(self._judge) if getattr(self._judge, "version", None) is None else {}

    def with_weights(self, name: str) -> Self:
        judge = copy(self)
        judge.weights, judge.annotator = name, replace(self.annotator, method=method_with_weights(self.code, name))
        return judge

    def answer(self, questions: Sequence[Question], deliver: Deliver, client: ModelClient) -> None:
        for question in questions:
            deliver(question.key, self._ask(question))

    def _ask(self, question: Question) -> Answer | Failure:
        try:
            if not question.compares:
                said = _by_criterion(self._judge.score(question.task, *question.exhibits))
                return Answer(scores=tuple(_score(*each) for each in said))
            said = _by_criterion(self._judge.compare(question.task, *question.exhibits))
            return Answer(comparisons=tuple(_comparison(*each) for each in said))
        except Exception as error:  # The user's code can raise anything, and that is never a score.
            return Failure(describe_exception(error))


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
