"""`rank` and `agree` on whatever a user has: a DataFrame, the file of a table, or a study."""

import logging
import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd

from blockjudge import rating, tables
from blockjudge.rating.votes import read_flags
from blockjudge.records import OVERALL, PEOPLE, SIMULATED, BlockjudgeError, did_you_mean
from blockjudge.report.statistics import notes_on

if TYPE_CHECKING:
    from blockjudge.results import Results, Verdicts

log = logging.getLogger(__name__)

Table = pd.DataFrame | str | os.PathLike[str]


def rank(votes: Table, *, judge: str | None = None, people: bool = False, **options: Any) -> pd.DataFrame:
    """Return the leaderboard of a table of votes or of a study: agent, rating, low, high and rank, best first.

    `judge` names one of a study's judges or of a table's raters, and `people` takes a study's human votes. The other
    options are those of `blockjudge.rating.rate`.
    """
    if (helper := options.get("assisted_by")) is not None:
        options["assisted_by"] = read_table(helper, rating.VOTE_COLUMNS, options.get("columns"))
    if not _is_study(votes):
        if people:
            raise BlockjudgeError("people=True is for a study. A table's votes are ranked as they are.")
        return rating.rank(table_votes(votes, judge, options.get("columns")), **options)
    from blockjudge.results import load_results  # Loads the store and the readers of builds, which tables do without.

    table, _ = study_votes(load_results(str(votes), judge), people, options.get("position", False))
    return rating.rank(table, **options | study_options(options.get("criterion")))


def agree(human: Table, judge: Table | None = None, **options: Any) -> rating.Agreement:
    """Measure a judge's agreement with people, from their two tables or from a study and perhaps a judge's name.

    For tables, the options are those of `blockjudge.rating.agree`.
    """
    return agreement_of(human, judge, **options)[0]


def agreement_of(human: Table, judge: Table | None = None, **options: Any) -> tuple[rating.Agreement, str]:
    """Return what `agree` does, and what the raters are called: people, or simulated raters."""
    if _is_study(human):
        if options or isinstance(judge, pd.DataFrame):
            raise BlockjudgeError("A study has its own tables and scales. Give only the name of a judge with it.")
        agreement, raters = _agreement_in_study(Path(str(human)), None if judge is None else str(judge))
    elif judge is None:
        raise BlockjudgeError("Give the judge's table as well as people's, or the folder of a study alone.")
    else:
        agreement, raters = _agreement_of_tables(human, judge, **options)
    return replace(agreement, notes=notes_on(raters, agreement.notes)), raters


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


def study_votes(results: "Results", people: bool, position: bool) -> tuple[pd.DataFrame, str]:
    """Return the votes of a study's judge or of its people, and whose they are."""
    verdicts = results.raters if people else results.judge
    _warn_of_gaps(results, verdicts)
    # Forfeits alone would make a ranking, but not one of people's.
    if verdicts.votes.empty or (people and verdicts.opinions.empty):
        raise BlockjudgeError(
            f"{results.study.root} has no comparisons by {verdicts.name}. A ranking needs two agents on one task."
        )
    if position and not people:
        raise BlockjudgeError("A judge's outcomes in a study favour no side already. --position goes with --people.")
    log.log(logging.WARNING if verdicts.name == SIMULATED else logging.INFO, "Votes by: %s.", verdicts.name)
    # For sequential Elo, in the order of `export`'s tables. As they are, the forfeits would all come last.
    return verdicts.votes.sort_values(["task", "agent_a", "agent_b", "sample_a", "sample_b", "outcome"]), verdicts.name


def study_options(criterion: str | None) -> dict[str, Any]:
    """The options of `rate` with which a study is always ranked."""
    return {"balance": True, "criterion": criterion or OVERALL}


def _is_study(source: Table) -> bool:
    return not isinstance(source, pd.DataFrame) and Path(source).expanduser().is_dir()


def _agreement_in_study(study: Path, judge: str | None) -> tuple[rating.Agreement, str]:
    from blockjudge.results import load_results

    results = load_results(study, judge)
    people = results.raters
    log.info("Judge: %s. Votes by: %s.", results.judge.name, people.name)
    _warn_of_gaps(results, results.judge)
    return results.agreement(), people.name


def _agreement_of_tables(
    human: Table,
    judge: Table,
    human_columns: Mapping[str, str] | None = None,
    judge_columns: Mapping[str, str] | None = None,
    **options: Any,
) -> tuple[rating.Agreement, str]:
    people = read_table(human, rating.TABLE_COLUMNS, human_columns)
    verdicts = read_table(judge, rating.TABLE_COLUMNS, judge_columns)
    for name, headers in (("human_scores", human_columns), ("judge_scores", judge_columns)):
        if options.get(name) is not None:
            options[name] = read_table(options[name], rating.TABLE_COLUMNS, headers)
    agreement = rating.agree(people, verdicts, human_columns=human_columns, judge_columns=judge_columns, **options)
    simulated = read_flags(people.get("simulated"), len(people)).any()  # As `export` marks them.
    return agreement, SIMULATED if simulated else PEOPLE


def _warn_of_gaps(results: "Results", verdicts: "Verdicts") -> None:
    """Name the files that were left out, misnamed ones too, and the agents that lack a verdict."""
    from blockjudge.results.evaluation import name_unusable

    left_out = name_unusable(results.study, results.entries)
    for problem in left_out:
        log.warning("Left out: %s", problem)
    if verdicts.incomplete:
        remedy = "Put that right, and " * bool(left_out) + "`blockjudge evaluate` judges what is lacking."
        log.warning("Incomplete: %s. %s", ", ".join(sorted(verdicts.incomplete)), remedy)
