"""`export`: write report/paper/, with the tables, figures, methods and raw data for a paper, and questionnaires."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pandas as pd
from matplotlib.figure import Figure

from blockjudge.exchange.exporters.paper_data import PaperData, collect_paper_data, goal_methods, methods_paragraphs
from blockjudge.exchange.exporters.questionnaire import Questionnaire, write_questionnaires
from blockjudge.exchange.exporters.tables import escape_latex, goal_tables, latex_document, latex_table, study_tables
from blockjudge.goals.scoring import GoalReport, report_study_goals
from blockjudge.report import charts
from blockjudge.report.exported import paper_folder, results_digest, write_export
from blockjudge.report.rankings import Ranking
from blockjudge.report.style import COLOURS
from blockjudge.results import load_results
from blockjudge.study import open_study
from blockjudge.tables import as_csv

log = logging.getLogger(__name__)

_NEED_SIMULATED_TITLE = ("simulated-ratings", "simulated-radar")  # The other figures say whose verdicts they show.
_HUMAN_CAPTIONS = {
    "side-by-side": "Ratings by {judge} and by {people}, with 95% intervals.",
    "agreement": "Agreement of {judge} with {people}, beside theirs with each other, with 95% intervals.",
    "confusion": "Verdicts of {people} against those of {judge} on the same pairs.",
    "score-scatter": "Each build's score by {judge} against its mean score by {people}.",
}
# Columns are listed by name, so that one added to the store later is not published by accident.
_VOTES = ["task", "criterion", "agent_a", "agent_b", "sample_a", "sample_b", "outcome", "both_bad", "forfeit"]
_VOTES += ["rater", "sampling_weight", "blocks_a", "blocks_b", "digest_a", "digest_b", "reason"]
_SCORES = ["task", "criterion", "agent", "sample", "score", "forfeit", "rater", "sampling_weight", "digest", "reason"]
_NON_HUMAN_COLUMNS = {"judge": "automatic", "simulated": "simulated"}  # `import` refuses rows marked so.
_RATERS = ["rater", "source", "excluded", "comparisons", "scores", "checks", "checks_passed", "seconds"]


@dataclass(frozen=True)
class ExportSummary:
    folder: Path | None  # None while nobody has judged or rated anything, and there are no goal episodes.
    files: tuple[Path, ...]
    cautions: tuple[str, ...]  # Those about builds also open the methods section.
    questionnaires: tuple[Questionnaire, ...]


def export(study: Path | str, judge: str | None = None, *, questionnaires: int = 1) -> ExportSummary:
    """Write report/paper/ from the verdicts of the judge of that name, or of the latest evaluation, and of people.

    No judge is asked, and no edit is lost. Each of the `questionnaires` asks about other builds and pairs.
    """
    opened = open_study(study, need_builds=False)
    goals = report_study_goals(opened.goals)
    results = None if opened.only_goals else load_results(study, judge)
    made = tuple(write_questionnaires(results.study, questionnaires) if results and questionnaires > 0 else ())
    paper = collect_paper_data(results) if results and (results.judged or results.people) else None
    folder = paper_folder(opened)
    if not paper and not goals:
        if folder.is_dir():
            write_export(opened, folder, {})
        return ExportSummary(None, (), (), made)
    files = {
        name: content if isinstance(content, bytes) else content.encode(errors="replace")
        for name, content in _paper_files(paper, goals)
    }
    write_export(opened, folder, files, results_digest(results, goals), judge)
    if unprintable := [agent for agent in opened.listing.agents if charts.font_lacks_glyphs(agent)]:
        log.warning("The PDF figures' font cannot spell %s. Use the SVG figures.", ", ".join(unprintable))
    cautions = *(paper.cautions if paper else ()), *(goals.notes if goals else ())
    return ExportSummary(folder, tuple(folder / name for name in files), cautions, made)


def _paper_files(paper: PaperData | None, goals: GoalReport | None) -> Iterator[tuple[str, str | bytes]]:
    paragraphs, tables = (list(methods_paragraphs(paper)), list(study_tables(paper))) if paper else ([], [])
    if goals:
        paragraphs.append(goal_methods(goals))
        tables += goal_tables(goals)
        yield "data/goal-episodes.csv", as_csv(goals.episodes)
    methods = "\n\n".join(map(escape_latex, paragraphs)) + "\n"
    yield "methods.txt", "\n\n".join(paragraphs) + "\n"
    yield "methods.tex", methods
    latex_tables, captions = {}, {}
    for table in tables:
        latex_tables[f"tables/{table.name}.tex"] = latex_table(table)
        yield f"tables/{table.name}.csv", as_csv(table.data)
    yield from latex_tables.items()
    for name, figure, caption in _figures(paper) if paper else ():
        if figure:
            if name in _NEED_SIMULATED_TITLE:  # A figure may be copied without its caption.
                figure.suptitle("Simulated raters, not people", fontsize="medium")
            captions[f"figures/{name}.pdf"] = caption
            yield f"figures/{name}.pdf", charts.as_file(figure, "pdf")
            yield f"figures/{name}.svg", charts.as_file(figure, "svg")
    yield "paper.tex", latex_document(methods, latex_tables, captions)
    if paper:
        for name, data in _raw_tables(paper):
            yield f"data/{name}.csv", as_csv(data)
        if prompts := list(_prompts(paper)):
            yield "prompts.txt", "\n".join(prompts)


def _prompts(paper: PaperData) -> Iterator[str]:
    for member in paper.members:
        if member.config and member.config.prompts:
            for kind, text in zip(("scoring", "comparing"), member.config.prompts, strict=True):
                yield f"=== {member.annotator.name}, {kind} ===\n\n{text}\n"


def _figures(paper: PaperData) -> Iterator[tuple[str, Figure | None, str]]:
    order = [line.agent for line in paper.rankings[0].leaderboard.agents]  # An agent has one colour in every figure.
    for ranking in paper.rankings:
        prefix, by, agents = ranking.kind, ranking.by, ranking.leaderboard.agents
        if ranking.rated:
            yield f"{prefix}-ratings", charts.ratings_chart(agents, order), f"Ratings by {by}, with 95% intervals."
            matrix = charts.head_to_head_chart(ranking.verdicts, [line.agent for line in agents])
            yield f"{prefix}-head-to-head", matrix, f"Wins of each row's agent over each column's, by {by}."
        if ranking.scored:
            whose = f", for {len(COLOURS)} of the {len(agents)} agents" * (len(agents) > len(COLOURS))
            radar = charts.radar_chart(sorted(agents, key=lambda line: order.index(line.agent)))
            yield f"{prefix}-radar", radar, f"Mean scores from 0 to 10 by {by}{whose}."
    if (judge := paper.judge) and (people := paper.people):
        for name, figure in charts.human_charts(judge.verdicts, judge.leaderboard.agents, people).items():
            yield f"{people.kind}-{name}", figure, _HUMAN_CAPTIONS[name].format(judge=judge.by, people=people.by)


def _raw_tables(paper: PaperData) -> Iterator[tuple[str, pd.DataFrame]]:
    """Yield every vote and score, in the form that `rank` and `agree` read. Raters appear only by pseudonym."""
    tasks = [(task.id, task.instruction, ";".join(task.materials)) for task in paper.results.study.tasks]
    yield "tasks", pd.DataFrame(tasks, columns=["id", "instruction", "materials"])
    for ranking in paper.rankings:
        if len(ranking.verdicts.votes):
            yield f"{ranking.kind}-votes", _published(ranking.verdicts.votes, _VOTES, ranking, paper)
        if ranking.scored:
            scores = _published(ranking.verdicts.scores, _SCORES, ranking, paper)
            yield f"{ranking.kind}-scores", scores.assign(scale_min=0, scale_max=10)
    if len(paper.raters):
        yield "raters", paper.raters[_RATERS].sort_values("rater")


def _published(table: pd.DataFrame, columns: list[str], ranking: Ranking, paper: PaperData) -> pd.DataFrame:
    """Select columns and sort rows, since the order of arrival could be matched with a platform's records."""
    if "judgment" in table:  # What a copy of the study needs to import people's answers as they are here.
        table = table.astype({"judgment": float}).merge(
            paper.weights.astype({"judgment": float}), "left", ["judgment", "criterion"]
        )
        keys = {task.id: task.key for task in paper.results.study.tasks}
        table = table.assign(task_key=table["task"].map(keys), imported_weight=table["weight"])
        columns = [*columns, "task_key", "imported_weight"]
    table = table[[column for column in columns if column in table]]
    table = table.astype({column: "Int64" for column in table if str(column).startswith("blocks")})
    table = table.sort_values([column for column in table.columns if column != "reason"])
    return table.assign(**{_NON_HUMAN_COLUMNS[ranking.kind]: True}) if ranking.kind in _NON_HUMAN_COLUMNS else table
