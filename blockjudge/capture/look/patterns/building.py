"""Patterns of building materials: bricks, dressed stone, metal, glass, cloth and wood."""

import numpy as np

from blockjudge.builds.build import Mask
from blockjudge.capture.look.colours import swatch
from blockjudge.capture.look.patterns.tile import (
    EVERYWHERE,
    LIT,
    OFF_X,
    OFF_Y,
    RADIUS,
    RING,
    Tile,
    X,
    Y,
    below,
    mirrored,
    pattern,
    rect,
    stroke,
)

_GLINTS = stroke((2, 5), (5, 2)) | stroke((12, 13), (13, 12))
_BOARD_ENDS = np.array([11, 4, 14, 7])[Y // 4] == X


def _courses(tile: Tile, width: int, height: int, stagger: int) -> Mask:
    """Lay bricks, each a little different and lit from above. Returns the joints."""
    along = (X + Y // height % 2 * stagger) % 16
    joints = (Y % height == height - 1) | (along % width == width - 1)
    tile.shade += 0.4 * tile.noise()[Y // height, along // width] + 0.6 * tile.noise(2, 1)
    tile.add(~joints & ((Y % height == 0) | (along % width == 0)), 0.9)
    return np.asarray(joints)


def _weather(tile: Tile) -> None:
    if "cracked" in tile.surface:
        tile.add(stroke((4, 0), (6, 3), (5, 6)) | stroke((13, 8), (10, 11), (11, 14)) | stroke((0, 10), (3, 12)), -2)
    if "mossy" in tile.surface:
        tile.shade *= 2
        moss = tile.clouds() > 0.2
        tile.ink(EVERYWHERE, swatch("stone").mean)
        tile.ink(moss, min(tile.swatch.base, tile.swatch.accent, key=lambda colour: colour[2]))


@pattern("bricks")
def red_bricks(tile: Tile) -> None:
    joints = _courses(tile, 8, 4, 4)
    tile.shade = 1.6 * tile.shade + joints * tile.noise(3, 1) - 1.2 * (Y % 4 == 2)
    tile.ink(joints)


@pattern("*_bricks polished_blackstone_bricks")
def large_bricks(tile: Tile) -> None:
    tile.add(_courses(tile, 16, 8, 8), -2.2)
    tile.add(Y % 8 == 6, -0.6)
    _weather(tile)


@pattern("*nether_bricks resin_bricks")
def small_bricks(tile: Tile) -> None:
    tile.add(_courses(tile, 8, 4, 4), -2)
    _weather(tile)


@pattern("mud_bricks prismarine_bricks *deepslate_tiles")
def square_bricks(tile: Tile) -> None:
    tile.add(_courses(tile, 8, 8, 4), -2)
    _weather(tile)


@pattern("purpur_block *cut_copper")
def tiles(tile: Tile) -> None:
    tile.add(_courses(tile, 8, 8, 0), -1.8)


@pattern("dark_prismarine daylight_detector_side")
def small_tiles(tile: Tile) -> None:
    tile.add(_courses(tile, 4, 4, 0), -1.2)


@pattern("*cobblestone cobbled_deepslate prismarine furnace_top basalt_top deepslate_top")
def cobbles(tile: Tile) -> None:
    depth, light = tile.cells(3, 4)
    tile.shade += np.where(depth < 0.7, -1.3, 0.4 + 1.3 * light) + 0.5 * tile.noise()
    tile.flatten()
    _weather(tile)


@pattern("sandstone red_sandstone")
def sandstone(tile: Tile) -> None:
    depth, light = tile.cells(3, 4)
    tile.shade += np.where(Y < 3, 1, 0.3 + 0.6 * light - 1.4 * (depth < 0.7)) + 0.5 * tile.noise(2, 1) - (Y == 3)


@pattern("polished_* quartz_block_side quartz_block_top *_block *_copper")
def polished(tile: Tile) -> None:
    tile.shade += 0.5 * tile.noise(3, 1) + 0.3 * tile.noise() - 0.5 * (RING == 0)
    tile.bevel()


@pattern("cut_*sandstone")
def cut_stone(tile: Tile) -> None:
    polished(tile)
    tile.shade += (Y == 4) * 0.8 - (Y == 3) * 1.5


@pattern("*command_block_side *command_block_front *command_block_back jigsaw_* structure_block_* test_*")
@pattern("test_instance_block reinforced_deepslate_* lodestone_*")
@pattern("cartography_table_top end_portal_frame_top tnt_top")
def inlaid(tile: Tile) -> None:
    polished(tile)
    tile.ink((RADIUS < 5.5) & (RADIUS > 2))


@pattern("framed *shulker_box smooth_stone *_top *_bottom *_side *_front")
def framed(tile: Tile) -> None:
    tile.shade += 0.5 * tile.noise(3, 1) + 0.3 * tile.noise() - 2 * (RING == 0)


@pattern("smooth_stone_slab_side")
def two_slabs(tile: Tile) -> None:
    framed(tile)
    tile.add((OFF_Y < 1) & (RING > 0), -2)


@pattern("iron_block gold_block diamond_block emerald_block netherite_block redstone_block lapis_block")
def metal(tile: Tile) -> None:
    tile.shade += 0.3 * tile.noise(4, 1) - 1.8 * (RING == 0)
    tile.bevel(1, 1)
    tile.add((RING > 1) & ((Y % 4 == 0) if tile.surface == "iron_block" else ((X + Y) % 11 > 7)), 0.9)


@pattern("chiselled chiseled_* chiseled_nether_bricks *_chiseled_copper")
@pattern("*_pillar_top bone_block_top ancient_debris_top polished_basalt_top")
def chiselled(tile: Tile) -> None:
    polished(tile)
    tile.add((RING == 2) | (RING == 5), -1.8)
    tile.bevel(3, 0.8)


@pattern("*_pillar bone_block_side")
def fluted(tile: Tile) -> None:
    tile.shade += 0.4 * tile.noise(1, 4) - 1.5 * (X % 4 == 3) + 0.6 * (X % 4 == 0)


@pattern("*_glazed_terracotta")
def glazed(tile: Tile) -> None:
    """Draw a quarter of a rosette, so that four tiles turned about a corner make a whole one."""
    arc = np.sqrt(X**2 + Y**2).astype(int)
    tile.ink((arc < 4) | ((arc > 7) & (arc < 11)) | (X + Y > 25))
    tile.shade += 2.5 * (arc == 5) - 2.5 * (arc == 11) + 2.5 * ((arc > 13) & (arc < 16) & (abs(X - Y) % 6 < 3))


@pattern("*_wool cloth")
def wool(tile: Tile) -> None:
    tile.shade += 0.7 * tile.noise(3, 1) + 0.4 * tile.noise() + 0.9 * (Y % 2)


@pattern("glass")
def glass(tile: Tile) -> None:
    tile.shade += LIT + 0.5 * tile.noise()
    tile.keep((RING == 0) | _GLINTS)


@pattern("*_stained_glass tinted_glass")
def stained_glass(tile: Tile) -> None:
    frame = (RING == 0) | _GLINTS
    tile.add(frame, 1)
    tile.alpha += np.where(frame, 45, -15)


@pattern("slime_block honey_block_*")
def jelly(tile: Tile) -> None:
    tile.shade += 0.5 * tile.clouds() - (RING > 2) + (RING == 0)
    tile.alpha[RING > 2] = 240


@pattern("bars *_bars")
def bars(tile: Tile) -> None:
    tile.shade += 0.5 * tile.noise(1, 3) + X % 5 % 2
    tile.keep((X % 5 == 2) | (X % 5 == 3) | ((Y == 3) & (X < 8)) | ((Y == 11) & (X > 7)) | rect(0, 8, 2, 9))


@pattern("*copper_grate")
def grate(tile: Tile) -> None:
    polished(tile)
    tile.cut((RING > 0) & ((X + 3) % 4 < 2) & ((Y + 3) % 4 < 2))


@pattern("spawner trial_spawner_* vault_side_off vault_top")
def cage(tile: Tile) -> None:
    polished(tile)
    tile.keep((X % 5 == 0) | (Y % 5 == 0) | (RING < 2))


@pattern("sea_lantern *_froglight_side *_froglight_top beacon")
def glow(tile: Tile) -> None:
    tile.shade += np.minimum(RING, 2.5) + 0.3 * tile.noise()


@pattern("redstone_lamp redstone_lamp_on *copper_bulb *copper_bulb_lit")
def lamp(tile: Tile) -> None:
    lattice = (RING == 0) | (OFF_X + OFF_Y == 7) | ((OFF_X == OFF_Y) & (OFF_X > 3))
    tile.shade += np.where(lattice, -1.5, 2 - RADIUS / 4) + 0.4 * tile.noise()


@pattern("planks *_planks beehive_* composter_side lectern_* loom_side loom_top bee_nest_side bee_nest_front")
def planks(tile: Tile) -> None:
    tile.shade += 0.6 * tile.noise(4, 1) + 0.5 * tile.noise(3, 1)
    tile.shade -= np.where(Y % 4 == 3, 2, 0.8 * _BOARD_ENDS)


@pattern("staves loom_front bamboo_block stripped_bamboo_block bamboo_planks")
def staves(tile: Tile) -> None:
    planks(tile)
    if tile.surface != "bamboo_planks":
        tile.shade = tile.shade.T


@pattern("bamboo_mosaic")
def parquet(tile: Tile) -> None:
    planks(tile)
    tile.shade = np.where((X < 8) == (Y < 8), tile.shade, tile.shade.T)


@pattern("*_log creaking_heart* crimson_stem warped_stem")
def bark(tile: Tile) -> None:
    tile.shade += 0.8 * tile.noise(1, 4) + 0.3 * tile.noise() - 1.6 * ((X % 2 == 0) & (tile.noise(1, 5) > 0))
    tile.flatten()
    if tile.surface in ("jungle_log", "cherry_log", "mangrove_log"):
        tile.shade = tile.shade.T  # These are ringed, not furrowed.
    if tile.surface.endswith("_stem"):
        tile.ink(tile.shade < -1.5)


@pattern("birch_log")
def birch_bark(tile: Tile) -> None:
    tile.shade += 0.6 * tile.noise(3, 1)
    tile.ink(tile.noise(4, 1) > 0.74)


@pattern("bare_wood stripped_*_log stripped_*_stem")
def bare_wood(tile: Tile) -> None:
    tile.shade += tile.noise(1, 8) + 0.6 * tile.noise(1, 5)


@pattern("*_log_top *crimson_stem_top *warped_stem_top *bamboo_block_top")
def end_grain(tile: Tile) -> None:
    tile.shade += 0.4 * tile.noise(2, 1) - 1.5 * ((RING % 2 == 0) & (RING > 0))
    outside = tile.surface.removesuffix("_top")
    tile.ink(RING == 0, swatch(outside).mean)


def _species(tile: Tile) -> str:
    return tile.surface.split("_door")[0].split("_trapdoor")[0]


def _windows(species: str) -> Mask:
    """Return the openings in a trapdoor, or in the upper half of a door."""
    openings: Mask = RING > 2
    if species in ("oak", "iron"):
        openings &= (OFF_X > 1) & (OFF_Y > 1)
    elif species in ("acacia", "bamboo"):
        openings &= (X + 1) % 4 < 2
    elif species in ("jungle", "cherry"):
        openings &= (RADIUS < 5.2) & (X % 3 != 0) & (Y % 3 != 0)
    elif species.endswith("copper"):
        openings &= (OFF_X != OFF_Y) & (OFF_X + OFF_Y < 7)
    else:
        openings[:] = False
    return openings


def _joinery(tile: Tile) -> None:
    """Draw boards held by straps, or four sunken panels in a frame."""
    tile.shade += 0.5 * tile.noise(1, 5)
    if _species(tile) in ("spruce", "crimson", "warped", "mangrove"):
        tile.shade += -1.5 * (X % 4 == 3) - 0.8 * (RING == 0)
        straps = (OFF_Y > 3) & (OFF_Y < 5)
        tile.shade += straps * 1.5 - below(straps)
    else:
        panels = (RING > 2) & (OFF_X > 1) & (OFF_Y > 1)
        tile.shade += -0.8 * panels - 1.2 * below(~panels) + below(panels) - 1.2 * (OFF_X > 7)


@pattern("*_trapdoor")
def trapdoor(tile: Tile) -> None:
    _joinery(tile)
    tile.add(OFF_Y > 7, -1.2)
    _glaze(tile)
    if _species(tile) == "mangrove":
        tile.cut(RADIUS < 3.2)
    if _species(tile) in ("crimson", "warped"):
        tile.cut((RING > 2) & (Y % 3 == 0))


@pattern("*_door_bottom")
def lower_door(tile: Tile) -> None:
    _joinery(tile)
    tile.add(Y == 15, -1.2)
    if _species(tile) == "acacia":
        _glaze(tile)


@pattern("*_door_top")
def upper_door(tile: Tile) -> None:
    _joinery(tile)
    tile.add(Y == 0, -1.2)
    tile.add(rect(12, 14, 14, 16) | rect(0, 3, 1, 5), -3)
    _glaze(tile)


def _glaze(tile: Tile) -> None:
    if _species(tile) == "birch":
        tile.shade[RING > 2] = 2.5  # Paper in place of glass.
    tile.cut(_windows(_species(tile)))


@pattern("ladder")
def ladder(tile: Tile) -> None:
    rungs = rect(1, 0, 15, 16) & ((Y % 4 == 1) | (Y % 4 == 2))
    tile.shade += 0.4 * tile.noise() + rungs * (Y % 4 == 1) * 2
    tile.keep(rungs | mirrored(rect(2, 0, 4, 16)))
