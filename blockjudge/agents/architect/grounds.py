"""Paths, water and planting. They stand on the world's lawn, which is not part of the build."""

from collections.abc import Callable
from dataclasses import dataclass

from blockjudge.agents.architect.design import Job
from blockjudge.agents.canvas import OUTDOORS, PASSAGE, DrawingCanvas, Paint
from blockjudge.agents.plans import Plan, disc, grown, outline, rectangle, square

PLOT_RADIUS = 23  # Nothing is planted farther from the centre, so that a build stays under 48 blocks a side.
FOREST_TREES = 10
FLOWERS = ("poppy", "oxeye_daisy", "cornflower", "allium", "azure_bluet", "short_grass", "short_grass", "fern")
CORALS = ("tube", "brain", "bubble", "fire", "horn")


def path(job: Job, start: DrawingCanvas, length: int) -> None:
    """Pave a path southward, with a lamp on each side of its end."""
    if not length:
        return
    paving = _SETTINGS[job.palette.setting].paving
    start.fill(-1, 0, 0, 1, 0, length - 1, paving, OUTDOORS)
    start.fill(-1, 1, 0, 1, 2, length - 1, PASSAGE, OUTDOORS)
    for x in (-2, 2):
        if start.is_empty(x, 0, length - 1, x, 2, length - 1):
            start.put(x, 0, length - 1, job.palette.trim.post)
            start.put(x, 1, length - 1, job.palette.fence)
            start.put(x, 2, length - 1, "lantern")


def pool(job: Job, middle: DrawingCanvas, a: int, b: int) -> None:
    if middle.is_empty(-a, 0, -b, a, 1, b):
        middle.lay(rectangle(a, b), job.palette.trim.paint)
        middle.lay(rectangle(a - 1, b - 1), "water")


def plant(job: Job) -> None:
    """Plant shrubs against the walls, flowers beyond them, and trees where they hide little."""
    setting, ground = _SETTINGS[job.palette.setting], job.canvas
    if job.wants("pool") and "water" not in ground.blocks:
        _pond(job)
    near = grown(ground.footprint())
    far = grown(grown(near))
    _trees(job, setting, outline(grown(far)))
    if job.wants("trees"):
        _trees(job, setting, outline(grown(grown(grown(grown(far))))))
    _scatter(job, outline(near), setting.shrubs, setting.cover)
    _scatter(job, far - near, setting.flowers, setting.cover**2)


def _scatter(job: Job, plan: Plan, paint: Paint, share: float) -> None:
    cells = frozenset(cell for cell in sorted(plan & square(PLOT_RADIUS)) if job.rng.random() < share)
    job.canvas.lay(cells, paint, over=OUTDOORS)


def _pond(job: Job) -> None:
    """Put a pool in the free spot nearest to the front of the building."""
    spots = sorted((abs(x) + abs(z - PLOT_RADIUS // 2), x, z) for x, z in square(PLOT_RADIUS - 4))
    for _, x, z in spots:
        if job.canvas.is_empty(x - 4, 0, z - 3, x + 4, 3, z + 3):
            pool(job, job.canvas.at(x, 0, z), 3, 2)
            return


def _trees(job: Job, setting: "_Setting", ring: Plan) -> None:
    dense = job.wants("trees") or job.palette.setting == "sea"
    wanted = 0 if "trees" in job.brief.excluded else FOREST_TREES if dense else setting.trees
    # The front stays open.
    spots = [(x, z) for x, z in sorted(ring & square(PLOT_RADIUS - 2)) if z < 0 or (dense and x < -z)]
    job.rng.shuffle(spots)
    for x, z in spots:
        foot = job.canvas.at(x, 0, z)
        if wanted and foot.is_empty(-2, 0, -2, 2, 9, 2):
            setting.tree(job, foot)
            wanted -= 1


def _crown(foot: DrawingCanvas, leaves: str, radii: tuple[float, ...]) -> None:
    for y, radius in enumerate(radii):
        foot.up(y).lay(disc(radius), f"{leaves}_leaves[persistent=true]", over=OUTDOORS)


def _conifer(job: Job, foot: DrawingCanvas) -> None:
    trunk = job.rng.randint(2, 3)
    foot.fill(0, 0, 0, 0, trunk + 4, 0, "spruce_log")
    _crown(foot.up(trunk), "spruce", (2, 0.7, 1.7, 0.7, 1, 0.7, 0, 0))


def _tree(job: Job, foot: DrawingCanvas) -> None:
    kind, trunk = job.rng.choice(("oak", "oak", "birch", "spruce")), job.rng.randint(3, 4)
    if kind == "spruce":
        _conifer(job, foot)
    else:
        foot.fill(0, 0, 0, 0, trunk + 1, 0, f"{kind}_log")
        _crown(foot.up(trunk), kind, (1.7, 2, 1.7, 0.7))


def _palm(job: Job, foot: DrawingCanvas) -> None:
    height = job.rng.randint(5, 7)
    foot.fill(0, 0, 0, 0, height, 0, "jungle_log")
    _crown(foot.up(height), "jungle", (0.7, 0))
    for side in foot.up(height).sides():
        side.fill(0, -1, 2, 0, 0, 2, "jungle_leaves[persistent=true]", OUTDOORS)


def _bamboo(job: Job, foot: DrawingCanvas) -> None:
    for x, z in job.rng.sample(sorted(square(1)), 4):
        height = job.rng.randint(5, 9)
        foot.fill(x, 0, z, x, height, z, "bamboo[age=1]")
        foot.fill(x, height - 2, z, x, height, z, "bamboo[age=1,leaves=large]")


def _reef(job: Job, foot: DrawingCanvas) -> None:
    kind = job.rng.choice(CORALS)
    for x, z in sorted(disc(0.7)):
        height = job.rng.randint(0, 2) if x or z else 3
        foot.fill(x, 0, z, x, height, z, f"{kind}_coral_block")
        foot.put(x, height + 1, z, f"{kind}_coral[waterlogged=false]")


def _crag(job: Job, foot: DrawingCanvas) -> None:
    for x, z in sorted(disc(0.7)):
        foot.fill(x, 0, z, x, job.rng.randint(0, 2) if x or z else 4, z, ("basalt", "basalt", "magma_block"))


@dataclass(frozen=True)
class _Setting:
    paving: Paint
    shrubs: Paint
    flowers: Paint
    tree: Callable[[Job, DrawingCanvas], None]
    trees: int
    cover: float = 0.4  # The share of the ground next to the walls that is planted. It thins out beyond.


_BUSHES = ("oak_leaves[persistent=true]", "flowering_azalea_leaves[persistent=true]", "azalea_leaves[persistent=true]")
_FANS = tuple(f"{kind}_coral_fan[waterlogged=false]" for kind in CORALS)
_SETTINGS = {
    "garden": _Setting(("cobblestone_slab", "andesite_slab", "stone_slab"), _BUSHES, FLOWERS, _tree, 2),
    "bamboo": _Setting(("stone_slab", "mossy_stone_brick_slab"), _BUSHES, ("fern", "pink_petals"), _bamboo, 7),
    "snow": _Setting("polished_diorite_slab", ("snow[layers=3]", "snow[layers=5]"), "snow", _conifer, 3, cover=1),
    "desert": _Setting(
        ("smooth_sandstone_slab", "cut_sandstone_slab"), ("fern", "bush"), "short_grass", _palm, 4, cover=0.3
    ),
    "waste": _Setting(
        ("blackstone_slab", "polished_blackstone_slab"), "blackstone_slab", "dead_bush", _crag, 3, cover=0.2
    ),
    "sea": _Setting("prismarine_slab", _FANS, (*_FANS, "sea_pickle[pickles=3,waterlogged=false]"), _reef, 8),
}
