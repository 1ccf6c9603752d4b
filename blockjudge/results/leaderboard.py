"""From verdicts to the leaderboard: ratings, mean scores, robustness and coverage."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import pandas as pd

from blockjudge.judge.structure import StructureJudge
from blockjudge.rating import DisconnectedError, Scores, Votes, rate, summarise_scores
from blockjudge.rating.labels import as_name, spellings
from blockjudge.records import OVERALL, listing, plural
from blockjudge.results.entries import Entry
from blockjudge.results.pairs import describe_pairing
from blockjudge.results.remarks import remarks_on_builds
from blockjudge.results.verdicts import Verdicts
from blockjudge.study import Study


@dataclass(frozen=True)
class Standing:
    """One agent's line. What does not exist is None: an agent that met no other has no rating."""

    agent: str
    rating: float | None
    low: float | None
    high: float | None
    rank: int | None
    scores: Mapping[str, float | None]  # Each criterion, then "overall" and "robustness".
    score_intervals: Mapping[str, tuple[float, float] | None]
    built: int  # Tasks, of `tasks`.
    tasks: int
    forfeits: int
    both_bad: int
    incomplete: bool
    procedural: bool
    mock: bool  # The mock model made its builds.
    botched: Mapping[str, str]  # The forfeits whose files held no usable build, each with the cause.
    program_errors: int | None  # Programs that ended in an error. None if it has no programs.

    @property
    def coverage(self) -> str:
        return f"{self.built} of {self.tasks} built"


@dataclass(frozen=True)
class Leaderboard:
    agents: tuple[Standing, ...]  # Best first.
    differences: pd.DataFrame | None  # The test of each pair of agents.
    notes: tuple[str, ...]
    problems: tuple[str, ...]
    remarks: tuple[str, ...] = ()  # Those of the notes that are about the builds, whoever rated them.


def compute_leaderboard(study: Study, entries: Sequence[Entry], verdicts: Verdicts) -> Leaderboard:
    votes = verdicts.votes[verdicts.votes["criterion"] == OVERALL]
    board, differences, notes, problems = {}, None, [], []
    folders = spellings(study.listing.agents)
    try:
        if len(votes):
            ratings = rate(Votes.from_table(votes), balance=True, as_losses=verdicts.as_losses)
            board = {folders[row["agent"]]: row for row in ratings.leaderboard().to_dict("records")}
            differences, notes = ratings.differences(), list(ratings.notes)
            differences = differences.assign(**{side: differences[side].map(folders) for side in ("better", "worse")})
    except DisconnectedError as error:
        problems.append(str(error))
    means = _means(verdicts.scores)
    criteria = list(dict.fromkeys(criterion for _, criterion in means))
    both_bad = votes.loc[votes["both_bad"].astype(bool), ["agent_a", "agent_b"]].stack().value_counts()

    by_agent: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        by_agent[entry.agent].append(entry)

    def standing(agent: str) -> Standing:
        own = by_agent[agent]
        row, origin = board.get(agent, {}), study.origin(agent)
        found = {criterion: means.get((as_name(agent), criterion), (None, None)) for criterion in criteria}
        forfeits = sum(entry.forfeit for entry in own)
        return Standing(
            agent,
            rating=row.get("rating"),
            low=row.get("low"),
            high=row.get("high"),
            rank=row.get("rank"),
            scores={criterion: mean for criterion, (mean, _) in found.items()},
            score_intervals={criterion: interval for criterion, (_, interval) in found.items()},
            built=len({entry.task for entry in own if entry.exhibit}),
            tasks=len(study.tasks),
            forfeits=forfeits,
            both_bad=int(both_bad.get(agent, 0)),
            # A file that matches no task may be the very one whose absence counts as a forfeit.
            incomplete=agent in verdicts.incomplete
            or (forfeits > 0 and any(stray.agent == agent for stray in study.listing.unmatched)),
            procedural=bool(origin and origin.procedural),
            mock=bool(origin and origin.is_mock),
            botched={entry.name: entry.botched for entry in own if entry.botched},
            program_errors=sum(bool(entry.error) for entry in own) if any(entry.program for entry in own) else None,
        )

    unrated = [agent for agent in study.listing.agents if agent not in board]
    if board and unrated:
        notes.append(f"No rating for {', '.join(unrated)}: no comparison with another agent has been made.")
    if verdicts.opponents:
        notes.append(describe_pairing(verdicts.opponents))
    if verdicts.scores.groupby("agent")["task"].agg(frozenset).nunique() > 1:
        notes.append("The agents' mean scores are over different tasks, so only their ratings are comparable.")
    if mocks := study.mock_agents():
        notes.append(f"A mock made the builds of {listing(mocks)}. They are no model's work.")
    if verdicts.name == StructureJudge.annotator.name and (blind := _without_correctness(verdicts.scores)):
        notes.append(
            f"structure cannot tell the subject of {plural(len(blind), 'task')} ({listing(blind)}), so a build of the "
            "wrong thing can win there. --judge local looks at the subject."
        )
    agents, remarks = tuple(map(standing, [*board, *unrated])), remarks_on_builds(by_agent)
    return Leaderboard(agents, differences, (*notes, *remarks), tuple(problems), remarks)


def among_neighbours(differences: pd.DataFrame, agents: Sequence[Standing]) -> pd.DataFrame:
    """Keep each agent's test against the next on the leaderboard, for a page with no room for every pair."""
    neighbours = pd.DataFrame(pairwise(line.agent for line in agents), columns=["better", "worse"])
    return differences.merge(neighbours)


def _without_correctness(scores: pd.DataFrame) -> list[str]:
    """List the tasks on which no build has a score for correctness."""
    given = scores[~scores["forfeit"]]
    return sorted(set(given["task"]) - set(given["task"][given["criterion"] == "correctness"]))


def _means(scores: pd.DataFrame) -> dict[tuple[str, str], tuple[float, tuple[float, float] | None]]:
    if scores.empty:
        return {}
    rows = summarise_scores(Scores.from_table(scores)).itertuples(index=False, name=None)
    return {(agent, name): (mean, None if math.isnan(low) else (low, high)) for agent, name, mean, low, high in rows}
