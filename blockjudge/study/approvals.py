"""What a study may use beyond its own folder. It may be somebody else's, so the user must approve each thing.

Approvals are kept in the user's config folder, where no study can bring its own.
"""

import os
import shlex
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec
import platformdirs

from blockjudge.files import read_record, write_atomically
from blockjudge.records import BlockjudgeError, fingerprint

MAX_NAMED = 10


class _Approvals(msgspec.Struct):
    study: str
    approved: list[str]


def require_approval(root: Path, needs: Iterable[str]) -> None:
    """Raise unless the user has approved each of these for this study. A need reads like "read /some/file"."""
    if (wanted := set(needs)) and (missing := sorted(wanted - _approved(root))):
        lines = [printable(need) for need in missing[:MAX_NAMED]]
        lines += [f"and {len(missing) - MAX_NAMED} more"] * (len(missing) > MAX_NAMED)
        raise BlockjudgeError(
            f"The study {root} needs your approval to:\n  " + "\n  ".join(lines) + "\nIf you trust it with that, run "
            f"this once: blockjudge approve {shlex.quote(str(root))}"
        )


def save_approvals(root: Path, needs: Iterable[str]) -> None:
    """Approve these for this study, and nothing else."""
    write_atomically(_file(root), msgspec.json.encode(_Approvals(os.path.realpath(root), sorted(needs))))


def printable(text: str) -> str:
    """Escape the characters by which a study's text could hide itself in a terminal."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def reads_outside(root: Path, paths: Iterable[Path]) -> Iterator[str]:
    """Yield a need for each of these paths that leads out of the study, and for each such link in their folders."""
    home, stack, seen = Path(os.path.realpath(root)), list(paths), set[Path]()
    while stack:
        path = stack.pop()
        real = Path(os.path.realpath(path))
        if not real.is_relative_to(home):
            yield f"read {real}"
        elif real not in seen and real.is_dir():
            seen.add(real)
            with os.scandir(real) as entries:
                stack += [Path(entry.path) for entry in entries if entry.is_symlink() or entry.is_dir()]


def _approved(root: Path) -> set[str]:
    found = read_record(_file(root), _Approvals, "Run `blockjudge approve` for the study again.")
    return set(found.approved if found else ())


def _file(root: Path) -> Path:
    folder = os.environ.get("BLOCKJUDGE_CONFIG") or platformdirs.user_config_path("blockjudge")
    return Path(folder) / "approvals" / f"{fingerprint(os.path.realpath(root))}.json"
