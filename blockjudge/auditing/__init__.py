"""Testing a judge on pairs whose answer is known, made from a study's own builds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Unpack

from blockjudge.auditing import measures
from blockjudge.auditing.plan import choose_builds, plan
from blockjudge.files import require_writable
from blockjudge.judge.audit_cases import AuditCase
from blockjudge.judge.protocol import Judge, Question
from blockjudge.judge.run import RunStats, Work, estimate_judges, run_judges
from blockjudge.llm import Estimate
from blockjudge.pipeline import EvaluateOptions, EvaluationJob, Judges, load_job, report
from blockjudge.records import BlockjudgeError
from blockjudge.results import Entry, as_table, judge_results, load_entries, load_results, open_render_cache
from blockjudge.results.evaluation import name_failures, name_unusable
from blockjudge.results.saved import Findings, keep_findings
from blockjudge.schedule import Schedule
from blockjudge.store import Store, open_store

BUILDS = 20


@dataclass(frozen=True)
class Audit:
    findings: Findings
    asked: RunStats
    problems: Sequence[str]
    report: Path | None  # None until this judge has evaluated the study.


def audit(
    study: Path | str, judge: Judges = None, *, builds: int = BUILDS, **options: Unpack[EvaluateOptions]
) -> Audit:
    """Test a judge on pairs made from so many of a study's builds. `judge` and `options` are those of `evaluate`."""
    job = load_job(study, judge, options)
    require_writable(job.study.private, job.study.report)
    with open_store(job.study.store) as store:
        docket = _AuditPlan(job, builds)
        stats = run_judges(docket.work(store), store, job.spending)
        votes = judge_results(as_table(docket.sides), store, docket.run).votes
        verdicts = measures.verdicts_on(docket.trials, votes)
        habits = measures.position_biases(docket.trials, votes) + measures.habits(verdicts)
        findings = Findings(job.run.name, docket.builds, measures.tests(docket.trials, verdicts), habits)
        if len(verdicts):
            keep_findings(job.study, job.run, findings)
        path = _report_again(job, docket.entries, store)
    problems = name_unusable(job.study, docket.entries) + name_failures(stats, docket.names)
    return Audit(findings, stats, problems, path)


def dry_run(
    study: Path | str, judge: Judges = None, *, builds: int = BUILDS, **options: Unpack[EvaluateOptions]
) -> Estimate:
    job = load_job(study, judge, options)
    with open_store(job.study.store) as store:
        return estimate_judges(_AuditPlan(job, builds).work(store), store, job.spending)


def _report_again(job: EvaluationJob, entries: Sequence[Entry], store: Store) -> Path | None:
    """Write the report again if it is this judge's. It keeps the limit on pairs with which it was made."""
    latest = next(iter(store.runs()), None)
    if latest is None or replace(latest, max_pairs=job.run.max_pairs) != job.run:
        return None
    return report(load_results(job.study, latest, entries), job.judges, store, RunStats()).report


class _AuditPlan:
    """The audit's cases, each laid out as a task of its own with two entries, so the rules of scoring decide it."""

    def __init__(self, job: EvaluationJob, most: int) -> None:
        self.job, self.run = job, replace(job.run, max_pairs=None)
        self.entries = load_entries(job.study, cluster=job.cluster)
        chosen = choose_builds(job.study, self.entries, max(most, 0))
        if not chosen:
            raise BlockjudgeError(
                "An audit needs at least one readable build that is not random. Add one to the study."
            )
        self.builds = len(chosen)
        pictures = not any(judge.needs_blocks for judge in job.judges)
        self.trials: list[AuditCase] = plan(chosen, self.entries, open_render_cache(job.study), pictures)
        self.sides = [
            Entry(side, replace(trial.task, id=str(number)), exhibit=exhibit)
            for number, trial in enumerate(self.trials)
            for side, exhibit in (("real", trial.real), ("other", trial.other))
        ]

    @property
    def names(self) -> list[Entry]:
        """What to call each exhibit in a message. The last name prevails: the study's own, or its first test's."""
        made = [
            Entry(f"({trial.test})", trial.task, exhibit=exhibit)
            for trial in reversed(self.trials)
            for exhibit in (trial.real, trial.other)
        ]
        return made + self.entries

    def work(self, store: Store) -> Work:
        whole = Schedule(self.sides, self.job.judges, self.run, store).all_questions()
        return [(judge, self._put_to(judge, questions)) for judge, questions in whole]

    def _put_to(self, judge: Judge, questions: Sequence[Question]) -> list[Question]:
        """Give each question the study's own task. A paid judge's verdict on a pair is enough, so it scores nothing."""
        return [
            replace(question, task=self.trials[int(question.task.id)].task)
            for question in questions
            if len(question.exhibits) == 2 or not judge.model
        ]
