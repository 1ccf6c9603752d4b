"""Send many calls at once, within a budget, through rate limits and outages.

A thread for each call does nothing but wait for the server. One thread makes every decision and every delivery.
So a dispatcher needs no locks and no event loop, and Ctrl-C and notebooks need nothing special.
"""

import logging
import math
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count, islice
from queue import Empty, SimpleQueue
from threading import Event, Lock, Thread
from typing import Self

from pydantic_core import to_json

from blockjudge.llm.apis import Feature
from blockjudge.llm.connection import Connection, MockConnection
from blockjudge.llm.faults import TRANSIENT, Fault, Kind, RateLimiter
from blockjudge.llm.model import Model
from blockjudge.llm.request import Reply, Request, Usage
from blockjudge.llm.spending import Budget, InputBound, Pricing, Spending, likely_usage
from blockjudge.records import BlockjudgeError, Failure

log = logging.getLogger(__name__)

ATTEMPTS = 5  # For one request, while the server answers others. Rate limits are no fault of the request.
REJECTIONS = 5  # So many before any reply mean that the model takes no such request: it is blind, say.
LOOKAHEAD = 16  # A retry goes behind so many others, so that one bad request does not look like an outage.
WAKE_SECONDS = 0.2  # On Windows, a wait without a timeout is deaf to Ctrl-C.

Deliver = Callable[[str, Reply | Failure], None]

TICK_SECONDS = 0.05  # How late a pause after a fault may end.


@dataclass
class _Call:
    key: str
    request: Request
    attempts: int = 0
    worst: float = 0.0
    started: float = 0.0
    without: frozenset[Feature] = frozenset()
    fault: Fault | None = None


class Dispatcher:
    """Sends one model's requests, retries them, and keeps them within the budget."""

    def __init__(self, pricing: Pricing, budget: Budget, spending: Spending) -> None:
        self.pricing, self.budget, self.retry_policy = pricing, budget, spending.retry_policy
        model = pricing.model
        self.connection = MockConnection(model) if model.is_mock else Connection(model, self.retry_policy.timeout)
        self.stopped: str | None = None  # Why no further call is made.
        self.fatal: BlockjudgeError | None = None
        self.wake = Event()  # Set whenever a call lands.
        self.replies = 0
        self.in_flight = 0
        self._rejections = 0
        self._bound = InputBound(self.connection)
        self._limiter = RateLimiter(spending.concurrency, self.retry_policy)
        self._waiting: deque[_Call] = deque()
        self._landed: SimpleQueue[tuple[_Call, Reply | Exception]] = SimpleQueue()

    def run(self, requests: Iterable[tuple[str, Request]], deliver: Deliver) -> None:
        """Deliver each request's key and result. Its place is not given to another call until `deliver` returns.

        If the run ends early, `stopped` says why, and requests that were never sent are not delivered. A fault that
        would meet every request raises `BlockjudgeError`, but only after the calls in flight have been delivered.
        """
        fresh = (_Call(key, request) for key, request in requests)
        try:
            while self._start_calls(fresh):
                pause = self._limiter.resume_at - time.monotonic()
                with suppress(Empty):
                    self._land(*self._landed.get(timeout=pause if 0 < pause < WAKE_SECONDS else WAKE_SECONDS), deliver)
        except BaseException:  # Ctrl-C, or a fault in delivering: the replies that have landed are paid for.
            while not self._landed.empty():
                with suppress(Exception):
                    self.collect(deliver)
            raise
        if self.fatal:
            raise self.fatal
        while self._waiting:
            call = self._waiting.popleft()
            if call.fault:
                deliver(call.key, Failure(call.fault.cause))

    def submit(self, key: str, request: Request, first: bool = False) -> None:
        """Queue one request. In place of `run`, the caller then calls `start` and `collect` again and again."""
        (self._waiting.appendleft if first else self._waiting.append)(_Call(key, request))

    def start(self, others_in_flight: bool) -> None:
        """Start the calls that may start. The others are the dispatchers that share the budget."""
        self._start_calls(iter(()), others_in_flight)

    def collect(self, deliver: Deliver) -> None:
        while not self._landed.empty():
            self._land(*self._landed.get(), deliver)

    def worst(self, request: Request, batch: bool = False) -> float:
        """Return the most that one attempt can cost. The provider counts its tokens only if there is a cap."""
        capped = math.isfinite(self.budget.cap)
        if not self.pricing.known:
            return 0.0
        tokens = self._bound.tokens(request) if capped else likely_usage(request, 0).input
        return self.pricing.worst(tokens, request.max_tokens, batch)

    def cost(self, usage: Usage | None, batch: bool = False) -> float | None:
        """Return the cost of a reply, and note a model whose price is unknown."""
        if not self.pricing.known:
            self.budget.unpriced.add(self.pricing.model.spec)
        return self.pricing.cost(usage, batch) if usage else None

    def _start_calls(self, fresh: Iterator[_Call], others_in_flight: bool = False) -> bool:
        """Start all that may start, and say whether there is anything left to wait for."""
        while not self.stopped:
            self._waiting.extend(islice(fresh, max(0, LOOKAHEAD - len(self._waiting))))
            if not self._waiting or not self._limiter.allows(self.in_flight):
                break
            worst = self.worst(self._waiting[0].request)
            if self.in_flight or others_in_flight:
                if not self.budget.fits(worst) or self.budget.spent + self.budget.in_flight >= self.budget.alarm:
                    break  # Their bills must come in first, and may leave room.
            elif not self.budget.fits(worst):
                self.stopped = self.budget.refusal(worst)
                break
            self._start(self._waiting.popleft(), worst)
        if self._limiter.given_up and self._waiting and not self.in_flight:
            self.stopped = self.stopped or f"{self._limiter.given_up.cause}; it did not clear, so run again later"
        return bool(self.in_flight or (self._waiting and not self.stopped))

    def _start(self, call: _Call, worst: float) -> None:
        body = to_json(self.connection.body(call.request))
        call.worst, call.started, call.without = worst, time.monotonic(), self.connection.without
        self.budget.reserve(worst)
        self.budget.in_flight += worst
        self.in_flight += 1
        Thread(target=self._send, args=(call, body), daemon=True).start()

    def _send(self, call: _Call, body: bytes) -> None:
        try:
            self._landed.put((call, self.connection.send(body)))
        except Exception as error:
            self._landed.put((call, error))
        self.wake.set()

    def _land(self, call: _Call, result: Reply | Exception, deliver: Deliver) -> None:
        self.budget.in_flight -= call.worst
        self.in_flight -= 1
        if isinstance(result, Reply):
            self.replies += 1
            self._limiter.replied(call.started)
            deliver(call.key, replace(result, cost=self._settle(call, result.usage)))
        elif isinstance(result, Fault):
            self.budget.settle(call.worst, None if result.maybe_billed else 0.0)
            self._handle(call, result, deliver)
        else:
            raise result

    def _settle(self, call: _Call, usage: Usage | None) -> float | None:
        cost = self.cost(usage)
        self.budget.settle(call.worst, cost)
        if usage and math.isfinite(self.budget.cap):
            self._bound.learn(call.request, usage)
            if usage.output > call.request.max_tokens:
                self.stopped = "the server ignores the limit on a reply's tokens, so no cost cap can be kept"
        return cost

    def _handle(self, call: _Call, fault: Fault, deliver: Deliver) -> None:
        if fault.feature and fault.feature not in call.without:
            log.info("%s is asked without %s, which it rejects.", self.pricing.model.spec, fault.feature.name.lower())
            self.connection.without |= {fault.feature}
            self._waiting.appendleft(call)
        elif fault.kind in (Kind.FATAL, Kind.NOT_FOUND):
            self._abort(fault.cause)
        elif fault.kind is Kind.UNREACHABLE and not self.replies:
            self._abort(f"{fault.cause}. Check the address, the network, and that the server is running.")
        elif fault.kind in TRANSIENT:
            self._limiter.faulted(fault, call.started)
            call.fault, call.attempts = fault, call.attempts + (fault.kind is not Kind.BUSY)
            if call.attempts < ATTEMPTS:
                self._waiting.append(call)
            else:
                deliver(call.key, Failure(fault.cause))
        else:
            self._rejections += 1
            if self._rejections >= REJECTIONS and not self.replies:
                self.stopped = f"the first {REJECTIONS} requests were all rejected: {fault.cause}"
            deliver(call.key, Failure(fault.cause))

    def _abort(self, cause: str) -> None:
        self.stopped, self.fatal = cause, BlockjudgeError(cause)


@dataclass(frozen=True)
class _Waiter:
    model: Model
    request: Request
    log: Callable[[Reply | Failure], None]
    first: bool
    result: Future[Reply | Failure] = field(default_factory=Future)


class CallQueue:
    """Takes calls from many threads, each of which waits for its reply.

    One thread drives every model's dispatcher, so that the budget needs no lock.
    What stops one model stops all, since the work of each is of no use without the others'.
    """

    def __init__(self, dispatchers: Mapping[Model, Dispatcher]) -> None:
        self.stopped: str | None = None  # Why no further call is made.
        self.closed = False
        self._dispatchers = dispatchers
        self._wake, self._lock, self._keys = Event(), Lock(), count()
        self._arrived: list[_Waiter] = []
        self._submitted: dict[str, _Waiter] = {}
        self._thread = Thread(target=self._serve, daemon=True)
        for dispatcher in dispatchers.values():
            dispatcher.wake = self._wake

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        """Log the replies that have landed. Calls in flight are not waited for."""
        self.closed = True
        self._wake.set()
        self._thread.join()

    def ask(
        self, model: Model, request: Request, log: Callable[[Reply | Failure], None], first: bool
    ) -> Reply | Failure:
        """Wait for the result, which `log` gets before any further call starts. With `first`, it jumps the queue."""
        waiter = _Waiter(model, request, log, first)
        with self._lock:
            if self.stopped:
                return Failure(self.stopped)
            self._arrived.append(waiter)
        self._wake.set()
        return waiter.result.result()

    def _serve(self) -> None:
        cause = "the run was stopped"
        try:
            while self._step():
                self._wake.wait(TICK_SECONDS)
                self._wake.clear()
        except Exception as error:  # A full disk, say. Nobody may be left waiting, and nothing more is paid.
            cause = f"{type(error).__name__}: {error}"
        with self._lock:
            self.stopped = self.stopped or cause
            for waiter in (*self._arrived, *self._submitted.values()):
                waiter.result.set_result(Failure(self.stopped))

    def _step(self) -> bool:
        """Deliver what has landed, start what may start, and say whether to go on."""
        dispatchers = self._dispatchers.values()
        with self._lock:
            arrived = {str(next(self._keys)): waiter for waiter in self._arrived}
            self._arrived = []
        self._submitted |= arrived
        for key, waiter in arrived.items():
            self._dispatchers[waiter.model].submit(key, waiter.request, waiter.first)
        for dispatcher in dispatchers:
            dispatcher.collect(self._deliver)
        for dispatcher in dispatchers:
            if not self.closed and not any(each.stopped for each in dispatchers):
                dispatcher.start(others_in_flight=any(each.in_flight for each in dispatchers))
        self.stopped = next((each.stopped for each in dispatchers if each.stopped), None)
        return not self.closed and (not self.stopped or any(each.in_flight for each in dispatchers))

    def _deliver(self, key: str, result: Reply | Failure) -> None:
        self._submitted[key].log(result)
        self._submitted.pop(key).result.set_result(result)
