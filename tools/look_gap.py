"""Measure how far the built-in look is from the game's, in colour and in outline, over every block.

    python tools/look_gap.py PACK

PACK is a client jar. Each block is drawn flat and unlit from its six sides, in its default state and with each
other value of each state. Blocks for which the jar has no model, such as chests, cannot be compared.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from blockjudge.builds.block import Block, catalog
from blockjudge.capture.look import Quad, open_look
from blockjudge.capture.look.model import FRAMES
from blockjudge.capture.look.packs import PackStack

SIZE = 16
SHOWN = 15
SRGB_TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def variations(name: str) -> Iterator[Block]:
    yield Block(name)
    for key, values in catalog()[name].states.items():
        yield from (Block(name, ((key, value),)) for value in values[1:])


def seen_from(side: str, quads: tuple[Quad, ...], size: int = SIZE) -> np.ndarray:
    """The RGBA of the nearest surface at each pixel."""
    out, right, down = np.array(FRAMES[side], float)
    rows, columns = (np.indices((size, size))[..., None] + 0.499) / size - 0.5
    eyes = 0.5 + out + columns * right + rows * down
    picture, nearest = np.zeros((size, size, 4), np.uint8), np.full((size, size), 1.501)
    for quad in quads:
        if np.cross(quad.down, quad.across) @ out < 1e-9:
            continue
        a, d, depth = np.moveaxis((eyes - quad.corner) @ np.linalg.inv([quad.across, quad.down, out]), -1, 0)
        uv = quad.uv + a[..., None] * quad.uv_across + d[..., None] * quad.uv_down
        texels = np.floor(uv * len(quad.texture.pixels)).astype(int) % len(quad.texture.pixels)
        colours = quad.texture.pixels[texels[..., 1], texels[..., 0]]
        hit = (a >= 0) & (a < 1) & (d >= 0) & (d < 1) & (depth > 0.499) & (depth <= nearest) & (colours[..., 3] > 0)
        picture[hit], nearest[hit] = colours[hit], depth[hit]
    return picture


def pictures(quads: tuple[Quad, ...]) -> np.ndarray:
    return np.array([seen_from(side, quads) for side in FRAMES])


def lab(colour: np.ndarray) -> np.ndarray:
    linear = np.where(colour > 10.3, ((colour / 255 + 0.055) / 1.055) ** 2.4, colour / 255 / 12.92)
    xyz = SRGB_TO_XYZ @ linear / SRGB_TO_XYZ.sum(axis=1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def colour_gap(ours: np.ndarray, theirs: np.ndarray) -> float:
    """CIE76 ΔE between the mean colours. About 2.3 is just noticeable side by side."""
    first, second = (lab(views[views[..., 3] > 0][:, :3].mean(axis=0)) for views in (ours, theirs))
    return float(np.linalg.norm(first - second))


def overlap(ours: np.ndarray, theirs: np.ndarray) -> float:
    """The intersection of the outlines over their union."""
    first, second = ours[..., 3] > 0, theirs[..., 3] > 0
    return float((first & second).sum() / (first | second).sum())


def main(pack: Path) -> None:
    built_in, game, stack = open_look(), open_look([pack]), PackStack([pack])
    gaps, overlaps = {}, {}
    for name in catalog():
        pairs = {(built_in.quads(block), game.quads(block)): block for block in variations(name) if stack.model(block)}
        for quads, block in pairs.items():
            ours, theirs = map(pictures, quads)
            if ours.any() and theirs.any():
                gaps[block], overlaps[block] = colour_gap(ours, theirs), overlap(ours, theirs)
    print(f"{len(gaps)} states of {len({block.name for block in gaps})} blocks")
    for title, values, sign in (("colour gap", gaps, -1), ("overlap", overlaps, 1)):
        worst_first = sorted(values, key=lambda block: sign * values[block])
        tenth, median = (values[worst_first[len(values) // share]] for share in (10, 2))
        print(f"{title}: mean {np.mean(list(values.values())):.2f}, median {median:.2f}, worst tenth from {tenth:.2f}")
        for block in worst_first[:SHOWN]:
            print(f"  {values[block]:5.2f}  {block}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
