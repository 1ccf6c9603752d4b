"""The boxes, sheets and rotations that shapes are made of. A shape is modelled facing north or up, then turned."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from blockjudge.builds.block import Block
from blockjudge.capture.look.colours import surfaces
from blockjudge.capture.look.model import SIDES, Area, Colour, Element, Face, Model, Part, Tilt, default_uv
from blockjudge.capture.look.registry import NameRegistry

Bounds = tuple[float, float, float, float, float, float]  # The least x, y and z, then the greatest.
WHOLE: Bounds = (0, 0, 0, 16, 16, 16)
# Degrees clockwise from north, seen from above.
COMPASS = {"north": 0, "east": 90, "south": 180, "west": 270}
# The gap between a flat thing, such as a rail or a vine, and the block that it lies on.
GAP = 0.25

shape: NameRegistry[Callable[[Block], Model]] = NameRegistry()


class BoxTextures(NamedTuple):
    side: str
    top: str
    bottom: str


@cache
def textures_of(name: str) -> BoxTextures:
    """Return the side, top and bottom surfaces of a name, by the game's naming conventions."""
    side = first_surface(f"{name}_side", name, f"{name}_top")
    top = first_surface(f"{name}_top", f"{name}_end", side)
    return BoxTextures(side, top, first_surface(f"{name}_bottom", top))


def first_surface(*names: str) -> str:
    return next((name for name in names if name in surfaces()), names[-1])


@cache
def box(
    bounds: Bounds,
    material: str | BoxTextures,
    *,
    omit: str = "",
    tint: Colour | None = None,
    tilt: Tilt | None = None,
    shade: bool = True,
    **textures: str,
) -> Element:
    """Return a box in one texture or material. Sides can be overridden, as in `north="furnace_front"`, or omitted."""
    side, top, bottom = (material,) * 3 if isinstance(material, str) else material
    textures = {"up": top, "down": bottom} | textures
    faces = tuple(Face(name, textures.get(name, side), None, 0, tint) for name in SIDES if name not in omit)
    return Element(bounds[:3], bounds[3:], faces, tilt, shade)


def post(width: float, bottom: float, top: float) -> Bounds:
    """Return the bounds of a square box in the middle of the block."""
    return 8 - width / 2, bottom, 8 - width / 2, 8 + width / 2, top, 8 + width / 2


def cross(
    texture: str, tint: Colour | None = None, width: float = 15, bottom: float = 0, top: float = 16
) -> tuple[Element, ...]:
    """Return two sheets that cross on the diagonals, each showing the whole texture, as plants are drawn."""
    faces = tuple(Face(side, texture, (0, 0, 16, 16), 0, tint) for side in ("north", "south"))
    start, end = (8 - width / 2, bottom, 8), (8 + width / 2, top, 8)
    return tuple(Element(start, end, faces, Tilt(y=angle, rescale=True), shade=False) for angle in (45, -45))


def sheet(height: float, texture: str, tint: Colour | None = None, tilt: Tilt | None = None) -> Element:
    """Return a horizontal sheet across the block."""
    return box((0, height, 0, 16, height, 16), texture, tint=tint, tilt=tilt)


def moved(element: Element, x: float = 0, y: float = 0, z: float = 0) -> Element:
    """Return the element translated, with its texture coordinates unchanged."""
    start, end = element.start, element.end
    return element._replace(
        start=(start[0] + x, start[1] + y, start[2] + z),
        end=(end[0] + x, end[1] + y, end[2] + z),
        faces=tuple(face._replace(uv=face.uv or default_uv(start, end, face.side)) for face in element.faces),
    )


def with_uv(element: Element, **areas: Area) -> Element:
    """Return the element with other texture coordinates on the sides named."""
    return element._replace(faces=tuple(face._replace(uv=areas.get(face.side, face.uv)) for face in element.faces))


def is_on(block: Block, key: str) -> bool:
    return block.state(key) == "true"


def fixed(*elements: Element) -> Model:
    return (Part(elements),)


def facing(block: Block, *elements: Element, uvlock: bool = False) -> Model:
    """Turn the north of the elements the way that the block faces, or to one of a sign's 16 directions."""
    if rotation := block.state("rotation"):
        return (Part(elements, y=180 + 22.5 * int(rotation)),)
    return (toward(block.state("facing") or "north", *elements, uvlock=uvlock),)


def toward(side: str, *elements: Element, uvlock: bool = False) -> Part:
    return Part(elements, x={"up": 270, "down": 90}.get(side, 0), y=COMPASS.get(side, 0), uvlock=uvlock)


def pointing(side: str, *elements: Element) -> Model:
    """Turn the top of the elements toward a side."""
    return (Part(elements, x={"up": 0, "down": 180}.get(side, 90), y=COMPASS.get(side, 0)),)


def along_axis(block: Block, *elements: Element) -> Model:
    return pointing({"x": "east", "z": "north"}.get(block.state("axis"), "up"), *elements)


def mounted(block: Block, *elements: Element) -> Model:
    """Turn elements that stand on the floor to the block's floor, wall or ceiling, as for a button or a lever."""
    x, y = {"floor": (0, 0), "wall": (90, 0), "ceiling": (180, 180)}[block.state("face")]
    return (Part(elements, x=x, y=(y + COMPASS[block.state("facing")]) % 360),)


def joined_sides(block: Block) -> list[str]:
    return [side for side in SIDES if block.state(side) not in ("", "false", "none")]


def cluster(count: int, width: float, height: float, texture: str) -> list[Element]:
    """Return one to four posts of falling heights, as candles, eggs and sea pickles stand."""
    spots = [(1, -1), (-1, 1), (-1, -1), (1, 1)][:count] if count > 1 else [(0, 0)]
    spread = width / 2 + 0.75
    return [
        moved(box(post(width, 0, height - index), texture), x * spread, 0, z * spread)
        for index, (x, z) in enumerate(spots)
    ]


def open_box(bottom: float, floor: float, material: str | BoxTextures, inside: str) -> list[Element]:
    """Return an open-topped box with walls two thick, as wide and as high as the block."""
    rims = [(0, 0, 16, 2), (0, 14, 16, 16), (0, 2, 2, 14), (14, 2, 16, 14)]
    # A box that is upside down has its sides facing inwards.
    hollow = Element((2, 16, 2), (14, floor, 14), tuple(Face(side, inside) for side in COMPASS))
    return [
        box(post(16, bottom, 16), material, omit="up"),
        *(top_face((west, 16, north, east, 16, south), inside) for west, north, east, south in rims),
        hollow,
        top_face(post(12, floor, floor), inside),
    ]


def top_face(bounds: Bounds, texture: str, tint: Colour | None = None) -> Element:
    return Element(bounds[:3], bounds[3:], (Face("up", texture, None, 0, tint),))
