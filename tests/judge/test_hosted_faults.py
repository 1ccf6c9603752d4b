import asyncio
import logging
import threading
import time
from dataclasses import replace
from itertools import count

import pytest

from blockjudge.judge.hosted import HostedJudge
from blockjudge.judge.protocol import Judge
from blockjudge.judge.run import run_judges
from blockjudge.llm.faults import RetryPolicy
from blockjudge.records import Annotator, Answer, BlockjudgeError, Failure, Score
from tests.judge.hosted_kit import SPENDING, every_provider, pairs, shade, singles
from tests.provider import DROP, KEYS, QUICK, Provider, Refuse, Say, scores

FATAL = [
    (Refuse(404, "The model does not exist.", "model_not_found"), "Check the model's name"),
    (Refuse(429, "You exceeded your current quota.", "insufficient_quota"), "out of credit"),
    (Refuse(400, "Your credit balance is too low."), "out of credit"),
    (Refuse(403, "Not for this project."), "may not use"),
]


def after(good, fault):
    """So many good replies, and then only the fault."""
    number = count()
    return lambda call: scores(call) if next(number) < good else fault


@every_provider
def test_an_unknown_model_or_no_credit_stops_at_once_with_the_remedy(bench, name):
    for refusal, remedy in FATAL:
        bench.provider.decide = after(0, refusal)
        with pytest.raises(BlockjudgeError, match=remedy):
            bench.ask(name, 30)
    assert len(bench.provider.calls) == len(FATAL)


@every_provider
def test_a_wrong_key_stops_at_once_and_is_not_repeated(bench, name, monkeypatch):
    monkeypatch.setenv(f"{name.upper()}_API_KEY", "wrong-key")
    with pytest.raises(BlockjudgeError, match=f"Set {name.upper()}_API_KEY") as error:
        bench.ask(name, 30)
    assert "wrong-key" not in str(error.value)


@every_provider
def test_a_key_is_never_stored_or_logged_even_if_the_server_repeats_it(bench, name, caplog):
    caplog.set_level(logging.INFO)
    key = KEYS[f"{name.upper()}_API_KEY"]
    bench.provider.decide = after(1, Refuse(400, f"Bad request from {key}."))
    asked = bench.ask(name, 2)
    assert "Bad request from [key]" in asked.failures[0].cause
    assert key not in caplog.text + repr(asked)
    assert not any(key.encode() in path.read_bytes() for path in bench.folder.glob("store.db*"))


def test_nothing_meant_for_openai_goes_to_a_compatible_server(bench, monkeypatch):
    monkeypatch.delenv("COMPATIBLE_API_KEY")
    for variable in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(variable, "dummy-secret")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "authorization: Bearer dummy-secret\nX-Gateway: dummy-secret")
    assert bench.ask("compatible", 1).judged == 1
    assert "secret" not in str(bench.provider.calls[0].headers)


def test_a_missing_key_shows_before_any_member_of_a_panel_is_paid(bench, monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    work = [(bench.judge(name), singles(bench.folder, 2)) for name in ("openai", "anthropic")]
    with pytest.raises(BlockjudgeError, match="ANTHROPIC_API_KEY"):
        run_judges(work, bench.store, SPENDING)
    assert bench.provider.calls == []


def test_a_rerun_asks_nothing_and_needs_no_key(bench, monkeypatch):
    assert bench.ask("openai", singles(bench.folder, 3) * 2).judged == 3
    monkeypatch.delenv("OPENAI_API_KEY")
    asked = bench.ask("openai", 3)
    assert (asked.judged, asked.reused, asked.cost, len(bench.provider.calls)) == (0, 3, 0, 3)


def test_answers_that_came_before_a_fatal_fault_are_reported(bench):
    bench.provider.decide = after(7, FATAL[1][0])
    asked = bench.ask("openai", 60)
    assert (asked.judged, len(asked.failures)) == (7, 53)
    assert "out of credit" in asked.stopped


@every_provider
def test_passing_faults_are_retried(bench, name):
    faults = [Refuse(429), Refuse(500), DROP, Refuse(529)]
    bench.provider.decide = lambda call: faults.pop() if faults else scores(call)
    asked = bench.ask(name, 5, retry_policy=replace(QUICK, outage=20, rate_limit=20))
    assert (asked.judged, asked.failures, len(bench.provider.calls)) == (5, (), 9)


@every_provider
@pytest.mark.parametrize("status", [429, 503])
def test_a_fault_that_outlasts_the_retries_ends_the_run_and_is_no_answer(bench, name, status):
    bench.provider.decide = after(1, Refuse(status))
    asked = bench.ask(name, 100, retry_policy=replace(QUICK, outage=0.1, rate_limit=0.1))
    assert (asked.judged, len(asked.failures)) == (1, 99)
    assert all(str(status) in failed.cause for failed in asked.failures)
    assert len(bench.provider.calls) < 20

    bench.provider.decide = scores
    assert bench.ask(name, 4).judged == 3


def test_retry_after_is_obeyed_unless_it_is_longer_than_our_patience(bench):
    times = []

    def decide(call):
        times.append(time.monotonic())
        return (
            Refuse(429, headers={"retry-after": {1: "0.2", 3: "3600"}[len(times)]}) if len(times) % 2 else scores(call)
        )

    bench.provider.decide = decide
    asked = bench.ask("anthropic", 3, concurrency=1)
    assert times[1] - times[0] >= 0.2
    assert (asked.judged, len(times)) == (1, 3)


def test_a_dead_server_is_named_at_once(bench):
    with Provider() as gone:
        judge = HostedJudge("compatible:model", base_url=gone.url("compatible").replace("//", "//me:dummy-secret@"))
    with pytest.raises(BlockjudgeError, match=r"^127\.0\.0\.1:\d+ cannot be reached"):
        run_judges([(judge, singles(bench.folder, 100))], bench.store, SPENDING)


def test_one_request_that_breaks_the_server_does_not_stop_the_others(bench):
    bench.provider.decide = lambda call: Refuse(500) if shade(call) == 0 else scores(call)
    asked = bench.ask("compatible", 20, retry_policy=replace(QUICK, outage=20))
    assert (asked.judged, len(asked.failures), asked.stopped) == (19, 1, None)


@pytest.mark.parametrize("fault", [Refuse(400, "Images are not supported."), b"<html>Welcome</html>"])
def test_a_server_that_takes_no_request_is_not_sent_them_all(bench, fault):
    bench.provider.decide = after(0, fault)
    asked = bench.ask("compatible", 100)
    assert (len(bench.provider.calls), len(asked.failures)) == (5, 100)
    assert "Images are not supported" in asked.stopped or "Welcome" in asked.stopped


def test_a_model_whose_replies_are_all_useless_is_not_paid_for_them_all(bench):
    bench.provider.decide = after(0, "I cannot see images.")
    asked = bench.ask("compatible", 100, concurrency=2)
    assert len(bench.provider.calls) <= 21 and "cannot see the pictures" in asked.stopped


@pytest.mark.parametrize("batch", [False, True])
def test_a_model_that_can_score_but_whose_comparisons_are_all_cut_off_is_not_paid_for_them_all(bench, batch):
    bench.provider.decide = lambda call: Say("{", ending="length") if call.comparing else scores(call)
    asked = bench.ask("openai", singles(bench.folder, 9) + pairs(bench.folder, 9), concurrency=1, batch=batch)
    assert sum(call.comparing for call in bench.provider.calls) == 20
    assert "raise --max-tokens" in asked.stopped and not bench.provider.submitted


def test_questions_that_failed_before_cannot_end_a_run_before_its_later_rounds(bench):
    bench.provider.decide = lambda call: "No idea." if shade(call) < 20 else scores(call)
    judge, questions = bench.judge("compatible"), singles(bench.folder, 25)
    bench.ask("compatible", questions[:20])
    asked = run_judges(
        [(judge, questions)], bench.store, SPENDING, [[(judge, questions[:20])], [(judge, questions[20:])]]
    )
    assert (asked.judged, len(asked.failures), asked.stopped) == (5, 20, None)


def test_a_request_beyond_the_accounts_tokens_a_minute_is_not_waited_for(bench):
    said = "Request too large for some-model on tokens per min (TPM): Limit 30000, Requested 37313."
    bench.provider.decide = after(0, Refuse(429, said, "rate_limit_exceeded"))
    asked = bench.ask("openai", 30)
    assert len(bench.provider.calls) == 5 and "Lower --max-tokens" in asked.stopped


@every_provider
def test_a_key_that_comes_back_inside_a_reply_is_neither_stored_nor_shown(bench, name):
    key = KEYS[f"{name.upper()}_API_KEY"]
    bench.provider.decide = lambda call: f"The key {key} has no quota."
    assert "The key [key] has" in bench.ask(name, 1).failures[0].cause
    assert not any(key.encode() in path.read_bytes() for path in bench.folder.glob("store.db*"))


def test_questions_that_always_fail_do_not_block_the_next_run(bench):
    questions = singles(bench.folder, 9)
    bench.provider.decide = lambda call: Refuse(400) if shade(call) < 5 else scores(call)
    assert [bench.ask("compatible", questions).judged for _ in range(2)] == [0, 4]


@pytest.mark.parametrize(
    ("name", "field", "refusal"),
    [
        ("openai", "top_logprobs", Refuse(400, "logprobs are not supported with reasoning models.")),
        ("compatible", "logprobs", Refuse(403, "You are not allowed to request logprobs from this model")),
        ("compatible", "response_format", Refuse(422, "Unsupported fields in the request: {'response_format'}")),
        (
            "compatible",
            "max_tokens",
            Refuse(400, "'max_tokens' is not supported. Use 'max_completion_tokens' instead."),
        ),
        ("anthropic", "output_config", Refuse(400, "This model does not support output format.")),
    ],
)
def test_a_model_that_rejects_a_feature_is_asked_without_it(bench, name, field, refusal):
    bench.provider.decide = lambda call: refusal if field in call.body else scores(call)
    assert bench.ask(name, 6).judged == 6
    assert len(bench.provider.calls) == 7 and bench.provider.calls[-1].max_tokens == 8192


def test_calls_in_flight_rise_to_the_limit_and_no_further(bench):
    number, full = count(), threading.Event()

    def decide(call):
        if bench.provider.in_flight == 12:
            full.set()
        if next(number) >= 5:
            full.wait(30)
        return scores(call)

    bench.provider.decide = decide
    # By a short timeout, a reply may seem slow, and then no call is added.
    assert bench.ask("compatible", 40, concurrency=12, retry_policy=RetryPolicy()).judged == 40
    assert bench.provider.most_in_flight == 12


def test_calls_in_flight_fall_to_what_the_server_takes(bench):
    slots = threading.Semaphore(3)

    def decide(call):
        if not slots.acquire(blocking=False):
            return Refuse(429)
        time.sleep(0.02)
        slots.release()
        return scores(call)

    bench.provider.decide = decide
    assert bench.ask("compatible", 80, retry_policy=replace(QUICK, rate_limit=20)).judged == 80
    assert len(bench.provider.calls) < 160


def test_it_works_inside_a_running_event_loop(bench):
    async def notebook_cell():
        return bench.ask("openai", 3)

    assert asyncio.run(notebook_cell()).judged == 3


class FreeJudge(Judge):
    annotator = Annotator("free", "free-method")
    about = ""

    def answer(self, questions, deliver, client):
        deliver(questions[0].key, Answer((Score("quality", 4),)))
        deliver(questions[1].key, Failure("too dark"))


def test_a_free_judge_is_asked_the_same_way_and_may_not_drop_a_question(bench):
    asked = run_judges([(FreeJudge(), singles(bench.folder, 3))], bench.store)
    assert (asked.judged, asked.cost) == (1, 0)
    assert [failed.cause.split(":")[0] for failed in asked.failures] == ["too dark", "not attempted"]
    assert list(bench.store.failures(FreeJudge.annotator).values()) == ["too dark"]
