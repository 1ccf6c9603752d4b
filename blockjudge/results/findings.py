"""What an audit found. It is kept with the study, so that the judge's next report shows it."""

import json
import logging
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from blockjudge.files import read_record, write_whole
from blockjudge.records import BlockjudgeError, fingerprint
from blockjudge.results.entries import renderer_of
from blockjudge.store import Run
from blockjudge.study import Study

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Rate:
    """A share from 0 to 1 with its 95% interval, or None where nothing could be counted."""

    name: str
    meaning: str  # For a test, the criterion concerned. For a habit, what is counted and what is good.
    count: int
    rate: float | None
    low: float | None
    high: float | None

    @property
    def shown(self) -> tuple[str, str]:
        """The rate and its interval in words."""
        return (
            "-" if self.rate is None else f"{self.rate:.0%}",
            "-" if self.low is None else f"{self.low:.0%} to {self.high:.0%}",
        )


@dataclass(frozen=True)
class Findings:
    judge: str
    builds: int
    tests: Sequence[Rate]  # How often the judge was right.
    habits: Sequence[Rate]


def keep_findings(study: Study, run: Run, findings: Findings) -> None:
    write_whole(_path(study, run), json.dumps(asdict(findings), indent=2).encode())


def kept_findings(study: Study, run: Run) -> Findings | None:
    try:
        return read_record(_path(study, run), Findings, "The audit is left out until you run `blockjudge audit` again.")
    except BlockjudgeError as error:
        log.warning("%s", error)
        return None


def _path(study: Study, run: Run) -> Path:
    """They belong to the exact judge and views."""
    name = fingerprint([judge.method for judge in run.judges], run.repeats, renderer_of(study).fingerprint)
    return study.private / "audits" / f"{name}.json"
