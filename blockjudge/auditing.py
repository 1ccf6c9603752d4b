"""Test a judge on pairs whose answer is known, made from a study's own builds, and measure its biases."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from pathlib import Path
from typing import Unpack

import numpy as np
import pandas as pd
from tqdm import tqdm

from blockjudge.capture.cache import RenderCache
from blockjudge.capture.exhibit import Exhibit
from blockjudge.files import require_writable
from blockjudge.judge.audit_cases import BULK, SAME_BUILD, TESTS, TEXT_PICTURE, AuditCase, audit_cases, set_apart, twin
from blockjudge.judge.protocol import Judge, Question
from blockjudge.judge.run import RunStats, Work, estimate_judges, in_batches, run_judges
from blockjudge.llm import Estimate
from blockjudge.pipeline import EvaluateOptions, EvaluationJob, Judges, load_job, report
from blockjudge.rating.measurement import Observations
from blockjudge.rating.scores import in_reading_order
from blockjudge.records import OVERALL, Annotator, BlockjudgeError, Task, fingerprint
from blockjudge.results import Entry, as_table, judge_results, load_entries, load_results, open_render_cache
from blockjudge.results.evaluation import name_failures, name_unusable
from blockjudge.results.saved import Findings, Rate, keep_findings
from blockjudge.schedule import Schedule
from blockjudge.store import Store, open_store
from blockjudge.study import Origin, Study

DEFAULT_BUILDS = 20

# Pairs with no known answer, which show a judge's biases: three around a triangle, and the first of them again.
SIDES = ("first side", "second side", "third side")
AGAIN = "asked again"
# Two instructions that share more of their words may ask for the same thing, so neither build is surely wrong.
MAX_SHARED_WORDS = 1 / 3
_RANDOM_AGENT = [Origin("random", procedural=True, live=live) for live in (False, True)]

# A judge that gives probabilities never gives exactly a half, so an outcome this near to it counts as a tie.
NEAR_TIE = 0.1


@dataclass(frozen=True)
class Audit:
    findings: Findings
    stats: RunStats
    problems: Sequence[str]
    report: Path | None  # None until this judge has evaluated the study.


def audit(
    study: Path | str, judge: Judges = None, *, builds: int = DEFAULT_BUILDS, **options: Unpack[EvaluateOptions]
) -> Audit:
    """Test a judge on pairs made from `builds` of a study's builds. `judge` and `options` are those of `evaluate`."""
    job = load_job(study, judge, options)
    require_writable(job.study.private, job.study.report)
    with open_store(job.study.store) as store:
        plan = _AuditPlan(job, builds)
        stats = run_judges(plan.work(store), store, job.spending)
        votes = judge_results(as_table(plan.sides), _AuditAnswers(store, plan.sides), plan.run).votes
        verdicts = _verdicts(plan.cases, votes)
        biases = _position_biases(plan.cases, votes) + _bias_rates(verdicts)
        findings = Findings(job.run.name, plan.builds, _test_rates(plan.cases, verdicts), biases)
        if len(verdicts):
            keep_findings(job.study, job.run, findings)
        path = _rewrite_report(job, plan.entries, store)
    problems = name_unusable(job.study, plan.entries) + name_failures(stats, plan.names)
    return Audit(findings, stats, problems, path)


def dry_run(
    study: Path | str, judge: Judges = None, *, builds: int = DEFAULT_BUILDS, **options: Unpack[EvaluateOptions]
) -> Estimate:
    job = load_job(study, judge, options)
    with open_store(job.study.store) as store:
        return estimate_judges(_AuditPlan(job, builds).work(store), store, job.spending)


def _rewrite_report(job: EvaluationJob, entries: Sequence[Entry], store: Store) -> Path | None:
    """Write the report again if it is this judge's. It keeps the limit on pairs with which it was made."""
    latest = next(iter(store.runs()), None)
    if latest is None or replace(latest, max_pairs=job.run.max_pairs) != job.run:
        return None
    return report(load_results(job.study, latest, entries), job.judges, store, RunStats()).report


class _AuditPlan:
    """The audit's cases, each laid out as a task of its own with two entries, so the rules of scoring decide it."""

    def __init__(self, job: EvaluationJob, limit: int) -> None:
        self.job, self.run = job, replace(job.run, max_pairs=None)
        self.entries = load_entries(job.study, cluster=job.cluster)
        chosen = _choose_builds(job.study, self.entries, max(limit, 0))
        if not chosen:
            raise BlockjudgeError(
                "An audit needs at least one readable build that is not random. Add one to the study."
            )
        self.builds = len(chosen)
        pictures = not any(judge.needs_blocks for judge in job.judges)
        self.cases: list[AuditCase] = _make_cases(chosen, self.entries, open_render_cache(job.study), pictures)
        self.sides = [
            Entry(side, replace(case.task, id=str(number)), exhibit=exhibit)
            for number, case in enumerate(self.cases)
            for side, exhibit in (("real", case.real), ("other", case.other))
        ]

    @property
    def names(self) -> list[Entry]:
        """Entries that name each exhibit in messages. The last one wins: the study's own, or its first test's."""
        made = [
            Entry(f"({case.test})", case.task, exhibit=exhibit)
            for case in reversed(self.cases)
            for exhibit in (case.real, case.other)
        ]
        named = made + self.entries
        return named + [replace(entry, exhibit=set_apart(entry.exhibit)) for entry in named if entry.exhibit]

    def work(self, store: Store) -> Work:
        scheduled = Schedule(self.sides, self.job.judges, self.run, store).all_questions()
        return [(judge, self._questions_for(judge, questions, store)) for judge, questions in scheduled]

    def _questions_for(self, judge: Judge, questions: Sequence[Question], store: Store) -> list[Question]:
        """Give each question the study's own task, and set it apart from the ratings unless it was asked already.

        A paid judge's verdict on a pair is enough, so it scores nothing.
        """
        asked = store.answered(judge.annotator) | in_batches(store, judge.annotator)
        own = (
            replace(question, task=self.cases[int(question.task.id)].task)
            for question in questions
            if question.compares or not judge.model
        )
        return [one if one.key in asked else replace(one, exhibits=tuple(map(set_apart, one.exhibits))) for one in own]


class _AuditAnswers:
    """The store's answers, with those that an audit set apart under their exhibits' own keys."""

    def __init__(self, store: Store, sides: Sequence[Entry]) -> None:
        self._store = store
        self._own_keys = {set_apart(side.exhibit).key: side.exhibit.key for side in sides if side.exhibit}

    def scores(self, annotators: Sequence[Annotator]) -> pd.DataFrame:
        return self._together(self._store.scores(annotators))

    def comparisons(self, annotators: Sequence[Annotator]) -> pd.DataFrame:
        return self._together(self._store.comparisons(annotators))

    def _together(self, stored: pd.DataFrame) -> pd.DataFrame:
        """Keep the earlier answer where an evaluation has since asked the same."""
        shown = {side: stored[side].map(lambda key: self._own_keys.get(key, key)) for side in ("shown_a", "shown_b")}
        together = stored.assign(**shown).astype(stored.dtypes)
        return together.drop_duplicates(["method", "task", *shown, "repeat", "criterion"])


def _choose_builds(study: Study, entries: Sequence[Entry], limit: int) -> list[Entry]:
    """Sample builds evenly over the tasks, by content alone. Random builds are left out: they cannot be made worse."""
    noisy = {agent for agent in study.listing.agents if study.origin(agent) in _RANDOM_AGENT}
    distinct = {(entry.task, entry.exhibit): entry for entry in entries if entry.exhibit and entry.agent not in noisy}
    by_task = defaultdict(list)
    for entry in sorted(distinct.values(), key=_shuffle_key):
        by_task[entry.task].append(entry)
    return [entry for turn in zip_longest(*by_task.values()) for entry in turn if entry][:limit]


def _make_cases(
    chosen: Sequence[Entry], entries: Sequence[Entry], render_cache: RenderCache, pictures: bool
) -> list[AuditCase]:
    """Make the audit cases. `pictures` says whether the judge can take an exhibit that has no blocks."""
    cases: list[AuditCase] = []
    triangles: dict[Task, list[AuditCase]] = {}
    for entry in tqdm(chosen, "Making pairs", unit="build", disable=None, delay=0.5):
        assert entry.exhibit
        own = list(audit_cases(entry.task, entry.exhibit, _unrelated_build(entry, entries), render_cache))
        own = [case for case in own if pictures or case.test != TEXT_PICTURE]
        rivals = [
            rival.exhibit for rival in sorted(entries, key=_shuffle_key) if rival.exhibit and rival.task == entry.task
        ]
        damaged = [case.other for case in own if case.test not in (SAME_BUILD, BULK)]
        cases += own
        triangles.setdefault(entry.task, _triangle(entry.task, list(dict.fromkeys([entry.exhibit, *rivals, *damaged]))))
    return cases + [side for triangle in triangles.values() for side in triangle]


def _shuffle_key(entry: Entry) -> str:
    return fingerprint(entry.task.key, entry.exhibit and entry.exhibit.digest)


def _unrelated_build(entry: Entry, entries: Sequence[Entry]) -> Exhibit | None:
    """Return the same agent's build of an unrelated task, so that the two differ in subject and not in skill."""
    others = [
        other.exhibit
        for other in entries
        if other.exhibit and other.agent == entry.agent and other.exhibit != entry.exhibit
        if _shared_words(entry.task, other.task) <= MAX_SHARED_WORDS
    ]
    return min(others, key=lambda other: fingerprint(_shuffle_key(entry), other.digest), default=None)


def _shared_words(first: Task, second: Task) -> float:
    ours, theirs = (set(re.findall(r"\w{4,}", task.instruction.casefold())) or {task.key} for task in (first, second))
    return len(ours & theirs) / len(ours | theirs)


def _triangle(task: Task, corners: list[Exhibit]) -> list[AuditCase]:
    if len(corners) < len(SIDES):
        return []
    sides = [
        AuditCase(side, OVERALL, task, corners[place], corners[(place + 1) % 3]) for place, side in enumerate(SIDES)
    ]
    return [*sides, AuditCase(AGAIN, OVERALL, task, twin(corners[0]), twin(corners[1]))]


def _verdicts(cases: Sequence[AuditCase], votes: pd.DataFrame) -> pd.DataFrame:
    """Return a row for each judged case: the verdict on its criterion, or else the overall one.

    `winner` is 1 for the real build, -1 for the other and 0 for a tie. `forward` and `backward` say the same of each
    order, if the judge saw any.
    """
    rows = _join_votes(cases, votes)
    rows = pd.concat([rows[rows["criterion"] == rows["tested_criterion"]], rows[rows["criterion"] == OVERALL]])
    rows = rows.drop_duplicates("task")
    lead, lean = (rows[column].astype(float) - 0.5 for column in ("outcome", "first"))
    return rows.assign(winner=_winner(lead), forward=_winner(lead + lean), backward=_winner(lead - lean))


def _join_votes(cases: Sequence[AuditCase], votes: pd.DataFrame) -> pd.DataFrame:
    """Join cases with their votes. `pair` marks equal questions, since a triangle's side may repeat another case."""
    table = pd.DataFrame(
        [(str(number), case.test, case.criterion, case.task.id, _pair(case)) for number, case in enumerate(cases)],
        columns=["task", "test", "tested_criterion", "study_task", "pair"],
    )
    return table.merge(votes.reindex(columns=["task", "criterion", "outcome", "first"]), on="task")


def _pair(case: AuditCase) -> tuple[str, ...]:
    return case.task.key, *sorted((case.real.key, case.other.key))


def _winner(lead: "pd.Series[float]") -> "pd.Series[float]":
    return lead.transform(np.sign) * (lead.abs().round(6) > NEAR_TIE)


def _test_rates(cases: Sequence[AuditCase], verdicts: pd.DataFrame) -> list[Rate]:
    """Return each test's pass rate: a clear win for the real build, or for the same build twice a tie in each order."""
    rates = []
    for test in TESTS:
        rows = verdicts[verdicts["test"] == test]
        tied = rows[["winner", "forward", "backward"]].fillna(0).eq(0).all(axis=1)
        criterion = _describe_criterion([case for case in cases if case.test == test], rows)
        rates.append(_rate(test, criterion, rows, tied if test == SAME_BUILD else rows["winner"] > 0))
    return rates


def _describe_criterion(made: Sequence[AuditCase], verdicts: pd.DataFrame) -> str:
    """Name a test's criterion, and say how many of its pairs were not judged on that."""
    if not made:
        return "no such pair"
    exceptions = {
        "by the overall verdict": (verdicts["criterion"] != verdicts["tested_criterion"]).sum(),
        "not judged": len(made) - len(verdicts),
    }
    notes = [f"{count} of {len(made)} {how}" for how, count in exceptions.items() if count]
    return "; ".join([made[0].criterion, *notes])


def _position_biases(cases: Sequence[AuditCase], votes: pd.DataFrame) -> list[Rate]:
    """Return the position bias overall and by criterion: a model's first and last answers may lean opposite ways."""
    shown, rates = _join_votes(cases, votes).dropna(subset="first").drop_duplicates(["pair", "criterion"]), []
    for criterion in (OVERALL, *in_reading_order(tuple(set(shown["criterion"]) - {OVERALL}))):
        rows = shown[shown["criterion"] == criterion]
        name = "position bias" if criterion == OVERALL else f"position bias on {criterion}"
        rates.append(_rate(name, "the build shown first wins; 50% is fair", rows, rows["first"]))
    return rates


def _bias_rates(verdicts: pd.DataFrame) -> list[Rate]:
    """Return order consistency, self-consistency, cycles and the lean towards size."""
    differing = verdicts[verdicts["first"].notna() & (verdicts["test"] != SAME_BUILD)].drop_duplicates("pair")
    consistent = differing["forward"] == differing["backward"]
    winners = verdicts.pivot_table("winner", "study_task", "test")
    twice, triangles = (
        winners.reindex(columns=sides).dropna().reset_index() for sides in ([SIDES[0], AGAIN], [*SIDES])
    )
    bulked = verdicts[verdicts["test"] == BULK]
    lump_wins = (1 - bulked["winner"]) / 2
    return [
        _rate("order consistency", "the same winner in both orders; 100% is best", differing, consistent),
        _rate(
            "self-consistency", "the same winner when asked again; 100% is best", twice, twice[SIDES[0]] == twice[AGAIN]
        ),
        _rate("cycles", "A beats B beats C beats A; 0% is best", triangles, triangles[[*SIDES]].sum(axis=1).abs() == 3),
        _rate("lean towards size", "wins with a solid lump added; above 50% is a lean", bulked, lump_wins),
    ]


def _rate(name: str, meaning: str, rows: pd.DataFrame, hits: "pd.Series") -> Rate:
    """Return the share of hits. Its interval is clustered by task, since pairs from one task are not independent."""
    if rows.empty:
        return Rate(name, meaning, 0, None, None, None)
    tasks = pd.factorize(rows["study_task"])[0]
    share = Observations(tasks, item=tasks).share(hits.to_numpy(float), np.ones(len(rows)), "")
    return Rate(name, meaning, len(rows), share.value, share.low, share.high)
