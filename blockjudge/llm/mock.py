"""The `mock:` model, which needs no server. Its replies are made up, and are the same for the same request."""

import json
from collections.abc import Mapping
from io import BytesIO
from random import Random
from typing import Any

from PIL import Image

from blockjudge.llm.connection import Connection
from blockjudge.llm.model import Model
from blockjudge.llm.request import Reply, Request, Usage

TEXT = "A mock reply, which no model wrote."


class MockConnection(Connection):
    def __init__(self, model: Model) -> None:
        self.model, self.without = model, frozenset()

    def body(self, request: Request) -> Mapping[str, object]:
        said = [*(turn.text for turn in request.turns), *(picture.base64 for picture in request.pictures)]
        made_up = request.schema and json.dumps(_instance(request.schema, Random("".join(said))))
        return {"reply": request.mock_reply or made_up or TEXT}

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
    return {"string": TEXT, "boolean": True, "array": []}.get(schema.get("type", ""))
