import os
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

import blockjudge
from blockjudge import BlockjudgeError
from blockjudge.serving import PASSWORD, PasswordAuth
from tests.browser import Server, browser, open_page  # noqa: F401
from tests.dashboard.kit import settled, turn_to
from tests.studies import Counting, make_study

SCRIPT = Path(__file__).parents[2] / "dashboard.py"
# `streamlit`, in a process where any look-up or connection beyond loopback is printed and stopped before it starts.
CONFINED = """
import os, sys

def confine(event, arguments):
    if event == "open" and str(arguments[0]).endswith("other/.manifest") and os.path.exists(arguments[0]):
        raise RuntimeError("A fault that nobody foresaw")
    address = {"socket.connect": arguments[-1:], "socket.getaddrinfo": [arguments]}.get(event, [None])[0]
    if isinstance(address, tuple) and address[0] not in ("127.0.0.1", "localhost"):
        print("Reached for", address, flush=True)
        raise OSError("confined")

sys.addaudithook(confine)
from streamlit.web.cli import main
main()
"""
# What another project may have left in the folder that the researcher happens to be in.
CARELESS = """
[server]
address = "127.0.0.2"
[browser]
gatherUsageStats = true
[client]
showErrorDetails = "full"
"""


@pytest.fixture(autouse=True)
def no_password(monkeypatch):
    monkeypatch.delenv(PASSWORD, raising=False)


@pytest.fixture
def study(tmp_path):
    blockjudge.evaluate(make_study(tmp_path / "study", {"hidden-name": {"hut": 3}, "other": {"hut": 5}}), Counting())
    return tmp_path / "study"


def handshake(server, **options):
    with connect(f"ws://127.0.0.1:{server.port}/_stcore/stream", subprotocols=["streamlit"], proxy=None, **options):
        pass


def test_streamlit_run_from_any_folder_keeps_to_loopback_and_shows_no_path_or_traceback(study, tmp_path, open_page):  # noqa: F811
    (tmp_path / ".streamlit").mkdir()
    (tmp_path / ".streamlit" / "config.toml").write_text(CARELESS)
    starting = {"program": (sys.executable, "-c", CONFINED), "port_option": "--server.port={}", "cwd": tmp_path}
    with Server("run", SCRIPT, "--", "study", **starting) as server:
        sockets = psutil.Process(server.process.pid).net_connections()
        assert {one.laddr.ip for one in sockets if one.status == psutil.CONN_LISTEN} == {"127.0.0.1"}
        page, requests, traffic = open_page(), [], []
        page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: traffic.append(frame)))
        page.route(lambda url: not url.startswith(server.url), lambda route: route.abort())
        page.on("request", lambda request: requests.append(request.url))
        page.goto(server.url)
        expect(settled(page).get_by_text("hidden-name").first).to_be_visible()
        assert traffic and str(SCRIPT.parent).encode() not in b"".join(traffic)

        (study / "builds/other/.manifest").write_text("damaged")
        expect(page.get_by_test_id("stException")).to_be_visible()
        assert not any(
            word in page.get_by_test_id("stException").inner_text() for word in ("foresaw", "Traceback", ".py")
        )

        handshake(server)
        with pytest.raises(InvalidStatus):
            handshake(server, origin="http://elsewhere.test")
        assert all(url.startswith(server.url) for url in requests)
        assert server.url in server.output and "Reached for" not in server.output


def test_with_a_password_nothing_of_the_study_is_sent_before_it_is_given(study, open_page):  # noqa: F811
    with Server("dashboard", study, env=os.environ | {PASSWORD: "ünusual words"}) as server:
        page, traffic = open_page(), []
        page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: traffic.append(frame)))
        page.goto(f"{server.url}builds")
        for guess, answer in (("unusual words", "That is not the password"), ("ünusual words", "hidden-name")):
            page.get_by_role("textbox", name="Password").fill(guess)
            assert b"hidden-name" not in b"".join(traffic)
            page.get_by_role("button", name="Open the dashboard").click()
            expect(page.get_by_text(answer).first).to_be_visible()
            settled(page)
        assert b"hidden-name" in b"".join(traffic)
        expect(turn_to(page, "Leaderboard").get_by_text("hidden-name").first).to_be_visible()
        expect(open_page(server.url).get_by_role("textbox", name="Password")).to_be_visible()
        assert "usual words" not in server.output


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "192.0.2.1", "lab.test", "localhost.test", ""])
def test_off_loopback_it_needs_a_long_enough_password(host, monkeypatch):
    for password in ("", "  ", "short"):
        monkeypatch.setenv(PASSWORD, password)
        with pytest.raises(BlockjudgeError, match=PASSWORD):
            PasswordAuth(host)
    monkeypatch.setenv(PASSWORD, "long enough")
    assert PasswordAuth(host).admits("long enough")


def test_without_a_password_it_answers_only_to_the_names_of_loopback():
    assert set(PasswordAuth("127.0.0.1").options["server.allowedHosts"]) == {"127.0.0.1", "localhost", "::1"}


def test_the_script_refuses_when_it_finds_streamlit_set_to_listen_elsewhere(study):
    """Python alone runs the script, so nothing is bound."""
    program = (
        f"import runpy, streamlit.config as c; c.set_option('server.address', None); runpy.run_path({str(SCRIPT)!r})"
    )
    result = subprocess.run([sys.executable, "-c", program, study], capture_output=True, text=True)
    assert result.returncode == 2 and PASSWORD in result.stderr and "Traceback" not in result.stderr


def test_the_command_refuses_a_folder_that_is_no_study(run, tmp_path):
    result = run("dashboard", tmp_path)
    assert result.exit_code == 2 and "is not a study" in result.stderr
