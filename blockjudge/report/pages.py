"""Write report/index.html and its pictures, which work offline. A large study also gets a page for each task."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path

from markupsafe import Markup

from blockjudge.files import read_record, source_digest, write_atomically, written_in
from blockjudge.records import BlockjudgeError, fingerprint
from blockjudge.report import gallery
from blockjudge.report.exported import withdraw_outdated_paper
from blockjudge.report.rankings import HumanResults, summarise_people
from blockjudge.report.style import colour_of, html_templates
from blockjudge.results import Results
from blockjudge.results.evaluation import Evaluation
from blockjudge.results.leaderboard import Standing, among_neighbours
from blockjudge.results.saved import Findings
from blockjudge.store import Spent

MAX_DIFFERENCES = 300  # The pairs of 25 agents. `rank --pairs` lists any number.


def write_report(results: Results, evaluation: Evaluation, spent: Spent, findings: Findings | None) -> None:
    """Write the report of the latest run. An export that would contradict it is moved away first."""
    withdraw_outdated_paper(results.study, results)
    study, entries, verdicts, human = results.study, results.entries, results.judge, summarise_people(results)
    pages = html_templates(__package__)
    name = study.root.resolve().name
    colours = {agent.agent: colour_of(place) for place, agent in enumerate(evaluation.agents)}
    pages.globals |= {"name": name, "colours": colours, "view_url": gallery.view_url, "overall_of": gallery.overall_of}
    rows = gallery.gallery_rows(entries, verdicts, list(colours))
    task_pages = gallery.task_pages(rows, name, colours)

    if (differences := evaluation.differences) is not None and len(differences) > MAX_DIFFERENCES:
        differences = among_neighbours(differences, evaluation.agents)

    def write(file: str, template: str, **shown: object) -> None:
        page = pages.get_template(template).render(shown)
        write_atomically(study.report / file, page.encode(errors="replace"), flush=False)

    gallery.copy_views(entries, study.report)
    for file in task_pages.keys() - written_in(study.report):
        write(file, "task.html", rows=[task_pages[file]])
    write(
        evaluation.report.name,
        "report.html",
        study=study,
        evaluation=evaluation,
        differences=differences,
        spent=spent,
        findings=findings,
        charts=map(Markup, _judge_charts(evaluation.agents, study.private / "summaries" / "charts.json")),
        human=human,
        people_charts=_human_charts(results, evaluation.agents, human) if human else [],
        rows=rows,
        task_pages=task_pages,
        version=version("blockjudge"),
    )
    for page in study.report.glob("task-[0-9]*.html"):
        if page.name not in task_pages:
            page.unlink(missing_ok=True)


def _judge_charts(agents: Sequence[Standing], cache_file: Path) -> list[str]:
    """Return the judge's charts as SVG. They are cached, as loading Matplotlib would dominate a run with no work."""
    key = fingerprint(list(map(asdict, agents)), source_digest(Path(__file__).parent))
    with suppress(BlockjudgeError):
        if drawn := (read_record(cache_file, dict[str, list[str]], "") or {}).get(key):
            return drawn
    from blockjudge.report import charts

    drawn = [charts.as_svg(figure) for figure in (charts.ratings_chart(agents), charts.radar_chart(agents)) if figure]
    write_atomically(cache_file, json.dumps({key: drawn}).encode(), flush=False)
    return drawn


def _human_charts(results: Results, agents: tuple[Standing, ...], human: HumanResults) -> list[Markup]:
    from blockjudge.report import charts

    return [Markup(charts.as_svg(figure)) for figure in charts.human_charts(results.judge, agents, human).values()]
