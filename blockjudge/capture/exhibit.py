"""A build as judges and raters see it: its pictures and facts, with no name."""

from collections.abc import Callable
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

from blockjudge.builds import Build
from blockjudge.records import BlockjudgeError

if TYPE_CHECKING:
    from blockjudge.builds.facts import Facts

_JPEG_END = b"\xff\xd9"


@dataclass(frozen=True)
class View:
    """One picture of a build: a JPEG file without metadata, whose path names no agent."""

    name: str  # "southeast", "cutaway", "screenshot-1", ...
    label: str  # Says in words what the picture shows. Judges and raters get the same label.
    outside: bool  # Shows the whole build from outside. A user's own screenshots count as outside.
    path: Path
    size: tuple[int, int] | None = None  # In pixels, where that is known without opening the file.

    def require_whole(self) -> None:
        """Raise if the file is cut short: a model would judge half a picture without a word."""
        with self.path.open("rb") as file:
            file.seek(max(self.path.stat().st_size - len(_JPEG_END), 0))
            if file.read() != _JPEG_END:
                raise BlockjudgeError(f"{self.path} is damaged. Delete {self.path.parents[1]}, and all is drawn again.")

    def read(self) -> bytes:
        self.require_whole()
        return self.path.read_bytes()

    def image(self) -> Image.Image:
        with Image.open(BytesIO(self.read())) as image:
            return image.convert("RGB")


@dataclass(frozen=True)
class Exhibit:
    """One build as judges and raters meet it: blind, with its views and its structural facts."""

    digest: str  # What the store knows the build by: `content`, unless it was judged under an earlier digest.
    key: str  # The build's content and all that decides its pictures.
    views: tuple[View, ...]
    facts: "Facts | None" = field(compare=False)  # None for a build that is only screenshots.
    build: Callable[[], Build | None] = field(compare=False, repr=False)  # Reads the blocks, if it has any.
    error: str | None = field(default=None, compare=False)  # With which its program ended.
    content: str = field(default="", compare=False)  # `Build.digest`.
    as_given: str = field(default="", compare=False)  # `Build.digest_as_given`, which is quicker to check.

    @property
    def blocks(self) -> int | None:
        return self.facts.blocks + self.facts.terrain if self.facts else None

    @property
    def empty(self) -> bool:
        return self.blocks == 0
