"""Domed buildings: a rotunda with pods, an igloo, and a space station on a stalk."""

from blockjudge.agents.architect.brief import SMALL, find
from blockjudge.agents.architect.interior import ladder, ladder_corner
from blockjudge.agents.architect.job import BLIND, Body, Job
from blockjudge.agents.architect.roofs import dome, finial
from blockjudge.agents.architect.walls import corridor, doorway, entrance, raise_body
from blockjudge.agents.canvas import OUTDOORS, DrawingCanvas
from blockjudge.agents.plans import disc, outline, shrunk

POD_RADIUS = 4


def rotunda(job: Job) -> None:
    glass = job.wants("large windows", 0.5) or bool(find("glass|greenhouse", job.brief.text))
    radius = 5 + job.brief.size + job.either(0, 1)
    hub = _pod(job, job.canvas, radius, glass, job.storeys(job.either(1, 2), limit=4))
    sides = () if job.brief.size == SMALL else job.rng.choice(((1, 3), (1, 2, 3), (1, 2, 3)))
    for turns in sides:
        _arm(job, hub.face(turns).canvas, job.rng.randint(3, 4), POD_RADIUS, glass)
    _airlock(job, hub.face().canvas)
    if job.wants("telescope") and not job.wants("sea"):
        _telescope(job, hub.top, radius)


def igloo(job: Job) -> None:
    radius = 4 + job.brief.size + job.either(0, 1)
    room = raise_body(job, Body(job.canvas, radius, radius, facade=BLIND, storey_height=2, round=True))
    dome(job, room.top, radius)
    for face in room.faces[1:]:
        face.canvas.fill(-1, 2, 0, 1, 2, 0, job.palette.pane())
    _airlock(job, room.face().canvas)


def _airlock(job: Job, wall: DrawingCanvas) -> None:
    lock = raise_body(job, Body(wall.at(0, 0, 2), 2, 2, facade=BLIND, storey_height=4))
    lock.top.lay(lock.plan, job.palette.wall().paint)
    lock.top.rim(lock.plan, job.palette.trim.stairs())
    lock.top.put(0, 0, 0, job.palette.glow)
    doorway(job, wall)
    entrance(job, lock.face().canvas)


def station(job: Job) -> None:
    palette, lift = job.palette, job.either(7, 9)
    stalk = raise_body(job, Body(job.canvas, 3, 3, storey_height=lift, round=True))
    entrance(job, stalk.face().canvas)
    hub = _pod(job, stalk.top, job.either(5, 6), glass=True, storeys=job.storeys(job.either(2, 3), limit=4))
    ladder(job, ladder_corner(stalk), lift)
    _keel(job, hub)
    orbit, radius = job.either(15, 17), job.either(3, 4)
    for face in hub.faces:
        pod = _arm(job, face.canvas, orbit - hub.a - radius, radius, glass=True)
        _keel(job, pod)
        pod.canvas.fill(0, -lift, 0, 0, -1, 0, palette.wall().paint)
        pod.canvas.up(-lift).lay(disc(1), palette.base.paint)
    ring = disc(orbit + 1) - disc(orbit - 2)
    hub.canvas.up(1).rim(disc(orbit + 1), (palette.glow, "light_blue_concrete"), OUTDOORS)
    hub.canvas.lay(ring, palette.wall().paint, 3, over=OUTDOORS)
    for face in hub.faces[1::2]:
        _solar_wing(job, face.canvas.up(hub.height))
    mast = hub.top.up(hub.a + 1)
    mast.fill(0, 0, 0, 0, 3, 0, "iron_bars")
    mast.put(0, 4, 0, "end_rod")


def _pod(job: Job, floor: DrawingCanvas, radius: int, glass: bool, storeys: int = 1) -> Body:
    palette = job.palette
    pod = raise_body(job, Body(floor, radius, radius, storeys, BLIND, round=True))
    for level in pod.levels:
        # Mullions on the diagonals split the band of glass into four great windows.
        band = frozenset((x, z) for x, z in outline(pod.plan) if abs(abs(x) - abs(z)) > 1 + (not glass) * 2)
        if "windows" not in job.brief.excluded:
            floor.up(level + 2).lay(band, palette.glass(), 2 + (radius > POD_RADIUS and glass))
        floor.up(level).lay(shrunk(pod.plan), palette.base.paint)
        floor.up(level).rim(disc(radius + 1), palette.trim.stairs(), OUTDOORS)
    height = dome(job, pod.top, radius, glass)
    if not glass:
        finial(job, pod.top.up(height))
    corner = max(x for x, z in pod.plan if x == z)
    for side in floor.sides():
        side.put(corner, 3, corner, palette.glow)
    return pod


def _arm(job: Job, wall: DrawingCanvas, length: int, radius: int, glass: bool) -> Body:
    pod = _pod(job, wall.at(0, 0, length + radius), radius, glass)
    corridor(job, wall, length)
    return pod


def _keel(job: Job, pod: Body) -> None:
    """Round off the underside of a pod that is off the ground."""
    for depth in (1, 2):
        pod.canvas.up(-depth).lay(disc(pod.a - depth), job.palette.wall().paint, over=OUTDOORS)


def _solar_wing(job: Job, wall: DrawingCanvas) -> None:
    """Draw a boom with pairs of solar panels."""
    wall.fill(0, 0, 1, 0, 3, 2, job.palette.wall().paint)
    wall.fill(0, 3, 1, 0, 3, 14, job.palette.wall().paint)
    for z in (4, 8, 12):
        for x in (-4, -3, -2, -1, 1, 2, 3, 4):
            wall.fill(x, 3, z, x, 3, z + 2, "blue_concrete" if abs(x) < 4 else job.palette.trim.slab("top"))


def _telescope(job: Job, top: DrawingCanvas, radius: int) -> None:
    for step in range(radius // 2, radius + 3):
        top.fill(0, step, step - 1, 1, step + 1, step, "waxed_copper_block" if step % 3 else "polished_deepslate")
    top.fill(0, radius + 2, radius + 3, 1, radius + 3, radius + 3, job.palette.glass())
