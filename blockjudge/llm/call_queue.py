"""A queue of calls from many threads, each of which waits for its reply."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass, field
from itertools import count
from threading import Event, Lock, Thread
from typing import Self

from blockjudge.llm.dispatcher import Dispatcher
from blockjudge.llm.model import Model
from blockjudge.llm.request import Reply, Request
from blockjudge.records import Failure

TICK_SECONDS = 0.05  # How late a pause after a fault may end.


@dataclass(frozen=True)
class _Waiter:
    model: Model
    request: Request
    log: Callable[[Reply | Failure], None]
    first: bool
    result: Future[Reply | Failure] = field(default_factory=Future)


class CallQueue:
    """Drives every model's dispatcher on one thread of its own, so that the budget needs no lock.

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
