"""The one way in which any judge is asked: nothing twice, each answer committed as it arrives, within a budget."""

import logging
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from tqdm import tqdm

from blockjudge.judge.hosted import HostedJudge
from blockjudge.judge.pending import PendingQuestions, key_of, subject_of
from blockjudge.judge.protocol import Judge, Question
from blockjudge.llm import Batches, Budget, Dispatcher, Pricing, Reply, Request
from blockjudge.llm.spending import Estimate, Quote, Spending, approve, quote, total
from blockjudge.records import Answer, BlockjudgeError, Failure
from blockjudge.store import Store

__all__ = ["Estimate", "Failed", "RunStats", "Spending", "ask", "estimate"]

log = logging.getLogger(__name__)

# A model whose first scores, or first comparisons, are all useless is not paid for a thousand more. The two are
# counted apart, since a comparison takes more pictures and more reasoning, and may be cut off where a score is not.
HOPELESS = 20
KINDS = {1: "scores", 2: "comparisons"}  # By the number of builds in a question.

Work = Sequence[tuple[Judge, Sequence[Question]]]


class Failed(NamedTuple):
    judge: str
    question: Question
    cause: str


@dataclass(frozen=True)
class RunStats:
    """Each distinct question is judged, reused or failed. Those not attempted, or still in a batch, are failures."""

    judged: int = 0
    reused: int = 0
    failures: tuple[Failed, ...] = ()
    cost: float | None = 0.0  # In US dollars, failures included. None if only judges with no price were called.
    doubtful: float = 0.0  # Up to this much more may be billed, for calls that timed out or were cut.
    pending: tuple[str, ...] = ()  # Batches that a later run will collect.
    stopped: str | None = None  # Why the run ended early, with the remedy.


def estimate(work: Work, store: Store, spending: Spending | None = None) -> Estimate:
    """What `ask` would do. It needs no key and calls nobody."""
    ledgers = _ledgers(work, store)
    hosted = _hosted(ledgers, store, spending or Spending(), Budget())
    return replace(
        total(_quotes(hosted)),
        free=sum(len(ledger.open) for ledger in ledgers if not isinstance(ledger.judge, HostedJudge)),
        reused=sum(ledger.reused for ledger in ledgers),
        pending=sum(len(ledger.in_batches()) for ledger in ledgers),
    )


def ask(work: Work, store: Store, spending: Spending | None = None, rounds: Iterable[Work] = ()) -> RunStats:
    """Get every answer that the store lacks.

    Where later questions depend on earlier answers, `rounds` are asked in turn, and `work` is only their forecast,
    to which the user consents once.

    A fault that ends the run, such as a wrong key, raises `BlockjudgeError` if nothing has been judged yet.
    After that it is returned in `stopped`, so that the answers already obtained can be reported.
    """
    spending = spending or Spending()
    budget = spending.budget()
    with store.asking([judge.annotator for judge, _ in work]), ExitStack() as connections:
        ledgers = _ledgers(work, store)
        hosted = _hosted(ledgers, store, spending, budget)
        for ledger in ledgers:
            store.enrol(ledger.annotator)
        try:
            for member in hosted:
                connections.enter_context(closing(member.dispatcher))  # A missing key shows before any judge is paid.
            for member in hosted:
                member.collect()
            approve(_quotes(hosted), spending, budget)
            stopped = _ask_rounds(rounds, ledgers, hosted, spending) if rounds else _ask_open(ledgers, hosted, spending)
        except KeyboardInterrupt:
            judged = sum(ledger.judged for ledger in ledgers)
            cost = f", for ${budget.spent:,.4f}" if budget.spent else ""
            log.warning("Stopped with %d judged%s. They are kept, and the same command carries on.", judged, cost)
            raise
        except BlockjudgeError as error:
            if not any(ledger.judged for ledger in ledgers):
                raise
            stopped = str(error)
            for ledger in ledgers:
                ledger.close(stopped)
        batches = [batch for member in hosted for batch in store.batches(member.judge.annotator.method)]
    return RunStats(
        judged=sum(ledger.judged for ledger in ledgers),
        reused=sum(ledger.reused for ledger in ledgers),
        failures=tuple(Failed(ledger.annotator.name, *failure) for ledger in ledgers for failure in ledger.failures),
        cost=budget.total(),
        doubtful=budget.doubtful,
        pending=tuple(batch.remote_id or batch.id for batch in batches if batch.state == "open"),
        stopped=stopped,
    )


@dataclass
class _Hosted:
    """A hosted judge at work."""

    judge: HostedJudge
    ledger: PendingQuestions
    store: Store
    spending: Spending
    pricing: Pricing
    budget: Budget
    replies: Counter[str] = field(default_factory=Counter)  # By kind.
    useless: Counter[str] = field(default_factory=Counter)

    @cached_property
    def dispatcher(self) -> Dispatcher:
        return Dispatcher(self.pricing, self.budget, self.spending.concurrency, self.spending.retry_policy)

    @cached_property
    def batches(self) -> Batches:
        return Batches(self.dispatcher, self.store, self.judge.annotator.method, self._deliver)

    def collect(self) -> None:
        if self.store.batches(self.judge.annotator.method):
            self.batches.collect()

    def ask(self) -> None:
        if not self.spending.batches(self.judge.model):
            self.dispatcher.run(self._requests(self.ledger.unasked()), self._deliver)
            return
        for builds in KINDS:
            self._try_out([question for question in self.ledger.unasked() if len(question.exhibits) == builds])
        self.batches.start(self._requests(self.ledger.unasked()))

    def _try_out(self, questions: Sequence[Question]) -> None:
        """Ordinary calls, until one brings an answer. They show in seconds what a whole batch would be wasted on."""
        judged = self.ledger.judged
        for question in questions[:HOPELESS]:
            self.dispatcher.run(self._requests([question]), self._deliver)
            if self.ledger.judged > judged or self.dispatcher.stopped:
                return
        if len(questions) > HOPELESS:
            kind = KINDS[len(questions[0].exhibits)]
            self.dispatcher.stopped = f"the first {HOPELESS} {kind} all failed, so no batch was submitted"

    def _requests(self, questions: Sequence[Question]) -> Iterator[tuple[str, Request]]:
        for view in {view for question in questions for exhibit in question.exhibits for view in exhibit.views}:
            view.require_whole()  # Now, and not with calls in flight.
        return zip((key_of(question.subject) for question in questions), self.judge.requests(questions), strict=True)

    def _deliver(self, key: str, reply: Reply | Failure, call: str | None = None) -> None:
        subject = subject_of(key)
        result = self.judge.read(reply, comparing=len(subject.builds) == 2)
        self.ledger.record(subject, result, call)
        kind = KINDS[len(subject.builds)]
        self.replies[kind] += isinstance(reply, Reply)
        if isinstance(reply, Reply) and not isinstance(result, Answer):
            self.useless[kind] += 1
            if self.useless[kind] == self.replies[kind] == HOPELESS:
                self.dispatcher.stopped = f"the first {HOPELESS} {kind} were all useless: {result.cause}"


def _ledgers(work: Work, store: Store) -> list[PendingQuestions]:
    """One for each method: a judge that is named twice is asked once."""
    judges = {judge.annotator.method: judge for judge, _ in work}
    return [PendingQuestions(judge, _put_to(judge, work), store) for judge in judges.values()]


def _put_to(judge: Judge, work: Work) -> Iterator[Question]:
    return (
        question
        for each, questions in work
        if each.annotator.method == judge.annotator.method
        for question in questions
    )


def _hosted(ledgers: Sequence[PendingQuestions], store: Store, spending: Spending, budget: Budget) -> list[_Hosted]:
    """Those with something to ask or to collect. The others need no key."""
    members = [(ledger.judge, ledger) for ledger in ledgers if isinstance(ledger.judge, HostedJudge)]
    return [
        _Hosted(judge, ledger, store, spending, spending.pricing(judge.model, in_panel=len(members) > 1), budget)
        for judge, ledger in members
        if ledger.open or store.batches(judge.annotator.method)
    ]


def _quotes(hosted: Sequence[_Hosted]) -> list[Quote]:
    return [
        quote(member.judge.likely_usage(questions), member.pricing, member.spending.batches(member.judge.model))
        for member in hosted
        if (questions := member.ledger.unasked())
    ]


def _ask_rounds(
    rounds: Iterable[Work], ledgers: Sequence[PendingQuestions], hosted: Sequence[_Hosted], spending: Spending
) -> str | None:
    """The same ledgers and callers serve every round, so what one learns of a model's faults and bills is kept."""
    retries: dict[PendingQuestions, list[Question]] = {ledger: [] for ledger in ledgers}  # Last, as within one round.
    for part in rounds:
        for ledger in ledgers:
            ledger.turn_to(_put_to(ledger.judge, part))
            retries[ledger] += ledger.put_off_failed()
        if stopped := _ask_open(ledgers, hosted, spending):
            return stopped
    for ledger in ledgers:
        ledger.turn_to(retries[ledger])
    return _ask_open(ledgers, hosted, spending)


def _ask_open(ledgers: Sequence[PendingQuestions], hosted: Sequence[_Hosted], spending: Spending) -> str | None:
    """Leave no question open, and say why if the run must end here."""
    count = sum(len(ledger.open) for ledger in ledgers)
    with tqdm(total=count, desc="Judging", unit=" questions", disable=None if count else True) as progress:
        for ledger in ledgers:
            ledger.tick = progress.update
            if ledger.open and not isinstance(ledger.judge, HostedJudge):  # First, since its faults cost nothing.
                _ask_free(ledger)
        awaited = [member.batches for member in hosted if spending.wait and spending.batches(member.judge.model)]
        for member in hosted:
            if spending.max_cost is not None:  # Open batches may have reserved all of it.
                _await_batches(awaited, spending)
            member.ask()
        _await_batches(awaited, spending)
    causes = {
        member.ledger: member.dispatcher.stopped
        for member in hosted
        if member.ledger.open and member.dispatcher.stopped
    }
    for ledger in ledgers:
        ledger.close(causes.get(ledger) or "the judge gave no answer; run again")
    return next(iter(causes.values()), None)


def _ask_free(ledger: PendingQuestions) -> None:
    ledger.judge.answer(ledger.unasked(), lambda question, result: ledger.record(question.subject, result))


def _await_batches(all_batches: Sequence[Batches], spending: Spending) -> None:
    if any(batches.watched for batches in all_batches):
        log.warning("Waiting for the batches, up to 24 hours. It is safe to stop now and run the same command later.")
    while any(batches.watched for batches in all_batches):
        time.sleep(spending.retry_policy.poll)
        for batches in all_batches:
            batches.collect()
        for batches in all_batches:
            batches.submit()
