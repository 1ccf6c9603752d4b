"""Judging builds without a study: `score`, `compare`, and `reward` for training. Nothing is stored."""

import logging
from collections.abc import Callable, Iterable

import pandas as pd

from blockjudge.judge.specs import JudgeSpec
from blockjudge.llm import Estimate, Spending
from blockjudge.records import CRITERIA, OVERALL, BlockjudgeError, Failure, Task
from blockjudge.scoring.rewards import reward
from blockjudge.scoring.session import BuildLike, Instruction, Session, as_task, values_of

__all__ = ["compare", "reward", "score"]

log = logging.getLogger(__name__)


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
    session = Session.open(judge, base_url, Spending(max_cost, price, confirm=confirm))
    results = session.score(_paired(builds, instructions))
    failures = {row: result.cause for row, result in enumerate(results) if isinstance(result, Failure)}
    if failures and len(failures) == len(results):
        raise session.error(failures[0])
    for row, cause in failures.items():
        log.warning("%s did not judge the build in row %d: %s", session.judge.annotator.name, row, cause)
    rows = [() if isinstance(result, Failure) else result for result in results]
    usual = () if session.judge.config.kind == "custom" else CRITERIA
    names = [*dict.fromkeys([*usual, *(one.criterion for row in rows for one in row if one.criterion != OVERALL)])]
    table = pd.DataFrame([values_of(row) for row in rows], columns=[*names, OVERALL], dtype=float)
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
    session = Session.open(judge, base_url, Spending(max_cost, price, confirm=confirm))
    return session.compare(as_task(instruction), a, b)


def _paired(
    builds: BuildLike | Iterable[BuildLike], instructions: Instruction | Iterable[Instruction]
) -> list[tuple[Task, BuildLike]]:
    many = list(builds) if isinstance(builds, Iterable) and not isinstance(builds, str) else [builds]
    texts = (
        list(instructions)
        if isinstance(instructions, Iterable) and not isinstance(instructions, str)
        else [instructions]
    )
    if len(texts) == 1:
        texts *= len(many)
    elif len(many) == 1:
        many *= len(texts)
    if len(many) != len(texts):
        raise BlockjudgeError(
            f"There are {len(many)} builds and {len(texts)} instructions. Give one for each, or one for all."
        )
    return list(zip(map(as_task, texts), many, strict=True))
