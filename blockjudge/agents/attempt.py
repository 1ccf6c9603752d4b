"""One attempt at one sample of a task: its prompts (all are in templates/), its model calls and its transcript."""

import hashlib
import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field
from io import BytesIO
from pathlib import Path
from typing import Literal

import msgspec
import numpy as np
from jinja2 import Environment, PackageLoader, StrictUndefined
from PIL import Image

from blockjudge.agents.protocol import Goal, NotAttemptedError
from blockjudge.builds import read_screenshots
from blockjudge.builds.programs.reply import without_thoughts
from blockjudge.builds.source import opaque
from blockjudge.capture import encode
from blockjudge.files import write_atomically, written_in
from blockjudge.llm import Call, Model, ModelClient, Picture, Reply, Request, Usage
from blockjudge.llm.apis import CUT_OFF, REFUSED
from blockjudge.records import Failure, Task, fingerprint, plural

TRANSCRIPT_FILE = "transcript.json"
LONGEST_SIDE = 1024  # Pixels. Vision models scale larger pictures down, or bill for detail that blocks cannot show.

_FILES = PackageLoader("blockjudge.agents")
_TEMPLATES = Environment(
    loader=_FILES, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True, keep_trailing_newline=True
)
_TEMPLATES.filters["plural"] = plural


def prompt(name: str, /, **values: object) -> str:
    """Render a template. Lone surrogates, which a program's output may hold and no request can, are replaced."""
    return _TEMPLATES.get_template(f"{name}.jinja").render(values).strip().encode(errors="replace").decode()


def version_of_prompts(*names: str) -> str:
    """Return a fingerprint of these templates that ignores line endings."""
    return fingerprint([_FILES.get_source(_TEMPLATES, f"{name}.jinja")[0].splitlines() for name in names])


@dataclass(frozen=True)
class Step:
    title: str
    voice: Literal["prompt", "reply", "note"]
    text: str = ""
    pictures: tuple[str, ...] = ()  # JPEG files beside the transcript.


@dataclass
class Transcript:
    """What happened in one attempt, kept for the researcher. No judge or rater is ever shown it."""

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
            write_atomically(
                folder / TRANSCRIPT_FILE, text.encode(errors="replace")
            )  # An error may hold a lone surrogate.


def folder_of(records: Path, task: Task, sample: int) -> Path:
    """Return the folder of one attempt, within an agent's `Study.records`."""
    return records / "attempts" / f"{task.id}.{sample}"


def read_transcript(folder: Path, build: Path | None) -> Transcript | None:
    """Read a transcript. Return None if there is none, or if `build` is not the file that it was written for."""
    try:
        transcript = msgspec.json.decode((folder / TRANSCRIPT_FILE).read_bytes(), type=Transcript)
        if build is None:
            return None if transcript.build else transcript
        return transcript if transcript.build == digest_of(build) else None
    except (OSError, msgspec.DecodeError):
        return None


def digest_of(file: Path) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


class Attempt:
    """One sample of one task. It is resumed by running it again from the start, with cached replies for its calls."""

    def __init__(self, task: Task, sample: int, records: Path, agent: str, method: str, client: ModelClient) -> None:
        folder = folder_of(records, task, sample)
        self.task, self.sample, self.folder, self.client = task, sample, folder, client
        self.transcript = Transcript()
        self.model: Model | None = None  # That of the component at work.
        self._agent, self._owner = agent, f"agents/{records.name}"
        self._kept = folder / f"kept-{fingerprint(method, task.key)[:16]}"
        self._prefix, self._key = f"{folder.name}/{self._kept.name}/", ""  # Of all its calls' keys, and of the latest.

    def __str__(self) -> str:
        """The stem of its build's file."""
        return self.task.id + (f".{self.sample}" if self.sample > 1 else "")

    @property
    def seed(self) -> int:
        return self.sample - 1

    @property
    def replies_cached(self) -> int:
        return self.client.store.calls.count_answered(self._owner, self._prefix) if self.client.store else 0

    def ask(self, title: str, request: Request, check: Callable[[Reply], str | None] = lambda _: None) -> Reply:
        """Return the model's reply. Its `flaw` says if it is a refusal or was cut off.

        Any other trouble, or one that `check` names, ends the attempt, and the next run asks again.
        """
        if self.model is None:
            raise NotAttemptedError("a half that asks a model needs a forecast() method, and --model")

        def fault(reply: Reply) -> str | None:
            return _fault(reply) or check(reply)

        # Later turns are no part of the key. They report on a program's run, whose details may vary with the machine.
        opening = [part if isinstance(part, str) else part.base64 for part in request.turns[0].parts]
        follows, self._key = bool(self._key), fingerprint(self._key, title, request.system, opening)
        self._note_request(title, request)
        key, label = self._prefix + self._key, f"{self._agent}: {self}, {title}"
        reply = self.client.generate(
            Call(self.model, request, self._owner, key, label, lambda one: not fault(one)), follows
        )
        if isinstance(reply, Failure):
            raise NotAttemptedError(reply.cause)
        self._note_reply(title, reply)
        if cause := fault(reply):
            raise NotAttemptedError(cause)
        return reply

    def check_running(self) -> None:
        """Raise if the run was stopped. Call it before long work, so that Ctrl-C need not wait for the queue."""
        if self.client.closed:
            raise NotAttemptedError("the run was stopped")

    def once(self, imagine: Callable[[], Goal]) -> Goal:
        """Return an earlier run's goal, or else make one and keep it. Another would make the replies to it useless."""
        text, picture = self._kept / "goal.txt", self._kept / "goal.png"
        if text.name in written_in(self._kept):
            return text.read_bytes().decode()
        if picture.name in written_in(self._kept):
            return read_screenshots(picture).images[0]
        goal = imagine()
        if isinstance(goal, str):
            write_atomically(text, goal.encode())
        elif goal is not None:
            goal.save(png := BytesIO(), "PNG")
            write_atomically(picture, png.getvalue())
        return goal

    def note(self, title: str, text: str = "", pictures: Sequence[Image.Image] = ()) -> None:
        """Add to the transcript."""
        self.transcript.steps.append(Step(title, "note", text, tuple(map(self._file_image, pictures))))

    def note_goal(self, goal: Goal) -> None:
        if isinstance(goal, str):
            self.transcript.goal = Step("Goal", "note", goal)
        elif goal is not None:
            self.transcript.goal = Step("Goal", "note", pictures=(self._file_image(goal),))

    def note_program(self, program: str) -> None:
        self.transcript.program = program
        write_atomically(self.folder / "program.js", program.encode())

    def _note_request(self, title: str, request: Request) -> None:
        """Record what is new in a request: the turns before the last are in the transcript already."""
        steps, turn = self.transcript.steps, request.turns[-1]
        if request.system and not any(step.text == request.system for step in steps):
            steps.append(Step("System", "prompt", request.system))
        jpegs = [picture.read() for picture in turn.pictures]
        names = tuple(self._file(f"{hashlib.sha256(jpeg).hexdigest()[:32]}.jpg", jpeg) for jpeg in jpegs)
        steps.append(Step(title, "prompt", "\n".join(part for part in turn.parts if isinstance(part, str)), names))

    def _note_reply(self, title: str, reply: Reply) -> None:
        transcript, usage = self.transcript, reply.usage or Usage(0, 0)
        transcript.steps.append(Step(title, "reply", reply.text))
        transcript.input_tokens += usage.input
        transcript.output_tokens += usage.output
        transcript.cost = None if transcript.cost is None or reply.cost is None else transcript.cost + reply.cost
        if reply.model and reply.model not in transcript.models:
            transcript.models.append(reply.model)

    def _file_image(self, image: Image.Image) -> str:
        return self._file(name_of(image), as_picture(image).read())

    def _file(self, name: str, jpeg: bytes) -> str:
        write_atomically(self.folder / name, jpeg)
        return name


def _fault(reply: Reply) -> str | None:
    """Return why a reply is no fair try, if so. One cut off before its first word had no room to reason."""
    said = without_thoughts(reply.text).strip()
    is_fair = reply.flaw in (None, REFUSED) or (reply.flaw == CUT_OFF and said and not said.startswith("<think>"))
    return None if is_fair else reply.flaw


def name_of(image: Image.Image) -> str:
    """Name a picture by its pixels, whatever file they came from."""
    return f"{hashlib.sha256(image.tobytes()).hexdigest()[:32]}.jpg"


def as_picture(image: Image.Image) -> Picture:
    """Scale down and encode a picture for a request."""
    small = opaque(image)
    small.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    jpeg = encode.jpeg(np.asarray(small))
    return Picture(small.size, lambda: jpeg)
