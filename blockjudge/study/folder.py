"""Matching the files under builds/ to agents, tasks and samples by their names."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from blockjudge.builds import BUILD_SUFFIXES, SCREENSHOT_SUFFIXES
from blockjudge.records import Task

LONGEST_NAME = 200  # Bytes.
_NOT_IN_NAMES = re.compile(r'[/\\:*?"<>|\x00-\x1f]')
_LITTER = re.compile(r"\..*|__macosx|__pycache__|thumbs\.db|desktop\.ini|~\$.*|.*~", re.I)
# What agents leave beside their builds. Any other file that has a task's name is taken for a build, so that one
# in a format that we cannot read is named as unreadable, and does not pass for a missing build.
_NOTES = frozenset({".txt", ".md", ".log", ".csv", ".yaml", ".yml", ".toml"})
_DEEPEST_STRAY = 4  # Folders within an agent's. A limit ends a loop of links.
_SAMPLE = re.compile(r"(?P<task>.+)\.(?P<sample>[0-9]{1,6})")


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
    agents: tuple[str, ...]
    files: tuple[BuildFile, ...]
    strays: tuple[UnmatchedFile, ...]


def plain_name(name: str) -> str:
    """Names are the same whatever their letter case, and whether words are parted by spaces, - or _."""
    return re.sub(r"[\s_-]+", "-", unicodedata.normalize("NFC", name).strip().casefold())


def is_file_name(name: str) -> bool:
    """On any system, with room left for a sample's number and an ending."""
    return len(name.encode()) <= LONGEST_NAME and not _LITTER.fullmatch(name) and not _NOT_IN_NAMES.search(name)


def list_builds(builds: Path, tasks: Sequence[Task]) -> Listing:
    by_name = {plain_name(task.id): task for task in tasks}
    folders = [path for path in _contents(builds) if path.is_dir()]
    strays = [
        UnmatchedFile(None, f"{path} belongs to no agent. Move it to {builds / '<agent>' / path.name}.")
        for path in _contents(builds)
        if path.is_file() and _is_build(path)
    ]
    found: dict[tuple[str, Task, int], list[Path]] = defaultdict(list)
    for folder in folders:
        for path in _contents(folder):
            name = path.name if path.is_dir() else _unzipped(path).stem
            if named := _task_and_sample(name, by_name):
                found[folder.name, *named] += [file for file in _files_in(path) if _ending(file) not in _NOTES]
            elif _holds_a_build(path):
                nearest = by_name[get_close_matches(plain_name(name), by_name, n=1, cutoff=0)[0]]
                problem = (
                    f"{path} matches no task. The nearest is {nearest.id}: rename it, or add its task to tasks.csv."
                )
                strays.append(UnmatchedFile(folder.name, problem))
    files = (BuildFile(*key, _best(paths)) for key, paths in found.items() if paths)
    return Listing(tuple(folder.name for folder in folders), tuple(files), tuple(strays))


def _contents(folder: Path) -> list[Path]:
    paths = folder.iterdir() if folder.is_dir() else ()
    return sorted((path for path in paths if not _LITTER.fullmatch(path.name)), key=_as_people_count)


def _as_people_count(path: Path) -> list[str]:
    """view2 comes before view10."""
    return [part.zfill(20) if part.isdecimal() else part for part in re.split(r"([0-9]+)", path.name)]


def _files_in(path: Path) -> Iterator[Path]:
    yield from _contents(path) if path.is_dir() else [path]


def _holds_a_build(path: Path, depth: int = _DEEPEST_STRAY) -> bool:
    if not path.is_dir():
        return _is_build(path)
    return depth > 0 and any(_holds_a_build(inner, depth - 1) for inner in _contents(path))


def _is_build(path: Path) -> bool:
    return _ending(path) in BUILD_SUFFIXES or _ending(path) in SCREENSHOT_SUFFIXES


def _unzipped(path: Path) -> Path:
    """house.json.gz is house.json, since any build is read through gzip."""
    return path.with_suffix("") if path.suffix.lower() == ".gz" else path


def _ending(path: Path) -> str:
    return _unzipped(path).suffix.lower()


def _task_and_sample(name: str, tasks: Mapping[str, Task]) -> tuple[Task, int] | None:
    """The whole name is tried first, since a task's id may end in a dot and a number."""
    name = plain_name(name)
    if name in tasks:
        return tasks[name], 1
    match = _SAMPLE.fullmatch(name)
    return (tasks[match["task"]], int(match["sample"])) if match and match["task"] in tasks else None


def _best(paths: list[Path]) -> tuple[Path, ...]:
    """Blocks are preferred to screenshots of them, since every agent's blocks are drawn alike."""
    for suffixes in (BUILD_SUFFIXES, SCREENSHOT_SUFFIXES):
        if chosen := [path for path in paths if _ending(path) in suffixes]:
            return tuple(chosen)
    return tuple(paths[:1])
