"""A blind questionnaire for a form tool, in the survey's words. Its key stays with the study."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from jinja2 import Environment, PackageLoader
from markupsafe import Markup, escape

from blockjudge.exchange.key import CONSENT, NAME_LENGTH, NAME_LETTERS, OR, KeyLine, key_file, key_path
from blockjudge.exchange.questionnaire.items import Item, deal
from blockjudge.exchange.questionnaire.pictures import picture_of
from blockjudge.files import write_whole
from blockjudge.records import OVERALL, TOP_SCORE, BlockjudgeError, fingerprint
from blockjudge.report.markup import html_templates
from blockjudge.results import load_entries, open_render_cache
from blockjudge.study import Study
from blockjudge.surveys.wording import Wording, builds_to_score, criteria_of

MAX_ITEMS = 60  # In one part. It is over half an hour's work, after which people give up or stop looking.
SECONDS_AN_ITEM, SECONDS_AN_ANSWER = 12, 4  # A rough guess, for the length that raters are told.
CHOICES = ("a", "b", "tie", "both_bad")


@dataclass(frozen=True)
class Questionnaire:
    name: str
    folder: Path  # Safe to send.
    key: Path  # Not to be sent.
    comparisons: int
    scores: int
    minutes: int


@dataclass(frozen=True)
class _Page:
    number: str
    instruction: str
    materials: str
    comparing: bool
    views: Sequence[str]  # Their labels.
    rows: Mapping[str, str]  # Each code's criterion.


def write_questionnaires(study: Study, parts: int = 1) -> list[Questionnaire]:
    """The size, criteria and language are the survey's. Each part is a questionnaire of its own, for other people."""
    entries = load_entries(study)
    dealt = deal(entries, study.settings.survey.comparisons, builds_to_score(study.settings), parts)
    return [_write(study, items) for part in dealt for items in _short_enough(part)]


def _short_enough(items: Sequence[Item]) -> list[Sequence[Item]]:
    pieces = -(-len(items) // MAX_ITEMS)
    return [items[piece::pieces] for piece in range(pieces)]


def _write(study: Study, items: Sequence[Item]) -> Questionnaire:
    wording, language = Wording(study.settings), "zh" if study.settings.survey.language == "zh" else "en"
    spoken = _in(language, wording.for_page())
    unnamed = list(_lines(items, [criterion.name for criterion in criteria_of(study.settings)], spoken["words"]))
    name = _name(study, unnamed)
    lines = [replace(line, question=name + line.question) for line in unnamed]
    pages = [_page(number, item, name, lines, wording, language) for number, item in enumerate(items, 1)]
    made = Questionnaire(
        name,
        study.root / "questionnaires" / name,
        key_path(study, name),
        comparisons=sum(page.comparing for page in pages),
        scores=sum(not page.comparing for page in pages),
        minutes=max(round((SECONDS_AN_ITEM * len(items) + SECONDS_AN_ANSWER * len(lines)) / 60), 1),
    )
    write_whole(made.key, key_file(lines, pinned=True))  # First: no questionnaire may be without its key.
    for page, item in zip(pages, items, strict=True):
        picture = picture_of([entry.exhibit for entry in item if entry.exhibit])
        write_whole(made.folder / "pictures" / f"{name}{page.number}.jpg", picture)
    words = spoken["words"]
    context = {
        "made": made,
        "pages": pages,
        "language": language,
        "words": words,
        "criteria": {criterion["name"]: criterion for criterion in spoken["criteria"]}
        | {OVERALL: {"title": words["overall"], "question": words["overall_question"], "anchors": []}},
        "consent": wording.consent[language],
        "consent_code": lines[0].question,
        "contact": study.settings.survey.contact,
        "choices": [words[choice] for choice in CHOICES],
        "levels": range(int(TOP_SCORE) + 1),
    }
    for file in ("index.html", "qualtrics.txt"):
        write_whole(made.folder / file, _templates().get_template(file).render(context).encode(errors="replace"))
    return made


def _lines(items: Sequence[Item], criteria: Sequence[str], words: Mapping[str, str]) -> Iterator[KeyLine]:
    """Their codes still lack the questionnaire's name. An answer may come as its words or as its option's number."""
    if len(criteria) >= len(ascii_uppercase):
        raise BlockjudgeError("Nobody can weigh so many criteria. Name a few in study.toml: [survey] criteria = [...].")
    yield KeyLine("00A", criterion=CONSENT, answer_a=f"{words['agree']}{OR}1", answer_b=f"{words['decline']}{OR}2")
    answers = {f"answer_{choice}": f"{words[choice]}{OR}{number}" for number, choice in enumerate(CHOICES, 1)}
    for number, item in enumerate(items, 1):
        about = {"task": item[0].task.id, "task_key": item[0].task.key} | (answers if len(item) == 2 else {})
        for side, entry in zip("ab", item, strict=False):
            about |= {f"agent_{side}": entry.agent, f"sample_{side}": str(entry.sample)}
            about[f"build_{side}"] = entry.exhibit.digest if entry.exhibit else ""
        asked = criteria if len(item) == 1 else [*criteria, OVERALL]
        for letter, criterion in zip(ascii_uppercase, asked, strict=False):
            yield KeyLine(f"{number:02}{letter}", criterion=criterion, **about)


def _name(study: Study, lines: Sequence[KeyLine]) -> str:
    """It follows from the questions, and is never that of a key with other questions."""
    chance = random.Random(fingerprint([vars(line) for line in lines]))
    while True:
        name = "BJ" + "".join(chance.choices(NAME_LETTERS, k=NAME_LENGTH))
        key, named = key_path(study, name), (replace(line, question=name + line.question) for line in lines)
        if not key.exists() or key.read_bytes() == key_file(named, pinned=True):
            return name


def _page(number: int, item: Item, name: str, lines: Sequence[KeyLine], wording: Wording, language: str) -> _Page:
    task, views = item[0].task, [view for entry in item if entry.exhibit for view in entry.exhibit.views]
    return _Page(
        f"{number:02}",
        wording.instruction(task)[language],
        ", ".join(material[language] for material in wording.materials(task)),
        comparing=len(item) == 2,
        views=list(dict.fromkeys(wording.both(view.label)[language] for view in views)),
        rows={line.question: line.criterion for line in lines if line.question[:-1] == f"{name}{number:02}"},
    )


def _in(language: str, value: Any) -> Any:
    """With each text that comes in two languages reduced to one."""
    if isinstance(value, dict):
        return value[language] if language in value else {key: _in(language, one) for key, one in value.items()}
    return [_in(language, one) for one in value] if isinstance(value, list | tuple) else value


def _templates() -> Environment:
    pages = html_templates(PackageLoader(__name__))
    pages.filters["inert"] = _inert
    return pages


def _inert(text: str) -> Markup:
    """Qualtrics reads HTML, and takes [[ for a command, ${ for a value to fill in, and a new line for a new choice."""
    return Markup(str(escape(" ".join(text.split()))).replace("[", "&#91;").replace("$", "&#36;"))
