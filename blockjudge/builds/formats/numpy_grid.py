"""NumPy's files: a .npz with a grid and its palette, or a .npy of numeric ids. Nothing is ever unpickled."""

import io
import math
import re
import tokenize
import zipfile
import zlib
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib import format as npy
from numpy.typing import NDArray

from blockjudge.builds.build import Build, check_size
from blockjudge.builds.errors import UnsupportedError
from blockjudge.builds.formats.canvas import BlockCanvas, WorldBox, check_bytes, check_palette, damaged
from blockjudge.builds.formats.numeric import block_codes, paste_codes
from blockjudge.builds.formats.source import Source
from blockjudge.records import BlockjudgeError

SUFFIXES = (".npy", ".npz")

MAX_ARRAYS = 64

_LAST_ID = 255
_FIRST_MEMBER_IS_ARRAY = re.compile(rb"PK\x03\x04.{26}[^/]{1,200}?\.npy", re.S)
_ADVICE = 'Save it as `numpy.savez(file, grid=grid, palette=["air", "stone"])`, with the grid indexed [x, y, z].'


def recognises(source: Source) -> bool:
    return source.data.startswith(npy.MAGIC_PREFIX) or _FIRST_MEMBER_IS_ARRAY.match(source.data) is not None


def read(source: Source) -> Build:
    if source.data.startswith(npy.MAGIC_PREFIX):
        # Indices that lost their palette would pass for ids, and 2 would be grass whatever it stood for.
        if beside := [path.name for path in source.path.parent.iterdir() if _is_palette_of(source.path, path)]:
            raise UnsupportedError(f"Its palette seems to be in {beside[0]}, which is not read. {_ADVICE}")
        return _from_ids(_grid([_array(source.data)]))
    arrays = [_array(member) for member in _members(source.data)]
    palettes = [array for array in arrays if array.ndim == 1 and array.dtype.kind in "SU"]
    if len(palettes) != 1:
        raise UnsupportedError(f"It should hold one list of block names, but has {len(palettes)}. {_ADVICE}")
    check_palette(palettes[0].size)
    return Build(_grid(arrays), _names(palettes[0]), "numpy")


def _is_palette_of(grid: Path, other: Path) -> bool:
    return re.fullmatch(rf"({re.escape(grid.stem)}[._-])?palette\.\w+", other.name, re.I) is not None and other != grid


def _from_ids(grid: NDArray[np.integer]) -> Build:
    """Read a Creative Agents grid: ids from before 1.13, with the first axis up. We take the others as z, then x."""
    if grid.dtype == bool or (grid.size and not 0 <= grid.min() <= grid.max() <= _LAST_ID):
        raise UnsupportedError(f"With no palette, a grid must hold numeric block ids from 0 to {_LAST_ID}. {_ADVICE}")
    ids = grid.transpose(2, 0, 1)
    canvas = BlockCanvas(WorldBox.at((0, 0, 0), ids.shape))
    paste_codes(canvas, canvas.span, block_codes(ids, np.zeros((), np.uint8), None), {})
    return canvas.build("numpy ids")


def _members(data: bytes) -> list[bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            if len(members) > MAX_ARRAYS:
                raise BlockjudgeError(f"It holds more than the limit of {MAX_ARRAYS} arrays. {_ADVICE}")
            if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
                raise damaged("it uses a compression method that NumPy does not write")
            check_bytes(sum(member.file_size for member in members))
            return [archive.open(member).read(member.file_size + 1) for member in members]
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise damaged("its archive fails its checks") from None


def _array(data: bytes) -> NDArray[Any]:
    """Parse a .npy array. `numpy.load` is not used, since it first allocates whatever the header claims."""
    file = io.BytesIO(data)
    try:
        read_header = npy.read_array_header_1_0 if npy.read_magic(file)[0] == 1 else npy.read_array_header_2_0
        shape, is_fortran, dtype = read_header(file)
        if dtype.hasobject:
            raise UnsupportedError(f"It holds pickled objects, which could run code and are never loaded. {_ADVICE}")
        if len(shape) == 3:
            check_size(shape)
        if math.prod(shape) * dtype.itemsize != len(data) - file.tell():
            raise damaged("an array is not of the size that its header claims")
        return np.frombuffer(data, dtype, offset=file.tell()).reshape(shape, order="F" if is_fortran else "C")
    except (ValueError, SyntaxError, TypeError, tokenize.TokenError):
        raise damaged("an array's header cannot be read") from None


def _grid(arrays: list[NDArray[Any]]) -> NDArray[np.integer]:
    grids = [array for array in arrays if array.ndim == 3]
    if len(grids) != 1:
        shapes = ", ".join(str(array.shape) for array in arrays)
        raise UnsupportedError(f"It should hold one 3-D grid, but its shapes are {shapes}. {_ADVICE}")
    [grid] = grids
    if grid.dtype.kind in "biu":
        return grid
    if grid.dtype.kind == "f" and (np.abs(grid) < 2**15).all() and (grid == grid.round()).all():
        return grid.astype(np.int32)
    raise BlockjudgeError(f"Its grid holds {grid.dtype} values that are not whole numbers. {_ADVICE}")


def _names(palette: NDArray[Any]) -> list[str]:
    try:
        return [str(name) for name in palette.astype(bytes).astype(str)]
    except UnicodeError:
        raise BlockjudgeError(f"Its palette has non-ASCII characters, which no block name has. {_ADVICE}") from None
