"""What the local judge observes of a build: SigLIP's embeddings of its views, and its structural facts."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from PIL import Image, ImageOps

from blockjudge.builds import Build
from blockjudge.builds.facts import Facts, without_clutter
from blockjudge.builds.turning import turn_build
from blockjudge.capture import render
from blockjudge.capture.exhibit import Exhibit
from blockjudge.capture.threads import large_build_lock
from blockjudge.judge.siglip import SIDE, Floats, load_siglip
from blockjudge.judge.structure.criteria import Mark, arrangement, pretences, speckle_of, structural_marks
from blockjudge.records import Failure, Task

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
    if not build or build.digest != exhibit.digest:
        return Failure(_CHANGED)
    return evidence_of(task, standard_views(build), exhibit.facts)


def standard_views(build: Build) -> list[Image.Image]:
    """Draw two opposite views of a build without its clutter. They are the same however it is turned."""
    with large_build_lock(build):
        build, site = without_clutter(build)
        width, _, depth = site.architecture[site.box].shape
        choices = (0, 1) if width == depth else (int(width < depth),)  # The longer side runs east to west.
        pairs = [[turn_build(build, turns), turn_build(build, turns + 2)] for turns in choices]
        poses = min(pairs, key=lambda pair: min(pose.digest for pose in pair))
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
    """The facts as numbers for a regression."""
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
