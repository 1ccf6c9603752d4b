"""Screenshots of many build files, written into one folder."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tqdm import tqdm

from blockjudge.builds import read_build
from blockjudge.capture import TURNTABLE_FRAMES, Renderer, encode
from blockjudge.capture.threads import large_build_lock, workers_for
from blockjudge.files import write_atomically
from blockjudge.records import BlockjudgeError


@dataclass(frozen=True)
class RenderedFile:
    """The outcome of rendering one build file."""

    pictures: Sequence[str] = ()  # The names of the files written.
    error: str | None = None  # The error that the build's program ended with.
    problem: str = ""  # Why it could not be read.


@dataclass(frozen=True)
class BatchRender:
    folder: Path
    renderer: Renderer
    turntable: bool = False
    box: Sequence[int] | None = None

    def add(self, files: Sequence[Path], cluster: str | None = None) -> dict[Path, RenderedFile]:
        """Render the files, and return their outcomes in the same order."""
        names = _distinct_names(files)
        jobs = [(path.absolute() if cluster else path, name) for path, name in names.items()]
        with workers_for(len(jobs), cluster) as workers:
            finished = workers.map(self._render_file, jobs)
            results = dict(tqdm(finished, "Capturing", len(jobs), disable=None, leave=False))
        return {path: results[job] for path, job in zip(names, jobs, strict=True)}

    def _render_file(self, job: tuple[Path, str]) -> RenderedFile:
        path, name = job
        try:
            build = read_build(path, self.box)
        except BlockjudgeError as error:
            return RenderedFile(problem=str(error))
        endings = [f"{viewpoint.name}.png" for viewpoint in self.renderer.viewpoints]
        with large_build_lock(build):
            pictures = dict(zip(endings, self.renderer.render(build, encode.png), strict=True))
            if self.turntable:
                pictures["turntable.webp"] = encode.animation(self.renderer.turn(build, TURNTABLE_FRAMES))
        for ending, picture in pictures.items():
            write_atomically(self.folder / f"{name}-{ending}", picture, flush=False)
        return RenderedFile([f"{name}-{ending}" for ending in pictures], build.error)


def _distinct_names(files: Sequence[Path]) -> dict[Path, str]:
    """Return a unique name for each file. Stems that clash get their folder's name in front, and a number if needed."""
    paths = list(dict.fromkeys(files))
    stems = Counter(path.stem.casefold() for path in paths)
    names: dict[Path, str] = {}
    taken: set[str] = set()
    for path in paths:
        name = plain = path.stem if stems[path.stem.casefold()] == 1 else f"{path.absolute().parent.name}-{path.stem}"
        number = 1
        while name.casefold() in taken:
            number += 1
            name = f"{plain}-{number}"
        names[path] = name
        taken.add(name.casefold())
    return names
