"""Load a user's own judge or agent by its `module:object` name."""

import importlib
import inspect
import json
import marshal
import sys
import traceback
from pathlib import Path
from typing import Any

from blockjudge.records import BlockjudgeError


def load_plugin(given: object, method: str) -> tuple[Any, str]:
    """Return a plugin that has `method`, and its name. `given` is an object, a class, or either as module:object."""
    try:
        found = _import_object(given) if isinstance(given, str) else given
        found = found() if inspect.isclass(found) else found
    except Exception as error:  # The user's code can raise anything.
        raise BlockjudgeError(
            f"{given} cannot be loaded: {type(error).__name__}: {error}. "
            "Write module:object, for a module that is installed or in the current folder."
        ) from error
    name = given if isinstance(given, str) else str(getattr(found, "name", type(found).__name__))
    if not callable(getattr(found, method, None)):
        raise BlockjudgeError(f"{name} has no method {method}(). docs/extending.md shows what it needs.")
    return found, name


def _import_object(name: str) -> object:
    """Import module:object. As with `python -m`, modules in the current folder are found."""
    module, _, attribute = name.partition(":")
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    return getattr(importlib.import_module(module.removesuffix(".py")), attribute)


def describe_exception(error: BaseException) -> str:
    """Describe an exception, with the last line of its traceback outside blockjudge, which the user can fix."""
    ours = Path(__file__).parent
    places = [place for place in traceback.extract_tb(error.__traceback__) if ours not in Path(place.filename).parents]
    where = f" ({Path(places[-1].filename).name}, line {places[-1].lineno})" if places else ""
    return f"{type(error).__name__}: {error}{where}"


def version_of(plugin: object) -> str | list[str]:
    """Return what changes when a judge or agent is edited: its own `version`, or else its code and settings."""
    version = getattr(plugin, "version", None)
    return _code_and_settings(plugin) if version is None else str(version)


def _code_and_settings(plugin: object) -> list[str]:
    """Return a plugin's source files (in a notebook, its bytecode) and its public attributes."""
    members = {
        name: getattr(plugin, name, None) if inspect.ismemberdescriptor(value) else value  # One in `__slots__`.
        for name, value in inspect.getmembers_static(plugin)
        if not name.startswith("__")
    }
    methods = [inspect.unwrap(value) for value in members.values() if inspect.isroutine(value)]
    codes = [method.__code__ for method in methods if hasattr(method, "__code__")]
    sources = [
        Path(code.co_filename).read_bytes() if Path(code.co_filename).is_file() else marshal.dumps(code, 2)
        for code in codes
    ]
    public = {name: value for name, value in members.items() if not name.startswith("_")}
    return [*map(bytes.hex, sources), json.dumps(public, skipkeys=True, default=_stable_repr)]


def _stable_repr(value: object) -> str:
    """Return a repr that is the same in every run. A default one holds a memory address."""
    text = repr(sorted(value, key=repr) if isinstance(value, set | frozenset) else value)
    return type(value).__name__ if " at 0x" in text else text
