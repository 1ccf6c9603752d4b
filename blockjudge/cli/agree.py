"""`blockjudge agree`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from blockjudge.cli.output import json_option, print_json, print_table, tell
from blockjudge.cli.tabular import TABLE, column_option, suggesting_columns
from blockjudge.records import plural
from blockjudge.report.statistics import ON_PAIRS, ON_SCORES, Statistic, name_raters

if TYPE_CHECKING:
    from blockjudge.rating import Agreement


@click.command()
@click.argument("study", required=False, type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--human", type=TABLE, help="People's votes or scores.")
@click.option("--judge", metavar="TABLE|NAME", help="The judge's votes or scores; in a study, the judge's name.")
@column_option("--column", "columns", "The tables' own header for a column, such as task=question_id.")
@column_option("--judge-column", "judge_columns", "The same, for the judge's table alone.")
@click.option("--human-scale", type=(float, float), metavar="LOW HIGH", help="The ends of people's scale of scores.")
@click.option("--judge-scale", type=(float, float), metavar="LOW HIGH", help="The ends of the judge's.")
@click.option("--balance", is_flag=True, help="Weigh each task and pair the same, as is always done in a study.")
@json_option
def agree(study: Path | None, human: Path | None, judge: str | None, as_json: bool, **options: Any) -> None:
    """Say how well a judge agrees with people, beside how well they agree with each other.

    Give a STUDY that people have rated, or --human TABLE and --judge TABLE.
    """
    from blockjudge.analysis import agreement_of

    if study and not human:
        agreement, raters = agreement_of(study, judge)
    elif human and judge and not study:
        agreement, raters = _in_tables(human, Path(judge), **options)
    else:
        raise click.UsageError("Give either a STUDY, or --human TABLE and --judge TABLE.")
    if as_json:
        print_json(agreement.to_json() | {"raters": raters})
    else:
        _show(agreement, raters)
    for note in agreement.notes:
        tell(note)


def _in_tables(
    human: Path, judge: Path, columns: dict[str, str], judge_columns: dict[str, str], **options: Any
) -> "tuple[Agreement, str]":
    from blockjudge import analysis, rating, tables

    verdicts = analysis.read_table(judge, rating.TABLE_COLUMNS, columns | judge_columns)
    # A judge's table often lacks a column that people's has, such as the rater.
    judge_columns = tables.matching_headers(verdicts, columns) | judge_columns
    with suggesting_columns():
        return analysis.agreement_of(human, verdicts, human_columns=columns, judge_columns=judge_columns, **options)


def _show(agreement: "Agreement", raters: str) -> None:
    _section("One-on-one verdicts", agreement.votes, "pairs", "vote", ON_PAIRS, raters)
    if agreement.votes:
        (criterion, main), labels = list(agreement.votes.items())[-1], ("a", "tie", "b")
        rows = (
            [f"{raters}: {label}", *map("{:,}".format, row)] for label, row in zip(labels, main.confusion, strict=True)
        )
        print_table(["", *(f"judge: {label}" for label in labels)], rows, f"Confusion matrix: {criterion}")
        click.echo()
    _section("Order implied by scores", agreement.implied, "pairs", "comparison", ON_PAIRS, raters)
    _section("Scores", agreement.scores, "builds", "build", ON_SCORES, raters)


def _section(
    title: str, by_criterion: Mapping[str, object], count: str, unit: str, statistics: Sequence[Statistic], raters: str
) -> None:
    """Print every figure for the last criterion, which is the overall one, and the first two figures for each."""
    if not by_criterion:
        return
    criterion, main = list(by_criterion.items())[-1]
    rows = (
        [name_raters(raters, one.label), _figure(one, main), name_raters(raters, one.of(main).reason or "")]
        for one in statistics
    )
    heading = f"{title}: {criterion}, {plural(getattr(main, count), unit)}"
    print_table(["", "value (95% interval)", ""], rows, heading, text_columns=3)
    click.echo()
    if len(by_criterion) > 1:
        rows = (
            [name, f"{getattr(result, count):,}", *(_figure(one, result) for one in statistics[:2])]
            for name, result in by_criterion.items()
        )
        print_table(["criterion", f"{unit}s", *(name_raters(raters, one.label) for one in statistics[:2])], rows)
        click.echo()


def _figure(statistic: Statistic, result: object) -> str:
    value, interval = statistic.shown(estimate := statistic.of(result))
    return "undefined" if estimate.value is None else f"{value} ({interval})" if interval else value
