"""Calls from many threads, for work in which each request depends on the reply before it."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from dataclasses import dataclass, field
from itertools import count
from threading import Event, Lock, Thread
from typing import Self

from blockjudge.llm.dispatcher import Dispatcher
from blockjudge.llm.model import Model
from blockjudge.llm.pricing import Budget, Pricing
from blockjudge.llm.request import Reply, Request
from blockjudge.llm.spending import Spending
from blockjudge.records import Failure

TICK_SECONDS = 0.05  # How late a pause after a fault may end.


@dataclass(frozen=True)
class _Line:
    model: Model
    request: Request
    keep: Callable[[Reply], None]
    first: bool
    result: Future[Reply | Failure] = field(default_factory=Future)


class Switchboard:
    """One thread of its own drives a `Dispatcher` for each model, so the budget needs no lock.

    What stops one model stops all, since the work of each is of no use without the others'.
    """

    def __init__(self, pricings: Iterable[Pricing], budget: Budget, spending: Spending) -> None:
        self.stopped: str | None = None  # Why no further call is made.
        self.closed = False
        self._callers = {
            each.model: Dispatcher(each, budget, spending.concurrency, spending.retry_policy) for each in pricings
        }
        self._wake, self._lock, self._keys = Event(), Lock(), count()
        self._ringing: list[_Line] = []
        self._open: dict[str, _Line] = {}
        self._thread = Thread(target=self._serve, daemon=True)
        for dispatcher in self._callers.values():
            dispatcher.wake = self._wake

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        """Replies that have landed are kept. Calls in flight are not waited for."""
        self.closed = True
        self._wake.set()
        self._thread.join()
        for dispatcher in self._callers.values():
            dispatcher.close()

    @property
    def fatal(self) -> bool:
        """Whether it stopped at a fault that the user must put right, such as a wrong key."""
        return any(dispatcher.fatal for dispatcher in self._callers.values())

    def ask(
        self, model: Model, request: Request, keep: Callable[[Reply], None], first: bool = False
    ) -> Reply | Failure:
        """Wait for the reply. `keep` has had it before any further call starts. With `first`, it jumps the queue."""
        line = _Line(model, request, keep, first)
        with self._lock:
            if self.stopped:
                return Failure(self.stopped)
            self._ringing.append(line)
        self._wake.set()
        return line.result.result()

    def _serve(self) -> None:
        cause = "the run was stopped"
        try:
            while self._turn():
                self._wake.wait(TICK_SECONDS)
                self._wake.clear()
        except Exception as error:  # A full disk, say. Nobody may be left waiting, and nothing more is paid.
            cause = f"{type(error).__name__}: {error}"
        with self._lock:
            self.stopped = self.stopped or cause
            for line in (*self._ringing, *self._open.values()):
                line.result.set_result(Failure(self.stopped))

    def _turn(self) -> bool:
        """Deliver what has landed, start what may start, and say whether to go on."""
        callers = self._callers.values()
        with self._lock:
            lines = {str(next(self._keys)): line for line in self._ringing}
            self._ringing = []
        self._open |= lines
        for key, line in lines.items():
            self._callers[line.model].submit(key, line.request, line.first)
        for dispatcher in callers:
            dispatcher.collect(self._deliver)
        for dispatcher in callers:
            if not self.closed and not any(each.stopped for each in callers):
                dispatcher.start(others_in_flight=any(each.in_flight for each in callers))
        self.stopped = next((dispatcher.stopped for dispatcher in callers if dispatcher.stopped), None)
        return not self.closed and (not self.stopped or any(dispatcher.in_flight for dispatcher in callers))

    def _deliver(self, key: str, result: Reply | Failure) -> None:
        if isinstance(result, Reply):
            self._open[key].keep(result)
        self._open.pop(key).result.set_result(result)
