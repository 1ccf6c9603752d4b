"""Where heavy work runs: on this machine's threads or processes, or on a Dask cluster."""

import logging
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Executor, Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from itertools import islice
from logging.handlers import QueueHandler
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TypeVar

from blockjudge.extras import require
from blockjudge.files import source_digest
from blockjudge.records import BlockjudgeError

log = logging.getLogger(__name__)
Item = TypeVar("Item")
Result = TypeVar("Result")

CONNECT_SECONDS = 10
CLUSTER_WIDTH = 2048  # Workers may join at any time, so their number is not known.
# The workers share the cores already.
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


def cores() -> int:
    """Return the number of cores that this process may use, which on a cluster are fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass(frozen=True)
class Workers:
    executor: Executor
    width: int  # Items handed out at once. The rest wait here, so a long job takes little memory and stops quickly.

    def map(self, work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[tuple[Item, Result]]:
        """Yield each item with its result, as they finish. `work` may run twice, if a cluster loses a worker."""
        waiting = iter(items)
        running: dict[Future[Any], Item] = {}
        finished: SimpleQueue[Future[Any]] = SimpleQueue()
        try:
            while True:
                for item in islice(waiting, self.width - len(running)):
                    running[future := self._submit(work, item)] = item
                    future.add_done_callback(finished.put)
                if not running:
                    return
                future = finished.get()
                yield running.pop(future), self._result(future)
        finally:
            for future in running:
                future.cancel()

    def _submit(self, work: Callable[[Item], Result], item: Item) -> Future[Any]:
        return self.executor.submit(work, item)

    def _result(self, future: Future[Any]) -> Any:
        return future.result()


@dataclass(frozen=True)
class _RemoteWorkers(Workers):
    """Workers in other processes. Their warnings are shown here, each once."""

    lost: tuple[type[BaseException], ...]  # What the executor raises when it has given up on a worker.
    code: str | None = None  # The source digest that each must have, or its results could differ from ours.
    warned: set[str] = field(default_factory=set)

    def _submit(self, work: Callable[[Item], Result], item: Item) -> Future[Any]:
        with self._reporting_loss():
            return self.executor.submit(_run_item, self.code, work, item)

    def _result(self, future: Future[Any]) -> Any:
        with self._reporting_loss():
            result, warnings = future.result()
        for warning in sorted(warnings - self.warned):
            log.warning("%s", warning)
        self.warned.update(warnings)
        return result

    @contextmanager
    def _reporting_loss(self) -> Iterator[None]:
        try:
            yield
        except self.lost as error:
            raise BlockjudgeError(
                f"The workers were lost ({type(error).__name__}). They may have run out of memory or been stopped. "
                "What was finished is kept, and the same command carries on."
            ) from error


def open_workers(cluster: str | None = None, processes: bool = False) -> AbstractContextManager[Workers]:
    """Open the workers of the Dask scheduler at `cluster`, or else local ones. Python-bound work needs `processes`."""
    return _on_cluster(cluster) if cluster else _on_processes() if processes else _on_threads()


@contextmanager
def _on_threads() -> Iterator[Workers]:
    with ThreadPoolExecutor(cores()) as pool:
        yield Workers(pool, 2 * cores())


@contextmanager
def _on_processes() -> Iterator[Workers]:
    import loky  # Unlike Python's own pool, it does not run the user's script again in each process.

    pool = loky.ProcessPoolExecutor(cores(), initializer=_init_process, initargs=(os.getpid(),), env=_ONE_THREAD)
    try:
        yield _RemoteWorkers(pool, 2 * cores(), (loky.BrokenProcessPool,))
    finally:
        pool.shutdown(kill_workers=True)


def _init_process(parent_id: int) -> None:
    """Make a worker process ignore Ctrl-C, and exit when its parent does, even after kill -9."""
    import psutil

    def end_with(parent: psutil.Process) -> None:
        parent.wait()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(2, 1)  # What a user's agent prints must not get into the command's JSON.
    threading.Thread(target=end_with, args=[psutil.Process(parent_id)], daemon=True).start()


@contextmanager
def _on_cluster(address: str) -> Iterator[Workers]:
    dask = require("distributed", extra="cluster")
    try:
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BlockjudgeError(
            f"No Dask scheduler answers at {address}. Start one with `dask scheduler`, and give the address that it "
            "prints, such as tcp://10.0.0.5:8786."
        ) from error
    with client:
        if not client.nthreads():
            log.warning("The scheduler has no workers yet. The work starts when one joins.")
        lost = CancelledError, dask.KilledWorker, dask.client.ClosedClientError, dask.comm.CommClosedError
        yield _RemoteWorkers(client.get_executor(pure=False), CLUSTER_WIDTH, lost, _package_digest())


def _package_digest() -> str:
    return source_digest(Path(__file__).parent)


def _run_item(code: str | None, work: Callable[[Item], Result], item: Item) -> tuple[Result, set[str]]:
    """Run one item on a worker, and return its result with the messages that it logged."""
    if code and code != _package_digest():
        raise BlockjudgeError("A worker has another version of blockjudge. Install the same one, and restart it.")
    records: SimpleQueue[logging.LogRecord] = SimpleQueue()
    handler, ours = QueueHandler(records), logging.getLogger(__package__)
    ours.addHandler(handler)
    try:
        return work(item), {records.get().getMessage() for _ in range(records.qsize())}
    finally:
        ours.removeHandler(handler)
