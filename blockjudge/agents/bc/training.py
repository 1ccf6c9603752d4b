"""`blockjudge train bc`: the optimiser, the losses, and a loop with checkpoints that trains the three models."""

import io
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import safetensors.torch
import torch
from torch import Tensor, nn
from torch.nn import functional
from tqdm import tqdm, trange

from blockjudge.agents.bc import dataset
from blockjudge.agents.bc.blueprint import Blueprint
from blockjudge.agents.bc.controller import SHIPPED, BCModels
from blockjudge.agents.bc.dataset import Example, TrainingConfig
from blockjudge.agents.bc.magnifier import Magnifier, MagnifierInput, magnifier_input, patches_at
from blockjudge.agents.bc.network import Network, NetworkOutput, collate, folded, mixed_precision
from blockjudge.agents.bc.pictures import shifted
from blockjudge.agents.bc.policy import Demonstration, damaged, demonstrate, imitation_loss
from blockjudge.records import fingerprint

MOMENTUM = 0.9
DECAY = 0.05
# Odd polynomials which, one after the other, drive every singular value towards 1. The first is the steepest.
NEWTON_SCHULZ = ((7.2, -19.0, 13.2), (3.9, -3.3, 0.73), (2.9, -2.3, 0.52))
ADAM_RMS = 0.2  # The usual size of Adam's update. Muon's is scaled to it, so that one rate serves both.
MIN_WIDTH = 1024  # A narrower matrix has larger weights, so it takes the steps of one this wide.


class Optimiser(nn.Module):
    """Updates a model: by Muon (Jordan and others, 2024) for weight matrices, and by Adam for the rest.

    PyTorch's own Muon takes no convolutions, and works in bfloat16 even on a CPU that has to emulate it.
    The `state_dict` has the weights and Muon's momentum, and `adam`'s has the rest.
    """

    def __init__(self, model: nn.Module) -> None:
        super().__init__()
        self.model = model
        trained = [weight for weight in model.parameters() if weight.requires_grad]
        self._matrices = [weight for weight in trained if weight.ndim > 1]
        self.momenta = nn.ParameterList(torch.zeros_like(weight).flatten(1) for weight in self._matrices)
        self.adam = torch.optim.Adam([weight for weight in trained if weight.ndim == 1], betas=(0.9, 0.98))

    def step(self, loss: Tensor, rate: float) -> None:
        self.model.zero_grad()
        torch.autograd.backward(loss)
        self.adam.param_groups[0]["lr"] = rate
        self.adam.step()
        with torch.no_grad(), mixed_precision(loss.device):
            for weight, momentum in zip(self._matrices, self.momenta, strict=True):
                assert weight.grad is not None
                gradient = weight.grad.flatten(1)
                update = _orthogonal(gradient.lerp(momentum.lerp_(gradient, 1 - MOMENTUM), MOMENTUM))
                size = rate * ADAM_RMS * max(*update.shape, MIN_WIDTH) ** 0.5
                weight.mul_(1 - rate * DECAY).sub_(update.reshape(weight.shape), alpha=size)


def _orthogonal(matrix: Tensor) -> Tensor:
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-12)
    for linear, cubic, quintic in NEWTON_SCHULZ:
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, torch.addmm(gram, gram, gram, beta=cubic, alpha=quintic), matrix, beta=linear)
    return matrix


NETWORK_BATCH = 32  # Pictures.
MAX_SHIFT = 5  # Pixels by which a picture is moved, at most.
LABELLED_BLOCKS = 192  # Of each blueprint, for their material.
MATERIAL_WEIGHT, MAIN_WEIGHT = 0.3, 0.25

INFERENCE_BATCH = 40  # Pictures.
KEPT_BLOCKS = 96  # Of the labelled blocks, for the magnifier.
MAGNIFIER_BATCH = 64  # Pictures, each with half of its spots.
MAX_JITTER = 2  # Pixels by which a patch is moved, at most.


def network_loss(network: Network, examples: Sequence[Example], rng: np.random.Generator) -> Tensor:
    """Return the shape and material loss on a random batch."""
    device = network.axes.weight.device
    samples = [_augmented(examples[number], rng) for number in rng.integers(len(examples), size=NETWORK_BATCH)]
    pictures, columns, cells, main = collate(samples, device)
    with mixed_precision(device):
        output: NetworkOutput = network(pictures)
        logits, materials = output.filled.flatten(1), network.entries(output, cells) @ output.palette.exp()
    # One picture at a time fits the CPU's cache.
    shapes = [_shape_loss(one.float(), own.clamp(max=1).float()) for one, own in zip(logits, columns, strict=True)]
    # The palette's first entry is trained to be the main material, which bootstraps its attention.
    return torch.stack(shapes).mean() + material_loss(materials, columns.gather(1, cells), output.palette[:, 0], main)


def material_loss(materials: Tensor, true_materials: Tensor, main: Tensor, true_main: Tensor) -> Tensor:
    """Return the cross-entropy of blocks' probabilities and the main material's log probabilities, without air."""
    right = materials.float().gather(2, true_materials.long()[..., None] - 1)
    return MAIN_WEIGHT * functional.nll_loss(main, true_main - 1) - MATERIAL_WEIGHT * (right + 1e-6).log().mean()


def _shape_loss(logits: Tensor, filled: Tensor) -> Tensor:
    """Return a soft IoU loss plus the cross-entropy per block, so that a hut counts as much as a castle."""
    blocks, probabilities = filled.sum(), logits.sigmoid()
    entropy = functional.binary_cross_entropy_with_logits(logits, filled, reduction="sum") / blocks
    hits = probabilities @ filled
    return entropy / 2 + 1 - hits / (probabilities.sum() + blocks - hits)


def _augmented(example: Example, rng: np.random.Generator) -> tuple[np.ndarray, ...]:
    """Return a randomly mirrored and shifted picture, its folded blueprint, and its `sample_labels`."""
    pixels, blueprint = example.pixels(int(rng.integers(len(example.pictures)))), example.blueprint
    if rng.random() < 0.5:
        pixels, blueprint = pixels[:, ::-1], blueprint[::-1]
    columns = folded(blueprint).ravel()
    return shifted(pixels, *rng.integers(-MAX_SHIFT, MAX_SHIFT + 1, 2)), columns, *sample_labels(columns, rng)


def sample_labels(columns: Blueprint, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Return a sample of the filled cells, and the main material."""
    blocks = np.flatnonzero(columns > 0)
    return rng.choice(blocks, LABELLED_BLOCKS), np.array(np.bincount(columns[blocks]).argmax())


class MagnifierData(NamedTuple):
    """The magnifier's training set: a `MagnifierInput` and the labels for each picture. Shards store these names."""

    spots: Tensor
    heed: Tensor
    palette: Tensor
    shares: Tensor
    entries: Tensor  # [picture, block, entry of the palette]
    materials: Tensor  # [picture, block]
    main: Tensor


def magnifier_loss(
    magnifier: Magnifier,
    views: Sequence[tuple[Example, int]],
    training_set: MagnifierData,
    known: int,
    rng: np.random.Generator,
) -> Tensor:
    """Return the material loss on a random batch, from the patches alone and combined with the network.

    The combined loss skips the first `known` pictures: the network was trained on them, so it would seem too reliable.
    """
    device, rows = magnifier.trust.device, rng.integers(len(views), size=MAGNIFIER_BATCH)
    batch = MagnifierData(*(part[rows].to(device) for part in training_set))
    pictures = np.stack([example.pixels(view) for example, view in (views[row] for row in rows)])
    half = slice(rng.integers(2), None, 2)
    spots = batch.spots[:, half].cpu().numpy()
    patches = patches_at(pictures, spots, rng.integers(-MAX_JITTER, MAX_JITTER + 1, (2, *spots.shape))).to(device)
    inputs = MagnifierInput(batch.spots[:, half], batch.heed[..., half], batch.palette, batch.shares)
    own, palette, main = magnifier(patches.flip(4) if rng.random() < 0.5 else patches, inputs)
    entries, new = batch.entries.float(), torch.from_numpy(rows >= known)
    patch_loss = material_loss(entries @ own.exp(), batch.materials, own[:, 0], batch.main)
    combined_loss = material_loss(entries[new] @ palette[new].exp(), batch.materials[new], main[new], batch.main[new])
    return patch_loss / 2 + combined_loss


def load_magnifier_data(folder: Path, network: Network, examples: Sequence[Example]) -> MagnifierData:
    """Run the trained network once over every picture, caching the results as shards in the folder."""
    parts, paths = [], dataset.shard_paths(folder, range(len(examples)))
    for numbers, path in tqdm(paths.items(), "Reading pictures", unit="shard", disable=None, delay=0.5):
        if (data := dataset.read_checked(path)) is None:
            made = _magnifier_data(network, examples[numbers.start : numbers.stop], seed=numbers.start)
            dataset.write_checked(path, data := safetensors.torch.save(made._asdict()))
        parts.append(MagnifierData(**safetensors.torch.load(data)))
    return _concatenate(parts)


def views_of(examples: Sequence[Example]) -> list[tuple[Example, int]]:
    """Return every (example, view) pair, in the order of the rows of `MagnifierData`."""
    return [(example, view) for example in examples for view in range(len(example.pictures))]


@torch.no_grad()
def _magnifier_data(network: Network, examples: Sequence[Example], seed: int) -> MagnifierData:
    rng = np.random.default_rng(seed)
    device, views, parts = network.axes.weight.device, views_of(examples), []
    for start in range(0, len(views), INFERENCE_BATCH):
        samples = []
        for example, view in views[start : start + INFERENCE_BATCH]:
            columns = folded(example.blueprint).ravel()
            blocks, main = sample_labels(columns, rng)
            samples.append((example.pixels(view), blocks[:KEPT_BLOCKS], columns[blocks[:KEPT_BLOCKS]], main))
        pictures, cells, materials, mains = collate(samples, "cpu")
        with mixed_precision(device):
            output: NetworkOutput = network(pictures.to(device))
            inputs, entries = magnifier_input(network, output), network.entries(output, cells.to(device))
        halved = (part.half().cpu() for part in (*inputs[1:], entries))
        parts.append(MagnifierData._make([inputs.spots.short().cpu(), *halved, materials, mains]))
    return _concatenate(parts)


def _concatenate(parts: Sequence[MagnifierData]) -> MagnifierData:
    return MagnifierData(*map(torch.cat, zip(*parts, strict=True)))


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
    examples = dataset.load_examples(folder / "examples", source, range(config.buildings))
    device = "cuda" if torch.cuda.is_available() else "cpu"
    models.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]

    batch_loss = partial(network_loss, models.network, examples)
    network_losses = fit(models.network, batch_loss, config.steps, config.seed, folder / "network.gz")
    batch_loss = partial(imitation_loss, models.policy, _demonstrations(examples, config.seed))
    steps = min(config.steps, MAX_POLICY_STEPS)
    policy_losses = fit(models.policy, batch_loss, steps, config.seed, folder / "policy.gz")

    extra = range(config.buildings, (1 + EXTRA_BUILDINGS) * config.buildings)
    examples += dataset.load_examples(folder / "further", replace(source, views=EXTRA_VIEWS), extra)
    closeups = folder / f"closeups-{fingerprint(network_losses)[:12]}"  # Valid for this network only.
    training_set = load_magnifier_data(closeups, models.network, examples)
    batch_loss = partial(
        magnifier_loss, models.magnifier, views_of(examples), training_set, config.buildings * source.views
    )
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
    if saved := dataset.read_checked(checkpoint):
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
            dataset.write_checked(checkpoint, file.getvalue())
    model.eval()
    return losses
