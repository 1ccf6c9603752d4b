"""How each judge was set up when it ran. study.toml cannot say: options override it, and it gets edited."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal

from blockjudge.files import read_record, write_whole
from blockjudge.judge.hosted import HostedJudge, Rubric
from blockjudge.judge.local import LocalJudge
from blockjudge.judge.protocol import Judge
from blockjudge.judge.siglip import MODEL, REVISION
from blockjudge.judge.structure import StructureJudge
from blockjudge.records import Annotator, fingerprint
from blockjudge.study import Study


@dataclass(frozen=True)
class JudgeConfig:
    kind: Literal["local", "structure", "hosted", "custom"]
    model: str = ""
    protocol: str = ""
    own_rubric: bool = False
    prompts: tuple[str, ...] = ()  # For scoring and for comparing.
    # What a local judge was fitted to. An older study's has neither: it was not fitted.
    fitted_to: Literal["labels", "votes", ""] = ""


def save_judge_configs(study: Study, judges: Sequence[Judge]) -> None:
    for judge in judges:
        write_whole(_path(study, judge.annotator), json.dumps(asdict(_recipe(judge)), indent=2).encode())


def load_judge_config(study: Study, annotator: Annotator) -> JudgeConfig | None:
    return read_record(_path(study, annotator), JudgeConfig, f"Run `blockjudge evaluate` with {annotator.name} again.")


def _recipe(judge: Judge) -> JudgeConfig:
    if isinstance(judge, HostedJudge):
        prompts = tuple(judge.rubric.prompt(comparing) for comparing in (False, True))
        return JudgeConfig("hosted", judge.model.name, judge.protocol, judge.rubric != Rubric(), prompts)
    if isinstance(judge, LocalJudge):
        return JudgeConfig(
            "local", f"{MODEL}, revision {REVISION[:7]}", fitted_to="votes" if judge.refitted else "labels"
        )
    return JudgeConfig("structure" if isinstance(judge, StructureJudge) else "custom")


def _path(study: Study, annotator: Annotator) -> Path:
    return study.private / "judges" / f"{fingerprint(annotator.method)}.json"
