"""Pictures like a player's screenshots: a wide window, a low camera, and hills and trees round the build."""

import numpy as np
from PIL import Image, ImageEnhance
from scipy import ndimage

from blockjudge import Build
from blockjudge.builds.site import find_site
from blockjudge.capture.look import open_look
from blockjudge.capture.scene import Blocks, Lighting, Scene, fit_camera, outline, sun_camera

WIDTH, HEIGHT = 512, 288
MARGIN, HILLS = 28, 12  # In blocks.
BIOMES = (  # The ground, trunks, leaves, and the share of the ground that has a tree.
    ("grass_block", "oak_log", "oak_leaves", 0.002),
    ("grass_block", "birch_log", "birch_leaves", 0.012),
    ("grass_block", "oak_log", "oak_leaves", 0),
    ("sand", "cactus", "air", 0.003),
    ("snow_block", "spruce_log", "spruce_leaves", 0.005),
)


def screenshot(build, seed, packs=()):
    rng = np.random.default_rng(seed)
    site, azimuth = find_site(build), rng.uniform(0, 360)
    landscape = _in_landscape(build, site.ground, azimuth, rng)
    ground, subject = max(site.ground, 1), outline(site.architecture) + np.array([MARGIN, site.ground == 0, MARGIN])
    fill = rng.uniform(0.75, 1.05) * HEIGHT / WIDTH
    camera = fit_camera(subject, azimuth, rng.uniform(4, 32), rng.uniform(70, 100), WIDTH, fill)
    blocks = Blocks(landscape, open_look(list(packs)))
    sun = sun_camera(outline(landscape.grid != 0), 600, rng.uniform(0, 360), rng.uniform(50, 89))
    pixels = Scene(blocks, blocks.cells, ground, subject, Lighting(rng.uniform(0.7, 0.9), sun=sun), WIDTH, 1).draw(
        camera
    )
    picture = Image.fromarray(pixels[(WIDTH - HEIGHT) // 2 :][:HEIGHT])
    for enhance in (ImageEnhance.Brightness, ImageEnhance.Color):
        picture = enhance(picture).enhance(rng.uniform(0.8, 1.2))
    return picture


def _in_landscape(build, ground, azimuth, rng):
    """The hills and trees stand behind the build, as seen from the azimuth."""
    *names, density = BIOMES[rng.integers(len(BIOMES))]
    soil, trunk, leaves = range(len(build.palette), len(build.palette) + 3)
    grid = np.pad(build.grid, ((MARGIN, MARGIN), (int(ground == 0), HILLS + 8), (MARGIN, MARGIN)))
    x, z = np.indices(grid.shape[::2]) - np.array(grid.shape[::2])[:, None, None] / 2
    behind = -(x * np.sin(np.radians(azimuth)) + z * np.cos(np.radians(azimuth)))
    free = np.clip(np.minimum(ndimage.distance_transform_edt(~grid.any(axis=1)) - 3, behind) / 14, 0, 1)
    noise = ndimage.gaussian_filter(rng.normal(size=free.shape), 6)
    heights = max(ground, 1) + (free * rng.uniform(0, HILLS) * (noise - noise.min()) / np.ptp(noise)).astype(int)
    unused = ~grid.any(axis=1, keepdims=True) | (ground == 0)
    grid[(np.arange(grid.shape[1])[:, None] < heights[:, None, :]) & (grid == 0) & unused] = soil
    for i, k in np.argwhere((rng.random(free.shape) < density) & (free > 0.1)):
        y = heights[i, k]
        grid[i - 2 : i + 3, y + 3 : y + 5, k - 2 : k + 3] = grid[i - 1 : i + 2, y + 5 : y + 7, k - 1 : k + 2] = leaves
        grid[i, y : y + 4, k] = trunk
    return Build(grid, [*build.palette, *names])
