"""Landmarks: pyramids, twisted towers, volcanoes, rotundas, igloos and space stations."""

import math
from functools import cache

from blockjudge.agents.architect.design import BLIND, MASONRY, SMALL, Body, Job, find
from blockjudge.agents.architect.interior import ladder, ladder_corner
from blockjudge.agents.architect.roofs import dome, finial, flat_roof, shell
from blockjudge.agents.architect.walls import corridor, door, doorway, entrance, raise_body
from blockjudge.agents.canvas import INDOORS, OUTDOORS, PASSAGE, DrawingCanvas, MaterialSet
from blockjudge.agents.plans import Plan, corners, disc, grown, outline, shrunk, square

PYRAMID_STOREY = 5
GALLERY_STOREY = 6
UPRIGHT = 4  # The twist starts above the doors.
TWIST = complex(420, 29) / 421  # A turn of 4°, from a right triangle, since sines round differently by platform.
CRATER_RADIUS = 5  # Of the lava lake.
RIM_RADIUS = CRATER_RADIUS + 2
LAVA = ("magma_block", "shroomlight", "orange_concrete")
SMOKE = ("white_wool", "light_gray_wool", "white_stained_glass", "light_gray_stained_glass")

Heights = dict[tuple[int, int], int]  # The top block of each (x, z).


def pyramid(job: Job) -> None:
    """Draw a tomb with one chamber, or a home with floors and windows."""
    home = job.wants("windows") or bool(find("house|home", job.brief.text))
    half = (9 if home else 10) + 2 * job.brief.size + job.rng.randint(0, 2)
    # Every few courses one is doubled, which gives the slope of Giza rather than that of a heap.
    doubled = job.rng.randint(3, 5)
    rings = [ring for ring in range(half, -1, -1) for _ in range(1 + (ring % doubled == half % doubled))]
    shell(job.canvas, [square(ring) for ring in rings], job.palette.walls, INDOORS if home else None)
    job.canvas.lay(square(half), job.palette.base.paint)
    cap = job.palette.glass() if home else job.rng.choice(("gold_block", job.palette.glow, job.palette.frame.paint))
    if home:
        _floors(job, rings)
    else:
        _bands(job, rings)
        _tomb(job, half)
    shell(job.canvas.up(rings.index(2)), [square(ring) for ring in rings if ring <= 2], [MaterialSet(cap, "")], None)
    _entrance_hall(job, half, home)


def _bands(job: Job, rings: list[int]) -> None:
    """Add a band of trim at each doubled course."""
    for y, ring in enumerate(rings[1:], start=1):
        if ring == rings[y - 1] and ring > 2:
            job.canvas.up(y).rim(square(ring), job.palette.trim.stairs())


def _floors(job: Job, rings: list[int]) -> None:
    levels = [level for level in range(0, len(rings) - PYRAMID_STOREY, PYRAMID_STOREY) if rings[level + 3] >= 4]
    for level in levels:
        floor, reach = job.canvas.up(level), rings[level + 3] - 1
        floor.lay(square(rings[level + 1] - 1), job.palette.planks.paint, over=INDOORS if level else None)
        job.bodies.append(Body(floor, reach, reach, facade=BLIND))
        for side in floor.sides():
            for x in (0,) if reach < 6 else (-3, 3) if reach < 9 else (-6, 0, 6):
                for y in (2, 3):  # A skylight.
                    side.fill(x - 1, y, rings[level + y + 1], x + 1, y, rings[level + y], job.palette.glass())
    ladder(job, job.canvas.at(0, 0, -1), levels[-1])


def _tomb(job: Job, half: int) -> None:
    chamber = raise_body(job, Body(job.canvas, 4, 4, facade=BLIND))
    doorway(job, chamber.face().canvas)
    job.canvas.fill(-1, 1, 5, 1, 3, half, INDOORS)
    for z in range(6, half, 4):
        job.canvas.put(0, 4, z, job.palette.glow)
    for x in (-6, 6):
        _obelisk(job, job.canvas.at(x, 0, half + 4))


def _obelisk(job: Job, foot: DrawingCanvas) -> None:
    foot.lay(square(1), job.palette.base.paint)
    foot.up(1).rim(square(1), job.palette.trim.stairs())
    foot.fill(0, 1, 0, 0, 7, 0, job.palette.wall().paint)
    foot.put(0, 8, 0, job.palette.trim.post)


def _entrance_hall(job: Job, half: int, home: bool) -> None:
    hall = raise_body(job, Body(job.canvas.at(0, 0, half - 2), 2, 3, facade=MASONRY if home else BLIND))
    flat_roof(job, hall)
    door(job, hall.face(2).canvas)
    hall.face(2).canvas.fill(0, 1, 1, 0, 2, 2, PASSAGE)
    entrance(job, hall.face().canvas)


def gallery(job: Job) -> None:
    """Draw a cluster of twisting, tapering prisms, each in its own colour."""
    mirror, first = job.either(-1, 1), job.rng.randrange(3)
    storeys = job.storeys(3 + (job.brief.size > 1), limit=6)
    centre = job.canvas.at(0, 0, -2)
    _prism(job, centre, 5, storeys, mirror, first)
    for number, turns in enumerate((1, 3), start=1):
        wall = centre.turned(turns).at(0, 0, 5)
        _prism(job, wall.at(0, 0, 9), 4, max(storeys - job.rng.choice((0, 1, 1)), 1), -mirror, first + number)
        corridor(job, wall, 5)
    entrance(job, centre.at(0, 0, 5))


def _prism(job: Job, foot: DrawingCanvas, half: int, storeys: int, mirror: int, colour: int) -> None:
    palette, height = job.palette, storeys * GALLERY_STOREY
    tip = 2 * half + 2
    sizes = [half] * (height - 2) + [half * (1 - y / tip) for y in range(tip + 1)]
    twist = TWIST if mirror > 0 else TWIST.conjugate()
    plans = [_turned_square(size, twist ** max(y - UPRIGHT, 0)) for y, size in enumerate(sizes)]
    shell(foot, plans, [palette.wall(colour)])
    foot.lay(grown(plans[0]), palette.base.paint)
    for level in range(0, height, GALLERY_STOREY):
        job.bodies.append(Body(foot.up(level), half - 1, half - 1, facade=BLIND, storey_height=GALLERY_STOREY))
        foot.up(level).lay(plans[level], palette.trim.paint)
        foot.up(level).lay(outline(grown(plans[level])), palette.trim.slab("top"), over=OUTDOORS)
    finial(job, foot.up(len(plans)))
    if storeys > 1:
        ladder(job, foot.at(0, 0, -1), height - GALLERY_STOREY)


@cache
def _turned_square(half: float, turn: complex) -> Plan:
    limit = half + 0.5
    spots = ((x, z, complex(x, z) * turn) for x, z in square(int(limit * 1.5)))
    return frozenset((x, z) for x, z, spot in spots if max(abs(spot.real), abs(spot.imag)) < limit)


def volcano(job: Job) -> None:
    """Draw a ridged cone with a crater, lava flows, a plume and a cave."""
    radius = 14 + 2 * job.brief.size + job.rng.randint(0, 1)
    height = radius - job.rng.randint(0, 3)
    tops = _cone(job, radius, height)
    lake = job.canvas.up(height - 3)
    lake.lay(disc(CRATER_RADIUS), OUTDOORS, 8)
    lake.lay(disc(CRATER_RADIUS), "lava")
    for east, south in job.rng.sample(corners(1, 1), 3):
        _flow(job, tops, east, south)
    _plume(job, lake)
    _cave(job, mouth=max(z for (x, z), top in tops.items() if x == 0 and top >= 1))


def _cone(job: Job, radius: int, height: int) -> Heights:
    """Draw a concave slope with an irregular foot, darker gullies and a cap, and return its heights."""
    palette, rng = job.palette, job.rng
    skin, gully, summit = palette.wall().paint, palette.frame.paint, palette.base.paint
    core = skin
    if palette.setting == "snow":  # Clear ice needs something behind it.
        core, gully, summit = "packed_ice", "blue_ice", "snow_block"
    ridges = [(count, _heading(rng.uniform(-1, 1), rng.uniform(-1, 1))) for count in (2, 3, rng.randint(6, 8), 13)]
    tops = {}
    for x, z in disc(radius + 1):
        # Each term is a cosine round the cone, found by complex powers: a library's cosine varies by platform.
        heading = _heading(x, z)
        bulge = math.fsum(((heading * phase) ** count).real for count, phase in ridges)
        share = 1 - max(math.sqrt(x * x + z * z) - RIM_RADIUS, 0) / ((radius - RIM_RADIUS) * (0.9 + 0.05 * bulge))
        if share > 0:
            top = tops[x, z] = int(share * (height * (0.45 + 0.55 * share) + 0.4 * bulge))
            cover = summit if top > height * 0.8 + bulge else gully if bulge < -1.3 else skin
            job.canvas.fill(x, 0, z, x, top, z, core)
            job.canvas.fill(x, max(top - 1, 0), z, x, top, z, cover)
    return tops


def _heading(x: float, z: float) -> complex:
    length = math.sqrt(x * x + z * z)
    return complex(x / length, z / length) if length else complex(1)


def _flow(job: Job, tops: Heights, east: int, south: int) -> None:
    x, z = east * 4, south * 4
    while tops.get((x, z), 0) > 0:
        for cell in ((x, z), (x + east, z), (x, z + south)):
            if cell in tops and cell not in disc(CRATER_RADIUS):
                job.canvas.fill(cell[0], max(tops[cell] - 2, 0), cell[1], cell[0], tops[cell], cell[1], LAVA)
        x, z = (x + east, z) if job.rng.random() < 0.5 else (x, z + south)


def _plume(job: Job, lake: DrawingCanvas) -> None:
    lake.lay(disc(1), LAVA, 3)
    lake.lay(disc(0.7), LAVA, 6)
    wind = lake.turned(job.rng.randrange(4))
    for y, radius in enumerate((1, 1, 1.7, 2, 1.7, 2, 3, 3.6, 3.6, 3, 2), start=6):
        wind.at((y - 6) // 3, y, 0).lay(disc(radius), SMOKE)


def _cave(job: Job, mouth: int) -> None:
    chamber = raise_body(job, Body(job.canvas, 4, 4, facade=BLIND))
    porch = raise_body(job, Body(job.canvas.at(0, 0, mouth - 2), 2, 2, facade=BLIND, storey_height=4))
    flat_roof(job, porch)
    job.canvas.fill(-1, 0, 5, 1, 4, mouth - 4, job.palette.wall().paint)
    job.canvas.fill(0, 1, 5, 0, 3, mouth - 4, INDOORS)
    for z in range(6, mouth, 4):
        job.canvas.put(0, 0, z, job.palette.glow)
    doorway(job, chamber.face().canvas)
    entrance(job, porch.face().canvas)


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
