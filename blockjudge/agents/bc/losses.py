"""The batches and losses that train the network and the magnifier."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import safetensors.torch
import torch
from torch import Tensor
from torch.nn import functional
from tqdm import tqdm

from blockjudge.agents.bc.blueprint import Blueprint
from blockjudge.agents.bc.dataset import Example, read_checked, shard_paths, write_checked
from blockjudge.agents.bc.magnifier import Magnifier, MagnifierInput, magnifier_input, patches_at
from blockjudge.agents.bc.network import Network, NetworkOutput, collate, folded
from blockjudge.agents.bc.optimiser import mixed_precision
from blockjudge.agents.bc.pictures import shifted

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
    dataset: MagnifierData,
    known: int,
    rng: np.random.Generator,
) -> Tensor:
    """Return the material loss on a random batch, from the patches alone and combined with the network.

    The combined loss skips the first `known` pictures: the network was trained on them, so it would seem too reliable.
    """
    device, rows = magnifier.trust.device, rng.integers(len(views), size=MAGNIFIER_BATCH)
    batch = MagnifierData(*(part[rows].to(device) for part in dataset))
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
    parts, paths = [], shard_paths(folder, range(len(examples)))
    for numbers, path in tqdm(paths.items(), "Reading pictures", unit="shard", disable=None, delay=0.5):
        if (data := read_checked(path)) is None:
            made = _magnifier_data(network, examples[numbers.start : numbers.stop], seed=numbers.start)
            write_checked(path, data := safetensors.torch.save(made._asdict()))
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
