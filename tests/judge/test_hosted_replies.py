import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blockjudge.judge.replies import read_reply
from blockjudge.llm import Reply, Token
from blockjudge.records import CRITERIA, Answer, Failure
from tests.judge.hosted_kit import every_provider, pairs, shade
from tests.provider import Say, scores, winner

AWKWARD = 'A "roof" like } or {"score": 2}'


def blind_but_forced(call):
    return scores(call, 0).replace("Scripted quality.", "I'm unable to view the images, so I cannot judge.")


READABLE = [
    lambda call: f"```json\n{scores(call)}\n```",
    lambda call: f"Here are my {{four}} verdicts: {scores(call)} I hope that 5 is fine.",
    lambda call: scores(call).replace('"Scripted quality."', json.dumps(AWKWARD)),
    lambda call: f"<think>Perhaps {scores(call, 2)}</think>{scores(call)}",
    lambda call: scores(call, "7").replace('"quality"', '"Quality"'),
    lambda call: scores(call).replace("Scripted quality.", "I cannot see any pictures on the walls. \\ud83d"),
    lambda call: json.dumps(dict.fromkeys(call.criteria, 7)),
]
UNREADABLE = [
    (lambda call: "Five reasons speak for it, so 9", "no verdict"),
    (lambda call: "A fine house.", "no verdict"),
    (lambda call: scores(call, quality=90), "quality is '90', not a number from 0 to 10"),
    (lambda call: scores(call, quality=-1), "not a number"),
    (lambda call: scores(call, quality=True), "not a number"),
    (lambda call: scores(call, quality=None), "not a number"),
    (lambda call: scores(call, quality=float("nan")), "not a number"),
    (lambda call: scores(call).replace('"quality"', '"beauty"'), "leaves out quality"),
    (lambda call: scores(call, 3) + scores(call, 9), "several verdicts"),
    (lambda call: scores(call).replace('"score": 7', '"score": 7, "score": 2'), "twice"),
    (lambda call: scores(call)[:-30], "no verdict"),
    (lambda call: Say(scores(call), ending="length"), "cut off"),
    (lambda call: Say("", ending="length"), "reasoning"),
    (lambda call: Say(""), "empty"),
    (lambda call: Say("I will not help with that.", ending="refusal"), "refused"),
    (lambda call: Say(scores(call), ending="filter"), "filter|refused"),
    (lambda call: "Sorry, I can't see images.", "cannot see the pictures"),
    (lambda call: scores(call, 0).replace("true", "false"), "cannot see the pictures"),
    (blind_but_forced, "cannot see the pictures"),
]


@every_provider
def test_a_verdict_is_read_whatever_stands_around_it(bench, name):
    bench.provider.decide = lambda call: READABLE[shade(call)](call)
    assert bench.ask(name, len(READABLE)).failures == ()
    assert bench.scores(name).value.tolist() == [7] * len(READABLE) * len(CRITERIA)
    assert AWKWARD in bench.scores(name).reason.tolist()


@every_provider
def test_a_reply_that_is_not_clear_is_a_failure_with_its_cause_and_is_asked_again(bench, name):
    bench.provider.decide = lambda call: UNREADABLE[shade(call)][0](call)
    asked = bench.ask(name, len(UNREADABLE))
    causes = {failed.question.key.builds[0]: failed.cause for failed in asked.failures}
    for place, (_, expected) in enumerate(UNREADABLE):
        assert any(word in causes[f"build-{place}"] for word in expected.split("|")), place
    assert bench.scores(name).empty
    assert bench.store.spent([bench.judge(name).annotator]).cost == pytest.approx(asked.cost) != 0

    bench.provider.decide = scores
    assert bench.ask(name, len(UNREADABLE)).judged == len(UNREADABLE)


@every_provider
def test_winners_become_outcomes(bench, name):
    bench.provider.decide = lambda call: winner(call, "A", complexity="b", quality="tie", functionality="both_bad")
    bench.ask(name, pairs(bench.folder, 2)[:1])
    found = {row.criterion: (row.outcome, row.both_bad) for row in bench.comparisons(name).itertuples()}
    assert found == {
        "correctness": (1, False),
        "complexity": (0, False),
        "quality": (0.5, False),
        "functionality": (0.5, True),
        "overall": (1, False),
    }


@every_provider
def test_an_unknown_winner_is_no_tie(bench, name):
    bench.provider.decide = lambda call: winner(call, overall="A or B")
    assert "overall is 'A or B'" in bench.ask(name, pairs(bench.folder, 2)).failures[0].cause
    assert bench.comparisons(name).empty


def tokens(call, field, verdict):
    """A reply in which every criterion's verdict is made of these tokens."""
    quote = '"' if field == "winner" else ""
    pieces = [("{", {})]
    for place, criterion in enumerate(call.criteria):
        lead = f'{"," if place else ""}"{criterion}":{{"reason":"Its \\"{field}\\": 1 \u2028é","{field}":{quote}'
        pieces += [(lead, {}), *verdict, (quote + "}", {})]
    pieces.append(("}", {}))
    return Say("".join(text for text, _ in pieces), tokens=pieces)


@pytest.mark.parametrize("name", ["openai", "compatible"])
@pytest.mark.parametrize(
    ("verdict", "outcome"),
    [
        ([("A", {"A": 0.6, "B": 0.2, "tie": 0.1, "both": 0.1})], 0.7),
        ([("both", {"both": 0.4, "B": 0.4, "maybe": 0.2}), ("_bad", {})], 0.25),
        ([("B", {"The": 0.9, "A": 0.06, "B": 0.04})], 0),
    ],
)
def test_a_comparison_is_a_probability_where_there_are_logprobs(bench, name, verdict, outcome):
    bench.provider.decide = lambda call: tokens(call, "winner", verdict)
    bench.ask(name, pairs(bench.folder, 2)[:1])
    assert bench.comparisons(name).outcome.tolist() == pytest.approx([outcome] * 5)


@pytest.mark.parametrize(
    ("verdict", "score"),
    [
        ([("7", {"7": 0.5, "8": 0.25, "10": 0.25})], 8),
        ([(" 7", {" 7": 0.5, " 6": 0.5})], 6.5),
        ([("9", {"9": 0.5, "1": 0.5})], 9.5),
        ([("2", {"2": 0.5, "1": 0.5})], 1.5),
        ([("1", {"1": 0.8, "9": 0.2}), ("0", {"0": 1.0})], 9.8),
        ([("1", {"1": 1.0}), ("0", {"0": 0.5, "}": 0.5})], 5.5),
        ([("1", {"1": 0.5, "0": 0.5})], 0.5),
        ([("7", {"7": 0.5, "2": 0.5}), (".5", {})], 7.5),
    ],
)
def test_a_score_is_the_mean_of_its_distribution_however_ten_is_split(bench, verdict, score):
    bench.provider.decide = lambda call: tokens(call, "score", verdict)
    bench.ask("compatible", 1)
    assert bench.scores("compatible").value.tolist() == pytest.approx([score] * 4)


def test_logprobs_that_do_not_match_the_text_are_ignored(bench):
    bench.provider.decide = lambda call: Say(scores(call), tokens=tokens(call, "score", [("2", {"2": 1.0})]).tokens)
    bench.ask("compatible", 1)
    assert bench.scores("compatible").value.tolist() == [7] * 4


PIECES = st.sampled_from(
    ['{"quality":', '{"score":', '{"winner":', '"A"', "7", "1", "0", "}", "}}", "[", '"', ",", "-"]
)


@given(st.lists(PIECES | st.text(max_size=3), max_size=12), st.booleans(), st.floats(-30, 1))
def test_any_reply_is_a_failure_or_within_the_scale(pieces, comparing, logprob):
    spoken = tuple(Token(piece, {piece: logprob, "1": logprob, "B": logprob}) for piece in pieces)
    result = read_reply(Reply("".join(pieces), "model", None, tokens=spoken), ["quality"], comparing)
    if isinstance(result, Answer):
        assert all(0 <= score.value <= 10 for score in result.scores)
        assert all(0 <= comparison.outcome <= 1 for comparison in result.comparisons)
        assert len(result.scores + result.comparisons) == 1


@given(st.text(), st.text(st.characters(exclude_characters="{")), st.integers(0, 10))
def test_no_reason_or_chatter_changes_a_score(reason, chatter, score):
    text = chatter + json.dumps({"quality": {"reason": reason, "score": score}}) + chatter
    assert read_reply(Reply(text, "model", None), ["quality"], comparing=False).scores[0].value == score


def test_a_reply_nested_without_end_is_a_failure():
    assert isinstance(read_reply(Reply('{"a":' * 50_000, "model", None), ["quality"], comparing=False), Failure)
