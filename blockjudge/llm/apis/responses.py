"""OpenAI's Responses API."""

from collections.abc import Set
from typing import TYPE_CHECKING

from pydantic import BaseModel, NonNegativeInt

from blockjudge.llm.apis import common
from blockjudge.llm.apis.common import Feature
from blockjudge.llm.request import Reply, Request, Turn
from blockjudge.records import fingerprint

if TYPE_CHECKING:
    from openai.types.responses import EasyInputMessageParam
    from openai.types.responses.response_create_params import ResponseCreateParamsNonStreaming

PATH = "/responses"
COUNT_PATH = "/responses/input_tokens"
COUNTED: tuple[str, ...] = ("model", "instructions", "input", "text")
_INCOMPLETE = {"max_output_tokens": common.CUT_OFF, "content_filter": common.FILTERED}


def body(model: str, request: Request, without: Set[Feature]) -> "ResponseCreateParamsNonStreaming":
    params: ResponseCreateParamsNonStreaming = {
        "model": model,
        "instructions": request.system,
        "input": [_message(turn) for turn in request.turns],
        "max_output_tokens": request.max_tokens,
        "store": False,
        "service_tier": "default",  # A project's own default may be a dearer tier than the one that we price.
        "prompt_cache_key": fingerprint(request.system),
    }
    if request.schema and Feature.SCHEMA not in without:
        params["text"] = {
            "format": {"type": "json_schema", "name": common.SCHEMA_NAME, "schema": request.schema, "strict": True}
        }
    if request.probabilities and Feature.PROBABILITIES not in without:
        params["include"] = ["message.output_text.logprobs"]
        params["top_logprobs"] = common.ALTERNATIVES
    return params


def _message(turn: Turn) -> "EasyInputMessageParam":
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
    logprobs: list[common.Logprob] | None = None


class _Item(BaseModel):
    type: str
    phase: str | None = None
    content: list[_Part] | None = None


class _ResponseUsage(BaseModel):
    input_tokens: NonNegativeInt
    output_tokens: NonNegativeInt
    input_tokens_details: common.CacheUse | None = None


class _Trouble(BaseModel):
    reason: str | None = None
    message: str | None = None


class _Response(BaseModel):
    model: str = ""
    status: str | None = None
    output: list[_Item]
    usage: _ResponseUsage | None = None
    incomplete_details: _Trouble | None = None
    error: _Trouble | None = None


def read(body: bytes) -> Reply:
    response = _Response.model_validate_json(body)
    said = [item for item in response.output if item.type == "message" and item.phase != "commentary"]
    parts = [part for item in said for part in item.content or ()]
    usage = response.usage
    return Reply(
        "".join(part.text or part.refusal or "" for part in parts),
        response.model,
        common.usage_with_cache(usage.input_tokens, usage.output_tokens, usage.input_tokens_details) if usage else None,
        common.REFUSED if any(part.type == "refusal" for part in parts) else _flaw(response),
        common.read_tokens([logprob for part in parts for logprob in part.logprobs or ()]),
    )


def _flaw(response: _Response) -> str | None:
    if response.status in (None, "completed"):
        return None
    trouble = response.error or response.incomplete_details or _Trouble()
    why = trouble.reason or trouble.message or response.status or ""
    return _INCOMPLETE.get(why, f"the reply did not finish: {why}")
