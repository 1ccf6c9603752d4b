"""What `blockjudge build` knows of an agent. It is kept in the agent's own folder, and so moves with it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from blockjudge.files import read_record, write_atomically
from blockjudge.records import BlockjudgeError
from blockjudge.study.folder import is_file_name

MANIFEST_FILE = ".manifest"  # JSON, but with that ending scripts would take it for a build.
_ORIGIN_FILE, _PROGRESS_FILE = "origin.json", "pending.json"  # Format 1 had these in .blockjudge/agents/NAME/.
_REMEDY = "Restore it from a copy. If you delete it, the builds count as ones that you put there yourself."


@dataclass(frozen=True)
class Origin:
    """What made the builds in an agent's folder."""

    agent: str
    procedural: bool = False  # It follows rules, and is no model.
    model: str = ""  # The SPEC of its language model.
    method: str = ""  # The hash of its components: models, prompts and settings.
    live: bool = False  # Its builds were placed in a live world and scanned.
    image_model: str = field(default="", compare=False)  # For display only: `method` covers it.

    @property
    def is_mock(self) -> bool:
        return any(spec.startswith("mock:") for spec in (self.model, self.image_model))


@dataclass(frozen=True)
class Manifest:
    id: str = ""  # Its transcripts and cached replies are kept under this, whatever its folder is called.
    origin: Origin | None = None
    tasks: Sequence[str] | None = None  # The ids of all the study's tasks at its latest run.
    owed: Sequence[tuple[str, int, str]] = ()  # What that run did not attempt: a task, a sample and the cause.
    programs: Mapping[str, str] = field(default_factory=dict)  # By `program_key`: the error that it ended with, or "".


def program_key(task: str, sample: int, digest: str) -> str:
    """Name the program that made a build. The digest keeps its error from passing to a build that replaces it."""
    return f"{task}.{sample}/{digest}"


def read_manifest(folder: Path, records: Path) -> Manifest | None:
    """Read the manifest in an agent's folder, or else what format 1 kept under the folder's name in `records`."""
    earlier = records / folder.name
    if manifest := read_record(folder / MANIFEST_FILE, Manifest, _REMEDY):
        if not is_file_name(manifest.id) or not manifest.id:
            raise BlockjudgeError(f"{folder / MANIFEST_FILE} is damaged. {_REMEDY}")
        return manifest
    origin = read_record(earlier / _ORIGIN_FILE, Origin, _REMEDY)
    progress = read_record(earlier / _PROGRESS_FILE, Manifest, "Delete it, and run `blockjudge build` again.")
    if progress:
        return Manifest(folder.name, origin, progress.tasks, progress.owed)
    return Manifest(folder.name, origin) if origin else None


def write_manifest(folder: Path, records: Path, manifest: Manifest) -> None:
    """Write a manifest, and remove format 1's records, which the next folder of that name would inherit."""
    write_atomically(folder / MANIFEST_FILE, msgspec.json.encode(manifest, order="deterministic"))
    for name in (_ORIGIN_FILE, _PROGRESS_FILE):
        (records / manifest.id / name).unlink(missing_ok=True)
