"""Score episodes by success rate, time and steps. docs/goals.md states each method."""

from blockjudge.goals.scoring.episodes import EMBEDDED
from blockjudge.goals.scoring.report import GoalReport, published_rows, report_goals, report_study_goals, table_of

__all__ = ["EMBEDDED", "GoalReport", "published_rows", "report_goals", "report_study_goals", "table_of"]
