"""`export`: what a paper needs, and a questionnaire for those who must use a form tool."""

from dataclasses import dataclass
from pathlib import Path

from blockjudge.exchange.paper import write_paper
from blockjudge.exchange.paper.account import account_of
from blockjudge.exchange.questionnaire import Questionnaire, write_questionnaires
from blockjudge.goals.scoring import report_of
from blockjudge.results import load_results
from blockjudge.study import open_study


@dataclass(frozen=True)
class Exported:
    folder: Path | None  # None while nobody has judged or rated anything, and there are no goal episodes.
    files: tuple[Path, ...]
    cautions: tuple[str, ...]  # The methods begin with those on builds too.
    questionnaires: tuple[Questionnaire, ...]


def export(study: Path | str, judge: str | None = None, *, questionnaires: int = 1) -> Exported:
    """Write report/paper/ from the verdicts of the judge of that name, or of the latest evaluation, and of people.

    No judge is asked. Each of the `questionnaires` asks about other builds and pairs.
    """
    opened = open_study(study, need_builds=False)
    goals = report_of(opened.goals)
    results = None if opened.only_goals else load_results(study, judge)
    made = tuple(write_questionnaires(results.study, questionnaires) if results and questionnaires > 0 else ())
    account = account_of(results) if results and (results.judged or results.people) else None
    if not account and not goals:
        return Exported(None, (), (), made)
    cautions = *(account.cautions if account else ()), *(goals.notes if goals else ())
    folder = opened.report / "paper"
    return Exported(folder, tuple(write_paper(opened, account, goals, folder)), cautions, made)
