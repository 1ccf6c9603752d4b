"""Scripted replies, and how each API puts them on the wire."""

import base64
import json
import math
from dataclasses import dataclass, field
from io import BytesIO


@dataclass
class Say:
    text: str
    ending: str = "stop"  # Or "length", "refusal", "filter".
    tokens: list | None = None  # For each token, its text and {alternative: probability}.
    input_tokens: int | None = None  # By default, the server's own count.
    output_tokens: int = 100
    cached_tokens: int = 0
    billed: bool = True  # Whether the reply says what it used.


@dataclass
class Refuse:
    status: int
    message: str = "Something went wrong."
    code: str | None = None
    headers: dict = field(default_factory=dict)

    @property
    def body(self):
        return {
            "type": "error",
            "error": {"type": self.code or "api_error", "code": self.code, "message": self.message},
        }


def jsonl(rows):
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows).encode()


def response_result(row):
    name, reply = row
    if reply is None:
        return {"custom_id": name, "response": None, "error": {"code": "batch_expired", "message": "It expired."}}
    status, body = (reply.status, reply.body) if isinstance(reply, Refuse) else (200, reply)
    return {"custom_id": name, "response": {"status_code": status, "body": body}, "error": None}


def message_result(row):
    name, reply = row
    if isinstance(reply, Refuse):
        return {"custom_id": name, "result": {"type": "errored", "error": reply.body}}
    return {"custom_id": name, "result": {"type": "succeeded", "message": reply} if reply else {"type": "expired"}}


def _logprobs(say):
    def entry(text, probability=1.0):
        return {"token": text, "bytes": list(text.encode()), "logprob": math.log(probability)}

    return [{**entry(text), "top_logprobs": [entry(*top) for top in tops.items()]} for text, tops in say.tokens or ()]


def response(say, used):
    text = {"type": "output_text", "text": say.text, "annotations": [], "logprobs": _logprobs(say)}
    part = {"type": "refusal", "refusal": say.text} if say.ending == "refusal" else text
    said = {"type": "message", "id": "message", "role": "assistant", "status": "completed", "content": [part]}
    reason = {"length": "max_output_tokens", "filter": "content_filter"}.get(say.ending)
    return {
        "object": "response",
        "created_at": 0,
        "parallel_tool_calls": True,
        "tool_choice": "auto",
        "tools": [],
        "status": "incomplete" if reason else "completed",
        "incomplete_details": {"reason": reason} if reason else None,
        "output": [{"type": "reasoning", "id": "reasoning", "summary": []}, *([said] if say.text else [])],
        "usage": {
            "input_tokens": used,
            "input_tokens_details": {"cached_tokens": say.cached_tokens, "cache_write_tokens": 0},
            "output_tokens": say.output_tokens,
            "output_tokens_details": {"reasoning_tokens": 0},
            "total_tokens": used + say.output_tokens,
        },
    }


def images(image):
    image.save(file := BytesIO(), "PNG")
    details = {"image_tokens": 0, "text_tokens": 40}
    usage = {"input_tokens": 40, "input_tokens_details": details, "output_tokens": 2000, "total_tokens": 2040}
    return {"created": 0, "data": [{"b64_json": base64.b64encode(file.getvalue()).decode()}], "usage": usage}


def completion(say, used):
    said = {"content": None, "refusal": say.text} if say.ending == "refusal" else {"content": say.text}
    choice = {
        "index": 0,
        "message": {"role": "assistant", **said},
        "finish_reason": {"length": "length", "filter": "content_filter"}.get(say.ending, "stop"),
        "logprobs": {"content": _logprobs(say)} if say.tokens else None,
    }
    usage = {
        "prompt_tokens": used,
        "prompt_tokens_details": {"cached_tokens": say.cached_tokens},
        "completion_tokens": say.output_tokens,
        "total_tokens": used + say.output_tokens,
    }
    return {"object": "chat.completion", "created": 0, "choices": [choice], "usage": usage}


def message(say, used):
    thinking = {"type": "thinking", "thinking": "Hmm.", "signature": ""}
    return {
        "type": "message",
        "role": "assistant",
        "content": [thinking, *([{"type": "text", "text": say.text}] if say.text else [])],
        "stop_reason": {"stop": "end_turn", "length": "max_tokens"}.get(say.ending, "refusal"),
        "usage": {
            "input_tokens": used - say.cached_tokens,
            "cache_read_input_tokens": say.cached_tokens,
            "output_tokens": say.output_tokens,
        },
    }
