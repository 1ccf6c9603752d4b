"""The text that raters read, in English and Chinese. Criteria and the labels of views are the judges' own."""

import tomllib
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from blockjudge.judge.rubric import Criterion, Rubric
from blockjudge.records import OVERALL, BlockjudgeError, Task, did_you_mean, fingerprint
from blockjudge.study import Settings

WORDS = Path(__file__).with_name("words.toml")


def criteria_of(settings: Settings) -> tuple[Criterion, ...]:
    """Return the criteria that raters are asked about, besides the overall verdict."""
    known = {criterion.name: criterion for criterion in Rubric(settings.rubric, settings.criteria).criteria}
    names = known if settings.survey.criteria is None else dict.fromkeys(settings.survey.criteria)
    for name in names:
        if name not in known and name != OVERALL:
            remedy = did_you_mean(name, known) or f" The criteria are {', '.join(known)}."
            raise BlockjudgeError(f"study.toml, under [survey]: there is no criterion {name!r}.{remedy}")
    return tuple(known[name] for name in names if name != OVERALL)


def builds_to_score(settings: Settings) -> int:
    """Return how many builds each rater scores. None without criteria, since the overall question is about a pair."""
    return settings.survey.scores if criteria_of(settings) else 0


class Wording:
    """The survey's text. Translations are keyed by the exact English, so reworded text never gets a stale one."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._words = tomllib.loads(WORDS.read_text(encoding="utf-8"))
        self._chinese: dict[str, str] = self._words["chinese"] | settings.survey.chinese

    def for_page(self) -> dict[str, Any]:
        """Return the text that every visitor is sent once. It holds nothing about the study's tasks or builds."""
        criteria = [
            {
                "name": criterion.name,
                "title": self.both(criterion.name.replace("_", " ").capitalize()),
                "question": self.both(criterion.question),
                "anchors": [(level, self.both(text)) for level, text in criterion.anchors],
            }
            for criterion in criteria_of(self._settings)
        ]
        return {"language": self._settings.survey.language, "words": self._words["page"], "criteria": criteria}

    def both(self, text: str) -> dict[str, str]:
        return {"en": text, "zh": self._chinese.get(text, text)}

    def instruction(self, task: Task) -> dict[str, str]:
        both = self.both(task.instruction)
        return both | {"zh": self._chinese.get(task.id, both["zh"])}

    def materials(self, task: Task) -> list[dict[str, str]]:
        return [self.both(material.replace("_", " ")) for material in task.materials]

    @cached_property
    def consent(self) -> Mapping[str, str]:
        own = self._settings.survey.consent
        return {"en": own, "zh": self._chinese.get("consent", own)} if own else self._words["consent"]

    @cached_property
    def consent_version(self) -> str:
        """A digest of the consent text. When it changes, raters are asked again."""
        return fingerprint(self.consent)[:8]
