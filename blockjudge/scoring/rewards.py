"""A reward function for training a language model to build."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from blockjudge.builds import Build
from blockjudge.builds.formats import read_completion
from blockjudge.builds.programs import DEFAULT_LIMITS, Limits
from blockjudge.capture.threads import thread_map
from blockjudge.judge.specs import JudgeSpec
from blockjudge.llm import Spending
from blockjudge.records import OVERALL, TOP_SCORE, BlockjudgeError, Task
from blockjudge.scoring.session import Instruction, Session, as_task, values_of
from blockjudge.study.tasks import split_materials
from blockjudge.workers import cores

Messages = str | Sequence[Mapping[str, Any]]  # A plain text, or a conversation as chat templates take it.

FAILED_REWARD = 0.0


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
    instructions = columns.get("instruction", [_last_said(prompt, "user") for prompt in prompts])
    given = completions, instructions, columns.get("materials", [None] * len(completions))
    if any(isinstance(column, str) or len(column) != len(completions) for column in given):
        raise BlockjudgeError("Give lists of the same length: one prompt, and one of each column, for each completion.")
    session = Session.open(judge, base_url, Spending(max_cost, price))
    texts = [_last_said(completion, "assistant") for completion in completions]
    tasks = [_task(*row) for row in zip(*given[1:], strict=True)]

    def build(row: int) -> Build:
        return read_completion(texts[row], materials=tasks[row].materials, limits=limits)

    built = {row: one for row, one in enumerate(thread_map(build, range(len(tasks)), cores())) if not one.error}
    rewards = [FAILED_REWARD] * len(tasks)
    for row, result in zip(built, session.score([(tasks[row], one) for row, one in built.items()]), strict=True):
        rewards[row] = values_of(session.require(result))[OVERALL] / TOP_SCORE
    return rewards


def _task(instruction: Instruction, materials: str | Iterable[str] | None) -> Task:
    """The materials are a list of names, or one text as in tasks.csv. Without them, a `Task` keeps its own."""
    listed = materials if isinstance(materials, str) else ";".join(materials) if isinstance(materials, Iterable) else ""
    task = as_task(instruction)
    return replace(task, materials=split_materials(listed) or task.materials)


def _last_said(messages: Messages, role: str) -> str:
    """Return a plain text, or the text of the last message in this role."""
    if isinstance(messages, str):
        return messages
    if not isinstance(messages, Iterable) or not all(isinstance(message, Mapping) for message in messages):
        raise BlockjudgeError(f"A prompt or completion is a text or a list of chat messages, not {messages!r:.60}.")
    content = next((message.get("content") for message in reversed(messages) if message.get("role", role) == role), "")
    return "\n".join(part.get("text") or "" for part in content) if isinstance(content, list) else content or ""
