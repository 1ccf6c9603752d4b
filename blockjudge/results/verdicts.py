"""The rules of scoring: judges' and people's stored answers, joined to today's builds, become votes and scores."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol

import numpy as np
import pandas as pd

from blockjudge.rating import Votes
from blockjudge.records import CRITERIA, OVERALL, PEOPLE, SIMULATED, TIE, Annotator
from blockjudge.results.pairs import MATCHUP, MAX_RATED_PAIRS, pairing_of, pairs_of
from blockjudge.store import Rater, Run, Store

# The columns of the tables that the other packages get. An outcome is 1 if `a` won, 0 if `b` did and 0.5 for a tie.
VOTE_COLUMNS = (
    *("task", "agent_a", "agent_b", "sample_a", "sample_b", "criterion", "outcome", "reason", "both_bad", "forfeit"),
    *("sampling_weight", "digest_a", "digest_b", "blocks_a", "blocks_b", "entry_a", "entry_b"),
)
SCORE_COLUMNS = (
    "task",
    "agent",
    "sample",
    "criterion",
    "score",
    "reason",
    "forfeit",
    "sampling_weight",
    "digest",
    "entry",
)
JUDGE_VOTE_COLUMNS = (*VOTE_COLUMNS, "first")  # How far the verdict went to the build shown first, if it was shown.
RATER_COLUMNS = ("rater", "judgment")  # People's have these too. A judgment has a row for each entry with its builds.

_DECIMALS = 9  # Means are rounded, so that the order of a sum never turns a tie into a win.
_OF_A_PAIR = [*MATCHUP, *(f"{column}_{side}" for column in ("sample", "build", "blocks", "entry") for side in "ab")]
_OF_AN_ENTRY = ["agent", "task", "sample", "build"]
_DIGESTS = {f"build{side}": f"digest{side}" for side in ("", "_a", "_b")}  # As `rating` calls them.


@dataclass(frozen=True)
class Verdicts:
    """The votes and scores of one judge, one panel or all raters, forfeits included, in the columns above."""

    name: str
    votes: pd.DataFrame
    scores: pd.DataFrame
    reweighted: bool  # Whether what a rule decides weighs less, or nothing, since only part of the rest was judged.
    incomplete: frozenset[str] = frozenset()  # The agents that lack an outcome or a score which they should have.
    first_wins: float | None = None  # The share of overall verdicts that went to the build shown first.
    opponents: int | None = None  # Of each agent on each task, where all pairs would have been too many.
    as_losses: Votes | None = None  # The votes as they would be if the entries that were left out were forfeits.

    @classmethod
    def of(cls, name: str, votes: pd.DataFrame, scores: pd.DataFrame, **rest: Any) -> "Verdicts":
        """Make verdicts without the rows that weigh nothing: forfeits and ties alone would pass for the result."""
        tables = (votes, _by_rule(votes)), (scores, scores["forfeit"])
        reweighted = any((table["sampling_weight"] != 1).any() for table, by_rule in tables if not by_rule.all())
        votes, scores = (table[table["sampling_weight"] > 0].reset_index(drop=True) for table, _ in tables)
        return cls(name, votes, scores, reweighted, **rest)

    @property
    def opinions(self) -> pd.DataFrame:
        """Each vote that was cast, once. A rule decides the rest: forfeits, and the ties of identical builds."""
        cast = self.votes[~_by_rule(self.votes)]
        return cast.drop_duplicates(["judgment", "criterion"]) if "judgment" in cast else cast


class Answers(Protocol):
    """Judges' stored answers: the store, or an audit's view of it."""

    def scores(self, annotators: Sequence[Annotator]) -> pd.DataFrame: ...

    def comparisons(self, annotators: Sequence[Annotator]) -> pd.DataFrame: ...


def judge_results(entries: pd.DataFrame, store: Answers, run: Run) -> Verdicts:
    """Join a run's stored judgments to the entries. A panel's verdict is the mean, once all members have one."""
    pairing = pairing_of(entries, run)
    pairs = pairing.pairs
    members = [_Member.of(judge, run.repeats, entries, pairs[pairs["showable"]], store) for judge in run.judges]
    scores = _of_panel(run, _with_overall([member.scores for member in members]), "entry", "value")
    votes = _of_panel(run, [member.votes for member in members], "pair", "outcome")
    unusable = entries["agent"][~entries["built"] & ~entries["forfeit"]]
    lacking = [*unusable, *_unsettled(pairs, votes, run), *(agent for member in members for agent in member.lacking)]
    first = pd.concat([member.first for member in members])
    return Verdicts.of(
        run.name,
        _vote_table(votes, pairs).reindex(columns=JUDGE_VOTE_COLUMNS),
        _score_table(scores, entries).reindex(columns=SCORE_COLUMNS),
        incomplete=frozenset(lacking),
        first_wins=float(first.mean()) if len(first) else None,
        opponents=pairing.opponents,
        as_losses=_as_losses(votes, pairs),
    )


@dataclass(frozen=True)
class _Member:
    """One judge's scores by entry and votes by pair, each averaged over repeats."""

    scores: pd.DataFrame
    votes: pd.DataFrame
    lacking: list[str]  # The agents that are short of a score or of a repeat.
    first: "pd.Series[float]"  # For each overall verdict, how far it went to the build shown first.

    @classmethod
    def of(
        cls, judge: Annotator, repeats: int, entries: pd.DataFrame, pairs: pd.DataFrame, store: Answers
    ) -> "_Member":
        given = _of_entries(store.scores([judge]), entries, "shown").query("repeat < @repeats")
        short = given.groupby("entry")["repeat"].nunique().reindex(entries.index, fill_value=0) < repeats
        lacking = entries["agent"][short & entries["built"]].tolist()
        scores = _averaged(given, "entry", "value")
        if not judge.compares:
            return cls(scores, _implied(scores, pairs), lacking, pd.Series(dtype=float))
        merged = _both_orders(store.comparisons([judge]).query("repeat < @repeats"), pairs)
        begun = pairs.loc[merged.groupby("pair")["repeat"].nunique().lt(repeats).pipe(_true)]
        votes = _completed(_averaged(merged, "pair", "outcome"), scores, pairs)
        first = merged["first"][merged["criterion"] == OVERALL]
        return cls(scores, votes, lacking + _agents(begun[begun["due"]]), first)


def _unsettled(pairs: pd.DataFrame, votes: pd.DataFrame, run: Run) -> list[str]:
    """List the agents of the pairs that should have an outcome, and have none."""
    settled = pairs.index.isin(votes["pair"])
    open_pairs = pairs[~settled & ~pairs["forfeit"] & ~pairs["identical"] & pairs["due"]]
    if run.max_pairs and len(pairs.loc[settled, MATCHUP].drop_duplicates()) >= run.max_pairs:
        return _agents(open_pairs[~open_pairs["contested"]])
    return _agents(open_pairs)


def _of_entries(stored: pd.DataFrame, entries: pd.DataFrame, by: str) -> pd.DataFrame:
    today = entries.loc[entries["built"], ["key", by]].set_axis(["task", f"{by}_a"], axis=1)
    return today.reset_index().merge(stored)


def _of_pairs(stored: pd.DataFrame, pairs: pd.DataFrame, sides: str) -> pd.DataFrame:
    """Select the stored comparisons that showed a pair with its `sides` in this order."""
    today = pairs[["key", *(f"shown_{side}" for side in sides)]].set_axis(["task", "shown_a", "shown_b"], axis=1)
    return today.reset_index().merge(stored)


def _both_orders(stored: pd.DataFrame, pairs: pd.DataFrame) -> pd.DataFrame:
    """Average the two orders of each pair and repeat that has been answered both ways round."""
    forward, backward = (_of_pairs(stored, pairs, sides) for sides in ("ab", "ba"))
    both = forward.merge(backward, on=["pair", "repeat", "criterion"], suffixes=("", "_back"))
    both_bad = both["both_bad"] & both["both_bad_back"]
    return both.assign(
        outcome=((both["outcome"] + 1 - both["outcome_back"]) / 2).mask(both_bad, TIE),
        first=(both["outcome"] + both["outcome_back"]) / 2,
        both_bad=both_bad,
    )


def _implied(scores: pd.DataFrame, pairs: pd.DataFrame) -> pd.DataFrame:
    """Derive votes from scores. Without an overall score, the higher mean of the criteria scored on both wins."""
    table = scores.pivot(index="entry", columns="criterion", values="value")
    gaps = table.reindex(pairs["entry_a"]).set_axis(pairs.index) - table.reindex(pairs["entry_b"]).set_axis(pairs.index)
    own = gaps.pop(OVERALL) if OVERALL in gaps else pd.Series(np.nan, gaps.index)
    gaps[OVERALL] = own.fillna(gaps.mean(axis=1))
    outcomes = (gaps.round(_DECIMALS).transform(np.sign) + 1) / 2
    votes = outcomes.reset_index().melt("pair", var_name="criterion", value_name="outcome").dropna()
    return votes.assign(both_bad=False, reason="")


def _completed(compared: pd.DataFrame, scores: pd.DataFrame, pairs: pd.DataFrame) -> pd.DataFrame:
    """Let scores decide where a comparison has no overall verdict."""
    implied = _implied(scores, pairs[pairs.index.isin(compared["pair"])])
    return pd.concat([compared, implied[implied["criterion"] == OVERALL]]).drop_duplicates(["pair", "criterion"])


def _averaged(records: pd.DataFrame, unit: str, number: str) -> pd.DataFrame:
    """Average over repeats, keeping the reason of the first."""
    ways = {number: "mean", "reason": "first", "both_bad": "all", "first": "mean"}
    ways = {column: way for column, way in ways.items() if column in records}
    return records.sort_values("repeat").groupby([unit, "criterion"], as_index=False).agg(ways).round(_DECIMALS)


def _with_overall(tables: list[pd.DataFrame]) -> list[pd.DataFrame]:
    """Where one member of a panel gives an overall score, the mean of another's criteria stands for its own."""
    if len(tables) == 1 or not any(table["criterion"].eq(OVERALL).any() for table in tables):
        return tables
    means = (table.groupby("entry", as_index=False)["value"].mean() for table in tables)
    return [
        pd.concat([table, mean.assign(criterion=OVERALL, reason="")]).drop_duplicates(["entry", "criterion"])
        for table, mean in zip(tables, means, strict=True)
    ]


def _of_panel(run: Run, tables: list[pd.DataFrame], unit: str, number: str) -> pd.DataFrame:
    if len(tables) == 1:
        return tables[0]
    named = [
        table.assign(repeat=place, reason=f"{judge.name}: " + table["reason"].where(table["reason"] != ""))
        for place, (judge, table) in enumerate(zip(run.judges, tables, strict=True))
    ]
    members = pd.concat(named, ignore_index=True)
    members = members[members.groupby(unit)["repeat"].transform("nunique") == len(tables)]
    members["reason"] = members.groupby([unit, "criterion"])["reason"].transform(lambda each: " ".join(each.dropna()))
    return _averaged(members, unit, number)


def _vote_table(votes: pd.DataFrame, pairs: pd.DataFrame) -> pd.DataFrame:
    """Add what a rule decides on every criterion: a forfeit loses, and two forfeits or identical builds tie.

    A judge is asked for all criteria at once, so one that it leaves out does not apply, and the pair is fully judged.
    People may each have been asked for other criteria, so theirs are weighted one by one.
    """
    ruled = pairs[pairs["forfeit"] | pairs["identical"]]
    outcomes = (TIE + TIE * ruled["forfeit_b"] - TIE * ruled["forfeit_a"]).rename("outcome").reset_index()
    criteria = votes["criterion"].unique() if len(votes) else [OVERALL]
    known = [outcomes.assign(criterion=name, both_bad=False) for name in criteria]
    table = pd.concat([votes, *known], ignore_index=True).join(pairs[[*_OF_A_PAIR, "forfeit"]], on="pair")
    table["sampling_weight"] = 1.0
    if len(ruled):
        asked = [rows for _, rows in table.groupby("criterion")["pair"]] if "rater" in votes else [table["pair"]]
        for rows in asked:
            table.loc[rows.index, "sampling_weight"] = rows.map(_weights(pairs[MATCHUP], pairs["showable"], rows))
    return table.drop(columns="pair").rename(columns=_DIGESTS)


def _as_losses(votes: pd.DataFrame, pairs: pd.DataFrame) -> Votes | None:
    """Return the votes with every entry that has no build as a forfeit, or None if no entry was left out."""
    if (pairs["contested"] | pairs["forfeit"]).all():
        return None
    lost = pairs.assign(forfeit=~pairs["contested"], forfeit_a=~pairs["built_a"], forfeit_b=~pairs["built_b"])
    return Votes.from_table(_as_shown(_vote_table(votes, lost)).query("sampling_weight > 0"))


def _score_table(scores: pd.DataFrame, entries: pd.DataFrame) -> pd.DataFrame:
    """Add the forfeits, which score 0 on every criterion."""
    criteria = scores["criterion"].unique() if len(scores) else CRITERIA
    zeros = [pd.DataFrame({"entry": _true(entries["forfeit"]), "criterion": name, "value": 0.0}) for name in criteria]
    table = pd.concat([scores, *zeros], ignore_index=True).join(entries[[*_OF_AN_ENTRY, "forfeit"]], on="entry")
    weights = _weights(entries[["task", "agent"]], entries["built"], table["entry"])
    table["sampling_weight"] = table["entry"].map(weights)
    return table.rename(columns={"value": "score", **_DIGESTS})


def _weights(units: pd.DataFrame, open_: "pd.Series[bool]", present: "pd.Series[int]") -> "pd.Series[float]":
    """Compute sampling weights, since all that a rule decides is known but only some `open_` units may be judged.

    `units` has each one's task and agents. A task's weight is split evenly among the samples that are `present`. Here
    its judged ones are made to stand for all its open ones, and what is known is weighted down as its tasks were.
    """
    keys, held = list(units.columns), units.index.isin(present)
    agents = units.drop(columns="task")
    tasks = units.assign(open=open_, judged=open_ & held, known=~open_ & held).groupby(keys).sum()
    totals = units.join(tasks.assign(share=_judged_shares(tasks, list(agents.columns))), on=keys)
    there, whole = totals["judged"] + totals["known"], totals["open"] + totals["known"]
    # An agent that awaits its first verdict would be rated by its wins over one that built nothing.
    waiting = agents.isin(_named(agents[open_]) - _named(agents[open_ & held])).any(axis=1)
    known = (there * totals["share"] / whole).mask(waiting, 0)
    return known.mask(open_, there * totals["open"] / (whole * totals["judged"]))


def _judged_shares(tasks: pd.DataFrame, sides: list[str]) -> "pd.Series[float]":
    """Return, for each row of `tasks`, the share of its agents' open tasks with each other that were judged.

    Two agents with no such task take the lower of their shares against all others, or failing that the study's.
    """
    judged = (tasks["judged"] > 0).astype(float).where(tasks["open"] > 0)
    shares = judged.groupby(sides).transform("mean")
    if len(sides) > 1:
        by_agent = pd.concat([judged.set_axis(judged.index.get_level_values(side)) for side in sides])
        by_agent = by_agent.groupby(level=0).mean()
        own = [by_agent.reindex(judged.index.get_level_values(side)).to_numpy() for side in sides]
        shares = shares.fillna(pd.Series(np.fmin(*own), judged.index)).fillna(judged.mean())
    return shares.fillna(1)


def _named(agents: pd.DataFrame) -> set[str]:
    return {agent for side in agents for agent in agents[side].unique()}


def _by_rule(votes: pd.DataFrame) -> "pd.Series[bool]":
    return votes["forfeit"] | (votes["digest_a"] == votes["digest_b"])


def _agents(pairs: pd.DataFrame) -> list[str]:
    return [*pairs["agent_a"].unique(), *pairs["agent_b"].unique()]


def _true(flags: "pd.Series[bool]") -> pd.Index:
    return flags.index[flags]


def in_play(raters: Sequence[Rater]) -> list[Rater]:
    """Return the real raters, even if they are excluded, or else the simulated ones."""
    return [rater for rater in raters if not rater.simulated] or list(raters)


def human_results(entries: pd.DataFrame, store: Store) -> Verdicts | None:
    """Join the answers of raters who are not excluded to the entries. Return None if none is about any of them.

    A person's verdict stays with the builds seen, however they are drawn.
    """
    counted = [rater for rater in in_play(store.raters.all()) if not rater.excluded]
    if not counted:
        return None
    answers = store.raters.answers()
    answers = answers[answers["rater"].isin([rater.name for rater in counted])]
    pairs = pairs_of(entries, every_sample=True, max_pairs=MAX_RATED_PAIRS, also=_compared(answers, entries))
    scores = _of_entries(answers[answers["build_b"] == ""], entries, "build")[["entry", "judgment", "rater"]]
    scores = scores.merge(store.raters.scores())
    votes = _answered_pairs(answers, pairs.query("showable"))
    votes = votes.merge(store.raters.comparisons())
    if scores.empty and votes.empty:
        return None
    name = SIMULATED if counted[0].simulated else PEOPLE
    found = Verdicts.of(
        name,
        _as_shown(_vote_table(votes, pairs)).reindex(columns=[*VOTE_COLUMNS, *RATER_COLUMNS]),
        _score_table(scores, entries).reindex(columns=[*SCORE_COLUMNS, *RATER_COLUMNS]),
        as_losses=_as_losses(votes, pairs),
    )
    weights = store.imports.weights()
    return replace(found, votes=_as_sampled(found.votes, weights), scores=_as_sampled(found.scores, weights))


def _as_sampled(table: pd.DataFrame, weights: pd.DataFrame) -> pd.DataFrame:
    """Apply imported sampling weights, scaled to a mean of 1, which is what an answer without one has."""
    if weights.empty or table.empty:
        return table
    answers = pd.MultiIndex.from_frame(
        table[["judgment", "criterion"]].fillna({"judgment": 0}).astype({"judgment": int})
    )
    given = weights.set_index(["judgment", "criterion"])["weight"].reindex(answers).set_axis(table.index)
    return table.assign(sampling_weight=table["sampling_weight"] * (given / given.mean()).fillna(1))


def _compared(answers: pd.DataFrame, entries: pd.DataFrame) -> pd.DataFrame:
    """List the two entries of each pair that somebody has seen."""
    today = entries.loc[entries["built"], ["task", "key", "build"]].reset_index()
    seen = answers[["task", "build_a", "build_b"]].drop_duplicates().rename(columns={"task": "key"})
    for side in "ab":
        seen = seen.merge(today.rename(columns={"entry": f"entry_{side}", "build": f"build_{side}"}))
    return seen[["entry_a", "entry_b"]]


def _answered_pairs(answers: pd.DataFrame, pairs: pd.DataFrame) -> pd.DataFrame:
    """Find the pair that each answer is about, and whether it was shown turned round."""
    forward = pairs[["key", "build_a", "build_b"]].rename(columns={"key": "task"}).reset_index().assign(turned=False)
    backward = forward.assign(build_a=forward["build_b"], build_b=forward["build_a"], turned=True)
    return answers.merge(pd.concat([forward, backward]))[["pair", "turned", "judgment", "rater"]]


def _as_shown(votes: pd.DataFrame) -> pd.DataFrame:
    """Make `a` the build that the person saw first, so that a lean to one side can be measured."""
    if "turned" not in votes:  # A judge saw both orders.
        return votes
    turned = votes.pop("turned").eq(True)
    sided = [column for column in votes.columns if column.endswith(("_a", "_b"))]
    other = {column: column[:-1] + {"a": "b", "b": "a"}[column[-1]] for column in sided}
    return votes.assign(**{column: votes[column].mask(turned, votes[other[column]]) for column in sided})
