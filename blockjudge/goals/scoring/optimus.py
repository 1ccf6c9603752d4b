"""Read the logs that Optimus-1's own code writes: plan/success/<Task>.json and plan/failed/<Task>.json."""

from pathlib import Path
from typing import Literal

import pandas as pd
from pydantic import BaseModel, NonNegativeFloat, ValidationError

from blockjudge.goals.tasks import TASKS, parse_item
from blockjudge.records import BlockjudgeError, listing
from blockjudge.tables import read_text

STATUSES = ("success", "failed")
# Its repository comes with these successes, in the files to which a user's episodes are added.
_EXAMPLES = {
    "2XPvLKY3NeSxp9yLwUhNfB",
    "74ba5TG6eLXJ4PsevGUAnr",
    "Bf2a6x6tCUqCxq5ykHhz86",
    "DzZQMzPUSNt49nTHSPtRDt",
    "ZVSyXCWLKkxyzZccWwUsQY",
}


class _LoggedStep(BaseModel):
    goal: object = None  # An item and a count, if the agent's model wrote it well.


class _LoggedEpisode(BaseModel):
    id: str = ""
    status: Literal["success", "failed"]
    steps: NonNegativeFloat | None = None
    planning: list[_LoggedStep] = []

    def planned_other_item(self, task: str) -> bool:
        """Return whether a success followed a plan for another item. Optimus-1 logs any finished plan as one."""
        items = {parse_item(str(step.goal[0])) for step in self.planning if isinstance(step.goal, list) and step.goal}
        return self.status == "success" and bool(items) and task not in items


class _LogFile(BaseModel):
    plan: list[_LoggedEpisode]


def plan_folder(folder: Path) -> Path | None:
    """Return the folder of logs, if `folder` is that folder or its parent."""
    candidates = (folder / "plan", folder)
    return next((one for one in candidates if any((one / status).is_dir() for status in STATUSES)), None)


def read_logs(plans: Path) -> tuple[pd.DataFrame, list[str]]:
    """Return a table of episodes, without seconds or seeds, and notes on it. The agent is named for the folder."""
    folder = plans.resolve()
    agent = (folder.parent if folder.name == "plan" else folder).name
    paths = sorted(path for status in STATUSES for path in (plans / status).glob("[!.]*.json"))
    logged = [(path, episode) for path in paths for episode in _read(path)]
    distinct = {episode.id or place: (path, episode) for place, (path, episode) in enumerate(logged)}
    # The file is named for what was asked. An episode's `goal` is only what the agent's model took that to mean.
    own = [(parse_item(path.stem), episode) for key, (path, episode) in distinct.items() if key not in _EXAMPLES]
    rows = [(agent, task, episode.status, episode.steps, episode.id) for task, episode in own if task in TASKS]
    table = pd.DataFrame(rows, columns=["agent", "task", "success", "steps", "id"])
    notes = []
    if examples := len(distinct) - len(own):
        notes.append(f"{plans}: left out {examples} of the example successes that come with Optimus-1's code.")
    if others := sorted({task for task, _ in own} - TASKS.keys()):
        notes.append(f"{plans}: left out what is not among the 67 tasks: {listing(others)}.")
    if mismatched := [task for task, episode in own if task in TASKS and episode.planned_other_item(task)]:
        notes.append(
            f"{plans}: successes whose plan never names the task's item are counted as logged: {len(mismatched):,}, "
            f"in {listing(sorted(set(mismatched)))}. Check that the item was got."
        )
    if rows and not (plans / "failed").is_dir():
        notes.append(f"{plans} has no failed folder. If it was lost, the success rates are too high.")
    return table, notes


def _read(path: Path) -> list[_LoggedEpisode]:
    try:
        return _LogFile.model_validate_json(read_text(path)).plan
    except ValidationError as error:
        fault = error.errors()[0]
        where = "".join(f"{part}: " for part in fault["loc"])
        raise BlockjudgeError(
            f"{path} is not a whole log of Optimus-1 ({where}{fault['msg']}). A run that is stopped while it saves "
            "leaves the file cut off: repair it, or run the task again."
        ) from error
