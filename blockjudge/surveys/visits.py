"""From a visitor's address and their last message to the screen that they see. Nothing is remembered in between.

A screen is all that the browser learns. It names no agent or file, and a check looks like any other pair.
"""

import hmac
import time
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StrictInt, StrictStr, TypeAdapter, ValidationError

from blockjudge.capture.exhibit import Exhibit
from blockjudge.judge.prompt import screenshot_of
from blockjudge.store import Consent, Rater
from blockjudge.surveys.pictures import address_of
from blockjudge.surveys.survey import Survey, Turn
from blockjudge.surveys.wording import Wording

LINK, CODE = "r", "code"  # The parameters of the address.
LONGEST_ID = 128
WRONG_CODE_SECONDS = 1

Screen = dict[str, Any]  # As JSON. web/survey.js has a function for each `kind`.


class Agreed(BaseModel):
    """The browser draws the link, and keeps it before it asks: so a reply that is lost locks nobody out."""

    link: Annotated[str, Field(pattern="^[0-9a-f]{32}$")]
    version: str
    language: Literal["en", "zh"]


class Answered(BaseModel):
    ticket: str
    values: dict[str, StrictStr | StrictInt]
    seconds: Annotated[float, Field(ge=0, allow_inf_nan=False)]


_MESSAGE: TypeAdapter[Agreed | Answered | None] = TypeAdapter(Agreed | Answered | None)


class FrontDesk:
    def __init__(self, survey: Survey) -> None:
        self.wording = Wording(survey.study.settings)
        self._survey, self._settings, self._assignments = survey, survey.settings, survey.store.assignments

    def visit(self, query: Mapping[str, str], said: object = None) -> tuple[Screen, str | None]:
        """The screen, and the visitor's own link once they have one."""
        try:
            message = _MESSAGE.validate_python(said)
        except ValidationError:
            message = None
        agreed = message if isinstance(message, Agreed) and message.version == self.wording.consent_version else None
        link = query.get(LINK) or (agreed.link if agreed else None)
        with self._assignments.together():
            rater = self._assignments.rater(link) if link else None
            if rater and rater.consent == self.wording.consent_version:
                if isinstance(message, Answered):
                    self._survey.answer(rater, message.ticket, message.values, message.seconds)
                return self._progress_screen(rater), link
        return self._ask_again(query, rater, agreed, link) if rater else self._admit(query, agreed)

    def _admit(self, query: Mapping[str, str], agreed: Agreed | None) -> tuple[Screen, str | None]:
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

    def _ask_again(
        self, query: Mapping[str, str], rater: Rater, agreed: Agreed | None, link: str | None
    ) -> tuple[Screen, str | None]:
        if agreed is None:
            return self._consent_screen(query) | {"again": True}, link
        self._assignments.renew_consent(rater, self._consent(agreed))
        return self.visit(query, agreed)

    def _refusal(self, query: Mapping[str, str]) -> Screen | None:
        """A platform's id is no secret, so it lets a visitor in once and never resumes."""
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
        """Not a placeholder that the platform left unfilled, like {{%PROLIFIC_PID%}}, which everybody would share."""
        name = self._settings.id_parameter
        given = query.get(name, "").strip() if name else ""
        return given if 0 < len(given) <= LONGEST_ID and given.isprintable() and "{" not in given else None

    def _consent(self, agreed: Agreed) -> Consent:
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
        """An excluded rater sees what any other does, the completion code too."""
        if turn := self._survey.turn(rater):
            return self._question_screen(turn)
        return self._screen("finished", code=self._settings.completion_code, leave=self._settings.completion_url)

    def _question_screen(self, turn: Turn) -> Screen:
        return self._screen(
            "question",
            ticket=turn.ticket,
            instruction=self.wording.instruction(turn.task),
            materials=self.wording.materials(turn.task),
            builds=[self._build(exhibit) for exhibit in turn.exhibits],
            criteria=self._survey.asked(len(turn.exhibits)),
            done=turn.done,
            total=turn.total,
        )

    def _build(self, exhibit: Exhibit) -> dict[str, object]:
        views = [screenshot_of(exhibit)] if self._survey.study.settings.protocol == "paper" else exhibit.views
        return {"pictures": address_of(exhibit, views), "labels": [self.wording.both(view.label) for view in views]}

    def _screen(self, kind: str, **parts: object) -> Screen:
        return {"kind": kind, "contact": self._settings.contact, **parts}
