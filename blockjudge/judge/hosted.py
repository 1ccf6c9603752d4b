"""A vision model behind an API as a judge: the GPT-4V method of Creative Agents (arXiv 2312.02519)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import get_args

from blockjudge.judge.prompt import WORDS, JudgingProtocol, PromptBuilder
from blockjudge.judge.protocol import Deliver, Judge, JudgeConfig, Question, decode_key, encode_key
from blockjudge.judge.replies import read_reply, reply_schema
from blockjudge.judge.rubric import Rubric
from blockjudge.llm import MAX_TOKENS, Call, Forecast, Model, ModelClient, Reply, Request, likely_usage, parse_model
from blockjudge.records import Annotator, Answer, BlockjudgeError, Failure, fingerprint

__all__ = ["HostedJudge", "Rubric"]

TOKENS_PER_VERDICT = 70  # A reason of a sentence or two, with the JSON around it.
# A model whose first scores, or first comparisons, are all useless is not paid for a thousand more. The two are
# counted apart, since a comparison takes more pictures and more reasoning, and may be cut off where a score is not.
HOPELESS = 20
KINDS = {False: "score", True: "comparison"}  # By whether the question compares two builds.

_MOCK = "A mock, for trying the pipeline: its verdicts are random, and no model saw the builds."


class HostedJudge(Judge):
    """Asks a vision model. `max_tokens` is not in its hash: a cut-off reply is a failure, not another answer."""

    model: Model

    def __init__(
        self,
        spec: str,
        *,
        base_url: str | None = None,
        rubric: Rubric | None = None,
        protocol: JudgingProtocol = "views",
        max_tokens: int = MAX_TOKENS,
    ) -> None:
        if protocol not in get_args(JudgingProtocol):
            raise BlockjudgeError(
                f"There is no protocol {protocol!r}. Choose {' or '.join(get_args(JudgingProtocol))}."
            )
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
        own_rubric = self.rubric != Rubric()
        self.config = JudgeConfig("hosted", self.model.name, protocol, own_rubric, tuple(self._prompts.values()))
        shown = "one screenshot of each build, side by side" if protocol == "paper" else "every view of each build"
        followed = "the study's own rubric" if own_rubric else "the built-in rubric"
        self.about = (
            _MOCK
            if self.model.is_mock
            else (
                f"The vision model {self.model.name} saw {shown}, with no names, and followed {followed}. "
                "Such a judge can be biased or miss things: the audit command tests it on pairs whose answer is known."
            )
        )
        self._answered: Counter[bool] = Counter()  # In this run, by kind.
        self._useless: Counter[bool] = Counter()

    def forecast(self, questions: Sequence[Question]) -> Forecast:
        for comparing, call in zip(map(_compares, questions), self._calls(questions), strict=True):
            yield self.model, likely_usage(call.request, TOKENS_PER_VERDICT * len(self.rubric.names(comparing)))

    def start(self, deliver: Deliver, client: ModelClient) -> None:
        self._answered, self._useless = Counter(), Counter()
        client.collect_batches(self.model, self.annotator.method, partial(self._deliver, deliver, client))

    def answer(self, questions: Sequence[Question], deliver: Deliver, client: ModelClient) -> None:
        for view in {view for question in questions for exhibit in question.exhibits for view in exhibit.views}:
            view.require_whole()  # Now, and not with calls in flight.
        owner, land = self.annotator.method, partial(self._deliver, deliver, client)
        if not client.spending.batches(self.model):
            client.generate_all(self.model, owner, self._calls(questions), land)
            return
        tried = {question for kind in KINDS for question in self._try_out(questions, kind, deliver, client)}
        client.submit_batches(self.model, owner, self._calls(one for one in questions if one not in tried), land)

    def _try_out(
        self, questions: Sequence[Question], comparing: bool, deliver: Deliver, client: ModelClient
    ) -> Iterator[Question]:
        """Ask directly until an answer comes, and yield what was asked. This shows if a batch would be wasted."""
        alike, answered = [one for one in questions if _compares(one) == comparing], self._answered[comparing]
        for question in alike[:HOPELESS]:
            land = partial(self._deliver, deliver, client)
            client.generate_all(self.model, self.annotator.method, self._calls([question]), land)
            yield question
            if self._answered[comparing] > answered or client.stopped_for(self.model):
                return
        if len(alike) > HOPELESS:
            client.stop(self.model, f"the first {HOPELESS} {KINDS[comparing]}s all failed, so no batch was submitted")

    def _calls(self, questions: Iterable[Question]) -> Iterator[Call]:
        """Make the calls. What all share comes first and what one task's share next, for providers' caches."""
        builder = PromptBuilder(self.protocol)
        for question in questions:
            comparing, turns = _compares(question), (builder.turn(question),)
            request = Request(self._prompts[comparing], turns, self._schemas[comparing], True, self.max_tokens)
            title, usable = f"judge: {question.task.id}, {KINDS[comparing]}", partial(self._is_usable, comparing)
            yield Call(self.model, request, self.annotator.method, encode_key(question.key), title, usable)

    def _is_usable(self, comparing: bool, reply: Reply) -> bool:
        return isinstance(read_reply(reply, self.rubric.names(comparing), comparing), Answer)

    def _deliver(self, deliver: Deliver, client: ModelClient, call_key: str, reply: Reply | Failure) -> None:
        key = decode_key(call_key)
        comparing = len(key.builds) == 2
        result = reply if isinstance(reply, Failure) else read_reply(reply, self.rubric.names(comparing), comparing)
        deliver(key, result)
        if isinstance(result, Answer):
            self._answered[comparing] += 1
        elif isinstance(reply, Reply):
            self._useless[comparing] += 1
            if self._useless[comparing] == HOPELESS and not self._answered[comparing]:
                client.stop(self.model, f"the first {HOPELESS} {KINDS[comparing]}s were all useless: {result.cause}")


def _compares(question: Question) -> bool:
    return len(question.exhibits) == 2
