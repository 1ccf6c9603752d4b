"""Putting builds before a judge with no study and no store."""

import logging
import os
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import TypeVar

import numpy as np

from blockjudge.builds import SCREENSHOT_SUFFIXES, Build
from blockjudge.builds.source import BuildSource, Content
from blockjudge.capture import Renderer
from blockjudge.capture.cache import RenderCache
from blockjudge.capture.exhibit import Exhibit
from blockjudge.capture.threads import thread_map
from blockjudge.judge.protocol import Judge, Question
from blockjudge.judge.specs import JudgeSpec, open_judges
from blockjudge.llm import ModelClient, Spending
from blockjudge.records import CRITERIA, OVERALL, TIE, Answer, BlockjudgeError, Failure, JudgmentKey, Score, Task
from blockjudge.study import Settings
from blockjudge.workers import cores

log = logging.getLogger(__name__)

BuildLike = Build | str | os.PathLike[str]
Instruction = str | Task
Result = TypeVar("Result")


@dataclass(frozen=True)
class Session:
    """One judge, with what it may spend. Pictures for it are drawn in a temporary folder."""

    judge: Judge
    spending: Spending

    @classmethod
    def open(cls, spec: JudgeSpec, base_url: str | None, spending: Spending) -> "Session":
        if isinstance(spec, list | tuple):
            raise BlockjudgeError("Without a study, give one judge at a time, not a list.")
        return cls(open_judges([spec], Settings(), base_url)[0], spending)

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

    def require(self, result: Result | Failure) -> Result:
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


def values_of(scores: Sequence[Score]) -> dict[str, float]:
    """Return the scores by criterion. The mean stands for `overall` where the judge gave none."""
    values = {one.criterion: one.value for one in scores}
    return {OVERALL: fmean(values.values())} | values if values else {}


def _outcome(gap: float) -> float:
    return TIE + TIE * float(np.sign(round(gap, 9)))  # Rounded, so that the order of a sum turns no tie into a win.


def as_task(instruction: Instruction) -> Task:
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
