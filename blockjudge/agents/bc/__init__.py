"""The Diffusion+BC agent: a network turns a picture into a blueprint, and a cloned policy builds it.

Start with `controller.py` for the agent, and `training.py` for how its weights are made.
"""

from pathlib import Path

from blockjudge.agents.components import Controller
from blockjudge.extras import require


def cloned_controller(weights: Path | str | None = None) -> Controller:
    """Load the controller. PyTorch is imported here, so that other agents do not need it."""
    require("torch", extra="bc")
    from blockjudge.agents.bc.controller import BCController

    return BCController(weights)
