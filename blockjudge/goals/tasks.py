"""The 67 tasks of the goal benchmark of Optimus-1 (arXiv 2408.03615): obtain one item, starting with nothing."""

import csv
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from blockjudge.records import BlockjudgeError, did_you_mean

# The paper leaves the two easiest groups out of its Overall column.
OVERALL_GROUPS = ("iron", "gold", "diamond", "redstone", "armor")


@dataclass(frozen=True)
class GoalTask:
    item: str
    group: str
    max_steps: int  # In game ticks.


_ROWS = csv.DictReader(Path(__file__).with_name("tasks.csv").read_text(encoding="utf-8").splitlines())
TASKS = {row["item"]: GoalTask(row["item"], row["group"], int(row["max_steps"])) for row in _ROWS}  # In paper order.
GROUPS = {
    group: tuple(item for item, task in TASKS.items() if task.group == group)
    for group in dict.fromkeys(task.group for task in TASKS.values())
}
_INSTRUCTION = re.compile(r"^((dig|down|and|to|smelt|craft|mine|obtain|get|make) )+((an?|the|one|1) )?")
_GROUP_SPELLINGS = {"wooden": "wood", "golden": "gold", "armour": "armor"}
_SPELLINGS = {"iron_chain": "chain", "golden_ingot": "gold_ingot", "noteblock": "note_block"} | {
    spelling: item
    for item in TASKS
    for spelling in (f"{item}s", item.replace("golden_", "gold_"), item.replace("wooden_", "wood_"))
}


def parse_item(text: str) -> str:
    """Parse the item from `minecraft:iron_pickaxe`, `Iron Pickaxe` or `Craft_a_iron_pickaxe`, task or not."""
    words = " ".join(re.findall(r"[^\W_]+", text.casefold().removeprefix("item:").removeprefix("minecraft:")))
    name = _INSTRUCTION.sub("", words).replace(" ", "_")
    return _SPELLINGS.get(name, name)


def parse_group(text: str) -> str:
    name = text.strip().casefold()
    return _GROUP_SPELLINGS.get(name, name)


def in_order(groups: Iterable[str]) -> list[str]:
    """Sort groups in the paper's order, with any others last."""
    return sorted(set(groups), key=lambda group: ([*GROUPS, group].index(group), group))


def choose_tasks(names: Sequence[str]) -> list[GoalTask]:
    """Return the tasks of these groups and items, or all. `diamond` is the group, and `item:diamond` the item."""
    chosen: set[str] = set()
    for name in (part.strip() for text in names for part in text.split(",") if part.strip()):
        items = GROUPS.get(parse_group(name), (parse_item(name),))
        if items[0] not in TASKS:
            raise BlockjudgeError(
                f"{name} is neither a group ({', '.join(GROUPS)}) nor one of their items."
                + did_you_mean(items[0], [*GROUPS, *TASKS])
            )
        chosen.update(items)
    return [task for task in TASKS.values() if task.item in chosen or not chosen]
