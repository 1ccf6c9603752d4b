"""`goals run`: an agent plays the tasks in the embedded world, into a table in the study's goals folder."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Unpack

from tqdm import tqdm

from blockjudge.files import locked
from blockjudge.goals.episode import GoalAgent, episode_seed
from blockjudge.goals.running.episode_log import EpisodeLog, folder_of
from blockjudge.goals.running.players import AgentConfig, EpisodeSpec, agent_config, play_episode
from blockjudge.goals.tasks import choose_tasks
from blockjudge.llm import MAX_TOKENS, Estimate, ModelClient, Spending, SpendingOptions, open_client, parse_model
from blockjudge.records import BlockjudgeError, listing
from blockjudge.study import is_file_name, open_study
from blockjudge.workers import open_workers

log = logging.getLogger(__name__)

SEEDS, MAX_SEEDS = 5, 10_000
EPISODES_AT_ONCE = 16  # With a model. Each holds a world in memory while it waits.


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
        results = workers.map(partial(play_episode, config, client if asks else None), missing)
        try:
            for episode, result in tqdm(
                results, f"Playing as {config.name}", len(missing), unit="episode", disable=None
            ):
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
