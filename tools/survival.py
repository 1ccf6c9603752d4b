"""Write blockjudge/goals/world/rules.json: the recipes, drops, tools and hardness of the survival world.

npm install minecraft-data
python tools/survival.py node_modules/minecraft-data
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from blockjudge.goals.world.blocks import BLOCKS
from blockjudge.goals.world.rules import SMELTING

VERSION = "1.16.5"  # The game in which the goal tasks were set.
RULES = Path(__file__).parents[1] / "blockjudge" / "goals" / "world" / "rules.json"
# The game's recipes take any kind of wood, so the world has one item for all logs and one for all planks.
MERGED = {"oak_log": "log", "birch_log": "log", "spruce_log": "log", "oak_planks": "planks"}
# minecraft-data has the wrong numbers of these drops.
DROP_COUNTS = {"redstone_ore": [4, 5], "lapis_ore": [4, 9], "snow_block": [4, 4]}
HAND_GRID = 2


def load(package: Path, table: str):
    data = package / "minecraft-data" / "data"
    folder = json.loads((data / "dataPaths.json").read_text())["pc"][VERSION][table]
    return json.loads((data / folder / f"{table}.json").read_text())


def usual_drop(block: str, loot: list[dict]) -> str | None:
    """Without silk touch, and leaving out what drops only now and then: saplings, apples and flint."""
    drops = [drop["item"] for drop in loot if not drop.get("silkTouch")]
    if not drops or block.endswith("_leaves"):
        return None
    drop = block if block in drops else drops[0]
    return MERGED.get(drop, drop)


def all_recipes(package: Path, names: dict[int, str]) -> Iterator[dict]:
    for variants in load(package, "recipes").values():
        for recipe in variants:
            rows = recipe.get("inShape") or [recipe["ingredients"]]
            cells = [names[cell] for row in rows for cell in row if cell is not None]
            large = max(len(rows), *map(len, rows)) > HAND_GRID if "inShape" in recipe else len(cells) > HAND_GRID**2
            yield {
                "item": names[recipe["result"]["id"]],
                "count": recipe["result"]["count"],
                "ingredients": dict(sorted(Counter(cells).items())),
                "station": "crafting_table" if large else None,
            }


def within_reach(recipes: list[dict], items: set[str]) -> list[dict]:
    """The recipes that can be made in the end from these items, each once, the most basic first."""
    made: list[dict] = []
    while True:
        items = items | {recipe["item"] for recipe in made} | {SMELTING[item] for item in items & SMELTING.keys()}
        before = len(made)
        for recipe in recipes:
            if recipe["ingredients"].keys() <= items and recipe not in made:
                made.append(recipe)
        if len(made) == before:
            return made


def main(package: Path) -> None:
    items = load(package, "items")
    names = {item["id"]: MERGED.get(item["name"], item["name"]) for item in items}
    loot = {entry["block"]: entry["drops"] for entry in load(package, "blockLoot")}
    blocks = [block for block in load(package, "blocks") if block["name"] in BLOCKS and block["diggable"]]
    drops = {block["name"]: usual_drop(block["name"], loot.get(block["name"], [])) for block in blocks}
    plain = [
        recipe
        for recipe in all_recipes(package, names)
        if not recipe["item"].startswith(("birch_", "spruce_")) and not recipe["item"].endswith("_wood")
    ]
    recipes = within_reach(plain, {drop for drop in drops.values() if drop} - {"planks", "crafting_table", "furnace"})
    made = {recipe["item"] for recipe in recipes}
    materials = load(package, "materials")
    mining = [
        {
            "block": block["name"],
            "hardness": block["hardness"],
            "drop": drops[block["name"]],
            "counts": DROP_COUNTS.get(block["name"], [1, 1]),
            "tools": [names[int(tool)] for tool in block.get("harvestTools", ()) if names[int(tool)] in made],
            "speeds": {
                names[int(tool)]: speed
                for tool, speed in materials.get(block.get("material"), {}).items()
                if names[int(tool)] in made
            },
        }
        for block in blocks
        if block["boundingBox"] == "block"
    ]
    tools = {tool for block in mining for tool in block["speeds"]}
    durability = {item["name"]: item["maxDurability"] for item in items if item["name"] in tools}
    lines = {"recipes": ",\n".join(map(json.dumps, recipes)), "mining": ",\n".join(map(json.dumps, mining))}
    lists = "".join(f'"{name}": [\n{rows}\n],\n' for name, rows in lines.items())
    RULES.write_text(f'{{\n{lists}"durability": {json.dumps(durability)}\n}}\n')


if __name__ == "__main__":
    main(Path(sys.argv[1]))
