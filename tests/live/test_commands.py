"""The commands, as processes of their own where the bridge's start and end matter."""

import json
import subprocess
from importlib.util import find_spec
from pathlib import Path

import psutil
import pytest
from PIL import Image

from blockjudge import read_build
from tests.browser import BLOCKJUDGE
from tests.live.squid import DARK_CHUNK, PATIENCE
from tests.sketch import at, sketch

BOX = ("--box", "0,0,0,5,5,5")


def bridges_files():
    folder = Path(find_spec("javascript").origin).parent / "js"
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


def start_capture(squid, out, box):
    words = ["capture", "--server", squid.address, "--username", "camera", "--server-timeout", str(PATIENCE)]
    words += ["--box", box, "--out", out, "--size", "32", "--views", "1", "--as", "hut", "--json"]
    return subprocess.Popen([*BLOCKJUDGE, *words], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def test_capture_saves_the_build_and_its_pictures_and_then_ends(squid, tmp_path):
    squid.set({(2, -50, 2): "oak_stairs[facing=west]", (3, -50, 2): "bricks"})
    before = bridges_files()
    with start_capture(squid, tmp_path, "5,-45,5,0,-55,0") as process:
        output, _ = process.communicate(timeout=3 * PATIENCE)  # The pipes close only once Node.js has gone too.
    assert process.returncode == 0
    build, picture = json.loads(output)
    assert build == str(tmp_path / "hut.schem")
    assert (read_build(build).blocks, read_build(build)[0, 0, 0].state("facing")) == (2, "west")
    assert Image.open(picture).size == (32, 32)
    assert bridges_files() == before


def test_capture_keeps_the_file_that_had_the_name(squid, tmp_path):
    squid.set({(2, -50, 2): "bricks"})
    (tmp_path / "hut.schem").write_bytes(b"A week's work")
    with start_capture(squid, tmp_path, "2,-50,2,2,-50,2") as process:
        _, said = process.communicate(timeout=3 * PATIENCE)
    assert read_build(tmp_path / "hut.schem").blocks == 1 and "hut.schem.1.bak" in said
    assert (tmp_path / "hut.schem.1.bak").read_bytes() == b"A week's work"


@pytest.mark.parametrize("victim", ["node", "python"])
def test_when_one_side_of_the_bridge_dies_the_other_ends(squid, tmp_path, victim):
    x, z = DARK_CHUNK
    with start_capture(squid, tmp_path, f"{x},0,{z},{x},0,{z}") as process:
        assert any(line.startswith("Joined") for line in process.stderr)
        (node,) = psutil.Process(process.pid).children()
        (node if victim == "node" else process).kill()
        output, message = process.communicate(timeout=PATIENCE)  # Both hold the pipe of the output.
    if victim == "node":
        assert (process.returncode, output) == (2, "")
        assert "Node.js has stopped" in message
    assert not list(tmp_path.iterdir())


def test_build_saves_what_stands_and_a_rejected_build_is_no_forfeit(run, squid, start, tmp_path):
    (tmp_path / "tasks.txt").write_text("A hut\n")

    def build(x, y, z, *more):
        server = ("--server", squid.address, "--username", "mason", "--rate", 10_000, "--at", f"{x},{y},{z}")
        return run("build", tmp_path, "--agent", "tests.live.test_commands:Sandman", *server, "--json", *more)

    (saved,) = json.loads(build(*start, "--server-timeout", PATIENCE).stdout)["written"]
    assert read_build(saved).size == (2, 1, 1)

    x, y, z = start
    squid.set({(x + 18 + 17, y, z): "cobweb"})
    result = build(*start, "--samples", 2, "--server-timeout", PATIENCE)
    report = json.loads(result.stdout)
    assert (result.exit_code, report["written"], report["forfeits"], report["pending"]) == (1, [], 0, 1)
    assert "is not empty" in result.stderr


class Sandman:
    def build(self, task, seed):
        return sketch(at(0, 0, 0, "stone"), at(1, 3, 0, "sand"))


def test_without_mineflayer_the_install_command_is_given(run, squids, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda _: tmp_path)
    result = run("capture", "--server", "127.0.0.1:1", *BOX, "--out", tmp_path)
    assert result.exit_code == 2
    assert "blockjudge install-mineflayer" in result.stderr


def test_an_install_that_fails_does_not_pass_for_one(run, squids, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda _: tmp_path)
    monkeypatch.setenv("npm_config_offline", "true")
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
    assert "npm could not install" in run("install-mineflayer").stderr
    assert "is not installed" in run("capture", "--server", "127.0.0.1:1", *BOX, "--out", tmp_path).stderr


def test_without_node_that_is_said(run, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda _: tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "Install Node.js" in run("install-mineflayer").stderr


@pytest.mark.parametrize(
    ("words", "remedy"),
    [
        (["capture", "--out", "out"], "either build files, or --server"),
        (["capture", "a.schem", "--out", "out", "--server", "127.0.0.1:1", *BOX], "either build files, or --server"),
        (["capture", "--out", "out", "--server", "127.0.0.1:1"], "needs --box"),
        (["capture", "--out", "out", "--server", "127.0.0.1:1", *BOX, "--as", "../up"], "cannot be a file's name"),
        (["capture", "--out", "out", "--server", "127.0.0.1:1", *BOX, "--username", "a b"], "not a player's name"),
        (["build", ".", "--agent", "box", "--server", "127.0.0.1:1"], "needs --at"),
        (["build", ".", "--agent", "box", "--by-hand"], "--by-hand needs --server"),
    ],
)
def test_options_that_do_not_go_together(run, words, remedy, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run(*words)
    assert result.exit_code == 2
    assert remedy in result.stderr
