"""Render training pictures, augmented so that the network generalises, and preprocess pictures for it."""

import io
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageEnhance, ImageFilter

from blockjudge.builds import Build
from blockjudge.builds.site import find_site
from blockjudge.capture.caster.arrays import Camera
from blockjudge.capture.look import open_look
from blockjudge.capture.scene import Blocks, Lighting, Pixels, Scene, fit_camera, outline, sun_camera

SIZE = 128  # What the network sees. A block is two to eight pixels wide.
MAX_AZIMUTH = 50.0  # To either side of the front.

Colours = NDArray[np.float32]


class PictureSampler:
    """Renders a build from random cameras, under one random sun and sky."""

    def __init__(self, build: Build, rng: Random, size: int = SIZE) -> None:
        self._rng, self._size = rng, size
        site, blocks = find_site(build), Blocks(build, open_look())
        self._outline = outline(site.architecture)
        sky, sun = rng.uniform(0.66, 0.82), sun_camera(self._outline, size, rng.gauss(0, 55), rng.uniform(30, 75))
        self._scene = Scene(blocks, blocks.cells, site.ground, self._outline, Lighting(sky, sun=sun), size, threads=1)

    def clean(self) -> Image.Image:
        return Image.fromarray(self._scene.draw(self._camera()))

    def varied(self) -> bytes:
        """Return a JPEG with a random backdrop, noise and blur."""
        camera, rng = self._camera(), self._rng
        pixels = self._scene.draw(camera)
        is_backdrop = np.isinf(self._scene.depths(camera))
        return _degraded(np.where(is_backdrop[..., None], _backdrop(pixels, rng), pixels).astype(np.float32), rng)

    def _camera(self) -> Camera:
        rng = self._rng
        azimuth = rng.choice((-1, 1)) * rng.triangular(0, MAX_AZIMUTH, 35)
        elevation, field, fill = rng.triangular(0, 42, 18), rng.triangular(10, 70, 48), rng.triangular(0.68, 1.04, 0.94)
        return fit_camera(self._outline, azimuth, elevation, field, self._size, fill)


def _backdrop(pixels: Pixels, rng: Random) -> Colours:
    """Return the lawn and sky, as they are or recoloured, or a plain colour, or a cluttered landscape."""
    noise, size, chance = np.random.default_rng(rng.getrandbits(64)), len(pixels), rng.random()
    if chance < 0.3:
        return pixels.astype(np.float32)
    if chance < 0.5:
        return (pixels @ noise.dirichlet([0.5] * 3, 3).T * noise.uniform(0.5, 1.5, 3)).astype(np.float32)
    if chance < 0.62:
        return np.full(pixels.shape, rng.choice((0, 128, 255, 255, noise.uniform(0, 255, 3))), np.float32)
    skyline = size * rng.uniform(0, 0.8) + _blotches(size, rng, noise)[0, :, 0]
    sky, land = (noise.uniform(40, 220) + noise.normal(0, 35, 3) + _blotches(size, rng, noise) for _ in range(2))
    land += _blotches(size, rng, noise)
    return np.where((np.arange(size)[:, None] < skyline)[..., None], sky, land).astype(np.float32)


def _blotches(size: int, rng: Random, noise: np.random.Generator) -> Colours:
    """Return zero-mean noise of one scale, soft or blocky."""
    count = rng.choice((2, 4, 8, 16, 32, 64))
    patches = noise.normal(0, 1, (count, count, 1)) + noise.normal(0, 0.3, (count, count, 3))
    small = Image.fromarray((128 + 30 * patches).clip(0, 255).astype(np.uint8))
    large = small.resize((size, size), rng.choice((Image.Resampling.NEAREST, Image.Resampling.BILINEAR)))
    return (np.asarray(large, np.float32) - 128) * np.float32(rng.uniform(0.1, 0.9))


def _degraded(colours: Colours, rng: Random) -> bytes:
    """Add noise and blur, and encode as JPEG. Colours change little, since they are what tells materials apart."""
    noise = np.random.default_rng(rng.getrandbits(64))
    noisy = colours * noise.normal(1, 0.015, 3) + noise.normal(0, rng.choice((0, 0, 2, 5)), colours.shape)
    picture = Image.fromarray(noisy.clip(0, 255).astype(np.uint8))
    picture = picture.filter(ImageFilter.GaussianBlur(rng.choice((0, 0, 0.3, 0.6))))
    for enhancer, std in ((ImageEnhance.Color, 0.06), (ImageEnhance.Contrast, 0.05), (ImageEnhance.Sharpness, 0.3)):
        picture = enhancer(picture).enhance(rng.gauss(1, std))
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=round(rng.triangular(55, 98, 95)), subsampling=rng.choice((0, 0, 2)))
    return file.getvalue()


def shifted(pixels: Pixels, rows: int, columns: int) -> Pixels:
    """Shift a picture, repeating its edge pixels."""
    places = np.arange(len(pixels))
    return np.asarray(pixels.take(places + rows, 0, mode="clip").take(places + columns, 1, mode="clip"))


def preprocess(picture: Image.Image) -> Pixels:
    """Scale a picture to the network's input: a central square of the same area, padded with its edge pixels."""
    scale = SIZE / (picture.width * picture.height) ** 0.5
    width, height = (min(side, SIZE / scale) for side in picture.size)
    left, top = (picture.width - width) / 2, (picture.height - height) / 2
    size = max(round(width * scale), 1), max(round(height * scale), 1)
    small = picture.convert("RGB").resize(size, Image.Resampling.LANCZOS, (left, top, left + width, top + height))
    across, down = SIZE - small.width, SIZE - small.height
    margins = (down // 2, down - down // 2), (across // 2, across - across // 2), (0, 0)
    return np.pad(np.asarray(small), margins, "edge")
