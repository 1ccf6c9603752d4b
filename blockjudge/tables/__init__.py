"""Reading users' tables, and writing safe ones. pandas is loaded only when a table is read."""

from blockjudge.tables.columns import (
    Column,
    MissingColumnError,
    find_columns,
    locate,
    matching_headers,
    name_columns,
    plain,
    read_numbers,
    source_of,
)
from blockjudge.tables.read import read_cells, read_table, read_text
from blockjudge.tables.write import as_csv

__all__ = [
    "Column",
    "MissingColumnError",
    "as_csv",
    "find_columns",
    "locate",
    "matching_headers",
    "name_columns",
    "plain",
    "read_cells",
    "read_numbers",
    "read_table",
    "read_text",
    "source_of",
]
