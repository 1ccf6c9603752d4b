"""What is sent to a model and what comes back, in no provider's terms."""

from base64 import b64encode
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

MAX_TOKENS = 8192  # Room for a reasoning model to think first. A cost cap must reserve all of it for each call.


@dataclass(frozen=True)
class Picture:
    """A JPEG. It is read and encoded when it is first sent, once for all the requests that share this object."""

    size: tuple[int, int]
    read: Callable[[], bytes]

    def __str__(self) -> str:
        return "[picture, {} × {}]".format(*self.size)

    @cached_property
    def base64(self) -> str:
        return b64encode(self.read()).decode()

    @property
    def url(self) -> str:
        return f"data:image/jpeg;base64,{self.base64}"


@dataclass(frozen=True)
class Turn:
    role: Literal["user", "assistant"]
    parts: tuple[str | Picture, ...]

    @property
    def pictures(self) -> list[Picture]:
        return [part for part in self.parts if isinstance(part, Picture)]

    @property
    def text(self) -> str:
        return "".join(part for part in self.parts if isinstance(part, str))


@dataclass(frozen=True)
class Request:
    """A prompt for a model. `system` goes first and should be the same in many requests, since providers cache it.

    `schema` and `probabilities` are optional: a model that rejects either is asked without it.
    """

    system: str
    turns: tuple[Turn, ...]
    schema: dict[str, object] | None = None
    probabilities: bool = False
    max_tokens: int = MAX_TOKENS
    mock_reply: str = ""  # What the mock model answers. It is never sent.

    def __str__(self) -> str:
        """The whole request for the log, with each picture's size in its place."""
        turns = ("\n".join([f"[{turn.role}]", *map(str, turn.parts)]) for turn in self.turns)
        return "\n\n".join([f"[system]\n{self.system}", *turns])

    @property
    def pictures(self) -> list[Picture]:
        return [picture for turn in self.turns for picture in turn.pictures]


@dataclass(frozen=True)
class Usage:
    """The tokens of one call. `input` includes those read from the provider's cache and those written to it."""

    input: int
    output: int
    cache_read: int = 0
    cache_write: int = 0


@dataclass(frozen=True)
class Token:
    """A piece of the reply, with the log probability of the likeliest pieces that could have stood there."""

    text: str
    alternatives: Mapping[str, float]


@dataclass(frozen=True)
class Reply:
    text: str
    model: str  # The version that answered, as the provider names it.
    usage: Usage | None
    flaw: str | None = None  # Why the text must not be used: it was cut off, or refused.
    tokens: tuple[Token, ...] = ()
    cost: float | None = None
    picture: bytes | None = None  # The file that a model which draws has made.
