"""Keep a study's exports current without losing an edit: what is out of date moves to outdated/NUMBER/.

Each exported folder has a manifest of its own, so that it is still understood after a copy or the loss of the store.
"""

import hashlib
import json
import logging
import re
import shutil
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import asdict, dataclass
from importlib.metadata import version
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd

from blockjudge.files import locked, read_record, write_atomically
from blockjudge.records import BlockjudgeError, fingerprint, listing
from blockjudge.results import Results, load_results
from blockjudge.results.saved import kept_findings
from blockjudge.study import Study

if TYPE_CHECKING:
    from blockjudge.goals.scoring import GoalReport

log = logging.getLogger(__name__)

MANIFEST = ".exported.json"
MAX_NAMED = 10
# Where there is no manifest, as in a study of format 1, our files are known by their names.
_OUR_NAMES = re.compile(
    r"methods\.(tex|txt)|paper\.tex|prompts\.txt|data/(tasks|raters)\.csv"
    r"|(tables|figures|data)/(judge|people|simulated|goals?)-[a-z-]+\.(tex|csv|pdf|svg)"
)


@dataclass(frozen=True)
class ExportManifest:
    digests: dict[str, str]  # Of each file as it was written, by its path in the folder. Empty if that is unknown.
    results: str = ""  # The `results_digest` of what the files show.
    judge: str | None = None  # The one that was asked for by name.


def paper_folder(study: Study) -> Path:
    return study.report / "paper"


def results_digest(results: Results | None, goals: "GoalReport | None") -> str:
    """Hash what a paper's tables are computed from."""
    parts: list[object] = [version("blockjudge")]
    tables = [goals.episodes] if goals else []
    if results:
        parts += [(str(entry), entry.task.key, bool(entry.problem)) for entry in results.entries]
        if results.run:
            findings = kept_findings(results.study, results.run)
            parts += [asdict(results.run), findings and asdict(findings)]
        tables += [table for side in (results.judged, results.people) if side for table in (side.votes, side.scores)]
    # A sum does not depend on the order of the rows.
    return fingerprint(parts, [int(pd.util.hash_pandas_object(table, index=False).sum()) for table in tables])


def write_export(
    study: Study, folder: Path, files: Mapping[str, bytes], results: str = "", judge: str | None = None
) -> None:
    """Replace a folder's earlier export. An edited file stays while its original would be the same, or else is moved.

    The earlier files go first, so that a crash leaves none of them among the new.
    """
    digests = {name: _digest(content) for name, content in files.items()}
    with _lock(study):
        earlier = _read_manifest(folder).digests
        present = {name: _digest((folder / name).read_bytes()) for name in _existing(folder, [*earlier, *files])}
        current = {name for name in present if name in files and digests[name] in (earlier.get(name), present[name])}
        replaced = present.keys() - current
        if edited := sorted(name for name in replaced if present[name] != earlier.get(name)):
            log.warning(
                "Files that are out of date and may hold your edits were moved to %s: %s.",
                _move_away(study, folder, edited),
                listing(edited, MAX_NAMED),
            )
        for name in replaced.difference(edited):
            (folder / name).unlink()
        if not files:
            _tidy(folder)
            return
        write_atomically(folder / MANIFEST, json.dumps(asdict(ExportManifest(digests, results, judge))).encode())
        for name, content in files.items():
            if name not in current:
                write_atomically(folder / name, content)


def withdraw_outdated_paper(study: Study, latest: Results | None = None, *, keep_data: bool = False) -> None:
    """Move the export out of report/paper/ if the results have changed since. `latest` spares loading them again.

    `keep_data` leaves the raw votes, which two copies of a study may be in the middle of exchanging.
    """
    if not (folder := paper_folder(study)).is_dir():
        return
    with _lock(study):
        manifest = _read_manifest(folder)
        names = _existing(folder, [name for name in manifest.digests if not (keep_data and name.startswith("data/"))])
        if names and not _is_current(study, manifest, latest):
            log.warning(
                "The export in %s is out of date, and was moved to %s. `blockjudge export` writes today's.",
                folder,
                _move_away(study, folder, names),
            )
            if not keep_data:
                _tidy(folder)


def _is_current(study: Study, manifest: ExportManifest, latest: Results | None) -> bool:
    from blockjudge.goals.scoring import report_study_goals

    try:
        if (manifest.judge or not latest) and not study.only_goals:
            latest = load_results(study, manifest.judge, latest.entries if latest else None)
        return manifest.results == results_digest(latest, report_study_goals(study.goals))
    except BlockjudgeError:  # It could not be exported today.
        return False


def _lock(study: Study) -> AbstractContextManager[None]:
    return locked(study.private / "exported.lock", "Another export of this study is being written. Waiting for it.")


def _read_manifest(folder: Path) -> ExportManifest:
    with suppress(BlockjudgeError):
        if manifest := read_record(folder / MANIFEST, ExportManifest, ""):
            return manifest
    return ExportManifest(dict.fromkeys(filter(_OUR_NAMES.fullmatch, _names(folder)), ""))


def _existing(folder: Path, names: Sequence[str]) -> list[str]:
    """Select from the folder's own files, since a manifest that came with a study could name any path."""
    return sorted(_names(folder).intersection(names))


def _names(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in [*folder.glob("*"), *folder.glob("*/*")] if path.is_file()}


def _move_away(study: Study, folder: Path, names: Sequence[str]) -> Path:
    """Move files to a new folder under outdated/, and return it. That is not in report/, which gets sent to others."""
    places = (study.root / "outdated" / str(number) for number in count(1))
    target = next(place for place in places if not place.exists()) / folder.relative_to(study.root)
    for name in names:
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.move(folder / name, target / name)
    return target


def _tidy(folder: Path) -> None:
    """Remove the manifest of an export that is gone, and the folders that it has left empty."""
    (folder / MANIFEST).unlink(missing_ok=True)
    for path in (*folder.glob("*/"), folder):
        with suppress(OSError):
            path.rmdir()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
