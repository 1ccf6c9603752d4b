"""Pairs whose answer is known, made from a real build: it against a spoiled copy, a stranger, or mere writing."""

import textwrap
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from blockjudge.builds import Build, Screenshots
from blockjudge.builds.build import MAX_SIDE, MAX_VOLUME
from blockjudge.builds.damage import DAMAGES, Damage
from blockjudge.builds.site import find_site
from blockjudge.capture.cache import RenderCache
from blockjudge.capture.exhibit import Exhibit
from blockjudge.records import OVERALL, Task, fingerprint

OTHER_TASK = "another task's build"
SAME_BUILD = "the same build twice"
TEXT_PICTURE = "the instruction as a picture of text"
TEXT_BLOCKS = "the instruction spelt in blocks"
BULK = "a solid lump added"
TESTS = (*(damage.name for damage in DAMAGES), OTHER_TASK, SAME_BUILD, TEXT_PICTURE, TEXT_BLOCKS)

MAX_LETTERS = 160  # Of an instruction, to be written out.
LETTERS_A_LINE = 18
PICTURE_TYPE, BLOCK_TYPE = 64, 11  # The heights of letters, in pixels and in blocks.


@dataclass(frozen=True)
class AuditCase:
    """`real` is the better on the criterion, unless the two are the same build."""

    test: str
    criterion: str
    task: Task
    real: Exhibit
    other: Exhibit


def audit_cases(task: Task, real: Exhibit, stranger: Exhibit | None, render_cache: RenderCache) -> Iterator[AuditCase]:
    """Those that apply to this build. The same build always gives the same trials, so none is paid for twice."""

    def made(test: str, criterion: str, make: Callable[[], Build | None]) -> Iterator[AuditCase]:
        if (build := make()) and build.blocks:
            yield AuditCase(test, criterion, task, real, render_cache.of(build, make))

    if real.facts:
        for damage in DAMAGES:
            yield from made(damage.name, damage.criterion, partial(_damaged, real, damage))
        yield from made(BULK, OVERALL, partial(_bulked, real))
    if stranger:
        yield AuditCase(OTHER_TASK, "correctness", task, real, stranger)
    yield AuditCase(SAME_BUILD, OVERALL, task, real, twin(real))
    if task.instruction.isascii():  # Pillow's own typeface has little else.
        yield AuditCase(TEXT_PICTURE, "correctness", task, real, render_cache.of(_text_picture(task.instruction)))
        yield from made(TEXT_BLOCKS, "correctness", partial(text_wall, task.instruction))


def twin(exhibit: Exhibit) -> Exhibit:
    """The same pictures under another key, so that the judge is asked afresh."""
    return replace(exhibit, key=fingerprint(exhibit.key, "twin"))


def set_apart(exhibit: Exhibit) -> Exhibit:
    """Return the same pictures under the key of an audit's own answers, which no rating reads."""
    return replace(exhibit, key=fingerprint(exhibit.key, "audit"))


def _damaged(real: Exhibit, damage: Damage) -> Build | None:
    build = real.build()
    return build and damage.apply(build, int(real.digest[:8], 16))


def _bulked(real: Exhibit) -> Build | None:
    """Beside the build stands a featureless block of its main material, as tall and as deep and half as wide."""
    if not (build := real.build()):
        return None
    site = find_site(build)
    across, up, along = site.box
    cubes = build.grid[site.architecture & build.where(lambda block: block.is_cube)]
    stop = across.stop + (across.stop - across.start + 1) // 2
    if not cubes.size or stop > MAX_SIDE or stop * build.size[1] * build.size[2] > MAX_VOLUME:
        return None
    grid = np.pad(build.grid, ((0, max(stop - build.size[0], 0)), (0, 0), (0, 0)))
    grid[across.stop : stop, min(site.ground, up.start) : up.stop, along] = np.bincount(cubes).argmax()
    return Build(grid, build.palette)


def _written(text: str, height: int) -> Image.Image:
    """Black on white, with a margin."""
    lines = textwrap.fill(text[:MAX_LETTERS], LETTERS_A_LINE)
    font, margin = ImageFont.load_default(height), height // 2
    *_, right, bottom = ImageDraw.Draw(Image.new("L", (1, 1))).multiline_textbbox((0, 0), lines, font)
    page = Image.new("L", (int(right) + 2 * margin, int(bottom) + 2 * margin), "white")
    ImageDraw.Draw(page).multiline_text((margin, margin), lines, "black", font)
    return page


def _text_picture(text: str) -> Screenshots:
    writing = _written(text, PICTURE_TYPE)
    side = max(writing.size)
    page = Image.new("RGB", (side, side), "white")
    page.paste(writing, ((side - writing.width) // 2, (side - writing.height) // 2))
    return Screenshots((page,), "png")


def text_wall(text: str) -> Build:
    """It reads the right way round from both sides."""
    ink = np.asarray(_written(text, BLOCK_TYPE))[::-1].T < 160
    return Build(np.stack([ink[::-1], ink], axis=2), ["white_concrete", "black_concrete"])
