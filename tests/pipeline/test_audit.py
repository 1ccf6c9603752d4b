import json
import os
import random
import re

import pytest

import blockjudge
from blockjudge import BlockjudgeError
from blockjudge.builds.damage import DAMAGES
from tests.provider import Provider, Say, winner
from tests.studies import SMALL_PICTURES, Comparing

TASKS = "id,instruction\ncottage,A small brick cottage with windows\ntower,Raise one slim stone tower\n"


@pytest.fixture
def study(tmp_path):
    (tmp_path / "tasks.csv").write_text(TASKS)
    (tmp_path / "study.toml").write_text(SMALL_PICTURES)
    for agent in ("architect", "random"):
        blockjudge.build(tmp_path, agent)
    return tmp_path


def rates(findings):
    return {rate.name: rate.rate for rate in (*findings.tests, *findings.habits)}


def test_the_structure_judge_notices_each_damage_and_the_report_shows_it(run, study):
    before = blockjudge.evaluate(study, "structure")
    result = run("audit", study, "--judge", "structure", "--json")
    found = json.loads(result.stdout)
    tests = {test["name"]: test for test in found["tests"]}
    assert (result.exit_code, found["builds"]) == (0, 2)
    assert all(tests[damage.name]["rate"] == 1 > tests[damage.name]["low"] for damage in DAMAGES)
    assert tests["the same build twice"]["rate"] == 1 and tests["the instruction as a picture of text"]["rate"] is None
    assert "Holes knocked in" in before.report.read_text()
    assert blockjudge.audit(study, "structure").stats.judged == 0
    assert blockjudge.evaluate(study, "structure").agents == before.agents


def test_a_judge_that_always_picks_the_first_picture_is_exposed(study):
    with Provider() as server:
        findings = blockjudge.audit(study, "compatible:some-model", base_url=server.url("compatible")).findings
    found = rates(findings)
    assert all(call.comparing for call in server.calls)
    assert {rate.rate for rate in findings.tests} == {0}
    assert [found[habit] for habit in ("position bias", "order consistency", "self-consistency")] == [1, 0, 1]


@pytest.mark.parametrize(("written", "likeliest"), [("A", (0.95, 0.995)), ("tie", (0.9, 0.99))])
def test_noise_in_a_blind_judges_probabilities_is_never_right(study, written, likeliest):
    noise = random.Random(0)

    def decide(call):
        text, sure = winner(call, written), noise.uniform(*likeliest)
        odds = {written: sure, "B": 1 - sure}
        return Say(text, tokens=[(piece, odds) for piece in re.split(f'(?<="winner": ")({written})', text)])

    with Provider(decide) as server:
        found = rates(blockjudge.audit(study, "compatible:some-model", base_url=server.url("compatible")).findings)
    assert {found[damage.name] for damage in DAMAGES} == {0}
    assert (found["self-consistency"], found["cycles"], found["lean towards size"]) == (1, 0, 0.5)
    assert found["order consistency"] == found["the same build twice"] == (written == "tie")
    assert 0 < abs(found["position bias"] - (written == "A") / 2 - 0.5) < 0.05


def test_pairs_that_were_not_judged_on_their_criterion_are_owned_up_to(study):
    class Partial:
        def score(self, task, exhibit):
            return {"quality": min(exhibit.blocks / 1e4, 10)} if exhibit.facts else {"correctness": 0}

    meanings = {rate.name: rate.meaning for rate in blockjudge.audit(study, Partial()).findings.tests}
    assert meanings["holes knocked in"] == "quality"
    assert meanings["roof removed"] == "functionality; 2 of 2 by the overall verdict"
    assert meanings["the instruction as a picture of text"] == "correctness; 2 of 2 not judged"


def test_the_report_of_a_run_with_a_limit_on_pairs_gets_the_audit_too(study):
    report = blockjudge.evaluate(study, Comparing(), max_pairs=1).report
    assert blockjudge.audit(study, Comparing(), builds=1).report == report
    assert "Holes knocked in" in report.read_text()


def test_leans_that_would_cancel_out_are_shown_by_criterion(study):
    with Provider(lambda call: winner(call, "tie", correctness="A", quality="B")) as server:
        found = rates(blockjudge.audit(study, "compatible:m", base_url=server.url("compatible"), builds=1).findings)
    assert [found[f"position bias{on}"] for on in ("", " on correctness", " on quality")] == [0.5, 1, 0]


def test_a_judge_that_counts_blocks_is_shown_to_lean_towards_size(study):
    class Bulk(Comparing):
        def score(self, task, exhibit):
            return 5

        def compare(self, task, a, b):
            return super().compare(task, a, b) if a.facts and b.facts else "tie"

    found = rates(blockjudge.audit(study, Bulk()).findings)
    assert (found["lean towards size"], found["interior filled"], found["holes knocked in"]) == (1, 0, 1)
    assert (found["position bias"], found["order consistency"], found["cycles"]) == (0.5, 1, 0)


def test_verdicts_that_go_round_in_a_circle_are_counted(study):
    blockjudge.build(study, "box")

    class Circular:
        """Architect beats box, box beats random, and random beats architect."""

        def score(self, task, exhibit):
            return 5

        def compare(self, task, a, b):
            places = [2 if not each.facts or not each.facts.doors else int(each.facts.trim < 0.05) for each in (a, b)]
            return ("tie", "a", "b")[(places[1] - places[0]) % 3]

    assert rates(blockjudge.audit(study, Circular()).findings)["cycles"] == 1


def test_a_pair_that_serves_two_purposes_counts_once(study):
    """With two agents, a damaged copy is the third corner of each task's triangle."""
    with Provider() as server:
        findings = blockjudge.audit(study, "compatible:some-model", base_url=server.url("compatible")).findings
    counts = {rate.name: rate.count for rate in (*findings.tests, *findings.habits)}
    assert counts["position bias"] == len(server.calls) / 2
    assert counts["order consistency"] == len(server.calls) / 2 - counts["the same build twice"]


def test_a_pair_that_failed_is_named_for_its_test(study):
    with Provider(lambda call: "No idea.") as server:
        audit = blockjudge.audit(study, "compatible:some-model", base_url=server.url("compatible"), builds=1)
    named = " ".join(audit.problems)
    assert "(holes knocked in)" in named and "(the same build twice)" in named and "side" not in named


def test_a_dry_run_prices_the_audit_and_asks_nobody(run, study):
    options = ("--judge", "openai:some-model", "--price", "1,2", "--builds", "1", "--dry-run", "--json")
    estimate = json.loads(run("audit", study, *options).stdout)
    assert 10 < estimate["calls"] <= 28 and estimate["price"] > 0


def test_noise_alone_cannot_be_audited(tmp_path):
    (tmp_path / "tasks.csv").write_text(TASKS)
    (tmp_path / "study.toml").write_text(SMALL_PICTURES)
    blockjudge.build(tmp_path, "random")
    with pytest.raises(BlockjudgeError, match="not random"):
        blockjudge.audit(tmp_path, "structure")


@pytest.mark.skipif("BLOCKJUDGE_LIVE_URL" not in os.environ, reason="opt-in: see docs/hosted-judges.md")
def test_a_real_small_vision_model_is_exposed_as_biased_by_position(study):
    (study / "study.toml").write_text("size = 256\nviews = 1\n")
    judge = f"compatible:{os.environ['BLOCKJUDGE_LIVE_MODEL']}"
    options = {
        "base_url": os.environ["BLOCKJUDGE_LIVE_URL"],
        "protocol": "paper",
        "concurrency": 1,
        "max_tokens": 500,
    }
    audit = blockjudge.audit(study, judge, builds=1, **options)
    print(*audit.findings.tests, *audit.findings.habits, *audit.problems, sep="\n")
    biases = [rate for rate in audit.findings.habits if rate.name.startswith("position bias")]
    assert any(bias.count >= 5 and abs(bias.rate - 0.5) > 0.25 for bias in biases)
