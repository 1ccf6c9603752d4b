"""Patterns of natural things: rock, soil, ores, ice, fluids and plants."""

import numpy as np

from blockjudge.builds.build import Mask
from blockjudge.capture.look.colours import GRASS, swatch
from blockjudge.capture.look.patterns.tile import (
    EVERYWHERE,
    OFF_X,
    OFF_Y,
    RADIUS,
    RING,
    Tile,
    X,
    Y,
    below,
    disc,
    mirrored,
    pattern,
    rect,
    stroke,
)

_TWIGS = stroke((7, 15), (8, 9), (7, 3)) | stroke((7, 12), (3, 8), (2, 4)) | stroke((8, 11), (12, 8), (13, 4))
_FULL_GROWN = {"wheat": 7, "nether_wart": 2, "torchflower_crop": 2}  # The last stage; for other crops it is 3.


@pattern("* mottled *moss_block coal_block muddy_mangrove_roots_top hay_block_top")
def mottled(tile: Tile) -> None:
    tile.shade += tile.clouds() + 1.5 * tile.noise()
    tile.flatten()


@pattern("plain *_concrete *terracotta quartz_block_bottom sandstone_top red_sandstone_top")
def plain(tile: Tile) -> None:
    tile.shade += 1.5 * tile.noise() + 0.5 * tile.noise(2, 2)
    tile.flatten()


@pattern("grains sand red_sand suspicious_sand_* *_concrete_powder")
@pattern("grass_block_top snow powder_snow *_nylium mycelium_top")
def grains(tile: Tile) -> None:
    tile.shade += 2 * tile.noise()
    tile.flatten()


@pattern("stone andesite tuff clay calcite bedrock dripstone_block")
def stone(tile: Tile) -> None:
    tile.shade += tile.noise(4, 1) + 0.7 * tile.noise(3, 1) + 0.3 * tile.noise()
    tile.flatten()


@pattern("granite diorite dirt coarse_dirt rooted_dirt podzol_top packed_mud dirt_path_top soul_soil")
def speckled(tile: Tile) -> None:
    specks = tile.noise()
    tile.shade += 0.6 * tile.noise(2, 1) + 0.5 * specks + (specks > 0.7) - (specks < -0.7)
    tile.flatten()


@pattern(
    "pebbles gravel suspicious_gravel_* netherrack end_stone *sponge raw_*_block *_wart_block *_coral_block soul_sand"
)
def pebbles(tile: Tile) -> None:
    depth, light = tile.cells(5, 5)
    tile.shade += np.minimum(depth, 1.2) + 1.3 * light + 0.5 * tile.noise()
    tile.flatten()


@pattern("deepslate blackstone blackstone_top ancient_debris_side sandstone_bottom red_sandstone_bottom")
def slate(tile: Tile) -> None:
    depth, light = tile.cells(3, 5)
    tile.shade += np.minimum(depth, 1) + light + tile.noise(3, 1)
    tile.flatten()


@pattern("basalt_side polished_basalt_side mushroom_stem muddy_mangrove_roots_side dried_kelp_*")
def columns(tile: Tile) -> None:
    tile.shade += tile.noise(1, 8) + 0.7 * tile.noise(1, 3)


@pattern("glowstone shroomlight amethyst_block budding_amethyst obsidian honeycomb_block resin_block")
def crystals(tile: Tile) -> None:
    depth, light = tile.cells(4, 4)
    tile.shade += np.minimum(depth, 2.5) + 0.6 * light + 0.3 * tile.noise()


@pattern("magma")
def magma(tile: Tile) -> None:
    depth, _ = tile.cells(3, 4)
    tile.shade += 2.5 * (depth < 0.7) + 0.7 * tile.noise()


@pattern("*_ore gilded_blackstone")
def ore(tile: Tile) -> None:
    stone(tile)
    veins = rect(2, 3, 5, 5) | rect(9, 2, 12, 3) | rect(8, 6, 13, 8) | rect(3, 9, 7, 11) | rect(10, 11, 14, 13)
    veins |= rect(10, 5, 12, 6) | rect(4, 8, 6, 9) | rect(5, 13, 8, 14)
    tile.ink(veins)
    tile.shade += veins * 2 * tile.noise() - 2 * below(veins)


@pattern("grass_block_side grass_block_snow podzol_side mycelium_side dirt_path_side *_nylium_side")
def turf_edge(tile: Tile) -> None:
    speckled(tile)
    tile.shade *= 1.7
    turf = 3 + 1.6 * tile.noise()[0] > Y
    tile.ink(EVERYWHERE, swatch("netherrack" if "nylium" in tile.surface else "dirt").mean)
    cover = tile.surface.replace("grass_block_snow", "snow").removesuffix("_side")
    red, green, blue = swatch(cover if cover.endswith(("nylium", "snow")) else f"{cover}_top").mean
    if cover == "grass_block":
        red, green, blue = red * GRASS[0] // 255, green * GRASS[1] // 255, blue * GRASS[2] // 255
    tile.ink(turf, (red, green, blue))
    tile.shade[turf] *= 0.4
    tile.add(below(turf) & (Y > 0), -2)


@pattern("farmland farmland_moist")
def furrows(tile: Tile) -> None:
    tile.shade += tile.noise(1, 2) - 1.5 * (X % 4 == 1) + (X % 4 == 3)


@pattern("ice packed_ice blue_ice frosted_ice_*")
def ice(tile: Tile) -> None:
    tile.shade += 0.6 * tile.clouds()
    tile.add(stroke((2, 7), (7, 2)) | stroke((6, 13), (13, 6)) | stroke((12, 14), (14, 12)), 2)


@pattern("water_still")
def ripples(tile: Tile) -> None:
    tile.shade += 0.6 * tile.noise(4, 1) + 1.5 * (tile.noise(3, 1) > 0.7)


@pattern("lava_still nether_portal")
def swirls(tile: Tile) -> None:
    tile.shade += 2 * tile.clouds()


@pattern("stars sculk sculk_catalyst_top crying_obsidian respawn_anchor_*")
def stars(tile: Tile) -> None:
    tile.shade += 0.5 * tile.clouds() + 3 * (tile.noise() > 0.88)


@pattern("red_mushroom_block")
def toadstool(tile: Tile) -> None:
    tile.shade += 0.4 * tile.noise()
    tile.ink(disc(3.5, 4.5, 1.7) | disc(11, 2, 1.2) | disc(11.5, 10.5, 1.7) | disc(4, 12, 1.2))


@pattern("pumpkin_top melon_top")
def rind(tile: Tile) -> None:
    tile.shade += 0.5 * tile.noise() - (OFF_X == OFF_Y) - (np.minimum(OFF_X, OFF_Y) < 1) - 2 * (RING == 7)


@pattern("ribs pumpkin_side melon_side")
def ribs(tile: Tile) -> None:
    tile.shade += 0.5 * tile.noise(1, 3) - 1.5 * (X % 4 == 0) + 0.8 * (X % 4 == 2) - 0.7 * (RING == 0)


@pattern("*_leaves *azalea_top *azalea_side")
def leaves(tile: Tile) -> None:
    depth, light = tile.cells(5, 5)
    tile.shade += light + 0.7 * tile.noise()
    tile.flatten()
    if "flowering" in tile.surface:
        tile.shade *= 2
        tile.ink(disc(3, 3, 1.5) | disc(11, 6, 1.5) | disc(5, 11, 1.5) | disc(13, 13, 1))
    dense = "cherry" in tile.surface or "azalea" in tile.surface
    tile.cut(depth + 0.5 * tile.noise() < (0.15 if dense else 0.45))


@pattern("vine glow_lichen sculk_vein resin_clump mangrove_roots_* frogspawn leaf_litter")
def tangle(tile: Tile) -> None:
    tile.shade += tile.noise()
    tile.keep(tile.noise(1, 4) + tile.noise(2, 1) > 0)


def _tufts(tile: Tile, height: float) -> Mask:
    """Shade upright blades of uneven length, the longest in the middle, and return their mask."""
    tops = 16 - height * (0.9 + 0.25 * tile.noise()[3] - OFF_X[0] / 25) * np.where(X[0] % 2, 1, 0.55)
    tile.shade += 0.7 * tile.noise(1, 4) - Y / 10
    return np.asarray(tops <= Y)


@pattern("blades short_grass tall_grass_top *seagrass tall_seagrass_top *_dry_grass crimson_roots warped_roots")
def blades(tile: Tile) -> None:
    tile.keep(_tufts(tile, 9 if "short_dry" in tile.surface else 14))


@pattern("nether_sprouts bamboo_stage0")
def sprouts(tile: Tile) -> None:
    tile.keep(_tufts(tile, 6))


@pattern("tall_grass_bottom tall_seagrass_bottom pale_hanging_moss")
def long_blades(tile: Tile) -> None:
    tile.keep(_tufts(tile, 26) & (OFF_X < 7))


@pattern("hanging_roots pale_hanging_moss_tip")
def dangling(tile: Tile) -> None:
    tile.keep(_tufts(tile, 13)[::-1])


@pattern("fern large_fern_* bamboo_*_leaves")
def fern(tile: Tile) -> None:
    tile.shade += tile.noise()
    reach = 7 if tile.surface.endswith("bottom") else np.minimum(Y * 0.6, 17 - Y)
    tile.keep((reach > OFF_X) & (((Y + OFF_X / 1.5) % 3 < 1.3) | (X == 7)))


@pattern("*_stage0 *_stage1 *_stage2 *_stage3 wheat_stage*")
def crop(tile: Tile) -> None:
    name, _, stage = tile.surface.partition("_stage")
    growth = (int(stage) + 1) / (_FULL_GROWN.get(name, 3) + 1)
    tile.keep(_tufts(tile, 2 + growth * (15 if name == "wheat" else 10)))
    if growth == 1 and name != "wheat":
        tile.ink((Y > 12) & (X % 4 > 1))


@pattern("sugar_cane")
def reeds(tile: Tile) -> None:
    tile.shade += X % 2 + 1.5 * ((Y + X // 5 * 2) % 6 == 0)
    tile.keep((X % 5 == 2) | (X % 5 == 3) | stroke((4, 5), (5, 3)) | stroke((9, 12), (10, 10)))


@pattern("cane")
def cane(tile: Tile) -> None:
    tile.shade += 0.5 * tile.noise(1, 4) + 1.5 * (Y % 8 == 0) - 1.5 * (Y % 8 == 1)


@pattern("kelp kelp_plant *_vines *_vines_plant *_vines_lit *_vines_plant_lit")
def strand(tile: Tile) -> None:
    tile.shade += tile.noise()
    body = abs(X - 7.5 - np.array([0, 1, 1, 0, 0, -1, -1, 0])[Y % 8]) < 2.2 + 1.5 * tile.noise()
    if tile.surface.endswith("_lit"):
        berries = disc(5, 5, 1.5) | disc(10, 11, 1.5)
        tile.ink(berries)
        body |= berries
    tile.keep(body)


@pattern("melon_stem pumpkin_stem *_dripleaf_stem *_dripleaf_stem_bottom sunflower_bottom sunflower_top")
def stalk(tile: Tile) -> None:
    tile.shade += tile.noise()
    body = (OFF_X < 1) | stroke((3, 9), (7, 12)) | stroke((3, 10), (6, 12)) | stroke((12, 4), (8, 7))
    tile.keep(body & (Y > 7) if tile.surface.endswith("_top") else body)


@pattern("tendril")
def tendril(tile: Tile) -> None:
    tile.shade += tile.noise()
    tile.keep(mirrored(stroke((7, 15), (6, 10), (3, 8), (0, 9))))


@pattern("dead_bush azalea_plant")
def twigs(tile: Tile) -> None:
    tile.shade += tile.noise()
    tile.keep(_TWIGS | stroke((3, 8), (5, 5)) | stroke((11, 8), (10, 5)))


@pattern("*_coral *_coral_fan")
def coral(tile: Tile) -> None:
    tile.shade += tile.noise() - Y / 10
    fan = disc(7.5, 15, 8) & (tile.noise(1, 3) > -0.5)
    tile.keep(fan if tile.surface.endswith("_fan") else mirrored(_TWIGS) | np.roll(_TWIGS, 1, axis=1))


@pattern("*_sapling mangrove_propagule")
def sapling(tile: Tile) -> None:
    tile.shade += 2 * tile.noise()
    crown = disc(7.5, 6.5, 5.8) & (tile.noise() > -0.45)
    trunk = rect(7, 8, 9, 16) | mirrored(stroke((7, 11), (4, 7)))
    tile.ink(trunk, swatch(tile.surface.replace("_sapling", "_log").replace("_propagule", "_log")).mean)
    tile.keep(crown | trunk)


@pattern("shrub bush firefly_bush sweet_berry_bush_stage* rose_bush_*")
@pattern("peony_top peony_bottom lilac_top lilac_bottom")
def shrub(tile: Tile) -> None:
    tile.shade += 2 * tile.noise()
    outline = (OFF_X < 7 - Y / 5) if tile.surface.endswith("_bottom") else disc(7.5, 11, 7.3)
    blooms = np.min([(X - x) ** 2 + (Y - y) ** 2 for x, y in ((4, 8), (10, 6), (11, 12), (5, 13))], axis=0)
    if tile.surface.endswith("stage0"):
        outline = disc(7.5, 15, 5)
    tile.keep(outline & ((tile.noise() > -0.3) | (blooms < 3)))
    tile.ink_accent(tile.noise() - blooms)


def _flower(tile: Tile, petals: Mask) -> None:
    tile.shade += 1.2 * tile.noise()
    tile.ink(petals)
    foliage = rect(7, 8, 8, 16) | stroke((4, 11), (7, 14)) | stroke((10, 11), (7, 15))
    if tile.surface.endswith(("tulip", "valley", "bluet")):
        foliage |= stroke((3, 9), (4, 12), (6, 15)) | stroke((11, 9), (10, 13), (8, 15)) | rect(6, 12, 9, 16)
    tile.keep(petals | foliage)


@pattern("poppy cornflower wither_rose *_eyeblossom torchflower dandelion")
def flower(tile: Tile) -> None:
    _flower(tile, disc(7, 8.5, 1.9) if tile.surface == "dandelion" else disc(7, 6.5, 2.6))


@pattern("oxeye_daisy")
def daisy(tile: Tile) -> None:
    _flower(tile, disc(7, 5, 3.2))
    tile.ink(disc(7, 5, 1), swatch("dandelion").accent)


@pattern("*_tulip")
def tulip(tile: Tile) -> None:
    _flower(tile, rect(6, 4, 9, 8) | rect(6, 3, 7, 4) | rect(8, 3, 9, 4))


@pattern("allium")
def globe(tile: Tile) -> None:
    _flower(tile, disc(7, 4.5, 3.3))


@pattern("azure_bluet blue_orchid lily_of_the_valley")
def spray(tile: Tile) -> None:
    _flower(tile, disc(7, 6, 1.5) | disc(3, 9, 1) | disc(11, 9, 1))


@pattern("blossom cactus_flower")
def blossom(tile: Tile) -> None:
    tile.shade += tile.noise()
    tile.keep(disc(7.5, 12, 5.5))


@pattern("sunflower_front sunflower_back")
def sunflower(tile: Tile) -> None:
    tile.shade += 0.4 * tile.noise() - 2 * (RADIUS < 2.2)
    tile.keep(RADIUS < 4.5)


@pattern("pink_petals wildflowers")
def petals(tile: Tile) -> None:
    tile.shade += tile.noise()
    tile.keep(np.tile((disc(2, 2, 1.5) | disc(5, 6, 1))[:8, :8], (2, 2)))


@pattern("brown_mushroom red_mushroom *_fungus")
def mushroom(tile: Tile) -> None:
    tile.shade += tile.noise()
    cap, foot = disc(7.5, 11.5, 4.6 if "fungus" in tile.surface else 3.8) & (Y < 13), rect(7, 13, 9, 16)
    tile.ink(foot, swatch("mushroom_stem").mean)
    tile.ink(disc(6, 10, 0.5) | disc(9, 9, 0.5) | disc(10, 11, 0.5))
    tile.keep(cap | foot)


@pattern("pad lily_pad big_dripleaf_top")
def pad(tile: Tile) -> None:
    tile.shade += 0.6 * tile.noise() - (RADIUS > 6)
    tile.keep((RADIUS < 7.6) & ~((Y > 9) & (OFF_X < (Y - 8) / 4)))


@pattern("crystal amethyst_cluster *_amethyst_bud")
def crystal(tile: Tile) -> None:
    height = {"small": 5, "medium": 7, "large": 10}.get(tile.surface.partition("_")[0], 14)
    tile.shade += (X % 3 == 1) - Y / 8
    tile.keep((height * np.array([1, 0.8, 0.4, 0.65, 0.5, 0.2, 0, 0])[OFF_X.astype(int)] + 0.5 > 16 - Y) & (OFF_X < 6))


@pattern("cobweb")
def cobweb(tile: Tile) -> None:
    tile.shade += tile.noise()
    tile.keep((X == Y) | (X + Y == 15) | (X == 8) | (Y == 7) | (abs(RADIUS - 3.5) < 0.4) | (abs(RADIUS - 6.5) < 0.4))


@pattern("hay_block_side")
def hay(tile: Tile) -> None:
    tile.shade += 1.5 * tile.noise(1, 4)
    tile.ink((Y % 8 == 3) | (Y % 8 == 4))
