"""Litematica's files (.litematic): any number of regions, each with a palette and packed indices."""

from blockjudge.builds.block import DATA_VERSION
from blockjudge.builds.build import Build
from blockjudge.builds.formats.canvas import BlockCanvas, WorldBox, check_painted, from_layers, volume
from blockjudge.builds.formats.nbt import Compound, bits_for, read_palette, unpack
from blockjudge.builds.formats.source import Source

SUFFIXES = (".litematic",)

_MIN_BITS = 2
_FIRST_WITH_NAMES = 5  # Earlier versions are for Minecraft 1.12, and some have no data version.


def recognises(source: Source) -> bool:
    return "Regions" in source.tags


def read(source: Source) -> Build:
    """Merge the regions; where they overlap, the later one wins. The header's totals may be stale, and are ignored."""
    version = source.tags.get_as("Version", int)
    data_version = source.tags.get_as("MinecraftDataVersion", int, DATA_VERSION if version >= _FIRST_WITH_NAMES else 0)
    named = source.tags.child("Regions")
    regions = [(_span(region), region) for region in map(named.child, named)]
    regions = [(span, region) for span, region in regions if volume(span.size)]
    check_painted(sum(volume(span.size) for span, _ in regions))
    canvas = BlockCanvas(WorldBox.of([span.corners for span, _ in regions]))
    for span, region in regions:
        palette = read_palette(region.children("BlockStatePalette"), data_version)
        cells = unpack(region.integers("BlockStates"), bits_for(palette, _MIN_BITS), volume(span.size), padded=False)
        canvas.paste(span, from_layers(cells, span.size), palette)
    return canvas.build(f"litematic v{version}")


def _span(region: Compound) -> WorldBox:
    """Return a region's box. A negative size extends back from the position, but cells start at the low corner."""
    position, size = ([region.child(key).get_as(axis, int) for axis in "xyz"] for key in ("Position", "Size"))
    low = [start + min(side + 1, 0) for start, side in zip(position, size, strict=True)]
    return WorldBox.at(low, [abs(side) for side in size])
