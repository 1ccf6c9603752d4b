"""Everyday buildings: cottages, houses, mansions, modern buildings and plain workshops."""

from dataclasses import replace
from itertools import pairwise

from blockjudge.agents.architect.design import (
    BLIND,
    HUGE,
    LARGE,
    MASONRY,
    QUOINED,
    SMALL,
    STATELY,
    TIMBER,
    Body,
    Facade,
    Job,
    WallFace,
    find,
)
from blockjudge.agents.architect.grounds import pool
from blockjudge.agents.architect.interior import staircase
from blockjudge.agents.architect.roofs import battlements, dormer, flat_roof, gable, hip, railing, tower_roof
from blockjudge.agents.architect.walls import balcony, chimney, door, doorway, porch, raise_body, steps
from blockjudge.agents.canvas import INDOORS, OUTDOORS, DrawingCanvas
from blockjudge.agents.plans import grown, moved, outline, shrunk

END_ROOM = 8  # The length of the room at each end of a mansion.
MODERN_STOREY = 5
FACADES = (TIMBER, STATELY, QUOINED, MASONRY, Facade(mouldings=False), Facade(mouldings=False, wide=True))
ROOFS = ("gable", "gable", "front gable", "front gable", "hip", "deck", "lid", "battlements")
ANNEX_SIDES = ((), (), (), (1,), (3,), (1, 3))


def cottage(job: Job) -> None:
    _home(job, job.storeys(1, limit=4), rise=job.rng.choice((1, 1, 2)))


def house(job: Job) -> None:
    if job.brief.size == HUGE:
        mansion(job)
    else:
        _home(job, job.storeys(1 if job.brief.size == SMALL else 2, limit=5), rise=1)


def mansion(job: Job) -> None:
    huge = job.brief.size == HUGE
    facade = STATELY if job.wants("large windows", 0.5) else replace(QUOINED, shutters=True)
    turrets = _wants_turret(job, 0)
    a = job.either(12, 14) if turrets or job.brief.size < LARGE else 18 if huge else 16
    main = raise_body(job, Body(job.canvas.at(0, 0, -3), a, 6, job.storeys(3 if huge else 2, limit=4), facade, 6))
    hipped = job.rng.random() < 0.5
    if hipped:
        hip(job, main)
    else:
        gable(job, main.top, main.a, main.b)
    half, depth = job.either(3, 4), job.either(2, 4)
    storeys = max(main.storeys - job.either(0, 1), 1) if huge else main.storeys
    for x in (half - a, a - half):
        wing = _wing(job, main, main.face(), x, half, depth, storeys)
        if wing.storeys > 1 and job.wants("balcony", 0.5):
            balcony(job, wing.face().canvas.up(wing.levels[-1]), 1)
    middle = _wing(job, main, main.face(), 0, 3, 2, main.storeys) if a > 14 else main
    porch(job, middle.face().canvas, 2, main.storey_height if main.storeys > 1 else None)
    _wing(job, main, main.face(2), 0, 4, 2, main.storeys)
    for end in (1, 3):
        _partition(job, main, main.face(end).canvas.at(0, 0, -END_ROOM))
        if turrets:
            _turret(job, main, main.face(end))
        elif job.wants("chimney", 1):
            chimney(job, main.face(end).canvas, main.height + (4 if hipped else main.b + 2))
    _dormers(job, main)


def _home(job: Job, storeys: int, rise: int) -> None:
    size, mirror = job.brief.size, job.either(-1, 1)
    a = 4 if size == SMALL else 10 if size >= LARGE else job.rng.choice((6, 8, 8))
    # A full frame with shutters would hide most of a wall that is chosen for its colour.
    timber = job.rng.random() < (0.25 if find("concrete|wool|glass", job.brief.text) else 0.7)
    b = 3 if size == SMALL else 4 if rise > 1 else job.either(4, 5)
    main = raise_body(job, Body(job.canvas, a, b, storeys, TIMBER if timber else STATELY))
    gable(job, main.top, main.a, main.b, rise)
    half = 2 if a == 4 else job.either(3, b - 1) if a > 6 else 3
    wing_storeys = max(storeys - job.either(0, 1), 1)
    _wing(job, main, main.face(), mirror * (a - half), half, job.either(2, 3), wing_storeys, rise)
    beside_wing = a - 2 * half - (3 if half == 3 else 2)
    upstairs = main.storey_height if storeys > 1 and job.wants("balcony", 0.6) else None
    porch(job, main.face().canvas.at(mirror * beside_wing, 0, 0), 2 if a > 6 and half == 3 else 1, upstairs)
    if a > 4 and job.rng.random() < 0.6:
        _wing(job, main, main.face(2), job.either(-1, 1) * (a - 4), 2 + (a > 6), 2, 1)
    if job.wants("chimney", 1):
        chimney(job, main.face(2 + mirror).canvas, main.height + b * rise + 2)
    if _wants_turret(job, 0.15 * (storeys > 1)):
        _turret(job, main, main.face(2 - mirror))
    if rise == 1 and main.b >= 5:
        _dormers(job, main)


def _wing(job: Job, main: Body, face: WallFace, x: int, half: int, depth: int, storeys: int, rise: int = 1) -> Body:
    """Add a body that shares a wall with the main one, and whose roof runs back into the main roof."""
    wing = raise_body(job, replace(main, canvas=face.canvas.at(x, 0, depth), a=half, b=depth, storeys=storeys))
    back = main.b // 2
    gable(job, wing.top.at(0, 0, -back).turned(1), depth + back, half, rise)
    for level in wing.levels:
        doorway(job, face.canvas.at(x, level, 0))
    return wing


def _partition(job: Job, main: Body, wall: DrawingCanvas) -> None:
    wall.fill(-main.b, 1, 0, main.b, main.height + main.b, 0, job.palette.wall().paint, INDOORS)
    for level in main.levels:
        door(job, wall.up(level))


def _wants_turret(job: Job, chance: float) -> bool:
    return job.wants("turrets", chance) or job.wants("spires") or job.wants("domes")


def _turret(job: Job, main: Body, end: WallFace) -> None:
    tower = replace(main, canvas=end.canvas.at(0, 0, 3), a=3, b=3, storeys=main.storeys + 1, round=True)
    tower_roof(job, raise_body(job, tower))
    for level in main.levels:
        doorway(job, end.canvas.up(level))


def _dormers(job: Job, main: Body) -> None:
    if "windows" not in job.brief.excluded:
        for face in (main.face(0), main.face(2)):
            for bay in sorted(face.bays, key=abs):
                if abs(bay) <= main.a - main.b + 1:
                    dormer(job, face.canvas.at(bay, main.height, 0))


def modern(job: Job) -> None:
    """Draw a stack of offset glazed boxes, with terraces and a pool."""
    size, mirror = job.brief.size, job.either(-1, 1)
    high_rise = bool(find("office|apartment|hotel", job.brief.text)) or job.wants("tall")
    is_low = size == SMALL or find("house|villa", job.brief.text)
    storeys = job.storeys(6 if high_rise else 2 if is_low else 3, limit=7)
    for storey in range(storeys):
        a = 6 + 2 * (size >= LARGE) + job.rng.randint(0, 1) + (0 if high_rise else max(size + 1 - storey, 0))
        shift = mirror * (-1) ** storey * min(a - 5, job.rng.randint(2, 4))
        z, b = (-1, 4) if storey % 2 else (0, job.either(5, 6))
        raise_body(job, Body(job.canvas.at(shift, storey * MODERN_STOREY, z), a, b, facade=BLIND))
    for storey, box in enumerate(job.bodies):
        _glaze(job, box, mirror * (-1) ** storey)
        for air in (OUTDOORS, INDOORS):
            box.top.lay(grown(box.plan), job.palette.wall().paint, over=air)
        box.canvas.lay(grown(box.plan), job.palette.wall().paint, over=OUTDOORS)
    for below, above in pairwise(job.bodies):
        _terrace(job, below, above)
        staircase(job, job.canvas.at(-3, below.canvas.origin[1], -3), MODERN_STOREY)
    _roof_garden(job, job.bodies[-1])
    front = job.bodies[0].face().canvas.at(-2 * mirror, 0, 0)
    front.fill(-1, 1, 0, 1, MODERN_STOREY - 1, 0, job.palette.planks.paint)
    door(job, front)
    steps(job, front.at(0, 0, 1), path_length=5)
    if job.wants("pool", 0.9):
        pool(job, front.at(8 * mirror, 0, 5), 5, 3)


def _terrace(job: Job, below: Body, above: Body) -> None:
    """Put glass railings round the roof that the box above leaves free, and doors out to it."""
    east, _, south = (there - here for there, here in zip(above.canvas.origin, below.canvas.origin, strict=True))
    edge = outline(grown(below.plan)) - moved(grown(above.plan), east, south)
    below.top.up(1).lay(edge, job.palette.pane(), over=OUTDOORS)
    for face in above.faces:
        if face.canvas.get(0, 0, 2) != OUTDOORS:
            face.canvas.fill(0, 3, 0, 0, MODERN_STOREY - 1, 0, job.palette.wall().paint)
            door(job, face.canvas)


def _roof_garden(job: Job, box: Body) -> None:
    """Add a low parapet, a skylight and a planted bed."""
    railing(box.top, grown(box.plan), job.palette.trim.slab())
    box.top.fill(-3, 0, -1, 0, 1, 1, job.palette.glass())
    box.top.fill(2, 1, -2, box.a - 1, 1, 2, ("moss_carpet", "moss_carpet", "azalea_leaves[persistent=true]"))


def _glaze(job: Job, box: Body, mirror: int) -> None:
    """Glaze each side except for one end, which is solid or clad in wood, and add a projecting fin."""
    palette = job.palette
    for turns, face in enumerate(box.faces):
        wall, half = face.canvas, face.half
        solid = job.rng.randint(2, 4) if turns % 2 == 0 else job.rng.randint(1, half)
        edge = mirror * (half - solid)
        if "windows" not in job.brief.excluded:
            wall.fill(-mirror * (half - 1), 1, 0, edge, MODERN_STOREY - 1, 0, palette.glass(turns))
        wall.fill(edge, 1, 0, edge, MODERN_STOREY - 1, 1, palette.wall().paint)
        if turns % 2 == 0:
            wall.fill(edge + mirror, 1, 0, mirror * half, MODERN_STOREY - 1, 0, palette.planks.paint)
            wall.fill(edge + mirror, 1, 1, mirror * half, 1, 1, "azalea_leaves[persistent=true]")


def plain(job: Job) -> None:
    """Draw a box of any proportions under any kind of roof, with or without annexes."""
    rng, size = job.rng, job.brief.size
    low, high = (3, 5) if size == SMALL else (6, 10) if size >= LARGE else (4, 8)
    a, b = rng.randint(low, high), rng.randint(low, min(high, 8))
    storeys = job.storeys(1 if size == SMALL else rng.choice((1, 2, 2, 3)), limit=5)
    roof = "battlements" if job.wants("battlements") else rng.choice(ROOFS)
    main = raise_body(job, Body(job.canvas, a, b, storeys, rng.choice(FACADES)))
    _add_roof(job, main, roof)
    for turns in rng.choice(ANNEX_SIDES):
        wall, depth = main.face(turns).canvas, job.either(2, 3)
        annex = replace(main, canvas=wall.at(0, 0, depth), a=max(b - 2, 2), b=depth, storeys=1)
        _add_roof(job, raise_body(job, annex), "front gable" if "gable" in roof else "lid")
        doorway(job, wall)
    door(job, main.face().canvas)
    steps(job, main.face().canvas, path_length=0)


def _add_roof(job: Job, body: Body, roof: str) -> None:
    match roof:
        case "gable":
            gable(job, body.top, body.a, body.b)
        case "front gable":
            gable(job, body.top.turned(1), body.b, body.a)
        case "hip":
            hip(job, body)
        case "deck":
            flat_roof(job, body, job.palette.roof().paint)
        case "lid":
            body.top.lay(shrunk(body.plan), job.palette.roof().paint)
        case _:
            battlements(job, body.top, flat_roof(job, body))
