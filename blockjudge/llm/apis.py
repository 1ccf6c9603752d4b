"""Write requests for each provider's API, and parse its replies."""

import math
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING

from pydantic import Base64Bytes, BaseModel, Field, NonNegativeInt

from blockjudge.llm.request import Picture, Reply, Request, Token, Turn, Usage
from blockjudge.records import fingerprint

if TYPE_CHECKING:
    from anthropic.types import ImageBlockParam, MessageParam, TextBlockParam
    from anthropic.types.message_create_params import MessageCreateParamsNonStreaming
    from openai.types.chat import ChatCompletionMessageParam
    from openai.types.chat.completion_create_params import CompletionCreateParamsNonStreaming
    from openai.types.image_generate_params import ImageGenerateParamsNonStreaming
    from openai.types.responses import EasyInputMessageParam
    from openai.types.responses.response_create_params import ResponseCreateParamsNonStreaming

ALTERNATIVES = 5  # For each token. Enough for four verdicts, and the most that some servers allow.
SCHEMA_NAME = "reply"
CUT_OFF = "the reply was cut off at the limit of tokens, which reasoning also uses up; raise --max-tokens"
REFUSED = "the model refused"
FILTERED = "the provider's content filter stopped the reply"


_INCOMPLETE = {"max_output_tokens": CUT_OFF, "content_filter": FILTERED}


_MESSAGES_FLAWS = {
    "end_turn": None,
    "max_tokens": CUT_OFF,
    "refusal": REFUSED,
    "model_context_window_exceeded": "the reply was cut off where the model's context ends",
}


# Chat servers have many words for a good ending ("stop", "eos", none), so it is the bad ones that are listed.
_CHAT_FLAWS = {
    "length": CUT_OFF,
    "content_filter": FILTERED,
    "error": "the server failed part of the way through the reply",
}


# The image API takes no limit on tokens. Size and quality decide them, so neither is left to the model's own choice.
IMAGE_SIZE = 1024
LIKELY_IMAGE_TOKENS = 1800
MAX_IMAGE_TOKENS = 8192  # What a cost cap reserves. A bill for more ends a capped run.


class Feature(Enum):
    """A part of a request that a model may reject. The value finds it in the rejection."""

    PROBABILITIES = r"log_?probs"
    SCHEMA = r"response_format|json_schema|text\.format|output_config|output.format|structured output"
    MAX_TOKENS = r"use .?max_completion_tokens"  # The limit stays, under its newer name.


@dataclass(frozen=True)
class Api:
    path: str
    body: Callable[[str, Request, Set[Feature]], Mapping[str, object]]  # Takes the model, and the features to omit.
    read: Callable[[bytes], Reply]  # Raises Pydantic's `ValidationError` if the response is not a reply of this API.
    count_path: str = ""  # Counts a request's input tokens, free of charge. Empty if the API cannot.
    counted: tuple[str, ...] = ()  # The fields of a body that the count takes.


class _Alternative(BaseModel):
    token: str
    logprob: float | None  # Some servers write minus infinity as null.


class _Logprob(BaseModel):
    token: str
    top_logprobs: list[_Alternative] | None = None


class _CacheUse(BaseModel):
    cached_tokens: NonNegativeInt | None = None
    cache_write_tokens: NonNegativeInt | None = None


def _usage_with_cache(input_tokens: int, output_tokens: int, cache: _CacheUse | None) -> Usage:
    cache = cache or _CacheUse()
    read = min(cache.cached_tokens or 0, input_tokens)
    return Usage(input_tokens, output_tokens, read, min(cache.cache_write_tokens or 0, input_tokens - read))


def _read_tokens(logprobs: Sequence[_Logprob]) -> tuple[Token, ...]:
    return tuple(
        Token(
            place.token,
            {
                top.token: top.logprob
                for top in place.top_logprobs or ()
                if math.isfinite(top.logprob or 0) and top.logprob is not None
            },
        )
        for place in logprobs
    )


def _responses_body(model: str, request: Request, without: Set[Feature]) -> "ResponseCreateParamsNonStreaming":
    """Write a request for OpenAI's Responses API."""
    params: ResponseCreateParamsNonStreaming = {
        "model": model,
        "instructions": request.system,
        "input": [_responses_turn(turn) for turn in request.turns],
        "max_output_tokens": request.max_tokens,
        "store": False,
        "service_tier": "default",  # A project's own default may be a dearer tier than the one that we price.
        "prompt_cache_key": fingerprint(request.system),
    }
    if request.schema and Feature.SCHEMA not in without:
        params["text"] = {
            "format": {"type": "json_schema", "name": SCHEMA_NAME, "schema": request.schema, "strict": True}
        }
    if request.probabilities and Feature.PROBABILITIES not in without:
        params["include"] = ["message.output_text.logprobs"]
        params["top_logprobs"] = ALTERNATIVES
    return params


def _responses_turn(turn: Turn) -> "EasyInputMessageParam":
    if turn.role == "assistant":
        return {"role": "assistant", "content": turn.text}
    return {
        "role": "user",
        "content": [
            {"type": "input_text", "text": part}
            if isinstance(part, str)
            else {"type": "input_image", "image_url": part.url, "detail": "high"}
            for part in turn.parts
        ],
    }


class _Part(BaseModel):
    type: str
    text: str | None = None
    refusal: str | None = None
    logprobs: list[_Logprob] | None = None


class _Item(BaseModel):
    type: str
    phase: str | None = None
    content: list[_Part] | None = None


class _ResponseUsage(BaseModel):
    input_tokens: NonNegativeInt
    output_tokens: NonNegativeInt
    input_tokens_details: _CacheUse | None = None


class _ErrorDetails(BaseModel):
    reason: str | None = None
    message: str | None = None


class _Response(BaseModel):
    model: str = ""
    status: str | None = None
    output: list[_Item]
    usage: _ResponseUsage | None = None
    incomplete_details: _ErrorDetails | None = None
    error: _ErrorDetails | None = None


def _read_responses(body: bytes) -> Reply:
    response = _Response.model_validate_json(body)
    said = [item for item in response.output if item.type == "message" and item.phase != "commentary"]
    parts = [part for item in said for part in item.content or ()]
    usage = response.usage
    return Reply(
        "".join(part.text or part.refusal or "" for part in parts),
        response.model,
        _usage_with_cache(usage.input_tokens, usage.output_tokens, usage.input_tokens_details) if usage else None,
        REFUSED if any(part.type == "refusal" for part in parts) else _response_flaw(response),
        _read_tokens([logprob for part in parts for logprob in part.logprobs or ()]),
    )


def _response_flaw(response: _Response) -> str | None:
    if response.status in (None, "completed"):
        return None
    details = response.error or response.incomplete_details or _ErrorDetails()
    why = details.reason or details.message or response.status or ""
    return _INCOMPLETE.get(why, f"the reply did not finish: {why}")


def _messages_body(model: str, request: Request, without: Set[Feature]) -> "MessageCreateParamsNonStreaming":
    """Write a request for Anthropic's Messages API. It gives no probabilities."""
    params: MessageCreateParamsNonStreaming = {
        "model": model,
        # Only this is marked for the cache. Writing to it costs extra, and the calls that share a picture
        # are in flight together, too soon for one to read what another wrote.
        "system": [{"type": "text", "text": request.system, "cache_control": {"type": "ephemeral"}}],
        "messages": [_messages_turn(turn) for turn in request.turns],
        "max_tokens": request.max_tokens,
    }
    if request.schema and Feature.SCHEMA not in without:
        params["output_config"] = {"format": {"type": "json_schema", "schema": request.schema}}
    return params


def _messages_turn(turn: Turn) -> "MessageParam":
    if turn.role == "assistant":
        return {"role": "assistant", "content": turn.text}
    return {"role": "user", "content": [_block(part) for part in turn.parts]}


def _block(part: str | Picture) -> "TextBlockParam | ImageBlockParam":
    if isinstance(part, str):
        return {"type": "text", "text": part}
    return {"type": "image", "source": {"type": "base64", "media_type": "image/jpeg", "data": part.base64}}


class _Block(BaseModel):
    type: str
    text: str = ""


class _MessageUsage(BaseModel):
    input_tokens: NonNegativeInt  # Only those that the cache had no part in.
    output_tokens: NonNegativeInt
    cache_read_input_tokens: NonNegativeInt | None = None
    cache_creation_input_tokens: NonNegativeInt | None = None


class _Message(BaseModel):
    model: str
    content: list[_Block]
    stop_reason: str
    usage: _MessageUsage


def _read_messages(body: bytes) -> Reply:
    message = _Message.model_validate_json(body)
    usage = message.usage
    cache_read, cache_write = usage.cache_read_input_tokens or 0, usage.cache_creation_input_tokens or 0
    return Reply(
        "".join(block.text for block in message.content if block.type == "text"),
        message.model,
        Usage(usage.input_tokens + cache_read + cache_write, usage.output_tokens, cache_read, cache_write),
        _MESSAGES_FLAWS.get(message.stop_reason, f"the reply did not finish: {message.stop_reason}"),
    )


def _chat_body(model: str, request: Request, without: Set[Feature]) -> "CompletionCreateParamsNonStreaming":
    """Write a request for Chat Completions, as vLLM, llama.cpp, Ollama and most hosted services speak it."""
    params: CompletionCreateParamsNonStreaming = {
        "model": model,
        "messages": [{"role": "system", "content": request.system}, *map(_chat_turn, request.turns)],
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
            "json_schema": {"name": SCHEMA_NAME, "schema": request.schema, "strict": True},
        }
    if request.probabilities and Feature.PROBABILITIES not in without:
        params["logprobs"] = True
        params["top_logprobs"] = ALTERNATIVES
    return params


def _chat_turn(turn: Turn) -> "ChatCompletionMessageParam":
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
    content: list[_Logprob] | None = None


class _Choice(BaseModel):
    message: _ChatMessage
    finish_reason: str | None = None
    logprobs: _Logprobs | None = None


class _ChatUsage(BaseModel):
    prompt_tokens: NonNegativeInt
    completion_tokens: NonNegativeInt
    total_tokens: NonNegativeInt = 0
    prompt_tokens_details: _CacheUse | None = None


class _Completion(BaseModel):
    model: str = ""
    choices: list[_Choice] = Field(min_length=1)
    usage: _ChatUsage | None = None


def _read_chat(body: bytes) -> Reply:
    completion = _Completion.model_validate_json(body)
    choice = completion.choices[0]
    return Reply(
        choice.message.refusal or choice.message.content or "",
        completion.model,
        _chat_usage(completion.usage) if completion.usage else None,
        REFUSED if choice.message.refusal else _CHAT_FLAWS.get(choice.finish_reason or ""),
        _read_tokens((choice.logprobs and choice.logprobs.content) or ()),
    )


def _chat_usage(usage: _ChatUsage) -> Usage:
    # Some services bill for reasoning, yet show it only in the total.
    output = max(usage.completion_tokens, usage.total_tokens - usage.prompt_tokens)
    return _usage_with_cache(usage.prompt_tokens, output, usage.prompt_tokens_details)


def _image_body(model: str, request: Request, without: Set[Feature]) -> "ImageGenerateParamsNonStreaming":
    """Write a request for OpenAI's image API, which some other servers speak too. The request's text is the prompt."""
    return {
        "model": model,
        "prompt": request.turns[-1].text,
        "n": 1,
        "size": f"{IMAGE_SIZE}x{IMAGE_SIZE}",
        "quality": "medium",
    }


class _Image(BaseModel):
    b64_json: Base64Bytes  # An address in its place is never fetched.
    revised_prompt: str | None = None


class _ImageUsage(BaseModel):
    input_tokens: NonNegativeInt
    output_tokens: NonNegativeInt


class _Images(BaseModel):
    model: str | None = None
    data: list[_Image] = Field(min_length=1)
    usage: _ImageUsage | None = None


def _read_image(body: bytes) -> Reply:
    images = _Images.model_validate_json(body)
    usage = Usage(images.usage.input_tokens, images.usage.output_tokens) if images.usage else None
    return Reply(images.data[0].revised_prompt or "", images.model or "", usage, picture=images.data[0].b64_json)


APIS = {
    "openai": Api(
        "/responses",
        _responses_body,
        _read_responses,
        "/responses/input_tokens",
        ("model", "instructions", "input", "text"),
    ),
    "anthropic": Api(
        "/v1/messages",
        _messages_body,
        _read_messages,
        "/v1/messages/count_tokens",
        ("model", "system", "messages", "output_config"),
    ),
    "compatible": Api("/chat/completions", _chat_body, _read_chat),
}
IMAGE_API = Api("/images/generations", _image_body, _read_image)
