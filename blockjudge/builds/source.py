"""A build's files, of blocks or of screenshots: reading them, and telling whether they have changed.

Screenshots lose their metadata, so that a judge sees only the pixels.
"""

import hashlib
import os
import struct
import time
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from blockjudge.builds.build import Build
from blockjudge.builds.errors import MAGIC_BYTES, BotchedError, UnsupportedError, refuse_foreign
from blockjudge.builds.formats import read_build
from blockjudge.builds.programs import Limits
from blockjudge.records import BlockjudgeError, fingerprint

if TYPE_CHECKING:
    from PIL.Image import Image

SCREENSHOT_SUFFIXES = frozenset({".png", ".jpg", ".jpeg", ".webp"})
MAX_PIXELS = 64_000_000  # An 8K screen has 33 million.

_DECODERS = ("PNG", "JPEG", "WEBP")
_BACKGROUND = (128, 128, 128, 255)  # Mid grey: neither a white nor a black build vanishes against it.

MAX_SCREENSHOTS = 24  # Of one build. A pair then stays within what providers take in one request.
# Seconds within which a file can change and keep its times: where they have fractions of a second, and where not.
FINE_TICK, COARSE_TICK = 0.05, 2


@dataclass(frozen=True)
class Screenshots:
    """The pictures of one build: upright RGB, with no metadata."""

    images: tuple["Image", ...]
    format: str  # Such as "png", or "jpeg, png" for a mixed set.

    @cached_property
    def digest(self) -> str:
        """A hash of the pixels, which does not depend on the file or its format."""
        content = hashlib.sha256(repr([image.size for image in self.images]).encode())
        for image in self.images:
            content.update(image.tobytes())
        return content.hexdigest()[:32]


def read_screenshots(paths: Iterable[str | os.PathLike[str]] | str | os.PathLike[str]) -> Screenshots:
    """Read PNG, JPEG and WebP files, recognised by their content, in the order given."""
    pictures = [_read(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]
    if not pictures:
        raise BlockjudgeError("There are no screenshots to read. Give at least one PNG, JPEG or WebP file.")
    images, formats = zip(*pictures, strict=True)
    return Screenshots(images, ", ".join(sorted(set(formats))))


def _read(path: str | os.PathLike[str]) -> tuple["Image", str]:
    from PIL import Image, ImageOps

    # Metadata is dropped, so its flaws do not matter. `catch_warnings` would not be safe among threads.
    warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.TiffImagePlugin")
    too_large = BotchedError.of(path, f"The picture is past the limit of {MAX_PIXELS:,} pixels. Scale it down.")
    try:
        with Image.open(path, formats=_DECODERS) as file:
            if file.width * file.height > MAX_PIXELS:
                raise too_large
            file.verify()  # Decoding alone does not test a PNG's checksums.
        with Image.open(path, formats=_DECODERS) as file:
            format = "jpeg" if file.format == "MPO" else str(file.format).lower()  # A camera's JPEG with a preview.
            return opaque(ImageOps.exif_transpose(file)), format
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError, IndexError, TypeError, struct.error) as error:
        if cause := getattr(error, "strerror", None):
            raise BlockjudgeError(f"{path}: {cause}. Save or copy it again.") from error
        raise _not_a_screenshot(Path(path)) from error


def _not_a_screenshot(path: Path) -> BlockjudgeError:
    message = "It is damaged, cut off, or not a PNG, JPEG or WebP picture. Save or copy it again."
    try:
        with path.open("rb") as file:
            refuse_foreign(file.read(MAGIC_BYTES))
    except UnsupportedError as error:
        return UnsupportedError(f"{path}: It is not a PNG, JPEG or WebP picture. {error}")
    return BotchedError.of(path, message)


def opaque(image: "Image") -> "Image":
    """Return an RGB copy without metadata, with any transparency laid over grey."""
    from PIL import Image

    if image.mode.startswith("I"):  # 16-bit grey, which Pillow would clip to white.
        levels = np.asarray(image)
        alpha = np.where(levels == image.info.get("transparency", -1), 0, 255)
        image = Image.fromarray(np.dstack([levels >> 8, alpha]).astype(np.uint8))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, _BACKGROUND), image.convert("RGBA"))
    return Image.frombytes("RGB", image.size, image.convert("RGB").tobytes())


Content = Build | Screenshots


class UnreadableError(BlockjudgeError):
    """One build's files cannot be used, through no fault of its agent. A fault of a pack or the disk is not this."""


@dataclass(frozen=True)
class BuildSource:
    """One file of blocks, or one or more screenshots. A program runs with these materials, within these limits."""

    paths: tuple[Path, ...]
    materials: tuple[str, ...] = ()
    limits: Limits = field(default_factory=Limits)

    def read(self) -> Content:
        with _reading():
            return self._screenshots() if self.paths[0].suffix.lower() in SCREENSHOT_SUFFIXES else self.build()

    def read_as(self, name: str) -> Content:
        """Read the content, and raise if it no longer has this name: an agent may be writing the file anew."""
        try:
            return self.read()
        finally:
            if self.name() != name:
                raise UnreadableError(f"{self.paths[0]} changed while it was being read. Run this again.")

    def build(self) -> Build:
        first, *others = map(self._build_in, self.paths)
        for path, other in zip(self.paths[1:], others, strict=True):
            if other != first and not (isinstance(first, BotchedError) and isinstance(other, BotchedError)):
                raise BlockjudgeError(
                    f"{self.paths[0]} and {path} are different builds under one name. "
                    "Remove one, or name it as a further sample, like task.2.schem."
                )
        if isinstance(first, BotchedError):
            raise first
        return first

    def _build_in(self, path: Path) -> Build | BotchedError:
        try:
            return read_build(path, materials=self.materials, limits=self.limits)
        except BotchedError as error:
            return error.with_traceback(None)

    def name(self) -> str:
        """Hash the files' content and their suffixes, which can decide how it is read."""
        with _reading():
            return self._named([(_file_digest(path), path.suffix.lower()) for path in self.paths])

    def stamp(self) -> str | None:
        """Hash the files' sizes and times, which needs no reading. Files that were written just now have no stamp."""
        with _reading():
            statuses = [path.stat() for path in self.paths]
        if any(map(_is_fresh, statuses)):
            return None
        marks = [(status.st_size, status.st_mtime_ns, status.st_ctime_ns) for status in statuses]
        return self._named([[str(path.absolute()) for path in self.paths], marks])

    def _named(self, files: object) -> str:
        return fingerprint(files, self.materials, repr(self.limits))

    def _screenshots(self) -> Screenshots:
        if (count := len(self.paths)) > MAX_SCREENSHOTS:
            raise BotchedError.of(self.paths[0].parent, f"It has {count} screenshots. Keep at most {MAX_SCREENSHOTS}.")
        return read_screenshots(self.paths)


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UnreadableError(f"{error.filename}: {error.strerror}. Check the file and its permissions.") from error
    except BotchedError:
        raise
    except BlockjudgeError as error:
        raise UnreadableError(str(error)) from error


def _is_fresh(status: os.stat_result) -> bool:
    tick = FINE_TICK if status.st_mtime % 1 and status.st_ctime % 1 else COARSE_TICK
    return time.time() - max(status.st_mtime, status.st_ctime) < tick


def _file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
