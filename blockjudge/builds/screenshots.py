"""Reading builds that exist only as screenshots. Metadata is dropped, so that a judge sees only the pixels."""

import hashlib
import os
import struct
import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from blockjudge.records import BlockjudgeError

if TYPE_CHECKING:
    from PIL.Image import Image

SCREENSHOT_SUFFIXES = frozenset({".png", ".jpg", ".jpeg", ".webp"})
MAX_PIXELS = 64_000_000  # An 8K screen has 33 million.

_DECODERS = ("PNG", "JPEG", "WEBP")
_BACKGROUND = (128, 128, 128, 255)  # Mid grey: neither a white nor a black build vanishes against it.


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
    too_large = BlockjudgeError(f"{path}: The picture is past the limit of {MAX_PIXELS:,} pixels. Scale it down.")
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
        cause = getattr(error, "strerror", None) or "It is damaged, cut off, or not a PNG, JPEG or WebP picture"
        raise BlockjudgeError(f"{path}: {cause}. Save or copy it again.") from error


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
