"""report/paper/: the tables, figures, methods and raw data for a paper."""

import json
import logging
from collections.abc import Iterator
from pathlib import Path

from matplotlib.figure import Figure

from blockjudge.exchange.paper import latex
from blockjudge.exchange.paper.account import Account
from blockjudge.exchange.paper.goals import goal_methods, goal_sheets
from blockjudge.exchange.paper.methods import methods_of
from blockjudge.exchange.paper.raw_data import raw_data
from blockjudge.exchange.paper.sheets import sheets_of
from blockjudge.files import locked, read_record, write_whole
from blockjudge.goals.scoring import GoalReport
from blockjudge.report import charts
from blockjudge.report.colours import COLOURS
from blockjudge.report.figures import people_figures
from blockjudge.study import Study
from blockjudge.tables import as_csv

log = logging.getLogger(__name__)

_UNNAMED = ("simulated-ratings", "simulated-radar")  # The other figures say whose verdicts they show.
_BESIDE_PEOPLE = {
    "side-by-side": "Ratings by {judge} and by {people}, with 95% intervals.",
    "agreement": "Agreement of {judge} with {people}, beside theirs with each other, with 95% intervals.",
    "confusion": "Verdicts of {people} against those of {judge} on the same pairs.",
    "score-scatter": "Each build's score by {judge} against its mean score by {people}.",
}


def write_paper(study: Study, account: Account | None, goals: GoalReport | None, folder: Path) -> list[Path]:
    """What an earlier export wrote goes first, so that no stale table passes for today's, even if this is killed."""
    files = dict(_files(account, goals))
    ledger = study.private / "exported.json"
    with locked(ledger.with_suffix(".lock"), "Another export of this study is being written. Waiting for it."):
        earlier = read_record(ledger, list[str], f"Delete it and {folder}, and export again.") or []
        for path in [*folder.glob("*"), *folder.glob("*/*")]:
            if path.relative_to(folder).as_posix() in earlier:
                path.unlink()
        write_whole(ledger, json.dumps(list(files)).encode())
        for name, content in files.items():
            write_whole(folder / name, content if isinstance(content, bytes) else content.encode(errors="replace"))
    if boxed := [agent for agent in study.listing.agents if charts.lacks_letters(agent)]:
        log.warning("The PDF figures' font cannot spell %s. Use the SVG figures.", ", ".join(boxed))
    return [folder / name for name in files]


def _files(account: Account | None, goals: GoalReport | None) -> Iterator[tuple[str, str | bytes]]:
    paragraphs, sheets = (list(methods_of(account)), list(sheets_of(account))) if account else ([], [])
    if goals:
        paragraphs.append(goal_methods(goals))
        sheets += goal_sheets(goals)
        yield "data/goal-episodes.csv", as_csv(goals.episodes)
    methods = "\n\n".join(map(latex.escape, paragraphs)) + "\n"
    yield "methods.txt", "\n\n".join(paragraphs) + "\n"
    yield "methods.tex", methods
    tables, captions = {}, {}
    for sheet in sheets:
        tables[f"tables/{sheet.name}.tex"] = latex.table(sheet)
        yield f"tables/{sheet.name}.csv", as_csv(sheet.data)
    yield from tables.items()
    for name, figure, caption in _figures(account) if account else ():
        if figure:
            if name in _UNNAMED:  # A figure travels without its caption.
                figure.suptitle("Simulated raters, not people", fontsize="medium")
            captions[f"figures/{name}.pdf"] = caption
            yield f"figures/{name}.pdf", charts.as_file(figure, "pdf")
            yield f"figures/{name}.svg", charts.as_file(figure, "svg")
    yield "paper.tex", latex.document(methods, tables, captions)
    if account:
        yield from _evidence(account)


def _evidence(account: Account) -> Iterator[tuple[str, str | bytes]]:
    for name, table in raw_data(account):
        yield f"data/{name}.csv", as_csv(table)
    if prompts := [
        (one.annotator.name, one.recipe.prompts) for one in account.members if one.recipe and one.recipe.prompts
    ]:
        kinds = ("scoring", "comparing")
        parts = (
            f"=== {name}, {kind} ===\n\n{text}\n"
            for name, own in prompts
            for kind, text in zip(kinds, own, strict=True)
        )
        yield "prompts.txt", "\n".join(parts)


def _figures(account: Account) -> Iterator[tuple[str, Figure | None, str]]:
    order = [line.agent for line in account.sides[0].standings.agents]  # An agent has one colour in every figure.
    for side in account.sides:
        agents = side.standings.agents
        if side.rated:
            ratings = charts.ratings_chart(agents, order)
            yield f"{side.name}-ratings", ratings, f"Ratings by {side.by}, with 95% intervals."
            matrix = charts.head_to_head_chart(side.verdicts, [line.agent for line in agents])
            yield f"{side.name}-head-to-head", matrix, f"Wins of each row's agent over each column's, by {side.by}."
        if side.scored:
            whose = f", for {len(COLOURS)} of the {len(agents)} agents" * (len(agents) > len(COLOURS))
            radar = charts.radar_chart(sorted(agents, key=lambda line: order.index(line.agent)))
            yield f"{side.name}-radar", radar, f"Mean scores from 0 to 10 by {side.by}{whose}."
    if (judge := account.judge) and (people := account.people) and account.reception:
        for name, figure in people_figures(judge.verdicts, judge.standings.agents, account.reception).items():
            yield f"{people.name}-{name}", figure, _BESIDE_PEOPLE[name].format(judge=judge.by, people=people.by)
