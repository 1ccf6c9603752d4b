"""A design in progress (`Job`): the brief parsed from the instruction, its palette, and the building's bodies."""

import csv
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from math import isqrt
from random import Random

from blockjudge.agents.canvas import DrawingCanvas, MaterialSet, named_blocks
from blockjudge.agents.plans import Plan, disc, rectangle
from blockjudge.builds import catalog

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


RAINBOW = ("red", "orange", "yellow", "lime", "cyan", "light_blue", "blue", "purple", "magenta", "pink")
_DYED = re.compile(r"wool|concrete|terracotta|stained_glass")
_TIMBER = "log|wood|planks|bamboo|leaves|wool"  # No foundation is made of these.
# Mixed into a wall to give it texture.
_WEATHERING = {
    "stone_bricks": ("cracked_stone_bricks", "mossy_stone_bricks"),
    "cobblestone": ("mossy_cobblestone",),
    "stone": ("andesite", "stone_bricks"),
    "sandstone": ("smooth_sandstone",),
    "obsidian": ("crying_obsidian",),
    "deepslate_bricks": ("cracked_deepslate_bricks",),
    "oak_leaves": ("flowering_azalea_leaves",),
}
_CLOTH_COLOURS = {"snow": "light_blue", "waste": "purple", "desert": "cyan", "sea": "cyan"}
_BRIGHT = 12  # A block that gives this much light serves as a lamp.
_FRESH_SHARE = 7  # Blocks of the material itself to each weathered one.


@dataclass(frozen=True)
class Palette:
    walls: tuple[MaterialSet, ...]  # More than one where many colours are asked for. Likewise roofs and glasses.
    roofs: tuple[MaterialSet, ...]
    glasses: tuple[str, ...]
    frame: MaterialSet
    base: MaterialSet
    trim: MaterialSet  # Always has stairs and slabs.
    wood: str  # The kind of wood for doors, floors and furniture.
    glow: str  # A full block that gives light.
    setting: str  # The landscape around the building, such as "garden" or "snow".

    def wall(self, patch: int = 0) -> MaterialSet:
        return self.walls[patch % len(self.walls)]

    def roof(self, course: int = 0) -> MaterialSet:
        return self.roofs[course % len(self.roofs)]

    def glass(self, patch: int = 0) -> str:
        return self.glasses[patch % len(self.glasses)]

    def pane(self, patch: int = 0) -> str:
        pane = f"{self.glass(patch)}_pane"
        return pane if pane in catalog() else self.glass(patch)

    @property
    def planks(self) -> MaterialSet:
        return MaterialSet.of(f"{self.wood}_planks")

    @property
    def fence(self) -> str:
        return f"{self.wood}_fence"

    @property
    def cloth(self) -> str:
        """The colour of flags, rugs and beds."""
        return _CLOTH_COLOURS.get(self.setting, "red")


@dataclass(frozen=True)
class _Scheme:
    walls: str
    frame: str
    base: str
    trim: str
    roof: str
    wood: str
    glass: str
    setting: str


def choose_palette(brief: Brief, named: Sequence[str], defaults: Sequence[str], rng: Random) -> Palette:
    """Assign blocks to walls, frame and roof in that order: the `named` ones, or else the `defaults`.

    The rest come from schemes.tsv, whose rows are accents that suit the walls that match their first column. The first
    pattern that matches decides, and `rng` picks among its rows. In a cell, `+` mixes blocks and `=` is the walls' own.
    """
    glasses = [block for block in named if "glass" in block]
    glows = [block for block in named if catalog()[block].light >= _BRIGHT]
    roofing = [block for block in named_blocks(brief.roof) if block not in glasses]
    only_roofing = set(roofing) - set(named_blocks(brief.text.replace(brief.roof, "")))
    solids = [block for block in named if block not in {*glasses, *glows, *only_roofing}]
    glass_walls = [] if solids or brief.features & {"windows", "domes"} else glasses
    wall, *others = solids or glass_walls[:1] or glows or defaults

    rainbow = _rainbow(wall, rng) if "colours" in brief.features else []
    dyes_walls = bool(rainbow and (not solids or _DYED.search(wall)))
    scheme = rng.choice(_schemes_for("rainbow" if dyes_walls else wall))
    frame = MaterialSet.of(others[0]) if others else _mixture(scheme.frame)
    has_second = len(solids) > 1  # A second named material is also the plinth and the trim, if it is fit for them.
    return Palette(
        walls=tuple(map(MaterialSet.of, rainbow if dyes_walls else glass_walls)) or (_weathered(wall, others[2:]),),
        roofs=tuple(map(_mixture, roofing[:1] or others[1:2] or rainbow or [scheme.roof.replace("=", wall)])),
        glasses=tuple(glasses or [scheme.glass]),
        frame=frame,
        base=frame if has_second and not re.search(_TIMBER, others[0]) else _mixture(scheme.base),
        trim=frame if has_second and frame.prefix else _mixture(scheme.trim),
        wood=scheme.wood,
        glow=glows[0] if glows else "shroomlight" if scheme.setting == "waste" else "sea_lantern",
        setting=next((setting for setting in ("sea", "desert", "bamboo") if setting in brief.features), scheme.setting),
    )


def _weathered(block: str, extras: Sequence[str]) -> MaterialSet:
    mixed = [*_WEATHERING.get(block, ()), *extras]
    return MaterialSet.of(*[block] * _FRESH_SHARE, *mixed) if mixed else MaterialSet.of(block)


def _rainbow(block: str, rng: Random) -> list[str]:
    dyed = _DYED.search(block)
    start = rng.randrange(len(RAINBOW))
    return [f"{hue}_{dyed[0] if dyed else 'concrete'}" for hue in RAINBOW[start:] + RAINBOW[:start]]


def _mixture(blocks: str) -> MaterialSet:
    return MaterialSet.of(*blocks.split("+"))


@cache
def _schemes_for(wall: str) -> list[_Scheme]:
    rows = files(__package__).joinpath("schemes.tsv").read_text("utf-8").splitlines()
    matching = [_Scheme(**row) for row in csv.DictReader(rows, delimiter="\t") if re.search(row["walls"], wall)]
    return [scheme for scheme in matching if scheme.walls == matching[0].walls]


BAY = 4  # From one post to the next: three blocks of wall between them.


@dataclass(frozen=True)
class Facade:
    """How a body's walls are decorated."""

    framed: bool = False  # Posts and beams, flush with the wall.
    quoins: bool = False  # Frame only the corners and the top, which shows more wall.
    pilasters: bool = False  # Posts that stand out from the wall.
    mouldings: bool = True  # A plinth and sills.
    courses: bool = False  # A ledge at each floor.
    shutters: bool = False
    wide: bool = False  # Windows that fill their bay.
    curtain: bool = False  # Glass from floor to ceiling.
    blind: bool = False  # No windows.


TIMBER = Facade(framed=True, shutters=True)
STATELY = Facade(framed=True, quoins=True, wide=True)
QUOINED = Facade(framed=True, quoins=True)
CLASSICAL = Facade(pilasters=True, courses=True)
MASONRY = Facade()
GLAZED = Facade(framed=True, quoins=True, mouldings=False, wide=True, curtain=True)
BLIND = Facade(mouldings=False, blind=True)


@dataclass(frozen=True)
class WallFace:
    """One flat side of a body. The origin is the middle of its foot, x runs along it, and +z is outdoors."""

    canvas: DrawingCanvas
    half: int

    @property
    def bays(self) -> range:
        """The middle of each bay."""
        last = (max(self.half // 2, 1) - 1) * BAY // 2
        return range(-last, last + 1, BAY)

    @property
    def posts(self) -> list[int]:
        return [-self.half, *(bay + BAY // 2 for bay in self.bays[:-1]), self.half]


@dataclass(frozen=True)
class Body:
    """A stack of identical storeys, reaching `a` blocks east and west and `b` north and south of its origin.

    The origin is the middle of its lowest floor. A round body has the radius `a`.
    """

    canvas: DrawingCanvas
    a: int
    b: int
    storeys: int = 1
    facade: Facade = MASONRY
    storey_height: int = 5
    round: bool = False

    @property
    def plan(self) -> Plan:
        return disc(self.a) if self.round else rectangle(self.a, self.b)

    @property
    def height(self) -> int:
        return self.storeys * self.storey_height

    @property
    def levels(self) -> range:
        """The height of each floor."""
        return range(0, self.height, self.storey_height)

    @property
    def top(self) -> DrawingCanvas:
        return self.canvas.up(self.height)

    def face(self, turns: int = 0) -> WallFace:
        """Return the south, east, north or west side, for 0 to 3 turns."""
        half, distance = (self.b, self.a) if turns % 2 else (self.a, self.b)
        return WallFace(self.canvas.turned(turns).at(0, 0, distance), isqrt(half) if self.round else half)

    @property
    def faces(self) -> list[WallFace]:
        return [self.face(turns) for turns in range(4)]


@dataclass(frozen=True)
class Job:
    brief: Brief
    palette: Palette
    rng: Random
    canvas: DrawingCanvas = field(default_factory=DrawingCanvas)
    bodies: list[Body] = field(default_factory=list)  # All get their windows, stairs and furniture at the end.

    def wants(self, feature: str, chance: float = 0.0) -> bool:
        """Return whether to include a feature: as the instruction says, or else with the given probability."""
        return feature in self.brief.features or (feature not in self.brief.excluded and self.rng.random() < chance)

    def either(self, first: int, second: int) -> int:
        return self.rng.choice((first, second))

    def storeys(self, default: int, limit: int) -> int:
        return min(self.brief.storeys or default + self.wants("tall"), limit)
