"""The model's side of a run: what it will cost, and replies that are paid for once."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, replace
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from blockjudge.files import read_record, write_whole
from blockjudge.goals.agent.reflector import REFLECTION_TICKS
from blockjudge.goals.episode import Look
from blockjudge.llm import MAX_TOKENS, Picture, Pricing, Reply, Request, Spending, Switchboard, Usage, parse_model
from blockjudge.llm.spending import Quote, quote
from blockjudge.records import BlockjudgeError, Failure, Receipt, fingerprint

if TYPE_CHECKING:
    from blockjudge.goals.running.contender import Fixture

# A guess at an episode: so many plans, and reflections for this share of the time that it is allowed.
_PLANS, _SHARE_PLAYED = 2, 0.4
_PLANNING, _REFLECTING = Usage(2400, 700), Usage(700, 50)


class NoReplyError(Exception):
    """An outage, a cost cap or a reply that was cut off. The episode is not played, and is no failure."""


@dataclass(frozen=True)
class Hosted:
    pricing: Pricing
    max_tokens: int

    @classmethod
    def of(cls, spec: str, base_url: str | None, max_tokens: int | None, spending: Spending) -> "Hosted":
        if max_tokens is not None and max_tokens < 1:
            raise BlockjudgeError(f"--max-tokens is {max_tokens}. Give a number above 0.")
        return cls(spending.pricing(parse_model(spec, base_url)), max_tokens or MAX_TOKENS)

    @property
    def label(self) -> str:
        return "@".join(self.pricing.model.identity)

    def quote(self, fixtures: Iterable["Fixture"]) -> Quote:
        reflections = (int(_SHARE_PLAYED * fixture.task.max_steps / REFLECTION_TICKS) for fixture in fixtures)
        return quote((call for n in reflections for call in (*[_PLANNING] * _PLANS, *[_REFLECTING] * n)), self.pricing)


@dataclass(frozen=True)
class Line:
    """An episode is resumed by playing it again from the start, with the kept replies in place of calls."""

    hosted: Hosted
    switchboard: Switchboard
    folder: Path

    def conversation(self, episode: str) -> Callable[[Request], str]:
        if self.switchboard.stopped:
            raise NoReplyError(self.switchboard.stopped)
        calls = count()
        return lambda request: self._ask(self.folder / episode, next(calls), request)

    def _ask(self, folder: Path, number: int, request: Request) -> str:
        asked = [turn.text for turn in request.turns]
        path = folder / f"{number:03}-{fingerprint(self.hosted.label, request.system, asked)}.json"

        def keep(reply: Reply) -> None:
            record = {"asked": asked, "flaw": reply.flaw, **asdict(reply.receipt)}
            write_whole(path.with_suffix(".unused") if reply.flaw else path, msgspec.json.encode(record))

        while not (kept := read_record(path, Receipt, "Delete it, and the model is asked again.")):
            request = replace(request, max_tokens=self.hosted.max_tokens)
            result = self.switchboard.ask(self.hosted.pricing.model, request, keep, first=number > 0)
            if cause := result.cause if isinstance(result, Failure) else result.flaw:
                raise NoReplyError(cause)
        return kept.reply


def picture_from(look: Look) -> Picture:
    from blockjudge.capture.encode import jpeg  # Loads the renderer.

    pixels = look()
    return Picture((pixels.shape[1], pixels.shape[0]), lambda: jpeg(pixels))
