"""What a test does when something that it needs is not installed."""

import os
from importlib.util import find_spec

import pytest


def absent(reason):
    """Skip the test or its whole module. In CI, which installs everything, fail instead."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason, allow_module_level=True)


def require_extra(extra, module):
    if not find_spec(module):
        absent(f"it needs PyTorch and the {extra} extra: see CONTRIBUTING.md")
