"""The state of a design in progress (`Job`), and the bodies that a building is composed of."""

from dataclasses import dataclass, field
from math import isqrt
from random import Random

from blockjudge.agents.architect.brief import Brief
from blockjudge.agents.architect.palette import Palette
from blockjudge.agents.canvas import DrawingCanvas
from blockjudge.agents.plans import Plan, disc, rectangle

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
