"""One module for each API: how it wants a request written, and how its reply is read."""

from collections.abc import Mapping, Set
from typing import Protocol

from blockjudge.llm.apis import chat, images, messages, responses
from blockjudge.llm.apis.common import Feature
from blockjudge.llm.request import Reply, Request

__all__ = ["APIS", "Api", "images"]


class Api(Protocol):
    PATH: str
    COUNT_PATH: str  # Counts a request's input tokens, free of charge. Empty if there is no such thing.
    COUNTED: tuple[str, ...]  # The fields of a body that it takes.

    def body(self, model: str, request: Request, without: Set[Feature]) -> Mapping[str, object]: ...

    def read(self, body: bytes) -> Reply:
        """Parse a response. Raise Pydantic's `ValidationError` if it is not a reply of this API."""


APIS: dict[str, Api] = {"openai": responses, "anthropic": messages, "compatible": chat}
