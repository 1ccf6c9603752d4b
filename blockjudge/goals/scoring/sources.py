"""Gathering episodes from tables, Optimus-1's log folders and studies."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from pathlib import Path

import pandas as pd

from blockjudge.goals.scoring.cautions import copies
from blockjudge.goals.scoring.episodes import EMBEDDED, EPISODE_COLUMNS, read_episodes
from blockjudge.goals.scoring.optimus import plan_folder, read_logs
from blockjudge.records import BlockjudgeError, listing, plural
from blockjudge.tables import headed, read_cells, source_of

Source = Path | str | pd.DataFrame
_TABLES = (".csv", ".tsv", ".jsonl", ".xlsx")
_DEEPEST = 4  # src/optimus1/memories/v1, from a clone of Optimus-1.


def sources_in(path: Path) -> list[Path]:
    """List the tables and log folders that a path stands for. A study's are those in its goals folder."""
    if not path.is_dir():
        return [path]
    if path.name != "goals" and (plans := plan_folder(path)):
        return [plans]
    if (path / "goals").is_dir():
        return sources_in(path / "goals")
    tables = [file for file in sorted(path.glob("[!.~]*")) if file.suffix.lower() in _TABLES and file.is_file()]
    below = (folder for depth in range(1, _DEEPEST + 1) for folder in sorted(path.glob("[!._]*/" * depth)))
    return [*tables, *dict.fromkeys(filter(None, map(plan_folder, (path, *below))))]


def gather(sources: Sequence[Source], columns: Mapping[str, str] | None) -> tuple[pd.DataFrame, list[str]]:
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
    parts = [read_episodes(table, headed(table, columns) if tables[1:] else columns) for table in tables]
    notes += copies(list(map(source_of, tables)), parts)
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
