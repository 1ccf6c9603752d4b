"""Fits the local judge to the training split of labelled/, and writes the weights that ship.

    python -m tools.fit_judge [CACHE]

The settings below were chosen by cross-validation on that split, by instruction. CACHE keeps the embeddings.
"""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
from scipy import linalg, optimize, special

from blockjudge.builds.damage import DAMAGES
from blockjudge.judge.local.model import OUTPUTS, SHIPPED, Weights, ceilings, inputs_of, kernel
from tools import labelled

MATCHES, WIDTH = 2, 768  # The inputs begin with two matches, the content embedding and the texture embedding.
COMPONENTS = 96  # Principal components of the two embeddings.
SPREADS = {"match": 0.25, "content": 0.3, "texture": 0.3, "shape": 0.42}  # How much each group moves the kernel.
NOISE = 0.1  # The ridge of the kernel regression,
SCREENSHOT_RIDGE = 1.0  # and that of the estimate from screenshots.
RIGHT_SUBJECT = (0.5, 3.5)  # The labels of correctness between which the subject goes from wrong to right.


def fit(labels, builds, screenshots):
    """`labels` has a row, and the others have the evidence, for each build."""
    means = np.mean([(one.content, one.text) for one in builds], axis=0, dtype=float)
    inputs = np.array([inputs_of(one, means) for one in builds])
    of_build = _half(_reduction(inputs))
    features = _with_ones(inputs) @ of_build
    gate = _gate(features, labels["correctness"].to_numpy())
    recognitions = special.expit(_with_ones(features) @ gate)
    tops = np.array([ceilings(*each) for each in zip(builds, recognitions, strict=True)])
    centres = _half(features)
    gram = np.array([kernel(centre, centres) for centre in centres])
    return Weights(
        means=means,
        of_build=of_build,
        of_screenshots=_half(_estimator(builds, screenshots, means, features)),
        gate=gate,
        centres=centres,
        coefficients=np.column_stack(
            [_ridge(gram, labels[name], top) for name, top in zip(OUTPUTS, tops.T, strict=True)]
        ),
        corrections=np.zeros((1, len(OUTPUTS), features.shape[1] + 2)),
        folds=np.zeros((0, 2), np.int64),
    )


def _reduction(inputs):
    """The affine map to the features: the matches and the shape standardised, and the embeddings' main components."""
    groups = dict(zip(SPREADS, np.split(inputs, np.cumsum([MATCHES, WIDTH, WIDTH]), axis=1), strict=True))
    variances = {name: group.var(axis=0) for name, group in groups.items()}
    variances["content"][:] = variances["content"].mean()  # Its dimensions are on one scale already.
    scales = np.concatenate([SPREADS[name] / np.sqrt(len(each) * each) for name, each in variances.items()])
    embeddings = ((inputs - inputs.mean(axis=0)) * scales)[:, MATCHES : MATCHES + 2 * WIDTH]
    components = linalg.svd(embeddings, full_matrices=False)[2][:COMPONENTS].T
    linear = _half(scales[:, None] * linalg.block_diag(np.eye(MATCHES), components, np.eye(groups["shape"].shape[1])))
    return np.vstack([linear, -inputs.mean(axis=0) @ linear])


def _gate(features, correctness):
    """A logistic regression on the matches alone, so that no looks can open it."""
    inputs, right = _with_ones(features[:, :MATCHES]), np.interp(correctness, RIGHT_SUBJECT, (0, 1))
    found = optimize.minimize(
        lambda w: np.sum(np.logaddexp(0, inputs @ w) - right * (inputs @ w)), np.zeros(MATCHES + 1)
    )
    return np.insert(found.x, MATCHES, np.zeros(features.shape[1] - MATCHES))


def _ridge(gram, labels, tops):
    """Kernel ridge regression of labels that are an estimate times a known ceiling."""
    known = np.isfinite(labels.to_numpy() * tops)
    top, coefficients = tops[known], np.zeros(len(gram))
    system = gram[known][:, known] * np.outer(top, top) + NOISE * np.eye(len(top))
    coefficients[known] = top * linalg.solve(system, labels[known], assume_a="pos")
    return coefficients


def _estimator(builds, screenshots, means, features):
    """A ridge regression of the features on pictures alone: plain views, a screenshot in scenery, and both."""
    mixes = [
        replace(shot, content=share * shot.content + (1 - share) * plain.content)
        for share in (0, 0.5, 1)
        for plain, shot in zip(builds, screenshots, strict=True)
    ]
    inputs = _with_ones(np.array([inputs_of(one, means) for one in mixes]))
    penalty = np.diag([*[0] * MATCHES, *[SCREENSHOT_RIDGE] * WIDTH, 0])
    return linalg.solve(inputs.T @ inputs + penalty, inputs.T @ np.tile(features, (3, 1)), assume_a="pos")


def _with_ones(inputs):
    return np.column_stack([inputs, np.ones(len(inputs))])


def _half(array):
    """Rounded as it will be stored, so that the later steps are fitted to what ships."""
    return array.astype(np.float16).astype(float)


def with_damage(labels):
    """Add damaged copies of each task's simplest passable build, since only handsome ones were labelled damaged.

    A copy's target is its original's label, times the share that the same damage left of the labelled ones.
    """
    programs, copies = labels.xs("program", level="kind"), {}
    right = programs[programs["correctness"] >= RIGHT_SUBJECT[1]]
    humble = right[right["quality"] >= 3].sort_values("complexity", kind="stable").groupby("task").head(1)
    for damage in DAMAGES:
        damaged = labels.xs(damage.name, level="kind")
        shares = damaged.mean() / programs.loc[damaged.index].mean()
        for (name, source), label in humble[humble[damage.criterion] > 0].iterrows():
            if (row := (name, damage.name, source)) not in labels.index and labelled.make(*row):
                copies[row] = label * shares
    return pd.concat([labels, pd.DataFrame(copies).T.rename_axis(labelled.BUILD)])


def training_set(cache=None):
    labels = with_damage(labelled.mean_labels("train"))
    ways = labelled.as_blocks, labelled.as_screenshot
    return labels, *(labelled.evidence(list(labels.index), see, cache) for see in ways)


if __name__ == "__main__":
    fit(*training_set(Path(sys.argv[1]) if sys.argv[1:] else None)).save(SHIPPED)
