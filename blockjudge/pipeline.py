"""The main job: a folder of builds becomes screenshots, judgments, ratings and a report."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from blockjudge.files import require_writable
from blockjudge.judge.protocol import Judge
from blockjudge.judge.run import Estimate, RunStats, Spending, ask, estimate
from blockjudge.judge.specs import open_judges
from blockjudge.records import BlockjudgeError
from blockjudge.report.pages import write_report
from blockjudge.results import Entry, Results, as_table, human_results, judge_results, load_entries, open_render_cache
from blockjudge.results.evaluation import SCORES, VOTES, Evaluation, name_failures, name_unusable, with_tasks
from blockjudge.results.findings import kept_findings
from blockjudge.results.leaderboard import compute_leaderboard
from blockjudge.results.pairs import describe
from blockjudge.results.recipes import save_judge_configs
from blockjudge.schedule import Schedule
from blockjudge.store import Run, Store, open_store
from blockjudge.study import Study, open_study

log = logging.getLogger(__name__)


def evaluate(study: Path | str, judge: object = None, **options: Any) -> Evaluation:
    """Capture, judge, rate and report. Only what is new or changed is drawn or judged.

    `judge` is a SPEC, an object of your own, or a list of them as a panel. `options` are the judging settings of
    study.toml, the address of a Dask `cluster`, and `max_cost`, `price`, `batch`, `concurrency` and `confirm` for
    hosted judges.
    """
    job = open_job(study, judge, **options)
    require_writable(job.study.private, job.study.report)
    with open_store(job.study.store) as store:
        entries = load_entries(job.study, open_render_cache(job.study), job.cluster)
        schedule = Schedule(entries, job.judges, job.run, store)
        rounds = () if job.spending.batch else schedule.rounds()  # A round of batches may take a day.
        asked = ask(schedule.whole(), store, job.spending, rounds)
        # A judge that gave no answer at all does not take the place of one that did.
        if asked.judged or asked.reused or not asked.failures or not store.runs():
            save_judge_configs(job.study, job.judges)
            store.begin(job.run)
        return conclude(job, entries, store, asked)


def dry_run(study: Path | str, judge: object = None, **options: Any) -> Estimate:
    """The calls, tokens and price of `evaluate`. Builds are captured, but no judge is asked and no key is needed."""
    job = open_job(study, judge, **options)
    with open_store(job.study.store) as store:
        entries = load_entries(job.study, open_render_cache(job.study), job.cluster)
        schedule = Schedule(entries, job.judges, job.run, store)
        if opponents := schedule.pairing.opponents:
            log.info("%s --max-pairs sets another number of pairs.", describe(opponents))
        return estimate(schedule.whole(), store, job.spending)


@dataclass(frozen=True)
class Job:
    study: Study
    judges: Sequence[Judge]
    spending: Spending
    cluster: str | None

    @property
    def run(self) -> Run:
        settings = self.study.settings
        return Run(tuple(judge.annotator for judge in self.judges), settings.repeats, settings.max_pairs)


def open_job(
    root: Path | str, judge: object = None, *, base_url: str | None = None, cluster: str | None = None, **options: Any
) -> Job:
    """Check all that the user asked for, before any work is done."""
    if pictures := options.keys() & {"size", "views", "packs"}:  # Raters and later commands must see the same ones.
        raise BlockjudgeError(f"A study's pictures are set in its study.toml alone. Give {min(pictures)} there.")
    money = {field.name: options.pop(field.name, None) for field in fields(Spending)}
    spending = Spending(**{name: value for name, value in money.items() if value is not None})
    root = Path(root).expanduser().absolute() if cluster else root  # Workers start in other folders.
    study = open_study(root, options=options)
    specs = study.settings.judge if judge is None else judge if isinstance(judge, list | tuple) else [judge]
    return Job(study, open_judges(specs, study.settings, base_url, cluster), spending, cluster)


def conclude(job: Job, entries: Sequence[Entry], store: Store, asked: RunStats) -> Evaluation:
    """Rate the agents by what the store holds, and write the report."""
    table = as_table(entries)
    verdicts, latest = judge_results(table, store, job.run), store.runs()[0]
    standings = compute_leaderboard(job.study, entries, verdicts)
    evaluation = Evaluation(
        judge=job.run.name,
        about=tuple(judge.about for judge in job.judges),
        agents=standings.agents,
        differences=standings.differences,
        scores=with_tasks(verdicts.scores, SCORES, job.study),
        votes=with_tasks(verdicts.votes, VOTES, job.study),
        judged=asked.judged,
        reused=asked.reused,
        failed=len(asked.failures) + sum(bool(entry.problem) for entry in entries) + len(job.study.listing.strays),
        cost=asked.cost,
        doubtful_cost=asked.doubtful,
        first_wins=verdicts.first_wins,
        notes=standings.notes if latest == job.run else (f"The report is still that of {latest.name}.",),
        problems=(*name_unusable(job.study, entries), *name_failures(asked, entries), *standings.problems),
        report=job.study.report / "index.html",
    )
    if latest == job.run:
        results = Results(job.study, tuple(entries), job.run, verdicts, human_results(table, store))
        write_report(results, evaluation, store.spent(job.run.judges), kept_findings(job.study, job.run))
    return evaluation
