"""A loopback server that speaks Responses, Chat Completions, Messages and both batch APIs.

    with Provider(decide) as provider:
        judge = HostedJudge("openai:some-model", base_url=provider.url("openai"))

`draw` takes the body of a request for a picture, and returns an image, a `Refuse`, or a reply's JSON.
`decide` takes a `Call` and returns a `Say`, a `Refuse`, `DROP`, or just the reply's text. `scores` and `winner`
write well-formed verdicts. Its answers are scripted, and stand for no model's. The keys in `KEYS` are accepted.
Each body is held to the SDK's own TypedDict: one that does not fit is an error when the server is closed.
"""

import base64
import email
import json
import re
import sys
import threading
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib import import_module
from io import BytesIO
from itertools import count
from urllib.parse import urlsplit

from PIL import Image

from blockjudge.llm.faults import RetryPolicy
from tests.llm import wire
from tests.llm.typed import misfit
from tests.llm.wire import Refuse, Say

PROVIDERS = ("openai", "anthropic", "compatible")
KEYS = {f"{name.upper()}_API_KEY": f"dummy-{name}-key" for name in PROVIDERS}
QUICK = RetryPolicy(timeout=20, first_pause=0.005, outage=0.5, rate_limit=0.5, poll=0.02)
DROP = object()  # Close the connection without a reply.
PATHS = {"/v1/responses": "openai", "/v1/messages": "anthropic", "/v1/chat/completions": "compatible"}
COUNT_PATHS = {"/v1/responses/input_tokens": "openai", "/v1/messages/count_tokens": "anthropic"}
SDK_TYPES = {
    "/v1/responses": "openai.types.responses.response_create_params:ResponseCreateParamsNonStreaming",
    "/v1/responses/input_tokens": "openai.types.responses.input_token_count_params:InputTokenCountParams",
    "/v1/chat/completions": "openai.types.chat.completion_create_params:CompletionCreateParamsNonStreaming",
    "/v1/images/generations": "openai.types.image_generate_params:ImageGenerateParamsNonStreaming",
    "/v1/batches": "openai.types.batch_create_params:BatchCreateParams",
    "/v1/messages": "anthropic.types.message_create_params:MessageCreateParamsNonStreaming",
    "/v1/messages/count_tokens": "anthropic.types.message_count_tokens_params:MessageCountTokensParams",
    "/v1/messages/batches": "anthropic.types.messages.batch_create_params:BatchCreateParams",
}


@dataclass
class Call:
    provider: str
    body: dict
    headers: dict = field(default_factory=dict)
    batched: bool = False

    @property
    def system(self):
        system = self.body.get("instructions") or self.body.get("system") or self.body["messages"][0]["content"]
        return system if isinstance(system, str) else system[0]["text"]

    @property
    def turns(self):
        return [turn for turn in self.body.get("input") or self.body["messages"] if turn["role"] != "system"]

    @property
    def parts(self):
        return self.turns[-1]["content"]

    @property
    def text(self):
        return "\n".join(part["text"] for part in self.parts if "text" in part)

    @property
    def pictures(self):
        sources = [part.get("image_url") or part["source"]["data"] for part in self.parts if "text" not in part]
        encoded = [(source if isinstance(source, str) else source["url"]).rpartition(",")[2] for source in sources]
        return [Image.open(BytesIO(base64.b64decode(data))) for data in encoded]

    @property
    def comparing(self):
        return '"winner"' in self.system

    @property
    def criteria(self):
        return re.findall(r'"(\w+)": \{"reason"', self.system)

    @property
    def max_tokens(self):
        return next(value for name, value in self.body.items() if name.startswith("max_"))


def scores(call, score=7, **others):
    return _verdicts(call, "score", score, others)


def winner(call, winner="A", **others):
    return _verdicts(call, "winner", winner, others)


def _verdicts(call, name, default, others):
    entries = {each: {"reason": f"Scripted {each}.", name: others.get(each, default)} for each in call.criteria}
    return json.dumps({"pictures_seen": True, **entries})


def always_first(call):
    return winner(call) if call.comparing else scores(call)


class Provider:
    def __init__(self, decide=always_first, *, checked=True):
        self.decide = decide
        self.checked = checked  # A benchmark turns off the checking and the keeping of calls.
        self.draw = lambda body: Image.new("RGB", (64, 64), "orange")
        self.calls, self.drawn = [], []
        self.misfits = []
        self.picture_tokens = 800
        # What it says of its weights, by path. As vLLM does, and the same for every Provider.
        self.pages = {"/v1/models": {"data": [{"id": "scripted", "owned_by": "vllm", "root": "tests/scripted"}]}}
        self.in_flight = self.most_in_flight = 0
        self.files, self.batches = {}, {}
        self.submitted = 0
        self.holding = False  # Batches stay in progress until this is false.
        self.unreached = 0  # So many requests of each batch expire.
        self.before = self.after = lambda method, path: None  # May return a `Refuse` or `DROP` for any route.
        self._ids = count(1)
        self._lock = threading.RLock()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.provider = self

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
        assert not self.misfits, self.misfits[0]

    def url(self, provider):
        return f"http://127.0.0.1:{self._server.server_port}" + ("" if provider == "anthropic" else "/v1")

    def route(self, method, path, headers, data):
        key = headers.get("x-api-key") or headers.get("authorization", "").removeprefix("Bearer ")
        if key not in (*KEYS.values(), "none"):
            return Refuse(401, f"Incorrect API key provided: {key}", "invalid_api_key")
        body = self._check(path, json.loads(data)) if method == "POST" and path in SDK_TYPES else data
        if path in ("/v1/models", "/models", "/props") or path.startswith("/api/"):
            return self.pages.get(path, Refuse(404))
        if path in PATHS:
            return self._reply(Call(PATHS[path], body, headers))
        if path == "/v1/images/generations":
            self.drawn.append(body)
            return wire.images(made) if isinstance(made := self.draw(body), Image.Image) else made
        if path in COUNT_PATHS:
            return {"input_tokens": self._count(Call(COUNT_PATHS[path], body))}
        with self._lock:
            if path.startswith("/v1/files"):
                return self._files(method, headers, body, *path.split("/")[3:])
            api = "anthropic" if path.startswith("/v1/messages") else "openai"
            return self._batches(api, method, body, *path.partition("/batches")[2].split("/")[1:])

    def _check(self, path, body):
        if self.checked:
            module, name = SDK_TYPES[path].split(":")
            if fault := misfit(body, getattr(import_module(module), name)):
                self.misfits.append(f"{path}: {fault}")
        return body

    def _count(self, call):
        pictures = sum("text" not in part for part in call.parts)
        return len(call.system + call.text) // 4 + pictures * self.picture_tokens

    def _reply(self, call):
        with self._lock:
            if self.checked:
                self.calls.append(call)
            self.in_flight += 1
            self.most_in_flight = max(self.most_in_flight, self.in_flight)
        try:
            say = self.decide(call)
        finally:
            with self._lock:
                self.in_flight -= 1
        say = Say(say) if isinstance(say, str) else say
        if not isinstance(say, Say):
            return say
        envelope = {"openai": wire.response, "anthropic": wire.message, "compatible": wire.completion}[call.provider]
        used = self._count(call) if say.input_tokens is None else say.input_tokens
        reply = {"id": "reply", "model": f"{call.body['model']}-2027-01-01", **envelope(say, used)}
        return reply if say.billed else reply | {"usage": None}

    def _files(self, method, headers, body, name=None, content=None):
        if method == "POST":
            form = email.message_from_bytes(f"Content-Type: {headers['content-type']}\r\n\r\n".encode() + body)
            upload = next(part for part in form.get_payload() if part.get_filename())
            return {"id": self._keep(upload.get_filename(), upload.get_payload(decode=True))}
        if name is None:
            return {"data": [{"id": each, "filename": file[0]} for each, file in self.files.items()], "has_more": False}
        if name not in self.files:
            return Refuse(404, "No such file.")
        return self.files[name][1] if content else {"id": name, "deleted": bool(self.files.pop(name))}

    def _keep(self, filename, data):
        name = f"file-{next(self._ids)}"
        self.files[name] = (filename, data)
        return name

    def _batches(self, api, method, body, name=None, results=None):
        if method == "POST":
            return self._describe(self._submit(api, body))
        if name is None:
            listed = [self._describe(batch) for batch in reversed(self.batches.values()) if batch["api"] == api]
            return {"data": listed, "has_more": False}
        if name not in self.batches:
            return Refuse(404, "No such batch.")
        if method == "DELETE":
            return {"id": self.batches.pop(name)["id"], "type": "message_batch_deleted"}
        return (
            wire.jsonl(map(wire.message_result, self.batches[name]["results"]))
            if results
            else self._describe(self.batches[name])
        )

    def _submit(self, api, body):
        if api == "openai":
            rows = [json.loads(line) for line in self.files[body["input_file_id"]][1].splitlines()]
            requests = [(row["custom_id"], self._check(row["url"], row["body"])) for row in rows]
        else:
            requests = [(row["custom_id"], row["params"]) for row in body["requests"]]
        names = [name for name, _ in requests]
        assert len(set(names)) == len(names) and all(re.fullmatch(r"[\w-]{1,64}", name) for name in names)
        self.submitted += 1
        name = f"batch-{next(self._ids)}"
        self.batches[name] = {"id": name, "api": api, "body": body, "requests": requests, "created": time.time()}
        return self.batches[name]

    def _describe(self, batch):
        if "results" not in batch and not self.holding:
            self._finish(batch)
        ended, size = "results" in batch, len(batch["requests"])
        if batch["api"] == "openai":
            status = batch.get("status", "in_progress")
            return {"id": batch["id"], "created_at": int(batch["created"]), "status": status, **batch["body"]}
        return {
            "id": batch["id"],
            "created_at": datetime.fromtimestamp(batch["created"], UTC).isoformat(),
            "processing_status": "ended" if ended else "in_progress",
            "request_counts": {"processing": 0 if ended else size, "succeeded": size if ended else 0},
            "results_url": f"{self.url('anthropic')}/v1/messages/batches/{batch['id']}/results" if ended else None,
        }

    def _finish(self, batch):
        """Results come in reverse order. An expired request's is None."""
        batch["results"] = [
            (name, self._reply(Call(batch["api"], body, batched=True)) if place >= self.unreached else None)
            for place, (name, body) in enumerate(reversed(batch["requests"]))
        ]
        if batch["api"] == "openai":
            batch["status"] = "expired" if self.unreached else "completed"
            for file, good in (("output_file_id", True), ("error_file_id", False)):
                if rows := [row for row in batch["results"] if isinstance(row[1], dict) == good]:
                    batch["body"][file] = self._keep("results.jsonl", wire.jsonl(map(wire.response_result, rows)))


class _Server(ThreadingHTTPServer):
    request_queue_size = 256

    def handle_error(self, request, client_address):
        if not isinstance(error := sys.exception(), ConnectionError):  # Tests kill their clients.
            self.provider.misfits.append(f"The server failed: {error!r}")


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def _serve(self):
        provider, path = self.server.provider, urlsplit(self.path).path
        size = int(self.headers.get("content-length", 0))
        if len(data := self.rfile.read(size)) < size:
            raise ConnectionError
        headers = {name.lower(): value for name, value in self.headers.items()}
        result = provider.before(self.command, path) or provider.route(self.command, path, headers, data)
        result = provider.after(self.command, path) or result
        if result is DROP:
            self.close_connection = True
            return
        status, extra, body = (
            (result.status, result.headers, result.body) if isinstance(result, Refuse) else (200, {}, result)
        )
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"content-type": "application/json", "content-length": len(data), **extra}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_POST = do_DELETE = _serve  # noqa: N815

    def log_message(self, *_):
        pass
