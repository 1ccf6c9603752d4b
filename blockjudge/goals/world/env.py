"""The survival world as a Gymnasium environment, and recordings and animations of its episodes."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

import gymnasium
import msgspec
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont
from tqdm import tqdm

from blockjudge.capture.renderer import SIZES
from blockjudge.files import write_atomically
from blockjudge.goals.world.actions import AIMS, HEADINGS, STACK_SIZE, Action, ActionType
from blockjudge.goals.world.blocks import BLOCKS, HEIGHT, SIDE, Cell
from blockjudge.goals.world.game import GameState
from blockjudge.goals.world.observation import FULL_BREATH, FULL_HEALTH, Observation, RefusalReason
from blockjudge.goals.world.rules import ITEMS, TICKS_A_SECOND, item_id
from blockjudge.records import BlockjudgeError

# Raise it with any change to the land or the rules: the same seed and actions then no longer give the same episode.
VERSION = 1
MAX_TICKS = 2**30
_ACTION_LOW = [0, 0, 0, 0, 0, 1]
_ACTION_SIZES = [len(ActionType), len(HEADINGS), len(AIMS), len(ITEMS), len(ITEMS), STACK_SIZE]
_ACTION_RANGES = [range(low, low + size) for low, size in zip(_ACTION_LOW, _ACTION_SIZES, strict=True)]

Info = dict[str, Any]


@dataclass(frozen=True)
class Recording:
    """An episode as its seed and actions, from which it can be replayed. See `SurvivalEnv.recording()`."""

    goal: str | None
    max_ticks: int
    seed: int
    actions: tuple[Action, ...]
    captions: dict[int, str]  # By the step at which each begins.
    version: int  # Of the world.

    def save(self, path: Path | str) -> None:
        write_atomically(Path(path), msgspec.json.encode(self))

    @classmethod
    def load(cls, path: Path | str) -> "Recording":
        try:
            return msgspec.json.decode(Path(path).read_bytes(), type=cls)
        except (OSError, msgspec.DecodeError) as error:
            raise BlockjudgeError(f"{path} cannot be read as the recording of an episode: {error}") from error


class SurvivalEnv(gymnasium.Env[Observation, Action]):
    """Get `goal` into the inventory within `max_ticks`, from nothing. With no goal, play until time is up.

    An episode is terminated by success, with a reward of 1, or by death, and truncated at `max_ticks`.
    `info` has `ticks` (so far), `steps` (actions so far) and `success`.
    """

    metadata: ClassVar[Info] = {"render_modes": ["rgb_array"], "render_fps": 10}  # type: ignore[misc]

    def __init__(
        self, goal: str | None, max_ticks: int, render_mode: str | None = "rgb_array", size: int = 384
    ) -> None:
        if not 0 < max_ticks <= MAX_TICKS:
            raise BlockjudgeError(f"The tick limit must be 1 to {MAX_TICKS:,}, not {max_ticks!r}.")
        if size not in SIZES:
            raise BlockjudgeError(f"The picture's size must be {SIZES[0]} to {SIZES[-1]} pixels, not {size!r}.")
        self.goal, self.max_ticks, self.render_mode, self.size = goal, max_ticks, render_mode, size
        self._goal = 0 if goal is None else item_id(goal)
        self.action_space = spaces.MultiDiscrete(_ACTION_SIZES, start=_ACTION_LOW)  # type: ignore[assignment]
        self.observation_space = _observation_space(max_ticks)
        self._game: GameState | None = None
        self._actions: list[Action] = []
        self._over = True

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        """Start an episode in the world of this seed. With None, the seed is drawn from `np_random`."""
        super().reset(seed=seed)
        self._game = GameState(int(self.np_random.integers(2**31)) if seed is None else seed, self.max_ticks)
        self._actions, self._over = [], False
        return self._game.observe(), {"ticks": 0, "steps": 0, "success": False}

    def step(self, action: Action) -> tuple[Observation, float, bool, bool, Info]:
        if self._over:
            raise BlockjudgeError("No episode is under way. Call reset() first.")
        game, action = self._started(), _checked(action)
        game.play(action)
        self._actions.append(action)
        observation = game.observe()
        success = observation.health > 0 and observation.counts.item(self._goal) > 0
        terminated = success or observation.health == 0
        truncated = not terminated and observation.tick >= self.max_ticks
        self._over = terminated or truncated
        info = {"ticks": observation.tick, "steps": len(self._actions), "success": success}
        return observation, float(success), terminated, truncated, info

    def render(self, aim: Cell | None = None) -> NDArray[np.uint8]:
        """Return the player's view as RGB pixels, `size` a side, turned towards the block at the offset `aim`."""
        from blockjudge.goals.world.rendering import first_person  # Loads the renderer.

        return first_person(self._started(), self.size, aim)

    def recording(self, captions: dict[int, str] | None = None) -> Recording:
        """Return the episode so far. `captions` has the sub-goal that began at each step, counted from 0."""
        seed = self._started().seed
        return Recording(self.goal, self.max_ticks, seed, tuple(self._actions), captions or {}, VERSION)

    def _started(self) -> GameState:
        if self._game is None:
            raise BlockjudgeError("There is no world yet. Call reset() first.")
        return self._game


def _checked(action: Action) -> Action:
    numbers = action.tolist() if isinstance(action, np.ndarray) else action
    whole = isinstance(numbers, tuple | list) and len(numbers) == len(_ACTION_RANGES)
    if not whole or not all(map(range.__contains__, _ACTION_RANGES, numbers)):
        raise BlockjudgeError(
            f"{action!r} is not in the action space. Make actions with blockjudge.goals.world.actions."
        )
    return Action._make(map(int, numbers))


def _observation_space(max_ticks: int) -> spaces.Space[Any]:
    """Build the observation space, in the order of the fields of `Observation`."""

    def counts(low: int) -> spaces.Box:
        return spaces.Box(low, MAX_TICKS, (len(ITEMS),), np.int32)

    def numbers(*sizes: int) -> list[spaces.Space[Any]]:
        return [spaces.Discrete(size) for size in sizes]

    sighting = spaces.Box(0, np.array([SIDE, HEIGHT, SIDE, len(BLOCKS)]) - 1, dtype=np.int16)
    outcome = [counts(-MAX_TICKS), *numbers(len(RefusalReason), len(BLOCKS), len(ITEMS), MAX_TICKS)]
    return spaces.Tuple(
        [
            spaces.Sequence(sighting, stack=True),
            spaces.Tuple(numbers(SIDE, HEIGHT, SIDE)),
            *numbers(len(HEADINGS), 2, FULL_HEALTH + 1, FULL_BREATH + 1),
            counts(0),
            counts(0),
            *numbers(len(ITEMS), max_ticks + 1),
            spaces.Tuple(outcome),
        ]
    )


FORMATS = {".webp": "WEBP", ".gif": "GIF"}
FRAME_MILLISECONDS, LAST_FRAME_MILLISECONDS = 160, 2000
LINES_A_PICTURE = 30  # Sets the font size.
INVENTORY_LINES = 3
CAPTION_BACKGROUND = (0, 0, 0, 150)


def animate(recording: Recording, path: Path | str, size: int = 384, frames: int = 240) -> None:
    """Replay the episode and write at most `frames` captioned pictures of it, as a .webp or .gif."""
    path = Path(path)
    if path.suffix.lower() not in FORMATS:
        raise BlockjudgeError(f"{path} cannot be an animation. End its name with {' or '.join(FORMATS)}.")
    if recording.version != VERSION:
        raise BlockjudgeError(
            f"The episode was recorded in version {recording.version} of the survival world, and this is version "
            f"{VERSION}. Run it again, or install the release that recorded it."
        )
    steps = _chosen_steps(recording, frames)
    first, *rest = tqdm(_render_frames(recording, steps, size), "Drawing", len(steps), unit="frame", disable=None)
    durations = [*[FRAME_MILLISECONDS] * len(rest), LAST_FRAME_MILLISECONDS]
    file = io.BytesIO()
    first.save(file, FORMATS[path.suffix.lower()], save_all=True, append_images=rest, duration=durations, loop=0)
    write_atomically(path, file.getvalue())


def _chosen_steps(recording: Recording, frames: int) -> set[int]:
    """Choose the steps to draw. Long sub-goals are sampled most sparsely, and the end is always shown."""
    if frames < 1:
        raise BlockjudgeError(f"An animation needs at least one frame, not {frames}.")
    count = len(recording.actions)
    lengths = np.diff(sorted({0, count, *(step for step in recording.captions if 0 < step < count)}))
    visible = [action.verb != ActionType.SELECT for action in recording.actions]
    weights = np.repeat(1 / np.sqrt(lengths), lengths) * visible
    shares = np.cumsum(weights) - weights
    return {*np.searchsorted(shares, np.linspace(0, weights.sum(), frames - 1, endpoint=False)).tolist(), count}


def _render_frames(recording: Recording, steps: set[int], size: int) -> Iterator[Image.Image]:
    env = SurvivalEnv(recording.goal, recording.max_ticks, size=size)
    (observation, info), caption = env.reset(seed=recording.seed), ""
    for step, action in enumerate(recording.actions):
        caption = recording.captions.get(step, caption)
        if step in steps:
            aim = AIMS[action.aim] if action.verb in (ActionType.MINE, ActionType.PLACE) else None
            yield _captioned(Image.fromarray(env.render(aim)), caption, observation)
        observation, _, _, _, info = env.step(action)
    ending = f"got {recording.goal}" if info["success"] else caption if observation.health else "died"
    yield _captioned(Image.fromarray(env.render()), ending, observation)


def _captioned(picture: Image.Image, caption: str, observation: Observation) -> Image.Image:
    draw, side = ImageDraw.Draw(picture, "RGBA"), picture.width
    font = ImageFont.load_default(max(side // LINES_A_PICTURE, 1))
    line, margin = side // LINES_A_PICTURE * 4 // 3, side // 64
    minutes, seconds = divmod(observation.tick // TICKS_A_SECOND, 60)
    status = f"y {observation.position[1]}   tick {observation.tick:,}   {minutes}:{seconds:02}"
    if observation.health < FULL_HEALTH:
        status = f"health {observation.health}   {status}"
    draw.rectangle((0, 0, side, line + margin), CAPTION_BACKGROUND)
    draw.text((margin, margin // 2), caption.replace("_", " "), "yellow", font)
    draw.text((side - margin, margin // 2), status, "white", font, anchor="ra")

    rows = _inventory_rows(observation, font, side - 2 * margin)
    if rows:
        draw.rectangle((0, side - len(rows) * line - margin, side, side), CAPTION_BACKGROUND)
    for above, row in enumerate(reversed(rows), start=1):
        draw.text((margin, side - above * line - margin // 2), row, "white", font)
    return picture


def _inventory_rows(
    observation: Observation, font: ImageFont.ImageFont | ImageFont.FreeTypeFont, width: int
) -> list[str]:
    """Wrap the inventory into lines: the held item in brackets, then the scarcest, so only rubble is cut off."""
    rows: list[str] = []
    for item, count in sorted(observation.inventory.items(), key=lambda held: (held[0] != observation.held, held[1])):
        entry = f"{count} {item}".replace("_", " ")
        entry = f"[{entry}]" if item == observation.held else entry
        if rows and font.getlength(f"{rows[-1]}, {entry}") <= width:
            rows[-1] += f", {entry}"
        else:
            rows.append(entry)
    return rows[:INVENTORY_LINES]
