"""The statistics of agreement on one criterion, for votes and for scores: judge with people, and people with people."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from scipy import sparse

from blockjudge.rating.correlation import compare_means, compare_ratings, pearson, rank_correlations
from blockjudge.rating.labels import BLANK, Floats, Ints, Mask, aligned, group_means, number_groups, representatives
from blockjudge.rating.measurement import Measurement, Observations, Statistic, cluster_sums
from blockjudge.rating.reliability import NO_OVERLAP, RatedItems, Reliability, opinions
from blockjudge.rating.scores import Scores
from blockjudge.rating.votes import SAME_BUILDS, Join, Votes, identical, join_votes

# The cells of the flattened confusion matrix in which both said the same, and in which neither called a tie.
_SAME, _DECIDED = np.eye(3).ravel(), np.outer([1.0, 0, 1], [1, 0, 1]).ravel()

# The tops of the scales in common use.
_USUAL_TOPS = np.array([1, 5, 7, 10, 100, np.inf])
# Scores imply a comparison for every two builds of a task. Past this many, each build meets only some of the others.
MAX_IMPLIED = 1_000_000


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


@dataclass(frozen=True)
class ScoreAgreement:
    """The judge's score of each build against people's mean. `bias` is the judge's less theirs.

    `human_pearson` sets one rater against the mean of the others. The last two compare the agents' mean scores.
    """

    builds: int
    pearson: Measurement
    spearman: Measurement
    kendall: Measurement
    mean_error: Measurement
    bias: Measurement
    human_pearson: Measurement
    among_people: Reliability
    agents_spearman: Measurement
    agents_kendall: Measurement


def agree_on_scores(human: Scores, judge: Scores) -> ScoreAgreement | None:
    """Compare the two sides' scores on one criterion. Return None if no build has both."""
    people, verdicts = human.averaged(human.rater), judge.averaged(judge.rater)
    join = Join.on((people.task, verdicts.task), (people.agent, verdicts.agent), (people.sample, verdicts.sample))
    judged = join.judged(verdicts.value)
    both = ~np.isnan(judged)
    if not both.any():
        return None
    build = number_groups(people.builds()[both])
    opinion = number_groups(build, people.rater.codes[both])
    # Equal means must tie, whatever their last bit.
    ours, theirs = (
        group_means(build[representatives(opinion)], group_means(opinion, values[both])).round(9)
        for values in (people.value, judged)
    )
    observed = Observations(people.task.codes[both][representatives(build)])
    rated = RatedItems.of(human.builds(), human.rater.codes, human.task.codes, human.value)
    errors = [Measurement.undefined("the two sides' scores seem to be on different scales; state the scales")] * 2
    if _same_scale(human, judge):
        errors = [observed.mean(np.abs(theirs - ours), limits=(0, np.inf)), observed.mean(theirs - ours)]
    return ScoreAgreement(
        len(ours),
        pearson(ours, theirs, observed),
        *rank_correlations(ours, theirs, observed),
        errors[0],
        errors[1],
        _one_against_the_rest(rated),
        rated.reliability(),
        *compare_means(human, judge),
    )


def _same_scale(human: Scores, judge: Scores) -> bool:
    if human.scaled.all() and judge.scaled.all():
        return True
    tops = {np.searchsorted(_USUAL_TOPS, 10 if side.scaled.all() else side.value.max()) for side in (human, judge)}
    return len(tops) == 1


def _one_against_the_rest(rated: RatedItems) -> Measurement:
    if rated.why_undefined:
        return Measurement.undefined(rated.why_undefined)
    rest = (np.bincount(rated.item, rated.value)[rated.item] - rated.value) / (rated.sizes[rated.item] - 1)
    return pearson(rated.value, rest.round(9), Observations(rated.task, item=rated.item))


def implied_votes(scores: Scores) -> tuple[Votes, bool]:
    """Return a vote for every two agents' builds that one rater scored on one task, and whether some were cut."""
    scores = scores.averaged(scores.rater, scores.criterion)
    group = number_groups(scores.criterion.codes, scores.task.codes, scores.rater.codes)
    first, second, truncated = _pairs_within(group)
    rivals = scores.agent.codes[first] != scores.agent.codes[second]
    # Both sides would tie identical builds, whatever they think.
    rivals &= ~identical(*aligned(scores.digest[first], scores.digest[second]))
    first, second = first[rivals], second[rivals]
    a, b = aligned(scores.agent[first], scores.agent[second])
    sample_a, sample_b = aligned(scores.sample[first], scores.sample[second])
    digest_a, digest_b = aligned(scores.digest[first], scores.digest[second])
    outcome: Floats = (np.sign((scores.value[first] - scores.value[second]).round(9)) + 1) / 2
    about = scores.task[first], scores.rater[first], scores.criterion[first]
    no, unknown, even = (np.broadcast_to(value, len(first)) for value in (False, np.nan, 1.0))
    return Votes(a, b, outcome, *about, sample_a, sample_b, digest_a, digest_b, no, no, unknown, even), truncated


def _pairs_within(group: Ints) -> tuple[Ints, Ints, bool]:
    """Pair each row with the next in its group, then the one after, and so on. Say if MAX_IMPLIED stopped it."""
    order = np.argsort(group, kind="stable")
    firsts, seconds, count = [order[:0]], [order[:0]], 0
    for distance in range(1, np.bincount(group, minlength=1).max()):
        if count >= MAX_IMPLIED:
            return np.concatenate(firsts), np.concatenate(seconds), True
        together = np.flatnonzero(group[order[distance:]] == group[order[:-distance]])
        firsts.append(order[together])
        seconds.append(order[together + distance])
        count += len(together)
    return np.concatenate(firsts), np.concatenate(seconds), False
