"""Which builds and pairs a questionnaire asks about, and on which side each build stands."""

import random
from collections import Counter
from collections.abc import Sequence

import pandas as pd

from blockjudge.rating import choose_pairs
from blockjudge.records import fingerprint
from blockjudge.results import Entry, as_table
from blockjudge.results.pairs import MAX_SHOWN_PAIRS, pairs_of

Item = tuple[Entry, ...]  # One build to score, or two to compare, the left one first.


def deal(entries: Sequence[Entry], comparisons: int, scores: int, parts: int) -> list[list[Item]]:
    """The items of each part. No item comes twice, so a small study may fill fewer parts than were asked for.

    The builds themselves are the seed: the same study gives the same parts, and no rater can work out the sides.
    """
    seed = fingerprint([entry.exhibit.digest for entry in entries if entry.exhibit])
    chance = random.Random(seed)
    singles, pairs = _singles(entries, chance), _pairs(entries, comparisons * parts, chance)
    dealt = []
    for part in range(parts):
        hands = [items[part * size : (part + 1) * size] for items, size in ((pairs, comparisons), (singles, scores))]
        dealt.append([item for hand in hands for item in random.Random(f"{seed}{part}").sample(hand, len(hand))])
    return [items for items in dealt if items]


def _pairs(entries: Sequence[Entry], count: int, chance: random.Random) -> list[Item]:
    """Spread evenly over pairs of agents and over tasks. Each agent is on the left about as often as on the right."""
    pairs = pairs_of(as_table(entries), every_sample=False, most=max(count, MAX_SHOWN_PAIRS))
    different = pairs[pairs["contested"] & ~pairs["identical"]]
    shown = different[["key", "build_a", "build_b"]].to_numpy()
    different = different[~pd.Index([frozenset(row) for row in shown]).duplicated()]  # Agents may share a build.
    chosen = choose_pairs(different, None, count, seed=chance.getrandbits(32))
    lean: Counter[str] = Counter()
    items: list[Item] = []
    for places in zip(chosen["entry_a"], chosen["entry_b"], strict=True):
        left, right = sorted(
            chance.sample([entries[place] for place in places], 2), key=lambda entry: lean[entry.agent]
        )
        lean.update({left.agent: 1, right.agent: -1})
        items.append((left, right))
    return items


def _singles(entries: Sequence[Entry], chance: random.Random) -> list[Item]:
    """Task by task, so that agents are scored on the same tasks. Further samples come last."""
    built = list({(entry.task.key, entry.exhibit.digest): entry for entry in entries if entry.exhibit}.values())
    turn = {entry.task: chance.random() for entry in built}
    chance.shuffle(built)
    return [(entry,) for entry in sorted(built, key=lambda entry: (entry.sample, turn[entry.task]))]
