"""Hash the weights of a user's judge: the files that it names, and the arrays and tensors that it holds."""

import hashlib
import inspect
import logging
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

import numpy as np

from blockjudge.records import fingerprint

WEIGHTS_SUFFIXES = frozenset(
    {
        ".safetensors",
        ".pt",
        ".pth",
        ".ckpt",
        ".bin",
        ".onnx",
        ".gguf",
        ".npy",
        ".npz",
        ".pkl",
        ".joblib",
        ".h5",
        ".keras",
    }
)
MAX_PATH_LENGTH = 1024
_NOT_SEARCHED = (type, ModuleType, logging.Logger, logging.Handler, int, float, type(None))


def held_weights(judge: object) -> dict[str, str]:
    """Return a hash of its `files` of weights and one of the `rest`, or nothing for a judge that has neither."""
    members = [value for name, value in inspect.getmembers_static(judge) if name == "__init__" or name[:2] != "__"]
    functions = [inspect.unwrap(each) for each in members if inspect.isroutine(each)]
    sources = {each.__code__.co_filename for each in functions if isinstance(each, FunctionType)}
    folders = [Path(), *(Path(source).parent for source in sorted(sources))]
    files, rest = set[Path](), []
    for value in _reachable([*members, judge], sources):
        if isinstance(value, str | Path):
            files.update(_files_named(value, folders))
        else:
            rest.append(_hash_array(value))
    weights = {path for path in files if path.suffix.lower() in WEIGHTS_SUFFIXES}
    rest += map(_hash_file, sorted(files - weights))
    if not weights and not rest:
        return {}
    return {"files": fingerprint([_hash_file(path) for path in sorted(weights)]), "rest": fingerprint(rest)}


def _reachable(stack: list[object], sources: set[str]) -> Iterator[object]:
    """Yield the texts, paths and arrays that these objects lead to. Only functions in `sources` are searched."""
    seen: dict[int, object] = {}  # It keeps each object alive, so that no id comes twice.
    while stack:
        value = stack.pop()
        if id(value) in seen or isinstance(value, _NOT_SEARCHED):
            continue
        seen[id(value)] = value
        if isinstance(value, str | Path) or _is_array(value):
            yield value
        else:
            with suppress(Exception):  # Any object of the user's may refuse to be looked into.
                stack += _parts(value, sources)


def _is_array(value: object) -> bool:
    if isinstance(value, list | tuple):
        return bool(value) and all(isinstance(each, float) for each in value)
    return hasattr(type(value), "__array__")


def _parts(value: object, sources: set[str]) -> list[object]:
    match value:
        case Mapping():
            return list(value.values())
        case list() | tuple():
            return list(value)
        case MethodType():
            return [value.__self__, value.__func__]
        case staticmethod() | classmethod():
            return [value.__func__]
        case partial():
            return [value.func, value.args, value.keywords]
        case property():
            return [value.fget]
        case CodeType():
            return list(value.co_consts)
        case FunctionType() if value.__code__.co_filename in sources:
            used = [value.__globals__.get(name) for name in _names(value.__code__) if not name.startswith("__")]
            cells = [cell.cell_contents for cell in value.__closure__ or ()]
            return [value.__code__, value.__defaults__, value.__kwdefaults__, *used, *cells]
    if hasattr(value, "__wrapped__"):
        return [value.__wrapped__]
    return [vars(value) if hasattr(value, "__dict__") else value.__getstate__()]


def _names(code: CodeType) -> list[str]:
    inner = (name for each in code.co_consts if isinstance(each, CodeType) for name in _names(each))
    return [*code.co_names, *inner]


def _files_named(name: str | Path, folders: list[Path]) -> list[Path]:
    """Return the file of this name in each folder or, where it names a folder, the files of weights in that."""
    found = []
    if 0 < len(str(name)) < MAX_PATH_LENGTH and str(name).strip("./"):
        for folder in folders:
            with suppress(OSError, ValueError, RuntimeError):
                path = folder / Path(name).expanduser()
                if path.is_dir():
                    found += [each for each in path.iterdir() if each.suffix.lower() in WEIGHTS_SUFFIXES]
                elif path.suffix != ".log":
                    found.append(path)
                found = [each.absolute() for each in found if each.is_file()]
    return found


def _hash_file(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return ""


def _hash_array(value: Any) -> str:
    try:
        if hasattr(value, "detach"):  # PyTorch's may be on a GPU, or of a type that NumPy lacks.
            value = value.detach().cpu()
            value = value.dequantize() if value.is_quantized else value.to_dense()
            value = value.float() if value.is_floating_point() and value.element_size() < 4 else value
        array = np.ascontiguousarray(value)
    except Exception:  # One with no data, such as a tensor on the meta device.
        return type(value).__name__
    if array.dtype.hasobject:
        data = repr([each for each in array.flat if isinstance(each, str | int | float)]).encode()
    else:
        data = array.tobytes()
    return f"{array.shape} {hashlib.sha256(data).hexdigest()}"
