"""Load episodes from tables, Optimus-1's log folders and studies into one standard table."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from pathlib import Path

import numpy as np
import pandas as pd

from blockjudge.goals.scoring.optimus import plan_folder, read_logs
from blockjudge.goals.tasks import TASKS, parse_group, parse_item
from blockjudge.rating.labels import Floats, Labels, Mask
from blockjudge.records import OVERALL, BlockjudgeError, did_you_mean, listing, plural
from blockjudge.tables import Column, locate, matching_headers, name_columns, read_cells, read_numbers, source_of

GAME, EMBEDDED = "game", "embedded"  # Where an episode was played. Results of the two are never compared.
PENDING = "pending"  # In place of true or false: the episode is still to be played.
EPISODE_COLUMNS = (
    Column("agent", ("method", "model", "system", "agent_name", "model_name")),
    Column("task", ("item", "task_name", "goal", "target", "instruction")),
    Column("success", ("succeeded", "successful", "is_success", "solved", "status", "result", "outcome")),
    Column("steps", ("ticks", "num_steps", "n_steps", "total_steps", "episode_length")),
    Column("group", ("task_group",), required=False),
    # A bare "time" is as often the hour of the run, or minutes.
    Column("seconds", ("time_s", "time_sec", "time_seconds", "duration_s", "secs"), required=False),
    Column("seed", ("world_seed", "env_seed"), required=False),
    Column("played_in", required=False),
    Column("setup", required=False),
)
_YES = ("true", "t", "yes", "y", "1", "1.0", "1,0", "1.00", "success", "succeeded", "solved", "pass", "passed")
_NO = ("false", "f", "no", "n", "0", "0.0", "0,0", "0.00", "failed", "failure", "fail", "timeout", "died")

Source = Path | str | pd.DataFrame
_TABLE_SUFFIXES = (".csv", ".tsv", ".jsonl", ".xlsx")
_MAX_LOG_DEPTH = 4  # src/optimus1/memories/v1, from a clone of Optimus-1.


def read_episodes(table: pd.DataFrame, columns: Mapping[str, str] | None = None) -> pd.DataFrame:
    """Normalise a table to EPISODE_COLUMNS. Missing text is empty, and missing numbers are NaN."""
    # Beside ticks, as in the survival world's `info`, steps are a count of actions.
    cells = name_columns(table, EPISODE_COLUMNS, {**matching_headers(table, {"steps": "ticks"}), **(columns or {})})

    def text(name: str, tidy: Callable[[str], str] = str, blanks: bool = True) -> np.ndarray:
        labels = Labels.read(cells.get(name), len(table), blanks=blanks)
        return np.array([*map(tidy, labels.names), ""], object)[labels.codes]

    success, played_in = text("success", str.casefold, blanks=False), text("played_in", str.casefold)
    _require(cells["success"], np.isin(success, (*_YES, *_NO, PENDING)), "Write true or false.")
    if "played_in" in cells:
        _require(cells["played_in"], np.isin(played_in, (GAME, EMBEDDED, "")), f"Write {GAME} or {EMBEDDED}.")
    steps = _read_amounts(cells["steps"])
    grouped = cells["steps"].astype(str).str.fullmatch(r"[1-9]\d{0,2}\.\d{3}").to_numpy(bool) & (steps % 1 > 0)
    _require(cells["steps"], ~grouped, "Write it without a point between the thousands.")
    task = text("task", parse_item, blanks=False)
    return pd.DataFrame(
        {
            "agent": text("agent", blanks=False),
            "task": task,
            "success": np.select([np.isin(success, _YES), success == PENDING], ["true", PENDING], "false"),
            "steps": steps,
            "group": _groups(cells, task, text("group", parse_group)),
            "seconds": _read_amounts(cells["seconds"]) if "seconds" in cells else np.nan,
            "seed": text("seed", _normalise_seed),
            "played_in": np.where(played_in == EMBEDDED, EMBEDDED, GAME),
            "setup": text("setup"),
        }
    )


def _require(cells: pd.Series, valid: Mask, remedy: str) -> None:
    if not valid.all():
        raise BlockjudgeError(f"{locate(cells, ~valid)}: {cells.name} is {str(cells.iloc[valid.argmin()])!r}. {remedy}")


def _read_amounts(cells: pd.Series) -> Floats:
    """Parse non-negative numbers. Infinity, which logs write for an episode that never ended, becomes NaN."""
    endless = cells.astype(str).str.fullmatch(r"\+?(inf|infinity|∞)|[-–]", case=False)
    values = read_numbers(cells.mask(endless))
    _require(cells, ~(values < 0), "It cannot be negative: leave the cell empty if it is not known.")
    return values


def _normalise_seed(text: str) -> str:
    return "" if text.casefold() in ("na", "n/a", "nan", "null", "none") else text.removesuffix(".0")


def _groups(cells: Mapping[str, pd.Series], task: np.ndarray, given: np.ndarray) -> np.ndarray:
    """Return each episode's group: the benchmark's for its tasks, and the table's for the user's own."""
    known = np.array([TASKS[item].group if item in TASKS else "" for item in task], object)
    groups = np.where(known == "", given, known)
    if (unknown := groups == "").any():
        hint = did_you_mean(task[unknown.argmax()], TASKS)
        _require(cells["task"], ~unknown, f"It is none of the 67 tasks.{hint} A task of your own needs a group column.")
    if (moved := (given != "") & (given != groups)).any():
        _require(cells["group"], ~moved, f"The benchmark has {task[moved.argmax()]} in {known[moved.argmax()]}.")
    if "group" in cells:
        _require(cells["group"], groups != OVERALL, "That is the name of the mean of the groups. Choose another.")
    return groups


def sources_in(path: Path) -> list[Path]:
    """List the tables and log folders that a path stands for. A study's are those in its goals folder."""
    if not path.is_dir():
        return [path]
    if path.name != "goals" and (plans := plan_folder(path)):
        return [plans]
    if (path / "goals").is_dir():
        return sources_in(path / "goals")
    tables = [file for file in sorted(path.glob("[!.~]*")) if file.suffix.lower() in _TABLE_SUFFIXES and file.is_file()]
    below = (folder for depth in range(1, _MAX_LOG_DEPTH + 1) for folder in sorted(path.glob("[!._]*/" * depth)))
    return [*tables, *dict.fromkeys(filter(None, map(plan_folder, (path, *below))))]


def load_episodes(sources: Sequence[Source], columns: Mapping[str, str] | None) -> tuple[pd.DataFrame, list[str]]:
    """Return the episodes of all sources, and notes on what was left out. A file that is named twice counts once."""
    tables = [source for source in sources if isinstance(source, pd.DataFrame)]
    given = [Path(source).expanduser() for source in sources if not isinstance(source, pd.DataFrame)]
    if missing := [path for path in given if not path.exists()]:
        raise BlockjudgeError(f"{missing[0]} does not exist. Give a table of episodes, a log folder or a study.")
    logs, notes = {}, []
    for path in {path.resolve(): path for one in given for path in sources_in(one)}.values():
        if path.is_dir():
            logs[path], remarks = read_logs(path)
            notes += remarks
        else:
            tables.append(read_cells(path, EPISODE_COLUMNS, columns))
    _require_distinct_agents(logs)
    # Of several tables, each takes the part of `columns` that fits it.
    parts = [read_episodes(table, matching_headers(table, columns) if tables[1:] else columns) for table in tables]
    for copy, whole in (copies := _find_copies(parts)).items():
        notes.append(
            f"Every episode in {source_of(tables[copy])} is also in {source_of(tables[whole])}, so it is left out. "
            "If they are separate runs, give them a seed column."
        )
    parts = [part for place, part in enumerate(parts) if place not in copies]
    if not (parts := [part for part in (*parts, *map(read_episodes, logs.values())) if len(part)]):
        raise BlockjudgeError(
            f"There are no episodes in {listing(list(map(str, given))) or 'the table'}. {' '.join([*notes, ''])}"
            "Give a table of agent, task, success and steps, or a folder that has Optimus-1's plan/success and "
            "plan/failed. `blockjudge goals run` plays episodes."
        )
    episodes = pd.concat(parts, ignore_index=True)
    _require_one_each(episodes, "task", "group", "Give a task one group.")
    ours = episodes[episodes["played_in"] == EMBEDDED]
    _require_one_each(ours, "agent", "setup", "Give each setup a name of its own.")
    for agent in ours["agent"][ours["setup"].str.contains("model=mock:")].unique():
        notes.append(f"A mock played as {agent}, so its results mean nothing.")
    return episodes, notes


def _require_distinct_agents(logs: Mapping[Path, pd.DataFrame]) -> None:
    """Reject logs that share a name or an episode: all clones name theirs v1, and runs often start from a copy."""
    for (path, table), (other, more) in combinations(logs.items(), 2):
        if names := set(table["agent"]) & set(more["agent"]):
            raise BlockjudgeError(
                f"{path} and {other} would both be the agent {min(names)}. Rename one of the folders."
            )
        if shared := set(table["id"]) & set(more["id"]) - {""}:
            raise BlockjudgeError(
                f"{path} and {other} share {plural(len(shared), 'episode')}, such as {min(shared)}. "
                "Take them out of the logs of the agent that only began with them."
            )


def _require_one_each(episodes: pd.DataFrame, key: str, column: str, remedy: str) -> None:
    for name, values in episodes.groupby(key)[column]:
        if len(distinct := sorted(set(values))) > 1:
            raise BlockjudgeError(f"{name} has more than one {column}: {distinct[0]!r} and {distinct[1]!r}. {remedy}")


def _find_copies(tables: Sequence[pd.DataFrame]) -> dict[int, int]:
    """Map each seedless table that lies wholly within another to that one. Failures alone match without copying."""
    unseeded = {
        place: Counter(pd.util.hash_pandas_object(table, index=False))
        for place, table in enumerate(tables)
        if tables[1:] and (table["seed"] == "").any() and (table["success"] == "true").any()
    }
    by_size = sorted(unseeded, key=lambda place: len(tables[place]))
    return {small: large for small, large in combinations(by_size, 2) if unseeded[small] <= unseeded[large]}
