"""`goals run`: an agent plays the tasks in the embedded world, into a table in the study's goals folder."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from tqdm import tqdm

from blockjudge.files import locked
from blockjudge.goals.episode import seed_of
from blockjudge.goals.running.contender import Contender, Fixture, Result, contender_for, play_fixture
from blockjudge.goals.running.hosted import Hosted, Line
from blockjudge.goals.running.scoresheet import Scoresheet, folder_of
from blockjudge.goals.tasks import choose_tasks
from blockjudge.llm import Budget, Estimate, Spending, Switchboard
from blockjudge.llm.spending import approve, total
from blockjudge.records import BlockjudgeError, listing
from blockjudge.study import is_file_name
from blockjudge.workers import Workers, open_workers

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
    agent: object = None,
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
    **spending: Any,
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
    fixtures = [Fixture(task, seed_of(task, round_)) for round_ in range(seeds) for task in chosen]
    given = {option: value for option, value in spending.items() if value is not None}
    terms = replace(Spending(concurrency=EPISODES_AT_ONCE), **given)
    hosted = Hosted.of(model, base_url, max_tokens, terms) if model else None
    contender = contender_for(agent, memory, graph, reflection, hosted)
    if not is_file_name(name := contender.name if name is None else name.strip()) or not name:
        raise BlockjudgeError(f"{name!r} cannot be the name of a file. Give another with --as.")
    root = Path(study).expanduser()
    if dry_run:
        missing = (sheet := Scoresheet(root, name, contender.setup)).missing(fixtures)
        estimate = total([hosted.quote(missing)]) if hosted else Estimate(free=len(missing))
        reused = len(fixtures) - len(missing)
        return GoalRun(sheet.path, 0, reused, estimate=replace(estimate, reused=reused))
    with locked(folder_of(root, name) / "lock", f"Another run is playing as {name}. Waiting to reuse its episodes."):
        return _play_all(contender, Scoresheet(root, name, contender.setup), fixtures, terms, cluster)


def _play_all(
    contender: Contender, sheet: Scoresheet, fixtures: Sequence[Fixture], terms: Spending, cluster: str | None
) -> GoalRun:
    missing, budget, unplayed = sheet.missing(fixtures), terms.budget(), defaultdict(list)
    with _players(contender, missing, sheet.folder, terms, budget, cluster) as results:
        sheet.expect(missing)
        try:
            for fixture, result in tqdm(
                results(), f"Playing as {sheet.name}", len(missing), unit="episode", disable=None
            ):
                sheet.note(fixture, result)
                if isinstance(result, str):
                    unplayed[result].append(str(fixture))
        except KeyboardInterrupt:
            log.warning("Stopped. Finished episodes are kept, and the same command carries on.")
            raise
        finally:
            sheet.save()
    pending = sum(map(len, unplayed.values()))
    problems = tuple(f"{listing(sorted(names))} could not be played: {cause}" for cause, names in unplayed.items())
    counts = len(missing) - pending, len(fixtures) - len(missing), pending
    return GoalRun(sheet.path, *counts, problems, budget.total(), budget.doubtful)


@contextmanager
def _players(
    contender: Contender, missing: Sequence[Fixture], folder: Path, terms: Spending, budget: Budget, cluster: str | None
) -> Iterator[Callable[[], Iterator[tuple[Fixture, Result]]]]:
    """Processes play without a model. With one, threads do, since they mostly wait and must share its budget."""
    if not (hosted := contender.hosted) or not missing:
        with open_workers(cluster, processes=True) as workers:
            yield partial(workers.map, partial(play_fixture, contender, None), missing)
        return
    approve([hosted.quote(missing)], terms, budget)
    switchboard = Switchboard([hosted.pricing], budget, terms)
    line = Line(hosted, switchboard, folder / "replies")
    with ThreadPoolExecutor(terms.concurrency) as pool, switchboard:
        yield partial(Workers(pool, terms.concurrency).map, partial(play_fixture, contender, line), missing)
    if switchboard.fatal:
        raise BlockjudgeError(switchboard.stopped)
