"""Reading the files of one resource pack, whether it is a jar, a zip or a folder."""

import hashlib
import re
import zipfile
import zlib
from io import BytesIO
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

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
