"""Which of a study's builds an audit starts from, and the pairs that it makes of them."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import zip_longest

from tqdm import tqdm

from blockjudge.capture.cache import RenderCache
from blockjudge.capture.exhibit import Exhibit
from blockjudge.judge.audit_cases import BULK, SAME_BUILD, TEXT_PICTURE, AuditCase, audit_cases, twin
from blockjudge.records import OVERALL, Task, fingerprint
from blockjudge.results import Entry
from blockjudge.study import Origin, Study

# Pairs with no known answer, which show a judge's habits: three around a triangle, and the first of them again.
SIDES = ("first side", "second side", "third side")
AGAIN = "asked again"
# Two instructions that share more of their words may ask for the same thing, and then neither build is a stranger.
MAX_SHARED_WORDS = 1 / 3
_NOISE = [Origin("random", procedural=True, live=live) for live in (False, True)]


def choose_builds(study: Study, entries: Sequence[Entry], most: int) -> list[Entry]:
    """Spread over the tasks, in an order that depends on content alone. Noise cannot be made worse."""
    noisy = {agent for agent in study.listing.agents if study.origin(agent) in _NOISE}
    distinct = {(entry.task, entry.exhibit): entry for entry in entries if entry.exhibit and entry.agent not in noisy}
    by_task = defaultdict(list)
    for entry in sorted(distinct.values(), key=_lot):
        by_task[entry.task].append(entry)
    return [entry for turn in zip_longest(*by_task.values()) for entry in turn if entry][:most]


def plan(
    chosen: Sequence[Entry], entries: Sequence[Entry], render_cache: RenderCache, pictures: bool
) -> list[AuditCase]:
    """`pictures` says whether the judge can take an exhibit that has no blocks."""
    trials: list[AuditCase] = []
    triangles: dict[Task, list[AuditCase]] = {}
    for entry in tqdm(chosen, "Making pairs", unit="build", disable=None, delay=0.5):
        assert entry.exhibit
        own = list(audit_cases(entry.task, entry.exhibit, _stranger(entry, entries), render_cache))
        own = [trial for trial in own if pictures or trial.test != TEXT_PICTURE]
        rivals = [rival.exhibit for rival in sorted(entries, key=_lot) if rival.exhibit and rival.task == entry.task]
        spoiled = [trial.other for trial in own if trial.test not in (SAME_BUILD, BULK)]
        trials += own
        triangles.setdefault(entry.task, _triangle(entry.task, list(dict.fromkeys([entry.exhibit, *rivals, *spoiled]))))
    return trials + [side for triangle in triangles.values() for side in triangle]


def _lot(entry: Entry) -> str:
    return fingerprint(entry.task.key, entry.exhibit and entry.exhibit.digest)


def _stranger(entry: Entry, entries: Sequence[Entry]) -> Exhibit | None:
    """By the same agent, so that the two differ in subject and not in skill."""
    others = [
        other.exhibit
        for other in entries
        if other.exhibit and other.agent == entry.agent and other.exhibit != entry.exhibit
        if _shared_words(entry.task, other.task) <= MAX_SHARED_WORDS
    ]
    return min(others, key=lambda other: fingerprint(_lot(entry), other.digest), default=None)


def _shared_words(first: Task, second: Task) -> float:
    ours, theirs = (set(re.findall(r"\w{4,}", task.instruction.casefold())) or {task.key} for task in (first, second))
    return len(ours & theirs) / len(ours | theirs)


def _triangle(task: Task, corners: list[Exhibit]) -> list[AuditCase]:
    if len(corners) < len(SIDES):
        return []
    sides = [
        AuditCase(side, OVERALL, task, corners[place], corners[(place + 1) % 3]) for place, side in enumerate(SIDES)
    ]
    return [*sides, AuditCase(AGAIN, OVERALL, task, twin(corners[0]), twin(corners[1]))]
