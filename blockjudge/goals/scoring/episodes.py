"""Load episodes from tables, Optimus-1's log folders and studies into one standard table."""

from collections.abc import Callable, Mapping

import numpy as np
import pandas as pd

from blockjudge.goals.tasks import TASKS, group_named, item_named
from blockjudge.rating.labels import Floats, Labels, Mask
from blockjudge.records import OVERALL, BlockjudgeError, did_you_mean
from blockjudge.tables import Column, headed, locate, name_columns, read_numbers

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


def read_episodes(table: pd.DataFrame, columns: Mapping[str, str] | None = None) -> pd.DataFrame:
    """Normalise a table to EPISODE_COLUMNS. Missing text is empty, and missing numbers are NaN."""
    # Beside ticks, as in the survival world's `info`, steps are a count of actions.
    cells = name_columns(table, EPISODE_COLUMNS, {**headed(table, {"steps": "ticks"}), **(columns or {})})

    def text(name: str, tidy: Callable[[str], str] = str, blanks: bool = True) -> np.ndarray:
        labels = Labels.read(cells.get(name), len(table), blanks=blanks)
        return np.array([*map(tidy, labels.names), ""], object)[labels.codes]

    success, played_in = text("success", str.casefold, blanks=False), text("played_in", str.casefold)
    _require(cells["success"], np.isin(success, (*_YES, *_NO, PENDING)), "Write true or false.")
    if "played_in" in cells:
        _require(cells["played_in"], np.isin(played_in, (GAME, EMBEDDED, "")), f"Write {GAME} or {EMBEDDED}.")
    steps = _amounts(cells["steps"])
    grouped = cells["steps"].astype(str).str.fullmatch(r"[1-9]\d{0,2}\.\d{3}").to_numpy(bool) & (steps % 1 > 0)
    _require(cells["steps"], ~grouped, "Write it without a point between the thousands.")
    task = text("task", item_named, blanks=False)
    return pd.DataFrame(
        {
            "agent": text("agent", blanks=False),
            "task": task,
            "success": np.select([np.isin(success, _YES), success == PENDING], ["true", PENDING], "false"),
            "steps": steps,
            "group": _groups(cells, task, text("group", group_named)),
            "seconds": _amounts(cells["seconds"]) if "seconds" in cells else np.nan,
            "seed": text("seed", _seed),
            "played_in": np.where(played_in == EMBEDDED, EMBEDDED, GAME),
            "setup": text("setup"),
        }
    )


def _require(cells: pd.Series, fine: Mask, remedy: str) -> None:
    if not fine.all():
        raise BlockjudgeError(f"{locate(cells, ~fine)}: {cells.name} is {str(cells.iloc[fine.argmin()])!r}. {remedy}")


def _amounts(cells: pd.Series) -> Floats:
    """Parse non-negative numbers. Infinity, which logs write for an episode that never ended, becomes NaN."""
    endless = cells.astype(str).str.fullmatch(r"\+?(inf|infinity|∞)|[-–]", case=False)
    values = read_numbers(cells.mask(endless))
    _require(cells, ~(values < 0), "It cannot be negative: leave the cell empty if it is not known.")
    return values


def _seed(text: str) -> str:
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
