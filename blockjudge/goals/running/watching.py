"""`goals watch`: a recorded episode as an animation."""

from pathlib import Path

from blockjudge.goals.running.episode_log import folder_of, read_rows, table_of
from blockjudge.goals.running.players import REFERENCE
from blockjudge.goals.scoring.episodes import PENDING
from blockjudge.goals.tasks import TASKS, parse_item
from blockjudge.goals.world import Recording, animate
from blockjudge.records import BlockjudgeError, did_you_mean


def watch_goal(
    study: Path | str,
    task: str,
    agent: str | None = None,
    *,
    seed: int | None = None,
    out: Path | str | None = None,
    size: int = 384,
    frames: int = 240,
) -> Path:
    """Write the agent's episode with this seed, or else its first success at the task, or else its first failure."""
    root, item = Path(study).expanduser(), parse_item(task)
    names = sorted(path.stem for path in table_of(root, "").parent.glob("*.csv") if folder_of(root, path.stem).is_dir())
    if (agent := agent or (names[0] if len(names) == 1 else REFERENCE)) not in names:
        remedy = f"Give --agent one of: {', '.join(names)}." if names else "`blockjudge goals run` plays some."
        raise BlockjudgeError(f"{root} has no recorded episodes of {agent}. {remedy}")
    rows = [one for one in read_rows(table_of(root, agent)) if one.task == item and one.success != PENDING]
    if not (fitting := [one for one in rows if seed is None or one.seed == str(seed)]):
        seeds = f" Its seeds begin with {', '.join(one.seed for one in rows[:5])}." if rows else ""
        hint = "" if item in TASKS else did_you_mean(item, TASKS)
        raise BlockjudgeError(f"{agent} has no such episode of {item}.{seeds}{hint}")
    name = f"{item}.{min(fitting, key=lambda one: bool(one.ending)).seed}"
    path = Path(out) if out else root / "report" / "episodes" / f"{agent}.{name}.webp"
    animate(Recording.load(folder_of(root, agent) / f"{name}.json"), path, size, frames)
    return path
