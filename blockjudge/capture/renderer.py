"""The way in to the renderer: settings, threads, and what is done with each picture."""

import logging
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from blockjudge.builds import Build
from blockjudge.builds.block import describe_unknown
from blockjudge.capture.look import open_look
from blockjudge.capture.threads import Result
from blockjudge.capture.views import Views, viewpoints
from blockjudge.records import BlockjudgeError, fingerprint
from blockjudge.workers import cores

if TYPE_CHECKING:
    from blockjudge.capture.scene_renderer import SceneRenderer

# Raise it with any change to the pictures: judgments belong to the exact views, and are then asked for again.
VERSION = 2
SIZES = range(32, 4097)

Packs = Path | str | Sequence[Path | str]
log = logging.getLogger(__name__)


class Renderer:
    """Takes the same views of any number of builds. The pixels are the same for any number of threads."""

    def __init__(self, size: int = 768, views: Views = 4, packs: Packs = (), threads: int | None = None) -> None:
        if size not in SIZES:
            raise BlockjudgeError(f"A picture's size must be {SIZES[0]} to {SIZES[-1]} pixels, not {size!r}.")
        if threads is not None and threads < 1:
            raise BlockjudgeError(f"Drawing needs at least one thread, not {threads}. Leave it out to use every core.")
        self.size = int(size)
        self.viewpoints, self._views = viewpoints(views), views
        self._packs = [Path(pack) for pack in ([packs] if isinstance(packs, str | Path) else packs)]
        self._look = open_look(self._packs)
        self._threads = threads or cores()
        self._reported: set[str] = set()
        seen = [(viewpoint.label, viewpoint.azimuth) for viewpoint in self.viewpoints]
        self.fingerprint = fingerprint(VERSION, self.size, seen, self._look.fingerprint)

    def __reduce__(self) -> tuple[Any, ...]:
        """In a worker it takes one thread, since the workers share the cores already."""
        return Renderer, (self.size, self._views, [pack.expanduser().absolute() for pack in self._packs], 1)

    def render(self, build: Build, develop: Callable[[NDArray[np.uint8]], Result]) -> list[Result]:
        """Each view, as `develop` makes it from RGB pixels, on the thread that drew them."""
        return self._scene_renderer(build).take(self.viewpoints, develop)

    def turn(self, build: Build, frames: int) -> Iterator[NDArray[np.uint8]]:
        return self._scene_renderer(build).turn(frames)

    def _scene_renderer(self, build: Build) -> "SceneRenderer":
        from blockjudge.capture.scene_renderer import SceneRenderer  # Loads numba.

        if not isinstance(build, Build):
            raise BlockjudgeError(f"A Build is drawn, not a {type(build).__name__}. Get one from read_build(path).")
        self._report_unknown(build)
        return SceneRenderer(build, self._look, self.size, self._threads)

    def _report_unknown(self, build: Build) -> None:
        unknown = {block.name for block in build.palette[1:] if not self._look.knows(block)}
        for name in sorted(unknown - self._reported):
            self._reported.add(name)
            log.warning("%s", describe_unknown(name))
