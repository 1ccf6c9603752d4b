"""Evaluate Minecraft building agents: screenshots, judgments, ratings and agreement with people."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from blockjudge.agents.run import build
    from blockjudge.analysis import agree, rank
    from blockjudge.auditing import audit
    from blockjudge.builds import Build, read_build, write_build
    from blockjudge.capture import render, turntable
    from blockjudge.exchange.exporters import export
    from blockjudge.exchange.importers import import_ratings
    from blockjudge.goals.learning import learn_goals
    from blockjudge.goals.run import run_goals, watch_goal
    from blockjudge.goals.scoring import report_goals
    from blockjudge.pipeline import dry_run, evaluate
    from blockjudge.records import BlockjudgeError, Task
    from blockjudge.refitting import train_judge
    from blockjudge.scoring import compare, reward, score

__all__ = [
    "BlockjudgeError",
    "Build",
    "Task",
    "agree",
    "audit",
    "build",
    "compare",
    "dry_run",
    "evaluate",
    "export",
    "import_ratings",
    "learn_goals",
    "rank",
    "read_build",
    "render",
    "report_goals",
    "reward",
    "run_goals",
    "score",
    "train_judge",
    "turntable",
    "watch_goal",
    "write_build",
]

# Each name is imported on first use: numba and pandas take longer to load than `--help` may take in all.
_HOMES = {
    "BlockjudgeError": "records",
    "Build": "builds",
    "Task": "records",
    "agree": "analysis",
    "audit": "auditing",
    "build": "agents.run",
    "compare": "scoring",
    "dry_run": "pipeline",
    "evaluate": "pipeline",
    "export": "exchange.exporters",
    "import_ratings": "exchange.importers",
    "learn_goals": "goals.learning",
    "rank": "analysis",
    "read_build": "builds",
    "render": "capture",
    "report_goals": "goals.scoring",
    "reward": "scoring",
    "run_goals": "goals.run",
    "score": "scoring",
    "train_judge": "refitting",
    "turntable": "capture",
    "watch_goal": "goals.run",
    "write_build": "builds",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'blockjudge' has no attribute {name!r}")
    return getattr(import_module(f"blockjudge.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
