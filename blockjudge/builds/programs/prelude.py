"""A program's limits and inventory, and the script that sets up its world with them."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cache
from importlib.resources import files

from blockjudge.builds.block import MINEBENCH_NAMES, NAMESPACE, RENAMED, Block, catalog
from blockjudge.builds.build import MAX_PAINTED, MAX_VOLUME
from blockjudge.builds.materials import named_materials
from blockjudge.builds.programs.protocol import Slot
from blockjudge.records import BlockjudgeError

_MAX_VALUE = 10**9  # The world counts in 32 bits.

_SCRIPTS = "builtins report world spelling survival commands vec3 inventory bot clock runner main"
_SHAPES = ("_stairs", "_slab", "_wall", "_fence", "_gate", "_pane", "_bars", "_door", "_trapdoor", "_carpet")
# Items that programs place, and the block that each becomes. The rest of items.tsv are known, but refused.
_PLACED_AS = {
    "water_bucket": "water",
    "lava_bucket": "lava",
    "powder_snow_bucket": "powder_snow",
    "redstone": "redstone_wire",
    "string": "tripwire",
    "wheat_seeds": "wheat",
    "carrot": "carrots",
    "potato": "potatoes",
    "sweet_berries": "sweet_berry_bush",
    "glow_berries": "cave_vines",
    "cocoa_beans": "cocoa",
    "beetroot_seeds": "beetroots",
    "melon_seeds": "melon_stem",
    "pumpkin_seeds": "pumpkin_stem",
    "air": None,
}


@dataclass(frozen=True)
class Limits:
    """Resource limits. A program that exceeds one is stopped, with an error that names it."""

    seconds: float = 30  # Of CPU time, so that a busy machine fails no agent.
    megabytes: int = 1024
    placements: int = 10_000_000  # Calls, refused ones too. An endless loop of them meets this before the time limit.
    output: int = 20_000_000  # Characters: enough for a line of chat with each block of a large build.

    def __post_init__(self) -> None:
        for name, value in asdict(self).items():
            if not isinstance(value, int | float) or not 0 < value <= _MAX_VALUE:
                raise BlockjudgeError(
                    f"A program's limit of {name} is {value!r}. Give a number above 0, up to {_MAX_VALUE:,}."
                )


DEFAULT_LIMITS = Limits()


def inventory(materials: Sequence[str]) -> tuple[str, ...]:
    """Return the blocks that `placeItem` may place for a task with these materials, or () if it may place any.

    A material gives every block that the judges count as it, the most typical first: `wool` gives all colours, and
    `sandstone` its stairs and slabs too. A block that is cut to a shape, such as `oak_door`, gives only itself.
    """
    names: list[str] = []
    for text in materials:
        name = text.strip().lower().removeprefix(NAMESPACE).replace(" ", "_")
        itself = [name] if name in catalog() else []
        if not (itself and name.endswith(_SHAPES)):
            names += [block for material in named_materials("", [text]) for block in material.blocks]
        names += itself
    return tuple(dict.fromkeys(names))


def world_script(materials: Sequence[str], limits: Limits, seed: int | None, survival: bool = False) -> str:
    """Return JavaScript that makes a world and returns its buffers. With no seed, the world is for `open_world`."""
    counted = {
        "placements": (limits.placements, "The program passed the limit of {:,} placements. Does a loop never end?"),
        "output": (limits.output, "The program passed the limit of {:,} characters of output. Print less."),
        "volume": (MAX_VOLUME, "The blocks would spread over more than the limit of {:,} cells. Build smaller."),
        "painted": (MAX_PAINTED, "The program's boxes and lines passed the limit of {:,} cells, overlaps counted."),
    }
    setup = {
        "seed": None if seed is None else seed % 2**32,
        "survival": survival,
        "inventory": inventory(materials),
        "limits": {name: {"max": limit, "message": text.format(limit)} for name, (limit, text) in counted.items()},
        "slots": {slot.name: slot.value for slot in Slot},
        "items": dict.fromkeys(_items()) | _PLACED_AS,
        "renames": RENAMED | {"cave_air": "air", "void_air": "air"},
        "minebench": MINEBENCH_NAMES,
    }
    return f"({_world_function()})({{...{json.dumps(setup)}, catalog: JSON.parse({_default_states()})}})"


@cache
def _world_function() -> str:
    body = "".join(files(__package__).joinpath("js", f"{name}.js").read_text("utf-8") for name in _SCRIPTS.split())
    return f'function (setup) {{ "use strict"; {body} }}'


@cache
def _items() -> list[str]:
    """Return the names of the game's items that are not also those of blocks. tools/catalog.py lists them."""
    return files(__package__).joinpath("items.tsv").read_text("utf-8").split()


@cache
def _default_states() -> str:
    """Return each block's default states as a JSON string, which V8 reads faster than an object literal."""
    states = {name: ",".join(map("=".join, Block(name).all_states.items())) for name in catalog()}
    return json.dumps(json.dumps(states))
