"""An imaginator and a controller, joined into an agent."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from threading import Lock
from typing import Any, get_args

from PIL import Image

from blockjudge.agents.attempt import Attempt, name_of
from blockjudge.agents.pictures import PictureFolder
from blockjudge.agents.protocol import ForfeitError, Goal, Kind, NotAttemptedError
from blockjudge.agents.transcript import Transcript
from blockjudge.builds import Build
from blockjudge.builds.screenshots import opaque
from blockjudge.llm import Pricing, Usage
from blockjudge.plugins import describe_fault
from blockjudge.records import BlockjudgeError, Task
from blockjudge.study import Origin

_TYPES: dict[Kind, type] = {"none": type(None), "text": str, "picture": Image.Image}
_WORDS: dict[Kind, str] = {"none": "no goal", "text": "text", "picture": "a picture"}


class CrashError(Exception):
    """A user's code raised. A task that gets no file is a forfeit, unless a later run builds it."""


@dataclass(frozen=True)
class Half:
    part: Any
    name: str
    ours: bool
    pricing: Pricing | None = None  # Of the model that it asks.
    _turn: Lock = field(default_factory=Lock)

    def run(self, attempt: Attempt, work: Callable[[], object], wanted: type) -> Any:
        """A failure of ours is never a score, so only a user's exception counts against the agent."""
        attempt.model = self.pricing.model if self.pricing else None
        try:
            result = work() if self.pricing else self._alone(attempt, work)
            if not isinstance(result, wanted):
                raise TypeError(f"{self.name} returned {type(result).__name__}, not a {wanted.__name__}")
        except (NotAttemptedError, ForfeitError):
            raise
        except Exception as error:
            cause = describe_fault(error)
            if not self.ours:
                raise CrashError(cause) from error
            raise NotAttemptedError(str(error) if isinstance(error, BlockjudgeError) else cause) from error
        return result

    def _alone(self, attempt: Attempt, work: Callable[[], object]) -> object:
        with self._turn:
            attempt.check_running()
            return work()


@dataclass(frozen=True)
class Pair:
    imaginator: Half
    controller: Half
    origin: Origin

    @property
    def pricings(self) -> list[Pricing]:
        """The controller's comes first, so that a tight cap finishes builds before it starts others."""
        return list(dict.fromkeys(half.pricing for half in (self.controller, self.imaginator) if half.pricing))

    @property
    def folder(self) -> PictureFolder | None:
        return self.imaginator.part if isinstance(self.imaginator.part, PictureFolder) else None

    def prepare(self) -> None:
        for half in (self.imaginator, self.controller):
            getattr(half.part, "prepare", lambda: None)()

    def can_start(self, task: Task, sample: int) -> bool:
        return not self.folder or bool(self.folder.files(task, sample))

    def forecast(self, attempt: Attempt) -> Sequence[tuple[Pricing, Usage]]:
        """The calls that are probably still to be made."""
        halves = [(half.pricing, half.part) for half in (self.imaginator, self.controller) if half.pricing]
        calls = [(pricing, usage) for pricing, part in halves for usage in part.forecast(attempt.task)]
        return calls and calls[attempt.replies_kept :]

    def had_other_picture(self, attempt: Attempt, earlier: Transcript | None) -> bool:
        """Whether an earlier build came from a picture that the folder has since had another in place of."""
        if not (self.folder and earlier and earlier.goal and self.can_start(attempt.task, attempt.sample)):
            return False
        return earlier.goal.pictures != (name_of(self.folder.imagine(attempt.task, attempt)),)

    def build(self, attempt: Attempt) -> Build:
        controller, goal = self.controller, self._imagine(attempt)
        attempt.note_goal(goal)
        built: Build = controller.run(attempt, lambda: controller.part.control(attempt.task, goal, attempt), Build)
        return built

    def _imagine(self, attempt: Attempt) -> Goal:
        half = self.imaginator
        # A model's replies are kept already, and a folder's files stay. Any other goal may take minutes to make.
        costly = not (half.pricing or self.folder or half.part.gives == "none")

        def imagine() -> object:
            if costly and attempt.switchboard and attempt.switchboard.stopped:
                raise NotAttemptedError(attempt.switchboard.stopped)
            return half.part.imagine(attempt.task, attempt)

        def checked() -> Goal:
            goal: Goal = half.run(attempt, imagine, _TYPES[half.part.gives])
            return opaque(goal) if isinstance(goal, Image.Image) else goal

        return attempt.once(checked) if costly else checked()


def check_fit(imaginator: Half, controller: Half) -> None:
    gives: Any = getattr(imaginator.part, "gives", None)
    takes = getattr(controller.part, "takes", None)
    takes = (takes,) if isinstance(takes, str) else tuple(takes or ())
    kinds = get_args(Kind)
    if gives not in kinds:
        raise BlockjudgeError(f"{imaginator.name} must say what it gives. Set its `gives` to one of {kinds}.")
    if not takes or any(kind not in kinds for kind in takes):
        raise BlockjudgeError(f"{controller.name} must say what it takes. Set its `takes` to some of {kinds}.")
    if gives not in takes:
        raise BlockjudgeError(
            f"The imaginator {imaginator.name} gives {_WORDS[gives]}, but the controller {controller.name} takes "
            f"{' or '.join(_WORDS[kind] for kind in takes)}. Choose another with --imaginator or --controller."
        )
