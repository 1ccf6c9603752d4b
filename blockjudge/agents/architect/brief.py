"""Parse an instruction into a brief: what is to be built, how big, and with what features."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

SMALL, MEDIUM, LARGE, HUGE = range(4)
MAX_STOREYS = 7  # Any form this high still fits the canvas.

_SIZES = {
    HUGE: "very (?:large|big)|huge|giant|gigantic|enormous|massive|colossal|vast|immense",
    LARGE: "large|big|grand|great|spacious|mighty",
    SMALL: "small|tiny|little|mini|miniature|compact|humble|modest|hut|shack|shed",
}
_FEATURES = {
    "tall": "tall|high|towering|lofty|soaring|skyscraper|high-rise",
    "slim": "slim|slender|thin|narrow",
    "round": "round|circular|cylindrical|lighthouse",
    "square": "square",
    "windows": "window",
    "large windows": r"(?:large|big|huge|wide|tall|panoramic|floor-to-ceiling)(?: \w+){0,3} window",
    "spires": "spire|steeple|pointed roof|conical",
    "turrets": "turret|tower",
    "battlements": "battlement|crenell?at(?:ion|ed)|rampart|watchtower",
    "spikes": "spike|spiked|spiky",
    "chandeliers": "chandelier",
    "icicles": "icicle",
    "domes": "dome|domed|cupola",
    "minarets": "minaret",
    "balcony": "balcony|balconies|terrace",
    "chimney": "chimney|fireplace|hearth",
    "pool": "pool|pond|fountain",
    "telescope": "telescope|observatory",
    "trees": "tree|forest|woods|woodland|grove|orchard",
    "colours": r"(?:many|different|various|several|all|every)(?: \w+)? colou?r|colou?rful|rainbow|multi-?colou?red",
    "sea": "underwater|undersea|submerged|reef|coral|seabed|ocean floor|sea floor",
    "bamboo": "bamboo|pagoda|japanese|chinese",
    "desert": "desert|egyptian|oasis|arabian",
}
_NUMBERS = {"single": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "ten": 10}
_STOREYS = re.compile(rf"\b(\d{{1,3}}|{'|'.join(_NUMBERS)})[ -](?:stor(?:e?y|ie)|floor|level|tier)")
_NEGATION = re.compile(r"\b(?:no|without|not)(?: any| an?)? ([\w-]+(?: n?or(?: an?)? [\w-]+)*)")
# What follows one of these words describes a part or a neighbour of the subject.
_SUBJECT_END = re.compile(r"\b(?:with|that|which|beside|next to|near|surrounded|overlooking|featuring|having|for)\b")
_SHAPE = re.compile(r"(?:shaped like|shape of|form of|looks? like) an? ([\w ]+)|(\w+)[ -]shaped")
_QUALIFIER = r"(?!(?:an?|the|with|and|of|in|under|has|its)\b)\b[\w-]+"
_TOP = r"(?:roof|dome|spire)s?\b"
_ROOF = re.compile(rf"thatched|{_TOP} (?:made )?(?:of|from|in)(?: {_QUALIFIER}){{1,3}}|(?:{_QUALIFIER} ){{1,3}}{_TOP}")


@dataclass(frozen=True)
class Brief:
    text: str  # The instruction in lower case, without its negated phrases.
    subject: str  # The part of the text that names the thing itself.
    roof: str  # The part that describes its roof, if any.
    size: int
    storeys: int | None
    features: frozenset[str]
    excluded: frozenset[str]  # Features that it negates, as in "no chimney".


def parse_brief(instruction: str) -> Brief:
    lower = " ".join(instruction.lower().split())
    text = _NEGATION.sub("", lower)
    shapes = [like or shaped for like, shaped in _SHAPE.findall(text)]
    subject = ", ".join([*shapes, _SUBJECT_END.split(text)[0]])
    size = next((size for size, words in _SIZES.items() if find(words, subject)), MEDIUM)
    roof = _ROOF.search(text)
    excluded = _features(_NEGATION.findall(lower))
    return Brief(text, subject, roof[0] if roof else "", size, _storeys(text), _features([text]), excluded)


def find(words: str, text: str) -> re.Match[str] | None:
    """Find the first of the `|`-separated words in the text, as a whole word, singular or plural."""
    return re.search(rf"\b(?:{words})(?:e?s)?\b", text)


def _features(texts: Iterable[str]) -> frozenset[str]:
    return frozenset(feature for text in texts for feature, words in _FEATURES.items() if find(words, text))


def _storeys(text: str) -> int | None:
    match = _STOREYS.search(text)
    return min(max(_NUMBERS.get(match[1]) or int(match[1]), 1), MAX_STOREYS) if match else None
