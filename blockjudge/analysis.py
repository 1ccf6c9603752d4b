"""`rank` and `agree` on whatever a user has: a DataFrame, the file of a table, or a study."""

import logging
import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict, Unpack

import pandas as pd

from blockjudge import rating, tables
from blockjudge.rating.labels import spellings
from blockjudge.rating.votes import read_flags
from blockjudge.records import OVERALL, PEOPLE, SIMULATED, BlockjudgeError, did_you_mean
from blockjudge.report.statistics import rater_notes

if TYPE_CHECKING:
    from blockjudge.results import Results, Verdicts

log = logging.getLogger(__name__)

Table = pd.DataFrame | str | os.PathLike[str]


class AgreeOptions(TypedDict, total=False):
    """The options of `blockjudge.rating.agree`, where any table may be a file."""

    human_scores: Table | None
    judge_scores: Table | None
    human_columns: Mapping[str, str] | None
    judge_columns: Mapping[str, str] | None
    human_scale: tuple[float, float] | None
    judge_scale: tuple[float, float] | None
    balance: bool


def rank(
    votes: Table,
    *,
    judge: str | None = None,
    people: bool = False,
    assisted_by: Table | None = None,
    **options: Unpack[rating.RateOptions],
) -> pd.DataFrame:
    """Return the leaderboard of a table of votes or of a study: agent, rating, low, high and rank, best first.

    `judge` names one of a study's judges or of a table's raters, and `people` takes a study's human votes. The other
    options are those of `blockjudge.rating.rate`.
    """
    columns = options.get("columns")
    assisting = None if assisted_by is None else read_table(assisted_by, rating.VOTE_COLUMNS, columns)
    if not _is_study(votes):
        if people:
            raise BlockjudgeError("people=True is for a study. A table's votes are ranked as they are.")
        return rating.rank(table_votes(votes, judge, columns), assisted_by=assisting, **options)
    from blockjudge.results import load_results  # Loads the store and the readers of builds, which tables do without.

    table, verdicts = study_votes(load_results(str(votes), judge), people, options.get("position", False))
    return rating.rank(table, assisted_by=assisting, **options | study_options(verdicts, options.get("criterion")))


def agree(human: Table, judge: Table | None = None, **options: Unpack[AgreeOptions]) -> rating.Agreement:
    """Measure a judge's agreement with people, from their two tables or from a study and perhaps a judge's name.

    For tables, the options are those of `blockjudge.rating.agree`.
    """
    return agreement_of(human, judge, **options)[0]


def agreement_of(
    human: Table, judge: Table | None = None, **options: Unpack[AgreeOptions]
) -> tuple[rating.Agreement, str]:
    """Return what `agree` does, and what the raters are called: people, or simulated raters."""
    if _is_study(human):
        if options or isinstance(judge, pd.DataFrame):
            raise BlockjudgeError("A study has its own tables and scales. Give only the name of a judge with it.")
        agreement, raters = _agreement_in_study(Path(str(human)), None if judge is None else str(judge))
    elif judge is None:
        raise BlockjudgeError("Give the judge's table as well as people's, or the folder of a study alone.")
    else:
        agreement, raters = _agreement_of_tables(human, judge, options)
    return replace(agreement, notes=rater_notes(raters, agreement.notes)), raters


def read_table(table: Table, columns: Sequence[tables.Column], headers: Mapping[str, str] | None) -> pd.DataFrame:
    """Return a DataFrame as it is, or the cells of a file."""
    if isinstance(table, pd.DataFrame):
        return table
    if not (path := Path(table).expanduser()).is_file():
        raise BlockjudgeError(f"There is no file {path}. Give a DataFrame, a table's file or a study's folder.")
    return tables.read_cells(path, columns, headers)


def table_votes(table: Table, rater: str | None, headers: Mapping[str, str] | None) -> pd.DataFrame:
    """Return a table's votes: all of them, or one rater's."""
    votes = read_table(table, rating.VOTE_COLUMNS, headers)
    if rater is None:
        return votes
    raters = tables.name_columns(votes, rating.VOTE_COLUMNS, headers).get("rater")
    if raters is None or not (raters == rater).any():
        name, known = "The table" if table is votes else table, [] if raters is None else map(str, set(raters))
        raise BlockjudgeError(f"{name} has no rater {rater}.{did_you_mean(rater, known)}")
    return votes[raters == rater]


def study_votes(results: "Results", people: bool, position: bool) -> tuple[rating.Votes, "Verdicts"]:
    """Return the votes of a study's judge or of its people, and the verdicts that they come from."""
    verdicts = results.raters if people else results.judge
    spellings(results.study.listing.agents)  # Refuses two that would be rated as one.
    _warn_of_gaps(results, verdicts)
    # Forfeits alone would make a ranking, but not one of people's.
    if verdicts.votes.empty or (people and verdicts.opinions.empty):
        raise BlockjudgeError(
            f"{results.study.root} has no comparisons by {verdicts.name}. A ranking needs two agents on one task."
        )
    if position and not people:
        raise BlockjudgeError("A study's judge has no position bias to remove. --position goes with --people.")
    log.log(logging.WARNING if verdicts.name == SIMULATED else logging.INFO, "Votes by: %s.", verdicts.name)
    # For sequential Elo, in the order of `export`'s tables. As they are, the forfeits would all come last.
    ordered = verdicts.votes.sort_values(["task", "agent_a", "agent_b", "sample_a", "sample_b", "outcome"])
    return rating.Votes.from_table(ordered), verdicts


def study_options(verdicts: "Verdicts", criterion: str | None) -> rating.RateOptions:
    """Return the options of `rate` with which a study is always ranked."""
    return {"balance": True, "criterion": criterion or OVERALL, "as_losses": verdicts.as_losses}


def _is_study(source: Table) -> bool:
    return not isinstance(source, pd.DataFrame) and Path(source).expanduser().is_dir()


def _agreement_in_study(study: Path, judge: str | None) -> tuple[rating.Agreement, str]:
    from blockjudge.results import load_results

    results = load_results(study, judge)
    people = results.raters
    log.info("Judge: %s. Votes by: %s.", results.judge.name, people.name)
    _warn_of_gaps(results, results.judge)
    return results.agreement(), people.name


def _agreement_of_tables(human: Table, judge: Table, options: AgreeOptions) -> tuple[rating.Agreement, str]:
    def read(table: Table | None, headers: Mapping[str, str] | None) -> pd.DataFrame:
        return pd.DataFrame() if table is None else read_table(table, rating.TABLE_COLUMNS, headers)

    human_columns, judge_columns = options.get("human_columns"), options.get("judge_columns")
    people, verdicts = read(human, human_columns), read(judge, judge_columns)
    loaded: dict[str, Any] = {
        **options,
        "human_scores": read(options.get("human_scores"), human_columns),
        "judge_scores": read(options.get("judge_scores"), judge_columns),
    }
    agreement = rating.agree(people, verdicts, **loaded)
    simulated = read_flags(people.get("simulated"), len(people)).any()  # As `export` marks them.
    return agreement, SIMULATED if simulated else PEOPLE


def _warn_of_gaps(results: "Results", verdicts: "Verdicts") -> None:
    """Name the files that were left out, misnamed ones too, and the agents that lack a verdict."""
    from blockjudge.results.evaluation import name_unusable

    for agent in results.study.mock_agents():
        log.warning("A mock made the builds of %s. They are no model's work.", agent)
    for line in results.lapsed:
        log.warning("%s", line)
    left_out = name_unusable(results.study, results.entries)
    for problem in left_out:
        log.warning("Left out: %s", problem)
    if verdicts.incomplete:
        remedy = "Put that right, and " * bool(left_out) + "`blockjudge evaluate` judges what is lacking."
        log.warning("Incomplete: %s. %s", ", ".join(sorted(verdicts.incomplete)), remedy)
