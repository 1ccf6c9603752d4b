"""Tower tops, and small solid towers that are only for show."""

from blockjudge.agents.architect.interior import ladder, ladder_corner
from blockjudge.agents.architect.job import Body, Job
from blockjudge.agents.architect.roofs import battlements, dome, finial, flat_roof, onion_dome, spike, spire
from blockjudge.agents.canvas import OUTDOORS, DrawingCanvas
from blockjudge.agents.plans import disc, grown, square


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
