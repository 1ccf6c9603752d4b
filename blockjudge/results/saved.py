"""What is saved beside the store for reports: how each judge was set up, and what its audit found."""

import json
import logging
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from blockjudge.files import read_record, write_atomically
from blockjudge.judge.protocol import JudgeConfig
from blockjudge.records import Annotator, BlockjudgeError, fingerprint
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


def save_judge_config(study: Study, annotator: Annotator, config: JudgeConfig) -> None:
    """Record the setup that was used. study.toml cannot say: options override it, and it gets edited."""
    write_atomically(_config_path(study, annotator), json.dumps(asdict(config), indent=2).encode())


def load_judge_config(study: Study, annotator: Annotator) -> JudgeConfig | None:
    remedy = f"Run `blockjudge evaluate` with {annotator.name} again."
    return read_record(_config_path(study, annotator), JudgeConfig, remedy)


def _config_path(study: Study, annotator: Annotator) -> Path:
    return study.private / "judges" / f"{fingerprint(annotator.method)}.json"


def keep_findings(study: Study, run: Run, findings: Findings) -> None:
    write_atomically(_path(study, run), json.dumps(asdict(findings), indent=2).encode())


def kept_findings(study: Study, run: Run) -> Findings | None:
    try:
        return read_record(_path(study, run), Findings, "The audit is left out until you run `blockjudge audit` again.")
    except BlockjudgeError as error:
        log.warning("%s", error)
        return None


def _path(study: Study, run: Run) -> Path:
    """Name the file of findings, which belong to the exact judge and views."""
    name = fingerprint([judge.method for judge in run.judges], run.repeats, renderer_of(study).fingerprint)
    return study.private / "audits" / f"{name}.json"
