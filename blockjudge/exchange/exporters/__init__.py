"""`export`: write the files for a paper, and questionnaires for form tools."""

from dataclasses import dataclass
from pathlib import Path

from blockjudge.exchange.exporters.paper import write_paper
from blockjudge.exchange.exporters.paper_data import collect_paper_data
from blockjudge.exchange.exporters.questionnaire import Questionnaire, write_questionnaires
from blockjudge.goals.scoring import report_study_goals
from blockjudge.results import load_results
from blockjudge.study import open_study


@dataclass(frozen=True)
class ExportSummary:
    folder: Path | None  # None while nobody has judged or rated anything, and there are no goal episodes.
    files: tuple[Path, ...]
    cautions: tuple[str, ...]  # Those about builds also open the methods section.
    questionnaires: tuple[Questionnaire, ...]


def export(study: Path | str, judge: str | None = None, *, questionnaires: int = 1) -> ExportSummary:
    """Write report/paper/ from the verdicts of the judge of that name, or of the latest evaluation, and of people.

    No judge is asked. Each of the `questionnaires` asks about other builds and pairs.
    """
    opened = open_study(study, need_builds=False)
    goals = report_study_goals(opened.goals)
    results = None if opened.only_goals else load_results(study, judge)
    made = tuple(write_questionnaires(results.study, questionnaires) if results and questionnaires > 0 else ())
    paper = collect_paper_data(results) if results and (results.judged or results.people) else None
    if not paper and not goals:
        return ExportSummary(None, (), (), made)
    cautions = *(paper.cautions if paper else ()), *(goals.notes if goals else ())
    folder = opened.report / "paper"
    return ExportSummary(folder, tuple(write_paper(opened, paper, goals, folder)), cautions, made)
