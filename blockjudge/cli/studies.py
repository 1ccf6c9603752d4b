"""The commands that show a study or move its data: `survey`, `dashboard`, `logs`, `import`, `export` and others."""

import json
from collections import Counter, deque
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import blockjudge
from blockjudge.cli.options import (
    TABLE,
    address_options,
    column_option,
    optional_study_argument,
    study_argument,
    suggesting_columns,
)
from blockjudge.cli.output import json_option, print_json, print_table, print_text, tell
from blockjudge.records import BlockjudgeError, plural

if TYPE_CHECKING:
    from blockjudge.exchange.exporters import ExportSummary
    from blockjudge.exchange.importers import ImportSummary
    from blockjudge.store import LoggedCall

LOG_FIELDS = ("title", "model", "version", "request", "reply", "problem", "input_tokens", "output_tokens", "cost")


@click.command()
@study_argument
@address_options(port=8501)
def survey(study: Path, host: str, port: int) -> None:
    """Ask people to compare and score a study's builds, in their browsers.

    Its settings are under [survey] in study.toml.
    """
    from blockjudge.surveys.app import run_survey

    run_survey(study, host, port)


@click.command()
@optional_study_argument
@json_option
def tasks(study: Path | None, as_json: bool) -> None:
    """List a study's tasks, or the 20 built-in ones. A build's file is named after its task's id."""
    from blockjudge.study import built_in_tasks, open_study

    listed = open_study(study, need_builds=False).tasks if study else built_in_tasks()
    if as_json:
        print_json([asdict(task) for task in listed])
    else:
        print_table(["id", "instruction"], [(task.id, task.instruction) for task in listed], text_columns=2)


@click.command()
@study_argument
@address_options(port=8502)
def dashboard(study: Path, host: str, port: int) -> None:
    """Show a study's leaderboard, agreement, builds, judges, raters and goal track in a browser.

    It follows the study as votes arrive. Any other --host than this machine's own needs a password, which is read from
    the environment variable BLOCKJUDGE_PASSWORD.
    """
    from blockjudge.dashboard import serve
    from blockjudge.study import open_study

    if not open_study(study, need_builds=False).only_goals:
        open_study(study)
    serve(study, host, port)


@click.command()
@study_argument
@click.option("--match", default="", metavar="TEXT", help="Only calls with this in their title, model or problem.")
@click.option("--last", type=click.IntRange(1), metavar="N", help="Only the last N calls.")
@click.option("--full", is_flag=True, help="Print each request and reply.")
@json_option
def logs(study: Path, match: str, last: int | None, full: bool, as_json: bool) -> None:
    """List every model call that a study's judges and agents have made, with its tokens and cost."""
    from blockjudge.store import open_store
    from blockjudge.study import open_study

    if not (opened := open_study(study, need_builds=False)).root.is_dir():
        raise BlockjudgeError(f"{study} is not a folder, so it is not a study.")
    calls: deque[LoggedCall] = deque(maxlen=last)
    if opened.private.exists():
        with open_store(opened.store) as store:
            calls += (
                one
                for one in store.calls.all()
                if match.lower() in f"{one.title} {one.model} {one.problem or ''}".lower()
            )
    headers = ["time (UTC)", "call", "model", "problem", "tokens in", "out", "cost"]
    if as_json:
        print_json(
            [
                {"time": f"{one.created.isoformat()}Z"} | {name: getattr(one, name) for name in LOG_FIELDS}
                for one in calls
            ]
        )
    elif full:
        for one in calls:
            print_table(headers, [_call_row(one)], text_columns=4)
            print_text(f"\n{one.request or '(The request is not on record.)'}\n\n[reply]\n{one.reply or one.problem}\n")
    elif calls:
        print_table(headers, map(_call_row, calls), text_columns=4)
    unpriced = sum(one.cost is None and one.reply is not None for one in calls)
    total = f"{plural(len(calls), 'call')}, ${sum(one.cost or 0 for one in calls):,.4f}"
    tell(f"{total}, not counting {unpriced:,} whose price is unknown." if unpriced else f"{total}.")


def _call_row(call: "LoggedCall") -> list[str]:
    numbers = ((call.input_tokens, "{:,}"), (call.output_tokens, "{:,}"), (call.cost, "${:.4f}"))
    figures = ("-" if number is None else form.format(number) for number, form in numbers)
    return [f"{call.created:%Y-%m-%d %H:%M:%S}", call.title, call.model, (call.problem or "")[:40], *figures]


@click.command("import")
@study_argument
@click.argument("table", type=TABLE)
@click.option("--dry-run", is_flag=True, help="Show how the table is understood, and store nothing.")
@click.option("--key", type=TABLE, help="For a form of your own: which builds and criterion each question is about.")
@click.option("--draft-key", type=click.Path(dir_okay=False, path_type=Path), help="Start such a key in this file.")
@click.option("--scale", type=(float, float), metavar="LOW HIGH", help="The ends of the scale of scores.")
@click.option(
    "--group",
    default="",
    show_default=False,
    metavar="NAME",
    help="Tables in different groups are from different people.",
)
@click.option("--same-people", is_flag=True, help="The table repeats earlier responses, and it or they have no ids.")
@column_option("--column", "columns", "The table's own header for a column, such as task=question_id.")
@json_option
def import_ratings(study: Path, table: Path, draft_key: Path | None, as_json: bool, **options: Any) -> None:
    """Add ratings that were collected elsewhere: all of them, or on any error none.

    TABLE has a row for each vote or score, or is what Qualtrics, Google Forms or Wenjuanxing exports. Answers that
    are already stored are skipped.
    """
    if draft_key:
        from blockjudge.exchange.importers import forms

        questions = forms.draft_key(table, draft_key)
        tell(f"{draft_key} lists {questions} questions. Fill in the rows of those that rate builds, then give --key.")
        return
    with suggesting_columns():
        imported = blockjudge.import_ratings(study, table, **options)
    if as_json:
        print_json(asdict(imported))
    else:
        _show_import(imported)
    for note in imported.notes:
        tell(note)
    if imported.added and not imported.dry_run:
        tell(f"`blockjudge agree {study}` sets them against the judge, and the next evaluation's report shows them.")


@click.command()
@study_argument
@click.option("--undo", type=int, metavar="NUMBER", help="Remove the answers that this import brought.")
@json_option
def imports(study: Path, undo: int | None, as_json: bool) -> None:
    """List a study's imports, or undo one."""
    if undo is not None:
        tell(f"Import {undo} is undone: {plural(blockjudge.undo_import(study, undo), 'answer')} removed.")
    rows = [
        (one.number, f"{one.created:%Y-%m-%dT%H:%M:%S}Z", one.file, one.raters, one.answers)
        for one in blockjudge.list_imports(study)
    ]
    headers = ["number", "time", "file", "raters", "answers"]
    if as_json:
        print_json([dict(zip(headers, row, strict=True)) for row in rows])
    elif rows:
        print_table(headers, ([str(cell) for cell in row] for row in rows), text_columns=3)
    else:
        tell("The study has no imports.")


@click.command()
@study_argument
@click.option("--judge", metavar="NAME", help="One of the study's judges.  [default: the latest]")
@click.option(
    "--questionnaires",
    type=click.IntRange(0, 200),
    default=1,
    metavar="N",
    help="How many to write, each about other builds and pairs.",
)
@json_option
def export(study: Path, judge: str | None, questionnaires: int, as_json: bool) -> None:
    """Write tables, figures, methods and raw data for a paper, and a blind questionnaire for a form tool."""
    exported = blockjudge.export(study, judge, questionnaires=questionnaires)
    if as_json:
        print_json(json.loads(json.dumps(asdict(exported), default=str)))
    else:
        _show_export(exported)
    if not exported.folder:
        tell(f"There are no results for a paper yet. Run `blockjudge evaluate {study}` first.")
    for caution in exported.cautions:
        tell(f"Caution: {caution}")


def _show_import(imported: "ImportSummary") -> None:
    rows = ([str(line.row), line.builds, line.criterion, line.answer] for line in imported.preview)
    print_table(["row", "builds", "criterion", "answer"], rows, "Some answers, as they were read", text_columns=4)
    click.echo(f"\nRaters: {imported.raters:,}. Votes: {imported.votes:,}. Scores: {imported.scores:,}.")
    verb = "Nothing was stored. It would add" if imported.dry_run else "Added"
    click.echo(f"{verb}: {imported.added:,}. There already: {imported.known:,}. New raters: {imported.new_raters:,}.")


def _show_export(exported: "ExportSummary") -> None:
    if exported.folder:
        click.echo(f"For the paper: {exported.folder}")
        entries = Counter(path.relative_to(exported.folder).parts[0] for path in sorted(exported.files))
        for name, files in entries.items():
            click.echo(f"  {name}/ ({files} files)" if files > 1 else f"  {name}")
    for one in exported.questionnaires:
        click.echo(f"Questionnaire: {one.folder}")
        click.echo(f"  Comparisons: {one.comparisons}. Builds to score: {one.scores}. Minutes: about {one.minutes}.")
        click.echo(f"  Its key, which raters must not see: {one.key}")


@click.command("move-store")
@study_argument
@click.argument("target")
def move_store(study: Path, target: str) -> None:
    """Move a study's judgments and votes to PostgreSQL, or back.

    TARGET is an empty database, like postgresql://ROLE@HOST/DATABASE, or the word sqlite. The copy is verified, the
    old store is kept, and study.toml is changed. If the move is interrupted, run it again.
    """
    from blockjudge import store
    from blockjudge.files import write_atomically
    from blockjudge.study import Settings, open_study
    from blockjudge.study.settings import with_store

    url = None if target.strip().lower() == "sqlite" else Settings().changed("TARGET", store=target).store
    opened = open_study(study)
    settings, text = with_store(opened.root, url)
    moved = store.move_store(opened.store, url)
    if url != opened.settings.store:
        write_atomically(settings.resolve(), text.encode())
    if moved.rows:
        print_table(["table", "rows verified"], [[table, f"{rows:,}"] for table, rows in moved.rows.items()])
    tell(f"The study's store is {url or opened.store.file}.")
    for old in moved.kept:
        tell(f"Kept, but no longer used: {old}")


@click.command("carry-over")
@study_argument
@click.argument("tasks", nargs=-1, metavar="[TASK]...")
@json_option
def carry_over(study: Path, tasks: tuple[str, ...], as_json: bool) -> None:
    """Keep the votes and paid judgments of tasks that were edited without a change of meaning.

    The default is every task whose instruction or materials have changed.
    """
    from blockjudge.report.exported import withdraw_outdated_paper
    from blockjudge.study import open_study

    carried = blockjudge.carry_over(study, tasks)
    withdraw_outdated_paper(open_study(study))
    if as_json:
        print_json(carried)
    elif carried:
        print_table(["task", "carried over"], ([task, f"{count:,}"] for task, count in carried.items()))
    else:
        tell("There is nothing to carry over.")
