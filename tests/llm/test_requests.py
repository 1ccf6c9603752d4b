from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from openai.types.responses.response_create_params import ResponseCreateParamsNonStreaming

from blockjudge.llm import Budget, Dispatcher, Pricing, Request, Switchboard, Turn, parse_model
from blockjudge.llm.spending import Spending
from tests.llm.typed import misfit
from tests.provider import KEYS, PROVIDERS, Provider, Say


@pytest.mark.parametrize("name", PROVIDERS)
def test_free_text_over_several_turns_fits_each_api(name, monkeypatch):
    for variable, key in KEYS.items():
        monkeypatch.setenv(variable, key)
    turns = (Turn("user", ("Build.",)), Turn("assistant", ("Done.",)), Turn("user", ("Again.",)))
    replies = {}
    with Provider(lambda call: f"You said: {call.text}") as provider:
        pricing = Pricing(parse_model(f"{name}:org/model:8b", provider.url(name)))
        with closing(Dispatcher(pricing, Budget())) as dispatcher:
            dispatcher.run([("only", Request("Be brief.", turns))], replies.__setitem__)
    assert (replies["only"].text, replies["only"].flaw) == ("You said: Again.", None)
    assert provider.calls[0].body["model"] == "org/model:8b"


def test_one_models_calls_in_flight_count_towards_anothers_stop_in_a_run_without_a_cap():
    budget, request = Budget(alarm=5), Request("", (Turn("user", ("Build.",)),), max_tokens=1000)
    with Provider(lambda call: Say("Done.", output_tokens=call.max_tokens)) as provider:
        models = [parse_model(f"compatible:{name}", provider.url("compatible")) for name in ("one", "other")]
        pricings = [Pricing(model, (0, 1000)) for model in models]
        with Switchboard(pricings, budget, Spending()) as switchboard, ThreadPoolExecutor(20) as threads:
            list(threads.map(lambda model: switchboard.ask(model, request, lambda _: None), models * 10))
    assert budget.spent == pytest.approx(5) and "far more than the estimate" in switchboard.stopped


@pytest.mark.parametrize(
    "body",
    [
        {"max_tokens": 5},
        {"store": "no"},
        {"include": ["logprobs"]},
        {"input": [{"role": "user", "content": [{"type": "input_image", "image_url": "x", "detail": "huge"}]}]},
    ],
)
def test_the_check_against_the_sdks_types_can_fail(body):
    assert misfit(body, ResponseCreateParamsNonStreaming)
