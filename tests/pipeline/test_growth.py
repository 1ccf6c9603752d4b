"""What keeps a large study from costing more than its builds."""

import os
import re
from collections import Counter

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from blockjudge import dry_run, evaluate, write_build
from blockjudge.builds import source
from blockjudge.report import gallery
from blockjudge.report import pages as report
from blockjudge.results import load_results, pairs, verdicts
from blockjudge.study import open_study
from blockjudge.surveys.simulated import simulate_raters
from tests.studies import Comparing, Counting, make_study, row, standing

TASKS = ["barn", "hut", "mill"]


def crowd(root, agents, settings=""):
    """Agent n builds rows of n blocks, so that a later agent always wins."""
    return make_study(root, {f"a{n:02}": dict.fromkeys(TASKS, n) for n in agents}, settings)


def meetings(study):
    votes = load_results(study).judge.votes
    return votes[["task", "agent_a", "agent_b"]].drop_duplicates()


@pytest.fixture
def few_pairs(monkeypatch):
    monkeypatch.setattr(pairs, "MAX_SHOWN_PAIRS", 50)


@pytest.fixture
def opened(monkeypatch):
    """The build files that are opened. Each counts as written long ago."""
    paths, digest, read = [], source._file_digest, source.read_build
    monkeypatch.setattr(source, "FINE_TICK", 0)
    monkeypatch.setattr(source, "_file_digest", lambda path: paths.append(path) or digest(path))
    monkeypatch.setattr(source, "read_build", lambda path, **rules: paths.append(path) or read(path, **rules))
    return paths


def test_a_run_with_nothing_to_do_opens_no_build(tmp_path, opened):
    first = evaluate(crowd(tmp_path, [1, 2]), Counting())
    assert len(set(opened)) == 6
    opened.clear()
    assert evaluate(tmp_path, Counting()).agents == first.agents and not opened


def test_a_build_that_changes_and_keeps_its_size_and_date_is_read_again(tmp_path, opened):
    evaluate(crowd(tmp_path, [1, 2]), Counting())
    path = tmp_path / "builds" / "a01" / "hut.json"
    before = path.stat()
    write_build(row(1, "glass"), path)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert path.stat().st_size == before.st_size
    assert evaluate(tmp_path, Counting()).judged == 1


def test_the_charts_follow_the_ratings_and_are_otherwise_the_same(tmp_path):
    def charts():
        return re.findall("<svg.*?</svg>", evaluate(tmp_path, Counting()).report.read_text(), re.S)

    crowd(tmp_path, [1, 2])
    first = charts()
    assert len(first) == 2 and charts() == first
    write_build(row(5), tmp_path / "builds" / "a01" / "hut.json")
    assert not set(charts()) & set(first)


def test_a_lost_picture_is_drawn_again(tmp_path, opened):
    evaluate(crowd(tmp_path, [1, 2]), Counting())
    picture = next(tmp_path.glob(".blockjudge/views/*/*.jpg"))
    picture.unlink()
    evaluate(tmp_path, Counting())
    assert picture.exists()


def test_past_a_limit_each_agent_meets_as_many_others_and_the_result_says_so(tmp_path, few_pairs):
    evaluation = evaluate(crowd(tmp_path, range(1, 11)), Comparing())
    met = meetings(tmp_path)
    opponents = Counter(zip([*met["task"]] * 2, [*met["agent_a"], *met["agent_b"]], strict=True))
    assert len(opponents) == 30 and set(opponents.values()) == {4}
    assert evaluation.judged == 30 + 2 * 60 and not evaluation.problems
    assert all(agent.rating and not agent.incomplete for agent in evaluation.agents)
    assert any("each agent meets 4 others" in note for note in evaluation.notes)
    assert "each agent meets 4 others" in evaluation.report.read_text()


def test_a_dry_run_says_what_was_chosen(tmp_path, few_pairs, caplog):
    caplog.set_level("INFO", "blockjudge")
    assert dry_run(crowd(tmp_path, range(1, 11)), Comparing()).free == 30 + 2 * 60
    assert "each agent meets 4 others" in caplog.text


def test_a_newcomer_to_a_large_study_costs_its_own_pairs_and_none_that_was_paid_for_is_dropped(tmp_path, few_pairs):
    evaluate(crowd(tmp_path, range(1, 11)), Comparing())
    (tmp_path / "builds" / "a05").rename(tmp_path / "builds" / "renamed")
    assert evaluate(tmp_path, Comparing()).judged == 0
    assert evaluate(crowd(tmp_path, [11]), Comparing()).judged == 3 + 2 * 3 * 4
    assert len(meetings(tmp_path)) == 60 + 3 * 4


def test_a_high_limit_on_pairs_asks_for_all(tmp_path, few_pairs):
    evaluation = evaluate(crowd(tmp_path, range(1, 11)), Comparing(), max_pairs=1000)
    assert len(meetings(tmp_path)) == 3 * 45 and not any("too many" in note for note in evaluation.notes)


def test_a_due_pair_that_failed_marks_its_agents_incomplete(tmp_path, few_pairs):
    class Failing(Comparing):
        def compare(self, task, a, b):
            return 1 / 0 if 7 in (a.blocks, b.blocks) else super().compare(task, a, b)

    assert standing(evaluate(crowd(tmp_path, range(1, 11)), Failing()), "a07").incomplete


def test_scores_imply_a_bounded_number_of_pairs(tmp_path, monkeypatch):
    monkeypatch.setattr(pairs, "MAX_RATED_PAIRS", 90)
    evaluation = evaluate(crowd(tmp_path, range(1, 11)), Counting())
    assert len(meetings(tmp_path)) == 90 and standing(evaluation, "a10").rank == 1
    assert any("each agent meets 6 others" in note for note in evaluation.notes)


def test_a_person_s_vote_counts_however_far_apart_its_agents_sit(tmp_path, monkeypatch):
    simulate_raters(open_study(crowd(tmp_path, range(1, 11))), raters=4)
    every = load_results(tmp_path).people.votes
    monkeypatch.setattr(verdicts, "MAX_RATED_PAIRS", 60)
    order = ["rater", "criterion", *pairs.MATCHUP]
    votes = [table.sort_values(order)[[*order, "outcome"]] for table in (every, load_results(tmp_path).people.votes)]
    assert votes[0].values.tolist() == votes[1].values.tolist() != []


def test_the_report_of_many_agents_tests_only_neighbours(tmp_path, monkeypatch):
    monkeypatch.setattr(report, "MAX_DIFFERENCES", 5)
    evaluation = evaluate(crowd(tmp_path, range(1, 5)), Counting())
    table = evaluation.report.read_text().partition("Neighbours only")[2].partition("</details>")[0]
    assert table.count("<tr") == 1 + 3 and len(evaluation.differences) == 6


@given(st.lists(st.lists(st.integers(0, 3), min_size=1, max_size=12), min_size=1, max_size=4), st.integers(1, 200))
def test_any_ring_is_regular_and_has_no_pair_twice(tasks, most):
    """Each number is an agent's samples of a task, and all builds are alike."""
    rows = [
        (str(agent), str(task), sample, False, True, "key", "build", "shown", 1.0)
        for task, agents in enumerate(tasks)
        for agent, samples in enumerate(agents)
        for sample in range(samples)
    ]
    columns = ["agent", "task", "sample", "forfeit", "built", "key", "build", "shown", "blocks"]
    entries = pd.DataFrame(rows or None, columns=columns).astype({"built": bool, "forfeit": bool}).rename_axis("entry")
    every, some = (pairs.pairs_of(entries, True, limit) for limit in (10**9, most))
    assert len(every) == sum(sum(each) ** 2 - sum(n**2 for n in each) for each in tasks) // 2
    assert not every.duplicated(["entry_a", "entry_b"]).any() and (every["entry_a"] < every["entry_b"]).all()
    assert len(some) == len(every) or len(every) > most
    for task, met in some[pairs.MATCHUP].drop_duplicates().groupby("task"):
        opponents, present = Counter([*met["agent_a"], *met["agent_b"]]), sum(map(bool, tasks[int(task)]))
        assert len(opponents) == present and len(set(opponents.values())) == 1
        assert min(opponents.values()) >= min(4, present - 1)


def test_a_task_s_page_is_written_again_when_and_only_when_it_changes(tmp_path, monkeypatch):
    def pages():
        evaluate(tmp_path, Counting())
        return {(page.name, page.stat().st_mtime_ns) for page in tmp_path.glob("report/task-*")}

    monkeypatch.setattr(gallery, "MAX_CARDS", 5)
    crowd(tmp_path, [1, 5])
    before = pages()
    write_build(row(2), tmp_path / "builds" / "a01" / "hut.json")
    after = pages()
    assert len(after) == 3 and len(after & before) == 2


def test_a_large_report_has_a_page_for_each_task_until_it_is_small_again(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(gallery, "MAX_CARDS", 5)
        index = evaluate(crowd(tmp_path, [1, 2]), Counting()).report
    pages = re.findall(r'href="(task-.*?\.html)"', index.read_text())
    assert len(pages) == 3 and 'src="views' not in index.read_text()
    pictures = [name for page in pages for name in re.findall(r'src="(views.*?)"', index.with_name(page).read_text())]
    assert len(pictures) == 6 and all((index.parent / name).exists() for name in pictures)
    evaluate(tmp_path, Counting())
    assert not list(index.parent.glob("task-*"))
