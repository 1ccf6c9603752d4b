import io
import json
import logging

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from scipy import ndimage

from blockjudge import BlockjudgeError, Build, read_build, render, turntable, write_build
from blockjudge.builds.rooms import indoors
from blockjudge.builds.site import find_site
from blockjudge.capture import Renderer, encode
from blockjudge.capture.scene_renderer import choose_cut

SIZE = 192


def solid(size, block="red_concrete"):
    return Build(np.ones(size, int), ["air", block])


def shoot(build, views=1, size=SIZE, **options):
    return [np.asarray(image).astype(int) for image in render(build, size, views, **options)]


def red(pixels):
    return pixels[..., 0] > 1.8 * pixels[..., 1:].max(axis=-1)


def extent(mask):
    """The least margin, and the larger of width and height, as shares of the picture."""
    spans = [np.flatnonzero(mask.any(axis=axis))[[0, -1]] / (len(mask) - 1) for axis in (0, 1)]
    return min(min(first, 1 - last) for first, last in spans), max(last - first for first, last in spans)


def encased(shell, core="red_concrete"):
    grid = np.ones((5, 5, 5), int)
    grid[1:4, :4, 1:4] = 2
    return Build(grid, ["air", shell, core])


def hut():
    """A closed room of white concrete with a red carpet."""
    grid = np.ones((9, 6, 9), int)
    grid[1:-1, 1:-1, 1:-1] = 0
    grid[1:-1, 1, 1:-1] = 2
    return Build(grid, ["air", "white_concrete", "red_carpet"])


def test_the_default_is_four_different_rgb_pictures_of_768_pixels():
    images = render(hut())
    assert [(image.size, image.mode) for image in images] == [((768, 768), "RGB")] * 4
    assert len({image.tobytes() for image in images}) == 4


@given(st.tuples(*[st.integers(1, 40)] * 3))
def test_any_shape_fills_the_picture_and_is_never_cropped(size):
    for pixels in shoot(solid(size), views=4, size=128):
        margin, span = extent(red(pixels))
        assert margin > 0.02 and span > 0.85


@pytest.mark.parametrize("surroundings", ["slab", "lawn", "stray"])
def test_terrain_and_strays_do_not_shrink_the_building(surroundings):
    grid = np.zeros((90, 30, 90), int)
    floor = {"slab": 20, "lawn": 1, "stray": 0}[surroundings]
    grid[:, :floor], grid[:, floor - 1 : floor] = 1, 2
    grid[10:17, floor : floor + 6, 10:17] = 3
    grid[89, 29, 89] = 4 * (surroundings == "stray")
    for pixels in shoot(Build(grid, ["air", "dirt", "grass_block", "red_concrete", "stone"]), views=4):
        margin, span = extent(red(pixels))
        assert margin > 0.02 and span > 0.85


def test_the_pixels_are_the_same_for_any_number_of_threads(shared):
    house = read_build(shared / "builds" / "smallhouse1.schem")
    assert np.array_equal(shoot(house, "all", 203, threads=1), shoot(house, "all", 203, threads=5))


def test_there_is_sky_above_and_grass_below():
    (pixels,) = shoot(solid((4, 6, 4)))
    assert (pixels[2, 2].argmax(), pixels[-3, 2].argmax()) == (2, 1)


def test_the_sun_casts_a_shadow_but_not_through_glass():
    def shaded_lawn(block):
        (pixels,) = shoot(solid((1, 8, 8), block))
        lawn = pixels[..., 1] > 1.15 * pixels[..., ::2].max(axis=-1)
        return (lawn & (pixels[..., 1] < 0.8 * np.median(pixels[..., 1][lawn]))).mean()

    assert shaded_lawn("red_concrete") > max(0.01, 3 * shaded_lawn("glass"))


def test_corners_are_darker_than_open_walls():
    (pixels,) = shoot(hut(), "interior")
    walls = pixels[SIZE // 2 - 10, :, 1]
    assert walls.min() < 0.8 * walls.max()


@pytest.mark.parametrize("shell", ["glass", "water", "ice", "light_blue_stained_glass"])
def test_what_is_behind_glass_and_water_shows(shell):
    difference = shoot(encased(shell))[0] - shoot(encased(shell, "lime_concrete"))[0]
    assert (difference[..., 0] > 4).mean() > 0.05


def test_what_is_behind_stone_does_not_show():
    assert np.array_equal(shoot(encased("stone")), shoot(encased("stone", "lime_concrete")))


def test_edges_are_smooth():
    (pixels,) = shoot(solid((4, 4, 4), "white_concrete"))
    blue = pixels[SIZE // 2 :, :, 2]
    assert ((blue > 75) & (blue < 115)).sum() > SIZE / 4


def test_distant_textures_do_not_shimmer():
    def noise(side):
        (pixels,) = shoot(solid((side, side, 1), "cobblestone"))
        return np.abs(np.diff(pixels[SIZE // 2 - 10 : SIZE // 2 + 10, SIZE // 2 - 10 : SIZE // 2 + 10], axis=1)).mean()

    assert noise(120) < noise(6) / 5


def test_blocks_have_their_shapes_and_names_with_air_in_them_are_drawn():
    def area(block):
        grid = np.zeros((5, 2, 1), int)
        grid[[0, 4]], grid[2, 0] = 1, 2
        return red(shoot(Build(grid, ["air", "white_concrete", block]))[0]).sum()

    areas = [area(f"red_nether_brick{shape}") for shape in ("s", "_stairs", "_slab")]
    assert areas == sorted(set(areas), reverse=True) and areas[-1] > 0


def test_fences_with_no_states_are_joined():
    joined = Build([[[1]], [[2]]], ["air", "oak_fence[east=true]", "oak_fence[west=true]"])
    assert np.array_equal(shoot(solid((2, 1, 1), "oak_fence")), shoot(joined))
    assert not np.array_equal(shoot(solid((2, 1, 1), "oak_fence[east=false,west=false]")), shoot(joined))


def test_a_block_beside_a_slab_has_no_hole():
    grid = np.full((3, 1, 3), 2)
    grid[1, 0, 1] = 1
    (pixels,) = shoot(Build(grid, ["air", "red_concrete", "quartz_slab"]))
    lawn = pixels[..., 1] > 1.15 * pixels[..., ::2].max(axis=-1)
    assert red(pixels).mean() > 0.01 and np.array_equal(ndimage.binary_fill_holes(~lawn), ~lawn)


def test_an_unknown_block_is_a_placeholder_and_is_reported_once_with_a_suggestion(caplog):
    renderer = Renderer(SIZE, 1)
    with caplog.at_level(logging.WARNING):
        (pixels,), _ = (renderer.render(solid((2, 2, 2), "oak_plnks"), np.int64) for _ in range(2))
    assert (pixels[..., ::2].min(axis=-1) > 2 * pixels[..., 1] + 40).mean() > 0.1
    assert len(caplog.messages) == 1 and "Did you mean oak_planks?" in caplog.text


def test_the_inside_views_show_a_room_that_no_outside_view_does():
    *outside, cutaway, plan, interior = (red(pixels).mean() for pixels in shoot(hut(), "all"))
    assert outside == [0] * 4 and min(cutaway, plan, interior) > 0.02


def test_a_cutaway_is_not_taken_right_in_front_of_an_inner_wall():
    grid = np.ones((21, 6, 13), int)
    grid[1:-1, 1:-1, 1:-1] = 0
    grid[:, :, 5] = 1
    build = Build(grid, ["air", "stone"])
    site = find_site(build)
    cut = choose_cut(indoors(build, site), site)
    assert cut.axis == 2 and not build.grid[10, 2, cut.at - 2 : cut.at + 1].any()


def test_the_figure_and_the_ruler_show_a_builds_size():
    def scale(side):
        cutaway, plan = shoot(solid((side,) * 3, "white_concrete"), ["cutaway", "plan"], 384)
        vest = (cutaway[..., 0] > 1.6 * cutaway[..., 1]) & (cutaway[..., 1] > 2 * cutaway[..., 2])
        stripes = np.diff((plan[round(0.965 * 384) + 1].min(axis=-1) == 255).astype(int)) == 1
        return np.ptp(np.nonzero(vest)[0]), stripes.sum()

    (near_figure, few), (far_figure, many) = scale(10), scale(30)
    assert near_figure > 2 * far_figure > 0 and (few, many) == (1, 3)


@pytest.mark.parametrize("size", [(0, 0, 0), (1, 1, 1), (300, 1, 1), (1, 300, 1), (1, 2, 300)])
@pytest.mark.parametrize("block", ["stone", "water", "barrier", "grass_block", "torch"])
def test_every_view_can_be_taken_of_odd_builds(size, block):
    assert [pixels.shape for pixels in shoot(solid(size, block), "all", 33)] == [(33, 33, 3)] * 7


def test_a_turntable_keeps_the_build_in_view_at_one_distance():
    frames = [red(np.asarray(frame).astype(int)) for frame in turntable(solid((20, 6, 3)), SIZE, frames=8)]
    assert all(extent(frame)[0] > 0.02 for frame in frames)
    assert frames[0].sum() == pytest.approx(frames[4].sum(), rel=0.03)


@given(st.integers(1, 40), st.integers(1, 40), st.integers(0, 99))
def test_a_png_holds_the_very_pixels(height, width, seed):
    pixels = np.random.default_rng(seed).integers(0, 256, (height, width, 3), np.uint8)
    Image.open(io.BytesIO(encode.png(pixels))).verify()
    assert np.array_equal(Image.open(io.BytesIO(encode.png(pixels))), pixels)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"size": 10**6}, "4096"),
        ({"views": 0}, "1 to 360"),
        ({"views": "plann"}, "mean plan"),
        ({"views": []}, "one"),
        ({"threads": -1}, "at least one thread"),
    ],
)
def test_bad_settings_are_refused(options, message):
    with pytest.raises(BlockjudgeError, match=message):
        render(hut(), **options)


def test_one_pack_needs_no_list_and_a_count_may_come_from_numpy(tmp_path):
    with pytest.raises(BlockjudgeError, match=r"no resource pack at .*absent\.zip"):
        render(hut(), packs=str(tmp_path / "absent.zip"))
    assert len(render(hut(), SIZE, np.int64(2))) == 2


def test_a_path_in_place_of_a_build_is_told_how_to_be_read():
    with pytest.raises(BlockjudgeError, match="read_build"):
        render("house.schem")


def test_capture_writes_each_builds_views_under_a_name_of_its_own(run, tmp_path):
    for agent in ("a", "b"):
        write_build(hut(), tmp_path / agent / "hut.schem")
    (tmp_path / "broken.schem").write_text("?")
    files = [tmp_path / "a/hut.schem", tmp_path / "b/hut.schem", tmp_path / "broken.schem"]
    result = run("capture", *files, "--out", tmp_path / "out", "--size", 64, "--views", "plan", "--turntable", "--json")
    names = [f"{agent}-hut-{view}" for agent in "ab" for view in ("plan.png", "turntable.webp")]
    assert json.loads(result.stdout) == [str(tmp_path / "out" / name) for name in names]
    assert result.exit_code == 1 and "broken.schem" in result.stderr
    assert Image.open(tmp_path / "out" / names[1]).n_frames == 48
    assert run("capture", files[2], "--out", tmp_path / "out").exit_code == 2


def test_inspect_gives_the_format_size_counts_and_facts(run, tmp_path):
    write_build(hut(), tmp_path / "hut.schem")
    found = json.loads(run("inspect", tmp_path / "hut.schem", "--json").stdout)
    assert (found["format"], found["size"], found["blocks"]) == ("sponge v2", [9, 6, 9], 339)
    assert found["counts"] == {"minecraft:white_concrete": 290, "minecraft:red_carpet": 49}
    assert "Walk in" in run("inspect", tmp_path / "hut.schem").stdout and found["facts"]["rooms"] == 1


def test_the_pictures_do_not_change_without_a_new_version():
    """Stored judgments belong to the version. If this fails after a deliberate change, raise it and pin anew."""
    quarters = np.array(shoot(hut(), "1,cutaway,plan,interior")).reshape(4, 2, SIZE // 2, 2, SIZE // 2, 3)
    pinned = [
        [189.5, 167.6, 120.6, 112.6],
        [160.4, 176.1, 137.3, 140.8],
        [104.5, 105.3, 100.8, 101.3],
        [162.8, 151.5, 112.9, 121.5],
    ]
    assert np.allclose(quarters.mean(axis=(2, 4, 5)).reshape(4, 4), pinned, atol=0.25, rtol=0)
