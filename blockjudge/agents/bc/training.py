"""`blockjudge train bc`: train the three models in turn, with checkpoints."""

import io
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import trange

from blockjudge.agents.bc.dataset import Example, TrainingConfig, load_examples, read_checked, write_checked
from blockjudge.agents.bc.losses import load_magnifier_data, magnifier_loss, network_loss, views_of
from blockjudge.agents.bc.models import SHIPPED, BCModels
from blockjudge.agents.bc.optimiser import Optimiser
from blockjudge.agents.bc.policy import Demonstration, damaged, demonstrate, imitation_loss
from blockjudge.records import fingerprint

DEMONSTRATIONS = 150
MAX_POLICY_STEPS = 1500  # The policy is small, and has converged by then.
# The magnifier is limited by data, not compute. Extra buildings also show it the network's errors on unseen ones.
EXTRA_BUILDINGS, EXTRA_VIEWS = 3, 2  # Extra buildings per network building, and pictures of each.
MAGNIFIER_STEPS = 3  # Per step of the network.
LEARNING_RATE = 0.005
WARM_UP = 20  # Steps.
COOL_DOWN = 0.6  # The share of the steps over which the rate falls to zero.
CHECKPOINT_STEPS = 100

BatchLoss = Callable[[np.random.Generator], Tensor]  # Samples a batch, and returns the model's loss on it.


@dataclass(frozen=True)
class TrainingResult:
    weights: Path
    losses: Mapping[str, Sequence[float]]  # Of each step, by model.


def train(folder: Path, config: TrainingConfig) -> TrainingResult:
    """Train the network, the policy and the magnifier, resuming from whatever the folder holds."""
    source = config.source()
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(config.seed)
        models = BCModels()
    models.network.encoder.load_pretrained()
    config.claim(folder, source)
    examples = load_examples(folder / "examples", source, range(config.buildings))
    device = "cuda" if torch.cuda.is_available() else "cpu"
    models.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]

    batch_loss = partial(network_loss, models.network, examples)
    network_losses = fit(models.network, batch_loss, config.steps, config.seed, folder / "network.gz")
    batch_loss = partial(imitation_loss, models.policy, _demonstrations(examples, config.seed))
    steps = min(config.steps, MAX_POLICY_STEPS)
    policy_losses = fit(models.policy, batch_loss, steps, config.seed, folder / "policy.gz")

    extra = range(config.buildings, (1 + EXTRA_BUILDINGS) * config.buildings)
    examples += load_examples(folder / "further", replace(source, views=EXTRA_VIEWS), extra)
    closeups = folder / f"closeups-{fingerprint(network_losses)[:12]}"  # Valid for this network only.
    dataset = load_magnifier_data(closeups, models.network, examples)
    batch_loss = partial(magnifier_loss, models.magnifier, views_of(examples), dataset, config.buildings * source.views)
    steps = MAGNIFIER_STEPS * config.steps
    magnifier_losses = fit(models.magnifier, batch_loss, steps, config.seed, closeups / "magnifier.gz")

    models.save(folder / SHIPPED.name)
    losses = {"network": network_losses, "policy": policy_losses, "magnifier": magnifier_losses}
    return TrainingResult(folder / SHIPPED.name, losses)


def _demonstrations(examples: Sequence[Example], seed: int) -> list[Demonstration]:
    rng = np.random.default_rng(seed)
    blueprints = (examples[number % len(examples)].blueprint > 0 for number in range(DEMONSTRATIONS))
    return [demo for filled in blueprints if (demo := demonstrate(damaged(filled, rng))).placed]


def fit(model: nn.Module, batch_loss: BatchLoss, steps: int, seed: int, checkpoint: Path) -> list[float]:
    """Train a model, resuming from the checkpoint if there is one, and return each step's loss.

    A batch depends only on the seed and the step, so a resumed run gives the same result.
    """
    optimiser, losses = Optimiser(model), []
    if saved := read_checked(checkpoint):
        weights, adam, losses = torch.load(io.BytesIO(saved), map_location="cpu", weights_only=True)
        optimiser.load_state_dict(weights)
        optimiser.adam.load_state_dict(adam)
    title = f"Training the {checkpoint.stem}"
    progress = trange(len(losses), steps, desc=title, initial=len(losses), total=steps, unit="step", disable=None)
    for step in progress:
        loss = batch_loss(np.random.default_rng([seed, step]))
        optimiser.step(loss, LEARNING_RATE * min((step + 1) / WARM_UP, 1, (steps - step) / (COOL_DOWN * steps)))
        losses.append(loss.item())
        progress.set_postfix_str(f"loss {np.mean(losses[-CHECKPOINT_STEPS:]):.3f}", refresh=False)
        if len(losses) % CHECKPOINT_STEPS == 0 or len(losses) == steps:
            file = io.BytesIO()
            torch.save((optimiser.state_dict(), optimiser.adam.state_dict(), losses), file)
            write_checked(checkpoint, file.getvalue())
    model.eval()
    return losses
