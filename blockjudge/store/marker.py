"""Record which database holds a study's store. At any moment exactly one does.

While it is PostgreSQL, store.deed holds an id that is also in the database. Without that file it is SQLite. So a
changed setting never starts a study afresh or revives an old copy, and no study uses another's database.
"""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from blockjudge.files import read_record, write_whole


@dataclass(frozen=True)
class StoreMarker:
    url: str  # Only for messages: the database may be restored elsewhere, or reached by another name.
    id: str

    def write(self, path: Path) -> None:
        write_whole(path, json.dumps(asdict(self)).encode())


def read_marker(path: Path) -> StoreMarker | None:
    return read_record(path, StoreMarker, "Restore it from a copy, or see docs/postgresql.md.")
