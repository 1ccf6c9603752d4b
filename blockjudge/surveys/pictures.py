"""All the views of a build in one response, since a request costs the server far more than its bytes do."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from starlette.responses import Response

from blockjudge.builds.source import MAX_SCREENSHOTS
from blockjudge.capture.exhibit import Exhibit, View

KEPT_BUILDS = 100  # Those last asked for stay in memory, at about 1.4 MB each.
_VIEW = "[a-z0-9-]{1,40}"
_ADDRESS = re.compile(rf"([0-9a-f]{{32}})/({_VIEW}(?:,{_VIEW}){{0,{MAX_SCREENSHOTS - 1}}})")
# No date or tag, which would tell a check from a build, and one agent's builds from another's.
_CACHING = "private, max-age=86400, immutable, no-transform"


def address_of(exhibit: Exhibit, views: Sequence[View]) -> str:
    """It holds good after the build has left the study, for a rater who is still looking at it."""
    return f"{exhibit.key}/{','.join(view.name for view in views)}"


def pictures_at(folder: Path, address: str) -> Response:
    """The files end to end. web/pictures.js parts them by their sizes, and shows each as soon as it is there."""
    if not (parts := _ADDRESS.fullmatch(address)):
        return Response(status_code=404)
    try:
        body, sizes = _read(folder, parts[1], parts[2])
    except FileNotFoundError:
        return Response(status_code=404)
    headers = {"Cache-Control": _CACHING, "Picture-Sizes": sizes}
    return Response(body, headers=headers, media_type="image/jpeg")  # Which Streamlit does not gzip.


@lru_cache(KEPT_BUILDS)
def _read(folder: Path, key: str, views: str) -> tuple[bytes, str]:
    """A key comes from the content, so what is kept never goes stale."""
    pictures = [(folder / key / f"{name}.jpg").read_bytes() for name in dict.fromkeys(views.split(","))]
    return b"".join(pictures), ",".join(str(len(picture)) for picture in pictures)
