"""What each block looks like, as textured quads: from the user's resource packs, or else the built-in look."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from blockjudge.builds.block import Block
from blockjudge.capture.look.model import Colour, Model, Quad, Texture, bake
from blockjudge.capture.look.patterns import draw
from blockjudge.capture.look.shapes import built_in_model, furniture
from blockjudge.records import BlockjudgeError, fingerprint

if TYPE_CHECKING:
    from blockjudge.capture.look.packs import PackStack

__all__ = ["Look", "Quad", "Texture", "open_look"]

# Raise this when any block comes to look different, since judgments are keyed by the exact views.
VERSION = "look-1"


class Look:
    """Maps blocks to quads. Textures and quads are made on first use and cached, so they keep their identity."""

    def __init__(self, packs: "PackStack | None" = None) -> None:
        self._packs = packs
        self.fingerprint = fingerprint(VERSION, *packs.digests()) if packs else VERSION
        self._quads: dict[Block, tuple[Quad, ...]] = {}
        self._texture = cache(self._make_texture)
        # States that do not show, such as `waterlogged`, lead to the same model.
        self._bake = cache(lambda model: bake(model, self._texture))

    def quads(self, block: Block) -> tuple[Quad, ...]:
        if block not in self._quads:
            self._quads[block] = self._bake(self._pack_model(block) or built_in_model(block))
        return self._quads[block]

    def knows(self, block: Block) -> bool:
        """Return whether the block has a model. If not, it is drawn as a magenta and black placeholder."""
        return block.known or bool(self._pack_model(block))

    def _pack_model(self, block: Block) -> Model:
        model = self._packs.model(block) if self._packs else ()
        # A pack's model leaves out the bell itself, which the game draws as an entity.
        return model + furniture.BELL if model and block.name == "bell" else model

    def _make_texture(self, name: str, tint: Colour | None) -> Texture:
        pixels = self._packs.pixels(name) if self._packs else None
        if pixels is None:
            pixels = draw(name)
        return Texture((pixels * np.array([*tint, 255]) // 255).astype(np.uint8) if tint else pixels)


def open_look(packs: Sequence[Path] = ()) -> Look:
    """Return the look of these client jars and resource packs, laid over the built-in look. Later packs win."""
    paths = tuple(Path(pack).expanduser().absolute() for pack in packs)
    return _open(paths, tuple(map(_file_stats_of, paths)))


@lru_cache(maxsize=4)
def _open(paths: tuple[Path, ...], _file_stats: object) -> Look:
    if not paths:
        return Look()
    from blockjudge.capture.look.packs import PackStack

    return Look(PackStack(paths))


def _file_stats_of(pack: Path) -> tuple[tuple[Path, int, int], ...]:
    if not pack.exists():
        raise BlockjudgeError(f"There is no resource pack at {pack}. Give a client jar, a zip or a folder.")
    stats = ((file, file.stat()) for file in (pack.rglob("*") if pack.is_dir() else [pack]) if file.is_file())
    return tuple((file, stat.st_size, stat.st_mtime_ns) for file, stat in stats)
