"""What the user has asked to be built, checked before any work is done."""

from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from blockjudge.agents.attempt import Attempt
from blockjudge.agents.lineup import pair_up
from blockjudge.agents.options import Options
from blockjudge.agents.pairing import Pair
from blockjudge.agents.transcript import folder_of, read_transcript
from blockjudge.llm import Spending
from blockjudge.records import BlockjudgeError, Task, did_you_mean
from blockjudge.study import BuildFile, Origin, Study, is_file_name, open_study
from blockjudge.study.folder import plain_name

MAX_SAMPLES = 1000
_SPENDING = (
    "max_cost",
    "price",
    "concurrency",
    "confirm",
    "retry_policy",
)  # Each call waits for the last, so no batches.


@dataclass(frozen=True)
class Commission:
    study: Study
    name: str
    pair: Pair
    samples: int
    spending: Spending

    @property
    def wanted(self) -> int:
        return self.samples * len(self.study.tasks)

    def files(self) -> list[BuildFile]:
        """What the folder holds now."""
        return [file for file in replace(self.study).listing.files if file.agent.casefold() == self.name.casefold()]

    def missing(self) -> list[Attempt]:
        """What it lacks. One agent's builds must never fill the gaps of another's."""
        files, folder, origin = self.files(), self.study.builds / self.name, self.study.origin(self.name)
        if files and origin != self.pair.origin:
            raise BlockjudgeError(f"{folder} holds builds {_made_by(origin, self.pair.origin)}. {_REMEDY}")
        for file in files if self.pair.folder else ():
            attempt = self._attempt(file.task, file.sample)
            if self.pair.had_other_picture(attempt, read_transcript(attempt.folder, file.paths[0])):
                raise BlockjudgeError(f"{file.paths[0]} was built from another picture. {_REMEDY} Or delete that file.")
        present = {(file.task, file.sample) for file in files}
        wanted = ((task, sample) for sample in range(1, self.samples + 1) for task in self.study.tasks)
        return [self._attempt(*place) for place in wanted if place not in present]

    def _attempt(self, task: Task, sample: int) -> Attempt:
        return Attempt(task, sample, folder_of(self.study, self.name, task, sample), self.pair.origin.method)


_REMEDY = "Choose another folder with --as."


def open_commission(
    root: Path | str, agent: object, name: str | None, samples: int, live: bool, **given: Any
) -> Commission:
    study = open_study(root, need_builds=False)
    given = {option: value for option, value in given.items() if value is not None}
    halves = given.pop("imaginator", None), given.pop("controller", None)
    spending = Spending(**{option: given.pop(option) for option in _SPENDING if option in given})
    known = [each.name for each in fields(Options)]
    if unknown := given.keys() - known:
        raise BlockjudgeError(f"There is no option {min(unknown)}.{did_you_mean(min(unknown), [*known, *_SPENDING])}")
    pair = pair_up(agent, *halves, Options(**given), spending)
    pair = replace(pair, origin=replace(pair.origin, live=live))
    name = name or "+".join(part.rpartition(":")[2] for part in pair.origin.agent.split("+"))
    if not is_file_name(name):
        raise BlockjudgeError(f"{name!r} cannot be a folder's name. Choose another with --as.")
    _check_samples(study, samples)
    if pair.folder and not any(pair.can_start(task, 1) for task in study.tasks):
        raise BlockjudgeError(
            f"{pair.folder.folder} holds no picture of any task. Name each by its task, as {study.tasks[0].id}.png."
        )
    return Commission(study, name, pair, samples, spending)


def _check_samples(study: Study, samples: int) -> None:
    if not 1 <= samples <= MAX_SAMPLES:
        raise BlockjudgeError(f"The number of samples must be 1 to {MAX_SAMPLES:,}, not {samples}.")
    ids = {plain_name(task.id) for task in study.tasks}
    numbers = set(map(str, range(2, samples + 1)))
    for id in sorted(ids):
        stem, _, number = id.rpartition(".")
        if stem in ids and number in numbers:
            raise BlockjudgeError(f"Sample {number} of {stem} would pass for the task {id}. Give that task another id.")


def _made_by(earlier: Origin | None, now: Origin) -> str:
    if earlier is None or earlier.agent != now.agent:
        return f"that {now.agent} did not make"
    if earlier.model != now.model:
        return f"made with {earlier.model}, not {now.model}"
    if earlier.live != now.live:
        return "made in a live world, with --server" if earlier.live else "made without --server"
    return f"that {now.agent} made with another server, source of pictures, version or setting"
