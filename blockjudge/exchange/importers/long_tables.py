"""Import a table with a row for each vote or score, with the columns that `rank` and `agree` read."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import pandas as pd

from blockjudge.exchange.importers.ratings import (
    FORFEITS,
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
from blockjudge.rating.votes import VOTE_COLUMNS, read_flags, read_votes
from blockjudge.records import BlockjudgeError, Comparison, Score
from blockjudge.tables import Column, find_columns, name_columns, read_numbers

# The columns with which `export` marks raw data that are not people's.
_NON_HUMAN = {"simulated": "simulated raters' answers", "automatic": "a judge's verdicts"}
_NON_HUMAN_COLUMNS = tuple(Column(name, required=False) for name in _NON_HUMAN)
_OTHER_BUILDS = "answers whose digests are of other builds than the study has under those names"
_COPIES = "rows that repeat an answer for another agent or sample with the same build"


@dataclass(frozen=True)
class _TableRow:
    row: int
    rater: str
    criterion: str
    shown: ShownBuilds
    digests: tuple[str, ...]  # As the table gives them, one for each build. They may be empty.


def read_long_votes(
    table: pd.DataFrame, columns: Mapping[str, str], names: NameResolver, log: ImportLog
) -> list[Respondent]:
    cells = name_columns(table, (*VOTE_COLUMNS, *_NON_HUMAN_COLUMNS), columns)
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
    usual = scale or default_scale(log.path, set(values[given & np.isnan(highs)]))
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
    wanted = (*SCORE_COLUMNS, *_NON_HUMAN_COLUMNS)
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
    forfeits, raters = read_flags(cells.get("forfeit"), len(rows)), words("rater")
    digests = list(zip(*(words(f"digest{side}") for side in sides), strict=True))
    resolve, any_rater = cache(names.builds), any(raters)
    lines: list[_TableRow | None] = [None] * len(rows)
    for place, (row, rater, criterion, task, builds) in enumerate(
        zip(rows, raters, words("criterion"), words("task"), entries, strict=True)
    ):
        with log.catching(row):
            shown = FORFEITS if forfeits[place] else resolve(task, builds)
            if isinstance(shown, str):
                log.skipped[shown] += 1
            elif any_rater and not rater:
                log.add_error(row, "the rater is empty. Fill it in or remove the row.")
            else:
                lines[place] = _TableRow(row, rater, names.criterion(criterion), shown, digests[place])
    if len({weight for weight, line in zip(words("sampling_weight"), lines, strict=True) if line}) > 1:
        log.notes.append("The sampling weights are not kept: a study weighs each task the same.")
    if not any_rater:
        log.notes.append("The table names no raters, so all its rows count as one person's.")
    return lines


def _group_by_rater(records: Sequence[tuple[_TableRow, Score | Comparison]], log: ImportLog) -> list[Respondent]:
    """Group answers by rater, dropping the copies and foreign builds in a study's exported data.

    Such data have digests, and repeat an answer's row for each agent or sample that has the builds shown.
    """
    ours = any(set(line.digests) & set(line.shown.builds) for line, _ in records)
    first_names: dict[object, tuple[str, ...]] = {}
    answers: dict[str, list[ImportedRating]] = defaultdict(list)
    for line, record in records:
        shown, has_digests = line.shown, all(line.digests)
        if has_digests and ours and line.digests != shown.builds:
            log.skipped[_OTHER_BUILDS] += 1
        elif has_digests and first_names.setdefault((line.rater, shown, record), shown.names) != shown.names:
            log.skipped[_COPIES] += 1
        else:
            answers[line.rater].append(ImportedRating(line.row, shown, record))
    return [Respondent(rater, tuple(ratings)) for rater, ratings in answers.items()]
