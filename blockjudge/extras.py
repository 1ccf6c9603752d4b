"""Optional dependencies, which are imported when they are first needed."""

import importlib
import sys
from types import ModuleType

from blockjudge.records import BlockjudgeError


def require(module: str, extra: str) -> ModuleType:
    """Import an optional module, or raise an error with the command that installs it."""
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        raise BlockjudgeError(f"This needs {error.name}, from the {extra} extra. Run: {_installer(extra)}") from error


def _installer(extra: str) -> str:
    """Return the pip command. It names the packages and this Python, so it needs no clone and no active environment."""
    from importlib.metadata import requires

    listed = (line.partition(";") for line in requires("blockjudge") or ())
    packages = [f'"{package.strip()}"' for package, _, marker in listed if f"extra == '{extra}'" in marker]
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return " ".join([python, "-m pip install", *packages])
