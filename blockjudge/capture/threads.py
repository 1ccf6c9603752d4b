"""Parallel rendering: worker pools, a thread map, and a lock that bounds the memory of large builds."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from typing import TypeVar

from blockjudge.builds import Build
from blockjudge.workers import Workers, cores, open_workers

Item = TypeVar("Item")
Result = TypeVar("Result")
# Threads wait for each other while files are read and measured. Processes do not, but take a second or two to start.
MIN_BUILDS_PER_PROCESS = 50
LARGE_BUILD = 2**21  # Cells. Measuring or drawing takes some 30 bytes for each, so larger builds take turns.
_LARGE_BUILD_LOCK = threading.Lock()


def workers_for(builds: int, cluster: str | None) -> AbstractContextManager[Workers]:
    return open_workers(cluster, processes=builds >= MIN_BUILDS_PER_PROCESS * cores())


def large_build_lock(build: Build) -> AbstractContextManager[object]:
    """Return a lock to hold while working on a large build, or a null context for a small one."""
    return _LARGE_BUILD_LOCK if build.grid.size > LARGE_BUILD else nullcontext()


def thread_map(work: Callable[[Item], Result], items: Sequence[Item], threads: int) -> list[Result]:
    if min(threads, len(items)) <= 1:
        return list(map(work, items))
    with ThreadPoolExecutor(threads) as pool:
        return list(pool.map(work, items))
