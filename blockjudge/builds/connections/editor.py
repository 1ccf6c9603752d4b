"""Querying many cells' neighbours at once, and filling in their missing states."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from blockjudge.builds.block import Block
from blockjudge.builds.build import Build, Grid, Mask

SIDES = ("north", "east", "south", "west")  # Clockwise, seen from above.
FACES = (*SIDES, "up", "down")
OPPOSITE = dict(zip(FACES, ("south", "west", "north", "east", "down", "up"), strict=True))
CLOCKWISE = dict(zip(SIDES, ("east", "south", "west", "north"), strict=True))

Cells = NDArray[np.int32]  # Positions in the flattened grid.
BlockTest = Callable[[Block], bool]


class StateEditor:
    """An editable copy of a build. Its grid is flat and padded with air, so a neighbour is always a fixed step away."""

    def __init__(self, build: Build) -> None:
        self._original = build
        self._is_changed = False
        self.palette = list(build.palette)
        _, height, length = self._shape = tuple(side + 2 for side in build.size)
        east, up, south = height * length, length, 1
        self.step = {"east": east, "west": -east, "up": up, "down": -up, "south": south, "north": -south}

    @cached_property
    def grid(self) -> Grid:
        return np.pad(self._original.grid, 1).reshape(-1)

    def find(self, test: BlockTest, lacking: Iterable[str] = ()) -> Cells:
        """Return the cells whose block passes the test and, if any states are named, lacks one of them."""
        keys = set(lacking)
        wanted = [test(block) and not (keys and keys <= dict(block.states).keys()) for block in self.palette]
        if not any(wanted):
            return np.zeros(0, np.int32)
        return np.flatnonzero(np.array(wanted)[self.grid]).astype(np.int32)

    def evaluate(self, cells: Cells, function: Callable[..., int], *arguments: str) -> NDArray[np.int8]:
        """Return `function(block, *arguments)` for each cell, calling it once for each distinct block."""
        indices = self.grid[cells]
        answers = np.zeros(len(self.palette), np.int8)
        answers[indices] = 1
        for index in np.flatnonzero(answers):
            answers[index] = function(self.palette[index], *arguments)
        return answers[indices]

    def matches(self, cells: Cells, test: Callable[..., bool], *arguments: str) -> Mask:
        return self.evaluate(cells, test, *arguments).view(np.bool_)

    def fill(self, cells: Cells, values: tuple[str, ...], choices: Mapping[str, NDArray[np.int8] | Mask]) -> None:
        """Give each cell the state `key=values[choices[key]]` for each key, unless it has that state already."""
        if not cells.size:
            return
        codes = self.grid[cells].astype(np.int32)
        for choice in choices.values():
            codes *= len(values)
            codes += choice
        shape = (len(self.palette), *[len(values)] * len(choices))
        table = np.zeros(np.prod(shape), np.uint16)
        table[codes] = 1
        indices = {block: index for index, block in enumerate(self.palette)}
        for code in np.flatnonzero(table):
            index, *picks = np.unravel_index(code, shape)
            block = self.palette[index]
            states = {key: values[pick] for key, pick in zip(choices, picks, strict=True)} | dict(block.states)
            table[code] = indices.setdefault(block.with_states(**states), len(indices))
            self._is_changed |= bool(table[code] != index)
        self.palette = list(indices)
        self.grid[cells] = table[codes]

    def fill_flags(self, cells: Cells, flags: Mapping[str, Mask]) -> None:
        self.fill(cells, ("false", "true"), flags)

    def fill_all(self, cells: Cells, **states: str) -> None:
        for key, value in states.items():
            self.fill(cells, (value,), {key: np.zeros(cells.size, bool)})

    def build(self) -> Build:
        if not self._is_changed:
            return self._original
        grid = self.grid.reshape(self._shape)[1:-1, 1:-1, 1:-1]
        return Build(grid, self.palette, self._original.format, self._original.error)
