"""Choose a questionnaire's builds and pairs, and the side on which each build is shown."""

import random
from collections import Counter
from collections.abc import Sequence

from blockjudge.rating import choose_pairs
from blockjudge.records import fingerprint
from blockjudge.results import Entry
from blockjudge.results.pairs import builds_for_raters, pairs_for_raters

Item = tuple[Entry, ...]  # One build to score, or two to compare, the left one first.


def sample_parts(entries: Sequence[Entry], comparisons: int, scores: int, parts: int) -> list[list[Item]]:
    """Return the items of each part. None is used twice, so a small study may fill fewer parts than were asked for.

    The builds themselves are the seed: the same study gives the same parts, and no rater can work out the sides.
    """
    seed = fingerprint([entry.exhibit.digest for entry in entries if entry.exhibit])
    rng = random.Random(seed)
    singles, pairs = _singles(entries, rng), _pairs(entries, comparisons * parts, rng)
    by_part = []
    for part in range(parts):
        blocks = [items[part * size : (part + 1) * size] for items, size in ((pairs, comparisons), (singles, scores))]
        by_part.append([item for block in blocks for item in random.Random(f"{seed}{part}").sample(block, len(block))])
    return [items for items in by_part if items]


def _pairs(entries: Sequence[Entry], count: int, rng: random.Random) -> list[Item]:
    """Choose pairs evenly over agents and tasks, with each agent on the left about as often as on the right."""
    chosen = choose_pairs(pairs_for_raters(entries, "first", count), None, count, seed=rng.getrandbits(32))
    left_excess: Counter[str] = Counter()
    items: list[Item] = []
    for a, b in zip(chosen["entry_a"], chosen["entry_b"], strict=True):
        left, right = sorted(rng.sample([entries[a], entries[b]], 2), key=lambda entry: left_excess[entry.agent])
        left_excess.update({left.agent: 1, right.agent: -1})
        items.append((left, right))
    return items


def _singles(entries: Sequence[Entry], rng: random.Random) -> list[Item]:
    """Order the builds task by task, so that agents are scored on the same tasks. Further samples come last."""
    built = builds_for_raters(entries)
    task_order = {entry.task: rng.random() for entry in built}
    rng.shuffle(built)
    return [(entry,) for entry in sorted(built, key=lambda entry: (entry.sample, task_order[entry.task]))]
