import gzip
import subprocess
import sys

import numpy as np
import pytest

from blockjudge.builds import BUILD_SUFFIXES, Build, connect, read_build, write_build
from blockjudge.records import BlockjudgeError
from blockjudge.study import open_study
from tests.builds import samples
from tests.builds.samples import WRITERS, jumble, nbt, numpy_file, zipped
from tests.studies import make_study, row

NAMES = ["stone", "oak_stairs[facing=east,half=top]", "glass", "create:cogwheel[axis=x]", "oak_log[axis=z]"]
HOUSE = jumble(NAMES)
STONE = Build(np.ones((1, 1, 1), int), ["air", "stone"])


def many_blocks(count, size=(16, 16, 16)):
    return jumble([f"mod:block_{number}" for number in range(count)], size)


@pytest.mark.parametrize("format", WRITERS)
@pytest.mark.parametrize("build", [HOUSE, many_blocks(17), many_blocks(300)], ids=["house", "5 bits", "9 bits"])
def test_a_build_is_the_same_from_every_format_whatever_the_file_is_called(read, format, build):
    found = read(WRITERS[format](build), "House.SCHEMATIC")
    assert (found, found.format) == (build, format)


def test_a_file_is_read_with_or_without_gzip(read):
    assert read(nbt(samples.sponge_tags(HOUSE))) == read(gzip.compress(WRITERS["json"](HOUSE))) == HOUSE


def test_a_file_with_no_blocks_is_an_empty_build(read):
    air = samples.sponge_tags(STONE) | {"Palette": {"minecraft:cave_air": 1}}
    files = [
        zipped(air),
        zipped(samples.litematic_tags()),
        zipped(samples.mcedit_tags([[[0]]])),
        '{"blocks": []}',
        "[]",
    ]
    files += [numpy_file(np.zeros((3, 3, 3), int)), nbt(samples.mcstructure_tags([[[-1]]], []), "<")]
    assert [read(file).blocks for file in files] == [0] * len(files)
    assert read("# Nothing yet\n", "house.mcfunction").blocks == read(bytes(8192), "r.0.0.mca").blocks == 0


@pytest.mark.parametrize("signs", [(-1, 1, 1), (1, -1, -1), (-1, -1, -1)])
def test_a_litematics_negative_size_reaches_back_from_its_position(read, signs):
    regions = samples.region_tags(HOUSE, signs=signs), samples.region_tags(STONE, (9, 9, 9))
    build = read(zipped(samples.litematic_tags(*regions)))
    assert build.size == tuple(9 + side if sign < 0 else 10 for side, sign in zip(HOUSE.size, signs, strict=True))
    assert Build(build.grid[:5, :3, :7], build.palette) == HOUSE


def test_a_later_region_covers_an_earlier_one_except_with_its_air(read):
    regions = Build([[[1, 1, 1]]], ["air", "dirt"]), Build([[[1, 0, 1]]], ["air", "glass"])
    build = read(zipped(samples.litematic_tags(*map(samples.region_tags, regions))))
    assert build == Build([[[1, 0, 1]]], ["dirt", "glass"])


def test_a_structure_with_several_palettes_takes_the_first(read):
    tags = samples.structure_tags(HOUSE)
    palette = tags.pop("palette")
    assert read(zipped(tags | {"palettes": [palette, palette[::-1]]})) == HOUSE


@pytest.mark.parametrize("data_version", [1631, 2230, 2586, 3955])
def test_a_box_is_cut_from_a_world_across_chunks_and_regions(tmp_path, data_version):
    chunk = many_blocks(20)
    (tmp_path / "region").mkdir()
    for x in (-1, 0):
        tags = samples.chunk_tags(chunk, x=x, y=4, z=33, data_version=data_version)
        (tmp_path / f"region/r.{x}.1.mca").write_bytes(samples.region_file({(x, 33): tags}))
    both = np.concatenate([chunk.grid, chunk.grid])
    assert read_build(tmp_path, box=(2, 70, 530, -3, 65, 535)) == Build(both[13:19, 1:7, 2:8], chunk.palette)
    with pytest.raises(BlockjudgeError, match="No saved chunk lies in the box"):
        read_build(tmp_path / "region/r.0.1.mca", box=(0, 64, 16, 5, 70, 20))
    with pytest.raises(BlockjudgeError, match="--box"):
        read_build(tmp_path)


def test_a_box_is_not_silently_ignored(read):
    with pytest.raises(BlockjudgeError, match="only from a saved world"):
        read(WRITERS["json"](HOUSE), box=(0, 0, 0, 1, 1, 1))


@pytest.mark.parametrize("dtype", [np.uint8, ">i4", np.float32])
def test_a_bare_grid_holds_numeric_ids_with_its_first_axis_up(read, dtype):
    grid = np.zeros((32, 32, 32), dtype, order="F")
    grid[0, :2, :3], grid[1:4, 0, 0] = 4, 17
    build = read(numpy_file(grid))
    assert (build.size, build.counts()) == ((3, 4, 2), {"minecraft:cobblestone": 6, "minecraft:oak_log": 3})


def test_indices_are_not_taken_for_ids_when_a_palette_lies_beside_them(read):
    with pytest.raises(BlockjudgeError, match="list of names, not a build"):
        read('["air", "glass"]', "house.palette.json")
    with pytest.raises(BlockjudgeError, match=r"house\.palette\.json.*savez"):
        read(numpy_file(HOUSE.grid), "house.npy")


def test_pickles_are_never_loaded(read):
    with pytest.raises(BlockjudgeError, match="pickled"):
        read(numpy_file(grid=HOUSE.grid, palette=np.array(["air", *NAMES], object)))


@pytest.mark.parametrize("name", ["copy.schem", "copy.JSON"])
@pytest.mark.parametrize(
    "build",
    [HOUSE, many_blocks(17_000, (50, 50, 40)), Build(np.zeros((2, 2, 2), int), ["air"]), jumble(["snow", "oak_fence"])],
    ids=["house", "three-byte numbers", "empty", "fences"],
)
def test_what_is_written_reads_back_connected(tmp_path, name, build):
    write_build(build, tmp_path / name)
    assert read_build(tmp_path / name) == connect(build)


def test_a_written_schematic_is_version_2_with_the_tag_types_of_the_specification(tmp_path):
    write_build(STONE, tmp_path / "stone.schem")
    data = (tmp_path / "stone.schem").read_bytes()
    assert data[4:8] == bytes(4)  # No time of writing, so the same build gives the same bytes.
    assert gzip.decompress(data) == (
        b"\x0a\0\x09Schematic\x03\0\x07Version\0\0\0\x02\x03\0\x0bDataVersion\0\0\x12\x3f"
        b"\x02\0\x05Width\0\x01\x02\0\x06Height\0\x01\x02\0\x06Length\0\x01"
        b"\x0b\0\x06Offset\0\0\0\x03\0\0\0\0\0\0\0\0\0\0\0\0"
        b"\x0a\0\x08Metadata\x03\0\x09WEOffsetX\0\0\0\0\x03\0\x09WEOffsetY\0\0\0\0\x03\0\x09WEOffsetZ\0\0\0\0\0"
        b"\x03\0\x0aPaletteMax\0\0\0\x02"
        b"\x0a\0\x07Palette\x03\0\x0dminecraft:air\0\0\0\0\x03\0\x0fminecraft:stone\0\0\0\x01\0"
        b"\x07\0\x09BlockData\0\0\0\x01\x01\0"
    )


def test_writing_names_a_block_that_the_game_will_not_paste(tmp_path, caplog):
    write_build(HOUSE, tmp_path / "house.schem")
    assert "create:cogwheel" in caplog.text


def test_an_ending_that_cannot_be_written_is_refused(tmp_path):
    with pytest.raises(BlockjudgeError, match=r"house\.nbt: .*\.schem or \.json"):
        write_build(HOUSE, tmp_path / "house.nbt")
    assert not list(tmp_path.iterdir())


def test_convert_cuts_a_box_and_never_overwrites_its_source(tmp_path, run):
    region, target = tmp_path / "r.-1.0.mca", tmp_path / "house.schem"
    region.write_bytes(samples.region_file({(-1, 0): samples.chunk_tags(HOUSE, x=-1, y=-2)}))
    result = run("convert", region, target, "--box", "-16,-32,0,-1,0,15")
    assert (result.exit_code, read_build(target)) == (0, connect(HOUSE))
    assert run("convert", target, target).exit_code == 2


def test_convert_keeps_each_file_that_it_replaces_where_no_study_counts_it(tmp_path, run):
    study = make_study(tmp_path / "study", {"mine": {"hut": 3}})
    target, earlier = study / "builds/mine/hut.json", []
    for blocks in (4, 5, 5):
        earlier.append(target.read_bytes())
        write_build(row(blocks), tmp_path / "new.schem")
        assert run("convert", tmp_path / "new.schem", target).exit_code == 0
    assert [path.read_bytes() for path in sorted(target.parent.glob("*.bak"))] == earlier[:2]
    listing = open_study(study).listing
    assert read_build(target).blocks == 5 and [file.paths for file in listing.files] == [(target,)]
    assert not listing.unmatched


def test_a_study_looks_for_every_format():
    endings = ".schem .schematic .litematic .nbt .mcstructure .mca .mcfunction .json .npy .npz"
    assert set(endings.split()) <= BUILD_SUFFIXES


def test_reading_builds_loads_no_heavy_library():
    code = "import sys, blockjudge.builds; print({'numba', 'scipy', 'pandas', 'pydantic', 'PIL'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
