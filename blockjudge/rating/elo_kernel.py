"""The loops of sequential Elo. Strengths are in logits.

Each update waits for the one before it, so several orders are played side by side, in lanes.
"""

import numpy as np
from numpy.typing import NDArray

from blockjudge.jit import inline, kernel
from blockjudge.rating.labels import Floats

GAME = np.dtype([("a", np.uint16), ("b", np.uint16), ("weight", np.float32), ("outcome", np.float64)])
Games = NDArray[np.void]

# A shuffle is played from this many evenly spaced starts. Each is as random an order as the shuffle itself.
LANES = 32
_SQUARINGS = 10


@inline
def _exp(x: float) -> float:
    """Approximate exp to twelve digits. Unlike the library's, it is vectorised across the lanes."""
    x /= 2**_SQUARINGS
    power: float = 1 + x * (1 + x * (1 / 2 + x * (1 / 6 + x * (1 / 24 + x * (1 / 120 + x / 720)))))
    for _ in range(_SQUARINGS):
        power *= power
    return power


@inline
def _game(games: Games, start: int, turn: int) -> np.void:
    place = start + turn
    game: np.void = games[np.uintp(place if place < len(games) else place - len(games))]
    return game


@kernel
def play(games: Games, agents: int, step: float, lanes: int) -> Floats:
    """Return the final strengths, a row a lane. Each lane plays every game once, the first from the beginning."""
    starts = np.arange(lanes) * len(games) // lanes
    strengths, chances = np.zeros((lanes, agents)), np.empty(lanes)
    for turn in range(len(games)):
        for lane in range(lanes):
            game = _game(games, starts[lane], turn)
            chances[lane] = strengths[lane, game["b"]] - strengths[lane, game["a"]]
        for lane in range(lanes):
            chances[lane] = 1 / (1 + _exp(chances[lane]))
        for lane in range(lanes):
            game = _game(games, starts[lane], turn)
            gain = step * game["weight"] * (game["outcome"] - chances[lane])
            strengths[lane, game["a"]] += gain
            strengths[lane, game["b"]] -= gain
    return strengths
