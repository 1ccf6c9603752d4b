"""A model's SPEC, its server's address and its API key."""

import ipaddress
import os
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from blockjudge.records import BlockjudgeError, did_you_mean

# For each provider, the address that its SDK uses unless told otherwise.
ADDRESSES = {"openai": "https://api.openai.com/v1", "anthropic": "https://api.anthropic.com", "compatible": ""}
PROVIDERS = (*ADDRESSES, "mock")
SPECS = "openai:MODEL, anthropic:MODEL, compatible:MODEL or mock:"
PRIVATE_DOMAINS = (".local", ".localhost", ".internal", ".lan")


@dataclass(frozen=True)
class Model:
    provider: str
    name: str
    base_url: str = field(repr=False)  # It may hold a password.
    draws: bool = False  # It is asked for pictures, through OpenAI's image API.

    @property
    def spec(self) -> str:
        return f"{self.provider}:{self.name}"

    @property
    def is_mock(self) -> bool:
        return self.provider == "mock"

    @property
    def server(self) -> str:
        """The host and port, fit for a message."""
        return urlsplit(self.base_url).netloc.rpartition("@")[2]

    @property
    def location(self) -> str:
        """The host, port and path, with no password."""
        return self.server + urlsplit(self.base_url).path

    @property
    def is_private(self) -> bool:
        """Whether its server is on this machine or a private network."""
        return not self.is_mock and not _is_public(urlsplit(self.base_url).hostname or "")

    @property
    def identity(self) -> tuple[str, str]:
        """What tells this model from another, for reusing its answers.

        Two public services may serve different weights under one name, so their host and path count. One's own
        server moves between ports and cluster nodes while the weights stay, so `judge.weights` tells those apart.
        """
        address = urlsplit(self.base_url)
        host = address.hostname or ""
        return self.spec, host + address.path.rstrip("/") if _is_public(host) else "private"

    @property
    def key_variable(self) -> str:
        return f"{self.provider.upper()}_API_KEY"

    def key(self) -> str:
        """Read the API key. Each provider has its own variable, so that no key goes to another's server."""
        key = os.environ.get(self.key_variable, "").strip()
        if not key and self.provider != "compatible":
            raise BlockjudgeError(f"{self.spec} needs a key. Set the environment variable {self.key_variable}.")
        if not (key.isascii() and key.isprintable()):
            raise BlockjudgeError(f"{self.key_variable} holds characters that no key has. Copy the key again.")
        return key


def provider_of(spec: object) -> str:
    """Return what stands before a SPEC's colon, whether or not it is a provider. A user's object has none."""
    return spec.partition(":")[0].strip() if isinstance(spec, str) else ""


def parse_model(spec: str, base_url: str | None = None) -> Model:
    provider, name = provider_of(spec), spec.partition(":")[2].strip()
    if provider == "mock":
        return Model(provider, name, "")
    if provider not in ADDRESSES or not name:
        hint = "" if provider in ADDRESSES else did_you_mean(provider, PROVIDERS)
        raise BlockjudgeError(f"{spec} names no model. Write {SPECS}.{hint}")
    address = (base_url or os.environ.get(f"{provider.upper()}_BASE_URL") or ADDRESSES[provider]).strip()
    if not _is_address(address):
        raise BlockjudgeError(f"{spec} needs its server's address, such as --base-url http://localhost:8000/v1")
    return Model(provider, name, address.rstrip("/").removesuffix("/chat/completions"))


def _is_address(text: str) -> bool:
    try:
        address = urlsplit(text)
        return address.scheme in ("http", "https") and bool(address.hostname) and address.port != 0
    except ValueError:
        return False


def _is_public(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_global
    except ValueError:
        return "." in host and not host.endswith(PRIVATE_DOMAINS)
