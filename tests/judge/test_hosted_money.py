from dataclasses import replace
from itertools import count
from threading import Event

import pytest
from genai_prices import Usage, calc_price

from blockjudge.judge.run import estimate_judges, run_judges
from blockjudge.llm import Spending
from blockjudge.records import BlockjudgeError
from tests.judge.hosted_kit import SPENDING, every_provider, pairs, singles
from tests.provider import DROP, PROVIDERS, QUICK, Refuse, Say, scores

LISTED = {"openai": "gpt-4o-mini", "anthropic": "claude-sonnet-4-5"}  # Any two that genai-prices knows.
DEAR = (1000, 1000)


class Till:
    """Bills each call for the longest reply that it allows, at $1 and $10 a million tokens, even if it is then lost."""

    def __init__(self, provider, picture_tokens=2000, lose=lambda number: None):
        self.bills, self._picture_tokens, self._lose, self._number = [], picture_tokens, lose, count()
        provider.decide, provider.picture_tokens = self, picture_tokens

    def __call__(self, call):
        used = len(call.system + call.text) // 4 + self._picture_tokens * len(call.pictures)
        self.bills.append((used + 10 * call.max_tokens) / 1e6 / (2 if call.batched else 1))
        return self._lose(next(self._number)) or Say(scores(call), input_tokens=used, output_tokens=call.max_tokens)


def test_a_dry_run_needs_no_key_calls_nobody_and_counts_only_what_is_new(bench, monkeypatch):
    judge = bench.judge("anthropic", LISTED["anthropic"])
    run_judges([(judge, singles(bench.folder, 2))], bench.store)
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    work = [(judge, singles(bench.folder, 3) + pairs(bench.folder, 3))]
    guess = estimate_judges(work, bench.store)
    assert (guess.calls, guess.reused, len(bench.provider.calls)) == (7, 2, 2)
    usage = Usage(input_tokens=guess.input_tokens, output_tokens=guess.output_tokens)
    assert guess.price == pytest.approx(float(calc_price(usage, LISTED["anthropic"]).total_price))
    assert estimate_judges(work, bench.store, Spending(batch=True)).price == pytest.approx(guess.price / 2)


@pytest.mark.parametrize("name", LISTED)
def test_the_actual_cost_is_the_listed_price_with_the_caches_discount(bench, name):
    bench.provider.decide = lambda call: Say(scores(call), input_tokens=3000, cached_tokens=1000, output_tokens=200)
    asked = run_judges([(bench.judge(name, LISTED[name]), singles(bench.folder, 2))], bench.store)
    usage = Usage(input_tokens=3000, cache_read_tokens=1000, output_tokens=200)
    assert asked.cost == pytest.approx(2 * float(calc_price(usage, LISTED[name]).total_price))


def test_a_dear_run_needs_a_yes_or_a_cap(bench):
    with pytest.raises(BlockjudgeError, match=r"3 calls.*about \$\d.*--max-cost"):
        bench.ask("openai", 3, price=DEAR, confirm=None)
    with pytest.raises(BlockjudgeError, match="declined"):
        bench.ask("openai", 3, price=DEAR, confirm=lambda guess: False)
    assert bench.provider.calls == []
    assert bench.ask("openai", 3, price=DEAR, confirm=lambda guess: guess.price > 1).judged == 3
    assert bench.ask("openai", 6, price=DEAR, confirm=None, max_cost=100).judged == 3


def test_an_unknown_price_needs_a_yes_except_on_ones_own_server(bench):
    with pytest.raises(BlockjudgeError, match=r"price unknown.*--price"):
        bench.ask("openai", 1, price=None, confirm=None)
    asked = run_judges([(bench.judge("compatible", LISTED["openai"]), singles(bench.folder, 2))], bench.store)
    assert (asked.judged, asked.cost) == (2, None)


@every_provider
def test_a_cap_needs_a_price(bench, name):
    with pytest.raises(BlockjudgeError, match="--price"):
        bench.ask(name, 1, price=None, max_cost=5)


@every_provider
@pytest.mark.parametrize("batch", [False, True])
def test_the_cap_holds_though_every_reply_is_as_long_as_it_may_be(bench, name, batch):
    till = Till(bench.provider)
    asked = bench.ask(name, 40, max_cost=1, batch=batch)
    assert 0.9 < sum(till.bills) <= 1
    assert asked.cost == pytest.approx(sum(till.bills))
    assert asked.judged + len(asked.failures) == 40
    assert all("cap of $1" in failed.cause for failed in asked.failures)


@every_provider
def test_the_cap_holds_for_a_model_that_counts_pictures_thirtyfold(bench, name):
    till = Till(bench.provider, picture_tokens=48_000)
    bench.ask(name, 40, max_cost=0.5)
    assert 0.25 < sum(till.bills) <= 0.5


@pytest.mark.parametrize("name", LISTED)
def test_a_cap_below_one_call_allows_none(bench, name):
    till = Till(bench.provider, picture_tokens=48_000)
    assert "raise --max-cost" in bench.ask(name, 2, max_cost=0.12).stopped
    assert till.bills == []


@pytest.mark.parametrize("loss", [lambda over: DROP, lambda over: Refuse(504), lambda over: over.wait(60) and DROP])
def test_the_cap_holds_when_calls_are_billed_and_then_lost(bench, loss):
    over = Event()
    till = Till(bench.provider, lose=lambda number: loss(over) if number in (1, 2, 3) else None)
    asked = bench.ask("compatible", 20, max_cost=1, retry_policy=replace(QUICK, timeout=0.5, outage=20))
    over.set()
    assert asked.cost < sum(till.bills) <= asked.cost + asked.doubtful <= 1


def test_reservations_come_back_so_that_a_fair_cap_lets_a_run_finish(bench):
    asked = bench.ask("openai", 30, max_cost=0.2)
    assert (asked.judged, asked.failures) == (30, ())


def test_one_cap_covers_a_panel(bench):
    till = Till(bench.provider)
    work = [(bench.judge(name), singles(bench.folder, 5)) for name in PROVIDERS]
    assert run_judges(work, bench.store, replace(SPENDING, max_cost=1)).judged == 11
    assert sum(till.bills) <= 1


def test_a_given_price_does_not_replace_a_panel_members_listed_one(bench):
    listed = (bench.judge("anthropic", LISTED["anthropic"]), singles(bench.folder, 1))
    panel = [listed, (bench.judge("compatible"), singles(bench.folder, 1))]
    assert (
        estimate_judges(panel, bench.store, Spending(price=(0, 0))).price
        == estimate_judges([listed], bench.store).price
        > 0
    )


def test_a_server_that_ignores_the_token_limit_is_not_called_again_under_a_cap(bench):
    bench.provider.decide = lambda call: Say(scores(call), output_tokens=call.max_tokens + 1)
    assert "no cost cap can be kept" in bench.ask("compatible", 5, max_cost=5).stopped
    assert len(bench.provider.calls) == 1


def test_a_run_without_a_cap_stops_once_it_costs_far_more_than_its_estimate(bench):
    bench.provider.decide = lambda call: Say(scores(call), input_tokens=2_000_000)
    asked = bench.ask("openai", 30, confirm=None, concurrency=1)
    assert asked.judged == 3 and "far more than the estimate" in asked.stopped


def test_calls_in_flight_do_not_carry_a_run_without_a_cap_far_past_its_stop(bench):
    bench.provider.decide = lambda call: Say(scores(call), output_tokens=call.max_tokens)
    asked = bench.ask("openai", 40, confirm=None, price=(1, 50))
    assert 5 <= asked.cost < 5.5 and "far more than the estimate" in asked.stopped


@pytest.mark.parametrize(
    "options", [{"max_cost": float("nan")}, {"max_cost": -1}, {"price": (1, -1)}, {"concurrency": 0}]
)
def test_nonsense_limits_are_refused(options):
    with pytest.raises(BlockjudgeError):
        Spending(**options)


def test_a_member_with_no_price_does_not_hide_the_others(bench, caplog):
    judges = (bench.judge("anthropic", LISTED["anthropic"]), bench.judge("compatible"))
    panel = [(judge, singles(bench.folder, 2)) for judge in judges]
    assert "about $0.0" in str(estimate_judges(panel, bench.store))
    assert run_judges(panel, bench.store).cost > 0
    assert "leaves out what has no known price: compatible:some-model" in caplog.text


def test_an_unknown_cost_is_not_0_after_a_round_with_nothing_to_ask(bench):
    work = [(bench.judge("compatible"), singles(bench.folder, 2))]
    assert run_judges(work, bench.store, rounds=[work, work]).cost is None


def test_a_cap_below_the_estimate_is_pointed_out_before_any_call(bench, caplog):
    bench.ask("openai", 3, max_cost=1)
    assert "end this run early" not in caplog.text
    bench.ask("openai", 30, max_cost=0.01)
    assert "end this run early: it needs 27 calls" in caplog.text
