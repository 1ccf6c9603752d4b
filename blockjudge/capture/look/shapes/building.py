"""Shapes of whole blocks and fluids, and of building parts such as stairs, slabs, fences, panes and doors."""

from functools import cache

from blockjudge.builds.block import Block
from blockjudge.capture.look.colours import surfaces, tint_of
from blockjudge.capture.look.model import Element, Face, Model, Part
from blockjudge.capture.look.shapes.primitives import (
    COMPASS,
    GAP,
    WHOLE,
    Bounds,
    BoxTextures,
    along_axis,
    box,
    facing,
    first_surface,
    fixed,
    is_on,
    joined_sides,
    mounted,
    pointing,
    post,
    shape,
    textures_of,
    top_face,
    toward,
)

# Blocks whose surfaces are not named after them: a material, or the side, top and bottom.
_MATERIALS = {
    "bookshelf": "bookshelf oak_planks oak_planks",
    "cartography_table": "cartography_table_side3 cartography_table_top dark_oak_planks",
    "chiseled_red_sandstone": "chiseled_red_sandstone red_sandstone_top red_sandstone_top",
    "chiseled_sandstone": "chiseled_sandstone sandstone_top sandstone_top",
    "crafter": "crafter_east crafter_top crafter_bottom",
    "crafting_table": "crafting_table_side crafting_table_top oak_planks",
    "crimson_nylium": "crimson_nylium_side crimson_nylium netherrack",
    "cut_red_sandstone": "cut_red_sandstone red_sandstone_top red_sandstone_top",
    "cut_sandstone": "cut_sandstone sandstone_top sandstone_top",
    "dried_kelp_block": "dried_kelp",
    "fletching_table": "fletching_table_side fletching_table_top birch_planks",
    "frosted_ice": "frosted_ice_0",
    "heavy_weighted": "iron_block",
    "jukebox": "jukebox_side jukebox_top jukebox_side",
    "light_weighted": "gold_block",
    "magma_block": "magma",
    "petrified_oak": "oak_planks",
    "respawn_anchor": "respawn_anchor_side0 respawn_anchor_top_off respawn_anchor_bottom",
    "smooth_quartz": "quartz_block_bottom",
    "smooth_red_sandstone": "red_sandstone_top",
    "smooth_sandstone": "sandstone_top",
    "snow_block": "snow",
    "suspicious_gravel": "suspicious_gravel_0",
    "suspicious_sand": "suspicious_sand_0",
    "trial_spawner": "trial_spawner_side_inactive trial_spawner_top_inactive trial_spawner_bottom",
    "vault": "vault_side_off vault_top vault_bottom",
    "warped_nylium": "warped_nylium_side warped_nylium netherrack",
}

# The west, north, east and south edges of the raised pieces of stairs that climb to the north.
_STEPS = {
    "straight": [(0, 0, 16, 8)],
    "outer_left": [(0, 0, 8, 8)],
    "outer_right": [(8, 0, 16, 8)],
    "inner_left": [(0, 0, 16, 8), (0, 8, 8, 16)],
    "inner_right": [(0, 0, 16, 8), (8, 8, 16, 16)],
}


@cache
def material_of(name: str) -> BoxTextures:
    """Return the surfaces of a whole block, or of what stairs and the like are made of: `oak`, `stone_brick`."""
    words = _MATERIALS.get(name, "").split()
    if len(words) == len(BoxTextures._fields):
        return BoxTextures(*words)
    materials = words or [f"{name}_planks", name, f"{name}s", f"{name}_block"]
    return next(material for material in map(textures_of, materials) if material.side in surfaces())


@shape("air cave_air void_air structure_void barrier light moving_piston")
def invisible(block: Block) -> Model:
    return ()


@shape("*")
def cube(block: Block) -> Model:
    """Model any block that has no other shape. Its surfaces are found by name."""
    name, material = block.name, material_of(block.name)
    if is_on(block, "lit"):
        material = material_of(first_surface(f"{name}_on", f"{name}_lit", name))
    if block.state("axis"):
        return along_axis(block, box(WHOLE, material))
    lit_front = f"{name}_front_on" if is_on(block, "lit") else ""
    front = first_surface(lit_front, f"{name}_front", material.side)
    return facing(block, box(WHOLE, material, north=front, tint=tint_of(block)))


@shape("carved_pumpkin jack_o_lantern")
def carved(block: Block) -> Model:
    return facing(block, box(WHOLE, textures_of("pumpkin"), north=block.name))


@shape("*_wood *_hyphae")
def all_bark(block: Block) -> Model:
    return along_axis(block, box(WHOLE, block.name.replace("_wood", "_log").replace("_hyphae", "_stem")))


@shape("*_glazed_terracotta")
def glazed(block: Block) -> Model:
    """Turn the tile another way on each side, so that builders can lay rosettes on walls too."""
    turns = {"down": 180, "up": 180, "north": 270, "south": 90, "west": 180, "east": 0}
    faces = tuple(Face(side, block.name, rotation=turn) for side, turn in turns.items())
    return facing(block, box(WHOLE, block.name)._replace(faces=faces))


@shape("creaking_heart")
def creaking_heart(block: Block) -> Model:
    state = f"_{block.state('creaking_heart_state')}".removesuffix("_uprooted")
    end = f"creaking_heart_top{state}"
    return along_axis(block, box(WHOLE, BoxTextures(f"creaking_heart{state}", end, end)))


@shape("grass_block podzol mycelium")
def turf(block: Block) -> Model:
    side = "grass_block_snow" if is_on(block, "snowy") else f"{block.name}_side"
    return fixed(box(WHOLE, side, down="dirt", omit="up"), top_face(WHOLE, f"{block.name}_top", tint_of(block)))


@shape("*_mushroom_block mushroom_stem")
def giant_mushroom(block: Block) -> Model:
    element = box(WHOLE, block.name)
    faces = (
        face if is_on(block, face.side) else face._replace(texture="mushroom_block_inside") for face in element.faces
    )
    return fixed(element._replace(faces=tuple(faces)))


@shape("structure_block test_block")
def by_mode(block: Block) -> Model:
    return fixed(box(WHOLE, f"{block.name}_{block.state('mode')}"))


@shape("dirt_path")
def path(block: Block) -> Model:
    return fixed(box((0, 0, 0, 16, 15, 16), textures_of("dirt_path"), down="dirt"))


@shape("farmland")
def farmland(block: Block) -> Model:
    top = "farmland_moist" if block.state("moisture") == "7" else "farmland"
    return fixed(box((0, 0, 0, 16, 15, 16), "dirt", up=top))


@shape("barrel")
def barrel(block: Block) -> Model:
    top = "barrel_top_open" if is_on(block, "open") else "barrel_top"
    return pointing(block.state("facing"), box(WHOLE, textures_of("barrel"), up=top))


@shape("*shulker_box")
def shulker_box(block: Block) -> Model:
    return pointing(block.state("facing"), box(WHOLE, f"shell@{block.name}", up=block.name, down=block.name))


@shape("snow")
def snow(block: Block) -> Model:
    return fixed(box((0, 0, 0, 16, 2 * int(block.state("layers")), 16), "snow"))


@shape("water lava bubble_column")
def fluid(block: Block) -> Model:
    """Model a fluid. A source is 8/9 high and each level 1/9 lower. Falling fluid, from level 8, fills the block."""
    level = int(block.state("level") or 8)
    height = 16 if level >= 8 else 16 * (8 - level) / 9
    surface = "lava_still" if block.name == "lava" else "water_still"
    return fixed(box((0, 0, 0, 16, height, 16), surface, tint=tint_of(block)))


@shape("nether_portal")
def nether_portal(block: Block) -> Model:
    pane = box((0, 0, 6, 16, 16, 10), "nether_portal", omit="west east down up")
    return (toward("north" if block.state("axis") == "x" else "east", pane),)


@shape("end_portal end_gateway")
def end_portal(block: Block) -> Model:
    return fixed(box(post(16, 6, 12) if block.name == "end_portal" else WHOLE, "stars@black_concrete"))


def _base_material(block: Block, suffix: str) -> BoxTextures:
    return material_of(block.name.removesuffix(suffix))


@shape("*_stairs")
def stairs(block: Block) -> Model:
    material = _base_material(block, "_stairs")
    slab, step = (8, 0) if block.state("half") == "top" else (0, 8)
    steps = [(west, step, north, east, step + 8, south) for west, north, east, south in _STEPS[block.state("shape")]]
    return facing(block, *(box(bounds, material) for bounds in [(0, slab, 0, 16, slab + 8, 16), *steps]), uvlock=True)


@shape("*_slab")
def slab(block: Block) -> Model:
    material = _base_material(block, "_slab")
    bounds = {"bottom": post(16, 0, 8), "top": post(16, 8, 16), "double": WHOLE}[block.state("type")]
    return fixed(box(bounds, material._replace(side=first_surface(f"{block.name}_side", material.side))))


def _arms(width: float, bottom: float, top: float, sides: list[str], gap: float) -> list[Bounds]:
    """Return bars that reach from `gap` off the middle to the given sides. Two in line are merged, to save quads."""
    near, far, bars = 8 - width / 2, 8 + width / 2, list[Bounds]()
    if "north" in sides or "south" in sides:
        bars.append((near, bottom, 0 if "north" in sides else 8 + gap, far, top, 16 if "south" in sides else 8 - gap))
    if "west" in sides or "east" in sides:
        bars.append((0 if "west" in sides else 8 + gap, bottom, near, 16 if "east" in sides else 8 - gap, top, far))
    return bars


@shape("*_fence")
def fence(block: Block) -> Model:
    wood, sides = _base_material(block, "_fence").side, joined_sides(block)
    rails = _arms(2, 6, 9, sides, gap=2) + _arms(2, 12, 15, sides, gap=2)
    return fixed(box(post(4, 0, 16), wood), *(box(rail, wood) for rail in rails))


@shape("*_fence_gate")
def fence_gate(block: Block) -> Model:
    wood, low = _base_material(block, "_fence_gate").side, 2 if is_on(block, "in_wall") else 5
    pieces: list[Bounds] = [(x, low, 7, x + 2, low + 11, 9) for x in (0, 14)]
    if is_on(block, "open"):
        pieces += [(x, y, 3, x + 2, y + 3, 7) for x in (0, 14) for y in (low + 1, low + 7)]
        pieces += [(x, low + 1, 1, x + 2, low + 10, 3) for x in (0, 14)]
    else:
        pieces += [(2, y, 7, 14, y + 3, 9) for y in (low + 1, low + 7)] + [(6, low + 4, 7, 10, low + 7, 9)]
    return facing(block, *(box(piece, wood) for piece in pieces), uvlock=True)


@shape("*_wall")
def wall(block: Block) -> Model:
    stone = _base_material(block, "_wall").side
    pieces = [post(8, 0, 16)] if is_on(block, "up") or not joined_sides(block) else []
    for height, top in (("low", 14), ("tall", 16)):
        pieces += _arms(6, 0, top, [side for side in COMPASS if block.state(side) == height], gap=0)
    return fixed(*(box(piece, stone) for piece in pieces))


@shape("*_pane")
def pane(block: Block) -> Model:
    glass, edge, sides = block.name.removesuffix("_pane"), f"plain@{block.name}_top", joined_sides(block)
    if not sides:
        return fixed(box(post(2, 0, 16), edge))
    elements = []
    for bounds in _arms(2, 0, 16, sides, gap=-1):
        ends = ("north", "south") if bounds[3] - bounds[0] == 2 else ("west", "east")
        # An end that meets a neighbour would show through the glass as a bar.
        hidden = " ".join(end for end in ends if end in sides)
        element = box(bounds, BoxTextures(glass, edge, edge), omit=hidden)
        faces = (face._replace(texture=edge) if face.side in ends else face for face in element.faces)
        elements.append(element._replace(faces=tuple(faces)))
    return fixed(*elements)


@shape("*_bars")
def bars(block: Block) -> Model:
    sides = joined_sides(block)
    if not sides:
        return fixed(box(post(2, 0, 16), f"plain@{block.name}"))
    rims = [sheet for y in (0, 16) for sheet in _arms(2, y, y, sides, gap=-1)]
    grille = [box(sheet, block.name) for sheet in _arms(0, 0, 16, sides, gap=-1)]
    return fixed(*grille, *(box(rim, f"plain@{block.name}") for rim in rims))


@shape("*_door")
def door(block: Block) -> Model:
    """Model a door. Closed, it stands at the back of its block. Open, it lies along the side of its hinge."""
    texture = f"{block.name}_{'top' if block.state('half') == 'upper' else 'bottom'}"
    left, opened = block.state("hinge") == "left", is_on(block, "open")
    plain, flipped = (0, 0, 16, 16), (16, 0, 0, 16)
    faces = (
        Face("south", texture, plain if left != opened else flipped),
        Face("north", texture, flipped if left != opened else plain),
        *(Face(side, texture, (0, 0, 3, 16)) for side in ("west", "east")),
        *(Face(side, texture, (0, 0, 16, 3)) for side in ("down", "up")),
    )
    swing = (90 if left else 270) if opened else 0
    return (Part((Element((0, 0, 13), (16, 16, 16), faces),), y=(COMPASS[block.state("facing")] + swing) % 360),)


@shape("*_trapdoor")
def trapdoor(block: Block) -> Model:
    if is_on(block, "open"):
        return facing(block, box((0, 0, 13, 16, 16, 16), block.name))
    return facing(block, box(post(16, 13, 16) if block.state("half") == "top" else post(16, 0, 3), block.name))


@shape("*_carpet")
def carpet(block: Block) -> Model:
    dye = block.name.removesuffix("_carpet")
    return fixed(box(post(16, 0, 1), first_surface(f"{dye}_wool", f"{dye}_block")))


@shape("*_pressure_plate")
def pressure_plate(block: Block) -> Model:
    pressed = is_on(block, "powered") or block.state("power") not in ("", "0")
    return fixed(box(post(14, 0, 0.5 if pressed else 1), _base_material(block, "_pressure_plate")))


@shape("*_button")
def button(block: Block) -> Model:
    return mounted(block, box((5, 0, 6, 11, 1 if is_on(block, "powered") else 2, 10), _base_material(block, "_button")))


@shape("ladder")
def ladder(block: Block) -> Model:
    return facing(block, box((0, 0, 15, 16, 16, 15), "ladder"))


@shape("scaffolding")
def scaffolding(block: Block) -> Model:
    poles = [box((x, 0, z, x + 2, 14, z + 2), "plain@scaffolding_side") for x in (0, 14) for z in (0, 14)]
    heights = (0, 14) if is_on(block, "bottom") else (14,)
    decks = [box(post(16, y, y + 2), "plain@scaffolding_side", up="staves@scaffolding_top") for y in heights]
    return fixed(*decks, *poles)


@shape("vine glow_lichen sculk_vein resin_clump")
def vine(block: Block) -> Model:
    growth = box((0, 0, GAP, 16, 16, GAP), block.name, tint=tint_of(block))
    return tuple(toward(side, growth) for side in joined_sides(block) or COMPASS)
