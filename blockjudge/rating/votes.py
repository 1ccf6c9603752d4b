"""Read and check tables of votes, and match people's votes with a judge's."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from blockjudge.rating.labels import (
    BLANK,
    Floats,
    Ints,
    Labels,
    Mask,
    TypedTable,
    aligned,
    nested_shares,
    number_groups,
    representatives,
    typed_column,
)
from blockjudge.rating.model import Tally
from blockjudge.records import OVERALL, TIE, BlockjudgeError, did_you_mean, listing
from blockjudge.tables import Column, MissingColumnError, locate, name_columns, plain, read_numbers, source_of

# Votes in name order that are equal in these answer one question about one pair of builds.
SAME_BUILDS = ("criterion", "task", "a", "b", "sample_a", "sample_b")

# The labels of a winner column, normalised by `plain`.
_THINGS = ("", "agent", "model", "system", "build", "option", "response", "answer", "image", "player")
_SIDES = {
    **{thing + side: 1.0 for thing in _THINGS for side in ("a", "left")},
    **{thing + side: 0.0 for thing in _THINGS for side in ("b", "right")},
    "first": 1.0,
    "second": 0.0,
    "aisbetter": 1.0,
    "bisbetter": 0.0,
    "leftvote": 1.0,
    "rightvote": 0.0,
}
_BOTH_BAD = {"bothbad", "tiebothbad", "botharebad", "bothbadvote", "neither"}
_TIES = {"tie", "tied", "draw", "equal", "same", "both", "bothgood", "tievote", *_BOTH_BAD}


def _side(letter: str, digit: str, hand: str, ordinal: str) -> Column:
    things = ("agent", "model", "system", "player")
    forms = (f"{{}}_{letter}", f"{{}}_{digit}", f"{hand}_{{}}", f"{{}}_{hand}")
    return Column(
        f"agent_{letter}", (*(form.format(thing) for form in forms for thing in things), hand, ordinal, letter)
    )


TASK = Column("task", ("task_id", "question_id", "prompt_id", "prompt", "instruction", "question"), required=False)
_RATERS = ("rater", "worker", "annotator", "participant", "voter", "judge", "evaluator", "user")
RATER = Column("rater", tuple(word + suffix for word in _RATERS for suffix in ("", "_id")), required=False)
CRITERION = Column("criterion", ("criteria", "dimension", "aspect"), required=False)
FORFEIT = Column("forfeit", required=False)
VOTE_COLUMNS = (
    _side("a", "1", "left", "first"),
    _side("b", "2", "right", "second"),
    Column("winner", ("vote", "choice", "preference", "preferred", "verdict", "result", "label"), required=False),
    TASK,
    RATER,
    CRITERION,
    FORFEIT,
    Column("blocks_a", ("size_a",), required=False),
    Column("blocks_b", ("size_b",), required=False),
    *(Column(name, required=False) for name in ("outcome", "sample_a", "sample_b", "both_bad", "sampling_weight")),
    *(Column(name, required=False) for name in ("digest_a", "digest_b")),
)
# The work grows with the cube of their number, and more than this mostly means that a column was mistaken.
MAX_AGENTS = 1000
_SIDED = (("a", "b"), ("sample_a", "sample_b"), ("digest_a", "digest_b"))
_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


@dataclass(frozen=True)
class Votes:
    """A table of votes as arrays. `a` and `b` are numbered alike, and so are the two samples and the two digests."""

    a: Labels
    b: Labels
    outcome: Floats
    task: Labels
    rater: Labels
    criterion: Labels
    sample_a: Labels
    sample_b: Labels
    digest_a: Labels
    digest_b: Labels
    both_bad: Mask
    forfeit: Mask
    log_size_ratio: Floats  # How many times larger build a is than build b, in powers of two; NaN if unknown.
    sampling_weight: Floats

    @classmethod
    def from_table(cls, table: TypedTable) -> "Votes":
        """Take a table that has our own column names and types, such as a study's. See `read_votes` for any other."""
        rows = len(table["agent_a"])

        def both_sides(name: str, blanks: bool = True) -> list[Labels]:
            return aligned(*(Labels.read(table.get(f"{name}_{side}"), rows, blanks=blanks) for side in "ab"))

        a, b = both_sides("agent", blanks=False)
        if len(a.names) > MAX_AGENTS:
            raise BlockjudgeError(
                f"{source_of(table['agent_a'])} names {len(a.names):,} agents, and the limit is {MAX_AGENTS:,}. "
                f"Check that {table['agent_a'].name} and {table['agent_b'].name} hold the agents' names."
            )
        (sample_a, sample_b), (digest_a, digest_b) = both_sides("sample"), both_sides("digest")
        forfeit = typed_column(table, "forfeit", rows, False)
        return cls(
            a=a,
            b=b,
            outcome=np.asarray(table["outcome"], float),
            task=read_tasks(table.get("task"), rows),
            rater=read_raters(table.get("rater"), forfeit | identical(digest_a, digest_b)),
            criterion=read_criteria(table.get("criterion"), rows),
            sample_a=sample_a,
            sample_b=sample_b,
            digest_a=digest_a,
            digest_b=digest_b,
            both_bad=typed_column(table, "both_bad", rows, False),
            forfeit=forfeit,
            log_size_ratio=_log_size(table, "blocks_a", rows) - _log_size(table, "blocks_b", rows),
            sampling_weight=typed_column(table, "sampling_weight", rows, 1.0),
        )

    @property
    def agents(self) -> tuple[str, ...]:
        return self.a.names

    def __len__(self) -> int:
        return len(self.outcome)

    def __getitem__(self, rows: Mask | Ints) -> "Votes":
        if rows.dtype == bool and rows.all():
            return self
        kept = {field.name: getattr(self, field.name)[rows] for field in fields(self)}
        for a, b in _SIDED:
            kept[a], kept[b] = aligned(kept[a], kept[b])
        return Votes(**kept)

    @cached_property
    def by_rule(self) -> Mask:
        """Mark the forfeits and the ties of identical builds, which are nobody's opinion."""
        return self.forfeit | identical(self.digest_a, self.digest_b)

    @property
    def has_builds(self) -> Mask:
        """Mark the agents that did not forfeit every vote."""
        built = np.r_[~self.forfeit | (self.outcome > TIE), ~self.forfeit | (self.outcome < TIE)]
        return np.asarray(np.bincount(np.r_[self.a.codes, self.b.codes], built, len(self.agents)) > 0)

    @property
    def swapped(self) -> Mask:
        """Mark the votes whose two agents are not in name order."""
        return self.a.codes > self.b.codes

    def in_name_order(self) -> "Votes":
        """Return the votes, each turned so that `a` is the agent whose name comes first."""
        swapped, turned = self.swapped, dict[str, Any]()
        for first, second in _SIDED:
            a, b = getattr(self, first), getattr(self, second)
            if a.names:
                turned[first] = Labels(np.where(swapped, b.codes, a.codes), a.names)
                turned[second] = Labels(np.where(swapped, a.codes, b.codes), b.names)
        outcome = np.where(swapped, 1 - self.outcome, self.outcome)
        return replace(
            self, **turned, outcome=outcome, log_size_ratio=np.where(swapped, -self.log_size_ratio, self.log_size_ratio)
        )

    def on(self, criterion: str | None) -> "Votes":
        """Select the votes on one criterion: by default the only one, or else the overall verdict."""
        names = self.criterion.names
        chosen = criterion.strip().casefold() if criterion else names[0] if len(names) == 1 else OVERALL
        if chosen not in names:
            raise BlockjudgeError(
                f"There are no votes on the criterion {chosen}. Choose one of: {listing(names)}."
                + did_you_mean(chosen, names)
            )
        return self[self.criterion.equals(chosen)]

    def tally(self, balance: bool, terms: Sequence[Floats] = ()) -> Tally:
        weight, noise = self.weights(balance)
        columns = np.array(terms).reshape(len(terms), len(self)).T
        a, b = self.a.codes, self.b.codes
        return Tally(a, b, weight * self.outcome, weight, noise, self.task.codes, self.rater.codes, columns)

    def weights(self, balance: bool) -> tuple[Floats, Floats]:
        """Return each vote's weight, and its share in the variance of the weighted sum, as a multiple of one vote's.

        With `balance`, a task and pair weighs 1, split evenly among its samples, then raters, then repeats. Only
        further raters count as fresh evidence there: a judge that is asked again may simply say the same.
        """
        # The prior is measured against the votes that were cast, however many slight forfeits stand beside them.
        weight = self.sampling_weight / self.sampling_weight.mean(where=~self.by_rule | self.by_rule.all())
        if not balance:
            return weight, weight**2
        ordered = self.in_name_order()
        matchup = number_groups(self.task.codes, ordered.a.codes, ordered.b.codes)
        builds = number_groups(matchup, ordered.sample_a.codes, ordered.sample_b.codes)
        opinion = number_groups(builds, self.rater.codes)
        share = nested_shares(matchup, builds, opinion)
        return weight * share, weight**2 * share / np.bincount(builds[representatives(opinion)])[builds]


def read_votes(table: pd.DataFrame | Votes, columns: Mapping[str, str] | None = None) -> Votes:
    """Parse a user's table. `columns` gives its own header for any column whose spelling is not known."""
    if isinstance(table, Votes):
        return table
    cells, rows = name_columns(table, VOTE_COLUMNS, columns), len(table)
    if not rows:
        raise BlockjudgeError(f"{source_of(table)} holds no votes.")
    both_bad = cells.pop("both_bad", None)  # It goes with numeric outcomes. A winner's label says it itself.
    typed = cells | parse_cells(cells, "blocks_a", "blocks_b")
    if "outcome" in cells and "winner" not in (columns or {}) and _holds_numbers(cells["outcome"]):
        verdicts = {"outcome": _read_outcomes(cells["outcome"]), "both_bad": read_flags(both_bad, rows)}
        return Votes.from_table(typed | verdicts)
    if (winners := cells.get("winner", cells.get("outcome"))) is None:
        raise MissingColumnError(table, ["winner"])
    votes = Votes.from_table(typed | {"outcome": np.full(rows, np.nan)})  # A winner may be an agent's name.
    outcome, bad = read_winners(winners, votes.a, votes.b, (str(cells["agent_a"].name), str(cells["agent_b"].name)))
    return replace(votes, outcome=outcome, both_bad=bad)


def parse_cells(cells: Mapping[str, pd.Series], *numeric: str) -> dict[str, Floats | Mask]:
    """Parse the `numeric` columns, the sampling weights and the forfeits, wherever a user's table has them."""
    parsed: dict[str, Floats | Mask] = {name: read_numbers(cells[name]) for name in numeric if name in cells}
    if "forfeit" in cells:
        parsed["forfeit"] = read_flags(cells["forfeit"], len(cells["forfeit"]))
    if (weights := cells.get("sampling_weight")) is not None:
        parsed["sampling_weight"] = read_numbers(weights)
        if (faulty := ~(parsed["sampling_weight"] > 0)).any():
            raise BlockjudgeError(
                f"{locate(weights, faulty)}: {weights.name} must be above 0. "
                "Write one over the chance that the row was shown."
            )
    return parsed


def between_agents(votes: Votes) -> tuple[Votes, list[str]]:
    """Drop the votes that set an agent against itself. Return the rest, and notes on likely mistakes."""
    rivals = votes.a.codes != votes.b.codes
    if not rivals.any():
        raise BlockjudgeError("No vote compares two different agents, so there is nothing to rank.")
    notes, votes, alone = [], votes[rivals], len(votes) - int(rivals.sum())
    if alone:
        notes.append(f"Votes that set an agent against itself were left out: {alone:,}.")
    spellings = Counter(agent.casefold() for agent in votes.agents)
    if alike := [agent for agent in votes.agents if spellings[agent.casefold()] > 1]:
        notes.append(f"These names differ only in case, and were rated as different agents: {listing(alike)}.")
    return votes, notes


def read_tasks(cells: "pd.Series | None", rows: int) -> Labels:
    """Read the task column. It may be wholly empty, but a gap in it is an error."""
    tasks = Labels.read(cells, rows)
    return Labels.read(cells, rows, blanks=False) if tasks.names and tasks.codes.min() == BLANK else tasks


def identical(a: Labels, b: Labels) -> Mask:
    """Mark the rows whose two digests, numbered alike, are known and equal."""
    return np.asarray((a.codes == b.codes) & (a.codes != BLANK))


def read_raters(cells: "pd.Series | None", by_rule: Mask) -> Labels:
    """Read the rater column, and blank it where a rule decides."""
    raters = Labels.read(cells, len(by_rule))
    return Labels(np.where(by_rule, BLANK, raters.codes), raters.names) if by_rule.any() else raters


def read_criteria(cells: "pd.Series | None", rows: int) -> Labels:
    """Read the criterion column. A blank means the overall verdict."""
    criteria = Labels.read(cells, rows, fold_case=True)
    if not criteria.names:
        return Labels(np.broadcast_to(0, rows), (OVERALL,))
    if criteria.codes.min() != BLANK:
        return criteria
    names = (OVERALL, *criteria.names)
    return Labels(criteria.codes + 1, names).among(sorted(set(names)))


def read_flags(cells: "pd.Series | None", rows: int) -> Mask:
    words = Labels.read(cells, rows, fold_case=True)
    if cells is not None and (unknown := [word for word in words.names if word not in _FLAGS]):
        raise BlockjudgeError(
            f"{locate(cells, words.equals(unknown[0]))}: {cells.name} is {unknown[0]!r}. Write true or false."
        )
    return np.array([*(_FLAGS[word] for word in words.names), False])[words.codes]


def _holds_numbers(cells: pd.Series) -> bool:
    """Tell numeric outcomes from winners' labels or names, which some tables also head `outcome`."""
    return pd.api.types.is_numeric_dtype(cells) or not str(cells.iloc[0]).strip("0123456789.,-+eE ")


def _read_outcomes(cells: pd.Series) -> Floats:
    outcome = read_numbers(cells)
    if (faulty := ~((outcome >= 0) & (outcome <= 1))).any():
        raise BlockjudgeError(f"{locate(cells, faulty)}: {cells.name} must be a number from 0 (b won) to 1 (a won).")
    return outcome


def _log_size(table: TypedTable, name: str, rows: int) -> Floats:
    sizes = typed_column(table, name, rows, np.nan)
    return np.log2(np.where(sizes > 0, sizes, np.nan))


@dataclass(frozen=True)
class Join:
    """The rows of two tables, numbered so that those about the same builds share a number."""

    human: Ints
    judge: Ints

    @classmethod
    def on(cls, *keys: tuple[Labels, Labels]) -> "Join":
        """Join on pairs of columns, people's and the judge's. A column that either table lacks is skipped."""
        shared = [aligned(*key) for key in keys if all(column.names for column in key)]
        items = number_groups(*(np.r_[human.codes, judge.codes] for human, judge in shared))
        return cls(*np.split(items, [len(keys[0][0].codes)]))

    def judged(self, values: Floats) -> Floats:
        """Return, for each of people's rows, the mean of the judge's `values` on it (it may repeat), or NaN."""
        items = self.human.max(initial=0) + 1
        with np.errstate(invalid="ignore"):
            return (np.bincount(self.judge, values, items) / np.bincount(self.judge, minlength=items))[self.human]


def join_votes(human: Votes, judge: Votes) -> Join:
    """Match votes on the same builds. Both tables must be in name order."""
    if bool(human.task.names) != bool(judge.task.names):
        raise BlockjudgeError(
            f"Only the {'people' if human.task.names else 'judge'}'s table names its tasks, so verdicts on the same "
            "builds cannot be found. Give both a task column."
        )
    return Join.on(*((getattr(human, key), getattr(judge, key)) for key in SAME_BUILDS))


def read_winners(cells: pd.Series, a: Labels, b: Labels, headers: tuple[str, str]) -> tuple[Floats, Mask]:
    """Return each row's outcome, and whether both builds were called bad. `headers` are the agent columns'."""
    winner = Labels.read(cells, len(cells), blanks=False)
    words = [_word(name) for name in winner.names]
    ties = np.array([TIE if word in _TIES else np.nan for word in words])[winner.codes]
    sides = _sides(headers, words)
    by_side = _or_else(np.array([sides.get(word, np.nan) for word in words])[winner.codes], ties)
    named = winner.among(a.names).codes
    by_name = np.select([named == a.codes, named == b.codes], [1.0, 0.0], ties)

    # Agents may be called A and B. A reading that explains every row beats one that does not.
    whole = [reading for reading in (by_side, by_name) if not np.isnan(reading).any()]
    outcome = whole[0] if whole else _or_else(by_side, by_name)
    if len(whole) != 1 and (unclear := np.abs(by_side - by_name) > 0).any():
        raise BlockjudgeError(
            f"{locate(cells, unclear)}: the winner {winner.names[winner.codes[unclear.argmax()]]!r} could be a side "
            "or an agent's name. Write left, right or tie."
        )
    if (unknown := np.isnan(outcome)).any():
        raise BlockjudgeError(
            f"{locate(cells, unknown)}: the winner {winner.names[winner.codes[unknown.argmax()]]!r} is not known. "
            "Write a, b, tie, both_bad or the name of one of the row's two agents. Numbers from 0 (b won) to "
            "1 (a won) belong in a column named outcome."
        )
    return outcome, np.array([word in _BOTH_BAD for word in words])[winner.codes] & (outcome == TIE)


def _word(label: str) -> str:
    """Normalise a label, unless its punctuation carries meaning, as in -1, 0.1, A>B and A<B."""
    return plain(label) if label[0].isalpha() and not set(label) & set("<>=?") else label


def _sides(headers: tuple[str, str], words: list[str]) -> dict[str, float]:
    """Map side labels to outcomes. A bare number counts only if unambiguous: 1 is first to some, second to others."""
    first, second = map(plain, headers)
    sides = {**_SIDES, first: 1.0, second: 0.0}
    if (first[-1:], second[-1:]) == ("1", "2") and "2" in words:
        return sides | {"1": 1.0, "2": 0.0, "0": TIE}
    if "2" in words and "0" not in words:
        return sides | {"1": 1.0, "2": 0.0}
    return sides | {"1": 1.0} if first.endswith("1") and second.endswith("2") else sides


def _or_else(reading: Floats, other: Floats) -> Floats:
    return np.where(np.isnan(reading), other, reading)
