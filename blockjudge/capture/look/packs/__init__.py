"""Reading the user's client jar and resource packs into the same models that the built-in look is made of."""

import logging
import re
from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ValidationError

from blockjudge.builds.block import NAMESPACE, Block
from blockjudge.capture.look.colours import tint_of
from blockjudge.capture.look.model import Colour, Element, Face, Model, Part, Tilt
from blockjudge.capture.look.packs.archive import Archive, read_texture
from blockjudge.capture.look.packs.schema import BlockstateFile, ElementFile, ModelFile, RotationFile, Variant

log = logging.getLogger(__name__)
Parsed = TypeVar("Parsed", bound=BaseModel)

# The game's own models have at most five ancestors.
MAX_PARENTS = 32
# Every ray that enters a block is tested against all its faces. The game's own blocks have under 30 elements.
MAX_ELEMENTS = 1000
# Parsed JSON takes many times its size in memory. The game's largest model is 20 kB.
MAX_JSON_BYTES = 2 << 20
# The game's textures go by the names of the built-in surfaces, so that either can stand in for the other.
_SURFACES = f"{NAMESPACE}block/"
_RESOURCE = re.compile(r"[\w:./-]+")
_OLDER_NAMES = {
    "short_grass": "grass",
    "dirt_path": "grass_path",
    "iron_chain": "chain",
    "water_cauldron": "cauldron",
}


class _MissingModelError(Exception):
    """A model is named that no pack of the stack holds."""


class PackStack:
    """Resource packs in order of priority. It follows a block's blockstate file to its models and textures."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self._archives = [Archive(path) for path in reversed(paths)]  # The one that wins comes first.
        self._warned = False
        self._read_blockstate = cache(partial(_parse, BlockstateFile))
        self._read_model = cache(partial(_parse, ModelFile))

    def digests(self) -> list[str]:
        return [archive.digest() for archive in self._archives]

    def model(self, block: Block) -> Model:
        """Return the block's model, which is empty if the packs give it no shape."""
        tint = tint_of(block)
        try:
            for archive, file in self._blockstate_files(block):
                variants = self._read_blockstate(archive, file).select(block.all_states or dict(block.states))
                if variants:
                    return self._assemble(variants, tint, archive, file)
        except _MissingModelError as missing:
            if not self._warned:
                self._warned = True
                log.warning(
                    "The packs lack the model %s, so blocks such as %s keep their built-in look. "
                    "To draw them, give the game's client jar as the first pack.",
                    missing,
                    block.name,
                )
        return ()

    def pixels(self, texture: str) -> NDArray[np.uint8] | None:
        file = _file(texture if ":" in texture else _SURFACES + texture, "textures", "png")
        archive = next(self._holding(file), None)
        return read_texture(archive, file, animated=any(self._holding(f"{file}.mcmeta"))) if archive else None

    def _holding(self, file: str) -> Iterator[Archive]:
        return (archive for archive in self._archives if file in archive)

    def _blockstate_files(self, block: Block) -> Iterator[tuple[Archive, str]]:
        for name in filter(None, (block.name, _OLDER_NAMES.get(block.name))):
            file = _file(name, "blockstates", "json")
            yield from ((archive, file) for archive in self._holding(file))

    def _assemble(self, variants: list[Variant], tint: Colour | None, archive: Archive, file: str) -> Model:
        parts, count = [], 0
        for variant in variants:
            elements, textures = self._inherited(variant.model)
            count += len(elements)
            if count > MAX_ELEMENTS:
                raise archive.error(file, f"gives a block more than the limit of {MAX_ELEMENTS:,} elements")
            if elements:
                made = tuple(_element(element, textures, tint) for element in elements)
                parts.append(Part(made, variant.x, variant.y, variant.z, variant.uvlock))
        return tuple(parts)

    def _inherited(self, name: str) -> tuple[list[ElementFile], dict[str, str]]:
        """Return the elements of a model's nearest ancestor that has any, and the texture variables of them all."""
        elements, textures = None, dict[str, str]()
        for _ in range(MAX_PARENTS + 1):
            file = _file(name, "models", "json")
            archive = next(self._holding(file), None)
            if archive is None:
                # Elements are all that a missing ancestor could still have given, beyond how items are held.
                if elements is None and "builtin/" not in name:
                    raise _MissingModelError(name)
                return elements or [], textures
            model = self._read_model(archive, file)
            elements, textures = model.elements if elements is None else elements, model.textures | textures
            name = model.parent
            if not name:
                return elements or [], textures
        assert archive
        raise archive.error(file, f"is its own ancestor, or has more than the limit of {MAX_PARENTS} parents")


def _parse(schema: type[Parsed], archive: Archive, file: str) -> Parsed:
    data = archive.read(file)
    if len(data) > MAX_JSON_BYTES:
        raise archive.error(file, f"is larger than the limit of {MAX_JSON_BYTES >> 20} MB")
    try:
        return schema.model_validate_json(data.decode("utf-8-sig", "replace"))
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))[:120]
        raise archive.error(file, f"is not valid ({where}{': ' if where else ''}{first['msg']})") from error


def _file(resource: str, folder: str, suffix: str) -> str:
    namespace, _, path = _qualified(resource).partition(":")
    return f"{namespace}/{folder}/{path}.{suffix}"


def _qualified(resource: str) -> str:
    return resource if ":" in resource else NAMESPACE + resource


def _element(element: ElementFile, textures: dict[str, str], tint: Colour | None) -> Element:
    faces = tuple(
        Face(side, _texture(face.texture, textures), face.uv, face.rotation, tint if face.tintindex >= 0 else None)
        for side, face in element.faces.items()
    )
    return Element(element.start, element.end, faces, _tilt(element.rotation), element.shade)


def _tilt(rotation: RotationFile) -> Tilt | None:
    x, y, z = rotation.x, rotation.y, rotation.z
    if rotation.axis:
        x, y, z = (rotation.angle if axis == rotation.axis else 0 for axis in "xyz")
    return Tilt(x, y, z, rotation.origin, rotation.rescale) if x or y or z else None


def _texture(variable: str, textures: dict[str, str]) -> str:
    """Follow `#variables` to a texture. One that leads nowhere is drawn as the placeholder, as in the game."""
    for _ in textures:
        variable = textures.get(variable.removeprefix("#"), "#")
        if _RESOURCE.fullmatch(variable):
            return _qualified(variable).removeprefix(_SURFACES)
    return "placeholder"
