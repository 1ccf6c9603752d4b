"""Screenshots of many build files, written into one folder."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tqdm import tqdm

from blockjudge.builds import read_build
from blockjudge.capture import TURNTABLE_FRAMES, Renderer, encode
from blockjudge.capture.threads import turn_of, workers_for
from blockjudge.files import write_whole
from blockjudge.records import BlockjudgeError


@dataclass(frozen=True)
class Shots:
    """What became of one file."""

    pictures: Sequence[str] = ()  # Their names in the folder.
    error: str | None = None  # With which its program ended.
    problem: str = ""  # Why it could not be read.


@dataclass(frozen=True)
class BatchRender:
    folder: Path
    renderer: Renderer
    turntable: bool = False
    box: Sequence[int] | None = None

    def add(self, files: Sequence[Path], cluster: str | None = None) -> dict[Path, Shots]:
        """In the order of the files."""
        names = _distinct_names(files)
        orders = [(path.absolute() if cluster else path, name) for path, name in names.items()]
        with workers_for(len(orders), cluster) as workers:
            shots = dict(tqdm(workers.map(self._take, orders), "Capturing", len(orders), disable=None, leave=False))
        return {path: shots[order] for path, order in zip(names, orders, strict=True)}

    def _take(self, order: tuple[Path, str]) -> Shots:
        path, name = order
        try:
            build = read_build(path, self.box)
        except BlockjudgeError as error:
            return Shots(problem=str(error))
        endings = [f"{viewpoint.name}.png" for viewpoint in self.renderer.viewpoints]
        with turn_of(build):
            pictures = dict(zip(endings, self.renderer.render(build, encode.png), strict=True))
            if self.turntable:
                pictures["turntable.webp"] = encode.animation(self.renderer.turn(build, TURNTABLE_FRAMES))
        for ending, picture in pictures.items():
            write_whole(self.folder / f"{name}-{ending}", picture, flush=False)
        return Shots([f"{name}-{ending}" for ending in pictures], build.error)


def _distinct_names(files: Sequence[Path]) -> dict[Path, str]:
    """Agents' builds of one task share a name, so theirs start with their folder's, and are numbered if need be."""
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
