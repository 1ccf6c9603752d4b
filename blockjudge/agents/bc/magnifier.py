"""The magnifier, which takes a close look at where the network looked, to tell apart blocks that look alike.

It sees only some patches of a few pixels, so it learns from dozens of pictures in the time that the network takes
for one.
"""

from typing import NamedTuple

import numpy as np
import torch
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from blockjudge.agents.bc.materials import MATERIALS
from blockjudge.agents.bc.network import PALETTE, PATCH, Network, Reading, perceptron
from blockjudge.agents.bc.optimiser import fastest_precision
from blockjudge.agents.bc.pictures import SIZE
from blockjudge.capture.scene import Pixels

SPOTS = 128  # Of a picture, shared among the palette's entries by their size.
MIN_SHARE = 0.03  # Of the spots, so that a small entry has a few.
COUNTED_BLOCKS, EVERY = 256, 7  # An entry's size is judged by so many blocks, from among every seventh cell.
LENS = 6  # Pixels along a patch's side.
WAVES = 24  # Through the space of colours. Their sines make a small difference of colour a large one.
WIDTH = 144
MIN_LOG = -10  # The network is never surer than this that a material is absent.
_MIDDLE = slice(LENS // 2 - 1, LENS // 2 + 1)


class Glance(NamedTuple):
    """What the network tells the magnifier of a batch of pictures."""

    spots: Tensor  # [picture, spot]: squares of its attention, numbered row by row.
    heed: Tensor  # [picture, entry, spot]: how much of the spot is that entry's.
    palette: Tensor  # [picture, entry, material]: log probabilities.
    shares: Tensor  # [picture, entry]: of the blocks that it expects.


def glance_of(network: Network, reading: Reading) -> Glance:
    chances = reading.filled.flatten(1)[:, ::EVERY].sigmoid()
    shares = network.entries(reading, EVERY * _spread(chances.square(), COUNTED_BLOCKS)).mean(1)
    claims = reading.attention.float() * (shares[..., None] + MIN_SHARE)
    spots = _spread(claims.sum(1), SPOTS)
    return Glance(spots, functional.normalize(claims.take_along_dim(spots[:, None], 2), 1), reading.palette, shares)


def _spread(weights: Tensor, count: int) -> Tensor:
    """Places along the last axis, each as often as its weight says, with no chance involved."""
    totals = weights.float().cumsum(-1)
    return torch.searchsorted(totals, totals[..., -1:] * (torch.arange(count, device=totals.device) + 0.5) / count)


def patches_at(pictures: Pixels, spots: NDArray[np.int64], nudges: NDArray[np.int64] | int) -> Tensor:
    """[picture, spot, row, column, channel]. `nudges` moves each by some rows and columns."""
    corners = np.stack(np.divmod(spots, SIZE // PATCH)) * PATCH + (PATCH - LENS) // 2
    top, left = (corners + nudges).clip(0, SIZE - LENS)
    windows = np.moveaxis(sliding_window_view(pictures, (LENS, LENS), axis=(1, 2)), 3, -1)
    return torch.from_numpy(windows[np.arange(len(pictures))[:, None], top, left])


class Verdict(NamedTuple):
    """Log probabilities of materials."""

    own: Tensor  # [picture, entry, material]: from the patches alone.
    palette: Tensor  # The same, with the network's opinion.
    main: Tensor  # [picture, material]


class Magnifier(nn.Module):
    waves: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("waves", 2 * torch.randn(3, WAVES))
        traits = 3 + 2 * WAVES + 2 * LENS * (LENS - 1)
        self.patch = nn.Sequential(perceptron(traits, WIDTH, WIDTH), nn.ReLU())
        self.company = nn.Linear(WIDTH, WIDTH, bias=False)  # The other entries show what light an entry is in.
        self.material = nn.Sequential(nn.LayerNorm(WIDTH), perceptron(WIDTH, 2 * WIDTH, len(MATERIALS) - 1))
        self.trust = nn.Parameter(torch.full((2, PALETTE, 1), 0.5))  # In itself and in the network, for each entry.
        self.main = perceptron(3 * PALETTE, 4 * PALETTE, 1)

    def forward(self, patches: Tensor, glance: Glance) -> Verdict:
        traits, heed = self._traits(patches), functional.normalize(glance.heed.float(), 1, dim=2)
        with fastest_precision(patches.device):
            seen = ((heed @ self.patch(traits)).float() + 0.01).sqrt()
            own = self.material(seen + self.company(seen.mean(1, keepdim=True)) / 4)
        said = glance.palette.float().clamp(min=MIN_LOG)
        palette = (self.trust[0] * own + self.trust[1] * said).log_softmax(2)
        # Every material is weighed by the same rule, from what each entry says of it and how large that entry is.
        votes = torch.cat([palette / 4, said / 4, 8 * palette.exp() * glance.shares[..., None]], 1)
        main = palette[:, 0] + self.main(votes.mT)[..., 0]
        return Verdict(own.float().log_softmax(2), palette, main.log_softmax(1))

    def _traits(self, patches: Tensor) -> Tensor:
        """A patch's colour in its middle, and its grain. On a log scale, shade changes neither hue nor grain."""
        logs = (patches + 16.0).log()
        middle = logs[..., _MIDDLE, _MIDDLE, :].mean((-3, -2))
        lightness = middle.mean(-1, keepdim=True)
        colour = torch.cat([2 * (lightness - 4.6), 6 * (middle - lightness)[..., ::2]], -1)  # Each is about ±1.
        grey, phases = logs @ logs.new_full((3,), 16 / 3), colour @ self.waves
        grain = (grey.diff(dim=axis).abs().tanh().flatten(-2) for axis in (-2, -1))
        return torch.cat([colour, phases.sin(), phases.cos(), *grain], -1)
