"""Read a study's tasks, and match the files under builds/ to agents, tasks and samples by their names."""

import csv
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from importlib import resources
from pathlib import Path

from blockjudge.builds import BUILD_SUFFIXES, SCREENSHOT_SUFFIXES
from blockjudge.records import BlockjudgeError, Task
from blockjudge.study.settings import file_named
from blockjudge.tables import Column, read_table, read_text

MAX_NAME_BYTES = 200
_NOT_IN_NAMES = re.compile(r'[/\\:*?"<>|\x00-\x1f]')
_IGNORED = re.compile(r"\..*|__macosx|__pycache__|thumbs\.db|desktop\.ini|~\$.*|.*~", re.I)
# What agents leave beside their builds. Any other file that has a task's name is taken for a build, so that one
# in a format that we cannot read is named as unreadable, and does not pass for a missing build.
_NOTES = frozenset({".txt", ".md", ".log", ".out", ".err", ".csv", ".yaml", ".yml", ".toml"})
_MAX_SEARCH_DEPTH = 4  # Folders within an agent's. A limit ends a loop of links.
_SAMPLE = re.compile(r"(?P<task>.+)\.(?P<sample>[0-9]{1,6})")

MAX_SAMPLES = 1000
MAX_TASKS = 100_000
MAX_INSTRUCTION_LENGTH = 20_000  # Characters.
WORDS_IN_AN_ID = 8

_COLUMNS = (
    Column("id", ("task_id", "task_name", "name", "task")),
    Column("instruction", ("instructions", "prompt", "description", "text")),
    Column("materials", ("material", "blocks"), required=False),
)


@dataclass(frozen=True)
class BuildFile:
    """One build: a file of blocks, or one or more screenshots. Several files of blocks are the user's mistake."""

    agent: str
    task: Task
    sample: int
    paths: tuple[Path, ...]


@dataclass(frozen=True)
class UnmatchedFile:
    agent: str | None
    problem: str


@dataclass(frozen=True)
class Listing:
    agents: tuple[str, ...]  # The folders that hold a file for at least one task.
    files: tuple[BuildFile, ...]
    unmatched: tuple[UnmatchedFile, ...]


def plain_name(name: str) -> str:
    """Normalise a name, so that letter case and the choice of spaces, - or _ between words do not matter."""
    return re.sub(r"[\s_-]+", "-", unicodedata.normalize("NFC", name).strip().casefold())


def is_file_name(name: str) -> bool:
    """Return whether a name is valid on every system, with room left for a sample's number and a suffix."""
    return len(name.encode()) <= MAX_NAME_BYTES and not _IGNORED.fullmatch(name) and not _NOT_IN_NAMES.search(name)


def list_builds(builds: Path, tasks: Sequence[Task]) -> Listing:
    by_name = {plain_name(task.id): task for task in tasks}
    unmatched = [
        UnmatchedFile(None, f"{path} belongs to no agent. Move it to {builds / '<agent>' / path.name}.")
        for path in _contents(builds)
        if path.is_file() and _is_build(path)
    ]
    found: dict[tuple[str, Task, int], list[Path]] = defaultdict(list)
    for folder in folders_in(builds):
        for path in _contents(folder):
            name = path.name if path.is_dir() else _unzipped(path).stem
            if named := _task_and_sample(name, by_name):
                inside = _contents(path) if path.is_dir() else [path]
                found[folder.name, *named] += [file for file in inside if _suffix(file) not in _NOTES]
            elif _holds_a_build(path):
                nearest = by_name[get_close_matches(plain_name(name), by_name, n=1, cutoff=0)[0]]
                problem = (
                    f"{path} matches no task. The nearest is {nearest.id}: rename it, or add its task to tasks.csv."
                )
                unmatched.append(UnmatchedFile(folder.name, problem))
    files = tuple(BuildFile(*key, _preferred_files(paths)) for key, paths in found.items() if paths)
    return Listing(tuple(dict.fromkeys(file.agent for file in files)), files, tuple(unmatched))


def folders_in(builds: Path) -> list[Path]:
    return [path for path in _contents(builds) if path.is_dir()]


def _contents(folder: Path) -> list[Path]:
    paths = folder.iterdir() if folder.is_dir() else ()
    return sorted((path for path in paths if not _IGNORED.fullmatch(path.name)), key=_natural_order)


def _natural_order(path: Path) -> list[str]:
    """Return a sort key that puts view2 before view10."""
    return [part.zfill(20) if part.isdecimal() else part for part in re.split(r"([0-9]+)", path.name)]


def _holds_a_build(path: Path, depth: int = _MAX_SEARCH_DEPTH) -> bool:
    if not path.is_dir():
        return _is_build(path)
    return depth > 0 and any(_holds_a_build(inner, depth - 1) for inner in _contents(path))


def _is_build(path: Path) -> bool:
    return _suffix(path) in BUILD_SUFFIXES or _suffix(path) in SCREENSHOT_SUFFIXES


def _unzipped(path: Path) -> Path:
    """Strip a .gz suffix, since any build is read through gzip."""
    return path.with_suffix("") if path.suffix.lower() == ".gz" else path


def _suffix(path: Path) -> str:
    return _unzipped(path).suffix.lower()


def _task_and_sample(name: str, tasks: Mapping[str, Task]) -> tuple[Task, int] | None:
    """Parse a file's stem. The whole of it is tried first, since a task's id may end in a dot and a number."""
    name = plain_name(name)
    if name in tasks:
        return tasks[name], 1
    match = _SAMPLE.fullmatch(name)
    return (tasks[match["task"]], int(match["sample"])) if match and match["task"] in tasks else None


def _preferred_files(paths: list[Path]) -> tuple[Path, ...]:
    """Choose a build's files. Blocks are preferred to screenshots, since every agent's blocks are drawn alike."""
    for suffixes in (BUILD_SUFFIXES, SCREENSHOT_SUFFIXES):
        if chosen := [path for path in paths if _suffix(path) in suffixes]:
            return tuple(chosen)
    return tuple(paths[:1])


def built_in_tasks() -> tuple[Task, ...]:
    """Return the subjects and materials of Creative Agents' 20 tasks (arXiv 2312.02519), in our own words."""
    rows = csv.DictReader(resources.files("blockjudge").joinpath("suite.csv").read_text("utf-8").splitlines())
    return tuple(_task(**row) for row in rows)


def read_tasks(root: Path) -> tuple[Task, ...]:
    path = file_named(root, "tasks.csv", "tasks.tsv", "tasks.xlsx", "tasks.jsonl", "tasks.txt")
    if path is None:
        return built_in_tasks()
    rows: dict[str, int] = {}
    tasks = []
    for row, task in _text_tasks(path) if path.suffix.lower() == ".txt" else _table_tasks(path):
        if fault := _task_problem(task, rows):
            raise BlockjudgeError(f"{path}, row {row}: {fault}")
        rows[plain_name(task.id)] = row
        tasks.append(task)
    if not tasks:
        raise BlockjudgeError(f"{path} lists no tasks. Add some, or remove the file to use the built-in ones.")
    return tuple(tasks)


def _table_tasks(path: Path) -> Iterator[tuple[int, Task]]:
    table = read_table(path, _COLUMNS)
    for row, cells in zip(table.index, table.to_dict("records"), strict=True):
        yield row, _task(cells["id"], cells["instruction"], cells.get("materials", ""))


def _text_tasks(path: Path) -> Iterator[tuple[int, Task]]:
    """Yield a task for each line. Its id is its first words, so adding a line never hands a build to another task."""
    for row, line in enumerate(read_text(path).splitlines(), 1):
        if line.strip():
            words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", line).casefold())
            yield row, _task("-".join(words[:WORDS_IN_AN_ID]), line)


def split_materials(text: str) -> tuple[str, ...]:
    """Split a cell of the column `materials`."""
    return tuple(material.strip() for material in re.split(r"[;,|]", text) if material.strip())


def _task(id: str, instruction: str, materials: str = "") -> Task:
    return Task(id, " ".join(unicodedata.normalize("NFC", instruction).split()), split_materials(materials))


def _task_problem(task: Task, rows: dict[str, int]) -> str:
    """Say what is wrong with a task, if anything. `rows` has the row of each earlier id."""
    if not task.id or not task.instruction:
        return "a task needs both an id and an instruction. Fill in the empty one."
    if not is_file_name(task.id):
        return f"the id {task.id!r:.80} cannot be a file's name. Use a few words joined by hyphens."
    if earlier := rows.get(plain_name(task.id)):
        return f"the id {task.id} is that of row {earlier} too. Give each task its own, in tasks.csv."
    if len(task.instruction) > MAX_INSTRUCTION_LENGTH or len(rows) >= MAX_TASKS:
        return f"the limits are {MAX_TASKS:,} tasks and {MAX_INSTRUCTION_LENGTH:,} characters an instruction."
    return ""
