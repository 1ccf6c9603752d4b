"""Find columns under their many spellings, parse numbers, and point at a row in an error message."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from textwrap import shorten
from typing import TYPE_CHECKING

from blockjudge.records import BlockjudgeError, did_you_mean

if TYPE_CHECKING:
    import numpy as np
    import pandas as pd
    from numpy.typing import NDArray

# 1,234 is about a thousand in London and about one in Berlin.
_THOUSANDS_OR_DECIMALS = r"-?[1-9]\d{0,2},\d{3}"
# How R, pandas and people write a number that is missing.
_NO_NUMBER = ("na", "n/a", "nan", "null")
_LONGEST_LISTING = 400


class MissingColumnError(BlockjudgeError):
    def __init__(self, table: "pd.DataFrame", names: Sequence[str]) -> None:
        self.name = names[0]
        super().__init__(
            f"{source_of(table)} has no column for {' or '.join(names)}. {_describe(table)} "
            f"Name one of them {self.name} in the header row."
        )


@dataclass(frozen=True)
class Column:
    """A column to look for. Of several spellings in one table, the earliest here is taken."""

    name: str
    aliases: tuple[str, ...] = ()
    required: bool = True


def plain(word: object) -> str:
    """Strip case, spaces and punctuation, so that `Model A`, `model_a` and `modelA` are one word."""
    return re.sub(r"[\W_]+", "", str(word).casefold())


def find_columns(headers: Sequence[object], columns: Sequence[Column], mapping: Mapping[str, str]) -> dict[str, str]:
    """Return the normalised header of each wanted column that is present."""
    present = {plain(header) for header in headers}
    found = {name: plain(header) for name, header in mapping.items() if plain(header) in present}
    unclaimed = present - set(found.values())
    for column in columns:
        spellings = (spelling for spelling in map(plain, (column.name, *column.aliases)) if spelling in unclaimed)
        if column.name not in found and (spelling := next(spellings, None)):
            found[column.name] = spelling
    return found


def name_columns(
    table: "pd.DataFrame", columns: Sequence[Column], mapping: Mapping[str, str] | None = None
) -> dict[str, "pd.Series"]:
    """Return the wanted columns that are present, by our names. `mapping` gives the table's own headers."""
    headers, mapping = list(table.columns), mapping or {}
    spellings = [plain(header) for header in headers]
    for name, header in mapping.items():
        if name not in (names := [column.name for column in columns]):
            raise BlockjudgeError(f"{name} is not one of {', '.join(names)}.{did_you_mean(name, names)}")
        if plain(header) not in spellings:
            raise BlockjudgeError(f"{source_of(table)} has no column {header}. {_describe(table)}")
    found = find_columns(headers, columns, mapping)
    if missing := [column.name for column in columns if column.required and column.name not in found]:
        raise MissingColumnError(table, missing)
    for name, spelling in found.items():
        if spellings.count(spelling) > 1:
            raise BlockjudgeError(f"{source_of(table)} has more than one column for {name}. Rename or remove one.")
    return {name: table[headers[spellings.index(spelling)]] for name, spelling in found.items()}


def matching_headers(table: "pd.DataFrame", mapping: Mapping[str, str] | None) -> dict[str, str]:
    """Return the part of another table's column mapping whose headers this table has too."""
    return {name: header for name, header in (mapping or {}).items() if plain(header) in map(plain, table.columns)}


def source_of(table: "pd.DataFrame | pd.Series") -> str:
    return str(table.attrs.get("source", "The table"))


def _describe(table: "pd.DataFrame") -> str:
    return f"Its columns are: {shorten(', '.join(map(str, table.columns)), _LONGEST_LISTING) or 'none'}."


def locate(cells: "pd.Series", faulty: "NDArray[np.bool_]") -> str:
    """Begin a message about the first faulty cell: the file, the row, and how many more there are."""
    others = int(faulty.sum()) - 1
    return f"{source_of(cells)}, row {cells.index[int(faulty.argmax())]}" + (
        f" (and {others:,} more)" if others else ""
    )


def read_numbers(cells: "pd.Series") -> "NDArray[np.float64]":
    """Parse cells as finite numbers, with a decimal point or comma. A blank or NA is NaN, anything else an error."""
    import numpy as np
    import pandas as pd

    if pd.api.types.is_numeric_dtype(cells):
        values = cells.to_numpy(float, na_value=np.nan)
        faulty = np.isinf(values)
    else:
        codes, distinct = pd.factorize(cells, use_na_sentinel=False)
        words = pd.Series(distinct, dtype=object).fillna("").astype(str).str.strip()
        words = words.mask(words.str.casefold().isin(_NO_NUMBER), "")
        unclear = words.str.fullmatch(_THOUSANDS_OR_DECIMALS)
        if words[~unclear].str.contains(",").any():  # A cell such as 0,5 shows that the comma marks decimals.
            unclear[:] = False
        numbers = pd.to_numeric(words.mask(unclear).str.replace(",", "."), errors="coerce").to_numpy(float)
        values, faulty = numbers[codes], (~np.isfinite(numbers) & (words != "").to_numpy())[codes]
    if faulty.any():
        raise BlockjudgeError(
            f"{locate(cells, faulty)}: {cells.name} is {str(cells.iloc[faulty.argmax()])!r}. "
            "Write a plain number, such as 7.5 or 1200, or leave the cell empty."
        )
    return values
