"""Litematica's files (.litematic): any number of regions, each with a palette and packed indices."""

from blockjudge.builds.build import Build
from blockjudge.builds.formats.canvas import Canvas, Span, from_layers
from blockjudge.builds.formats.checks import check_painted, volume
from blockjudge.builds.formats.nbt import Compound
from blockjudge.builds.formats.palettes import bits_for, read_palette, unpack
from blockjudge.builds.formats.source import Source
from blockjudge.builds.renames import DATA_VERSION

SUFFIXES = (".litematic",)

_MIN_BITS = 2
_FIRST_WITH_NAMES = 5  # Earlier versions are for Minecraft 1.12, and some have no data version.


def recognises(source: Source) -> bool:
    return "Regions" in source.tags


def read(source: Source) -> Build:
    """Where regions overlap, the later one's blocks win. The header's totals are not trusted: they may be stale."""
    version = source.tags.take("Version", int)
    data_version = source.tags.take("MinecraftDataVersion", int, DATA_VERSION if version >= _FIRST_WITH_NAMES else 0)
    named = source.tags.child("Regions")
    regions = [(_span(region), region) for region in map(named.child, named)]
    regions = [(span, region) for span, region in regions if volume(span.size)]
    check_painted(sum(volume(span.size) for span, _ in regions))
    canvas = Canvas(Span.of([span.corners for span, _ in regions]))
    for span, region in regions:
        palette = read_palette(region.children("BlockStatePalette"), data_version)
        cells = unpack(region.integers("BlockStates"), bits_for(palette, _MIN_BITS), volume(span.size), padded=False)
        canvas.paste(span, from_layers(cells, span.size), palette)
    return canvas.build(f"litematic v{version}")


def _span(region: Compound) -> Span:
    """A negative size reaches back from the position. The cells still count from the lowest corner."""
    position, size = ([region.child(key).take(axis, int) for axis in "xyz"] for key in ("Position", "Size"))
    low = [start + min(side + 1, 0) for start, side in zip(position, size, strict=True)]
    return Span.at(low, [abs(side) for side in size])
