"""A study's tasks: its own table or list, or else the built-in suite."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

from blockjudge.records import BlockjudgeError, Task
from blockjudge.study.folder import is_file_name, plain_name
from blockjudge.study.settings import file_named
from blockjudge.tables import Column, read_table, read_text

MAX_TASKS = 100_000
LONGEST_INSTRUCTION = 20_000  # Characters.
WORDS_IN_AN_ID = 8

_COLUMNS = (
    Column("id", ("task_id", "task_name", "name", "task")),
    Column("instruction", ("instructions", "prompt", "description", "text")),
    Column("materials", ("material", "blocks"), required=False),
)


def built_in_tasks() -> tuple[Task, ...]:
    """The subjects and materials of Creative Agents' 20 tasks (arXiv 2312.02519), in our own words."""
    rows = csv.DictReader(files("blockjudge").joinpath("suite.csv").read_text("utf-8").splitlines())
    return tuple(_task(**row) for row in rows)


def read_tasks(root: Path) -> tuple[Task, ...]:
    path = file_named(root, "tasks.csv", "tasks.tsv", "tasks.xlsx", "tasks.jsonl", "tasks.txt")
    if path is None:
        return built_in_tasks()
    rows: dict[str, int] = {}
    tasks = []
    for row, task in _lines(path) if path.suffix.lower() == ".txt" else _rows(path):
        if fault := _fault(task, rows):
            raise BlockjudgeError(f"{path}, row {row}: {fault}")
        rows[plain_name(task.id)] = row
        tasks.append(task)
    if not tasks:
        raise BlockjudgeError(f"{path} lists no tasks. Add some, or remove the file to use the built-in ones.")
    return tuple(tasks)


def _rows(path: Path) -> Iterator[tuple[int, Task]]:
    table = read_table(path, _COLUMNS)
    for row, cells in zip(table.index, table.to_dict("records"), strict=True):
        yield row, _task(cells["id"], cells["instruction"], cells.get("materials", ""))


def _lines(path: Path) -> Iterator[tuple[int, Task]]:
    """An id is made of the instruction's first words, so adding a line never hands a build to another task."""
    for row, line in enumerate(read_text(path).splitlines(), 1):
        if line.strip():
            words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", line).casefold())
            yield row, _task("-".join(words[:WORDS_IN_AN_ID]), line)


def split_materials(text: str) -> tuple[str, ...]:
    """The names in a cell of the column `materials`."""
    return tuple(material.strip() for material in re.split(r"[;,|]", text) if material.strip())


def _task(id: str, instruction: str, materials: str = "") -> Task:
    listed = split_materials(materials)
    return Task(id, " ".join(unicodedata.normalize("NFC", instruction).split()), listed)


def _fault(task: Task, rows: dict[str, int]) -> str:
    if not task.id or not task.instruction:
        return "a task needs both an id and an instruction. Fill in the empty one."
    if not is_file_name(task.id):
        return f"the id {task.id!r:.80} cannot be a file's name. Use a few words joined by hyphens."
    if earlier := rows.get(plain_name(task.id)):
        return f"the id {task.id} is that of row {earlier} too. Give each task its own, in tasks.csv."
    if len(task.instruction) > LONGEST_INSTRUCTION or len(rows) >= MAX_TASKS:
        return f"the limits are {MAX_TASKS:,} tasks and {LONGEST_INSTRUCTION:,} characters an instruction."
    return ""
