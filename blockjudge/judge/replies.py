"""Parse a hosted judge's reply. Nothing is guessed, clamped or filled in: what is not clear is a failure.

Given logprobs, a verdict is the probability-weighted mean of all that the model might have written, which agrees with
people better than the one sampled (arXiv 2503.03064). Wherever the tokens leave doubt, the written verdict stands.
"""

import json
import math
import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from blockjudge.judge.rubric import SEEN
from blockjudge.llm import Reply, Token
from blockjudge.records import OUTCOMES, TOP_SCORE, Answer, Comparison, Failure, Score

MIN_MASS = 0.5  # If less probability than this is on verdicts, the tokens do not describe the choice.
WORD = re.compile(r'[\s":]*([\w.]*)')  # A token may take in the punctuation on either side of the verdict.
# Each verdict's first token, however a tokenizer splits it.
FIRST_TOKEN_OUTCOMES = {
    "a": 1.0,
    "b": 0.0,
    **dict.fromkeys(("t", "ti", "tie", "bo", "bot", "both", "both_", "both_bad"), 0.5),
}
SCORES = {str(score): float(score) for score in range(int(TOP_SCORE) + 1)}

WINNERS = ("A", "B", "tie", "both_bad")  # As the model is to write them: no two begin with the same token.
QUOTED = 80  # Characters of a reply that go into a cause. The store has all of it.
BLIND = "the model says that it cannot see the pictures; it must be one that takes images"
# A schema can force a blind model to give verdicts, and then only its reasons say so. The ending keeps out
# "I cannot see any pictures on the walls" and "no image is provided of the inside".
SAYS_BLIND = re.compile(
    r"(\b(can.?t|can ?not|unable to|not able to) (see|view|access|process|analy[sz]e) "
    r"((the|any|these|those|attached|provided) )*(image|picture|screenshot)s?( (provided|attached|you \w+))?"
    r"|\bno (image|picture|screenshot)s? ((was|were|is|are|has been|have been) )?(provided|attached))"
    r"(\s*[.,;!]|\s*$| (so|and|or|directly)\b)",
    re.I,
)


@dataclass(frozen=True)
class VerdictPosition:
    """The token with which a verdict begins, and the next one."""

    token: Token
    following: Token | None


def verdict_positions(tokens: Sequence[Token], field: str, names: Sequence[str]) -> dict[str, VerdictPosition]:
    """Find where the value of `field` begins for each name, given the order in which the names were written."""
    text = "".join(token.text for token in tokens)
    answer = max(0, text.rfind("</think>"))
    starts = [match.end() for match in re.compile(rf'"{field}"\s*:\s*"?(?=\w)').finditer(text, answer)]
    if len(starts) != len(names):
        return {}
    ends = list(accumulate(len(token.text) for token in tokens))
    indices = [bisect_right(ends, start) for start in starts]
    return {
        name: VerdictPosition(tokens[index], tokens[index + 1] if index + 1 < len(tokens) else None)
        for name, index in zip(names, indices, strict=True)
    }


def expected_outcome(written: float, position: VerdictPosition | None) -> float:
    if position is None or FIRST_TOKEN_OUTCOMES.get(_word(position.token.text)) != written:
        return written
    return _mean(position.token, FIRST_TOKEN_OUTCOMES.get, written)


def expected_score(written: float, position: VerdictPosition | None) -> float:
    if position is None or not written.is_integer() or _word(position.token.text) not in _first_tokens(written):
        return written
    return _mean(position.token, {**SCORES, "1": _value_of_one(written, position)}.get, written)


def _first_tokens(score: float) -> tuple[str, str]:
    return f"{score:g}", f"{score:g}"[0]


def _value_of_one(written: float, position: VerdictPosition) -> float:
    """Return the value of a first token of "1", which may begin 10, since many tokenizers split that in two."""
    if "10" in map(_word, position.token.alternatives):
        return 1.0
    if _word(position.token.text) != "1":  # What would have followed is unknown: take the nearer to what was written.
        return TOP_SCORE if written > TOP_SCORE / 2 else 1.0
    if position.following is None:
        return written
    return _mean(position.following, lambda word: TOP_SCORE if word == "0" else 1.0, written)


def _mean(token: Token, value_of: Callable[[str], float | None], otherwise: float) -> float:
    weighted = [
        (value, math.exp(min(logprob, 0.0)))
        for text, logprob in token.alternatives.items()
        if (value := value_of(_word(text))) is not None
    ]
    mass = sum(weight for _, weight in weighted)
    # Rounding keeps a certain verdict exact, so that two orders which disagree with certainty make a tie.
    return round(sum(value * weight for value, weight in weighted) / mass, 4) if mass >= MIN_MASS else otherwise


def _word(text: str) -> str:
    match = WORD.match(text)
    return match[1].lower() if match else ""


class BadReplyError(Exception):
    pass


def reply_schema(names: Sequence[str], comparing: bool) -> dict[str, object]:
    """Return a reply's JSON schema. Scores are an enum, as not all providers enforce ranges."""
    verdict: dict[str, object] = (
        {"winner": {"type": "string", "enum": list(WINNERS)}}
        if comparing
        else {"score": {"type": "integer", "enum": list(range(int(TOP_SCORE) + 1))}}
    )
    entry = _object({"reason": {"type": "string"}, **verdict})  # The reason comes first, to inform the verdict.
    return _object({SEEN: {"type": "boolean"}, **dict.fromkeys(names, entry)})


def _object(properties: dict[str, object]) -> dict[str, object]:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def read_reply(reply: Reply, names: Sequence[str], comparing: bool) -> Answer | Failure:
    if reply.flaw:
        return Failure(reply.flaw)
    try:
        entries = _entries(reply.text, names)
        positions = verdict_positions(reply.tokens, "winner" if comparing else "score", list(entries))
        if comparing:
            comparisons = tuple(_comparison(name, entries[name], positions.get(name)) for name in names)
            return Answer(comparisons=comparisons)
        return Answer(tuple(_score(name, entries[name], positions.get(name)) for name in names))
    except BadReplyError as error:
        return Failure(str(error))


def _entries(text: str, names: Sequence[str]) -> dict[str, Any]:
    """Return each criterion's entry, in the order in which they were written."""
    text = text.rpartition("</think>")[2].strip()  # Open models reason aloud, and may draft a verdict as they do.
    if not text:
        raise BadReplyError("the reply is empty")
    found = [candidate for candidate in json_objects(text) if candidate.keys() & {SEEN, *names}]
    if not found:
        raise BadReplyError(BLIND if SAYS_BLIND.search(text) else f"the reply holds no verdict: {text[:QUOTED]!r}")
    verdicts = found[0]
    if any(other != verdicts for other in found):
        raise BadReplyError("the reply holds several verdicts that differ")
    entries = {name: entry for name, entry in verdicts.items() if name in names}
    if verdicts.get(SEEN) in (False, "false") or any(SAYS_BLIND.search(_reason(entry)) for entry in entries.values()):
        raise BadReplyError(BLIND)
    if missing := [name for name in names if name not in entries]:
        raise BadReplyError(f"the reply leaves out {', '.join(missing)}")
    return entries


def json_objects(text: str) -> Iterator[dict[str, Any]]:
    """Yield the outermost JSON objects in a text, whatever stands around them."""
    decoder = json.JSONDecoder(object_pairs_hook=_fields, strict=False)
    end = 0
    while (start := text.find("{", end)) >= 0:
        try:
            found, end = decoder.raw_decode(text, start)
        except ValueError:
            end = start + 1
        except RecursionError:
            raise BadReplyError("the reply is nested too deeply") from None
        else:
            yield found


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if fields.setdefault(name.lower(), value) is not value and fields[name.lower()] != value:
            raise BadReplyError(f"the reply gives {name[:QUOTED]!r} twice")
    return fields


def _score(name: str, entry: object, position: VerdictPosition | None) -> Score:
    written = _verdict(entry, "score")
    if not re.fullmatch(r"[0-9]+(\.[0-9]+)?", written) or float(written) > TOP_SCORE:
        raise BadReplyError(f"the score for {name} is {written[:QUOTED]!r}, not a number from 0 to {TOP_SCORE:g}")
    return Score(name, expected_score(float(written), position), _reason(entry))


def _comparison(name: str, entry: object, position: VerdictPosition | None) -> Comparison:
    written = _verdict(entry, "winner")
    winner = written.lower().removeprefix("build ").replace(" ", "_")
    if winner not in OUTCOMES:
        raise BadReplyError(f"the winner for {name} is {written[:QUOTED]!r}, not one of {', '.join(WINNERS)}")
    return Comparison(name, expected_outcome(OUTCOMES[winner], position), _reason(entry), winner == "both_bad")


def _verdict(entry: object, field: str) -> str:
    return str(entry.get(field) if isinstance(entry, dict) else entry).strip()


def _reason(entry: object) -> str:
    reason = entry.get("reason") if isinstance(entry, dict) else None
    return reason.strip() if isinstance(reason, str) else ""
