"""The judge that scores from structural facts alone."""

from collections.abc import Sequence

from blockjudge.builds.facts import FACTS_VERSION
from blockjudge.judge.protocol import Deliver, Judge, JudgeConfig, Question
from blockjudge.judge.structure.criteria import structural_scores
from blockjudge.llm import ModelClient
from blockjudge.records import Annotator, Answer, Failure, fingerprint

STRUCTURE_VERSION = 5  # Raise it with any change that can move a score, in builds/materials.py too.
_NO_BLOCKS = (
    "The structure judge measures blocks, and this build is only screenshots. "
    "Give its build file, or choose a judge that looks at pictures, such as --judge local."
)


class StructureJudge(Judge):
    config, needs_views, needs_blocks = JudgeConfig("structure"), False, True
    annotator = Annotator("structure", fingerprint("structure", STRUCTURE_VERSION, FACTS_VERSION))
    about = (
        "A free proxy, not checked against people. It scores by fixed rules from facts measured on the blocks, and "
        "looks at no picture: its correctness checks the materials and features that an instruction names, "
        "not whether the build resembles its subject."
    )

    def answer(self, questions: Sequence[Question], deliver: Deliver, client: ModelClient) -> None:
        for question in questions:
            (exhibit,) = question.exhibits
            facts = exhibit.facts
            deliver(question.key, Answer(structural_scores(question.task, facts)) if facts else Failure(_NO_BLOCKS))
