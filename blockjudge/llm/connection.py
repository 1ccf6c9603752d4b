"""Call one model through its provider's official SDK, and turn every error into a `Fault`.

Bodies go through the SDKs' `post` as ready-made JSON, since `create` walks each picture-laden request in Python
and builds a reply object that most compatible servers do not fill. mypy holds the bodies to the SDKs' own types.
"""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from io import BytesIO
from random import Random
from typing import TYPE_CHECKING, Any

from PIL import Image
from pydantic import BaseModel, ValidationError
from pydantic_core import to_json

from blockjudge.llm.apis import APIS, IMAGE_API, Feature
from blockjudge.llm.faults import Fault, Kind, quote, status_fault
from blockjudge.llm.model import Model
from blockjudge.llm.request import Reply, Request, Usage

if TYPE_CHECKING:
    import anthropic
    import openai

CONNECT_SECONDS = 10
MIN_SECRET_LENGTH = 16  # A shorter key is a stand-in, such as "EMPTY", and could be a word of a real reply.

MOCK_TEXT = "A mock reply, which no model wrote."


class _Count(BaseModel):
    input_tokens: int


class Connection:
    """Sends requests to one model, and reads its replies. `send` may be called from many threads."""

    def __init__(self, model: Model, timeout: float) -> None:
        import httpx2

        self.model = model
        self.api = IMAGE_API if model.draws else APIS[model.provider]
        self.without: frozenset[Feature] = frozenset()  # What this model has been found to reject.
        self.client = _anthropic_client(model) if model.provider == "anthropic" else _openai_client(model)
        self.client.timeout = httpx2.Timeout(timeout, connect=CONNECT_SECONDS)
        self.client.max_retries = 0  # Each attempt must pass the cost cap, so the retrying is ours.
        sdk = import_module("anthropic" if model.provider == "anthropic" else "openai")
        self._errors = (sdk.APIStatusError, sdk.APIConnectionError, httpx2.TransportError)

    def close(self) -> None:
        self.client.close()

    def body(self, request: Request) -> Mapping[str, object]:
        return self.api.body(self.model.name, request, self.without)

    def send(self, body: bytes) -> Reply:
        with self.faults():
            return self.read(self.client.post(self.api.path, content=body, cast_to=bytes))

    def read(self, body: bytes) -> Reply:
        # Some gateways put their complaint, key and all, in a reply.
        if len(key := self.model.key()) >= MIN_SECRET_LENGTH:
            body = body.replace(key.encode(), b"[key]")
        try:
            return self.api.read(body)
        except ValidationError:
            said = quote(self.model, body.decode(errors="replace"))
            raise Fault(
                Kind.REJECTED, f"{self.model.server} sent a response that is not a reply of this API: {said}", True
            ) from None

    def count(self, request: Request) -> int | None:
        """Ask the provider to count the request's input tokens. Return None if it cannot."""
        if not self.api.count_path:
            return None
        body = to_json({name: value for name, value in self.body(request).items() if name in self.api.counted})
        try:
            with self.faults():
                answer = self.client.post(self.api.count_path, content=body, cast_to=bytes)
            return _Count.model_validate_json(answer).input_tokens
        except (Fault, ValidationError):
            return None

    @contextmanager
    def faults(self) -> Iterator[None]:
        import httpx2

        server = self.model.server
        try:
            yield
        except self._errors as error:
            if (response := getattr(error, "response", None)) is not None:
                raise status_fault(self.model, response.status_code, response.text, response.headers) from None
            cause = error if isinstance(error, httpx2.TransportError) else error.__cause__
            if isinstance(cause, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError):
                raise Fault(Kind.UNREACHABLE, f"{server} cannot be reached ({cause})") from None
            if isinstance(cause, httpx2.TimeoutException):
                raise Fault(Kind.TIMEOUT, f"{server} did not answer in time", maybe_billed=True) from None
            raise Fault(Kind.DOWN, f"{server} dropped the connection", maybe_billed=True) from None


def _anthropic_client(model: Model) -> "anthropic.Anthropic":
    import anthropic

    return anthropic.Anthropic(api_key=model.key(), base_url=model.base_url)


def _openai_client(model: Model) -> "openai.OpenAI":
    import openai

    key = model.key() or "none"  # The SDK insists on a key, and would take OpenAI's from the environment.
    headers: dict[str, Any] = {}
    if model.provider == "compatible":  # The rest that it takes from there must not reach another server either.
        custom = (line.partition(":")[0].strip() for line in os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines())
        headers = dict.fromkeys((*custom, "OpenAI-Organization", "OpenAI-Project"), openai.omit)
        headers["Authorization"] = f"Bearer {key}"
    return openai.OpenAI(api_key=key, admin_api_key="", base_url=model.base_url, default_headers=headers)


class MockConnection(Connection):
    """The `mock:` model, which needs no server. Its replies are made up, and the same for the same request."""

    def __init__(self, model: Model) -> None:
        self.model, self.without = model, frozenset()

    def body(self, request: Request) -> Mapping[str, object]:
        said = [*(turn.text for turn in request.turns), *(picture.base64 for picture in request.pictures)]
        made_up = request.schema and json.dumps(_instance(request.schema, Random("".join(said))))
        return {"reply": request.mock_reply or made_up or MOCK_TEXT}

    def send(self, body: bytes) -> Reply:
        Image.new("RGB", (256, 256), "grey").save(picture := BytesIO(), "PNG")
        return Reply(
            json.loads(body)["reply"], "mock", Usage(0, 0), picture=picture.getvalue() if self.model.draws else None
        )

    def count(self, request: Request) -> None:
        return None

    def close(self) -> None:
        pass


def _instance(schema: Mapping[str, Any], random: Random) -> object:
    """Make up a value that fits a JSON schema."""
    if "enum" in schema:
        return random.choice(schema["enum"])
    if "properties" in schema:
        return {name: _instance(each, random) for name, each in schema["properties"].items()}
    return {"string": MOCK_TEXT, "boolean": True, "array": []}.get(schema.get("type", ""))
