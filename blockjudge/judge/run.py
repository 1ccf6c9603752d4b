"""Running judges on a study: no question is asked twice, and each answer is stored as it arrives."""

import logging
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from tqdm import tqdm

from blockjudge.judge.protocol import Judge, Question, decode_key
from blockjudge.llm import Estimate, Forecast, ModelClient, Spending
from blockjudge.records import Annotator, Answer, BlockjudgeError, Failure, JudgmentKey
from blockjudge.store import Store

log = logging.getLogger(__name__)

Work = Sequence[tuple[Judge, Sequence[Question]]]


class FailedQuestion(NamedTuple):
    judge: str
    question: Question
    cause: str


@dataclass(frozen=True)
class RunStats:
    """What became of a run's questions. Those not attempted, or still in a batch, are failures."""

    judged: int = 0
    reused: int = 0
    failures: tuple[FailedQuestion, ...] = ()
    cost: float | None = 0.0  # In US dollars, failures included. None if only judges with no price were called.
    doubtful: float = 0.0  # Up to this much more may be billed, for calls that timed out or were cut.
    pending: tuple[str, ...] = ()  # Batches that a later run will collect.
    stopped: str | None = None  # Why the run ended early, with the remedy.


def run_judges(work: Work, store: Store, spending: Spending | None = None, rounds: Iterable[Work] = ()) -> RunStats:
    """Get every answer that the store lacks.

    Where later questions depend on earlier answers, `rounds` are asked in turn, and `work` is only their forecast,
    to which the user consents once.

    A fault that ends the run, such as a wrong key, raises `BlockjudgeError` if nothing has been judged yet.
    After that it is returned in `stopped`, so that the answers already obtained can be reported.
    """
    with store.asking([judge.annotator for judge, _ in work]), _client(work, store, spending) as client:
        queues = _queues(work, store)
        try:
            for queue in queues:
                store.enrol(queue.judge.annotator)
                queue.judge.start(queue.record, client)
            client.approve(_forecast(queues))
            stopped = _ask_rounds(rounds, queues, client) if rounds else _ask_open(queues, client)
        except KeyboardInterrupt:
            judged = sum(queue.judged for queue in queues)
            cost = f", for ${client.budget.spent:,.4f}" if client.budget.spent else ""
            log.warning("Stopped with %d judged%s. They are kept, and the same command carries on.", judged, cost)
            raise
        except BlockjudgeError as error:
            if not any(queue.judged for queue in queues):
                raise
            stopped = str(error)
            for queue in queues:
                queue.close(stopped)
        batches = [batch for queue in queues for batch in store.batches(queue.judge.annotator.method)]
    return RunStats(
        judged=sum(queue.judged for queue in queues),
        reused=sum(queue.reused for queue in queues),
        failures=tuple(failure for queue in queues for failure in queue.failures),
        cost=client.budget.total(),
        doubtful=client.budget.doubtful,
        pending=tuple(batch.remote_id or batch.id for batch in batches if batch.state == "open"),
        stopped=stopped,
    )


def estimate_judges(work: Work, store: Store, spending: Spending | None = None) -> Estimate:
    """Estimate what `run_judges` would do. It needs no key, and calls no model."""
    queues = _queues(work, store)
    return replace(
        _client(work, store, spending).estimate(_forecast(queues)),
        free=sum(len(queue.open) for queue in queues if not queue.judge.model),
        reused=sum(queue.reused for queue in queues),
        pending=sum(len(queue.open) - len(queue.unasked()) for queue in queues),
    )


def in_batches(store: Store, annotator: Annotator) -> set[JudgmentKey]:
    """Return the questions that have been paid for in a batch, and have not come back yet."""
    batches = [batch for batch in store.batches(annotator.method) if batch.state != "collected"]
    return {decode_key(key) for batch in batches for key in batch.keys}


class PendingQuestions:
    """One judge's questions in one run: which are open, and what became of the others."""

    def __init__(self, judge: Judge, work: Work, store: Store) -> None:
        self.judge, self._annotator, self._store = judge, judge.annotator, store
        self.open: dict[JudgmentKey, Question] = {}
        self.reused = self.judged = 0
        self.failures: list[FailedQuestion] = []
        self.tick: Callable[[], object] = lambda: None  # Moves a progress bar.
        self._counted: set[JudgmentKey] = set()  # As reused, judged or failed. Shared builds bring a question up again.
        self.turn_to(work)

    def turn_to(self, work: Work) -> None:
        """Open this judge's questions in the work, but for those that have an answer or have failed in this run."""
        own = (
            question for judge, some in work if judge.annotator.method == self._annotator.method for question in some
        )
        wanted = {key: question for question in own if (key := question.key) not in self._counted}
        reused, failed = self._store.answered(self._annotator) & wanted.keys(), self._store.failures(self._annotator)
        # Those that failed before go last, so that they cannot stop a run before the others have had their turn.
        # Then task by task, with a pair's two orders together: if the run ends early, few pairs are left half done.
        order = sorted(
            (key for key in wanted if key not in reused),
            key=lambda key: (key in failed, key.task, len(key.shown), sorted(key.shown)),
        )
        self.open = {key: wanted[key] for key in order}
        self.reused += len(reused)
        self._counted |= reused

    def put_off_failed(self) -> list[Question]:
        """Take out the open questions that failed in an earlier run."""
        failed = self._store.failures(self._annotator)
        return [self.open.pop(key) for key in list(self.open) if key in failed]

    def unasked(self) -> list[Question]:
        waiting = in_batches(self._store, self._annotator)
        return [question for key, question in self.open.items() if key not in waiting]

    def record(self, key: JudgmentKey, result: Answer | Failure) -> None:
        """Store a result. One that an earlier run's batch brings is kept even if this run has no use for it."""
        if isinstance(result, Answer):
            self._store.add(self._annotator, key, result)
        else:
            self._store.add_failure(self._annotator, key, result)
        if (question := self.open.pop(key, None)) is None:
            return
        self._counted.add(key)
        if isinstance(result, Answer):
            self.judged += 1
        else:
            self.failures.append(FailedQuestion(self._annotator.name, question, result.cause))
        self.tick()

    def close(self, cause: str) -> None:
        """Count all that is still open as failed. Nothing was tried, so nothing is stored."""
        waiting = in_batches(self._store, self._annotator)
        for key, question in self.open.items():
            why = (
                "in a batch that has not ended; run again to collect it"
                if key in waiting
                else f"not attempted: {cause}"
            )
            self.failures.append(FailedQuestion(self._annotator.name, question, why))
        self._counted.update(self.open)
        self.open = {}


def _client(work: Work, store: Store, spending: Spending | None) -> ModelClient:
    return ModelClient([judge.model for judge, _ in work if judge.model], spending or Spending(), store)


def _queues(work: Work, store: Store) -> list[PendingQuestions]:
    """Make a queue for each distinct judge. Free ones come first, since their faults cost nothing."""
    judges = {judge.annotator.method: judge for judge, _ in work}.values()
    return [PendingQuestions(judge, work, store) for judge in sorted(judges, key=lambda judge: bool(judge.model))]


def _forecast(queues: Sequence[PendingQuestions]) -> Forecast:
    return (call for queue in queues for call in queue.judge.forecast(queue.unasked()))


def _ask_rounds(rounds: Iterable[Work], queues: Sequence[PendingQuestions], client: ModelClient) -> str | None:
    retries = []  # Questions that failed in an earlier run come last, as within one round.
    for work in rounds:
        for queue in queues:
            queue.turn_to(work)
            retries.append((queue.judge, queue.put_off_failed()))
        if stopped := _ask_open(queues, client):
            return stopped
    for queue in queues:
        queue.turn_to(retries)
    return _ask_open(queues, client)


def _ask_open(queues: Sequence[PendingQuestions], client: ModelClient) -> str | None:
    """Ask all open questions. Return why the run must end here, if it must."""
    count = sum(len(queue.open) for queue in queues)
    with tqdm(total=count, desc="Judging", unit=" questions", disable=None if count else True) as progress:
        for queue in queues:
            queue.tick = progress.update
        for queue in queues:
            if queue.judge.model and client.spending.max_cost is not None:  # Open batches may have reserved all of it.
                client.wait_for_batches()
            if questions := queue.unasked():
                queue.judge.answer(questions, queue.record, client)
        client.wait_for_batches()
    causes = [client.stopped_for(queue.judge.model) if queue.open else None for queue in queues]
    for queue, cause in zip(queues, causes, strict=True):
        queue.close(cause or "the judge gave no answer; run again")
    return next(filter(None, causes), None)
