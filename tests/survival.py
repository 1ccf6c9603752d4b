"""For tests of the survival world: set scenes, and a player who knows the rules and feeds the controller sub-goals."""

from blockjudge.goals.controller import ScriptedController, Stuck, SubGoal
from blockjudge.goals.world import Action, SurvivalEnv
from blockjudge.goals.world.blocks import BLOCK_IDS
from blockjudge.goals.world.rules import DEPTHS, MINING, RECIPES, SMELTING, TIERS, fuel_needed
from blockjudge.goals.world.terrain import shifted

SMELTED_FROM = {product: item for item, product in SMELTING.items()}
PLACED = ("cobblestone", "oak_planks", "crafting_table", "furnace")
SPARE_LOGS = {"iron_ore": 4, "gold_ore": 6, "redstone_ore": 6, "diamond_ore": 8}


class OverError(Exception):
    pass


class Player:
    def __init__(self, goal, max_ticks, seed):
        self.env, self.controller = SurvivalEnv(goal, max_ticks), ScriptedController()
        self.observation, self.info = self.env.reset(seed=seed)
        self.captions, self.troubles, self.refusals = {}, [], []

    def play(self):
        """Whether the goal was reached."""
        try:
            self.get(self.env.goal, 1)
        except OverError:
            return self.info["success"]

    def follow(self, subgoal):
        """The controller's last word on a sub-goal."""
        self.captions[self.info["steps"]] = str(subgoal)
        while isinstance(answer := self.controller.act(subgoal, self.observation), Action):
            self.observation, _, terminated, truncated, self.info = self.env.step(answer)
            if terminated or truncated:
                raise OverError
            if self.observation.outcome.refusal:
                self.refusals.append((answer, self.observation.outcome.refusal))
        return answer

    def get(self, item, count):
        while self.observation.holds(item) < count:
            needs, subgoal = self.way_to(item, count)
            while lacking := [need for need in needs if self.observation.holds(need[0]) < need[1]]:
                self.get(*lacking[0])
            if isinstance(answer := self.follow(subgoal), Stuck):
                self.troubles.append(answer)
                if answer.reason == "no way":
                    raise OverError

    def way_to(self, item, count):
        short = count - self.observation.holds(item)
        if item in SMELTED_FROM:
            raw = (SMELTED_FROM[item], short)
            subgoal = SubGoal("smelt", item, count, ingredients=(raw,), station="furnace", fuel="planks")
            return [raw, ("furnace", 1), ("planks", fuel_needed("planks", short))], subgoal
        if sources := tuple(name for name, block in MINING.items() if block.drop == item and name not in PLACED):
            tool = next((f"{tier}_pickaxe" for tier in TIERS if f"{tier}_pickaxe" in MINING[sources[0]].tools), None)
            needs = [(tool, 1)] if tool else []
            if sources[0] in SPARE_LOGS:
                outdoors = self.observation.position[1] > DEPTHS["stone"][1]
                needs = [("log", SPARE_LOGS[sources[0]] * outdoors), *needs, ("stone_pickaxe", 2)]
            count += 4 * (item == "log" and self.observation.underground)
            return needs, SubGoal("mine", item, count, sources=sources, tool=tool, depth=DEPTHS.get(sources[0]))
        # Charcoal is surer to be had than coal.
        recipe = next(recipe for recipe in RECIPES if recipe.item == item and "coal" not in recipe.ingredients)
        needs = [(part, each * -(-short // recipe.count)) for part, each in recipe.ingredients.items()]
        station = [(recipe.station, 1)] if recipe.station else []
        return needs + station, SubGoal("craft", item, count, station=recipe.station)


def hollow(game, radius=6, height=4, y=30):
    """Move the player to a room in plain stone, facing north, with the feet at the origin of `offset`s."""
    x, _, z = game.feet
    game.terrain.generate(x, z, 32)
    game.terrain.blocks[x - 24 : x + 25, y - 25 : y + 20, z - 24 : z + 25] = BLOCK_IDS["stone"]
    game.terrain.blocks[x - radius : x + radius + 1, y : y + height, z - radius : z + radius + 1] = BLOCK_IDS["air"]
    game.feet, game.facing = (x, y, z), 0
    game.look()


def furnish(game, blocks=(), **items):
    """Set blocks by their offset from the feet, and add to the inventory."""
    for offset, block in dict(blocks).items():
        game.terrain.blocks[shifted(game.feet, offset)] = BLOCK_IDS[block]
    for item, count in items.items():
        game.inventory.add(item, count)
    game.look()
    return game.observe()
