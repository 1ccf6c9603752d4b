"""The commands that analyse votes and scores: `rank` and `agree`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from blockjudge.cli.options import TABLE, balance_option, column_option, optional_study_argument, suggesting_columns
from blockjudge.cli.output import json_option, print_json, print_table, tell
from blockjudge.records import BlockjudgeError, did_you_mean, plural
from blockjudge.report.statistics import ON_PAIRS, ON_SCORES, Statistic, name_raters, rater_notes

if TYPE_CHECKING:
    import pandas as pd

    from blockjudge.rating import Agreement, Votes
    from blockjudge.results import Verdicts

INTERVALS = ("jackknife", "task-bootstrap", "vote-bootstrap", "model")
_EFFECTS = {"position": "Being shown first", "size": "Twice as many blocks"}


@click.command()
@click.argument("source", metavar="STUDY|VOTES", type=click.Path(exists=True, path_type=Path))
@click.option("--criterion", help="Rate on this criterion.  [default: overall]")
@click.option("--judge", metavar="NAME", help="One of a study's judges, or of a table's raters.")
@click.option("--people", is_flag=True, help="A study's human votes.")
@click.option("--calibrated", is_flag=True, help="A study's human votes, sharpened by its judge (PPI++).")
@click.option("--assisted-by", type=TABLE, help="A judge's table, to sharpen a table of human votes (PPI++).")
@click.option("--versus", metavar="AGENT", help="Test this agent against each of the others.")
@click.option("--pairs", is_flag=True, help="Test every pair of agents.")
@click.option("--interval", type=click.Choice(INTERVALS), default=INTERVALS[0])
@click.option("--rounds", type=click.IntRange(2, 100_000), default=1000, help="Of a bootstrap.")
@click.option("--prior", type=click.FloatRange(0), default=0.5, help="Virtual ties for each pair that met; 0 for none.")
@click.option("--position", is_flag=True, help="Take out any lean towards the build shown first.")
@click.option("--size", is_flag=True, help="Take out any lean towards the build with more blocks.")
@click.option("--anchors", type=TABLE, help="Hold these ratings fixed: a table of agent and rating.")
@balance_option
@click.option("--elo", "k", type=float, metavar="K", help="Add sequential Elo with this K factor, such as 32.")
@click.option(
    "--shuffles", type=click.IntRange(0, 100_000), default=0, help="Average sequential Elo over random orders."
)
@click.option("--seed", type=click.IntRange(0), default=0)
@column_option("--column", "columns", "A table's own header for a column, such as task=question_id.")
@json_option
def rank(
    source: Path,
    judge: str | None,
    people: bool,
    calibrated: bool,
    assisted_by: Path | None,
    versus: str | None,
    pairs: bool,
    anchors: Path | None,
    k: float | None,
    shuffles: int,
    as_json: bool,
    **options: Any,
) -> None:
    """Print the leaderboard of a study, or of any table of votes.

    VOTES is a CSV, TSV, JSON Lines or xlsx file with agent_a, agent_b, winner (a, b, tie, both_bad) and, for
    intervals that allow for them, task and rater.
    """
    from blockjudge import analysis, rating
    from blockjudge.rating.labels import as_name

    if shuffles and k is None:
        raise click.UsageError("--shuffles goes with --elo K.")
    votes: pd.DataFrame | Votes
    assisting: pd.DataFrame | Votes | None
    if source.is_dir():
        votes, assisting, verdicts = _study_votes(source, judge, people, calibrated, options["position"])
        by = verdicts.name
        options |= analysis.study_options(verdicts, options["criterion"])
    elif people or calibrated:
        raise click.UsageError("--people and --calibrated are for a study. For tables, see --assisted-by.")
    else:
        votes, assisting, by = analysis.table_votes(source, judge, options["columns"]), None, judge or source.name
    if assisted_by:
        assisting = analysis.read_table(assisted_by, rating.VOTE_COLUMNS, options["columns"])
    with suggesting_columns():
        ratings = rating.rate(
            votes, assisted_by=assisting, anchors=_read_anchors(anchors) if anchors else None, **options
        )
    board = ratings.leaderboard()
    notes = rater_notes(by, ratings.notes) if people or calibrated else ratings.notes
    effects = board.attrs["effects"]
    if k is not None:
        shared = {name: options[name] for name in ("criterion", "columns", "balance", "seed")}
        board = board.merge(rating.sequential_elo(votes, k=k, shuffles=shuffles, **shared))
    result = {"agents": board.to_dict("records"), "by": by, "effects": effects, "notes": notes}
    if versus or pairs:
        result["differences"] = _involving(ratings.differences(), versus and as_name(versus)).to_dict("records")
    (print_json if as_json else _show_ranking)(result)
    for note in notes:
        tell(note)


def _study_votes(
    study: Path, judge: str | None, people: bool, calibrated: bool, position: bool
) -> "tuple[Votes, Votes | None, Verdicts]":
    """Return the votes to rank, the judge's votes if they are to assist, and the verdicts behind the former."""
    from blockjudge.analysis import study_votes
    from blockjudge.rating import Votes
    from blockjudge.results import load_results

    results = load_results(study, judge)
    votes, verdicts = study_votes(results, people or calibrated, position)
    if calibrated and results.judge.votes.empty:
        raise BlockjudgeError(f"{study} has no comparisons by {results.judge.name}, so it cannot assist. Use --people.")
    return votes, Votes.from_table(results.judge.votes) if calibrated else None, verdicts


def _read_anchors(path: Path) -> dict[str, float]:
    from blockjudge import tables

    table = tables.read_table(path, [tables.Column("agent", ("model",)), tables.Column("rating", ("elo", "score"))])
    if (repeated := table["agent"].duplicated().to_numpy()).any():
        raise BlockjudgeError(f"{tables.locate(table['agent'], repeated)}: this agent has a rating already. Keep one.")
    return dict(zip(table["agent"], tables.read_numbers(table["rating"]).tolist(), strict=True))


def _involving(differences: "pd.DataFrame", agent: str | None) -> "pd.DataFrame":
    agents = {*differences["better"], *differences["worse"]}
    if agent and agent not in agents:
        raise BlockjudgeError(f"No agent named {agent} has a rating.{did_you_mean(agent, agents)}")
    return differences[differences[["better", "worse"]].eq(agent).any(axis=1)] if agent else differences


def _show_ranking(result: dict[str, Any]) -> None:
    extra = ["elo"] if "elo" in result["agents"][0] else []
    lines = (
        [str(one["rank"]), one["agent"], f"{one['rating']:.0f}", _interval(one), *(f"{one[key]:.0f}" for key in extra)]
        for one in result["agents"]
    )
    print_table(["rank", "agent", "rating", "95% interval", *["sequential Elo"] * len(extra)], lines, text_columns=2)
    for name, effect in result["effects"].items():
        click.echo(f"{_EFFECTS[name]} is worth {effect['points']:.0f} points ({_interval(effect)}).")
    if "differences" in result:
        click.echo()
        headers = ["ahead", "behind", "by", "adjusted interval", "adjusted p", "significant"]
        print_table(headers, map(_difference_row, result["differences"]), text_columns=2)


def _interval(row: dict[str, Any]) -> str:
    return "fixed" if round(row["high"] - row["low"], 6) == 0 else f"{row['low']:.0f} to {row['high']:.0f}"


def _difference_row(pair: dict[str, Any]) -> list[str]:
    unit = "tasks" if pair["more_tasks"] else "votes"
    needed = f"no: needs about {pair[f'more_{unit}']:,} more {unit}" if pair[f"more_{unit}"] else "no"
    verdict = "yes" if pair["significant"] else needed
    return [
        pair["better"],
        pair["worse"],
        f"{pair['difference']:.0f}",
        _interval(pair),
        f"{pair['p_adjusted']:.2g}",
        verdict,
    ]


@click.command()
@optional_study_argument
@click.option("--human", type=TABLE, help="People's votes or scores.")
@click.option("--judge", metavar="TABLE|NAME", help="The judge's votes or scores; in a study, the judge's name.")
@column_option("--column", "columns", "The tables' own header for a column, such as task=question_id.")
@column_option("--judge-column", "judge_columns", "The same, for the judge's table alone.")
@click.option("--human-scale", type=(float, float), metavar="LOW HIGH", help="The ends of people's scale of scores.")
@click.option("--judge-scale", type=(float, float), metavar="LOW HIGH", help="The ends of the judge's.")
@balance_option
@json_option
def agree(study: Path | None, human: Path | None, judge: str | None, as_json: bool, **options: Any) -> None:
    """Say how well a judge agrees with people, beside how well they agree with each other.

    Give a STUDY that people have rated, or --human TABLE and --judge TABLE.
    """
    from blockjudge.analysis import agreement_of

    if study and not human:
        agreement, raters = agreement_of(study, judge)
    elif human and judge and not study:
        agreement, raters = _agreement_of_tables(human, Path(judge), **options)
    else:
        raise click.UsageError("Give either a STUDY, or --human TABLE and --judge TABLE.")
    if as_json:
        print_json(agreement.to_json() | {"raters": raters})
    else:
        _show_agreement(agreement, raters)
    for note in agreement.notes:
        tell(note)


def _agreement_of_tables(
    human: Path, judge: Path, columns: dict[str, str], judge_columns: dict[str, str], **options: Any
) -> "tuple[Agreement, str]":
    from blockjudge import analysis, rating, tables

    verdicts = analysis.read_table(judge, rating.TABLE_COLUMNS, columns | judge_columns)
    # A judge's table often lacks a column that people's has, such as the rater.
    judge_columns = tables.matching_headers(verdicts, columns) | judge_columns
    with suggesting_columns():
        return analysis.agreement_of(human, verdicts, human_columns=columns, judge_columns=judge_columns, **options)


def _show_agreement(agreement: "Agreement", raters: str) -> None:
    _show_statistics("One-on-one verdicts", agreement.votes, "pairs", "vote", ON_PAIRS, raters)
    if agreement.votes:
        (criterion, main), labels = list(agreement.votes.items())[-1], ("a", "tie", "b")
        rows = (
            [f"{raters}: {label}", *map("{:,}".format, row)] for label, row in zip(labels, main.confusion, strict=True)
        )
        print_table(["", *(f"judge: {label}" for label in labels)], rows, f"Confusion matrix: {criterion}")
        click.echo()
    _show_statistics("Order implied by scores", agreement.implied, "pairs", "comparison", ON_PAIRS, raters)
    _show_statistics("Scores", agreement.scores, "builds", "build", ON_SCORES, raters)


def _show_statistics(
    title: str, by_criterion: Mapping[str, object], count: str, unit: str, statistics: Sequence[Statistic], raters: str
) -> None:
    """Print every figure for the last criterion, which is the overall one, and the first two figures for each."""
    if not by_criterion:
        return
    criterion, main = list(by_criterion.items())[-1]
    rows = (
        [name_raters(raters, one.label), _format_statistic(one, main), name_raters(raters, one.of(main).reason or "")]
        for one in statistics
    )
    heading = f"{title}: {criterion}, {plural(getattr(main, count), unit)}"
    print_table(["", "value (95% interval)", ""], rows, heading, text_columns=3)
    click.echo()
    if len(by_criterion) > 1:
        rows = (
            [name, f"{getattr(result, count):,}", *(_format_statistic(one, result) for one in statistics[:2])]
            for name, result in by_criterion.items()
        )
        print_table(["criterion", f"{unit}s", *(name_raters(raters, one.label) for one in statistics[:2])], rows)
        click.echo()


def _format_statistic(statistic: Statistic, result: object) -> str:
    value, interval = statistic.shown(estimate := statistic.of(result))
    return "undefined" if estimate.value is None else f"{value} ({interval})" if interval else value
