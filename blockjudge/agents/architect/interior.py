"""Stairs, light and furniture."""

from blockjudge.agents.architect.design import Body, Job
from blockjudge.agents.canvas import INDOORS, OUTDOORS, PASSAGE, DrawingCanvas
from blockjudge.agents.plans import rectangle, shrunk

LAMP_SPACING = 6  # A lantern overhead keeps the floor bright for about three blocks around.
MAX_CEILING = 20
HEADROOM = 3  # A player needs two blocks, and a third on the way from one step to the next.
# Things that stand against a wall: each is a row of blocks, and a second row on top of it.
_FURNITURE = (
    (("bookshelf", "bookshelf"), ("potted_fern",)),
    (("furnace[facing=north]", "crafting_table"), ()),
    (("barrel[facing=up]", "chest[facing=north]"), ("lantern",)),
    (("{wood}_stairs[facing=south]", "{wood}_stairs[facing=south]"), ()),
    (("{cloth}_bed[facing=east,part=foot]", "{cloth}_bed[facing=east,part=head]"), ()),
)


def staircase(job: Job, foot: DrawingCanvas, height: int) -> None:
    """Draw stairs that rise eastward from the block east of the origin, with a landing at each end."""
    material = job.palette.planks
    for x in range(height + 2):
        tread = min(x, height)
        foot.fill(x, tread + 1, 0, x, tread + HEADROOM, 0, PASSAGE)
        if 1 <= x <= height:
            foot.put(x, x, 0, material.stairs("east"))
        if 2 <= x <= height:
            foot.put(x, x - 1, 0, material.corbel("west"))


def ladder(job: Job, foot: DrawingCanvas, height: int) -> None:
    """Draw a ladder from the origin up through the floor at `height`, on a post to its north."""
    foot.fill(0, 1, -1, 0, height, -1, job.palette.wall().paint)
    foot.fill(0, 1, 0, 0, height, 0, "ladder[facing=south]")
    for air in (INDOORS, OUTDOORS):
        foot.fill(0, 1, 0, 0, height + 2, 1, PASSAGE, air)


def connect_storeys(job: Job, body: Body) -> None:
    """Add staircases along a free wall, or a ladder where no wall is long enough."""
    if body.storeys == 1:
        return
    rise = body.storey_height
    for turns in (2, 1, 3, 0):
        face = body.face(turns)
        foot = face.canvas.at(1 - face.half, 0, -1)
        free = all(foot.is_empty(0, level + 1, 0, rise + 1, level + 2, 0, INDOORS) for level in body.levels)
        if free and not body.round:
            for level in body.levels[:-1]:
                staircase(job, foot.up(level), rise)
            return
    ladder(job, ladder_corner(body), body.levels[-1])


def ladder_corner(body: Body) -> DrawingCanvas:
    """Return a spot against the north wall, clear of the doors and windows in the middle of each side."""
    x, z = _corner(body)
    return body.canvas.at(x, 0, z)


def _corner(body: Body) -> tuple[int, int]:
    return min(((x, z) for x, z in shrunk(body.plan) if x > 0), key=lambda cell: (cell[1], -cell[0]))


def furnish(job: Job, body: Body) -> None:
    width = min(body.a, body.b) - body.round
    for level in body.levels:
        floor = body.canvas.up(level)
        _light(job, body, floor)
        if width <= 3:
            x, z = _corner(body)
            floor.put(-x, 1, z, ("barrel[facing=up]", "crafting_table", "bookshelf"), INDOORS)
        for face in body.faces if width > 2 else ():
            for bay in face.bays:
                _wall_furniture(job, face.canvas.at(bay - 1, level, -1))
        if width >= 4:
            _table(job, floor)


def _light(job: Job, body: Body, floor: DrawingCanvas) -> None:
    if body.storey_height > 5 and job.wants("chandeliers", body.a >= 6) and floor.is_empty(-1, 3, -1, 1, 5, 1, INDOORS):
        _chandelier(job, floor)
    for x in _spaced(body.a - body.round):
        for z in _spaced(body.b - body.round):
            # Stairs or a ladder may be in the way of the first choice.
            for east, south in ((0, 0), (-1, 0), (1, 1)):
                if _hang(floor.at(x + east, 0, z + south), 4, "lantern[hanging=true]"):
                    break


def _spaced(half: int) -> range:
    last = max(half - 2, 0) * 2 // LAMP_SPACING * LAMP_SPACING // 2
    return range(-last, last + 1, LAMP_SPACING)


def _hang(floor: DrawingCanvas, y: int, block: str) -> bool:
    """Hang a block on a chain from the ceiling. Return False if there is no room or no ceiling."""
    ceiling = next((above for above in range(y, MAX_CEILING) if floor.get(0, above, 0) != INDOORS), y)
    if ceiling == y or floor.get(0, ceiling, 0) in (OUTDOORS, PASSAGE):
        return False
    floor.fill(0, y, 0, 0, ceiling - 1, 0, "iron_chain")
    floor.put(0, y, 0, block)
    return True


def _chandelier(job: Job, floor: DrawingCanvas) -> None:
    icy = job.wants("icicles") or job.palette.setting == "snow"
    if _hang(floor, 5, job.palette.glow if icy else job.palette.fence):
        for side in floor.sides():
            side.put(0, 5, 1, "packed_ice" if icy else job.palette.fence)
            side.put(0, 4, 1, "end_rod[facing=down]" if icy else "lantern[hanging=true]")
        if icy:
            floor.put(0, 4, 0, "ice")
            floor.put(0, 3, 0, "end_rod[facing=down]")


def _is_free(floor: DrawingCanvas, x0: int, z0: int, x1: int, z1: int) -> bool:
    return floor.is_empty(x0, 1, z0, x1, 2, z1, INDOORS) and floor.get(x0, 0, z0) == floor.get(x1, 0, z1) != PASSAGE


def _wall_furniture(job: Job, floor: DrawingCanvas) -> None:
    """Perhaps put furniture against a wall. The row in front must be free too, so that there is a way past."""
    if job.rng.random() < 0.7 and _is_free(floor, 0, -1, 1, 0):
        for y, row in enumerate(job.rng.choice(_FURNITURE), start=1):
            for x, block in enumerate(row):
                floor.put(x, y, 0, block.format(wood=job.palette.wood, cloth=job.palette.cloth))


def _table(job: Job, floor: DrawingCanvas) -> None:
    if _is_free(floor, -2, -1, 2, 1):
        planks = job.palette.planks
        floor.up(1).lay(rectangle(2, 1), f"{job.palette.cloth}_carpet")
        floor.put(0, 1, 0, planks.slab("top"))
        floor.put(0, 2, 0, "candle[candles=3,lit=true]")
        floor.put(-1, 1, 0, planks.stairs("west"))
        floor.put(1, 1, 0, planks.stairs("east"))
