"""Encode RGB pixels as image files, with no metadata."""

import io
import struct
from collections.abc import Iterable
from typing import TYPE_CHECKING

import numpy as np
from isal import isal_zlib
from numpy.typing import NDArray

if TYPE_CHECKING:
    from PIL.Image import Image

JPEG_QUALITY = 90
FRAME_MILLISECONDS = 90
_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_PNG_RGB = 2
_PNG_STRIP = 48  # Rows compressed at a time, which then stay in the processor's cache.
_PNG_FILTER_SUB = 1  # Each byte less that of the pixel to its left.


def png(pixels: NDArray[np.uint8]) -> bytes:
    """Encode a PNG with one fixed filter and ISA-L. Pillow's fastest PNG takes about as long as the drawing."""
    height, width, _ = pixels.shape
    compressor = isal_zlib.compressobj(1)
    strips = [
        compressor.compress(_filtered(pixels[top : top + _PNG_STRIP]).data) for top in range(0, height, _PNG_STRIP)
    ]
    header = _chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, _PNG_RGB, 0, 0, 0))
    data = (_chunk(b"IDAT", strip) for strip in (*strips, compressor.flush()) if strip)
    return b"".join([_PNG_SIGNATURE, header, *data, _chunk(b"IEND", b"")])


def _filtered(pixels: NDArray[np.uint8]) -> NDArray[np.uint8]:
    rows = pixels.reshape(len(pixels), -1)
    lines = np.empty((len(rows), 1 + rows.shape[1]), np.uint8)
    lines[:, 0], lines[:, 1:4] = _PNG_FILTER_SUB, rows[:, :3]
    np.subtract(rows[:, 3:], rows[:, :-3], out=lines[:, 4:])
    return lines


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(kind + data))


def jpeg(pixels: NDArray[np.uint8]) -> bytes:
    file = io.BytesIO()
    image(pixels).save(file, "JPEG", quality=JPEG_QUALITY, subsampling="4:4:4")
    return file.getvalue()


def animation(frames: Iterable[NDArray[np.uint8]]) -> bytes:
    """Encode a looping WebP."""
    first, *rest = map(image, frames)
    file = io.BytesIO()
    first.save(file, "WEBP", save_all=True, append_images=rest, duration=FRAME_MILLISECONDS, quality=85, method=0)
    return file.getvalue()


def image(pixels: NDArray[np.uint8]) -> "Image":
    from PIL import Image

    return Image.fromarray(pixels)
