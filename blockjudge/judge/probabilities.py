"""The mean of all the verdicts that a model might have written, weighted by their probabilities.

This agrees with people better than the one verdict that happened to be sampled
(arXiv 2503.03064). Wherever the tokens leave doubt, the written verdict stands.
"""

import math
import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate

from blockjudge.llm import Token
from blockjudge.records import TOP_SCORE

MIN_MASS = 0.5  # If less probability than this is on verdicts, the tokens do not describe the choice.
WORD = re.compile(r'[\s":]*([\w.]*)')  # A token may take in the punctuation on either side of the verdict.
# Each verdict's first token, however a tokenizer splits it.
OUTCOMES = {"a": 1.0, "b": 0.0, **dict.fromkeys(("t", "ti", "tie", "bo", "bot", "both", "both_", "both_bad"), 0.5)}
SCORES = {str(score): float(score) for score in range(int(TOP_SCORE) + 1)}


@dataclass(frozen=True)
class Place:
    """The token with which a verdict begins, and the next one."""

    token: Token
    following: Token | None


def places(tokens: Sequence[Token], field: str, names: Sequence[str]) -> dict[str, Place]:
    """Where the value of `field` begins for each name, given the order in which the names were written."""
    text = "".join(token.text for token in tokens)
    answer = max(0, text.rfind("</think>"))
    starts = [match.end() for match in re.compile(rf'"{field}"\s*:\s*"?(?=\w)').finditer(text, answer)]
    if len(starts) != len(names):
        return {}
    ends = list(accumulate(len(token.text) for token in tokens))
    indices = [bisect_right(ends, start) for start in starts]
    return {
        name: Place(tokens[index], tokens[index + 1] if index + 1 < len(tokens) else None)
        for name, index in zip(names, indices, strict=True)
    }


def expected_outcome(written: float, place: Place | None) -> float:
    if place is None or OUTCOMES.get(_word(place.token.text)) != written:
        return written
    return _mean(place.token, OUTCOMES.get, written)


def expected_score(written: float, place: Place | None) -> float:
    if place is None or not written.is_integer() or _word(place.token.text) not in _first_tokens(written):
        return written
    return _mean(place.token, {**SCORES, "1": _worth_of_one(written, place)}.get, written)


def _first_tokens(score: float) -> tuple[str, str]:
    return f"{score:g}", f"{score:g}"[0]


def _worth_of_one(written: float, place: Place) -> float:
    """Many tokenizers write 10 as "1" and then "0", so that a first token of "1" stands for both 1 and 10."""
    if "10" in map(_word, place.token.alternatives):
        return 1.0
    if _word(place.token.text) != "1":  # What would have followed is unknown: take the nearer to what was written.
        return TOP_SCORE if written > TOP_SCORE / 2 else 1.0
    if place.following is None:
        return written
    return _mean(place.following, lambda word: TOP_SCORE if word == "0" else 1.0, written)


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
