"""`blockjudge import` and `blockjudge export`."""

import json
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import blockjudge
from blockjudge.cli.options import study_argument
from blockjudge.cli.output import json_option, print_json, print_table, tell
from blockjudge.cli.tabular import TABLE, column_option, suggesting_columns

if TYPE_CHECKING:
    from blockjudge.exchange.exporters import ExportSummary
    from blockjudge.exchange.importers import ImportSummary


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
