import json
from dataclasses import replace

import pytest

from blockjudge import evaluate
from blockjudge.judge.run import estimate_judges, run_judges
from blockjudge.llm.batch_apis import AnthropicBatches, OpenAIBatches
from tests.judge.hosted_kit import SPENDING, pairs, shade, singles
from tests.provider import DROP, QUICK, Refuse, Say, scores
from tests.studies import make_study

both_apis = pytest.mark.parametrize("name", ["openai", "anthropic"])


def once(method, ending, action):
    """A hook that acts on the first request with this method and this end to its path."""
    actions = [action]
    return lambda verb, path: actions.pop() if actions and verb == method and path.endswith(ending) else None


def nothing_left(bench, name):
    provider = bench.provider
    kept = provider.files if name == "openai" else provider.batches
    return not kept and not bench.store.batches(bench.judge(name).annotator.method)


@both_apis
def test_unordered_results_reach_their_questions_at_half_price_and_are_then_deleted(bench, name):
    def decide(call):
        text = scores(call, shade(call)).replace("Scripted", "Line\u2028separator")
        return Say(text, input_tokens=1000, output_tokens=100)

    bench.provider.decide = decide
    asked = bench.ask(name, 9, batch=True)
    assert (asked.judged, asked.pending) == (9, ())
    assert all(row.build_a == f"build-{row.value:g}" for row in bench.scores(name).itertuples())
    assert [call.batched for call in bench.provider.calls] == [False] + [True] * 8
    assert asked.cost == pytest.approx(0.002 + 8 * 0.001)
    assert nothing_left(bench, name)


@pytest.mark.parametrize(("limit", "value", "batches"), [("max_requests", 3, 3), ("max_bytes", 100, 7)])
@both_apis
def test_work_is_split_to_the_providers_limits(bench, name, monkeypatch, limit, value, batches):
    for api in (OpenAIBatches, AnthropicBatches):
        monkeypatch.setattr(api, limit, value)
    assert bench.ask(name, 8, batch=True).judged == 8
    assert bench.provider.submitted == batches


@both_apis
def test_what_expired_or_failed_in_a_batch_is_asked_again_and_the_rest_is_kept(bench, name):
    bad = {1: Refuse(400, "Bad picture."), 2: Say("{", ending="length")}
    bench.provider.decide = lambda call: bad.get(shade(call)) or scores(call)
    bench.provider.unreached = 2
    asked = bench.ask(name, 8, batch=True)
    causes = " ".join(failed.cause for failed in asked.failures)
    assert asked.judged == 4
    assert (causes.count("ended before"), causes.count("Bad picture"), causes.count("cut off")) == (2, 1, 1)

    bench.provider.decide, bench.provider.unreached = scores, 0
    assert bench.ask(name, 8, batch=True).judged == 4


@pytest.mark.parametrize("batch", [True, False])
@both_apis
def test_what_waits_in_a_batch_is_not_paid_for_again(bench, name, batch):
    bench.provider.holding = True
    first = bench.ask(name, 5, batch=True, wait=False)
    assert (first.judged, len(first.failures), len(first.pending)) == (1, 4, 1)
    guess = estimate_judges([(bench.judge(name), singles(bench.folder, 6))], bench.store)
    assert (guess.calls, guess.pending, guess.reused) == (1, 4, 1)
    second = bench.ask(name, 6, batch=batch, wait=False)
    assert (second.judged, second.pending) == (1, first.pending)
    assert all("in a batch" in failed.cause for failed in second.failures)

    bench.provider.holding = False
    assert bench.ask(name, 6, batch=batch).judged == 4
    assert (len(bench.provider.calls), bench.provider.submitted) == (6, 1)


@both_apis
def test_a_batch_is_collected_even_by_a_run_that_has_other_questions(bench, name):
    bench.provider.holding = True
    bench.ask(name, 5, batch=True, wait=False)
    bench.provider.holding = False
    run_judges([(bench.judge(name), [])], bench.store, SPENDING)
    assert bench.ask(name, 5).reused == 5


@both_apis
def test_a_batch_whose_receipt_was_lost_is_found_among_strangers(bench, name):
    stranger = bench.judge(name, "other-model")
    bench.provider.holding = True
    bench.provider.after = once("POST", "/batches", DROP)
    assert len(bench.ask(name, 5, batch=True, wait=False).pending) == 1
    run_judges([(stranger, singles(bench.folder, 5))], bench.store, replace(SPENDING, batch=True, wait=False))
    assert bench.ask(name, 5, batch=True, wait=False).judged == 0

    bench.provider.holding = False
    assert bench.ask(name, 5, batch=True).judged == 4
    assert bench.provider.submitted == 2
    assert bench.store.spent([bench.judge(name).annotator]).models == ("some-model-2027-01-01",)
    assert run_judges([(stranger, singles(bench.folder, 5))], bench.store, SPENDING).judged == 4


@both_apis
def test_a_batch_that_never_arrived_is_sent_by_the_next_run(bench, name):
    bench.provider.before = once("POST", "/batches", Refuse(500))
    bench.ask(name, 5, batch=True, wait=False)
    assert bench.ask(name, 5, batch=True).judged == 4
    assert bench.provider.submitted == 1 and nothing_left(bench, name)


@both_apis
def test_a_download_or_a_deletion_that_fails_is_tried_again(bench, name):
    download = once("GET", "/content" if name == "openai" else "/results", DROP)
    deletion = once("DELETE", "", Refuse(503))
    bench.provider.before = lambda *request: download(*request) or deletion(*request)
    asked = bench.ask(name, 5, batch=True)
    assert asked.judged == 5 and nothing_left(bench, name)
    assert asked.cost == pytest.approx(bench.store.spent([bench.judge(name).annotator]).cost)


@both_apis
def test_an_outage_leaves_the_batch_for_the_next_run(bench, name):
    bench.provider.before = lambda method, path: Refuse(503) if method == "GET" else None
    assert len(bench.ask(name, 5, batch=True).pending) == 1
    bench.provider.before = lambda method, path: None
    assert (bench.ask(name, 5).judged, bench.provider.submitted) == (4, 1)


@both_apis
def test_the_user_is_told_before_a_batch_that_has_vanished_is_paid_for_again(bench, name):
    bench.provider.holding = True
    bench.ask(name, 5, batch=True, wait=False)
    bench.provider.batches.clear()
    assert "run again with that key" in bench.ask(name, 5).failures[0].cause
    assert len(bench.provider.calls) == 1
    assert bench.ask(name, 5).judged == 4


@both_apis
def test_a_rejected_feature_is_learnt_before_the_batch_is_sent(bench, name):
    refusal = Refuse(400, "logprobs are not supported with reasoning models.")
    bench.provider.decide = lambda call: refusal if "logprobs" in json.dumps(call.body) else scores(call)
    assert bench.ask(name, 5, batch=True).judged == 5


@both_apis
def test_under_a_cap_batches_follow_one_another_as_reservations_come_back(bench, name):
    asked = bench.ask(name, 12, batch=True, max_cost=0.2)
    assert (asked.judged, bench.provider.submitted) == (12, 3)


@both_apis
def test_an_open_batch_counts_against_the_next_runs_cap(bench, name):
    bench.provider.holding = True
    for _ in range(2):
        bench.ask(name, 12, batch=True, wait=False, max_cost=0.2)
    assert (bench.provider.submitted, len(bench.provider.calls)) == (1, 1)


def test_a_batch_that_openai_refuses_whole_gives_its_reason(bench):
    bench.provider.holding = True
    (remote_id,) = bench.ask("openai", 5, batch=True, wait=False).pending
    batch = bench.provider.batches[remote_id]
    batch["status"], batch["body"]["errors"] = "failed", {"data": [{"message": "Enqueued token limit reached."}]}
    asked = bench.ask("openai", 5, batch=True)
    assert ["Enqueued token limit" in failed.cause for failed in asked.failures] == [True] * 4
    assert nothing_left(bench, "openai")


@both_apis
def test_a_key_that_may_not_use_batches_can_still_make_calls(bench, name):
    bench.provider.before = lambda method, path: Refuse(403) if "batches" in path or "files" in path else None
    assert "may not use" in bench.ask(name, 5, batch=True).stopped
    assert bench.ask(name, 5).judged == 4


def test_results_that_the_provider_no_longer_keeps_are_asked_anew(bench):
    (remote_id,) = bench.ask("openai", 5, batch=True, wait=False).pending
    batch = bench.provider.batches[remote_id]
    del bench.provider.files[batch["body"]["output_file_id"]]
    assert [bench.ask("openai", 5).judged for _ in range(2)] == [0, 4]


def test_one_members_batches_do_not_use_up_a_panels_cap(bench):
    work = [(bench.judge(name), singles(bench.folder, 8)) for name in ("openai", "anthropic", "compatible")]
    assert run_judges(work, bench.store, replace(SPENDING, batch=True, max_cost=0.2)).judged == 24


@both_apis
def test_no_batch_is_submitted_to_a_model_that_gives_no_usable_reply(bench, name):
    bench.provider.decide = lambda call: "I cannot see images."
    asked = bench.ask(name, 100, batch=True)
    assert (bench.provider.submitted, len(bench.provider.calls)) == (0, 20)
    assert "cannot see the pictures" in asked.stopped


def test_no_batch_is_submitted_to_a_model_that_scores_but_rejects_every_comparison(bench):
    bench.provider.decide = lambda call: Refuse(400) if call.comparing else scores(call)
    asked = bench.ask("openai", singles(bench.folder, 6) + pairs(bench.folder, 6), batch=True)
    assert (bench.provider.submitted, len(bench.provider.calls)) == (0, 1 + 20)
    assert "comparisons all failed" in asked.stopped


def test_pairs_that_wait_in_a_batch_count_towards_the_limit_on_pairs(bench):
    study = make_study(bench.folder, {f"agent{size}": {"barn": size, "hut": size} for size in range(1, 6)})
    options = {"base_url": bench.provider.url("openai"), "max_pairs": 8, "price": (1, 10), "retry_policy": QUICK}
    bench.provider.holding = True
    evaluate(study, "openai:some-model", batch=True, wait=False, **options)
    bench.provider.holding = False
    assert evaluate(study, "openai:some-model", **options).failed == 0
    assert sum(call.comparing for call in bench.provider.calls) == 2 * 8


def test_a_batch_that_stays_open_is_reserved_for_once_however_many_rounds_follow(bench):
    bench.provider.holding = True
    bench.ask("openai", 2, batch=True, wait=False)
    judge, questions = bench.judge("openai"), singles(bench.folder, 12)[2:]
    rounds = [[(judge, [question])] for question in questions]
    assert run_judges([(judge, questions)], bench.store, replace(SPENDING, max_cost=0.2), rounds).judged == 10


@both_apis
def test_batches_without_a_cap_stop_where_direct_calls_do(bench, name):
    bench.provider.decide = lambda call: Say(scores(call), output_tokens=call.max_tokens)
    asked = bench.ask(name, 60, batch=True, confirm=None, price=(1, 50))
    assert 5 <= asked.cost < 5.5 and "far more than the estimate" in asked.stopped


def test_a_panels_batches_without_a_cap_all_finish_if_the_estimate_holds(bench):
    work = [(bench.judge(name), singles(bench.folder, 40)) for name in ("openai", "anthropic", "compatible")]
    asked = run_judges(work, bench.store, replace(SPENDING, batch=True, price=(1, 50)))
    assert (asked.judged, asked.stopped) == (120, None)


@pytest.mark.parametrize("wait", [True, False])
@both_apis
def test_a_batch_result_with_no_usage_keeps_its_reservation(bench, name, wait):
    bench.provider.decide = lambda call: Say(scores(call), billed=not call.batched)
    if not wait:
        bench.ask(name, 30, batch=True, max_cost=0.2, wait=False)
    asked = bench.ask(name, 30, batch=True, max_cost=0.2)
    assert sum(call.batched for call in bench.provider.calls) == 4
    assert 0.15 < asked.doubtful < 0.2 and "raise --max-cost" in asked.stopped
