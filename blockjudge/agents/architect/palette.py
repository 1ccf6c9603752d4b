"""Which block plays which role.

The named materials take the leading roles. The rest come from schemes.tsv, whose rows are accents that suit the
walls that match their first column; the first pattern that matches decides, and the seed picks among its rows.
In a cell, `+` mixes blocks and `=` stands for the walls' own block.
"""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from random import Random

from blockjudge.agents.architect.brief import Brief
from blockjudge.agents.materials import MaterialSet, named_blocks
from blockjudge.builds import catalog

RAINBOW = ("red", "orange", "yellow", "lime", "cyan", "light_blue", "blue", "purple", "magenta", "pink")
_DYED = re.compile(r"wool|concrete|terracotta|stained_glass")
_TIMBER = "log|wood|planks|bamboo|leaves|wool"  # No foundation is made of these.
# Mixed into a wall to give it texture.
_WEATHERING = {
    "stone_bricks": ("cracked_stone_bricks", "mossy_stone_bricks"),
    "cobblestone": ("mossy_cobblestone",),
    "stone": ("andesite", "stone_bricks"),
    "sandstone": ("smooth_sandstone",),
    "obsidian": ("crying_obsidian",),
    "deepslate_bricks": ("cracked_deepslate_bricks",),
    "oak_leaves": ("flowering_azalea_leaves",),
}
_CLOTH_COLOURS = {"snow": "light_blue", "waste": "purple", "desert": "cyan", "sea": "cyan"}
_BRIGHT = 12  # A block that gives this much light serves as a lamp.
_FRESH_SHARE = 7  # Blocks of the material itself to each weathered one.


@dataclass(frozen=True)
class Palette:
    walls: tuple[MaterialSet, ...]  # More than one where many colours are asked for. Likewise roofs and glasses.
    roofs: tuple[MaterialSet, ...]
    glasses: tuple[str, ...]
    frame: MaterialSet
    base: MaterialSet
    trim: MaterialSet  # Always has stairs and slabs.
    wood: str  # The kind of wood for doors, floors and furniture.
    glow: str  # A full block that gives light.
    setting: str  # The landscape around the building, such as "garden" or "snow".

    def wall(self, patch: int = 0) -> MaterialSet:
        return self.walls[patch % len(self.walls)]

    def roof(self, course: int = 0) -> MaterialSet:
        return self.roofs[course % len(self.roofs)]

    def glass(self, patch: int = 0) -> str:
        return self.glasses[patch % len(self.glasses)]

    def pane(self, patch: int = 0) -> str:
        pane = f"{self.glass(patch)}_pane"
        return pane if pane in catalog() else self.glass(patch)

    @property
    def planks(self) -> MaterialSet:
        return MaterialSet.of(f"{self.wood}_planks")

    @property
    def fence(self) -> str:
        return f"{self.wood}_fence"

    @property
    def cloth(self) -> str:
        """The colour of flags, rugs and beds."""
        return _CLOTH_COLOURS.get(self.setting, "red")


@dataclass(frozen=True)
class _Scheme:
    walls: str
    frame: str
    base: str
    trim: str
    roof: str
    wood: str
    glass: str
    setting: str


def choose_palette(brief: Brief, named: Sequence[str], defaults: Sequence[str], rng: Random) -> Palette:
    """Assign blocks to walls, frame and roof in that order: the `named` ones, or else the `defaults`."""
    glasses = [block for block in named if "glass" in block]
    glows = [block for block in named if catalog()[block].light >= _BRIGHT]
    roofing = [block for block in named_blocks(brief.roof) if block not in glasses]
    only_roofing = set(roofing) - set(named_blocks(brief.text.replace(brief.roof, "")))
    solids = [block for block in named if block not in {*glasses, *glows, *only_roofing}]
    glass_walls = [] if solids or brief.features & {"windows", "domes"} else glasses
    wall, *others = solids or glass_walls[:1] or glows or defaults

    rainbow = _rainbow(wall, rng) if "colours" in brief.features else []
    dyes_walls = bool(rainbow and (not solids or _DYED.search(wall)))
    scheme = rng.choice(_schemes_for("rainbow" if dyes_walls else wall))
    frame = MaterialSet.of(others[0]) if others else _mixture(scheme.frame)
    has_second = len(solids) > 1  # A second named material is also the plinth and the trim, if it is fit for them.
    return Palette(
        walls=tuple(map(MaterialSet.of, rainbow if dyes_walls else glass_walls)) or (_weathered(wall, others[2:]),),
        roofs=tuple(map(_mixture, roofing[:1] or others[1:2] or rainbow or [scheme.roof.replace("=", wall)])),
        glasses=tuple(glasses or [scheme.glass]),
        frame=frame,
        base=frame if has_second and not re.search(_TIMBER, others[0]) else _mixture(scheme.base),
        trim=frame if has_second and frame.prefix else _mixture(scheme.trim),
        wood=scheme.wood,
        glow=glows[0] if glows else "shroomlight" if scheme.setting == "waste" else "sea_lantern",
        setting=next((setting for setting in ("sea", "desert", "bamboo") if setting in brief.features), scheme.setting),
    )


def _weathered(block: str, extras: Sequence[str]) -> MaterialSet:
    mixed = [*_WEATHERING.get(block, ()), *extras]
    return MaterialSet.of(*[block] * _FRESH_SHARE, *mixed) if mixed else MaterialSet.of(block)


def _rainbow(block: str, rng: Random) -> list[str]:
    dyed = _DYED.search(block)
    start = rng.randrange(len(RAINBOW))
    return [f"{hue}_{dyed[0] if dyed else 'concrete'}" for hue in RAINBOW[start:] + RAINBOW[:start]]


def _mixture(blocks: str) -> MaterialSet:
    return MaterialSet.of(*blocks.split("+"))


@cache
def _schemes_for(wall: str) -> list[_Scheme]:
    rows = files(__package__).joinpath("schemes.tsv").read_text("utf-8").splitlines()
    matching = [_Scheme(**row) for row in csv.DictReader(rows, delimiter="\t") if re.search(row["walls"], wall)]
    return [scheme for scheme in matching if scheme.walls == matching[0].walls]
