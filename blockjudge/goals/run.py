"""`goals run` and `goals watch`: play the tasks into a table of episodes in the study, and animate an episode."""

import logging
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, Unpack

import pandas as pd
from tqdm import tqdm

from blockjudge.files import locked, write_atomically
from blockjudge.goals.episode import REFERENCE, AgentConfig, EpisodeSpec, GoalAgent, Result, agent_config, episode_seed
from blockjudge.goals.scoring.episodes import EMBEDDED, PENDING
from blockjudge.goals.tasks import TASKS, choose_tasks, parse_item
from blockjudge.goals.world import Recording, animate
from blockjudge.goals.world.rules import TICKS_A_SECOND
from blockjudge.llm import MAX_TOKENS, Estimate, ModelClient, Spending, SpendingOptions, open_client, parse_model
from blockjudge.records import BlockjudgeError, did_you_mean, listing
from blockjudge.study import Settings, Study, is_file_name, open_study
from blockjudge.tables import Column, MissingColumnError, as_csv, read_table
from blockjudge.workers import open_workers

log = logging.getLogger(__name__)

SEEDS, MAX_SEEDS = 5, 10_000
EPISODES_AT_ONCE = 16  # With a model. Each holds a world in memory while it waits.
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
    """A run's table of episodes, which is all that it needs to resume, and their recordings."""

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
            ticks, ending = result.last.tick, "" if result.success else result.failure
            self._put(episode, str(result.success).lower(), str(ticks), str(ticks / TICKS_A_SECOND), ending)
        if time.monotonic() - self._saved > SAVE_SECONDS:
            self.save()

    def save(self) -> None:
        places = {item: place for place, item in enumerate(TASKS)}
        rows = sorted(self._rows.values(), key=lambda row: (places.get(row.task, -1), row.seed))
        write_atomically(self.path, as_csv(pd.DataFrame(rows, columns=EpisodeRow._fields)))
        self._saved = time.monotonic()

    def _put(self, episode: EpisodeSpec, *outcome: str) -> None:
        task, seed = episode.task, str(episode.seed)
        row = EpisodeRow._make((self.name, task.item, task.group, seed, *outcome, EMBEDDED, self._setup))
        self._rows[task.item, seed] = row


@dataclass(frozen=True)
class GoalRun:
    table: Path
    played: int
    reused: int
    pending: int = 0  # Not played, which is no failure. The next run plays them.
    problems: tuple[str, ...] = ()  # Why.
    cost: float | None = 0.0  # In US dollars. None if the model's price is unknown.
    doubtful: float = 0.0
    estimate: Estimate | None = None  # Of a dry run, which plays and writes nothing.


def run_goals(
    study: Path | str,
    agent: str | GoalAgent | type[GoalAgent] | None = None,
    name: str | None = None,
    *,
    tasks: Sequence[str] | str = (),
    seeds: int = SEEDS,
    memory: Path | str | None = None,
    graph: bool = True,
    reflection: bool = True,
    model: str | None = None,
    base_url: str | None = None,
    max_tokens: int | None = None,
    cluster: str | None = None,
    dry_run: bool = False,
    **spending: Unpack[SpendingOptions],
) -> GoalRun:
    """Play what `goals/<name>.csv` still lacks of `seeds` worlds for each task.

    `agent` is your own, as an object or module:object, or None for the reference agent. The other options are those
    of the command, with `confirm` in place of `--yes`.
    """
    if not 1 <= seeds <= MAX_SEEDS:
        raise BlockjudgeError(f"The number of seeds is {seeds}. Give one from 1 to {MAX_SEEDS:,}.")
    if model and cluster:
        raise BlockjudgeError("A model's cost cap is kept by one process, so --model cannot go with --cluster.")
    chosen = choose_tasks([tasks] if isinstance(tasks, str) else tasks)
    episodes = [EpisodeSpec(task, episode_seed(task, round_)) for round_ in range(seeds) for task in chosen]
    if max_tokens is not None and max_tokens < 1:
        raise BlockjudgeError(f"--max-tokens is {max_tokens}. Give a number above 0.")
    at_once = spending.get("concurrency")
    terms, unknown = Spending.split({**spending, "concurrency": EPISODES_AT_ONCE if at_once is None else at_once})
    if unknown:
        raise BlockjudgeError(f"There is no option {min(unknown)}.")
    models = [parse_model(model, base_url)] if model else []
    config = agent_config(agent, memory, graph, reflection, next(iter(models), None))
    if not is_file_name(name := config.name if name is None else name.strip()) or not name:
        raise BlockjudgeError(f"{name!r} cannot be the name of a file. Give another with --as.")
    config, root = replace(config, name=name, max_tokens=max_tokens or MAX_TOKENS), Path(study).expanduser()
    if dry_run:
        missing = (episode_log := EpisodeLog(root, name, config.setup)).missing(episodes)
        estimate, reused = ModelClient(models, terms).estimate(config.forecast(missing)), len(episodes) - len(missing)
        estimate = replace(estimate, free=0 if models else len(missing), reused=reused)
        return GoalRun(episode_log.path, 0, reused, estimate=estimate)
    with (
        locked(folder_of(root, name) / "lock", f"Another run is playing as {name}. Waiting to reuse its episodes."),
        open_client(models, terms, open_study(root, need_builds=False).store if models else None) as client,
    ):
        return _play_all(config, EpisodeLog(root, name, config.setup), episodes, client, cluster)


def _play_all(
    config: AgentConfig,
    episode_log: EpisodeLog,
    episodes: Sequence[EpisodeSpec],
    client: ModelClient,
    cluster: str | None,
) -> GoalRun:
    """Play in processes, or with a model in threads, since those mostly wait and must share its budget."""
    missing, unplayed = episode_log.missing(episodes), defaultdict(list)
    client.approve(config.forecast(missing))
    asks = bool(config.model and missing)
    with client.conversations() if asks else open_workers(cluster, processes=True) as workers:
        episode_log.expect(missing)
        results = workers.map(partial(config.play, client if asks else None), missing)
        try:
            shown = tqdm(results, f"Playing as {config.name}", len(missing), unit="episode", disable=None)
            for episode, result in shown:
                episode_log.note(episode, result)
                if isinstance(result, str):
                    unplayed[result].append(str(episode))
        except KeyboardInterrupt:
            log.warning("Stopped. Finished episodes are kept, and the same command carries on.")
            raise
        finally:
            episode_log.save()
    if client.fatal:
        raise BlockjudgeError(client.stopped)
    pending = sum(map(len, unplayed.values()))
    problems = tuple(f"{listing(sorted(names))} could not be played: {cause}" for cause, names in unplayed.items())
    counts = len(missing) - pending, len(episodes) - len(missing), pending
    return GoalRun(episode_log.path, *counts, problems, client.budget.total(), client.budget.doubtful)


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
