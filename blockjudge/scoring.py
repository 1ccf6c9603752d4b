"""Judge builds without a study: `score`, `compare`, and `reward` for training. Nothing is stored."""

import logging
import os
import tempfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import Any, TypeVar

import numpy as np
import pandas as pd

from blockjudge.builds import SCREENSHOT_SUFFIXES, Build
from blockjudge.builds.formats import read_completion
from blockjudge.builds.programs.prelude import DEFAULT_LIMITS, Limits
from blockjudge.builds.source import BuildSource, Content
from blockjudge.capture import Renderer
from blockjudge.capture.cache import RenderCache
from blockjudge.capture.exhibit import Exhibit
from blockjudge.capture.threads import thread_map
from blockjudge.judge.protocol import Question
from blockjudge.judge.specs import JudgeSpec, open_judges
from blockjudge.llm import Estimate, ModelClient, Spending
from blockjudge.records import (
    CRITERIA,
    OVERALL,
    TIE,
    TOP_SCORE,
    Answer,
    BlockjudgeError,
    Failure,
    JudgmentKey,
    Score,
    Task,
)
from blockjudge.study import Settings
from blockjudge.study.folder import split_materials
from blockjudge.workers import cores

log = logging.getLogger(__name__)

BuildLike = Build | str | os.PathLike[str]
Instruction = str | Task
Messages = str | Sequence[Mapping[str, Any]]  # A plain text, or a conversation as chat templates take it.
T = TypeVar("T")

FAILED_REWARD = 0.0


def score(
    builds: BuildLike | Iterable[BuildLike],
    instructions: Instruction | Iterable[Instruction],
    judge: JudgeSpec = "local",
    *,
    reasons: bool = False,
    base_url: str | None = None,
    max_cost: float | None = None,
    price: tuple[float, float] | None = None,
    confirm: Callable[[Estimate], bool] | None = None,
) -> pd.DataFrame:
    """Score builds from 0 to 10. The result has a row for each, and a column for each criterion and `overall`.

    A build is a `Build`, a file, or a folder of screenshots. One instruction serves any number of builds, and one
    build any number of instructions. `reasons` adds a column `<criterion>_reason` for each. The other options are
    those of `evaluate`, for a hosted judge. An unscored criterion is NaN, and so is all of a build on which the judge
    failed; if it failed on every build, that is an error.
    """
    scorer = _Scorer(judge, base_url, Spending(max_cost, price, confirm=confirm))
    results = scorer.score(_paired(builds, instructions))
    failures = {row: result.cause for row, result in enumerate(results) if isinstance(result, Failure)}
    if failures and len(failures) == len(results):
        raise scorer.error(failures[0])
    for row, cause in failures.items():
        log.warning("%s did not judge the build in row %d: %s", scorer.judge.annotator.name, row, cause)
    rows = [() if isinstance(result, Failure) else result for result in results]
    usual = () if scorer.judge.config.kind == "custom" else CRITERIA
    names = [*dict.fromkeys([*usual, *(one.criterion for row in rows for one in row if one.criterion != OVERALL)])]
    table = pd.DataFrame([_by_criterion(row) for row in rows], columns=[*names, OVERALL], dtype=float)
    if not reasons:
        return table
    texts = pd.DataFrame([{one.criterion: one.reason for one in row} for row in rows], columns=table.columns, dtype=str)
    return table.join(texts.fillna("").add_suffix("_reason"))


def compare(
    a: BuildLike,
    b: BuildLike,
    instruction: Instruction,
    judge: JudgeSpec = "local",
    *,
    base_url: str | None = None,
    max_cost: float | None = None,
    price: tuple[float, float] | None = None,
    confirm: Callable[[Estimate], bool] | None = None,
) -> dict[str, float]:
    """Compare two builds as a study would, by criterion and `overall`: 1 if `a` is better, 0 if `b`, 0.5 for a tie."""
    scorer = _Scorer(judge, base_url, Spending(max_cost, price, confirm=confirm))
    return scorer.compare(_as_task(instruction), a, b)


def _paired(
    builds: BuildLike | Iterable[BuildLike], instructions: Instruction | Iterable[Instruction]
) -> list[tuple[Task, BuildLike]]:
    """Pair each build with its task. A single build or instruction is repeated to match the other."""
    many: list[BuildLike] = _as_list(builds)
    texts: list[Instruction] = _as_list(instructions)
    if len(texts) == 1:
        texts *= len(many)
    elif len(many) == 1:
        many *= len(texts)
    if len(many) != len(texts):
        raise BlockjudgeError(
            f"There are {len(many)} builds and {len(texts)} instructions. Give one for each, or one for all."
        )
    return list(zip(map(_as_task, texts), many, strict=True))


def _as_list(given: T | Iterable[T]) -> list[T]:
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]


def reward(
    prompts: Sequence[Messages],
    completions: Sequence[Messages],
    *,
    judge: JudgeSpec = "local",
    limits: Limits = DEFAULT_LIMITS,
    base_url: str | None = None,
    max_cost: float | None = None,
    price: tuple[float, float] | None = None,
    **columns: Any,
) -> list[float]:
    """Reward each completion (a program or JSON) from 0 to 1, by a tenth of its build's overall score.

    This is the form that TRL's trainers call. The instruction is the column `instruction` if there is one, and
    otherwise the prompt's last user message. The column `materials` limits a program's inventory, and the others are
    ignored. A completion that builds nothing, or whose program fails, gets 0. A failure of the judge is raised.
    """
    instructions = columns.get("instruction", [_last_message(prompt, "user") for prompt in prompts])
    given = completions, instructions, columns.get("materials", [None] * len(completions))
    if any(isinstance(column, str) or len(column) != len(completions) for column in given):
        raise BlockjudgeError("Give lists of the same length: one prompt, and one of each column, for each completion.")
    scorer = _Scorer(judge, base_url, Spending(max_cost, price))
    texts = [_last_message(completion, "assistant") for completion in completions]
    tasks = [_reward_task(*row) for row in zip(*given[1:], strict=True)]

    def build(row: int) -> Build:
        return read_completion(texts[row], materials=tasks[row].materials, limits=limits)

    built = {row: one for row, one in enumerate(thread_map(build, range(len(tasks)), cores())) if not one.error}
    rewards = [FAILED_REWARD] * len(tasks)
    for row, result in zip(built, scorer.score([(tasks[row], one) for row, one in built.items()]), strict=True):
        rewards[row] = _by_criterion(scorer.require(result))[OVERALL] / TOP_SCORE
    return rewards


def _reward_task(instruction: Instruction, materials: str | Iterable[str] | None) -> Task:
    """The materials are a list of names, or one text as in tasks.csv. Without them, a `Task` keeps its own."""
    listed = materials if isinstance(materials, str) else ";".join(materials) if isinstance(materials, Iterable) else ""
    task = _as_task(instruction)
    return replace(task, materials=split_materials(listed) or task.materials)


def _last_message(messages: Messages, role: str) -> str:
    """Return a plain text, or the text of the last message in this role."""
    if isinstance(messages, str):
        return messages
    if not isinstance(messages, Iterable) or not all(isinstance(message, Mapping) for message in messages):
        raise BlockjudgeError(f"A prompt or completion is a text or a list of chat messages, not {messages!r:.60}.")
    content = next((message.get("content") for message in reversed(messages) if message.get("role", role) == role), "")
    return "\n".join(part.get("text") or "" for part in content) if isinstance(content, list) else content or ""


class _Scorer:
    """One judge, with what it may spend. Pictures for it are drawn in a temporary folder."""

    def __init__(self, spec: JudgeSpec, base_url: str | None, spending: Spending) -> None:
        if isinstance(spec, list | tuple):
            raise BlockjudgeError("Without a study, give one judge at a time, not a list.")
        self.judge, self.spending = open_judges([spec], Settings(), base_url)[0], spending

    def score(self, jobs: Sequence[tuple[Task, BuildLike]]) -> list[tuple[Score, ...] | Failure]:
        """Score each build. An empty build forfeits, with 0 on every criterion."""
        with tempfile.TemporaryDirectory() as folder:
            exhibits = self._exhibits(jobs, Path(folder))
            return self._scores([Question(task, (one,)) for (task, _), one in zip(jobs, exhibits, strict=True)])

    def compare(self, task: Task, *builds: BuildLike) -> dict[str, float]:
        """Compare two builds in both orders. Scores decide if the judge cannot compare, or gives no overall verdict."""
        with tempfile.TemporaryDirectory() as folder:
            a, b = self._exhibits([(task, build) for build in builds], Path(folder))
            if a.empty or b.empty or a.digest == b.digest:
                return dict.fromkeys([*CRITERIA, OVERALL], _outcome(b.empty - a.empty))
            outcomes = {}
            if self.judge.annotator.compares:
                answers = self._ask([Question(task, (a, b)), Question(task, (b, a))]).values()
                first, second = (
                    {one.criterion: one.outcome for one in self.require(answer).comparisons} for answer in answers
                )
                outcomes = {name: (first[name] + 1 - second[name]) / 2 for name in first if name in second}
                if OVERALL in outcomes:
                    return outcomes
            scores = self._scores([Question(task, (a,)), Question(task, (b,))])
        first, second = ({one.criterion: one.value for one in self.require(each)} for each in scores)
        gaps = {name: first[name] - second[name] for name in first if name in second}
        if not gaps:
            raise self.error("It scored the two builds on different criteria.")
        gaps.setdefault(OVERALL, fmean(gaps.values()))
        implied = {name: _outcome(gap) for name, gap in gaps.items()}
        return outcomes | {OVERALL: implied[OVERALL]} if outcomes else implied

    def require(self, result: T | Failure) -> T:
        if isinstance(result, Failure):
            raise self.error(result.cause)
        return result

    def error(self, cause: str) -> BlockjudgeError:
        return BlockjudgeError(f"{self.judge.annotator.name} gave no judgment: {cause}")

    def _exhibits(self, jobs: Sequence[tuple[Task, BuildLike]], folder: Path) -> list[Exhibit]:
        settings = Settings()
        renderer = Renderer(settings.size, settings.views, threads=1 if len(jobs) > 1 else None)

        def exhibit(job: tuple[Task, BuildLike]) -> Exhibit:
            content = _read(*job)
            build = content if isinstance(content, Build) else None
            return RenderCache(folder / "cache", renderer, draw=self.judge.needs_views or not build).of(
                content, lambda: build
            )

        return thread_map(exhibit, jobs, cores())

    def _scores(self, questions: Sequence[Question]) -> list[tuple[Score, ...] | Failure]:
        answers = self._ask([question for question in questions if not question.exhibits[0].empty])
        scored = [one.criterion for each in answers.values() if isinstance(each, Answer) for one in each.scores]
        forfeit = Answer(tuple(Score(name, 0.0, "Nothing was built.") for name in dict.fromkeys(scored or CRITERIA)))
        results = (answers.get(question, forfeit) for question in questions)
        return [result if isinstance(result, Failure) else result.scores for result in results]

    def _ask(self, questions: Sequence[Question]) -> dict[Question, Answer | Failure]:
        """Ask each distinct question once, and return the answers in their order."""
        distinct, answers = list(dict.fromkeys(questions)), dict[JudgmentKey, Answer | Failure]()
        with ModelClient(filter(None, [self.judge.model]), self.spending) as client:
            self.judge.start(answers.__setitem__, client)
            client.approve(self.judge.forecast(distinct))
            if distinct:
                self.judge.answer(distinct, answers.__setitem__, client)
        return {one: answers.get(one.key, Failure(f"not attempted: {client.stopped}")) for one in distinct}


def _by_criterion(scores: Sequence[Score]) -> dict[str, float]:
    """Return the scores by criterion. The mean stands for `overall` where the judge gave none."""
    values = {one.criterion: one.value for one in scores}
    return {OVERALL: fmean(values.values())} | values if values else {}


def _outcome(gap: float) -> float:
    return TIE + TIE * float(np.sign(round(gap, 9)))  # Rounded, so that the order of a sum turns no tie into a win.


def _as_task(instruction: Instruction) -> Task:
    task = Task("task", instruction.strip()) if isinstance(instruction, str) else instruction
    if not isinstance(task, Task) or not task.instruction.strip():
        raise BlockjudgeError(f"{instruction!r} is no instruction. Say in words what was to be built, or give a Task.")
    return task


def _read(task: Task, build: BuildLike) -> Content:
    if isinstance(build, Build):
        return build
    if not isinstance(build, str | os.PathLike):
        raise BlockjudgeError(f"A build is a Build or a path, not a {type(build).__name__}.")
    path = Path(build).expanduser()
    pictures = sorted(file for file in path.glob("[!.]*") if file.suffix.lower() in SCREENSHOT_SUFFIXES)
    content = BuildSource(tuple(pictures) or (path,), task.materials).read()
    if isinstance(content, Build) and content.error:
        log.warning("%s: The program ended early, and keeps what it had placed. %s", path, content.error)
    return content
