"""The magnifier: a classifier of small patches where the network looked, to tell apart blocks that look alike.

It sees so few pixels that it trains on dozens of pictures in the time that the network takes for one.
"""

from typing import NamedTuple

import numpy as np
import torch
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from blockjudge.agents.bc.blueprint import MATERIALS
from blockjudge.agents.bc.network import PALETTE, PATCH, Network, NetworkOutput, mixed_precision, mlp
from blockjudge.agents.bc.pictures import SIZE
from blockjudge.capture.scene import Pixels

SPOTS = 128  # Patches per picture, divided among the palette's entries by their size.
MIN_SHARE = 0.03  # Of the spots, so that a small entry has a few.
COUNTED_BLOCKS, CELL_STRIDE = 256, 7  # An entry's size is estimated from this many blocks, in every seventh cell.
WINDOW = 6  # Pixels along a patch's side.
WAVES = 24  # Random Fourier features of the colour, which amplify small differences.
WIDTH = 144
MIN_LOG = -10  # A floor on the network's log probabilities.
_MIDDLE = slice(WINDOW // 2 - 1, WINDOW // 2 + 1)


class MagnifierInput(NamedTuple):
    """What the magnifier takes from the network, for a batch of pictures."""

    spots: Tensor  # [picture, spot]: squares of its attention, numbered row by row.
    heed: Tensor  # [picture, entry, spot]: the share of the spot that belongs to the entry.
    palette: Tensor  # [picture, entry, material]: log probabilities.
    shares: Tensor  # [picture, entry]: of the blocks that it expects.


def magnifier_input(network: Network, output: NetworkOutput) -> MagnifierInput:
    probabilities = output.filled.flatten(1)[:, ::CELL_STRIDE].sigmoid()
    shares = network.entries(output, CELL_STRIDE * _systematic_sample(probabilities.square(), COUNTED_BLOCKS)).mean(1)
    claims = output.attention.float() * (shares[..., None] + MIN_SHARE)
    spots = _systematic_sample(claims.sum(1), SPOTS)
    heed = functional.normalize(claims.take_along_dim(spots[:, None], 2), 1)
    return MagnifierInput(spots, heed, output.palette, shares)


def _systematic_sample(weights: Tensor, count: int) -> Tensor:
    """Return indices along the last axis in proportion to their weights, without randomness."""
    totals = weights.float().cumsum(-1)
    return torch.searchsorted(totals, totals[..., -1:] * (torch.arange(count, device=totals.device) + 0.5) / count)


def patches_at(pictures: Pixels, spots: NDArray[np.int64], offsets: NDArray[np.int64] | int) -> Tensor:
    """Cut out patches as [picture, spot, row, column, channel], each moved by `offsets` rows and columns."""
    corners = np.stack(np.divmod(spots, SIZE // PATCH)) * PATCH + (PATCH - WINDOW) // 2
    top, left = (corners + offsets).clip(0, SIZE - WINDOW)
    windows = np.moveaxis(sliding_window_view(pictures, (WINDOW, WINDOW), axis=(1, 2)), 3, -1)
    return torch.from_numpy(windows[np.arange(len(pictures))[:, None], top, left])


class MagnifierOutput(NamedTuple):
    """Log probabilities of materials."""

    own: Tensor  # [picture, entry, material]: from the patches alone.
    palette: Tensor  # The same, combined with the network's prediction.
    main: Tensor  # [picture, material]


class Magnifier(nn.Module):
    waves: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("waves", 2 * torch.randn(3, WAVES))
        features = 3 + 2 * WAVES + 2 * WINDOW * (WINDOW - 1)
        self.patch = nn.Sequential(mlp(features, WIDTH, WIDTH), nn.ReLU())
        self.company = nn.Linear(WIDTH, WIDTH, bias=False)  # The other entries show what light an entry is in.
        self.material = nn.Sequential(nn.LayerNorm(WIDTH), mlp(WIDTH, 2 * WIDTH, len(MATERIALS) - 1))
        self.trust = nn.Parameter(torch.full((2, PALETTE, 1), 0.5))  # Each entry's weights for the two predictions.
        self.main = mlp(3 * PALETTE, 4 * PALETTE, 1)

    def forward(self, patches: Tensor, inputs: MagnifierInput) -> MagnifierOutput:
        features, heed = self._features(patches), functional.normalize(inputs.heed.float(), 1, dim=2)
        with mixed_precision(patches.device):
            seen = ((heed @ self.patch(features)).float() + 0.01).sqrt()
            own = self.material(seen + self.company(seen.mean(1, keepdim=True)) / 4)
        prior = inputs.palette.float().clamp(min=MIN_LOG)
        palette = (self.trust[0] * own + self.trust[1] * prior).log_softmax(2)
        # Every material is scored by the same rule, from each entry's prediction for it and that entry's size.
        votes = torch.cat([palette / 4, prior / 4, 8 * palette.exp() * inputs.shares[..., None]], 1)
        main = palette[:, 0] + self.main(votes.mT)[..., 0]
        return MagnifierOutput(own.float().log_softmax(2), palette, main.log_softmax(1))

    def _features(self, patches: Tensor) -> Tensor:
        """Return a patch's central colour and its grain. On a log scale, shade changes neither hue nor grain."""
        logs = (patches + 16.0).log()
        middle = logs[..., _MIDDLE, _MIDDLE, :].mean((-3, -2))
        lightness = middle.mean(-1, keepdim=True)
        colour = torch.cat([2 * (lightness - 4.6), 6 * (middle - lightness)[..., ::2]], -1)  # Each is about ±1.
        grey, phases = logs @ logs.new_full((3,), 16 / 3), colour @ self.waves
        grain = (grey.diff(dim=axis).abs().tanh().flatten(-2) for axis in (-2, -1))
        return torch.cat([colour, phases.sin(), phases.cos(), *grain], -1)
