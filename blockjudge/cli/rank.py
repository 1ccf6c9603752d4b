"""`blockjudge rank`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from blockjudge.cli.output import json_option, print_json, print_table, tell
from blockjudge.cli.tabular import TABLE, column_option, suggesting_columns
from blockjudge.records import BlockjudgeError, did_you_mean
from blockjudge.report.statistics import rater_notes

if TYPE_CHECKING:
    import pandas as pd

    from blockjudge.rating import Votes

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
@click.option("--balance", is_flag=True, help="Weigh each task and pair the same, as is always done in a study.")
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

    if shuffles and k is None:
        raise click.UsageError("--shuffles goes with --elo K.")
    votes: pd.DataFrame | Votes
    assisting: pd.DataFrame | Votes | None
    if source.is_dir():
        votes, assisting, by = _study_votes(source, judge, people, calibrated, options["position"])
        options |= analysis.study_options(options["criterion"])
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
        result["differences"] = _involving(ratings.differences(), versus).to_dict("records")
    (print_json if as_json else _show)(result)
    for note in notes:
        tell(note)


def _study_votes(
    study: Path, judge: str | None, people: bool, calibrated: bool, position: bool
) -> "tuple[Votes, Votes | None, str]":
    """Return the votes to rank, the judge's votes if they are to assist, and who cast the former."""
    from blockjudge.analysis import study_votes
    from blockjudge.rating import Votes
    from blockjudge.results import load_results

    results = load_results(study, judge)
    votes, by = study_votes(results, people or calibrated, position)
    if calibrated and results.judge.votes.empty:
        raise BlockjudgeError(f"{study} has no comparisons by {results.judge.name}, so it cannot assist. Use --people.")
    return votes, Votes.from_table(results.judge.votes) if calibrated else None, by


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


def _show(result: dict[str, Any]) -> None:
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
        print_table(headers, map(_difference, result["differences"]), text_columns=2)


def _interval(row: dict[str, Any]) -> str:
    return "fixed" if round(row["high"] - row["low"], 6) == 0 else f"{row['low']:.0f} to {row['high']:.0f}"


def _difference(pair: dict[str, Any]) -> list[str]:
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
