"""Reading a hosted judge's reply. Nothing is guessed, clamped or filled in: what is not clear is a failure."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from blockjudge.judge.probabilities import Place, expected_outcome, expected_score, places
from blockjudge.judge.rubric import SEEN
from blockjudge.llm import Reply
from blockjudge.records import OUTCOMES, TOP_SCORE, Answer, Comparison, Failure, Score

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


class BadReplyError(Exception):
    pass


def reply_schema(names: Sequence[str], comparing: bool) -> dict[str, object]:
    """Scores are listed, since not every provider enforces a range. The reason comes first, to inform the verdict."""
    verdict: dict[str, object] = (
        {"winner": {"type": "string", "enum": list(WINNERS)}}
        if comparing
        else {"score": {"type": "integer", "enum": list(range(int(TOP_SCORE) + 1))}}
    )
    entry = _object({"reason": {"type": "string"}, **verdict})
    return _object({SEEN: {"type": "boolean"}, **dict.fromkeys(names, entry)})


def _object(properties: dict[str, object]) -> dict[str, object]:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def read_reply(reply: Reply, names: Sequence[str], comparing: bool) -> Answer | Failure:
    if reply.flaw:
        return Failure(reply.flaw)
    try:
        entries = _entries(reply.text, names)
        place = places(reply.tokens, "winner" if comparing else "score", list(entries))
        if comparing:
            comparisons = tuple(_comparison(name, entries[name], place.get(name)) for name in names)
            return Answer(comparisons=comparisons)
        return Answer(tuple(_score(name, entries[name], place.get(name)) for name in names))
    except BadReplyError as error:
        return Failure(str(error))


def _entries(text: str, names: Sequence[str]) -> dict[str, Any]:
    """Each criterion's entry, in the order in which they were written."""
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
    """The outermost JSON objects in a text, whatever stands around them."""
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


def _score(name: str, entry: object, place: Place | None) -> Score:
    written = _verdict(entry, "score")
    if not re.fullmatch(r"[0-9]+(\.[0-9]+)?", written) or float(written) > TOP_SCORE:
        raise BadReplyError(f"the score for {name} is {written[:QUOTED]!r}, not a number from 0 to {TOP_SCORE:g}")
    return Score(name, expected_score(float(written), place), _reason(entry))


def _comparison(name: str, entry: object, place: Place | None) -> Comparison:
    written = _verdict(entry, "winner")
    winner = written.lower().removeprefix("build ").replace(" ", "_")
    if winner not in OUTCOMES:
        raise BadReplyError(f"the winner for {name} is {written[:QUOTED]!r}, not one of {', '.join(WINNERS)}")
    return Comparison(name, expected_outcome(OUTCOMES[winner], place), _reason(entry), winner == "both_bad")


def _verdict(entry: object, field: str) -> str:
    return str(entry.get(field) if isinstance(entry, dict) else entry).strip()


def _reason(entry: object) -> str:
    reason = entry.get("reason") if isinstance(entry, dict) else None
    return reason.strip() if isinstance(reason, str) else ""
