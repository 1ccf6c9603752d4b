"""An episode as its seed and actions, from which it can be played again."""

from dataclasses import dataclass
from pathlib import Path

import msgspec

from blockjudge.files import write_whole
from blockjudge.goals.world.actions import Action
from blockjudge.records import BlockjudgeError


@dataclass(frozen=True)
class Recording:
    """An episode as its seed and actions, from which it can be replayed. See `SurvivalEnv.recording()`."""

    goal: str | None
    max_ticks: int
    seed: int
    actions: tuple[Action, ...]
    captions: dict[int, str]  # By the step at which each begins.
    version: int  # Of the world.

    def save(self, path: Path | str) -> None:
        write_whole(Path(path), msgspec.json.encode(self))

    @classmethod
    def load(cls, path: Path | str) -> "Recording":
        try:
            return msgspec.json.decode(Path(path).read_bytes(), type=cls)
        except (OSError, msgspec.DecodeError) as error:
            raise BlockjudgeError(f"{path} cannot be read as the recording of an episode: {error}") from error
