"""The charts, as Matplotlib figures, so that one definition serves the report, the dashboard and a paper.

A chart function returns None if there is nothing to draw. Judges and raters are labelled by their verdicts' names.
"""

import io
import threading
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Literal

import matplotlib
import numpy as np
import pandas as pd
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont, get_font
from matplotlib.ticker import PercentFormatter
from numpy.typing import ArrayLike

from blockjudge.rating import VoteAgreement
from blockjudge.rating.labels import Floats, as_name
from blockjudge.rating.leaderboard import MEAN_RATING
from blockjudge.rating.scores import Scores
from blockjudge.rating.votes import Votes
from blockjudge.records import OVERALL, TOP_SCORE
from blockjudge.report.rankings import HumanResults
from blockjudge.report.style import COLOURS, FAINT, INK, JUDGE, PEOPLE, RULE, colour_of
from blockjudge.results import Verdicts
from blockjudge.results.leaderboard import Standing

WIDTH = 5.6  # Inches: the text of a one-column paper, or half of a page.
MAX_NAME_LENGTH = 28
_STYLE: Any = {
    "text.parse_math": False,  # Names are users' text: a dollar sign must not start a formula.
    "svg.fonttype": "none",
    "svg.hashsalt": "blockjudge",
    "pdf.fonttype": 42,  # Publishers refuse Type 3 fonts.
    "font.size": 11,
    "axes.labelcolor": FAINT,
    "legend.frameon": False,
    "legend.fontsize": 10,
    "legend.labelcolor": INK,
}
_OMITTED_METADATA = {"svg": ("Creator", "Date", "Format", "Type"), "pdf": ("CreationDate",)}
_DRAWING_LOCK = threading.RLock()  # Matplotlib's settings are global, and the dashboard has a thread for each visitor.
MAX_ROOMY_AGENTS = 12  # With more, rows move closer and the matrix's cells have no room for their numbers.
MAX_HEADER_LENGTH = 40  # The characters that fit above the matrix.
_WIN_COLOURS = LinearSegmentedColormap.from_list("wins", ["#e8935a", "#f3f5f7", "#4b9fd0"])
_VERDICT_LABELS = ("Left", "Tie", "Right")
_COUNT_COLOURS = LinearSegmentedColormap.from_list("votes", ["#f3f5f7", "#4b9fd0"])


@contextmanager
def _styled() -> Iterator[None]:
    with _DRAWING_LOCK, matplotlib.rc_context(_STYLE):
        yield


def _shorten(name: str) -> str:
    return (
        name if len(name) <= MAX_NAME_LENGTH else f"{name[: MAX_NAME_LENGTH // 2]}…{name[1 - MAX_NAME_LENGTH // 2 :]}"
    )


def _plain_axes(height: float, width: float = WIDTH) -> tuple[Figure, Axes]:
    figure = Figure((width, height), layout="constrained")
    axes = figure.add_subplot()
    axes.tick_params(length=0, pad=6, labelcolor=FAINT)
    axes.spines[:].set_visible(False)
    axes.set_axisbelow(True)
    return figure, axes


def _named_rows(names: Sequence[str], row_height: float) -> tuple[Figure, Axes]:
    """Return a figure and axes with a row for each name, from the top down."""
    figure, axes = _plain_axes(1.1 + max(row_height * len(names), 2.4))
    axes.set_yticks(range(len(names)), [_shorten(name) for name in names], color=INK)
    axes.set_ylim(len(names) - 0.4, -0.6)
    axes.grid(axis="x", color=RULE)
    return figure, axes


def _draw_intervals(
    axes: Axes, rows: ArrayLike, estimates: Sequence[Sequence[float | None]], colours: Any, marker: str = "o"
) -> Artist:
    """Draw each (low, value, high) as a dot on a bar. What is None is not drawn."""
    low, value, high = np.array(estimates, float).reshape(-1, 3).T
    axes.hlines(rows, low, high, colours, linewidth=6, alpha=0.35)
    return axes.scatter(value, rows, 56, colours, marker=marker, linewidths=0, zorder=3, clip_on=False)


@_styled()
def as_file(figure: Figure, form: Literal["svg", "pdf"]) -> bytes:
    """Return the figure as the bytes of a file. The same figure always gives the same bytes."""
    file = io.BytesIO()
    with warnings.catch_warnings():
        # An SVG's viewer draws its text, in any script. For a PDF, see `font_lacks_glyphs`.
        warnings.filterwarnings("ignore", "Glyph .* missing from font")
        figure.savefig(file, format=form, transparent=True, metadata=dict.fromkeys(_OMITTED_METADATA[form]))
    return file.getvalue()


def font_lacks_glyphs(name: str) -> bool:
    """Return whether a PDF would show boxes in this name. Matplotlib's own font has no Chinese, for example."""
    font = get_font(findfont(FontProperties()))
    return not all(font.get_char_index(ord(letter)) for letter in name)


def as_svg(figure: Figure) -> str:
    """Return the figure as an <svg> element for a page."""
    return "<svg" + as_file(figure, "svg").decode().partition("<svg")[2]


@_styled()
def ratings_chart(agents: Sequence[Standing], by_colour: Sequence[str] = ()) -> Figure | None:
    """Plot each rating with its 95% interval. Colours follow the order of `by_colour`, or else of the agents."""
    rated = [agent for agent in agents if agent.rating is not None]
    if not rated:
        return None
    figure, axes = _rating_rows([agent.agent for agent in rated], 0.28)
    colours = [colour_of(by_colour.index(one.agent) if by_colour else place) for place, one in enumerate(rated)]
    _draw_intervals(axes, range(len(rated)), [(one.low, one.rating, one.high) for one in rated], colours)
    return figure


@_styled()
def side_by_side_chart(boards: Mapping[str, Sequence[Standing]]) -> Figure | None:
    """Plot the ratings by a judge and by people, given in that order. Agents are sorted as in the first."""
    rated = {name: [one for one in agents if one.rating is not None] for name, agents in boards.items()}
    agents = list(dict.fromkeys(one.agent for board in rated.values() for one in board))
    if not agents:
        return None
    figure, axes = _rating_rows(agents, 0.5 if len(agents) <= MAX_ROOMY_AGENTS else 0.32)
    marks = {}
    for (name, board), shift, colour, marker in zip(rated.items(), (-0.18, 0.18), (JUDGE, PEOPLE), "oD", strict=False):
        if board:
            rows = [agents.index(one.agent) + shift for one in board]
            estimates = [(one.low, one.rating, one.high) for one in board]
            marks[_shorten(name)] = _draw_intervals(axes, rows, estimates, colour, marker)
    figure.legend(marks.values(), marks, loc="outside upper center", ncols=2)
    return figure


def _rating_rows(agents: Sequence[str], row_height: float) -> tuple[Figure, Axes]:
    figure, axes = _named_rows(agents, row_height)
    axes.axvline(MEAN_RATING, color=FAINT, linewidth=0.8, linestyle=":")
    axes.set_xlabel("Elo rating, with its 95% interval")
    return figure, axes


@_styled()
def radar_chart(agents: Sequence[Standing]) -> Figure | None:
    """Plot mean scores on each criterion, and robustness. A missing score leaves a gap."""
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
    figure.legend(lines, [_shorten(agent.agent) for agent in agents[: len(lines)]], loc="outside lower center", ncols=3)
    return figure


@_styled()
def head_to_head_chart(verdicts: Verdicts, agents: Sequence[str]) -> Figure | None:
    """Plot how often the agent of each row beat that of each column, in the given order."""
    shares = win_shares(verdicts, agents)
    if np.isnan(shares).all():
        return None
    count, roomy = len(agents), len(agents) <= MAX_ROOMY_AGENTS
    side = max(2.4, count * (0.34 if roomy else 0.16))
    figure, axes = _plain_axes(side + 1.1, max(WIDTH, side + 2.2))
    cells = axes.imshow(shares, _WIN_COLOURS, vmin=0, vmax=1, interpolation="none", aspect="auto")
    _name_cells(axes, agents, roomy)
    borders = np.arange(count + 1) - 0.5
    for lines in (axes.hlines, axes.vlines):
        lines(borders, -0.5, count - 0.5, "white", linewidth=2.5 if roomy else 0.8)
    axes.set_xlabel(f"The row's wins over the column, by {_shorten(verdicts.name)}", labelpad=10)
    if roomy:
        for row, column in np.argwhere(~np.isnan(shares)):
            size = 11 if count <= MAX_ROOMY_AGENTS / 2 else 8
            axes.text(column, row, f"{shares[row, column]:.0%}", ha="center", va="center", color=INK, fontsize=size)
    else:
        scale = figure.colorbar(cells, ticks=[0, 0.5, 1], format="{x:.0%}", shrink=0.4, aspect=24)
        scale.ax.tick_params(length=0, labelcolor=FAINT)
        scale.ax.spines[:].set_visible(False)
    return figure


def _name_cells(axes: Axes, agents: Sequence[str], roomy: bool) -> None:
    """Label the matrix's rows and columns. Columns are numbered if the names do not fit above them."""
    names = [_shorten(agent) for agent in agents]
    if len(names) * max(map(len, names)) <= MAX_HEADER_LENGTH:
        axes.set_xticks(range(len(names)), names, color=INK)
    else:
        numbered = range(len(names)) if roomy else [0, *range(4, len(names), 5)]
        axes.set_xticks(numbered, [f"({place + 1})" for place in numbered], fontsize=9)
        names = [f"{name} ({place + 1})" for place, name in enumerate(names)]
    axes.set_yticks(range(len(names)), names, color=INK, fontsize=11 if roomy else 9)
    axes.tick_params(labeltop=True, labelbottom=False)


def win_shares(verdicts: Verdicts, agents: Sequence[str]) -> Floats:
    """Return the matrix of overall win rates, weighted as in the ratings. A tie is half a win; NaN is no match."""
    wins = np.zeros((len(agents), len(agents)))
    overall = verdicts.votes[verdicts.votes["criterion"] == OVERALL]
    if len(overall):
        votes, agents = Votes.from_table(overall), [as_name(agent) for agent in agents]
        a, b, (weight, _) = votes.a.among(agents).codes, votes.b.among(agents).codes, votes.weights(balance=True)
        weight = weight * ((a >= 0) & (b >= 0))
        np.add.at(wins, (a, b), weight * votes.outcome)
        np.add.at(wins, (b, a), weight * (1 - votes.outcome))
    with np.errstate(invalid="ignore"):
        return wins / (wins + wins.T)


@_styled()
def agreement_chart(by_criterion: Mapping[str, VoteAgreement], judge: str, people: str) -> Figure | None:
    """Plot the judge's agreement with people beside theirs with each other, for `Agreement.votes` or `.implied`."""
    if not by_criterion:
        return None
    figure, axes = _named_rows(list(by_criterion), 0.46)
    rows, results = np.arange(len(by_criterion)), by_criterion.values()
    judged = [(one.agreement.low, one.agreement.value, one.agreement.high) for one in results]
    mutual = [(one.human_agreement.low, one.human_agreement.value, one.human_agreement.high) for one in results]
    marks = {f"{_shorten(judge)} with {people}": _draw_intervals(axes, rows - 0.16, judged, JUDGE)}
    if any(value is not None for _, value, _ in mutual):
        marks[f"{people} with each other"] = _draw_intervals(axes, rows + 0.16, mutual, PEOPLE, "D")
    axes.set(xlim=(0, 1), xlabel="The same verdict, with its 95% interval")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    figure.legend(marks.values(), marks, loc="outside upper center")
    return figure


@_styled()
def confusion_chart(result: VoteAgreement, judge: str, people: str) -> Figure:
    """Plot the confusion matrix of people's votes against the judge's verdicts."""
    counts = np.array(result.confusion)
    figure, axes = _plain_axes(3.5)
    axes.pcolormesh(counts, cmap=_COUNT_COLOURS, vmin=0, edgecolors="white", linewidth=2)
    for (row, column), count in np.ndenumerate(counts):
        weight = "bold" if row == column else "normal"
        axes.text(column + 0.5, row + 0.5, f"{count:,}", ha="center", va="center", color=INK, size=13, weight=weight)
    middles = np.arange(len(_VERDICT_LABELS)) + 0.5
    axes.set_xticks(middles, _VERDICT_LABELS, color=INK)
    axes.set_yticks(middles, _VERDICT_LABELS, color=INK)
    axes.set(
        ylim=(len(_VERDICT_LABELS), 0), xlabel=f"Verdict of {_shorten(judge)}", ylabel=f"Vote of {people}", aspect=0.7
    )
    return figure


@_styled()
def score_scatter(judge: Verdicts, people: Verdicts, criterion: str = OVERALL) -> Figure | None:
    """Plot the judge's score against people's for each build that both have scored."""
    both = paired_scores(judge, people, criterion)
    if both.empty:
        return None
    figure, axes = _plain_axes(3.5)
    ends, ticks = (-0.3, TOP_SCORE + 0.3), np.linspace(0, TOP_SCORE, 6)
    axes.plot(ends, ends, color=FAINT, linewidth=0.8, linestyle=":")
    size = np.clip(3000 / len(both), 7, 36)  # The more dots, the smaller.
    axes.scatter(both["people"], both["judge"], size, COLOURS[0], alpha=0.55, linewidths=0)
    axes.set(xlim=ends, ylim=ends, xticks=ticks, yticks=ticks, aspect=0.75)
    axes.set(xlabel=f"Mean {criterion} score by {people.name}", ylabel=f"By {_shorten(judge.name)}")
    axes.grid(color=RULE)
    return figure


def paired_scores(judge: Verdicts, people: Verdicts, criterion: str) -> pd.DataFrame:
    """Return each build's mean score in the columns judge and people, as `agree` computes them.

    A build is indexed by the position of the first entry that has it.
    """
    tables = [side.scores[~side.scores["forfeit"]] for side in (judge, people)]
    shared = sorted(set(tables[0]["criterion"].unique()) & set(tables[1]["criterion"].unique()) - {OVERALL})
    means = []
    for table in tables:
        if table.empty:
            return pd.DataFrame(columns=["judge", "people"])
        first = table.groupby(["task", "digest"])["entry"].transform("min")
        scores = Scores.from_table(table.assign(sample=first)[table["entry"] == first]).with_overall(shared)
        scores = scores[scores.criterion.equals(criterion)]
        builds = scores.averaged(scores.rater).averaged()
        means.append(pd.Series(builds.value, np.array(builds.sample.names, int)[builds.sample.codes]))
    return pd.concat(means, axis=1, keys=["judge", "people"], join="inner")


def human_charts(judge: Verdicts, agents: tuple[Standing, ...], human: HumanResults) -> dict[str, Figure]:
    """Return the charts of people against the judge that the data allow, by name. The last criterion is overall."""
    people, agreement, figures = human.verdicts, human.agreement, {}
    if human.rated:
        figures["side-by-side"] = side_by_side_chart({judge.name: agents, people.name: human.leaderboard.agents})
    if agreement and (on_pairs := agreement.votes or agreement.implied):
        figures["agreement"] = agreement_chart(on_pairs, judge.name, people.name)
        figures["confusion"] = confusion_chart([*on_pairs.values()][-1], judge.name, people.name)
    if agreement and agreement.scores:
        figures["score-scatter"] = score_scatter(judge, people, [*agreement.scores][-1])
    return {name: figure for name, figure in figures.items() if figure}
