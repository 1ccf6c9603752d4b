import logging
import os
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from blockjudge.cli import main
from tests.absent import absent
from tests.postgres import database, postgres, store_url

__all__ = ["database", "postgres", "store_url"]  # Here alone: a second server would replace the first one's password.

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")

SHARED = Path(__file__).parents[2] / "shared" / "data"


def pytest_configure():
    """No test or fixture may reach a provider with the key or the address of whoever runs it."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # For the tests that import ONNX Runtime themselves.
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "ANTHROPIC_", "COMPATIBLE_")):
            del os.environ[name]


@pytest.fixture(autouse=True)
def own_config(tmp_path_factory, monkeypatch):
    """No test sees or changes the approvals of whoever runs it."""
    monkeypatch.setenv("BLOCKJUDGE_CONFIG", str(tmp_path_factory.getbasetemp() / "config"))


@pytest.fixture(autouse=True)
def fresh_logging():
    """A command that ran in this process has left its level behind, and a handler on a stream that is closed."""
    logging.getLogger("blockjudge").setLevel(logging.NOTSET)
    logging.getLogger("blockjudge").handlers.clear()


@pytest.fixture(scope="session")
def shared():
    """Public test files, which are kept beside the checkout and are not part of the project."""
    if not SHARED.is_dir():
        absent("the public test files are not in ../shared/data")
    return SHARED


@pytest.fixture
def run():
    """Runs the command in this process. The result has `exit_code`, `stdout` and `stderr`."""
    return lambda *words, **options: CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False, **options)
