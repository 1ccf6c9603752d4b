"""A program's resource limits."""

from dataclasses import asdict, dataclass

from blockjudge.records import BlockjudgeError

_MAX_VALUE = 10**9  # The world counts in 32 bits.


@dataclass(frozen=True)
class Limits:
    """Resource limits. A program that exceeds one is stopped, with an error that names it."""

    seconds: float = 30  # Of CPU time, so that a busy machine fails no agent.
    megabytes: int = 1024
    placements: int = 10_000_000  # Calls, refused ones too. An endless loop of them meets this before the time limit.
    output: int = 20_000_000  # Characters: enough for a line of chat with each block of a large build.

    def __post_init__(self) -> None:
        for name, value in asdict(self).items():
            if not isinstance(value, int | float) or not 0 < value <= _MAX_VALUE:
                raise BlockjudgeError(
                    f"A program's limit of {name} is {value!r}. Give a number above 0, up to {_MAX_VALUE:,}."
                )


DEFAULT_LIMITS = Limits()
