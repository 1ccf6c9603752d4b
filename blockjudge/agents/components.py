"""An agent's two halves, the imaginator and the controller (Creative Agents, arXiv 2312.02519), and their options.

An imaginator or a controller may also have:

- `prepare()`, called once before anything is paid, to load weights or to raise `BlockjudgeError`;
- `version`, which stands for all that decides its results. Without it, its code and public attributes do;
- `forecast(task)`, the `Usage` of each call that it expects to make through `attempt.ask`. One that has this is run
  on many threads at once. Any other is given one task at a time.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from blockjudge.agents.attempt import Attempt
from blockjudge.agents.protocol import Goal, Kind
from blockjudge.builds import Build
from blockjudge.llm import Model, SpendingOptions, parse_model
from blockjudge.llm.model import provider_of
from blockjudge.records import BlockjudgeError, Task

MAX_TOKENS = 16_384  # For reasoning and then a long program. Many models allow no more.
MAX_TRIES = 20
LOCAL = "diffusers:"


class Imaginator(Protocol):
    @property
    def gives(self) -> Kind: ...

    def imagine(self, task: Task, attempt: Attempt) -> Goal:
        """Return a detailed goal for a vague instruction. `attempt.seed` is 0 for the first sample."""
        ...


class BuildController(Protocol):
    @property
    def takes(self) -> tuple[Kind, ...]: ...

    def control(self, task: Task, goal: Goal, attempt: Attempt) -> Build:
        """Build the goal, which is of a kind that it takes."""
        ...


class BuildOptions(SpendingOptions, total=False):
    """The keywords of `blockjudge.build`, which are the command's options. None stands for the default."""

    imaginator: str | Imaginator | None
    controller: str | BuildController | None
    model: str | None
    base_url: str | None
    max_tokens: int | None
    repairs: int | None
    rounds: int | None
    pictures: Path | str | None
    image_model: str | None
    image_price: tuple[float, float] | None
    lora: Path | str | None
    weights: Path | str | None


@dataclass(frozen=True)
class AgentOptions:
    """The options that set up the imaginator and the controller, with their defaults."""

    model: str | None = None
    base_url: str | None = None
    max_tokens: int = MAX_TOKENS
    repairs: int = 3  # Further tries at a program that goes wrong.
    rounds: int = 2  # Of looking and revising.
    pictures: Path | str | None = None
    image_model: str | None = None
    lora: Path | str | None = None
    weights: Path | str | None = None  # Those of `blockjudge train bc`, in place of the shipped ones.

    def __post_init__(self) -> None:
        for name, count in (("repairs", self.repairs), ("rounds", self.rounds)):
            if not 0 <= count <= MAX_TRIES:
                raise BlockjudgeError(f"The number of {name} must be 0 to {MAX_TRIES}, not {count}.")
        if self.max_tokens < 1:
            raise BlockjudgeError(f"max_tokens is {self.max_tokens}. Give a number above 0, such as {MAX_TOKENS}.")

    @property
    def image_model_name(self) -> str:
        """The image model as a paper would name it: of a pipeline's path, only the last part."""
        spec = (self.image_model or "").strip()
        path = Path(spec.removeprefix(LOCAL)).expanduser()
        name = LOCAL + path.resolve().name if spec.startswith(LOCAL) and path.exists() else spec
        return f"{name} with LoRA weights" if self.lora else name

    def served(self, spec: str) -> Model:
        """Parse a SPEC. `base_url` serves one provider alone, since a key must not reach another's server.

        That is `compatible:` if either model is one, and otherwise the language model's.
        """
        providers = [provider_of(each) for each in (self.model, self.image_model) if each]
        meant = "compatible" if "compatible" in providers else providers[0]
        return parse_model(spec, self.base_url if provider_of(spec) == meant else None)
