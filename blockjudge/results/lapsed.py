"""Votes and paid judgments that no longer match the study: how many, why, and how to have them count again."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from blockjudge.records import BlockjudgeError, did_you_mean, listing, plural
from blockjudge.results.entries import as_table, load_entries
from blockjudge.store import Run, Store, open_store
from blockjudge.study import open_study

# Each cause with its remedy, in the order in which they are looked for.
_CAUSES = {
    "task": "the instruction or materials of {tasks} changed. "
    "If the meaning is the same, run `blockjudge carry-over STUDY`",
    "gone": "their task was removed, or changed along with its builds. Put both back to have them count",
    "build": "builds for {tasks} were changed or removed. Put those back to have them count",
    "pictures": "views, size or packs in study.toml changed. Set those back to have them count",
    "judge": "its rubric, criteria, protocol, model or weights changed. "
    "Set that back, or give --weights, and evaluate to have them count",
}


def describe_lapsed(entries: pd.DataFrame, store: Store, run: Run | None) -> tuple[str, ...]:
    """Write a line for each cause, of people's answers and of the run's paid judgments."""
    stored, judges = _with_causes(store.valued_judgments(), entries), run.judges if run else ()
    if stored.empty:
        return ()
    is_judge, is_shown = stored["kind"] == "judge", stored["name"].isin([judge.name for judge in judges])
    is_superseded = is_judge & stored["cause"].isna() & ~stored["method"].isin([judge.method for judge in judges])
    stored.loc[is_superseded, "cause"] = "judge"
    stored["what"] = ("by " + stored["name"]).where(is_judge, "by raters")
    lines = []
    for (whose, cause), rows in stored[~is_judge | is_shown].groupby(["what", "cause"]):
        noun = "answer" if whose == "by raters" else "paid judgment"
        why = _CAUSES[str(cause)].format(tasks=listing(sorted(set(rows["id"].dropna()))))
        lines.append(f"No longer counted: {plural(len(rows), noun)} {whose}, since {why}.")
    return tuple(lines)


def carry_over(study: Path | str, tasks: Sequence[str] = ()) -> dict[str, int]:
    """Have the votes and paid judgments on a task's earlier wording count for today's. Return how many, by task.

    `tasks` are ids. The default is every task whose instruction or materials have changed.
    """
    opened = open_study(study)
    keys = {task.id: task.key for task in opened.tasks}
    if unknown := [name for name in tasks if name not in keys]:
        raise BlockjudgeError(f"{opened.root} has no task {unknown[0]}.{did_you_mean(unknown[0], keys)}")
    carried: dict[str, int] = {}
    if opened.store.exists():
        entries = as_table(load_entries(opened, draw=False))
        with open_store(opened.store) as store:
            for earlier, name in _edited_tasks(store.valued_judgments(), entries).items():
                if name in (tasks or keys) and (count := store.carry_over(earlier, keys[name])):
                    carried[name] = carried.get(name, 0) + count
    return carried


def _edited_tasks(stored: pd.DataFrame, entries: pd.DataFrame) -> dict[str, str]:
    """Map each key that no task has now to the one task that has the most of the builds judged under it."""
    lost = stored[~stored["task"].isin(entries["key"])].melt("task", ["build_a", "build_b"], value_name="build")
    built = entries.loc[entries["built"], ["task", "build"]].rename(columns={"task": "id"})
    shared = lost[["task", "build"]].drop_duplicates().merge(built.drop_duplicates()).groupby(["task", "id"]).size()
    best = shared[shared == shared.groupby("task").transform("max")].reset_index().drop_duplicates("task", keep=False)
    return dict(zip(best["task"], best["id"], strict=True))


def _with_causes(stored: pd.DataFrame, entries: pd.DataFrame) -> pd.DataFrame:
    """Add each judgment's task `id` and the `cause` of its lapse, if any. An audit's made-up pairs are dropped."""

    def are_among(prefix: str, known: pd.DataFrame) -> "pd.Series[bool]":
        pairs = pd.MultiIndex.from_frame(known)
        a, b = (pd.MultiIndex.from_frame(stored[["task", f"{prefix}_{side}"]]).isin(pairs) for side in "ab")
        return (stored["build_b"].eq("") | b) & a

    if stored.empty:
        return stored
    is_rater, built = stored["kind"] == "rater", entries[entries["built"]]
    # An evaluation scores each build that it compares. An audit of a paid judge scores none.
    is_real = is_rater | are_among("shown", stored.loc[stored["build_b"] == "", ["task", "shown_a"]])
    today, edited = (
        stored["task"].map(ids)
        for ids in (dict(zip(entries["key"], entries["task"], strict=True)), _edited_tasks(stored[is_real], entries))
    )
    causes = pd.Series(None, stored.index, object).case_when(
        [
            (edited.notna(), "task"),
            (today.isna(), "gone"),
            (~are_among("build", built[["key", "build"]]), "build"),
            (~is_rater & ~are_among("shown", built[["key", "shown"]]), "pictures"),
        ]
    )
    found = stored.assign(id=today.where(today.notna(), edited), cause=causes)[is_real]
    # A question that has been answered again under the task's new wording lacks nothing.
    question = [found[name] for name in ("method", "id", "shown_a", "shown_b", "repeat")]
    is_answered = found["cause"].ne("task").groupby(question, dropna=False).transform("any")
    return found[found["cause"].ne("task") | ~is_answered]
