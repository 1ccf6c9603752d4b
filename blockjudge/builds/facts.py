"""Structural facts, measured from a build's blocks. docs/free-judges.md defines each."""

from dataclasses import dataclass, field

import numpy as np

from blockjudge.builds import form, roles
from blockjudge.builds.block import NAMESPACE
from blockjudge.builds.build import Build, Grid, Mask
from blockjudge.builds.cells import beside, count, groups, share
from blockjudge.builds.clutter import without_clutter
from blockjudge.builds.layout import Layout
from blockjudge.builds.site import Site
from blockjudge.records import plural

FACTS_VERSION = 6  # Raise it with any change that can move a fact: stored facts and judgments then lapse.
MAIN_MOTIFS = 24  # Enough for every face, edge and corner of a slanted or winding shape.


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
    skin[site.box] = form.surface(blocks)
    mixing, mixing_by_chance = form.mixing(_cube_materials(build)[build.grid[site.box]] * skin[site.box])
    floating_parts, floating_blocks = form.floating(blocks, _grounded(build, site))
    shapes = form.local_shapes(blocks)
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
        symmetry=form.symmetry(blocks),
        straightness=form.straightness(blocks),
        relief=form.relief(blocks),
        flatness=form.flatness(blocks),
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
