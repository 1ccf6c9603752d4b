"""Render a recorded episode as an animation."""

import io
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from tqdm import tqdm

from blockjudge.files import write_whole
from blockjudge.goals.world.actions import AIMS, ActionType
from blockjudge.goals.world.env import VERSION, Recording, SurvivalEnv
from blockjudge.goals.world.observation import FULL_HEALTH, Observation
from blockjudge.goals.world.rules import TICKS_A_SECOND
from blockjudge.records import BlockjudgeError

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
    write_whole(path, file.getvalue())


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
