import pytest
from openai.types.responses.response_create_params import ResponseCreateParamsNonStreaming

from blockjudge.llm import Call, ModelClient, Request, Spending, Turn, parse_model
from tests.llm.typed import misfit
from tests.provider import KEYS, PROVIDERS, Provider, Say


def call_of(model, request, key):
    return Call(model, request, "test", key, "A test", usable=bool)


@pytest.mark.parametrize("name", PROVIDERS)
def test_free_text_over_several_turns_fits_each_api(name, monkeypatch):
    for variable, key in KEYS.items():
        monkeypatch.setenv(variable, key)
    turns = (Turn("user", ("Build.",)), Turn("assistant", ("Done.",)), Turn("user", ("Again.",)))
    replies = {}
    with Provider(lambda call: f"You said: {call.text}") as provider:
        model = parse_model(f"{name}:org/model:8b", provider.url(name))
        with ModelClient([model], Spending()) as client:
            client.generate_all(
                model, "test", [call_of(model, Request("Be brief.", turns), "only")], replies.__setitem__
            )
    assert (replies["only"].text, replies["only"].flaw) == ("You said: Again.", None)
    assert provider.calls[0].body["model"] == "org/model:8b"


def test_one_models_calls_in_flight_count_towards_anothers_stop_in_a_run_without_a_cap():
    request = Request("", (Turn("user", ("Build.",)),), max_tokens=1000)
    with Provider(lambda call: Say("Done.", output_tokens=call.max_tokens)) as provider:
        models = [parse_model(f"compatible:{name}", provider.url("compatible")) for name in ("one", "other")]
        calls = [call_of(model, request, str(number)) for number, model in enumerate(models * 10)]
        with ModelClient(models, Spending(price=(0, 1000))) as client, client.conversations() as threads:
            client.budget.alarm = 5
            list(threads.map(lambda number: client.generate(calls[number]), range(20)))
    assert client.budget.spent == pytest.approx(5) and "far more than the estimate" in client.stopped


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
