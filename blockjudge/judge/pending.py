"""One judge's questions in one run: which are open, and what became of the others."""

import json
from collections.abc import Callable, Iterable

from blockjudge.judge.protocol import Judge, Question
from blockjudge.records import Annotator, Answer, Failure, JudgmentKey
from blockjudge.store import Store


def key_of(subject: JudgmentKey) -> str:
    """A subject as the key of a request. Batches are stored with these, so the form must not change."""
    return json.dumps([subject.task, subject.builds, subject.shown, subject.repeat])


def subject_of(key: str) -> JudgmentKey:
    task, builds, shown, repeat = json.loads(key)
    return JudgmentKey(task, tuple(builds), tuple(shown), repeat)


def in_batches(store: Store, annotator: Annotator) -> set[JudgmentKey]:
    """What has been paid for, but has not come back yet."""
    return {
        subject_of(key) for batch in store.batches(annotator.method) if batch.state != "collected" for key in batch.keys
    }


class PendingQuestions:
    def __init__(self, judge: Judge, questions: Iterable[Question], store: Store) -> None:
        self.judge, self.annotator, self._store = judge, judge.annotator, store
        self.open: dict[JudgmentKey, Question] = {}
        self.reused = self.judged = 0
        self.failures: list[tuple[Question, str]] = []
        self.tick: Callable[[], object] = lambda: None  # Moves a progress bar.
        self._counted: set[JudgmentKey] = set()  # As reused, judged or failed. Shared builds bring a question up again.
        self.turn_to(questions)

    def turn_to(self, questions: Iterable[Question]) -> None:
        """Make these the open questions, but for those that have an answer or have failed in this run."""
        wanted = {subject: question for question in questions if (subject := question.subject) not in self._counted}
        reused, failed = self._store.answered(self.annotator) & wanted.keys(), self._store.failures(self.annotator)
        # Those that failed before go last, so that they cannot stop a run before the others have had their turn.
        # Then task by task, with a pair's two orders together: if the run ends early, few pairs are left half done.
        order = sorted(
            (subject for subject in wanted if subject not in reused),
            key=lambda subject: (subject in failed, subject.task, len(subject.shown), sorted(subject.shown)),
        )
        self.open = {subject: wanted[subject] for subject in order}
        self.reused += len(reused)
        self._counted |= reused

    def put_off_failed(self) -> list[Question]:
        """Take out the open questions that failed in an earlier run."""
        failed = self._store.failures(self.annotator)
        return [self.open.pop(subject) for subject in list(self.open) if subject in failed]

    def in_batches(self) -> set[JudgmentKey]:
        return in_batches(self._store, self.annotator) & self.open.keys()

    def unasked(self) -> list[Question]:
        waiting = self.in_batches()
        return [question for subject, question in self.open.items() if subject not in waiting]

    def record(self, subject: JudgmentKey, result: Answer | Failure, call: str | None = None) -> None:
        """Commit a result. One that an earlier run's batch brings is kept even if this run has no use for it."""
        if isinstance(result, Answer):
            self._store.add(self.annotator, subject, result)
        else:
            self._store.add_failure(self.annotator, subject, result, call)
        if (question := self.open.pop(subject, None)) is None:
            return
        self._counted.add(subject)
        if isinstance(result, Answer):
            self.judged += 1
        else:
            self.failures.append((question, result.cause))
        self.tick()

    def close(self, cause: str) -> None:
        """Count all that is still open as failed. Nothing was tried, so nothing is stored."""
        waiting = self.in_batches()
        for subject, question in self.open.items():
            waits = "in a batch that has not ended; run again to collect it"
            self.failures.append((question, waits if subject in waiting else f"not attempted: {cause}"))
        self._counted.update(self.open)
        self.open = {}
