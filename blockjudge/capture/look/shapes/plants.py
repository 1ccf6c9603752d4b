"""Shapes of plants, corals, crystals and eggs."""

from blockjudge.builds.block import Block
from blockjudge.capture.look.colours import tint_of
from blockjudge.capture.look.model import Element, Model, Tilt
from blockjudge.capture.look.shapes.primitives import (
    COMPASS,
    GAP,
    BoxTextures,
    box,
    cluster,
    cross,
    facing,
    fixed,
    is_on,
    joined_sides,
    pointing,
    post,
    shape,
    sheet,
    textures_of,
    top_face,
    toward,
    with_uv,
)

# The stage that a crop shows at each age, where the two differ.
_STAGES = {"carrots": "00112223", "potatoes": "00112223", "nether_wart": "0112"}


@shape("*_sapling *_tulip *_eyeblossom allium azure_bluet blue_orchid cornflower dandelion lily_of_the_valley")
@shape("oxeye_daisy poppy torchflower wither_rose cactus_flower short_grass *_dry_grass fern bush dead_bush")
@shape("firefly_bush sugar_cane brown_mushroom red_mushroom *_fungus crimson_roots warped_roots nether_sprouts")
@shape("hanging_roots *_vines *_vines_plant kelp kelp_plant seagrass *_coral cobweb big_dripleaf_stem")
def plant(block: Block) -> Model:
    texture = f"{block.name}_lit" if is_on(block, "berries") else block.name
    return fixed(*cross(texture.replace("bamboo_sapling", "bamboo_stage0"), tint_of(block)))


@shape("mangrove_propagule")
def propagule(block: Block) -> Model:
    return pointing("down" if is_on(block, "hanging") else "up", *cross(block.name))


@shape("pale_hanging_moss")
def hanging_moss(block: Block) -> Model:
    return fixed(*cross(f"{block.name}_tip" if is_on(block, "tip") else block.name))


@shape("tall_grass tall_seagrass large_fern lilac peony rose_bush sunflower")
def tall_plant(block: Block) -> Model:
    upper = block.state("half") == "upper"
    leaves = cross(f"{block.name}_{'top' if upper else 'bottom'}", tint_of(block))
    if block.name == "sunflower" and upper:
        head = box((9.5, 0, 0, 9.5, 16, 16), "sunflower_back", east="sunflower_front", tilt=Tilt(z=22.5), shade=False)
        return fixed(*leaves, head)
    return fixed(*leaves)


@shape("pitcher_plant pitcher_crop")
def pitcher(block: Block) -> Model:
    age = int(block.state("age") or 4)
    if block.state("half") == "upper":
        return fixed(*cross("blossom@pitcher_crop_top_stage_4", top=4 * max(age, 1)))
    leaves = cross("shrub@pitcher_crop_bottom_stage_4", top=min(16, 4 + 4 * age))
    return fixed(*leaves, box(post(8, 0, 3), "pitcher_crop_side"))


@shape("wheat carrots potatoes beetroots nether_wart")
def crop(block: Block) -> Model:
    age = int(block.state("age"))
    texture = f"{block.name}_stage{_STAGES.get(block.name, '01234567')[age]}"
    rows = [bounds for at in (4, 12) for bounds in ((at, 0, 0, at, 16, 16), (0, 0, at, 16, 16, at))]
    return fixed(*(box(row, texture, shade=False) for row in rows))


@shape("sweet_berry_bush torchflower_crop")
def growing_bush(block: Block) -> Model:
    return fixed(*cross(f"{block.name}_stage{block.state('age')}"))


@shape("melon_stem pumpkin_stem")
def stem(block: Block) -> Model:
    return fixed(*cross(block.name, tint_of(block), top=2 + 2 * int(block.state("age"))))


@shape("attached_*_stem")
def attached_stem(block: Block) -> Model:
    return facing(block, box((8, 0, 0, 8, 16, 16), f"tendril@{block.name}", tint=tint_of(block), shade=False))


@shape("cocoa")
def cocoa(block: Block) -> Model:
    age = int(block.state("age"))
    width, texture = 4 + 2 * age, f"ribs@cocoa_stage{age}"
    pod = box((8 - width / 2, 11 - width, 1, 8 + width / 2, 12, 1 + width), texture)
    return facing(block, pod, box((7.5, 12, 0, 8.5, 14, 4), texture))


@shape("bamboo")
def bamboo(block: Block) -> Model:
    stalk = box(post(2 + int(block.state("age")), 0, 16), "cane@bamboo_stalk")
    leaves = block.state("leaves")
    return fixed(stalk, *(cross(f"bamboo_{leaves}_leaves") if leaves != "none" else ()))


@shape("cactus")
def cactus(block: Block) -> Model:
    return fixed(box(post(14, 0, 16), BoxTextures("ribs@cactus_side", "framed@cactus_top", "framed@cactus_bottom")))


@shape("azalea flowering_azalea")
def azalea(block: Block) -> Model:
    return fixed(box(post(16, 6, 16), textures_of(block.name), omit="down"), *cross("azalea_plant"))


@shape("lily_pad frogspawn")
def lily_pad(block: Block) -> Model:
    return fixed(sheet(GAP, block.name, tint_of(block)))


@shape("pink_petals wildflowers leaf_litter")
def ground_cover(block: Block) -> Model:
    amount = int(block.state("flower_amount") or block.state("segment_amount"))
    height, tint = (GAP, tint_of(block)) if block.name == "leaf_litter" else (2, None)
    quarters = [(0, 0), (0, 8), (8, 8), (8, 0)][:amount]
    patches = [box((x, height, z, x + 8, height, z + 8), block.name, tint=tint) for x, z in quarters]
    stalks = [] if tint else [(x + 2, 0, z + 2, x + 3, height, z + 3) for x, z in quarters]
    stems = (box(stalk, "plain@pink_petals_stem", omit="down up", tint=tint_of(block)) for stalk in stalks)
    return facing(block, *patches, *stems)


@shape("big_dripleaf")
def big_dripleaf(block: Block) -> Model:
    droop = {"partial": -22.5, "full": -45}.get(block.state("tilt"))
    leaf = sheet(15, "big_dripleaf_top", tilt=Tilt(x=droop, origin=(8, 15, 16)) if droop else None)
    return facing(block, leaf, *cross("big_dripleaf_stem", top=14))


@shape("small_dripleaf")
def small_dripleaf(block: Block) -> Model:
    spots = [(0, 13, 1), (8, 9, 2), (4, 5, 8)] if block.state("half") == "upper" else []
    leaves = [box((x, y, z, x + 7, y, z + 7), "plain@small_dripleaf_top") for x, y, z in spots]
    return facing(block, *leaves, *cross("small_dripleaf_stem_bottom", top=13 if spots else 16))


@shape("spore_blossom")
def spore_blossom(block: Block) -> Model:
    return fixed(sheet(16 - GAP, "pad@spore_blossom_base"), sheet(13, "pad@spore_blossom"))


@shape("*_coral_fan")
def fan(block: Block) -> Model:
    frond = box((0, 0, -8, 16, 0, 8), block.name, tilt=Tilt(x=22.5, origin=(8, 0, 8)), shade=False)
    return tuple(toward(side, with_uv(frond, up=(0, 0, 16, 16), down=(0, 16, 16, 0))) for side in COMPASS)


@shape("*_wall_fan")
def wall_fan(block: Block) -> Model:
    frond = block.name.replace("_wall", "")
    return facing(block, *(sheet(8, frond, tilt=Tilt(x=angle, origin=(8, 8, 16))) for angle in (22.5, -22.5)))


@shape("chorus_plant")
def chorus_plant(block: Block) -> Model:
    limb = box((4, 4, 0, 12, 12, 4), block.name, omit="south")
    return fixed(box(post(8, 4, 12), block.name)) + tuple(toward(side, limb) for side in joined_sides(block))


@shape("chorus_flower")
def chorus_flower(block: Block) -> Model:
    return fixed(box(post(14, 0, 15), f"framed@{block.name}{'_dead' if block.state('age') == '5' else ''}"))


@shape("amethyst_cluster *_amethyst_bud")
def crystal(block: Block) -> Model:
    return pointing(block.state("facing"), *cross(block.name))


@shape("pointed_dripstone")
def dripstone(block: Block) -> Model:
    widths = {"base": (12, 10), "middle": (8, 8), "frustum": (8, 6), "tip": (4, 1.5), "tip_merge": (4, 2)}
    lower, upper = widths[block.state("thickness")]
    spike = (post(lower, 0, 7), post(upper, 7, 12 if block.state("thickness") == "tip" else 16))
    return pointing(block.state("vertical_direction"), *(box(piece, "dripstone_block") for piece in spike))


@shape("sea_pickle turtle_egg")
def pickles_or_eggs(block: Block) -> Model:
    count = int(block.state("pickles") or block.state("eggs"))
    return fixed(*cluster(count, 4, 6, f"mottled@{block.name}"))


@shape("sniffer_egg")
def sniffer_egg(block: Block) -> Model:
    return fixed(box((1, 0, 2, 15, 16, 14), "pebbles@sniffer_egg_not_cracked_north"))


@shape("dragon_egg")
def dragon_egg(block: Block) -> Model:
    layers = (post(10, 0, 2), post(14, 2, 9), post(10, 9, 13), post(5, 13, 16))
    return fixed(*(box(layer, block.name) for layer in layers))


@shape("flower_pot potted_* potted_*_sapling potted_*_eyeblossom")
def flower_pot(block: Block) -> Model:
    return fixed(box(post(6, 0, 6), "plain@flower_pot"), top_face(post(4, 6, 6 + GAP), "dirt"), *_potted(block))


def _potted(block: Block) -> tuple[Element, ...]:
    name = block.name.removeprefix("potted_")
    if name == "flower_pot":
        return ()
    if name == "cactus":
        return (box(post(4, 6, 16), "ribs@cactus_side"),)
    if name == "bamboo":
        return (box(post(2, 6, 16), "cane@bamboo_stalk"),)
    if name.endswith("azalea_bush"):
        return (box(post(8, 9, 16), name.replace("_bush", "_leaves")), box(post(1, 6, 9), "oak_log"))
    return cross(name, tint_of(block), width=11, bottom=4)
