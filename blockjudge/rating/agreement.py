"""Measure a judge's agreement with people: every statistic that their two tables allow, by criterion."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Any, TypeVar

import numpy as np
import pandas as pd

from blockjudge.rating.agreement_stats import (
    MAX_IMPLIED,
    ScoreAgreement,
    VoteAgreement,
    agree_on_scores,
    agree_on_votes,
    count_votes,
    implied_votes,
)
from blockjudge.rating.labels import number_groups
from blockjudge.rating.measurement import Measurement
from blockjudge.rating.scores import SCORE_COLUMNS, Scores, in_reading_order, read_scores
from blockjudge.rating.votes import VOTE_COLUMNS, Votes, read_votes
from blockjudge.records import OVERALL, BlockjudgeError, listing
from blockjudge.tables import find_columns

# Where votes have several criteria and no overall verdict, the headline pools them under this name.
POOLED = "all criteria"
TABLE_COLUMNS = tuple({column.name: column for column in (*SCORE_COLUMNS, *VOTE_COLUMNS)}.values())

Table = TypeVar("Table", Votes, Scores)
Result = TypeVar("Result")


@dataclass(frozen=True)
class Agreement:
    """Agreement by criterion: on one-on-one `votes`, on the order `implied` by scores, and on the `scores`."""

    votes: dict[str, VoteAgreement]
    implied: dict[str, VoteAgreement]
    scores: dict[str, ScoreAgreement]
    notes: tuple[str, ...]

    def headline(self) -> dict[str, Measurement]:
        """Return the overall figures: from votes if both sides voted, and otherwise from scores."""
        shares, others = ("agreement", "agreement_without_ties", "kappa"), ("human_alpha", "kendall", "spearman")
        compared = _main(self.votes or self.implied)
        lacking = Measurement.undefined("no two agents' builds of one task were scored by both sides")
        figures = {name: getattr(compared, name) if compared else lacking for name in shares + others}
        if not self.votes and (scored := _main(self.scores)):
            of_scores = scored.among_people.alpha_interval, scored.agents_kendall, scored.agents_spearman
            figures |= zip(others, of_scores, strict=True)
        return figures

    @property
    def pairs(self) -> int:
        compared = _main(self.votes or self.implied)
        return compared.pairs if compared else 0

    def to_json(self) -> dict[str, Any]:
        """Return the headline as plain numbers, its intervals, the reason for each null, and then every statistic."""
        headline = self.headline()
        return {
            "pairs": self.pairs,
            **{name: one.value for name, one in headline.items()},
            "intervals": {name: None if one.low is None else [one.low, one.high] for name, one in headline.items()},
            "undefined": {name: one.reason for name, one in headline.items() if one.value is None},
            **asdict(self),
            "notes": list(self.notes),
        }


@dataclass(frozen=True)
class _Opinions:
    votes: Votes | None = None
    scores: Scores | None = None


def agree(
    human: pd.DataFrame | Votes | Scores,
    judge: pd.DataFrame | Votes | Scores,
    *,
    human_scores: pd.DataFrame | Scores | None = None,
    judge_scores: pd.DataFrame | Scores | None = None,
    human_columns: Mapping[str, str] | None = None,
    judge_columns: Mapping[str, str] | None = None,
    human_scale: tuple[float, float] | None = None,
    judge_scale: tuple[float, float] | None = None,
    balance: bool = False,
) -> Agreement:
    """Compare people's table with a judge's. Each holds votes or scores; a side with both gives its scores too.

    The columns are a DataFrame's own headers, where their spelling is not known, and the scales its lowest and
    highest possible scores. `balance` weighs the leaderboards as `rank` does.
    """
    people = _read([human, human_scores], human_columns, human_scale)
    ours = _read([judge, judge_scores], judge_columns, judge_scale)
    people, ours = _with_overall(people, ours), _with_overall(ours, people)
    votes, implied, scores, notes = {}, {}, {}, _notes(people, ours)
    if people.votes and ours.votes:
        votes = _on_votes(people.votes, ours.votes, balance, sided=True)
    if people.scores and ours.scores:
        scores = _by_criterion(people.scores, ours.scores, agree_on_scores)
    if (people.scores and ours.scores) or (not votes and (people.scores or ours.scores)):
        orders = [_order(side, notes) for side in (people, ours)]
        if orders[0] and orders[1]:
            implied = _on_votes(orders[0], orders[1], balance, sided=not people.scores)
    if not (votes or implied or scores):
        raise BlockjudgeError(
            f"People and the judge have rated nothing in common. People: {_describe(people)}. The judge: "
            f"{_describe(ours)}. Agents, tasks and criteria must have the same names in both."
        )
    return Agreement(votes, implied, scores, tuple(dict.fromkeys([*notes, *_unmatched(people, votes, scores)])))


def _read(
    tables: list[pd.DataFrame | Votes | Scores | None],
    columns: Mapping[str, str] | None,
    scale: tuple[float, float] | None,
) -> _Opinions:
    """Read one side's tables, and keep only the rows that are somebody's opinion."""
    votes, scores = None, None
    for table in tables:
        if table is None or not len(table):
            continue
        if isinstance(table, Votes) or (isinstance(table, pd.DataFrame) and not _holds_scores(table, columns)):
            votes = _drop_ruled(read_votes(table, columns))
        else:
            scores = read_scores(table, columns, scale)
            scores = scores[~scores.forfeit]
    return _Opinions(votes, scores)


def _holds_scores(table: pd.DataFrame, columns: Mapping[str, str] | None) -> bool:
    found = find_columns(list(table.columns), TABLE_COLUMNS, columns or {})
    return ("agent" in found or "score" in found) and "agent_a" not in found


def _drop_ruled(votes: Votes) -> Votes:
    """Drop votes decided by rule or between an agent and itself, and any weights that only offset the former."""
    if votes.by_rule.any():
        agents = np.sort([votes.a.codes, votes.b.codes], axis=0)
        matchup = number_groups(votes.criterion.codes, votes.task.codes, *agents)
        if (votes.sampling_weight[~np.isin(matchup, matchup[votes.by_rule])] == 1).all():
            votes = replace(votes, sampling_weight=np.ones(len(votes)))
    return votes[~votes.by_rule & (votes.a.codes != votes.b.codes)]


def _with_overall(side: _Opinions, other: _Opinions) -> _Opinions:
    """Add overall scores: the mean of the criteria that both sides scored, so that the two are comparable."""
    if not side.scores:
        return side
    theirs = other.scores.criterion.names if other.scores else (OVERALL,)
    shared = [name for name in side.scores.criterion.names if name in theirs and name != OVERALL]
    return _Opinions(side.votes, side.scores.with_overall(shared)) if shared or OVERALL in theirs else side


def _order(side: _Opinions, notes: list[str]) -> Votes | None:
    if not side.scores:
        return side.votes
    votes, truncated = implied_votes(side.scores)
    if truncated:
        notes.append(f"The scores imply over {MAX_IMPLIED:,} comparisons; each build met only its neighbours by name.")
    return votes


def _on_votes(human: Votes, judge: Votes, balance: bool, sided: bool) -> dict[str, VoteAgreement]:
    compare = partial(agree_on_votes, balance=balance, sided=sided)
    found = _by_criterion(human, judge, compare)
    if len(found) > 1 and OVERALL not in found:
        shared = [side[side.criterion.among(list(found)).codes >= 0] for side in (human, judge)]
        found[POOLED] = compare(*shared) or found[next(iter(found))]
    return found


def _by_criterion(human: Table, judge: Table, compare: Callable[[Table, Table], Result | None]) -> dict[str, Result]:
    criteria = [name for name in in_reading_order(human.criterion.names) if name in judge.criterion.names]
    found = {
        name: compare(human[human.criterion.equals(name)], judge[judge.criterion.equals(name)]) for name in criteria
    }
    return {name: result for name, result in found.items() if result is not None}


def _main(by_criterion: dict[str, Result]) -> Result | None:
    """Return the overall or pooled result, which comes last."""
    return next(reversed(by_criterion.values()), None)


def _notes(people: _Opinions, judge: _Opinions) -> list[str]:
    notes = []
    if people.votes and people.votes.sampling_weight.min() < people.votes.sampling_weight.max():
        notes.append("Sampling weights count in the leaderboards only. The other figures are of the pairs people saw.")
    for theirs, ours in ((people.votes, judge.votes), (people.scores, judge.scores)):
        if not theirs or not ours:
            continue
        if len(ours.rater.names) > 1:
            notes.append(f"The judge's table has several raters ({listing(ours.rater.names)}); their mean was used.")
        if not theirs.task.names:
            notes.append(
                "The tables name no tasks, so all votes on a pair of agents were taken to be on one pair of builds."
            )
        samples = [len((side.sample_a if isinstance(side, Votes) else side.sample).names) for side in (theirs, ours)]
        if min(samples) == 0 and max(samples) > 1:
            notes.append("Only one table names its samples, so the two were matched by task and agent alone.")
    return notes


def _unmatched(people: _Opinions, votes: dict[str, VoteAgreement], scores: dict[str, ScoreAgreement]) -> Iterator[str]:
    """Yield notes on people's rows that the judge lacks, so that a misspelt name does not drop rows unseen."""
    counted = sum(result.pairs for name, result in votes.items() if name != POOLED)
    if people.votes and 0 < counted < (cast := count_votes(people.votes)):
        yield (
            f"{counted:,} of people's {cast:,} votes were counted. The rest have no verdict from the "
            "judge, or repeat a rater's vote on the same builds and share its weight."
        )
    matched = max((result.builds for result in scores.values()), default=0)
    if people.scores and 0 < matched < (builds := int(people.scores.builds().max()) + 1):
        yield f"The judge scored {matched:,} of the {builds:,} builds that people scored."


def _describe(side: _Opinions) -> str:
    table = side.votes or side.scores
    if not table:
        return "nothing"
    agents = table.agents if isinstance(table, Votes) else table.agent.names
    tasks, criteria = listing(table.task.names) or "none", listing(table.criterion.names)
    return f"agents {listing(agents)}; tasks {tasks}; criteria {criteria}"
