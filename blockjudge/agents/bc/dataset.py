"""Training data: the architect's random buildings or a user's own, rendered and cached in shards. Needs no PyTorch."""

import gzip
import hashlib
import io
import logging
import math
import zlib
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from random import Random

import msgspec
import numpy as np
from PIL import Image
from tqdm import tqdm

from blockjudge.agents import canvas
from blockjudge.agents.architect import FORMS, HOUSE, Form, draw_building
from blockjudge.agents.architect.design import Brief, Job, Palette, choose_palette, parse_brief
from blockjudge.agents.architect.grounds import plant
from blockjudge.agents.bc.blueprint import (
    FAMILIES,
    REACH,
    SHAPE,
    Blueprint,
    Split,
    as_build,
    blueprint_of,
    split_of,
    to_materials,
)
from blockjudge.agents.bc.pictures import PictureSampler
from blockjudge.agents.canvas import MaterialSet
from blockjudge.builds import BUILD_SUFFIXES, Build, read_build
from blockjudge.capture.scene import Pixels
from blockjudge.files import write_atomically
from blockjudge.records import BlockjudgeError, fingerprint
from blockjudge.workers import open_workers

log = logging.getLogger(__name__)

ALL_FORMS = (*FORMS, HOUSE)
# Sampling weights; the other forms have 1. Most pictures of buildings show something like these.
_FORM_WEIGHTS = {"workshop": 4, "house": 2, "tower": 2}
_SIZES = ("small", "", "", "large", "very large")
_STOREYS = ("", "", "", "", "one-storey", "two-storey", "three-storey", "tall")
_FEATURES = ("large windows", "spires", "turrets", "battlements", "domes", "a balcony", "no chimney", "no balcony")
_OPAQUE = [family for family in FAMILIES if family != "glass"]
_PLOT = slice(canvas.REACH - REACH, canvas.REACH + REACH + 1)

VIEWS = 4  # Designing a building and setting it up costs as much as this many pictures of it.
CAPTIONED_SIZE = 512  # Stable Diffusion's.
SHARD_SIZE = 100  # Buildings in a file.


@dataclass(frozen=True)
class Building:
    build: Build  # What its pictures show.
    blueprint: Blueprint
    form: str
    caption: str


def sample_building(rng: Random, split: Split, forms: Sequence[Form] = ALL_FORMS) -> Building:
    """Return a random building of the architect's that fits the plot and belongs to the split."""
    while True:
        (form,) = rng.choices(forms, [_FORM_WEIGHTS.get(form.name, 1) for form in forms])
        words = " ".join(filter(None, (rng.choice(_SIZES), rng.choice(_STOREYS), form.name)))
        features = " and ".join(rng.sample(_FEATURES, rng.choice((0, 0, 1, 2))))
        brief = parse_brief(f"{words} with {features}" if features else words)
        job = Job(brief, _palette(brief, form, rng), rng)
        draw_building(job, form)
        cells = to_materials(job.canvas.grid, job.canvas.palette)
        blueprint = cells[_PLOT, : SHAPE[1], _PLOT].copy()
        if np.count_nonzero(blueprint) == np.count_nonzero(cells) and split_of(blueprint) == split:
            walls = job.palette.wall().name.replace("_", " ")
            caption = f"a {words} of {walls}" + (f", with {features}" if features else "")
            return Building(_pictured_build(job, blueprint), blueprint, form.name, caption)


def _palette(brief: Brief, form: Form, rng: Random) -> Palette:
    """Choose a palette, usually of random materials, so that a colour says nothing about a shape."""
    if rng.random() < 0.25:
        return choose_palette(brief, (), rng.choice(form.defaults).split(), rng)
    walls, frame, roof = (rng.choice(FAMILIES[rng.choice(among)]) for among in (list(FAMILIES), _OPAQUE, _OPAQUE))
    palette = choose_palette(brief, (), rng.choice(([walls], [walls], [walls, frame], [walls, walls, walls])), rng)
    return replace(palette, roofs=(MaterialSet.of(roof),)) if rng.random() < 0.4 else palette


def _pictured_build(job: Job, blueprint: Blueprint) -> Build:
    """Choose what to render: full blocks only, as many agents build; or full detail, with or without planting."""
    chance = job.rng.random()
    if chance < 0.2:
        return as_build(blueprint)
    if chance < 0.7:
        plant(job)
    return job.canvas.to_build()


def build_files(folder: Path) -> list[Path]:
    """Return the build files in a folder and its subfolders, except hidden ones."""
    paths = (path for path in folder.rglob("*") if path.suffix.lower() in BUILD_SUFFIXES and path.is_file())
    found = sorted(path for path in paths if not any(part.startswith(".") for part in path.relative_to(folder).parts))
    if not found:
        raise BlockjudgeError(f"{folder} holds no builds. Add files that end in {', '.join(sorted(BUILD_SUFFIXES))}.")
    return found


def read_building(path: Path) -> Building:
    """Read a user's build. Its file's name is its caption."""
    build = read_build(path)
    blueprint = blueprint_of(build)
    if not blueprint.any():
        raise BlockjudgeError(f"{path}: There is no building in it to learn from. Take the file out of the folder.")
    return Building(build, blueprint, "own", path.name.partition(".")[0].replace("_", " ").replace("-", " "))


@dataclass(frozen=True)
class Example:
    cells: bytes
    pictures: tuple[bytes, ...]
    form: str

    @classmethod
    def of(cls, building: Building, rng: Random, views: int) -> "Example":
        sampler = PictureSampler(building.build, rng)
        pictures = tuple(sampler.varied() for _ in range(views))
        return cls(zlib.compress(building.blueprint.tobytes(), 3), pictures, building.form)

    @property
    def blueprint(self) -> Blueprint:
        return np.frombuffer(zlib.decompress(self.cells), np.uint8).reshape(SHAPE)

    def pixels(self, view: int) -> Pixels:
        return np.asarray(Image.open(io.BytesIO(self.pictures[view])))


@dataclass(frozen=True)
class BuildingSource:
    """A run's buildings. Each depends only on the seed and its number, so any worker can make it."""

    seed: int
    builds: Sequence[Path] = ()  # A user's own, used in rotation.
    share: float = 0.0  # The share of buildings taken from `builds`. The architect designs the rest.
    views: int = VIEWS

    def building(self, number: int) -> tuple[Building, Random]:
        rng, turn = Random(f"training {self.seed} {number}"), math.ceil(number * self.share)
        if math.ceil((number + 1) * self.share) > turn:
            return read_building(self.builds[turn % len(self.builds)]), rng
        return sample_building(rng, "training"), rng

    def examples(self, numbers: range) -> list[Example]:
        return [Example.of(*self.building(number), self.views) for number in numbers]

    def captioned_picture(self, number: int) -> tuple[bytes, str]:
        """Return a large, clean PNG of a building, and its caption."""
        building, rng = self.building(number)
        file = io.BytesIO()
        PictureSampler(building.build, rng, CAPTIONED_SIZE).clean().save(file, "PNG")
        return file.getvalue(), f"{building.caption}, built in Minecraft"


def load_examples(folder: Path, source: BuildingSource, numbers: range) -> list[Example]:
    """Read the examples from the folder's shards, generating any that are missing."""
    paths, decoder = shard_paths(folder, numbers), msgspec.msgpack.Decoder(list[Example])
    found = {part: decoder.decode(data) for part, path in paths.items() if (data := read_checked(path))}
    missing = [part for part in paths if part not in found]
    with open_workers(processes=len(missing) > 1) as workers:
        made = workers.map(source.examples, missing)
        for part, examples in tqdm(made, "Making examples", len(missing), unit="shard", disable=None, delay=0.5):
            write_checked(paths[part], msgspec.msgpack.encode(examples))
            found[part] = examples
    return [example for part in paths for example in found[part]]


def write_image_folder(folder: Path, source: BuildingSource, buildings: int) -> None:
    """Write captioned pictures as a Hugging Face `imagefolder`, with the `text` column that diffusers reads."""
    rows = {}
    with open_workers(processes=buildings > SHARD_SIZE) as workers:
        made = workers.map(source.captioned_picture, range(buildings))
        for number, (png, caption) in tqdm(made, "Drawing pictures", buildings, unit="picture", disable=None):
            rows[number] = {"file_name": f"{number:07}.png", "text": caption}
            write_atomically(folder / rows[number]["file_name"], png)
    write_atomically(
        folder / "metadata.jsonl", msgspec.json.Encoder().encode_lines(rows[at] for at in range(buildings))
    )


@dataclass(frozen=True)
class TrainingConfig:
    """The settings of a training run."""

    buildings: int
    steps: int
    seed: int = 0
    builds: Path | None = None
    share: float = 0.5

    def source(self) -> BuildingSource:
        """Return the run's buildings. A user's builds are all read now, so that a bad one fails early."""
        if self.builds is None:
            return BuildingSource(self.seed)
        files = build_files(self.builds)
        for path in files:
            read_building(path)
        return BuildingSource(self.seed, files, self.share)

    def claim(self, folder: Path, source: BuildingSource) -> None:
        """Record the settings in the run's folder, or raise if it holds a run with other settings."""
        contents = [hashlib.sha256(path.read_bytes()).hexdigest() for path in source.builds]
        own = {"builds": fingerprint(contents) if contents else None, "share": source.share}
        path, recorded = folder / "recipe.json", msgspec.json.encode(asdict(self) | own)
        if path.exists() and path.read_bytes() != recorded:
            raise BlockjudgeError(
                f"{folder} holds a run with other settings or builds, which {path.name} lists. "
                "Repeat those settings to resume it, or choose another folder with --out."
            )
        write_atomically(path, recorded)


def write_checked(path: Path, data: bytes) -> None:
    """Write a file with a checksum, so that a damaged one is regenerated and never trained on."""
    write_atomically(path, gzip.compress(data, compresslevel=0, mtime=0))


def read_checked(path: Path) -> bytes | None:
    """Read a file that `write_checked` wrote. Return None if it is missing or damaged."""
    try:
        return gzip.decompress(path.read_bytes()) or None
    except FileNotFoundError:
        return None
    except (gzip.BadGzipFile, EOFError, zlib.error):
        log.warning("%s is damaged, so it will be regenerated.", path)
        return None


def shard_paths(folder: Path, numbers: range) -> dict[range, Path]:
    """Split the buildings' numbers into shards, and return the file of each."""
    parts = (numbers[start : start + SHARD_SIZE] for start in range(0, len(numbers), SHARD_SIZE))
    return {part: folder / f"{part.start:07}.gz" for part in parts}
