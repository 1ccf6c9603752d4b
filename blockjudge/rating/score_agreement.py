"""Agreement on scores, and the comparisons that scores imply."""

from dataclasses import dataclass

import numpy as np

from blockjudge.rating.correlation import compare_means, pearson, rank_correlations
from blockjudge.rating.labels import Floats, Ints, aligned, group_means, number_groups, representatives
from blockjudge.rating.measurement import Measurement, Observations
from blockjudge.rating.reliability import RatedItems, Reliability
from blockjudge.rating.scores import Scores
from blockjudge.rating.votes import Join, Votes, identical

# The tops of the scales in common use.
_USUAL_TOPS = np.array([1, 5, 7, 10, 100, np.inf])
# Scores imply a comparison for every two builds of a task. Past this many, each build meets only some of the others.
MAX_IMPLIED = 1_000_000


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
