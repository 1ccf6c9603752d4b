"""The default judge: a regression on SigLIP's embeddings and the facts, fitted to a strong model's labels."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path

from blockjudge.builds.facts import FACTS_VERSION
from blockjudge.capture.renderer import VERSION as PICTURES_VERSION
from blockjudge.judge.local.model import OUTPUTS, Evidence, Weights, ceilings, observe, read_weights, shipped_weights
from blockjudge.judge.protocol import Deliver, Judge, JudgeConfig, Question
from blockjudge.judge.siglip import MODEL, REVISION, load_siglip
from blockjudge.judge.structure import STRUCTURE_VERSION, reason_for
from blockjudge.llm import ModelClient
from blockjudge.records import OVERALL, Annotator, Answer, Failure, Score, Task, fingerprint, plural
from blockjudge.workers import open_workers

LOCAL_VERSION = 4  # Raise it with any change that can move a score, other than to the weights.

_METHOD = LOCAL_VERSION, STRUCTURE_VERSION, FACTS_VERSION, PICTURES_VERSION, MODEL, REVISION
_ABOUT = (
    "A free proxy: a regression on SigLIP's embeddings of two views and on facts measured on the blocks. {} "
    "It knows subjects, colours and workmanship, but cannot count or check small details."
)
_SHIPPED = "It is fitted to a strong vision model's labels, not to people's."
_REFITTED = "It is refitted to a study's votes, and scores that study's tasks with weights that never saw them."


class LocalJudge(Judge):
    """Scores with the shipped weights, or with those that `train judge` wrote to `file`."""

    needs_views = False  # It draws its own.

    def __init__(self, cluster: str | None = None, file: str | None = None) -> None:
        self._cluster = cluster
        self.config = JudgeConfig("local", f"{MODEL}, revision {REVISION[:7]}", fitted_to="votes" if file else "labels")
        self._weights = read_weights(Path(file).expanduser()) if file else shipped_weights()
        name = f"local:{file}" if file else "local"
        self.annotator = Annotator(name, fingerprint("local", *_METHOD, self._weights.digest))
        self.about = _ABOUT.format(_REFITTED if file else _SHIPPED)

    def answer(self, questions: Sequence[Question], deliver: Deliver, client: ModelClient) -> None:
        for question, found in observe_all(questions, self._cluster):
            deliver(question.key, found if isinstance(found, Failure) else judge(self._weights, question.task, found))


def observe_all(
    questions: Sequence[Question], cluster: str | None = None
) -> Iterator[tuple[Question, Evidence | Failure]]:
    """Yield the evidence on each question as it is ready, with one build to a core."""
    if not cluster:
        load_siglip()  # On this thread, where Ctrl-C can stop its download.
    with open_workers(cluster) as workers:
        yield from workers.map(_observe, questions)


def _observe(question: Question) -> Evidence | Failure:
    return observe(question.task, *question.exhibits)


def judge(weights: Weights, task: Task, evidence: Evidence) -> Answer:
    """Score the evidence on each criterion that applies, with reasons."""
    features = weights.features(evidence)
    recognition = weights.recognition(features)
    values = weights.scores(task, features) * ceilings(evidence, recognition)
    scores = [
        Score(name, round(float(value), 2), reason_for(_grounds(name, evidence, recognition), evidence.discounts))
        for name, value in zip(OUTPUTS, values, strict=True)
        if not math.isnan(value)
    ]
    return Answer(tuple(scores))


def _grounds(criterion: str, evidence: Evidence, recognition: float) -> str:
    """What a score rests on: the match with the subject where that counts, and the facts that bear on the criterion."""
    seen = f"{evidence.pictures} views and the blocks" if evidence.facts else plural(evidence.pictures, "screenshot")
    parts = [f"estimated from {seen}"]
    if criterion in ("correctness", OVERALL):
        verdict = "looks" if recognition > 0.8 else "may look" if recognition > 0.2 else "does not look"
        parts.append(f"It {verdict} like the subject ({min(recognition, 0.99):.0%} likely)")
    if mark := evidence.marks.get(criterion):
        parts.append(f"Measured: {mark.fact}")
    return ". ".join(parts)
