"""Encode names as integers, in alphabetical order so that the order of rows changes nothing, and group by them."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from blockjudge.records import BlockjudgeError
from blockjudge.tables import locate

Ints = NDArray[np.signedinteger]
Floats = NDArray[np.floating]
Mask = NDArray[np.bool_]
TypedTable = pd.DataFrame | Mapping[str, Any]  # Columns under our own names, with real numbers and booleans.

BLANK = -1


@dataclass(frozen=True)
class Labels:
    """A column of names, as each row's index into `names`, or BLANK."""

    codes: Ints
    names: tuple[str, ...] = ()

    @classmethod
    def read(cls, cells: "pd.Series | None", rows: int, *, fold_case: bool = False, blanks: bool = True) -> "Labels":
        if cells is None:
            return cls.blank(rows)
        codes, distinct = pd.factorize(cells.array)
        words = [as_name(cell).casefold() if fold_case else as_name(cell) for cell in distinct.tolist()]
        labels = cls(codes, tuple(words)).among(sorted(set(words) - {""}))
        if not blanks and (blank := labels.codes == BLANK).any():
            hint = " pandas takes names such as NA for empty cells unless it is given keep_default_na=False."
            raise BlockjudgeError(
                f"{locate(cells, blank)}: {cells.name} is empty. Fill it in or remove the row." + hint * cells.hasnans
            )
        return labels

    @classmethod
    def blank(cls, rows: int) -> "Labels":
        """Return an all-blank column, for one that the table lacks. It takes no memory."""
        return cls(np.broadcast_to(BLANK, rows))

    def among(self, names: Sequence[str]) -> "Labels":
        """Renumber the column by other `names`. A name that is not among them becomes BLANK."""
        if self.names in ((), tuple(names)):
            return Labels(self.codes, tuple(names))
        places = {name: place for place, name in enumerate(names)}
        renumber = np.array([*(places.get(name, BLANK) for name in self.names), BLANK])
        return Labels(renumber[self.codes], tuple(names))

    def __getitem__(self, rows: Mask | Ints) -> "Labels":
        """Select rows, and keep only the names that occur in them."""
        codes = self.codes[rows]
        if not self.names:
            return Labels.blank(len(codes))
        used = np.flatnonzero(np.bincount(codes + 1, minlength=1)[1:])
        if len(used) == len(self.names):
            return Labels(codes, self.names)
        renumber = np.full(len(self.names) + 1, BLANK)
        renumber[used] = np.arange(len(used))
        return Labels(renumber[codes], tuple(self.names[place] for place in used.tolist()))

    def equals(self, name: str) -> Mask:
        return np.asarray(self.among([name]).codes == 0)


def typed_column(table: TypedTable, name: str, rows: int, default: float) -> NDArray[Any]:
    """Return a column of booleans or floats, as `default` is. A table that lacks it has `default` in every row."""
    if name not in table:
        return np.full(rows, default)
    if isinstance(default, bool):  # NumPy would take NaN and the text "false" for true.
        return pd.Series(table[name], dtype="boolean").to_numpy(bool, na_value=False)
    return np.asarray(table[name], float)


def aligned(*columns: Labels) -> list[Labels]:
    """Renumber the columns alike, by the union of their names."""
    names = sorted({name for column in columns for name in column.names})
    return [column.among(names) for column in columns]


def number_groups(*keys: Ints | Mask) -> Ints:
    """Number the rows from 0 up in the keys' order, so that rows equal in every key share a number."""
    groups = np.zeros(len(keys[0]), np.intp)
    for key in keys:
        if key.size and (span := int(key.max()) - int(key.min()) + 1) > 1:
            groups = groups * span + (key - int(key.min()))
            if groups.max() < 4 * len(groups):  # Counting beats sorting while most numbers are in use.
                groups = (np.cumsum(np.bincount(groups) > 0) - 1)[groups]
            else:
                groups = pd.factorize(groups, sort=True)[0]
    return groups


def number_values(values: Floats) -> Ints:
    """Return dense ranks from 0: equal values share a number."""
    return pd.factorize(values, sort=True)[0]


def representatives(groups: Ints) -> Ints:
    """Return the index of one row of each group."""
    rows = np.zeros(groups.max(initial=-1) + 1, np.intp)
    rows[groups] = np.arange(len(groups))
    return rows


def group_means(groups: Ints, values: Floats) -> Floats:
    return np.asarray(np.bincount(groups, values) / np.bincount(groups), float)


def nested_shares(*levels: Ints) -> Floats:
    """Return each row's share of its outermost group, split evenly at each level down to the rows themselves."""
    share = 1 / np.bincount(levels[-1])[levels[-1]]
    for outer, inner in pairwise(levels):
        share /= np.bincount(outer[representatives(inner)])[outer]
    return share


def spellings(agents: Sequence[str]) -> dict[str, str]:
    """Map each agent's name in the results of `rating` to its spelling in `agents`."""
    spelt: dict[str, str] = {}
    for agent in agents:
        if (other := spelt.setdefault(as_name(agent), agent)) != agent:
            raise BlockjudgeError(
                f"The agents {other!a} and {agent!a} differ only in how accents or spaces are written, so they would "
                "be rated as one. Rename one of them."
            )
    return spelt


def as_name(cell: object) -> str:
    """Normalise a name. 8, 8.0 and "8" are the same, since pandas turns one into another unasked."""
    whole = int(cell) if isinstance(cell, float) and cell.is_integer() else cell
    return unicodedata.normalize("NFC", str(whole).strip().replace("\N{NO-BREAK SPACE}", " "))
