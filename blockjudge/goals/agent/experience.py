"""The abstracted multimodal experience pool: how earlier attempts at each sub-goal went."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from blockjudge.goals.controller import SubGoal
from blockjudge.goals.world import FRAME_SIZE, Observation, frame

FRAME_TICKS = 100  # Between the frames of an attempt.
MAX_FRAMES = 4
ALIKE = 0.25  # A frame this near to one that is kept adds nothing.
MAX_SEARCHES, MAX_MAKINGS = 40, 2  # Kept of a sub-goal, the latest. Searches vary, and one crafting is like the next.
MOMENT_SIZE = FRAME_SIZE + 2
# So long an attempt, or so worn a tool, is as unlike a fresh one as any.
_LONG_TICKS, _WORN_BLOCKS = 12_000, 250
_LEVELS = 255  # A number in a frame takes a byte.
_NAMED_BLOCKS = 3


@dataclass(frozen=True)
class Case:
    """The summary of one finished attempt at a sub-goal."""
    subgoal: SubGoal
    success: bool
    text: str
    frames: tuple[bytes, ...]
    blocks: int  # Broken on the way.
    gained: int


@dataclass
class SubGoalAttempt:
    """A sub-goal under way, which is summarised as a case when it ends."""

    subgoal: SubGoal
    start: Observation
    blocks: int = 0
    frames: list[bytes] = field(default_factory=list)

    def watch(self, observation: Observation) -> None:
        self.blocks += bool(observation.outcome.block)
        if observation.tick - self.start.tick >= FRAME_TICKS * len(self.frames):
            self.frames.append(self.moment(observation))

    def moment(self, observation: Observation) -> bytes:
        """Encode the scene, the attempt's duration and its tool's wear as one frame."""
        tool = self.subgoal.tool
        worn = 1 - observation.uses_left(tool) / _WORN_BLOCKS if tool else 0
        elapsed = min((observation.tick - self.start.tick) / _LONG_TICKS, 1)
        return bytes((np.r_[frame(observation), elapsed, worn].clip(0, 1) * _LEVELS).round().astype(np.uint8))

    def ended(self, observation: Observation, failure: str | None) -> Case:
        gained = max(observation.holds(self.subgoal.item) - self.start.holds(self.subgoal.item), 0)
        result, ticks = f"failed ({failure})" if failure else "done", observation.tick - self.start.tick
        text = f"{self.subgoal}: {result} after {ticks} ticks and {self.blocks} blocks, {describe(observation)}"
        frames = _dissimilar([self.moment(observation), *self.frames])
        return Case(self.subgoal, not failure, text, frames, self.blocks, gained)


@dataclass(frozen=True)
class Pool:
    """The abstracted multimodal experience pool: how earlier attempts at each sub-goal went."""
    cases: tuple[Case, ...] = ()

    @cached_property
    def _by_item(self) -> dict[str, list[Case]]:
        found = defaultdict(list)
        for case in self.cases:
            found[case.subgoal.item].append(case)
        return dict(found)

    def adding(self, cases: Iterable[Case]) -> "Pool":
        grouped = Pool((*self.cases, *cases))._by_item.values()
        kept = (own[-(MAX_SEARCHES if own[-1].subgoal.verb == "mine" else MAX_MAKINGS) :] for own in grouped)
        return Pool(tuple(case for own in kept for case in own))

    def nearest(self, item: str, moment: bytes, count: int) -> list[Case]:
        """Return the `count` attempts at this item that have the frames nearest to the given one."""
        cases = self._by_item.get(item, ())
        return sorted(cases, key=lambda case: _distances(case.frames, moment).min())[:count]

    def last_success(self, item: str) -> SubGoal | None:
        return next((case.subgoal for case in reversed(self._by_item.get(item, ())) if case.success), None)

    def blocks_for_one(self, search: SubGoal) -> float:
        """Return the mean number of blocks broken per item found at this depth, including failed searches."""
        cases = [case for case in self._by_item.get(search.item, ()) if case.subgoal.depth == search.depth]
        return sum(case.blocks for case in cases) / max(sum(case.gained for case in cases), 1)


def describe(observation: Observation) -> str:
    visible = observation.visible
    commonest = sorted(visible, key=lambda block: -visible[block])[:_NAMED_BLOCKS]
    where = "underground" if observation.underground else "outdoors"
    return f"{where} at y={observation.position[1]} among {', '.join(commonest) or 'nothing'}"


def _dissimilar(frames: Sequence[bytes]) -> tuple[bytes, ...]:
    """Choose diverse frames by farthest-point sampling, starting from the first."""
    kept, gaps = [frames[0]], _distances(frames, frames[0])
    while len(kept) < MAX_FRAMES and gaps.max() > ALIKE:
        kept.append(frames[int(gaps.argmax())])
        gaps = np.minimum(gaps, _distances(frames, kept[-1]))
    return tuple(kept)


def _distances(frames: Sequence[bytes], moment: bytes) -> np.ndarray:
    """Return Euclidean distances, in integers up to the root so that every machine finds the same neighbours."""
    rows = np.frombuffer(b"".join(frames), np.uint8).reshape(len(frames), -1).astype(int)
    return np.asarray(np.sqrt(((rows - np.frombuffer(moment, np.uint8)) ** 2).sum(axis=1)) / _LEVELS)
