"""What can be put to a rater: pairs to compare, builds to score, and pairs whose answer is known."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import numpy as np
from PIL import Image
from tqdm import tqdm

from blockjudge.builds.damage import DAMAGES, knock_holes, remove_roof
from blockjudge.capture.cache import RenderCache
from blockjudge.capture.exhibit import Exhibit
from blockjudge.judge.audit_cases import audit_cases
from blockjudge.judge.structure.criteria import structural_scores
from blockjudge.records import Task, fingerprint
from blockjudge.results import Entry, as_table
from blockjudge.results.pairs import MAX_SHOWN_PAIRS, pairs_of

# The damage that can be seen at a glance, with the criterion that it spoils. The audit's other pairs take a close
# look or are a matter of taste, and an honest rater must not fail.
PLAIN = {damage.name: damage.criterion for damage in DAMAGES if damage.apply in (knock_holes, remove_roof)}
# It must also change this share of the first view, seen as small as on a phone, by this many levels of colour.
# A lost roof changes 20% or more. Holes in an ornate build change 5% or less, and are easily missed.
CHANGED, GLANCE_PIXELS, NOTICED_LEVELS = 0.1, 96, 32
TIDY = 4  # The least structural score for quality at which damage shows. A heap with holes in it is still a heap.
MIN_CHECKS = 4  # To draw from, so that raters cannot pass on which pair to watch for.
MAX_TRIED = 16  # Builds to make checks from. Each takes a second or two to damage and draw.


@dataclass(frozen=True)
class Item:
    task: Task
    exhibits: tuple[Exhibit, ...]
    agents: tuple[str, ...]  # Never shown: assignment is balanced over them.
    test: str = ""  # A check's kind. Its first exhibit is the intact one.

    @cached_property
    def key(self) -> str:
        return fingerprint(self.task.key, sorted(exhibit.digest for exhibit in self.exhibits))


def singles(entries: Sequence[Entry]) -> list[Item]:
    return [Item(entry.task, (entry.exhibit,), (entry.agent,)) for entry in entries if entry.exhibit]


def pairs(entries: Sequence[Entry]) -> list[Item]:
    """Those that a hosted judge meets, so that each vote has a verdict to agree with.

    A forfeit needs no rater, and nor do two identical builds.
    """
    meetings = pairs_of(as_table(entries), every_sample=False, most=MAX_SHOWN_PAIRS).query("not identical")
    sides = ((entries[a], entries[b]) for a, b in zip(meetings["entry_a"], meetings["entry_b"], strict=True))
    return [Item(a.task, (a.exhibit, b.exhibit), (a.agent, b.agent)) for a, b in sides if a.exhibit and b.exhibit]


def checks(entries: Sequence[Entry], render_cache: RenderCache, each: int) -> list[Item]:
    """Enough to give a rater `each`, made from the tidiest builds, each of another task."""
    best: dict[Task, Item] = {}
    for item in sorted(singles(entries), key=lambda item: (-_tidiness(item), item.key)):
        if _tidiness(item) >= TIDY:
            best.setdefault(item.task, item)
    made = (
        Item(item.task, (trial.real, trial.other), item.agents, trial.test)
        for item in islice(best.values(), MAX_TRIED)
        for trial in islice(audit_cases(item.task, item.exhibits[0], None, render_cache), len(PLAIN))
        if trial.test in PLAIN and _changed(trial.real, trial.other) >= CHANGED
    )
    wanted = max(each, MIN_CHECKS) if each else 0
    return list(tqdm(islice(made, wanted), "Making checks", wanted, unit="pair", disable=None, delay=0.5))


def _changed(*exhibits: Exhibit) -> float:
    size = GLANCE_PIXELS, GLANCE_PIXELS
    before, after = (np.asarray(one.views[0].image().resize(size, Image.Resampling.BOX), int) for one in exhibits)
    return float((np.abs(before - after).max(axis=2) > NOTICED_LEVELS).mean())


def _tidiness(item: Item) -> float:
    facts = item.exhibits[0].facts
    scores = structural_scores(item.task, facts) if facts else ()
    return next((score.value for score in scores if score.criterion == "quality"), 0)
