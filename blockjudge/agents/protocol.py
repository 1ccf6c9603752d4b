"""What an agent is, and the ways in which it can fail."""

from random import Random
from typing import Literal, Protocol, TypeAlias

from PIL.Image import Image

from blockjudge.builds import Build
from blockjudge.records import BlockjudgeError, Task

Kind = Literal["none", "text", "picture"]
Goal: TypeAlias = str | Image | None  # A picture is RGB, of any size.
NOTHING = Build([[[0]]], ["air"])


class NotAttemptedError(BlockjudgeError):
    """The agent had no fair chance at a task. It is no forfeit, and the next run tries again."""


class ForfeitError(Exception):
    """The agent had its chance and failed. An empty build is saved."""


class Agent(Protocol):
    def build(self, task: Task, seed: int) -> Build:
        """One attempt at the task. Other seeds give other samples."""
        ...


def task_rng(task: Task, seed: int) -> Random:
    """Return a random generator that depends on what is asked and on the seed, and on nothing else."""
    return Random(f"{task.key} {seed}")
