"""Evaluate Minecraft building agents: screenshots, judgments, ratings and agreement with people."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from blockjudge.agents.run import build as build
    from blockjudge.analysis import agree as agree
    from blockjudge.analysis import rank as rank
    from blockjudge.auditing import audit as audit
    from blockjudge.builds import Build as Build
    from blockjudge.builds import read_build as read_build
    from blockjudge.builds import write_build as write_build
    from blockjudge.capture import render as render
    from blockjudge.capture import turntable as turntable
    from blockjudge.exchange.exporters import export as export
    from blockjudge.exchange.importers import import_ratings as import_ratings
    from blockjudge.exchange.importers import list_imports as list_imports
    from blockjudge.exchange.importers import undo_import as undo_import
    from blockjudge.goals.learning import learn_goals as learn_goals
    from blockjudge.goals.run import run_goals as run_goals
    from blockjudge.goals.run import watch_goal as watch_goal
    from blockjudge.goals.scoring import report_goals as report_goals
    from blockjudge.pipeline import approve as approve
    from blockjudge.pipeline import dry_run as dry_run
    from blockjudge.pipeline import evaluate as evaluate
    from blockjudge.records import BlockjudgeError as BlockjudgeError
    from blockjudge.records import Task as Task
    from blockjudge.refitting import train_judge as train_judge
    from blockjudge.results.lapsed import carry_over as carry_over
    from blockjudge.scoring import compare as compare
    from blockjudge.scoring import reward as reward
    from blockjudge.scoring import score as score

# Each name is imported on first use: numba and pandas take longer to load than `--help` may take in all.
_MODULES = {
    "BlockjudgeError": "records",
    "Build": "builds",
    "Task": "records",
    "agree": "analysis",
    "approve": "pipeline",
    "audit": "auditing",
    "build": "agents.run",
    "carry_over": "results.lapsed",
    "compare": "scoring",
    "dry_run": "pipeline",
    "evaluate": "pipeline",
    "export": "exchange.exporters",
    "import_ratings": "exchange.importers",
    "learn_goals": "goals.learning",
    "list_imports": "exchange.importers",
    "rank": "analysis",
    "read_build": "builds",
    "render": "capture",
    "report_goals": "goals.scoring",
    "reward": "scoring",
    "run_goals": "goals.run",
    "score": "scoring",
    "train_judge": "refitting",
    "turntable": "capture",
    "undo_import": "exchange.importers",
    "watch_goal": "goals.run",
    "write_build": "builds",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'blockjudge' has no attribute {name!r}")
    return getattr(import_module(f"blockjudge.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
