"""`blockjudge build`: check what is asked for, then run the agent on the study's tasks, into builds/NAME/."""

import hashlib
import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Unpack

from tqdm import tqdm

from blockjudge.agents.attempt import Attempt, name_of, read_transcript
from blockjudge.agents.builders import Builder, CrashError, TwoPartAgent, open_builder
from blockjudge.agents.components import AgentOptions, BuildOptions
from blockjudge.agents.imaginators import PictureFolder
from blockjudge.agents.protocol import NOTHING, Agent, ForfeitError, NotAttemptedError
from blockjudge.builds import Build
from blockjudge.builds.formats import encode_build
from blockjudge.files import locked, write_with_backup
from blockjudge.llm import Estimate, Forecast, ModelClient, Spending, open_client
from blockjudge.records import BlockjudgeError, Task, did_you_mean, listing
from blockjudge.study import BuildFile, Origin, Study, is_file_name, open_study
from blockjudge.study.folder import MAX_SAMPLES, plain_name
from blockjudge.study.manifest import program_key

log = logging.getLogger(__name__)

_REMEDY = "Choose another folder with --as."
UNFINISHED = "the run has not finished"
MAX_NAMED = 40  # For one cause. An outage meets every task alike.
_VERBS = {NotAttemptedError: "did not attempt", ForfeitError: "forfeits", CrashError: "made no build of"}

Realise = Callable[[Build], Build]
Setback = ForfeitError | NotAttemptedError | CrashError
Result = Build | Setback


@dataclass(frozen=True)
class BuildJob:
    """What the user has asked to be built, checked before any work is done."""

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
        records = self.study.records(self.name)

        def attempt(task: Task, sample: int) -> Attempt:
            return Attempt(task, sample, records, self.name, origin.method, client)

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
    name = name or "+".join(part.rpartition(":")[2] for part in origin.agent.split("+"))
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


@dataclass
class Built:
    """What `build` did."""

    folder: Path
    kept: int  # Builds that were there already.
    written: list[Path] = field(default_factory=list)  # The empty builds of forfeits among them.
    forfeits: int = 0
    pending: dict[tuple[str, int], str] = field(default_factory=dict)  # Not attempted, by task and sample.
    problems: list[str] = field(default_factory=list)  # A line for each cause.
    cost: float | None = 0.0  # Of this run, in US dollars. None if only models with no price were called.
    doubtful: float = 0.0  # Up to this much more may be billed, for calls that timed out or were cut.


def build(
    study: Path | str,
    agent: str | Agent | None = None,
    name: str | None = None,
    samples: int = 1,
    *,
    realise: Realise | None = None,
    **options: Unpack[BuildOptions],
) -> Built:
    """Build what `builds/<name>/` still lacks. Nothing is overwritten or paid for twice, so a stopped run carries on.

    `agent` is a name or an object of your own, and so are `imaginator` and `controller`, which replace its halves.
    The other `options` are those of the command, with `confirm` in place of `--yes`. `realise` is given each build
    before it is saved, in this thread, and returns what is to be saved instead. The folder then counts as live.
    """
    job = open_job(study, agent, name, samples, realise is not None, options)
    waiting = f"Another run is building {job.name}. Waiting to reuse its builds."
    with (
        locked(job.study.records(job.name) / "lock", waiting),
        open_client(job.builder.models, job.spending, job.study.store) as client,
    ):
        missing = job.missing(client)
        built = Built(job.study.builds / job.name, job.wanted - len(missing))
        if missing:
            _build_all(job, client, missing, built, realise)
        else:
            job.study.save_progress(job.name, {}, {})
    return built


def dry_run(
    study: Path | str,
    agent: str | Agent | None = None,
    name: str | None = None,
    samples: int = 1,
    *,
    live: bool = False,
    **options: Unpack[BuildOptions],
) -> Estimate:
    """Estimate the calls, tokens and price of `build`, if no program needs a repair. It needs no key.

    `live` says that `build` will be given `realise`.
    """
    job = open_job(study, agent, name, samples, live, options)
    store = job.study.store if job.study.records(job.name).exists() else None  # A new study is left untouched.
    with open_client(job.builder.models, job.spending, store) as client:
        missing = job.missing(client)
        estimate = client.estimate(job.forecast(missing))
    return replace(estimate, free=0 if job.builder.models else len(missing), reused=job.wanted - len(missing))


def _build_all(
    job: BuildJob, client: ModelClient, missing: list[Attempt], built: Built, realise: Realise | None
) -> None:
    if job.builder.origin.is_mock:
        log.warning("The model is a mock, so these builds are no model's work.")
    client.approve(job.forecast(missing))
    work = partial(_try, job.builder)
    with client.conversations() as threads:  # A missing key shows before any weights are loaded.
        job.builder.prepare()
        # An agent that asks no model runs in the caller's thread, where a debugger finds it.
        results = threads.map(work, missing) if job.builder.models else ((each, work(each)) for each in missing)
        # Every attempt is marked as pending until it ends, so that a process which is killed leaves no forfeits.
        built.pending = {(attempt.task.id, attempt.sample): UNFINISHED for attempt in missing}
        job.study.save_origin(job.name, job.builder.origin)
        job.study.save_progress(job.name, built.pending, {})
        try:
            shown = tqdm(results, f"Building as {job.name}", len(missing), disable=None, delay=0.5)
            setbacks = _save_all(job, shown, built, realise)
        except KeyboardInterrupt:
            log.warning("Stopped with %d built. Replies are kept, and the same command carries on.", len(built.written))
            raise
        finally:
            job.study.save_progress(job.name, built.pending, {})
    if client.fatal and not built.written:
        raise BlockjudgeError(client.stopped)
    built.problems = _problems(job.name, {each: setbacks[each] for each in missing if each in setbacks})
    built.cost, built.doubtful = client.budget.total(), client.budget.doubtful


def _try(builder: Builder, attempt: Attempt) -> Result:
    try:
        made = builder.build(attempt)
    except (ForfeitError, NotAttemptedError, CrashError) as error:
        return error
    return made if made.blocks else ForfeitError("it placed nothing")


def _realised(result: Result, realise: Realise | None) -> Result:
    try:
        return realise(result) if realise and isinstance(result, Build) else result
    except BlockjudgeError as error:
        return NotAttemptedError(str(error))


def _save_all(
    job: BuildJob, results: Iterable[tuple[Attempt, Result]], built: Built, realise: Realise | None
) -> dict[Attempt, Setback]:
    """Save each result, crashes last. Beside another sample a missing file would not count, so it gets an empty one."""
    setbacks: dict[Attempt, Setback] = {}
    for attempt, made in results:
        if not isinstance(result := _realised(made, realise), Build):
            setbacks[attempt] = result
        elif attempt.transcript.program and isinstance(made, Build):  # A saved build has no room for its error.
            key = program_key(attempt.task.id, attempt.sample, result.digest)
            job.study.save_progress(job.name, built.pending, {key: made.error or ""})
        if not isinstance(result, CrashError):
            _save(attempt, result, built)
    begun = {file.task for file in job.files()}
    for attempt in [attempt for attempt, setback in setbacks.items() if isinstance(setback, CrashError)]:
        if attempt.task in begun and job.study.settings.missing == "forfeit":
            setbacks[attempt] = ForfeitError(setbacks[attempt])
        _save(attempt, setbacks[attempt], built)
    return setbacks


def _save(attempt: Attempt, result: Result, built: Built) -> None:
    """Write the transcript and then the build, so that no build is without one."""
    place, transcript = (attempt.task.id, attempt.sample), attempt.transcript
    transcript.problem = "" if isinstance(result, Build) else str(result)
    if isinstance(result, Build | ForfeitError):
        path = built.folder / f"{attempt}.schem"
        data = encode_build(result if isinstance(result, Build) else NOTHING, path)
        transcript.build = hashlib.sha256(data).hexdigest()
        transcript.write(attempt.folder)
        write_with_backup(path, data)
        built.written.append(path)
    else:
        transcript.write(attempt.folder)
    if isinstance(result, NotAttemptedError):
        built.pending[place] = str(result)
        return
    built.forfeits += isinstance(result, ForfeitError)
    del built.pending[place]


def _problems(agent: str, setbacks: Mapping[Attempt, Setback]) -> list[str]:
    by_cause: dict[tuple[str, str], list[str]] = defaultdict(list)
    for attempt, setback in setbacks.items():
        verb = next(verb for kind, verb in _VERBS.items() if isinstance(setback, kind))
        by_cause[verb, str(setback)].append(str(attempt))
    return [f"{agent} {verb} {listing(names, MAX_NAMED)}: {cause}" for (verb, cause), names in by_cause.items()]
