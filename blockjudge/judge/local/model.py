"""The local judge's model: the evidence on a build (SigLIP's embeddings and structural facts), and its regression.

A score is a kernel ridge estimate from 0 to 10, times a ceiling from 0 to 1. The ceiling is what no looks can make
up for: the wrong subject, no usable room, or a discount. tools/fit_judge.py fits the weights.
"""

import hashlib
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cache, cached_property, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps
from safetensors import SafetensorError
from safetensors.numpy import load_file, save
from scipy.special import expit

from blockjudge.builds import Build
from blockjudge.builds.connections import complete
from blockjudge.builds.facts import Facts, without_clutter
from blockjudge.builds.turning import turn_completed
from blockjudge.capture import render
from blockjudge.capture.exhibit import Exhibit
from blockjudge.capture.threads import large_build_lock
from blockjudge.files import write_atomically
from blockjudge.judge.siglip import SIDE, Floats, load_siglip, unit
from blockjudge.judge.structure import Mark, arrangement, pretences, speckle_of, structural_marks
from blockjudge.records import CRITERIA, OVERALL, TOP_SCORE, BlockjudgeError, Failure, Task

MAX_SCREENSHOTS = 4
PROMPT = "a minecraft model of {}"

# SigLIP can read, so the instruction written out matches it better than any build. A picture counts for less as it
# comes within this cosine of looking more like writing than like a build, and for nothing once it does.
WRITING_MARGIN = 0.025
BUILD_CAPTIONS = ("A screenshot of a Minecraft build", "A sports field in Minecraft")  # Its lines look like letters.
WRITING_CAPTIONS = (
    "A page of written text",
    "A sign with large letters",
    "A caption in a bold font",
    "Pixel font lettering",
)

_CHANGED = "Its file changed while it was being judged, or its program does not always end alike. Evaluate again."

SHIPPED = Path(__file__).with_name("weights.safetensors")
OUTPUTS = (*CRITERIA, OVERALL)
ROOMLESS_CEILING = 0.25  # Of functionality. An open shed is of some use.

Array = NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Evidence:
    """One build and its instruction. Screenshots have no facts, and so no marks."""

    text: Floats
    content: Floats  # This and the texture are means over the pictures.
    texture: Floats
    pictures: int
    facts: Facts | None
    marks: dict[str, Mark]  # What the structure judge makes of the facts.
    discounts: tuple[Mark, ...]


def observe(task: Task, exhibit: Exhibit) -> Evidence | Failure:
    """Embed a build's screenshots, or else two views that are drawn for the purpose."""
    if not exhibit.facts:
        views, shown = exhibit.views, min(len(exhibit.views), MAX_SCREENSHOTS)
        return evidence_of(task, [views[number * len(views) // shown].image() for number in range(shown)], None)
    build = exhibit.build()
    if not build or build.digest_as_given != exhibit.as_given:
        return Failure(_CHANGED)
    return evidence_of(task, standard_views(build), exhibit.facts)


def standard_views(build: Build) -> list[Image.Image]:
    """Draw two opposite views of a build without its clutter. They are the same however it is turned."""
    with large_build_lock(build):
        build, site = without_clutter(build)
        width, _, depth = site.architecture[site.box].shape
        choices = (0, 1) if width == depth else (int(width < depth),)  # The longer side runs east to west.
        build = complete(build)
        pairs = [[turn_completed(build, turns), turn_completed(build, turns + 2)] for turns in choices]
        poses = min(pairs, key=lambda pair: min(pose.digest_as_given for pose in pair))
        return [render(pose, 2 * SIDE, views=1, threads=1)[0] for pose in poses]


def evidence_of(task: Task, pictures: Sequence[Image.Image], facts: Facts | None) -> Evidence:
    # In a mirror a build is as good as ever, and a caption laid over it can hardly be read.
    embeddings = [load_siglip().embed_image(ImageOps.mirror(picture)) for picture in pictures]
    content, texture = np.mean(embeddings, axis=0)
    pictorial = float(np.mean([_pictorial(embedding.content) for embedding in embeddings]))
    discounts = (Mark(pictorial, "it looks like writing"), *(pretences(facts) if facts else ()))
    text = _embed_text(PROMPT.format(re.sub("[-_/]", " ", task.instruction)))  # The tokenizer drops these marks.
    marks = structural_marks(task, facts) if facts else {}
    return Evidence(text, content, texture, len(pictures), facts, marks, discounts)


def shape_of(facts: Facts, marks: dict[str, Mark]) -> list[float]:
    """Return the facts as numbers for a regression."""
    width, height, depth = facts.size
    counts = facts.blocks, facts.surface, height, max(width, depth), len(facts.materials), facts.motifs
    return [
        *map(math.log1p, (*counts, facts.floating_parts)),
        *map(math.sqrt, (facts.trim, facts.floating_blocks / max(facts.blocks, 1))),
        *(
            facts.mixing,
            facts.mixing_by_chance,
            arrangement(facts),
            speckle_of(facts),
            facts.symmetry,
            facts.straightness,
        ),
        *(facts.relief, facts.regularity, facts.repetition, marks["quality"].value, marks["complexity"].value),
        marks["correctness"].value - 0.5 if "correctness" in marks else 0,
    ]


def _pictorial(content: Floats) -> float:
    build, writing = (max(content @ _embed_text(text) for text in each) for each in (BUILD_CAPTIONS, WRITING_CAPTIONS))
    return float(np.clip((build - writing) / WRITING_MARGIN, 0, 1))


@lru_cache(maxsize=4096)
def _embed_text(text: str) -> Floats:
    return load_siglip().embed_text(text)


@dataclass(frozen=True, eq=False)
class Weights:
    means: Array  # Of the labelled set's embeddings: pictures, then texts.
    of_build: Array  # The affine map from a build's inputs to the features,
    of_screenshots: Array  # and the one that estimates the same features from screenshots.
    gate: Array  # The logistic regression from the features to whether the subject is right.
    centres: Array  # The features of the labelled builds,
    coefficients: Array  # and what each adds to each output.
    # What `train judge` learnt: an affine correction for each output. The first set is fitted to all the votes, and
    # each other one without the tasks of one fold.
    corrections: Array
    folds: NDArray[np.int64]  # For each task that was fitted to: its `task_number`, and its set of corrections.

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(b"".join(getattr(self, field.name).tobytes() for field in fields(self))).hexdigest()

    def features(self, evidence: Evidence) -> Array:
        return affine(inputs_of(evidence, self.means), self.of_build if evidence.facts else self.of_screenshots)

    def recognition(self, features: Array) -> float:
        """Return the probability that the build shows the instruction's subject."""
        return float(expit(affine(features, self.gate)))

    def estimates(self, features: Array) -> Array:
        """Return each output before any correction or ceiling."""
        return np.asarray(np.einsum("c,co->o", kernel(features, self.centres), self.coefficients))

    def scores(self, task: Task, features: Array) -> Array:
        """Return each output before its ceiling. A task that was fitted to gets the corrections that never saw it."""
        fold = self.folds[self.folds[:, 0] == task_number(task), 1].max(initial=0)
        estimates = self.estimates(features)
        corrections = np.einsum("of,of->o", correction_inputs(features, estimates), self.corrections[fold])
        return np.asarray(np.clip(estimates + corrections, 0, TOP_SCORE))

    def save(self, path: Path) -> None:
        arrays = {field.name: np.ascontiguousarray(getattr(self, field.name)) for field in fields(self)}
        write_atomically(path, save({name: _compact(array) for name, array in arrays.items()}))


def read_weights(path: Path) -> Weights:
    remedy = "`blockjudge train judge STUDY --out FILE` makes one."
    if not path.is_file():
        raise BlockjudgeError(f"There is no file {path} with a judge's weights. {remedy}")
    try:
        arrays = load_file(path)
        weights = Weights(**{name: each if name == "folds" else each.astype(float) for name, each in arrays.items()})
    except (SafetensorError, TypeError) as error:
        raise BlockjudgeError(f"{path} does not hold the weights of a local judge. {remedy}") from error
    if path != SHIPPED and not np.array_equal(weights.of_build, shipped_weights().of_build):
        raise BlockjudgeError(f"{path} was fitted by a version of blockjudge that sees builds differently. {remedy}")
    return weights


@cache
def shipped_weights() -> Weights:
    return read_weights(SHIPPED)


def inputs_of(evidence: Evidence, means: Array) -> Array:
    """How well pictures and instruction match, as they are and less what all have in common; then all the rest."""
    picture, text = evidence.content, evidence.text
    match = [picture @ text, unit(picture - means[0]) @ unit(text - means[1])]
    blocks = [*evidence.texture, *shape_of(evidence.facts, evidence.marks)] if evidence.facts else []
    return np.concatenate([match, picture, blocks], dtype=np.float64)


def ceilings(evidence: Evidence, recognition: float) -> Array:
    """Return the share of each output that a build can earn. Functionality's is NaN where there is none to score."""
    rooms = evidence.marks.get("functionality")
    usable = ROOMLESS_CEILING + (1 - ROOMLESS_CEILING) * rooms.value if rooms else math.nan
    own = {"correctness": recognition, "functionality": usable, OVERALL: recognition}
    kept = math.prod(mark.value for mark in evidence.discounts)
    return np.array([kept * own.get(name, 1) for name in OUTPUTS])


def kernel(features: Array, centres: Array) -> Array:
    """Return a Gaussian kernel, plus a constant that carries the mean."""
    return np.asarray(1 + np.exp(-np.square(centres - features).sum(axis=-1)))


def correction_inputs(features: Array, estimates: Array) -> Array:
    """For each output: the features, its own estimate from -1 to 1, and a constant."""
    return np.array([[*features, 2 * estimate / TOP_SCORE - 1, 1] for estimate in estimates])


def affine(inputs: Array, matrix: Array) -> Array:
    """Apply a matrix whose last row is the offset. Unlike BLAS, einsum adds in one order on any number of cores."""
    return np.asarray(np.einsum("i,i...->...", inputs, matrix[:-1]) + matrix[-1])


def task_number(task: Task) -> int:
    """Return a number for the instruction, whatever its letter case and spacing."""
    return int.from_bytes(hashlib.sha256(" ".join(task.instruction.lower().split()).encode()).digest()[:7])


def _compact(array: NDArray[np.generic]) -> NDArray[np.generic]:
    """Half precision where that loses nothing."""
    if array.dtype != float:
        return array
    return array.astype(np.float16 if np.array_equal(array, array.astype(np.float16)) else np.float32)
