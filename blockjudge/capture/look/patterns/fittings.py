"""Patterns with a picture on them: furniture, workstations, lights and rails."""

import numpy as np

from blockjudge.capture.look.colours import swatch
from blockjudge.capture.look.patterns.building import cobbles, framed, planks, staves
from blockjudge.capture.look.patterns.natural import ribs
from blockjudge.capture.look.patterns.tile import (
    EVERYWHERE,
    OFF_X,
    OFF_Y,
    RADIUS,
    RING,
    Tile,
    X,
    Y,
    disc,
    mirrored,
    pattern,
    rect,
    stroke,
)

SOOT = (28, 24, 22)
IRON = (68, 72, 84)
STEEL = (190, 190, 190)
STICK = (112, 86, 50)
FLAME = (252, 178, 66)
PAPER = (232, 228, 220)
_BOOKS = ((150, 40, 36), (52, 84, 140), (86, 122, 40), (168, 140, 56), (110, 70, 44))
_FLAMES = {"soul": (110, 226, 232), "redstone": (250, 40, 20), "copper": (130, 230, 130)}


def _flame(tile: Tile) -> tuple[int, int, int]:
    if tile.surface.endswith("_off"):
        return 88, 26, 20
    return next((colour for word, colour in _FLAMES.items() if word in tile.surface), FLAME)


@pattern("bookshelf chiseled_bookshelf_occupied chiseled_bookshelf_empty")
def bookshelf(tile: Tile) -> None:
    tile.ink(EVERYWHERE, swatch("oak_planks").mean)
    shelves = (RING > 0) & (OFF_Y > 1)
    tile.ink(shelves, (52, 38, 22))
    if not tile.surface.endswith("_empty"):
        book = (X + 1) * 2 // 3 + Y // 8 * 3
        standing = shelves & (Y // 8 - 1 + book * 5 % 3 + (Y < 8) < Y % 8)
        for index, colour in enumerate(_BOOKS):
            tile.ink(standing & (book * 2 % len(_BOOKS) == index), colour)
    tile.shade += tile.noise(1, 2)


@pattern("crafting_table_top")
def crafting_grid(tile: Tile) -> None:
    tile.shade += 0.4 * tile.noise(3, 1) - 2.5 * ((RING == 0) | (OFF_X + OFF_Y > 12))
    tile.add((RING > 2) & ((X % 3 == 0) | (Y % 3 == 0)), -2)


@pattern("crafting_table_side crafting_table_front fletching_table_side fletching_table_front")
def tool_rack(tile: Tile) -> None:
    planks(tile)
    tile.shade *= 1.5
    tile.ink(EVERYWHERE, swatch("birch_planks" if "fletching" in tile.surface else "oak_planks").mean)
    tile.ink((OFF_X > 7) | (Y < 2) | (OFF_X < 1) | rect(4, 5, 5, 12) | rect(11, 5, 13, 7), (62, 42, 24))
    tile.ink(rect(3, 5, 6, 7) | rect(11, 7, 13, 13), STEEL)


@pattern("furnace_side blast_furnace_side smoker_side piston_bottom piston_inner observer_*")
def stonework(tile: Tile) -> None:
    cobbles(tile)
    tile.add(RING == 0, -1.5)


@pattern("*furnace_front *furnace_front_on smoker_front smoker_front_on")
def furnace(tile: Tile) -> None:
    stonework(tile)
    tile.add((Y > 7) & (RING > 0), 1.5)
    hearth = disc(7.5, 15, 5) & (Y < 15)
    tile.ink(EVERYWHERE, swatch("furnace_side").mean)
    tile.ink(rect(4, 4, 12, 7) | rect(5, 3, 11, 4) | hearth, SOOT)
    if tile.surface.endswith("_on"):
        tile.ink(hearth & (Y > 11 + X % 2), FLAME)


@pattern("dispenser_front* dropper_front* observer_front")
def nozzle(tile: Tile) -> None:
    stonework(tile)
    tile.add(disc(7.5, 9.5, 2.6) | mirrored(rect(3, 4, 6, 6)), -4)


@pattern("piston_side")
def piston_side(tile: Tile) -> None:
    stonework(tile)
    tile.ink(Y < 4, swatch("oak_planks").mean)


@pattern("piston_top piston_top_sticky")
def piston_top(tile: Tile) -> None:
    planks(tile)
    tile.ink((OFF_X > 5) & (OFF_Y > 5), STEEL)
    tile.ink((RADIUS < 5) & tile.surface.endswith("sticky"), swatch("slime_block").mean)


@pattern("barrel_side")
def barrel_side(tile: Tile) -> None:
    staves(tile)
    tile.ink(EVERYWHERE, swatch("spruce_planks").mean)
    tile.ink((OFF_Y > 3) & (OFF_Y < 5), (58, 54, 54))


@pattern("barrel_top barrel_top_open barrel_bottom")
def barrel_top(tile: Tile) -> None:
    planks(tile)
    tile.add(RING == 1, -2)
    tile.add((RING > 1) & tile.surface.endswith("open"), -4)


@pattern("note_block jukebox_side jukebox_top daylight_detector*_top crafter_*")
def mesh(tile: Tile) -> None:
    tile.shade += np.where(RING == 0, -1.5, (X + Y) % 2 * 1.5) + 0.4 * tile.noise()


@pattern("enchanting_table_top")
def table_cloth(tile: Tile) -> None:
    tile.shade += tile.noise() - 3 * (abs(RADIUS - 4) < 0.6)
    tile.ink(EVERYWHERE, swatch("red_wool").mean)
    tile.ink((OFF_X > 5) & (OFF_Y > 5), swatch("diamond_block").mean)


@pattern("enchanting_table_side")
def table_side(tile: Tile) -> None:
    tile.shade += 3 * tile.noise()
    tile.ink(EVERYWHERE, swatch("obsidian").mean)
    tile.ink(Y < 10 - OFF_X / 2, swatch("red_wool").mean)
    tile.ink((Y < 7) & (OFF_X > 5), swatch("diamond_block").mean)
    tile.cut(Y < 4)


@pattern("chest_side")
def chest_side(tile: Tile) -> None:
    tile.shade += 0.6 * tile.noise(4, 1) - 0.6 * (Y % 3 == 0)
    tile.add((abs(OFF_X - 6.5) < 0.5) | (Y == 2) | (Y == 6) | (Y == 15), -3)


@pattern("chest_top")
def chest_top(tile: Tile) -> None:
    tile.shade += 0.6 * tile.noise(4, 1) - 0.6 * (Y % 3 == 0) - 3 * (RING == 1)


@pattern("shell")
def shell(tile: Tile) -> None:
    framed(tile)
    tile.add(np.where(OFF_X < 4, 8, 11) == Y, -3)


@pattern("pillow")
def pillow(tile: Tile) -> None:
    tile.shade += 0.3 * tile.noise() + 2 * rect(2, 1, 14, 6)


@pattern("carved_pumpkin jack_o_lantern")
def carved_pumpkin(tile: Tile) -> None:
    ribs(tile)
    holes = mirrored(rect(3, 5, 6, 7) | rect(4, 4, 5, 5) | rect(2, 9, 4, 11)) | rect(3, 11, 13, 13) & (X % 4 != 1)
    tile.ink(EVERYWHERE, swatch("pumpkin_side").mean)
    tile.ink(holes, (255, 236, 120) if tile.surface == "jack_o_lantern" else (62, 26, 8))


@pattern("scalp")
def scalp(tile: Tile) -> None:
    tile.shade += tile.noise()


@pattern("face")
def face(tile: Tile) -> None:
    tile.shade += tile.noise()
    tile.ink(EVERYWHERE, max(tile.swatch.base, tile.swatch.accent, key=sum))
    tile.add(mirrored(rect(5, 11, 7, 13)) | rect(6, 14, 10, 15), -8)


@pattern("tnt_side")
def dynamite(tile: Tile) -> None:
    """Draw TNT with a blank label: text in a picture fools judges."""
    tile.ink(EVERYWHERE, (200, 44, 26))
    tile.ink(OFF_Y < 3, PAPER)
    tile.add((X % 4 == 3) & (OFF_Y > 3), -3)


@pattern("target_side target_top")
def target(tile: Tile) -> None:
    tile.shade += 0.5 * tile.noise()
    tile.ink(RING % 4 > 2)


@pattern("icing")
def icing(tile: Tile) -> None:
    tile.ink(EVERYWHERE, swatch("cake_bottom").mean)
    tile.ink(10 + X % 3 // 2 > Y - 1, PAPER)
    tile.cut(Y < 8)


@pattern("sprinkles")
def sprinkles(tile: Tile) -> None:
    tile.ink(tile.noise() > 0.87)


@pattern("*torch redstone_torch_off")
def torch(tile: Tile) -> None:
    tile.ink(EVERYWHERE, STICK)
    tile.ink(Y < 8, _flame(tile))
    tile.shade += 3 * (Y == 7) - 3 * ((X == 8) & (Y > 7))
    tile.keep(rect(7, 6, 9, 16))


@pattern("lamp_glass")
def lamp_glass(tile: Tile) -> None:
    ironwork(tile)
    tile.ink(rect(6, 10, 10, 15), _flame(tile))
    tile.add(rect(6, 10, 10, 11), -3)
    tile.ink(rect(7, 12, 9, 15), PAPER)
    tile.keep(rect(5, 9, 11, 16))


@pattern("ironwork")
def ironwork(tile: Tile) -> None:
    tile.shade += tile.noise()
    tile.ink(EVERYWHERE, tile.swatch.mean if "copper" in tile.surface else IRON)
    tile.keep(OFF_X < 3)


@pattern("links")
def links(tile: Tile) -> None:
    tile.shade += tile.noise()
    tile.keep(np.where(Y % 8 < 5, (OFF_X < 2) & ((OFF_X > 1) | (Y % 4 == 0)), OFF_X < 1))


@pattern("fire_0 soul_fire_0 *campfire_fire")
def flames(tile: Tile) -> None:
    tops = 5 + 4 * tile.noise()[0] + OFF_X[0] * (0.9 if "campfire" in tile.surface else 0.1)
    tile.shade += (Y - tops) / 4 + 0.5 * tile.noise(1, 3)
    tile.keep(tops < Y)


@pattern("*rail *rail_on")
def rails(tile: Tile) -> None:
    sleepers, tracks = (OFF_X < 7) & ((Y + 1) % 4 > 1), (OFF_X > 4) & (OFF_X < 6)
    tile.shade += tile.noise()
    tile.ink(EVERYWHERE, STICK)
    tile.ink(tracks, (222, 180, 50) if "powered" in tile.surface else (150, 150, 150))
    signal = stroke((4, 0), (4, 15)) & (tile.surface != "rail")
    tile.ink(mirrored(signal), (240, 30, 16) if tile.surface.endswith("_on") else (90, 20, 14))
    tile.keep(sleepers | tracks | mirrored(signal))


@pattern("rail_corner")
def bend(tile: Tile) -> None:
    reach = np.sqrt((15.5 - X) ** 2 + (15.5 - Y) ** 2)
    tracks = (abs(reach - 3) < 1) | (abs(reach - 13) < 1)
    tile.shade += tile.noise()
    tile.ink(EVERYWHERE, STICK)
    tile.ink(tracks, (150, 150, 150))
    tile.keep(tracks | ((reach < 15) & ((abs(X - Y) < 2) | (np.maximum(X, Y) == 13) | (np.maximum(X, Y) == 14))))
