"""Charts of who is ahead."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure

from blockjudge.rating.labels import Floats
from blockjudge.rating.leaderboard import MEAN_RATING
from blockjudge.rating.votes import read_votes
from blockjudge.records import OVERALL, TOP_SCORE
from blockjudge.report.charts.style import WIDTH, draw_intervals, named_rows, plain_axes, short, styled
from blockjudge.report.colours import COLOURS, FAINT, INK, JUDGE, PEOPLE, RULE, colour_of
from blockjudge.results import Verdicts
from blockjudge.results.leaderboard import Standing

ROOMY = 12  # With more agents than this, rows move closer and a cell of the matrix has no room for its figure.
LETTERS_ACROSS = 40  # What fits above the matrix.
_LOSES_TO_WINS = LinearSegmentedColormap.from_list("wins", ["#e8935a", "#f3f5f7", "#4b9fd0"])


@styled()
def ratings_chart(agents: Sequence[Standing], by_colour: Sequence[str] = ()) -> Figure | None:
    """Each rating with its 95% interval. Agents take the colours in their own order, or in that of `by_colour`."""
    rated = [agent for agent in agents if agent.rating is not None]
    if not rated:
        return None
    figure, axes = _rating_rows([agent.agent for agent in rated], 0.28)
    places = range(len(rated))
    colours = [colour_of(by_colour.index(rated[place].agent) if by_colour else place) for place in places]
    draw_intervals(axes, places, [(one.low, one.rating, one.high) for one in rated], colours)
    return figure


@styled()
def side_by_side_chart(boards: Mapping[str, Sequence[Standing]]) -> Figure | None:
    """The ratings of a judge and then of people, each under its name. Agents stand in the order of the first."""
    rated = {name: [one for one in agents if one.rating is not None] for name, agents in boards.items()}
    agents = list(dict.fromkeys(one.agent for board in rated.values() for one in board))
    if not agents:
        return None
    figure, axes = _rating_rows(agents, 0.5 if len(agents) <= ROOMY else 0.32)
    marks = {}
    for (name, board), shift, colour, marker in zip(rated.items(), (-0.18, 0.18), (JUDGE, PEOPLE), "oD", strict=False):
        if board:
            rows = [agents.index(one.agent) + shift for one in board]
            estimates = [(one.low, one.rating, one.high) for one in board]
            marks[short(name)] = draw_intervals(axes, rows, estimates, colour, marker)
    figure.legend(marks.values(), marks, loc="outside upper center", ncols=2)
    return figure


def _rating_rows(agents: Sequence[str], row_height: float) -> tuple[Figure, Axes]:
    figure, axes = named_rows(agents, row_height)
    axes.axvline(MEAN_RATING, color=FAINT, linewidth=0.8, linestyle=":")
    axes.set_xlabel("Elo rating, with its 95% interval")
    return figure, axes


@styled()
def radar_chart(agents: Sequence[Standing]) -> Figure | None:
    """Mean scores on each criterion, and robustness. A score that does not exist leaves a gap."""
    criteria = [criterion for criterion in agents[0].scores if criterion != OVERALL]
    if len(criteria) < 3:
        return None
    figure = Figure((WIDTH, 3.5), layout="constrained")
    axes = figure.add_subplot(projection="polar", theta_offset=np.pi / 2, theta_direction=-1)
    angles = np.linspace(0, 2 * np.pi, len(criteria) + 1)
    lines = []
    for place, agent in enumerate(agents[: len(COLOURS)]):
        scores = np.array([agent.scores[criterion] for criterion in (*criteria, criteria[0])], float)
        lines += axes.plot(angles, scores, "o-", color=colour_of(place), linewidth=2, markersize=3.5, clip_on=False)
        if not np.isnan(scores).any():
            axes.fill(angles, scores, color=colour_of(place), alpha=0.09)
    axes.set_xticks(angles[:-1], criteria, color=INK)
    for label, angle in zip(axes.get_xticklabels(), angles, strict=False):
        label.set_horizontalalignment("center" if abs(np.sin(angle)) < 0.1 else "left" if angle < np.pi else "right")
    axes.set(ylim=(0, TOP_SCORE), yticks=np.linspace(2, TOP_SCORE, 5), rlabel_position=180 / len(criteria))
    axes.tick_params("y", labelsize=8, labelcolor=FAINT)
    axes.grid(color=RULE)
    axes.spines[:].set_color(RULE)
    figure.legend(lines, [short(agent.agent) for agent in agents[: len(lines)]], loc="outside lower center", ncols=3)
    return figure


@styled()
def head_to_head_chart(verdicts: Verdicts, agents: Sequence[str]) -> Figure | None:
    """How often the agent of each row beat that of each column, in the given order."""
    shares = win_shares(verdicts, agents)
    if np.isnan(shares).all():
        return None
    count, roomy = len(agents), len(agents) <= ROOMY
    side = max(2.4, count * (0.34 if roomy else 0.16))
    figure, axes = plain_axes(side + 1.1, max(WIDTH, side + 2.2))
    cells = axes.imshow(shares, _LOSES_TO_WINS, vmin=0, vmax=1, interpolation="none", aspect="auto")
    _name_cells(axes, agents, roomy)
    borders = np.arange(count + 1) - 0.5
    for lines in (axes.hlines, axes.vlines):
        lines(borders, -0.5, count - 0.5, "white", linewidth=2.5 if roomy else 0.8)
    axes.set_xlabel(f"The row's wins over the column, by {short(verdicts.name)}", labelpad=10)
    if roomy:
        for row, column in np.argwhere(~np.isnan(shares)):
            size = 11 if count <= ROOMY / 2 else 8
            axes.text(column, row, f"{shares[row, column]:.0%}", ha="center", va="center", color=INK, fontsize=size)
    else:
        scale = figure.colorbar(cells, ticks=[0, 0.5, 1], format="{x:.0%}", shrink=0.4, aspect=24)
        scale.ax.tick_params(length=0, labelcolor=FAINT)
        scale.ax.spines[:].set_visible(False)
    return figure


def _name_cells(axes: Axes, agents: Sequence[str], roomy: bool) -> None:
    """Where the names do not fit above the columns, these have numbers, which the rows explain."""
    names = [short(agent) for agent in agents]
    if len(names) * max(map(len, names)) <= LETTERS_ACROSS:
        axes.set_xticks(range(len(names)), names, color=INK)
    else:
        numbered = range(len(names)) if roomy else [0, *range(4, len(names), 5)]
        axes.set_xticks(numbered, [f"({place + 1})" for place in numbered], fontsize=9)
        names = [f"{name} ({place + 1})" for place, name in enumerate(names)]
    axes.set_yticks(range(len(names)), names, color=INK, fontsize=11 if roomy else 9)
    axes.tick_params(labeltop=True, labelbottom=False)


def win_shares(verdicts: Verdicts, agents: Sequence[str]) -> Floats:
    """Of overall verdicts, weighed as the ratings weigh them. A tie is half a win; NaN where two never met."""
    wins = np.zeros((len(agents), len(agents)))
    overall = verdicts.votes[verdicts.votes["criterion"] == OVERALL]
    if len(overall):
        votes = read_votes(overall)
        a, b, (weight, _) = votes.a.among(agents).codes, votes.b.among(agents).codes, votes.weights(balance=True)
        weight = weight * ((a >= 0) & (b >= 0))
        np.add.at(wins, (a, b), weight * votes.outcome)
        np.add.at(wins, (b, a), weight * (1 - votes.outcome))
    with np.errstate(invalid="ignore"):
        return wins / (wins + wins.T)
