"""OpenAI's and Anthropic's batch APIs behind one interface. The SDKs' errors pass through."""

import json
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from datetime import UTC, timedelta
from enum import Enum, auto
from http import HTTPStatus
from itertools import takewhile
from typing import IO, TYPE_CHECKING, Protocol

from pydantic_core import to_json

from blockjudge.llm.connection import Connection
from blockjudge.llm.faults import Fault, quote, status_fault
from blockjudge.llm.request import Reply
from blockjudge.records import Failure
from blockjudge.store import Batch

if TYPE_CHECKING:
    import anthropic
    import openai

CLOCK_SKEW = timedelta(days=1)  # How wrong this machine's clock may be. More only makes a search longer.
INPUT_SECONDS = 3 * 24 * 3600  # An upload expires by itself after the batch's day, in case no run comes back.
PAGE = 100
EXPIRED = "the batch ended before the provider came to this request"


class NoResultsError(Exception):
    """A batch has ended with no results at all: it was too large for the account's queue, say."""


class Unreadable(Failure):
    """A result that the provider counts as a success, and so may bill, but that is not a reply."""


class Search(Enum):
    ABSENT = auto()
    UNDECIDED = auto()


class BatchApi(Protocol):
    max_requests: int
    max_bytes: int
    opening: bytes  # The file of requests is `opening`, then entries with `separator` between them, then `ending`.
    separator: bytes
    ending: bytes

    def entry(self, call: str, body: Mapping[str, object]) -> bytes: ...

    def submit(self, batch: Batch, requests: IO[bytes]) -> str:
        """Submit a batch, and return the provider's id for it."""

    def find(self, batch: Batch) -> str | Search:
        """Look up the provider's id for a batch whose sender died before it could note that id."""

    def ended(self, remote_id: str) -> bool: ...

    def results(self, remote_id: str) -> Iterator[tuple[str, Reply | Failure]]:
        """Yield each call's name and result, in any order. Some may be missing."""

    def erase(self, batch: Batch) -> None:
        """Delete the requests and the results at the provider. It may be done twice."""


def _read(connection: Connection, body: object) -> Reply | Failure:
    try:
        return connection.read(to_json(body))
    except Fault as fault:
        return Unreadable(fault.cause)


class OpenAIBatches:
    max_requests = 50_000
    max_bytes = 190_000_000  # The limit is 200 MB.
    opening, separator, ending = b"", b"\n", b"\n"

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._client: openai.OpenAI = connection.client  # type: ignore[assignment]

    def entry(self, call: str, body: Mapping[str, object]) -> bytes:
        body = {name: value for name, value in body.items() if name != "service_tier"}  # A batch is its own tier.
        return to_json({"custom_id": call, "method": "POST", "url": "/v1/responses", "body": body})

    def submit(self, batch: Batch, requests: IO[bytes]) -> str:
        upload = self._client.files.create(
            file=(_file_name(batch), requests),
            purpose="batch",
            expires_after={"anchor": "created_at", "seconds": INPUT_SECONDS},
        )
        return self._client.batches.create(
            input_file_id=upload.id,
            endpoint="/v1/responses",
            completion_window="24h",
            metadata={"blockjudge": batch.id},
        ).id

    def find(self, batch: Batch) -> str | Search:
        since = (batch.created.replace(tzinfo=UTC) - CLOCK_SKEW).timestamp()
        recent = takewhile(lambda remote: remote.created_at >= since, self._client.batches.list(limit=PAGE))
        ours = (remote.id for remote in recent if (remote.metadata or {}).get("blockjudge") == batch.id)
        return next(ours, Search.ABSENT)

    def ended(self, remote_id: str) -> bool:
        return self._client.batches.retrieve(remote_id).status in ("completed", "failed", "expired", "cancelled")

    def results(self, remote_id: str) -> Iterator[tuple[str, Reply | Failure]]:
        remote = self._client.batches.retrieve(remote_id)
        if remote.status == "failed":
            errors = (remote.errors and remote.errors.data) or ()
            raise NoResultsError(quote(self._connection.model, " ".join(error.message or "" for error in errors)))
        for file in filter(None, (remote.output_file_id, remote.error_file_id)):
            with self._client.files.with_streaming_response.content(file) as content:
                yield from map(self._result, _lines(content.iter_bytes()))

    def _result(self, line: bytes) -> tuple[str, Reply | Failure]:
        row = json.loads(line)
        call, response, model = row["custom_id"], row.get("response"), self._connection.model
        if not response:
            return call, Failure(f"{EXPIRED}: {quote(model, line.decode())}")
        if response["status_code"] != HTTPStatus.OK:
            return call, Failure(status_fault(model, response["status_code"], json.dumps(response["body"]), {}).cause)
        return call, _read(self._connection, response["body"])

    def erase(self, batch: Batch) -> None:
        import openai

        if batch.remote_id:
            remote = self._client.batches.retrieve(batch.remote_id)
            files = [remote.input_file_id, remote.output_file_id, remote.error_file_id]
        else:
            files = [file.id for file in self._client.files.list(purpose="batch") if file.filename == _file_name(batch)]
        for file in filter(None, files):
            with suppress(openai.NotFoundError):
                self._client.files.delete(file)


def _file_name(batch: Batch) -> str:
    return f"blockjudge-{batch.id}.jsonl"


def _lines(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """Split at newlines. The SDK's `iter_lines` also breaks at Unicode's line separators, which a reply may hold."""
    rest = b""
    for chunk in chunks:
        *lines, rest = (rest + chunk).split(b"\n")
        yield from filter(bytes.strip, lines)
    if rest.strip():
        yield rest


class AnthropicBatches:
    max_requests = 100_000
    max_bytes = 240_000_000  # The limit is 256 MB.
    opening, separator, ending = b'{"requests":[', b",", b"]}"

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._client: anthropic.Anthropic = connection.client  # type: ignore[assignment]

    def entry(self, call: str, body: Mapping[str, object]) -> bytes:
        return to_json({"custom_id": call, "params": body})

    def submit(self, batch: Batch, requests: IO[bytes]) -> str:
        from anthropic.types.messages import MessageBatch

        return self._client.post("/v1/messages/batches", content=requests, cast_to=MessageBatch).id

    def find(self, batch: Batch) -> str | Search:
        """Recognise a batch by its size and then by its results, since these batches carry no label."""
        since = batch.created.replace(tzinfo=UTC) - CLOCK_SKEW
        batches, found = self._client.messages.batches, Search.ABSENT
        for remote in takewhile(lambda remote: remote.created_at >= since, batches.list(limit=PAGE)):
            if sum(remote.request_counts.to_dict().values()) != len(batch.keys):  # type: ignore[arg-type]
                continue
            if remote.processing_status != "ended":
                found = Search.UNDECIDED
            elif remote.results_url:
                with closing(batches.results(remote.id)) as results:
                    if next(results).custom_id.startswith(batch.id):
                        return remote.id
        return found

    def ended(self, remote_id: str) -> bool:
        return self._client.messages.batches.retrieve(remote_id).processing_status == "ended"

    def results(self, remote_id: str) -> Iterator[tuple[str, Reply | Failure]]:
        if not self._client.messages.batches.retrieve(remote_id).results_url:
            raise NoResultsError("they are no longer kept")
        with closing(self._client.messages.batches.results(remote_id)) as rows:
            for row in rows:
                if row.result.type == "succeeded":
                    yield row.custom_id, _read(self._connection, row.result.message.to_dict(mode="json"))
                elif row.result.type == "errored":
                    yield row.custom_id, Failure(quote(self._connection.model, row.result.error.error.message))
                else:
                    yield row.custom_id, Failure(f"{EXPIRED}: {row.result.type}")

    def erase(self, batch: Batch) -> None:
        if batch.remote_id:
            self._client.messages.batches.delete(batch.remote_id)
