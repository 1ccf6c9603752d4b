"""The reference agent, after Optimus-1 (arXiv 2408.03615). It never reads the world's rules, only its own memory."""

from blockjudge.goals.agent.memory import AgentMemory
from blockjudge.goals.agent.planner import GraphPlanner, TrialPlanner, planner_for
from blockjudge.goals.agent.player import ReferenceAgent
from blockjudge.goals.agent.reflector import CaseReflector

__all__ = ["AgentMemory", "CaseReflector", "GraphPlanner", "ReferenceAgent", "TrialPlanner", "planner_for"]
