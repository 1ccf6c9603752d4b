"""All that an export says about a study, read once so that its tables, figures and text tell the same story."""

from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from blockjudge.judge.protocol import JudgeConfig
from blockjudge.records import OVERALL, Annotator
from blockjudge.report.people import HumanResults, compared, summarise_people
from blockjudge.results import Entry, Results, Verdicts
from blockjudge.results.leaderboard import Leaderboard, compute_leaderboard
from blockjudge.results.saved import Findings, kept_findings, load_judge_config
from blockjudge.store import open_store
from blockjudge.surveys.quality import rater_quality


@dataclass(frozen=True)
class Member:
    """A judge, or one of a panel."""

    annotator: Annotator
    recipe: JudgeConfig | None  # None if it was not recorded.
    versions: tuple[str, ...]  # Of the model, as its provider named them in replies.

    @property
    def proxy(self) -> bool:
        return self.recipe is not None and self.recipe.kind in ("local", "structure")


@dataclass(frozen=True)
class Side:
    """The judge or the raters."""

    name: str  # "judge", "people" or "simulated". It starts the names of files.
    by: str  # In a caption.
    verdicts: Verdicts
    standings: Leaderboard

    @property
    def rated(self) -> bool:
        return self.standings.differences is not None and (self.name == "judge" or compared(self.verdicts) > 0)

    @property
    def jackknifed(self) -> bool:
        """With a single task the interval is the model's own, and the standings' notes say so."""
        return self.verdicts.votes.loc[self.verdicts.votes["criterion"] == OVERALL, "task"].nunique() > 1

    @property
    def scored(self) -> bool:
        return not self.verdicts.scores["forfeit"].all()


@dataclass(frozen=True)
class Account:
    results: Results
    members: Sequence[Member]
    judge: Side | None
    people: Side | None
    reception: HumanResults | None
    raters: pd.DataFrame  # As `rater_quality` gives them.
    findings: Findings | None

    @property
    def sides(self) -> list[Side]:
        return [side for side in (self.judge, self.people) if side]

    @property
    def builds(self) -> list[Entry]:
        return [entry for entry in self.results.entries if entry.exhibit]

    @property
    def cautions(self) -> list[str]:
        """What must be put right or owned up to before these numbers are published."""
        found = []
        if self.people and self.people.name == "simulated":
            found.append("The raters are simulated: no person took part.")
        if unusable := sum(bool(entry.problem) for entry in self.results.entries):
            found.append(f"Builds that were not attempted or could not be read, and were left out: {unusable:,}.")
        if strays := len(self.results.study.listing.strays):
            found.append(f"Files that match no task and were left out: {strays:,}.")
        if self.judge and (lacking := [line.agent for line in self.judge.standings.agents if line.incomplete]):
            found.append(f"Judgments are lacking for {', '.join(lacking)}, so their results are incomplete.")
        found += [f"How {one.annotator.name} was set up is not on record." for one in self.members if not one.recipe]
        return found + [f"By {side.by}: {problem}" for side in self.sides for problem in side.standings.problems]


def account_of(results: Results) -> Account:
    study, run, reception = results.study, results.run, summarise_people(results)
    with open_store(study.store) as store:
        authors = run.judges if run else ()
        members = [
            Member(annotator, load_judge_config(study, annotator), store.spent([annotator]).models)
            for annotator in authors
        ]
        raters = rater_quality(store)
    judge = people = None
    if results.judged:
        judge = Side(
            "judge", _in_words(members), results.judged, compute_leaderboard(study, results.entries, results.judged)
        )
    if reception:
        name = "simulated" if reception.simulated else "people"
        people = Side(name, reception.verdicts.name, reception.verdicts, reception.standings)
    return Account(results, members, judge, people, reception, raters, kept_findings(study, run) if run else None)


def _in_words(members: Sequence[Member]) -> str:
    names = " and ".join(f"the {'proxy ' * member.proxy}judge {member.annotator.name}" for member in members)
    return names if len(members) == 1 else f"a panel of {names}"
