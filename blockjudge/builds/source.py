"""A build's files: reading them, and telling whether they have changed."""

import hashlib
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from blockjudge.builds import SCREENSHOT_SUFFIXES, Build, Screenshots, read_build, read_screenshots
from blockjudge.builds.programs import Limits
from blockjudge.records import BlockjudgeError, fingerprint

MAX_SCREENSHOTS = 24  # Of one build. A pair then stays within what providers take in one request.
# Seconds within which a file can change and keep its times: where they have fractions of a second, and where not.
FINE_TICK, COARSE_TICK = 0.05, 2

Content = Build | Screenshots


class UnreadableError(BlockjudgeError):
    """The fault is in one build's files, and not in a pack or the disk, which would meet every build."""


@dataclass(frozen=True)
class BuildSource:
    """One file of blocks, or one or more screenshots. A program runs with these materials, within these limits."""

    paths: tuple[Path, ...]
    materials: tuple[str, ...] = ()
    limits: Limits = field(default_factory=Limits)

    def read(self) -> Content:
        with _reading():
            return self._screenshots() if self.paths[0].suffix.lower() in SCREENSHOT_SUFFIXES else self.build()

    def read_as(self, name: str) -> Content:
        """Read the content, and raise if it no longer has this name: an agent may be writing the file anew."""
        content = self.read()
        if self.name() != name:
            raise UnreadableError(f"{self.paths[0]} changed while it was being read. Run this again.")
        return content

    def build(self) -> Build:
        first, *others = (read_build(path, materials=self.materials, limits=self.limits) for path in self.paths)
        for path, other in zip(self.paths[1:], others, strict=True):
            if other != first:
                raise BlockjudgeError(
                    f"{self.paths[0]} and {path} are different builds under one name. "
                    "Remove one, or name it as a further sample, like task.2.schem."
                )
        return first

    def name(self) -> str:
        """Hash the files' content and their suffixes, which can decide how it is read."""
        with _reading():
            return self._named([(_file_digest(path), path.suffix.lower()) for path in self.paths])

    def stamp(self) -> str | None:
        """Hash the files' sizes and times, which needs no reading. Files that were written just now have no stamp."""
        with _reading():
            statuses = [path.stat() for path in self.paths]
        if any(map(_is_fresh, statuses)):
            return None
        marks = [(status.st_size, status.st_mtime_ns, status.st_ctime_ns) for status in statuses]
        return self._named([[str(path.absolute()) for path in self.paths], marks])

    def _named(self, files: object) -> str:
        return fingerprint(files, self.materials, repr(self.limits))

    def _screenshots(self) -> Screenshots:
        if (count := len(self.paths)) > MAX_SCREENSHOTS:
            raise BlockjudgeError(f"{self.paths[0].parent} has {count} screenshots. Keep at most {MAX_SCREENSHOTS}.")
        return read_screenshots(self.paths)


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UnreadableError(f"{error.filename}: {error.strerror}. Check the file and its permissions.") from error
    except BlockjudgeError as error:
        raise UnreadableError(str(error)) from error


def _is_fresh(status: os.stat_result) -> bool:
    tick = FINE_TICK if status.st_mtime % 1 and status.st_ctime % 1 else COARSE_TICK
    return time.time() - max(status.st_mtime, status.st_ctime) < tick


def _file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
