"""Decide which builds are scored and which are compared, for judges, the survey and questionnaires.

A matchup is two agents on one task, and a pair is a sample from each of them. A small study has every matchup. In a
large one, each task's agents are put in a ring, ordered by a hash of their builds, and matched with those nearby. So
all have equally many opponents, each task connects them all, and no verdict or name affects the matchups. A new agent
adds only its own pairs.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
import pandas as pd

from blockjudge.records import fingerprint
from blockjudge.results.entries import Entry, as_table
from blockjudge.store import Run

MATCHUP = ["task", "agent_a", "agent_b"]  # Each weighs the same in a rating, however many samples it has.
# The pairs table, whose index is `pair`. A name with {} stands for two columns, one for side a and one for side b.
PAIR_COLUMNS = {
    "task": "The task's id",
    "key": "The digest of the task's wording, by which the store knows it",
    "entry_{}": "The row in the entries table. Side a has the earlier one",
    "agent_{}": "The agent's name",
    "sample_{}": "The number of the sample",
    "built_{}": "Whether there is a build to show",
    "forfeit_{}": "Whether nothing was built. An unreadable file is neither built nor a forfeit",
    "build_{}": "The digest of the build, under which people's answers are stored",
    "shown_{}": "The key of its pictures, under which judges' answers are stored",
    "blocks_{}": "The number of blocks, if known",
    "distance": "Between the two agents in the ring. Infinite for a matchup that is there only because of `also`",
    "contested": "Both sides have a build",
    "identical": "Both have the same pictures, so they tie without being shown",
    "showable": "Contested and not identical: it takes a judge or a rater to decide",
    "forfeit": "A forfeit decides it: one side forfeits, and the other forfeits too or has a build",
}
MAX_SHOWN_PAIRS = 5_000  # Pairs for a judge to compare, unless the user says otherwise. Each takes two calls.
MAX_RATED_PAIRS = 500_000  # Pairs implied by scores. They cost only memory, and more would hardly steady a rating.
MIN_DISTANCE = 2  # To either side in the ring. With 1, a single lost verdict would leave a task's agents in a chain.

Keep = Literal["first", "last"]


@dataclass(frozen=True)
class Pairing:
    pairs: pd.DataFrame  # All on which a verdict counts: PAIR_COLUMNS, and `due` for those that the run must judge.
    opponents: int | None  # Of each agent on each task. None if every matchup is due.


def pairing_of(entries: pd.DataFrame, run: Run) -> Pairing:
    """Return a run's pairs. A verdict from when the study was smaller still counts, even if its pair is not due."""
    scores_only, rated = not any(judge.compares for judge in run.judges), max(MAX_RATED_PAIRS, run.max_pairs or 0)
    pairs = pairs_of(entries, every_sample=scores_only, max_pairs=rated)
    distance = _max_distance(entries, scores_only, rated if scores_only or run.max_pairs else MAX_SHOWN_PAIRS)
    return Pairing(pairs.assign(due=pairs["distance"] <= (distance or np.inf)), distance and 2 * distance)


def describe_pairing(opponents: int) -> str:
    return f"All pairs would be too many, so on each task each agent meets {opponents} others, drawn by lot."


def pairs_for_raters(entries: Sequence[Entry], keep: Keep, wanted: int = 0) -> pd.DataFrame:
    """Return the pairs that a hosted judge is shown, without repeats. A larger `wanted` raises their limit."""
    pairs = pairs_of(as_table(entries), every_sample=False, max_pairs=max(wanted, MAX_SHOWN_PAIRS))
    return drop_repeats(pairs[pairs["showable"]], ["key", "build_a", "build_b"], keep)


def builds_for_raters(entries: Sequence[Entry]) -> list[Entry]:
    """Return the entries that have a build to score, without repeats."""
    return [entries[row] for row in drop_repeats(as_table(entries).query("built"), ["key", "build"], "last").index]


def drop_repeats(table: pd.DataFrame, task_and_builds: list[str], keep: Keep) -> pd.DataFrame:
    """Keep one of the rows that show the same builds of a task, on either side. Agents may build the same thing."""
    repeats = defaultdict(list)
    for row, shown in enumerate(table[task_and_builds].to_numpy()):
        repeats[frozenset(shown)].append(row)
    return table.iloc[[rows[0] if keep == "first" else rows[-1] for rows in repeats.values()]]


def pairs_of(
    entries: pd.DataFrame, every_sample: bool, max_pairs: int, also: pd.DataFrame | None = None
) -> pd.DataFrame:
    """Return the pairs table (PAIR_COLUMNS) of an entries table, with about `max_pairs` rows at most.

    Without `every_sample`, samples are paired in order (first with first, and the shorter list starts over), so the
    cost grows with their number and not with its square. `also` has two columns of entries whose matchups are
    included whatever their distance.
    """
    sides = entries.reset_index()
    own = sides.groupby(["task", "agent"])["entry"]
    sides = sides.assign(first=own.transform("min"), nth=own.cumcount(), samples=own.transform("size"))
    max_distance = _max_distance(entries, every_sample, max_pairs)
    matchups = _ring_matchups(sides[sides["nth"] == 0], max_distance)
    if max_distance and also is not None:
        first_a, first_b = np.sort([also[side].map(sides.set_index("entry")["first"]) for side in also], axis=0)
        extra = pd.DataFrame({"first_a": first_a, "first_b": first_b, "distance": np.inf}).query("first_a < first_b")
        matchups = pd.concat([matchups, extra]).drop_duplicates(["first_a", "first_b"])
    samples = sides[["entry", "first", "nth", "samples"]]
    pairs = matchups.merge(samples.add_suffix("_a")).merge(samples.add_suffix("_b"))
    if not every_sample:
        a, b = pairs["nth_a"], pairs["nth_b"]
        pairs = pairs[(a % pairs["samples_b"] == b) | (b % pairs["samples_a"] == a)]
    pairs = pairs[["entry_a", "entry_b", "distance"]].sort_values(["entry_a", "entry_b"], ignore_index=True)
    sided = entries.drop(columns=["task", "key"])
    pairs = pairs.join(entries[["task", "key"]].join(sided.add_suffix("_a")), on="entry_a")
    pairs = pairs.join(sided.add_suffix("_b"), on="entry_b").rename_axis("pair")
    pairs["contested"] = pairs["built_a"] & pairs["built_b"]
    pairs["identical"] = pairs["built_a"] & (pairs["shown_a"] == pairs["shown_b"])
    pairs["showable"] = pairs["contested"] & ~pairs["identical"]
    pairs["forfeit"] = (pairs["forfeit_a"] & pairs["built_b"]) | (pairs["forfeit_b"] & pairs["built_a"])
    pairs["forfeit"] |= pairs["forfeit_a"] & pairs["forfeit_b"]
    return pairs


def _max_distance(entries: pd.DataFrame, every_sample: bool, max_pairs: int) -> int | None:
    """Return the distance in the ring that gives about `max_pairs` pairs, or None if every matchup fits."""
    samples = entries.groupby(["task", "agent"]).size()
    per_step = (samples**2 if every_sample else samples).sum()  # Pairs, if each opponent has as many samples.
    agents, builds = samples.groupby("task").size(), samples.groupby("task").sum()
    both_ways = (builds**2).sum() - per_step if every_sample else (builds * (agents - 1)).sum()
    if both_ways <= 2 * max_pairs:
        return None
    distance = max(max_pairs // int(per_step), MIN_DISTANCE)
    return distance if distance < agents.max() // 2 else None


def _ring_matchups(firsts: pd.DataFrame, max_distance: int | None) -> pd.DataFrame:
    """Return each matchup's two first entries and their distance, given each agent's first entry for each task."""
    copy = firsts.groupby(["task", "build"]).cumcount()  # Or agents with the same build would always be neighbours.
    hashes = [fingerprint(*parts) for parts in zip(firsts["key"], firsts["build"], copy.tolist(), strict=True)]
    ring = firsts.assign(hash=hashes).sort_values(["task", "hash"])
    by_task = ring.groupby("task")["entry"]
    entry, seat, size = (part.to_numpy(int) for part in (ring["entry"], by_task.cumcount(), by_task.transform("size")))
    steps = np.arange(1, (max_distance or size.max(initial=0) // 2) + 1)
    # Two agents opposite each other would be matched both ways round, so only the earlier one goes halfway.
    one, step = np.nonzero(2 * steps + (seat[:, None] >= steps) <= size[:, None])
    other = one - seat[one] + (seat[one] + steps[step]) % size[one]
    first_a, first_b = np.sort([entry[one], entry[other]], axis=0)
    return pd.DataFrame({"first_a": first_a, "first_b": first_b, "distance": steps[step]})
