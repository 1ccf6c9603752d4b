"""Shapes of furniture, ornaments, workstations and lights.

The game draws chests, beds, signs, banners and heads as entities, so packs never replace those.
"""

from blockjudge.builds.block import Block
from blockjudge.capture.look.colours import tint_of
from blockjudge.capture.look.model import Element, Model, Part, Tilt
from blockjudge.capture.look.shapes.primitives import (
    COMPASS,
    WHOLE,
    Bounds,
    BoxTextures,
    along_axis,
    box,
    cluster,
    cross,
    facing,
    first_surface,
    fixed,
    is_on,
    joined_sides,
    mounted,
    moved,
    open_box,
    pointing,
    post,
    shape,
    textures_of,
    top_face,
    toward,
    with_uv,
)

_LATCH = "plain@light_gray_concrete_powder"

BELL = fixed(box(post(6, 6, 13), "mottled@bell"), box(post(8, 4, 6), "mottled@bell"))
_CAULDRON_CONTENTS = {
    "water_cauldron": "water_still",
    "lava_cauldron": "lava_still",
    "powder_snow_cauldron": "powder_snow",
}


@shape("*chest")
def chest(block: Block) -> Model:
    """Model a chest. The left half of a double chest has its other half to the east."""
    half = block.state("type") or "single"
    west, east, latch = {"single": (1, 15, 7), "left": (1, 16, 15), "right": (0, 15, -1)}[half]
    side, top = f"chest_side@{block.name}", f"chest_top@{block.name}"
    body = box((west, 0, 1, east, 14, 15), BoxTextures(side, top, top))
    if half != "single":
        # The frame is left off the edge where the halves meet.
        left, right = (1, 14) if half == "left" else (2, 15)
        body = with_uv(body, south=(left, 2, right, 16), north=(right, 2, left, 16), up=(left, 1, right, 15))
    return facing(block, body, box((max(latch, 0), 7, 0, min(latch + 2, 16), 11, 1), _LATCH))


@shape("*_bed")
def bed(block: Block) -> Model:
    head = block.state("part") == "head"
    blanket, leg = f"cloth@{block.name}", 0 if head else 13
    pieces = [box(post(16, 3, 5), "oak_planks"), box((0, 5, 7 if head else 0, 16, 9, 16), blanket)]
    if head:
        pieces.append(box((0, 5, 0, 16, 9, 7), "white_wool", up="pillow@white_wool"))
    return facing(block, *pieces, *(box((x, 0, leg, x + 3, 3, leg + 3), "oak_planks") for x in (0, 13)))


def _sign_wood(block: Block) -> tuple[str, str]:
    """Return a sign's planks and log. Nothing is ever written on a sign: text in a picture fools judges."""
    wood = block.name.removesuffix("_sign").removesuffix("_hanging").removesuffix("_wall")
    return f"{wood}_planks", first_surface(f"{wood}_log", f"{wood}_stem", f"{wood}_block")


@shape("*_sign")
def sign(block: Block) -> Model:
    planks, log = _sign_wood(block)
    if block.state("facing"):
        return facing(block, box((0, 4.5, 14.3, 16, 12.5, 15.7), planks))
    return facing(block, box((0, 8, 7.3, 16, 16, 8.7), planks), box(post(1.4, 0, 8), log))


@shape("*_hanging_sign")
def hanging_sign(block: Block) -> Model:
    planks, log = _sign_wood(block)
    chains = [box((x, 10, 7.5, x + 1, 16, 8.5), "plain@iron_chain") for x in (3, 12)]
    bracket = [box((0, 14, 6, 16, 16, 10), planks)] if block.state("facing") else []
    return facing(block, box((1, 0, 7, 15, 10, 9), f"stripped_{log}"), *chains, *bracket)


@shape("*_banner")
def banner(block: Block) -> Model:
    """Model a banner within one block, although the game's is two blocks long."""
    cloth = block.name.removesuffix("_banner").removesuffix("_wall") + "_wool"
    if block.state("facing"):
        return facing(block, box((2, 0, 14, 14, 14, 14.7), cloth), box((1.5, 12.7, 14.7, 14.5, 14, 16), "oak_planks"))
    frame = (post(1.4, 0, 14.7), (2, 14.7, 7.3, 14, 16, 8.7))
    return facing(block, box((2.5, 2, 6.6, 13.5, 16, 7.3), cloth), *(box(piece, "oak_planks") for piece in frame))


@shape("*_head *_skull")
def head(block: Block) -> Model:
    creature = block.name.rpartition("_")[0].removesuffix("_wall")
    skin, face = f"scalp@{creature}_head", f"face@{creature}_head"
    width = {"piglin": 10, "dragon": 12}.get(creature, 8)
    pieces = [box((8 - width / 2, 0, 4, 8 + width / 2, 8, 12), skin, north=face)]
    if creature == "dragon":
        pieces += [box(bounds, skin) for bounds in ((4, 0, 0, 12, 4, 4), (4, 8, 7, 6, 11, 11), (10, 8, 7, 12, 11, 11))]
    if block.state("facing"):
        return facing(block, *(moved(piece, y=4, z=4) for piece in pieces))
    # Unlike a sign, a head at rotation 0 looks north.
    return tuple(part._replace(y=part.y - 180) for part in facing(block, *pieces))


@shape("*_shelf")
def shelf(block: Block) -> Model:
    wood = f"bare_wood@{block.name}"
    pieces = ((0, 0, 13, 16, 16, 16), (0, 0, 11, 16, 4, 13), (0, 12, 11, 16, 16, 13))
    return facing(block, *(box(piece, wood) for piece in pieces))


@shape("chiseled_bookshelf")
def chiselled_bookshelf(block: Block) -> Model:
    filled = any(is_on(block, f"slot_{slot}_occupied") for slot in range(6))
    front = f"{block.name}_{'occupied' if filled else 'empty'}"
    return facing(block, box(WHOLE, textures_of(block.name), north=front))


@shape("decorated_pot")
def decorated_pot(block: Block) -> Model:
    clay = "framed@decorated_pot"
    return fixed(box(post(14, 0, 13), clay), box(post(6, 13, 14), clay), box(post(8, 14, 16), clay))


@shape("cake *candle_cake")
def cake(block: Block) -> Model:
    bites = int(block.state("bites") or 0)
    material = BoxTextures("icing@cake_side", "sprinkles@cake_top", "plain@cake_bottom")
    sponge = box((1 + 2 * bites, 0, 1, 15, 8, 15), material)
    candle = candle_sticks(block.name.removesuffix("_cake"), 1, is_on(block, "lit")) if block.state("lit") else []
    return fixed(sponge, *(moved(piece, y=8) for piece in candle))


@shape("*copper_golem_statue")
def golem_statue(block: Block) -> Model:
    metal = "mottled@" + first_surface(block.name.removesuffix("_golem_statue"), "copper_block")
    pose = block.state("copper_golem_pose")
    hip = 1 if pose == "sitting" else 4
    legs: Bounds = (4, 0, 2, 12, 3, 8) if pose == "sitting" else (4, 0, 6, 12, hip, 10)
    arms: Bounds = (0, hip + 3, 6, 16, hip + 5, 10) if pose == "star" else (1.5, hip - 1, 6, 14.5, hip + 5, 10)
    figure = (legs, arms, (4, hip, 5, 12, hip + 5, 11), (4, hip + 5, 3, 12, hip + 10, 13), post(2, hip + 10, hip + 12))
    return facing(block, *(box(piece, metal) for piece in figure))


@shape("dried_ghast")
def dried_ghast(block: Block) -> Model:
    surface = f"dried_ghast_hydration_{block.state('hydration')}_north"
    return facing(block, box(post(10, 0, 10), f"mottled@{surface}", north=f"face@{surface}"))


@shape("heavy_core")
def heavy_core(block: Block) -> Model:
    return fixed(box(post(8, 0, 8), "chiselled@heavy_core"))


@shape("end_portal_frame")
def portal_frame(block: Block) -> Model:
    eye = [box(post(8, 13, 16), "chiselled@end_portal_frame_eye")] if is_on(block, "eye") else []
    return facing(block, box(post(16, 0, 13), textures_of(block.name), down="end_stone"), *eye)


@shape("*anvil")
def anvil(block: Block) -> Model:
    pieces = (post(12, 0, 4), (6, 4, 4, 10, 10, 12), (3, 10, 0, 13, 16, 16))
    return facing(block, *(box(piece, "anvil") for piece in pieces))


@shape("*cauldron")
def cauldron(block: Block) -> Model:
    iron = "framed@cauldron_side"
    pieces = open_box(3, 4, iron, inside="mottled@cauldron_inner")
    pieces += [box((x, 0, z, x + 4, 3, z + 4), iron, omit="up") for x in (0, 12) for z in (0, 12)]
    if block.name in _CAULDRON_CONTENTS:
        height = 6 + 3 * int(block.state("level") or 3)
        pieces.append(top_face(post(12, height, height), _CAULDRON_CONTENTS[block.name], tint_of(block)))
    return fixed(*pieces)


@shape("composter")
def composter(block: Block) -> Model:
    height = min(15, 1 + 2 * int(block.state("level")))
    compost = [top_face(post(12, height, height), "composter_compost")] if height > 1 else []
    return fixed(*open_box(0, 2, "composter_side", inside="composter_side"), *compost)


@shape("bell")
def bell(block: Block) -> Model:
    beams: dict[str, Bounds] = {
        "floor": (2, 13, 7, 14, 15, 9),
        "ceiling": post(2, 13, 16),
        "single_wall": (7, 13, 0, 9, 15, 13),
        "double_wall": (7, 13, 0, 9, 15, 16),
    }
    attachment = block.state("attachment")
    pillars = [box((x, 0, 6, x + 2, 16, 10), "stone") for x in (0, 14) if attachment == "floor"]
    return facing(block, box(beams[attachment], "dark_oak_planks"), *pillars) + BELL


@shape("brewing_stand")
def brewing_stand(block: Block) -> Model:
    feet = [(9, 5), (1, 1), (1, 9)]
    pieces = [box(post(2, 0, 14), "mottled@raw_gold_block"), box((3, 11, 7.5, 13, 12, 8.5), "anvil")]
    for slot, (x, z) in enumerate(feet):
        pieces.append(box((x, 0, z, x + 6, 2, z + 6), "brewing_stand_base"))
        if is_on(block, f"has_bottle_{slot}"):
            pieces.append(box((x + 1.5, 2, z + 1.5, x + 4.5, 7, z + 4.5), "pink_stained_glass"))
    return fixed(*pieces)


@shape("enchanting_table")
def enchanting_table(block: Block) -> Model:
    book = box((5, 13, 4, 11, 14.5, 12), "plain@white_terracotta", up="plain@brown_wool")
    return fixed(box(post(16, 0, 12), textures_of(block.name)), book)


@shape("grindstone")
def grindstone(block: Block) -> Model:
    legs = [box((x, 0, 6, x + 2, 12, 10), "dark_oak_log") for x in (2, 12)]
    return mounted(block, box((4, 4, 2, 12, 16, 14), "mottled@grindstone_round"), *legs)


@shape("stonecutter")
def stonecutter(block: Block) -> Model:
    return facing(block, box(post(16, 0, 9), textures_of(block.name)), box((1, 9, 8, 15, 16, 8), "pad@stonecutter_saw"))


@shape("lectern")
def lectern(block: Block) -> Model:
    slope = Tilt(x=-22.5, origin=(8, 12, 8))
    desk = [box((0, 10, 2, 16, 13, 14), "lectern_top", tilt=slope)]
    if is_on(block, "has_book"):
        desk.append(box((3, 13, 4, 13, 14, 11), "plain@white_wool", tilt=slope))
    return facing(block, box(post(16, 0, 2), "lectern_base"), box(post(8, 2, 11), "lectern_sides"), *desk)


def torch_stick(texture: str) -> Element:
    return with_uv(box(post(2, 0, 10), texture, shade=False), up=(7, 6, 9, 8), down=(7, 14, 9, 16))


@shape("*torch")
def torch(block: Block) -> Model:
    stick = torch_stick(block.name.replace("wall_", "") + ("_off" if block.state("lit") == "false" else ""))
    if not block.state("facing"):
        return fixed(stick)
    return facing(block, moved(stick, y=3.5, z=8)._replace(tilt=Tilt(x=-22.5, origin=(8, 3.5, 16))))


@shape("lantern soul_lantern *copper_lantern")
def lantern(block: Block) -> Model:
    lift = 1 if is_on(block, "hanging") else 0
    lamp, iron = f"lamp_glass@{block.name}", f"ironwork@{block.name}"
    body = box(post(6, 0, 7), lamp, up=iron, down=iron, shade=False)
    cap, hook = post(4, 7 + lift, 9 + lift), post(1, 9 + lift, 16 if lift else 11)
    return fixed(moved(body, y=lift), box(cap, iron), box(hook, iron))


@shape("*_chain")
def chain(block: Block) -> Model:
    sheets = ((6, 0, 8, 10, 16, 8), (8, 0, 6, 8, 16, 10))
    return along_axis(block, *(box(sheet, f"links@{block.name}", tilt=Tilt(y=45), shade=False) for sheet in sheets))


@shape("end_rod")
def end_rod(block: Block) -> Model:
    rod = box(post(2, 1, 16), "plain@snow", shade=False)
    return pointing(block.state("facing"), box(post(4, 0, 1), "plain@end_rod"), rod)


@shape("*lightning_rod")
def lightning_rod(block: Block) -> Model:
    metal = "plain@lightning_rod_on" if is_on(block, "powered") else f"mottled@{block.name}"
    return pointing(block.state("facing"), box(post(2, 0, 12), metal), box(post(4, 12, 16), metal))


def candle_sticks(name: str, count: int, lit: bool) -> list[Element]:
    sticks = cluster(count, 2, 6, f"plain@{name}")
    tips = [(stick.start[0] + 0.5, stick.end[1], stick.start[2] + 0.5) for stick in sticks] if lit else []
    return sticks + [box((x, y, z, x + 1, y + 2, z + 1), "plain@shroomlight", shade=False) for x, y, z in tips]


@shape("*candle")
def candles(block: Block) -> Model:
    return fixed(*candle_sticks(block.name, int(block.state("candles")), is_on(block, "lit")))


@shape("fire soul_fire")
def fire(block: Block) -> Model:
    flames = f"{block.name}_0"
    side_flames = box((0, 0, 1, 16, 16, 1), flames, shade=False)
    if sides := joined_sides(block):
        return tuple(toward(side, side_flames) for side in sides)
    return (*(toward(side, side_flames) for side in COMPASS), *fixed(*cross(flames)))


@shape("campfire soul_campfire")
def campfire(block: Block) -> Model:
    lit, turn = is_on(block, "lit"), COMPASS[block.state("facing")]
    # Each pair of logs is modelled upright and laid down, so that the grain runs along them.
    lower, upper = (tuple(box((x, 0, z, x + 4, 16, z + 4), textures_of("oak_log")) for x in (1, 11)) for z in (0, 3))
    embers = box((5, 0, 0, 11, 1, 16), f"mottled@{block.name}_log_lit" if lit else "plain@gray_concrete_powder")
    flames = cross(f"{block.name}_fire", bottom=1) if lit else ()
    return (Part(lower, x=90, y=turn), Part(upper, x=90, y=turn + 90), *facing(block, embers, *flames))


@shape("beacon")
def beacon(block: Block) -> Model:
    return fixed(box(WHOLE, "glass"), box(post(12, 0.1, 3), "obsidian"), box(post(10, 3, 14), "beacon", shade=False))


@shape("conduit")
def conduit(block: Block) -> Model:
    return fixed(box(post(6, 5, 11), "chiselled@conduit"))
