"""Muon (Jordan and others, 2024) for weight matrices, and Adam for the rest.

PyTorch's own Muon takes no convolutions, and works in bfloat16 even on a CPU that has to emulate it.
"""

import torch
from torch import Tensor, nn

MOMENTUM = 0.9
DECAY = 0.05
# Odd polynomials which, one after the other, drive every singular value towards 1. The first is the steepest.
NEWTON_SCHULZ = ((7.2, -19.0, 13.2), (3.9, -3.3, 0.73), (2.9, -2.3, 0.52))
ADAM_RMS = 0.2  # The usual size of Adam's update. Muon's is scaled to it, so that one rate serves both.
MIN_WIDTH = 1024  # A narrower matrix has larger weights, so it takes the steps of one this wide.


def mixed_precision(device: torch.device) -> torch.autocast:
    """Return a context that computes in bfloat16 if the hardware supports it natively."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device.type, torch.bfloat16, enabled=native)


class Optimiser(nn.Module):
    """Updates a model. Its `state_dict` has the weights and Muon's momentum, and `adam`'s has the rest."""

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
