"""What the user has asked to be built, checked before any work is done."""

from dataclasses import dataclass, replace
from pathlib import Path

from blockjudge.agents.attempt import Attempt, name_of
from blockjudge.agents.components import Builder, TwoPartAgent
from blockjudge.agents.imaginators import PictureFolder
from blockjudge.agents.options import AgentOptions, BuildOptions
from blockjudge.agents.registry import open_builder
from blockjudge.agents.transcript import folder_of, read_transcript
from blockjudge.llm import Forecast, ModelClient, Spending
from blockjudge.records import BlockjudgeError, Task, did_you_mean
from blockjudge.study import BuildFile, Origin, Study, is_file_name, open_study
from blockjudge.study.folder import plain_name

MAX_SAMPLES = 1000
_REMEDY = "Choose another folder with --as."


@dataclass(frozen=True)
class BuildJob:
    study: Study
    name: str
    builder: Builder
    samples: int
    spending: Spending
    pictures: PictureFolder | None  # If its goals come from one.

    @property
    def wanted(self) -> int:
        return self.samples * len(self.study.tasks)

    def files(self) -> list[BuildFile]:
        """List what the agent's folder holds now."""
        return [file for file in replace(self.study).listing.files if file.agent.casefold() == self.name.casefold()]

    def missing(self, client: ModelClient) -> list[Attempt]:
        """List the attempts that the folder lacks. One agent's builds must never fill the gaps of another's."""
        files, earlier, origin = self.files(), self.study.origin(self.name), self.builder.origin
        if files and earlier != origin:
            raise BlockjudgeError(
                f"{self.study.builds / self.name} holds builds {_made_by(earlier, origin)}. {_REMEDY}"
            )

        def attempt(task: Task, sample: int) -> Attempt:
            return Attempt(
                task, sample, folder_of(self.study, self.name, task, sample), self.name, origin.method, client
            )

        for file in files:
            if self._had_other_picture(attempt(file.task, file.sample), file.paths[0]):
                raise BlockjudgeError(f"{file.paths[0]} was built from another picture. {_REMEDY} Or delete that file.")
        present = {(file.task, file.sample) for file in files}
        wanted = ((task, sample) for sample in range(1, self.samples + 1) for task in self.study.tasks)
        return [attempt(*place) for place in wanted if place not in present]

    def forecast(self, attempts: list[Attempt]) -> Forecast:
        """Yield the calls that are probably still to be made."""
        for attempt in attempts:
            if not self.pictures or self.pictures.files(attempt.task, attempt.sample):
                yield from self.builder.forecast(attempt.task)[attempt.replies_cached :]

    def _had_other_picture(self, attempt: Attempt, build: Path) -> bool:
        if not (self.pictures and self.pictures.files(attempt.task, attempt.sample)):
            return False
        goal = (earlier := read_transcript(attempt.folder, build)) and earlier.goal
        return bool(goal and goal.pictures != (name_of(self.pictures.imagine(attempt.task, attempt)),))


def open_job(
    root: Path | str, agent: object, name: str | None, samples: int, live: bool, options: BuildOptions
) -> BuildJob:
    study, known = open_study(root, need_builds=False), BuildOptions.__optional_keys__
    if unknown := options.keys() - known:
        raise BlockjudgeError(f"There is no option {min(unknown)}.{did_you_mean(min(unknown), known)}")
    spending, given = Spending.split(options)
    builder = open_builder(agent, given.pop("imaginator", None), given.pop("controller", None), AgentOptions(**given))
    origin = builder.origin = replace(builder.origin, live=live)
    name = name or "+".join(part.rpartition(":")[2] for part in origin.agent.split("+")) + "-mock" * origin.is_mock
    if not is_file_name(name):
        raise BlockjudgeError(f"{name!r} cannot be a folder's name. Choose another with --as.")
    _check_samples(study, samples)
    imaginator = builder.imaginator.part if isinstance(builder, TwoPartAgent) else None
    pictures = imaginator if isinstance(imaginator, PictureFolder) else None
    if pictures and not any(pictures.files(task, 1) for task in study.tasks):
        raise BlockjudgeError(
            f"{pictures.folder} holds no picture of any task. Name each by its task, as {study.tasks[0].id}.png."
        )
    return BuildJob(study, name, builder, samples, spending, pictures)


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
