"""Times capture: load, four 768 × 768 views with shadows and smooth edges, and PNG files.

    python -m benchmarks.capture [--peer PYTHON] [--every-build]

PYTHON is a Python 3.12 with `pip install nucleation==0.12.0`, which needs a Vulkan driver such as Debian's
mesa-vulkan-drivers. The two take turns, and each figure is the least of several runs in a warm process.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from blockjudge import BlockjudgeError, Build, read_build, write_build
from blockjudge.builds import BUILD_SUFFIXES
from blockjudge.capture import Renderer, encode
from tests.vanilla import vanilla_pack

SHARED = Path(__file__).parents[2] / "shared" / "data"
HOUSE = SHARED / "builds" / "smallhouse1.schem"
COMMAND = Path(sys.executable).with_name("blockjudge")
# A child that this process starts would count this process's memory as its own, so a small go-between does.
PEAK = "import resource as r, subprocess, sys; subprocess.run(sys.argv[1:], check=True, capture_output=True); "
PEAK += "print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss / 1024)"


def ours(path, out, threads=1, clock=time.process_time):
    start = clock()
    for number, png in enumerate(Renderer(threads=threads).render(read_build(path), encode.png)):
        (out / f"{number}.png").write_bytes(png)
    return clock() - start


def theirs(peer, path):
    print(path, file=peer.stdin, flush=True)
    return json.loads(peer.stdout.readline())


def beside_peer(paths, peer, out):
    print(f"{'CPU seconds':46}{'ours':>7}{'peer':>8}{'ratio':>7}")
    for path in paths:
        try:
            ours(path, out)
        except BlockjudgeError:
            continue
        other = peer and theirs(peer, path)
        rounds = [(ours(path, out), other and theirs(peer, path)) for _ in range(1 if other and other > 3 else 5)]
        mine = min(seconds for seconds, _ in rounds)
        other = other and min(other, *(seconds for _, seconds in rounds))
        against = f"{other:8.3f}{other / mine:7.1f}" if other else ""
        print(f"{path.parent.name + '/' + path.name:46.46}{mine:7.3f}{against}", flush=True)


def on_two_cores(path, out):
    rounds = [[ours(path, out, threads, time.perf_counter) for threads in (1, 2)] for _ in range(9)]
    one, two = np.min(rounds, axis=0)
    print(f"{path.name}: {one:.3f} s on one thread, {two:.3f} s on two, {one / two:.2f} times as fast")


def whole_process(path, out):
    start = time.perf_counter()
    subprocess.run([COMMAND, "capture", path, "--out", out], check=True, capture_output=True)
    return time.perf_counter() - start


def largest(out):
    """A 256³ build of noise, which leaves nearly every block exposed."""
    palette = ["air", "air", "stone", "glass", "oak_stairs", "oak_fence", "water", "oak_leaves"]
    write_build(Build(np.random.default_rng(0).integers(0, 8, (256,) * 3, np.uint8), palette), out / "256.schem")
    for views in ("4", "all"):
        command = [sys.executable, "-c", PEAK, COMMAND, "capture", out / "256.schem", "--out", out, "--views", views]
        start = time.perf_counter()
        peak = float(subprocess.run(command, check=True, capture_output=True).stdout)
        print(f"256³ of noise, --views {views}: {time.perf_counter() - start:.1f} s, {peak:.0f} MB at the peak")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--peer", metavar="PYTHON")
    parser.add_argument("--every-build", action="store_true", help="also each real build in ../shared")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder)
        mansion = read_build(SHARED / "builds" / "mansion.litematic")
        big = out / "big.schem"
        write_build(Build(np.tile(mansion.grid, (3, 3, 3)), mansion.palette), big)
        real = [path for path in sorted(SHARED.rglob("*")) if path.suffix in BUILD_SUFFIXES - {".json"}]

        peer = options.peer and subprocess.Popen(
            [options.peer, Path(__file__).with_name("capture_peer.py"), vanilla_pack(out)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        beside_peer([HOUSE, big, *(real if options.every_build else [])], peer, out)
        if peer:
            peer.communicate()
        on_two_cores(HOUSE, out)
        on_two_cores(big, out)
        print(f"`blockjudge capture` of the house: {np.median([whole_process(HOUSE, out) for _ in range(7)]):.2f} s")
        largest(out)


if __name__ == "__main__":
    main()
