"""A seeded survival world with Gymnasium's interface. `rules` has the game's data, and `actions` builds actions."""

import gymnasium

from blockjudge.goals.world import actions, rules
from blockjudge.goals.world.actions import Action, ActionType
from blockjudge.goals.world.blocks import BLOCKS
from blockjudge.goals.world.env import VERSION, Recording, SurvivalEnv, animate
from blockjudge.goals.world.observation import FRAME_SIZE, ActionOutcome, Observation, RefusalReason, frame

__all__ = [
    "BLOCKS",
    "FRAME_SIZE",
    "VERSION",
    "Action",
    "ActionOutcome",
    "ActionType",
    "Observation",
    "Recording",
    "RefusalReason",
    "SurvivalEnv",
    "actions",
    "animate",
    "frame",
    "rules",
]

gymnasium.register(f"blockjudge/Survival-v{VERSION}", "blockjudge.goals.world:SurvivalEnv")
