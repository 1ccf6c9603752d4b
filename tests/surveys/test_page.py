"""The rater's page, in a real Chromium against a real server."""

import io
import re
import sqlite3
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from PIL import Image, PngImagePlugin
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from blockjudge import serving
from blockjudge.store import open_store
from tests.browser import PHONE, Server, wait_until
from tests.surveys.kit import AGENTS, houses_study

MARKUP = "![](/bait) <img src=/bait> **bold**"
SETTINGS = f"""comparisons = 3
checks = 1
scores = 1
id_parameter = "PID"
access_code = "open sesame"
completion_code = "PAYME"
completion_url = "https://platform.invalid/done"
contact = "{MARKUP}"
"""
# The command, with any attempt to reach out stopped before it is made, and reported.
WATCHED = """
import sys
def watch(event, details):
    if event in ("socket.connect", "socket.sendto") or (event == "socket.getaddrinfo" and details[0] != "127.0.0.1"):
        print("REACHED OUT", details, flush=True)
        raise OSError
sys.addaudithook(watch)
from blockjudge.cli import main
main()
"""


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    root = houses_study(tmp_path_factory.mktemp("survey"), SETTINGS)
    (root / "tasks.csv").write_text(re.sub(r"(Build a \w+)", rf"\1 {MARKUP}", (root / "tasks.csv").read_text()))
    (root / "study.toml").write_text((root / "study.toml").read_text().replace("views = 1", "views = 2"))
    for path in (root / "builds" / AGENTS[0]).iterdir():
        named = PngImagePlugin.PngInfo()
        named.add_text("Annotator", AGENTS[0])
        Image.new("RGB", (64, 48), (len(path.stem), ord(path.stem[0]), 0)).save(path.with_suffix(".png"), pnginfo=named)
        path.unlink()
    return root


@pytest.fixture(scope="module")
def server(browser, study):
    with Server("survey", study, program=(sys.executable, "-c", WATCHED)) as server:
        yield server


@pytest.fixture
def address(server, request):
    return f"{server.url}?code=open+sesame&PID={request.node.name}"


@pytest.fixture
def page(open_page, address):
    """At the first question."""
    return begin(open_page(address))


@pytest.fixture
def stored(study, request):
    """Reads this test's rater's answers, checks included."""

    def stored():
        with open_store(study / ".blockjudge" / "store.sqlite") as store:
            (rater,) = (one for one in store.raters.all() if one.outside_id == request.node.name)
            return sum(
                (table["rater"] == rater.name).sum() for table in (store.raters.answers(), store.raters.checks())
            )

    return stored


@contextmanager
def writes_held(study):
    with closing(sqlite3.connect(study / ".blockjudge" / "store.sqlite")) as database:
        database.execute("BEGIN IMMEDIATE")
        yield


def begin(page):
    page.locator(".consent").first.wait_for()
    page.click(".primary")
    page.locator(".steps").wait_for()
    page.click(".primary")
    return at(page, 1)


def at(page, number):
    expect(page.locator(".progress")).to_contain_text(re.compile(rf"\b{number}\b.*5"))
    expect(page.locator(".choices button").first).to_be_enabled()
    return page


def vote(page):
    page.keyboard.type("12341")
    page.keyboard.press("Enter")


def test_a_double_click_or_a_held_key_is_one_vote(page, stored):
    page.keyboard.type("11111")
    page.dblclick(".next")
    at(page, 2)
    for _ in range(12):
        page.keyboard.down("2")
    page.keyboard.up("2")
    expect(page.locator("[aria-pressed=true]")).to_have_count(1)
    page.keyboard.type("2222")
    page.keyboard.down("Enter")
    at(page, 3).keyboard.type("33333")
    page.keyboard.down("Enter")
    expect(page.locator(".next")).to_be_enabled()
    assert stored() == 2


def test_there_is_nothing_to_vote_on_until_both_pictures_are_there(page, stored):
    held = []
    page.route("**/survey/pictures/**", lambda route: held.append(route))
    vote(page)
    expect(page.locator(".progress")).to_have_text("2 of 5")
    wait_until(page, lambda: len(held) >= 2)
    expect(page.locator(".picture img:visible")).to_have_count(0)
    whole, cut = held
    response = cut.fetch()
    cut.fulfill(response=response, body=response.body()[:100])
    whole.continue_()
    expect(page.locator(".picture img:visible")).to_have_count(1)
    vote(page)
    expect(page.locator(".choices button:enabled, [aria-pressed=true]")).to_have_count(0)
    page.unroute("**/survey/pictures/**")
    at(page, 2)
    assert stored() == 1


def test_every_view_is_the_judges_own_picture_and_a_build_takes_one_request(open_page, address, study):
    page, asked = open_page(), []
    page.on("request", lambda request: "/pictures/" in request.url and asked.append(request.url.split("/")[-2:]))
    page.goto(address)
    begin(page)
    assert len(asked) == 2
    files = [study / ".blockjudge/views" / key / f"{name}.jpg" for key, names in asked for name in names.split(",")]
    expect(page.locator(".picture img.there")).to_have_count(len(files))
    read = "images => Promise.all(images.map(async image => [...await (await fetch(image.src)).bytes()]))"
    assert len(files) > 2
    assert list(map(bytes, page.locator(".picture img").evaluate_all(read))) == [path.read_bytes() for path in files]


def test_two_tabs_and_a_slow_server_store_one_vote_and_the_page_waits_for_it(page, study, stored):
    other = page.context.new_page()
    other.goto(page.url)
    other.click(".primary")
    with writes_held(study):
        for tab in (at(other, 1), page):
            vote(tab)
        expect(page.locator(".offline")).to_be_visible()
        expect(page.locator(".progress")).to_have_text("1 of 5")
    tickets = {at(tab, 2).get_attribute("main", "data-ticket") for tab in (page, other)}
    assert (len(tickets), stored()) == (1, 1)


def test_a_reload_or_a_kill_loses_neither_progress_nor_the_click(page, server, stored):
    vote(page)
    at(page, 2).keyboard.type("12")
    page.reload()
    expect(at(page, 2).locator("[aria-pressed=true]")).to_have_count(2)
    server.kill()
    vote(page)
    expect(page.locator(".offline")).to_be_visible()
    server.start()
    vote(at(page, 3))
    at(page, 4)
    assert stored() == 3


def test_a_vote_after_a_restart_does_not_wait_for_streamlit_to_reconnect(open_page, address, stored):
    page, sockets, loads = open_page(), [], []
    page.on("load", lambda _: loads.append(page.url))
    page.route_web_socket("**/stream", lambda socket: sockets.append(socket) or socket.connect_to_server())
    page.goto(address)
    begin(page)
    page.route("**/_stcore/host-config", lambda route: route.abort() if len(loads) == 1 else route.continue_())
    sockets[0].close()
    vote(page)
    at(page, 2)
    assert (stored(), len(loads)) == (1, 2)


def test_a_whole_visit_is_blind_runs_no_markup_and_stays_on_this_server(open_page, address, server, stored):
    page, traffic, requests, pictures = open_page(), [], [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("response", lambda response: "/pictures/" in response.url and pictures.append(response))
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: traffic.append(frame)))
    page.goto(f"{address}&x={MARKUP}")
    begin(page)
    for number in range(1, 6):
        expect(at(page, number).locator(".brief h1")).to_contain_text(MARKUP)
        traffic.append(page.inner_html("#survey").encode())
        expect(page.locator(".next")).to_have_text("Finish" if number == 5 else "Next")
        if number == 5:
            page.keyboard.type("x7")
            expect(page.locator(".hint")).to_contain_text(["10: ", "Near 8: ", "Choose a score"])
        vote(page)
    expect(page.locator(".completion")).to_contain_text("PAYME")
    expect(page.locator("#survey a")).to_have_attribute("rel", "noreferrer")
    assert stored() == 5 and re.fullmatch(r"\?r=[0-9a-f]{32}", page.url.removeprefix(server.url))
    for picture in pictures:
        assert not picture.headers.keys() & {"etag", "last-modified"}
        traffic.append(body := page.request.get(picture.url).body())
        parts = io.BytesIO(body)
        for size in picture.headers["picture-sizes"].split(","):
            assert all(name.startswith(("jfif", "dpi")) for name in Image.open(io.BytesIO(parts.read(int(size)))).info)
    seen = b"".join(traffic) + " ".join(requests).encode()
    assert not re.search(
        "|".join([*AGENTS, "check", "intact", "roof removed", "holes kn", r"\.json", "builds/"]).encode(), seen
    )
    assert str(Path(serving.__file__).parent).encode() not in seen
    assert all(url.removeprefix("blob:").startswith(server.url) and not url.endswith("/bait") for url in requests[1:])


def test_a_fault_shows_no_traceback_and_the_vote_is_kept_until_it_passes(page, study, server, stored):
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    page.reload()
    at(page, 1)
    with closing(sqlite3.connect(study / ".blockjudge" / "store.sqlite")) as database:
        database.execute("CREATE TRIGGER fault BEFORE INSERT ON comparisons BEGIN SELECT RAISE(ABORT, 'zebra'); END")
        vote(page)
        wait_until(page, lambda: "zebra" in server.output)
        database.execute("DROP TRIGGER fault")
    at(page, 2)
    assert stored() == 1 and not re.search(b"zebra|Traceback|Error", b"".join(frames))


def test_a_phone_in_chinese_from_the_access_code_to_a_vote_and_back_again(open_page, address, stored):
    page = open_page(address.replace("code=open+sesame&", ""), viewport=PHONE, locale="zh-CN", has_touch=True)
    page.fill("#survey input", "open sesame")
    page.get_by_role("button", name="继续").tap()
    page.get_by_role("button", name="我不参加").tap()
    expect(page.locator("#survey h1")).to_have_text("感谢您的关注")
    page.reload()
    begin(page)
    assert page.evaluate("survey.scrollWidth <= innerWidth")
    page.get_by_role("button", name="下一个视角").tap()
    expect(page.locator(".pager")).to_contain_text("外观，从西北方向看。")  # noqa: RUF001
    page.locator(".picture").first.tap()
    page.get_by_role("button", name="关闭").tap()
    for tie in page.get_by_role("button", name="差不多").all():
        tie.tap()
    page.tap(".next")
    at(page, 2).goto(address)
    page.get_by_role("link", name="从上次的位置继续").tap()
    at(page, 2).get_by_role("button", name="English").tap()
    expect(page.locator(".answers h2")).to_have_text("Which build is better?")
    assert stored() == 1


def test_the_server_serves_only_pictures_and_looks_up_no_address_even_for_another_site(server, open_page):
    for path in ("..%2Fstore.sqlite", "0" * 32 + "/outside-1"):
        assert not open_page().request.get(f"{server.url}survey/pictures/{path}").ok
    with (
        pytest.raises(InvalidStatus),
        connect(f"ws://127.0.0.1:{server.port}/_stcore/stream", origin="http://other.invalid", proxy=None),
    ):
        pass
    assert "REACHED OUT" not in server.output


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "192.0.2.1"])
def test_off_loopback_streamlit_still_looks_up_nothing(host, monkeypatch):
    """By configuration: nothing is bound."""
    from streamlit import config, net_util
    from streamlit.web import bootstrap

    for lookup in ("get_external_ip", "get_internal_ip"):
        monkeypatch.setattr(net_util, lookup, lambda: pytest.fail("looked up"))
    monkeypatch.setenv("STREAMLIT_BROWSER_GATHER_USAGE_STATS", "true")
    monkeypatch.setattr(config, "_config_options", None)
    bootstrap.load_config_options(serving.options_for(host, 8501))
    bootstrap._print_url(False)
    assert not serving.is_loopback(host)
    assert (config.get_option("browser.gatherUsageStats"), config.get_option("client.showErrorDetails")) == (
        False,
        "none",
    )


def test_the_command_says_what_it_is_doing_before_it_draws(server):
    assert server.output.startswith("Getting the builds' pictures")


def test_a_port_in_use_is_refused_with_the_remedy(server, study, run):
    result = run("survey", study, "--port", server.port)
    assert result.exit_code == 2 and "another --port" in result.stderr
