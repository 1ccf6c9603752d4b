"""The local judge's regression, from evidence to scores, and the file that holds its weights.

A score is a kernel ridge estimate from 0 to 10, times a ceiling from 0 to 1. The ceiling is what no looks can make
up for: the wrong subject, no usable room, or a discount. tools/fit_judge.py fits the weights.
"""

import hashlib
import math
from dataclasses import dataclass, fields
from functools import cache, cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load_file, save
from scipy.special import expit

from blockjudge.files import write_whole
from blockjudge.judge.local.evidence import Evidence, shape_of
from blockjudge.judge.siglip import unit
from blockjudge.records import CRITERIA, OVERALL, TOP_SCORE, BlockjudgeError, Task

SHIPPED = Path(__file__).with_name("weights.safetensors")
OUTPUTS = (*CRITERIA, OVERALL)
ROOMLESS_CEILING = 0.25  # Of functionality. An open shed is of some use.

Array = NDArray[np.float64]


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
        """The probability that the build shows the instruction's subject."""
        return float(expit(affine(features, self.gate)))

    def estimates(self, features: Array) -> Array:
        """Each output before any correction or ceiling."""
        return np.asarray(np.einsum("c,co->o", kernel(features, self.centres), self.coefficients))

    def scores(self, task: Task, features: Array) -> Array:
        """Each output before its ceiling. A task that was fitted to gets the corrections that never saw it."""
        fold = self.folds[self.folds[:, 0] == task_number(task), 1].max(initial=0)
        estimates = self.estimates(features)
        corrections = np.einsum("of,of->o", correction_inputs(features, estimates), self.corrections[fold])
        return np.asarray(np.clip(estimates + corrections, 0, TOP_SCORE))

    def save(self, path: Path) -> None:
        arrays = {field.name: np.ascontiguousarray(getattr(self, field.name)) for field in fields(self)}
        write_whole(path, save({name: _compact(array) for name, array in arrays.items()}))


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
    """The share of each output that a build can earn. Functionality's is NaN where there is none to score."""
    rooms = evidence.marks.get("functionality")
    usable = ROOMLESS_CEILING + (1 - ROOMLESS_CEILING) * rooms.value if rooms else math.nan
    own = {"correctness": recognition, "functionality": usable, OVERALL: recognition}
    kept = math.prod(mark.value for mark in evidence.discounts)
    return np.array([kept * own.get(name, 1) for name in OUTPUTS])


def kernel(features: Array, centres: Array) -> Array:
    """A Gaussian kernel, plus a constant that carries the mean."""
    return np.asarray(1 + np.exp(-np.square(centres - features).sum(axis=-1)))


def correction_inputs(features: Array, estimates: Array) -> Array:
    """For each output: the features, its own estimate from -1 to 1, and a constant."""
    return np.array([[*features, 2 * estimate / TOP_SCORE - 1, 1] for estimate in estimates])


def affine(inputs: Array, matrix: Array) -> Array:
    """The last row is the offset. Unlike BLAS, einsum adds in the same order on any number of cores."""
    return np.asarray(np.einsum("i,i...->...", inputs, matrix[:-1]) + matrix[-1])


def task_number(task: Task) -> int:
    """A number for the instruction, whatever its letter case and spacing."""
    return int.from_bytes(hashlib.sha256(" ".join(task.instruction.lower().split()).encode()).digest()[:7])


def _compact(array: NDArray[np.generic]) -> NDArray[np.generic]:
    """Half precision where that loses nothing."""
    if array.dtype != float:
        return array
    return array.astype(np.float16 if np.array_equal(array, array.astype(np.float16)) else np.float32)
