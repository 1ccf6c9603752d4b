"""Which entries meet. In a small study all do; in a large one each agent meets a few others on each task.

On each task the agents sit in a ring, in an order that their builds' content shuffles, and meet those within some
reach. So each has as many opponents as any other, each task connects them all, and no verdict or name has a say in
who meets whom. A newcomer takes a seat and needs no pairs but its own.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from blockjudge.records import fingerprint
from blockjudge.store import Run

MATCHUP = ["task", "agent_a", "agent_b"]  # What weighs the same in a rating, however many samples it has.
MAX_SHOWN_PAIRS = 5_000  # Pairs for a judge to compare, unless the user says otherwise. Each takes two calls.
MAX_RATED_PAIRS = (
    500_000  # Pairs that follow from scores. They cost only memory, and more would hardly steady a rating.
)
MIN_REACH = 2  # Seats to either side. With one, a single lost verdict would leave a task's agents in a chain.


@dataclass(frozen=True)
class Pairing:
    pairs: pd.DataFrame  # Those on which a verdict counts. `due` marks those that the run is to have one on.
    opponents: int | None  # Of each agent on each task. None if it meets all.


def pairing_of(entries: pd.DataFrame, run: Run) -> Pairing:
    """A verdict that was paid for while the study was smaller still counts, though its pair is no longer due."""
    free, rated = not any(judge.compares for judge in run.judges), max(MAX_RATED_PAIRS, run.max_pairs or 0)
    pairs = pairs_of(entries, every_sample=free, most=rated)
    reach = _reach(entries, free, rated if free or run.max_pairs else MAX_SHOWN_PAIRS)
    return Pairing(pairs.assign(due=pairs["apart"] <= (reach or np.inf)), reach and 2 * reach)


def describe(opponents: int) -> str:
    return f"All pairs would be too many, so on each task each agent meets {opponents} others, drawn by lot."


def pairs_of(entries: pd.DataFrame, every_sample: bool, most: int, also: pd.DataFrame | None = None) -> pd.DataFrame:
    """A row for each two agents' entries for one task, with the columns of each ending in _a and _b.

    Where each pair costs a call, samples meet in turn (first with first, and the shorter list starts over), so
    the cost grows with their number and not with its square. `apart` is the two agents' distance in the ring.
    `also` has two columns of entries, whose agents meet however far apart they sit.
    """
    sides = entries.reset_index()
    own = sides.groupby(["task", "agent"])["entry"]
    sides = sides.assign(first=own.transform("min"), turn=own.cumcount(), turns=own.transform("size"))
    meetings = _meetings(sides[sides["turn"] == 0], reach := _reach(entries, every_sample, most))
    if reach and also is not None:
        first_a, first_b = np.sort([also[side].map(sides.set_index("entry")["first"]) for side in also], axis=0)
        further = pd.DataFrame({"first_a": first_a, "first_b": first_b, "apart": np.inf}).query("first_a < first_b")
        meetings = pd.concat([meetings, further]).drop_duplicates(["first_a", "first_b"])
    turns = sides[["entry", "first", "turn", "turns"]]
    pairs = meetings.merge(turns.add_suffix("_a")).merge(turns.add_suffix("_b"))
    if not every_sample:
        a, b = pairs["turn_a"], pairs["turn_b"]
        pairs = pairs[(a % pairs["turns_b"] == b) | (b % pairs["turns_a"] == a)]
    pairs = pairs[["entry_a", "entry_b", "apart"]].sort_values(["entry_a", "entry_b"], ignore_index=True)
    sided = entries.drop(columns=["task", "key"])
    pairs = pairs.join(entries[["task", "key"]].join(sided.add_suffix("_a")), on="entry_a")
    pairs = pairs.join(sided.add_suffix("_b"), on="entry_b").rename_axis("pair")
    return pairs.assign(
        contested=pairs["built_a"] & pairs["built_b"],
        identical=pairs["built_a"] & (pairs["shown_a"] == pairs["shown_b"]),
        forfeit=(pairs["forfeit_a"] & (pairs["forfeit_b"] | pairs["built_b"]))
        | (pairs["forfeit_b"] & pairs["built_a"]),
    )


def _reach(entries: pd.DataFrame, every_sample: bool, most: int) -> int | None:
    """How far round the ring agents meet, for about `most` pairs. None if every two of them can."""
    samples = entries.groupby(["task", "agent"]).size()
    a_meeting = samples**2 if every_sample else samples  # Its pairs, with an agent that has as many samples.
    agents, builds, a_step = samples.groupby("task").size(), samples.groupby("task").sum(), a_meeting.sum()
    both_ways = (builds**2).sum() - a_step if every_sample else (builds * (agents - 1)).sum()
    if both_ways <= 2 * most:
        return None
    reach = max(most // int(a_step), MIN_REACH)
    return reach if reach < agents.max() // 2 else None


def _meetings(seats: pd.DataFrame, reach: int | None) -> pd.DataFrame:
    """From each agent's first entry for each task, to the first entries of each two that meet."""
    twin = seats.groupby(["task", "build"]).cumcount()  # Or agents with the same build would always sit together.
    lots = [fingerprint(*seat) for seat in zip(seats["key"], seats["build"], twin.tolist(), strict=True)]
    ring = seats.assign(lot=lots).sort_values(["task", "lot"])
    by_task = ring.groupby("task")["entry"]
    entry, seat, size = (part.to_numpy(int) for part in (ring["entry"], by_task.cumcount(), by_task.transform("size")))
    steps = np.arange(1, (reach or size.max(initial=0) // 2) + 1)
    # Two who sit opposite each other would meet both ways round, so only the earlier goes halfway.
    one, step = np.nonzero(2 * steps + (seat[:, None] >= steps) <= size[:, None])
    other = one - seat[one] + (seat[one] + steps[step]) % size[one]
    first_a, first_b = np.sort([entry[one], entry[other]], axis=0)
    return pd.DataFrame({"first_a": first_a, "first_b": first_b, "apart": steps[step]})
