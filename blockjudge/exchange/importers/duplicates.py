"""Separate a table's new ratings from those that the same raters have in the store."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from blockjudge.exchange.importers.history import History, Opinion, Overlap, StoredAnswer, read_with
from blockjudge.exchange.importers.ratings import FORFEITS, IDENTICAL_BUILDS, ImportedRating, ImportLog, ShownBuilds
from blockjudge.records import Answer, Score
from blockjudge.store import Meanings, Response


@dataclass
class Split:
    meanings: Meanings  # What the names in the new rows stand for.
    new: list[Response] = field(default_factory=list)
    known: int = 0
    # The weights, by judgment and criterion, of the known answers that an import brought.
    imported: dict[tuple[int, str], float | None] = field(default_factory=dict)


def split_ratings(
    table: Mapping[str, Sequence[ImportedRating]], history: History, surveyed: Collection[str], log: ImportLog
) -> Split:
    """Sort answers, given by pseudonym, into new and known. A table that extends an import means that one's builds.

    `surveyed` are the raters of this study's survey.
    """
    overlaps = history.overlaps(table)
    split = Split(overlaps[0].meanings if overlaps else history.today)
    for rater, ratings in table.items():
        stored = history.answers.get(rater, [])
        unmatched: dict[Opinion, list[StoredAnswer]] = defaultdict(list)
        # The survey may still put the question to its rater, and needs the first repeat for that.
        repeats: dict[tuple[ShownBuilds, str], int] = defaultdict(int if rater not in surveyed else lambda: 1)
        for answer in sorted(stored, key=lambda one: one.repeat):
            unmatched[answer.opinion].append(answer)
            repeats[answer.opinion[0], answer.opinion[1].criterion] = answer.repeat + 1
        new = [rating for rating in ratings if not _take_known(rating, unmatched, overlaps, split)]
        answered = {(shown, record.criterion) for (shown, record), left in unmatched.items() if left}
        for rating in new:
            shown, record = read_with(rating.shown, split.meanings), rating.record
            if not all(shown.builds) or len(set(shown.builds)) < len(shown.builds):  # So they were at the time.
                log.skipped[IDENTICAL_BUILDS if all(shown.builds) else FORFEITS] += 1
                continue
            # A rater may have answered one question in each of two copies of a study.
            if not log.exported and answered and not answered.isdisjoint(_questions(rating, history)):
                log.add_error(
                    rating.row,
                    "an earlier import has another answer by this person to this question, which is kept. Remove the "
                    "row, undo that import, or give --group NAME if the table is from other people or a later round.",
                )
            elif shown != rating.shown and overlaps[0].partial:
                log.add_error(
                    rating.row,
                    f"its builds have changed since import {overlaps[0].number}, which the table repeats in part. "
                    "Give --group NAME if it is a later round, on today's builds. If not, give the whole table.",
                )
            given = Answer(scores=(record,)) if isinstance(record, Score) else Answer(comparisons=(record,))
            repeat = repeats[shown, record.criterion]
            split.new.append(Response(rater, shown.task, shown.builds, given, repeat, weight=rating.weight))
            repeats[shown, record.criterion] += 1
    return split


def _take_known(
    rating: ImportedRating, unmatched: dict[Opinion, list[StoredAnswer]], overlaps: Sequence[Overlap], split: Split
) -> bool:
    """Pair a row with a stored answer, if one is left. A rater may repeat an answer, so each covers one row."""
    for shown in (*(read_with(rating.shown, one.meanings) for one in overlaps), rating.shown):
        if left := unmatched.get((shown, rating.record)):
            answer = left.pop(0)
            split.known += 1
            if answer.imports:
                split.imported[answer.judgment, rating.record.criterion] = rating.weight
            return True
    return False


def _questions(rating: ImportedRating, history: History) -> set[tuple[ShownBuilds, str]]:
    return {(shown, rating.record.criterion) for shown in history.readings(rating.shown)}
