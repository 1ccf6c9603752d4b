"""Walls, with their windows, mouldings and openings. An opening's origin is the wall block under its threshold."""

from blockjudge.agents.architect.design import Body, Facade, Job, WallFace
from blockjudge.agents.architect.grounds import path
from blockjudge.agents.architect.roofs import gable
from blockjudge.agents.canvas import INDOORS, OUTDOORS, PASSAGE, DrawingCanvas
from blockjudge.agents.plans import grown, outline, shrunk

WINDOW_BOXES = ("potted_red_tulip", "potted_azure_bluet", "potted_cornflower", "potted_fern", "potted_allium")


def raise_body(job: Job, body: Body) -> Body:
    """Draw a body's floors and bare walls, without a roof, and add it to the job."""
    palette, ring, inside = job.palette, outline(body.plan), shrunk(body.plan)
    body.canvas.lay(inside, INDOORS, body.height + 1)
    for storey, level in enumerate(body.levels):
        body.canvas.up(level).lay(inside, (palette.trim if body.facade.pilasters else palette.planks).paint)
        body.canvas.up(level).lay(ring, palette.wall(3 * len(job.bodies) + storey).paint, body.storey_height + 1)
    if body.facade.framed:
        _frame(job, body)
    body.canvas.lay(ring, palette.base.paint)
    job.bodies.append(body)
    return body


def decorate_walls(job: Job, body: Body) -> None:
    """Add windows and mouldings wherever the wall is still free."""
    if not body.facade.blind and "windows" not in job.brief.excluded:
        for face in body.faces:
            for storey, level in enumerate(body.levels):
                for number, bay in enumerate(face.bays):
                    _window(job, body, face, face.canvas.at(bay, level, 0), storey + number)
    if body.facade.pilasters and not body.round:
        for face in body.faces:
            _pilasters(job, face, body.height)
    if body.facade.mouldings:
        _mouldings(job, body)


def _frame(job: Job, body: Body) -> None:
    frame, sparse = job.palette.frame, body.facade.quoins
    for level in [body.height] if sparse else [*body.levels[1:], body.height]:
        body.canvas.up(level).rim(body.plan, frame.on_side())
    for face in () if body.round else body.faces:
        for post in (-face.half, face.half) if sparse else face.posts:
            face.canvas.fill(post, 0, 0, post, body.height, 0, frame.paint)


def _window(job: Job, body: Body, face: WallFace, bay: DrawingCanvas, number: int) -> None:
    """Add a window three panes wide if that is wanted and fits, or else one pane wide if that fits."""
    facade = body.facade
    is_gable = facade.framed and face.half == 3 and body.storey_height == 5  # One broad bay, as at the end of a wing.
    wide = (facade.wide or is_gable or job.wants("large windows")) and (face.half >= 2 or facade.curtain)
    low, high = (1, body.storey_height - 1) if facade.curtain else (2, body.storey_height - 2)
    for side in (1, 0) if wide else (0,):
        is_door = any(bay.get(x, 2, -1) == PASSAGE for x in range(-side, side + 1))
        if not is_door and bay.get(0, 2, -1) == INDOORS and bay.is_empty(-side, 2, 1, side, high, 1):
            bay.fill(-side, low, 0, side, high, 0, job.palette.pane(number))
            if facade.mouldings:
                _surround(job, facade, bay.at(0, low, 1), side, high - low)
            return


def _surround(job: Job, facade: Facade, front: DrawingCanvas, side: int, top: int) -> None:
    """Add a sill, with shutters, a hood or a flower pot. The origin is in front of the window's lowest pane."""
    palette = job.palette
    sill = palette.trim.corbel() if facade.shutters and not side else palette.trim.slab("top")
    front.fill(-side, -1, 0, side, -1, 0, sill, OUTDOORS)
    if facade.shutters:
        for x in (-side - 1, side + 1):
            front.fill(x, 0, 0, x, top, 0, f"{palette.wood}_trapdoor[facing=south,open=true]", OUTDOORS)
    elif facade.pilasters and not side:
        front.put(0, top + 1, 0, palette.trim.slab(), OUTDOORS)
    if facade.framed and palette.setting == "garden" and job.rng.random() < 0.4:
        front.put(0, 0, 0, WINDOW_BOXES, OUTDOORS)


def _pilasters(job: Job, face: WallFace, height: int) -> None:
    for post in face.posts:
        if face.canvas.is_empty(post, 1, 1, post, height - 1, 1):
            face.canvas.fill(post, 0, 1, post, 1, 1, job.palette.frame.paint, OUTDOORS)
            face.canvas.fill(post, 2, 1, post, height - 2, 1, job.palette.wall().paint)
            face.canvas.put(post, height - 1, 1, job.palette.frame.paint)


def _mouldings(job: Job, body: Body) -> None:
    trim, base, around = job.palette.trim, job.palette.base, grown(body.plan)
    if body.canvas.origin[1] == 0:
        body.canvas.rim(around, (base if base.prefix else trim).stairs(), OUTDOORS)
    if body.facade.courses:
        for level in body.levels[1:]:
            body.canvas.up(level).rim(around, trim.corbel(), OUTDOORS)
    if body.facade.framed and not body.facade.quoins and not body.round:
        for face in body.faces:
            for post in face.posts:
                face.canvas.put(post, body.height - 1, 1, trim.corbel(), OUTDOORS)


def doorway(job: Job, sill: DrawingCanvas) -> None:
    """Cut an opening between two rooms."""
    sill.fill(0, 1, -1, 0, 2, 1, PASSAGE)
    sill.fill(0, 0, -1, 0, 0, 1, job.palette.planks.paint, INDOORS)


def door(job: Job, sill: DrawingCanvas) -> None:
    doorway(job, sill)
    for y, half in ((1, "lower"), (2, "upper")):
        sill.put(0, y, 0, f"{job.palette.wood}_door[facing=south,half={half}]")


def steps(job: Job, sill: DrawingCanvas, half: int = 1, path_length: int = 4) -> None:
    """Draw stairs from the edge of a floor down to the lawn, and a path from their foot."""
    drop = sill.origin[1]
    for step in range(drop + 1):
        sill.fill(-half, -drop, step + 1, half, -step, step + 1, job.palette.base.paint)
        sill.fill(-half, -step, step + 1, half, -step, step + 1, job.palette.trim.stairs())
        sill.fill(-half, 1 - step, step, half, 2 - step, step + 1, PASSAGE, OUTDOORS)
    path(job, sill.at(0, -drop, drop + 2), path_length)


def entrance(job: Job, sill: DrawingCanvas) -> None:
    """Draw a door between two piers, under a pointed hood, with steps up to it."""
    trim = job.palette.trim
    door(job, sill)
    sill.fill(-1, 0, 1, 1, 0, 1, job.palette.base.paint)
    for x, inward in ((-1, "east"), (1, "west")):
        sill.fill(x, 1, 1, x, 2, 1, trim.post)
        sill.put(x, 3, 1, trim.stairs(inward))
        bracket_lamp(job, sill.at(2 * x, 3, 0))
    sill.put(0, 3, 1, trim.paint)
    sill.put(0, 4, 1, trim.slab())
    steps(job, sill.at(0, 0, 1))


def porch(job: Job, sill: DrawingCanvas, half: int, upstairs: int | None) -> None:
    """Draw a door under a roof on posts: a balcony for the floor at height `upstairs`, or else a small gable."""
    palette, depth, beam = job.palette, 3, (upstairs or 5) - 1
    door(job, sill)
    sill.fill(-half, 0, 1, half, 0, depth, palette.base.paint, OUTDOORS)
    for x in (-half, half):
        sill.fill(x, 1, depth, x, beam - 1, depth, palette.fence if half < 2 else palette.trim.post, OUTDOORS)
        sill.put(x, beam, depth, palette.frame.paint, OUTDOORS)
    if upstairs:
        balcony(job, sill.up(upstairs), half, depth)
        sill.put(0, beam, 2, "lantern[hanging=true]")
    else:
        sill.fill(-half, beam, 1, half, beam, depth, palette.frame.on_side("z"), OUTDOORS)
        gable(job, sill.up(beam).turned(1), depth, half)
        sill.put(0, beam - 1, 2, "lantern[hanging=true]")
    steps(job, sill.at(0, 0, depth), max(half - 1, 1))


def balcony(job: Job, sill: DrawingCanvas, half: int, depth: int = 2) -> None:
    palette = job.palette
    sill.fill(-half, 0, 1, half, 0, depth, palette.trim.paint)
    sill.fill(-half, 1, depth, half, 1, depth, palette.fence, OUTDOORS)
    for x in (-half, half):
        sill.fill(x, 1, 1, x, 1, depth, palette.fence, OUTDOORS)
        sill.put(x, -1, 1, palette.trim.corbel(), OUTDOORS)
        sill.put(x, 2, depth, "lantern", OUTDOORS)
    door(job, sill)


def corridor(job: Job, sill: DrawingCanvas, length: int) -> None:
    """Draw a glazed corridor from the wall at the origin to another wall, `length` blocks south."""
    palette = job.palette
    sill.fill(-2, 0, 0, 2, 4, length, palette.wall().paint, OUTDOORS)
    sill.fill(-2, 2, 1, 2, 4, length - 1, palette.glass())
    for x, inward in ((-2, "east"), (2, "west")):
        sill.fill(x, 4, 1, x, 4, length - 1, palette.trim.stairs(inward))
    sill.fill(-1, 1, 1, 1, 3, length - 1, INDOORS)
    sill.put(0, 0, length // 2, palette.glow)
    doorway(job, sill)
    doorway(job, sill.at(0, 0, length))


def bracket_lamp(job: Job, wall: DrawingCanvas) -> None:
    if wall.is_empty(0, -1, 1, 0, 0, 1):
        wall.put(0, 0, 1, job.palette.fence)
        wall.put(0, -1, 1, "lantern[hanging=true]")


def chimney(job: Job, foot: DrawingCanvas, height: int) -> None:
    """Draw a chimney against the outside of a wall, with a smoking fire on top."""
    masonry = job.palette.base if job.palette.base.prefix else job.palette.trim
    foot.fill(-1, 0, 1, 1, 2, 1, masonry.paint)
    foot.put(-1, 3, 1, masonry.stairs("east"))
    foot.put(1, 3, 1, masonry.stairs("west"))
    foot.fill(0, 0, 1, 0, height, 1, masonry.paint)
    foot.put(0, height + 1, 1, "campfire")
    for side in foot.at(0, height + 1, 1).sides():
        side.put(0, 0, 1, f"{job.palette.wood}_trapdoor[facing=south,open=true]", OUTDOORS)
