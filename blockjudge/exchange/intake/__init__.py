"""`import`: ratings that were collected elsewhere join the study, all of them or none."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from blockjudge.exchange.intake.earlier import Earlier
from blockjudge.exchange.intake.lineage import Lineage
from blockjudge.exchange.intake.names import Names
from blockjudge.exchange.intake.responses import Reading, Respondent, Said, Seen
from blockjudge.exchange.intake.scales import Scale
from blockjudge.exchange.intake.sorting import draft_key, read_respondents
from blockjudge.records import TIE, BlockjudgeError, Score
from blockjudge.results import Entry, load_entries, open_render_cache
from blockjudge.store import open_store
from blockjudge.study import open_study

__all__ = ["Imported", "draft_key", "import_ratings"]

PREVIEWED = 8


@dataclass(frozen=True)
class Previewed:
    """An answer as it was understood."""

    row: int
    builds: str
    criterion: str
    answer: str


@dataclass(frozen=True)
class Imported:
    """An answer is one vote or score on one criterion. After a dry run, the counts say what would happen."""

    raters: int  # In the table,
    new_raters: int  # and of them not met before.
    votes: int  # In the table.
    scores: int
    added: int  # Answers.
    known: int  # Answers that were there already.
    preview: tuple[Previewed, ...]
    notes: tuple[str, ...]
    dry_run: bool


def import_ratings(
    study: Path | str,
    table: Path | str,
    *,
    key: Path | str | None = None,
    columns: Mapping[str, str] | None = None,
    scale: tuple[float, float] | None = None,
    group: str = "",
    dry_run: bool = False,
) -> Imported:
    """Add the votes or scores in a table, or a form tool's export, to a study. What is there already is passed over.

    `key` is for a form that is not our questionnaire. `scale` is the lowest and highest possible score. Tables in
    different `group`s are from different people, whatever their ids or answers.
    """
    opened, reading = open_study(study), Reading(Path(table))
    entries = load_entries(opened, draw=False)
    stated, key = Scale(*scale) if scale else None, Path(key) if key else None
    respondents = read_respondents(opened, Names(opened, entries), reading, key, columns or {}, stated)
    reading.check()
    if not respondents:
        raise BlockjudgeError(" ".join([f"{table} holds no answers to import.", *reading.passed_over()]))
    with ExitStack() as stack:
        unwritten = dry_run and not opened.store.exists()
        path = Path(stack.enter_context(TemporaryDirectory())) / opened.store.file.name if unwritten else opened.store
        store = stack.enter_context(open_store(path))
        stack.enter_context(store.importing())
        lineage = Lineage(opened, entries)
        news = Earlier(store, group, lineage, reading.pinned).news(respondents, reading)
        reading.check()
        if not dry_run:
            lineage.keep()
        added = store.raters.add_all("import", news.responses, dry_run=dry_run)
    if outdated := sum(not lineage.is_current(Seen(one.task, one.builds)) for one in news.responses):
        reading.notes.append(
            f"Answers on builds or tasks that have changed since: {outdated:,}. They stay with what the person saw, "
            "and count again if that is put back."
        )
    answers = [said for one in respondents for said in one.answers]
    scores = sum(isinstance(said.record, Score) for said in answers)
    return Imported(
        raters=_headcount(respondents),
        new_raters=added.raters,
        votes=len(answers) - scores,
        scores=scores,
        added=added.new,
        known=news.known,
        preview=_preview(answers, entries),
        notes=(*reading.notes, *reading.passed_over()),
        dry_run=dry_run,
    )


def _headcount(respondents: Sequence[Respondent]) -> int:
    return len({one.label or place for place, one in enumerate(respondents)})


def _preview(answers: Sequence[Said], entries: Sequence[Entry]) -> tuple[Previewed, ...]:
    """Spread over the table, so that it shows each kind of question."""
    owners: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for entry in entries:
        if entry.exhibit:
            owners[entry.task.key, entry.exhibit.digest].setdefault(entry.agent, str(entry))

    def named(task: str, build: str) -> str:
        """An answer is about a build, and so about every agent that has it."""
        return " = ".join(owners[task, build].values()) or "an earlier build"

    def previewed(said: Said) -> Previewed:
        builds = [named(said.seen.task, build) for build in said.seen.builds]
        if isinstance(record := said.record, Score):
            answer = f"{record.value:.3g} of 10"
        elif record.outcome == TIE:
            answer = "both bad" if record.both_bad else "tie"
        else:
            answer = f"{builds[record.outcome < TIE]} wins"
        return Previewed(said.row, " v ".join(builds), record.criterion, answer)

    places = {step * (len(answers) - 1) // (PREVIEWED - 1) for step in range(PREVIEWED)}
    return tuple(sorted((previewed(answers[place]) for place in sorted(places)), key=lambda line: line.row))
