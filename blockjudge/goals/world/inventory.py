"""What a player carries, and what can be made of it."""

import numpy as np

from blockjudge.goals.world.observation import Refusal
from blockjudge.goals.world.rules import DURABILITY, ITEM_IDS, ITEMS, RECIPES, Recipe

_RECIPES_OF = {item: [recipe for recipe in RECIPES if recipe.item == item] for item in ITEMS}


class RefusedError(Exception):
    """Ends an action before it has changed anything."""

    def __init__(self, refusal: Refusal, short_of: int = 0, needed: int = 0) -> None:
        self.refusal, self.short_of, self.needed = refusal, short_of, needed


class Inventory:
    def __init__(self) -> None:
        self.counts = np.zeros(len(ITEMS), np.int32)
        self.wear = np.zeros(len(ITEMS), np.int32)
        self.hand = 0

    def __getitem__(self, item: str) -> int:
        return self.counts.item(ITEM_IDS[item])

    @property
    def held(self) -> str | None:
        return ITEMS[self.hand] if self.hand else None

    def add(self, item: str, count: int) -> None:
        self.counts[ITEM_IDS[item]] += count
        if not self.counts.item(self.hand):
            self.hand = 0

    def wear_tool(self) -> None:
        """Wear the held tool by one block. A sword wears twice as fast."""
        tool = self.held
        if tool in DURABILITY:
            self.wear[self.hand] += 2 if tool.endswith("_sword") else 1
            if self.wear[self.hand] >= DURABILITY[tool]:
                self.wear[self.hand] = 0
                self.add(tool, -1)

    def recipe_for(self, item: str, times: int) -> Recipe:
        """Return the first recipe whose ingredients are all held, or refuse the action."""
        if not _RECIPES_OF[item]:
            raise RefusedError(Refusal.NO_RECIPE)
        shortages = [self._shortages(recipe, times) for recipe in _RECIPES_OF[item]]
        if all(shortages):
            raise RefusedError(Refusal.NO_INGREDIENTS, *min(shortages, key=len)[0])
        return _RECIPES_OF[item][shortages.index([])]

    def _shortages(self, recipe: Recipe, times: int) -> list[tuple[int, int]]:
        return [
            (ITEM_IDS[item], each * times) for item, each in recipe.ingredients.items() if self[item] < each * times
        ]
