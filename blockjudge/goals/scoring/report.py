"""The goal track's table: success rate (SR), average time (AT) and average steps (AS), by agent and group."""

import csv
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cache, cached_property
from importlib.resources import files
from itertools import combinations
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from blockjudge.goals.scoring.episodes import GAME, PENDING, Source, load_episodes, sources_in
from blockjudge.goals.scoring.statistics import Trials, difference_p, mean_over, rate_difference, success_rate
from blockjudge.goals.tasks import GROUPS, OVERALL_GROUPS, TASKS, in_order
from blockjudge.rating.measurement import ALPHA, Measurement
from blockjudge.records import OVERALL, listing, plural
from blockjudge.tables import plain

PUBLISHED = "published"
_UNKNOWN = Measurement(None)


@dataclass(frozen=True)
class GroupResult:
    """An agent's result on one group, or Overall. A published result has no intervals and no counts."""

    rate: Measurement  # Per cent.
    seconds: Measurement = _UNKNOWN
    steps: Measurement = _UNKNOWN
    complete: bool = True  # Whether the tasks played are exactly the group's, and no episode is pending.
    tasks: int | None = None
    episodes: int | None = None
    successes: int | None = None

    def as_json(self) -> dict[str, Any]:
        measures = {"sr": self.rate, "at": self.seconds, "as": self.steps}
        values = {name: one.value for name, one in measures.items()}
        ends = {f"{name}_{end}": getattr(one, end) for name, one in measures.items() for end in ("low", "high")}
        counts = {"tasks": self.tasks, "episodes": self.episodes, "successes": self.successes}
        return values | ends | {"complete": self.complete} | counts


@dataclass(frozen=True)
class AgentRow:
    agent: str
    played_in: str  # GAME, EMBEDDED or PUBLISHED.
    cells: Mapping[str, GroupResult]  # By group, and OVERALL if it is defined.
    trials: Mapping[str, Trials] = field(default_factory=dict, repr=False, compare=False)

    def as_json(self) -> dict[str, Any]:
        overall = self.cells.get(OVERALL, GroupResult(_UNKNOWN, complete=False))
        figures = {"overall": overall.rate.value, "low": overall.rate.low, "high": overall.rate.high}
        return {
            "agent": self.agent,
            "played_in": self.played_in,
            **figures,
            "complete": overall.complete,
            "groups": {name: cell.as_json() for name, cell in self.cells.items() if name != OVERALL},
        }


@dataclass(frozen=True)
class Difference:
    played_in: str
    group: str
    complete: bool
    better: str
    worse: str
    difference: float  # In points of success rate.
    low: float  # Of its 95% interval, which is not adjusted as the p-value is.
    high: float
    paired: bool  # Whether the two played any world in common.
    p: float
    p_adjusted: float
    significant: bool


@dataclass(frozen=True)
class GoalReport:
    rows: Sequence[AgentRow]  # The real game's, best first, and then the embedded world's.
    notes: Sequence[str]
    episodes: pd.DataFrame = field(repr=False)

    @cached_property
    def differences(self) -> list[Difference]:
        """Pairwise tests between agents of one world, on each group in which they played the same tasks."""
        worlds = dict.fromkeys(row.played_in for row in self.rows)
        return [one for world in worlds for one in _compare([row for row in self.rows if row.played_in == world])]

    @property
    def table(self) -> pd.DataFrame:
        return table_of(self.rows)

    def as_json(self) -> dict[str, Any]:
        return {
            "agents": [row.as_json() for row in self.rows],
            "differences": list(map(asdict, self.differences)),
            "notes": list(self.notes),
        }


def report_goals(*sources: Source, columns: Mapping[str, str] | None = None) -> GoalReport:
    """Score the episodes in these tables (files or DataFrames), Optimus-1 log folders and studies."""
    episodes, notes = load_episodes(sources, columns)
    seed = pd.factorize(episodes["seed"])[0]
    numbered = episodes.assign(
        world=np.where(episodes["seed"] == "", len(seed) + np.arange(len(seed)), seed),
        task_number=pd.factorize(episodes["task"])[0],
        success=episodes["success"] == "true",
        pending=episodes["success"] == PENDING,
    )
    agents = [own for _, own in numbered.groupby(["played_in", "agent"])]
    rows = sorted((_score_agent(own) for own in agents if not own["pending"].all()), key=_rank_key)
    notes += [*(note for own in agents for note in _notes_on_gaps(own)), *_notes_on_anomalies(numbered)]
    return GoalReport(rows, notes, episodes)


def report_study_goals(folder: Path) -> GoalReport | None:
    """Score a study's goals folder, or return None if it is empty or missing."""
    return report_goals(folder) if folder.is_dir() and sources_in(folder) else None


def table_of(rows: Sequence[AgentRow]) -> pd.DataFrame:
    """Return a DataFrame with a row for each agent and group, and for Overall."""
    lines = [
        {"played_in": row.played_in, "agent": row.agent, "group": group, **cell.as_json()}
        for row in rows
        for group, cell in row.cells.items()
    ]
    columns = ["played_in", "agent", "group", *GroupResult(_UNKNOWN).as_json()]
    return pd.DataFrame(lines, columns=columns).astype(dict.fromkeys(("tasks", "episodes", "successes"), "Int64"))


@cache
def published_rows() -> tuple[AgentRow, ...]:
    """Return Table 1 of Optimus-1 (arXiv 2408.03615), which is from the real game."""
    cells: dict[str, dict[str, GroupResult]] = {}
    for line in csv.DictReader(files("blockjudge.goals").joinpath("published.csv").read_text("utf-8").splitlines()):
        rate, seconds, steps = (Measurement(float(line[name]) if line[name] else None) for name in ("sr", "at", "as"))
        cells.setdefault(line["agent"], {})[line["group"]] = GroupResult(rate, seconds, steps)
    return tuple(AgentRow(agent, PUBLISHED, own) for agent, own in cells.items())


def _score_agent(own: pd.DataFrame) -> AgentRow:
    played = own[~own["pending"]]
    members: dict[str, Sequence[str]] = {group: (group,) for group in in_order(played["group"])}
    if members.keys() >= set(OVERALL_GROUPS):
        members[OVERALL] = OVERALL_GROUPS
    parts = {name: played[played["group"].isin(groups)] for name, groups in members.items()}
    pending = set(own["group"][own["pending"]])
    trials = {
        name: Trials(pd.factorize(part["group"])[0], *(part[c].to_numpy() for c in ("task_number", "world", "success")))
        for name, part in parts.items()
    }
    cells = {name: _score_group(members[name], part, trials[name], pending) for name, part in parts.items()}
    return AgentRow(own["agent"].iloc[0], own["played_in"].iloc[0], cells, trials)


def _score_group(groups: Sequence[str], part: pd.DataFrame, trials: Trials, pending: set[str]) -> GroupResult:
    value, low, high = map(_per_cent, success_rate(trials))
    rate, won, tasks = Measurement(value, low, high), part[part["success"]], set(part["task"])
    seconds, steps = (
        _UNKNOWN if groups == OVERALL_GROUPS else mean_over(won[column].to_numpy(float), won["world"].to_numpy())
        for column in ("seconds", "steps")
    )
    wanted = {item for group in groups for item in GROUPS.get(group, tasks)}
    return GroupResult(
        rate, seconds, steps, tasks == wanted and pending.isdisjoint(groups), len(tasks), len(part), len(won)
    )


def _per_cent(share: float) -> float:
    """Convert to per cent, rounding off float error so that a half is 50 and not 49.99999999999999."""
    return round(100 * share, 10)


def _rank_key(row: AgentRow) -> tuple[bool, bool, float, str]:
    """Return an agent's sort key. An Overall from only some of the tasks ranks after all complete ones."""
    overall = row.cells.get(OVERALL)
    rate = overall.rate.value if overall and overall.complete else None
    return row.played_in != GAME, rate is None, -(rate or 0), row.agent


def _best_first(rows: Sequence[AgentRow], group: str) -> list[AgentRow]:
    return sorted((row for row in rows if group in row.cells), key=lambda row: -(row.cells[group].rate.value or 0))


def _compare(rows: Sequence[AgentRow]) -> Iterator[Difference]:
    """Test each pair of agents, adjusting p-values over all the tests (Benjamini and Hochberg, 1995)."""
    pairs = [
        (group, better, worse)
        for group in [OVERALL, *in_order(group for row in rows for group in row.cells if group != OVERALL)]
        for better, worse in combinations(_best_first(rows, group), 2)
        if set(better.trials[group].task.tolist()) == set(worse.trials[group].task.tolist())
    ]
    if not pairs:
        return
    from scipy.stats import false_discovery_control

    ps = [difference_p(better.trials[group], worse.trials[group]) for group, better, worse in pairs]
    for (group, better, worse), p, adjusted in zip(pairs, ps, false_discovery_control(ps).tolist(), strict=True):
        lead, low, high = map(_per_cent, rate_difference(better.trials[group], worse.trials[group]))
        paired = bool(np.isin(better.trials[group].world, worse.trials[group].world).any())
        complete = better.cells[group].complete and worse.cells[group].complete
        subject = better.played_in, group, complete, better.agent, worse.agent
        yield Difference(*subject, lead, low, high, paired, p, adjusted, adjusted < ALPHA)


def _notes_on_gaps(own: pd.DataFrame) -> Iterator[str]:
    """Yield notes on the episodes, tasks and groups that one agent lacks."""
    agent, played = own["agent"].iloc[0], own[~own["pending"]]
    tasks = {group: set(part) for group, part in played.groupby("group")["task"]}
    if pending := len(own) - len(played):
        yield f"{agent} has {pending:,} of {len(own):,} episodes still to play. Until then its figures are incomplete."
    if partial := [group for group, items in GROUPS.items() if tasks.get(group, set(items)) != set(items)]:
        counts = (f"{group} ({len(tasks[group] & set(GROUPS[group]))} of {len(GROUPS[group])})" for group in partial)
        unplayed = [item for group in partial for item in GROUPS[group] if item not in tasks[group]]
        yield (
            f"{agent} did not play exactly the benchmark's tasks in {', '.join(counts)}"
            f"{f', and has no episode of {listing(unplayed)}' if unplayed else ''}. "
            "Those figures are of the tasks played, and cannot be set beside a whole group's."
        )
    if lacking := [group for group in OVERALL_GROUPS if group not in tasks]:
        yield f"{agent} has no Overall, since it has no episodes in {', '.join(lacking)}."


def _notes_on_anomalies(episodes: pd.DataFrame) -> Iterator[str]:
    """Yield notes on repeated seeds, near-identical agent names, missing times and successes past the limit."""
    repeated = episodes.duplicated(["played_in", "agent", "task", "seed"]) & (episodes["seed"] != "")
    for agent, own in episodes[repeated].groupby("agent"):
        yield (
            f"{agent} has {plural(len(own), 'episode')} with the task and seed of another, such as "
            f"{own['task'].iloc[0]} with seed {own['seed'].iloc[0]}. All are counted, so take out any that is a copy "
            "or was played again to replace the first."
        )
    for first, second in combinations(sorted(set(episodes["agent"])), 2):
        if len({plain(unicodedata.normalize("NFKC", name)) for name in (first, second)}) == 1:
            yield f"{first!r} and {second!r} are counted as two agents. If they are one, spell them alike."
    won = episodes[episodes["success"]]
    for column, measure in (("seconds", "AT"), ("steps", "AS")):
        if agents := sorted(set(won["agent"][won[column].isna()])):
            yield f"{measure} is not given where a success has no {column}: {listing(agents)}."
    limits = [TASKS[item].max_steps if item in TASKS else np.inf for item in won["task"]]
    if len(late := won[won["steps"] > limits]):
        yield (
            f"Successes that took more steps than the benchmark allows are counted as given: {len(late):,}, "
            f"by {listing(sorted(set(late['agent'])))}."
        )
