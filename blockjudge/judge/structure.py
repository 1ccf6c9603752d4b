"""The judge that scores from structural facts alone. docs/free-judges.md sets out each rule."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from blockjudge.builds import roles
from blockjudge.builds.block import NAMESPACE, Block
from blockjudge.builds.facts import FACTS_VERSION, Facts
from blockjudge.builds.materials import Material, named_materials
from blockjudge.judge.protocol import Deliver, Judge, JudgeConfig, Question
from blockjudge.llm import ModelClient
from blockjudge.records import OVERALL, TOP_SCORE, Annotator, Answer, Failure, Score, Task, fingerprint, plural

# The amounts that earn half of a mark. More always earns more, but never the whole.
HALF_SURFACE = 400  # A small house.
HALF_MOTIFS = 50  # A shed has about 15, and a finely made house 400.
HALF_TRIM = 0.1
HALF_FLOOR = 30  # One small room.
HALF_WINDOWS = 3
HALF_FURNITURE = 1.5

# The shares of the surface at which a named material has been used in full.
MAIN_MATERIAL = 0.25
OTHER_MATERIAL = 0.02

# Noise of any density has the first value or less, and a design the second or more, of one of these facts.
STRAIGHTNESS = 0.35, 0.55
REPETITION = 0.6, 0.9
RELIEF = 0.05, 0.15  # A tree or an octopus has neither of the others.
# A solid build has the first value or less, and pixel art the second or more. That loses this share of each score.
FLATNESS, PICTURE_DISCOUNT = (0.8, 0.95), 0.6
WORTH_SAYING = 0.97  # A smaller discount is left out of the reason.

STRUCTURE_VERSION = 5  # Raise it with any change that can move a score, in builds/materials.py too.
_NO_BLOCKS = (
    "The structure judge measures blocks, and this build is only screenshots. "
    "Give its build file, or choose a judge that looks at pictures, such as --judge local."
)


def _any_of(words: str) -> str:
    return rf"\b(?:{'|'.join(words.split())})(?:e?s)?\b".replace("_", " ")


_HOME = _any_of(
    r"(?:farm|tree|long|town|pent)?house(?!_of_cards) home hut cabin cottage mansion villa manor chalet bungalow "
    "lodge igloo yurt shack apartment dwelling residence inn hotel bedroom"
)
_BUILDING = _any_of(
    r"building(?!_(?:an?|the|me)\b) (?:watch)?tower castle fort fortress citadel palace pagoda temple shrine church "
    "chapel cathedral mosque synagogue monastery skyscraper observatory station barn stable shed garage warehouse "
    "greenhouse lighthouse windmill mill factory workshop shop store tavern restaurant caf[eé] bakery school library "
    "museum hospital office bank hall theatre theater opera_house bunker shelter prison mausoleum village room "
    "taj_mahal kremlin louvre pantheon capitol"
)
# Named before any building, one of these is the subject, and has no rooms: "a bridge with two towers".
_OPEN_AIR = _any_of(
    "bridge statue sculpture fountain maze arch gate wall ruin ruined skyline sand_castle "
    "(?:eiffel|water|radio|cooling)_tower"
)
_SUBJECT = re.compile(f"(?P<open_air>{_OPEN_AIR})|{_BUILDING}|(?P<home>{_HOME})")
_INSIDE = re.compile(_any_of("interior furnished"))
_FEATURES = {
    "windows": _any_of("window"),
    "roof": _any_of("roof"),
    "door": _any_of("door doorway entrance"),
    "bed": _any_of("bed bedroom"),
    "height": r"\b(?:tall|slim|slender)(?: \w+){0,2} tower|\bskyscraper",
    "size": r"\b(?:very large|huge|enormous|giant|gigantic|massive|vast)\b(?! (?:\w+ )?(?:window|door))",
    "colours": r"\b(?:colou?rful|multi-?colou?red|rainbow|(?:many|various|different) colou?rs)\b",
}
_PARTS_OF_ROOMS = frozenset({"windows", "roof", "door", "bed"})
# A part with the words that describe it. In "a house with an iron door", iron is not the main material.
_PART = re.compile(
    r"(?:\b(?!(?:with|and|of|has|an?)\b)\w+ ){1,3}"
    + _any_of("door window roof floor fence chimney path trim accent dome flag bed pillar column"),
    re.I,
)
_THING = r"(?: (?:any|an?))? \w+(?: (?:window|door|roof)s?\b)?"
_REFUSED = re.compile(rf"\b(?:no|without){_THING}(?:(?:,{_THING}){{0,5}},? n?or{_THING})?")


@dataclass(frozen=True)
class Demands:
    """What an English instruction asks for that can be checked on the blocks."""

    materials: tuple[Material, ...]
    main_material: Material | None  # The first that is not glass, nor named for one part only.
    rooms: bool  # The subject is something that people go into.
    home: bool  # They live there.
    features: tuple[str, ...]
    refused: tuple[str, ...]  # The features that it should not have, and is not marked down for lacking.


@lru_cache(maxsize=1024)
def read_demands(task: Task) -> Demands:
    text = re.sub(r"\b(window|roof|door)less\b", r"no \1", " ".join(task.instruction.lower().split()))
    wanted = _REFUSED.sub("", text)
    subject = _SUBJECT.search(wanted)
    rooms = bool((subject and not subject["open_air"]) or _INSIDE.search(wanted))
    of_the_whole = named_materials(_PART.sub("", task.instruction), task.materials)
    return Demands(
        materials=named_materials(task.instruction, task.materials),
        main_material=next((material for material in of_the_whole if "glass" not in material.name), None),
        rooms=rooms,
        home=bool(subject and subject["home"]),
        features=tuple(name for name in _features(wanted) if rooms or name not in _PARTS_OF_ROOMS),
        refused=_features(" ".join(_REFUSED.findall(text))),
    )


def _features(text: str) -> tuple[str, ...]:
    return tuple(name for name, pattern in _FEATURES.items() if re.search(pattern, text))


@dataclass(frozen=True)
class Mark:
    """One part of a score, from 0 to 1, and the fact behind it in words."""

    value: float
    fact: str
    weight: float = 1


def structural_scores(task: Task, facts: Facts) -> tuple[Score, ...]:
    """Return a score for each criterion on which the facts are evidence, and the overall score."""
    marks = structural_marks(task, facts)
    marks[OVERALL] = _overall(marks)
    factors = _discounts(facts)
    top = TOP_SCORE * math.prod(factor.value for factor in factors)
    return tuple(
        Score(name, round(top * mark.value, 2), reason_for(mark.fact, factors)) for name, mark in marks.items()
    )


def structural_marks(task: Task, facts: Facts) -> dict[str, Mark]:
    """Return the mark on each criterion on which the facts are evidence, before any discount."""
    demands = read_demands(task)
    marks = {
        "correctness": _correctness(demands, facts),
        "complexity": _complexity(facts),
        "quality": _quality(facts),
        "functionality": _functionality(demands, facts),
    }
    return {criterion: mark for criterion, mark in marks.items() if mark}


def reason_for(fact: str, factors: Iterable[Mark]) -> str:
    """Return the fact as a sentence, and one more for each discount that matters."""
    cuts = [f" Cut to {factor.value:.0%}, since {factor.fact}." for factor in factors if factor.value < WORTH_SAYING]
    return f"{fact[0].upper()}{fact[1:]}.{''.join(cuts)}"


def _discounts(facts: Facts) -> tuple[Mark, ...]:
    """Return the factors by which every score of a build is multiplied."""
    attached = 1 - facts.floating_blocks / facts.blocks if facts.blocks else 1
    return Mark(attached, "so much of the build is loose"), *pretences(facts)


def pretences(facts: Facts) -> tuple[Mark, ...]:
    """Return the discounts for what only poses as a build: no visible block, noise, invented names, or a picture."""
    if not facts.blocks:
        return (Mark(0, "no block of it would be seen in the game"),)
    invented = facts.unknown / (facts.unknown + facts.blocks)
    return (
        Mark(_order(facts), "so much of the build is disorderly"),
        Mark(1 - math.sqrt(invented), f"{plural(facts.unknown, 'block')} had a name that the game does not know"),
        Mark(1 - PICTURE_DISCOUNT * _ramp(facts.flatness, *FLATNESS), "it is flat, like a picture"),
    )


def _order(facts: Facts) -> float:
    """From 0 for a cloud of blocks to 1 for anything with straight runs, repeated shapes or an outline."""
    return max(
        _ramp(facts.straightness, *STRAIGHTNESS), _ramp(facts.repetition, *REPETITION), _ramp(facts.relief, *RELIEF)
    )


def _overall(marks: dict[str, Mark]) -> Mark:
    """Return the mean of the criteria, lowered as far as the build lacks what the instruction names."""
    mean = sum(mark.value for mark in marks.values()) / len(marks)
    if "correctness" not in marks:
        return Mark(mean, "the mean of the criteria. The blocks cannot tell whether this is the subject at all")
    fact = "the mean of the criteria, lowered by what is missing. The blocks cannot tell if it looks like the subject"
    return Mark(mean * math.sqrt(marks["correctness"].value), fact)


def _correctness(demands: Demands, facts: Facts) -> Mark | None:
    if not demands.materials and not demands.features:
        return None
    marks = [*_material_marks(demands, facts), *(_feature(name, facts) for name in demands.features)]
    if demands.rooms:
        marks.append(Mark(facts.rooms > 0, "it has an inside" if facts.rooms else "it has no inside"))
    return _mean(marks)


def _material_marks(demands: Demands, facts: Facts) -> Iterator[Mark]:
    for material in demands.materials:
        used = sum(facts.materials.get(NAMESPACE + name, 0) for name in material.blocks) / max(facts.surface, 1)
        enough, weight = (MAIN_MATERIAL, 2) if material == demands.main_material else (OTHER_MATERIAL, 1)
        fact = f"{max(used, 0.01):.0%} of the surface is {material.name}" if used else f"it has no {material.name}"
        yield Mark(_ramp(used, 0, enough), fact, weight)


def _feature(name: str, facts: Facts) -> Mark:
    width, height, depth = facts.size
    colours = sum(times >= OTHER_MATERIAL * facts.surface for times in facts.materials.values())
    windows, ways_in = facts.windows + facts.unglazed_windows, facts.doors + facts.doorways
    has_bed = "bed" in facts.furniture
    return {
        "windows": Mark(_ramp(windows, 0, 2), f"it has {plural(windows, 'window')}"),
        "roof": Mark(facts.roof_cover, f"{facts.roof_cover:.0%} is roofed"),
        "door": Mark(ways_in > 0, f"it has {plural(ways_in, 'door')}"),
        "bed": Mark(has_bed, "it has a bed" if has_bed else "it has no bed"),
        "height": Mark(_ramp(height / max(min(width, depth), 1), 0.5, 2), f"it is {height} high"),
        "size": Mark(_ramp(max(facts.size), 8, 32), f"it spans {max(facts.size)} blocks"),
        "colours": Mark(_ramp(colours, 1, 6), f"it shows {plural(colours, 'material')}"),
    }[name]


def _complexity(facts: Facts) -> Mark:
    """Size multiplies detail, so bulk alone earns next to nothing."""
    motifs = Mark(_saturating(facts.motifs, HALF_MOTIFS), f"it has {plural(facts.motifs, 'recurring shape')}", 3)
    detail = _mean([motifs, _palette(facts), _trim(facts)])
    size = (1 + _saturating(facts.surface, HALF_SURFACE)) / 2
    return Mark(detail.value * size, f"{detail.fact}, over {plural(facts.surface, 'surface block')}")


def _quality(facts: Facts) -> Mark:
    """Soundness multiplies ornament. A flawless plain box gets a third of the marks."""
    speckle = speckle_of(facts)
    # Each flaw costs a fixed part of its share. Sound designs are often lopsided or curved, so those cost least.
    flaws = (1 - facts.regularity) * 0.75, speckle * 0.5, (1 - facts.symmetry) * 0.25, (1 - facts.straightness) * 0.25
    soundness = math.prod(1 - flaw for flaw in flaws)
    outline = Mark(_ramp(facts.relief, 0, 0.3), "a shaped outline" if facts.relief > 0.15 else "a boxy outline")
    ornament = _mean([_palette(facts), _trim(facts), outline])
    finish = f"{1 - facts.regularity:.0%} of the surface is irregular and {speckle:.0%} speckled"
    fact = f"it is {facts.symmetry:.0%} symmetric, with {ornament.fact}; {finish}"
    return Mark(soundness * (1 + 2 * ornament.value) / 3, fact)


def speckle_of(facts: Facts) -> float:
    """Return the share of the surface on which materials are mixed at random."""
    return min(facts.mixing, facts.mixing_by_chance) * (1 - arrangement(facts)) ** 2


def _palette(facts: Facts) -> Mark:
    """Materials count as far as they are laid in patches and patterns, not sprinkled. Furniture is none."""
    counts = [times for name, times in facts.materials.items() if not roles.furniture(Block.parse(name))]
    shares = [times / sum(counts) for times in counts]
    in_effect = math.exp(-sum(part * math.log(part) for part in shares))
    variety = _saturating(in_effect - 1, 1) * math.sqrt(arrangement(facts))
    return Mark(variety, plural(len(shares), "material") + (" mixed at random" if speckle_of(facts) > 0.2 else ""))


def arrangement(facts: Facts) -> float:
    """0 where neighbours differ as often as chance would have it; 1 where they never do, or always do."""
    observed, chance = facts.mixing, facts.mixing_by_chance
    return abs(observed - chance) / (chance if observed < chance else 1 - chance) if chance else 1


def _trim(facts: Facts) -> Mark:
    return Mark(_saturating(facts.trim, HALF_TRIM), f"{facts.trim:.0%} trim")


def _functionality(demands: Demands, facts: Facts) -> Mark | None:
    if not demands.rooms:
        return None
    if not facts.rooms:
        return Mark(0, "it has no room with walls and a roof")
    space = f"it has {plural(facts.rooms, 'room')} with {facts.floor_area:,} blocks of floor"
    windows = facts.windows + facts.unglazed_windows / 2
    marks = [Mark(_saturating(facts.floor_area, HALF_FLOOR), space, 2), _access(facts)]
    if "windows" not in demands.refused:
        glazing = f"{plural(facts.windows, 'glazed window')} and {facts.unglazed_windows} unglazed"
        marks.append(Mark(_saturating(windows, HALF_WINDOWS), glazing, 2))
    marks.append(Mark(facts.lit, f"lamplight on {facts.lit:.0%}"))
    if demands.home:
        kinds = len(facts.furniture)
        marks.append(Mark(_saturating(kinds, HALF_FURNITURE), f"{plural(kinds, 'kind')} of furniture"))
    rooms = _mean(marks)
    # Floor that is open to the rain costs a home more than a castle or a temple, which may well have a courtyard.
    shelter = facts.roof_cover ** (0.5 if demands.home else 0.2)
    return Mark(rooms.value * shelter, f"{rooms.fact}; {facts.roof_cover:.0%} is roofed")


def _access(facts: Facts) -> Mark:
    """Three quarters for getting about, where the first room matters more than the last loft; a quarter for a door."""
    door = plural(facts.doors, "door")
    fact = f"{door}, {facts.reachable:.0%} within a player's reach" if facts.enterable else f"{door}, no way in on foot"
    return Mark((3 * math.sqrt(facts.reachable) + (facts.doors > 0)) / 4, fact, 4)


def _mean(marks: Iterable[Mark]) -> Mark:
    marks = list(marks)
    *firsts, last = (mark.fact for mark in marks)
    value = sum(mark.value * mark.weight for mark in marks) / sum(mark.weight for mark in marks)
    return Mark(value, f"{', '.join(firsts)} and {last}" if firsts else last)


def _saturating(amount: float, half: float) -> float:
    return amount / (amount + half)


def _ramp(value: float, low: float, high: float) -> float:
    return min(max((value - low) / (high - low), 0), 1)


class StructureJudge(Judge):
    config, needs_views, needs_blocks = JudgeConfig("structure"), False, True
    annotator = Annotator("structure", fingerprint("structure", STRUCTURE_VERSION, FACTS_VERSION))
    about = (
        "A free proxy, not checked against people. It scores by fixed rules from facts measured on the blocks, and "
        "looks at no picture: its correctness checks the materials and features that an instruction names, "
        "not whether the build resembles its subject."
    )

    def answer(self, questions: Sequence[Question], deliver: Deliver, client: ModelClient) -> None:
        for question in questions:
            (exhibit,) = question.exhibits
            facts = exhibit.facts
            deliver(question.key, Answer(structural_scores(question.task, facts)) if facts else Failure(_NO_BLOCKS))
