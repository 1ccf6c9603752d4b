"""The controller of `diffusion-bc`: load its three models, predict a blueprint from a picture, and build it."""

import hashlib
from pathlib import Path

import numpy as np
import safetensors.torch
import torch
from PIL.Image import Image
from torch import Tensor, nn

from blockjudge.agents.attempt import Attempt
from blockjudge.agents.bc.blueprint import MATERIALS, Blueprint, most_similar
from blockjudge.agents.bc.magnifier import Magnifier, magnifier_input, patches_at
from blockjudge.agents.bc.network import CELLS, HEIGHT, Network, NetworkOutput, unfolded
from blockjudge.agents.bc.pictures import preprocess, shifted
from blockjudge.agents.bc.policy import Policy
from blockjudge.agents.protocol import Goal, Kind
from blockjudge.builds import Block, Build
from blockjudge.builds.programs import inventory, open_world
from blockjudge.capture.scene import Pixels
from blockjudge.files import write_atomically
from blockjudge.records import BlockjudgeError, Task

VERSION = "bc-2"  # Increase this when a change makes the same weights give another build.
SHIPPED = Path(__file__).with_name("weights.safetensors")
_METADATA = {"materials": " ".join(MATERIALS)}

SHIFT = 2  # Pixels: half of one of the network's squares.
PATCH_OFFSETS = (-1, 1)  # Pixels, down and across. The magnifier sees each spot at both.
# Factors on the main material's odds. Past these, the per-block prediction wins.
BOOSTS = tuple(1.5**power for power in range(16))


class BCModels(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.network = Network()
        self.policy = Policy()
        self.magnifier = Magnifier()

    def save(self, path: Path) -> None:
        """Write the weights at half precision, which costs no accuracy."""
        halved = {name: weight.half().cpu().contiguous() for name, weight in self.state_dict().items()}
        write_atomically(path, safetensors.torch.save(halved, _METADATA))


def load_models(path: Path = SHIPPED) -> BCModels:
    """Load the models on the CPU, where a picture takes a moment and the policy's small steps beat a GPU's."""
    models = BCModels()
    try:
        with safetensors.safe_open(path, "pt") as file:
            if file.metadata() != _METADATA:
                raise ValueError("the weights were trained for another list of materials")
        models.load_state_dict(safetensors.torch.load_file(path))
    except (OSError, ValueError, RuntimeError, safetensors.SafetensorError) as error:
        raise BlockjudgeError(
            f"{path} cannot be read as this version's weights. Give the weights.safetensors that "
            "`blockjudge train bc` wrote."
        ) from error
    return models.eval()


@torch.no_grad()
def predict_blueprint(models: BCModels, pixels: Pixels) -> Blueprint:
    """Predict a blueprint, averaged over the picture, its mirror image, and a shifted copy of each."""
    mirror_images = pixels[:, ::-1], shifted(pixels, -SHIFT, -SHIFT)[:, ::-1]
    pictures = np.stack([pixels, shifted(pixels, SHIFT, SHIFT), *mirror_images])
    output: NetworkOutput = models.network(torch.from_numpy(pictures))
    plain = torch.arange(CELLS)
    mirrored = plain.view(-1, 2, 2 * HEIGHT).flip(1).flatten()
    places = torch.stack([plain, plain, mirrored, mirrored])  # The index of each cell in each picture.
    cells = _likeliest_cells(output.filled.flatten(1).gather(1, places).sigmoid().mean(0))

    inputs = magnifier_input(models.network, output)
    patches = torch.cat([patches_at(pictures, inputs.spots.numpy(), offset) for offset in PATCH_OFFSETS], 1)
    _, palette, main = models.magnifier(patches, inputs._replace(heed=inputs.heed.tile(len(PATCH_OFFSETS))))
    materials = (models.network.entries(output, places[:, cells]) @ palette.exp()).mean(0)
    columns = np.zeros(CELLS, np.uint8)
    columns[cells] = 1 + assign_materials(materials, int(main.exp().mean(0).argmax())).numpy()
    return unfolded(columns.reshape(-1, HEIGHT))


def _likeliest_cells(probabilities: Tensor) -> Tensor:
    """Return the likeliest cells, as many as maximise the expected IoU. This needs no tuned threshold."""
    ranked, cells = probabilities.sort(descending=True)
    hits = ranked.cumsum(0)
    unions = torch.arange(1, len(hits) + 1) + hits[-1] - hits
    return cells[: int((hits / unions).argmax()) + 1]


def assign_materials(materials: Tensor, main: int) -> Tensor:
    """Pick each block's likeliest material, then give the least certain to `main` until it has the most."""
    best, choices = materials.max(1)
    for boost in BOOSTS:
        choices[boost * materials[:, main] >= best] = main
        if choices.bincount().argmax() == main:
            break
    return choices


class BCController:
    """Predicts a blueprint from the picture, and has the policy build it. It never reads the instruction."""

    takes: tuple[Kind, ...] = ("picture",)

    def __init__(self, weights: Path | str | None = None) -> None:
        path = Path(weights or SHIPPED).expanduser()
        path = path / SHIPPED.name if path.is_dir() else path
        self._models = load_models(path)
        self.version = f"{VERSION} {hashlib.sha256(path.read_bytes()).hexdigest()}"

    def control(self, task: Task, goal: Goal, attempt: Attempt) -> Build:
        assert isinstance(goal, Image)
        blueprint = predict_blueprint(self._models, preprocess(goal))
        with open_world(task.materials) as world:
            stats = self._models.policy.act(blueprint, _blocks_for(task), world)
            attempt.note(
                "Building",
                f"The blueprint has {(blueprint > 0).sum():,} blocks. "
                f"The policy placed {stats.placed:,} in {stats.steps:,} steps.",
            )
            return world.build()


def _blocks_for(task: Task) -> list[str]:
    """Map each material to the most similar block in the task's inventory, preferring full blocks."""
    allowed = inventory(task.materials) or MATERIALS
    choices = [name for name in allowed if Block(name).is_cube] or allowed
    return [most_similar(material, choices) for material in MATERIALS]
