import json
import zipfile
from io import BytesIO

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from blockjudge.builds.block import Block, catalog
from blockjudge.capture.look import open_look
from blockjudge.capture.look.colours import surfaces
from blockjudge.capture.look.model import SIDES
from blockjudge.records import BlockjudgeError
from tests.vanilla import vanilla_pack
from tools.look_gap import overlap, pictures, seen_from

RED, GREEN, BLUE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255)
# Each pixel says where it is: red is its column and green its row.
CHART = np.dstack([*np.indices((16, 16))[::-1], np.zeros((16, 16)), np.full((16, 16), 255)]).astype(np.uint8)
STATES, MODEL, TEXTURE = "mod/blockstates/thing.json", "mod/models/block/thing.json", "mod/textures/block/thing.png"
STONE = "minecraft/textures/block/stone.png"


def png(pixels):
    image = Image.new("RGBA", (16, 16), pixels) if isinstance(pixels, tuple) else Image.fromarray(pixels)
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def write_zip(path, files, root=""):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as pack:
        for name, content in files.items():
            pack.writestr(f"{root}assets/{name}", content if isinstance(content, bytes) else json.dumps(content))
    return path


def element(start=(0, 0, 0), end=(16, 16, 16), face=None, **more):
    return {"from": start, "to": end, "faces": {side: {"texture": "#all", **(face or {})} for side in SIDES}, **more}


def thing(*elements, **variant):
    """The files of a mod with one block."""
    return {
        STATES: {"variants": {"": {"model": "mod:block/thing", **variant}}},
        MODEL: {"textures": {"all": "mod:block/thing"}, "elements": elements or [element()]},
        TEXTURE: png(CHART),
    }


@pytest.fixture
def look_of(tmp_path):
    def look_of(*packs):
        return open_look([write_zip(tmp_path / f"{index}.zip", files) for index, files in enumerate(packs)])

    return look_of


@pytest.fixture(scope="module")
def vanilla(tmp_path_factory):
    return vanilla_pack(tmp_path_factory.mktemp("vanilla"))


def view(look, side="up", text="mod:thing"):
    return seen_from(side, look.quads(Block.parse(text)))


def test_every_block_is_drawn_with_the_games_own_files(vanilla):
    game, built_in = open_look([vanilla]), open_look()
    placeholder = built_in.quads(Block("no_such_block"))[0].texture.pixels
    for block in map(Block, catalog()):
        assert bool(game.quads(block)) == bool(built_in.quads(block)), block
        assert not any(np.array_equal(quad.texture.pixels, placeholder) for quad in game.quads(block)), block


@pytest.mark.parametrize(
    "name", ["chest", "red_bed", "oak_sign", "red_banner", "creeper_head", "water", "pale_oak_log"]
)
def test_blocks_that_the_jar_has_no_model_for_keep_their_built_in_shape(vanilla, name):
    assert overlap(*(pictures(look.quads(Block(name))) for look in (open_look([vanilla]), open_look()))) == 1


def test_a_bell_has_its_body_although_the_jar_holds_only_its_frame(vanilla):
    red, _, blue, alpha = view(open_look([vanilla]), "north", "bell")[8, 8]
    assert alpha and red > 200 > blue


def test_the_grass_overlay_is_tinted_and_merged_into_a_plain_cube(vanilla):
    game = open_look([vanilla])
    side = view(game, "north", "grass_block").astype(int)
    assert len(game.quads(Block("grass_block"))) == 6
    assert (side[0, :, 1] > side[0, :, 0] + 15).all()
    assert side[12, :, 0].mean() > side[12, :, 1].mean()


def test_a_block_is_found_under_its_older_name(vanilla):
    chain, ours = (look.quads(Block("iron_chain")) for look in (open_look([vanilla]), open_look()))
    with zipfile.ZipFile(vanilla) as pack:
        expected = Image.open(pack.open("assets/minecraft/textures/block/chain.png")).convert("RGBA")
    assert np.array_equal(chain[0].texture.pixels, expected)
    assert not np.array_equal(ours[0].texture.pixels, expected)


@pytest.mark.parametrize("side", SIDES)
def test_a_face_shows_the_part_of_the_texture_behind_it(look_of, side):
    seen = view(look_of(thing(element((2, 3, 4), (9, 12, 15)))), side)
    assert 0 < (seen[..., 3] > 0).sum() < 256
    assert np.array_equal(seen[seen[..., 3] > 0], CHART[seen[..., 3] > 0])


@pytest.mark.parametrize(
    ("face", "expected"),
    [
        ({"rotation": 90}, np.rot90(CHART, -1)),
        ({"rotation": 270}, np.rot90(CHART)),
        ({"uv": [16, 0, 0, 16]}, CHART[:, ::-1]),
        ({"uv": [8, 0, 16, 8]}, CHART[:8, 8:].repeat(2, axis=0).repeat(2, axis=1)),
    ],
)
def test_a_face_can_turn_flip_and_crop_its_texture(look_of, face, expected):
    assert np.array_equal(view(look_of(thing(element(face=face))), "south"), expected)


def test_a_variant_turns_clockwise_with_its_texture(look_of):
    assert np.array_equal(view(look_of(thing(y=90))), np.rot90(CHART, -1))


@pytest.mark.parametrize(
    ("turn", "lands"),
    [({"y": 90}, "east"), ({"x": 90}, "down"), ({"x": 270, "y": 90}, "up"), ({"x": 90, "z": 90}, "west")],
)
def test_a_variant_turns_about_x_then_y_then_z(look_of, turn, lands):
    look = look_of(thing(element() | {"faces": {"north": {"texture": "#all"}}}, **turn))
    assert [side for side in SIDES if view(look, side).any()] == [lands]


@pytest.mark.parametrize("x", [0, 90, 180, 270])
@pytest.mark.parametrize("y", [0, 90, 270])
def test_uvlock_keeps_textures_upright(look_of, x, y):
    look = look_of(thing(element((0, 0, 0), (8, 4, 16)), x=x, y=y, uvlock=True))
    for seen in pictures(look.quads(Block("mod:thing"))):
        assert np.array_equal(seen[seen[..., 3] > 0], CHART[seen[..., 3] > 0])


@pytest.mark.parametrize("rotation", [{"axis": "y", "angle": 45}, {"y": 45}, {"axis": "y", "angle": 45, "x": 30}])
@pytest.mark.parametrize(("rescale", "reach"), [(True, 1), (False, 0.5**0.5)])
def test_an_element_turns_anticlockwise_and_can_be_rescaled(look_of, rotation, rescale, reach):
    sheet = element((0, 0, 8), (16, 16, 8), rotation={"origin": [8, 8, 8], "rescale": rescale, **rotation})
    _, south = look_of(thing(sheet)).quads(Block("mod:thing"))
    assert south.across == pytest.approx((reach, 0, -reach))


def coloured_models(**colours):
    files = {"mod/models/block/cube.json": {"textures": {"all": "#paint"}, "elements": [element()]}}
    for name, colour in colours.items():
        files[f"mod/models/block/{name}.json"] = {"parent": "mod:block/cube", "textures": {"paint": f"mod:{name}"}}
        files[f"mod/textures/{name}.png"] = png(colour)
    return files


@pytest.mark.parametrize(
    ("states", "colour"), [("", GREEN), ("[lit=true]", RED), ("[facing=east]", BLUE), ("[lit=true,other=1]", RED)]
)
def test_variants_are_chosen_by_state_and_then_by_weight(look_of, states, colour):
    variants = {
        "facing=north,lit=true": {"model": "mod:block/red"},
        "facing=east,lit=false": {"model": "mod:block/blue"},
        "facing=north,lit=false": [{"model": "mod:block/red"}, {"model": "mod:block/green", "weight": 3}],
    }
    look = look_of(coloured_models(red=RED, green=GREEN, blue=BLUE) | {STATES: {"variants": variants}})
    assert tuple(view(look, text=f"mod:thing{states}")[0, 0]) == colour


@pytest.mark.parametrize(
    ("when", "holds"),
    [
        ({"a": "1", "b": True}, True),
        ({"a": "1", "b": "false"}, False),
        ({"a": "0|1"}, True),
        ({"a": "!0|1"}, False),
        ({"OR": [{"a": 2}, {"b": "true"}]}, True),
        ({"AND": [{"a": 2}, {"b": "true"}]}, False),
        ({"AND": [{"OR": [{"a": 2}, {"a": 1}]}, {"absent": "false"}]}, True),
        ({"wall": "true"}, True),
    ],
)
def test_multipart_conditions(look_of, when, holds):
    cases = [{"apply": {"model": "mod:block/red"}}, {"when": when, "apply": {"model": "mod:block/green"}}]
    look = look_of(coloured_models(red=RED, green=GREEN) | {STATES: {"multipart": cases}})
    assert tuple(view(look, text="mod:thing[a=1,b=true,wall=low]")[0, 0]) == (GREEN if holds else RED)


def test_a_mods_block_is_known_only_with_its_pack(look_of):
    look = look_of(thing())
    assert look.knows(Block("mod:thing"))
    assert not look.knows(Block("mod:other"))


def test_later_packs_win(look_of):
    assert tuple(view(look_of(thing(), {TEXTURE: png(RED)}, {TEXTURE: png(BLUE)}))[0, 0]) == BLUE


def test_textures_alone_dress_the_built_in_shapes(look_of):
    look = look_of({STONE: png(RED)})
    assert tuple(view(look, text="stone_stairs")[0, 0]) == RED
    assert np.array_equal(view(look, text="dirt"), view(open_look(), text="dirt"))


def test_the_built_in_look_stands_in_for_any_texture_of_the_game_that_a_mod_uses(look_of):
    names = list(surfaces())
    chunks = [names[start : start + 500] for start in range(0, len(names), 500)]
    for chunk in chunks:
        sheets = [element((0, y, 0), (16, y, 16), {"texture": f"#{name}"}) for y, name in enumerate(chunk)]
        model = {"textures": {name: f"block/{name}" for name in chunk}, "elements": sheets}
        textures = {quad.texture for quad in look_of(thing() | {MODEL: model}).quads(Block("mod:thing"))}
        assert len(textures) == len(chunk)
        assert all(texture.pixels[..., 3].any() for texture in textures)


def test_models_without_the_jar_say_once_that_it_is_needed(look_of, caplog):
    states = {"variants": {"": {"model": "block/missing"}}}
    look = look_of({f"minecraft/blockstates/{name}.json": states for name in ("stone", "dirt")})
    for name in ("stone", "dirt"):
        assert np.array_equal(view(look, text=name), view(open_look(), text=name))
    assert caplog.text.count("client jar") == 1


@pytest.mark.parametrize(
    "textures", [{}, {"all": "#loop", "loop": "#all"}, {"all": "mod:absent"}, {"all": "fern@stone"}]
)
def test_a_texture_that_leads_nowhere_is_the_placeholder(look_of, textures):
    look = look_of(thing() | {MODEL: {"textures": textures, "elements": [element()]}})
    assert np.array_equal(view(look), view(open_look()))


def test_an_animation_shows_its_first_frame(look_of):
    strip = np.concatenate([CHART, np.full_like(CHART, 255)])
    look = look_of(thing() | {TEXTURE: png(strip), f"{TEXTURE}.mcmeta": {"animation": {}}})
    assert np.array_equal(view(look), CHART)


@pytest.mark.parametrize(("height", "width", "side"), [(512, 512, 64), (24, 24, 32), (16, 32, 32), (1, 1, 1)])
def test_textures_become_squares_of_bounded_size_and_holes_stay_holes(look_of, height, width, side):
    pixels = np.full((height, width, 4), 255, np.uint8)
    pixels[1::3, :, 3] = 0
    texture = look_of(thing() | {TEXTURE: png(pixels)}).quads(Block("mod:thing"))[0].texture
    assert texture.pixels.shape == (side, side, 4)
    assert set(np.unique(texture.pixels[..., 3])) <= {0, 255}


def test_a_pack_is_the_same_zipped_unzipped_or_zipped_inside_a_folder(tmp_path):
    zipped, wrapped = write_zip(tmp_path / "a.jar", thing()), write_zip(tmp_path / "b.zip", thing(), root="My Pack/")
    with zipfile.ZipFile(zipped) as pack:
        pack.extractall(tmp_path / "folder")
    looks = [open_look([path]) for path in (zipped, wrapped, tmp_path / "folder")]
    assert len({look.fingerprint for look in looks} - {open_look().fingerprint}) == 1
    assert all(np.array_equal(view(look), CHART) for look in looks)


def test_a_look_is_kept_until_its_pack_changes(tmp_path):
    stone = tmp_path / "assets" / STONE
    stone.parent.mkdir(parents=True)
    stone.write_bytes(png(RED))
    before = open_look([tmp_path])
    assert open_look([tmp_path]) is before
    stone.write_bytes(png(CHART))
    assert open_look([tmp_path]).fingerprint != before.fingerprint
    assert np.array_equal(view(open_look([tmp_path]), text="stone"), CHART)


def test_json_saved_with_a_byte_order_mark_is_read(look_of):
    assert np.array_equal(view(look_of(thing() | {MODEL: json.dumps(thing()[MODEL]).encode("utf-8-sig")})), CHART)


def huge_png():
    file = BytesIO()
    Image.new("1", (5000, 5000)).save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("file", "content", "fault"),
    [
        (MODEL, lambda: b'{"elements": [', "not valid"),
        (MODEL, lambda: {"elements": [{"from": [0, 0], "to": [1, 1, 1]}]}, "elements.0.from"),
        (MODEL, lambda: {"parent": "mod:block/thing"}, "own ancestor"),
        (MODEL, lambda: b" " * (3 << 20), "limit of 2 MB"),
        (STATES, lambda: b'{"multipart": [{"when": ' + b'{"OR": [' * 5000, "not valid"),
        (STATES, lambda: {"variants": {"": {"model": "mod:block/thing", "y": 45}}}, "multiple of 90"),
        (STATES, lambda: {"multipart": [{"apply": {"model": "mod:block/thing"}}] * 1001}, "limit of 1,000 elements"),
        (TEXTURE, lambda: png(CHART)[:60], "not a whole PNG"),
        (TEXTURE, lambda: bytes(40 << 20), "limit of 32 MB"),
        (TEXTURE, huge_png, "limit of 16,777,216 pixels"),
    ],
)
def test_a_broken_file_is_named_with_its_fault(look_of, file, content, fault):
    with pytest.raises(BlockjudgeError, match=rf"0\.zip: assets/{file} .*{fault}"):
        view(look_of(thing() | {file: content()}))


def test_what_is_not_a_pack_is_refused(tmp_path):
    (tmp_path / "text.zip").write_text("not a zip")
    write_zip(tmp_path / "old.jar", {"minecraft/textures/blocks/stone.png": png(RED)})
    write_zip(tmp_path / "sounds.zip", {"minecraft/sounds.json": {}})
    faults = {"absent": "no resource pack", "text.zip": "cannot be opened", "old.jar": "1.12", "sounds.zip": "Java"}
    for name, fault in faults.items():
        with pytest.raises(BlockjudgeError, match=fault):
            open_look([tmp_path / name])


@given(place=st.floats(0, 1, exclude_max=True), byte=st.integers(0, 255), file=st.sampled_from([None, *thing()]))
def test_a_damaged_pack_is_drawn_or_refused_and_never_crashes(tmp_path_factory, place, byte, file):
    def damaged(data):
        at = int(place * len(data))
        return data[:at] + bytes([byte]) + data[at + 1 :]

    files, path = thing(), tmp_path_factory.mktemp("damaged") / "pack.zip"
    if file:
        write_zip(path, files | {file: damaged(files[file] if file == TEXTURE else json.dumps(files[file]).encode())})
    else:
        path.write_bytes(damaged(write_zip(path, files).read_bytes()))
    try:
        assert len(open_look([path]).quads(Block("mod:thing"))) <= 6
    except BlockjudgeError as error:
        assert "pack.zip" in str(error)
