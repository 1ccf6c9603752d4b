"""Install Mineflayer into the cache folder, and call it in Node.js through the `javascript` bridge.

Only JSON text crosses. With no Python callback registered, the bridge has nothing to wait for at exit.
"""

import shutil
import subprocess
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import platformdirs

from blockjudge.extras import require
from blockjudge.files import locked, write_atomically
from blockjudge.records import BlockjudgeError, fingerprint

CALL_SECONDS = 60  # No action waits for the server. The longest is loading Mineflayer, which takes about one.
LIVENESS_SECONDS = 0.1
_RESTART_HINT = "Run the command again; in a notebook, restart Python first."
_PINS = Path(__file__).with_name("package.json")
_DONE = "installed"  # Written last, so that an install that was cut short does not pass for one.
_NPM_OPTIONS = ("--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error")

Result = TypeVar("Result")


class ServerError(BlockjudgeError):
    """The server, the connection or the bot failed. It says nothing about an agent."""


def install() -> Path:
    """Install the pinned versions, unless they are there, and return their folder. Nothing else downloads them."""
    folder = _folder()
    with locked(folder / "lock", "Another run is installing Mineflayer. Waiting for it."):
        if not (folder / _DONE).exists():
            write_atomically(folder / _PINS.name, _PINS.read_bytes())
            npm = subprocess.run([_executable("npm"), "install", *_NPM_OPTIONS], cwd=folder, capture_output=True)
            if npm.returncode:
                raise BlockjudgeError(
                    f"npm could not install Mineflayer into {folder}. Check the network and the disk, and try again. "
                    f"It said:\n{npm.stderr.decode(errors='replace').strip()}"
                )
            (folder / _DONE).touch()
    return folder


def installed() -> Path:
    """Return the folder that holds Mineflayer, or raise an error that says how to install it."""
    _executable("node")
    if not (_folder() / _DONE).exists():
        raise BlockjudgeError("Mineflayer is not installed. Run: blockjudge install-mineflayer")
    return _folder()


def _folder() -> Path:
    return platformdirs.user_cache_path("blockjudge") / "mineflayer" / fingerprint(_PINS.read_text("utf-8"))[:16]


def _executable(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise BlockjudgeError(f"Live worlds need {name}, which is not on the PATH. Install Node.js 20 or newer, with npm.")


class _BridgeReply(msgspec.Struct):
    result: msgspec.Raw = msgspec.Raw(b"null")
    crash: str = ""


class Bridge:
    """Calls the actions of bot.cjs, which runs in a worker thread of Node.js."""

    def __init__(self) -> None:
        folder = installed()
        self._javascript = require("javascript", extra="live")  # Importing it starts Node.js.
        self._send = self._guarded(lambda: self._start(folder))

    def query(self, kind: type[Result], action: str, **arguments: object) -> Result:
        return msgspec.json.decode(self.call(action, **arguments), type=kind)

    def close(self) -> None:
        with suppress(ServerError):  # Then the bot has gone already.
            self.call("close")

    def call(self, action: str, **arguments: object) -> msgspec.Raw:
        text = msgspec.json.encode(arguments).decode()
        reply = msgspec.json.decode(self._guarded(lambda: self._send(action, text, timeout=None)), type=_BridgeReply)
        if reply.crash:
            raise ServerError(f"Mineflayer crashed: {reply.crash}. Check the server's version, and run this again.")
        return reply.result

    def _start(self, modules: Path) -> Any:
        # The bridge's own `require` runs `npm install` for whatever fails to load. Node's never does.
        load = self._javascript.require("module").createRequire(str(Path(__file__).absolute()))
        return load("./thread.cjs")(str(modules))

    def _guarded(self, call: Callable[[], Result]) -> Result:
        """Make a call in a thread that can be abandoned, since the bridge waits for ever if Node.js has died."""
        outcome: Future[Result] = Future()

        def work() -> None:
            try:
                outcome.set_result(call())
            except Exception as error:  # The bridge raises nothing narrower.
                outcome.set_exception(ServerError(f"The bridge to Node.js failed: {error}. {_RESTART_HINT}"))

        threading.Thread(target=work, daemon=True).start()
        deadline = time.monotonic() + CALL_SECONDS
        while not wait([outcome], LIVENESS_SECONDS).done:
            if not self._javascript.connection.is_alive():
                raise ServerError(f"Node.js has stopped, perhaps for lack of memory. {_RESTART_HINT}")
            if time.monotonic() > deadline:
                raise ServerError(f"Node.js did not answer within {CALL_SECONDS} s. {_RESTART_HINT}")
        return outcome.result()
