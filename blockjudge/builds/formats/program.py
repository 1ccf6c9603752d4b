"""Building programs (.js), which are run to see what they build."""

import logging
from pathlib import Path

import msgspec

from blockjudge.builds.build import Build
from blockjudge.builds.formats.source import Source
from blockjudge.builds.programs import run_program
from blockjudge.builds.programs.reply import tool_code

log = logging.getLogger(__name__)

SUFFIXES = (".js",)


def is_named(path: Path) -> bool:
    return path.name.lower().removesuffix(".gz").endswith(SUFFIXES)


def recognises(source: Source) -> bool:
    """Recognise a program by its file name alone: a file is never run because it looks like code."""
    return is_named(source.path) and "\0" not in source.text and not (source.is_json and _is_data(source.text))


def read(source: Source) -> Build:
    outcome = run_program(source.whole_text, source.materials, limits=source.limits)
    if outcome.refused:
        log.warning("%s: Placements refused: %d. %s", source.path, outcome.refused, "".join(outcome.reasons[:1]))
    return outcome.build


def _is_data(text: str) -> bool:
    try:
        msgspec.json.decode(text, type=msgspec.Raw)  # This checks it, and makes no objects.
    except (msgspec.DecodeError, RecursionError):
        return False
    return tool_code(text) is None
