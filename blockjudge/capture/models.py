"""A palette's quads and textures, packed into the arrays that the ray caster reads."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from blockjudge.builds import Block
from blockjudge.capture.caster import arrays
from blockjudge.capture.look import Look, Quad, Texture

LAWN = Block("grass_block")
ALWAYS_UNDER_WATER = frozenset({"water", "bubble_column", "kelp", "kelp_plant", "seagrass", "tall_seagrass"})
_MEDIA = ("glass", "glass_pane", "ice", "slime_block", "honey_block")  # Suffixes of block names.
_OCTANTS = np.array(list(product((1, -1), repeat=3)))  # The signs of a ray's direction.
WIDEST_DETAIL = 0.5  # Even a cube shows narrower than it is, when seen at a slant.
OVERLAY_LIFT = 2e-6  # Each quad of a block lies this far in front of the previous one, so an overlay is on top.


@dataclass(frozen=True)
class BakedModel:
    """How one entry of a palette is drawn."""

    quads: tuple[Quad, ...]
    medium: str = ""  # Water or a kind of glass: where two blocks of it touch, there is no surface.
    glow: float = 0.0


def holds_water(block: Block) -> bool:
    return block.name in ALWAYS_UNDER_WATER or block.state("waterlogged") == "true"


def model_of(block: Block, look: Look, under_water: bool = False) -> BakedModel:
    """Return a block's quads, with any water in it. If it is `under_water`, that water fills the whole cell."""
    glow = min(block.light / 12, 1.0)
    if not holds_water(block):
        return BakedModel(look.quads(block), block.name if block.name.endswith(_MEDIA) else "", glow)
    water = Block("water").with_states(level="8" if under_water else block.state("level") or "0")
    own = () if block.name in ("water", "bubble_column") else look.quads(block)
    return BakedModel((*look.quads(water), *own), "water", glow)


def pack(models: Sequence[BakedModel], look: Look) -> arrays.ModelArrays:
    models = [*models, model_of(LAWN, look)]
    quads = [quad for model in models for quad in model.quads]
    counts = np.array([len(model.quads) for model in models])
    owner = np.repeat(np.arange(len(models)), counts)
    table, sides = _geometry(quads)
    texels = _add_textures(table, quads)
    table["glow"] = np.array([model.glow for model in models])[owner]

    blocks, media = np.zeros(len(models), arrays.BLOCK_DTYPE), {"": 0}
    blocks["first"] = counts.cumsum() - counts
    blocks["medium"] = [media.setdefault(model.medium, len(media)) for model in models]
    cube = (counts == 6) & (np.bincount(owner, np.where(sides < 0, 0, 2 ** sides.clip(0))) == 0b111111)
    clear = np.bincount(owner, table["alpha_mode"] != arrays.OPAQUE) > 0
    kinds = [arrays.CLEAR_CUBE, arrays.SOLID_CUBE, arrays.SHAPED]
    blocks["kind"] = np.select([cube & clear, cube, counts > 0], kinds, arrays.EMPTY)
    blocks["detail"] = WIDEST_DETAIL
    np.minimum.at(blocks["detail"], owner, _widths(table))

    place = np.arange(len(quads)) - blocks["first"][owner]
    table["plane"][:, 3] -= OVERLAY_LIFT * place * ~cube[owner]
    table = table[np.lexsort([np.where(cube[owner], sides, place), owner])]
    facing = (_OCTANTS[:, None] * table["plane"][:, :3] < 0).any(axis=2)
    blocks["facing"] = np.transpose([np.bincount(owner, faces) for faces in facing])
    order = np.argsort(2 * owner + ~facing, kind="stable")
    lawn = int(blocks[-1]["first"])
    return arrays.ModelArrays(blocks, table, order, texels, lawn + int(table["plane"][lawn:, 1].argmax()))


def _widths(table: NDArray[np.void]) -> NDArray[np.float64]:
    """Return the width of each upward face, which is that of its part. Other quads count as a whole block."""
    lengths = 1 / np.linalg.norm([table["across"][:, :3], table["down"][:, :3]], axis=2).min(axis=0).clip(1e-3)
    return np.where(table["plane"][:, 1] > 0.5, lengths, 1)


def _geometry(quads: Sequence[Quad]) -> tuple[NDArray[np.void], NDArray[np.int64]]:
    """Return the table of quads, and for each the side of the cube that it covers completely, or -1."""
    numbers = np.frombuffer(b"".join([quad.packed for quad in quads])).reshape(len(quads), -1)
    corner, across, down, uv, uv_across, uv_down = np.split(numbers, [3, 6, 9, 11, 13], axis=1)
    normal = np.cross(down, across)
    area = np.linalg.norm(normal, axis=1, keepdims=True).clip(1e-12)
    normal /= area

    table = np.zeros(len(quads), arrays.QUAD_DTYPE)
    rows = {"plane": normal, "across": np.cross(normal, down) / area, "down": np.cross(across, normal) / area}
    for name, factors in rows.items():
        table[name] = np.column_stack([factors, -np.sum(factors * corner, axis=1)])
    for axis, name in enumerate("uv"):
        table[name] = table["across"] * uv_across[:, [axis]] + table["down"] * uv_down[:, [axis]]
        table[name][:, 3] += uv[:, axis]
    table["density"] = np.linalg.norm([table["u"][:, :3], table["v"][:, :3]], axis=2).max(axis=0).clip(1e-3)
    table["facing"] = np.where(np.array([quad.shade for quad in quads])[:, None], normal, (0, 1, 0))

    from_centre = corner + (across + down) / 2 - 0.5
    whole = np.isclose(area[:, 0], 1) & np.isclose(from_centre, normal / 2).all(axis=1) & (abs(normal).max(1) > 0.999)
    sides = 2 * abs(normal).argmax(axis=1) + (normal.sum(axis=1) > 0)
    return table, np.where(whole, sides, -1)


def _add_textures(table: NDArray[np.void], quads: Sequence[Quad]) -> NDArray[np.uint32]:
    places: dict[Texture, int] = {}
    used = [places.setdefault(quad.texture, len(places)) for quad in quads]
    chains = [_mip_chain(texture) for texture in places]
    table["texels"] = np.cumsum([0, *map(len, chains)])[used]
    table["side"] = np.array([len(texture.pixels) for texture in places])[used]
    table["alpha_mode"] = np.array([_alpha_mode(texture) for texture in places])[used]
    return np.concatenate(chains)


@lru_cache(maxsize=4096)
def _alpha_mode(texture: Texture) -> int:
    alpha = texture.pixels[..., 3]
    if texture.opaque:
        return arrays.OPAQUE
    if ((alpha > 0) & (alpha < 255)).any():
        return arrays.TRANSLUCENT
    return arrays.FOLIAGE if alpha.mean() > 127 else arrays.CUTOUT


@lru_cache(maxsize=4096)
def _mip_chain(texture: Texture) -> NDArray[np.uint32]:
    level = texture.pixels.astype(np.float32)
    level[..., :3] *= level[..., 3:] / 255
    levels = [level]
    while len(level) > 1:
        level = level[::2] + level[1::2]
        level = (level[:, ::2] + level[:, 1::2]) / 4
        levels.append(level)
    texels = np.concatenate([level.reshape(-1, 4) for level in reversed(levels)])
    return texels.round().astype(np.uint8).view("<u4").ravel()
