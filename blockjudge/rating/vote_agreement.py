"""Agreement on comparisons: the judge with people, beside people with each other."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from scipy import sparse

from blockjudge.rating.correlation import compare_ratings
from blockjudge.rating.labels import BLANK, Floats, Ints, Mask, group_means, number_groups, representatives
from blockjudge.rating.measurement import Measurement, Observations, Statistic
from blockjudge.rating.reliability import NO_OVERLAP, RatedItems, opinions
from blockjudge.rating.sampling import cluster_sums
from blockjudge.rating.votes import SAME_BUILDS, Votes, join_votes

# The cells of the flattened confusion matrix in which both said the same, and in which neither called a tie.
_SAME, _DECIDED = np.eye(3).ravel(), np.outer([1.0, 0, 1], [1, 0, 1]).ravel()


@dataclass(frozen=True)
class VoteAgreement:
    """Agreement on votes. `pairs` counts people's votes that the judge has a verdict on, `items` their build pairs.

    In `confusion`, a row is what people said and a column what the judge said, both as a, tie, b, with the builds
    on the sides where people saw them. `kappa` is Cohen's for that matrix, and `kappa_either_side` for its mean
    with its mirror image. `kendall` and `spearman` compare the two leaderboards.
    """

    pairs: int
    items: int
    agreement: Measurement
    agreement_without_ties: Measurement
    kappa: Measurement
    kappa_either_side: Measurement
    confusion: list[list[int]]
    both_bad: int
    human_agreement: Measurement
    human_agreement_without_ties: Measurement
    human_alpha: Measurement
    human_fleiss: Measurement
    kendall: Measurement
    spearman: Measurement


class _HumanVotes(NamedTuple):
    """People's votes, numbered by their pair of builds (`item`) and by rater on that (`opinion`)."""

    votes: Votes
    outcome: Floats  # With the builds of an item always in one order.
    item: Ints
    opinion: Ints
    turned: Floats  # 1 where the builds were shown the other way round, and a half where they had no sides.


def agree_on_votes(human: Votes, judge: Votes, *, balance: bool, sided: bool = True) -> VoteAgreement | None:
    """Compare the two sides' votes, or return None if none match. `sided`: people saw `a` and `b` on those sides."""
    ordered, judged = human.in_name_order(), judge.in_name_order()
    verdicts = join_votes(ordered, judged).judged(judged.outcome)
    if np.isnan(verdicts).all():
        return None
    spearman, kendall = compare_ratings(human, judge, balance)
    item, backwards = _items(ordered)
    outcome, verdicts = (np.where(backwards, 1 - one, one) for one in (ordered.outcome, verdicts))
    turned = (human.swapped != backwards) * 1.0 if sided else np.full(len(item), 0.5)
    said = _HumanVotes(ordered, outcome, item, opinions(item, human.rater.codes), turned)
    return VoteAgreement(*_with_judge(said, verdicts), *_among_people(said), kendall, spearman)


def count_votes(votes: Votes) -> int:
    """Count the votes. One that has a row for each agent or sample with the same builds counts once."""
    votes = votes.in_name_order()
    opinion = opinions(_items(votes)[0], votes.rater.codes)
    copy = number_groups(opinion, *(getattr(votes, key).codes for key in SAME_BUILDS))
    return int(np.ceil(np.bincount(opinion) / np.bincount(opinion[representatives(copy)])).sum())


def _items(votes: Votes) -> tuple[Ints, Mask]:
    """Number each question about two builds, and mark the votes that have them against the order of their digests.

    Where agents or samples have the same build, a rater's vote on it has a row for each, and is still one vote.
    """
    first, second = votes.digest_a.codes, votes.digest_b.codes
    known = (first != BLANK) & (second != BLANK) & (votes.rater.codes != BLANK)
    names = (np.where(known, BLANK, getattr(votes, key).codes) for key in SAME_BUILDS)
    digests = (np.where(known, pick(first, second), BLANK) for pick in (np.minimum, np.maximum))
    return number_groups(votes.criterion.codes, votes.task.codes, *names, *digests), known & (first > second)


def _with_judge(
    said: _HumanVotes, verdicts: Floats
) -> tuple[int, int, Measurement, Measurement, Measurement, Measurement, list[list[int]], int]:
    """Return the fields of VoteAgreement from `pairs` to `both_bad`."""
    human, judged = said.votes, np.flatnonzero(~np.isnan(verdicts))
    # A rater's repeated votes share one vote's weight. Their mean would be a tie that the rater never called.
    pair = number_groups(said.opinion[judged])
    part, met = 1 / np.bincount(pair)[pair], judged[representatives(pair)]
    observed = Observations(human.task.codes[met], human.rater.codes[met], said.item[met])
    cell = 3 * _label(said.outcome[judged]) + _label(verdicts[judged])
    cells = _either_way(cell, said.turned[judged], pair, 9, part)
    shown = np.bincount(np.where(said.turned[judged] == 1, 8 - cell, cell), part, 9)
    items, undefined = len(np.unique(said.item[met])), "both sides gave one and the same verdict throughout"

    def kappa(statistic: Statistic) -> Measurement:
        if items < 2:  # A single vote and its mirror image would make it 1 or -1.
            return Measurement.undefined("kappa needs two pairs of builds")
        return observed.estimate(statistic, cells, undefined, (-1, 1))

    return (
        len(met),
        items,
        observed.share(cells @ _SAME, np.ones(len(met)), ""),
        observed.share(cells @ (_SAME * _DECIDED), cells @ _DECIDED, "one side always called a tie"),
        kappa(_kappa),
        kappa(lambda sums: _kappa(sums + sums[::-1])),
        shown.round().astype(int).reshape(3, 3).tolist(),
        round(float(part @ human.both_bad[judged])),
    )


def _label(outcome: Floats) -> Ints:
    """Return 0 for a, 1 for a tie and 2 for b. The mean of 0.7 and 0.3 must be a tie, whatever its last bit."""
    return np.asarray(1 - np.sign((outcome - 0.5).round(9)), np.intp)


def _either_way(code: Ints, turned: Floats, row: Ints, codes: int, weight: Floats | float = 1) -> sparse.csr_array:
    """Count the codes by row. The share `turned` of each observation counts as its mirror image, `codes - 1 - code`."""
    return cluster_sums(
        np.r_[row, row], np.r_[code, codes - 1 - code], np.r_[weight * (1 - turned), weight * turned], codes
    )


def _kappa(sums: Floats) -> Floats:
    shares = sums.reshape(3, 3, -1) / sums.sum(axis=0)
    by_chance = (shares.sum(axis=0) * shares.sum(axis=1)).sum(axis=0)
    return np.asarray((np.trace(shares) - by_chance) / (1 - by_chance))


def _among_people(said: _HumanVotes) -> tuple[Measurement, Measurement, Measurement, Measurement]:
    """Return the share of rater pairs that agree, with and without ties, Krippendorff's alpha and Fleiss' kappa."""
    rows = representatives(said.opinion)
    shared = np.bincount(said.item[rows])[said.item[rows]] > 1
    if not shared.any():
        return (Measurement.undefined(NO_OVERLAP),) * 4
    rows, turned = rows[shared], group_means(said.opinion, said.turned)[shared]
    label = _label(group_means(said.opinion, said.outcome)[shared])
    rated = RatedItems(
        number_groups(said.item[rows]), said.votes.rater.codes[rows], said.votes.task.codes[rows], label * 1.0
    )
    counts, sizes = cluster_sums(rated.item, label, np.ones(len(label)), 3), rated.sizes
    agreeing, (a, _, b) = rated.agreeing(counts), counts.toarray().T
    sideways = np.bincount(rated.item, turned)
    opposed = (
        2 * (sideways * (sizes - sideways) - np.bincount(rated.item, turned * (1 - turned))) / (sizes * (sizes - 1))
    )
    # Each vote counts once, as it does against the judge: an item's pairs of raters share its number of votes.
    items = replace(rated.items, item=np.arange(len(sizes)))
    decided, same = (a + b) * (a + b - 1) / (sizes - 1), (a * (a - 1) + b * (b - 1)) / (sizes - 1)
    return (
        items.share(sizes * agreeing, sizes, ""),
        items.share(same, decided, "no two raters both chose a winner on one pair"),
        *rated.nominal(agreeing, _either_way(label, turned, rated.item, 3), opposed),
    )
