import gc
import io
import random
import struct
import zlib
from contextlib import suppress

import numpy as np
import pytest
from PIL import ExifTags, Image, PngImagePlugin

from blockjudge.builds import read_build, read_screenshots
from blockjudge.records import BlockjudgeError

PICTURE = Image.fromarray(np.random.default_rng(0).integers(0, 256, (12, 20, 3), np.uint8))


def saved(image, format="png", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


@pytest.fixture
def look(tmp_path):
    def look(data):
        (tmp_path / "shot.png").write_bytes(data)
        return read_screenshots([tmp_path / "shot.png"])

    return look


def test_the_same_pixels_have_the_same_digest_in_any_format(look):
    png, webp = look(saved(PICTURE)), look(saved(PICTURE, "webp", lossless=True))
    assert (png.format, webp.format, png.digest) == ("png", "webp", webp.digest)
    assert look(saved(PICTURE.rotate(180))).digest != png.digest


def test_a_picture_comes_upright_and_without_its_metadata(look):
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "secret-agent"
    text.add_text("Annotator", "secret-agent")
    [image] = look(saved(PICTURE.rotate(90, expand=True), exif=exif, pnginfo=text)).images
    assert (image.mode, image.tobytes(), image.info) == ("RGB", PICTURE.tobytes(), {})
    assert look(saved(PICTURE, "jpeg", exif=exif)).images[0].size == (12, 20)
    assert b"secret" not in saved(image) + saved(image, "jpeg")


@pytest.mark.parametrize("format", ["png", "jpeg", "webp"])
def test_damaged_metadata_is_dropped_without_a_warning(look, recwarn, format):
    gc.collect()  # What other tests left open warns when it is collected.
    recwarn.clear()
    cut_off = b"Exif\0\0II*\0\x08\0\0\0\x05\0\x12\x01"
    assert look(saved(PICTURE, format, exif=cut_off)).images[0].size == PICTURE.size
    assert not recwarn


@pytest.mark.parametrize(
    ("image", "options", "colour"),
    [
        (Image.new("RGBA", (2, 2), (255, 0, 0, 0)), {}, (128, 128, 128)),
        (Image.new("LA", (2, 2), (0, 128)), {}, (64, 64, 64)),
        (Image.new("P", (2, 2)), {"transparency": 0}, (128, 128, 128)),
        (Image.new("I;16", (2, 2), 0x4040), {}, (64, 64, 64)),
        (Image.new("CMYK", (8, 8), (0, 255, 255, 0)), {"format": "jpeg"}, (255, 0, 0)),
    ],
)
def test_every_kind_of_pixel_becomes_plain_rgb(look, image, options, colour):
    assert look(saved(image, **options)).images[0].getpixel((0, 0)) == colour


@pytest.mark.parametrize("format", ["png", "jpeg", "webp"])
def test_a_cut_off_picture_is_refused(look, format):
    data = saved(PICTURE, format)
    for length in range(0, len(data) - 12, 23):
        with pytest.raises(BlockjudgeError, match=r"shot\.png: .*cut off"):
            look(data[:length])


def test_a_changed_byte_never_gives_another_png(look):
    data, rng = saved(PICTURE), random.Random(0)
    for place in rng.sample(range(len(data)), 200):
        with suppress(BlockjudgeError):
            assert look(data[:place] + rng.randbytes(1) + data[place + 1 :]).images[0].tobytes() == PICTURE.tobytes()


@pytest.mark.parametrize("side", [9000, 60000])
def test_a_huge_picture_is_refused_with_the_limit(look, side):
    data = saved(PICTURE)
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    with pytest.raises(BlockjudgeError, match="limit of 64,000,000 pixels"):
        look(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])


@pytest.mark.parametrize("format", ["png", "jpeg", "webp"])
def test_a_picture_is_no_source_of_blocks(tmp_path, format):
    PICTURE.save(tmp_path / "house.schem", format)
    with pytest.raises(BlockjudgeError, match="a screenshot, and holds no blocks"):
        read_build(tmp_path / "house.schem")
