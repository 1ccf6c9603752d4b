import hashlib

import numpy as np
import pytest

from blockjudge.builds.block import AIR_NAMES, Block, catalog
from blockjudge.capture.look import open_look
from blockjudge.capture.look.model import SIDES
from tests.vanilla import vanilla_pack
from tools.look_gap import colour_gap, overlap, pictures, seen_from, variations

INVISIBLE = AIR_NAMES | {"barrier", "light", "moving_piston"}
BUILDING_PARTS = ("_stairs", "_slab", "_fence", "_fence_gate", "_wall", "_door", "_trapdoor", "_button", "_carpet")


def quads(text):
    return open_look().quads(Block.parse(text))


def bounds(text):
    """The least and the greatest x, y and z, in sixteenths."""
    points = [
        np.add(quad.corner, np.multiply(quad.across, a) + np.multiply(quad.down, d))
        for quad in quads(text)
        for a in (0, 1)
        for d in (0, 1)
    ]
    return [round(16 * value, 1) for value in (*np.min(points, axis=0), *np.max(points, axis=0))]


@pytest.fixture(scope="module")
def every_block():
    return {block: open_look().quads(block) for name in catalog() for block in variations(name)}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return open_look([vanilla_pack(tmp_path_factory.mktemp("vanilla"))])


def test_every_block_is_drawn_in_every_state_with_few_quads(every_block):
    placeholder = quads("no_such_block")[0].texture.pixels
    assert {block.name for block, drawn in every_block.items() if not drawn} == INVISIBLE
    assert max(map(len, every_block.values())) <= 40
    for texture in {quad.texture for drawn in every_block.values() for quad in drawn}:
        assert texture.pixels.shape == (16, 16, 4)
        assert texture.pixels[..., 3].any()
        assert not np.array_equal(texture.pixels, placeholder)


def test_only_whole_blocks_are_drawn_as_cubes():
    nearly_whole = {"honey_block", "mud", "soul_sand", "powder_snow", "piston", "sticky_piston", "end_gateway"}
    cubes = {name for name in catalog() if len(quads(name)) == 6 and bounds(name) == [0, 0, 0, 16, 16, 16]}
    assert {name for name in cubes if not Block(name).is_cube} == nearly_whole | {"bubble_column"}
    assert {name for name in catalog() if Block(name).is_cube} - cubes == {"barrier", "beacon", "chorus_flower"}


def test_the_look_is_the_same_everywhere_until_its_version_is_raised(every_block):
    digest = hashlib.sha256()
    for drawn in dict.fromkeys(every_block.values()):
        for quad in drawn:
            numbers = [*quad.corner, *quad.across, *quad.down, *quad.uv, *quad.uv_across, *quad.uv_down, quad.shade]
            digest.update(repr([round(number * 4096) for number in numbers]).encode() + quad.texture.pixels.tobytes())
    assert (open_look().fingerprint, digest.hexdigest()[:16]) == ("look-1", "0af740b84420c8b0")


def test_whole_blocks_have_the_games_colours(game):
    cubes = [Block(name) for name in catalog() if Block(name).is_cube and name not in INVISIBLE]
    gaps = {cube.name: colour_gap(pictures(open_look().quads(cube)), pictures(game.quads(cube))) for cube in cubes}
    assert np.median(list(gaps.values())) < 0.5
    assert {name for name, gap in gaps.items() if gap > 5} <= {"beacon", "chorus_flower"}


@pytest.mark.parametrize("part", BUILDING_PARTS)
def test_building_parts_have_the_games_outline_in_every_state(game, part):
    name = {"_wall": "cobblestone", "_carpet": "red"}.get(part, "spruce") + part
    blocks = list(variations(name))
    if "facing" in catalog()[name].states:
        blocks += [block.with_states(facing="east", half="top", hinge="right") for block in blocks]
    if part == "_door":
        blocks += [block.with_states(open="true") for block in blocks]
    # The game leaves each half of a door open where it meets the other. Ours is closed, as agents often place one.
    least = 0.93 if part == "_door" else 0.99
    for block in blocks:
        assert overlap(pictures(open_look().quads(block)), pictures(game.quads(block))) > least, block


@pytest.mark.parametrize(
    "name", ["wall_torch", "ladder", "end_rod", "anvil", "hopper", "lectern", "cocoa", "piston_head", "grindstone"]
)
def test_fittings_point_the_way_that_they_do_in_the_game(game, name):
    turned = [Block(name).with_states(facing=side) for side in catalog()[name].states["facing"]]
    theirs = [pictures(game.quads(block)) for block in turned]
    for block, own in zip(turned, theirs, strict=True):
        ours = pictures(open_look().quads(block))
        assert overlap(ours, own) >= max(overlap(ours, other) for other in theirs) - 0.01, block


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("chest", [1, 0, 0, 15, 14, 15]),
        ("chest[facing=north,type=left]", [1, 0, 0, 16, 14, 15]),
        ("chest[facing=east,type=right]", [1, 0, 0, 16, 14, 15]),
        ("red_bed[part=head]", [0, 0, 0, 16, 9, 16]),
        ("oak_wall_sign[facing=east]", [0.3, 4.5, 0, 1.7, 12.5, 16]),
        ("oak_sign[rotation=4]", [7.3, 0, 0, 8.7, 16, 16]),
        ("zombie_wall_head[facing=south]", [4, 4, 0, 12, 12, 8]),
        ("snow[layers=3]", [0, 0, 0, 16, 6, 16]),
        ("lantern[hanging=true]", [5, 1, 5, 11, 16, 11]),
        ("water", [0, 0, 0, 16, 14.2, 16]),
        ("lava[level=7]", [0, 0, 0, 16, 1.8, 16]),
        ("water[level=8]", [0, 0, 0, 16, 16, 16]),
    ],
)
def test_states_set_the_shape(text, expected):
    assert bounds(text) == expected


def test_the_pillow_is_at_the_end_that_the_bed_faces():
    from_above = seen_from("up", quads("red_bed[part=head,facing=east]"))
    assert from_above[8, 13, :3].min() > 200
    assert from_above[8, 2, 1] < 80


def test_a_cauldron_is_hollow_and_has_walls_inside():
    inwards = [quad for quad in quads("cauldron") if quad.corner[0] == 2 / 16 and not quad.across[0] + quad.down[0]]
    assert [np.cross(quad.down, quad.across)[0] > 0 for quad in inwards] == [True]


def test_plants_show_from_every_side_and_are_lit_evenly():
    assert all(seen_from(side, quads("poppy")).any() for side in SIDES if side not in ("up", "down"))
    assert not any(quad.shade for quad in quads("poppy"))


def test_glass_water_and_leaves_can_be_seen_through():
    glass, stained, water, leaves = (
        quads(name)[0].texture.pixels[..., 3] for name in ("glass", "red_stained_glass", "water", "oak_leaves")
    )
    assert (glass == 0).mean() > 0.7
    assert glass[0].min() == 255
    assert 0 < stained.min() <= stained.max() < 255
    assert 0 < water.min() <= water.max() < 255
    assert 0.1 < (leaves == 0).mean() < 0.5


@pytest.mark.parametrize(
    ("name", "channel"), [("grass_block", 1), ("oak_leaves", 1), ("water", 2), ("redstone_wire", 0)]
)
def test_tints_are_baked_in(name, channel):
    top = seen_from("up", quads(name))
    colour = top[top[..., 3] > 0][:, :3].mean(axis=0)
    assert colour[channel] > 1.2 * np.delete(colour, channel).max()


def test_buried_faces_are_left_out():
    assert len(quads("oak_stairs")) == 11
    assert len(quads("oak_fence[north=true,south=true]")) == 18


def test_blocks_of_one_material_share_one_texture():
    assert len({quad.texture for name in ("oak_planks", "oak_stairs", "oak_fence") for quad in quads(name)}) == 1


def test_an_unknown_block_is_an_obvious_placeholder():
    assert open_look().knows(Block("stone"))
    assert not open_look().knows(Block("create:cogwheel"))
    assert {tuple(pixel) for pixel in seen_from("up", quads("create:cogwheel")).reshape(-1, 4)} == {
        (248, 0, 248, 255),
        (0, 0, 0, 255),
    }
