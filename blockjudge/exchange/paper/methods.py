"""The methods paragraphs, filled in from what the study holds and from nothing else."""

import re
from importlib.metadata import version

from jinja2 import Environment, PackageLoader, StrictUndefined

from blockjudge.exchange.paper.account import Account
from blockjudge.rating.scores import in_reading_order
from blockjudge.records import CRITERIA, OVERALL, plural
from blockjudge.report.people import compared
from blockjudge.results import Verdicts


def methods_of(account: Account) -> list[str]:
    """Paragraphs of plain text."""
    pages = Environment(loader=PackageLoader(__package__), undefined=StrictUndefined, finalize=_on_one_line)
    pages.filters |= {"counted": plural, "listed": _listed}
    results, raters = account.results, account.raters
    counted = raters[raters["rater"].isin(account.reception.raters if account.reception else ())]
    rendered = [entry.exhibit for entry in account.builds if entry.exhibit and entry.exhibit.facts]
    text = pages.get_template("methods.jinja").render(
        account=account,
        settings=results.study.settings,
        run=results.run,
        agents=results.study.listing.agents,
        procedural=[line.agent for line in account.sides[0].standings.agents if line.procedural],
        origins={agent: origin for agent in results.study.listing.agents if (origin := results.study.origin(agent))},
        tasks=len({entry.task for entry in results.entries}),
        twins=len({(entry.task, entry.exhibit) for entry in account.builds}) < len(account.builds),
        forfeits=sum(entry.forfeit for entry in results.entries),
        reweighted=[side.by for side in account.sides if side.verdicts.reweighted],
        rendered=len(rendered),
        views=[view.name for view in rendered[0].views] if rendered else [],
        sources=counted["source"].value_counts().to_dict(),
        checks=(int(counted["checks_passed"].sum()), int(counted["checks"].sum())),
        exclusions=raters.loc[raters["excluded"] != "", "excluded"].value_counts().to_dict(),
        compared=compared,
        criteria=_criteria,
        unscored=_unscored,
        papers_criteria=CRITERIA,
        version=version("blockjudge"),
    )
    return [" ".join(paragraph.split()) for paragraph in text.split("\n\n¶") if paragraph.strip()]


def _criteria(verdicts: Verdicts) -> list[str]:
    given = verdicts.scores.loc[~verdicts.scores["forfeit"], "criterion"]
    return in_reading_order(tuple(set(given) - {OVERALL}) or (OVERALL,))


def _unscored(verdicts: Verdicts) -> dict[str, int]:
    """By criterion, the builds that have other scores but not this one: a volcano needs no door."""
    given = verdicts.scores[~verdicts.scores["forfeit"]]
    lacking = given["entry"].nunique() - given.groupby("criterion")["entry"].nunique()
    return {name: int(lacking[name]) for name in _criteria(verdicts) if lacking[name]}


def _listed(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def _on_one_line(value: object) -> str:
    return re.sub(r"\s", " ", str(value))
