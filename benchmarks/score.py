"""Times the local judge beside an earlier version's, and beside transformers' SigLIP: CPU seconds for each new build.

    python -m benchmarks.score [COMMIT]

The builds are the 21 by language models in ../shared, on 16 instructions. Each is timed in a warm process, from its
file. COMMIT is the version to compare with, which is taken from git. It needs the diffusion extra.
"""

import csv
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from io import BytesIO
from pathlib import Path

ROOT = Path(__file__).parents[1]
STUDY = ROOT.parent / "shared" / "data" / "llm-study"
WARM_UP = ROOT.parent / "shared" / "data" / "builds" / "smallhouse1.schem"
RELEASED = "f449ff3"
REPEATS = 3  # The quickest counts.


def jobs():
    with (STUDY / "tasks.csv").open() as file:
        instructions = {row["id"]: row["instruction"] for row in csv.DictReader(file)}
    return [(path, instructions[path.stem]) for path in sorted(STUDY.glob("builds/*/[!.]*"))]


def evaluate(folder):
    import blockjudge

    copies = {folder / "study" / "builds" / path.parent.name / path.name: path for path, _ in jobs()}
    copies |= {folder / "warm" / "builds" / agent / "wool-house.schem": WARM_UP for agent in ("one", "other")}
    for copy, path in copies.items():
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    for name in ("tasks.csv", "study.toml"):
        shutil.copyfile(STUDY / name, folder / "study" / name)
    blockjudge.evaluate(folder / "warm")
    return lambda: blockjudge.evaluate(folder / "study")


def score(_):
    import blockjudge

    blockjudge.score(WARM_UP, "A house")
    return lambda: [blockjudge.score(*job) for job in jobs()]


def score_list(_):
    import blockjudge

    blockjudge.score(WARM_UP, "A house")
    return lambda: blockjudge.score(*zip(*jobs(), strict=True))


def transformers(_):
    """The model alone, on four pictures that have been drawn and prepared already."""
    import torch
    from transformers import SiglipModel

    torch.set_num_threads(1)
    torch.set_grad_enabled(False)
    model = SiglipModel.from_pretrained("google/siglip-base-patch16-224").vision_model
    pictures = torch.rand(4, 3, 224, 224)
    model(pictures)
    return lambda: [model(pictures) for _ in jobs()]


def timed(job, code):
    """In a new process, which imports blockjudge from the folder `code`."""
    environment = os.environ | {"PYTHONPATH": str(code)}
    run = subprocess.run(
        [sys.executable, "-P", __file__, "--job", job], env=environment, capture_output=True, check=True
    )
    return float(run.stdout)


def main(commit=RELEASED):
    with tempfile.TemporaryDirectory() as old:
        archive = subprocess.run(["git", "archive", commit, "blockjudge"], cwd=ROOT, capture_output=True, check=True)
        with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
            files.extractall(old, filter="data")
        runs = {
            f"evaluate at {commit}": ("evaluate", old),
            "transformers, four views": ("transformers", ROOT),
            "evaluate": ("evaluate", ROOT),
            "score, one at a time": ("score", ROOT),
            "score, as a list": ("score_list", ROOT),
        }
        rounds = [[timed(*run) for run in runs.values()] for _ in range(REPEATS)]
    before, peer, *_ = seconds = list(map(min, zip(*rounds, strict=True)))
    print(f"{'':28}seconds  against {commit}  against transformers")
    for name, each in zip(runs, seconds, strict=True):
        print(f"{name:28}{each:7.3f}  {before / each:14.1f}x  {peer / each:19.1f}x")


if __name__ == "__main__" and sys.argv[1:2] == ["--job"]:
    with tempfile.TemporaryDirectory() as scratch:
        work = globals()[sys.argv[2]](Path(scratch))
        start = time.process_time()
        work()
        print((time.process_time() - start) / len(jobs()))
elif __name__ == "__main__":
    main(*sys.argv[1:])
