"""Shapes of rails, wires and machines."""

from blockjudge.builds.block import Block
from blockjudge.capture.look.colours import tint_of
from blockjudge.capture.look.model import Model, Part, Tilt
from blockjudge.capture.look.shapes.furniture import torch_stick
from blockjudge.capture.look.shapes.primitives import (
    COMPASS,
    GAP,
    WHOLE,
    Bounds,
    BoxTextures,
    box,
    cross,
    facing,
    fixed,
    is_on,
    joined_sides,
    mounted,
    moved,
    open_box,
    pointing,
    post,
    shape,
    sheet,
    textures_of,
    top_face,
    toward,
)

# How far to turn a bend that joins south and east.
_BENDS = {"south_east": 0, "south_west": 90, "north_west": 180, "north_east": 270}


@shape("*rail")
def rail(block: Block) -> Model:
    track, texture = block.state("shape"), f"{block.name}_on" if is_on(block, "powered") else block.name
    if track in _BENDS:
        return (Part((sheet(1, "rail_corner"),), y=_BENDS[track]),)
    if track.startswith("ascending_"):
        slope = Tilt(x=45, origin=(8, 8 + GAP, 8), rescale=True)
        return (toward(track.removeprefix("ascending_"), sheet(8 + GAP, texture, tilt=slope)),)
    return (toward("north" if track == "north_south" else "east", sheet(1, texture)),)


@shape("redstone_wire")
def wire(block: Block) -> Model:
    dust, tint = "grains@redstone_dust_dot", tint_of(block)
    run, climb = top_face((7, 0, 0, 9, GAP, 6), dust, tint), box((7, 0, GAP, 9, 16, GAP), dust, omit="north", tint=tint)
    arms = (
        toward(side, run, climb) if block.state(side) == "up" else toward(side, run) for side in joined_sides(block)
    )
    return (*fixed(top_face(post(4, 0, GAP), dust, tint)), *arms)


@shape("tripwire")
def tripwire(block: Block) -> Model:
    string = box((7.75, 1.5, 0, 8.25, 1.5, 8), "plain@tripwire")
    return tuple(toward(side, string) for side in joined_sides(block) or ("north", "south"))


@shape("tripwire_hook")
def tripwire_hook(block: Block) -> Model:
    return facing(block, box((6, 1, 14, 10, 9, 16), "oak_planks"), box((6.5, 5, 9, 9.5, 6, 14), "plain@tripwire_hook"))


@shape("lever")
def lever(block: Block) -> Model:
    throw = Tilt(x=-45 if is_on(block, "powered") else 45, origin=(8, 1, 8))
    return mounted(block, box((5, 0, 4, 11, 3, 12), "cobblestone"), box(post(2, 1, 11), "plain@lever", tilt=throw))


@shape("repeater comparator")
def diode(block: Block) -> Model:
    """Model a repeater or comparator. It faces its input, and its fixed torch stands at the other end."""
    torch = torch_stick("redstone_torch" if is_on(block, "powered") else "redstone_torch_off")
    spots = [(0, 5), (0, 3 - 2 * int(block.state("delay")))] if block.state("delay") else [(0, 5), (-3, -4), (3, -4)]
    torches = (moved(torch, x, -3, z) for x, z in spots)
    return facing(block, box(post(16, 0, 2), "smooth_stone", up=f"framed@{block.name}"), *torches)


@shape("daylight_detector")
def daylight_detector(block: Block) -> Model:
    top = "daylight_detector_inverted_top" if is_on(block, "inverted") else "daylight_detector_top"
    return fixed(box(post(16, 0, 6), "daylight_detector_side", up=top))


@shape("piston sticky_piston")
def piston(block: Block) -> Model:
    top = "piston_top_sticky" if block.name == "sticky_piston" else "piston_top"
    material = BoxTextures("piston_side", top, "piston_bottom")
    if is_on(block, "extended"):
        pieces = [box(post(16, 0, 12), material, up="piston_inner"), box(post(4, 12, 16), "oak_planks")]
        return pointing(block.state("facing"), *pieces)
    return pointing(block.state("facing"), box(WHOLE, material))


@shape("piston_head")
def piston_head(block: Block) -> Model:
    top = "piston_top_sticky" if block.state("type") == "sticky" else "piston_top"
    plate = box(post(16, 12, 16), BoxTextures("piston_side", top, "piston_top"))
    return pointing(block.state("facing"), plate, box(post(4, 0, 12), "oak_planks"))


@shape("hopper")
def hopper(block: Block) -> Model:
    iron, side = "hopper_outside", block.state("facing")
    spout: Bounds = post(4, 0, 4) if side == "down" else (6, 4, 0, 10, 8, 4)
    pieces = [*open_box(10, 11, iron, inside="hopper_inside"), box(post(8, 4, 10), iron, omit="up"), box(spout, iron)]
    return (Part(tuple(pieces), y=COMPASS.get(side, 0)),)


@shape("dispenser dropper")
def dispenser(block: Block) -> Model:
    if block.state("facing") in COMPASS:
        return facing(block, box(WHOLE, textures_of("furnace"), north=f"{block.name}_front"))
    return facing(block, box(WHOLE, "furnace_top", north=f"{block.name}_front_vertical"))


@shape("observer *command_block")
def observer(block: Block) -> Model:
    return facing(block, box(WHOLE, textures_of(block.name), north=f"{block.name}_front", south=f"{block.name}_back"))


@shape("*sculk_sensor sculk_shrieker")
def sculk_sensor(block: Block) -> Model:
    base = box(post(16, 0, 8), BoxTextures("stars@sculk_sensor_side", "stars@sculk_sensor_top", "sculk_sensor_bottom"))
    if block.name == "sculk_shrieker":
        return fixed(base, box(post(14, 8, 15), "bars@sculk_shrieker_top", omit="down up"))
    crown = "crystal@amethyst_cluster" if block.state("facing") else "blades@sculk_sensor_tendril_inactive"
    return fixed(base, *cross(crown, bottom=8))
