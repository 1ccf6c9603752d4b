"""One server and one open page follow all of these studies, as they replace each other in one folder."""

import json
from contextlib import suppress

import pytest
from PIL import Image
from playwright.sync_api import expect

import blockjudge
from blockjudge.store import open_store
from blockjudge.study import open_study
from blockjudge.surveys.simulated import simulate_raters
from tests.browser import DESKTOP, PATIENCE, PHONE, Server, browser  # noqa: F401
from tests.dashboard.kit import choose, rate, settled, turn_to
from tests.provider import Provider, always_first
from tests.studies import Comparing, Counting, make_study, row
from tests.surveys.kit import finish, surveying

BUILDS = {
    "big": {"hut": 9, "barn": 8, "mill": 3},
    "middling": {"hut": 5, "barn": 6, "mill": 7},
    "small": {"hut": 2, "barn": 1, "mill": 4},
}
VOTES = [
    *((rater, "hut", "small", "big", "a") for rater in ("ann", "bo", "cy")),
    ("ann", "barn", "big", "middling", "a"),
    ("bo", "barn", "middling", "big", "b"),
    ("ann", "mill", "middling", "small", "a"),
    ("bo", "mill", "big", "middling", "a"),
    ("cy", "mill", "small", "middling", "tie"),
]
TITLES = ("Agreement", "Builds", "Judges", "Raters", "Leaderboard")


@pytest.fixture(scope="module")
def watched(browser, tmp_path_factory):  # noqa: F811
    study = make_study(tmp_path_factory.mktemp("watched") / "study", BUILDS)
    with Server("dashboard", study) as server, browser.new_context(viewport=DESKTOP) as visitor:
        visitor.set_default_timeout(PATIENCE * 1000)
        page = visitor.new_page()
        page.goto(server.url)
        yield study, server, page
        assert "Traceback" not in server.output


@pytest.fixture
def study(watched, tmp_path):
    """The folder is gone, all at once."""
    with suppress(FileNotFoundError):
        watched[0].rename(tmp_path / "earlier")
    return watched[0]


@pytest.fixture
def page(watched):
    return watched[2]


def shows(page, *texts):
    for text in texts:
        expect(page.get_by_text(text).first).to_be_visible()
    settled(page)


def tile(page, label):
    return page.locator(".tile", has_text=label).first.locator("strong")


def test_each_page_says_what_to_do_as_a_study_grows_from_nothing(study, page):
    shows(turn_to(page, "Leaderboard"), "There is no study here yet", "blockjudge demo")
    make_study(study, {"big": BUILDS["big"]})
    shows(page, "No judge has rated these builds yet", f"blockjudge evaluate {study}")
    shows(turn_to(page, "Agreement"), "Agreement needs a judge", f"blockjudge survey {study}")
    expect(turn_to(page, "Builds").locator(".gallery img")).to_have_count(3)
    shows(turn_to(page, "Judges"), "No judge has evaluated this study yet")
    assert not open_study(study).store.exists()
    blockjudge.evaluate(study, "structure")
    shows(page, "This judge has not been audited", f"blockjudge audit {study} --judge structure")
    shows(turn_to(page, "Raters"), "Nobody has joined the survey yet", f"blockjudge import {study} TABLE")
    shows(turn_to(page, "Leaderboard"), "A ranking needs a second agent", "People have not rated these builds yet")
    (study / "study.toml").write_text("sise = 48")
    shows(page, "The study cannot be read", "Did you mean size?")


def test_agents_that_never_met_get_no_common_ranking(study, page):
    builds = {"a": {"hut": 1}, "b": {"hut": 2}, "c": {"barn": 3}, "d": {"barn": 4}}
    blockjudge.evaluate(make_study(study, builds, 'missing = "skip"'), Counting())
    shows(turn_to(page, "Leaderboard"), "No single ranking by Counting", "Mean scores by Counting")
    expect(page.locator(".rank")).to_have_count(0)


def test_people_can_be_ranked_before_any_judge(study, page):
    rate(make_study(study, BUILDS), VOTES)
    shows(turn_to(page, "Leaderboard"), "No judge has rated these builds yet", "3 raters")
    expect(page.locator(".rank")).to_have_count(3)


def test_the_figures_are_those_of_evaluate_rank_and_agree(run, study, page):
    evaluation = blockjudge.evaluate(make_study(study, BUILDS), Comparing())
    rate(study, VOTES, [("ann", "hut", "big", 2), ("bo", "hut", "big", 5), ("bo", "mill", "small", 4)])
    people = json.loads(run("rank", study, "--people", "--pairs", "--json").stdout)
    tables = turn_to(page, "Leaderboard").locator("tbody")
    for line in evaluation.agents:
        both = (vars(line), next(one for one in people["agents"] if one["agent"] == line.agent))
        ratings = ["#{rank} {rating:.0f} {low:.0f} to {high:.0f}".format(**one) for one in both]
        expect(tables.first.locator("tr", has_text=line.agent).locator("td")).to_contain_text(ratings)
        scores = [f"{score:.1f}" for score in line.scores.values()]
        expect(tables.last.locator("tr", has_text=line.agent).locator("td")).to_contain_text(scores)
    choose(page, "Agent A", "small")
    choose(page, "Agent B", "big")
    pair = next(one for one in people["differences"] if {one["better"], one["worse"]} == {"big", "small"})
    shows(
        page,
        "{better} leads {worse} by {difference:.0f} points (adjusted interval {low:.0f} to {high:.0f})".format(**pair),
    )

    agreement = json.loads(run("agree", study, "--json").stdout)
    turn_to(page, "Agreement")
    expect(tile(page, "Judge with people")).to_have_text(f"{agreement['agreement']:.1%}")
    expect(tile(page, "kappa")).to_have_text(f"{agreement['kappa']:.2f}")
    expect(tile(page, "each other")).to_have_text(f"{agreement['votes']['overall']['human_agreement']['value']:.1%}")
    worst = page.locator(".dispute").first.locator("b, .instruction, strong")
    expect(worst).to_have_text(["big", "small", "Build a hut", "0 for A, 3 for B", "A is better"])
    choose(page, "Criterion", "quality")
    expect(tile(page, "Mean error")).to_have_text(f"{agreement['scores']['quality']['mean_error']['value']:.2f}")
    shows(page, "differ on 1 build")


def test_pooled_criteria_do_not_pass_for_having_no_disagreements(study, page):
    blockjudge.evaluate(make_study(study, BUILDS), Counting())
    for criterion in ("quality", "complexity"):
        rate(study, VOTES[:1], criterion=criterion)
    choose(turn_to(page, "Agreement"), "Criterion", "all criteria")
    shows(page, "The worst disagreements are listed by criterion")
    choose(page, "Criterion", "complexity")
    shows(page, "differ on 1 pair")


def test_a_rater_who_has_answered_all_that_the_survey_asks_has_a_full_bar(study, page):
    builds = {"big": {"hut": 9}, "copy": {"hut": 9}, "small": {"hut": 2}}
    with surveying(make_study(study, builds, "[survey]\ncriteria = []\nchecks = 0")) as survey:
        finish(survey)
    bar = turn_to(page, "Raters").locator("progress")
    expect(bar).to_have_attribute("value", "1")
    expect(bar).to_have_attribute("max", "1")


@pytest.mark.parametrize("address", ["leaderboard", ""])
def test_the_leaderboard_opens_at_its_own_address_and_at_the_root(watched, study, page, address):
    make_study(study, BUILDS)
    page.goto(watched[1].url + address)
    shows(page, "No judge has rated these builds yet")
    expect(page.locator(".st-key-here")).to_have_text("Leaderboard")
    assert not page.get_by_text("Page not found").count()


def test_an_open_page_follows_new_votes_and_drops_those_on_a_changed_build(study, page):
    blockjudge.evaluate(make_study(study, BUILDS), Counting())
    rate(study, [("ann", "barn", "big", "small", "a")])
    expect(tile(turn_to(page, "Agreement"), "Judge with people")).to_have_text("100.0%")
    rate(study, [("bo", "hut", "big", "small", "b")])
    expect(tile(page, "Judge with people")).to_have_text("50.0%")
    blockjudge.write_build(row(8, "dirt"), study / "builds" / "big" / "barn.json")
    expect(tile(page, "Judge with people")).to_have_text("0.0%")
    shows(page, "The judge's results are incomplete")


def test_excluding_a_rater_needs_a_reason_changes_the_results_and_can_be_undone(study, page):
    rate(make_study(study, BUILDS), VOTES, source="survey")
    line, dialog = turn_to(page, "Raters").locator("tbody tr", has_text="cy"), page.get_by_role("dialog")
    expect(tile(page, "Comparisons")).to_have_text("8")
    assert line.locator("progress").evaluate("bar => [bar.value, bar.max]") == [2, 9 + 5]
    line.get_by_role("button", name="Exclude").click()
    dialog.get_by_role("button", name="Exclude").click()
    shows(page, "Give a reason")
    dialog.get_by_label("Reason").fill("Too **quick** <b>")
    rate(study, [("ann", "barn", "big", "small", "a")], source="survey")  # A vote must not wipe what is being typed.
    expect(tile(page, "Comparisons")).to_have_text("9")
    dialog.get_by_role("button", name="Exclude").click()
    shows(page, "Excluded: Too **quick** <b>", "2 raters")
    expect(tile(page, "Comparisons")).to_have_text("7")
    line.get_by_role("button", name="Undo").click()
    dialog.get_by_role("button", name="Count them again").click()
    expect(tile(page, "Comparisons")).to_have_text("9")
    with open_store(open_study(study).store) as store:
        assert not any(rater.excluded for rater in store.raters.all())


def test_a_build_shows_its_views_facts_and_scores_and_can_be_turned_and_downloaded(study, page, tmp_path):
    make_study(study, BUILDS | {"photo": {}}).joinpath("study.toml").write_text("size = 48\nviews = 2")
    Image.new("RGB", (40, 30), "red").save(study / "builds" / "photo" / "hut.png")
    blockjudge.evaluate(study, Counting())
    turn_to(page, "Builds").locator('[data-choice="big/hut"]').click()
    shows(page, "Build a hut", "Structural facts", "9.0")
    page.locator(".views button").last.click()
    expect(page.locator(".viewer figcaption")).to_have_text("Outside, from the northwest.")
    page.get_by_text("Turn it around").click()
    front = page.locator(".turntable img:visible").get_attribute("src")
    page.get_by_label("Turn the build").fill("6")
    expect(page.locator(".turntable img:visible")).not_to_have_attribute("src", front)
    assert (
        page.locator(".turntable img:visible").evaluate("image => image.decode().then(() => image.naturalWidth)") == 48
    )
    page.get_by_role("button", name="Download").click()
    for label in ("The agent's file", "As a schematic"):
        with page.expect_download() as download:
            page.get_by_role("button", name=label).click()
        download.value.save_as(tmp_path / download.value.suggested_filename)
    assert (
        blockjudge.read_build(tmp_path / "big-hut.json") == blockjudge.read_build(tmp_path / "big-hut.schem") == row(9)
    )
    page.keyboard.press("Escape")
    page.get_by_role("button", name="All builds").click()
    choose(page, "Agent", "photo")
    expect(page.locator(".gallery .card")).to_have_count(3)
    shows(page, "Forfeit: nothing was built")
    page.locator('[data-choice="photo/hut"]').click()
    shows(page, "This build is only screenshots")


def test_each_judge_has_its_cost_failures_and_audit(study, page):
    make_study(study, {"big": {"hut": 9}, "small": {"hut": 2}})
    blockjudge.evaluate(study, "structure")
    blockjudge.audit(study, "structure", builds=1)
    (study / "builds" / "big" / "hutt.json").write_text("{}")
    with Provider(lambda call: "No idea." if call.comparing else always_first(call)) as provider:
        options = {"base_url": provider.url("compatible"), "price": (1000, 1000), "max_cost": 1e4}
        cost = blockjudge.evaluate(study, "compatible:scripted", **options).cost
    shows(turn_to(page, "Judges"), "matches no task", "compatible:scripted: ", "This judge has not been audited")
    expect(page.locator("tr", has_text="compatible:scripted")).to_contain_text(f"${cost:,.2f}")
    expect(page.locator(".problems details")).to_contain_text("big/hut v small/hut")
    choose(page, "Judge", "structure")
    shows(page, "The same build twice")


def test_simulated_raters_are_marked_on_every_page_and_give_way_to_a_real_one(study, page):
    blockjudge.evaluate(make_study(study, BUILDS), Counting())
    simulate_raters(open_study(study), raters=3)
    page.set_viewport_size(PHONE)
    for title in TITLES:
        shows(turn_to(page, title), "These raters are simulated", "3 simulated raters")
        assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")
    page.set_viewport_size(DESKTOP)
    rate(study, VOTES[:1])
    shows(page, "1 rater")
    expect(page.get_by_text("simulated")).to_have_count(0)


def test_names_instructions_reasons_and_ids_stay_text(study, page, watched):
    agent, other = "![a](leak) **b** $x$ `c`", "_&lt;i&gt; -- [l](leak) 建筑"
    text = "--><img src=leak> ![a](leak) :red[b] {{ 7*7 }}"

    class Talkative:
        name = text

        def score(self, task, exhibit):
            return dict.fromkeys(("quality", "complexity", text), (exhibit.blocks, text))

        def compare(self, task, a, b):
            return ("a" if a.blocks > b.blocks else "b", text)

    make_study(study, {agent: {"hut": 9}, other: {"hut": 8}} | {f"z{size}": {"hut": size} for size in range(1, 8)})
    (study / "tasks.csv").write_text(f"id,instruction\nhut,{text}\n")
    blockjudge.evaluate(study, Talkative())
    rate(study, [(text[:30], "hut", agent, other, "b")])
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    shows(turn_to(page, "Leaderboard"), f"{agent} leads {other}")
    expect(page.get_by_test_id("stMultiSelect")).to_contain_text(agent)
    expect(page.locator("svg text", has_text=agent).first).to_be_visible()
    expect(turn_to(page, "Agreement").locator("blockquote")).to_have_text(text)
    shows(turn_to(page, "Raters"), text[:30])
    shows(turn_to(page, "Judges"), text)
    choose(turn_to(page, "Builds"), "Task", f"hut: {text}")
    choose(page, "Agent", agent)
    expect(page.locator(".gallery .card")).to_have_count(1)
    page.locator(".gallery .card").click()
    expect(page.locator(".instruction")).to_have_text(text)
    page.goto(f"{watched[1].url}builds?build=![a](leak)<img src=leak>")
    shows(page, "no build named ![a](leak)<img src=leak>")
    assert [url for url in requests if "leak" in url.partition("?")[0] or watched[1].url not in url] == []


def test_the_reports_leaderboard_fits_a_desktop_with_long_names_and_tags(browser, tmp_path):  # noqa: F811
    study = make_study(tmp_path, BUILDS | {"my-agent-with-reflection-and-a-long-name": BUILDS["big"]})
    (study / "builds/small/hut.json").write_text("version https://git-lfs")
    with browser.new_context(viewport=DESKTOP) as reader:
        page = reader.new_page()
        page.goto(blockjudge.evaluate(study, Counting()).report.as_uri())
        expect(page.get_by_text("its own or a rival's")).to_be_visible()
        assert page.locator("#leaderboard .scroll").first.evaluate("table => table.scrollWidth <= table.clientWidth")
