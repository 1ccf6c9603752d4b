"""Running an agent on a study's tasks, into builds/NAME/."""

import hashlib
import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from tqdm import tqdm

from blockjudge.agents.attempt import Attempt
from blockjudge.agents.commission import Commission, open_commission
from blockjudge.agents.pairing import CrashError, Pair
from blockjudge.agents.protocol import NOTHING, ForfeitError, NotAttemptedError
from blockjudge.builds import Build
from blockjudge.builds.formats import encode_build
from blockjudge.files import locked, write_whole
from blockjudge.llm import Estimate, Pricing, Switchboard, Usage
from blockjudge.llm.spending import Quote, approve, quote, total
from blockjudge.records import BlockjudgeError, listing
from blockjudge.workers import Workers

log = logging.getLogger(__name__)

UNFINISHED = "the run has not finished"
MAX_NAMED = 40  # For one cause. An outage meets every task alike.
_VERBS = {NotAttemptedError: "did not attempt", ForfeitError: "forfeits", CrashError: "made no build of"}

Realise = Callable[[Build], Build]
Setback = ForfeitError | NotAttemptedError | CrashError
Result = Build | Setback


@dataclass
class Built:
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
    agent: object = None,
    name: str | None = None,
    samples: int = 1,
    *,
    realise: Realise | None = None,
    **options: Any,
) -> Built:
    """Build what `builds/<name>/` still lacks. Nothing is overwritten or paid for twice, so a stopped run carries on.

    `agent` is a name or an object of your own, and so are `imaginator` and `controller`, which replace its halves.
    The other `options` are those of the command, with `confirm` in place of `--yes`. `realise` is given each build
    before it is saved, in this thread, and returns what is to be saved instead. The folder then counts as live.
    """
    commission = open_commission(study, agent, name, samples, realise is not None, **options)
    waiting = f"Another run is building {commission.name}. Waiting to reuse its builds."
    with locked(commission.study.records(commission.name) / "lock", waiting):
        missing = commission.missing()
        built = Built(commission.study.builds / commission.name, commission.wanted - len(missing))
        if missing:
            _build_all(commission, missing, built, realise)
        else:
            commission.study.note_pending(commission.name, {})
    return built


def dry_run(
    study: Path | str,
    agent: object = None,
    name: str | None = None,
    samples: int = 1,
    *,
    live: bool = False,
    **options: Any,
) -> Estimate:
    """The calls, tokens and price of `build`, if no program needs a repair. It needs no key, and writes nothing.

    `live` says that `build` will be given `realise`.
    """
    commission = open_commission(study, agent, name, samples, live, **options)
    missing, pair = commission.missing(), commission.pair
    estimate = total(_quotes(pair, missing)) if missing else Estimate()
    return replace(estimate, free=0 if pair.pricings else len(missing), reused=commission.wanted - len(missing))


def _quotes(pair: Pair, attempts: Sequence[Attempt]) -> list[Quote]:
    calls: dict[Pricing, list[Usage]] = defaultdict(list)
    for attempt in attempts:
        if pair.can_start(attempt.task, attempt.sample):
            for pricing, usage in pair.forecast(attempt):
                calls[pricing].append(usage)
    return [quote(calls[pricing], pricing) for pricing in pair.pricings]


def _build_all(commission: Commission, missing: Sequence[Attempt], built: Built, realise: Realise | None) -> None:
    pair, spending = commission.pair, commission.spending
    budget = spending.budget()
    approve(_quotes(pair, missing), spending, budget)
    switchboard = Switchboard(pair.pricings, budget, spending)  # A missing key shows before any weights are loaded.
    work = partial(_try, pair, switchboard)
    # The switchboard must close first, for that frees the threads which wait for it.
    with ThreadPoolExecutor(spending.concurrency) as pool, switchboard:
        pair.prepare()
        # An agent that asks no model runs in the caller's thread, where a debugger finds it.
        here = ((attempt, work(attempt)) for attempt in missing)
        results = Workers(pool, spending.concurrency).map(work, missing) if pair.pricings else here
        with _owing(commission, missing, built):
            shown = tqdm(results, f"Building as {commission.name}", len(missing), disable=None, delay=0.5)
            setbacks = _settle_all(commission, shown, built, realise)
    if switchboard.fatal and not built.written:
        raise BlockjudgeError(switchboard.stopped)
    built.problems = _problems(commission.name, {each: setbacks[each] for each in missing if each in setbacks})
    built.cost, built.doubtful = budget.total(), budget.doubtful


@contextmanager
def _owing(commission: Commission, missing: Sequence[Attempt], built: Built) -> Iterator[None]:
    """All is owed until it is known not to be, so that a process which is killed leaves no forfeits."""
    study, name = commission.study, commission.name
    built.pending = {(attempt.task.id, attempt.sample): UNFINISHED for attempt in missing}
    study.note_origin(name, commission.pair.origin)
    study.note_pending(name, built.pending)
    try:
        yield
    except KeyboardInterrupt:
        log.warning("Stopped with %d built. Replies are kept, and the same command carries on.", len(built.written))
        raise
    finally:
        study.note_pending(name, built.pending)


def _try(pair: Pair, switchboard: Switchboard, attempt: Attempt) -> Result:
    attempt.switchboard = switchboard
    try:
        made = pair.build(attempt)
    except (ForfeitError, NotAttemptedError, CrashError) as error:
        return error
    return made if made.blocks else ForfeitError("it placed nothing")


def _realised(result: Result, realise: Realise | None) -> Result:
    try:
        return realise(result) if realise and isinstance(result, Build) else result
    except BlockjudgeError as error:
        return NotAttemptedError(str(error))


def _settle_all(
    commission: Commission, results: Iterable[tuple[Attempt, Result]], built: Built, realise: Realise | None
) -> dict[Attempt, Setback]:
    """Crashes come last. Beside another sample a missing file would not count, so there an empty build is saved."""
    setbacks: dict[Attempt, Setback] = {}
    for attempt, made in results:
        if not isinstance(result := _realised(made, realise), Build):
            setbacks[attempt] = result
        if not isinstance(result, CrashError):
            _settle(attempt, result, built)
    begun = {file.task for file in commission.files()}
    for attempt in [attempt for attempt, setback in setbacks.items() if isinstance(setback, CrashError)]:
        if attempt.task in begun and commission.study.settings.missing == "forfeit":
            setbacks[attempt] = ForfeitError(setbacks[attempt])
        _settle(attempt, setbacks[attempt], built)
    return setbacks


def _settle(attempt: Attempt, result: Result, built: Built) -> None:
    """The transcript is written before the build, so that no build is without one."""
    place, transcript = (attempt.task.id, attempt.sample), attempt.transcript
    transcript.problem = "" if isinstance(result, Build) else str(result)
    if isinstance(result, Build | ForfeitError):
        path = built.folder / f"{attempt}.schem"
        data = encode_build(result if isinstance(result, Build) else NOTHING, path)
        transcript.build = hashlib.sha256(data).hexdigest()
        transcript.write(attempt.folder)
        write_whole(path, data)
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
