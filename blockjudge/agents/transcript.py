"""What happened in one attempt, kept for the researcher. No judge or rater is ever shown it."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Literal

import msgspec

from blockjudge.files import write_whole
from blockjudge.records import Task
from blockjudge.study import Study

FILE = "transcript.json"


@dataclass(frozen=True)
class Step:
    title: str
    voice: Literal["prompt", "reply", "note"]
    text: str = ""
    pictures: tuple[str, ...] = ()  # JPEG files beside the transcript.


@dataclass
class Transcript:
    goal: Step | None = None
    program: str = ""  # The one that made the build.
    steps: list[Step] = field(default_factory=list)
    models: list[str] = field(default_factory=list)  # As their providers name them.
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = 0.0  # In US dollars. None if any price is unknown.
    problem: str = ""  # Why there is no build, or only an empty one.
    build: str = ""  # The SHA-256 of the file that was saved.

    @property
    def calls(self) -> int:
        return sum(step.voice == "reply" for step in self.steps)

    def write(self, folder: Path) -> None:
        """Write it, unless it is empty, as a plain agent's is."""
        if self.goal or self.steps:
            text = json.dumps(asdict(self), indent=2, ensure_ascii=False)
            write_whole(folder / FILE, text.encode(errors="replace"))  # An error may hold half of a surrogate pair.


def folder_of(study: Study, agent: str, task: Task, sample: int) -> Path:
    return study.records(agent) / "attempts" / f"{task.id}.{sample}"


def read_transcript(folder: Path, build: Path | None) -> Transcript | None:
    """Read a transcript. Return None if there is none, or if `build` is not the file that it was written for."""
    try:
        transcript = msgspec.json.decode((folder / FILE).read_bytes(), type=Transcript)
        if build is None:
            return None if transcript.build else transcript
        return transcript if transcript.build == digest_of(build) else None
    except (OSError, msgspec.DecodeError):
        return None


def digest_of(file: Path) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()
