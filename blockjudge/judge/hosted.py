"""A vision model behind an API as a judge: the GPT-4V method of Creative Agents (arXiv 2312.02519)."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from typing import get_args

from blockjudge.judge.prompt import WORDS, PromptBuilder, Protocol
from blockjudge.judge.protocol import Deliver, Question
from blockjudge.judge.replies import read_reply, reply_schema
from blockjudge.judge.rubric import Rubric
from blockjudge.llm import MAX_TOKENS, Dispatcher, Reply, Request, Usage, likely_usage, parse_model
from blockjudge.llm.spending import Spending, approve, quote
from blockjudge.records import Annotator, Answer, BlockjudgeError, Failure, fingerprint

__all__ = ["HostedJudge", "Rubric"]

TOKENS_PER_VERDICT = 70  # A reason of a sentence or two, with the JSON around it.


class HostedJudge:
    """`max_tokens` is no part of its method: a reply that it cuts off is a failure, not another answer."""

    def __init__(
        self,
        spec: str,
        *,
        base_url: str | None = None,
        rubric: Rubric | None = None,
        protocol: Protocol = "views",
        max_tokens: int = MAX_TOKENS,
    ) -> None:
        if protocol not in get_args(Protocol):
            raise BlockjudgeError(f"There is no protocol {protocol!r}. Choose {' or '.join(get_args(Protocol))}.")
        if max_tokens < 1:
            raise BlockjudgeError(f"max_tokens is {max_tokens}. Give a number above 0, such as {MAX_TOKENS}.")
        self.model = parse_model(spec, base_url)
        self.rubric, self.protocol, self.max_tokens = rubric or Rubric(), protocol, max_tokens
        self._prompts = {comparing: self.rubric.prompt(comparing) for comparing in (False, True)}
        self._schemas = {
            comparing: reply_schema(self.rubric.names(comparing), comparing) for comparing in (False, True)
        }
        method = fingerprint(self.model.identity, self._prompts, self._schemas, protocol, WORDS)
        self.annotator = Annotator(self.model.spec, method, compares=True)

    @property
    def about(self) -> str:
        shown = "one screenshot of each build, side by side" if self.protocol == "paper" else "every view of each build"
        rubric = "the study's own rubric" if self.rubric != Rubric() else "the built-in rubric"
        return (
            f"The vision model {self.model.name} saw {shown}, with no names, and followed {rubric}. "
            "Such a judge can be biased or miss things: the audit command tests it on pairs whose answer is known."
        )

    def answer(self, questions: Sequence[Question], deliver: Deliver, spending: Spending | None = None) -> None:
        """Ask at once, with consent and within the cap. `asking.ask` adds the store and batches."""
        spending = spending or Spending()
        pricing, budget = spending.pricing(self.model), spending.budget()
        approve([quote(self.likely_usage(questions), pricing)], spending, budget)
        left = {str(place): question for place, question in enumerate(questions)}

        def land(key: str, result: Reply | Failure) -> None:
            question = left.pop(key)
            deliver(question, self.read(result, comparing=len(question.exhibits) == 2))

        with closing(Dispatcher(pricing, budget, spending.concurrency, spending.retry_policy)) as dispatcher:
            dispatcher.run(zip(list(left), self.requests(questions), strict=True), land)
        for question in left.values():
            deliver(question, Failure(f"not attempted: {dispatcher.stopped}"))

    def requests(self, questions: Iterable[Question]) -> Iterator[Request]:
        """What all questions share comes first and what one task's share next, which lets providers cache them."""
        showing = PromptBuilder(self.protocol)
        for question in questions:
            comparing = len(question.exhibits) == 2
            turns = (showing.turn(question),)
            yield Request(
                self._prompts[comparing],
                turns,
                self._schemas[comparing],
                probabilities=True,
                max_tokens=self.max_tokens,
            )

    def read(self, result: Reply | Failure, comparing: bool) -> Answer | Failure:
        return result if isinstance(result, Failure) else read_reply(result, self.rubric.names(comparing), comparing)

    def likely_usage(self, questions: Sequence[Question]) -> Iterator[Usage]:
        for question, request in zip(questions, self.requests(questions), strict=True):
            yield likely_usage(request, TOKENS_PER_VERDICT * len(self.rubric.names(len(question.exhibits) == 2)))
