"""A real Chromium, and the product's servers as processes of their own on loopback.

A conftest.py takes the fixtures with `from tests.browser import browser, open_page`.
"""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

import pytest

from tests.absent import absent

BLOCKJUDGE = (sys.executable, "-m", "blockjudge")
DESKTOP, PHONE = {"width": 1366, "height": 768}, {"width": 390, "height": 844}
PATIENCE = 90  # Seconds. Only a failing test waits this long.
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
QUIET = ("gpu", "quic", "background-networking", "component-update", "sync")
ABSENT = "Chromium is not on the PATH. Install it (Debian: apt-get install chromium), or set CHROMIUM to its path."
_PORTS = iter(range(10_000 + os.getpid() % 100 * 200, 32_000))  # Each test process starts in a stretch of its own.


def find_chromium():
    return next(filter(None, map(shutil.which, (os.environ.get("CHROMIUM", NAMES[0]), *NAMES))), None)


@contextmanager
def chromium():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        flags = ["--no-first-run", *(f"--disable-{feature}" for feature in QUIET)]
        launched = playwright.chromium.launch(executable_path=find_chromium(), args=flags)
        try:
            yield launched
        finally:
            launched.close()


# While Playwright runs, its event loop keeps other tests from starting theirs: so it ends with the module.
@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        absent(ABSENT)
    with chromium() as launched:
        yield launched


@pytest.fixture
def open_page(browser):
    """Opens an address, or a blank page, as a new visitor. The options are those of Playwright's `new_context`."""
    visitors = []

    def open_page(url=None, **options):
        visitors.append(browser.new_context(**{"viewport": DESKTOP} | options))
        visitors[-1].set_default_timeout(PATIENCE * 1000)
        page = visitors[-1].new_page()
        if url:
            page.goto(url)
        return page

    yield open_page
    for visitor in visitors:
        visitor.close()


def wait_until(page, happened):
    """The page's events are handled meanwhile."""
    deadline = time.monotonic() + 60
    while not happened():
        assert time.monotonic() < deadline
        page.wait_for_timeout(50)


def free_port():
    """From below the range that the system hands out, so that no connection takes it before its server has started."""
    for port in _PORTS:
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise RuntimeError("No port is free.")


class Server:
    """`with Server("survey", study) as server` runs that command until it answers at `server.url`.

    Another `program` may need another `port_option`. Further options are those of `subprocess.Popen`.
    """

    def __init__(self, *words, program=BLOCKJUDGE, port_option="--port={}", **options):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        words = list(map(str, words))
        words.insert(words.index("--") if "--" in words else len(words), port_option.format(self.port))
        self._command, self._options = [*program, *words], options

    def __enter__(self):
        self._folder = tempfile.TemporaryDirectory()
        self._log = Path(self._folder.name) / "output"
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self._folder.cleanup()

    @property
    def output(self):
        return self._log.read_text()

    def start(self):
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(self._command, stdout=log, stderr=log, **self._options)
        deadline = time.monotonic() + 2 * PATIENCE
        while not self._answers():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.output}")
            time.sleep(0.1)

    def kill(self):
        """As by kill -9. `start` brings it back on the same port."""
        self.process.kill()
        self.process.wait()

    def _answers(self):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=5)
        with suppress(OSError):
            connection.request("GET", "/_stcore/health")
            with connection.getresponse() as response:
                connection.close()
                return response.status == 200
        return False
