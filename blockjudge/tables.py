"""Read users' tables (CSV, TSV, JSON Lines, xlsx) in any common encoding and spelling, and write safe CSV.

pandas is loaded only when a table is read.
"""

import csv
import io
import json
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, time
from functools import cache
from itertools import chain, islice
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING, Any

from blockjudge.records import BlockjudgeError, did_you_mean

if TYPE_CHECKING:
    import numpy as np
    import pandas as pd
    from numpy.typing import NDArray

# 1,234 is about a thousand in London and about one in Berlin.
_THOUSANDS_OR_DECIMALS = r"-?[1-9]\d{0,2},\d{3}"
# How R, pandas and people write a number that is missing.
_NO_NUMBER = ("na", "n/a", "nan", "null")
_MAX_LISTING = 400

DELIMITERS = ",\t;|"
# Titles and remarks may fill this many rows above the header.
HEADER_SEARCH_ROWS = 50
# Rows become a table this many at a time: as Python objects they take several times the memory.
_CHUNK_ROWS = 20_000
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

Row = tuple[str, ...]
HeaderScore = Callable[[Row], tuple[int, int]]  # How much a row looks like the header.
# Some five million votes. A larger file is better read by the user's own pandas and passed as a DataFrame.
MAX_BYTES = 500_000_000
# What editors and spreadsheets write. Among all the encodings there are, a short file is often taken for a rare one.
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "gb18030", "cp932", "cp1251"]

# A spreadsheet takes a cell that starts so for a formula, unless an apostrophe comes first. Text that has
# apostrophes there already gets one more, so that taking one off is always right.
_FORMULA = re.compile(r"'*\s*[-=+@\uff0d\uff1d\uff0b\uff20]")
_ROWS_AT_ONCE = 50_000  # As Python objects, cells take ten times the memory.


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
    return f"Its columns are: {shorten(', '.join(map(str, table.columns)), _MAX_LISTING) or 'none'}."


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


def read_table(
    path: Path | str, columns: Sequence[Column] = (), mapping: Mapping[str, str] | None = None
) -> "pd.DataFrame":
    """Read the wanted `columns` that the file has, under our names; with none wanted, all as they are headed.

    Cells are text as typed, less the spaces around it, and the index is the file's row numbers.
    """
    import pandas as pd

    table = read_cells(path, columns, mapping)
    if not columns:
        return table
    wanted = pd.DataFrame(name_columns(table, columns, mapping), index=table.index)
    wanted.attrs = table.attrs
    return wanted


def read_cells(
    path: Path | str,
    columns: Sequence[Column] = (),
    mapping: Mapping[str, str] | None = None,
    others: Callable[[Row], int] = lambda _: 0,
) -> "pd.DataFrame":
    """Read all columns as they are headed. The header is the row that names the most of `columns`.

    `others` counts the further headers in a row, where they are not known by their whole name.
    """
    path = Path(path)

    def score(row: Row) -> tuple[int, int]:
        named = len(find_columns(row, columns, mapping or {})) + others(row)
        return named, 0 if named else min(sum(map(bool, row)), 2)

    with path.open("rb") as file:
        signature = file.read(len(_ZIP))
    if signature == _OLD_EXCEL:
        raise BlockjudgeError(f"{path} is an old or password-protected Excel file. Save it as xlsx or CSV.")
    if signature == _ZIP:
        table = _below_header(path, iter(_workbook_rows(path, score)), score)
    elif re.match(r'\s*(\[\s*)?\{\s*"', text := read_text(path)) or (path.suffix == ".jsonl" and text.strip()):
        table = _json_table(path, text)
    else:
        table = _below_header(path, _delimited_rows(path, text, score), score)
    table.attrs["source"] = str(path)
    return table


def _best_header(rows: Iterable[Row], score: HeaderScore) -> tuple[int, int]:
    return max(map(score, islice(rows, HEADER_SEARCH_ROWS)), default=(0, 0))


def _below_header(path: Path, rows: Iterator[Row], score: HeaderScore) -> "pd.DataFrame":
    import numpy as np
    import pandas as pd

    first = list(islice(rows, HEADER_SEARCH_ROWS))
    if not any(map(any, first)) and not any(map(any, rows)):
        raise BlockjudgeError(f"{path} is empty. It needs a header row, and a row for each entry.")
    top = first.index(header := max(first, key=score))
    body = _padded(path, enumerate(chain(first[top + 1 :], rows), top + 2), header)
    chunks = []
    while chunk := dict(islice(body, _CHUNK_ROWS)):
        chunks.append(pd.DataFrame(np.array(list(chunk.values()), object), list(chunk), list(header), dtype=str))
    return pd.concat(chunks) if chunks else pd.DataFrame(columns=list(header), dtype=str)


def _padded(path: Path, numbered: Iterable[tuple[int, Row]], header: Row) -> Iterator[tuple[int, Row]]:
    """Yield the rows that are not empty, padded to the header's width."""
    width = len(header)
    for number, row in numbered:
        if len(row) > width and any(row[width:]):
            raise BlockjudgeError(
                f"{path}, row {number}: there are {len(row)} cells under {width} headers. "
                "Put double quotes around a cell that holds the separator."
            )
        if any(row) and row != header:  # Files that were joined end to end repeat their header.
            yield number, row if len(row) == width else (row + ("",) * width)[:width]


def _delimited_rows(path: Path, text: str, score: HeaderScore) -> Iterator[Row]:
    csv.field_size_limit(max(len(text), csv.field_size_limit()))
    lines = io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8", newline="")  # A StringIO takes 4 bytes a letter.
    clean = cache(_as_text)

    def split(delimiter: str, strict: bool) -> Iterator[list[str]]:
        lines.seek(0)
        return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)

    def fit(delimiter: str) -> tuple[int, int]:
        return _best_header((tuple(map(clean, row)) for row in split(delimiter, strict=False)), score)

    done = 0
    try:
        for row in split(max(DELIMITERS, key=fit), strict=True):
            yield tuple(map(clean, row))
            done += 1
    except csv.Error as error:
        raise BlockjudgeError(
            f"{path}, row {done + 1}: a double quote is not closed at the end of its cell. "
            "Put quotes around the whole cell, and double those inside it."
        ) from error


def _workbook_rows(path: Path, score: HeaderScore) -> list[Row]:
    """Return the rows of the one visible sheet that has the wanted columns."""
    sheets = _sheets(path)
    scores = {title: _best_header(rows, score) for title, rows in sheets.items()}
    best = [title for title, found in scores.items() if found == max(scores.values())]
    if len(best) > 1 and scores[best[0]][0]:
        raise BlockjudgeError(f"{path} has the table on several sheets: {', '.join(best)}. Keep one, or join them.")
    return sheets[best[0]] if best else []


def _sheets(path: Path) -> dict[str, list[Row]]:
    import openpyxl

    try:
        with path.open("rb") as file, warnings.catch_warnings(action="ignore"):  # It warns of styles that it drops.
            _check_size(path, sum(part.file_size for part in zipfile.ZipFile(file).infolist()))
            sheets = {}
            for sheet in openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()  # Some programs state the wrong size.
                    sheets[sheet.title] = [tuple(map(_as_text, row)) for row in sheet.iter_rows(values_only=True)]
            return sheets
    except BlockjudgeError:
        raise
    except Exception as error:  # A damaged workbook can fail anywhere in the zip, XML and spreadsheet layers.
        raise BlockjudgeError(f"{path} is not a readable xlsx workbook. Save it again as xlsx or CSV.") from error


def _json_table(path: Path, text: str) -> "pd.DataFrame":
    """Parse JSON Lines, or one JSON array of objects."""
    import pandas as pd

    decode = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=lambda _: None).decode
    share = cache(str.strip)
    is_array = text.lstrip().startswith("[")
    records, number = {}, 1
    try:
        for number, entry in enumerate(decode(text) if is_array else io.StringIO(text, newline=None), 1):
            if is_array or entry.strip():
                record: Any = entry if is_array else decode(entry)
                records[number] = {share(key): share(_as_text(cell)) for key, cell in record.items()}
    except (json.JSONDecodeError, RecursionError, AttributeError) as error:
        row = error.lineno if is_array and isinstance(error, json.JSONDecodeError) else number
        raise BlockjudgeError(
            f"{path}, row {row}: this is not a JSON object. Write one whole object on each line."
        ) from error
    return pd.DataFrame(list(records.values()), index=list(records), dtype=str).fillna("")


def _as_text(cell: object) -> str:
    match cell:
        case None:
            return ""
        case float() if cell.is_integer():
            return str(int(cell))
        case datetime() if cell.time() == time():
            return str(cell.date())
        case list() | dict():
            return json.dumps(cell, ensure_ascii=False)
        case _:
            return _unescaped(str(cell).strip())


def _check_size(path: Path, size: int) -> None:
    if size > MAX_BYTES:
        raise BlockjudgeError(
            f"{path} holds {size / 1e6:,.0f} MB, and the limit is {MAX_BYTES / 1e6:,.0f} MB. "
            "Leave out the columns that are not needed."
        )


def read_text(path: Path) -> str:
    import chardet

    _check_size(path, path.stat().st_size)
    data = path.read_bytes()
    encoding = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=len(data) + 1)["encoding"]
    try:
        return data.decode(encoding or "")
    except (LookupError, UnicodeError):
        raise BlockjudgeError(f"{path} is not text in a known encoding. Save it as UTF-8.") from None


def as_csv(table: "pd.DataFrame") -> bytes:
    """Encode a table as CSV, safe from formula injection and with every digit. Excel needs the BOM to detect UTF-8."""
    file = io.BytesIO()
    text = io.TextIOWrapper(file, "utf-8-sig", errors="replace", newline="", write_through=True)
    writer = csv.writer(text)
    writer.writerow(map(_escaped, table.columns))
    for start in range(0, len(table), _ROWS_AT_ONCE):
        part = table.iloc[start : start + _ROWS_AT_ONCE]
        writer.writerows(zip(*(_cells(column) for _, column in part.items()), strict=True))
    return file.getvalue()


def _unescaped(cell: str) -> str:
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
