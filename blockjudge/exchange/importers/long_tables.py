"""Import a table with a row for each vote or score, with the columns that `rank` and `agree` read."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import pandas as pd

from blockjudge.exchange.importers.ratings import (
    EMAIL,
    FORFEITS,
    IDENTICAL_BUILDS,
    ImportedRating,
    ImportLog,
    NameResolver,
    Respondent,
    Scale,
    ShownBuilds,
    default_scale,
)
from blockjudge.rating.labels import Floats
from blockjudge.rating.scores import SCORE_COLUMNS
from blockjudge.rating.votes import VOTE_COLUMNS, parse_cells, read_flags, read_votes
from blockjudge.records import BlockjudgeError, Comparison, Score
from blockjudge.store import PSEUDONYM
from blockjudge.tables import Column, find_columns, name_columns, read_numbers

# The columns with which `export` marks raw data that are not people's.
_NON_HUMAN = {"simulated": "simulated raters' answers", "automatic": "a judge's verdicts"}
# Its `sampling_weight` is a study's own result, so raw data have the weight that was imported in a column of its own.
_MORE_COLUMNS = (EMAIL, *(Column(name, required=False) for name in (*_NON_HUMAN, "task_key", "imported_weight")))
_COPIES = "rows that repeat an answer for another agent or sample with the same build"


@dataclass(frozen=True)
class _TableRow:
    row: int
    rater: str
    criterion: str
    shown: ShownBuilds
    entries: tuple[tuple[str, str], ...]  # Each build's agent and sample, as the table gives them.
    weight: float | None


def read_long_votes(
    table: pd.DataFrame, columns: Mapping[str, str], names: NameResolver, log: ImportLog
) -> list[Respondent]:
    cells = name_columns(table, (*VOTE_COLUMNS, *_MORE_COLUMNS), columns)
    lines = _parse_rows(cells, ("_a", "_b"), names, log)
    try:
        votes = read_votes(table, columns)
    except BlockjudgeError as error:
        log.raise_errors(str(error))
    rows = zip(lines, votes.outcome.tolist(), votes.both_bad.tolist(), strict=True)
    records = [(line, Comparison(line.criterion, won, both_bad=bad)) for line, won, bad in rows if line]
    return _group_by_rater(records, log)


def read_long_scores(
    table: pd.DataFrame, columns: Mapping[str, str], scale: Scale | None, names: NameResolver, log: ImportLog
) -> list[Respondent]:
    cells = _score_cells(table, columns, names)
    lines = _parse_rows(cells, ("",), names, log)
    try:
        values = read_numbers(cells["score"])
        lows, highs = (_optional_numbers(cells, end) for end in ("scale_min", "scale_max"))
    except BlockjudgeError as error:
        log.raise_errors(str(error))
    log.raise_errors()
    given = ~np.isnan(values) & np.array([line is not None for line in lines], bool)
    usual = scale or default_scale(log, set(values[given & np.isnan(highs)]))
    log.skipped["empty scores"] += int(np.isnan(values).sum())
    records, scales = [], set()
    for line, value, low, high in zip(lines, values.tolist(), np.nan_to_num(lows), highs, strict=True):
        if line and not np.isnan(value):
            with log.catching(line.row):
                scales.add(own := usual if scale or np.isnan(high) else Scale(float(low), float(high)))
                records.append((line, Score(line.criterion, own.rescale(value))))
    log.notes += sorted(f"Scores were read on a scale of {each}." for each in scales)
    return _group_by_rater(records, log)


def _score_cells(table: pd.DataFrame, columns: Mapping[str, str], names: NameResolver) -> dict[str, pd.Series]:
    """Return a score table's columns by name. A table with a column for each criterion is stacked into one."""
    wanted = (*SCORE_COLUMNS, *_MORE_COLUMNS)
    criteria = find_columns(list(table.columns), [Column(name) for name in names.criteria], {})
    if not criteria or "score" in find_columns(list(table.columns), wanted, columns):
        return name_columns(table, wanted, columns)
    parts = [
        name_columns(table, wanted, {**columns, "score": header}) | {"criterion": pd.Series(name, table.index)}
        for name, header in criteria.items()
    ]
    cells = {name: pd.concat([part[name] for part in parts]).rename(name) for name in parts[0]}
    cells["score"].attrs = table.attrs
    return cells


def _optional_numbers(cells: Mapping[str, pd.Series], name: str) -> Floats:
    return read_numbers(cells[name]) if name in cells else np.full(len(cells["score"]), np.nan)


def _parse_rows(
    cells: Mapping[str, pd.Series], sides: Sequence[str], names: NameResolver, log: ImportLog
) -> list[_TableRow | None]:
    """Return each row's rater, criterion and builds, or None for a row that is invalid or cannot count."""
    rows = cells[f"agent{sides[0]}"].index
    for mark, content in _NON_HUMAN.items():
        if read_flags(cells.get(mark), len(rows)).any():
            raise BlockjudgeError(f"{log.path} holds {content}, but only people's ratings can be imported.")

    def words(name: str) -> list[str]:
        return cells[name].tolist() if name in cells else [""] * len(rows)

    entries = zip(*(zip(words(f"agent{side}"), words(f"sample{side}"), strict=True) for side in sides), strict=True)
    forfeits, raters = read_flags(cells.get("forfeit"), len(rows)), words("rater" if "rater" in cells else EMAIL.name)
    digests = list(zip(*(words(f"digest{side}") for side in sides), strict=True))
    resolve, pinned, any_rater = cache(names.builds), cache(names.pinned), any(raters)
    log.exported = any_rater and any(map(all, digests)) and all(map(PSEUDONYM.fullmatch, filter(None, raters)))
    has_our_digests = log.exported or names.has_any(digest for given in digests for digest in given)
    weights = _weights(cells, len(rows), log.exported)
    lines: list[_TableRow | None] = [None] * len(rows)
    for place, (row, rater, criterion, task, key, builds) in enumerate(
        zip(rows, raters, words("criterion"), words("task"), words("task_key"), entries, strict=True)
    ):
        with log.catching(row):
            if forfeits[place]:
                shown: ShownBuilds | str = FORFEITS
            elif all(digests[place]) and len(set(digests[place])) < len(sides):
                shown = IDENTICAL_BUILDS
            elif all(digests[place]) and (key or has_our_digests):
                shown = pinned(task, key, digests[place])
            else:
                shown = resolve(task, builds)
            if isinstance(shown, str):
                log.skipped[shown] += 1
            elif any_rater and not rater:
                log.add_error(row, "the rater is empty. Fill it in or remove the row.")
            else:
                lines[place] = _TableRow(row, rater, names.criterion(criterion), shown, builds, weights[place])
    if not any_rater:
        log.notes.append("The table names no raters, so all its rows count as one person's.")
    return lines


def _weights(cells: Mapping[str, pd.Series], rows: int, exported: bool) -> list[float | None]:
    """Return each row's sampling weight, or None where it has none."""
    if (given := cells.get("imported_weight" if exported else "sampling_weight")) is None:
        return [None] * rows
    filled = given[given != ""] if exported else given
    weights = dict(zip(filled, parse_cells({"sampling_weight": filled})["sampling_weight"].tolist(), strict=True))
    return [weights.get(cell) for cell in given]


def _group_by_rater(records: Sequence[tuple[_TableRow, Score | Comparison]], log: ImportLog) -> list[Respondent]:
    """Group answers by rater. A study's raw data repeat a row for each agent or sample that has the builds shown."""
    first_entries: dict[object, object] = {}
    answers: dict[str, list[ImportedRating]] = defaultdict(list)
    for line, record in records:
        is_pinned = not line.shown.names
        if is_pinned and first_entries.setdefault((line.rater, line.shown, record), line.entries) != line.entries:
            log.skipped[_COPIES] += 1
        else:
            answers[line.rater].append(ImportedRating(line.row, line.shown, record, line.weight))
    return [Respondent(rater, tuple(ratings), log.exported) for rater, ratings in answers.items()]
