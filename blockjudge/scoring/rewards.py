"""A reward function for training a language model to build."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from blockjudge.builds import Build
from blockjudge.builds.formats import read_completion
from blockjudge.builds.programs.limits import DEFAULT_LIMITS, Limits
from blockjudge.capture.threads import in_parallel
from blockjudge.llm.spending import Spending
from blockjudge.records import OVERALL, TOP_SCORE, BlockjudgeError
from blockjudge.scoring.session import Session, as_task, values_of
from blockjudge.study.tasks import split_materials
from blockjudge.workers import cores

Messages = str | Sequence[Mapping[str, Any]]  # A plain text, or a conversation as chat templates take it.

FAILED_REWARD = 0.0


def reward(
    prompts: Sequence[Messages],
    completions: Sequence[Messages],
    *,
    judge: object = "local",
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
    instructions = columns.get("instruction", [_last_said(prompt, "user") for prompt in prompts])
    materials = columns.get("materials", [()] * len(completions))
    if any(
        isinstance(column, str) or len(column) != len(completions) for column in (completions, instructions, materials)
    ):
        raise BlockjudgeError("Give lists of the same length: one prompt, and one of each column, for each completion.")
    session = Session.open(judge, base_url, Spending(max_cost, price))
    tasks = [
        replace(as_task(text), materials=_materials(own)) for text, own in zip(instructions, materials, strict=True)
    ]

    def build(row: int) -> Build:
        return read_completion(_last_said(completions[row], "assistant"), materials=tasks[row].materials, limits=limits)

    built = {row: one for row, one in enumerate(in_parallel(build, range(len(tasks)), cores())) if not one.error}
    rewards = [FAILED_REWARD] * len(tasks)
    for row, result in zip(built, session.score([(tasks[row], one) for row, one in built.items()]), strict=True):
        rewards[row] = values_of(session.require(result))[OVERALL] / TOP_SCORE
    return rewards


def _materials(listed: str | Iterable[str] | None) -> tuple[str, ...]:
    """A list of names, or one text as in tasks.csv."""
    return split_materials(listed if isinstance(listed, str) else ";".join(listed or ()))


def _last_said(messages: Messages, role: str) -> str:
    """A plain text, or the text of the last message in this role."""
    if isinstance(messages, str):
        return messages
    content = next((message.get("content") for message in reversed(messages) if message.get("role", role) == role), "")
    return "\n".join(part.get("text") or "" for part in content) if isinstance(content, list) else content or ""
