"""The network that turns a picture into a blueprint.

Its structure follows that of buildings, so that half an hour on a CPU can train it. Buildings are nearly symmetric, so
it draws one quarter of the plan, and each cell of that predicts its four mirror images. They are made of shapes that
rise, so a block's odds are the product of its column's features and its level's. And they have few materials, so it
reads a small palette from the picture and gives each block an entry of that.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from blockjudge.agents.bc.blueprint import MATERIALS, REACH, SHAPE, Blueprint
from blockjudge.agents.bc.pictures import SIZE
from blockjudge.records import BlockjudgeError

LATENT = 256  # The size of the vector that describes a building.
PLAN = 64  # Channels of the quarter plan.
RANK = 48  # Features of a column, and of a level.
PALETTE = 8
TEXTURE, HABIT = 96, 24  # Features of an entry of the palette.
PATCH = 4  # Pixels.
QUARTER, HEIGHT = REACH + 1, SHAPE[1]

# The x and z of each column, in the order that the network gives them. Those on an axis come more than once.
_EAST, _SOUTH, _MIRROR_X, _MIRROR_Z = np.indices((QUARTER, QUARTER, 2, 2)).reshape(4, -1)
_X, _Z = REACH + _EAST * (1 - 2 * _MIRROR_X), REACH + _SOUTH * (1 - 2 * _MIRROR_Z)
CELLS = len(_X) * HEIGHT

PRETRAINED = "timm/resnet18.a1_in1k"
FINE, MIDDLE = 64, 128  # Channels, at a quarter and at an eighth of the picture's size.
_MEAN, _STD = (123.7, 116.3, 103.5), (58.4, 57.1, 57.4)  # ImageNet's colours.


def mixed_precision(device: torch.device) -> torch.autocast:
    """Return a context that computes in bfloat16 if the hardware supports it natively."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device.type, torch.bfloat16, enabled=native)


def collate(samples: Sequence[tuple[np.ndarray, ...]], device: torch.device | str) -> list[Tensor]:
    """Stack each field of the samples into one tensor."""
    return [torch.from_numpy(np.stack(field)).to(device) for field in zip(*samples, strict=True)]


def folded(blueprint: Blueprint) -> Blueprint:
    """Reorder a blueprint as [column, y], in the network's order."""
    return np.asarray(blueprint[_X, :, _Z])


def unfolded(columns: Blueprint) -> Blueprint:
    blueprint = np.zeros(SHAPE, np.uint8)
    blueprint[_X, :, _Z] = columns
    return blueprint


@dataclass(frozen=True)
class NetworkOutput:
    """The network's prediction for a batch of pictures."""

    columns: Tensor  # [picture, column, RANK]
    levels: Tensor  # [picture, y, RANK]
    palette: Tensor  # [picture, entry, material]: log probabilities.
    attention: Tensor  # [picture, entry, square of PATCH pixels]: where each entry looked.

    @property
    def filled(self) -> Tensor:
        """[picture, column, y]: the log odds of a block. Few cells have one, so they start low."""
        return self.columns @ self.levels.mT - 4


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = Encoder()
        self.coarse = nn.Sequential(
            _convolution(MIDDLE, 160, 2), _Residual(_convolution(160, 160)), _Residual(_convolution(160, 160))
        )
        self.idea = nn.Sequential(
            _convolution(160, 192, 2),
            _Residual(_convolution(192, 192)),
            nn.Flatten(),
            nn.Linear(192 * (SIZE // 32) ** 2, LATENT),
            nn.BatchNorm1d(LATENT),
            *(_Residual(mlp(LATENT, 3 * LATENT // 2, LATENT)) for _ in range(2)),
            nn.LayerNorm(LATENT),
        )
        self.axes = nn.Linear(LATENT, 2 * QUARTER * PLAN)
        self.plan = nn.Sequential(nn.ReLU(), _Residual(_convolution(PLAN, PLAN)), _Residual(_convolution(PLAN, PLAN)))
        self.columns = mlp(PLAN, 2 * PLAN, 4 * RANK)
        self.levels = nn.Linear(LATENT, HEIGHT * RANK)
        self.attention = nn.ModuleList(nn.Conv2d(channels, PALETTE, 1) for channels in (FINE, MIDDLE, 160))
        # No batch norm here: it would shift each colour by those of the other pictures.
        self.texture = nn.Sequential(nn.Conv2d(3, 32, PATCH, PATCH), nn.ReLU(), nn.Conv2d(32, TEXTURE, 1), nn.ReLU())
        self.habit = nn.Linear(LATENT, PALETTE * HABIT)  # For what no picture shows, such as floors.
        self.material = nn.Sequential(
            mlp(TEXTURE + FINE + MIDDLE + HABIT, LATENT, LATENT), nn.ReLU(), nn.Linear(LATENT, len(MATERIALS) - 1)
        )
        self.entry = mlp(3 * RANK, 2 * RANK, PALETTE)

    def forward(self, pictures: Tensor) -> NetworkOutput:
        """Run the network on [picture, row, column, channel] pixels, from 0 to 255."""
        colours = (pictures.permute(0, 3, 1, 2) - 128.0) / 48
        fine, middle = self.encoder(pictures)
        coarse = self.coarse(middle)
        idea = self.idea(coarse)
        east, south = self.axes(idea).unflatten(1, (2, QUARTER, PLAN)).unbind(1)
        plan = self.plan((east[:, :, None] + south[:, None]).permute(0, 3, 1, 2)).permute(0, 2, 3, 1)
        return NetworkOutput(
            self.columns(plan).reshape(len(idea), -1, RANK),
            self.levels(idea).unflatten(1, (HEIGHT, RANK)),
            *self._palette(colours, idea, (fine, middle, coarse)),
        )

    def _palette(self, colours: Tensor, idea: Tensor, features: tuple[Tensor, ...]) -> tuple[Tensor, Tensor]:
        """Return the palette and its attention. Each entry attends to one part, such as the roof, and classifies it."""
        maps = (functional.interpolate(to(at), SIZE // PATCH) for to, at in zip(self.attention, features, strict=True))
        attention = torch.stack(list(maps)).sum(0).flatten(2).softmax(2)
        fine, middle, _ = features
        blurred = 4 * functional.avg_pool2d(attention.view(-1, PALETTE, *fine.shape[2:]), 2).flatten(2)
        looks = (attention, self.texture(colours)), (attention / 2, fine), (blurred / 2, middle)
        seen = [where @ what.flatten(2).mT for where, what in looks]
        logits: Tensor = self.material(torch.cat([*seen, self.habit(idea).unflatten(1, (PALETTE, HABIT)) / 4], 2))
        return logits.float().log_softmax(2), attention

    def entries(self, output: NetworkOutput, cells: Tensor) -> Tensor:
        """Return [picture, cell, palette entry] probabilities, for cells numbered as column × HEIGHT + y."""
        column = output.columns.gather(1, (cells // HEIGHT)[..., None].expand(-1, -1, RANK))
        level = output.levels.gather(1, (cells % HEIGHT)[..., None].expand(-1, -1, RANK))
        entries: Tensor = self.entry(torch.cat([column, level, column * level], 2))
        return entries.float().softmax(2)


class _Residual(nn.Module):
    def __init__(self, change: nn.Module) -> None:
        super().__init__()
        self.change = change

    def forward(self, features: Tensor) -> Tensor:
        changed: Tensor = features + self.change(features)
        return changed


def _convolution(inputs: int, outputs: int, stride: int = 1) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, 3, stride, padding=1, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def mlp(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.ReLU(), nn.Linear(hidden, outputs))


class Encoder(nn.Module):
    """The first two stages of a ResNet-18 pretrained on ImageNet, frozen, with its batch norms folded in.

    The weights and layer names are timm's `resnet18.a1_in1k` (Wightman, Touvron and Jégou, 2021; Apache-2.0).
    """

    def __init__(self) -> None:
        super().__init__()
        self.conv1 = nn.Conv2d(3, FINE, 7, 2, 3)
        self.layer1 = nn.Sequential(_ResNetBlock(FINE, FINE), _ResNetBlock(FINE, FINE))
        self.layer2 = nn.Sequential(_ResNetBlock(FINE, MIDDLE), _ResNetBlock(MIDDLE, MIDDLE))
        self.requires_grad_(False)

    def forward(self, pictures: Tensor) -> tuple[Tensor, Tensor]:
        """Return the fine and middle feature maps of [picture, row, column, channel] pixels, from 0 to 255."""
        mean, std = torch.tensor([_MEAN, _STD], device=pictures.device)
        stem = self.conv1(((pictures - mean) / std).permute(0, 3, 1, 2))
        fine = self.layer1(functional.max_pool2d(stem, 3, 2, 1).relu_())
        return fine, self.layer2(fine)

    def load_pretrained(self) -> None:
        from huggingface_hub import hf_hub_download
        from safetensors.torch import load_file

        try:
            source = load_file(hf_hub_download(PRETRAINED, "model.safetensors"))
        except OSError as error:
            raise BlockjudgeError(
                f"Training starts from {PRETRAINED} (47 MB), which could not be downloaded from Hugging Face: {error}"
            ) from error
        folded = {}
        for name in (name for name, module in self.named_modules() if isinstance(module, nn.Conv2d)):
            norm = name.replace("conv", "bn").replace("downsample.0", "downsample.1")
            scale = source[f"{norm}.weight"] / (source[f"{norm}.running_var"] + 1e-5).sqrt()
            folded[f"{name}.weight"] = source[f"{name}.weight"] * scale[:, None, None, None]
            folded[f"{name}.bias"] = source[f"{norm}.bias"] - source[f"{norm}.running_mean"] * scale
        self.load_state_dict(folded)


class _ResNetBlock(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        stride = outputs // inputs
        self.conv1 = nn.Conv2d(inputs, outputs, 3, stride, 1)
        self.conv2 = nn.Conv2d(outputs, outputs, 3, 1, 1)
        self.downsample = nn.Sequential(*[nn.Conv2d(inputs, outputs, 1, stride)] * (stride > 1))

    def forward(self, features: Tensor) -> Tensor:
        changed: Tensor = self.conv2(self.conv1(features).relu_())
        return changed.add_(self.downsample(features)).relu_()
