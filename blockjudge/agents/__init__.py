"""Agents: what turns a task into a build."""

from blockjudge.agents.architect import Architect
from blockjudge.agents.baselines import BoxAgent, RandomAgent
from blockjudge.agents.protocol import Agent, ForfeitError, NotAttemptedError

# These follow rules and use no model. Reports label them as procedural.
PROCEDURAL: dict[str, Agent] = {"random": RandomAgent(), "box": BoxAgent(), "architect": Architect()}

__all__ = ["PROCEDURAL", "Agent", "ForfeitError", "NotAttemptedError"]
