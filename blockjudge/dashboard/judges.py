"""The judges page: what each has cost, what it failed to judge, and its audit."""

from collections import defaultdict
from dataclasses import dataclass

from blockjudge.dashboard.panels import advise, show
from blockjudge.dashboard.snapshot import Snapshot, remembered
from blockjudge.judge.specs import FREE
from blockjudge.records import Annotator
from blockjudge.results.evaluation import name_unusable
from blockjudge.results.saved import kept_findings
from blockjudge.store import Run, Spent, open_store


@dataclass(frozen=True)
class Outlay:
    spent: dict[str, Spent]  # By every judge's name, over all its versions and audits.
    unjudged: dict[str, list[str]]  # By cause, today's builds and pairs that the chosen judge gave no answer on.


def page(now: Snapshot) -> None:
    if now.run:
        _audit(now, now.run)
    else:
        now.advise_evaluating("No judge has evaluated this study yet")
    unusable = name_unusable(now.study, now.entries)
    outlay = _outlay(now)
    if now.run or unusable or outlay.unjudged:
        show("judges.failures", now=now, unusable=unusable, unjudged=outlay.unjudged)
    if outlay.spent:
        show("judges.cost", spent=outlay.spent)


def _audit(now: Snapshot, run: Run) -> None:
    if findings := kept_findings(now.study, run):
        show("judges.audit", findings=findings)
    else:
        show("parts.heading", title="Can the judge be believed?")
        text = "An audit tests it on pairs whose answer is known, made from this study's builds."
        advise("This judge has not been audited", text, now.judging("audit"))
    if free := {judge.name: FREE[judge.name]().about for judge in run.judges if judge.name in FREE}:
        show("judges.about", judges=free)


@remembered
def _outlay(now: Snapshot) -> Outlay:
    if not now.study.store.exists():
        return Outlay({}, {})
    names = {(entry.task.key, entry.exhibit.key): str(entry) for entry in now.entries if entry.exhibit}
    unjudged: dict[str, set[str]] = defaultdict(set)
    versions: dict[str, list[Annotator]] = defaultdict(list)
    with open_store(now.study.store) as store:
        for judge in now.run.judges if now.run else ():
            for subject, cause in store.failures(judge).items():
                builds = [names.get((subject.task, shown), "") for shown in subject.shown]
                if all(builds):  # The others were of builds that are gone, or of an audit.
                    unjudged[f"{judge.name}: {cause}"].add(" v ".join(sorted(builds)))
        for annotator in store.authors():
            if annotator.kind == "judge":
                versions[annotator.name].append(annotator)
        spent = {name: store.spent(authors) for name, authors in versions.items()}
    return Outlay(spent, {cause: sorted(builds) for cause, builds in unjudged.items()})
