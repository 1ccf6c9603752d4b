"""The screenshot cache: each build is read, measured and drawn once, and kept under a hash of its content."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from pydantic import TypeAdapter, ValidationError
from tqdm import tqdm

from blockjudge.builds import Build, Screenshots
from blockjudge.builds.errors import BotchedError
from blockjudge.builds.facts import FACTS_VERSION, Facts, measure
from blockjudge.builds.formats import READERS_VERSION
from blockjudge.builds.source import BuildSource, Content, UnreadableError
from blockjudge.capture import Renderer, encode
from blockjudge.capture.exhibit import Exhibit, View
from blockjudge.capture.threads import large_build_lock, workers_for
from blockjudge.files import write_atomically, written_in
from blockjudge.records import BlockjudgeError, fingerprint

SCREENSHOT_AREA = 16 / 9  # A user's screenshot is scaled down to this many times the pixels of one of our views.


@dataclass(frozen=True)
class _Summary:
    """What the cache knows of a build without reading its file again."""

    digest: str
    digest_as_given: str
    facts: Facts | None  # None for screenshots.
    screenshots: int = 0
    error: str | None = None  # With which its program ended.


_SUMMARY = TypeAdapter(_Summary)


@dataclass(frozen=True)
class Unread:
    """Why a source has no exhibit."""

    cause: str
    botched: bool = False  # It is the agent's failure, and not ours.


@dataclass(frozen=True)
class RenderCache:
    """Turns builds into exhibits. With `draw` off, an exhibit has its right key but its pictures may not exist."""

    folder: Path
    renderer: Renderer
    draw: bool = True
    earlier: Mapping[str, str] = field(default_factory=dict)  # See `Store.earlier_digests`.

    def load(self, sources: Sequence[BuildSource], cluster: str | None = None) -> dict[BuildSource, Exhibit | Unread]:
        """Return each source's exhibit, or why it cannot be read. New and changed ones are drawn, by workers."""
        found: dict[BuildSource, _Summary | Unread] = {
            one: summary for one in sources if (summary := self._recall(one))
        }
        if new := [one for one in sources if one not in found]:
            with workers_for(len(new), cluster) as workers:
                prepared = workers.map(self._prepare, new)
                found.update(tqdm(prepared, "Capturing", len(new), unit="build", disable=None, delay=0.5))
        return {
            one: each if isinstance(each, Unread) else self._exhibit(each, one.build) for one, each in found.items()
        }

    def of(self, content: Content, again: Callable[[], Build | None] = lambda: None) -> Exhibit:
        """Return the exhibit of a build that is in no file. `again` makes it anew, so the exhibit need not hold it."""
        name = content.digest_as_given if isinstance(content, Build) else content.digest
        return self._exhibit(self._prepared(name, lambda: content), again)

    def _recall(self, source: BuildSource) -> _Summary | None:
        """Find a source by its files' sizes and times, without reading them."""
        with suppress(UnreadableError):
            if (stamp := source.stamp()) and (summary := self._kept(stamp)) and not self._undrawn(summary):
                return summary
        return None

    def _prepare(self, source: BuildSource) -> _Summary | Unread:
        """Read, measure and draw, as far as that has not been done for the same content."""
        if not (study := self.folder.parent).is_dir():
            raise BlockjudgeError(f"A worker cannot see {study}. Put the study on storage that all workers share.")
        try:
            stamp = source.stamp()  # Taken first, so that it cannot vouch for content that came later.
            name = source.name()
            summary = self._prepared(name, cache(partial(source.read_as, name)))
        except UnreadableError as error:
            return Unread(str(error))
        except BotchedError as error:
            return Unread(error.cause, botched=True)
        if stamp:
            self._keep(stamp, summary)
        return summary

    def _exhibit(self, summary: _Summary, build: Callable[[], Build | None] = lambda: None) -> Exhibit:
        folder, seen = self._views(summary)
        size = (self.renderer.size, self.renderer.size) if summary.facts else None
        views = tuple(View(*view, folder / f"{view[0]}.jpg", size) for view in seen)
        blocks = build if summary.facts else lambda: None
        return Exhibit(
            self._digest(summary),
            folder.name,
            views,
            summary.facts,
            blocks,
            summary.error,
            summary.digest,
            summary.digest_as_given,
        )

    def _digest(self, summary: _Summary) -> str:
        return self.earlier.get(summary.digest_as_given) or self.earlier.get(summary.digest, summary.digest)

    def _views(self, summary: _Summary) -> tuple[Path, list[tuple[str, str, bool]]]:
        """Return the views' folder, named by the exhibit's key, and their names, labels and which are outside."""
        if summary.facts:
            key = fingerprint(self._digest(summary), self.renderer.fingerprint)
            seen = [(view.name, view.label, view.azimuth is not None) for view in self.renderer.viewpoints]
        else:
            key = fingerprint(summary.digest, self.renderer.size)
            numbers = range(1, summary.screenshots + 1)
            seen = [(f"screenshot-{number}", f"Screenshot {number}.", True) for number in numbers]
        return self.folder / "views" / key, seen

    def _prepared(self, name: str, content: Callable[[], Content]) -> _Summary:
        summary = self._kept(name)
        # A program that runs out of time may get further on another day, and pictures must be of what was measured.
        if not summary or (self._undrawn(summary) and summary.digest != content().digest):
            summary = _summarised(content())
            self._keep(name, summary)
        if self._undrawn(summary):
            for view, picture in zip(self._exhibit(summary).views, self._pictures(content()), strict=True):
                write_atomically(view.path, picture, flush=False)
        return summary

    def _undrawn(self, summary: _Summary) -> bool:
        if not self.draw or (summary.facts and not summary.facts.blocks + summary.facts.terrain):
            return False
        folder, seen = self._views(summary)
        return not {f"{name}.jpg" for name, *_ in seen} <= written_in(folder)

    def _kept(self, name: str) -> _Summary | None:
        with suppress(FileNotFoundError, ValidationError):
            return _SUMMARY.validate_json(self._path(name).read_bytes())
        return None

    def _keep(self, name: str, summary: _Summary) -> None:
        if self.draw or self.folder.exists():  # A mere look leaves no trace in a new study.
            with suppress(OSError):  # It only saves time, and a study that is read-only can still be read.
                write_atomically(self._path(name), _SUMMARY.dump_json(summary), flush=False)

    def _path(self, name: str) -> Path:
        return self.folder / "summaries" / f"{fingerprint(name, READERS_VERSION, FACTS_VERSION)}.json"

    def _pictures(self, content: Content) -> list[bytes]:
        if isinstance(content, Build):
            with large_build_lock(content):
                return self.renderer.render(content, encode.jpeg)
        pixels = SCREENSHOT_AREA * self.renderer.size**2
        return [encode.jpeg(_no_larger(image, pixels)) for image in content.images]


def _summarised(content: Content) -> _Summary:
    if isinstance(content, Screenshots):
        return _Summary(content.digest, content.digest, None, len(content.images))
    with large_build_lock(content):
        return _Summary(content.digest, content.digest_as_given, measure(content), error=content.error)


def _no_larger(image: Image.Image, pixels: float) -> NDArray[np.uint8]:
    scale = min((pixels / (image.width * image.height)) ** 0.5, 1)
    return np.asarray(image.resize([max(round(side * scale), 1) for side in image.size], Image.Resampling.LANCZOS))
