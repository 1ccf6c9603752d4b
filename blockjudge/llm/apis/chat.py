"""Chat Completions, as vLLM, llama.cpp, Ollama and most hosted services speak it."""

from collections.abc import Set
from typing import TYPE_CHECKING

from pydantic import BaseModel, Field, NonNegativeInt

from blockjudge.llm.apis import common
from blockjudge.llm.apis.common import Feature
from blockjudge.llm.request import Reply, Request, Turn, Usage

if TYPE_CHECKING:
    from openai.types.chat import ChatCompletionMessageParam
    from openai.types.chat.completion_create_params import CompletionCreateParamsNonStreaming

PATH = "/chat/completions"
COUNT_PATH = ""
COUNTED: tuple[str, ...] = ()
# Servers have many words for a good ending ("stop", "eos", none), so it is the bad ones that are listed.
_FLAWS = {
    "length": common.CUT_OFF,
    "content_filter": common.FILTERED,
    "error": "the server failed part of the way through the reply",
}


def body(model: str, request: Request, without: Set[Feature]) -> "CompletionCreateParamsNonStreaming":
    params: CompletionCreateParamsNonStreaming = {
        "model": model,
        "messages": [{"role": "system", "content": request.system}, *map(_message, request.turns)],
        "stream": False,
    }
    # The older name comes first: a server that does not know the newer one ignores it, and then has no limit.
    if Feature.MAX_TOKENS in without:
        params["max_completion_tokens"] = request.max_tokens
    else:
        params["max_tokens"] = request.max_tokens
    if request.schema and Feature.SCHEMA not in without:
        params["response_format"] = {
            "type": "json_schema",
            "json_schema": {"name": common.SCHEMA_NAME, "schema": request.schema, "strict": True},
        }
    if request.probabilities and Feature.PROBABILITIES not in without:
        params["logprobs"] = True
        params["top_logprobs"] = common.ALTERNATIVES
    return params


def _message(turn: Turn) -> "ChatCompletionMessageParam":
    if turn.role == "assistant":
        return {"role": "assistant", "content": turn.text}
    return {
        "role": "user",
        "content": [
            {"type": "text", "text": part}
            if isinstance(part, str)
            else {"type": "image_url", "image_url": {"url": part.url}}
            for part in turn.parts
        ],
    }


class _ChatMessage(BaseModel):
    content: str | None = None
    refusal: str | None = None


class _Logprobs(BaseModel):
    content: list[common.Logprob] | None = None


class _Choice(BaseModel):
    message: _ChatMessage
    finish_reason: str | None = None
    logprobs: _Logprobs | None = None


class _ChatUsage(BaseModel):
    prompt_tokens: NonNegativeInt
    completion_tokens: NonNegativeInt
    total_tokens: NonNegativeInt = 0
    prompt_tokens_details: common.CacheUse | None = None


class _Completion(BaseModel):
    model: str = ""
    choices: list[_Choice] = Field(min_length=1)
    usage: _ChatUsage | None = None


def read(body: bytes) -> Reply:
    completion = _Completion.model_validate_json(body)
    choice = completion.choices[0]
    return Reply(
        choice.message.refusal or choice.message.content or "",
        completion.model,
        _usage(completion.usage) if completion.usage else None,
        common.REFUSED if choice.message.refusal else _FLAWS.get(choice.finish_reason or ""),
        common.read_tokens((choice.logprobs and choice.logprobs.content) or ()),
    )


def _usage(usage: _ChatUsage) -> Usage:
    # Some services bill for reasoning, yet show it only in the total.
    output = max(usage.completion_tokens, usage.total_tokens - usage.prompt_tokens)
    return common.usage_with_cache(usage.prompt_tokens, output, usage.prompt_tokens_details)
