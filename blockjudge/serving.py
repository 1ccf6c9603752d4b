"""Serve a Streamlit app safely: it contacts nobody but its visitors, shows no traceback, and may need a password."""

import hmac
import ipaddress
import os
import socket
import threading
import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from blockjudge.records import BlockjudgeError

if TYPE_CHECKING:
    from starlette.routing import BaseRoute
    from starlette.types import ASGIApp, Receive, Scope, Send

LOOPBACK = "127.0.0.1"
PASSWORD = "BLOCKJUDGE_PASSWORD"  # The environment variable.
MIN_PASSWORD_LENGTH = 8
LOCKOUT_SECONDS = 1.0  # After a wrong password none is checked for this long, however many tabs are open.
# Streamlit's options. These override its config files and environment variables.
OPTIONS: Mapping[str, object] = {
    "browser.gatherUsageStats": False,
    "logger.hideWelcomeMessage": True,  # For a wildcard address, the welcome asks a web service for this machine's.
    "client.showErrorDetails": "none",
    "client.showErrorLinks": False,
    "client.toolbarMode": "minimal",
    "global.developmentMode": False,
    "server.headless": True,
    "server.enableCORS": True,
    "server.enableAgentApi": False,
    "server.enableStaticServing": False,
    "server.baseUrlPath": "",
    "server.fileWatcherType": "none",
    "runner.magicEnabled": False,
    "runner.postScriptGC": False,  # A full collection after every click would be most of the server's work.
}


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def url_of(host: str, port: int) -> str:
    """Return the app's address for a browser on this machine."""
    name = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    return f"http://{name}:{port}/"


def options_for(host: str, port: int, options: Mapping[str, object] | None = None) -> dict[str, object]:
    return {**OPTIONS, **(options or {}), "server.address": host, "server.port": port}


def require_free(host: str, port: int) -> None:
    """Raise a readable error if the address cannot be listened on. Call it before any slow preparation."""
    if not host.strip():
        raise BlockjudgeError(f"--host is empty. Give an address, such as {LOOPBACK}.")
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise BlockjudgeError(f"Cannot listen on {host}, port {port}: {cause}. Try another --port or --host.") from None


def serve(
    page: Callable[[], None],
    host: str,
    port: int,
    *,
    routes: Sequence["BaseRoute"] = (),
    options: Mapping[str, object] | None = None,
) -> None:
    """Run `page` for each visit and each click, until the process is interrupted. `options` are Streamlit's."""
    import streamlit as st

    require_free(host, port)
    st.App(**app_arguments(page), routes=routes).run(config=options_for(host, port, options))


def app_arguments(page: Callable[[], None]) -> dict[str, Any]:
    """Return the arguments of an `st.App` that rejects other sites and hides its script's path."""
    from starlette.middleware import Middleware

    return {"script_path": page, "middleware": [Middleware(SameOrigin)], "lifespan": _hide_script_path}


@asynccontextmanager
async def _hide_script_path(_app: object) -> AsyncIterator[None]:
    """Stop Streamlit from telling visitors its script's path and git repository, which may name a user or an agent."""
    from streamlit.runtime import Runtime

    # Private: st.App takes only a script that exists. tests/surveys/test_streamlit.py fails if it goes.
    Runtime.instance()._main_script_path = "/blockjudge.py"
    yield


class SameOrigin:
    """Middleware that rejects cross-origin requests. Streamlit's own check looks up this machine's public address."""

    def __init__(self, app: "ASGIApp") -> None:
        self._app = app

    async def __call__(self, scope: "Scope", receive: "Receive", send: "Send") -> None:
        from starlette.datastructures import Headers
        from starlette.responses import PlainTextResponse
        from starlette.websockets import WebSocketClose

        headers = Headers(raw=scope.get("headers", []))
        if "origin" not in headers or urlsplit(headers["origin"]).netloc == headers.get("host"):
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await WebSocketClose()(scope, receive, send)
        else:
            await PlainTextResponse("Other sites may not use this app.", 403)(scope, receive, send)


class PasswordAuth:
    """The dashboard's password, from the environment. It is optional on loopback and required elsewhere."""

    def __init__(self, host: str) -> None:
        self._host, self._password = host, os.environ.get(PASSWORD, "").strip()
        self.required = bool(self._password)
        self._locked_until, self._lock = 0.0, threading.Lock()
        if not self.required and not is_loopback(host):
            raise BlockjudgeError(
                f"At {host or 'an empty address'} other machines could reach the dashboard, which shows whose build is "
                f"whose. Set the environment variable {PASSWORD}, or use 127.0.0.1."
            )
        if self.required and len(self._password) < MIN_PASSWORD_LENGTH:
            raise BlockjudgeError(f"{PASSWORD} is too short. Give it {MIN_PASSWORD_LENGTH} characters or more.")

    @property
    def options(self) -> dict[str, object]:
        """Streamlit's options. With no password, only local names: any other means a proxy or DNS rebinding."""
        return {} if self.required else {"server.allowedHosts": [self._host, "localhost", "127.0.0.1", "::1"]}

    def admits(self, guess: str) -> bool:
        with self._lock:
            time.sleep(max(self._locked_until - time.monotonic(), 0))
            right = hmac.compare_digest(*(text.encode(errors="replace") for text in (guess.strip(), self._password)))
            self._locked_until = 0 if right else time.monotonic() + LOCKOUT_SECONDS
            return right
