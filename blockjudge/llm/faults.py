"""Why a call brought no reply, and whether it is worth another try."""

import json
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from enum import Enum, auto
from http import HTTPStatus

from blockjudge.llm.apis.common import Feature
from blockjudge.llm.model import Model

QUOTED = 300  # Characters of a server's message that are passed on.
OVERLOADED = 529  # Anthropic's own status.
# From a gateway that gave up waiting. The model behind it may have gone on, and billed.
GATEWAY_STATUSES = (408, 502, 504, 520, 524)
# "Billing" alone will not do: ordinary rate limits link to the billing page.
NO_CREDIT = re.compile(r"insufficient_quota|credit balance|billing_(error|hard_limit)|API usage limits", re.I)
# One request is beyond the account's tokens a minute. OpenAI sends this as a rate limit, but no wait clears it.
TOO_LARGE = "Request too large for"


class Kind(Enum):
    FATAL = auto()  # Every call would meet it: a wrong key, no credit.
    NOT_FOUND = auto()  # No such model, path or batch.
    UNSUPPORTED = auto()  # The model rejects a feature that the request can do without.
    REJECTED = auto()  # This request is at fault, and would be again.
    BUSY = auto()  # A rate limit.
    DOWN = auto()
    TIMEOUT = auto()
    UNREACHABLE = auto()


PASSING = frozenset({Kind.BUSY, Kind.DOWN, Kind.TIMEOUT, Kind.UNREACHABLE})


@dataclass
class Fault(Exception):  # noqa: N818
    kind: Kind
    cause: str
    maybe_billed: bool = False  # The provider may have done the work, though no reply came.
    retry_after: float = 0
    feature: Feature | None = None


def status_fault(model: Model, status: int, body: str, headers: Mapping[str, str]) -> Fault:
    said = f"{model.server} answered {status}: {quote(model, body)}"
    if status == HTTPStatus.UNAUTHORIZED:
        # The server's own words are left out, for they repeat part of the key.
        return Fault(Kind.FATAL, f"{model.server} did not accept the key. Set {model.key_variable} to a valid one.")
    if status == HTTPStatus.PAYMENT_REQUIRED or NO_CREDIT.search(body):
        return Fault(Kind.FATAL, f"The account is out of credit. Add some and run again. {said}")
    if TOO_LARGE in body:
        return Fault(Kind.REJECTED, f"{said} Lower --max-tokens, or the views or their size in study.toml.")
    if status in (HTTPStatus.TOO_MANY_REQUESTS, OVERLOADED):
        return Fault(Kind.BUSY, f"rate limit: {said}", retry_after=_retry_after(headers))
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR or status in (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.CONFLICT):
        return Fault(Kind.DOWN, said, status in GATEWAY_STATUSES, _retry_after(headers))
    for feature in Feature:
        if re.search(feature.value, _message(body), re.I):
            return Fault(Kind.UNSUPPORTED, said, feature=feature)
    if status == HTTPStatus.NOT_FOUND or "model_not_found" in body:
        return Fault(Kind.NOT_FOUND, f"{model.spec} was not found. Check the model's name and the address. {said}")
    if status == HTTPStatus.FORBIDDEN:
        return Fault(Kind.FATAL, f"The key in {model.key_variable} may not use {model.name}. Use another. {said}")
    return Fault(Kind.REJECTED, said)


def quote(model: Model, body: str) -> str:
    """Return a server's message on one line, without the key, which some servers repeat."""
    message = _message(body)
    if key := model.key():
        message = re.sub(rf"(?<![\w-]){re.escape(key)}(?![\w-])", "[key]", message)
    return " ".join(message.split())[:QUOTED].encode(errors="replace").decode()


def _message(body: str) -> str:
    try:
        return str(json.loads(body)["error"]["message"])
    except (ValueError, LookupError, TypeError):
        return body


def _retry_after(headers: Mapping[str, str]) -> float:
    """Return the seconds to wait. The standard header holds either seconds or a date."""
    with suppress(KeyError, ValueError):
        return float(headers["retry-after-ms"]) / 1000
    with suppress(KeyError, ValueError):
        return float(headers["retry-after"])
    with suppress(KeyError, ValueError):
        return parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time()
    return 0
