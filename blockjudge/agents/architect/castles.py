"""Castles, fortresses, towers and lighthouses."""

from dataclasses import replace

from blockjudge.agents.architect import roofs
from blockjudge.agents.architect.design import GLAZED, LARGE, MASONRY, QUOINED, SMALL, STATELY, Body, Facade, Job
from blockjudge.agents.architect.grounds import path
from blockjudge.agents.architect.interior import ladder, ladder_corner, staircase
from blockjudge.agents.architect.walls import balcony, bracket_lamp, door, entrance, raise_body
from blockjudge.agents.canvas import OUTDOORS, PASSAGE, DrawingCanvas
from blockjudge.agents.plans import corners, grown, outline, rectangle

STOREY = 6  # Also the height of the wall walk, so that it meets the towers' first floor.


def castle(job: Job) -> None:
    _stronghold(job, spires=job.wants("spires", 0.85) and not job.wants("battlements"))


def fortress(job: Job) -> None:
    _stronghold(job, spires=job.wants("spires"))


def _stronghold(job: Job, spires: bool) -> None:
    """Draw a keep. Unless it is small, enclose it in a curtain wall with corner towers."""
    round = not job.wants("square") and job.wants("round", 0.8 if spires else 0.3)
    roofed = not job.wants("spikes") and not job.wants("battlements") and job.rng.random() < 0.6
    if job.brief.size > SMALL:
        _bailey(job, spires, round, roofed)
    _keep(job, job.canvas.at(0, 0, -2), spires, round, roofed)


def _bailey(job: Job, spires: bool, round: bool, roofed: bool) -> None:
    a, b = (17, 15) if job.brief.size >= LARGE else (job.either(15, 16), job.either(13, 14))
    for face in Body(job.canvas, a, b).faces:
        _curtain_wall(job, face.canvas, face.half)
    back_storeys = job.either(2, 3)
    for x, z in corners(a, b):
        storeys = 2 if z > 0 else back_storeys
        tower = raise_body(job, Body(job.canvas.at(x, 0, z), 3, 3, storeys, QUOINED, STOREY, round))
        for turns in (2 if z > 0 else 0, 3 if x > 0 else 1):
            door(job, tower.face(turns).canvas.up(STOREY))
        _tower_top(job, tower, spires or (roofed and storeys > 2), rise=2)
    _gatehouse(job, job.canvas.at(0, 0, b), spires)
    _wall_stairs(job, job.canvas.at(2 - a, -1, 5).turned(1))


def _wall_stairs(job: Job, foot: DrawingCanvas) -> None:
    """Draw stairs from the lawn, which is a step below any floor, to the wall walk on their north."""
    rise = STOREY + 1
    staircase(job, foot, rise)
    foot.put(rise + 1, rise, 0, job.palette.planks.paint)
    foot.fill(rise, rise + 1, -1, rise + 1, rise + 2, -1, PASSAGE)


def _curtain_wall(job: Job, middle: DrawingCanvas, half: int) -> None:
    palette = job.palette
    middle.fill(-half, 0, -1, half, STOREY, 1, palette.wall().paint)
    middle.fill(-half, 0, -1, half, 1, 1, palette.base.paint)
    middle.fill(-half, STOREY + 1, -1, half, STOREY + 1, -1, palette.fence)
    roofs.battlements(job, middle.at(0, STOREY, 2), rectangle(half - 2, 0))
    for x in range(-half + 6, half - 5, 4):
        middle.fill(x, 0, 2, x, 2, 2, palette.frame.paint)
        middle.put(x, 3, 2, palette.trim.stairs())
        middle.put(x, STOREY + 2, -1, "lantern")


def _gatehouse(job: Job, middle: DrawingCanvas, spires: bool) -> None:
    palette, height = job.palette, STOREY + 3
    middle.lay(rectangle(4, 3), palette.wall().paint, height + 1)
    roofs.battlements(job, middle.up(height), rectangle(4, 3))
    middle.fill(-2, 0, 3, 2, 5, 3, palette.frame.paint)
    middle.fill(-1, 0, -3, 1, 4, 3, "air")
    middle.fill(-1, 4, 2, 1, 4, 2, "iron_bars")
    for x, outward in ((-1, "west"), (1, "east")):
        middle.put(x, 4, 3, palette.trim.corbel(outward))
        middle.fill(2 * x, 6, 4, 2 * x, 8, 4, f"{job.palette.cloth}_wool")
        bracket_lamp(job, middle.at(2 * x, 4, 3))
        if spires or job.wants("turrets", 0.5):
            roofs.turret(job, middle.at(4 * x, 0, 3), height + 3)
    middle.put(0, 4, 0, "lantern[hanging=true]")
    path(job, middle.at(0, 0, -3), 9)


def _keep(job: Job, middle: DrawingCanvas, spires: bool, round: bool, roofed: bool) -> None:
    small = job.brief.size == SMALL
    storeys = job.storeys(2 if small else job.either(2, 3), limit=3)
    keep = raise_body(job, Body(middle, 6, 4 if small else job.either(5, 6), storeys, QUOINED, STOREY))
    entrance(job, keep.face().canvas)
    if roofed and not spires:
        _great_hall(job, keep)
        return
    roofs.battlements(job, keep.top, roofs.flat_roof(job, keep))
    if spires or job.wants("turrets", 0.5):
        for x, z in corners(keep.a + 1, keep.b + 1):
            roofs.turret(job, keep.top.at(x, -2, z), 7)
    tower = raise_body(job, Body(keep.top, 3, 3, 1 + (storeys < 3 or spires), QUOINED, round=round))
    ladder(job, ladder_corner(tower).up(-STOREY), STOREY)
    door(job, tower.face().canvas)
    _tower_top(job, tower, spires, rise=3)


def _great_hall(job: Job, keep: Body) -> None:
    """Give the keep a pitched roof, with a turret at each corner."""
    roofs.gable(job, keep.top, keep.a, keep.b)
    roofs.dormer(job, keep.face().canvas.up(keep.height))
    for x, z in corners(keep.a + 1, keep.b + 1):
        roofs.turret(job, keep.top.at(x, -4, z), 7)


def _tower_top(job: Job, tower: Body, spires: bool, rise: int) -> None:
    if spires:
        roofs.spire(job, tower.top, tower.a, tower.round, rise)
        return
    roofs.battlement_roof(job, tower)
    if job.wants("spikes"):
        roofs.large_spike(job, tower.top.at(-1, 0, 1) if tower.round else tower.top, 9 + rise)
    elif rise > 2 or job.rng.random() < 0.5:
        roofs.flag(job, tower.top.at(-1, 1, 0))


def tower(job: Job) -> None:
    """Draw a buttressed shaft under an overhanging room or a lantern room."""
    size, slim = job.brief.size, job.wants("slim")
    round = not job.wants("square") and job.wants("round", 0.5)
    radius = (2 if slim or size == SMALL else 5 if size >= LARGE else job.either(3, 4)) + round
    storeys = job.storeys(3 if size == SMALL else job.either(4, 5), limit=6 if radius > 4 else 7)
    masonry = bool(job.palette.wall().prefix)
    facade = Facade(framed=radius > 2 and not round, quoins=True, courses=masonry)
    shaft = raise_body(job, Body(job.canvas, radius, radius, max(storeys - 1, 1), facade, round=round))
    entrance(job, shaft.face().canvas)
    _buttresses(job, shaft)
    if shaft.storeys > 2 and job.wants("balcony", 0.8):
        balcony(job, shaft.face(job.either(0, 1)).canvas.up(shaft.levels[2]), 1)
    if radius > 2 and not job.wants("battlements") and job.rng.random() < 0.35:
        _lantern_room(job, shaft)
    else:
        _jettied_room(job, shaft)


def lighthouse(job: Job) -> None:
    radius = job.either(3, 4)
    shaft = raise_body(job, Body(job.canvas, radius, radius, job.storeys(job.either(4, 5), limit=6), round=True))
    for level in shaft.levels[1::2]:
        job.canvas.up(level).lay(outline(shaft.plan), job.palette.frame.paint, shaft.storey_height)
    entrance(job, shaft.face().canvas)
    _lantern_room(job, shaft)
    shaft.top.fill(0, 1, 0, 0, 3, 0, job.palette.glow)


def _buttresses(job: Job, shaft: Body) -> None:
    """Add a stepped buttress at each corner."""
    corner = max(x for x, z in shaft.plan if x == z)
    for side in shaft.canvas.sides():
        for x, z, rising in ((corner, corner + 1, "north"), (corner + 1, corner, "west")):
            side.fill(x, 0, z, x, 3, z, job.palette.wall().paint)
            side.fill(x, 0, z, x, 1, z, job.palette.base.paint)
            side.put(x, 4, z, job.palette.trim.stairs(rising))


def _jettied_room(job: Job, shaft: Body) -> None:
    fortified = job.wants("battlements")
    facade = MASONRY if fortified else STATELY
    room = raise_body(job, replace(shaft, canvas=shaft.top, a=shaft.a + 1, b=shaft.b + 1, storeys=1, facade=facade))
    shaft.top.up(-1).rim(room.plan, job.palette.trim.corbel(), OUTDOORS)
    ladder(job, ladder_corner(shaft).up(shaft.levels[-1]), shaft.storey_height)
    if fortified:
        roofs.battlement_roof(job, room)
        roofs.flag(job, room.top.up(1))
    else:
        roofs.tower_roof(job, room)


def _lantern_room(job: Job, shaft: Body) -> None:
    """Top the shaft with a glass room that has a walkway round it."""
    plan = grown(roofs.flat_roof(job, shaft))
    shaft.top.lay(plan - shaft.plan, job.palette.trim.slab("top"), over=OUTDOORS)
    roofs.railing(shaft.top, plan, job.palette.fence)
    for face in shaft.faces:
        face.canvas.put(0, shaft.height + 2, 2, "lantern")
    room = raise_body(job, replace(shaft, canvas=shaft.top, storeys=1, facade=GLAZED))
    ladder(job, ladder_corner(shaft).up(shaft.levels[-1]), shaft.storey_height)
    door(job, room.face().canvas)
    roofs.tower_roof(job, room)
