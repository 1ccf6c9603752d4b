"""Structural facts, measured from a build's blocks. docs/free-judges.md defines each.

Clutter is removed first, as it is for the local judge's pictures: blocks that cannot be seen, and things that are
no part of the build, must not help its score.
"""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from blockjudge.builds import geometry, roles
from blockjudge.builds.block import NAMESPACE
from blockjudge.builds.build import Build, Grid, Mask
from blockjudge.builds.geometry import MAX_PICTURE_DEPTH, Y, beside, count, groups, share
from blockjudge.builds.rooms import Layout
from blockjudge.builds.site import Site, find_site, without_plants
from blockjudge.records import plural

FACTS_VERSION = 6  # Raise it with any change that can move a fact: stored facts and judgments then lapse.
MAIN_MOTIFS = 24  # Enough for every face, edge and corner of a slanted or winding shape.

MIN_HEIGHT = 3  # Anything lower is a yard or a path, and not the main part of a build.
# An outlier stands this far from the rest. It is a pillar, or has at most this share of the main part's blocks.
MIN_GAP, GAP_OF_LENGTH = 6, 1 / 3
MAX_PILLAR_SIDE, OUTLIER_SHARE = 4, 1 / 10
MIN_BILLBOARD_SIDE = 6
MAX_ODDMENT_COUNT = 2  # A kind of block that is used more often than this is one of the build's materials.
MIN_DISPLAYED, DISPLAYED_SHARE = 4, 1 / 4  # A low platform with so many oddments, on this share of it, is a display.


@dataclass(frozen=True)
class Facts:
    """All but `terrain` describe the architecture alone. Every float is a share, from 0 to 1."""

    size: tuple[int, int, int] = (0, 0, 0)
    blocks: int = 0
    terrain: int = 0  # The other blocks: land, water, wild plants, strays and clutter.
    unknown: int = 0  # Of those, the blocks whose names the game does not have.
    surface: int = 0  # The blocks with a bare face, indoors or out.
    materials: dict[str, int] = field(default_factory=dict)  # Of the surface, by full name, the commonest first.
    trim: float = 0  # Of the surface: stairs, slabs, fences, lanterns and the like.
    mixing: float = 0  # Of the pairs of full blocks that touch on the surface, those that differ.
    mixing_by_chance: float = 0  # The same, were those blocks shuffled.
    floating_parts: int = 0
    floating_blocks: int = 0
    symmetry: float = 0
    straightness: float = 0  # Of the bare faces, those in a straight run.
    relief: float = 0  # Of the side views, the sky above the outline.
    flatness: float = 0  # Of the blocks, those that could be a picture.
    motifs: int = 0  # The local shapes that recur.
    regularity: float = 0  # Of the surface, the blocks whose local shape recurs.
    repetition: float = 0  # Of the surface, the blocks with one of the main motifs.
    rooms: int = 0
    floor_area: int = 0  # The places to stand in the rooms.
    reachable: float = 0  # Of that floor, what a player can walk to from outside.
    lit: float = 0  # Of that floor, what a lamp lights.
    roof_cover: float = 0  # Of all the floor within walls, what is in a room.
    doors: int = 0
    doorways: int = 0  # Those with no door.
    windows: int = 0
    unglazed_windows: int = 0
    furniture: tuple[str, ...] = ()  # The kinds in the rooms.

    @property
    def enterable(self) -> bool:
        return self.reachable > 0

    def describe(self) -> list[tuple[str, str]]:
        """The facts in words, as labelled lines."""
        commonest = [
            f"{name.removeprefix(NAMESPACE)} {times / self.surface:.0%}" for name, times in self.materials.items()
        ]
        lines = [
            ("Architecture", f"{plural(self.blocks, 'block')} in {' × '.join(map(str, self.size))}"),
            ("Terrain and clutter", plural(self.terrain, "block")),
            ("Surface", ", ".join(commonest[:5]) or "none"),
            ("Trim", f"{self.trim:.0%} of the surface"),
            ("Floating", f"{plural(self.floating_parts, 'part')}, {plural(self.floating_blocks, 'block')}"),
            ("Symmetry", f"{self.symmetry:.0%}"),
            ("Motifs", f"{self.motifs:,}, on {self.regularity:.0%} of the surface"),
            ("Rooms", f"{self.rooms}, with {self.floor_area:,} blocks of floor" if self.rooms else "none"),
        ]
        inside = [
            ("Walk in", f"yes, to {self.reachable:.0%} of the floor" if self.enterable else "no"),
            ("Doors", f"{self.doors}, and {plural(self.doorways, 'open doorway')}"),
            ("Windows", f"{self.windows}, and {self.unglazed_windows} unglazed"),
            ("Roof cover", f"{self.roof_cover:.0%} of the floor within walls"),
            ("Light", f"{self.lit:.0%} of the floor"),
            ("Furniture", ", ".join(self.furniture) or "none"),
        ]
        return lines + inside if self.rooms else lines


def measure(whole: Build) -> Facts:
    """Measure the architecture of a build: what is left without its terrain and clutter."""
    build, site = without_clutter(whole)
    unknown = count(whole.where(lambda block: not block.known))
    if not build.blocks:
        return Facts(terrain=whole.blocks, unknown=unknown)
    blocks = site.architecture[site.box]
    skin = np.zeros(build.size, bool)
    skin[site.box] = geometry.surface(blocks)
    mixing, mixing_by_chance = geometry.mixing(_cube_materials(build)[build.grid[site.box]] * skin[site.box])
    floating_parts, floating_blocks = geometry.floating(blocks, _grounded(build, site))
    shapes = geometry.local_shapes(blocks)
    layout = Layout(build, site)
    floor_area = count(layout.rooms.floor)
    width, height, depth = blocks.shape
    return Facts(
        size=(width, height, depth),
        blocks=count(blocks),
        terrain=whole.blocks - count(blocks),
        unknown=unknown,
        surface=count(skin),
        materials=build.counts(skin),
        trim=share(count(skin & build.where(roles.is_trim)), count(skin)),
        mixing=mixing,
        mixing_by_chance=mixing_by_chance,
        floating_parts=floating_parts,
        floating_blocks=floating_blocks,
        symmetry=geometry.symmetry(blocks),
        straightness=geometry.straightness(blocks),
        relief=geometry.relief(blocks),
        flatness=geometry.flatness(blocks),
        motifs=count(shapes > 1),
        regularity=share(int(shapes[shapes > 1].sum()), int(shapes.sum())),
        repetition=share(int(shapes[:MAIN_MOTIFS].sum()), int(shapes.sum())),
        rooms=layout.rooms.count,
        floor_area=floor_area,
        reachable=share(count(layout.reached), floor_area),
        lit=share(count(layout.lit), floor_area),
        roof_cover=share(floor_area, floor_area + count(layout.unroofed)),
        doors=groups(layout.doors)[1],
        doorways=groups(layout.doorways)[1],
        windows=groups(layout.windows, diagonal=True)[1],
        unglazed_windows=groups(layout.gaps & ~layout.doorways)[1],
        furniture=_furniture(layout),
    )


def _cube_materials(build: Build) -> Grid:
    """For each entry of the palette, a number for its name if it is a full block, and otherwise 0."""
    _, numbers = np.unique([block.name if block.is_cube else "" for block in build.palette], return_inverse=True)
    return numbers.astype(np.uint16)


def _grounded(build: Build, site: Site) -> Mask:
    """The cells of the site's box that touch the terrain or the world's lawn."""
    grounded = beside((build.grid != 0) & ~site.architecture)
    grounded[:, : site.ground + 1] = True
    return grounded[site.box]


def _furniture(layout: Layout) -> tuple[str, ...]:
    present = np.unique(layout.build.grid[layout.rooms.box][layout.rooms.indoor | layout.shell])
    kinds = {roles.furniture(layout.build.palette[index]) for index in present}
    return tuple(sorted(kinds - {""}))


def without_clutter(build: Build) -> tuple[Build, Site]:
    """Return the build without invisible and unknown blocks, outliers, props and oddments, and its site."""
    if not all(map(roles.is_visible, build.palette)):
        build = _without(build, ~build.where(roles.is_visible))
    # What stands beyond a saved lawn goes first, since it would hide that the lawn fills the plot.
    build = _without(build, _columns(_outliers(build.grid != 0)))
    site = _site(build)
    if not build.blocks:
        return build, site
    is_rare, is_furniture = _odd_kinds(build, site)
    oddments = _oddments(build, site.architecture, is_rare, is_furniture)
    rest = site.architecture & ~_columns(oddments)
    clutter = oddments | _outliers(rest) | _props(build, rest, is_rare | is_furniture)
    if not clutter.any():
        return build, site
    build = _without(build, site.architecture & _columns(clutter))
    return build, _site(build)


def _site(build: Build) -> Site:
    return without_plants(build, find_site(build))


def _columns(plan: Mask) -> Mask:
    return plan[:, None, :]


def _without(build: Build, cells: Mask) -> Build:
    return Build(build.grid * ~cells, build.palette, build.format, build.error) if cells.any() else build


def _parts(plan: Mask) -> NDArray[np.integer]:
    """Number the groups of columns that touch."""
    return groups(plan[:, None], diagonal=True)[0][:, 0]


def _outliers(blocks: Mask) -> Mask:
    """Find the columns of pillars and small groups that stand far from the rest."""
    heights = blocks.sum(axis=Y, dtype=np.uint16)
    plan = heights > 0
    if not plan.size or len(boxes := ndimage.find_objects(_parts(plan))) < 2:
        return np.zeros(plan.shape, bool)
    gap = max(MIN_GAP, int(GAP_OF_LENGTH * max(side.stop - side.start for box in boxes for side in box)))
    clusters = _parts(ndimage.maximum_filter(plan, gap)) * plan
    boxes, sizes = ndimage.find_objects(clusters), np.bincount(clusters[plan], heights[plan])[1:]
    is_pillar = np.array([max(plan[box].shape) <= MAX_PILLAR_SIDE for box in boxes])
    is_main = ~is_pillar & [heights[box].max() >= MIN_HEIGHT for box in boxes]
    if not is_main.any():
        return np.zeros(plan.shape, bool)
    return np.asarray(np.r_[False, is_pillar | (sizes <= OUTLIER_SHARE * sizes[is_main].max())][clusters])


def _props(build: Build, blocks: Mask, is_odd: Mask) -> Mask:
    """Find the columns of billboards and displays of furniture that stand free, outside the rest of the build."""
    parts = _parts(np.asarray(blocks.any(axis=Y)))
    inside, props = np.zeros(parts.shape, bool), []
    for number, (x, z) in enumerate(ndimage.find_objects(parts), start=1):
        own = parts[x, z] == number
        cells, (depth, length) = blocks[x, :, z] & _columns(own), sorted(own.shape)
        height = count(np.asarray(cells.any(axis=(0, 2))))
        if height <= MIN_HEIGHT:
            oddments = count(is_odd[build.grid[x, :, z][cells]])
            is_prop = oddments >= max(MIN_DISPLAYED, DISPLAYED_SHARE * count(own))
        else:
            is_prop = depth <= MAX_PICTURE_DEPTH and min(length, height) >= MIN_BILLBOARD_SIDE
        props += [number] * is_prop
        inside[x, z] |= not is_prop and height >= MIN_HEIGHT and depth > MAX_PICTURE_DEPTH
    return np.isin(parts, np.setdiff1d(props, parts[inside])) & inside.any()


def _odd_kinds(build: Build, site: Site) -> tuple[Mask, Mask]:
    """For each entry of the palette, whether it is hardly used, and whether it is furniture."""
    counts = build.counts(site.architecture)
    is_rare = [counts.get(block.full_name, 0) <= MAX_ODDMENT_COUNT for block in build.palette]
    return np.array(is_rare), np.array([bool(roles.furniture(block)) for block in build.palette])


def _oddments(build: Build, blocks: Mask, is_rare: Mask, is_furniture: Mask) -> Mask:
    """Find the columns that hold one block only: furniture, or a kind that is hardly used and is no doorstep."""
    heights = blocks.sum(axis=Y, dtype=np.uint16)
    found = np.zeros(heights.shape, bool)
    if heights.max() > 1:
        x, z = np.nonzero(heights == 1)
        kinds = build.grid[x, blocks[x, :, z].argmax(axis=1), z]
        found[x, z] = is_furniture[kinds] | (is_rare[kinds] & ~ndimage.binary_dilation(heights > 1)[x, z])
    return found
