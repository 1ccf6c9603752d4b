"""`import`: add ratings that were collected elsewhere to a study, either all of them or none."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from blockjudge.exchange.importers.duplicates import split_ratings
from blockjudge.exchange.importers.forms import FORM_COLUMNS, read_keyed_form, read_questionnaire
from blockjudge.exchange.importers.history import History
from blockjudge.exchange.importers.identity import identify
from blockjudge.exchange.importers.long_tables import read_long_scores, read_long_votes
from blockjudge.exchange.importers.ratings import ImportedRating, ImportLog, NameResolver, Respondent, Scale
from blockjudge.exchange.key import CODE
from blockjudge.rating import TABLE_COLUMNS
from blockjudge.records import TIE, BlockjudgeError, Score, fingerprint
from blockjudge.report.exported import withdraw_outdated_paper
from blockjudge.results import Entry, load_entries
from blockjudge.store import Import, open_store
from blockjudge.study import Study, open_study
from blockjudge.tables import MissingColumnError, find_columns, read_cells

PREVIEW_ROWS = 8


@dataclass(frozen=True)
class PreviewRow:
    """An answer as the importer read it."""

    row: int
    builds: str
    criterion: str
    answer: str


@dataclass(frozen=True)
class ImportSummary:
    """What an import added, or in a dry run would add. An answer is one vote or score on one criterion."""

    raters: int  # In the table.
    new_raters: int  # Those of them that the study did not have.
    votes: int  # In the table.
    scores: int
    added: int  # Answers.
    known: int  # Answers that were already stored.
    preview: tuple[PreviewRow, ...]
    notes: tuple[str, ...]
    dry_run: bool
    number: int | None = None  # By which it is listed and undone. None if nothing was stored.


def import_ratings(
    study: Path | str,
    table: Path | str,
    *,
    key: Path | str | None = None,
    columns: Mapping[str, str] | None = None,
    scale: tuple[float, float] | None = None,
    group: str = "",
    same_people: bool = False,
    dry_run: bool = False,
) -> ImportSummary:
    """Add the votes or scores in a table, or a form tool's export, to a study. Answers already stored are skipped.

    `key` is for a form that is not our questionnaire. `scale` is the lowest and highest possible score. Tables in
    different `group`s are from different people, whatever their ids. `same_people` says that a table repeats earlier
    responses, where it or they have no ids.
    """
    opened, log = open_study(study), ImportLog(Path(table))
    entries = load_entries(opened, draw=False)
    stated, key = Scale(*scale) if scale else None, Path(key) if key else None
    respondents = _read_respondents(opened, NameResolver(opened, entries), log, key, columns or {}, stated)
    log.raise_errors()
    if not respondents:
        raise BlockjudgeError(" ".join([f"{table} holds no answers to import.", *log.skipped_notes()]))
    with ExitStack() as stack:
        unwritten = dry_run and not opened.store.exists()
        path = Path(stack.enter_context(TemporaryDirectory())) / opened.store.file.name if unwritten else opened.store
        store = stack.enter_context(open_store(path))
        stack.enter_context(store.importing())
        history = History(opened, entries, store)
        digest = fingerprint(group, hashlib.sha256(log.path.read_bytes()).hexdigest())
        copies = [earlier.file for earlier in history.imports if earlier.digest == digest]
        same_people |= bool(copies)
        if copies and log.path.name not in copies and not all(one.label for one in respondents):
            log.notes.append(
                f"This is taken for a copy of {copies[0]}. If other people filled it in, give --group NAME."
            )
        raters, secret = store.raters.all(), store.imports.secret(dry_run=dry_run)
        by_rater, strangers = identify(respondents, raters, secret, history, group, digest, same_people)
        surveyed = {rater.name for rater in raters if rater.source == "survey"}
        split = split_ratings(by_rater, history, surveyed, log)
        log.raise_errors()
        answering = {response.rater for response in split.new}
        new_raters, number = [rater for rater in strangers if rater.name in answering], None
        if not dry_run:
            store.require_writable()
            if split.new:
                number = store.imports.add(log.path.name, digest, split.meanings, new_raters, split.new, split.imported)
    if split.new and not dry_run:
        withdraw_outdated_paper(opened, keep_data=True)
    current = set(history.today.values())
    if outdated := sum(any((one.task, build) not in current for build in one.builds) for one in split.new):
        log.notes.append(
            f"Answers on builds or tasks that have changed since: {outdated:,}. They stay with what the person saw, "
            "and count again if that is put back."
        )
    answers = [rating for one in respondents for rating in one.answers]
    scores = sum(isinstance(rating.record, Score) for rating in answers)
    return ImportSummary(
        raters=len(by_rater),
        new_raters=len(new_raters),
        votes=len(answers) - scores,
        scores=scores,
        added=len(split.new),
        known=split.known,
        preview=_preview(answers, entries),
        notes=(*log.notes, *log.skipped_notes()),
        dry_run=dry_run,
        number=number,
    )


def list_imports(study: Path | str) -> list[Import]:
    """Return a study's imports, the earliest first."""
    if not (address := open_study(study).store).exists():
        return []
    with open_store(address) as store:
        return store.imports.all()


def undo_import(study: Path | str, number: int) -> int:
    """Remove the answers that an import brought and no other import's table holds, and return how many."""
    with open_store((opened := open_study(study)).store) as store, store.importing():
        removed = store.imports.undo(number)
    withdraw_outdated_paper(opened)
    return removed


def _preview(answers: Sequence[ImportedRating], entries: Sequence[Entry]) -> tuple[PreviewRow, ...]:
    """Return answers from evenly spaced places in the table, so that each kind of question appears."""
    owners: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for entry in entries:
        if entry.exhibit:
            owners[entry.task.key, entry.exhibit.digest].setdefault(entry.agent, str(entry))

    def named(task: str, build: str) -> str:
        """Name every agent that has the build, since the answer counts for each."""
        return " = ".join(owners[task, build].values()) or "an earlier build"

    def preview_row(rating: ImportedRating) -> PreviewRow:
        builds = [named(rating.shown.task, build) for build in rating.shown.builds]
        if isinstance(record := rating.record, Score):
            answer = f"{record.value:.3g} of 10"
        elif record.outcome == TIE:
            answer = "both bad" if record.both_bad else "tie"
        else:
            answer = f"{builds[record.outcome < TIE]} wins"
        return PreviewRow(rating.row, " v ".join(builds), record.criterion, answer)

    places = {step * (len(answers) - 1) // (PREVIEW_ROWS - 1) for step in range(PREVIEW_ROWS)}
    return tuple(sorted((preview_row(answers[place]) for place in sorted(places)), key=lambda line: line.row))


def _read_respondents(
    study: Study, names: NameResolver, log: ImportLog, key: Path | None, columns: Mapping[str, str], scale: Scale | None
) -> list[Respondent]:
    """Detect the layout of the table, and read it with the matching importer."""
    if key:
        return read_keyed_form(key, columns, scale, names, log)
    table = read_cells(
        log.path, (*TABLE_COLUMNS, *FORM_COLUMNS), columns, lambda row: sum(bool(CODE.search(cell)) for cell in row)
    )
    found = find_columns(list(table.columns), TABLE_COLUMNS, columns)
    if "agent_a" in found:
        return read_long_votes(table, columns, names, log)
    if "agent" in found:
        return read_long_scores(table, columns, scale, names, log)
    if (respondents := read_questionnaire(table, columns, scale, study, log)) is not None:
        return respondents
    raise BlockjudgeError(
        f"{MissingColumnError(table, ['agent_a', 'agent'])} Or give --column agent_a=HEADER. If it is a form's "
        "export with a column for each question, it needs a key: --draft-key key.csv starts one."
    )
