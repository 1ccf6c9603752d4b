"""Ceremonial buildings: classical halls, churches, pagodas and palaces."""

from blockjudge.agents.architect import roofs
from blockjudge.agents.architect.design import CLASSICAL, LARGE, SMALL, Body, Facade, Job
from blockjudge.agents.architect.grounds import pool
from blockjudge.agents.architect.interior import ladder
from blockjudge.agents.architect.walls import door, doorway, entrance, raise_body, steps
from blockjudge.agents.canvas import INDOORS, OUTDOORS, PASSAGE, DrawingCanvas
from blockjudge.agents.plans import corners, disc, moved, outline, rectangle, square

PORTICO_DEPTH = 5
OVERHANG = 3
DRUM_HEIGHT = 4


def hall(job: Job) -> None:
    size = job.brief.size
    wings = size >= LARGE or (size > SMALL and job.rng.random() < 0.5)
    a, b = 6 if size == SMALL or wings else 10, job.either(6, 8)
    floor = job.canvas.at(0, 2, -3)
    span = job.either(4, 6) * wings
    floor.up(-2).lay(rectangle(a + 2 * span + 2, b + 1) | moved(rectangle(7, 4), 0, b + 2), job.palette.base.paint, 3)
    facade = Facade(pilasters=True, wide=job.wants("large windows", 0.3))
    main = raise_body(job, Body(floor, a, b, job.storeys(2, limit=4), facade, storey_height=6))
    if job.wants("domes", 1 if size >= LARGE else 0.6):
        _hall_dome(job, main)
    else:
        roofs.hip(job, main)
    for face in main.faces[1::2] if wings else ():
        storeys = max(main.storeys - (span == 4), 1)
        wing = raise_body(job, Body(face.canvas.at(0, 0, span), b - 2, span, storeys, facade, storey_height=6))
        roofs.railing(wing.top, roofs.flat_roof(job, wing), job.palette.trim.post)
        roofs.dome(job, wing.top, 3, glass=True)
        for level in wing.levels:
            doorway(job, face.canvas.up(level))
    _portico(job, main.face().canvas, min(main.height, 12) - 2)


def _hall_dome(job: Job, main: Body) -> None:
    radius, drum = min(main.a, main.b) - 1, job.rng.randint(4, 6)
    roofs.railing(main.top, roofs.flat_roof(job, main), job.palette.trim.post)
    roofs.shell(main.top, [disc(radius)] * (drum + 2), job.palette.walls)
    for side in main.top.sides():
        side.fill(-1, 2, radius, 1, drum - 1, radius, job.palette.pane())
        for x in (-2, 2):
            side.fill(x, 1, radius, x, drum, radius, job.palette.frame.paint)
    main.top.up(drum).rim(disc(radius + 1), job.palette.trim.corbel())
    height = roofs.dome(job, main.top.up(drum + 1), radius)
    roofs.kiosk(job, main.top.up(drum + height))
    for x, z in corners(main.a + 1, main.b + 1):
        roofs.finial(job, main.top.at(x, 2, z))


def _portico(job: Job, sill: DrawingCanvas, height: int) -> None:
    door(job, sill)
    for x in (-5, -2, 2, 5):
        sill.fill(x, 0, PORTICO_DEPTH, x, height - 1, PORTICO_DEPTH, job.palette.frame.paint)
        sill.put(x, 0, PORTICO_DEPTH, job.palette.base.paint)
    sill.fill(-5, height, 1, 5, height, PORTICO_DEPTH, job.palette.frame.paint, OUTDOORS)
    for y, half in enumerate((6, 4, 2, 0)):
        course = sill.at(0, height + 1 + y, 3)
        course.lay(rectangle(half, 2), job.palette.wall().paint, over=OUTDOORS)
        for x in (-1, 1):
            course.fill(x * half, 0, -2, x * half, 0, 3, job.palette.trim.slab())
            course.fill(x * max(half - 1, 0), 0, -2, x * max(half - 1, 0), 0, 3, job.palette.trim.paint)
    sill.put(0, height - 1, 3, "lantern[hanging=true]")
    steps(job, sill.at(0, 0, PORTICO_DEPTH + 1), half=4, path_length=3)


def church(job: Job) -> None:
    half, length = (4, 6) if job.brief.size == SMALL else (job.either(4, 5), job.either(8, 10))
    nave = raise_body(job, Body(job.canvas.at(0, 0, -3), half, length, facade=CLASSICAL, storey_height=8))
    roofs.gable(job, nave.top.turned(1), length, half, rise=job.either(1, 2))
    for face in nave.faces[1::2] if job.brief.size > SMALL else ():
        arm = raise_body(job, Body(face.canvas.at(0, 0, 2), 3, 2, facade=CLASSICAL, storey_height=7))
        roofs.gable(job, arm.top.at(0, 0, -2).turned(1), 4, 3)
        doorway(job, face.canvas)
    front = nave.face().canvas
    tower = raise_body(job, Body(front.at(0, 0, 3), 3, 3, job.storeys(4, limit=6), CLASSICAL))
    doorway(job, front)
    entrance(job, tower.face().canvas)
    roofs.spire(job, tower.top, 3, round=False, rise=3)


def pagoda(job: Job) -> None:
    """Draw narrowing tiers under sweeping eaves, round a central mast."""
    size = job.brief.size
    tiers = job.storeys(3 if size == SMALL else 5 if size >= LARGE else job.rng.choice((3, 4, 5, 5)), limit=7)
    widest = min(tiers + job.rng.randint(2, 4), 8)
    narrowest = job.rng.randint(2, 4)
    rise = 5 if tiers > 5 else 6
    facade = Facade(framed=True, mouldings=False, wide=job.wants("large windows", 0.6))
    floor = _podium(job, widest + OVERHANG)
    for tier in range(tiers):
        half = max(widest - tier, narrowest)
        raise_body(job, Body(floor.up(tier * rise), half, half, facade=facade, storey_height=rise))
    for body in job.bodies:
        _eaves(job, body)
    _pagoda_top(job, job.bodies[-1])
    door(job, job.bodies[0].face().canvas)
    if tiers > 1:
        ladder(job, floor, (tiers - 1) * rise)


def _podium(job: Job, half: int) -> DrawingCanvas:
    floor = job.canvas.up(1)
    job.canvas.lay(square(half), job.palette.base.paint, 2)
    roofs.railing(floor, square(half), job.palette.fence)
    floor.fill(-1, 1, half, 1, 1, half, PASSAGE)
    for side in floor.sides():
        side.put(half, 1, half, job.palette.trim.post)
        side.put(half, 2, half, "lantern")
    steps(job, floor.at(0, 0, half))
    return floor


def _eaves(job: Job, body: Body) -> None:
    roof, trim, top, half = job.palette.roof(body.a), job.palette.trim, body.top, body.a
    top.lay(outline(square(half - 1)), job.palette.planks.paint, over=INDOORS)
    top.up(1).rim(square(half), roof.stairs(), OUTDOORS)
    top.lay(outline(square(half + 1)), roof.paint)
    top.lay(outline(square(half + 2)), roof.slab())
    top.up(-1).lay(outline(square(half + 2)), roof.slab("top"))
    top.up(-1).lay(outline(square(half + OVERHANG)), trim.slab("top"))
    tip = half + OVERHANG
    for side, face in zip(top.sides(), body.faces, strict=True):
        for post in face.posts:
            face.canvas.put(post, body.height - 1, 1, trim.corbel())
        # The corners sweep upward.
        side.fill(tip - 1, 0, tip - 1, tip, 0, tip, trim.slab())
        side.put(tip - 1, 0, tip - 1, roof.paint)
        side.put(tip, 0, tip, trim.paint)
        side.put(tip, 1, tip, trim.slab())
        side.put(tip, -2, tip, "lantern[hanging=true]")


def _pagoda_top(job: Job, body: Body) -> None:
    plans = [square(ring) for ring in (*range(body.a, 0, -1), 0, 0)]
    roofs.shell(body.top.up(1), plans, job.palette.roofs)
    mast = body.top.up(len(plans) + 1)
    for y, block in enumerate(("gold_block", job.palette.trim.post, job.palette.fence, "lightning_rod")):
        mast.put(0, y, 0, block)


def palace(job: Job) -> None:
    """Draw a hall on a terrace, with tall arched portals, an onion dome and minarets."""
    small = job.brief.size == SMALL
    wings = not small and job.rng.random() < 0.6
    half = 6 if small or wings else 8
    a, b = half + (13 if wings else 7), half + job.either(5, 7)
    floor = job.canvas.up(1)
    job.canvas.lay(rectangle(a, b), job.palette.base.paint, 2)
    hall = raise_body(job, Body(floor, half, half, job.storeys(2, limit=3), CLASSICAL, storey_height=6))
    for turns, face in enumerate(hall.faces):
        if wings and turns % 2:
            _palace_wing(job, face.canvas)
        else:
            _arched_portal(job, face.canvas, hall.height + 2)
    _palace_roof(job, hall)
    if job.wants("minarets", 1):
        height = min(hall.height + job.rng.randint(6, 10), 28)
        for x, z in corners(a - 2, b - 2):
            roofs.minaret(job, floor.at(x, 0, z), height)
    steps(job, floor.at(0, 0, b), half=2, path_length=5)
    roofs.railing(floor, rectangle(a, b), job.palette.trim.post)
    for x in (-8, 8):
        pool(job, job.canvas.at(x, 0, b + 4), 4, 2)


def _palace_roof(job: Job, hall: Body) -> None:
    palette, radius = job.palette, min(hall.a - 1, 6)
    _crested_roof(job, hall)
    roofs.shell(hall.top, [disc(radius)] * (DRUM_HEIGHT + 2), palette.walls)
    for side in hall.top.sides():
        side.fill(0, 2, radius, 0, 3, radius, palette.pane())
        roofs.kiosk(job, side.at(hall.a, 0, hall.a))
    hall.top.up(DRUM_HEIGHT).rim(disc(radius + 1), palette.trim.corbel())
    roofs.onion_dome(job, hall.top.up(DRUM_HEIGHT + 1), radius)


def _crested_roof(job: Job, body: Body) -> None:
    """Draw a flat roof with a toothed edge."""
    edge = outline(roofs.flat_roof(job, body))
    body.top.up(1).lay(frozenset((x, z) for x, z in edge if (x + z) % 2 == 0), job.palette.trim.post, over=OUTDOORS)
    body.top.up(1).lay(edge, job.palette.trim.slab(), over=OUTDOORS)


def _palace_wing(job: Job, wall: DrawingCanvas) -> None:
    wing = raise_body(job, Body(wall.at(0, 0, 4), 4, 4, facade=CLASSICAL, storey_height=6))
    doorway(job, wall)
    _crested_roof(job, wing)
    roofs.onion_dome(job, wing.top.at(0, 0, 1), 2)


def _arched_portal(job: Job, sill: DrawingCanvas, height: int) -> None:
    """Draw a tall screen with a pointed arch (an iwan), which frames a door and a window."""
    palette, spring = job.palette, height - 5
    sill.fill(-4, 1, 1, 4, height, 2, palette.wall().paint)
    sill.fill(-3, spring, 2, 3, height - 1, 2, palette.roof().paint)
    for x, outward in ((-1, "west"), (1, "east")):
        sill.fill(4 * x, 1, 2, 4 * x, height, 2, palette.frame.paint)
        sill.fill(4 * x, height + 1, 2, 4 * x, height + 2, 2, palette.trim.post)
        sill.put(4 * x, height + 3, 2, "lantern")
        for reach in (1, 2):
            sill.fill(0, 1, 1, reach * x, spring + 2 - reach, 2, OUTDOORS)
        for reach in (1, 2):
            sill.fill(reach * x, spring + 2 - reach, 1, reach * x, spring + 2 - reach, 2, palette.trim.corbel(outward))
    sill.fill(0, spring + 2, 1, 0, spring + 2, 2, OUTDOORS)
    sill.put(0, spring + 2, 1, "lantern[hanging=true]")
    sill.fill(-3, height + 1, 2, 3, height + 1, 2, palette.trim.slab())
    door(job, sill)
