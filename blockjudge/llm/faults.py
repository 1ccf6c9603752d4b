"""Classify failed calls, and decide when to retry, how many calls may be in flight, and when to give up."""

import json
import math
import random
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from enum import Enum, auto
from http import HTTPStatus

from blockjudge.llm.apis import Feature
from blockjudge.llm.model import Model

QUOTED = 300  # Characters of a server's message that are passed on.
OVERLOADED = 529  # Anthropic's own status.
# From a gateway that gave up waiting. The model behind it may have gone on, and billed.
GATEWAY_STATUSES = (408, 502, 504, 520, 524)
# "Billing" alone will not do: ordinary rate limits link to the billing page.
NO_CREDIT = re.compile(r"insufficient_quota|credit balance|billing_(error|hard_limit)|API usage limits", re.I)
# One request is beyond the account's tokens a minute. OpenAI sends this as a rate limit, but no wait clears it.
TOO_LARGE = "Request too large for"

CONCURRENCY = 64
SLOW_START = 3  # Calls added for each reply until the first sign of crowding: 1, 4, 16, 64 in flight.
SLOW_SHARE = 0.1  # A reply that takes more of the timeout than this has probably waited in the server's queue.


class Kind(Enum):
    FATAL = auto()  # Every call would meet it: a wrong key, no credit.
    NOT_FOUND = auto()  # No such model, path or batch.
    UNSUPPORTED = auto()  # The model rejects a feature that the request can do without.
    REJECTED = auto()  # This request is at fault, and would be again.
    BUSY = auto()  # A rate limit.
    DOWN = auto()
    TIMEOUT = auto()
    UNREACHABLE = auto()


TRANSIENT = frozenset({Kind.BUSY, Kind.DOWN, Kind.TIMEOUT, Kind.UNREACHABLE})


@dataclass
class Fault(Exception):  # noqa: N818
    kind: Kind
    cause: str
    maybe_billed: bool = False  # The provider may have done the work, though no reply came.
    retry_after: float = 0
    feature: Feature | None = None


def status_fault(model: Model, status: int, body: str, headers: Mapping[str, str]) -> Fault:
    said = f"{model.server} answered {status}: {quote(model, body)}"
    if status == HTTPStatus.UNAUTHORIZED:
        # The server's own words are left out, for they repeat part of the key.
        return Fault(Kind.FATAL, f"{model.server} did not accept the key. Set {model.key_variable} to a valid one.")
    if status == HTTPStatus.PAYMENT_REQUIRED or NO_CREDIT.search(body):
        return Fault(Kind.FATAL, f"The account is out of credit. Add some and run again. {said}")
    if TOO_LARGE in body:
        return Fault(Kind.REJECTED, f"{said} Lower --max-tokens, or the views or their size in study.toml.")
    if status in (HTTPStatus.TOO_MANY_REQUESTS, OVERLOADED):
        return Fault(Kind.BUSY, f"rate limit: {said}", retry_after=_retry_after(headers))
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR or status in (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.CONFLICT):
        return Fault(Kind.DOWN, said, status in GATEWAY_STATUSES, _retry_after(headers))
    for feature in Feature:
        if re.search(feature.value, _message(body), re.I):
            return Fault(Kind.UNSUPPORTED, said, feature=feature)
    if status == HTTPStatus.NOT_FOUND or "model_not_found" in body:
        return Fault(Kind.NOT_FOUND, f"{model.spec} was not found. Check the model's name and the address. {said}")
    if status == HTTPStatus.FORBIDDEN:
        return Fault(Kind.FATAL, f"The key in {model.key_variable} may not use {model.name}. Use another. {said}")
    return Fault(Kind.REJECTED, said)


def quote(model: Model, body: str) -> str:
    """Return a server's message on one line, without the key, which some servers repeat."""
    message = _message(body)
    if key := model.key():
        message = re.sub(rf"(?<![\w-]){re.escape(key)}(?![\w-])", "[key]", message)
    return " ".join(message.split())[:QUOTED].encode(errors="replace").decode()


def _message(body: str) -> str:
    try:
        return str(json.loads(body)["error"]["message"])
    except (ValueError, LookupError, TypeError):
        return body


def _retry_after(headers: Mapping[str, str]) -> float:
    """Return the seconds to wait. The standard header holds either seconds or a date."""
    with suppress(KeyError, ValueError):
        return float(headers["retry-after-ms"]) / 1000
    with suppress(KeyError, ValueError):
        return float(headers["retry-after"])
    with suppress(KeyError, ValueError):
        return parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time()
    return 0


@dataclass(frozen=True)
class RetryPolicy:
    """How long to wait for a server, in seconds."""

    timeout: float = 600  # For one call. The SDKs allow as long.
    first_pause: float = 0.5  # Doubles with each round of faults in a row.
    outage: float = 20  # A server that only fails for this long is given up.
    rate_limit: float = 120  # Limits are counted by the minute, so one that outlasts two will not clear soon.
    poll: float = 30  # Between looks at a batch.


class RateLimiter:
    """Limits the calls in flight, by additive increase and multiplicative decrease as in TCP.

    The first call goes alone. It finds a wrong key or a rejected feature once, and fills the provider's cache.
    """

    def __init__(self, concurrency: int, policy: RetryPolicy) -> None:
        self._max_window = concurrency
        self._policy = policy
        self._window = 1.0
        self._crowded = False
        self._rounds = 0  # Of faults, since the last reply.
        self._last_round = -math.inf
        self._last_reply = -math.inf
        self._failing_since = math.inf
        self.resume_at = 0.0
        self.given_up: Fault | None = None

    def allows(self, in_flight: int) -> bool:
        return in_flight < int(self._window) and time.monotonic() >= self.resume_at and not self.given_up

    def replied(self, started: float) -> None:
        self._last_reply = time.monotonic()
        self._rounds, self._failing_since, self.given_up = 0, math.inf, None
        if self._last_reply - started < SLOW_SHARE * self._policy.timeout:
            self._window = min(self._max_window, self._window + (1 / self._window if self._crowded else SLOW_START))

    def faulted(self, fault: Fault, started: float) -> None:
        now = time.monotonic()
        began = max(started, self._last_reply) if fault.kind is Kind.TIMEOUT else now
        self._failing_since = min(self._failing_since, began)
        limit = self._policy.rate_limit if fault.kind is Kind.BUSY else self._policy.outage
        left = self._failing_since + limit - now
        if left < max(0, fault.retry_after):
            self.given_up = fault
            return
        pause = 0.0
        if started > self._last_round:  # Calls that were in flight together fail together, and count once.
            pause = min(left, self._policy.first_pause * 2**self._rounds * random.uniform(0.75, 1.25))
            self._rounds, self._last_round = self._rounds + 1, now
            if fault.kind in (Kind.BUSY, Kind.TIMEOUT) or self._rounds > 1:
                self._window, self._crowded = max(1, self._window / 2), True
        self.resume_at = max(self.resume_at, now + max(pause, fault.retry_after))
