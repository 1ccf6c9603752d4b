"""`blockjudge train bc`, from top to bottom."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
import torch

from blockjudge.agents.bc.closeups import closeup_loss, set_exercises, views_of
from blockjudge.agents.bc.course import teach
from blockjudge.agents.bc.examples import Example, gather
from blockjudge.agents.bc.expert import Demonstration, damaged, demonstrate
from blockjudge.agents.bc.lessons import imitation_loss, picture_loss
from blockjudge.agents.bc.recipe import Recipe
from blockjudge.agents.bc.weights import SHIPPED, Models
from blockjudge.records import fingerprint

DEMONSTRATIONS = 150
MAX_POLICY_STEPS = 1500  # It is small, and has learned all by then.
# The magnifier is short of buildings, not of time. New ones also show it how the network errs on what it has not seen.
FURTHER_BUILDINGS, FURTHER_VIEWS = 3, 2  # For each of the network's buildings, and of each of these.
MAGNIFIER_STEPS = 3  # For each of the network's.


@dataclass(frozen=True)
class Trained:
    weights: Path
    losses: Mapping[str, Sequence[float]]  # Of each step, by model.


def train(folder: Path, recipe: Recipe) -> Trained:
    """Carries on from whatever the folder holds."""
    supply = recipe.supply()
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(recipe.seed)
        models = Models()
    models.network.encoder.fetch()
    recipe.claim(folder, supply)
    examples = gather(folder / "examples", supply, range(recipe.buildings))
    device = "cuda" if torch.cuda.is_available() else "cpu"
    models.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]

    lesson = partial(picture_loss, models.network, examples)
    network_losses = teach(models.network, lesson, recipe.steps, recipe.seed, folder / "network.gz")
    lesson = partial(imitation_loss, models.policy, _demonstrations(examples, recipe.seed))
    steps = min(recipe.steps, MAX_POLICY_STEPS)
    policy_losses = teach(models.policy, lesson, steps, recipe.seed, folder / "policy.gz")

    further = range(recipe.buildings, (1 + FURTHER_BUILDINGS) * recipe.buildings)
    examples += gather(folder / "further", replace(supply, views=FURTHER_VIEWS), further)
    closeups = folder / f"closeups-{fingerprint(network_losses)[:12]}"  # They hold for that very network alone.
    exercises = set_exercises(closeups, models.network, examples)
    lesson = partial(closeup_loss, models.magnifier, views_of(examples), exercises, recipe.buildings * supply.views)
    steps = MAGNIFIER_STEPS * recipe.steps
    magnifier_losses = teach(models.magnifier, lesson, steps, recipe.seed, closeups / "magnifier.gz")

    models.save(folder / SHIPPED.name)
    losses = {"network": network_losses, "policy": policy_losses, "magnifier": magnifier_losses}
    return Trained(folder / SHIPPED.name, losses)


def _demonstrations(examples: Sequence[Example], seed: int) -> list[Demonstration]:
    rng = np.random.default_rng(seed)
    blueprints = (examples[number % len(examples)].blueprint > 0 for number in range(DEMONSTRATIONS))
    return [shown for filled in blueprints if (shown := demonstrate(damaged(filled, rng))).placed]
