"""A small study, and files in the shapes that form tools export. They are made up here, and stand for no person."""

import csv
import io
import json
import re

import openpyxl

from blockjudge.results import load_results
from tests.studies import make_study

BLOCKS = {"big": {"barn": 9, "hut": 8}, "mid": {"barn": 5, "hut": 6}, "wee": {"barn": 2, "hut": 1}}
PRIVATE = ("nobody@example.org", "Testsurname", "192.0.2.7")


def small_study(root, settings=""):
    return make_study(root / "study", BLOCKS, settings)


def write(path, rows, encoding="utf-8", delimiter=","):
    if path.suffix == ".xlsx":
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(path)
    else:
        text = io.StringIO()
        csv.writer(text, delimiter=delimiter).writerows(rows)
        path.write_bytes(text.getvalue().encode(encoding))
    return path


def lines(path, *text):
    path.write_text("\n".join(text) + "\n", "utf-8")
    return path


def votes_of(study):
    people = load_results(study).people
    return people.votes[~people.votes["forfeit"]] if people else ()


def scores_of(study):
    scores = load_results(study).people.scores
    return scores[~scores["forfeit"]]


def questions_of(questionnaire):
    """As somebody who builds the form would take them from the page: each one's text, and its options."""
    page = (questionnaire.folder / "index.html").read_text("utf-8")
    found = re.findall(r"<tr><th[^>]*>(.*?)</th>(.*?)</tr>", page, re.DOTALL)
    return [(re.sub("<[^>]+>", "", text), re.findall(r"> ([^<]+)</label>", options)) for text, options in found]


def qualtrics(path, questions, people, numbers=False, old=False):
    own = ["StartDate", "Status", "IPAddress", "ResponseId", "RecipientLastName", "RecipientEmail"]
    texts = ["Start Date", "Response Type", "IP Address", "Response ID", "Recipient Last Name", "Recipient Email"]
    tags = [f"V{n}" for n in range(1, 7)] if old else own
    tags = [*tags, *(f"Q{n}_1" for n in range(len(questions))), "Q1_DO"]
    asked = [f"Which is better?\n - {text}"[: 100 if old else None] for text, _ in questions]
    rows = [tags, [*(own if old else texts), *asked, f"{questions[0][0]} - Display Order"]]
    rows += [] if old else [[json.dumps({"ImportId": tag}) for tag in tags]]
    real, preview = ("0", "1") if numbers else ("IP Address", "Survey Preview")
    for number, (status, chosen) in enumerate([(preview, people[0]), *((real, one) for one in people)]):
        person = ["2026-01-02 10:00:00", status, PRIVATE[2], f"R_{number}x", PRIVATE[1], PRIVATE[0]]
        rows.append([*person, *_cells(questions, chosen, numbers, ""), "1|2"])
    return write(path.with_suffix(".csv"), rows, "utf-8-sig" if old else "utf-8")


def google_forms(path, questions, people, time="2026/01/02 3:04:05 PM GMT+5:30", first=0, **saving):
    rows = [["Timestamp", "Username", *(f"Which is better?  [{text}] " for text, _ in questions)]]
    rows += [[time, f"{n}.{PRIVATE[0]}", *_cells(questions, one, False, "")] for n, one in enumerate(people, first)]
    return write(path.with_suffix(path.suffix or ".csv"), rows, **saving)


def wenjuanxing(path, questions, people, numbers=False):
    own = ["序号", "提交答卷时间", "所用时间", "来源", "来源详情", "来自IP"]
    rows = [[*own, *(f"{n}、哪个更好—{text}" for n, (text, _) in enumerate(questions, 1))]]
    for number, chosen in enumerate(people, 1):
        person = [number, "2026/1/2 10:00:00", "10秒", "微信", "N/A", f"{PRIVATE[2]}(北京)"]
        rows.append([*person, *_cells(questions, chosen, numbers, -3 if numbers else "(跳过)")])
    return write(path.with_suffix(".xlsx"), rows)


def _cells(questions, chosen, numbers, skipped):
    """`chosen` holds the place of the option taken for each question, or None."""
    return [
        skipped if place is None else place + 1 if numbers else options[place]
        for (_, options), place in zip(questions, chosen, strict=True)
    ]
