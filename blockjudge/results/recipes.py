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
from blockjudge.records import Author, fingerprint
from blockjudge.study import Study


@dataclass(frozen=True)
class Recipe:
    kind: Literal["local", "structure", "hosted", "custom"]
    model: str = ""
    protocol: str = ""
    own_rubric: bool = False
    prompts: tuple[str, ...] = ()  # For scoring and for comparing.
    # What a local judge was fitted to. An older study's has neither: it was not fitted.
    fitted_to: Literal["labels", "votes", ""] = ""


def keep_recipes(study: Study, judges: Sequence[Judge]) -> None:
    for judge in judges:
        write_whole(_path(study, judge.author), json.dumps(asdict(_recipe(judge)), indent=2).encode())


def kept_recipe(study: Study, author: Author) -> Recipe | None:
    return read_record(_path(study, author), Recipe, f"Run `blockjudge evaluate` with {author.name} again.")


def _recipe(judge: Judge) -> Recipe:
    if isinstance(judge, HostedJudge):
        prompts = tuple(judge.rubric.prompt(comparing) for comparing in (False, True))
        return Recipe("hosted", judge.model.name, judge.protocol, judge.rubric != Rubric(), prompts)
    if isinstance(judge, LocalJudge):
        return Recipe("local", f"{MODEL}, revision {REVISION[:7]}", fitted_to="votes" if judge.refitted else "labels")
    return Recipe("structure" if isinstance(judge, StructureJudge) else "custom")


def _path(study: Study, author: Author) -> Path:
    return study.private / "judges" / f"{fingerprint(author.method)}.json"
