"""Fit ratings on the Elo scale to votes, with their intervals and ranks."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, TypedDict, Unpack, get_args

import numpy as np
import pandas as pd

from blockjudge.rating.calibration import calibrate
from blockjudge.rating.graph import require_connected
from blockjudge.rating.labels import Floats, Mask, as_name
from blockjudge.rating.measurement import ALPHA, NEGLIGIBLE, cluster_sums, has_several
from blockjudge.rating.model import PRIOR, BradleyTerry
from blockjudge.rating.uncertainty import (
    ClusterCovariance,
    Differences,
    Resampler,
    Uncertainty,
    best_first,
    compare_pairs,
    kinds_of_vote,
)
from blockjudge.rating.votes import Votes, between_agents, read_votes
from blockjudge.records import BlockjudgeError, listing
from blockjudge.tables import matching_headers

Interval = Literal["jackknife", "task-bootstrap", "vote-bootstrap", "model"]

MEAN_RATING = 1000.0
POINTS_PER_LOGIT = 400 / math.log(10)
# A forecast of more tasks or votes than this only says that the two agents look equal.
_MAX_FORECAST = 1e9
# Below this many raters the t quantile is above 3, and it is raters, not votes, that the study lacks.
_FEW_RATERS = 5


@dataclass(frozen=True)
class FittedRatings:
    """A fitted leaderboard. Its fields are in logits, and its tables in Elo points."""

    votes: Votes
    model: BradleyTerry
    fitted: Floats
    uncertainty: Uncertainty
    effect_names: tuple[str, ...]
    notes: tuple[str, ...]
    replicates: Floats | None = None  # Of a bootstrap.
    tests: Differences | None = None  # In place of this fit's own, where builds were left out.

    def intervals(self) -> pd.DataFrame:
        """Return agent, rating, low and high, best first. `attrs` has the "notes" and the fitted "effects"."""
        order = best_first(self.fitted[: self.model.agents])
        rating, low, high = MEAN_RATING + self._bounds[:, order]
        names = np.array(self.votes.agents, object)[order]
        table = pd.DataFrame({"agent": names, "rating": rating, "low": low, "high": high})
        effects = zip(self.effect_names, self._bounds.T[len(order) :].tolist(), strict=True)
        table.attrs = {
            "notes": list(self.notes),
            "effects": {name: {"points": points, "low": low, "high": high} for name, (points, low, high) in effects},
        }
        return table

    def leaderboard(self) -> pd.DataFrame:
        """Return the intervals and each agent's rank: one more than the number of significantly better agents."""
        table, agents = self.intervals(), self.model.agents
        table["rank"] = self._differences.ranks(agents)[best_first(self.fitted[:agents])]
        return table

    def differences(self) -> pd.DataFrame:
        """Return a row for each pair: better, worse, difference, low, high, p, p_adjusted, significant, and forecasts.

        The interval is adjusted like the p-value, so it leaves out 0 exactly where the pair is significant.
        `more_tasks` and `more_votes` are two measures of one extension of the whole study; 0 where the pair is
        settled, and missing where no forecast can be made.
        """
        pairs, votes, names = self._differences, self.votes, np.array(self.votes.agents, object)
        tasks = self._tasks() if has_several(self.model.tally.task) else np.full(self.model.agents, np.nan)
        more_tasks = pairs.needed(np.minimum(tasks[pairs.better], tasks[pairs.worse]))
        more_votes = pairs.needed(np.full(len(pairs.gap), float((~votes.by_rule).sum() or len(votes))))
        return pd.DataFrame(
            {
                "better": names[pairs.better],
                "worse": names[pairs.worse],
                "difference": pairs.gap * POINTS_PER_LOGIT,
                "low": pairs.low * POINTS_PER_LOGIT,
                "high": pairs.high * POINTS_PER_LOGIT,
                "p": pairs.p,
                "p_adjusted": pairs.p_adjusted,
                "significant": pairs.p_adjusted < ALPHA,
                "more_tasks": pd.array(np.where(more_tasks < _MAX_FORECAST, more_tasks, np.nan), "Int64"),
                "more_votes": pd.array(np.where(more_votes < _MAX_FORECAST, more_votes, np.nan), "Int64"),
            }
        )

    def confirmed_by(self, as_losses: "FittedRatings | None") -> "FittedRatings":
        """Keep only the significant differences that the fit with left-out builds as losses has too, if it exists."""
        own = self._differences
        if as_losses is None:
            tests = own.unsettled()
        else:
            places = {agent: place for place, agent in enumerate(as_losses.votes.agents)}
            tests = own.limited_by(as_losses._differences, np.array([places[agent] for agent in self.votes.agents]))
        names, lost = self.votes.agents, (own.p_adjusted < ALPHA) & (tests.p_adjusted >= ALPHA)
        pairs = [f"{names[a]} over {names[b]}" for a, b in zip(own.better[lost], own.worse[lost], strict=True)]
        note = f"Not significant, since it would not be so with the left-out builds as losses: {listing(pairs)}."
        return replace(self, tests=tests, notes=(*self.notes, note) if pairs else self.notes)

    def _tasks(self) -> Floats:
        """Count each agent's tasks. One that only a rule decides counts by its weight, which may be below 1."""
        votes = self.votes
        parts = np.where(votes.by_rule, self.model.tally.games[: len(votes)], 1)  # An assisting judge's rows come last.
        sides, tasks = np.r_[votes.a.codes, votes.b.codes], np.tile(votes.task.codes, 2)
        return np.asarray(cluster_sums(sides, tasks, np.tile(parts, 2), len(votes.task.names)).minimum(1).sum(axis=1))

    @cached_property
    def _shrinkage(self) -> Floats:
        """Estimate the prior's pull on each parameter by two steps towards the fit without it (maybe infinite)."""
        model, held = self.model, np.zeros_like(self.fitted)
        wins, games = model.wins - model.virtual / 2, model.games - model.virtual
        for _ in range(2):
            held += self.uncertainty.inverse @ (model.transposed @ (wins - games * model.chances(self.fitted + held)))
        return held

    @cached_property
    def _differences(self) -> Differences:
        return self.tests or compare_pairs(self.model, self.fitted, self._shrinkage, self.uncertainty)

    @cached_property
    def _one_sided(self) -> Mask:
        """Mark the agents that won or lost every vote. They do in every draw, so a bootstrap shows only the prior."""
        sides, outcome = np.r_[self.votes.a.codes, self.votes.b.codes], self.votes.outcome
        won, lost = (np.bincount(sides, np.r_[one, 1 - one], len(self.fitted)) > 0 for one in (outcome, 1 - outcome))
        return np.asarray(won != lost)

    @cached_property
    def _bounds(self) -> Floats:
        """Return each parameter and the ends of its interval in points, widened by the prior's pull."""
        margin = self.uncertainty.of_parameters().margin()
        low = self.fitted - margin + np.minimum(self._shrinkage, 0)
        high = self.fitted + margin + np.maximum(self._shrinkage, 0)
        if self.replicates is not None:
            ends = np.quantile(self.replicates, [ALPHA / 2, 1 - ALPHA / 2], axis=1)
            low, high = np.where(((ends[1] - ends[0]) ** 2 > NEGLIGIBLE) & ~self._one_sided, ends, [low, high])
        return np.multiply([self.fitted, np.minimum(low, self.fitted), np.maximum(high, self.fitted)], POINTS_PER_LOGIT)


class RateOptions(TypedDict, total=False):
    """The options of `rate`, for functions that pass them on."""

    criterion: str | None
    columns: Mapping[str, str] | None
    balance: bool
    prior: float
    position: bool
    size: bool
    anchors: Mapping[str, float] | None
    as_losses: Votes | None
    interval: Interval
    rounds: int
    seed: int


def rank(
    votes: pd.DataFrame | Votes, *, assisted_by: pd.DataFrame | Votes | None = None, **options: Unpack[RateOptions]
) -> pd.DataFrame:
    """Return the leaderboard: agent, rating, low, high and rank, best first. The options are those of `rate`."""
    return rate(votes, assisted_by=assisted_by, **options).leaderboard()


def rate(
    votes: pd.DataFrame | Votes,
    *,
    criterion: str | None = None,
    columns: Mapping[str, str] | None = None,
    balance: bool = False,
    prior: float = PRIOR,
    position: bool = False,
    size: bool = False,
    anchors: Mapping[str, float] | None = None,
    assisted_by: pd.DataFrame | Votes | None = None,
    as_losses: Votes | None = None,
    interval: Interval = "jackknife",
    rounds: int = 1000,
    seed: int = 0,
) -> FittedRatings:
    """Fit Bradley-Terry ratings, from which come the leaderboard and the test of every pair.

    balance: each task and pair of agents weighs the same, however many samples, raters or repeats it has.
    prior: virtual ties for each pair that met; 0 gives the plain maximum likelihood.
    position, size: rate as if neither the side of a build nor its number of blocks swayed a vote.
    anchors: published ratings to hold fixed, in place of the mean of 1000.
    assisted_by: a judge's verdicts on many more pairs, which sharpen people's `votes` without biasing them.
    as_losses: `votes` and more, with left-out builds as forfeits. A significant difference must hold there too.
    rounds, seed: of a bootstrap.
    """
    if interval not in get_args(Interval):
        raise BlockjudgeError(f"The interval must be one of {', '.join(get_args(Interval))}, not {interval}.")
    if not 0 <= prior < math.inf or rounds < 2:
        raise BlockjudgeError("The prior must be 0 or more, and a bootstrap needs at least 2 rounds.")
    if assisted_by is not None and interval == "vote-bootstrap":
        raise BlockjudgeError("A vote bootstrap cannot be used with an assisting judge. Choose another interval.")
    cast, notes = between_agents(read_votes(votes, columns).on(criterion))
    effects = _effects(cast, position, size)
    tally = cast.tally(balance, list(effects.values()))
    if assisted_by is not None:
        if isinstance(assisted_by, pd.DataFrame):
            assisted_by = read_votes(assisted_by, matching_headers(assisted_by, columns))
        tally, note = calibrate(tally, cast, assisted_by.on(cast.criterion.names[0]), balance)
        notes.append(note)
    model = BradleyTerry.of(tally, len(cast.agents), prior, _anchored(cast.agents, anchors) if anchors else None)
    require_connected(model, cast)
    _require_separable(model, list(effects))
    fitted = model.fit()
    if fitted is None:
        raise BlockjudgeError(
            "Without the prior these ratings are infinite: some agents never lost to the rest, or never beat them. "
            "Leave the prior on."
        )
    if anchors:
        held = [agent for agent in cast.agents if agent in anchors]
        notes.append(f"Held at their given ratings, whose own error is not in any interval: {listing(held)}.")
    uncertainty, replicates = _uncertainty(model, fitted, interval, rounds, seed)
    notes += _interval_notes(cast, uncertainty, interval)
    if uncertainty.rater and (raters := len(cast.rater.names)) < _FEW_RATERS:
        notes.append(
            f"With only {raters} raters, the intervals must allow widely for others. More raters would narrow them, "
            "and more tasks may not."
        )
    ratings = FittedRatings(cast, model, fitted, uncertainty, tuple(effects), tuple(notes), replicates)
    if as_losses is None:
        return ratings
    same: RateOptions = {"balance": balance, "prior": prior, "position": position, "size": size, "anchors": anchors}
    same |= {"criterion": cast.criterion.names[0], "interval": interval, "rounds": rounds, "seed": seed}
    try:
        return ratings.confirmed_by(rate(as_losses, assisted_by=assisted_by, **same))
    except BlockjudgeError:  # Those votes give no ranking, so they show no difference either.
        return ratings.confirmed_by(None)


def _effects(votes: Votes, position: bool, size: bool) -> dict[str, Floats]:
    """Return each vote's term for the position and size effects. Both are 0 where a rule decides."""
    if size and np.isnan(votes.log_size_ratio[~votes.by_rule]).any():
        raise BlockjudgeError("The size control needs blocks_a and blocks_b, each above 0, for every vote.")
    asked: dict[str, Floats] = {"position": np.ones(len(votes))} if position else {}
    asked |= {"size": votes.log_size_ratio} if size else {}
    return {name: np.where(votes.by_rule, 0, term) for name, term in asked.items()}


def _anchored(agents: tuple[str, ...], anchors: Mapping[str, float]) -> dict[int, float]:
    anchors = {as_name(name): rating for name, rating in anchors.items()}
    held = {
        place: (anchors[name] - MEAN_RATING) / POINTS_PER_LOGIT for place, name in enumerate(agents) if name in anchors
    }
    if not held:
        raise BlockjudgeError(f"None of the anchors has a vote here. The agents are: {listing(agents)}.")
    if len(held) == len(agents):
        raise BlockjudgeError("Every agent is an anchor, so there is none to rate. Remove one from the anchors.")
    if not np.isfinite(list(held.values())).all():
        raise BlockjudgeError("Every anchor needs a rating.")
    return held


def _require_separable(model: BradleyTerry, effects: list[str]) -> None:
    if effects:
        information = model.directions.T @ model.curvature(model.games - model.virtual) @ model.directions
        if np.linalg.matrix_rank(information, hermitian=True, rtol=1e-10) < len(information):
            raise BlockjudgeError(
                f"These votes cannot tell the effect of {' and '.join(effects)} from the agents' own strength: it "
                "must vary within a pair of agents. Rank without it."
            )


def _uncertainty(
    model: BradleyTerry, fitted: Floats, interval: Interval, rounds: int, seed: int
) -> tuple[Uncertainty, Floats | None]:
    if interval == "jackknife":
        return Uncertainty.by_jackknife(model, fitted), None
    own, task = Uncertainty.of_model(model, fitted), model.tally.task
    if interval == "model" or (interval == "task-bootstrap" and not has_several(task)):
        return own, None
    cluster, sizes = kinds_of_vote(model) if interval == "vote-bootstrap" else (task, np.ones(task.max() + 1, np.intp))
    clusters = Resampler(model, fitted, own.inverse, cluster)
    replicates = clusters.bootstrap(sizes, rounds, seed)
    freedom = clusters.freedom() if interval == "task-bootstrap" else np.full(len(fitted), np.inf)
    return replace(own, task=ClusterCovariance(np.cov(replicates), freedom)), replicates


def _interval_notes(votes: Votes, uncertainty: Uncertainty, interval: Interval) -> list[str]:
    if interval in ("model", "vote-bootstrap"):
        return ["These intervals take the votes as independent, and are too narrow where tasks or raters differ."]
    if interval == "task-bootstrap" and uncertainty.task:
        return ["The task bootstrap is too narrow with few tasks, and does not allow for other raters."]
    if not uncertainty.task:
        cause = "there is a single task" if votes.task.names else "the votes name no tasks"
        widened = ", widened for differences between raters," if uncertainty.rater else ""
        return [f"The model's interval{widened} was used because {cause}. It does not allow for other tasks."]
    if links := [votes.task.names[task] for task in uncertainty.task.bridges if task < len(votes.task.names)]:
        return [
            f"Some agents are connected by a single task ({listing(links)}), so the model's interval was used "
            "between them. It does not allow for other tasks."
        ]
    return []


def sequential_elo(
    votes: pd.DataFrame | Votes,
    *,
    k: float = 32,
    shuffles: int = 0,
    seed: int = 0,
    criterion: str | None = None,
    columns: Mapping[str, str] | None = None,
    balance: bool = False,
) -> pd.DataFrame:
    """Return each agent's sequential Elo (Elo, 1978), as Creative Agents reports it, best first.

    All start at 1000. Unlike Bradley-Terry it depends on the votes' order, unless it is averaged over `shuffles`.
    """
    from blockjudge.rating.elo_kernel import GAME, LANES, play  # numba is slow to load.

    if not 0 < k < np.inf or shuffles < 0:
        raise BlockjudgeError("K must be above 0, and the number of shuffles 0 or more.")
    cast = between_agents(read_votes(votes, columns).on(criterion))[0].in_name_order()
    games = np.empty(len(cast), GAME)
    games["a"], games["b"], games["outcome"] = cast.a.codes, cast.b.codes, cast.outcome
    games["weight"] = cast.weights(balance)[0]
    agents, step = len(cast.agents), k / POINTS_PER_LOGIT
    if shuffles:
        # Sorted first, so that the rows' order changes nothing.
        games = games[np.lexsort([games[field] for field in ("a", "b", "weight", "outcome")])]
        random, lanes = np.random.default_rng(seed), [min(LANES, shuffles - done) for done in range(0, shuffles, LANES)]
        finals = [play(games.take(random.permutation(len(games))), agents, step, count) for count in lanes]
    else:
        finals = [play(games, agents, step, 1)]
    strengths = np.vstack(finals).mean(axis=0)
    best = best_first(strengths)
    return pd.DataFrame(
        {"agent": np.array(cast.agents, object)[best], "elo": MEAN_RATING + POINTS_PER_LOGIT * strengths[best]}
    )
