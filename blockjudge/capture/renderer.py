"""The renderer's public class, which checks its settings and loads the ray caster on first use."""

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

# Raise it with any change to the pictures: judgments are keyed by the exact views, so they are then requested again.
VERSION = 2
SIZES = range(32, 4097)

Packs = Path | str | Sequence[Path | str]
log = logging.getLogger(__name__)


class Renderer:
    """Renders the same views of any number of builds. The pixels are the same for any number of threads."""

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
        """Pickle as a single-threaded renderer, since the workers already share the cores."""
        return Renderer, (self.size, self._views, [pack.expanduser().absolute() for pack in self._packs], 1)

    def render(self, build: Build, encode: Callable[[NDArray[np.uint8]], Result]) -> list[Result]:
        """Return each view, converted from RGB pixels by `encode` on the thread that drew it."""
        return self._scene_renderer(build).render(self.viewpoints, encode)

    def turn(self, build: Build, frames: int) -> Iterator[NDArray[np.uint8]]:
        return self._scene_renderer(build).turn(frames)

    def _scene_renderer(self, build: Build) -> "SceneRenderer":
        from blockjudge.capture.scene_renderer import SceneRenderer  # Loads numba.

        if not isinstance(build, Build):
            raise BlockjudgeError(f"Expected a Build, not a {type(build).__name__}. Get one from read_build(path).")
        unknown = {block.name for block in build.palette[1:] if not self._look.knows(block)}
        for name in sorted(unknown - self._reported):
            self._reported.add(name)
            log.warning("%s", describe_unknown(name))
        return SceneRenderer(build, self._look, self.size, self._threads)
