"""Import a form tool's export, which has a row for each person and a column for each question."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import pandas as pd

from blockjudge.exchange.importers.ratings import (
    EMAIL,
    STUDY_SCALE,
    ImportedRating,
    ImportLog,
    NameResolver,
    Respondent,
    Scale,
    ShownBuilds,
    default_scale,
)
from blockjudge.exchange.key import CODE, CONSENT, SEPARATOR, KeyRow, encode_key, key_path, read_key
from blockjudge.files import write_atomically
from blockjudge.rating.labels import Labels, aligned
from blockjudge.rating.votes import RATER, read_winners
from blockjudge.records import TIE, TOP_SCORE, BlockjudgeError, Comparison, Score, did_you_mean
from blockjudge.study import Study
from blockjudge.tables import Column, find_columns, name_columns, plain, read_cells

# An id that a panel gives a person, or else the one that Qualtrics gives a response, or else an e-mail address.
# Wenjuanxing's 序号 is no id: every form counts from 1.
_PERSON = replace(RATER, aliases=("prolific_pid", "prolific_id", *RATER.aliases))
_RESPONSE = Column("response_id", required=False)
_STATUS = Column("status", ("response_type",), required=False)
_METADATA_HEADERS = (
    *("Timestamp", "时间戳记"),
    *("序号", "提交答卷时间", "所用时间", "来源", "来源详情", "来自IP", "总分"),
    *("StartDate", "EndDate", "IPAddress", "Progress", "Duration (in seconds)", "Finished", "RecordedDate"),
    *("RecipientLastName", "RecipientFirstName", "RecipientEmail", "ExternalReference", "External Data Reference"),
    *("LocationLatitude", "LocationLongitude", "DistributionChannel", "UserLanguage", "ResponseSet"),
)
FORM_COLUMNS = (_PERSON, _RESPONSE, EMAIL, _STATUS, *(Column(name, required=False) for name in _METADATA_HEADERS))

# Columns that repeat a question's text but do not hold its answer.
_AUXILIARY_HEADER = re.compile(r"display order|_DO(_|$)|\[(score|feedback)\]$", re.IGNORECASE)
_IMPORT_ID = re.compile(r"""\{\s*["']ImportId["']""")
# Qualtrics' previews, tests and spam, in words and as its codes.
_TEST_STATUS = re.compile(r".*(preview|test|spam|synthetic).*|1|2|8|9|12|17", re.IGNORECASE)
# Wenjuanxing's marks for an empty and a skipped question, and Qualtrics' for one seen and not answered.
SKIP_CODES = {"-2", "-3", "-99"}
NO_ANSWER = {"", "(空)", "(跳过)", "\uff08空\uff09", "\uff08跳过\uff09", "NA", "N/A", *SKIP_CODES}
# A number alone, or with its unit or its option's label: 7, 7.5, 7分, "10 - flawless".
_SCORE = re.compile(r"(-?\d+(?:,\d{1,2}|(?:\.\d+)?(?:[eE][-+]?\d+)?))(?:\s*分|\s*[-:(\u2013\uff1a]?\s*[^\W\d]\D*)?")
OPTION_NUMBERS = Scale(1, TOP_SCORE + 1)  # A form tool numbers the options 0 to 10 from 1.
HEADER_PROBES = 20  # So many of a key's questions are enough to find the header row.


@dataclass(frozen=True)
class FormExport:
    """The questions and respondent ids of an export. Its other columns are never read."""

    headers: dict[int, tuple[str, ...]]  # By column index, each possible question's text in each header row.
    rows: pd.DataFrame  # A row for each response.
    labels: pd.Series  # The id of each response's author, or "".


def _read_form(table: pd.DataFrame, rater_column: str | None, log: ImportLog) -> FormExport:
    top = _extra_header_rows(table)
    header_rows, rows = [list(table.columns), *table.iloc[:top].to_numpy().tolist()], table.iloc[top:]
    named = rows.set_axis(max(header_rows, key=lambda row: len(find_columns(row, FORM_COLUMNS, {}))), axis=1)
    cells = name_columns(
        named, (_PERSON, _RESPONSE, EMAIL, _STATUS), {RATER.name: rater_column} if rater_column else {}
    )
    blank = pd.Series("", rows.index)
    person, response = cells.get(_PERSON.name, blank), cells.get(_RESPONSE.name, blank)
    is_test = cells.get(_STATUS.name, blank).str.fullmatch(_TEST_STATUS) & (response != "")
    log.skipped["responses marked as previews, tests or spam"] += int(is_test.sum())
    headers = {
        place: texts
        for place, texts in enumerate(zip(*header_rows, strict=True))
        if any(texts) and not any(map(_AUXILIARY_HEADER.search, texts))
    }
    labels = person.where(person != "", response)
    return FormExport(headers, rows[~is_test], labels.where(labels != "", cells.get(EMAIL.name, blank)))


def _extra_header_rows(table: pd.DataFrame) -> int:
    """Count the header rows after the first. Qualtrics adds the question's text and, in newer files, an id in JSON."""
    more = [
        any(_IMPORT_ID.match(cell) or plain(cell) in ("responseid", "startdate") for cell in row)
        for row in table.iloc[:2].to_numpy()
    ]
    return max((place for place, header in enumerate(more, 1) if header), default=0)


@dataclass(frozen=True)
class FormQuestion:
    place: int  # The index of its column.
    line: KeyRow
    criterion: str
    shown: ShownBuilds | str  # Or the reason why its answers cannot count.


def read_questionnaire(
    table: pd.DataFrame, columns: Mapping[str, str], scale: Scale | None, study: Study, log: ImportLog
) -> list[Respondent] | None:
    """Read answers to a generated questionnaire, through the codes in the headers. Return None if there are none."""
    form = _read_form(table, columns.get("rater"), log)

    @cache
    def key_of(name: str) -> dict[str, KeyRow]:
        if not key_path(study, name).exists():
            raise BlockjudgeError(
                f"{log.path} answers the questionnaire {name}, whose key is not at {key_path(study, name)}. "
                "Import into the study that made the questionnaire, or copy the key from there."
            )
        return {line.question: line for line in read_key(key_path(study, name)).values()}

    questions: dict[str, FormQuestion] = {}
    for place, texts in form.headers.items():
        for code, name in {found[0].upper(): found[1].upper() for found in CODE.finditer(" ".join(texts))}.items():
            if not (line := key_of(name).get(code)):
                raise BlockjudgeError(f"{log.path}: no question has the code {code}. Correct its header.")
            if code in questions or any(other.place == place for other in questions.values()):
                raise BlockjudgeError(
                    f"{log.path}: {code} must head one column, and be its only code. Correct the headers."
                )
            questions[code] = _pinned_question(place, line)
    return _read_answers(form, list(questions.values()), scale, log) if questions else None


def draft_key(table: Path | str, key: Path | str) -> int:
    """Write a key with a row for each question of a form's export, for the user to fill in. Return their number."""
    if Path(key).exists():
        raise BlockjudgeError(f"{key} exists already. Use it with --key, or give the draft another name.")
    form = _read_form(read_cells(table, FORM_COLUMNS), None, ImportLog(Path(table)))
    headers = [texts for texts in form.headers.values() if not find_columns(texts, FORM_COLUMNS, {})]
    questions = [" ".join(texts[:2][-1].split()) for texts in headers]  # Qualtrics has the text in the second row.
    write_atomically(Path(key), encode_key(map(KeyRow, questions), pinned=False))
    return len(questions)


def read_keyed_form(
    key: Path, columns: Mapping[str, str], scale: Scale | None, names: NameResolver, log: ImportLog
) -> list[Respondent]:
    """Read a form through the user's own key. Rows of the key that are not filled in are skipped."""
    lines = read_key(key)
    probes = [line.question for line in lines.values() if line.agent_a][:HEADER_PROBES]
    table = read_cells(log.path, FORM_COLUMNS, columns, lambda row: sum(_matches_any(probe, row) for probe in probes))
    form = _read_form(table, columns.get("rater"), log)
    key_log, questions = ImportLog(key), dict[int, FormQuestion]()
    for row, line in lines.items():
        if line.agent_a or line.agent_b or line.task or line.criterion:
            with key_log.catching(row):
                if (place := _find_column(line.question, form)) in questions:
                    raise BlockjudgeError("an earlier row is about the same column. Keep one of them.")
                questions[place] = _resolve_question(place, line, names)
    key_log.raise_errors()
    if not questions:
        key_log.raise_errors(f"{key} names no agents. Fill in its rows.")
    return _read_answers(form, list(questions.values()), scale, log)


def _matches_any(question: str, headers: Sequence[str]) -> bool:
    """Return whether a key's `question` is one of these headers, or a run of whole words in one."""
    pattern = re.compile(rf"(?<![0-9a-z_]){re.escape(_normalise(question))}(?![0-9a-z_])")
    return any(pattern.search(_normalise(header)) for header in headers)


def _read_answers(
    form: FormExport, questions: Sequence[FormQuestion], scale: Scale | None, log: ImportLog
) -> list[Respondent]:
    """Return each respondent's answers to the questions. Responses without consent are skipped."""
    rows = form.rows
    for consent in (question for question in questions if question.criterion == CONSENT):
        rows = _consenting_rows(rows, consent, log)
    log.pinned = all(question.line.task_key or question.criterion == CONSENT for question in questions)
    scale = scale or _infer_scale(rows, questions, log)
    answers: dict[int, list[ImportedRating]] = {row: [] for row in rows.index}
    ambiguous = set()
    for question in (question for question in questions if question.criterion != CONSENT):
        for row, cell in _answers_to(rows, question, scale):
            if cell in SKIP_CODES:
                ambiguous.add(cell)
            if isinstance(question.shown, str):
                log.skipped[question.shown] += 1
                continue
            with log.catching(row):
                answers[row].append(ImportedRating(row, question.shown, _parse_answer(question, cell, scale)))
    if any(isinstance(rating.record, Score) for row in answers.values() for rating in row):
        log.notes.append(f"Scores were read on a scale of {scale}.")
    if ambiguous:
        log.notes.append(
            f"Read as answers, since the key or the scale has them: {', '.join(sorted(ambiguous))}. "
            "If your form tool marks skipped questions so, empty those cells."
        )
    return [Respondent(form.labels[row], tuple(ratings)) for row, ratings in answers.items() if ratings]


def _consenting_rows(rows: pd.DataFrame, consent: FormQuestion, log: ImportLog) -> pd.DataFrame:
    agreeing = []
    for row, cell in _answers_to(rows, consent):
        if _normalise(cell) in _spellings(consent.line.answer_a):
            agreeing.append(row)
        elif _normalise(cell) not in _spellings(consent.line.answer_b):
            log.add_error(
                row,
                f"the answer {cell!r:.60} neither gives consent nor declines. Correct it, or add it to the key under "
                "answer_a (agrees) or answer_b.",
            )
    log.skipped["responses without consent"] += len(rows) - len(agreeing)
    return rows.loc[agreeing]


def _pinned_question(place: int, line: KeyRow) -> FormQuestion:
    builds = tuple(build for build in (line.build_a, line.build_b) if build)
    return FormQuestion(place, line, line.criterion, ShownBuilds(line.task_key, builds))


def _resolve_question(place: int, line: KeyRow, names: NameResolver) -> FormQuestion:
    if line.task_key or line.criterion == CONSENT:
        return _pinned_question(place, line)
    sides = [(line.agent_a, line.sample_a), (line.agent_b, line.sample_b)][: 2 if line.agent_b else 1]
    return FormQuestion(place, line, names.criterion(line.criterion), names.builds(line.task, sides))


def _find_column(question: str, form: FormExport) -> int:
    exact = [place for place, texts in form.headers.items() if _normalise(question) in map(_normalise, texts)]
    places = exact or [place for place, texts in form.headers.items() if _matches_any(question, texts)]
    if len(places) > 1:
        raise BlockjudgeError(f"{len(places)} columns are headed {question!r:.80}. Give each a header of its own.")
    if not places:
        headers = [text for texts in form.headers.values() for text in texts]
        raise BlockjudgeError(f"no column is headed {question!r:.80}.{did_you_mean(question, headers)}")
    return places[0]


def _answers_to(rows: pd.DataFrame, question: FormQuestion, scale: Scale = STUDY_SCALE) -> Iterator[tuple[int, str]]:
    """Yield each answer with its row. A mark for no answer counts if the key or scale has it, as -3 to 3 has -2."""
    line = question.line
    if line.agent_b or question.criterion == CONSENT:
        listed = _spellings(line.answer_a, line.answer_b, line.answer_tie, line.answer_both_bad)
        skipped = {mark for mark in NO_ANSWER if _normalise(mark) not in listed}
    else:
        skipped = NO_ANSWER - {code for code in SKIP_CODES if scale.contains([float(code)])}
    cells = zip(rows.index, rows.iloc[:, question.place], strict=True)
    return ((row, cell) for row, cell in cells if cell not in skipped)


def _infer_scale(rows: pd.DataFrame, questions: Sequence[FormQuestion], log: ImportLog) -> Scale:
    """Infer the scale of scores. If a generated questionnaire's choices are in words, scores are not option numbers."""
    scores, choices = set(), set()
    for question in questions:
        cells = {cell for _, cell in _answers_to(rows, question)}
        if question.line.agent_b or question.criterion == CONSENT:
            choices |= cells
        else:
            scores |= {value for cell in cells if (value := _parse_number(cell)) is not None}
    if not log.pinned:
        return default_scale(log, scores)
    if choices and not any(_parse_number(cell) for cell in choices):
        return STUDY_SCALE
    fitting = [scale for scale in (STUDY_SCALE, OPTION_NUMBERS) if scale.contains(scores)]
    if scores and len(fitting) > 1:
        raise BlockjudgeError(
            f"{log.path}: nobody chose the lowest or the highest score, so a 1 could be a score of 1 or the first "
            "option, which is 0. Give --scale 0 10 if these are scores, or --scale 1 11 if they are option numbers."
        )
    return fitting[0] if fitting else STUDY_SCALE


def _parse_answer(question: FormQuestion, cell: str, scale: Scale) -> Score | Comparison:
    if question.line.agent_b:
        return _parse_choice(question.line, question.criterion, cell)
    if (value := _parse_number(cell)) is None:
        raise BlockjudgeError(f"the answer {cell!r:.60} to {question.line.question!r:.60} is not a number. Correct it.")
    return Score(question.criterion, scale.rescale(value))


def _parse_number(cell: str) -> float | None:
    found = _SCORE.fullmatch(cell)
    return float(found[1].replace(",", ".")) if found else None


@cache
def _parse_choice(line: KeyRow, criterion: str, cell: str) -> Comparison:
    """Parse a vote by the key's spellings, or else by the usual words. A number needs an entry in the key."""
    meanings = {
        (1.0, False): line.answer_a,
        (0.0, False): line.answer_b,
        (TIE, False): line.answer_tie,
        (TIE, True): line.answer_both_bad,
    }
    for (outcome, both_bad), spellings in meanings.items():
        if _normalise(cell) in _spellings(spellings):
            return Comparison(criterion, outcome, both_bad=both_bad)
    unknown = BlockjudgeError(
        f"the answer {cell!r:.60} is not known. Correct it, or add it to the key under answer_a, answer_b, "
        "answer_tie or answer_both_bad."
    )
    if _parse_number(cell) is not None:
        raise unknown
    a, b = aligned(*(Labels.read(pd.Series([agent]), 1) for agent in (line.agent_a, line.agent_b)))
    try:
        outcomes, bad = read_winners(pd.Series([cell]), a, b, ("agent_a", "agent_b"))
    except BlockjudgeError:
        raise unknown from None
    return Comparison(criterion, float(outcomes[0]), both_bad=bool(bad[0]))


def _spellings(*answers: str) -> set[str]:
    return {_normalise(spelling) for answer in answers for spelling in answer.split(SEPARATOR)} - {""}


def _normalise(text: str) -> str:
    """Fold case and white space, and undo a spreadsheet's change of 1 into 1.0."""
    return re.sub(r"^(-?\d+)[.,]0+$", r"\1", " ".join(text.casefold().split()))
