"""The one way to call a model. Judges, building agents and the goal agent all pay for their calls here."""

import logging
import math
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

import msgspec

from blockjudge.llm.batches import Batches
from blockjudge.llm.dispatcher import CallQueue, Deliver, Dispatcher
from blockjudge.llm.model import Model
from blockjudge.llm.request import Reply, Request, Token, Usage
from blockjudge.llm.spending import Budget, Estimate, Spending, estimate_calls, require_consent
from blockjudge.records import Failure, StoreAddress
from blockjudge.store import LoggedCall, Store, open_store
from blockjudge.workers import Workers

log = logging.getLogger(__name__)

Forecast = Iterable[tuple[Model, Usage]]  # The calls that a run expects to make.


@dataclass(frozen=True)
class Call:
    """A request, with the owner and key under which its reply is cached. See `LoggedCall`."""

    model: Model
    request: Request
    owner: str
    key: str
    title: str
    usable: Callable[[Reply], bool]  # A cached reply that fails this test is requested again.


class ModelClient:
    """The model calls of one run: their estimate, consent, cost cap, retries, cache and log.

    Without a store, nothing is cached or logged. No key is needed until `approve`.
    """

    def __init__(self, models: Iterable[Model], spending: Spending, store: Store | None = None) -> None:
        self.spending, self.store = spending, store
        self.budget = Budget(math.inf if spending.max_cost is None else spending.max_cost)
        self._pricings = spending.pricings(models)
        self._dispatchers: dict[Model, Dispatcher] = {}
        self._batches: dict[str, Batches] = {}  # By owner.
        self._sent: dict[tuple[str, str], LoggedCall] = {}  # By owner and key, until the result is in.
        self._queue = CallQueue({})

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for dispatcher in self._dispatchers.values():
            dispatcher.connection.close()

    def estimate(self, calls: Forecast) -> Estimate:
        return estimate_calls(((self._pricings[model], usage) for model, usage in calls), self.spending)

    def approve(self, calls: Forecast) -> None:
        """Raise unless each model has its key, and the user consents to the cost."""
        calls = list(calls)
        pricings = [self._dispatcher(model).pricing for model in dict(calls)]
        require_consent(self.estimate(calls), pricings, self.spending, self.budget)

    def stop(self, model: Model, cause: str) -> None:
        """Make no further call to this model."""
        self._dispatcher(model).stopped = cause

    def stopped_for(self, model: Model | None) -> str | None:
        return self._dispatchers[model].stopped if model in self._dispatchers else None

    @property
    def stopped(self) -> str | None:
        """Why the run makes no further call, if it has stopped."""
        return next((each.stopped for each in self._dispatchers.values() if each.stopped), self._queue.stopped)

    @property
    def fatal(self) -> bool:
        """Whether it stopped at a fault that the user must put right, such as a wrong key."""
        return any(dispatcher.fatal for dispatcher in self._dispatchers.values())

    @property
    def closed(self) -> bool:
        """Whether `conversations` has ended, as it does on Ctrl-C."""
        return self._queue.closed

    @contextmanager
    def conversations(self) -> Iterator[Workers]:
        """Provide threads for work in which each request depends on the reply before it. They call `generate`."""
        self._queue = CallQueue({model: self._dispatcher(model) for model in self._pricings})
        # The queue must close first, since that frees the threads which wait for it.
        with ThreadPoolExecutor(self.spending.concurrency) as pool, self._queue:
            yield Workers(pool, self.spending.concurrency)

    def generate(self, call: Call, first: bool = False) -> Reply | Failure:
        """Return the cached reply, or else wait for a new one. With `first`, the call jumps the queue."""
        if reply := self._cached(call):
            return reply
        self._note_sent(call)
        return self._queue.ask(
            call.model, call.request, partial(self._record, call.model, call.owner, None, call.key), first
        )

    def generate_all(self, model: Model, owner: str, calls: Iterable[Call], deliver: Deliver) -> None:
        """Deliver the result of each of many independent calls, in this thread, as they come."""
        self._dispatcher(model).run(self._uncached(calls, deliver), partial(self._record, model, owner, deliver))

    def submit_batches(self, model: Model, owner: str, calls: Iterable[Call], deliver: Deliver) -> None:
        """Send the calls in batches, whose results `wait_for_batches` or a later run's `collect_batches` delivers."""
        self._batches_of(model, owner, deliver).start(self._uncached(calls, deliver))

    def collect_batches(self, model: Model, owner: str, deliver: Deliver) -> None:
        """Deliver the results of earlier runs' batches that have ended."""
        if self.store and self.store.batches(owner):
            self._batches_of(model, owner, deliver).collect()

    def wait_for_batches(self) -> None:
        """Wait until all batches have ended, if this run uses batches and is to wait for them."""
        awaited = list(self._batches.values()) if self.spending.batch and self.spending.wait else []
        if any(batches.watched for batches in awaited):
            log.warning(
                "Waiting for the batches, up to 24 hours. It is safe to stop now and run the same command later."
            )
        while any(batches.watched for batches in awaited):
            time.sleep(self.spending.retry_policy.poll)
            for batches in awaited:
                batches.collect()
            for batches in awaited:
                batches.submit()

    def _dispatcher(self, model: Model) -> Dispatcher:
        if model not in self._dispatchers:
            self._dispatchers[model] = Dispatcher(self._pricings[model], self.budget, self.spending)
        return self._dispatchers[model]

    def _batches_of(self, model: Model, owner: str, deliver: Deliver) -> Batches:
        assert self.store, "Batches outlive the process, so they need a store."
        if owner not in self._batches:
            land = partial(self._record, model, owner, deliver)
            self._batches[owner] = Batches(self._dispatcher(model), self.store, owner, land)
        return self._batches[owner]

    def _uncached(self, calls: Iterable[Call], deliver: Deliver) -> Iterator[tuple[str, Request]]:
        for call in calls:
            if reply := self._cached(call):
                deliver(call.key, reply)
            else:
                self._note_sent(call)
                yield call.key, call.request

    def _cached(self, call: Call) -> Reply | None:
        logged = self.store.calls.replies(call.owner, call.key) if self.store else ()
        return next(filter(call.usable, map(_as_reply, logged)), None)

    def _note_sent(self, call: Call) -> None:
        self._sent[call.owner, call.key] = LoggedCall(
            call.owner, call.key, call.title, call.model.spec, str(call.request)
        )

    def _record(
        self,
        model: Model,
        owner: str,
        deliver: Deliver | None,
        key: str,
        result: Reply | Failure,
        batch_call: str | None = None,
    ) -> None:
        """Log a result before it is delivered, so that a crash in between does not lose a paid reply."""
        sent = self._sent.pop((owner, key), None) or LoggedCall(owner, key, "an earlier run's batch", model.spec)
        if self.store:
            self.store.calls.add(_with_result(replace(sent, batch_call=batch_call), result))
        if deliver:
            deliver(key, result)


@contextmanager
def open_client(models: Sequence[Model], spending: Spending, address: StoreAddress | None) -> Iterator[ModelClient]:
    """Open a client on a study's store. A run that asks no model leaves the store alone."""
    opened = open_store(address) if models and address else nullcontext()
    with opened as store, ModelClient(models, spending, store) as client:
        yield client


def _with_result(call: LoggedCall, result: Reply | Failure) -> LoggedCall:
    if isinstance(result, Failure):
        return replace(call, problem=result.cause)
    return replace(
        call,
        reply=result.text,
        problem=result.flaw,
        version=result.model,
        input_tokens=result.usage.input if result.usage else None,
        output_tokens=result.usage.output if result.usage else None,
        cost=result.cost,
        logprobs=msgspec.json.encode(result.tokens).decode() if result.tokens else None,
        picture=result.picture,
    )


def _as_reply(call: LoggedCall) -> Reply:
    usage = Usage(call.input_tokens or 0, call.output_tokens or 0)
    tokens = msgspec.json.decode(call.logprobs or "[]", type=tuple[Token, ...])
    return Reply(call.reply or "", call.version or "", usage, call.problem, tokens, call.cost, call.picture)
