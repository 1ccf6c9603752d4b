"""Training examples: made in shards, kept compressed, and read back as arrays."""

import io
import math
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import msgspec
import numpy as np
from PIL import Image
from tqdm import tqdm

from blockjudge.agents.bc.blueprint import SHAPE, Blueprint
from blockjudge.agents.bc.keeping import SHARD, keep, recall, shards
from blockjudge.agents.bc.pictures import Shoot
from blockjudge.agents.bc.subjects import Subject, design, read_subject
from blockjudge.capture.scene import Pixels
from blockjudge.files import write_whole
from blockjudge.workers import open_workers

VIEWS = 4  # Designing a building and setting it up costs as much as this many pictures of it.
POSTER_SIZE = 512  # Stable Diffusion's.


@dataclass(frozen=True)
class Example:
    cells: bytes
    pictures: tuple[bytes, ...]
    form: str

    @classmethod
    def of(cls, subject: Subject, rng: Random, views: int) -> "Example":
        render = Shoot(subject.build, rng)
        pictures = tuple(render.varied() for _ in range(views))
        return cls(zlib.compress(subject.blueprint.tobytes(), 3), pictures, subject.form)

    @property
    def blueprint(self) -> Blueprint:
        return np.frombuffer(zlib.decompress(self.cells), np.uint8).reshape(SHAPE)

    def pixels(self, view: int) -> Pixels:
        return np.asarray(Image.open(io.BytesIO(self.pictures[view])))


@dataclass(frozen=True)
class Supply:
    """A run's buildings. Each depends on the seed and its own number alone, so any worker can make it."""

    seed: int
    builds: Sequence[Path] = ()  # A user's own, which take turns.
    share: float = 0.0  # Of the buildings, that are those. The architect designs the rest.
    views: int = VIEWS

    def subject(self, number: int) -> tuple[Subject, Random]:
        rng, turn = Random(f"training {self.seed} {number}"), math.ceil(number * self.share)
        if math.ceil((number + 1) * self.share) > turn:
            return read_subject(self.builds[turn % len(self.builds)]), rng
        return design(rng, "training"), rng

    def examples(self, numbers: range) -> list[Example]:
        return [Example.of(*self.subject(number), self.views) for number in numbers]

    def poster(self, number: int) -> tuple[bytes, str]:
        """A large, clean PNG and its caption."""
        subject, rng = self.subject(number)
        file = io.BytesIO()
        Shoot(subject.build, rng, POSTER_SIZE).clean().save(file, "PNG")
        return file.getvalue(), f"{subject.caption}, built in Minecraft"


def gather(folder: Path, supply: Supply, numbers: range) -> list[Example]:
    """Read the examples, and make the shards that the folder lacks."""
    paths, decoder = shards(folder, numbers), msgspec.msgpack.Decoder(list[Example])
    found = {part: decoder.decode(data) for part, path in paths.items() if (data := recall(path))}
    missing = [part for part in paths if part not in found]
    with open_workers(processes=len(missing) > 1) as workers:
        made = workers.map(supply.examples, missing)
        for part, examples in tqdm(made, "Making examples", len(missing), unit="shard", disable=None, delay=0.5):
            keep(paths[part], msgspec.msgpack.encode(examples))
            found[part] = examples
    return [example for part in paths for example in found[part]]


def write_image_folder(folder: Path, supply: Supply, buildings: int) -> None:
    """In the layout of Hugging Face's `imagefolder`, with the `text` column that diffusers' trainers read."""
    rows = {}
    with open_workers(processes=buildings > SHARD) as workers:
        made = workers.map(supply.poster, range(buildings))
        for number, (png, caption) in tqdm(made, "Drawing pictures", buildings, unit="picture", disable=None):
            rows[number] = {"file_name": f"{number:07}.png", "text": caption}
            write_whole(folder / rows[number]["file_name"], png)
    write_whole(folder / "metadata.jsonl", msgspec.json.Encoder().encode_lines(rows[at] for at in range(buildings)))
