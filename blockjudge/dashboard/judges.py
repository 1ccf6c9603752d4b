"""The judges page: what each has cost, what it failed to judge, and its audit."""

from collections import defaultdict

from blockjudge.dashboard.panels import advise, show
from blockjudge.dashboard.snapshot import Snapshot, cached
from blockjudge.judge.specs import FREE
from blockjudge.results.evaluation import name_unusable
from blockjudge.results.saved import kept_findings
from blockjudge.store import Run, Spent, open_store


def page(snapshot: Snapshot) -> None:
    if snapshot.run:
        _audit(snapshot, snapshot.run)
    else:
        snapshot.advise_evaluating("No judge has evaluated this study yet")
    unusable = name_unusable(snapshot.study, snapshot.entries)
    unjudged, spent = (_unjudged(snapshot), _spent(snapshot)) if snapshot.study.store.exists() else ({}, {})
    if snapshot.run or unusable or unjudged:
        show("judges.failures", snapshot=snapshot, unusable=unusable, unjudged=unjudged)
    if spent:
        show("judges.cost", spent=spent)


def _audit(snapshot: Snapshot, run: Run) -> None:
    if findings := kept_findings(snapshot.study, run):
        show("judges.audit", findings=findings)
    else:
        show("parts.heading", title="Can the judge be believed?")
        text = "An audit tests it on pairs whose answer is known, made from this study's builds."
        advise("This judge has not been audited", text, snapshot.judge_command("audit"))
    if free := {judge.name: FREE[judge.name]().about for judge in run.judges if judge.name in FREE}:
        show("judges.about", judges=free)


@cached
def _unjudged(snapshot: Snapshot) -> dict[str, list[str]]:
    """Return, by cause, the current builds and pairs that the chosen judge gave no answer on."""
    names = {(entry.task.key, entry.exhibit.key): str(entry) for entry in snapshot.entries if entry.exhibit}
    unjudged: dict[str, set[str]] = defaultdict(set)
    with open_store(snapshot.study.store) as store:
        for judge in snapshot.run.judges if snapshot.run else ():
            for question, cause in store.failures(judge).items():
                builds = [names.get((question.task, shown), "") for shown in question.shown]
                if all(builds):  # The others were of builds that are gone, or of an audit.
                    unjudged[f"{judge.name}: {cause}"].add(" v ".join(sorted(builds)))
    return {cause: sorted(builds) for cause, builds in unjudged.items()}


@cached
def _spent(snapshot: Snapshot) -> dict[str, Spent]:
    """Return every judge's spending by its name, over all its versions and audits."""
    with open_store(snapshot.study.store) as store:
        judges = [annotator for annotator in store.annotators() if annotator.kind == "judge"]
        names = dict.fromkeys(judge.name for judge in judges)
        return {name: store.spent([judge for judge in judges if judge.name == name]) for name in names}
