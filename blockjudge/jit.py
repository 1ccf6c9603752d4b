"""Compile with numba, with a disk cache that works from a read-only install and is never stale.

numba has no public way to replace a function's cache or to turn off reference counting. So this module uses its
private `_cache`, `FunctionCache` and `_nrt`, and pyproject.toml bounds its version.
"""

# mypy: allow-untyped-calls

import inspect
import logging
import pickle
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from numba.core.caching import FunctionCache

from blockjudge.files import source_digest

log = logging.getLogger(__name__)
Function = TypeVar("Function", bound=Callable[..., Any])

# Every fast-math flag but "no infinities" and "no NaNs": a ray along an axis divides by zero.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "fastmath": {"contract", "arcp", "nsz", "reassoc", "afn"}}
_INLINE_OPTIONS: dict[str, Any] = {"forceinline": True, "_nrt": False}
_CONFIG_LOCK = threading.Lock()  # numba's settings are global, and several threads may import kernels at once.


def kernel(function: Function) -> Function:
    """Compile an entry point. It is cached on disk, and releases the GIL so that threads share the cores."""
    # numba sees edits to a kernel's own file only, so the folder is named after the whole package's source.
    source = source_digest(Path(inspect.getfile(function)).parent)
    folder = platformdirs.user_cache_path("blockjudge") / "compiled" / source[:16]
    compiled: Any = numba.njit(**_OPTIONS, nogil=True)(function)
    config: Any = numba.config
    with _CONFIG_LOCK:
        usual, config.CACHE_DIR = config.CACHE_DIR, str(folder)
        try:
            compiled._cache = _TolerantCache(function)  # All that numba's own cache=True does.
        except RuntimeError:  # numba found no folder that it may write to.
            _warn_no_cache()
        finally:
            config.CACHE_DIR = usual
    return cast(Function, compiled)


def inline(function: Function) -> Function:
    """Compile a step of a kernel. It may not allocate: without reference counting, calling it is free."""
    return cast(Function, numba.njit(**_OPTIONS, **_INLINE_OPTIONS)(function))


class _TolerantCache(FunctionCache):
    """A cache that survives a full disk or a damaged file, either of which ends the run with numba's own."""

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            if compiled := super().load_overload(sig, target_context):
                return compiled
        except (EOFError, pickle.UnpicklingError):
            self._clear()
        _log_compiling()
        return None

    def save_overload(self, sig: Any, data: Any) -> None:
        try:
            super().save_overload(sig, data)
        except OSError:
            self._clear()
            _warn_no_cache()

    def _clear(self) -> None:
        try:
            self.flush()
        except OSError:
            self.disable()


@cache
def _log_compiling() -> None:
    log.info("Compiling for this machine, which takes up to half a minute. Later runs skip this.")


@cache
def _warn_no_cache() -> None:
    log.warning(
        "Compiled code cannot be kept, so every run compiles it again. "
        "Set XDG_CACHE_HOME to a writable folder with room."
    )
