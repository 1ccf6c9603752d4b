"""Votes that a test can foresee, and reading a dashboard's page."""

from blockjudge.records import Answer, Comparison, Score
from blockjudge.results import load_results
from blockjudge.store import open_store
from blockjudge.store.raters import Response

OUTCOMES = {"a": 1.0, "tie": 0.5, "b": 0.0}


def rate(study, votes=(), scores=(), source="import", criterion="overall"):
    """Votes are (rater, task, left agent, right agent, winner), and scores (rater, task, agent, quality)."""
    results = load_results(study)
    entries = {(entry.task.id, entry.agent): entry for entry in results.entries}

    def response(rater, task, agents, answer):
        shown = [entries[task, agent] for agent in agents]
        return Response(rater, shown[0].task.key, tuple(one.exhibit.digest for one in shown), answer, seconds=4.0)

    responses = [
        response(rater, task, agents, Answer(comparisons=(Comparison(criterion, OUTCOMES[winner]),)))
        for rater, task, *agents, winner in votes
    ]
    responses += [
        response(rater, task, [agent], Answer((Score("quality", float(score)),)))
        for rater, task, agent, score in scores
    ]
    with open_store(results.study.store) as store:
        store.raters.add_all(source, responses)


def settled(page):
    page.wait_for_selector("main")
    page.wait_for_selector('[data-test-script-state="notRunning"]')
    assert not page.get_by_test_id("stException").count()
    return page


def turn_to(page, title):
    page.get_by_role("link", name=title).click()
    page.locator(".st-key-here").get_by_text(title).wait_for()
    return settled(page)


def choose(page, label, option):
    box = page.get_by_role("combobox", name=label)
    box.scroll_into_view_if_needed()
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")  # A scroll shuts it.
    box.click()
    page.get_by_role("option", name=option, exact=True).click()
