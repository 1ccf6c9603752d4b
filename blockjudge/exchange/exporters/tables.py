"""Make a paper's tables, in full for CSV and rounded for LaTeX. The LaTeX needs only the booktabs package."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from importlib.resources import files

import pandas as pd

from blockjudge.exchange.exporters.paper_data import PaperData
from blockjudge.goals.scoring import GoalReport, layout, published_rows, table_of
from blockjudge.report.rankings import AgreementTable, Ranking
from blockjudge.results.leaderboard import Standing, among_neighbours
from blockjudge.results.saved import Findings

MAX_ROWS = 45  # What fits on a page.
MIN_P = 0.001
MISSING = "–"
_ESCAPES = {
    **{letter: f"\\{letter}" for letter in "#$%&_{}"},
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "`": r"\textasciigrave{}",
    '"': r"\texttt{\char34}",
    # After the \\ that ends a row, these two would be read as its options.
    "[": "{[}",
    "*": "{*}",
    "–": "--",
    "†": r"$^\dagger$",
    "‡": r"$^\ddagger$",
    "×": r"$\times$",
    "∞": r"$\infty$",
}
_SPECIAL = re.compile("|".join([*map(re.escape, _ESCAPES), "-(?=-)", "'(?=')", ",(?=,)"]))
_MINUS = re.compile(r"(?<!\S)-(?=\d)")


@dataclass(frozen=True)
class PaperTable:
    name: str
    data: pd.DataFrame
    caption: str
    headers: Sequence[str]
    rows: Sequence[Sequence[str]]
    intervals: Sequence[Sequence[str]] = ()  # For each row, the small print under its cells.
    text_columns: int = 1


def study_tables(paper: PaperData) -> Iterator[PaperTable]:
    for ranking in paper.rankings:
        if ranking.rated and ranking.leaderboard.differences is not None:
            yield _leaderboard(ranking)
            yield _pair_tests(ranking, ranking.leaderboard.differences)
        if ranking.scored:
            yield _scores(ranking)
    if paper.judge and paper.people:
        for table in paper.people.tables:
            yield _agreement(table, paper.judge, paper.people)
    if paper.findings and paper.judge:
        yield _audit(paper.findings, paper.judge)


def _leaderboard(ranking: Ranking) -> PaperTable:
    agents = ranking.leaderboard.agents
    columns = ["agent", "rating", "low", "high", "rank", "built", "tasks", "forfeits", "both_bad", "incomplete"]
    data = pd.DataFrame(map(vars, agents))[[*columns, "procedural", "mock"]].astype({"rank": "Int64"})
    return PaperTable(
        f"{ranking.kind}-leaderboard",
        data.assign(by=ranking.verdicts.name),
        f"Ratings by {ranking.by} (Bradley-Terry on the Elo scale). An agent's rank is one plus the number of agents "
        f"that are significantly better.{_caption_notes(ranking)}",
        ["Agent", "Rank", "Rating", "95% interval", "Tasks built"],
        [
            [_label(one), _number(one.rank), _number(one.rating), _range(one.low, one.high), f"{one.built}/{one.tasks}"]
            for one in agents
        ],
    )


def _pair_tests(ranking: Ranking, differences: pd.DataFrame) -> PaperTable:
    """Tabulate the test of each pair of agents. If they overflow a page, only leaderboard neighbours are printed."""
    shown, which = differences, "Every pair is shown"
    if len(differences) > MAX_ROWS:
        shown = among_neighbours(differences, ranking.leaderboard.agents)
        which = "Only neighbours on the leaderboard are shown"
    marked = {line.agent: _label(line) for line in ranking.leaderboard.agents}
    return PaperTable(
        f"{ranking.kind}-pair-tests",
        differences.assign(by=ranking.verdicts.name),
        f"Differences in rating by {ranking.by}. {which}. P-values are adjusted over all pairs (Benjamini-Hochberg), "
        f"and the 95% intervals are widened to match (Benjamini-Yekutieli).{_caption_notes(ranking)}",
        ["Ahead", "Behind", "Difference", "Adjusted interval", "Adjusted p"],
        [
            [
                marked[pair["better"]],
                marked[pair["worse"]],
                _number(pair["difference"]),
                _range(pair["low"], pair["high"]),
                f"< {MIN_P}" if pair["p_adjusted"] < MIN_P else _number(pair["p_adjusted"], 3),
            ]
            for pair in shown.to_dict("records")
        ],
        text_columns=2,
    )


def _scores(ranking: Ranking) -> PaperTable:
    agents = ranking.leaderboard.agents
    criteria = list(agents[0].scores)
    intervals = [[one.score_intervals[name] or (None, None) for name in criteria] for one in agents]
    data = [
        (one.agent, name, one.scores[name], *interval, one.incomplete, ranking.verdicts.name)
        for one, own in zip(agents, intervals, strict=True)
        for name, interval in zip(criteria, own, strict=True)
    ]
    show_intervals = 2 * len(agents) <= MAX_ROWS
    return PaperTable(
        f"{ranking.kind}-scores",
        pd.DataFrame(data, columns=["agent", "criterion", "mean", "low", "high", "incomplete", "by"]),
        f"Mean scores from 0 to 10 by {ranking.by}{', with 95% intervals' * show_intervals}. "
        f"A forfeit scores 0.{_footnotes(agents)}",
        ["Agent", *map(_heading, criteria)],
        [[_label(one), *(_number(one.scores[name], 1) for name in criteria)] for one in agents],
        [["", *(_range(low, high, 1) for low, high in own)] for own in intervals] if show_intervals else (),
    )


def _agreement(table: AgreementTable, judge: Ranking, people: Ranking) -> PaperTable:
    data = [
        {"statistic": statistic.path.rpartition(".")[2], "criterion": criterion, "count": count, **asdict(estimate)}
        for statistic, estimates in table.rows.items()
        for (criterion, count), estimate in zip(table.counts.items(), estimates, strict=True)
    ]
    shown = {statistic.heading: list(map(statistic.shown, estimates)) for statistic, estimates in table.rows.items()}
    undefined = f" A dash is undefined: {'; '.join(table.reasons)}." if table.reasons else ""
    return PaperTable(
        f"{people.kind}-agreement-{table.basis}",
        pd.DataFrame(data).assign(judge=judge.verdicts.name, raters=people.verdicts.name),
        f"Agreement of {judge.by} with {people.by} on {table.title}, with 95% intervals.{undefined}",
        ["", *map(_heading, table.counts)],
        [
            [table.unit, *map("{:,}".format, table.counts.values())],
            *([label, *(value for value, _ in cells)] for label, cells in shown.items()),
        ],
        [[], *(["", *(interval for _, interval in cells)] for cells in shown.values())],
    )


def _audit(findings: Findings, judge: Ranking) -> PaperTable:
    rates = [*(("test", rate) for rate in findings.tests), *(("habit", rate) for rate in findings.habits)]
    habits = " ".join(f"{_heading(rate.name)}: {rate.meaning}." for rate in findings.habits if rate.count)
    return PaperTable(
        "judge-audit",
        pd.DataFrame({"kind": kind, **asdict(rate), "by": findings.judge} for kind, rate in rates),
        f"Audit of {judge.by} on pairs whose answer is known, made from {findings.builds} builds: how often it was "
        f"right about a real build against each kind of copy, and its habits. {habits}",
        ["Test", "Criterion", "Cases", "Rate", "95% interval"],
        [
            [_heading(rate.name), rate.meaning if kind == "test" else "(habit)", f"{rate.count:,}", *rate.shown]
            for kind, rate in rates
            if rate.count
        ],
        text_columns=2,
    )


def _label(line: Standing) -> str:
    return line.agent + " (mock)" * line.mock + "†" * line.procedural + "‡" * line.incomplete


def _footnotes(agents: Sequence[Standing]) -> str:
    procedural, incomplete = any(one.procedural for one in agents), any(one.incomplete for one in agents)
    notes = " †Procedural: follows rules and uses no model." * procedural
    return notes + " ‡Incomplete: some builds or judgments are lacking." * incomplete


def _caption_notes(ranking: Ranking) -> str:
    return "".join(f" {note}" for note in ranking.leaderboard.notes) + _footnotes(ranking.leaderboard.agents)


def _heading(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _number(value: float | None, digits: int = 0) -> str:
    return MISSING if value is None else f"{value:z.{digits}f}"


def _range(low: float | None, high: float | None, digits: int = 0) -> str:
    return "" if low is None else f"{_number(low, digits)} to {_number(high, digits)}"


def goal_tables(scored: GoalReport) -> Iterator[PaperTable]:
    rows = [*scored.rows, *published_rows()]
    for board in layout.format_tables(rows, scored.differences):
        own = [row for row in rows if row.played_in == board.played_in]
        yield PaperTable(
            f"goals-{board.played_in}",
            table_of(own),
            f"{board.title}. {layout.legend_for(own)}" + " Under each SR is its 95% interval." * board.has_intervals,
            ["Group", "", *board.agents],
            [[line.heading, line.measure, *(one.value for one in line.figures)] for line in board.lines],
            [["", "", *(one.interval * (line.measure == "SR") for one in line.figures)] for line in board.lines],
            text_columns=2,
        )
        if tests := [one for one in scored.differences if one.played_in == board.played_in]:
            yield PaperTable(
                f"goals-{board.played_in}-tests",
                pd.DataFrame(map(asdict, tests)),
                f"{board.title}: differences in success rate, in points. P-values are adjusted over all "
                f"{len(board.tests)} tests (Benjamini-Hochberg), and intervals are not."
                + f" The first {MAX_ROWS} are shown." * (len(board.tests) > MAX_ROWS)
                + layout.INCOMPLETE_LEGEND * any(not one.complete for one in tests),
                [header.capitalize() for header in layout.TEST_HEADERS],
                board.tests[:MAX_ROWS],
                text_columns=3,
            )


def escape_latex(text: str) -> str:
    """Escape text for LaTeX. `{}` keeps two dashes or quotes apart. Other scripts are left to the document's fonts."""
    printable = "".join(letter if letter.isprintable() else " " for letter in unicodedata.normalize("NFC", text))
    return _SPECIAL.sub(lambda found: _ESCAPES.get(found[0], found[0] + "{}"), printable)


def latex_table(table: PaperTable) -> str:
    def line(cells: Sequence[str], size: str = "") -> str:
        texts = list(map(escape_latex, cells))
        texts[table.text_columns :] = (_MINUS.sub("$-$", text) for text in texts[table.text_columns :])
        return "    " + " & ".join(size + text if text else "" for text in texts) + r" \\"

    body = []
    for row, under in zip(table.rows, table.intervals or [()] * len(table.rows), strict=True):
        body += [line(row) + "[-2pt]", line(under, r"\scriptsize ") + "[1pt]"] if any(under) else [line(row)]
    alignment = "l" * table.text_columns + "r" * (len(table.headers) - table.text_columns)
    return _render(
        "table.tex",
        name=table.name,
        caption=escape_latex(table.caption),
        alignment=alignment,
        header=line(table.headers),
        body="\n".join(body),
    )


def latex_document(methods: str, tables: Mapping[str, str], captions: Mapping[str, str]) -> str:
    """Return one compilable document with everything. `tables` and `captions` are keyed by the files' paths."""
    parts = [f"\\input{{{path}}}" for path in tables]
    parts += [_render("figure.tex", path=path, caption=escape_latex(caption)) for path, caption in captions.items()]
    letters = sorted({letter for letter in "".join([methods, *tables.values(), *parts]) if not letter.isascii()})
    stand_ins = [f"  \\standin{{{letter}}}{{{ord(letter):04X}}}" for letter in letters]
    return _render("paper.tex", stand_ins="\n".join(stand_ins), parts="\n".join(parts))


def _render(template: str, **values: str) -> str:
    text = files(__package__).joinpath("templates", template).read_text("utf-8")
    return re.sub(r"<<(\w+)>>", lambda found: values[found[1]], text)
