"""The action controller, which turns a sub-goal and an observation into the next action."""

from blockjudge.goals.controller.protocol import Controller, Finished, Stuck, StuckReason, SubGoal
from blockjudge.goals.controller.scripted import ScriptedController

__all__ = ["Controller", "Finished", "ScriptedController", "Stuck", "StuckReason", "SubGoal"]
