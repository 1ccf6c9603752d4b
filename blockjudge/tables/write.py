"""Write CSV that is safe from formula injection in a spreadsheet, and that `read_table` reads back as written."""

import csv
import io
import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pandas as pd

# A spreadsheet takes a cell that starts so for a formula, unless an apostrophe comes first. Text that has
# apostrophes there already gets one more, so that taking one off is always right.
_FORMULA = re.compile(r"'*\s*[-=+@\uff0d\uff1d\uff0b\uff20]")
_ROWS_AT_ONCE = 50_000  # As Python objects, cells take ten times the memory.


def as_csv(table: "pd.DataFrame") -> bytes:
    """Encode a table as CSV, with every digit, and missing values empty. Excel needs the BOM to detect UTF-8."""
    file = io.BytesIO()
    text = io.TextIOWrapper(file, "utf-8-sig", errors="replace", newline="", write_through=True)
    writer = csv.writer(text)
    writer.writerow(map(_escaped, table.columns))
    for start in range(0, len(table), _ROWS_AT_ONCE):
        part = table.iloc[start : start + _ROWS_AT_ONCE]
        writer.writerows(zip(*(_cells(column) for _, column in part.items()), strict=True))
    return file.getvalue()


def unescaped(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _cells(column: "pd.Series") -> list[object]:
    """Format a column. Most cells of a long table repeat, so each distinct value is formatted once."""
    if column.dtype == object:  # It may hold both 1 and True, which count as one value.
        return list(map(_escaped, column.where(column.notna(), None)))
    codes, distinct = column.factorize()
    words = [*(str(_escaped(cell)) for cell in distinct.tolist()), ""]
    return list(map(words.__getitem__, codes.tolist()))


def _escaped(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell
