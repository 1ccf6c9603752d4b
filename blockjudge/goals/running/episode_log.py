"""A run's table of episodes, which is all that it needs to carry on, and their recordings."""

import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from blockjudge.files import write_whole
from blockjudge.goals.running.players import EpisodeSpec, Result
from blockjudge.goals.scoring.episodes import EMBEDDED, PENDING
from blockjudge.goals.tasks import TASKS
from blockjudge.goals.world.rules import TICKS_A_SECOND
from blockjudge.records import BlockjudgeError
from blockjudge.study import Settings, Study
from blockjudge.tables import Column, MissingColumnError, as_csv, read_table

SAVE_SECONDS = 1  # The table is written whole, so not after every quick episode.


class EpisodeRow(NamedTuple):
    agent: str
    task: str
    group: str
    seed: str
    success: str
    steps: str
    seconds: str  # Of game time.
    ending: str  # How a failure came about, or why the episode is still pending.
    played_in: str
    setup: str


def table_of(root: Path, name: str) -> Path:
    return Study(root, Settings(), ()).goals / f"{name}.csv"


def folder_of(root: Path, name: str) -> Path:
    return Study(root, Settings(), ()).private / "goals" / name


def read_rows(path: Path) -> list[EpisodeRow]:
    try:
        return list(map(EpisodeRow._make, read_table(path, list(map(Column, EpisodeRow._fields))).to_numpy().tolist()))
    except MissingColumnError as error:
        raise BlockjudgeError(f"{path} was not written by `goals run`. Give another name with --as.") from error


class EpisodeLog:
    def __init__(self, root: Path, name: str, setup: str) -> None:
        self.name, self.path, self.folder, self._setup = name, table_of(root, name), folder_of(root, name), setup
        rows = read_rows(self.path) if self.path.exists() else []
        for other in {row.setup for row in rows if row.success != PENDING} - {setup}:
            then, now = (
                " ".join(word for word in a.split() if word not in b.split())
                for a, b in ((other, setup), (setup, other))
            )
            raise BlockjudgeError(
                f"{self.path} holds episodes played with {then}, and this run has {now}. One name cannot mix them: "
                "give another with --as, or delete that file."
            )
        # Episodes start in the order of their seeds. One that an earlier run never reached is dropped. One that
        # was tried or overtaken stays pending, since the slow ones tend to be the failures.
        reached = dict(sorted((row.group, row.seed) for row in rows if row.success != PENDING))
        kept = (row for row in rows if row.setup == setup and (row.ending or row.seed <= reached.get(row.group, "")))
        self._rows = {(row.task, row.seed): row for row in kept}
        self._saved = time.monotonic()

    def missing(self, episodes: Iterable[EpisodeSpec]) -> list[EpisodeSpec]:
        played = {key for key, row in self._rows.items() if row.success != PENDING}
        return [episode for episode in episodes if (episode.task.item, str(episode.seed)) not in played]

    def expect(self, episodes: Sequence[EpisodeSpec]) -> None:
        """Mark episodes as pending. Quick ones finish first and tend to succeed, so a killed run must show the rest."""
        for episode in episodes:
            self._put(episode, PENDING, "", "", "")
        self.save()

    def note(self, episode: EpisodeSpec, result: Result) -> None:
        if isinstance(result, str):
            self._put(episode, PENDING, "", "", result)
        else:
            result.recording.save(self.folder / f"{episode}.json")
            ticks = result.ticks
            self._put(episode, str(result.success).lower(), str(ticks), str(ticks / TICKS_A_SECOND), result.ending)
        if time.monotonic() - self._saved > SAVE_SECONDS:
            self.save()

    def save(self) -> None:
        places = {item: place for place, item in enumerate(TASKS)}
        rows = sorted(self._rows.values(), key=lambda row: (places.get(row.task, -1), row.seed))
        write_whole(self.path, as_csv(pd.DataFrame(rows, columns=EpisodeRow._fields)))
        self._saved = time.monotonic()

    def _put(self, episode: EpisodeSpec, *outcome: str) -> None:
        task, seed = episode.task, str(episode.seed)
        row = EpisodeRow._make((self.name, task.item, task.group, seed, *outcome, EMBEDDED, self._setup))
        self._rows[task.item, seed] = row
