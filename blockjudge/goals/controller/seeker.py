"""Going up to the nearest remembered block of some kinds, until one is in sight and within reach."""

from blockjudge.goals.controller import hands
from blockjudge.goals.controller.atlas import Atlas
from blockjudge.goals.controller.journey import Journey, arrived, beside, face
from blockjudge.goals.controller.paths.recall import Kinds, within_reach
from blockjudge.goals.world import Action, Observation
from blockjudge.goals.world.land.blocks import BEDROCK, Cell
from blockjudge.goals.world.land.sight import in_sight

MAX_TARGETS_TRIED = 8  # For one action. There may be thousands, all out of reach.


def at_hand(wanted: Kinds, observation: Observation) -> Cell | None:
    row = within_reach(observation.seen, wanted, observation.position)
    return None if row < 0 else tuple(observation.seen[row, :3].tolist())


class Seeker:
    """Approaches the nearest remembered block of the wanted kinds, until one is in sight and within reach."""
    def __init__(self, atlas: Atlas, wanted: Kinds) -> None:
        self._atlas, self.wanted = atlas, wanted
        self._target: Cell | None = None
        self._journey: Journey | None = None
        self._searched = False

    def step(self, observation: Observation) -> Action | None:
        """Return the next action, or None if no wanted block is remembered or reachable."""
        gone = self._target and not self.wanted[self._atlas[self._target]]
        if gone or not self._searched or self._atlas.has_news_of(self.wanted, observation.position):
            self._choose(observation)
        for _ in range(MAX_TARGETS_TRIED):
            if not self._target or not self._journey:
                break
            if action := self._journey.step(observation) or self._uncover(self._target, observation):
                return action
            self._atlas.give_up_on(self._target)
            self._choose(observation)
        return None

    def _choose(self, observation: Observation) -> None:
        target = self._atlas.nearest(self.wanted, observation.position)
        if target and target != self._target:
            self._journey = Journey(self._atlas, beside(target))
        self._target, self._searched = target, True

    def _uncover(self, target: Cell, observation: Observation) -> Action | None:
        """Face the target from beside it, and dig away what hides it."""
        if not arrived(beside(target), observation.position):
            return None
        head = observation.position[1] + 1
        way = 1 if target[1] > head else -1
        column = [(target[0], level, target[2]) for level in range(head, target[1], way)]
        cover = next((cell for cell in column if self._atlas[cell] > BEDROCK), None)
        if turn := face(target, observation):
            return turn
        if cover and in_sight(observation.seen, *cover):
            return hands.dig(cover, self._atlas[cover], observation)
        return None
