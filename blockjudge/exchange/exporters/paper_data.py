"""Collect what a paper reports about a study, and write its methods section from that and nothing else."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import version

import pandas as pd
from jinja2 import Environment, PackageLoader, StrictUndefined

from blockjudge.goals.scoring import EMBEDDED, GoalReport
from blockjudge.judge.protocol import JudgeConfig
from blockjudge.rating.scores import in_reading_order
from blockjudge.records import CRITERIA, OVERALL, Annotator, plural
from blockjudge.report.rankings import HumanResults, Ranking, count_compared, rank_by, summarise_people
from blockjudge.results import Entry, Results, Verdicts
from blockjudge.results.saved import Findings, kept_findings, load_judge_config
from blockjudge.store import open_store
from blockjudge.surveys.quality import rater_quality

_GOAL_METHODS = (
    "Goal tasks follow the benchmark of Optimus-1 (arXiv 2408.03615). A group's success rate is the mean over its "
    "tasks, and time and steps are means over successful episodes. The tasks are treated as fixed and worlds as the "
    "sample, so episodes that share a seed count as one draw. Intervals of success rates are Clopper-Pearson intervals "
    "carried over to weighted worlds, and those of time and steps come from a jackknife over worlds. Differences are "
    "tested by a score test, paired where agents share seeds, with Benjamini-Hochberg adjustment, and their intervals "
    "are Newcombe's, not adjusted."
)
_EMBEDDED_NOTE = (
    " Episodes marked as embedded were played in blockjudge's simplified survival world, not in Minecraft, and are not "
    "comparable with results from the game."
)


@dataclass(frozen=True)
class JudgeDetails:
    """How a judge, or one member of a panel, was set up."""

    annotator: Annotator
    config: JudgeConfig | None  # None if it was not recorded.
    versions: tuple[str, ...]  # The model versions that the provider reported.

    @property
    def proxy(self) -> bool:
        return self.config is not None and self.config.kind in ("local", "structure")


@dataclass(frozen=True)
class PaperData:
    """All that an export says about a study, read once so that its tables, figures and text agree."""

    results: Results
    members: Sequence[JudgeDetails]
    judge: Ranking | None
    people: HumanResults | None
    raters: pd.DataFrame  # From `rater_quality`, but `excluded` is a flag: the reasons are private.
    weights: pd.DataFrame  # From `Imports.weights`.
    findings: Findings | None

    @property
    def rankings(self) -> list[Ranking]:
        return [ranking for ranking in (self.judge, self.people) if ranking]

    @property
    def builds(self) -> list[Entry]:
        return [entry for entry in self.results.entries if entry.exhibit]

    @property
    def cautions(self) -> list[str]:
        """The problems to fix or disclose before these numbers are published."""
        found = []
        if self.people and self.people.simulated:
            found.append("The raters are simulated: no person took part.")
        if unusable := sum(bool(entry.problem) for entry in self.results.entries):
            found.append(f"Builds that were not attempted or could not be read, and were left out: {unusable:,}.")
        if unmatched := len(self.results.study.listing.unmatched):
            found.append(f"Files that match no task and were left out: {unmatched:,}.")
        if self.judge and (lacking := [line.agent for line in self.judge.leaderboard.agents if line.incomplete]):
            found.append(f"Judgments are lacking for {', '.join(lacking)}, so their results are incomplete.")
        found += [f"How {one.annotator.name} was set up is not on record." for one in self.members if not one.config]
        for ranking in self.rankings:
            found += [f"By {ranking.by}: {problem}" for problem in ranking.leaderboard.problems]
        return found


def collect_paper_data(results: Results) -> PaperData:
    study, run = results.study, results.run
    with open_store(study.store) as store:
        members = [
            JudgeDetails(annotator, load_judge_config(study, annotator), store.spent([annotator]).models)
            for annotator in (run.judges if run else ())
        ]
        raters, weights = rater_quality(store), store.imports.weights()
    raters["excluded"] = raters["excluded"] != ""
    judge = rank_by(results, results.judged, people=False, by=_describe_judges(members)) if results.judged else None
    findings = kept_findings(study, run) if run else None
    return PaperData(results, members, judge, summarise_people(results), raters, weights, findings)


def _describe_judges(members: Sequence[JudgeDetails]) -> str:
    names = " and ".join(f"the {'proxy ' * member.proxy}judge {member.annotator.name}" for member in members)
    return names if len(members) == 1 else f"a panel of {names}"


def methods_paragraphs(paper: PaperData) -> list[str]:
    """Return the methods section as paragraphs of plain text."""
    pages = Environment(loader=PackageLoader(__package__), undefined=StrictUndefined, finalize=_on_one_line)
    pages.filters |= {"counted": plural, "listed": _join_with_and}
    results, raters = paper.results, paper.raters
    counted = raters[raters["rater"].isin(paper.people.raters if paper.people else ())]
    rendered = [entry.exhibit for entry in paper.builds if entry.exhibit and entry.exhibit.facts]
    text = pages.get_template("methods.jinja").render(
        paper=paper,
        settings=results.study.settings,
        run=results.run,
        agents=results.study.listing.agents,
        procedural=[line.agent for line in paper.rankings[0].leaderboard.agents if line.procedural],
        origins={agent: origin for agent in results.study.listing.agents if (origin := results.study.origin(agent))},
        tasks=len({entry.task for entry in results.entries}),
        identical_builds=len({(entry.task, entry.exhibit) for entry in paper.builds}) < len(paper.builds),
        forfeits=sum(entry.forfeit for entry in results.entries),
        reweighted=[ranking.by for ranking in paper.rankings if ranking.verdicts.reweighted],
        rendered=len(rendered),
        views=[view.name for view in rendered[0].views] if rendered else [],
        sources=counted["source"].value_counts().to_dict(),
        checks=(int(counted["checks_passed"].sum()), int(counted["checks"].sum())),
        exclusions=int(raters["excluded"].sum()),
        jackknifed=any(_jackknifed(ranking.verdicts) for ranking in paper.rankings if ranking.rated),
        count_compared=count_compared,
        criteria=_criteria,
        unscored=_unscored,
        papers_criteria=CRITERIA,
        version=version("blockjudge"),
    )
    return [" ".join(paragraph.split()) for paragraph in text.split("\n\n¶") if paragraph.strip()]


def goal_methods(goals: GoalReport) -> str:
    return _GOAL_METHODS + _EMBEDDED_NOTE * any(row.played_in == EMBEDDED for row in goals.rows)


def _jackknifed(verdicts: Verdicts) -> bool:
    """Return whether intervals come from the jackknife. With a single task they are the model's own."""
    return verdicts.votes.loc[verdicts.votes["criterion"] == OVERALL, "task"].nunique() > 1


def _criteria(verdicts: Verdicts) -> list[str]:
    given = verdicts.scores.loc[~verdicts.scores["forfeit"], "criterion"]
    return in_reading_order(tuple(set(given) - {OVERALL}) or (OVERALL,))


def _unscored(verdicts: Verdicts) -> dict[str, int]:
    """Count, by criterion, the builds that have other scores but not this one: a volcano needs no door."""
    given = verdicts.scores[~verdicts.scores["forfeit"]]
    lacking = given["entry"].nunique() - given.groupby("criterion")["entry"].nunique()
    return {name: int(lacking[name]) for name in _criteria(verdicts) if lacking[name]}


def _join_with_and(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def _on_one_line(value: object) -> str:
    return re.sub(r"\s", " ", str(value))
