"""Reading the user's client jar and resource packs into the same models that the built-in look is made of."""

import hashlib
import logging
import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from io import BytesIO
from pathlib import Path
from typing import Annotated, Literal, TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, RootModel, ValidationError

from blockjudge.builds.block import NAMESPACE, Block
from blockjudge.capture.look.colours import tint_of
from blockjudge.capture.look.model import Colour, Element, Face, Model, Part, Tilt
from blockjudge.records import BlockjudgeError

# The largest textures in real packs, animated strips 512 pixels wide, take under half of this.
MAX_FILE_BYTES = 32 << 20
# `root` is the folder that a pack gains when it is zipped from outside.
_MEMBER = re.compile(
    r"(?P<root>(?:[^/]+/)??)assets/(?P<name>[^/]+/(?:blockstates|models|textures)/.+\.(?:json|png|mcmeta))"
)
# What zipfile raises for damage, passwords and unknown versions.
_UNREADABLE = (OSError, EOFError, ValueError, RuntimeError, zipfile.BadZipFile, zlib.error)

# A block is seldom wider than this in a view, and finer textures would only fill memory.
MAX_SIDE = 64
# Enough for a still 4096 pixels wide, or 64 frames 512 wide.
MAX_PIXELS = 4096 * 4096
_BAD_IMAGE = (OSError, SyntaxError, ValueError, Image.DecompressionBombError)

# The game allows -16 to 32. Mods go further, and what lies outside the block is not drawn anyway.
Length = Annotated[float, Field(ge=-4096, le=4096)]
Triple = tuple[Length, Length, Length]
Side = Literal["west", "east", "down", "up", "north", "south"]
RightAngles = Annotated[int, Field(multiple_of=90, ge=-360, le=360)]
States = Mapping[str, str]

# Where a mod's block is given without a state, these are the values that blocks usually start with.
USUAL_VALUES = frozenset({"false", "none", "0", "north", "y", "bottom", "lower", "straight", "single"})
# Until 1.16 a wall's sides were true or false.
_OLDER_VALUES = {"low": "true", "tall": "true", "none": "false"}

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


class Archive:
    """One pack's files, named from within `assets/`, as in `minecraft/models/block/stone.json`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self._zip = None if path.is_dir() else zipfile.ZipFile(path)
        except _UNREADABLE as error:
            raise BlockjudgeError(
                f"{path} cannot be opened as a resource pack ({error}). Give a client jar, a zip or a folder."
            ) from error
        inside = (file.relative_to(path).as_posix() for file in path.rglob("*") if file.is_file())
        members = self._zip.namelist() if self._zip else inside
        found = [match for match in map(_MEMBER.fullmatch, members) if match and match["root"] != "__MACOSX/"]
        root = self._root({match["root"] for match in found})
        self._members = {match["name"]: match[0] for match in found if match["root"] == root}
        folders = {name.rpartition("/")[0] for name in self._members}
        if "minecraft/textures/blocks" in folders and "minecraft/textures/block" not in folders:
            raise BlockjudgeError(
                f"{path} is for Minecraft 1.12 or older, whose blocks have other names. Use 1.13 or later."
            )

    def __contains__(self, name: str) -> bool:
        return name in self._members

    def read(self, name: str) -> bytes:
        member = self._members[name]
        try:
            # The game reads only these two methods, and the others cannot be inflated a bounded piece at a time.
            if self._zip and self._zip.getinfo(member).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise self.error(name, "is compressed in a way that Minecraft cannot read")
            with self._zip.open(member) if self._zip else (self.path / member).open("rb") as file:
                data = file.read(MAX_FILE_BYTES + 1)
        except _UNREADABLE as error:
            raise self.error(name, f"cannot be read ({error})") from error
        if len(data) > MAX_FILE_BYTES:
            raise self.error(name, f"is larger than the limit of {MAX_FILE_BYTES >> 20} MB")
        return data

    def digest(self) -> str:
        """Return a hash of the content alone, so that moving, zipping or unzipping a pack does not change it."""
        sums = [
            (name, self._zip.getinfo(member).CRC if self._zip else zlib.crc32(self.read(name)))
            for name, member in sorted(self._members.items())
        ]
        return hashlib.sha256(repr(sums).encode()).hexdigest()

    def error(self, name: str, fault: str) -> BlockjudgeError:
        return BlockjudgeError(f"{self.path}: assets/{name} {fault}. Fix that file, or leave this pack out.")

    def _root(self, roots: set[str]) -> str:
        """Return the pack's top folder. Folders beside its own `assets/` hold overlays for other game versions."""
        if not roots:
            raise BlockjudgeError(
                f"{self.path} has no blockstates, models or textures under assets/. "
                "Give a client jar or a resource pack of the Java edition."
            )
        if len(roots) > 1 and "" not in roots:
            raise BlockjudgeError(f"{self.path} holds several packs, such as {min(roots)}. Give each on its own.")
        return min(roots)


def read_texture(archive: Archive, file: str, animated: bool) -> NDArray[np.uint8]:
    try:
        opened = Image.open(BytesIO(archive.read(file)), formats=["PNG"])
        if opened.width * opened.height > MAX_PIXELS:
            raise archive.error(file, f"has more than the limit of {MAX_PIXELS:,} pixels")
        image = opened.convert("RGBA")
    except _BAD_IMAGE as error:
        raise archive.error(file, "is not a whole PNG image") from error
    if animated:
        image = image.crop((0, 0, min(image.size), min(image.size)))
    side = min(MAX_SIDE, 1 << (max(image.size) - 1).bit_length())
    pixels = np.array(image.resize((side, side), Image.Resampling.BOX))
    if not any(image.getchannel("A").histogram()[1:255]):
        # Averaging must not turn the edges of leaves into glass.
        pixels[..., 3] = np.where(pixels[..., 3] < 128, 0, 255)
    return pixels


class _PackFile(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, frozen=True)


class FaceFile(_PackFile):
    texture: str
    uv: tuple[Length, Length, Length, Length] | None = None
    rotation: RightAngles = 0
    tintindex: int = -1


class RotationFile(_PackFile):
    """An element's rotation: an axis and an angle or, from 1.21.11, an angle about each axis."""

    origin: Triple = (8, 8, 8)
    axis: Literal["x", "y", "z"] | None = None
    angle: float = 0
    x: float = 0
    y: float = 0
    z: float = 0
    rescale: bool = False


class ElementFile(_PackFile):
    start: Triple = Field(alias="from")
    end: Triple = Field(alias="to")
    faces: dict[Side, FaceFile] = {}
    rotation: RotationFile = RotationFile()
    shade: bool = True


def _sprite(texture: object) -> object:
    return texture.get("sprite") if isinstance(texture, dict) else texture


class ModelFile(_PackFile):
    parent: str = ""
    textures: dict[str, Annotated[str, BeforeValidator(_sprite)]] = {}
    elements: list[ElementFile] | None = None


class Variant(_PackFile):
    model: str
    x: RightAngles = 0
    y: RightAngles = 0
    z: RightAngles = 0
    uvlock: bool = False
    weight: int = 1


def _listed(variants: object) -> object:
    return variants if isinstance(variants, list) else [variants]


Choices = Annotated[list[Variant], BeforeValidator(_listed), Field(min_length=1)]


class Condition(RootModel[dict[str, "list[Condition] | str | bool | int"]]):
    """A multipart condition: states that must all hold. The keys `OR` and `AND` hold lists of conditions."""

    def holds(self, states: States) -> bool:
        return all(
            (any if key == "OR" else all)(part.holds(states) for part in wanted)
            if isinstance(wanted, list)
            else _allows(str(wanted).lower(), states.get(key))
            for key, wanted in self.root.items()
        )


class MultipartCase(_PackFile):
    when: Condition = Condition({})
    apply: Choices


class BlockstateFile(_PackFile):
    variants: dict[str, Choices] = {}
    multipart: list[MultipartCase] = []

    def select(self, states: States) -> list[Variant]:
        """Return the models to draw. Where the game picks at random, take the likeliest, so that views repeat."""
        variant = self._variant(states)
        lists = [variant] if variant else [case.apply for case in self.multipart if case.when.holds(states)]
        return [max(choices, key=lambda choice: choice.weight) for choices in lists]

    def _variant(self, states: States) -> list[Variant] | None:
        """Return the variant that fits the given states, preferring usual values for the states not given."""
        fitting = []
        for key, choices in self.variants.items():
            wanted = [pair.partition("=")[::2] for pair in key.split(",") if "=" in pair]
            if all(states.get(name, value) == value for name, value in wanted):
                fitting.append((sum(value in USUAL_VALUES for _, value in wanted), choices))
        return max(fitting, key=lambda fit: fit[0])[1] if fitting else None


def _allows(wanted: str, value: str | None) -> bool:
    """Return whether a value matches `wanted`: values joined by `|`, or after a `!` the values to avoid."""
    values = USUAL_VALUES if value is None else {value, _OLDER_VALUES.get(value, value)}
    return values.isdisjoint(wanted.removeprefix("!").split("|")) == wanted.startswith("!")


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
