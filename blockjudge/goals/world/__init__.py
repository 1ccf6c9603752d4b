"""A seeded survival world with Gymnasium's interface. `rules` has the game's data, and `actions` builds actions."""

import gymnasium

from blockjudge.goals.world import actions, rules
from blockjudge.goals.world.actions import Action, Verb
from blockjudge.goals.world.animation import animate
from blockjudge.goals.world.env import VERSION, SurvivalEnv
from blockjudge.goals.world.land.blocks import BLOCKS
from blockjudge.goals.world.observation import FRAME_SIZE, Observation, Outcome, Refusal, frame
from blockjudge.goals.world.recording import Recording

__all__ = [
    "BLOCKS",
    "FRAME_SIZE",
    "VERSION",
    "Action",
    "Observation",
    "Outcome",
    "Recording",
    "Refusal",
    "SurvivalEnv",
    "Verb",
    "actions",
    "animate",
    "frame",
    "rules",
]

gymnasium.register(f"blockjudge/Survival-v{VERSION}", "blockjudge.goals.world:SurvivalEnv")
