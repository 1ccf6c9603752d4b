"""Requests sent in batches, which outlive the process that sent them.

A batch is in the store before the provider hears of it, and stays there until its results are delivered and the
provider's copies are deleted. Whenever the process dies, the next one takes up from that step.
"""

import logging
import time
import uuid
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain
from tempfile import TemporaryFile
from typing import IO, Literal

from blockjudge.llm.batch_apis import (
    EXPIRED,
    AnthropicBatches,
    BatchApi,
    NoResultsError,
    OpenAIBatches,
    Search,
    Unreadable,
)
from blockjudge.llm.dispatcher import Dispatcher
from blockjudge.llm.faults import TRANSIENT, Fault, Kind
from blockjudge.llm.request import Reply, Request
from blockjudge.records import BlockjudgeError, Failure
from blockjudge.store import Batch, Store

log = logging.getLogger(__name__)

MAX_FAILED_POLLS = 10  # In a row. Then the batch is left for the next run.

# Takes the request's key, its result, and a name for the call: after a crash, a result can come a second time.
Deliver = Callable[[str, Reply | Failure, str | None], None]


class Batches:
    """Submits and collects one owner's batches. Those of earlier runs count against the cap too."""

    def __init__(self, dispatcher: Dispatcher, store: Store, owner: str, deliver: Deliver) -> None:
        self._dispatcher, self._store, self._owner, self._deliver = dispatcher, store, owner, deliver
        api = OpenAIBatches if dispatcher.pricing.model.provider == "openai" else AnthropicBatches
        self._api: BatchApi = api(dispatcher.connection)
        self._requests: Iterator[tuple[str, Request]] = iter(())
        self._worst: dict[str, float] = {}  # What this run reserved for each request, by its key.
        self._failed_polls: Counter[str] = Counter()
        self._left: set[str] = set()  # The batches that this run no longer polls.
        for batch in store.batches(owner):
            if batch.state != "collected":
                dispatcher.budget.reserve(batch.reserved)

    @property
    def watched(self) -> list[Batch]:
        return [batch for batch in self._store.batches(self._owner) if batch.id not in self._left]

    def start(self, requests: Iterator[tuple[str, Request]]) -> None:
        self._requests = requests
        self.submit()

    def submit(self) -> None:
        """Submit as many of the remaining requests as the budget allows. More may fit once a batch is paid for."""
        while not self._dispatcher.stopped:
            with TemporaryFile() as file:
                batch = self._write(file)
                if not batch.keys:
                    return
                self._store.keep_batch(batch)
                self._send(batch, file)

    def collect(self) -> None:
        """Poll each batch once, and deliver the results of those that have ended."""
        for batch in self.watched:
            try:
                with self._dispatcher.connection.faults():
                    self._advance(batch)
                self._failed_polls[batch.id] = 0
            except Fault as fault:
                self._poll_failed(batch.id, fault)

    def _write(self, file: IO[bytes]) -> Batch:
        api, budget, name = self._api, self._dispatcher.budget, uuid.uuid4().hex
        keys: list[str] = []
        reserved = 0.0
        file.write(api.opening)
        for key, request in self._requests:
            worst = self._dispatcher.worst(request, batch=True)
            entry = api.entry(_call(name, len(keys)), self._dispatcher.connection.body(request))
            full = bool(keys) and (len(keys) == api.max_requests or file.tell() + len(entry) > api.max_bytes)
            if full or not budget.fits_in_batch(worst):
                self._requests = chain([(key, request)], self._requests)
                if not keys and not self.watched and not budget.fits(worst):
                    self._dispatcher.stopped = budget.refusal(worst)
                break
            file.write(api.separator + entry if keys else entry)
            keys.append(key)
            budget.reserve(worst)
            reserved += worst
            self._worst[key] = worst
        file.write(api.ending)
        file.seek(0)
        return Batch(name, self._owner, tuple(keys), reserved)

    def _send(self, batch: Batch, file: IO[bytes]) -> None:
        try:
            with self._dispatcher.connection.faults():
                remote_id = self._api.submit(batch, file)
        except Fault as fault:
            if fault.kind not in (Kind.DOWN, Kind.TIMEOUT):  # After those it may exist, and is looked for.
                self._release(batch, "collected")
            self._dispatcher.stopped = f"a batch could not be submitted: {fault.cause}"
            if fault.kind is Kind.FATAL:
                raise BlockjudgeError(fault.cause) from None
        else:
            self._store.keep_batch(replace(batch, remote_id=remote_id))
            log.info("Submitted %s, a batch of %d requests.", remote_id, len(batch.keys))

    def _advance(self, batch: Batch) -> None:
        if batch.state != "collected":
            found = batch.remote_id or self._find(batch)
            if found is Search.UNDECIDED:
                return
            if found is not Search.ABSENT:
                batch = replace(batch, remote_id=found)
                self._store.keep_batch(batch)
                if not self._api.ended(found):
                    self._store.keep_batch(replace(batch, state="open"))
                    return
                self._deliver_results(batch, found)
            self._release(batch, "collected")
        self._api.erase(batch)
        self._store.forget_batch(batch.id)

    def _release(self, batch: Batch, state: Literal["lost", "collected"]) -> None:
        self._dispatcher.budget.settle(batch.reserved, 0.0)
        self._store.keep_batch(replace(batch, state=state))

    def _find(self, batch: Batch) -> str | Search:
        found = self._api.find(batch)
        if found is Search.ABSENT:  # The provider may still be taking it in, so absence must be seen twice.
            log.info("Making sure that an interrupted batch never reached the provider.")
            time.sleep(self._dispatcher.retry_policy.poll)
            return self._api.find(batch)
        return found

    def _deliver_results(self, batch: Batch, remote_id: str) -> None:
        missing = {_call(batch.id, place): key for place, key in enumerate(batch.keys)}
        cause, spent, unbilled = EXPIRED, 0.0, 0.0
        try:
            for call, result in self._api.results(remote_id):
                if call not in missing:
                    continue
                if isinstance(result, Reply):
                    result = replace(result, cost=self._dispatcher.cost(result.usage, batch=True))
                    spent += result.cost or 0.0
                if isinstance(result, Unreadable) or (isinstance(result, Reply) and result.cost is None):
                    unbilled += self._worst.get(missing[call], batch.reserved)
                self._deliver(missing.pop(call), result, call)
        except NoResultsError as error:
            cause = self._dispatcher.stopped = f"the batch gave no results ({error}); run again, or without --batch"
        self._dispatcher.budget.settle(0.0, spent)  # Only now, for a download that breaks off is read again.
        self._dispatcher.budget.doubtful += min(unbilled, max(batch.reserved - spent, 0.0))
        for call, key in missing.items():
            self._deliver(key, Failure(cause), call)

    def _poll_failed(self, name: str, fault: Fault) -> None:
        batch = next(batch for batch in self.watched if batch.id == name)
        self._failed_polls[name] += 1
        if batch.state == "collected" and fault.kind not in TRANSIENT:
            if fault.kind is not Kind.NOT_FOUND:
                log.warning(
                    "The batch %s could not be deleted at the provider: %s", batch.remote_id or name, fault.cause
                )
            self._store.forget_batch(name)
        elif fault.kind is Kind.FATAL:
            raise BlockjudgeError(fault.cause)
        elif fault.kind is Kind.NOT_FOUND:
            self._lost(batch)
        elif fault.kind not in TRANSIENT or self._failed_polls[name] >= MAX_FAILED_POLLS:
            log.warning("The batch %s is left for the next run: %s", batch.remote_id or name, fault.cause)
            self._left.add(name)

    def _lost(self, batch: Batch) -> None:
        """Report a batch that the provider does not know, before it is paid for again: the key may be the wrong one."""
        self._left.add(batch.id)
        self._release(batch, "lost")
        if batch.state == "lost" or not batch.remote_id:
            self._store.forget_batch(batch.id)
            return
        cause = (
            f"the provider knows no batch {batch.remote_id}. If another key submitted it, run again with that key; "
            "if not, the next run asks anew"
        )
        for key in batch.keys:
            self._deliver(key, Failure(cause), None)


def _call(batch: str, place: int) -> str:
    return f"{batch}-{place}"
