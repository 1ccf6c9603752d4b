"""Would people agree with the judge? Every statistic that their two tables allow, by criterion."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, TypeVar

import numpy as np
import pandas as pd

from blockjudge.rating.labels import number_groups
from blockjudge.rating.measurement import Measurement
from blockjudge.rating.score_agreement import MAX_IMPLIED, ScoreAgreement, agree_on_scores, implied_votes
from blockjudge.rating.scores import SCORE_COLUMNS, Scores, in_reading_order, read_scores
from blockjudge.rating.vote_agreement import VoteAgreement, agree_on_votes, count_votes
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
    """By criterion: on one-on-one `votes`, on the order `implied` by scores, and on the `scores` themselves."""

    votes: dict[str, VoteAgreement]
    implied: dict[str, VoteAgreement]
    scores: dict[str, ScoreAgreement]
    notes: tuple[str, ...]

    def headline(self) -> dict[str, Measurement]:
        """The overall figures: from votes if both sides voted, and otherwise from scores."""
        shares, ceiling = ("agreement", "agreement_without_ties", "kappa"), ("human_alpha", "kendall", "spearman")
        compared = _main(self.votes or self.implied)
        lacking = Measurement.undefined("no two agents' builds of one task were scored by both sides")
        figures = {name: getattr(compared, name) if compared else lacking for name in shares + ceiling}
        if not self.votes and (scored := _main(self.scores)):
            figures |= zip(
                ceiling,
                (scored.among_people.alpha_interval, scored.agents_kendall, scored.agents_spearman),
                strict=True,
            )
        return figures

    @property
    def pairs(self) -> int:
        compared = _main(self.votes or self.implied)
        return compared.pairs if compared else 0

    def to_json(self) -> dict[str, Any]:
        """The headline as plain numbers, its intervals, the reason for each null, and then everything."""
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
class _Side:
    votes: Votes | None = None
    scores: Scores | None = None


def agree(
    human: pd.DataFrame,
    judge: pd.DataFrame,
    *,
    human_scores: pd.DataFrame | None = None,
    judge_scores: pd.DataFrame | None = None,
    human_columns: Mapping[str, str] | None = None,
    judge_columns: Mapping[str, str] | None = None,
    human_scale: tuple[float, float] | None = None,
    judge_scale: tuple[float, float] | None = None,
    balance: bool = False,
) -> Agreement:
    """Compare people's table with a judge's. Each holds votes or scores; one that has both gives its scores as well.

    The columns are a table's own headers, where their spelling is not known. The scales are the lowest and highest
    possible scores. `balance` weighs the leaderboards as `rank` does.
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
    tables: list[pd.DataFrame | None], columns: Mapping[str, str] | None, scale: tuple[float, float] | None
) -> _Side:
    """What a rule decides is nobody's opinion, and an agent cannot be better than itself."""
    votes, scores = None, None
    for table in tables:
        if table is None or table.empty:
            continue
        found = find_columns(list(table.columns), TABLE_COLUMNS, columns or {})
        if {"agent", "score"} & set(found) and "agent_a" not in found:
            scores = read_scores(table, columns, scale)
            scores = scores[~scores.forfeit]
        else:
            votes = _cast(read_votes(table, columns))
    return _Side(votes, scores)


def _cast(votes: Votes) -> Votes:
    """A study's weights only make room for what a rule decides on the same task and pair, and so they go with it."""
    if votes.by_rule.any():
        agents = np.sort([votes.a.codes, votes.b.codes], axis=0)
        meeting = number_groups(votes.criterion.codes, votes.task.codes, *agents)
        if (votes.sampling_weight[~np.isin(meeting, meeting[votes.by_rule])] == 1).all():
            votes = replace(votes, sampling_weight=np.ones(len(votes)))
    return votes[~votes.by_rule & (votes.a.codes != votes.b.codes)]


def _with_overall(side: _Side, other: _Side) -> _Side:
    """The mean of the criteria that both sides scored, so that their overall scores are about the same thing."""
    if not side.scores:
        return side
    theirs = other.scores.criterion.names if other.scores else (OVERALL,)
    shared = [name for name in side.scores.criterion.names if name in theirs and name != OVERALL]
    return _Side(side.votes, side.scores.with_overall(shared)) if shared or OVERALL in theirs else side


def _order(side: _Side, notes: list[str]) -> Votes | None:
    if not side.scores:
        return side.votes
    votes, reweighted = implied_votes(side.scores)
    if reweighted:
        notes.append(f"The scores imply over {MAX_IMPLIED:,} comparisons; each build met its neighbours by name only.")
    return votes


def _on_votes(human: Votes, judge: Votes, balance: bool, sided: bool) -> dict[str, VoteAgreement]:
    def compare(human: Votes, judge: Votes) -> VoteAgreement | None:
        return agree_on_votes(human, judge, balance=balance, sided=sided)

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
    """The overall or pooled result comes last."""
    return next(reversed(by_criterion.values()), None)


def _notes(people: _Side, judge: _Side) -> list[str]:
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


def _unmatched(people: _Side, votes: dict[str, VoteAgreement], scores: dict[str, ScoreAgreement]) -> Iterator[str]:
    """A misspelt name must not drop rows unseen."""
    counted = sum(result.pairs for name, result in votes.items() if name != POOLED)
    if people.votes and 0 < counted < (cast := count_votes(people.votes)):
        yield (
            f"{counted:,} of people's {cast:,} votes were counted. The rest have no verdict from the "
            "judge, or repeat a rater's vote on the same builds and share its weight."
        )
    matched = max((result.builds for result in scores.values()), default=0)
    if people.scores and 0 < matched < (builds := int(people.scores.builds().max()) + 1):
        yield f"The judge scored {matched:,} of the {builds:,} builds that people scored."


def _describe(side: _Side) -> str:
    table = side.votes or side.scores
    if not table:
        return "nothing"
    agents = table.agents if isinstance(table, Votes) else table.agent.names
    tasks, criteria = listing(table.task.names) or "none", listing(table.criterion.names)
    return f"agents {listing(agents)}; tasks {tasks}; criteria {criteria}"
