"""What a reader must know before trusting the table."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np
import pandas as pd

from blockjudge.goals.tasks import GROUPS, OVERALL_GROUPS, TASKS
from blockjudge.records import listing, plural
from blockjudge.tables import plain


def gaps(own: pd.DataFrame) -> Iterator[str]:
    """Yield notes on the episodes, tasks and groups that one agent lacks."""
    agent, played = own["agent"].iloc[0], own[~own["pending"]]
    tasks = {group: set(part) for group, part in played.groupby("group")["task"]}
    if owed := len(own) - len(played):
        yield f"{agent} has {owed:,} of {len(own):,} episodes still to play. Until then its figures are incomplete."
    if partial := [group for group, items in GROUPS.items() if tasks.get(group, set(items)) != set(items)]:
        counts = (f"{group} ({len(tasks[group] & set(GROUPS[group]))} of {len(GROUPS[group])})" for group in partial)
        unplayed = [item for group in partial for item in GROUPS[group] if item not in tasks[group]]
        yield (
            f"{agent} did not play exactly the benchmark's tasks in {', '.join(counts)}"
            f"{f', and has no episode of {listing(unplayed)}' if unplayed else ''}. "
            "Those figures are of the tasks played, and cannot be set beside a whole group's."
        )
    if lacking := [group for group in OVERALL_GROUPS if group not in tasks]:
        yield f"{agent} has no Overall, since it has no episodes in {', '.join(lacking)}."


def copies(names: Sequence[str], tables: Sequence[pd.DataFrame]) -> Iterator[str]:
    """Yield a note for each seedless table that lies wholly within another. Failures alone match without copying."""
    unseeded = [
        (name, set(pd.util.hash_pandas_object(table, index=False)))
        for name, table in zip(names, tables, strict=True)
        if tables[1:] and (table["seed"] == "").any() and (table["success"] == "true").any()
    ]
    for (name, rows), (other, more) in combinations(sorted(unseeded, key=lambda one: len(one[1])), 2):
        if rows <= more:
            yield (
                f"Every episode in {name} is also in {other}, and both are counted. If one is a copy, take it out: "
                "it makes intervals too narrow and p-values too small."
            )


def oddities(episodes: pd.DataFrame) -> Iterator[str]:
    """Yield notes on repeated seeds, near-identical agent names, missing times and successes past the limit."""
    repeated = episodes.duplicated(["played_in", "agent", "task", "seed"]) & (episodes["seed"] != "")
    for agent, own in episodes[repeated].groupby("agent"):
        yield (
            f"{agent} has {plural(len(own), 'episode')} with the task and seed of another, such as "
            f"{own['task'].iloc[0]} with seed {own['seed'].iloc[0]}. All are counted, so take out any that is a copy "
            "or was played again to replace the first."
        )
    for first, second in combinations(sorted(set(episodes["agent"])), 2):
        if len({plain(unicodedata.normalize("NFKC", name)) for name in (first, second)}) == 1:
            yield f"{first!r} and {second!r} are counted as two agents. If they are one, spell them alike."
    won = episodes[episodes["success"]]
    for column, measure in (("seconds", "AT"), ("steps", "AS")):
        if agents := sorted(set(won["agent"][won[column].isna()])):
            yield f"{measure} is not given where a success has no {column}: {listing(agents)}."
    limits = [TASKS[item].max_steps if item in TASKS else np.inf for item in won["task"]]
    if len(late := won[won["steps"] > limits]):
        yield (
            f"Successes that took more steps than the benchmark allows are counted as given: {len(late):,}, "
            f"by {listing(sorted(set(late['agent'])))}."
        )
