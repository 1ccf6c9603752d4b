from contextlib import ExitStack
from functools import cache
from itertools import count

import pytest

from blockjudge.capture.live import Plots, Server, join
from blockjudge.capture.live.bridge import installed
from blockjudge.records import BlockjudgeError
from tests.absent import absent
from tests.live.squid import HERE, NEWEST, PATIENCE, Squid

ROWS = count(100, 80)  # Each test builds along a z of its own, short of the protected land.


@pytest.fixture(scope="session")
def squids():
    """Gives the server of a version, which is started when it is first asked for."""
    try:
        ready = installed() and (HERE / "node_modules" / "flying-squid").is_dir()
    except BlockjudgeError:
        ready = False
    if not ready:
        absent("Node.js or its packages are missing. Run `make live`.")
    with ExitStack() as running:
        yield cache(lambda version: running.enter_context(Squid(version)))


@pytest.fixture(scope="session")
def squid(squids):
    return squids(NEWEST)


@pytest.fixture(scope="session")
def bot(squid):
    """An operator, shared since joining is the slowest part of a test."""
    with join(Server(squid.address, "builder", PATIENCE, rate=10_000)) as joined:
        yield joined


@pytest.fixture
def start(squid):
    return 0, squid.ground, next(ROWS)


@pytest.fixture
def plots(bot, start, tmp_path):
    return lambda start=start, **options: Plots(bot, start, tmp_path / "plots.json", **options)
