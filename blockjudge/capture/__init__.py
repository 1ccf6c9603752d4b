"""Render builds to pictures, with no game, GPU or display."""

import html
from base64 import b64encode
from typing import TYPE_CHECKING

from blockjudge.builds import Build
from blockjudge.capture import encode
from blockjudge.capture.renderer import Packs, Renderer
from blockjudge.capture.views import Viewpoint, Views

if TYPE_CHECKING:
    from PIL.Image import Image

__all__ = ["TURNTABLE_FRAMES", "Renderer", "Viewpoint", "Views", "encode", "notebook_html", "render", "turntable"]

TURNTABLE_FRAMES = 48
NOTEBOOK_SIZE = 384


def render(
    build: Build, size: int = 768, views: Views = 4, packs: Packs = (), threads: int | None = None
) -> list["Image"]:
    """Return screenshots of a build. `views` is a number of outside views, "all", or a list such as [2, "plan"]."""
    return Renderer(size, views, packs, threads).render(build, encode.image)


def turntable(build: Build, size: int = 768, frames: int = TURNTABLE_FRAMES, packs: Packs = ()) -> list["Image"]:
    """Return the frames of one full turn around a build."""
    return [encode.image(frame) for frame in Renderer(size, packs=packs).turn(build, frames)]


def notebook_html(build: Build) -> str:
    """Return self-contained HTML with two opposite views of a build, its size and any error of its program."""
    pictures = Renderer(NOTEBOOK_SIZE, views=2).render(build, encode.jpeg)
    tag = '<img alt="A view of the build" style="max-width: 49%" src="data:image/jpeg;base64,{}">'
    images = " ".join(tag.format(b64encode(picture).decode()) for picture in pictures)
    caption = html.escape(f"{repr(build).strip('<>')}. {build.error or ''}")
    return f'<figure class="tex2jax_ignore mathjax_ignore">{images}<figcaption>{caption}</figcaption></figure>'
