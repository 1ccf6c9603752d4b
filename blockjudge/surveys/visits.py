"""The server's side of the rater's page: the screen that a visitor sees next, and its pictures.

A screen is all that the browser learns. It names no agent or file, and a check looks like any other pair.
"""

import hmac
import re
import time
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StrictInt, StrictStr, TypeAdapter, ValidationError
from starlette.responses import Response

from blockjudge.builds.source import MAX_SCREENSHOTS
from blockjudge.capture.exhibit import Exhibit
from blockjudge.judge.hosted import screenshot_of
from blockjudge.store import Consent, Rater
from blockjudge.surveys.survey import Survey
from blockjudge.surveys.wording import Wording

LINK, CODE = "r", "code"  # The query parameters.
MAX_ID_LENGTH = 128
WRONG_CODE_SECONDS = 1
CACHED_BUILDS = 100  # Those last asked for stay in memory, at about 1.4 MB each.
_VIEW = "[a-z0-9-]{1,40}"
_ADDRESS = re.compile(rf"([0-9a-f]{{32}})/({_VIEW}(?:,{_VIEW}){{0,{MAX_SCREENSHOTS - 1}}})")
# No Last-Modified or ETag, which would tell a check from a build, and one agent's builds from another's.
_CACHING = "private, max-age=86400, immutable, no-transform"

Screen = dict[str, Any]  # As JSON. web/survey.js has a function for each `kind`.


class ConsentMessage(BaseModel):
    """A visitor's consent. The browser makes the link and saves it first, so that a lost reply locks nobody out."""

    link: Annotated[str, Field(pattern="^[0-9a-f]{32}$")]
    version: str
    language: Literal["en", "zh"]


class AnswerMessage(BaseModel):
    ticket: str
    values: dict[str, StrictStr | StrictInt]
    seconds: Annotated[float, Field(ge=0, allow_inf_nan=False)]


_MESSAGE: TypeAdapter[ConsentMessage | AnswerMessage | None] = TypeAdapter(ConsentMessage | AnswerMessage | None)


class VisitHandler:
    """Maps a visitor's query and last message to their screen. It keeps no state between calls."""

    def __init__(self, survey: Survey) -> None:
        self.wording = Wording(survey.study.settings)
        self._survey, self._settings, self._assignments = survey, survey.settings, survey.store.assignments

    def visit(self, query: Mapping[str, str], received: object = None) -> tuple[Screen, str | None]:
        """Return the screen, and the visitor's own link once they have one."""
        try:
            message = _MESSAGE.validate_python(received)
        except ValidationError:
            message = None
        agreed = (
            message if isinstance(message, ConsentMessage) and message.version == self.wording.consent_version else None
        )
        link = query.get(LINK) or (agreed.link if agreed else None)
        with self._assignments.together():
            rater = self._assignments.rater(link) if link else None
            if rater and rater.consent == self.wording.consent_version:
                if isinstance(message, AnswerMessage):
                    self._survey.answer(rater, message.ticket, message.values, message.seconds)
                return self._progress_screen(rater), link
        return self._renew_consent(query, rater, agreed, link) if rater else self._admit(query, agreed)

    def _admit(self, query: Mapping[str, str], agreed: ConsentMessage | None) -> tuple[Screen, str | None]:
        refusal = self._refusal(query)
        if agreed is None:
            return refusal or self._consent_screen(query), None
        if not refusal:
            consent = self._consent(agreed)
            self._assignments.join(agreed.link, self._outside_id(query), consent, self._settings.max_raters)
        # Another server may have let this very visitor in meanwhile, or another visitor may have been quicker.
        if not query.get(LINK) and self._assignments.rater(agreed.link):
            return self.visit({LINK: agreed.link})
        return (refusal, None) if refusal else self.visit(query)

    def _renew_consent(
        self, query: Mapping[str, str], rater: Rater, agreed: ConsentMessage | None, link: str | None
    ) -> tuple[Screen, str | None]:
        if agreed is None:
            return self._consent_screen(query) | {"again": True}, link
        self._assignments.renew_consent(rater, self._consent(agreed))
        return self.visit(query, agreed)

    def _refusal(self, query: Mapping[str, str]) -> Screen | None:
        """Return the screen that refuses a new visitor, if any. A platform's id is no secret, so it never resumes."""
        settings, outside_id = self._settings, self._outside_id(query)
        if query.get(LINK):
            return self._screen("notice", about="unknown")
        given = query.get(CODE, "").strip()
        if settings.access_code and not hmac.compare_digest(given.encode(), settings.access_code.encode()):
            time.sleep(WRONG_CODE_SECONDS if given else 0)
            return self._screen("code", wrong=bool(given))
        if settings.id_parameter and not outside_id:
            return self._screen("notice", about="no_id")
        if outside_id and self._assignments.has_joined(outside_id):
            return self._screen("notice", about="taken", visitor=outside_id)
        if settings.max_raters is not None and self._assignments.places_taken() >= settings.max_raters:
            return self._screen("notice", about="full", visitor=outside_id or "")
        return None

    def _outside_id(self, query: Mapping[str, str]) -> str | None:
        """Return the platform's id for the visitor. An unfilled placeholder, like {{%PROLIFIC_PID%}}, is no id."""
        name = self._settings.id_parameter
        given = query.get(name, "").strip() if name else ""
        return given if 0 < len(given) <= MAX_ID_LENGTH and given.isprintable() and "{" not in given else None

    def _consent(self, agreed: ConsentMessage) -> Consent:
        return Consent(agreed.version, self.wording.consent[agreed.language])

    def _consent_screen(self, query: Mapping[str, str]) -> Screen:
        return self._screen(
            "consent",
            text=self.wording.consent,
            version=self.wording.consent_version,
            total=len(self._survey.plan()),
            visitor=self._outside_id(query) or "",
            leave=self._settings.decline_url,
        )

    def _progress_screen(self, rater: Rater) -> Screen:
        """Return the rater's question, or the last screen. An excluded rater gets the completion code too."""
        if (question := self._survey.next_question(rater)) is None:
            return self._screen("finished", code=self._settings.completion_code, leave=self._settings.completion_url)
        return self._screen(
            "question",
            ticket=question.ticket,
            instruction=self.wording.instruction(question.task),
            materials=self.wording.materials(question.task),
            builds=[self._build(exhibit) for exhibit in question.exhibits],
            criteria=self._survey.criteria_for(len(question.exhibits)),
            done=question.done,
            total=question.total,
        )

    def _build(self, exhibit: Exhibit) -> dict[str, object]:
        views = [screenshot_of(exhibit)] if self._survey.study.settings.protocol == "paper" else exhibit.views
        # The address stays valid after the build is gone, for a rater who is still looking at it.
        address = f"{exhibit.key}/{','.join(view.name for view in views)}"
        return {"pictures": address, "labels": [self.wording.both(view.label) for view in views]}

    def _screen(self, kind: str, **parts: object) -> Screen:
        return {"kind": kind, "contact": self._settings.contact, **parts}


def pictures_at(folder: Path, address: str) -> Response:
    """Return all of a build's views in one response, since a request costs the server far more than its bytes do.

    web/pictures.js splits the response by the sizes in its header, and shows each view as soon as it arrives.
    """
    if not (parts := _ADDRESS.fullmatch(address)):
        return Response(status_code=404)
    try:
        body, sizes = _read_pictures(folder, parts[1], parts[2])
    except FileNotFoundError:
        return Response(status_code=404)
    headers = {"Cache-Control": _CACHING, "Picture-Sizes": sizes}
    return Response(body, headers=headers, media_type="image/jpeg")  # Streamlit does not gzip this type.


@lru_cache(CACHED_BUILDS)
def _read_pictures(folder: Path, key: str, views: str) -> tuple[bytes, str]:
    """Return the joined files and their sizes. The key is a digest of the content, so the cache is never stale."""
    pictures = [(folder / key / f"{name}.jpg").read_bytes() for name in dict.fromkeys(views.split(","))]
    return b"".join(pictures), ",".join(str(len(picture)) for picture in pictures)
