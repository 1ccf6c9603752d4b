"""A paper's tables: each in full for a CSV file, and rounded for print."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass

import pandas as pd

from blockjudge.exchange.paper.account import Account, Side
from blockjudge.report.people import AgreementTable
from blockjudge.results.leaderboard import Standing, among_neighbours
from blockjudge.results.saved import Findings

MAX_LINES = 45  # What fits on a page.
SMALLEST_P = 0.001
NONE = "–"


@dataclass(frozen=True)
class Sheet:
    name: str
    data: pd.DataFrame
    caption: str
    headers: Sequence[str]
    rows: Sequence[Sequence[str]]
    intervals: Sequence[Sequence[str]] = ()  # For each row, what stands in small type under its cells.
    text_columns: int = 1


def sheets_of(account: Account) -> Iterator[Sheet]:
    for side in account.sides:
        if side.rated and side.standings.differences is not None:
            yield _leaderboard(side)
            yield _pair_tests(side, side.standings.differences)
        if side.scored:
            yield _scores(side)
    if account.reception and account.judge and account.people:
        for table in account.reception.tables:
            yield _agreement(table, account.judge, account.people)
    if account.findings and account.judge:
        yield _audit(account.findings, account.judge)


def _leaderboard(side: Side) -> Sheet:
    agents = side.standings.agents
    columns = ["agent", "rating", "low", "high", "rank", "built", "tasks", "forfeits", "both_bad", "incomplete"]
    data = pd.DataFrame(map(vars, agents))[[*columns, "procedural"]].astype({"rank": "Int64"})
    return Sheet(
        f"{side.name}-leaderboard",
        data.assign(by=side.verdicts.name),
        f"Ratings by {side.by} (Bradley-Terry on the Elo scale). An agent's rank is one plus the number of agents "
        f"that are significantly better.{_remarks(side)}",
        ["Agent", "Rank", "Rating", "95% interval", "Tasks built"],
        [
            [_agent(one), _number(one.rank), _number(one.rating), _span(one.low, one.high), f"{one.built}/{one.tasks}"]
            for one in agents
        ],
    )


def _pair_tests(side: Side, differences: pd.DataFrame) -> Sheet:
    """Where all pairs would not fit on a page, those that are neighbours on the leaderboard are printed."""
    shown, which = differences, "Every pair is shown"
    if len(differences) > MAX_LINES:
        shown = among_neighbours(differences, side.standings.agents)
        which = "Only neighbours on the leaderboard are shown"
    marked = {line.agent: _agent(line) for line in side.standings.agents}
    return Sheet(
        f"{side.name}-pair-tests",
        differences.assign(by=side.verdicts.name),
        f"Differences in rating by {side.by}. {which}. P-values are adjusted over all pairs (Benjamini-Hochberg), "
        f"and the 95% intervals are widened to match (Benjamini-Yekutieli).{_remarks(side)}",
        ["Ahead", "Behind", "Difference", "Adjusted interval", "Adjusted p"],
        [
            [
                marked[pair["better"]],
                marked[pair["worse"]],
                _number(pair["difference"]),
                _span(pair["low"], pair["high"]),
                f"< {SMALLEST_P}" if pair["p_adjusted"] < SMALLEST_P else _number(pair["p_adjusted"], 3),
            ]
            for pair in shown.to_dict("records")
        ],
        text_columns=2,
    )


def _scores(side: Side) -> Sheet:
    agents = side.standings.agents
    criteria = list(agents[0].scores)
    spans = [[one.score_intervals[name] or (None, None) for name in criteria] for one in agents]
    data = [
        (one.agent, name, one.scores[name], *span, one.incomplete, side.verdicts.name)
        for one, own in zip(agents, spans, strict=True)
        for name, span in zip(criteria, own, strict=True)
    ]
    roomy = 2 * len(agents) <= MAX_LINES
    return Sheet(
        f"{side.name}-scores",
        pd.DataFrame(data, columns=["agent", "criterion", "mean", "low", "high", "incomplete", "by"]),
        f"Mean scores from 0 to 10 by {side.by}{', with 95% intervals' * roomy}. A forfeit scores 0.{_marks(agents)}",
        ["Agent", *map(_heading, criteria)],
        [[_agent(one), *(_number(one.scores[name], 1) for name in criteria)] for one in agents],
        [["", *(_span(low, high, 1) for low, high in own)] for own in spans] if roomy else (),
    )


def _agreement(table: AgreementTable, judge: Side, people: Side) -> Sheet:
    data = [
        {"statistic": statistic.path.rpartition(".")[2], "criterion": criterion, "count": count, **asdict(estimate)}
        for statistic, estimates in table.rows.items()
        for (criterion, count), estimate in zip(table.counts.items(), estimates, strict=True)
    ]
    shown = {statistic.heading: list(map(statistic.shown, estimates)) for statistic, estimates in table.rows.items()}
    undefined = f" A dash is undefined: {'; '.join(table.reasons)}." if table.reasons else ""
    return Sheet(
        f"{people.name}-agreement-{table.basis}",
        pd.DataFrame(data).assign(judge=judge.verdicts.name, raters=people.verdicts.name),
        f"Agreement of {judge.by} with {people.by} on {table.title}, with 95% intervals.{undefined}",
        ["", *map(_heading, table.counts)],
        [
            [table.unit, *map("{:,}".format, table.counts.values())],
            *([label, *(value for value, _ in cells)] for label, cells in shown.items()),
        ],
        [[], *(["", *(interval for _, interval in cells)] for cells in shown.values())],
    )


def _audit(findings: Findings, judge: Side) -> Sheet:
    rates = [*(("test", rate) for rate in findings.tests), *(("habit", rate) for rate in findings.habits)]
    habits = " ".join(f"{_heading(rate.name)}: {rate.meaning}." for rate in findings.habits if rate.count)
    return Sheet(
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


def _agent(line: Standing) -> str:
    return line.agent + "†" * line.procedural + "‡" * line.incomplete


def _marks(agents: Sequence[Standing]) -> str:
    procedural, incomplete = any(one.procedural for one in agents), any(one.incomplete for one in agents)
    return " †Procedural: follows rules and uses no model." * procedural + (
        " ‡Incomplete: some builds or judgments are lacking." * incomplete
    )


def _remarks(side: Side) -> str:
    return "".join(f" {note}" for note in side.standings.notes) + _marks(side.standings.agents)


def _heading(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _number(value: float | None, digits: int = 0) -> str:
    return NONE if value is None else f"{value:z.{digits}f}"


def _span(low: float | None, high: float | None, digits: int = 0) -> str:
    return "" if low is None else f"{_number(low, digits)} to {_number(high, digits)}"
