"""The game's colours: each surface's measured swatch (tools/colours.py writes the table), and the biome tints."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

from blockjudge.builds.block import Block
from blockjudge.capture.look.model import Colour

GRASS = (145, 189, 89)
FOLIAGE = (119, 171, 47)
WATER = (63, 118, 228)
_GRASSES = "grass_block short_grass tall_grass fern large_fern potted_fern bush sugar_cane pink_petals wildflowers"
_FOLIAGES = "oak_leaves jungle_leaves acacia_leaves dark_oak_leaves mangrove_leaves vine"
_FIXED = {
    **dict.fromkeys(_GRASSES.split(), GRASS),
    **dict.fromkeys(_FOLIAGES.split(), FOLIAGE),
    **dict.fromkeys(("water", "bubble_column", "water_cauldron"), WATER),
    **dict.fromkeys(("attached_melon_stem", "attached_pumpkin_stem"), (224, 199, 28)),
    "birch_leaves": (128, 167, 85),
    "spruce_leaves": (97, 153, 97),
    "leaf_litter": (163, 117, 70),
    "lily_pad": (32, 128, 48),
}


class Swatch(NamedTuple):
    """A surface's colours, before any tint."""

    mean: Colour
    contrast: Colour  # What one standard deviation of brightness adds to each channel.
    base: Colour  # For two-coloured surfaces: an ore's stone, or a flower's leaves.
    accent: Colour  # The ore's mineral, or the flower's petals.
    opacity: int  # Of the pixels that are not holes, up to 255.


@cache
def surfaces() -> dict[str, str]:
    """Return the table's unparsed rows by surface name, which is the game's name for the texture."""
    rows = files(__package__).joinpath("colours.tsv").read_text("utf-8").splitlines()[1:]
    return dict(row.split("\t", 1) for row in rows)


@cache
def swatch(surface: str) -> Swatch:
    mean, contrast, base, accent, opacity = surfaces()[surface].split("\t")
    return Swatch(rgb(mean), rgb(contrast), rgb(base), rgb(accent), int(opacity))


def rgb(digits: str) -> Colour:
    red, green, blue = bytes.fromhex(digits)
    return red, green, blue


def tint_of(block: Block) -> Colour | None:
    """Return the colour that the game multiplies into a block's grey textures, as in the plains biome."""
    if block.name == "redstone_wire":
        power = int(block.state("power")) / 15
        red, green = (0.4 + 0.6 * power if power else 0.3), max(0, 0.7 * power**2 - 0.5)
        return round(255 * red), round(255 * green), 0
    if block.name in ("melon_stem", "pumpkin_stem"):
        age = int(block.state("age"))
        return 32 * age, 255 - 8 * age, 4 * age
    if not block.known:
        # A mod sets its tints in code, which cannot be read. Nearly all of them are for greenery.
        return GRASS if "grass" in block.name else FOLIAGE
    return _FIXED.get(block.name)
