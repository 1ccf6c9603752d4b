"""How many calls may be in flight, when the next may start, and when to give up on a server."""

import math
import random
import time
from dataclasses import dataclass

from blockjudge.llm.faults import Fault, Kind

CONCURRENCY = 64
OPENING = 3  # Calls added for each reply until the first sign of crowding: 1, 4, 16, 64 in flight.
SLOW_SHARE = 0.1  # A reply that takes more of the timeout than this has probably waited in the server's queue.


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

    def __init__(self, concurrency: int, retry_policy: RetryPolicy) -> None:
        self._max_window = concurrency
        self._patience = retry_policy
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
        if self._last_reply - started < SLOW_SHARE * self._patience.timeout:
            self._window = min(self._max_window, self._window + (1 / self._window if self._crowded else OPENING))

    def faulted(self, fault: Fault, started: float) -> None:
        now = time.monotonic()
        began = max(started, self._last_reply) if fault.kind is Kind.TIMEOUT else now
        self._failing_since = min(self._failing_since, began)
        retry_policy = self._patience.rate_limit if fault.kind is Kind.BUSY else self._patience.outage
        left = self._failing_since + retry_policy - now
        if left < max(0, fault.retry_after):
            self.given_up = fault
            return
        pause = 0.0
        if started > self._last_round:  # Calls that were in flight together fail together, and count once.
            pause = min(left, self._patience.first_pause * 2**self._rounds * random.uniform(0.75, 1.25))
            self._rounds, self._last_round = self._rounds + 1, now
            if fault.kind in (Kind.BUSY, Kind.TIMEOUT) or self._rounds > 1:
                self._window, self._crowded = max(1, self._window / 2), True
        self.resume_at = max(self.resume_at, now + max(pause, fault.retry_after))
