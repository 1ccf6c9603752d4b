"""Finding the materials that an instruction names, and the blocks that count as each."""

import logging
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import takewhile

from blockjudge.builds.block import COLOURS, NAMESPACE, catalog
from blockjudge.records import did_you_mean

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Material:
    name: str  # As a sentence would have it: "dark oak log", "red blocks".
    blocks: tuple[str, ...]  # The catalog names that count as it, the most typical full block first.


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_TREES = _set("oak spruce birch jungle acacia dark_oak pale_oak mangrove cherry crimson warped bamboo")
# Words that name a material by themselves. Any other word of a block's name only narrows one of these down.
_NOUNS = (_TREES - _set("jungle cherry crimson warped")) | _set(
    "amethyst andesite basalt blackstone brick calcite clay cobblestone concrete copper deepslate diamond diorite "
    "dirt emerald glass glowstone gold granite hay ice iron lapis leaves log moss mud netherite netherrack obsidian "
    "plank prismarine purpur quartz sand sandstone sea_lantern snow stone terracotta tuff wood wool"
)
_SYNONYMS = {
    "cobble": "cobblestone",
    "colored": "stained",
    "coloured": "stained",
    "grey": "gray",
    "leaf": "leaves",
    "lumber": "wood",
    "marble": "quartz",
    "steel": "iron",
    "straw": "hay",
    "timber": "wood",
}
# These are only descriptive, so a block that is named outright replaces them: "an icy castle of packed ice".
_ADJECTIVES = {
    "golden": "gold",
    "icy": "ice",
    "silver": "iron",
    "silvery": "iron",
    "thatched": "hay",
    "wooden": "wood",
    "woolen": "wool",
    "woollen": "wool",
}
# Blocks that people would call by a word that is not in their name.
_RELATED_WORDS = {
    "black": _set("obsidian coal blackstone"),
    "blue": _set("lapis"),
    "gray": _set("stone cobblestone andesite deepslate tuff"),
    "green": _set("emerald moss"),
    "purple": _set("purpur amethyst"),
    "red": _set("redstone wart netherrack"),
    "stone": _set("cobblestone andesite diorite granite deepslate tuff blackstone"),
    "white": _set("snow quartz iron calcite bone"),
    "yellow": _set("gold hay"),
}
# Where the shortest name is not the block that a builder would reach for.
_USUAL = _set("oak plank concrete white block")
_SHAPES = _set("stair slab wall fence pane bar door trapdoor carpet")
_NOT_FOR_BUILDING = _set("ore infested raw torch sign head skull banner fan potted suspicious petrified budding lamp")
_NEGATIONS = _set("no without not avoid never")
_FILLERS = _set("a an any use using")  # They may stand between a negation and its material.
_ENDS_NEGATION = _set(". , ; : but with only just")
_MAX_NEGATION_WORDS = 16
_WORD = re.compile(r"light[ _-](?:blue|gr[ae]y)|(?:dark|pale)[ _-]oak|sea[ _-]lantern|[a-z]+|[.,;:]", re.I)
_CAPITALS = re.compile(r"\b([A-Z][a-z]+)(?= ([A-Z][a-z]+))")


def named_materials(instruction: str, listed: Sequence[str] = ()) -> tuple[Material, ...]:
    """Return the materials that the instruction names, in order of mention, then any others in `listed`."""
    mentions = [*_mentions(instruction), *((material, False) for name in listed for material in _parse_listed(name))]
    outright = [material for material, descriptive in mentions if not descriptive]
    materials: dict[tuple[str, ...], Material] = {}
    for material, descriptive in mentions:
        narrower = (set(other.blocks) < set(material.blocks) for other in outright)
        if not (descriptive and any(narrower)):
            materials.setdefault(material.blocks, material)
    return tuple(materials.values())


@cache
def _parse_listed(text: str) -> tuple[Material, ...]:
    """Parse an entry of a task's material list: either words as in an instruction, or the name of any block."""
    name = text.strip().lower().removeprefix(NAMESPACE).replace(" ", "_")
    mentions = list(_mentions(name))
    # "snow" means what it does in a sentence, though it is also the name of the thin layer.
    is_covered = name in _NOUNS or any(name in material.blocks for material, descriptive in mentions if not descriptive)
    if name in catalog() and not is_covered:
        return (Material(name.replace("_", " "), (name,)),)
    if not mentions:
        log.warning("A task lists %r, which is no material and is ignored.%s", text, did_you_mean(name, catalog()))
    return tuple(material for material, _ in mentions)


def _mentions(text: str) -> Iterator[tuple[Material, bool]]:
    """Yield each material in the text, and whether it is only descriptive: a bare colour or an adjective."""
    text = re.sub(r"n['\u2019]t\b", " not", text)
    text = _CAPITALS.sub(lambda pair: "" if _is_proper_name(*_words(f"{pair[1]} {pair[2]}")) else pair[0], text)
    words = _words(text)
    start = 0
    while start < len(words):
        end = _phrase_end(words, start)
        phrase = words[start:end]
        if phrase and not _is_negated(words[:start]):
            if len(phrase) == 1 and phrase[0] in COLOURS:
                phrase = _shared_noun(words, start) or phrase
            yield _material(phrase), len(phrase) == 1 and _is_descriptive(phrase[0])
        start = max(end, start + 1)


def _is_negated(before: list[str]) -> bool:
    """Whether the words before a material negate it, as "without" and "do not use any wood or" do."""
    words = [word for word in before[-_MAX_NEGATION_WORDS:] if word not in _FILLERS]
    if words[-1:] in (["or"], ["nor"]):
        while words and (words[-1] in ("or", "nor", ",") or _matching_blocks((words[-1],))):
            words.pop()
    return not _NEGATIONS.isdisjoint(takewhile(lambda word: word not in _ENDS_NEGATION, reversed(words[-2:])))


def _is_proper_name(first: str, *rest: str) -> bool:
    """Whether capitalised words are a proper name. "Golden Gate" and "Red Square" are; "Red Wool" is a material."""
    return _is_descriptive(first) and not _matching_blocks((first, *rest))


def _is_descriptive(word: str) -> bool:
    return word in COLOURS or word in _ADJECTIVES


def _phrase_end(words: list[str], start: int) -> int:
    """Return the end of the longest run of words from `start` that names a material, or `start` if none does."""
    longest_name = 4  # "cracked polished blackstone bricks"
    for end in range(min(start + longest_name, len(words)), start, -1):
        last = words[end - 1]
        if (last in _NOUNS or _is_descriptive(last)) and _matching_blocks(tuple(words[start:end])):
            return end
    return start


def _shared_noun(words: list[str], start: int) -> list[str]:
    """Complete a colour with the noun that ends its list: "blue" in "blue, red and yellow glass" is "blue glass"."""
    last = start
    while last + 1 < len(words) and (words[last + 1] in COLOURS or words[last + 1] in (",", "and", "or")):
        last += 1
    phrase = [words[start], *words[last + 1 : _phrase_end(words, last)]]
    return phrase if _matching_blocks(tuple(phrase)) else []


def _material(phrase: list[str]) -> Material:
    name = " ".join(_ADJECTIVES.get(word, word) for word in phrase).replace("_", " ")
    return Material(f"{name} blocks" if phrase[-1] in COLOURS else name, _matching_blocks(tuple(phrase)))


@cache
def _matching_blocks(phrase: tuple[str, ...]) -> tuple[str, ...]:
    wanted = {_ADJECTIVES.get(word, word) for word in phrase}
    if len(wanted) < len(phrase):
        return ()
    if wanted & _TREES and "leaves" not in wanted:
        wanted.add("wood")
    # Only a word by itself is meant loosely: cobblestone is "stone", but deepslate bricks are not "stone bricks".
    related = _RELATED_WORDS.get(phrase[0], frozenset()) if len(phrase) == 1 else frozenset()

    def rank(name: str) -> tuple[bool, bool, int, int, str]:
        extra = set(_words(name)) - (wanted - {"wood"})  # "Wood" means planks before it means oak_wood.
        is_shape = catalog()[name].body != "cube" and not catalog()[name].opaque
        return is_shape, not wanted <= _building_blocks()[name], len(extra - _USUAL), len(extra), name

    names = [name for name, words in _building_blocks().items() if wanted <= words or related & words]
    return tuple(sorted(names, key=rank))


@cache
def _building_blocks() -> dict[str, frozenset[str]]:
    """Return the words that describe each full block, and each shape cut from one, such as stairs."""
    blocks = {}
    for name, kind in catalog().items():
        words = set(_words(name))
        is_full_or_shape = kind.body == "cube" or kind.opaque or words & _SHAPES or name == "bamboo"
        if is_full_or_shape and not words & _NOT_FOR_BUILDING:
            if words & _TREES and words & _set("wood stem hyphae"):
                words.add("log")
            if words & _TREES and words & _SHAPES:
                words.add("plank")
            if words & _TREES and not words & _set("leaves nylium wart"):
                words.add("wood")
            blocks[name] = frozenset(words)
    return blocks


def _words(text: str) -> list[str]:
    """Split text into lower-case, singular words, spelt as in block names."""
    words = (re.sub(r"[ -]", "_", word.lower()).replace("grey", "gray") for word in _WORD.findall(text))
    singular = (word if word.endswith(("ss", "leaves", "lapis")) else word.removesuffix("s") for word in words)
    return [_SYNONYMS.get(word, word) for word in singular]
