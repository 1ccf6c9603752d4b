"""Write a blind questionnaire for a form tool, in the survey's wording. Its key stays in the study."""

import math
import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from string import ascii_uppercase
from typing import Any

import numpy as np
from markupsafe import Markup, escape
from PIL import Image, ImageDraw, ImageFont, ImageOps

from blockjudge.capture import encode
from blockjudge.capture.exhibit import Exhibit
from blockjudge.exchange.key import CONSENT, NAME_LENGTH, NAME_LETTERS, SEPARATOR, KeyRow, encode_key, key_path
from blockjudge.files import write_atomically
from blockjudge.rating import choose_pairs
from blockjudge.records import OVERALL, TOP_SCORE, BlockjudgeError, fingerprint
from blockjudge.report.exported import write_export
from blockjudge.report.style import INK, html_templates
from blockjudge.results import Entry, load_entries
from blockjudge.results.pairs import builds_for_raters, pairs_for_raters
from blockjudge.study import Study
from blockjudge.surveys.wording import Wording, builds_to_score, criteria_of

MAX_ITEMS = 60  # In one questionnaire. That is over half an hour's work, after which people give up or stop looking.
SECONDS_PER_ITEM, SECONDS_PER_ANSWER = 12, 4  # A rough guess, for the length that raters are told.
CHOICES = ("a", "b", "tie", "both_bad")
WIDTH = 1500  # Form tools show about half of this, so it stays sharp on a dense screen.
GUTTER, GAP = 36, 6  # Between the two builds, and between two views.
TITLE_HEIGHT = 72
MAX_COLUMNS = 5  # Beside a single build's first view, two rows hold the other six.
PAPER = "white"

Item = tuple[Entry, ...]  # One build to score, or two to compare, the left one first.


@dataclass(frozen=True)
class Questionnaire:
    name: str
    folder: Path  # Safe to send.
    key: Path  # Not to be sent.
    comparisons: int
    scores: int
    minutes: int


@dataclass(frozen=True)
class _FormPage:
    number: str
    instruction: str
    materials: str
    comparing: bool
    views: Sequence[str]  # Their labels.
    rows: Mapping[str, str]  # Each code's criterion.


def write_questionnaires(study: Study, parts: int = 1) -> list[Questionnaire]:
    """Write `parts` questionnaires that share no item, with the survey's size, criteria and language."""
    entries = load_entries(study)
    written = []
    for items in _sample_parts(entries, study.settings.survey.comparisons, builds_to_score(study.settings), parts):
        pieces = math.ceil(len(items) / MAX_ITEMS)
        written += [_write_questionnaire(study, items[piece::pieces]) for piece in range(pieces)]
    return written


def _write_questionnaire(study: Study, items: Sequence[Item]) -> Questionnaire:
    wording, language = Wording(study.settings), "zh" if study.settings.survey.language == "zh" else "en"
    translated = _localise(language, wording.for_page())
    words = translated["words"]
    criteria = [criterion.name for criterion in criteria_of(study.settings)]
    name, lines = _name_key(study, list(_key_rows(items, criteria, words)))
    pages = [_make_page(number, item, name, lines, wording, language) for number, item in enumerate(items, 1)]
    questionnaire = Questionnaire(
        name,
        study.root / "questionnaires" / name,
        key_path(study, name),
        comparisons=sum(page.comparing for page in pages),
        scores=sum(not page.comparing for page in pages),
        minutes=max(round((SECONDS_PER_ITEM * len(items) + SECONDS_PER_ANSWER * len(lines)) / 60), 1),
    )
    write_atomically(questionnaire.key, encode_key(lines, pinned=True))  # First, so that no questionnaire lacks a key.
    files = {
        f"pictures/{name}{page.number}.jpg": _item_picture([entry.exhibit for entry in item if entry.exhibit])
        for page, item in zip(pages, items, strict=True)
    }
    context = {
        "questionnaire": questionnaire,
        "pages": pages,
        "language": language,
        "words": words,
        "criteria": {criterion["name"]: criterion for criterion in translated["criteria"]}
        | {OVERALL: {"title": words["overall"], "question": words["overall_question"], "anchors": []}},
        "consent": wording.consent[language],
        "consent_code": lines[0].question,
        "contact": study.settings.survey.contact,
        "choices": [words[choice] for choice in CHOICES],
        "levels": range(int(TOP_SCORE) + 1),
    }
    templates = html_templates(__package__)
    templates.filters["escape_qualtrics"] = _escape_qualtrics
    for file in ("index.html", "qualtrics.txt"):
        files[file] = templates.get_template(file).render(context).encode(errors="replace")
    write_export(study, questionnaire.folder, files)
    return questionnaire


def _key_rows(items: Sequence[Item], criteria: Sequence[str], words: Mapping[str, str]) -> Iterator[KeyRow]:
    """Yield the key's rows, with codes that lack the questionnaire's name. An answer may be text or a number."""
    if len(criteria) >= len(ascii_uppercase):
        raise BlockjudgeError("Too many criteria for a form. Name a few in study.toml: [survey] criteria = [...].")
    agree, decline = f"{words['agree']}{SEPARATOR}1", f"{words['decline']}{SEPARATOR}2"
    yield KeyRow("00A", criterion=CONSENT, answer_a=agree, answer_b=decline)
    answers = {f"answer_{choice}": f"{words[choice]}{SEPARATOR}{number}" for number, choice in enumerate(CHOICES, 1)}
    for number, item in enumerate(items, 1):
        about = {"task": item[0].task.id, "task_key": item[0].task.key} | (answers if len(item) == 2 else {})
        for side, entry in zip("ab", item, strict=False):
            about |= {f"agent_{side}": entry.agent, f"sample_{side}": str(entry.sample)}
            about[f"build_{side}"] = entry.exhibit.digest if entry.exhibit else ""
        asked = criteria if len(item) == 1 else [*criteria, OVERALL]
        for letter, criterion in zip(ascii_uppercase, asked, strict=False):
            yield KeyRow(f"{number:02}{letter}", criterion=criterion, **about)


def _name_key(study: Study, unnamed: Sequence[KeyRow]) -> tuple[str, list[KeyRow]]:
    """Derive a name from the questions, and prefix their codes with it. A name that another key has is skipped."""
    rng = random.Random(fingerprint([vars(line) for line in unnamed]))
    while True:
        name = "BJ" + "".join(rng.choices(NAME_LETTERS, k=NAME_LENGTH))
        key, lines = key_path(study, name), [replace(line, question=name + line.question) for line in unnamed]
        if not key.exists() or key.read_bytes() == encode_key(lines, pinned=True):
            return name, lines


def _make_page(
    number: int, item: Item, name: str, lines: Sequence[KeyRow], wording: Wording, language: str
) -> _FormPage:
    task, views = item[0].task, [view for entry in item if entry.exhibit for view in entry.exhibit.views]
    return _FormPage(
        f"{number:02}",
        wording.instruction(task)[language],
        ", ".join(material[language] for material in wording.materials(task)),
        comparing=len(item) == 2,
        views=list(dict.fromkeys(wording.both(view.label)[language] for view in views)),
        rows={line.question: line.criterion for line in lines if line.question[:-1] == f"{name}{number:02}"},
    )


def _localise(language: str, value: Any) -> Any:
    """Return a copy of nested data in which each bilingual text is reduced to one language."""
    if isinstance(value, dict):
        return value[language] if language in value else {key: _localise(language, one) for key, one in value.items()}
    return [_localise(language, one) for one in value] if isinstance(value, list | tuple) else value


def _escape_qualtrics(text: str) -> Markup:
    """Escape text for Qualtrics, which reads HTML, [[ as a command, ${ as a variable and a new line as a choice."""
    return Markup(str(escape(" ".join(text.split()))).replace("[", "&#91;").replace("$", "&#36;"))


def _item_picture(exhibits: Sequence[Exhibit]) -> bytes:
    """Return one JPEG of a build, or of two side by side under A and B. Form tools take one picture a question."""
    if len(exhibits) == 1:
        columns = min(2 + len(exhibits[0].views) // 2, MAX_COLUMNS)
        return encode.jpeg(np.asarray(_view_grid(exhibits[0], WIDTH, columns)))
    width = (WIDTH - GUTTER) // 2
    panels = [_view_grid(exhibit, width, columns=2) for exhibit in exhibits]
    page = Image.new("RGB", (WIDTH, TITLE_HEIGHT + max(panel.height for panel in panels)), PAPER)
    pen, font = ImageDraw.Draw(page), ImageFont.load_default(TITLE_HEIGHT * 0.7)
    for letter, panel, left in zip("AB", panels, (0, width + GUTTER), strict=True):
        pen.rectangle((left, 0, left + width - 1, TITLE_HEIGHT), INK)
        pen.text((left + width / 2, TITLE_HEIGHT / 2), letter, PAPER, font, anchor="mm")
        page.paste(panel, (left, TITLE_HEIGHT))
    return encode.jpeg(np.asarray(page))


def _view_grid(exhibit: Exhibit, width: int, columns: int) -> Image.Image:
    """Arrange a build's views in a grid, in which the first fills two cells each way."""
    step = (width + GAP) // columns
    cells = (divmod(place, columns) for place in range(len(exhibit.views) + 3))
    places = [(0, 0, 2), *((row, column, 1) for row, column in cells if row > 1 or column > 1)]
    grid = Image.new("RGB", (width, max(row + span for row, _, span in places) * step - GAP), PAPER)
    for view, (row, column, span) in zip(exhibit.views, places, strict=False):
        side = span * step - GAP
        grid.paste(ImageOps.pad(view.image(), (side, side), color=PAPER), (column * step, row * step))
    return grid


def _sample_parts(entries: Sequence[Entry], comparisons: int, scores: int, parts: int) -> list[list[Item]]:
    """Return the items of each part. None is used twice, so a small study may fill fewer parts than were asked for.

    The builds themselves are the seed: the same study gives the same parts, and no rater can work out the sides.
    """
    seed = fingerprint([entry.exhibit.digest for entry in entries if entry.exhibit])
    rng = random.Random(seed)
    singles, pairs = _singles(entries, rng), _pairs(entries, comparisons * parts, rng)
    by_part = []
    for part in range(parts):
        blocks = [items[part * size : (part + 1) * size] for items, size in ((pairs, comparisons), (singles, scores))]
        by_part.append([item for block in blocks for item in random.Random(f"{seed}{part}").sample(block, len(block))])
    return [items for items in by_part if items]


def _pairs(entries: Sequence[Entry], count: int, rng: random.Random) -> list[Item]:
    """Choose pairs evenly over agents and tasks, with each agent on the left about as often as on the right."""
    chosen = choose_pairs(pairs_for_raters(entries, "first", count), None, count, seed=rng.getrandbits(32))
    left_excess: Counter[str] = Counter()
    items: list[Item] = []
    for a, b in zip(chosen["entry_a"], chosen["entry_b"], strict=True):
        left, right = sorted(rng.sample([entries[a], entries[b]], 2), key=lambda entry: left_excess[entry.agent])
        left_excess.update({left.agent: 1, right.agent: -1})
        items.append((left, right))
    return items


def _singles(entries: Sequence[Entry], rng: random.Random) -> list[Item]:
    """Order the builds task by task, so that agents are scored on the same tasks. Further samples come last."""
    built = builds_for_raters(entries)
    task_order = {entry.task: rng.random() for entry in built}
    rng.shuffle(built)
    return [(entry,) for entry in sorted(built, key=lambda entry: (entry.sample, task_order[entry.task]))]
