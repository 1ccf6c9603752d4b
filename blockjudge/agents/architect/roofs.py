"""Roofs, tower tops and ornaments. A roof's origin is level with the walls' top course, and it is open below."""

from collections.abc import Sequence
from math import sqrt

from blockjudge.agents.architect.design import Body, Job
from blockjudge.agents.architect.interior import ladder, ladder_corner
from blockjudge.agents.canvas import INDOORS, OUTDOORS, DrawingCanvas, MaterialSet, Paint
from blockjudge.agents.plans import EMPTY, Plan, disc, grown, outline, rectangle, shrunk, square

# The radius of an onion dome at even steps up its height, as a share of its drum's.
ONION = (1.0, 1.12, 1.2, 1.2, 1.12, 0.98, 0.76, 0.5, 0.28, 0.12, 0.0)


def gable(job: Job, top: DrawingCanvas, a: int, b: int, rise: int = 1) -> None:
    """Draw a gable roof with its ridge from east to west, around any blocks that are already there."""
    palette = job.palette
    ridge, lining = 1 + b * rise, palette.wall(len(job.bodies)).paint
    for side in (top, top.turned(2)):
        side.fill(-a - 1, 0, b + 1, a + 1, 0, b + 1, palette.trim.stairs(), OUTDOORS)
        for course, z in enumerate(range(b, 0, -1)):
            y = 1 + course * rise
            for material, reach in ((palette.roof(course), a), (palette.trim, a + 1)):
                side.fill(-reach, y + rise - 1, z, reach, y + rise - 1, z, material.stairs(), OUTDOORS)
                side.fill(-reach, y, z, reach, y + rise - 1, z, material.paint, OUTDOORS)
            side.fill(a, 1, -z + 1, a, y + rise - 1, z - 1, lining, OUTDOORS)
            for x in (-a - 1, a + 1):
                side.put(x, y - 1, z, palette.trim.corbel("south"), OUTDOORS)
            side.fill(1 - a, y + rise - 1, z - 1, a - 1, y + rise - 1, z - 1, lining, OUTDOORS)
        side.fill(0, ridge, 0, a, ridge, 0, palette.roof(b).slab(), OUTDOORS)
        side.put(a + 1, ridge - 1, 0, palette.trim.paint, OUTDOORS)
        side.put(a + 1, ridge, 0, palette.trim.stairs("east") if b > 2 else palette.trim.slab(), OUTDOORS)
    for z in range(b):
        top.fill(1 - a, 0, -z, a - 1, (b - z) * rise, z, INDOORS, OUTDOORS)
    for end in (top.turned(1), top.turned(3)):
        if b * rise >= 4 and end.get(0, 2, a + 1) == OUTDOORS and "windows" not in job.brief.excluded:
            end.fill(0, 1 + (b * rise > 4), a, 0, 2 + (b * rise > 4), a, palette.pane())


def dormer(job: Job, eave: DrawingCanvas) -> None:
    """Add a window to the south slope of a gable at least five deep. The origin is in the wall's top course."""
    if not eave.is_empty(-3, 2, 0, 3, 5, 1):
        return
    eave.fill(-1, 1, 0, 1, 3, -2, job.palette.wall(1).paint)
    gable(job, eave.at(0, 3, -2).turned(1), 2, 1)
    eave.fill(0, 2, -1, 0, 2, -3, INDOORS)
    eave.fill(0, 2, 0, 0, 3, 0, job.palette.pane())


def shell(
    canvas: DrawingCanvas, plans: Sequence[Plan], materials: Sequence[MaterialSet], inside: Paint | None = INDOORS
) -> None:
    """Draw a hollow shape from plans stacked upward, with stairs on its ledges. With no `inside`, it is solid."""
    for y, (below, plan, above) in enumerate(zip([plans[0], *plans], plans, [*plans[1:], EMPTY], strict=False)):
        layer, material = canvas.up(y), materials[y % len(materials)]
        layer.lay(plan, material.paint)
        if inside:
            layer.lay(shrunk(below & plan & above), inside)
        if material.prefix and above and plan - above:
            layer.rim(plan, material.stairs(), skip=above)


def spire(
    job: Job, top: DrawingCanvas, radius: int, round: bool, rise: int = 2, inside: Paint | None = INDOORS
) -> None:
    """Draw a cone or a pyramid that narrows by a block every `rise` courses."""
    courses = range(radius * rise + 1)
    rings = [disc(radius - y / rise) if round else square(radius - y // rise) for y in courses]
    plans = [disc(radius + 1) if round else square(radius + 1), *rings]
    shell(top, plans, job.palette.roofs, inside)
    top.rim(plans[0], job.palette.trim.stairs())
    finial(job, top.up(len(plans)))


def hip(job: Job, body: Body) -> None:
    plans = [rectangle(body.a + 1 - ring, body.b + 1 - ring) for ring in range(min(body.a, body.b) + 2)]
    shell(body.top, plans, job.palette.roofs)
    body.top.rim(plans[0], job.palette.trim.stairs())
    body.top.up(len(plans) - 1).lay(plans[-1], job.palette.trim.slab())


def dome(job: Job, top: DrawingCanvas, radius: int, glass: bool = False) -> int:
    """Draw a half sphere, ribbed if it is of glass, and return its height."""
    plans = [disc(sqrt(radius * radius + radius - y * y) - 0.45) for y in range(radius + 1)]
    shell(top, plans, [MaterialSet.of(job.palette.glass())] if glass else job.palette.roofs)
    if glass:
        top.lay(outline(plans[0]), job.palette.frame.paint)
        ribs = rectangle(radius, 0) | rectangle(0, radius) if radius > 4 else EMPTY
        top.lay(ribs, job.palette.wall().paint, len(plans), over=job.palette.glass())
        top.put(0, radius, 0, job.palette.glow)
    return len(plans)


def onion_dome(job: Job, top: DrawingCanvas, radius: int, hollow: bool = True) -> None:
    height = 2 * radius + 2
    plans = [disc(radius * ONION[round(y * (len(ONION) - 1) / (height - 1))]) for y in range(height)]
    shell(top, plans, job.palette.roofs, inside=None)
    for y, above in enumerate(plans[1:] if hollow else ()):
        top.up(y).lay(shrunk(plans[0] & above), INDOORS)
    finial(job, top.up(height))


def flat_roof(job: Job, body: Body, paint: Paint | None = None) -> Plan:
    """Draw a flat roof on a cornice, and return its plan, which is a block wider than the body."""
    plan = grown(body.plan)
    body.top.lay(shrunk(body.plan), paint or job.palette.wall().paint)
    body.top.rim(plan, job.palette.trim.corbel(), OUTDOORS)
    return plan


def railing(top: DrawingCanvas, plan: Plan, paint: Paint) -> None:
    top.up(1).lay(outline(plan), paint, over=OUTDOORS)


def battlements(job: Job, top: DrawingCanvas, plan: Plan) -> None:
    """Draw a toothed parapet on corbels round the edge of a floor."""
    ring = outline(plan)
    merlons = frozenset((x, z) for x, z in ring if (x + z) % 2 == 0)
    top.lay(ring, job.palette.frame.paint)
    top.up(1).lay(ring, job.palette.wall().paint)
    top.up(-1).rim(plan, job.palette.trim.corbel(), OUTDOORS, skip=ring - merlons)
    top.up(2).lay(merlons, job.palette.frame.paint, over=OUTDOORS)
    if job.wants("spikes"):
        for x, z in sorted(merlons):
            if (x - z) % 4 == 0:
                spike(job, top.at(x, 3, z), 3)


def finial(job: Job, foot: DrawingCanvas) -> None:
    foot.put(0, 0, 0, job.palette.trim.post)
    foot.put(0, 1, 0, "end_rod" if job.palette.setting == "snow" else "lightning_rod")


def spike(job: Job, foot: DrawingCanvas, height: int) -> None:
    foot.fill(0, 0, 0, 0, height - 3, 0, job.palette.trim.post)
    foot.put(0, height - 2, 0, "pointed_dripstone[thickness=frustum]")
    foot.put(0, height - 1, 0, "pointed_dripstone[thickness=tip]")


def tower_roof(job: Job, body: Body) -> None:
    """Top a tower with a spire, or a dome where one is asked for."""
    if job.wants("domes"):
        flat_roof(job, body)
        finial(job, body.top.up(dome(job, body.top, body.a)))
    else:
        spire(job, body.top, body.a, body.round)


def battlement_roof(job: Job, body: Body) -> None:
    """Top a tower with a flat roof behind battlements, reached by a hatch."""
    battlements(job, body.top, flat_roof(job, body, job.palette.planks.paint))
    foot = ladder_corner(body).up(body.levels[-1])
    ladder(job, foot, body.storey_height)
    foot.put(0, body.storey_height, 0, f"{job.palette.wood}_trapdoor[facing=south,half=top]")


def turret(job: Job, foot: DrawingCanvas, height: int) -> None:
    """Draw a solid turret, three blocks thick, under a thin spire."""
    foot.lay(square(1), job.palette.wall().paint, height + 1)
    foot.up(-1).rim(square(1), job.palette.trim.corbel(), OUTDOORS)
    for side in foot.sides():
        side.fill(0, height - 2, 1, 0, height - 1, 1, job.palette.pane())
    foot.put(0, height - 1, 0, job.palette.glow)
    spire(job, foot.up(height), 1, round=True, rise=2 + job.wants("spires"), inside=None)


def large_spike(job: Job, foot: DrawingCanvas, height: int) -> None:
    foot.up(1).lay(disc(0.7), job.palette.wall().paint, height // 3)
    foot.fill(0, 1, 0, 0, height - 4, 0, job.palette.wall().paint)
    for side in foot.up(height // 3 + 1).sides():
        side.put(0, 0, 1, job.palette.trim.stairs())
    spike(job, foot.up(height - 3), 4)


def kiosk(job: Job, floor: DrawingCanvas) -> None:
    """Draw a small dome on four posts, with a lamp under it."""
    for side in floor.sides():
        side.fill(1, 1, 1, 1, 2, 1, job.palette.trim.post)
    floor.put(0, 1, 0, job.palette.trim.post)
    floor.put(0, 2, 0, "lantern")
    floor.up(3).lay(square(1), job.palette.frame.paint)
    floor.up(3).rim(disc(2), job.palette.trim.slab("top"))
    onion_dome(job, floor.up(4), 1, hollow=False)


def minaret(job: Job, foot: DrawingCanvas, height: int) -> None:
    palette, shaft = job.palette, square(1)
    foot.lay(disc(2), palette.base.paint, 3)
    foot.up(3).rim(disc(2), palette.trim.stairs())
    foot.lay(shaft, palette.wall().paint, height + 1)
    for side in foot.sides():
        side.fill(1, 4, 1, 1, height - 1, 1, palette.trim.post)
    for level in (height * 3 // 5, height):
        gallery = foot.up(level)
        gallery.up(-2).lay(shaft, palette.roof().paint)
        gallery.lay(shaft, palette.wall().paint)
        gallery.rim(grown(shaft), palette.trim.corbel())
        gallery.up(1).lay(grown(shaft) - shaft, palette.fence)
    kiosk(job, foot.up(height))


def flag(job: Job, foot: DrawingCanvas) -> None:
    foot.fill(0, 0, 0, 0, 6, 0, job.palette.fence)
    for x, y, z in ((1, 6, 0), (1, 5, 0), (2, 6, 0), (2, 5, 0), (3, 5, 0)):
        foot.put(x, y, z, f"{job.palette.cloth}_wool")
