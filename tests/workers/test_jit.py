import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numba
import numpy as np
import pytest
from numba.core.caching import FunctionCache
from numba.core.errors import NumbaError

from blockjudge.jit import inline, kernel


def twice(number):
    return 2 * number


def test_threads_that_import_kernels_side_by_side_agree_on_the_cache(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    usual, interval = numba.config.CACHE_DIR, sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            folders = {Path(compiled.stats.cache_path) for compiled in pool.map(kernel, [twice] * 200)}
    finally:
        sys.setswitchinterval(interval)
    assert [folder.parents[1].name for folder in folders] == ["compiled"]
    assert usual == numba.config.CACHE_DIR


def test_numba_still_has_the_private_cache_that_kernel_replaces(tmp_path, monkeypatch):
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    assert isinstance(numba.njit(cache=True)(twice)._cache, FunctionCache)
    assert {"load_overload", "save_overload", "flush", "disable"} <= set(dir(FunctionCache))
    first, second = kernel(twice), kernel(twice)
    assert (first(1), second(1), second.stats.cache_hits.total()) == (2, 2, 1)


def test_numba_still_has_the_private_switch_for_reference_counting():
    assert inline(twice)(1) == 2
    with pytest.raises(NumbaError, match="NRT"):
        inline(lambda size: np.empty(size))(1)
