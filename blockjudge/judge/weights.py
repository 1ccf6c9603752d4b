"""Tell apart judges that have one name and different weights: models on one's own servers, and users' own judges.

A study records the weights that it has seen, each under a name that goes into the judge's method.
"""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

import msgspec

from blockjudge.files import read_record, write_atomically
from blockjudge.judge.hosted import HostedJudge
from blockjudge.judge.protocol import FIRST_WEIGHTS, Judge
from blockjudge.judge.specs import CustomJudge
from blockjudge.llm.served import served_weights
from blockjudge.records import Annotator, BlockjudgeError, fingerprint
from blockjudge.store import open_store
from blockjudge.study import Study

RECORD = "weights.json"
# Containers and training scripts put any weights at such a path, so two servers that report it may still differ.
_COMMON_PATH = re.compile(
    r"(.*[/\\])?((ggml|final|best|merged)[-_])?(models?|weights|checkpoints?|ckpt|final|best|last|latest|merged|"
    r"outputs?|data|repository|\.)(-b?f16|-q\w+)?(\.gguf)?[/\\]?",
    re.I,
)


@dataclass(frozen=True)
class Sighting:
    """One set of weights, as it was seen at one address."""

    judge: str  # A model's SPEC, or the method of a user's judge apart from its weights.
    name: str
    address: str
    facts: dict[str, str]

    def contradicts(self, facts: dict[str, str]) -> bool:
        return any(facts.get(name, value) != value for name, value in self.facts.items())

    def proves(self, facts: dict[str, str]) -> bool:
        """Whether these facts can only be of the same weights. A size or a variant is shared by every fine-tune."""
        same = dict(self.facts.items() & facts.items())
        return "digest" in same or ("path" in same and not _COMMON_PATH.fullmatch(same["path"]))


def identify_weights(study: Study, judges: Sequence[Judge], named: str | None) -> tuple[Judge, ...]:
    """Return the distinct judges, each with the method of its weights. `named` is the user's name for a server's."""
    served = [judge for judge in judges if isinstance(judge, HostedJudge) and judge.model.is_private]
    if named and not served:
        raise BlockjudgeError("--weights is for a judge on this machine or a private network. Leave it out.")
    if not served and not any(isinstance(judge, CustomJudge) for judge in judges):
        return _distinct(judges)
    used, seen = _with_answers(study, {judge.annotator.name for judge in judges}), _read(study)
    # A model that has judged nothing has nothing to confuse.
    idle = {judge.model.spec for judge in served} - {each.name for each in used}
    seen, found = [each for each in seen if each.judge not in idle], list[Judge]()
    for judge in judges:
        if isinstance(judge, HostedJudge) and judge in served:
            model, facts = judge.model, served_weights(judge.model)
            own = [each for each in seen if each.judge == model.spec]
            name = judge.weights or named or _served_name(model.spec, model.location, facts, own)
            if facts is not None or judge.weights or named or not own:
                seen.append(Sighting(model.spec, name, model.location, facts or {}))
            found.append(judge.with_weights(name))
        elif isinstance(judge, CustomJudge):
            own = [each for each in seen if each.judge == judge.code]
            # Judgments from before weights were recorded are taken for those of the first that are seen.
            is_first = not own and (not judge.held or judge.code in {each.method for each in used})
            new = FIRST_WEIGHTS if is_first else fingerprint(judge.held)
            name = next((each.name for each in own if each.facts == judge.held), new)
            seen.append(Sighting(judge.code, name, "", judge.held))
            found.append(judge.with_weights(name))
        else:
            found.append(judge)
    _write(study, seen)
    return _distinct(found)


def note_own_changes(study: Study, judges: Sequence[Judge]) -> None:
    """Record a user's judge as it is after a run, so that what it loaded or cached meanwhile makes it no new judge."""
    for judge in judges:
        if isinstance(judge, CustomJudge):
            before, now = judge.held, judge.held_now()
            if now and now != before and now["files"] == before.get("files", fingerprint([])):
                _write(study, [*_read(study), Sighting(judge.code, judge.weights, "", now)])


def _served_name(spec: str, address: str, facts: dict[str, str] | None, seen: Sequence[Sighting]) -> str:
    described = {each.name for each in seen if each.facts}
    telling = [each for each in seen if each.facts or each.name not in described or not facts]
    possible = [each for each in reversed(telling) if not each.contradicts(facts or {})]
    for each in sorted(possible, key=lambda each: each.address != address):
        same_kind = facts is None or not each.facts or each.facts.keys() & facts.keys()
        if (each.address == address and same_kind) or each.proves(facts or {}):
            return each.name
    new = next(str(number) for number in count(int(FIRST_WEIGHTS)) if str(number) not in {each.name for each in seen})
    if not possible:
        return new
    fault = "cannot be asked which weights it has" if facts is None else "does not say if its weights are the same"
    same = ", ".join(
        {each.name: f"--weights {each.name} if it has those of {each.address}" for each in possible}.values()
    )
    raise BlockjudgeError(
        f"{spec} has judged this study on another server, and the server at {address} {fault}. Check the "
        f"address, then say so once: give {same}, or --weights {new} if it has others."
    )


def _distinct(judges: Sequence[Judge]) -> tuple[Judge, ...]:
    return tuple({judge.annotator.method: judge for judge in judges}.values())


def _with_answers(study: Study, names: set[str]) -> list[Annotator]:
    """List the judges with these names that have answered in this study."""
    if not study.store.exists():
        return []
    with open_store(study.store) as store:
        return [each for each in store.annotators() if each.name in names and store.answered(each)]


def _read(study: Study) -> list[Sighting]:
    remedy = "Restore it from a copy. If you delete it, say with --weights which weights a server has."
    return read_record(study.private / RECORD, list[Sighting], remedy) or []


def _write(study: Study, seen: Sequence[Sighting]) -> None:
    latest = [each for place, each in enumerate(seen) if each not in seen[place + 1 :]]
    is_read_only = study.private.exists() and not os.access(study.private, os.W_OK)  # As a dry run's may be.
    if latest != _read(study) and not is_read_only:
        write_atomically(study.private / RECORD, msgspec.json.encode(latest))
