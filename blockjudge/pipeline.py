"""The main job, `evaluate`: a folder of builds becomes screenshots, judgments, ratings and a report."""

import logging
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Unpack

from blockjudge.files import require_writable
from blockjudge.judge.protocol import Judge
from blockjudge.judge.run import RunStats, estimate_judges, run_judges
from blockjudge.judge.specs import JudgeSpec, needs_of_address, needs_of_judges, open_judges
from blockjudge.judge.weights import identify_weights, note_own_changes
from blockjudge.llm import Estimate, Spending, SpendingOptions
from blockjudge.llm.model import provider_of
from blockjudge.records import BlockjudgeError
from blockjudge.report.pages import write_report
from blockjudge.results import Results, as_table, load_entries, load_results
from blockjudge.results.evaluation import Evaluation, summarise
from blockjudge.results.lapsed import describe_lapsed
from blockjudge.results.pairs import describe_pairing
from blockjudge.results.saved import kept_findings, save_judge_config
from blockjudge.schedule import Schedule
from blockjudge.store import Run, Store, open_store
from blockjudge.study import Study, open_study
from blockjudge.study.approvals import reads_outside, require_approval, save_approvals
from blockjudge.study.settings import own_files, parse_settings

log = logging.getLogger(__name__)

Judges = JudgeSpec | Sequence[JudgeSpec] | None  # Several make a panel. None stands for those of study.toml.


class EvaluateOptions(SpendingOptions, total=False):
    """The keywords of `evaluate`. From `base_url` on they override study.toml; see docs/studies.md."""

    cluster: str | None  # The address of a Dask scheduler.
    weights: str | None  # A name for those of a judge on one's own server.
    batch: bool | None
    wait: bool | None
    base_url: str | None
    protocol: Literal["views", "paper"] | None
    repeats: int | None
    max_pairs: int | None
    max_tokens: int | None
    rubric: Path | str | None
    criteria: Mapping[str, str] | None
    missing: Literal["forfeit", "skip"] | None
    store: str | None
    programs: Mapping[str, float] | None


@dataclass(frozen=True)
class EvaluationJob:
    study: Study
    judges: Sequence[Judge]
    spending: Spending
    cluster: str | None

    @property
    def run(self) -> Run:
        settings = self.study.settings
        return Run(tuple(judge.annotator for judge in self.judges), settings.repeats, settings.max_pairs)


def evaluate(study: Path | str, judge: Judges = None, **options: Unpack[EvaluateOptions]) -> Evaluation:
    """Capture, judge, rate and report. Only what is new or changed is drawn or judged."""
    # 1. Load the study's tasks and settings, and open its judges.
    job = load_job(study, judge, options)
    require_writable(job.study.private, job.study.report)
    with open_store(job.study.store) as store:
        # 2. Capture: each build is drawn by `capture.Renderer`, unless `capture.cache` has its pictures.
        entries = load_entries(job.study, draw=True, cluster=job.cluster)
        if any(judge.model for judge in job.judges):  # Before anything is paid for again.
            for line in describe_lapsed(as_table(entries), store, job.run):
                log.warning("%s", line)
        # 3. Choose the pairs, by the rules of `results.pairs`.
        schedule = Schedule(entries, job.judges, job.run, store)
        # With a limit on pairs, they are chosen in rounds as verdicts come in. A round of batches would take a day.
        rounds = () if job.spending.batch else schedule.rounds()
        # 4. Judge what the store lacks. Every paid call goes through `llm.ModelClient`.
        try:
            stats = run_judges(schedule.all_questions(), store, job.spending, rounds)
        finally:
            note_own_changes(job.study, job.judges)
        # The latest run says whose verdicts the report shows. A judge that only failed does not displace another.
        only_failed = stats.failures and not (stats.judged or stats.reused)
        if not (only_failed and store.runs()):
            for each in job.judges:
                save_judge_config(job.study, each.annotator, each.config)
            store.add_run(job.run)
        # 5. Rate: `results.verdicts` counts the judge's votes and people's, and `rating` fits the ratings to them.
        results = load_results(job.study, job.run, entries)
        # 6. Report.
        return report(results, job.judges, store, stats)


def dry_run(study: Path | str, judge: Judges = None, **options: Unpack[EvaluateOptions]) -> Estimate:
    """Estimate the calls, tokens and price of `evaluate`. Builds are captured, but no judge is asked."""
    job = load_job(study, judge, options)
    with open_store(job.study.store) as store:
        schedule = Schedule(load_entries(job.study, draw=True, cluster=job.cluster), job.judges, job.run, store)
        if opponents := schedule.pairing.opponents:
            log.info("%s --max-pairs sets another number of pairs.", describe_pairing(opponents))
        return estimate_judges(schedule.all_questions(), store, job.spending)


def load_job(root: Path | str, judge: Judges, options: EvaluateOptions) -> EvaluationJob:
    """Read the study and check all that the user asked for, before any work is done."""
    spending, settings = Spending.split(options)
    if pictures := settings.keys() & {"size", "views", "packs"}:  # Raters and later commands must see the same ones.
        raise BlockjudgeError(f"A study's pictures are set in its study.toml alone. Give {min(pictures)} there.")
    base_url, cluster, weights = (settings.pop(name, None) for name in ("base_url", "cluster", "weights"))
    root = Path(root).expanduser().absolute() if cluster else root  # Workers start in other folders.
    study = open_study(root, options=settings)
    needs = _links_outside(study.root)
    if judge is None:
        judge = study.settings.judge
        needs += needs_of_judges(study.root, judge)
    specs = [judge] if isinstance(judge, str) or not isinstance(judge, Sequence) else judge
    if not base_url and "compatible" in map(provider_of, specs) and os.environ.get("COMPATIBLE_API_KEY"):
        needs += needs_of_address(study.settings)
    require_approval(study.root, needs)
    if not study.private.exists():
        require_writable(study.private)
    judges = open_judges(specs, study.settings, base_url, cluster)
    return EvaluationJob(study, identify_weights(study, judges, weights and str(weights)), spending, cluster)


def approve(study: Path | str, *, revoke: bool = False) -> list[str]:
    """Let a study use what it now names outside its folder: files, code and a server's address. Return the list.

    With `revoke`, take back all that it was allowed.
    """
    root, needs = Path(study).expanduser(), set[str]()
    if not root.is_dir():
        raise BlockjudgeError(f"{root} is not a folder, so it is not a study. Give the study's folder.")
    if not revoke:
        settings = parse_settings(root)
        needs.update(reads_outside(root, [*own_files(root), *settings.files]), _links_outside(root))
        needs.update(needs_of_judges(root, settings.judge), needs_of_address(settings))
    save_approvals(root, needs)
    return sorted(needs)


def _links_outside(root: Path) -> list[str]:
    """List the links by which a judge could be shown, or a run could overwrite, files outside the study."""
    return list(reads_outside(root, [root / name for name in ("builds", ".blockjudge", "report")]))


def report(results: Results, judges: Sequence[Judge], store: Store, stats: RunStats) -> Evaluation:
    """Summarise the results, and write the report if they are those of the latest run."""
    latest = store.runs()[0]
    evaluation = summarise(results, tuple(judge.about for judge in judges), stats, latest)
    if latest == results.run:
        write_report(results, evaluation, store.spent(latest.judges), kept_findings(results.study, latest))
    return evaluation
